### Model-written from locales/en, whose comments explain the messages.

command-standard-input = Standardeingabe
command-unusable-list = die Liste ({ $file }) ist nicht verwendbar: { $reason }
command-list-warning = { $file }, Zeile { $line }: { $warning }
command-more-warnings =
    { $warnings ->
        [one] `hangman words { $file }` zeigt { $warnings } Warnung
       *[other] `hangman words { $file }` zeigt alle { $warnings } Warnungen
    }
command-list-has-warnings =
    { $warnings ->
        [one] Zur Liste gibt es { $warnings } Warnung: siehe `hangman words FILE`.
       *[other] Zur Liste gibt es { $warnings } Warnungen: siehe `hangman words FILE`.
    }
command-words-need-file = die Standardeingabe wird hier gebraucht, daher muss die Liste eine Datei sein
command-wide-is-english = die große Liste gibt es nur auf Englisch
command-wide-list = die große Liste
command-bank = die mitgelieferten Wörter
command-detected = Erkannt: { $findings }.
command-list-total =
    { $entries ->
        [one] { $entries } Eintrag
       *[other] { $entries } Einträge
    }, { $warnings ->
        [one] { $warnings } Warnung
       *[other] { $warnings } Warnungen
    }.
command-line-warning = Zeile { $line }: { $warning }

command-no-json = das Menü und die Geschichte gibt es nicht als JSON; dafür ist `hangman play --json` da
command-word-unplayable = --word ist nicht spielbar: { $reason }
command-ask-needs-word = --ask erwartet das Wort in der ersten Zeile der Eingabe
command-nothing-to-resume = es gibt kein offenes Spiel und keine offene Partie zum Fortsetzen
command-between-rounds = die Geschichte steht zwischen zwei Runden, was JSON nicht zeigen kann; bitte ohne --json fortsetzen
command-nothing-to-review = es gibt kein beendetes Spiel für einen Rückblick
command-in-memory = { $cause }; das Spiel läuft nur im Arbeitsspeicher, es wird also nichts gespeichert
command-nothing-saved = Der Datenordner ist nicht beschreibbar, es wird also nichts gespeichert.
command-no-data-folder = der Datenordner { $folder } lässt sich nicht anlegen
command-cannot-open = die Datenbank { $database } lässt sich nicht öffnen

command-advice =
    { $candidates ->
        [one] Versuch es mit { $letter } ({ $candidates } bekanntes Wort passt).
       *[other] Versuch es mit { $letter } ({ $candidates } bekannte Wörter passen).
    }
command-letters = Buchstaben
command-mean-misses = Ø Fehler
command-all-lengths = alle

command-serving = Hangman läuft unter { $url }
command-serving-others = Andere Geräte erreichen es unter { $url }
command-port-in-use = ein anderes Programm belegt Port { $port }; beenden Sie es oder wählen Sie mit --listen einen anderen Port
command-open-it-yourself = Kein Browser ließ sich öffnen. Bitte diese Adresse selbst im Browser eingeben: { $url }
command-needs-public-url = In einem Container oder hinter einem Proxy ist die Adresse für andere Geräte nicht bekannt. Geben Sie sie für Links und QR-Codes mit --public-url oder HANGMAN_PUBLIC_URL an.
command-open-to-network = Es ist für Ihr lokales Netzwerk geöffnet. Die Geschichte ist ausgeblendet.
command-no-network = Dieser Computer ist in keinem Netzwerk, daher erreicht ihn kein Handy. Verbinden Sie ihn mit dem WLAN der Klasse und starten Sie Hangman neu.
command-how-to-stop = Dieses Fenster beim Spielen offen lassen. Beenden: schließen oder Strg+C.
command-exported =
    { $words ->
        [one] { $file } mit { $words } Wort gespeichert.
       *[other] { $file } mit { $words } Wörtern gespeichert.
    }
command-id = ID
command-cannot-write = { $file } lässt sich nicht schreiben
command-export-over-list = { $file } ist die Liste selbst; wählen Sie für das Spiel einen anderen Namen
command-mail-sent =
    { $reminders ->
        [one] { $reminders } Erinnerung
       *[other] { $reminders } Erinnerungen
    } und { $confirmations ->
        [one] { $confirmations } Bestätigungsanfrage
       *[other] { $confirmations } Bestätigungsanfragen
    } gesendet.
command-mail-failed =
    { $mails ->
        [one] { $mails } E-Mail konnte nicht gesendet werden; beim nächsten Mal wird es erneut versucht
       *[other] { $mails } E-Mails konnten nicht gesendet werden; beim nächsten Mal wird es erneut versucht
    }
command-pruned =
    Gelöscht: { $games ->
        [one] { $games } anonymes Spiel
       *[other] { $games } anonyme Spiele
    }, { $rooms ->
        [one] { $rooms } Raum
       *[other] { $rooms } Räume
    } und { $uploads ->
        [one] { $uploads } hochgeladene Liste
       *[other] { $uploads } hochgeladene Listen
    }.
command-would-prune =
    Gelöscht würden: { $games ->
        [one] { $games } anonymes Spiel
       *[other] { $games } anonyme Spiele
    }, { $rooms ->
        [one] { $rooms } Raum
       *[other] { $rooms } Räume
    } und { $uploads ->
        [one] { $uploads } hochgeladene Liste
       *[other] { $uploads } hochgeladene Listen
    }.
command-pruned-visitors =
    { $visitors ->
        [one] Gelöscht: { $visitors } Gast ohne Namen und ohne eigene Inhalte.
       *[other] Gelöscht: { $visitors } Gäste ohne Namen und ohne eigene Inhalte.
    }
command-would-prune-visitors =
    { $visitors ->
        [one] Gelöscht würde: { $visitors } Gast ohne Namen und ohne eigene Inhalte.
       *[other] Gelöscht würden: { $visitors } Gäste ohne Namen und ohne eigene Inhalte.
    }
command-disk-is-full = der Datenträger der Datenbank ist selbst zum Löschen zu voll; geben Sie dort 20 MB frei, etwa ein altes Protokoll oder Backup, und wiederholen Sie den Befehl

command-restore-needs-file = nur eine SQLite-Datei lässt sich wiederherstellen; verwenden Sie pg_restore für PostgreSQL
command-not-a-backup = aus { $file } lässt sich nichts wiederherstellen: { $cause }
command-cannot-replace = { $database } lässt sich nicht ersetzen
command-restored = { $database } wurde aus { $backup } wiederhergestellt.
command-replaced-is-kept = Der bisherige Inhalt bleibt als { $file } erhalten.
command-restore-advice = zurück zum neuesten Backup geht es mit: hangman restore "{ $file }"
