### Model-written from locales/en, whose comments explain the messages.

refusal-sentence = { $clause }.
refusal-database = die Datenbank ist nicht verfügbar; bitte gleich noch einmal versuchen
refusal-damaged = ein gespeicherter Datensatz ist beschädigt, in { $column }
refusal-panic = auf dem Server ist etwas schiefgegangen; bitte noch einmal versuchen

refusal-unauthorized = dafür ist ein gültiges Token nötig
refusal-name-taken = dieser Name ist schon vergeben
refusal-already-named = du heißt schon { $name }, und ein Name lässt sich nicht ändern
refusal-address-is-gone = diese Adresse gehört zu keinem Konto mehr, es gibt also nichts zu bestätigen
refusal-signed-out = nichts wurde geändert oder gelöscht, weil dieses Gerät abgemeldet ist; bitte zuerst hier den privaten Link öffnen
refusal-other-player = nichts wurde geändert oder gelöscht, weil sich hier seit dem Öffnen der Seite jemand anderes angemeldet hat
refusal-rude-nickname = bitte wähle einen anderen Spitznamen
refusal-busy = der Server hat gerade viel zu tun; bitte gleich noch einmal versuchen
refusal-took-too-long = das hat zu lange gedauert und wurde abgebrochen; bitte später oder mit weniger Daten noch einmal versuchen
refusal-stored-too-much = von dieser IP-Adresse wurde in der letzten Stunde zu viel gespeichert; bitte später noch einmal versuchen
refusal-others-game = dieses Spiel gehört jemand anderem
refusal-others-token = dieses Token gehört jemand anderem
refusal-open-accounts-off = offene Konten sind hier ausgeschaltet; wer den Server betreibt, kann sie mit --open-accounts on erlauben
refusal-cancel-finished = ein beendetes Spiel lässt sich nicht abbrechen
refusal-review-too-early = den Rückblick gibt es erst nach dem Spiel
refusal-no-review = beim Schreiben, beim Buchstabieren und in Spielen mit vorgegebenem Anfangsbuchstaben gibt es keinen Rückblick
refusal-evil-has-no-spelling = ein fieses Spiel hat kein festes Wort, deshalb kann man es weder schreiben noch buchstabieren und keinen ersten Buchstaben zeigen
refusal-clue-without-word = zu einem Hinweis gehört ein Wort
refusal-own-word-is-not-dealt = mit einem eigenen Wort gibt es keinen fiesen Modus und keine Schwierigkeitsstufe
refusal-empty-list = die Liste ist leer
refusal-round-not-begun = die Runde hat noch nicht begonnen
refusal-no-such-choice = das steht nicht zur Wahl
refusal-nobody-missed = alle Wörter wurden geschafft
refusal-rude-word = das klingt nicht nett; nimm ein anderes Wort oder einen anderen Hinweis
refusal-seconds = pro Wort sind { $least } bis { $most } Sekunden möglich
refusal-teams = ein Raum kann { $least } bis { $most } Teams haben
refusal-laps = jede Person kann { $least } bis { $most } Wörter vorgeben
refusal-word = das Wort ist nicht spielbar: { $reason }
refusal-clue = der Hinweis ist nicht verwendbar: { $reason }
refusal-list = die Liste ist nicht verwendbar: { $reason }
refusal-day-not-begun = der Tag { $date } hat noch nirgendwo begonnen
refusal-no-category = die Kategorie { $asked } gibt es nicht; zur Wahl stehen { $known }
refusal-no-categories = die Kategorie { $asked } gibt es nicht; die Liste hat keine Kategorien
refusal-no-bank = mitgelieferte Wörter gibt es für { $known }; für „{ $language }“ ist eine eigene Liste nötig
refusal-room-too-large =
    { $most ->
        [one] in einen Raum passt { $most } Wort, die Liste hat aber { $words }
       *[other] in einen Raum passen { $most } Wörter, die Liste hat aber { $words }
    }
refusal-too-many-streams =
    { $most ->
        [one] pro Token ist nur { $most } Event-Stream gleichzeitig erlaubt
       *[other] pro Token sind nur { $most } Event-Streams gleichzeitig erlaubt
    }

