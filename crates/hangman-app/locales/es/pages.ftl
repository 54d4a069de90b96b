### Model-written from locales/en, whose comments explain the messages.

site-name = Hangman
site-home = Inicio de Hangman
site-navigation = Sitio
site-stats = Logros
site-api = API
site-easy-reading = Letra clara

action-back-to-room = Volver a la sala
action-back-to-list = Volver a la lista
action-print = Imprimir
action-home = Inicio
action-next-word = Siguiente palabra
action-refresh = Actualizar
action-review = Análisis
action-save = Guardar
action-start = Empezar

column-clue = Pista
column-games = Partidas
column-hits = Aciertos
column-lives = Vidas
column-lost = Perdidas
column-mean-misses = Media de fallos
column-misses = Fallos
column-name = Nombre
column-place = Lugar
column-points = Puntos
column-result = Resultado
column-spelt = Bien escritas
column-written = Qué escribieron
column-round = Ronda
column-rounds = Rondas
column-score = Puntos
column-solved = Resueltas
column-played = Jugadas
column-won = Ganadas
column-word = Palabra
column-wrong-letters = Letras falladas

field-options = Opciones
field-automatic = Automático
field-category = Categoría
field-any-category = Cualquiera
field-difficulty = Dificultad
field-any-difficulty = Cualquiera
field-language = Idioma
field-lives = Vidas
field-picture = Dibujo
field-evil = Modo malvado
field-evil-explained = Modo malvado: esquiva tus intentos
field-hide-clue = Ocultar la pista
field-clue-at-start = Mostrar la pista desde el principio
field-strict-accents = Las tildes cuentan: é no es e
field-type-to-guess = Jugar con el teclado
field-typing-effect = Texto letra a letra
field-private-link = Tu enlace privado
field-first-letter = Mostrar la primera letra
field-link = Enlace
field-copy = Copiar
field-qr-code = Código QR del enlace

home-title = Adivina la palabra
home-heading-html = Una palabra.<br>Seis vidas.
home-lead = Buenas palabras y pistas sin trampa. No hace falta registrarse.
home-play = Jugar
home-continue = Continuar
home-all-waiting = Todas las partidas pendientes
home-older-waiting = Partidas anteriores
home-nothing-waiting = No tienes partidas pendientes.
home-alone = Por tu cuenta
home-streak =
    { $days ->
        [one] Tu racha: { $days } día.
       *[other] Tu racha: { $days } días.
    }
home-story = Modo historia
home-story-note = Te pierdes en un bosque y te juegas la vida.
home-words-note = Pega o sube una lista, en cualquier idioma.
home-challenge-note = Elige una palabra y envía un enlace.
home-party-note = Una palabra cada cual, por turnos y desde el teléfono.

board-label = La partida
board-key-found = acertada
board-key-missed = fallada
board-whole-answer = La respuesta entera o una letra
board-word-or-letter = Palabra o letra
board-guess = Probar
board-hint = Ayuda
board-buy-clue = Pista
board-hint-cost = −1 vida
board-misses-html = Fallos: <span lang="{ $language }">{ $guesses }</span>

play-streak-html =
    { $days ->
        [one] <b>{ $days }</b> día de racha
       *[other] <b>{ $days }</b> días de racha
    }
play-share = Compartir
play-quick-game = Jugar una partida rápida
play-place-in-list = { $title } · { $place } de { $words }
play-again = Jugar otra vez

daily-title = Palabra del día
daily-lead = La misma palabra para todos y una sola oportunidad. Adivínala ese mismo día para mantener tu racha.
daily-play = Jugar la palabra de hoy
daily-play-of = Jugar la palabra del { $date }
daily-everyone =
    { $players ->
        [one] Aquí la terminó { $players } persona, con un { $percent } % de victorias.
       *[other] Aquí la terminaron { $players } personas, y ganó el { $percent } %.
    }
daily-next = La próxima palabra llega en
daily-earlier = Días anteriores
daily-earlier-note = No cuentan para la racha.

review-page-title = Análisis
review-page-heading = Análisis de «{ $word }»
review-page-skill-html = <b>{ $skill }</b> de 100 en habilidad
review-page-luck-html = <b>{ $luck }</b> de suerte
review-page-guesses = Tus intentos
review-page-back = Volver a la partida

run-page-title = Ahorcado clásico
run-page-lead = Hasta tres rondas de siete vidas. Cada vez que ganes, retírate con tus puntos o sigue para sumar más. Si pierdes, se quedan en la mitad.
run-page-tale-lead = Un relato breve y oscuro en el que te juegas la vida en tres rondas. Es inquietante, pero no sangriento.
run-page-age = 15+
run-page-name = Tu nombre
run-page-name-note = Para los récords
run-page-tale-name-note = Para el relato y los récords
run-page-own-list = Usar mi lista (no cuenta para los récords)
run-page-begin = Empezar
run-page-tale-heading =
    { $points ->
        [one] { $title } · { $points } punto
       *[other] { $title } · { $points } puntos
    }
run-page-round-heading =
    { $points ->
        [one] Ronda { $round } de { $rounds } · { $points } punto
       *[other] Ronda { $round } de { $rounds } · { $points } puntos
    }
run-page-continue = Continuar
run-page-yes = Sí
run-page-no = No
run-page-ending = Fin: { $ending }
run-page-results = Resultados
run-page-play-on = Seguir jugando
run-page-leave = Retirarme con los puntos
run-page-not-listed = Una serie con tu propia lista no cuenta para los récords.
run-page-begin-again = Volver a empezar

scores-title = Récords y clasificación
scores-heading = Puntos
scores-high = Récords
scores-none = Todavía no hay récords. Termina una serie y consigue el primero.
scores-high-note = Las cinco mejores series.
scores-download = Descargar en CSV
scores-rankings = Clasificación
scores-rankings-note = Victorias menos derrotas en partidas rápidas.
scores-take-name-html = <a href="/me">Elige un nombre</a> para participar.
scores-you = tú

stats-page-title = Estadísticas
stats-page-heading = Tus estadísticas
stats-page-played-html =
    { $games ->
        [one] <b>{ $games }</b> partida
       *[other] <b>{ $games }</b> partidas
    }
stats-page-won-html = <b>{ $percent } %</b> de victorias
stats-page-streak-html =
    { $wins ->
        [one] <b>{ $wins }</b> victoria en racha
       *[other] <b>{ $wins }</b> victorias seguidas
    }
stats-page-daily-streak-html =
    { $days ->
        [one] <b>{ $days }</b> día de racha
       *[other] <b>{ $days }</b> días de racha
    }
stats-page-best = mejor: { $streak }
stats-page-by-misses = Partidas por número de fallos

rules-page-title = Reglas
rules-page-lead = Descubre la palabra oculta antes de quedarte sin vidas.
rules-page-rankings =
    Elige un nombre, y tus victorias menos tus derrotas decidirán tu lugar.
    Solo cuentan las partidas de seis vidas con una palabra al azar; no cuentan las fáciles, las del modo malvado ni la palabra del día.
    Tampoco cuentan las «Primeras palabras», que sustituyen a las adivinanzas en todos los idiomas salvo inglés, alemán, francés y español.
rules-page-clues-heading = Las pistas
rules-page-clues = Las pistas incluidas las escribió un modelo de lenguaje.

account-title = Tú
account-hello = Hola, { $name }
account-record-html =
    En la <a href="/leaders#rankings">clasificación</a> llevas { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    } y { $losses ->
        [one] { $losses } derrota
       *[other] { $losses } derrotas
    }.
account-other-device = En otro dispositivo
account-other-device-note = Abre allí este enlace. Quien lo tenga podrá jugar como si fueras tú, así que no lo compartas.
account-replace-link = Cambiar el enlace y cerrar las demás sesiones
account-reminders = Recordatorios
account-address = Correo electrónico
account-address-note = Para recordarte tus partidas pendientes, una vez al día como mucho. Para no recibir más, déjalo vacío y guarda.
account-address-erased = Se borró tu dirección, junto con los enlaces enviados a ella. Solo se conserva su hash, un mes como máximo, para que nadie pueda inundarla de correos.
account-address-saved = Tu dirección está guardada.
account-address-confirmed = Esta dirección está confirmada.
account-address-due = Aún sin confirmar. Pronto te llegará un correo con un enlace.
account-address-mailed = Aún sin confirmar. Usa el enlace del correo del { $date }. No se puede enviar otro antes del { $next }.
account-address-capped = Aún sin confirmar. Cada dirección recibe un solo correo de confirmación al mes, y el próximo llegará el { $date }.
account-address-expired = Está sin confirmar y el enlace ya caducó. Pulsa «Guardar» para recibir otro.
account-address-refused = El servidor de correo rechazó esta dirección. Revisa si está bien escrita.
account-name-taken = El nombre ya es tuyo.
account-link-replaced = Tienes un nuevo enlace privado. El anterior ya no funciona.
account-sign-out = Cerrar sesión
account-sign-out-note = Guarda antes tu enlace privado. Es la única forma de volver a entrar.
account-sign-out-here = Cerrar sesión aquí
account-signed-out = Cerraste la sesión en este dispositivo.
account-erased = Se borraron todos tus datos. Si diste una dirección, solo se conserva su hash, un mes como máximo, para que nadie pueda inundarla de correos.
account-take-name = Elige un nombre
account-take-name-lead = No es obligatorio. Con un nombre entras en la clasificación y puedes llevar tus partidas a otro dispositivo.
account-name = Nombre
account-name-note = Todo el mundo puede verlo
account-take-this-name = Usar este nombre
account-erase = Borrar mis datos
account-erase-note = Se borrarán para siempre tu nombre, tus partidas, tus puntos y tu dirección, y también tus listas, salas y clases, con toda la actividad de sus estudiantes.
account-erase-confirm = Borrarlo todo

account-link-title = Continuar aquí
account-link-as = ¿Continuar como { $name }?
account-link-as-yourself = ¿Continuar con tu sesión?
account-link-lead = Tus partidas, listas y clases estarán también en este dispositivo.
account-link-replaces = Aquí está abierta la sesión de { $name }, que se cerrará. Guarda antes este enlace: es la única forma de volver a ella.
account-link-of = Enlace privado de { $name }
account-link-replaces-nameless = Aquí jugó alguien sin nombre, y su sesión se cerrará. Guarda antes este enlace: es la única forma de volver a sus partidas y listas.
account-link-of-nameless = Su enlace privado
account-link-continue = Continuar en este dispositivo

mail-page-confirm-title = Confirma tu dirección
mail-page-confirm-lead = Recibirás como mucho un recordatorio al día de tus partidas pendientes.
mail-page-confirmed-title = Tu dirección está confirmada
mail-page-confirmed-lead = Cada recordatorio lleva un enlace para dejar de recibirlos.
mail-page-unsubscribe-title = Dejar de recibir recordatorios
mail-page-unsubscribe-lead = Se borrará tu dirección. Tus partidas se conservan.
mail-page-unsubscribe = Darme de baja
mail-page-unsubscribed-title = No recibirás más recordatorios

failure-title = Lo sentimos
failure-not-found = Nos quedamos en blanco
failure-other = Algo no salió bien
failure-other-device = Si lo creaste en otro dispositivo, abre primero aquí tu enlace privado.

board-answer = La respuesta era «{ $answer }».
board-pick = Elige una letra.

script-unreachable = No se puede conectar con el servidor.
script-unavailable = El servidor no está disponible.
script-file-too-large = Este archivo ocupa más de 20 MB. Guárdalo sin imágenes o pega sus palabras.
script-retry = Reintentar
script-copied = Copiado
script-selected = Seleccionado
