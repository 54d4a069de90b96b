### Model-written from locales/en, whose comments explain the messages.

in-quotes = « { $text } »
number-decimal = { $whole },{ $fraction }
date-in-figures = { $day }/{ $month }/{ $year }
moment-in-utc = { $date } à { $time } UTC

language-switch = Langue
language-story-is-english = L’histoire est en anglais.
language-unknown = l’interface n’existe pas en { $asked } ; langues disponibles : { $known }

terminal-key-yes = o
terminal-key-no = n

nickname-suggested = { $animal } { $quality }
nickname-qualities =
    adroit agile aimable argenté astucieux audacieux brillant calme chanceux cosmique courageux curieux doré étoilé fidèle
    futé généreux habile hardi heureux joyeux loyal magique malin radieux rapide rusé sage souriant vaillant
nickname-animals =
    Aigle Bison Castor Chamois Colibri Dauphin Écureuil Élan Faucon Gecko Guépard Hérisson Héron Hibou Jaguar
    Koala Lama Léopard Lion Loup Lynx Narval Ocelot Panda Pinson Puma Renard Tigre Toucan Wombat
