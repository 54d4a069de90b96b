### Model-written from locales/en, whose comments explain the messages.

in-quotes = «{ $text }»
number-decimal = { $whole },{ $fraction }
date-in-figures = { $day }/{ $month }/{ $year }
moment-in-utc = { $date }, { $time } UTC

language-switch = Idioma
language-story-is-english = La historia está en inglés.
language-unknown = la interfaz no está en { $asked }; está en { $known }

terminal-key-yes = s
terminal-key-no = n

nickname-suggested = { $animal } { $quality }
nickname-qualities =
    Ágil Alegre Amable Audaz Azul Brillante Capaz Cordial Elegante Estelar Feliz Fuerte Genial
    Gentil Hábil Increíble Jovial Leal Libre Lunar Noble Paciente Polar Radiante Sagaz Solar
    Sonriente Tenaz Valiente Veloz
nickname-animals =
    Águila Ardilla Bisonte Búho Canguro Cisne Colibrí Cóndor Delfín Flamenco Gacela Guepardo Halcón
    Jaguar Koala Lémur León Leopardo Lince Narval Nutria Ocelote Panda Pantera Pingüino Puma Quetzal
    Ruiseñor Tigre Tucán