refusal-own-word-is-not-listed = ein Spiel hat entweder ein eigenes Wort oder eine Liste, nicht beides
refusal-stale-move = das Spiel war schon weiter; so sieht es jetzt aus
refusal-not-for-pupils = das Token eines Kindes gilt nur für die Räume und Übungen seiner Klasse
refusal-tapped-name = wer auf seinen Namen tippt, kann spielen, aber den Lernstand gibt es nur mit der Karte
refusal-class-only = dieser Raum gehört einer Klasse; hinein geht es nur mit der Karte
refusal-seat-is-a-card = im Raum einer Klasse kommt jedes Kind mit seiner Karte an seinen Platz
refusal-wrong-card = diese Karte gehört nicht zu dieser Klasse
refusal-nothing-due = gerade gibt es nichts zu üben
refusal-practice-is-held = diese Liste kannst du üben, sobald ihr Raum geschlossen ist
refusal-source-is-gone = die Datei ist nicht mehr gespeichert; um sie anders einzulesen, bitte erneut hochladen
refusal-same-word = { $word } steht zweimal in der Liste
refusal-cannot-swap = { $word } hat keinen Hinweis, der sich als Wort spielen lässt; bitte einen ergänzen oder das Wort entfernen und dann erneut tauschen
refusal-same-pupil-name = zwei Kinder würden { $name } heißen; ergänzen Sie bei einem den Anfangsbuchstaben des Nachnamens
refusal-too-many-lists =
    { $most ->
        [one] mehr als { $most } Liste ist nicht möglich; bitte zuerst eine löschen
       *[other] mehr als { $most } Listen sind nicht möglich; bitte zuerst eine löschen
    }
refusal-too-many-classes =
    { $most ->
        [one] mehr als { $most } Klasse ist nicht möglich; bitte zuerst eine löschen
       *[other] mehr als { $most } Klassen sind nicht möglich; bitte zuerst eine löschen
    }
refusal-too-many-pupils =
    { $most ->
        [one] eine Klasse kann höchstens { $most } Kind haben
       *[other] eine Klasse kann höchstens { $most } Kinder haben
    }
refusal-too-many-extra-lives = ein Kind kann höchstens { $most } Extraleben haben
refusal-list-too-long =
    { $most ->
        [one] in eine gespeicherte Liste passt { $most } Wort, diese hat aber { $words }
       *[other] in eine gespeicherte Liste passen { $most } Wörter, diese hat aber { $words }
    }
refusal-not-a-picture = ein Bild besteht aus genau einem Emoji
refusal-file-too-long = in ein Spiel als Datei passen { $most } Wörter, diese Liste hat aber { $words }
refusal-title-length = ein Titel oder Name hat 1 bis { $most } Zeichen
refusal-title-control = ein Titel oder Name darf das Steuerzeichen { $character } nicht enthalten
refusal-in-row = in Zeile { $row }: { $cause }

refusal-no-game = dieses Spiel gibt es nicht
refusal-no-run = diese Partie gibt es nicht
refusal-no-player = diese Person gibt es hier nicht
refusal-no-room = diesen Raum gibt es nicht
refusal-no-seat = diesen Platz gibt es nicht
refusal-no-page = diese Seite gibt es nicht
refusal-no-file = diese Datei gibt es nicht
refusal-no-mail-link = diesen Link gibt es nicht; er ist abgelaufen, oder seine Adresse gehört zu keinem Konto mehr
refusal-no-private-link = diesen Link gibt es nicht, oder er wurde ersetzt
refusal-no-sign-in-link = dieser Link wurde schon benutzt oder ist abgelaufen; wählen Sie noch einmal „Für die Klasse öffnen“ oder bitten Sie die Person, die den Server betreibt, um einen neuen
refusal-no-pairing-code = dieser Code ist falsch, wurde schon benutzt oder ist abgelaufen
refusal-device-is-shared = dieses Gerät ist ein Klassengerät und öffnet deshalb keine privaten Links; bitte ein eigenes Gerät verwenden
refusal-browser-is-someones = in diesem Browser ist jemand angemeldet, und die Kinder dürfen nicht an die Daten dieser Person kommen; verwenden Sie den Code auf dem gemeinsamen Gerät oder melden Sie sich zuerst hier unter „Ich“ ab
refusal-cannot-sign-in = für diese Person gibt es keine Anmeldung: Es handelt sich um ein offenes Konto, ein Kind einer Klasse oder einen Namen im Terminal
refusal-no-such-list = diese Liste gibt es nicht
refusal-no-shared-list = diese Liste gibt es nicht, oder sie wird nicht mehr geteilt
refusal-no-entry = diesen Eintrag gibt es in der Liste nicht
refusal-no-class = diese Klasse gibt es nicht
refusal-no-pupil = dieses Kind gibt es in der Klasse nicht
refusal-no-card = diese Karte gibt es nicht; prüfe den Code oder bitte deine Lehrerin oder deinen Lehrer um eine neue

