### The two mails. Their lines are broken as they stand here.

mail-confirm-subject = Confirm your address for Hangman
mail-confirm-body =
    Someone asked for Hangman reminders at this address. If it was you, confirm
    it here:

    { $link }

    If it was not, do nothing, and you will get no reminders.

mail-reminder-subject = Your Hangman game is waiting
mail-reminder-greeting =
    { $games ->
        [one] Hello { $name }, a game is waiting for you.
       *[other] Hello { $name }, these games are waiting for you.
    }
mail-reminder-game =
    { $lives ->
        [one] { $board }  ({ $lives } life left)
       *[other] { $board }  ({ $lives } lives left)
    }
mail-reminder-run = Your run, at round { $round }
mail-reminder-stop = To get no more reminders:
