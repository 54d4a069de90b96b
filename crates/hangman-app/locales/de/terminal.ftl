### Model-written from locales/en, whose comments explain the messages.

terminal-hangman = Hangman
terminal-play = Spielen
terminal-daily = Wort des Tages
terminal-continue = Weiterspielen
terminal-high-scores = Bestenliste
terminal-statistics = Statistik
terminal-rules = Regeln
terminal-settings = Einstellungen
terminal-open-browser = Im Browser öffnen
terminal-host-class = Für die Klasse öffnen
terminal-host-class-note = Damit ist Hangman für alle Geräte im lokalen Netzwerk offen, bis Sie dieses Fenster schließen. Die Geschichte ab 15 Jahren wird ausgeblendet. Falls eine Firewall nachfragt, erlauben Sie den Zugriff.
terminal-host-class-question = Fortfahren?
terminal-which-teacher = Wer unterrichtet? Der Browser öffnet sich mit den Klassen und Listen dieser Lehrkraft.
terminal-teacher-of-classes = Lehrkraft von { $classes }
terminal-teacher-of-list = Lehrkraft mit der Liste „{ $title }“
terminal-teacher-of-rooms =
    { $rooms ->
        [one] Spielleitung von { $rooms } Raum
       *[other] Spielleitung von { $rooms } Räumen
    }
terminal-someone-else = Jemand anderes
terminal-which-network = Dieser Computer ist in mehreren Netzwerken. In welchem sind die Geräte der Klasse? Meist ist es das erste.
terminal-exit = Beenden
terminal-back = Zurück
terminal-story = Geschichte (15+)
terminal-plain = Hangman pur
terminal-really-exit = Willst du wirklich aufhören?
terminal-goodbye = Tschüss und danke fürs Spielen!
terminal-rule = { $topic }: { $rule }

terminal-own-word = Eigenes Wort
terminal-own-word-help = Gib ein Wort oder einen Ausdruck ein. Wer rät, schaut so lange weg.
terminal-the-word = Das Wort
terminal-word-unplayable = dieses Wort ist nicht spielbar: { $reason }
terminal-play-again = Noch einmal?
terminal-saved = Dein Spiel ist gespeichert. Mit `hangman resume` geht es weiter.
terminal-practice-saved = Deine Übung ist gespeichert. Mit demselben Befehl geht es weiter.
terminal-ask-hide = Drücke Enter zum Zudecken:
terminal-streak =
    { $days ->
        [one] Deine Serie: { $days } Tag.
       *[other] Deine Serie: { $days } Tage.
    }
terminal-streak-after-try =
    { $days ->
        [one] Dieses Wort hast du schon gespielt. Deine Serie: { $days } Tag.
       *[other] Dieses Wort hast du schon gespielt. Deine Serie: { $days } Tage.
    }
terminal-missed = Falsch: { $guesses }
terminal-whole-word = Ganzes Wort

terminal-story-title = { $title } (15+)
terminal-story-title-with-points =
    { $points ->
        [one] { $title } (15+), { $points } Punkt
       *[other] { $title } (15+), { $points } Punkte
    }
terminal-story-intro = Eine düstere Geschichte, ab 15 Jahren.
terminal-plain-intro = Bis zu drei Runden. Verlierst du, werden deine Punkte halbiert.
terminal-your-name = Dein Name
terminal-play-on = Weiterspielen und die Hälfte der Punkte riskieren?
terminal-round =
    { $points ->
        [one] Runde { $round } von { $rounds }, { $points } Punkt
       *[other] Runde { $round } von { $rounds }, { $points } Punkte
    }
terminal-the-end = Ende: { $ending }
terminal-run-over = Die Partie von { $name } ist vorbei.

terminal-no-high-scores = Noch leer. Spiel eine Partie „Geschichte“ oder „Hangman pur“ zu Ende.
terminal-export-help = `hangman scores --csv` exportiert sie als Tabelle.
terminal-exported = Exportiert nach { $file }
terminal-not-exported = Nicht exportiert: { $cause }.
terminal-name = Name
terminal-points = Punkte
terminal-rounds = Runden
terminal-statistics-for = Statistik für { $name }
terminal-games = Spiele
terminal-wins = Siege
terminal-win-rate = Siegquote
terminal-win-streak = Siege in Folge
terminal-daily-streak = Tage in Folge
terminal-streak-and-best = { $streak } (Rekord: { $best })
terminal-games-by-misses = Spiele nach Fehlerzahl
terminal-review = Rückblick
terminal-review-of = Rückblick auf „{ $word }“
terminal-skill-and-luck = Können: { $skill } von 100. Glück: { $luck }.

terminal-settings-help = Hinweise und Schwierigkeit: nur im schnellen Spiel. Alles wird gespeichert.
terminal-setting = { $setting }: { $value }
terminal-name-help = Jeder Name hat seine eigene Statistik. Du kannst ihn auch weglassen.
terminal-no-name = keiner
terminal-picture = Bild
terminal-category = Kategorie
terminal-any-category = alle
terminal-clues = Hinweise
terminal-on = an
terminal-off = aus
terminal-clue-at-start = an, ab dem ersten Zug
terminal-text-speed = Texttempo
terminal-slow = langsam
terminal-normal-speed = normal
terminal-fast = schnell
terminal-instant = sofort (kein Tippeffekt)
terminal-difficulty = Schwierigkeit
terminal-any-difficulty = egal
terminal-evil = fies
terminal-evil-explained = fies: Das Wort weicht dir aus

terminal-ask-guess = Dein Versuch (ein Buchstabe, die Lösung oder ? für einen Joker):
terminal-ask-number = Wähle 1 bis { $last }:
terminal-ask-yes-or-no = { $question } (j oder n):
terminal-ask-yes-no-or-other = { $question } (j oder n, oder { $key } für „{ $action }“):
terminal-type-number = Bitte gib eine Zahl von 1 bis { $last } ein.
terminal-type-yes-or-no = Bitte gib j oder n ein.
terminal-line-category = Kategorie: { $category }
terminal-line-clue = Hinweis: { $clue }
terminal-line-length = Länge: { $letters }.
terminal-line-picture = Bild: { $description }.
terminal-line-word = Wort: { $word }
terminal-line-spoken = Vorgelesen: { $word }.
terminal-line-missed = Falsch: { $guesses }.

terminal-too-small = Das Fenster ist zu klein. Hangman braucht { $columns } Spalten und { $rows } Zeilen.
terminal-yes-or-no = (j/n)
terminal-press-yes-or-no = Bitte drücke j oder n.
terminal-press-enter = Weiter geht es mit Enter.
terminal-press-number = Bitte wähle eine Zahl von 1 bis { $last }.
terminal-paste-ignored = Eingefügter Text zählt hier nicht.

terminal-key-enter = Enter
terminal-key-escape = Esc
terminal-key-letters = A-Z
terminal-key-page = Bild↑↓
terminal-key-any = jede Taste
terminal-action-guess = raten
terminal-action-hint = Joker
terminal-action-leave = Ende
terminal-action-choose = wählen
terminal-action-back = zurück
terminal-action-yes = ja
terminal-action-no = nein
terminal-action-done = fertig
terminal-action-scroll = blättern
terminal-action-letters =
    { $form ->
        [short] Buchstaben
       *[long] zu den Buchstaben
    }
terminal-action-whole-word =
    { $form ->
        [short] Wort
       *[long] ganzes Wort
    }
terminal-action-number =
    { $form ->
        [short] Zahl
       *[long] oder Zahl
    }
terminal-action-go-on =
    { $form ->
        [short] weiter
       *[long] weiter
    }
terminal-action-finish-text =
    { $form ->
        [short] Text
       *[long] ganzer Text
    }
terminal-action-review =
    { $form ->
        [short] Rückblick
       *[long] Rückblick
    }
terminal-action-export =
    { $form ->
        [short] CSV
       *[long] CSV-Export
    }

terminal-restore = Backup wiederherstellen
terminal-restore-note = Damit werden alle Klassen, Listen und Spiele auf den damaligen Stand zurückgesetzt. Der jetzige Stand bleibt als weiteres Backup erhalten.
terminal-restore-damaged = Die Datei mit den Daten von Hangman ist beschädigt und lässt sich nicht öffnen. Bitte ein Backup zum Wiederherstellen wählen. Die beschädigte Datei bleibt erhalten.
terminal-restore-question = Dieses Backup wiederherstellen?
terminal-restored = Das Backup wurde wiederhergestellt.
terminal-backup =
    { $made }: { $classes ->
        [one] { $classes } Klasse
       *[other] { $classes } Klassen
    }, { $lists ->
        [one] { $lists } Liste
       *[other] { $lists } Listen
    }
terminal-backup-before-upgrade = { $date }, vor dem Update um { $time }
terminal-backup-before-restore = { $date }, vor der Wiederherstellung um { $time }
