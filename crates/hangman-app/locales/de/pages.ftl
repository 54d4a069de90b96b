### Model-written from locales/en, whose comments explain the messages.

site-name = Hangman
site-home = Hangman-Startseite
site-navigation = Hauptmenü
site-stats = Statistik
site-api = API
site-easy-reading = Leichter lesen

action-back-to-room = Zurück zum Raum
action-back-to-list = Zurück zur Liste
action-print = Drucken
action-home = Startseite
action-next-word = Nächstes Wort
action-refresh = Neu laden
action-review = Rückblick
action-save = Speichern
action-start = Starten

column-clue = Hinweis
column-games = Spiele
column-hits = Treffer
column-lives = Leben
column-lost = Verloren
column-mean-misses = Ø Fehler
column-misses = Fehler
column-name = Name
column-place = Platz
column-points = Punkte
column-result = Ergebnis
column-spelt = Buchstabiert
column-written = So geschrieben
column-round = Runde
column-rounds = Runden
column-score = Punkte
column-solved = Gelöst
column-played = Gespielt
column-won = Siege
column-word = Wort
column-wrong-letters = Falsche Buchstaben

field-options = Optionen
field-automatic = Automatisch
field-category = Kategorie
field-any-category = Alle
field-difficulty = Schwierigkeit
field-any-difficulty = Egal
field-language = Sprache
field-lives = Leben
field-picture = Bild
field-evil = Fieser Modus
field-evil-explained = Fieser Modus: Das Wort weicht dir aus
field-hide-clue = Hinweis verbergen
field-clue-at-start = Hinweis von Anfang an zeigen
field-strict-accents = Akzente zählen: é ist nicht e
field-type-to-guess = Mit Tastatur raten
field-typing-effect = Tippeffekt
field-private-link = Mein privater Link
field-first-letter = Ersten Buchstaben zeigen
field-link = Link
field-copy = Kopieren
field-qr-code = QR-Code des Links

home-title = Errate das Wort
home-heading-html = Ein Wort.<br>Sechs Leben.
home-lead = Gute Wörter, faire Hinweise, ganz ohne Anmeldung.
home-play = Spielen
home-continue = Weiterspielen
home-all-waiting = Alle offenen Spiele
home-older-waiting = Ältere Spiele
home-nothing-waiting = Du hast kein offenes Spiel.
home-alone = Allein
home-streak =
    { $days ->
        [one] Deine Serie: { $days } Tag.
       *[other] Deine Serie: { $days } Tage.
    }
home-story = Geschichte
home-story-note = Im Wald verirrt, spielst du um dein Leben.
home-words-note = Liste einfügen oder hochladen, in jeder Sprache.
home-challenge-note = Denk dir ein Wort aus und verschick den Link.
home-party-note = Gebt reihum ein Wort vor, alle am eigenen Handy.

board-label = Das Spiel
board-key-found = richtig
board-key-missed = falsch
board-whole-answer = Ganze Lösung oder ein Buchstabe
board-word-or-letter = Wort/Buchstabe
board-guess = Raten
board-hint = Joker
board-buy-clue = Hinweis
board-hint-cost = −1 Leben
board-misses-html = Falsch: <span lang="{ $language }">{ $guesses }</span>

play-streak-html =
    { $days ->
        [one] <b>{ $days }</b> Tag in Folge
       *[other] <b>{ $days }</b> Tage in Folge
    }
play-share = Teilen
play-quick-game = Schnelles Spiel starten
play-place-in-list = { $title } · { $place } von { $words }
play-again = Noch einmal

daily-title = Wort des Tages
daily-lead = Ein Wort für alle, nur eine Chance. Löse es am selben Tag, dann hält deine Serie.
daily-play = Heutiges Wort spielen
daily-play-of = Wort vom { $date } spielen
daily-everyone =
    { $players ->
        [one] { $players } Person hat es hier zu Ende gespielt. Gewonnen: { $percent } %.
       *[other] { $players } Personen haben es hier zu Ende gespielt. Gewonnen: { $percent } %.
    }
daily-next = Das nächste Wort kommt in
daily-earlier = Frühere Tage
daily-earlier-note = Sie zählen nicht für die Serie.

review-page-title = Rückblick
review-page-heading = Rückblick auf „{ $word }“
review-page-skill-html = <b>{ $skill }</b> Können (von 100)
review-page-luck-html = <b>{ $luck }</b> Glück
review-page-guesses = Deine Versuche
review-page-back = Zurück zum Spiel

run-page-title = Hangman pur
run-page-lead = Bis zu drei Runden mit je sieben Leben. Nach jedem Sieg kannst du deine Punkte sichern oder um mehr spielen. Verlierst du, werden sie halbiert.
run-page-tale-lead = Eine kurze, düstere Geschichte, in der du drei Runden um dein Leben spielst. Unheimlich, aber nicht blutig.
run-page-age = 15+
run-page-name = Dein Name
run-page-name-note = Für die Bestenliste
run-page-tale-name-note = Für die Geschichte und die Bestenliste
run-page-own-list = Eigene Liste verwenden (zählt nicht für die Bestenliste)
run-page-begin = Los geht’s
run-page-tale-heading =
    { $points ->
        [one] { $title } · { $points } Punkt
       *[other] { $title } · { $points } Punkte
    }
run-page-round-heading =
    { $points ->
        [one] Runde { $round } von { $rounds } · { $points } Punkt
       *[other] Runde { $round } von { $rounds } · { $points } Punkte
    }
run-page-continue = Weiter
run-page-yes = Ja
run-page-no = Nein
run-page-ending = Ende: { $ending }
run-page-results = Ergebnisse
run-page-play-on = Weiterspielen
run-page-leave = Punkte sichern, aufhören
run-page-not-listed = Eine Partie mit eigener Liste zählt nicht für die Bestenliste.
run-page-begin-again = Neu anfangen

scores-title = Bestenliste und Rangliste
scores-heading = Punkte
scores-high = Bestenliste
scores-none = Noch leer. Spiel eine Partie zu Ende und hol dir den ersten Eintrag.
scores-high-note = Die fünf besten Partien.
scores-download = Als CSV herunterladen
scores-rankings = Rangliste
scores-rankings-note = Siege minus Niederlagen in schnellen Spielen.
scores-take-name-html = <a href="/me">Wähle einen Namen</a>, um mitzumachen.
scores-you = du

stats-page-title = Statistik
stats-page-heading = Deine Statistik
stats-page-played-html =
    { $games ->
        [one] <b>{ $games }</b> Spiel
       *[other] <b>{ $games }</b> Spiele
    }
stats-page-won-html = <b>{ $percent } %</b> gewonnen
stats-page-streak-html =
    { $wins ->
        [one] <b>{ $wins }</b> Sieg in Folge
       *[other] <b>{ $wins }</b> Siege in Folge
    }
stats-page-daily-streak-html =
    { $days ->
        [one] <b>{ $days }</b> Tag in Folge
       *[other] <b>{ $days }</b> Tage in Folge
    }
stats-page-best = Rekord: { $streak }
stats-page-by-misses = Spiele nach Fehlerzahl

rules-page-title = Regeln
rules-page-lead = Finde das versteckte Wort, bevor dir die Leben ausgehen.
rules-page-rankings =
    Mit einem Namen kommst du in die Rangliste. Dort gilt: Siege minus Niederlagen.
    Es zählen nur Spiele mit sechs Leben und einem zufälligen Wort. Leichte und fiese Spiele und das Wort des Tages zählen nicht.
    Auch „Erste Wörter“ zählen nicht. Sie ersetzen die Wörter mit Rätselhinweisen in allen Sprachen außer Englisch, Deutsch, Französisch und Spanisch.
rules-page-clues-heading = Die Hinweise
rules-page-clues = Die mitgelieferten Hinweise hat ein KI-Sprachmodell geschrieben.

