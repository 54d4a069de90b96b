### Model-written from locales/en, whose comments explain the messages.

mail-confirm-subject = Confirme o seu e-mail no Hangman
mail-confirm-body =
    Alguém pediu para receber lembretes do Hangman neste endereço.
    Se foi você, confirme aqui:

    { $link }

    Se não foi, basta ignorar esta mensagem: não enviaremos lembretes.

mail-reminder-subject = O seu jogo no Hangman está à sua espera
mail-reminder-greeting =
    { $games ->
        [one] Olá, { $name }! Há um jogo à sua espera.
       *[other] Olá, { $name }! Estes jogos estão à sua espera.
    }
mail-reminder-game =
    { $lives ->
        [one] { $board }  (resta { $lives } vida)
       *[other] { $board }  (restam { $lives } vidas)
    }
mail-reminder-run = A sua jornada, na rodada { $round }
mail-reminder-stop = Para não receber mais lembretes:
