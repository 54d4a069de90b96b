### Model-written from locales/en, whose comments explain the messages.

mine-nothing = Aquí todavía no hay nada. Si creaste algo en otro dispositivo, abre tu enlace privado en este.
mine-lists = Listas
mine-classes = Clases
mine-new-list = Nueva lista
mine-rooms = Salas
mine-closed = cerrada
mine-older = Salas y retos anteriores
mine-keep-link-html =
    <b>Guarda este enlace.</b> No hay contraseña: el enlace lleva tus listas y clases a otro dispositivo, o las devuelve a este navegador si te olvida.
    Añádelo a favoritos o envíatelo por correo, y no se lo muestres a nadie.
mine-link-kept = Ya lo guardé
mine-link-note = Abre allí este enlace. Quien lo tenga podrá ver y cambiar tus listas y clases, así que no lo compartas.

words-title = Tus propias palabras
words-lead = Cualquier lista, en cualquier idioma, tal como la tengas. Queda guardada para la próxima vez.
words-play = Jugar con estas palabras

list-words = Las palabras
list-paste = Pega tus palabras
list-paste-note = Una por línea. Si quieres, añade una pista tras un guion, una coma o una tabulación
list-example-first = nutria - nada en los ríos
list-example-second = topo - vive bajo tierra
list-file = O elige un archivo
list-file-note = Texto, hoja de cálculo, documento de Word o mazo de Anki o Quizlet; hasta 20 MB
list-title = Título
list-title-note = Opcional. Lo verán quienes jueguen
list-preview = Vista previa
list-dated-title = Palabras del { $date }
list-uploaded-title = Mi lista subida
list-copy-title = { $title } (copia)

list-word-count =
    { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    }
list-saved = Cambios guardados.
list-before-room = La sala todavía no está abierta. Revisa primero las palabras.
list-room-settings = Ajustes de la sala
list-options-note = Se aplican a «Jugar» y a las salas.
list-download = Descargar
list-export = Tarea sin servidor
list-export-note = Un solo archivo para jugar con esta lista en cualquier lugar, con las opciones de arriba. Envíalo a tus estudiantes o súbelo a la plataforma de tu escuela, que guardará sus puntuaciones. Alguien que se empeñe puede encontrar las respuestas en él.
list-export-page = Guardar como juego
list-export-scorm = Guardar para Moodle (SCORM)
list-export-scorm-note = En Moodle, elige «Primer intento» en «Calificación de intentos». El resumen muestra todas las respuestas, así que un intento posterior no demuestra nada.
list-copy = Hacer una copia
list-share = Compartir con un enlace
list-share-note = Quien abra este enlace podrá jugar con las palabras o copiarlas, y no verá nada más.
list-unshare = Dejar de compartir
list-delete = Borrar la lista
list-delete-note = La lista se borrará para siempre y nadie podrá seguir practicándola. Sus salas y sus informes se conservan.
list-delete-confirm = Sí, borrarla

list-row = Fila
list-add = Añadir una palabra
list-remove = Quitar
list-remove-word = Quitar { $word }
list-swap = Cambiar palabra por pista
list-skip-header = La fila 1 es un encabezado
list-page-of = Página { $page } de { $pages }
list-earlier-page = Anteriores
list-later-page = Siguientes

list-warnings = Avisos
list-warning-html = <b>Línea { $line }:</b> { $warning }
list-no-word-yet = { $reason } Prueba otras opciones más abajo.
list-choices = Columnas y opciones de lectura
list-entries = Entradas
list-whole-lines = Líneas enteras
list-all-cells = Todas las celdas
list-all-words = Palabras entre espacios
list-sheet = Hoja
list-separator = Separador
list-encoding = Codificación
list-no-header = Sin encabezado: usar también las primeras filas
list-read-again = Volver a leer
list-read-again-note = Al volver a leer se pierden los cambios que hayas hecho en la tabla.
list-forget = Borrar el original

shared-copy = Copiar a Mis listas
shared-see-words = Ver las palabras
shared-first-shown =
    { $count ->
        [one] Se muestra solo { $count } palabra.
       *[other] Se muestran las { $count } primeras.
    }

summary-title = Resumen
summary-see = Ver cómo te fue
summary-solved = Resolviste { $solved } de { $words }

practice-start = Practicar
practice-today = Palabras de hoy

worksheet-title = Ficha de trabajo
worksheet-note = Las respuestas van en una página aparte.
worksheet-name = Nombre
worksheet-date = Fecha
worksheet-instruction = Escribe una letra en cada casilla vacía.
worksheet-answers = Respuestas: { $title }
