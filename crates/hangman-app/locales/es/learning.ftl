### Model-written from locales/en, whose comments explain the messages.

learning-date =
    { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sept
        [10] oct
        [11] nov
       *[12] dic
    } { $year }

learning-not-begun = sin empezar
learning-partly-done = a medias
learning-done = terminada

learning-lost = perdida
learning-misspelt = mal escrita
learning-solved = resuelta
learning-spelt = bien escrita

learning-verdict-lost = Mírala bien. Volverá a salir pronto.
learning-verdict-misspelt = Casi. Otro día volverás a escribirla.
learning-verdict-solved = Otro día la escribirás de principio a fin.
learning-verdict-spelt = La escribiste bien, así que ya la sabes.

learning-title = Práctica
learning-title-left =
    Práctica · { $left ->
        [one] falta { $left }
       *[other] faltan { $left }
    }
learning-study = Mira esta palabra. Después tápala y escríbela.
learning-all-done = Eso es todo por hoy.
learning-learned =
    { $words ->
        [one] Ya sabes { $learned } de { $words } palabra.
       *[other] Ya sabes { $learned } de { $words } palabras.
    }
learning-come-back-tomorrow = Vuelve mañana.
learning-come-back-later =
    { $days ->
        [one] Vuelve dentro de { $days } día, el { $date }.
       *[other] Vuelve dentro de { $days } días, el { $date }.
    }
