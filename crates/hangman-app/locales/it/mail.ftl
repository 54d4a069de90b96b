### Model-written from locales/en, whose comments explain the messages.

mail-confirm-subject = Conferma il tuo indirizzo per Hangman
mail-confirm-body =
    Qualcuno ha chiesto di ricevere i promemoria di Hangman a questo
    indirizzo. Se la richiesta è tua, confermala qui:

    { $link }

    Altrimenti non fare nulla: non riceverai alcun promemoria.

mail-reminder-subject = La tua partita a Hangman ti aspetta
mail-reminder-greeting =
    { $games ->
        [one] Ciao { $name }, c’è una partita che ti aspetta.
       *[other] Ciao { $name }, queste partite ti aspettano.
    }
mail-reminder-game =
    { $lives ->
        [one] { $board }  (resta { $lives } vita)
       *[other] { $board }  (restano { $lives } vite)
    }
mail-reminder-run = La tua scalata, al round { $round }
mail-reminder-stop = Per non ricevere più promemoria:
