### Model-written from locales/en, whose comments explain the messages.

writing-title = Escritura
writing-start = Escribe la palabra.
writing-start-heard = Escucha y escribe la palabra.
writing-start-looked = Ahora escríbela.
writing-begins-with = Empieza por { $letter }.
writing-field = Tu respuesta
writing-check = Comprobar
writing-right = ¡Sí, así es!
writing-right-but = ¡Bien! Solo un detalle: { $slip }
writing-nearly = Casi: { $slip }
writing-wrong = No del todo. Es «{ $answer }».
writing-wrong-for-now = No del todo. Enseguida verás la palabra.
writing-slip-accent = { $answer } lleva tilde.
writing-slip-no-accent = { $answer } no lleva tilde.
writing-slip-article = fíjate en el artículo de «{ $answer }».
writing-slip-no-article = aquí «{ $answer }» va sin artículo.
writing-slip-capital = fíjate en las mayúsculas de { $answer }.
writing-slip-sign = fíjate en los apóstrofos, guiones y espacios de «{ $answer }».
writing-you-wrote = Escribiste
writing-it-is = Se escribe
writing-correct-it = Escríbela bien para seguir
writing-correct-again = Mírala otra vez y escríbela tal como está.
writing-keys = Letras
writing-shift = Mayúscula
writing-backspace = Borrar
writing-space = Espacio
writing-option = Ortografía: escribir cada palabra
writing-option-note = Un solo intento, sin casillas que contar. En Hangman, con «puetne» se acierta «puente»
writing-reverse = Al revés: la pista es la respuesta

hearing-cannot = No la oigo
hearing-no-voice = Este dispositivo no puede decir la palabra.
look-lead = Mírala bien. Después tápala y escríbela.
look-cover = Taparla
look-again = Mirar otra vez
meet-lead = Una palabra nueva
meet-play = Jugar con ella
meet-known = Ya la sé

sitting-progress = { $done } de { $words }
sitting-leave = Parar por ahora
sitting-done = ¡Muy bien!
sitting-more =
    { $count ->
        [one] Hoy queda { $count } palabra más.
       *[other] Hoy quedan { $count } palabras más.
    }
sitting-go-on = Seguir
sitting-undo = Me equivoqué de tecla
sitting-aside = Apartar esta palabra
sitting-waits = Esta palabra queda para mañana.
sitting-unsent =
    { $count ->
        [one] Falta enviar { $count } respuesta.
       *[other] Falta enviar { $count } respuestas.
    }
sitting-not-kept = Este navegador no puede guardar tus respuestas. Quédate en esta página hasta que se envíen.
sitting-written = escrita
sitting-learn = Aprender estas palabras
sitting-just-write = Ya las sé: solo escribir
sitting-written-of = Escribiste bien { $right } de { $words } al primer intento.
verdict-copied = Mañana la escribirás sin mirar.
verdict-write-next = Enseguida la escribirás.

practice-settings = Práctica y corrección
practice-new-a-day = Palabras nuevas al día
practice-forgive = Descuidos que cuentan como acierto
practice-slip-accent = Tildes
practice-slip-article = Artículos
practice-slip-capital = Mayúsculas
practice-slip-sign = Apóstrofos, guiones y espacios
practice-clue-language = Idioma de las pistas
practice-voice = La voz del dispositivo dice
practice-voice-without-clue = las palabras sin pista
practice-voice-always = todas las palabras
practice-voice-never = ninguna palabra
practice-search = Buscar
practice-search-label = Buscar una palabra o una pista
practice-found =
    { $count ->
        [0] Ninguna palabra coincide.
        [one] Coincide { $count } palabra.
       *[other] Coinciden { $count } palabras.
    }
practice-aside-heading = Apartadas
practice-put-back = Recuperar { $word }
practice-more-columns = Oraciones y otras respuestas
practice-also-example = separadas por ;
practice-our-sentences =
    { $count ->
        [one] Añadir nuestra oración a { $count } palabra
       *[other] Añadir nuestras oraciones a { $count } palabras
    }
export-also = también
export-sentence = oración
class-keyboard = Escribir con nuestro teclado
class-keyboard-note = Para tabletas, cuyos teclados corrigen y sugieren palabras

record-title = Grabar las palabras
record-lead = Pulsa Espacio o el botón, di la palabra y vuelve a pulsar. Así se guarda y empieza la siguiente. Tu voz sonará en lugar de la del dispositivo.
record-start = Empezar
record-next = Guardar y seguir
record-stop = Parar
record-listening = Di la palabra…
record-play = Oír { $word }
record-redo = Grabar { $word }
record-delete = Quitar la grabación de { $word }
record-file = O elige un archivo de audio para esta palabra
record-count = Grabadas: { $done } de { $words }
record-saving = guardando…
record-unsaved = sin guardar
record-silent = No se oyó nada. Dila otra vez, un poco más cerca del micrófono.
record-no-sound = Ese archivo no es un audio que este navegador pueda reproducir. Se conserva la grabación anterior.
record-needs-scripts = Para grabar hace falta un navegador con JavaScript.
record-needs-https = El navegador solo permite usar el micrófono por HTTPS o en el equipo donde se ejecuta el programa. Aun así, puedes elegir archivos de audio.
record-no-microphone = No se encontró ningún micrófono. Conecta uno o elige archivos de audio.
record-not-allowed = El navegador no tiene permiso para usar el micrófono. Dáselo junto a la barra de direcciones y vuelve a intentarlo.

paper-cover = Mira, tapa, escribe, comprueba
paper-cover-instruction = Mira la palabra y dila. Tápala y escríbela. Después compruébala.
paper-look = Mira
paper-write = Escribe
paper-test = Hoja de dictado
paper-test-note = El texto para dictar va en una página aparte.
paper-script = Texto para dictar: { $title }
paper-script-note = Lee el número, la palabra, su oración y otra vez la palabra.

spelling-title = Listas de ortografía
spelling-lead = En inglés, de 5 a 11 años. Cada lista trata un patrón ortográfico, y cada palabra tiene una oración escrita por un modelo de IA.
spelling-level = Nivel { $level }, de { $youngest } a { $oldest } años
spelling-british = Ortografía británica
spelling-american = Ortografía estadounidense
spelling-is-english = las listas de ortografía están en en-GB y en-US

writing-wants-word = escribe la palabra entera
writing-has-no-hints = al escribir una palabra no hay ayudas
writing-has-no-look = ahora no se puede mirar la palabra
writing-is-not-in-order = una palabra o se escribe entera o se deletrea en orden
direction-needs-list = solo una lista se puede preguntar al revés
swap-loses-sounds = las grabaciones son de las palabras tal como están y se perderían con el cambio; en su lugar, practica al revés
sound-is-none = eso no es un audio en formato WAV
sound-too-long = una grabación dura como máximo { $seconds } segundos
sound-too-many = tus grabaciones ya ocupan los { $most } MB permitidos; quita algunas primero
practice-too-many-new = un día tiene como máximo { $most } palabras nuevas
practice-too-many-answers = envía como máximo { $most } respuestas a la vez
practice-not-an-answer = una respuesta tiene un id de hasta 100 bytes y uno de los campos "written", "moves" y "aside"
sound-too-many-for-file = en un archivo caben hasta { $most } MB de grabaciones; haz una copia de la lista con menos palabras
