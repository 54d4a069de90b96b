### Model-written from locales/en, whose comments explain the messages.

game-title-quick = Partida rápida
game-title-evil = Partida malvada
game-title-daily = Palabra del día, { $date }
game-easy = fácil
game-normal = normal
game-hard = difícil

game-lives =
    { $lives ->
        [one] { $lives } vida
       *[other] { $lives } vidas
    }
game-lives-left =
    { $lives ->
        [one] Queda { $lives } vida.
       *[other] Quedan { $lives } vidas.
    }
game-board-said = { $word }. { $lives }
game-letters =
    { $letters ->
        [one] { $letters } letra
       *[other] { $letters } letras
    }
game-phrase-letters =
    { $letters ->
        [one] { $letters } letra ({ $lengths })
       *[other] { $letters } letras ({ $lengths })
    }
game-spoken-blank = oculta
game-spoken-space = espacio
game-spoken-partly = oculta con { $letters }
game-clue-comes =
    { $misses ->
        [one] La pista sale con el próximo fallo.
       *[other] La pista sale tras { $misses } fallos más.
    }
game-clue-at-the-end = La pista solo se ve al final.
game-clue-costs = Con una ayuda la ves ya, a cambio de una vida.
game-clue-is-free = Con una ayuda la ves ya, y es gratis.

game-hit =
    { $times ->
        [1] Sí, la { $guess } está.
        [2] Sí, la { $guess } está dos veces.
       *[other] Sí, la { $guess } está { $times } veces.
    }
game-miss = No, la { $guess } no está.
game-spelling-hit = Sí, ahora va la { $guess }.
game-spelling-miss = No, ahora no va la { $guess }.
game-spelling-start = Escribe la palabra en orden, de la primera letra a la última.
game-title-spelling = Ortografía
game-hint = Una ayuda: la { $letter }.
game-clue-bought = Aquí tienes la pista.
game-wrong-word = No, no es { $guess }.
game-right-word = Sí, esa es.
game-won =
    { $lives ->
        [one] ¡Ganaste y te sobró { $lives } vida!
       *[other] ¡Ganaste y te sobraron { $lives } vidas!
    }
game-won-with-answer =
    { $lives ->
        [one] ¡Ganaste y te sobró { $lives } vida! La respuesta era «{ $answer }».
       *[other] ¡Ganaste y te sobraron { $lives } vidas! La respuesta era «{ $answer }».
    }
game-lost = Perdiste.
game-lost-with-answer = Perdiste. La respuesta era «{ $answer }».
game-share-won =
    { $lives ->
        [one] Hangman { $date }: gané y me sobró { $lives } vida
       *[other] Hangman { $date }: gané y me sobraron { $lives } vidas
    }
game-share-lost = Hangman { $date }: perdí
game-share-with-clue = Con la pista
game-share-without-clue = Sin la pista
game-time-left = La próxima palabra llega en { $hours } h { $minutes } min.
game-waiting = { $title }: { $board }
game-waiting-story = La historia, ronda { $round }
game-waiting-run = Ahorcado clásico, ronda { $round }
game-result-solved = resuelta
game-result-lost = perdida
game-result-unfinished = sin terminar

game-round =
    Ronda { $number }: { $hits ->
        [one] { $hits } acierto
       *[other] { $hits } aciertos
    }, { $misses ->
        [one] { $misses } fallo
       *[other] { $misses } fallos
    }, { $lives ->
        [one] queda { $lives } vida
       *[other] quedan { $lives } vidas
    }: { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }.
game-total =
    { $points ->
        [one] Total: { $points } punto.
       *[other] Total: { $points } puntos.
    }
game-total-halved =
    { $points ->
        [one] Total, reducido a la mitad por perder: { $points } punto.
       *[other] Total, reducido a la mitad por perder: { $points } puntos.
    }

game-percent = { $number } %
number-thousands = { $high } { $low }
game-review-guess = Intento
game-review-result = Resultado
game-review-candidates = Palabras posibles
game-review-chance = Prob.
game-review-best = La máquina elige
game-review-hit = acierto
game-review-miss = fallo
game-review-hint = ayuda
game-review-from-clue = acierto con pista
game-review-best-move = Tu mejor jugada fue { $guess }: servía para el { $chance } de las palabras que aún eran posibles.
game-review-best-from-clue = Tu mejor jugada fue { $guess }, que dedujiste de la pista.
game-review-no-hit = No acertaste ningún intento.
game-review-worst-move = La peor fue { $guess }: servía para el { $chance } de las palabras posibles en ese momento, y { $best }, para el { $best-chance }.
game-review-unlucky = Hasta tu peor jugada, { $guess }, era tan probable como la de la máquina: fue mala suerte.
game-review-no-miss = No tuviste ningún fallo.
game-review-explanation = La habilidad mide lo probables que eran tus intentos frente a los de la máquina; un acierto con la pista a la vista vale el máximo. Una partida perdida recibe 50 como mucho, y una sin fallos, al menos 50. La suerte dice cuántos aciertos tuviste por encima de lo esperado.
game-chart-or-more = { $misses }+
game-chart-lost = perd.

game-topic-guessing = Cómo adivinar
game-rule-guessing = Si aciertas una letra, aparece en todos sus lugares. Fallar una letra o la palabra entera cuesta una vida. Las mayúsculas y las tildes no importan, y repetir no cuesta nada.
game-topic-hints = Ayudas
game-rule-hints = Una ayuda destapa una letra a cambio de una vida, salvo si solo te queda una letra o una vida. En la partida rápida y en la palabra del día, la pista sale al perder tres vidas; si pides ayuda antes, recibes la pista.
game-topic-runs = Series
game-rule-runs = Hasta tres rondas de 7 vidas. Sumas 100 puntos por letra encontrada y 50 por vida que te sobre, menos 25 por fallo, todo multiplicado por el número de la ronda. Tras ganar, retírate con tus puntos o sigue jugando: si pierdes, se quedan en la mitad.
game-topic-daily = Palabra del día
game-rule-daily = La misma palabra para todos y una sola oportunidad. Adivínala ese mismo día para mantener tu racha.
game-topic-evil = Modo malvado
game-rule-evil = El juego va cambiando de palabra para esquivar tus intentos, pero nunca miente.
