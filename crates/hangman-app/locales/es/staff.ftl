### Model-written from locales/en, whose comments explain the messages.

command-web-port-in-use = el puerto { $port } está en uso, seguramente por otro servidor web como nginx o Apache. Detenlo, o pon Hangman detrás de él sin --domain
command-port-forbidden = este usuario no puede escuchar en el puerto { $port }. Ejecútalo con la unidad de systemd hangman.service, o dale permiso una sola vez: sudo setcap cap_net_bind_service=+ep "$(command -v hangman)"
command-first-administrator = Abre este enlace para administrar el servidor. Solo funciona una vez: { $url }
command-no-administrator = Nadie administra aún este servidor. Para obtener un enlace que dé ese permiso, ejecuta: hangman users invite --admin

staff-invitation-title = Invitación
staff-invited-as-teacher = Te invitan a dar clase aquí
staff-invited-as-administrator = Te invitan a administrar este servidor
staff-invited-to-class = Te invitan a enseñar en la clase { $name }
staff-invitation-note = No hay contraseña. La sesión queda abierta en este navegador, y recibes un enlace privado para tus otros dispositivos.
staff-invitation-is-for-another = Ya tienes este acceso. El enlace sigue sirviendo para la única persona a quien se lo envíes.
staff-accept = Aceptar
staff-new-invitation = Envía este enlace a una sola persona. Funciona una vez, en un plazo de 14 días
staff-nameless = Docente { $number }
staff-ask-to-be-invited = En este servidor, las clases las crean docentes con invitación. Pide un enlace a quien lo administra. Aun así, puedes jugar y tener tus propias listas.
staff-fault-not-invited = en este servidor solo pueden crear clases docentes con invitación; pide un enlace a quien lo administra
staff-fault-no-invitation = esta invitación ya se usó, caducó o no existe; pide una nueva
staff-fault-owner-only = solo puede hacer esto quien es titular de la clase
staff-fault-owner-stays = quien es titular sigue en la clase hasta que la administración se la pase a otro docente
staff-fault-herself = no puedes quitar tu propia cuenta; puede hacerlo otra persona que administre el servidor
staff-fault-owns-classes = este docente aún tiene clases; pásalas antes a otro docente

staff-teachers = Docentes
staff-teachers-note = Tus colegas ven el cuaderno de notas, asignan tareas y hacen dictados. Lo que hayan asignado se conserva si se van.
staff-owner = titular
staff-invite-colleague = Invitar a un colega
staff-leave-class = Dejar esta clase

staff-administration = Administración
staff-administrator = admin
staff-invite-teacher = Invitar a un docente
staff-link-back-in = Enlace para volver a entrar
staff-new-link-back-in = Envía este enlace solo a { $name }. Sirve para entrar una vez, en el plazo de un día
staff-remove-note = Conserva su cuenta y sus listas, y pierde las clases que se comparten con esta persona.
staff-remove-confirm = Quitar a { $name }
staff-give-class = Pasarla a este docente
staff-teacher-of = Docente de { $name }
staff-server = El servidor
staff-last-backup = La última copia de seguridad se hizo el { $date }.
staff-no-backup = Aún no se ha hecho ninguna copia de seguridad.
staff-backups-elsewhere = Este servidor no hace copias de seguridad de su base de datos. Con PostgreSQL, usa pg_dump.
staff-download-backup = Descargar una copia de seguridad
staff-backup-note = Contiene los datos de todos, así que guárdala en un lugar seguro.
staff-certificate-ends = El certificado caduca el { $date }.

sessions-title = Dispositivos con sesión abierta
sessions-note = Al cerrar la sesión de uno, también se anula el enlace privado que mostraba.
sessions-unknown = Un dispositivo
sessions-this = este
sessions-ended = Se cerró la sesión en ese dispositivo.

year-title = Un nuevo curso
year-move-up = Pasar la clase al curso siguiente
year-move-up-note = Los mismos estudiantes siguen con otro nombre de clase, con sus tarjetas y todo lo aprendido. Las tareas que sigan abiertas se cierran.
year-copy = Copiar el trabajo del curso a otra clase
year-copy-note = Cada tarea y cada dictado se asignan de nuevo, a partir de la semana que elijas. Los grupos conservan sus nombres.
year-copy-needs-class = Crea antes la nueva clase.
year-to-class = A la clase
year-first-week = Un día de la primera semana
year-copy-button = Copiar el trabajo
year-archive = Archivar la clase
year-archive-note = Sus tarjetas dejan de funcionar y se cierra la sesión en sus dispositivos. Su cuaderno de notas se conserva, y puedes recuperar la clase.
year-archived = archivada
year-archived-classes = Clases archivadas
year-bring-back = Recuperar la clase
year-erase-question = La clase { $name } se archivó hace más de un año. ¿Aún necesitas el trabajo de sus estudiantes?
year-move-pupil = Trasladar a otra clase
year-move-pupil-note = La tarjeta y todo el trabajo se trasladan también.
year-move-pupil-button = Trasladar
year-pupil-data = Descargar todo lo guardado sobre { $name }
year-fault-archived = esta clase está archivada; recupérala primero
year-fault-nothing-to-copy = no se ha asignado nada a esta clase

moving-title = Mudarse a otro servidor
moving-download = Descargar mis listas y clases
moving-download-note = Un solo archivo con tus listas, tus grabaciones y tus propias clases. Contiene las tarjetas y el trabajo de tus estudiantes, así que guárdalo en un lugar seguro.
moving-upload = Subir uno de estos archivos
moving-upload-note = O llega todo, o no llega nada. Los códigos de las tarjetas de tus estudiantes también funcionan aquí.
moving-upload-button = Subir
moving-arrived = Llegó todo. Clases: { $classes }. Listas: { $lists }.
moving-fault-damaged = este archivo está dañado o no se creó con «Descargar mis listas y clases»; no se cambió nada
moving-fault-newer = este archivo viene de una versión más reciente; actualiza antes este servidor
moving-fault-too-large = esto supera lo que puede tener un docente o lo que cabe en un archivo, que son { $most } MiB; no se cambió nada
moving-fault-here-already = algunas listas o clases de este archivo ya están en este servidor; no se cambió nada
