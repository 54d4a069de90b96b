### Model-written from locales/en, whose comments explain the messages.

class-new-title = Neue Klasse
class-new-lead = Jedes Kind bekommt eine Karte zum Anmelden, und Sie sehen seinen Lernstand. Vornamen genügen.
class-name = Name der Klasse
class-names = Vornamen
class-create = Klasse anlegen

progress-hardest = Schwierigste Wörter
progress-missed-by = Kinder mit Fehlern
progress-wrote-html =
    { $count ->
        [one] { $count } schrieb <i dir="auto">{ $answer }</i>
       *[other] { $count } schrieben <i dir="auto">{ $answer }</i>
    }
progress-is-it-a-typo = Ist „{ $word }“ ein Tippfehler in Ihrer Liste, und gemeint war „{ $answer }“?
progress-mend = Liste korrigieren

cards-title = Karten
cards-lead = Schneiden Sie die Karten aus und geben Sie jedem Kind seine eigene. Mit einer Karte kann man sich auf jedem Gerät anmelden. Zeigen Sie die Karten daher nicht am Beamer.
cards-how-html = Scanne den QR-Code oder öffne <b>{ $address }</b> und gib ein:
cards-outdated = Die Karten der Klasse { $class } führen zu { $old }, aber dieser Computer hat jetzt die Adresse { $new }. Drucken Sie die Karten neu. Bis dahin können die Kinder die neue Adresse öffnen und ihren Code eingeben.

roll-title = Kinder und Geräte
roll-pupils =
    { $count ->
        [one] { $count } Kind
       *[other] { $count } Kinder
    }
roll-pupils-note = Wählen Sie einen Namen, um Lernstand, Hilfen und Karte des Kindes zu sehen.
roll-more-names = Weitere Kinder
roll-add = Hinzufügen
roll-devices = Klassengeräte
roll-devices-note = An einem gemeinsamen Tablet oder Computer tippen die Kinder auf ihren Namen und brauchen keine Karte. So können sie spielen, sehen aber keinen Lernstand.
roll-add-device = Gerät hinzufügen
roll-device-label = Name des Geräts
roll-device-name = Gerät { $number }
roll-revoke-html = Abmelden<span class="unseen">: { $name }</span>
roll-delete = Klasse löschen
roll-delete-note = Damit wird { $name } endgültig gelöscht, samt allen Namen, Karten, Räumen und Ergebnissen. Ihre Listen bleiben erhalten.
roll-delete-confirm = Endgültig löschen

pairing-how-html = Scannen Sie mit dem gemeinsamen Gerät den QR-Code oder öffnen Sie dort <b>{ $address }</b> und geben Sie ein:
pairing-note =
    { $minutes ->
        [one] Der Code gilt { $minutes } Minute lang und nur für ein Gerät.
       *[other] Der Code gilt { $minutes } Minuten lang und nur für ein Gerät.
    }
pairing-over = Dieser Code wurde schon benutzt oder ist abgelaufen.
pairing-another = Weiteres Gerät hinzufügen
pairing-question = Dieses Gerät für die Klasse { $class } freigeben?
pairing-lead = Es zeigt dann die Namen der Kinder, und wer es benutzt, kann unter jedem dieser Namen spielen.
pairing-confirm = Ja, freigeben

record-weeks = Woche für Woche
record-weeks-range =
    { $weeks ->
        [one] Woche ab { $first }
       *[other] { $weeks } Wochen: { $first } bis { $last }
    }
record-week = Woche ab
record-as-table = Als Tabelle
record-weak-words = Lernwörter
record-weak-words-note = Nicht gelöst oder falsch geschrieben und seitdem nicht richtig buchstabiert.
record-no-weak-words = Zurzeit keine.
record-nothing = Bisher wurde nichts gespielt.
record-times = Wie oft
record-help = Name und Hilfen
record-help-note = Hilfen gelten ab dem nächsten Wort. Sie sind für die anderen nicht sichtbar und bringen keine Extrapunkte.
record-extra-lives = Extraleben
record-free-hints = Gratis-Joker
record-card = Karte
record-card-note = Eine neue Karte macht die alte ungültig und meldet das Kind auf allen Geräten ab.
record-print-card = Erneut drucken
record-new-card = Neue Karte erstellen
record-remove = { $name } entfernen
record-remove-note = Damit wird { $name } samt allen Ergebnissen und Übungen endgültig gelöscht.
record-remove-confirm = Endgültig entfernen

pupil-my-class = Meine Klasse
pupil-tap-name = Tippe auf deinen Namen
pupil-are-you = Bist du { $name }?
pupil-card-lead = Dieses Gerät merkt sich, wer du bist.
pupil-that-is-me = Ja, das bin ich
pupil-nothing = Hier gibt es noch nichts zu tun.
pupil-words-today =
    { $count ->
        [one] Heute { $count } Wort
       *[other] Heute { $count } Wörter
    }
pupil-done-today = Fertig für heute
