### Model-written from locales/en, whose comments explain the messages.

challenge-title = Retar a alguien
challenge-lead = Recibes un enlace que no revela la palabra. Envíalo y mira cómo le va.
challenge-word = Palabra o frase
challenge-clue-note = Si quieres ayudar un poco
challenge-get-link = Crear el enlace

new-room-title = Crear una sala
new-room-lead = Tus palabras en todos los teléfonos, sin cuentas, y al final un informe con las más difíciles.
new-room-list = Una de tus listas
new-room-no-list = Ninguna: palabras nuevas
new-room-class = Para
new-room-no-class = Quien tenga el código
new-room-make-class-html = ¿El mismo grupo cada semana? <a href="/my/classes">Crea una clase</a> para seguir su progreso.
new-room-category = O elige una categoría
new-room-no-category = Ninguna: usar mi lista
new-room-mode = Cómo jugar
new-room-race = Carrera
new-room-race-note = Cada cual tiene su tablero con la misma palabra, y tú decides cuándo avanzar.
new-room-together = En grupo
new-room-together-note = Un solo tablero en el proyector, por turnos. No hacen falta teléfonos.
new-room-homework = Tarea
new-room-homework-note = Cada cual completa la lista a su ritmo.
new-room-most-words = Número de palabras
new-room-most-words-default = Todas, o 10 de una categoría
new-room-deadline = Fecha límite
new-room-deadline-note = Si quieres que la sala se cierre sola
new-room-hide-clues = Ocultar las pistas
new-room-shuffle = Mezclar la lista
new-room-seconds = Segundos por palabra
new-room-no-timer = Sin límite
new-room-teams = Equipos
new-room-no-teams = Sin equipos
new-room-more = Más ajustes
new-room-auto-next = Avanzar automáticamente cinco segundos después de cada palabra (salvo en las tareas)
new-room-hints = Permitir ayudas a cambio de una vida
new-room-hide-standings = Ocultar el marcador y quién se queda sin vidas
new-room-open = Abrir la sala

code-title = Entrar en una sala
code-label = Código
code-note = Está en la pantalla de quien dirige la sala o en tu tarjeta
code-card-title = Tu tarjeta
code-card-note = Escribe el código de tu tarjeta
code-next = Siguiente

join-title = Entrar en la sala { $code }
join-challenged = Tienes un reto
join-challenged-lead = Alguien eligió una palabra para ti.
join-nickname = Apodo
join-nickname-note = Si lo dejas vacío, serás { $name }
join-button = Entrar
join-seat-back = ¿Ya estuviste en esta sala? Ábrela en el mismo dispositivo, o pide el enlace de tu puesto a quien la dirige: lo tiene en «Administrar la sala».
join-other-code = Escribir otro código
join-seat-removed = Quien dirige la sala te quitó de ella.

room-title = Sala { $code }
room-challenge-title = Un reto
room-challenge-heading = { $name } · un reto
room-word-heading = { $name } · palabra { $round } de { $rounds }
room-challenge-back = Devolver el reto
room-your-turn = ¡Te toca!
room-others-turn = Le toca a { $name }.
room-thanks = ¡Gracias por jugar!
room-last-word = Esa era la última palabra. ¡Gracias por jugar!
room-wait-for-word = Espera a la siguiente palabra.
room-you-are-in = Ya estás dentro, { $name }
room-closed = La sala está cerrada.
room-wait-for-host = Espera a que empiece el juego.
room-previous-word-html = La palabra anterior era <b>{ $word }</b>.
room-deadline-html = Fecha límite: <time datetime="{ $moment }">{ $shown }</time>
room-standings = Marcador
room-time-left = Segundos restantes
room-moves-on-in = Siguiente en
room-time-is-up = Se acabó el tiempo.
room-too-late = Esta palabra ya había terminado cuando llegaste. Jugarás desde la siguiente.
room-wait-for-others = Los demás siguen jugando.
room-last-word-html = La última palabra era <b>{ $word }</b>.
room-words-to-learn = Tus palabras para repasar
room-word-is-done = Ya jugaste esta palabra.
room-record-needs-card = Entra con tu tarjeta para ver todas tus palabras para repasar.
room-nothing-to-learn = No tienes palabras falladas que repasar.
room-homework-closed = Esta tarea ya se ha cerrado.
room-words-done = Palabras hechas: { $done } de { $words }.
room-try-again = Repetir las palabras falladas
room-try-again-note = Esto es solo para ti. Tu profe ve tu primer intento.
room-second-try = Segundo intento
room-go-on = Seguir
room-not-you = ¿No eres { $name }?
room-leave-note = Para volver a este puesto tendrás que pedirle un enlace a quien dirige la sala.
room-leave = Entrar como otra persona
room-you-have-left = Has salido, { $name }
room-points-are-kept = Los demás siguen sin ti. Conservas tus puntos y puedes volver.
room-come-back = Volver a jugar

host-challenge-title = Tu reto
host-challenge-ready = Tu reto está listo
host-send-link = Envía este enlace
host-your-word-html = Tu palabra es <b>{ $word }</b>.
host-sent-back = También aparece en la página de quien te retó.
host-challenged-back = { $name } te devolvió el reto.
host-who-tried = Quién lo ha intentado
host-nobody-tried = Nadie todavía. Esta página se actualiza sola.
host-tried-html =
    { $misses ->
        [one] <b>{ $name }</b>: <span class="tag { $class }">{ $result }</span> con { $misses } fallo
       *[other] <b>{ $name }</b>: <span class="tag { $class }">{ $result }</span> con { $misses } fallos
    }
host-is-playing-html = <b>{ $name }</b> está jugando.
host-second-try = Un segundo intento desde el mismo dispositivo.
host-private-server-html = Solo este equipo tiene acceso al servidor, así que los códigos QR no funcionan en ningún otro. Para que entren los teléfonos, cierra la ventana del programa, vuelve a iniciarlo y elige <b>Jugar en clase</b>. Todo lo que creaste seguirá aquí.
host-unknown-address-html = El servidor no sabe por qué dirección entran los teléfonos, así que los códigos QR no funcionan en otros dispositivos. Abre esta página en esa dirección, o indícala con <code>--public-url</code> al iniciar el servidor.
host-help = ¿Los teléfonos no pueden entrar?
host-help-same-network = Los teléfonos y este equipo deben estar en la misma red wifi, y los teléfonos no deben usar datos móviles.
host-help-addresses = Este equipo tiene también otras direcciones. Prueba alguna en un teléfono:
host-help-firewall = Puede que un firewall lo impida. En Windows, busca «Permitir una aplicación a través de Firewall de Windows» y marca hangman para las redes privadas y públicas.
host-help-isolation = Muchas redes escolares y de invitados aíslan los dispositivos entre sí. Consulta al personal técnico o conecta todos los dispositivos al wifi compartido de un teléfono.
host-help-without-phones = Si no hay red, usa el modo «En grupo» en esta pantalla, o reparte la lista como archivo desde su página.
host-manage-challenge = Administrar el reto
host-manage-room = Administrar la sala
host-own-board = Tu propio tablero
host-keep-link-html = Para volver a esta sala desde otro dispositivo, guarda el enlace privado que está en <a href="/teach">Enseñar</a>.
host-guest-link = Enlace para dirigir la sala
host-link-note = Quien tenga uno de estos enlaces podrá dirigir la sala, así que no lo muestres en el proyector. Al cambiarlo se anulan todos los anteriores.
host-lock = Bloquear la entrada
host-unlock = Permitir la entrada
host-report-so-far = Informe parcial
host-run-again = Repetir la lista
host-seat-link-html = Enlace al puesto<span class="unseen"> de { $name }</span>
host-remove-html = Quitar<span class="unseen"> a { $name }</span>
host-end = Cerrar la sala ahora
host-end-note = Nadie podrá seguir jugando. El informe se conserva.
host-end-confirm = Sí, cerrarla
host-delete = Borrar la sala
host-delete-note = Se borrarán para siempre sus palabras, apodos y resultados.
host-delete-confirm = Borrarlo todo
manage-show-link = Mostrar un enlace
manage-replace-link = Cambiar el enlace
manage-link-replaced = Los enlaces anteriores ya no funcionan.
manage-deadline-note = Déjala vacía si no hay
manage-close-question = ¿Cerrar la sala ahora?
manage-close-note = Esa fecha límite ya pasó, así que nadie podría seguir jugando. Con una fecha posterior, la sala vuelve a abrirse.
manage-close-confirm = Sí, cerrarla
manage-keep-open = Dejarla abierta
manage-remove-question = ¿Quitar a { $name }?
manage-remove-note = Se borrarán para siempre sus intentos y sus puntos en esta sala.
manage-remove-confirm = Quitar a { $name }
manage-keep = No quitar
manage-next-team-html = Cambiar de equipo<span class="unseen"> a { $name }</span>
manage-join = Entrar a jugar

