### Model-written from locales/en, whose comments explain the messages.

refusal-sentence = { $clause }.
refusal-database = la base de datos no está disponible; vuelve a intentarlo en un rato
refusal-damaged = hay una fila guardada con datos dañados, en { $column }
refusal-panic = el servidor falló; vuelve a intentarlo

refusal-unauthorized = hace falta un token válido
refusal-name-taken = ese nombre ya está en uso
refusal-already-named = ya tienes el nombre { $name }, y no se puede cambiar
refusal-address-is-gone = esa dirección ya no está en ninguna cuenta, así que no hay nada que confirmar
refusal-signed-out = no se cambió ni se borró nada, porque en este dispositivo no hay una sesión abierta; abre primero aquí tu enlace privado
refusal-other-player = no se cambió ni se borró nada, porque otra persona inició sesión aquí después de que se abriera esa página
refusal-rude-nickname = elige otro apodo, por favor
refusal-busy = el servidor está ocupado; vuelve a intentarlo en un momento
refusal-took-too-long = la operación tardaba demasiado y se canceló; inténtalo más tarde o con menos datos
refusal-stored-too-much = se guardaron demasiados datos desde tu dirección en la última hora; inténtalo más tarde
refusal-others-game = esa partida es de otra persona
refusal-others-token = ese token es de otra persona
refusal-open-accounts-off = aquí las cuentas abiertas están desactivadas; quien administra el servidor puede permitirlas con --open-accounts on
refusal-cancel-finished = no se puede cancelar una partida terminada
refusal-review-too-early = el análisis se ve al terminar la partida
refusal-no-review = las partidas de escritura, con las letras en orden o con la primera letra a la vista no tienen análisis
refusal-evil-has-no-spelling = en el modo malvado no hay palabra fija, así que no se puede escribir entera, deletrear en orden ni mostrar la primera letra
refusal-clue-without-word = a la pista le falta su palabra
refusal-own-word-is-not-dealt = una partida con tu propia palabra no admite modo malvado ni nivel de dificultad
refusal-empty-list = la lista está vacía
refusal-round-not-begun = la ronda todavía no ha empezado
refusal-no-such-choice = esa no es una de las opciones
refusal-nobody-missed = nadie ha fallado ninguna palabra
refusal-rude-word = eso parece una grosería; elige otra palabra u otra pista
refusal-seconds = cada palabra puede durar de { $least } a { $most } segundos
refusal-teams = una sala puede tener de { $least } a { $most } equipos
refusal-laps = cada persona puede poner de { $least } a { $most } palabras
refusal-word = no se puede jugar con esa palabra: { $reason }
refusal-clue = no se puede usar la pista: { $reason }
refusal-list = no se puede usar la lista: { $reason }
refusal-day-not-begun = el día { $date } todavía no ha empezado en ningún lugar
refusal-no-category = no existe la categoría { $asked }; las que hay son: { $known }
refusal-no-categories = no existe la categoría { $asked }; la lista no tiene categorías
refusal-no-bank = el juego incluye palabras en { $known }, pero para «{ $language }» necesitas tu propia lista
refusal-room-too-large =
    { $most ->
        [one] en una sala cabe { $most } palabra, y la lista tiene { $words }
       *[other] en una sala caben { $most } palabras, y la lista tiene { $words }
    }
refusal-too-many-streams =
    { $most ->
        [one] un token puede tener { $most } flujo de eventos a la vez
       *[other] un token puede tener { $most } flujos de eventos a la vez
    }

refusal-own-word-is-not-listed = se juega con tu propia palabra o con una lista, no con las dos
refusal-stale-move = el tablero había cambiado; así está ahora
refusal-not-for-pupils = un token de estudiante solo sirve para las salas y la práctica de su clase
refusal-tapped-name = al tocar tu nombre puedes jugar, pero para ver tu historial necesitas la tarjeta
refusal-class-only = esta sala es solo para una clase, y sus estudiantes entran con su tarjeta
refusal-seat-is-a-card = en la sala de una clase, cada estudiante entra en su puesto con su tarjeta
refusal-wrong-card = esa tarjeta no es de esta clase
refusal-nothing-due = ahora no hay nada que practicar
refusal-practice-is-held = esta lista se podrá practicar cuando se cierre su sala
refusal-source-is-gone = el archivo ya no está guardado; vuelve a subirlo para leerlo de otra forma
refusal-same-word = la palabra { $word } está dos veces en la lista
refusal-cannot-swap = la palabra { $word } no tiene una pista que sirva como palabra; ponle una pista o quita la palabra, y repite el cambio
refusal-same-pupil-name = dos estudiantes se llamarían { $name }; añade una inicial a uno de los nombres
refusal-too-many-lists =
    { $most ->
        [one] ya tienes { $most } lista, que es el máximo; bórrala primero
       *[other] ya tienes { $most } listas, que es el máximo; borra primero alguna
    }
refusal-too-many-classes =
    { $most ->
        [one] ya tienes { $most } clase, que es el máximo; bórrala primero
       *[other] ya tienes { $most } clases, que es el máximo; borra primero alguna
    }
refusal-too-many-pupils =
    { $most ->
        [one] una clase admite { $most } estudiante como máximo
       *[other] una clase admite { $most } estudiantes como máximo
    }
refusal-too-many-extra-lives =
    { $most ->
        [one] cada estudiante puede tener hasta { $most } vida extra
       *[other] cada estudiante puede tener hasta { $most } vidas extra
    }
refusal-list-too-long =
    { $most ->
        [one] en una lista guardada cabe { $most } palabra, y esta tiene { $words }
       *[other] en una lista guardada caben { $most } palabras, y esta tiene { $words }
    }
