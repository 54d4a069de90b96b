### Model-written from locales/en, whose comments explain the messages.

offline-needs-scripts = Este juego necesita un navegador con JavaScript. Si ves esto en una vista previa, abre el archivo en un navegador.
offline-not-saved = No se pudo guardar tu progreso. Deja esta página abierta hasta que termines.
offline-no-platform = Tu puntuación no está llegando a la plataforma de tu escuela. Abre el juego desde tu curso en la plataforma, o muéstrale a tu profe el resumen del final.
offline-place = Palabra { $place } de { $words }
offline-again = Otra vez: una palabra que fallaste
offline-second-try = Segundo intento
offline-no-key = no hay tecla para la { $letter }, así que no pierdes nada
offline-solved = Resolviste { $solved } de { $words } al primer intento.
