### Model-written from locales/en, whose comments explain the messages.

roll-names-note = Uno por línea, o separados por comas. Una segunda columna indica el grupo. Si dos nombres coinciden, añade una inicial
roll-name-headings = nombre, nombres, nombre de pila, nombre completo, apellido, apellidos, primer apellido, segundo apellido, apellido paterno, apellido materno, nombre y apellido, nombre y apellidos, nombres y apellidos, apellido y nombre, apellidos y nombre, apellidos y nombres, alumno, alumna, alumnos, alumnas, alumno/a, alumnado, estudiante, estudiantes, nombre del alumno, nombre del estudiante
roll-group-headings = grupo, grupos, subgrupo, equipo, mesa, nivel, grupo de ortografía
roll-group = Grupo
roll-group-of = Grupo de { $name }
roll-groups-note = Cada grupo puede tener sus propias palabras, y sus estudiantes nunca ven cómo se llama.
roll-save-groups = Guardar los grupos
record-language = Idioma de los informes
record-same-language = El mismo que el mío
record-fault-language = el idioma de un informe es uno de estos: { $known }

week-day =
    { $day ->
        [1] lunes
        [2] martes
        [3] miércoles
        [4] jueves
        [5] viernes
        [6] sábado
       *[7] domingo
    }
week-day-and-date = { $weekday }, { $date }
week-set = Asignar la semana
week-play-now = Jugar ahora con la clase
week-of = Semana del { $date }
week-paste = Pega las palabras, una por línea, con o sin pistas
week-paste-groups = Pega una lista, o una tabla con una columna por grupo, encabezada por su nombre: { $groups }
week-or-choose = O elige una lista
week-pasted = Las palabras de arriba
week-term-of = Un trimestre de nuestras listas de ortografía: { $spelling }
week-for = Para
week-everyone-or-by-column = Toda la clase, o el grupo de cada columna
week-start = Desde
week-due = Aprender para el
week-no-test = Sin dictado
week-test-time = Apertura del dictado
week-title = Título que ve la clase
week-sentences = Añadir nuestras oraciones a las palabras en inglés sin pista
week-term = Un trimestre entero
week-term-note = En un nivel de nuestras listas de ortografía, cada lista ocupa siempre una semana. En una lista tuya, las categorías son las unidades.
week-by-unit = Dar una semana a cada unidad de la lista
week-first-unit = Empezar por la unidad número
week-most-weeks = Máximo de semanas
week-ask-columns = Todavía no se ha asignado nada. ¿Para quién es cada columna?
week-new-group = Un grupo nuevo: { $name }
week-leave-out = Nadie
week-one-list = Es una sola lista, con pistas
week-check-list = La semana está asignada, pero algunas líneas se omitieron o hubo que interpretarlas.
week-empty-groups = Hay tarea asignada a un grupo sin estudiantes: { $groups }.
week-left-out =
    { $count ->
        [one] { $count } estudiante no tiene tarea esta semana.
       *[other] { $count } estudiantes no tienen tarea esta semana.
    }
week-to-groups = Repartir la clase en grupos
week-current = Esta semana
week-coming =
    { $count ->
        [one] { $count } semana por delante
       *[other] { $count } semanas por delante
    }
week-from = Desde el { $date }
week-have-practised = Han practicado: { $some } de { $all }
week-holiday = Vacaciones
week-holiday-note = Se aplaza todo lo asignado a partir de ese día. Un número negativo lo adelanta.
week-holiday-from = Primer día
week-holiday-weeks = Semanas
week-holiday-move = Mover las semanas
week-change = Título y fechas
week-delete = Borrar
week-delete-note = Se borrarán para siempre el dictado y sus notas. Lo que la clase ha practicado se conserva, y la lista también.
week-delete-confirm = Sí, borrar la tarea
week-not-found = esa tarea no existe
week-fault-due = el plazo terminaría antes de que se asignen las palabras
week-fault-too-many = una clase puede tener como máximo { $most } tareas
week-fault-no-units = la lista no tiene esas unidades; pon categorías a sus palabras, o asígnala como una sola semana
week-fault-no-words = pega las palabras, o elige una lista
week-fault-words-and-list = hay palabras pegadas y también una lista elegida; deja solo una de las dos cosas

