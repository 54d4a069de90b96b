### Model-written from locales/en, whose comments explain the messages.

challenge-title = Rätsel stellen
challenge-lead = Du bekommst einen Link zum Verschicken, der nichts verrät, und siehst dann, wer dein Wort knackt.
challenge-word = Wort oder Ausdruck
challenge-clue-note = Wenn du nett sein willst
challenge-get-link = Link erstellen

new-room-title = Raum öffnen
new-room-lead = Eigene Wörter auf allen Handys, ganz ohne Konten. Danach zeigt ein Bericht, welche schwierig waren.
new-room-list = Gespeicherte Liste
new-room-no-list = Keine: neue Wörter
new-room-class = Für
new-room-no-class = Alle mit dem Code
new-room-make-class-html = Jede Woche dieselben Kinder? <a href="/my/classes">Klasse anlegen</a> und den Lernstand verfolgen.
new-room-category = Oder eine Kategorie wählen
new-room-no-category = Keine: eigene Liste
new-room-mode = Spielart
new-room-race = Wettraten
new-room-race-note = Alle raten dasselbe Wort, aber für sich. Die Spielleitung schaltet weiter.
new-room-together = Gemeinsam
new-room-together-note = Ein Spielfeld am Beamer, geraten wird reihum. Geht auch ganz ohne Handys.
new-room-homework = Hausaufgabe
new-room-homework-note = Alle spielen die Liste im eigenen Tempo durch.
new-room-most-words = Anzahl der Wörter
new-room-most-words-default = Alle (Kategorie: 10)
new-room-deadline = Frist
new-room-deadline-note = Falls der Raum von selbst schließen soll
new-room-hide-clues = Hinweise verbergen
new-room-shuffle = Liste mischen
new-room-seconds = Sekunden pro Wort
new-room-no-timer = Ohne Zeitlimit
new-room-teams = Teams
new-room-no-teams = Keine
new-room-more = Weitere Einstellungen
new-room-auto-next = Fünf Sekunden nach jedem Wort von selbst weiterschalten (nicht bei Hausaufgaben)
new-room-hints = Joker erlauben (kostet je ein Leben)
new-room-hide-standings = Punktestand verbergen und nicht zeigen, wer raus ist
new-room-open = Raum öffnen

code-title = Raum betreten
code-label = Code
code-note = Er steht auf dem Bildschirm der Spielleitung oder auf deiner Karte
code-card-title = Deine Karte
code-card-note = Gib den Code von deiner Karte ein
code-next = Weiter

join-title = Raum { $code } betreten
join-challenged = Ein Rätsel für dich
join-challenged-lead = Jemand hat sich ein Wort für dich ausgedacht.
join-nickname = Spitzname
join-nickname-note = Wenn du nichts einträgst, heißt du { $name }
join-button = Mitspielen
join-seat-back = Warst du schon in diesem Raum? Öffne ihn auf demselben Gerät wie zuvor oder bitte die Spielleitung um deinen Platz-Link. Er steht unter „Raum verwalten“.
join-other-code = Anderen Code eingeben
join-seat-removed = Die Spielleitung hat deinen Platz entfernt.

room-title = Raum { $code }
room-challenge-title = Ein Rätsel
room-challenge-heading = { $name } · ein Rätsel
room-word-heading = { $name } · Wort { $round } von { $rounds }
room-challenge-back = Revanche
room-your-turn = Du bist dran!
room-others-turn = { $name } ist dran.
room-thanks = Danke fürs Mitspielen!
room-last-word = Das war das letzte Wort. Danke fürs Mitspielen!
room-wait-for-word = Warte auf das nächste Wort.
room-you-are-in = Du bist dabei, { $name }
room-closed = Der Raum ist geschlossen.
room-wait-for-host = Warte, bis die Spielleitung startet.
room-previous-word-html = Das Wort davor war <b>{ $word }</b>.
room-deadline-html = Frist: <time datetime="{ $moment }">{ $shown }</time>
room-standings = Punktestand
room-time-left = Sekunden übrig
room-moves-on-in = Weiter geht es in
room-time-is-up = Die Zeit ist um.
room-too-late = Dieses Wort war schon vorbei, als du kamst. Ab dem nächsten spielst du mit.
room-wait-for-others = Die anderen spielen noch.
room-last-word-html = Das letzte Wort war <b>{ $word }</b>.
room-words-to-learn = Deine Lernwörter
room-word-is-done = Dieses Wort hast du schon gespielt.
room-record-needs-card = Melde dich mit deiner Karte an, um alle deine Lernwörter zu sehen.
room-nothing-to-learn = Diesmal hast du keine Lernwörter.
room-homework-closed = Diese Hausaufgabe ist geschlossen.
room-words-done = Geschaffte Wörter: { $done } von { $words }.
room-try-again = Lernwörter neu versuchen
room-try-again-note = Das ist nur für dich. Deine Lehrerin oder dein Lehrer sieht deinen ersten Versuch.
room-second-try = Zweiter Versuch
room-go-on = Weiter
room-not-you = Du bist nicht { $name }?
room-leave-note = Auf diesen Platz kommst du nur mit einem Link von der Spielleitung zurück.
room-leave = Als jemand anderes spielen
room-you-have-left = Du bist gegangen, { $name }
room-points-are-kept = Die anderen spielen ohne dich weiter. Du behältst deine Punkte und kannst zurückkommen.
room-come-back = Zurückkommen

