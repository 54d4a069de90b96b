### Model-written from locales/en, whose comments explain the messages.

terminal-hangman = Hangman
terminal-play = ¡A jugar!
terminal-daily = Palabra del día
terminal-continue = Continuar
terminal-high-scores = Récords
terminal-statistics = Estadísticas
terminal-rules = Reglas
terminal-settings = Ajustes
terminal-open-browser = Abrir en el navegador
terminal-host-class = Jugar en clase
terminal-host-class-note = Hangman quedará abierto a todos los dispositivos de tu red local hasta que cierres esta ventana. La historia (desde los 15 años) queda oculta. Si el firewall pregunta, dale permiso.
terminal-host-class-question = ¿Continuar?
terminal-which-teacher = ¿Quién da la clase? El navegador se abrirá con las clases y listas de esa persona.
terminal-teacher-of-classes = Docente de { $classes }
terminal-teacher-of-list = Quien creó la lista «{ $title }»
terminal-teacher-of-rooms =
    { $rooms ->
        [one] Quien dirige { $rooms } sala
       *[other] Quien dirige { $rooms } salas
    }
terminal-someone-else = Otra persona
terminal-which-network = Este equipo está en varias redes. ¿En cuál están los dispositivos de la clase? Suele ser la primera.
terminal-exit = Salir
terminal-back = Volver
terminal-story = Modo historia (15+)
terminal-plain = Ahorcado clásico
terminal-really-exit = ¿De verdad quieres salir?
terminal-goodbye = Hasta pronto, y gracias por jugar.
terminal-rule = { $topic }. { $rule }

terminal-own-word = Tu propia palabra
terminal-own-word-help = Escribe una palabra o frase sin que la vea quien va a adivinar.
terminal-the-word = La palabra
terminal-word-unplayable = no se puede jugar con esa palabra: { $reason }
terminal-play-again = ¿Jugar otra vez?
terminal-saved = Tu partida está guardada. Continúa con `hangman resume`.
terminal-practice-saved = Tu práctica está guardada. Continúa con el mismo comando.
terminal-ask-hide = Pulsa Enter para taparla:
terminal-streak =
    { $days ->
        [one] Racha diaria: { $days } día.
       *[other] Racha diaria: { $days } días.
    }
terminal-streak-after-try =
    { $days ->
        [one] Ya jugaste esta palabra. Racha diaria: { $days } día.
       *[other] Ya jugaste esta palabra. Racha diaria: { $days } días.
    }
terminal-missed = Fallos: { $guesses }
terminal-whole-word = Palabra entera

terminal-story-title = { $title } (15+)
terminal-story-title-with-points =
    { $points ->
        [one] { $title } (15+), { $points } punto
       *[other] { $title } (15+), { $points } puntos
    }
terminal-story-intro = Un relato oscuro, a partir de los 15 años.
terminal-plain-intro = Hasta tres rondas. Si pierdes, tus puntos se quedan en la mitad.
terminal-your-name = Tu nombre
terminal-play-on = ¿Sigues y arriesgas la mitad de tus puntos?
terminal-round =
    { $points ->
        [one] Ronda { $round } de { $rounds }, { $points } punto
       *[other] Ronda { $round } de { $rounds }, { $points } puntos
    }
terminal-the-end = Fin: { $ending }
terminal-run-over = Terminó la serie de { $name }.

terminal-no-high-scores = Aún no hay récords. Para lograr uno, termina una serie de Modo historia o de Ahorcado clásico.
terminal-export-help = `hangman scores --csv` los exporta para una hoja de cálculo.
terminal-exported = Se exportó a { $file }
terminal-not-exported = No se exportó: { $cause }.
terminal-name = Nombre
terminal-points = Puntos
terminal-rounds = Rondas
terminal-statistics-for = Estadísticas de { $name }
terminal-games = Partidas
terminal-wins = Victorias
terminal-win-rate = % de victorias
terminal-win-streak = Victorias seguidas
terminal-daily-streak = Racha diaria
terminal-streak-and-best = { $streak } (mejor: { $best })
terminal-games-by-misses = Partidas por número de fallos
terminal-review = Análisis
terminal-review-of = Análisis de «{ $word }»
terminal-skill-and-luck = Habilidad: { $skill } de 100. Suerte: { $luck }.

