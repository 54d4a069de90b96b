### Model-written from locales/en, whose comments explain the messages.

writing-title = Schreiben
writing-start = Schreib das Wort.
writing-start-heard = Hör zu und schreib das Wort.
writing-start-looked = Jetzt schreib es.
writing-begins-with = Es beginnt mit { $letter }.
writing-field = Deine Antwort
writing-check = Prüfen
writing-right = Ja, das ist richtig!
writing-right-but = Richtig! Nur eins noch: { $slip }
writing-nearly = Fast: { $slip }
writing-wrong = Nicht ganz. Es heißt „{ $answer }“.
writing-wrong-for-now = Nicht ganz. Gleich siehst du das Wort.
writing-slip-accent = Achte auf die Akzente und Pünktchen in { $answer }.
writing-slip-no-accent = { $answer } hat keinen Akzent und keine Pünktchen.
writing-slip-article = Achte auf den Artikel in „{ $answer }“.
writing-slip-no-article = „{ $answer }“ braucht hier keinen Artikel.
writing-slip-capital = Achte bei { $answer } auf Groß und Klein.
writing-slip-sign = Achte auf Apostrophe, Bindestriche und Leerzeichen in „{ $answer }“.
writing-you-wrote = Dein Wort
writing-it-is = Richtig ist
writing-correct-it = Schreib es richtig, dann geht es weiter
writing-correct-again = Schau noch einmal hin und schreib es genau so ab.
writing-keys = Buchstaben
writing-shift = Groß
writing-backspace = Löschen
writing-space = Leerzeichen
writing-option = Rechtschreibung: jedes Wort schreiben
writing-option-note = Ein Versuch, ohne Kästchen zum Abzählen. Bei Hangman löst man „Wald“ auch mit „Wlad“
writing-reverse = Andersherum: Der Hinweis ist die Antwort

hearing-cannot = Ich höre nichts
hearing-no-voice = Dieses Gerät kann das Wort nicht sprechen.
look-lead = Schau dir das Wort gut an. Deck es dann zu und schreib es.
look-cover = Zudecken
look-again = Noch einmal ansehen
meet-lead = Ein neues Wort
meet-play = Damit spielen
meet-known = Das kann ich schon

sitting-progress = { $done } von { $words }
sitting-leave = Pause machen
sitting-done = Gut gemacht!
sitting-more =
    { $count ->
        [one] Heute gibt es noch { $count } Wort.
       *[other] Heute gibt es noch { $count } Wörter.
    }
sitting-go-on = Weiter
sitting-undo = Ich habe mich nur vertippt
sitting-aside = Dieses Wort beiseitelegen
sitting-waits = Dieses Wort wartet bis morgen.
sitting-unsent =
    { $count ->
        [one] { $count } Antwort muss noch gesendet werden.
       *[other] { $count } Antworten müssen noch gesendet werden.
    }
sitting-not-kept = Dieser Browser kann deine Antworten nicht speichern. Bleib auf dieser Seite, bis sie gesendet sind.
sitting-written = geschrieben
sitting-learn = Diese Wörter lernen
sitting-just-write = Die kann ich schon: nur schreiben
sitting-written-of = Du hast { $right } von { $words } beim ersten Versuch richtig geschrieben.
verdict-copied = Morgen schreibst du es, ohne hinzusehen.
verdict-write-next = Gleich schreibst du es.

practice-settings = Üben und Bewerten
practice-new-a-day = Neue Wörter pro Tag
practice-forgive = Kleine Fehler, die noch als richtig zählen
practice-slip-accent = Akzente und Umlaute
practice-slip-article = Artikel
practice-slip-capital = Groß- und Kleinschreibung
practice-slip-sign = Apostrophe, Bindestriche und Leerzeichen
practice-clue-language = Sprache der Hinweise
practice-voice = Die Stimme des Geräts spricht
practice-voice-without-clue = Wörter ohne Hinweis
practice-voice-always = jedes Wort
practice-voice-never = kein Wort
practice-search = Suchen
practice-search-label = Wort oder Hinweis suchen
practice-found =
    { $count ->
        [0] Kein Wort passt dazu.
        [one] { $count } Wort passt dazu.
       *[other] { $count } Wörter passen dazu.
    }
