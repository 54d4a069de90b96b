### Model-written from locales/en, whose comments explain the messages.

fault-word-no-letter = es enthält keinen Buchstaben
fault-too-long =
    { $most ->
        [one] erlaubt ist höchstens { $most } Zeichen
       *[other] erlaubt sind höchstens { $most } Zeichen
    }
fault-word-character = das Zeichen { $character } ist nicht erlaubt
fault-clue-empty = er ist leer
fault-clue-character = er enthält das Steuerzeichen { $character }
fault-lives = ein Spiel hat { $least } bis { $most } Leben
fault-name-length = ein Name hat 1 bis { $most } Zeichen
fault-name-dots = ein Name darf nicht nur aus Punkten bestehen
fault-name-slash = ein Name darf keinen Schrägstrich enthalten
fault-name-invisible = ein Name darf das unsichtbare Zeichen { $character } nicht enthalten

fault-guess-empty = die Eingabe ist leer
fault-guess-not-a-letter = { $character } ist kein Buchstabe
fault-guess-not-one-letter = hier geht nur ein einzelner Buchstabe
fault-guess-not-a-word = das kann nicht die Lösung sein: { $reason }
fault-guess-other-script = { $letter } gehört zu einem anderen Alphabet und kostet deshalb nichts
fault-guess-other-length =
    { $letters ->
        [one] die Lösung hat { $letters } Buchstaben, deshalb kostet dieser Versuch nichts
       *[other] die Lösung hat { $letters } Buchstaben, deshalb kostet dieser Versuch nichts
    }
fault-already-guessed = { $guess } wurde schon versucht
fault-too-many-words = ganze Wörter gehen in diesem Spiel nicht mehr; rate einen Buchstaben
fault-hint-would-lose = beim letzten Leben gibt es keinen Joker
fault-hint-would-win = für den letzten Buchstaben gibt es keinen Joker
fault-game-over = das Spiel ist vorbei

fault-room-host-only = das darf nur die Spielleitung
fault-room-player-only = das darf nur, wer mitspielt
fault-room-not-your-turn = du bist nicht dran
fault-room-not-started = das erste Wort kommt erst noch
fault-room-stale-round = im Raum ist schon ein anderes Wort dran
fault-room-word-unfinished = spiel erst dieses Wort zu Ende
fault-room-no-more-words = das war das letzte Wort
fault-room-closed = der Raum ist geschlossen
fault-room-locked = die Spielleitung hat diesen Raum gesperrt
fault-room-full = dieser Raum ist voll
fault-room-no-turns = reihum geht es nur in der Spielart „Gemeinsam“
fault-room-no-hints = in diesem Raum gibt es keine Joker
fault-room-time-is-up = die Zeit ist um
fault-room-word-is-over = dieses Wort ist vorbei; warte auf das nächste
fault-room-own-word = das Wort ist von dir, deshalb darfst du nicht mitraten
fault-room-has-left = du hast diesen Raum verlassen; komm zuerst zurück
fault-room-no-word-wanted = der Raum wartet gerade auf kein Wort
fault-room-too-few-players = für eine Party müsst ihr mindestens zu zweit sein
fault-room-no-team = dieses Team gibt es im Raum nicht
fault-room-teams-are-fixed = nach dem Start lassen sich die Teams nicht mehr ändern

fault-board-pattern = das ist kein Spielfeld: { $reason }
fault-board-missed = bei den falschen Buchstaben stimmt etwas nicht: { $reason }
fault-board-contradiction = { $letter } steht auf dem Spielfeld und kann daher kein Fehler sein