host-challenge-title = Dein Rätsel
host-challenge-ready = Dein Rätsel ist fertig
host-send-link = Verschick diesen Link
host-your-word-html = Dein Wort ist <b>{ $word }</b>.
host-sent-back = Wer dich herausgefordert hat, sieht dein Rätsel jetzt auch.
host-challenged-back = { $name } hat dir auch ein Rätsel gestellt.
host-who-tried = Wer es versucht hat
host-nobody-tried = Noch niemand. Diese Seite aktualisiert sich von selbst.
host-tried-html =
    { $misses ->
        [one] <b>{ $name }</b> <span class="tag { $class }">{ $result }</span> mit { $misses } Fehler
       *[other] <b>{ $name }</b> <span class="tag { $class }">{ $result }</span> mit { $misses } Fehlern
    }
host-is-playing-html = <b>{ $name }</b> spielt gerade.
host-second-try = Ein zweiter Versuch vom selben Gerät.
host-private-server-html = Nur dieser Computer erreicht den Server, daher funktionieren die QR-Codes nirgendwo sonst. Damit Handys hineinkommen: das Programmfenster schließen, das Programm neu starten und <b>Für die Klasse öffnen</b> wählen. Alles bisher Erstellte bleibt erhalten.
host-unknown-address-html = Der Server weiß nicht, unter welcher Adresse Handys ihn erreichen, daher funktionieren die QR-Codes auf keinem anderen Gerät. Bitte diese Seite unter der betreffenden Adresse öffnen oder die Adresse beim Start des Servers mit <code>--public-url</code> angeben.
host-help = Die Handys kommen nicht hinein?
host-help-same-network = Die Handys und dieser Computer müssen im selben WLAN sein. Die Handys dürfen keine mobilen Daten nutzen.
host-help-addresses = Dieser Computer hat noch weitere Adressen. Vielleicht klappt auf dem Handy eine davon:
host-help-firewall = Vielleicht stört eine Firewall. In Windows nach „Zulassen einer App durch die Windows-Firewall“ suchen und bei hangman private und öffentliche Netzwerke anhaken.
host-help-isolation = Viele Schul- und Gastnetze schirmen die Geräte voneinander ab. Dann hilft die IT-Betreuung, oder alle verbinden sich mit dem Hotspot eines Handys.
host-help-without-phones = Ganz ohne Netzwerk: an diesem Bildschirm „Gemeinsam“ spielen oder die Liste öffnen, „Als Spiel speichern“ wählen und die Datei verteilen.
host-manage-challenge = Rätsel verwalten
host-manage-room = Raum verwalten
host-own-board = Dein eigenes Spiel
host-keep-link-html = Um diesen Raum auf einem anderen Gerät wiederzufinden, bitte den privaten Link unter <a href="/teach">Lehren</a> aufbewahren.
host-guest-link = Link für die Spielleitung
host-link-note = Wer so einen Link hat, kann diesen Raum leiten. Deshalb bitte nicht am Beamer zeigen. Wird er ersetzt, gelten alle früheren nicht mehr.
host-lock = Raum sperren
host-unlock = Raum entsperren
host-report-so-far = Zwischenbericht
host-run-again = Liste erneut spielen
host-seat-link-html = Platz-Link<span class="unseen"> für { $name }</span>
host-remove-html = Entfernen<span class="unseen">: { $name }</span>
host-end = Raum jetzt schließen
host-end-note = Danach kann niemand weiterspielen. Der Bericht bleibt erhalten.
host-end-confirm = Schließen
host-delete = Raum löschen
host-delete-note = Damit werden seine Wörter, Spitznamen und Ergebnisse endgültig gelöscht.
host-delete-confirm = Alles löschen
manage-show-link = Link zeigen
manage-replace-link = Link ersetzen
manage-link-replaced = Die früheren Links gelten nicht mehr.
manage-deadline-note = Leer heißt: keine Frist
manage-close-question = Raum jetzt schließen?
manage-close-note = Diese Frist ist schon abgelaufen, niemand könnte also weiterspielen. Eine spätere Frist öffnet den Raum wieder.
manage-close-confirm = Schließen
manage-keep-open = Offen lassen
manage-remove-question = { $name } entfernen?
manage-remove-note = Damit werden die Versuche und Punkte dieser Person in diesem Raum endgültig gelöscht.
manage-remove-confirm = { $name } entfernen
manage-keep = Abbrechen
manage-next-team-html = Nächstes Team<span class="unseen"> für { $name }</span>
manage-join = Selbst mitspielen

projector-how-to-join = So spielst du mit
projector-closed = Dieser Raum ist geschlossen
projector-locked = Dieser Raum ist gesperrt
projector-go-to-html = Öffne <b>{ $address }</b>
projector-code-html = <span class="unseen">Raum </span>{ $code }
projector-joining-link = Link zum Mitspielen
projector-word-of = Wort { $round } von { $rounds }
projector-finish = Beenden
projector-still-open = Noch nicht alle sind mit diesem Wort fertig.
projector-end-word = Trotzdem beenden
projector-skip = Aussetzen
projector-reveal = Lösung zeigen
projector-hide-standings = Punktestand verbergen
projector-show-standings = Punktestand zeigen
projector-sound = Ton
projector-move-note = Ein Klick auf einen Namen schiebt ihn ins nächste Team.
projector-more = und noch { $count }
projector-summary = { $solved } gelöst · { $playing } am Raten · { $out } raus
projector-nobody-solved = Eine harte Nuss! Niemand hat sie geknackt.
projector-some-solved =
    { $solved ->
        [one] { $solved } von { $players } hat es gelöst!
       *[other] { $solved } von { $players } haben es gelöst!
    }
projector-all-solved = Alle { $players } haben es gelöst!
projector-well-played = Gut gespielt!
projector-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
projector-report = Bericht
projector-players =
    { $count ->
        [one] { $count } spielt mit
       *[other] { $count } spielen mit
    }
projector-players-finished =
    { $count ->
        [one] { $count } spielt mit, { $finished } fertig
       *[other] { $count } spielen mit, { $finished } fertig
    }

projector-solved = gelöst
projector-out = raus
projector-playing = spielt
projector-finished = fertig
projector-words-done =
    { $words ->
        [one] { $done } von { $words } Wort
       *[other] { $done } von { $words } Wörtern
    }
projector-lives = { $lives } Leben

seat-title = Platz-Link
seat-heading = Platz von { $name }
seat-lead = Wer das scannt oder öffnet, spielt auf diesem Platz weiter. Bitte nur dieser Person zeigen.
seat-is-taken = Auf diesem Gerät spielt { $name }. Zurück auf diesen Platz geht es später nur mit einem Link von der Spielleitung.
seat-play-as = Als { $name } spielen
seat-host-lead = Wer das scannt oder öffnet, kann diesen Raum leiten, sieht aber sonst nichts.

report-title = Bericht für Raum { $code }
report-room-of-missed = Neuer Raum mit Lernwörtern
report-download = CSV herunterladen
report-download-workbook = Für Excel herunterladen
report-spelt-note = „Buchstabiert“ zählt alle, die das Wort geschrieben oder gleich als Ganzes eingegeben haben. Einzelne Tasten im Ratespiel zählen nie, in keiner Reihenfolge: Ein Tippen füllt alle Stellen des Buchstabens.
report-hardest = Schwierigste Wörter zuerst
report-empty = Noch hat niemand ein Wort zu Ende gespielt.
report-words-hidden = Wörter, die noch gespielt werden, sind verborgen, falls diese Seite auf dem Beamer zu sehen ist.
report-show-words = Anzeigen
report-words = Wörter
report-percent = { $percent } %
report-solved-of = { $solved } von { $played }
report-players = Mitspielende
report-each-player = Einzelergebnisse

team-red = Füchse
team-blue = Delfine
team-green = Frösche
team-gold = Löwen
team-plum = Eulen
team-brown = Bären
team-pink = Flamingos
team-teal = Schildkröten

party-title = Party
party-start = Party starten
party-lead = Ihr gebt reihum ein Wort vor, und die anderen raten um die Wette. Dazu braucht ihr nur eure Handys.
party-laps = Wörter pro Person
party-allow-rude-words = Schimpfwörter erlauben
party-invite = Lade die anderen ein
party-needs-two = Du kannst starten, sobald noch jemand dabei ist.
party-your-turn = Jetzt gibst du das Wort vor
party-your-turn-note = Du bekommst Punkte für die Fehler der anderen, aber nur, wenn jemand das Wort löst.
party-send = Wort vorgeben
party-word-stopped = Der Filter hat das Wort von { $name } angehalten. Er hält auch manche harmlosen Wörter an.
party-see-word = Ansehen und damit die Lösung kennen
party-allow-word = Dieses Wort erlauben
party-starter-is-asked = Der Filter hat „{ $word }“ angehalten. Wer die Party gestartet hat, kann es erlauben, oder du wählst ein anderes Wort.
party-thinking = { $name } denkt sich ein Wort aus …
party-setter-left = Wer das Wort vorgeben sollte, ist nicht mehr da.
party-word-of = Das Wort ist von { $name }.
party-others-guess = Die anderen raten.
party-finished = { $finished } von { $players } fertig
party-another = Neue Party starten
party-leave = Die Party verlassen
party-alone = Die anderen sind gegangen. Warte auf sie oder beende die Party.