projector-how-to-join = Cómo entrar
projector-closed = Esta sala está cerrada
projector-locked = La entrada está bloqueada
projector-go-to-html = Entra en <b>{ $address }</b>
projector-code-html = <span class="unseen">Sala </span>{ $code }
projector-joining-link = Enlace para entrar
projector-word-of = Palabra { $round } de { $rounds }
projector-finish = Terminar
projector-still-open = No todos han terminado esta palabra.
projector-end-word = Terminarla de todos modos
projector-skip = Saltar turno
projector-reveal = Ver la respuesta
projector-hide-standings = Ocultar el marcador
projector-show-standings = Mostrar el marcador
projector-sound = Sonido
projector-move-note = Haz clic en un nombre para pasarlo al siguiente equipo.
projector-more = y { $count } más
projector-summary =
    { $solved ->
        [one] { $solved } la resolvió
       *[other] { $solved } la resolvieron
    } · { $playing } jugando · { $out } sin vidas
projector-nobody-solved = ¡Qué difícil! Nadie la resolvió.
projector-some-solved =
    { $solved ->
        [one] ¡La resolvió { $solved } de { $players }!
       *[other] ¡La resolvieron { $solved } de { $players }!
    }
projector-all-solved = ¡La resolvieron { $players } de { $players }!
projector-well-played = ¡Bien jugado!
projector-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
projector-report = Informe
projector-players =
    { $count ->
        [one] { $count } participante
       *[other] { $count } participantes
    }
projector-players-finished =
    { $count ->
        [one] { $count } participante
       *[other] { $count } participantes
    }, { $finished ->
        [one] { $finished } terminó
       *[other] { $finished } terminaron
    }

projector-solved = resuelta
projector-out = sin vidas
projector-playing = jugando
projector-finished = terminó
projector-words-done =
    { $words ->
        [one] { $done } de { $words } palabra
       *[other] { $done } de { $words } palabras
    }
projector-lives =
    { $lives ->
        [one] { $lives } vida
       *[other] { $lives } vidas
    }

seat-title = Enlace al puesto
seat-heading = El puesto de { $name }
seat-lead = Quien escanee o abra esto seguirá jugando en ese puesto, así que muéstraselo solo a esa persona.
seat-is-taken = En este dispositivo está jugando { $name }. Para recuperar ese puesto hará falta un enlace de quien dirige la sala.
seat-play-as = Jugar como { $name }
seat-host-lead = Quien escanee o abra esto podrá dirigir esta sala, y no verá nada más de lo tuyo.

report-title = Informe de la sala { $code }
report-room-of-missed = Nueva sala con las falladas
report-download = Descargar en CSV
report-download-workbook = Descargar para Excel
report-spelt-note = «Bien escritas» cuenta a quienes escribieron la palabra, o la teclearon entera de una vez. Tocar las teclas del ahorcado nunca cuenta, sea cual sea el orden: un toque llena todos los huecos de esa letra.
report-hardest = Primero las más difíciles
report-empty = Todavía nadie ha terminado una palabra.
report-words-hidden = Las palabras que aún se están jugando están ocultas, por si esto se ve en el proyector.
report-show-words = Mostrarlas
report-words = Palabras
report-percent = { $percent } %
report-solved-of = { $solved } de { $played }
report-players = Participantes
report-each-player = Por participante

team-red = Zorros
team-blue = Delfines
team-green = Ranas
team-gold = Leones
team-plum = Búhos
team-brown = Osos
team-pink = Flamencos
team-teal = Tortugas

party-title = Fiesta
party-start = Crear una fiesta
party-lead = Por turnos, alguien pone la palabra y los demás compiten por adivinarla. Basta con un teléfono por persona.
party-laps = Palabras por persona
party-allow-rude-words = Permitir groserías
party-invite = Invita a los demás
party-needs-two = Podrás empezar cuando entre alguien más.
party-your-turn = Te toca poner la palabra
party-your-turn-note = Ganas puntos con los fallos de los demás, pero solo si alguien la resuelve.
party-send = Poner la palabra
party-word-stopped = El filtro ha parado la palabra de { $name }. También para algunas palabras inofensivas.
party-see-word = Verla, y así saber la respuesta
party-allow-word = Permitir esta palabra
party-starter-is-asked = El filtro ha parado «{ $word }». Quien creó la fiesta puede permitirla, o puedes poner otra palabra.
party-thinking = { $name } está pensando una palabra…
party-setter-left = La persona que tenía que poner la palabra se fue.
party-word-of = La palabra es de { $name }.
party-others-guess = Los demás están adivinando.
party-finished =
    { $finished ->
        [one] Terminó { $finished } de { $players }
       *[other] Terminaron { $finished } de { $players }
    }
party-another = Crear otra fiesta
party-leave = Salir de la fiesta
party-alone = Los demás han salido. Espéralos o termina la fiesta.
