### Model-written from locales/en, whose comments explain the messages.

in-quotes = “{ $text }”
number-decimal = { $whole },{ $fraction }
date-in-figures = { $day }/{ $month }/{ $year }
moment-in-utc = { $date }, { $time } UTC

language-switch = Idioma
language-story-is-english = A história está em inglês.
language-unknown = a interface não existe em { $asked }; existe em { $known }

terminal-key-yes = s
terminal-key-no = n

nickname-suggested = { $animal } { $quality }
nickname-qualities =
    Admirável Ágil Amável Audaz Brilhante Cintilante Confiante Contente Cordial Elegante
    Espacial Estelar Feliz Fiel Forte Genial Gentil Imbatível Incrível Leal
    Livre Lunar Nobre Radiante Sagaz Solar Sorridente Valente Veloz Vibrante
nickname-animals =
    Águia Andorinha Arara Canário Canguru Castor Cisne Coala Coelho Colibri
    Coruja Esquilo Falcão Gaivota Golfinho Guepardo Jaguar Joaninha Leão Leopardo
    Lince Lobo Narval Panda Pantera Pinguim Puma Raposa Sabiá Tigre