terminal-settings-help = Las pistas y la dificultad son para partidas rápidas. Todo se guarda.
terminal-setting = { $setting }: { $value }
terminal-name-help = Cada nombre tiene sus estadísticas. Déjalo vacío si no quieres uno.
terminal-no-name = ninguno
terminal-picture = Dibujo
terminal-category = Categoría
terminal-any-category = cualquiera
terminal-clues = Pistas
terminal-on = sí
terminal-off = no
terminal-clue-at-start = sí, desde el principio
terminal-text-speed = Velocidad del texto
terminal-slow = lenta
terminal-normal-speed = normal
terminal-fast = rápida
terminal-instant = instantánea (todo de una vez)
terminal-difficulty = Dificultad
terminal-any-difficulty = cualquiera
terminal-evil = malvada
terminal-evil-explained = malvada: el juego esquiva tus intentos

terminal-ask-guess = Tu intento (una letra, la respuesta entera o ? para pedir ayuda):
terminal-ask-number = Elige del 1 al { $last }:
terminal-ask-yes-or-no = { $question } (s o n):
terminal-ask-yes-no-or-other = { $question } (s o n, o { $key } para { $action }):
terminal-type-number = Escribe un número del 1 al { $last }.
terminal-type-yes-or-no = Escribe s o n.
terminal-line-category = Categoría: { $category }
terminal-line-clue = Pista: { $clue }
terminal-line-length = Tiene { $letters }.
terminal-line-picture = Dibujo: { $description }.
terminal-line-word = Palabra: { $word }
terminal-line-spoken = Letra a letra: { $word }.
terminal-line-missed = Fallos: { $guesses }.

terminal-too-small = La ventana es muy pequeña. Hangman necesita { $columns } columnas y { $rows } filas.
terminal-yes-or-no = (s/n)
terminal-press-yes-or-no = Pulsa s o n.
terminal-press-enter = Pulsa Enter para seguir.
terminal-press-number = Elige un número del 1 al { $last }.
terminal-paste-ignored = Aquí no se puede pegar texto.

terminal-key-enter = Enter
terminal-key-escape = Esc
terminal-key-letters = A-Z
terminal-key-page = RePág AvPág
terminal-key-any = una tecla
terminal-action-guess = jugar
terminal-action-hint = ayuda
terminal-action-leave = salir
terminal-action-choose = elegir
terminal-action-back = volver
terminal-action-yes = sí
terminal-action-no = no
terminal-action-done = listo
terminal-action-scroll = mover
terminal-action-letters =
    { $form ->
        [short] letras
       *[long] volver a las letras
    }
terminal-action-whole-word =
    { $form ->
        [short] palabra
       *[long] palabra entera
    }
terminal-action-number =
    { $form ->
        [short] número
       *[long] o número
    }
terminal-action-go-on =
    { $form ->
        [short] seguir
       *[long] seguir
    }
terminal-action-finish-text =
    { $form ->
        [short] texto
       *[long] ver todo el texto
    }
terminal-action-review =
    { $form ->
        [short] análisis
       *[long] ver el análisis
    }
terminal-action-export =
    { $form ->
        [short] CSV
       *[long] exportar a CSV
    }

terminal-restore = Restaurar una copia
terminal-restore-note = Todas las clases, listas y partidas volverán a estar como estaban. Lo que tienes ahora se conserva como otra copia de seguridad.
terminal-restore-damaged = El archivo de datos de Hangman está dañado y no se puede abrir. Elige una copia de seguridad a la que volver. El archivo dañado se conserva.
terminal-restore-question = ¿Restaurar esta copia de seguridad?
terminal-restored = Se restauró la copia de seguridad.
terminal-backup =
    { $made }: { $classes ->
        [one] { $classes } clase
       *[other] { $classes } clases
    }, { $lists ->
        [one] { $lists } lista
       *[other] { $lists } listas
    }
terminal-backup-before-upgrade = { $date }, antes de la actualización ({ $time })
terminal-backup-before-restore = { $date }, antes de la restauración ({ $time })
