### Model-written from locales/en, whose comments explain the messages.

mail-confirm-subject = Confirme ton adresse pour Hangman
mail-confirm-body =
    Quelqu’un a demandé à recevoir les rappels de Hangman à cette adresse.
    Si c’est toi, confirme-la ici :

    { $link }

    Sinon, ne fais rien : tu ne recevras aucun rappel.

mail-reminder-subject = Ta partie de Hangman t’attend
mail-reminder-greeting =
    { $games ->
        [one] Bonjour { $name }, une partie t’attend.
       *[other] Bonjour { $name }, ces parties t’attendent.
    }
mail-reminder-game =
    { $lives ->
        [one] { $board }  (il reste { $lives } vie)
       *[other] { $board }  (il reste { $lives } vies)
    }
mail-reminder-run = Ton parcours, à la manche { $round }
mail-reminder-stop = Pour ne plus recevoir de rappels :