test-title = Dictado
test-on = Dictado el { $date }
test-is-open = El dictado está abierto
test-is-closed = El dictado está cerrado
test-open-now = Abrir el dictado ahora
test-close = Cerrar el dictado
test-closes = Cierre del dictado
test-open-lead = El dictado está abierto en la página de cada estudiante. Lee en voz alta cada número y su palabra, y no muestres esto en el proyector.
test-closed-lead = El dictado está cerrado, y cada estudiante ve su nota. Una respuesta que aceptes vale para toda la clase.
test-voice = En el dictado, el dispositivo de cada estudiante dice las palabras. Así quedan en el dispositivo, donde podría encontrarlas
test-answered = Respondidas: { $answered } de { $words }
test-absent = Sin respuestas
test-accept-html = Aceptar<span class="unseen"> { $answer }</span>
test-reopen-html = Reabrir<span class="unseen"> para { $name }</span>
test-close-for-html = Cerrar<span class="unseen"> para { $name }</span>
test-paper = Notas del dictado en papel
test-paper-note = Sobre { $words }. Una nota puesta aquí sustituye a lo escrito en un dispositivo.
test-not-found = ese dictado no existe
test-fault-closed = el dictado ya se cerró, así que esta respuesta no se guarda; avisa a tu profe
test-fault-words-held = estas palabras están en tu dictado; volverán cuando se cierre
test-fault-closes = un dictado debe abrirse antes de cerrarse
test-fault-too-long = un dictado admite hasta { $most } palabras, y aquí hay { $words }; asigna una unidad de la lista, o no pongas dictado
test-fault-mark = una nota va de 0 a { $most }
test-fault-accepted = esta palabra ya no admite más respuestas

today-title = Hoy
test-answer = Respuesta { $number }
test-saved = Guardada
test-unsaved = Aún sin guardar
test-waiting = No hay conexión. Sigue escribiendo y no cierres esta página.
test-done = Ya terminé
test-yours = Tus dictados
test-your-mark = { $right } de { $words }
test-right = bien
test-in-another = Esta palabra está en el dictado que está abierto ahora.
test-too-late = No se guardó: { $answer }

markbook-title = Cuaderno de notas
markbook-first-steps = Imprime las tarjetas, repártelas y después asigna la semana.
markbook-note = La nota del dictado, las palabras aprendidas y los días de práctica, con lo más reciente primero. En una sala, las palabras que no se perdieron ni se escribieron mal.
markbook-room = { $title } · { $mode } { $code }
markbook-no-group = Sin grupo
markbook-learned = { $learned }/{ $words } aprendidas
markbook-days =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
markbook-earlier = Semanas anteriores
markbook-later = Semanas siguientes
markbook-export-group = grupo
markbook-export-assignment = tarea
markbook-export-learned = aprendidas
markbook-export-days = días de práctica
markbook-export-test = nota del dictado
markbook-export-test-words = sobre
markbook-export-right = aciertos de { $words }
markbook-export-heading = { $title }, { $date }: { $figure }

parents-all = Imprimir informes para las familias
parents-one = Imprimir un informe para la familia
parents-note = Cada estudiante recibe una hoja, en el idioma elegido en su propia página.
parents-heading = Práctica de palabras: { $name }
parents-learned =
    { $count ->
        [one] Hasta ahora, tu hijo o hija ha escrito bien { $count } palabra.
       *[other] Hasta ahora, tu hijo o hija ha escrito bien { $count } palabras distintas.
    }
parents-test = Aciertos en el dictado
parents-words-learned = Palabras aprendidas
parents-days = Días de práctica
parents-to-practise = Palabras para practicar en casa
parents-how = Pide a tu hijo o hija que mire una palabra, la tape, la escriba y después la compruebe. Unos minutos al día ayudan más que una hora una vez por semana.
