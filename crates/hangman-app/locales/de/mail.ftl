### Model-written from locales/en, whose comments explain the messages.

mail-confirm-subject = Bestätige deine Adresse für Hangman
mail-confirm-body =
    Jemand hat für diese Adresse Erinnerungen von Hangman bestellt.
    Warst du das? Dann bestätige es hier:

    { $link }

    Wenn nicht, musst du nichts tun. Du bekommst dann keine Erinnerungen.

mail-reminder-subject = Dein Hangman-Spiel wartet
mail-reminder-greeting =
    { $games ->
        [one] Hallo { $name }, ein Spiel wartet auf dich.
       *[other] Hallo { $name }, diese Spiele warten auf dich.
    }
mail-reminder-game = { $board }  (noch { $lives } Leben)
mail-reminder-run = Deine Partie, Runde { $round }
mail-reminder-stop = Hier kannst du die Erinnerungen abbestellen:
