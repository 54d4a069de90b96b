### Model-written from locales/en, whose comments explain the messages.

class-new-title = Nueva clase
class-new-lead = Cada estudiante recibe una tarjeta para entrar, y tú sigues su progreso. No hacen falta apellidos.
class-name = Nombre de la clase
class-names = Nombres de pila
class-create = Crear la clase

progress-hardest = Palabras más difíciles
progress-missed-by = Cuántos la fallaron
progress-wrote-html =
    { $count ->
        [one] { $count } escribió <i dir="auto">{ $answer }</i>
       *[other] { $count } escribieron <i dir="auto">{ $answer }</i>
    }
progress-is-it-a-typo = ¿Escribiste «{ $word }» por error en lugar de «{ $answer }»?
progress-mend = Corregir la lista

cards-title = Tarjetas
cards-lead = Recórtalas y dale a cada estudiante la suya. Con una tarjeta se entra desde cualquier dispositivo, así que no las muestres en el proyector.
cards-how-html = Escanea esto, o entra en <b>{ $address }</b> y escribe:
cards-outdated = Las tarjetas de la clase { $class } llevan a { $old }, pero la dirección de este equipo ahora es { $new }. Vuelve a imprimirlas. Mientras tanto, cada estudiante puede entrar en la nueva dirección y escribir su código.

roll-title = Estudiantes y dispositivos
roll-pupils =
    { $count ->
        [one] { $count } estudiante
       *[other] { $count } estudiantes
    }
roll-pupils-note = Elige un nombre para ver su historial, sus apoyos y su tarjeta.
roll-more-names = Más estudiantes
roll-add = Añadir
roll-devices = Dispositivos de la clase
roll-devices-note = En un dispositivo compartido, cada estudiante toca su nombre y no necesita tarjeta. Así puede jugar, pero no ver su historial.
roll-add-device = Añadir un dispositivo
roll-device-label = Nombre del dispositivo
roll-device-name = Dispositivo { $number }
roll-revoke-html = Desvincular<span class="unseen"> { $name }</span>
roll-delete = Borrar la clase
roll-delete-note = Se borrará para siempre la clase { $name }, con sus estudiantes, tarjetas, salas y toda su actividad. Tus listas se conservan.
roll-delete-confirm = Sí, borrar la clase

pairing-how-html = En el dispositivo compartido, escanea esto, o entra en <b>{ $address }</b> y escribe:
pairing-note =
    { $minutes ->
        [one] El código sirve para un solo dispositivo, durante { $minutes } minuto.
       *[other] El código sirve para un solo dispositivo, durante { $minutes } minutos.
    }
pairing-over = Este código ya se usó o caducó.
pairing-another = Añadir otro dispositivo
pairing-question = ¿Compartir este dispositivo con la clase { $class }?
pairing-lead = Mostrará los nombres de sus estudiantes, y quien lo use podrá jugar con cualquiera de esos nombres.
pairing-confirm = Sí, compartirlo

record-weeks = Semana a semana
record-weeks-range =
    { $weeks ->
        [one] Semana del { $first }
       *[other] { $weeks } semanas: del { $first } al { $last }
    }
record-week = Semana del
record-as-table = Ver como tabla
record-weak-words = Palabras por reforzar
record-weak-words-note = No las resolvió o las escribió mal, y desde entonces no las ha escrito bien.
record-no-weak-words = No hay ninguna.
record-nothing = Todavía no ha jugado.
record-times = Veces
record-help = Nombre y apoyos
record-help-note = Los apoyos se aplican desde la próxima palabra. Los demás no los ven, y no dan puntos extra.
record-extra-lives = Vidas extra
record-free-hints = Ayudas gratis
record-card = Tarjeta
record-card-note = Una tarjeta nueva anula la anterior y cierra la sesión de su titular en todos los dispositivos.
record-print-card = Volver a imprimir
record-new-card = Crear otra tarjeta
record-remove = Quitar a { $name }
record-remove-note = Se borrará para siempre todo lo de { $name }: su nombre, sus resultados y su práctica.
record-remove-confirm = Borrar estudiante

pupil-my-class = Mi clase
pupil-tap-name = Toca tu nombre
pupil-are-you = ¿Eres { $name }?
pupil-card-lead = Este dispositivo se acordará de ti.
pupil-that-is-me = Sí, soy yo
pupil-nothing = Todavía no hay nada que hacer.
pupil-words-today =
    { $count ->
        [one] { $count } palabra para hoy
       *[other] { $count } palabras para hoy
    }
pupil-done-today = Listo por hoy
