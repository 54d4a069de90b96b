### Model-written from locales/en, whose comments explain the messages.

in-quotes = „{ $text }“
number-decimal = { $whole },{ $fraction }
date-in-figures = { $day }.{ $month }.{ $year }
moment-in-utc = { $date }, { $time } UTC

language-switch = Sprache
language-story-is-english = Die Geschichte ist auf Englisch.
language-unknown = die Oberfläche gibt es nicht auf { $asked }, nur auf { $known }

terminal-key-yes = j
terminal-key-no = n

nickname-suggested = { $quality } { $animal }
nickname-qualities =
    Bunter Cleverer Edler Eifriger Fairer Fleißiger Flinker Flotter Freier Fröhlicher Goldener
    Heiterer Kluger Kühner Leiser Lieber Lustiger Munterer Mutiger Netter Pfiffiger Ruhiger
    Sanfter Schlauer Schneller Sonniger Starker Tapferer Treuer Weiser
nickname-animals =
    Adler Biber Bison Dachs Delfin Eisbär Elch Falke Fuchs Gecko Gepard Hamster Igel Jaguar Koala
    Kolibri Kranich Leopard Löwe Luchs Narwal Orca Otter Panda Pinguin Rabe Seehund Tiger Tukan Wombat
