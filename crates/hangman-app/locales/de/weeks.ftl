### Model-written from locales/en, whose comments explain the messages.

roll-names-note = Einer pro Zeile oder mit Kommas. Eine zweite Spalte ist die Gruppe. Bei gleichen Namen ergänzen Sie einen Anfangsbuchstaben
roll-name-headings = name, namen, vorname, vornamen, rufname, nachname, nachnamen, familienname, zuname, vollständiger name, vor- und nachname, schüler, schülerin, schülerinnen, schüler/in, schüler/-in, schüler*in, schüler*innen, schüler:in, schüler:innen, schülerinnen und schüler, schülername, kind, kinder, name des kindes
roll-group-headings = gruppe, gruppen, lerngruppe, fördergruppe, tisch, tischgruppe, niveau, stufe, kurs, team, rechtschreibgruppe
roll-group = Gruppe
roll-group-of = Gruppe von { $name }
roll-groups-note = Jede Gruppe kann eigene Wörter bekommen. Die Kinder sehen den Namen der Gruppe nie.
roll-save-groups = Gruppen speichern
record-language = Sprache der Berichte
record-same-language = Dieselbe wie meine
record-fault-language = Berichte gibt es in diesen Sprachen: { $known }

week-day =
    { $day ->
        [1] Montag
        [2] Dienstag
        [3] Mittwoch
        [4] Donnerstag
        [5] Freitag
        [6] Samstag
       *[7] Sonntag
    }
week-day-and-date = { $weekday }, { $date }
week-set = Wochenaufgabe stellen
week-play-now = Jetzt mit der Klasse spielen
week-of = Woche ab { $date }
week-paste = Wörter einfügen, eines pro Zeile, mit oder ohne Hinweise
week-paste-groups = Eine Liste einfügen oder eine Tabelle mit einer Spalte pro Gruppe und deren Namen darüber: { $groups }
week-or-choose = Oder eine Liste wählen
week-pasted = Die Wörter oben
week-term-of = Ein Schulhalbjahr mit unseren Rechtschreiblisten: { $spelling }
week-for = Für
week-everyone-or-by-column = Alle oder die Gruppe der jeweiligen Spalte
week-start = Ab
week-due = Lernen bis
week-no-test = Kein Test
week-test-time = Beginn des Tests
week-title = Titel, den die Kinder sehen
week-sentences = Unsere Sätze bei englischen Wörtern ohne Hinweis ergänzen
week-term = Ein ganzes Schulhalbjahr
week-term-note = Bei einer Stufe unserer Rechtschreiblisten bekommt jede Liste immer eine Woche. In Ihrer eigenen Liste sind die Kategorien die Einheiten.
week-by-unit = Jeder Einheit der Liste eine Woche geben
week-first-unit = Beginnen mit Einheit Nummer
week-most-weeks = Höchstzahl der Wochen
week-ask-columns = Noch ist keine Aufgabe gestellt. Für wen ist welche Spalte?
week-new-group = Eine neue Gruppe: { $name }
week-leave-out = Niemand
week-one-list = Es ist eine einzige Liste mit Hinweisen
week-check-list = Die Wochenaufgabe ist gestellt, aber einige Zeilen wurden übersprungen oder waren nicht eindeutig.
week-empty-groups = Es gibt Aufgaben für eine Gruppe ohne Kinder: { $groups }.
week-left-out =
    { $count ->
        [one] { $count } Kind hat diese Woche keine Aufgabe.
       *[other] { $count } Kinder haben diese Woche keine Aufgabe.
    }
week-to-groups = Kinder in Gruppen einteilen
week-current = Diese Woche
week-coming =
    { $count ->
        [one] { $count } kommende Woche
       *[other] { $count } kommende Wochen
    }
week-from = Ab { $date }
week-have-practised = Geübt haben: { $some } von { $all }
week-holiday = Ferien
week-holiday-note = Alle Aufgaben ab diesem Tag werden verschoben. Eine negative Zahl zieht sie wieder vor.
week-holiday-from = Erster Tag
week-holiday-weeks = Wochen
week-holiday-move = Wochen verschieben
week-change = Titel und Zeiten
week-delete = Löschen
week-delete-note = Damit wird der Test samt Ergebnissen endgültig gelöscht. Was die Kinder geübt haben, bleibt erhalten, ebenso die Liste.
week-delete-confirm = Aufgabe endgültig löschen
week-not-found = diese Aufgabe gibt es nicht
week-fault-due = die Wörter wären fällig, bevor die Aufgabe beginnt
week-fault-too-many = eine Klasse kann höchstens { $most } Aufgaben haben
week-fault-no-units = diese Einheiten gibt es in der Liste nicht; bitte den Wörtern Kategorien geben oder die Liste für eine einzige Woche aufgeben
week-fault-no-words = bitte Wörter einfügen oder eine Liste wählen
week-fault-words-and-list = eingefügte Wörter und eine gewählte Liste gehen nicht zugleich; bitte nur eines davon behalten

test-title = Test
test-on = Test am { $date }
test-is-open = Der Test läuft
test-is-closed = Der Test ist beendet
test-open-now = Test jetzt starten
test-close = Test beenden
test-closes = Ende des Tests
test-open-lead = Der Test läuft auf den Seiten der Kinder. Lesen Sie jede Nummer und ihr Wort vor, und zeigen Sie diese Seite nicht am Beamer.
test-closed-lead = Der Test ist beendet, und die Kinder sehen ihre Ergebnisse. Eine Antwort, die Sie gelten lassen, ist für alle richtig.
test-voice = Im Test spricht das Gerät jedes Kindes die Wörter. Sie liegen dann auf dem Gerät, wo das Kind sie finden könnte
test-answered = Beantwortet: { $answered } von { $words }
test-absent = Keine Antworten
test-accept-html = Gelten lassen<span class="unseen">: { $answer }</span>
test-reopen-html = Wieder öffnen<span class="unseen"> für { $name }</span>
test-close-for-html = Beenden<span class="unseen"> für { $name }</span>
test-paper = Ergebnisse vom Testblatt
test-paper-note = Höchstpunktzahl: { $words }. Ein Eintrag hier ersetzt, was an einem Gerät geschrieben wurde.
test-not-found = diesen Test gibt es nicht
test-fault-closed = der Test ist beendet, darum wird diese Antwort nicht gespeichert; sag deiner Lehrerin oder deinem Lehrer Bescheid
test-fault-words-held = diese Wörter sind in deinem Test; sie kommen wieder, wenn er beendet ist
test-fault-closes = ein Test muss beginnen, bevor er endet
test-fault-too-long = ein Test hat höchstens { $most } Wörter, hier sind es { $words }; bitte eine Einheit der Liste aufgeben oder den Test weglassen
test-fault-mark = die Punktzahl liegt zwischen 0 und { $most }
test-fault-accepted = für dieses Wort sind keine weiteren Antworten mehr möglich

today-title = Heute
test-answer = Antwort { $number }
test-saved = Gespeichert
test-unsaved = Noch nicht gespeichert
test-waiting = Es gibt gerade keine Verbindung. Schreib weiter und lass diese Seite offen.
test-done = Ich bin fertig
test-yours = Deine Tests
test-your-mark = { $right } von { $words }
test-right = richtig
test-in-another = Dieses Wort ist in dem Test, der gerade läuft.
test-too-late = Nicht gespeichert: { $answer }

markbook-title = Notenbuch
markbook-first-steps = Drucken und verteilen Sie die Karten, und stellen Sie dann die Wochenaufgabe.
markbook-note = Testergebnis, gelernte Wörter und Übungstage, das Neueste zuerst. Bei einem Raum die Wörter, die weder ungelöst blieben noch falsch geschrieben wurden.
markbook-room = { $title } · { $mode } { $code }
markbook-no-group = Keine Gruppe
markbook-learned = { $learned }/{ $words } gelernt
markbook-days =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
markbook-earlier = Frühere Wochen
markbook-later = Spätere Wochen
markbook-export-group = Gruppe
markbook-export-assignment = Aufgabe
markbook-export-learned = gelernt
markbook-export-days = Übungstage
markbook-export-test = Punkte im Test
markbook-export-test-words = von
markbook-export-right = richtig von { $words }
markbook-export-heading = { $title }, { $date }: { $figure }

parents-all = Elternberichte drucken
parents-one = Elternbericht drucken
parents-note = Jedes Kind bekommt ein Blatt in der Sprache, die auf seiner eigenen Seite gewählt ist.
parents-heading = Wörter üben: { $name }
parents-learned =
    { $count ->
        [one] Ihr Kind hat bisher { $count } Wort richtig geschrieben.
       *[other] Ihr Kind hat bisher { $count } verschiedene Wörter richtig geschrieben.
    }
parents-test = Im Test richtig
parents-words-learned = Gelernte Wörter
parents-days = Übungstage
parents-to-practise = Wörter zum Üben zu Hause
parents-how = Lassen Sie Ihr Kind ein Wort anschauen, zudecken, schreiben und dann prüfen. Ein paar Minuten am Tag helfen mehr als eine Stunde einmal pro Woche.
