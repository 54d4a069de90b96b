### Model-written from locales/en, whose comments explain the messages.

mail-confirm-subject = Confirma tu dirección para Hangman
mail-confirm-body =
    Alguien pidió recibir recordatorios de Hangman en esta dirección.
    Si fuiste tú, confírmalo aquí:

    { $link }

    Si no, no hagas nada y no recibirás ningún recordatorio.

mail-reminder-subject = Tu partida de Hangman te espera
mail-reminder-greeting =
    { $games ->
        [one] Hola, { $name }: tienes una partida pendiente.
       *[other] Hola, { $name }: tienes estas partidas pendientes.
    }
mail-reminder-game =
    { $lives ->
        [one] { $board }  (queda { $lives } vida)
       *[other] { $board }  (quedan { $lives } vidas)
    }
mail-reminder-run = Tu serie, en la ronda { $round }
mail-reminder-stop = Para no recibir más recordatorios:
