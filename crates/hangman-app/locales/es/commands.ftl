### Model-written from locales/en, whose comments explain the messages.

command-standard-input = la entrada estándar
command-unusable-list = no se puede usar { $file }: { $reason }
command-list-warning = { $file }, línea { $line }: { $warning }
command-more-warnings =
    { $warnings ->
        [one] `hangman words { $file }` muestra { $warnings } aviso
       *[other] `hangman words { $file }` muestra los { $warnings } avisos
    }
command-list-has-warnings =
    { $warnings ->
        [one] La lista tiene { $warnings } aviso: consulta `hangman words FILE`.
       *[other] La lista tiene { $warnings } avisos: consulta `hangman words FILE`.
    }
command-words-need-file = aquí se necesita la entrada estándar, así que la lista debe ser un archivo
command-wide-is-english = la lista ampliada solo está en inglés
command-wide-list = la lista ampliada
command-bank = el banco de palabras incluido
command-detected = Se detectó: { $findings }.
command-list-total =
    { $entries ->
        [one] { $entries } entrada
       *[other] { $entries } entradas
    }, { $warnings ->
        [one] { $warnings } aviso
       *[other] { $warnings } avisos
    }.
command-line-warning = Línea { $line }: { $warning }

command-no-json = el menú y la historia no tienen formato JSON; prueba `hangman play --json`
command-word-unplayable = no se puede jugar con la palabra de --word: { $reason }
command-ask-needs-word = --ask necesita la palabra en la primera línea de la entrada
command-nothing-to-resume = no hay ninguna partida ni serie pendiente
command-between-rounds = la historia está entre dos rondas, y eso no se puede mostrar en JSON; continúala sin --json
command-nothing-to-review = no hay ninguna partida terminada que analizar
command-in-memory = { $cause }; se jugará en memoria, así que no se guardará nada
command-nothing-saved = No se puede escribir en la carpeta de datos, así que no se guardará nada.
command-no-data-folder = no se puede crear la carpeta de datos { $folder }
command-cannot-open = no se puede abrir la base de datos { $database }

command-advice =
    { $candidates ->
        [one] Prueba la { $letter } (encaja { $candidates } palabra conocida).
       *[other] Prueba la { $letter } (encajan { $candidates } palabras conocidas).
    }
command-letters = Letras
command-mean-misses = Media de fallos
command-all-lengths = todas

command-serving = Hangman está en { $url }
command-serving-others = Desde otros dispositivos se entra en { $url }
command-port-in-use = otro programa está usando el puerto { $port }; ciérralo o elige otro puerto con --listen
command-open-it-yourself = No se pudo abrir ningún navegador. Abre uno y escribe esta dirección: { $url }
command-needs-public-url = En un contenedor o detrás de un proxy no se conoce su dirección para otros dispositivos. Para los enlaces y los códigos QR, indícala con --public-url o HANGMAN_PUBLIC_URL.
command-open-to-network = Está abierto a tu red local, y la historia queda oculta.
command-no-network = Este equipo no está en ninguna red, así que ningún teléfono puede entrar. Conéctalo al wifi de la clase y vuelve a empezar.
command-how-to-stop = Deja esta ventana abierta mientras juegas. Para salir, ciérrala o pulsa Ctrl+C.
command-exported =
    { $words ->
        [one] Se guardó { $file }, con { $words } palabra.
       *[other] Se guardó { $file }, con { $words } palabras.
    }
command-id = ID
command-cannot-write = no se puede escribir { $file }
command-export-over-list = { $file } es la propia lista; elige otro nombre para el juego
command-mail-sent =
    Correos enviados: { $reminders ->
        [one] { $reminders } recordatorio
       *[other] { $reminders } recordatorios
    } y { $confirmations ->
        [one] { $confirmations } solicitud
       *[other] { $confirmations } solicitudes
    } de confirmación.
command-mail-failed =
    { $mails ->
        [one] no se pudo enviar { $mails } correo; se reintentará la próxima vez
       *[other] no se pudieron enviar { $mails } correos; se reintentará la próxima vez
    }
command-pruned =
    Se borraron { $games ->
        [one] { $games } partida anónima
       *[other] { $games } partidas anónimas
    }, { $rooms ->
        [one] { $rooms } sala
       *[other] { $rooms } salas
    } y { $uploads ->
        [one] { $uploads } lista subida
       *[other] { $uploads } listas subidas
    }.
command-would-prune =
    Se borrarían { $games ->
        [one] { $games } partida anónima
       *[other] { $games } partidas anónimas
    }, { $rooms ->
        [one] { $rooms } sala
       *[other] { $rooms } salas
    } y { $uploads ->
        [one] { $uploads } lista subida
       *[other] { $uploads } listas subidas
    }.
command-pruned-visitors =
    { $visitors ->
        [one] Se borró { $visitors } visitante sin nombre ni contenido propio.
       *[other] Se borraron { $visitors } visitantes sin nombre ni contenido propio.
    }
command-would-prune-visitors =
    { $visitors ->
        [one] Se borraría { $visitors } visitante sin nombre ni contenido propio.
       *[other] Se borrarían { $visitors } visitantes sin nombre ni contenido propio.
    }
command-disk-is-full = el disco de la base de datos está tan lleno que ni siquiera se puede borrar; libera 20 MB (por ejemplo, un registro o una copia de seguridad antiguos) y vuelve a ejecutar esto

command-restore-needs-file = solo se puede restaurar un archivo SQLite; para PostgreSQL, usa pg_restore
command-not-a-backup = no se puede restaurar desde { $file }: { $cause }
command-cannot-replace = no se puede reemplazar { $database }
command-restored = Se restauró { $database } desde { $backup }.
command-replaced-is-kept = Lo que contenía antes se conserva como { $file }.
command-restore-advice = para volver a la copia de seguridad más reciente, ejecuta: hangman restore "{ $file }"
