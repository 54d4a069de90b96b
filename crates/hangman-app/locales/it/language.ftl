### Model-written from locales/en, whose comments explain the messages.

in-quotes = «{ $text }»
number-decimal = { $whole },{ $fraction }
date-in-figures = { $day }/{ $month }/{ $year }
moment-in-utc = { $date }, ore { $time } UTC

language-switch = Lingua
language-story-is-english = La storia è in inglese.
language-unknown = l’interfaccia non è disponibile in { $asked }; le lingue sono { $known }

terminal-key-yes = s
terminal-key-no = n

nickname-suggested = { $animal } { $quality }
nickname-qualities =
    Abile Agile Allegro Ardito Astuto Audace Brillante Calmo Cortese Cosmico
    Curioso Dorato Felice Festoso Fiero Forte Fortunato Generoso Geniale Gentile
    Leale Magico Nobile Saggio Sereno Simpatico Solare Stellare Veloce Vivace
nickname-animals =
    Airone Albatro Bisonte Camoscio Canguro Capriolo Castoro Cigno Colibrì Delfino
    Ermellino Falco Gabbiano Geco Ghepardo Giaguaro Grillo Koala Lemure Leone
    Leopardo Lupo Narvalo Panda Pellicano Pinguino Puma Riccio Scoiattolo Tucano
