### Model-written from locales/en, whose comments explain the messages.

game-title-quick = Jogo rápido
game-title-evil = Jogo malvado
game-title-daily = Palavra do dia, { $date }
game-easy = fácil
game-normal = normal
game-hard = difícil

game-lives =
    { $lives ->
        [0] { $lives } vidas
        [one] { $lives } vida
       *[other] { $lives } vidas
    }
game-lives-left =
    { $lives ->
        [0] Não resta nenhuma vida.
        [one] Resta { $lives } vida.
       *[other] Restam { $lives } vidas.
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
game-spoken-blank = lacuna
game-spoken-space = espaço
game-spoken-partly = lacuna com { $letters }
game-clue-comes =
    { $misses ->
        [one] A pista aparece no próximo erro.
       *[other] A pista aparece depois de mais { $misses } erros.
    }
game-clue-at-the-end = A pista só aparece no fim.
game-clue-costs = Use uma dica para vê-la já: custa uma vida.
game-clue-is-free = Use uma dica para vê-la já: é grátis.

game-hit =
    { $times ->
        [1] Sim, { $guess } aparece uma vez.
        [2] Sim, { $guess } aparece duas vezes.
       *[other] Sim, { $guess } aparece { $times } vezes.
    }
game-miss = Não, { $guess } não aparece.
game-spelling-hit = Sim, agora vem { $guess }.
game-spelling-miss = Não, agora não vem { $guess }.
game-spelling-start = Soletre a palavra, da primeira à última letra.
game-title-spelling = Soletrar
game-hint = A dica é { $letter }.
game-clue-bought = Aqui está a pista.
game-wrong-word = Não, não é { $guess }.
game-right-word = Sim, é isso mesmo.
game-won =
    { $lives ->
        [one] Você ganhou, e ainda sobrou { $lives } vida!
       *[other] Você ganhou, e ainda sobraram { $lives } vidas!
    }
game-won-with-answer =
    { $lives ->
        [one] Você ganhou, e ainda sobrou { $lives } vida! A resposta era “{ $answer }”.
       *[other] Você ganhou, e ainda sobraram { $lives } vidas! A resposta era “{ $answer }”.
    }
game-lost = Você perdeu.
game-lost-with-answer = Você perdeu. A resposta era “{ $answer }”.
game-share-won =
    { $lives ->
        [one] Hangman, { $date }: ganhei com { $lives } vida de sobra
       *[other] Hangman, { $date }: ganhei com { $lives } vidas de sobra
    }
game-share-lost = Hangman, { $date }: perdi
game-share-with-clue = Com a pista
game-share-without-clue = Sem a pista
game-time-left = A próxima palavra chega em { $hours } h { $minutes } min.
game-waiting = { $title }: { $board }
game-waiting-story = História, rodada { $round }
game-waiting-run = Forca clássica, rodada { $round }
game-result-solved = resolveu
game-result-lost = perdeu
game-result-unfinished = não terminou

game-round =
    Rodada { $number }: { $hits ->
        [0] { $hits } acertos
        [one] { $hits } acerto
       *[other] { $hits } acertos
    }, { $misses ->
        [0] { $misses } erros
        [one] { $misses } erro
       *[other] { $misses } erros
    }, { $lives ->
        [0] { $lives } vidas
        [one] { $lives } vida
       *[other] { $lives } vidas
    } de sobra: { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }.
game-total =
    { $points ->
        [0] Total: { $points } pontos.
        [one] Total: { $points } ponto.
       *[other] Total: { $points } pontos.
    }
game-total-halved =
    { $points ->
        [0] Com a derrota, o total cai para a metade: { $points } pontos.
        [one] Com a derrota, o total cai para a metade: { $points } ponto.
       *[other] Com a derrota, o total cai para a metade: { $points } pontos.
    }

game-percent = { $number }%
number-thousands = { $high }.{ $low }
game-review-guess = Palpite
game-review-result = Resultado
game-review-candidates = Palavras possíveis
game-review-chance = Chance
game-review-best = Escolha do robô
game-review-hit = acerto
game-review-miss = erro
game-review-hint = dica
game-review-from-clue = acerto, com a pista
game-review-best-move = A sua melhor jogada foi { $guess }: servia para { $chance } das palavras ainda possíveis.
game-review-best-from-clue = A sua melhor jogada foi { $guess }, que você descobriu pela pista.
game-review-no-hit = Você não acertou nenhum palpite.
game-review-worst-move = A pior foi { $guess }: servia para { $chance } das palavras possíveis naquele momento, e { $best } servia para { $best-chance }.
game-review-unlucky = Até a sua pior jogada, { $guess }, tinha tanta chance quanto a escolha do robô: foi só azar.
game-review-no-miss = Você não errou nenhuma jogada.
game-review-explanation = A habilidade compara a chance de acerto dos seus palpites com a dos palpites do robô, e um acerto com a pista à vista conta por inteiro. Um jogo perdido vale no máximo 50, e um jogo sem erros vale pelo menos 50. A sorte diz quantos acertos você teve além do esperado.
game-chart-or-more = { $misses }+
game-chart-lost = perdeu

game-topic-guessing = Palpites
game-rule-guessing = Uma letra certa aparece em todos os lugares onde está. Errar uma letra ou a palavra inteira custa uma vida. Maiúsculas e acentos não contam, e repetir um palpite não custa nada.
game-topic-hints = Dicas
game-rule-hints = Uma dica revela uma letra em troca de uma vida, mas nunca a última letra, nem com a última vida. No jogo rápido e na palavra do dia, a pista aparece quando você perde três vidas; até lá, a dica revela a pista.
game-topic-runs = Jornadas
game-rule-runs = Até três rodadas de 7 vidas. Cada letra descoberta vale 100 pontos, cada vida que sobra vale 50 e cada erro tira 25, tudo vezes o número da rodada. Depois de ganhar, saia com os pontos ou continue: se perder, fica só com metade.
game-topic-daily = Palavra do dia
game-rule-daily = A mesma palavra para todos, e uma só tentativa. Ganhe no próprio dia para manter a sua sequência.
game-topic-evil = Modo malvado
game-rule-evil = O jogo vai trocando de palavra para fugir dos seus palpites, mas nunca mente.
