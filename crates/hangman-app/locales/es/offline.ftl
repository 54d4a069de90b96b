### Model-written from locales/en, whose comments explain the messages.

offline-needs-scripts = Este juego necesita un navegador con JavaScript. Si ves esto en una vista previa, abre el archivo en un navegador.
offline-not-saved = No se pudo guardar tu progreso. Deja esta página abierta hasta que termines.
offline-no-platform = Tu puntuación no está llegando a la plataforma de tu escuela. Abre el juego desde tu curso en la plataforma, o muéstrale a tu profe el resumen del final.
offline-place = Palabra { $place } de { $words }
offline-again = Otra vez: una palabra que fallaste
offline-second-try = Segundo intento
offline-no-key = no hay tecla para la { $letter }, así que no pierdes nada
offline-solved = Resolviste { $solved } de { $words } al primer intento.

offline-title = Sin conexión
offline-lead = No se puede conectar con el servidor. Lo que hay en este dispositivo sigue funcionando.
offline-play = Jugar sin conexión
offline-game = Sin conexión · fuera de la clasificación
offline-waiting = Respuestas que falta enviar:
offline-would-be-lost = Algunas de tus respuestas aún no se pudieron enviar. Si sales ahora, se perderán. ¿Salir de todos modos?

take-home-title = Para llevar a casa
take-home-note = Un solo archivo con estas palabras y sus grabaciones, para cualquier dispositivo o sitio web. No necesita servidor ni contiene nombres. Cada estudiante recibe un código para enviártelo.
take-home-save = Guardar el archivo
markbook-at-home = en casa
hand-in-title = Entregar códigos
hand-in-own = Entregar un código de casa
hand-in-paste = Códigos
hand-in-paste-note = Pega cualquier texto que los contenga. No pasa nada si uno se entrega dos veces
hand-in-submit = Entregar
hand-in-taken = Entregado: { $names }.
hand-in-known = No hay nada nuevo. Ya entregado: { $names }.
hand-in-who = ¿Quién es «{ $name }»?
hand-in-not-yours = Este código es de «{ $name }». Dáselo a tu profe.
hand-in-damaged = El código que empieza por { $start } está dañado. Pídelo otra vez.
hand-in-damaged-of = El código de «{ $name }», que empieza por { $start }, está dañado. Pídelo otra vez.
hand-in-foreign = El código de «{ $name }» es de otra clase, o de una tarea que se borró.
hand-in-fault-none = este texto no contiene ningún código; un código empieza por HM1U
hand-in-name-note = Como te llama tu profe
hand-in-stop = Parar y ver mi código
hand-in-your-code = Tu código
hand-in-send-it = Envíaselo o muéstraselo a tu profe. El código más nuevo tiene todo tu trabajo.
