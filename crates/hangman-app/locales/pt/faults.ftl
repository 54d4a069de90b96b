### Model-written from locales/en, whose comments explain the messages.

fault-word-no-letter = não tem nenhuma letra
fault-too-long =
    { $most ->
        [one] tem mais de { $most } caractere
       *[other] tem mais de { $most } caracteres
    }
fault-word-character = contém o caractere { $character }, que não é permitido
fault-clue-empty = está vazia
fault-clue-character = contém o caractere de controle { $character }
fault-lives = um jogo tem de { $least } a { $most } vidas
fault-name-length =
    { $most ->
        [one] um nome tem de 1 a { $most } caractere
       *[other] um nome tem de 1 a { $most } caracteres
    }
fault-name-dots = um nome não pode ter só pontos
fault-name-slash = um nome não pode ter barras
fault-name-invisible = um nome não pode ter o caractere invisível { $character }

fault-guess-empty = o palpite está vazio
fault-guess-not-a-letter = { $character } não é uma letra
fault-guess-not-one-letter = tente uma letra de cada vez
fault-guess-not-a-word = essa não pode ser a resposta: { $reason }
fault-guess-other-script = { $letter } é de outro alfabeto, por isso não custa nada
fault-guess-other-length =
    { $letters ->
        [one] a resposta tem { $letters } letra, por isso esse palpite não custa nada
       *[other] a resposta tem { $letters } letras, por isso esse palpite não custa nada
    }
fault-already-guessed = { $guess } é um palpite repetido
fault-too-many-words = este jogo não aceita mais palavras inteiras; tente uma letra
fault-hint-would-lose = não há dica na última vida
fault-hint-would-win = não há dica para a última letra
fault-game-over = o jogo acabou

fault-room-host-only = só o anfitrião pode fazer isso
fault-room-player-only = só quem joga pode fazer isso
fault-room-not-your-turn = não é a sua vez
fault-room-not-started = a primeira palavra ainda não saiu
fault-room-stale-round = a sala já passou para outra palavra
fault-room-word-unfinished = termine esta palavra primeiro
fault-room-no-more-words = essa foi a última palavra
fault-room-closed = a sala está encerrada
fault-room-locked = o anfitrião trancou esta sala
fault-room-full = esta sala está cheia
fault-room-no-turns = só se passa a vez numa sala que joga em conjunto
fault-room-no-hints = esta sala não tem dicas
fault-room-time-is-up = o tempo acabou
fault-room-word-is-over = esta palavra já acabou; espere a próxima
fault-room-own-word = você escolheu esta palavra, por isso não pode dar palpites
fault-room-has-left = você saiu desta sala; volte primeiro
fault-room-no-word-wanted = a sala não está à espera de uma palavra
fault-room-too-few-players = uma festa precisa de pelo menos duas pessoas
fault-room-no-team = essa equipe não existe nesta sala
fault-room-teams-are-fixed = as equipes não podem mudar depois que o jogo começa

fault-board-pattern = isso não é um tabuleiro: { $reason }
fault-board-missed = nas letras erradas, { $reason }
fault-board-contradiction = { $letter } está no tabuleiro, por isso não pode ser uma letra errada