account-title = Ich
account-hello = Hallo, { $name }
account-record-html = In der <a href="/leaders#rankings">Rangliste</a> hast du { $wins }-mal gewonnen und { $losses }-mal verloren.
account-other-device = Auf einem anderen Gerät
account-other-device-note = Öffne dort diesen Link. Wer ihn hat, kann unter deinem Namen spielen. Behalte ihn also für dich.
account-replace-link = Link ersetzen und andere Geräte abmelden
account-reminders = Erinnerungen
account-address = E-Mail-Adresse
account-address-note = Für eine Erinnerung an offene Spiele, höchstens einmal am Tag. Zum Abbestellen leerst du das Feld und speicherst.
account-address-erased = Deine Adresse wurde gelöscht, ebenso die Links, die an sie geschickt wurden. Ein Hashwert davon bleibt bis zu einem Monat gespeichert, damit niemand sie mit E-Mails überfluten kann.
account-address-saved = Deine Adresse ist gespeichert.
account-address-confirmed = Diese Adresse ist bestätigt.
account-address-due = Noch nicht bestätigt. Eine E-Mail mit einem Link ist unterwegs.
account-address-mailed = Noch nicht bestätigt. Öffne den Link in der E-Mail vom { $date }. Eine neue gibt es frühestens am { $next }.
account-address-capped = Noch nicht bestätigt. Jede Adresse bekommt nur eine solche E-Mail im Monat. Die nächste kommt am { $date }.
account-address-expired = Nicht bestätigt, und der Link ist abgelaufen. Mit „Speichern“ bekommst du einen neuen.
account-address-refused = Der Mailserver hat diese Adresse abgelehnt. Ist sie richtig geschrieben?
account-name-taken = Der Name gehört jetzt dir.
account-link-replaced = Du hast einen neuen privaten Link. Der alte gilt nicht mehr.
account-sign-out = Abmelden
account-sign-out-note = Speichere zuerst deinen privaten Link. Nur mit ihm kommst du wieder hinein.
account-sign-out-here = Auf diesem Gerät abmelden
account-signed-out = Du bist auf diesem Gerät abgemeldet.
account-erased = Alle deine Daten wurden gelöscht. Falls du eine Adresse angegeben hast, bleibt ein Hashwert davon bis zu einem Monat gespeichert, damit niemand sie mit E-Mails überfluten kann.
account-take-name = Namen wählen
account-take-name-lead = Es geht auch ohne. Mit einem Namen kommst du in die Rangliste und kannst deine Spiele auf ein anderes Gerät mitnehmen.
account-name = Name
account-name-note = Alle können ihn sehen
account-take-this-name = Diesen Namen nehmen
account-erase = Meine Daten löschen
account-erase-note = Damit löschst du endgültig deinen Namen, deine Spiele, Punkte und Adresse, dazu deine Listen, Räume und Klassen mit allen Ergebnissen der Kinder.
account-erase-confirm = Alles löschen

account-link-title = Hier weitermachen
account-link-as = Als { $name } weitermachen?
account-link-as-yourself = Mit deinen Daten weitermachen?
account-link-lead = Deine Spiele, Listen und Klassen sind dann auch auf diesem Gerät.
account-link-replaces = { $name } ist hier angemeldet und wird dann abgemeldet. Speichere zuerst diesen Link: Nur er führt wieder zurück.
account-link-of = Privater Link von { $name }
account-link-replaces-nameless = Hier hat jemand ohne Namen gespielt. Diese Person wird abgemeldet. Speichere zuerst diesen Link: Nur er führt zu ihren Spielen und Listen zurück.
account-link-of-nameless = Privater Link dieser Person
account-link-continue = Hier weitermachen

mail-page-confirm-title = Bestätige deine Adresse
mail-page-confirm-lead = Du bekommst höchstens einmal am Tag eine Erinnerung an Spiele, die auf dich warten.
mail-page-confirmed-title = Deine Adresse ist bestätigt
mail-page-confirmed-lead = In jeder Erinnerung steht ein Link zum Abbestellen.
mail-page-unsubscribe-title = Erinnerungen abbestellen
mail-page-unsubscribe-lead = Deine Adresse wird gelöscht. Deine Spiele bleiben erhalten.
mail-page-unsubscribe = Abbestellen
mail-page-unsubscribed-title = Keine Erinnerungen mehr

failure-title = Tut uns leid
failure-not-found = Kein Treffer
failure-other = Das hat nicht geklappt
failure-other-device = Auf einem anderen Gerät angelegt? Dann bitte zuerst hier den privaten Link öffnen.

board-answer = Die Lösung war „{ $answer }“.
board-pick = Wähle einen Buchstaben.

script-unreachable = Der Server ist nicht erreichbar.
script-unavailable = Der Server ist gerade nicht verfügbar.
script-file-too-large = Diese Datei ist größer als 20 MB. Bitte ohne Bilder speichern oder nur die Wörter einfügen.
script-retry = Erneut versuchen
script-copied = Kopiert
script-selected = Markiert
