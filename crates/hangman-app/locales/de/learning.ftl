### Model-written from locales/en, whose comments explain the messages.

learning-date =
    { $day }. { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sept.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    } { $year }

learning-not-begun = nicht begonnen
learning-partly-done = angefangen
learning-done = fertig

learning-lost = nicht gelöst
learning-misspelt = falsch geschrieben
learning-solved = gelöst
learning-spelt = buchstabiert

learning-verdict-lost = Schau dir das Wort gut an. Es kommt bald wieder.
learning-verdict-misspelt = Fast! An einem anderen Tag buchstabierst du es noch einmal.
learning-verdict-solved = An einem anderen Tag buchstabierst du es von vorne bis hinten.
learning-verdict-spelt = Richtig buchstabiert! Das Wort zählt als gelernt.

learning-title = Üben
learning-title-left = Üben · noch { $left }
learning-study = Schau dir das Wort an. Deck es dann zu und buchstabiere es.
learning-all-done = Das war alles für heute.
learning-learned =
    { $words ->
        [one] Du hast { $learned } von { $words } Wort gelernt.
       *[other] Du hast { $learned } von { $words } Wörtern gelernt.
    }
learning-come-back-tomorrow = Komm morgen wieder.
learning-come-back-later =
    { $days ->
        [one] Komm in { $days } Tag wieder, am { $date }.
       *[other] Komm in { $days } Tagen wieder, am { $date }.
    }
