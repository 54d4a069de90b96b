### Model-written from locales/en, whose comments explain the messages.

learning-date =
    { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    } { $year }

learning-not-begun = pas commencé
learning-partly-done = commencé
learning-done = terminé

learning-lost = perdu
learning-misspelt = mal écrit
learning-solved = trouvé
learning-spelt = bien écrit

learning-verdict-lost = Regarde-le bien. Il reviendra bientôt.
learning-verdict-misspelt = Presque ! Tu l’écriras de nouveau un autre jour.
learning-verdict-solved = Un autre jour, tu l’écriras du début à la fin.
learning-verdict-spelt = Tu l’as bien écrit : ce mot est appris.

learning-title = Entraînement
learning-title-left = Entraînement · encore { $left }
learning-study = Regarde bien ce mot. Puis cache-le et écris-le.
learning-all-done = C’est tout pour aujourd’hui.
learning-learned =
    { $learned ->
        [one] Tu as appris { $learned } mot sur { $words }.
       *[other] Tu as appris { $learned } mots sur { $words }.
    }
learning-come-back-tomorrow = Reviens demain.
learning-come-back-later =
    { $days ->
        [one] Reviens dans { $days } jour, le { $date }.
       *[other] Reviens dans { $days } jours, le { $date }.
    }