practice-aside-heading = Beiseitegelegt
practice-put-back = { $word } wieder aufnehmen
practice-more-columns = Sätze und weitere Antworten
practice-also-example = mit ; getrennt
practice-our-sentences =
    { $count ->
        [one] Unseren Satz bei { $count } Wort ergänzen
       *[other] Unsere Sätze bei { $count } Wörtern ergänzen
    }
export-also = auch
export-sentence = Satz
class-keyboard = Mit unserer Tastatur schreiben
class-keyboard-note = Für Tablets, deren eigene Tastatur korrigiert und Wörter vorschlägt

record-title = Wörter aufnehmen
record-lead = Drücken Sie die Leertaste oder den Knopf, sprechen Sie das Wort und drücken Sie noch einmal. Das speichert die Aufnahme und startet die nächste. Ihre Stimme ersetzt dann die des Geräts.
record-start = Starten
record-next = Speichern und weiter
record-stop = Stopp
record-listening = Sprechen Sie das Wort …
record-play = { $word } anhören
record-redo = { $word } aufnehmen
record-delete = Aufnahme von { $word } entfernen
record-file = Oder eine Audiodatei für dieses Wort wählen
record-count = { $done } von { $words } aufgenommen
record-saving = wird gespeichert …
record-unsaved = nicht gespeichert
record-silent = Es war nichts zu hören. Bitte noch einmal sprechen, etwas näher am Mikrofon.
record-no-sound = Dieser Browser kann die Datei nicht abspielen. Die alte Aufnahme bleibt erhalten.
record-needs-scripts = Zum Aufnehmen ist ein Browser mit JavaScript nötig.
record-needs-https = Ein Browser erlaubt das Mikrofon nur über HTTPS oder auf dem Computer, auf dem das Programm läuft. Audiodateien können Sie trotzdem wählen.
record-no-microphone = Kein Mikrofon gefunden. Schließen Sie eines an oder wählen Sie Audiodateien.
record-not-allowed = Der Browser darf das Mikrofon nicht verwenden. Erlauben Sie es neben der Adressleiste und versuchen Sie es noch einmal.

paper-cover = Anschauen, zudecken, schreiben, prüfen
paper-cover-instruction = Schau dir das Wort an und sprich es. Deck es zu und schreib es. Prüfe es dann.
paper-look = Anschauen
paper-write = Schreiben
paper-test = Testblatt
paper-test-note = Ihr Vorlesetext steht auf einer eigenen Seite.
paper-script = Vorlesetext: { $title }
paper-script-note = Lesen Sie die Nummer, das Wort, seinen Satz und noch einmal das Wort vor.

spelling-title = Rechtschreiblisten
spelling-lead = Englisch, für 5 bis 11 Jahre. Jede Liste übt ein Schreibmuster, und zu jedem Wort gibt es einen Satz, den ein KI-Modell geschrieben hat.
spelling-level = Stufe { $level }, { $youngest } bis { $oldest } Jahre
spelling-british = Britische Schreibweise
spelling-american = Amerikanische Schreibweise
spelling-is-english = die Rechtschreiblisten gibt es in en-GB und en-US

writing-wants-word = schreib das ganze Wort
writing-has-no-hints = beim Schreiben gibt es keine Joker
writing-has-no-look = das Wort lässt sich jetzt nicht ansehen
writing-is-not-in-order = ein Wort wird entweder geschrieben oder der Reihe nach buchstabiert
direction-needs-list = nur eine Liste lässt sich andersherum abfragen
swap-loses-sounds = die Aufnahmen gehören zu den jetzigen Wörtern und gingen beim Tauschen verloren; bitte stattdessen andersherum üben
sound-is-none = das ist kein Ton im WAV-Format
sound-too-long = eine Aufnahme dauert höchstens { $seconds } Sekunden
sound-too-many = die { $most } MB für Ihre Aufnahmen sind voll; bitte zuerst einige entfernen
practice-too-many-new = pro Tag gibt es höchstens { $most } neue Wörter
practice-too-many-answers = bitte höchstens { $most } Antworten auf einmal senden
practice-not-an-answer = eine Antwort hat eine id von bis zu 100 Bytes und eines der Felder "written", "moves" und "aside"
sound-too-many-for-file = in eine Datei passen höchstens { $most } MB an Aufnahmen; bitte eine Kopie der Liste mit weniger Wörtern anlegen
