### Model-written from locales/en, whose comments explain the messages.

game-title-quick = Schnelles Spiel
game-title-evil = Fieses Spiel
game-title-daily = Wort des Tages, { $date }
game-easy = leicht
game-normal = normal
game-hard = schwer

game-lives = { $lives } Leben
game-lives-left = Noch { $lives } Leben.
game-board-said = { $word }. { $lives }
game-letters =
    { $letters ->
        [one] { $letters } Buchstabe
       *[other] { $letters } Buchstaben
    }
game-phrase-letters =
    { $letters ->
        [one] { $letters } Buchstabe ({ $lengths })
       *[other] { $letters } Buchstaben ({ $lengths })
    }
game-spoken-blank = Lücke
game-spoken-space = neues Wort
game-spoken-partly = Lücke mit { $letters }
game-clue-comes =
    { $misses ->
        [one] Der Hinweis kommt beim nächsten Fehler.
       *[other] Der Hinweis kommt nach { $misses } weiteren Fehlern.
    }
game-clue-at-the-end = Den Hinweis siehst du erst am Ende.
game-clue-costs = Mit einem Joker gibt es ihn sofort, für ein Leben.
game-clue-is-free = Mit einem Joker gibt es ihn sofort und gratis.

game-hit =
    { $times ->
        [1] Ja, { $guess } kommt vor.
        [2] Ja, { $guess } kommt zweimal vor.
       *[other] Ja, { $guess } kommt { $times }-mal vor.
    }
game-miss = Nein, { $guess } kommt nicht vor.
game-spelling-hit = Ja, jetzt kommt { $guess }.
game-spelling-miss = Nein, { $guess } kommt jetzt nicht.
game-spelling-start = Buchstabiere das Wort von vorne bis hinten.
game-title-spelling = Buchstabieren
game-hint = Der Joker verrät: { $letter }.
game-clue-bought = Hier ist der Hinweis.
game-wrong-word = Nein, { $guess } ist es nicht.
game-right-word = Ja, genau!
game-won = Gewonnen! Du hast noch { $lives } Leben.
game-won-with-answer = Gewonnen! Du hast noch { $lives } Leben. Die Lösung war „{ $answer }“.
game-lost = Leider verloren.
game-lost-with-answer = Leider verloren. Die Lösung war „{ $answer }“.
game-share-won = Hangman { $date }: gewonnen, { $lives } Leben übrig
game-share-lost = Hangman { $date }: verloren
game-share-with-clue = Mit Hinweis
game-share-without-clue = Ohne Hinweis
game-time-left = Das nächste Wort kommt in { $hours } Std. { $minutes } Min.
game-waiting = { $title }: { $board }
game-waiting-story = Die Geschichte, Runde { $round }
game-waiting-run = Hangman pur, Runde { $round }
game-result-solved = gelöst
game-result-lost = verloren
game-result-unfinished = offen

game-round =
    Runde { $number }: { $hits } Treffer, { $misses } Fehler, { $lives } Leben übrig: { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }.
game-total =
    { $points ->
        [one] Insgesamt: { $points } Punkt.
       *[other] Insgesamt: { $points } Punkte.
    }
game-total-halved =
    { $points ->
        [one] Insgesamt, nach der Niederlage halbiert: { $points } Punkt.
       *[other] Insgesamt, nach der Niederlage halbiert: { $points } Punkte.
    }

game-percent = { $number } %
number-thousands = { $high }.{ $low }
game-review-guess = Versuch
game-review-result = Ergebnis
game-review-candidates = Mögliche Wörter
game-review-chance = Chance
game-review-best = Computer rät
game-review-hit = Treffer
game-review-miss = Fehler
game-review-hint = Joker
game-review-from-clue = Treffer mit Hinweis
game-review-best-move = Dein bester Zug war { $guess }: Das passte bei { $chance } der Wörter, die noch möglich waren.
game-review-best-from-clue = Dein bester Zug war { $guess }: Darauf hat dich der Hinweis gebracht.
game-review-no-hit = Keiner deiner Versuche war richtig.
game-review-worst-move = Dein schwächster Zug war { $guess }: Das passte bei { $chance } der Wörter, die da noch möglich waren, { $best } dagegen bei { $best-chance }.
game-review-unlucky = Selbst dein schwächster Zug, { $guess }, war so gut wie die Wahl des Computers. Das war einfach Pech.
game-review-no-miss = Du hast keinen Fehler gemacht.
game-review-explanation = „Können“ zeigt, wie gut die Chancen deiner Versuche im Vergleich zum Computer waren. Ein Treffer bei sichtbarem Hinweis zählt voll. Für ein verlorenes Spiel gibt es höchstens 50, für eines ohne Fehler mindestens 50. „Glück“ zeigt, wie viele Treffer du mehr hattest, als zu erwarten war.
game-chart-or-more = { $misses }+
game-chart-lost = verloren

game-topic-guessing = Raten
game-rule-guessing = Ein richtiger Buchstabe erscheint überall, wo er vorkommt. Ein falscher Buchstabe oder ein falsches Wort kostet ein Leben. Großschreibung und Akzente sind egal. Wiederholungen kosten nichts.
game-topic-hints = Joker
game-rule-hints = Ein Joker kostet ein Leben und deckt einen Buchstaben auf, aber nie den letzten und nie für dein letztes Leben. Im schnellen Spiel und beim Wort des Tages kommt der Hinweis, wenn drei Leben weg sind. Vorher bringt dir ein Joker den Hinweis.
game-topic-runs = Partien
game-rule-runs = Bis zu drei Runden mit je 7 Leben. Jeder gefundene Buchstabe bringt 100 Punkte, jedes übrige Leben 50, jeder Fehler kostet 25. Runde 2 zählt doppelt, Runde 3 dreifach. Nach einem Sieg hörst du auf oder spielst weiter. Verlierst du, werden deine Punkte halbiert.
game-topic-daily = Wort des Tages
game-rule-daily = Ein Wort für alle, nur eine Chance. Löse es am selben Tag, dann hält deine Serie.
game-topic-evil = Fieser Modus
game-rule-evil = Das Spiel legt sich auf kein Wort fest und weicht dir aus, aber es lügt nie.
