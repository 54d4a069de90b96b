### Model-written from locales/en, whose comments explain the messages.

door-play = Jugar
door-learn = Aprender
door-teach = Enseñar
site-keyboard-order = Teclas como en un teclado

home-code = Código de sala o tarjeta
home-back-to-room = Volver a la sala { $code }
home-discard = Descartar
friends-title = Con amigos
friends-note = Una fiesta desde el teléfono, o un reto con un enlace.
friends-yours = Tus fiestas y retos
play-guest-note = El enlace de un recordatorio abrió solo esta partida. Para seguir jugando como la misma persona, abre tu enlace privado en este navegador.
play-as-guest = Jugar otra vez como otra persona
run-page-over = La serie terminó
board-no-lives = No quedan vidas.
stats-page-practice-html = Aquí se cuentan las partidas. Tu práctica se cuenta en <a href="/learn">Aprender</a>.
preview-list = Una lista de palabras para jugar y aprender
mail-page-several = Varias personas dieron esta dirección. Confírmala solo para ti.
mail-page-confirm-for = Confirmar para { $name }

learn-heading = Aprende las palabras que quieras
learn-lead = Conoce una palabra, juega con ella y escríbela. Volverá cuando toque repasarla.
learn-streak =
    { $days ->
        [one] { $days } día de racha
       *[other] { $days } días de racha
    }

garden-title = Tu jardín
garden-empty = Cada palabra que aprendes hace crecer tu jardín.
garden-words =
    { $count ->
        [one] { $count } palabra aprendida
       *[other] { $count } palabras aprendidas
    }

teach-first-class = Tu primera clase
teach-step-names = Pega los nombres de pila de tus estudiantes.
teach-step-cards = Imprime sus tarjetas. Nadie tiene que registrarse.
teach-step-week = Pega las palabras de la semana. La práctica, el dictado del viernes y el cuaderno de notas se preparan solos.
teach-nothing-set = No hay nada asignado.
teach-markbook-html = Cuaderno de notas<span class="unseen">: { $class }</span>
teach-play-note = Una carrera o un tablero compartido, en el proyector y en sus teléfonos.
