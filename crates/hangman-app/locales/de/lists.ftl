### Model-written from locales/en, whose comments explain the messages.

mine-nothing = Hier ist noch nichts. Schon etwas auf einem anderen Gerät angelegt? Dann einfach hier den privaten Link öffnen.
mine-lists = Listen
mine-classes = Klassen
mine-new-list = Neue Liste
mine-rooms = Räume
mine-closed = geschlossen
mine-older = Ältere Räume und Rätsel
mine-keep-link-html =
    <b>Diesen Link gut aufbewahren.</b> Es gibt kein Passwort: Der Link holt die eigenen Listen und Klassen auf ein anderes Gerät oder nach dem Löschen der Browserdaten in diesen Browser zurück.
    Am besten als Lesezeichen speichern oder an sich selbst mailen, und niemandem zeigen.
mine-link-kept = Ich habe ihn gespeichert
mine-link-note = Diesen Link dort öffnen. Wer ihn hat, kann diese Listen und Klassen sehen und ändern. Deshalb bitte nicht weitergeben.

words-title = Eigene Wörter
words-lead = Jede Liste, in jeder Sprache, so wie sie ist. Sie bleibt fürs nächste Mal gespeichert.
words-play = Diese Wörter spielen

list-words = Die Wörter
list-paste = Wörter einfügen
list-paste-note = Eines pro Zeile, auf Wunsch mit Hinweis nach einem Strich, Komma oder Tabulator
list-example-first = Otter - schwimmt im Fluss
list-example-second = Dachs - gräbt einen Bau
list-file = Oder eine Datei wählen
list-file-note = Text, Tabelle, Word-Dokument oder Karteikarten aus Anki oder Quizlet; bis 20 MB
list-title = Titel
list-title-note = Optional, für alle Mitspielenden sichtbar
list-preview = Vorschau
list-dated-title = Wörter vom { $date }
list-uploaded-title = Meine hochgeladene Liste
list-copy-title = { $title } (Kopie)

list-word-count =
    { $count ->
        [one] { $count } Wort
       *[other] { $count } Wörter
    }
list-saved = Gespeichert.
list-before-room = Der Raum ist noch nicht offen. Bitte zuerst die Wörter prüfen.
list-room-settings = Raumeinstellungen
list-options-note = Die Optionen gelten für „Spielen“ und für Räume.
list-download = Herunterladen
list-export = Hausaufgabe ohne Server
list-export-note = Eine einzige Datei, mit der sich diese Liste überall spielen lässt. Es gelten die Optionen oben. Die Datei kann an die Klasse verschickt oder auf die Lernplattform der Schule gestellt werden, die dann die Ergebnisse speichert. Ein findiges Kind kann darin die Lösungen entdecken.
list-export-page = Als Spiel speichern
list-export-scorm = Für Moodle (SCORM)
list-export-scorm-note = In Moodle „Bewertung der Versuche“ auf „Erster Versuch“ stellen. Die Übersicht zeigt alle Lösungen, ein späterer Versuch sagt also nichts aus.
list-copy = Kopie anlegen
list-share = Per Link teilen
list-share-note = Wer diesen Link öffnet, kann die Wörter spielen oder kopieren und sieht sonst nichts.
list-unshare = Nicht mehr teilen
list-delete = Liste löschen
list-delete-note = Damit wird die Liste endgültig gelöscht, und niemand kann mehr mit ihr üben. Die zugehörigen Räume und Berichte bleiben erhalten.
list-delete-confirm = Endgültig löschen

list-row = Zeile
list-add = Wort hinzufügen
list-remove = Entfernen
list-remove-word = { $word } entfernen
list-swap = Wort und Hinweis tauschen
list-skip-header = Zeile 1 ist die Kopfzeile
list-page-of = Seite { $page } von { $pages }
list-earlier-page = Vorige Wörter
list-later-page = Nächste Wörter

list-warnings = Warnungen
list-warning-html = <b>Zeile { $line }:</b> { $warning }
list-no-word-yet = { $reason } Vielleicht helfen unten andere Einstellungen.
list-choices = Spalten und Einstellungen zum Einlesen
list-entries = Einträge
list-whole-lines = Ganze Zeilen
list-all-cells = Alle Zellen
list-all-words = Einzelne Wörter
list-sheet = Blatt
list-separator = Trennzeichen
list-encoding = Kodierung
list-no-header = Keine Kopfzeile: auch die ersten Zeilen spielen
list-read-again = Neu einlesen
list-read-again-note = Wird die Liste neu eingelesen, gehen alle Änderungen in der Tabelle verloren.
list-forget = Original löschen

shared-copy = In meine Listen kopieren
shared-see-words = Wörter ansehen
shared-first-shown = Zu sehen sind die ersten { $count }.

summary-title = Übersicht
summary-see = Ergebnis ansehen
summary-solved = Du hast { $solved } von { $words } gelöst

practice-start = Üben
practice-today = Wörter für heute

worksheet-title = Arbeitsblatt
worksheet-note = Die Lösungen stehen auf einer eigenen Seite.
worksheet-name = Name
worksheet-date = Datum
worksheet-instruction = Schreibe in jedes leere Kästchen einen Buchstaben.
worksheet-answers = Lösungen: { $title }
