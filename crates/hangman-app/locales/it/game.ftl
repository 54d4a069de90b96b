### Model-written from locales/en, whose comments explain the messages.

game-title-quick = Partita veloce
game-title-evil = Partita dispettosa
game-title-daily = Parola del giorno, { $date }
game-easy = facile
game-normal = normale
game-hard = difficile

game-lives =
    { $lives ->
        [one] { $lives } vita
       *[other] { $lives } vite
    }
game-lives-left =
    { $lives ->
        [one] Resta { $lives } vita.
       *[other] Restano { $lives } vite.
    }
game-board-said = { $word }. { $lives }
game-letters =
    { $letters ->
        [one] { $letters } lettera
       *[other] { $letters } lettere
    }
game-phrase-letters =
    { $letters ->
        [one] { $letters } lettera ({ $lengths })
       *[other] { $letters } lettere ({ $lengths })
    }
game-spoken-blank = vuoto
game-spoken-space = spazio
game-spoken-partly = da completare, con { $letters }
game-clue-comes =
    { $misses ->
        [one] L’indizio arriva al prossimo errore.
       *[other] L’indizio arriva dopo altri { $misses } errori.
    }
game-clue-at-the-end = L’indizio si vede solo alla fine.
game-clue-costs = Con un aiuto lo hai subito, ma costa una vita.
game-clue-is-free = Con un aiuto lo hai subito, gratis.

game-hit =
    { $times ->
        [1] Sì, la { $guess } c’è.
        [2] Sì, la { $guess } c’è due volte.
       *[other] Sì, la { $guess } c’è { $times } volte.
    }
game-miss = No, la { $guess } non c’è.
game-spelling-hit = Sì, ora viene la { $guess }.
game-spelling-miss = No, ora non viene la { $guess }.
game-spelling-start = Scrivi la parola, dalla prima all’ultima lettera.
game-title-spelling = Ortografia
game-hint = Ecco un aiuto: c’è la { $letter }.
game-clue-bought = Ecco l’indizio.
game-wrong-word = No, non è { $guess }.
game-right-word = Sì, è proprio questa.
game-won =
    { $lives ->
        [one] Hai vinto, e ti resta { $lives } vita!
       *[other] Hai vinto, e ti restano { $lives } vite!
    }
game-won-with-answer =
    { $lives ->
        [one] Hai vinto, e ti resta { $lives } vita! La risposta era «{ $answer }».
       *[other] Hai vinto, e ti restano { $lives } vite! La risposta era «{ $answer }».
    }
game-lost = Hai perso.
game-lost-with-answer = Hai perso. La risposta era «{ $answer }».
game-share-won =
    { $lives ->
        [one] Hangman { $date }: ho vinto con { $lives } vita rimasta
       *[other] Hangman { $date }: ho vinto con { $lives } vite rimaste
    }
game-share-lost = Hangman { $date }: ho perso
game-share-with-clue = Con l’indizio
game-share-without-clue = Senza indizio
game-time-left = La prossima parola arriva tra { $hours } h { $minutes } min.
game-waiting = { $title }: { $board }
game-waiting-story = La storia, round { $round }
game-waiting-run = Hangman classico, round { $round }
game-result-solved = indovinata
game-result-lost = non indovinata
game-result-unfinished = non finita

game-round =
    Round { $number }: { $hits ->
        [one] { $hits } lettera giusta
       *[other] { $hits } lettere giuste
    }, { $misses ->
        [one] { $misses } errore
       *[other] { $misses } errori
    }, { $lives ->
        [one] { $lives } vita rimasta
       *[other] { $lives } vite rimaste
    }: { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    }.
game-total =
    { $points ->
        [one] Totale: { $points } punto.
       *[other] Totale: { $points } punti.
    }
game-total-halved =
    { $points ->
        [one] Totale, dimezzato per la sconfitta: { $points } punto.
       *[other] Totale, dimezzato per la sconfitta: { $points } punti.
    }

game-percent = { $number }%
number-thousands = { $high }.{ $low }
game-review-guess = Mossa
game-review-result = Esito
game-review-candidates = Parole possibili
game-review-chance = Probabilità
game-review-best = Scelta del risolutore
game-review-hit = giusta
game-review-miss = errore
game-review-hint = aiuto
game-review-from-clue = giusta, con indizio
game-review-best-move = La tua mossa migliore è stata { $guess }: viste le parole ancora possibili, aveva { $chance } di probabilità di essere giusta.
game-review-best-from-clue = La tua mossa migliore è stata { $guess }: l’hai capita dall’indizio.
game-review-no-hit = Nessuna delle tue mosse era giusta.
game-review-worst-move = La peggiore è stata { $guess }: in quel momento aveva { $chance } di probabilità, mentre { $best } arrivava a { $best-chance }.
game-review-unlucky = Anche la peggiore, { $guess }, era probabile quanto la scelta del risolutore: è stata solo sfortuna.
game-review-no-miss = Non hai sbagliato nessuna mossa.
game-review-explanation = L’abilità dice quanto era probabile che le tue mosse fossero giuste, rispetto a quelle del risolutore; una mossa giusta fatta con l’indizio in vista vale il massimo. Una partita persa non supera 50, una senza errori vale almeno 50. La fortuna dice quante mosse giuste hai fatto in più del previsto.
game-chart-or-more = { $misses }+
game-chart-lost = perse

game-topic-guessing = Come si gioca
game-rule-guessing = Una lettera giusta compare in tutte le sue caselle. Una lettera o una parola sbagliata costa una vita. Maiuscole e accenti non contano, e se ripeti una mossa non perdi niente.
game-topic-hints = Aiuti
game-rule-hints = Un aiuto scopre una lettera e costa una vita, ma non vale per l’ultima lettera né con l’ultima vita. Nella partita veloce e nella parola del giorno l’indizio arriva dopo tre vite perse; prima, puoi averlo con un aiuto.
game-topic-runs = Scalate
game-rule-runs = Fino a tre round da 7 vite. Prendi 100 punti per ogni lettera trovata e 50 per ogni vita rimasta, meno 25 per ogni errore, il tutto moltiplicato per il numero del round. Se vinci, ti fermi con i tuoi punti o continui: una sconfitta li dimezza.
game-topic-daily = Parola del giorno
game-rule-daily = La stessa parola per tutti, e una sola partita. Indovinala il giorno stesso per continuare la tua serie.
game-topic-evil = Modalità dispettosa
game-rule-evil = Il gioco non fissa una parola e schiva le tue mosse, ma non dice mai bugie.
