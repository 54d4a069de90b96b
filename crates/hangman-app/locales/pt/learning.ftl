### Model-written from locales/en, whose comments explain the messages.

learning-date =
    { $day } de { $month ->
        [1] jan.
        [2] fev.
        [3] mar.
        [4] abr.
        [5] maio
        [6] jun.
        [7] jul.
        [8] ago.
        [9] set.
        [10] out.
        [11] nov.
       *[12] dez.
    } de { $year }

learning-not-begun = não iniciada
learning-partly-done = incompleta
learning-done = concluída

learning-lost = perdida
learning-misspelt = com erro
learning-solved = resolvida
learning-spelt = soletrada

learning-verdict-lost = Olhe bem para a palavra. Ela volta em breve.
learning-verdict-misspelt = Quase! Você vai soletrá-la de novo outro dia.
learning-verdict-solved = Outro dia você vai soletrá-la do começo ao fim.
learning-verdict-spelt = Você soletrou bem: mais uma palavra aprendida.

learning-title = Treino
learning-title-left =
    Treino · { $left ->
        [0] faltam { $left }
        [one] falta { $left }
       *[other] faltam { $left }
    }
learning-study = Olhe bem para esta palavra. Depois, esconda-a e soletre.
learning-all-done = Por hoje é só.
learning-learned =
    { $words ->
        [0] Você aprendeu { $learned } de { $words } palavras.
        [one] Você aprendeu { $learned } de { $words } palavra.
       *[other] Você aprendeu { $learned } de { $words } palavras.
    }
learning-come-back-tomorrow = Volte amanhã.
learning-come-back-later =
    { $days ->
        [one] Volte daqui a { $days } dia, em { $date }.
       *[other] Volte daqui a { $days } dias, em { $date }.
    }