refusal-not-a-picture = la imagen debe ser un solo emoji
refusal-file-too-long = un juego de un solo archivo admite hasta { $most } palabras, y esta lista tiene { $words }
refusal-title-length =
    { $most ->
        [one] un título o un nombre debe tener de 1 a { $most } carácter
       *[other] un título o un nombre debe tener de 1 a { $most } caracteres
    }
refusal-title-control = un título o un nombre no puede llevar el carácter de control { $character }
refusal-in-row = fila { $row }: { $cause }

refusal-no-game = esa partida no existe
refusal-no-run = esa serie no existe
refusal-no-player = ese jugador no existe
refusal-no-room = esa sala no existe
refusal-no-seat = ese puesto no existe
refusal-no-page = esa página no existe
refusal-no-file = ese archivo no existe
refusal-no-mail-link = ese enlace no existe; caducó, o su dirección ya no está en ninguna cuenta
refusal-no-private-link = ese enlace no existe o se cambió por otro
refusal-no-sign-in-link = este enlace ya se usó o caducó; vuelve a elegir «Jugar en clase» o pídele uno nuevo a quien administra el servidor
refusal-no-pairing-code = ese código es incorrecto, ya se usó o caducó
refusal-device-is-shared = este dispositivo lo comparte una clase, así que no abre enlaces privados; usa un dispositivo propio
refusal-browser-is-someones = alguien tiene la sesión abierta en este navegador, y la clase no debe acceder a sus cosas; usa el código en el dispositivo compartido, o cierra antes la sesión aquí, en «Tú»
refusal-cannot-sign-in = esa persona no tiene inicio de sesión: es una cuenta abierta, un perfil de estudiante o un nombre de la terminal
refusal-no-such-list = esa lista no existe
refusal-no-shared-list = esa lista no existe o ya no se comparte
refusal-no-entry = esa entrada no está en la lista
refusal-no-class = esa clase no existe
refusal-no-pupil = esa persona no está en la clase
refusal-no-card = esa tarjeta no existe; revisa el código o pídele una nueva a tu profe

refusal-field-language = language: { $text } no es un código de idioma como «en», «de» o «pt-BR»
refusal-field-email = eso no es una dirección de correo electrónico
refusal-field-date = { $text } no es una fecha como 2026-01-31
refusal-field-column = { $text } no es un número de columna, de 1 en adelante
refusal-field-separator = { $text } no es un separador como tab, comma, semicolon o ->
refusal-field-encoding = { $text } no es una codificación como utf-8, utf-16le, windows-1252, macintosh o cp850
refusal-field-word-count = { $text } no es un número de palabras
refusal-field-number = { $text } no es un número entero dentro de los límites permitidos
refusal-field-deadline = { $text } no es una fecha con hora

refusal-body-too-large = la solicitud ocupa más de { $kibibytes } KiB
refusal-invalid-json = el cuerpo de la solicitud no es válido: { $cause }
refusal-missing = falta { $parameter }
refusal-page-out-of-range = limit va de 1 a { $items }, y offset no puede pasar de { $offset }
refusal-nothing-here = en esta dirección no hay nada
refusal-wrong-method = esta dirección no admite ese método
refusal-too-many-requests = demasiadas solicitudes desde tu dirección
refusal-too-many-wrong-codes = demasiados códigos de sala o de tarjeta incorrectos desde tu dirección; espera { $seconds } s o escanea el código QR, que funciona al momento
refusal-body-broke-off = el cuerpo de la solicitud llegó incompleto
refusal-body-too-slow = el cuerpo de la solicitud tardó demasiado en llegar
refusal-cross-site-form = ese formulario viene de otro sitio
refusal-unknown-action = eso no se puede hacer en esta página
refusal-closed-game-link = esta partida es de otra persona, o su enlace caducó
refusal-hosts-page = esta página es de quien dirige la sala; se abre con su enlace privado
refusal-no-list = pega algunas palabras o elige un archivo
refusal-no-list-or-category = pega algunas palabras, o elige un archivo o una categoría
refusal-list-and-category = hay una lista y también una categoría; elige «Ninguna» en una de las dos
refusal-two-lists = hay una lista guardada y también palabras escritas; elige «Ninguna» como lista o borra las palabras
refusal-list-changed = la lista cambió después de abrir esta página; así está ahora: cambia palabra por pista solo si aún hace falta
refusal-empty-file = el archivo { $name } está vacío; puede que no se haya guardado o que siga en la nube
refusal-past-deadline = esa fecha límite ya pasó
refusal-line-too-long = esa línea ocupa más de 4 KiB
refusal-board-is-solved = ese tablero no tiene letras ocultas; escribe _ por cada una
refusal-board-is-lost = esos fallos agotan las vidas; con --lives puedes dar más
refusal-no-letter-left = ya se probaron todas las letras que usa la lista
refusal-not-an-object = el cuerpo de la solicitud debe ser un objeto JSON
refusal-letter-or-word = un intento lleva "letter" o "word", solo uno de los dos
refusal-list-or-category = una sala lleva "list", "list_id" o "category", solo uno de los tres
refusal-list-or-entries = una lista nueva lleva o bien "list" o bien un array de "entries"
refusal-daily-takes-no-option = la palabra del día solo admite las opciones clue_after y free_slips
refusal-not-a-daily-word = solo la palabra del día tiene un resultado para compartir
refusal-no-result-yet = todavía no hay resultado
refusal-not-a-game-key = esa no es la clave de una partida
refusal-number-of-results = number_of_results debe ser un número entero, de 0 en adelante
refusal-cross-site-call = no se puede llamar a estas rutas desde otros sitios