refusal-field-language = language: { $text } ist kein Sprachkürzel wie en, de oder pt-BR
refusal-field-email = das ist keine E-Mail-Adresse
refusal-field-date = { $text } ist kein Datum wie 2026-01-31
refusal-field-column = { $text } ist keine Spaltennummer (ab 1)
refusal-field-separator = { $text } ist kein Trennzeichen wie tab, comma, semicolon oder ->
refusal-field-encoding = { $text } ist keine Kodierung wie utf-8, utf-16le, windows-1252, macintosh oder cp850
refusal-field-word-count = { $text } ist keine Anzahl von Wörtern
refusal-field-number = { $text } ist keine ganze Zahl im erlaubten Bereich
refusal-field-deadline = { $text } ist kein Datum mit Uhrzeit

refusal-body-too-large = die Anfrage ist größer als { $kibibytes } KiB
refusal-invalid-json = der Inhalt der Anfrage ist ungültig: { $cause }
refusal-missing = { $parameter } fehlt
refusal-page-out-of-range = limit muss zwischen 1 und { $items } liegen, offset darf höchstens { $offset } sein
refusal-nothing-here = unter dieser Adresse gibt es nichts
refusal-wrong-method = diese Adresse unterstützt diese Methode nicht
refusal-too-many-requests = zu viele Anfragen von dieser IP-Adresse
refusal-too-many-wrong-codes = zu viele falsche Raumcodes oder Karten von dieser IP-Adresse; warte { $seconds } s oder scanne den QR-Code, das geht sofort
refusal-body-broke-off = der Inhalt der Anfrage kam unvollständig an
refusal-body-too-slow = der Inhalt der Anfrage kam zu langsam an
refusal-cross-site-form = dieses Formular kam von einer anderen Website
refusal-unknown-action = das geht auf dieser Seite nicht
refusal-closed-game-link = dieses Spiel gehört jemand anderem, oder sein Link ist abgelaufen
refusal-hosts-page = diese Seite ist für die Spielleitung; bitte mit deren privatem Link öffnen
refusal-no-list = bitte Wörter einfügen oder eine Datei wählen
refusal-no-list-or-category = bitte Wörter einfügen oder eine Datei oder Kategorie wählen
refusal-list-and-category = eine Liste und eine Kategorie gehen nicht zugleich; bitte eine davon auf „Keine“ stellen
refusal-two-lists = eine gespeicherte Liste und eingegebene Wörter gehen nicht zugleich; bitte die Liste auf „Keine“ stellen oder die Wörter löschen
refusal-list-changed = die Liste wurde seit dem Öffnen der Seite geändert; so sieht sie jetzt aus, also bitte nur tauschen, wenn es noch nötig ist
refusal-empty-file = die Datei { $name } ist leer; vielleicht wurde sie nicht gespeichert oder liegt noch in der Cloud
refusal-past-deadline = diese Frist ist schon abgelaufen
refusal-line-too-long = diese Zeile ist länger als 4 KiB
refusal-board-is-solved = dieses Spielfeld hat keinen verdeckten Buchstaben; bitte für jeden ein _ schreiben
refusal-board-is-lost = mit diesen Fehlern sind alle Leben aufgebraucht; mit --lives gibt es mehr
refusal-no-letter-left = alle Buchstaben der Liste wurden schon versucht
refusal-not-an-object = der Inhalt der Anfrage muss ein JSON-Objekt sein
refusal-letter-or-word = ein Versuch hat entweder "letter" oder "word"
refusal-list-or-category = ein Raum hat genau eines der Felder "list", "list_id" und "category"
refusal-list-or-entries = eine neue Liste hat entweder "list" oder ein Array "entries"
refusal-daily-takes-no-option = beim Wort des Tages sind nur die Optionen clue_after und free_slips erlaubt
refusal-not-a-daily-word = nur beim Wort des Tages gibt es ein Ergebnis zum Teilen
refusal-no-result-yet = es gibt noch kein Ergebnis
refusal-not-a-game-key = das ist kein Schlüssel eines Spiels
refusal-number-of-results = number_of_results muss eine ganze Zahl ab 0 sein
refusal-cross-site-call = andere Websites dürfen diese Routen nicht aufrufen
