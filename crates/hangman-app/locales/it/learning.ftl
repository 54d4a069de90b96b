### Model-written from locales/en, whose comments explain the messages.

learning-date =
    { $day } { $month ->
        [1] gen
        [2] feb
        [3] mar
        [4] apr
        [5] mag
        [6] giu
        [7] lug
        [8] ago
        [9] set
        [10] ott
        [11] nov
       *[12] dic
    } { $year }

learning-not-begun = da iniziare
learning-partly-done = in corso
learning-done = finita

learning-lost = non indovinata
learning-misspelt = scritta male
learning-solved = indovinata
learning-spelt = scritta bene

learning-verdict-lost = Guardala bene: tornerà presto.
learning-verdict-misspelt = Quasi! La riscriverai un altro giorno.
learning-verdict-solved = Un altro giorno la scriverai dall’inizio alla fine.
learning-verdict-spelt = L’hai scritta bene: parola imparata!

learning-title = Allenamento
learning-title-left = Allenamento · ancora { $left }
learning-study = Guarda questa parola. Poi nascondila e scrivila.
learning-all-done = Per oggi è tutto.
learning-learned =
    { $words ->
        [one] Parole imparate: { $learned } su { $words }.
       *[other] Parole imparate: { $learned } su { $words }.
    }
learning-come-back-tomorrow = Torna domani.
learning-come-back-later =
    { $days ->
        [one] Torna tra { $days } giorno ({ $date }).
       *[other] Torna tra { $days } giorni ({ $date }).
    }
