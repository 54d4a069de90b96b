### Model-written from locales/en, whose comments explain the messages.

mail-confirm-subject = Підтвердь свою адресу для Hangman
mail-confirm-body =
    Хтось попросив надсилати на цю адресу нагадування від Hangman. Якщо це
    ти, підтвердь адресу тут:

    { $link }

    Якщо ні, нічого не роби: нагадувань не буде.

mail-reminder-subject = На тебе чекає гра в Hangman
mail-reminder-greeting =
    { $games ->
        [1] Привіт, { $name }! На тебе чекає гра.
        [one] Привіт, { $name }! На тебе чекає { $games } гра.
        [few] Привіт, { $name }! На тебе чекають { $games } гри.
        [many] Привіт, { $name }! На тебе чекають { $games } ігор.
       *[other] Привіт, { $name }! На тебе чекають { $games } ігор.
    }
mail-reminder-game =
    { $lives ->
        [one] { $board }  (залишилося { $lives } життя)
        [few] { $board }  (залишилося { $lives } життя)
        [many] { $board }  (залишилося { $lives } життів)
       *[other] { $board }  (залишилося { $lives } життів)
    }
mail-reminder-run = Твій турнір, раунд { $round }
mail-reminder-stop = Відмовитися від нагадувань:
