### Model-written from locales/en, whose comments explain the messages.

refusal-sentence = { $clause }.
refusal-database = a base de dados não está disponível; tente de novo daqui a pouco
refusal-damaged = há um registro danificado, em { $column }
refusal-panic = o servidor falhou; tente de novo

refusal-unauthorized = é preciso um token válido
refusal-name-taken = esse nome já está em uso
refusal-already-named = você já tem o nome { $name }, e não é possível mudar de nome
refusal-address-is-gone = esse endereço já não está em nenhuma conta, por isso não há nada para confirmar
refusal-signed-out = nada foi alterado nem apagado, porque a sessão neste dispositivo foi encerrada; abra primeiro o seu link privado aqui
refusal-other-player = nada foi alterado nem apagado, porque outra pessoa entrou aqui depois que a página foi aberta
refusal-rude-nickname = escolha outro nome, por favor
refusal-busy = o servidor está ocupado; tente de novo daqui a pouco
refusal-took-too-long = a operação demorou demais e foi interrompida; tente de novo mais tarde, ou com menos dados
refusal-stored-too-much = na última hora foram guardados dados demais a partir do seu endereço de rede; tente de novo mais tarde
refusal-others-game = esse jogo é de outra pessoa
refusal-others-token = esse token é de outra pessoa
refusal-open-accounts-off = as contas abertas estão desativadas aqui; quem administra o servidor pode ativá-las com --open-accounts on
refusal-cancel-finished = não é possível cancelar um jogo terminado
refusal-review-too-early = a análise só aparece depois do jogo
refusal-no-review = um jogo de escrever, de soletrar ou que mostra a primeira letra não tem análise
refusal-evil-has-no-spelling = um jogo malvado não tem palavra fixa, por isso não é possível escrevê-la, soletrá-la nem mostrar a primeira letra
refusal-clue-without-word = falta a palavra dessa pista
refusal-own-word-is-not-dealt = um jogo com uma palavra sua não pode ser malvado nem ter nível de dificuldade
refusal-empty-list = a lista está vazia
refusal-round-not-begun = a rodada ainda não começou
refusal-no-such-choice = essa não é uma das opções
refusal-nobody-missed = ninguém errou nenhuma palavra
refusal-rude-word = isso parece ofensivo; escolha outra palavra ou pista
refusal-seconds = cada palavra pode ter de { $least } a { $most } segundos
refusal-teams = uma sala pode ter de { $least } a { $most } equipes
refusal-laps = cada pessoa pode escolher de { $least } a { $most } palavras
refusal-word = a palavra não serve para jogar: { $reason }
refusal-clue = não é possível usar a pista: { $reason }
refusal-list = não é possível usar a lista: { $reason }
refusal-day-not-begun = o dia { $date } ainda não começou em lugar nenhum
refusal-no-category = não existe a categoria { $asked }; as opções são { $known }
refusal-no-categories = não existe a categoria { $asked }; a lista não tem categorias
refusal-no-bank = o jogo traz palavras em { $known }, mas para “{ $language }” é preciso uma lista sua
refusal-room-too-large =
    { $most ->
        [one] uma sala aceita até { $most } palavra, e a lista tem { $words }
       *[other] uma sala aceita até { $most } palavras, e a lista tem { $words }
    }
refusal-too-many-streams =
    { $most ->
        [one] um token pode ter { $most } fluxo de eventos de cada vez
       *[other] um token pode ter até { $most } fluxos de eventos ao mesmo tempo
    }

refusal-own-word-is-not-listed = um jogo usa uma palavra sua ou uma lista, mas não as duas
refusal-stale-move = o tabuleiro já tinha mudado; agora está assim
refusal-not-for-pupils = o token de um aluno só serve para as salas e os treinos da turma
refusal-tapped-name = quem entra tocando no nome pode jogar, mas só vê o histórico com o cartão
refusal-class-only = esta sala é só de uma turma, e os alunos entram com o cartão
refusal-seat-is-a-card = na sala de uma turma, cada aluno volta ao seu lugar com o cartão
refusal-wrong-card = esse cartão não é desta turma
refusal-nothing-due = não há nada para treinar agora
refusal-practice-is-held = só é possível treinar esta lista depois que a sala for encerrada
refusal-source-is-gone = o arquivo já não está guardado; envie-o de novo para que seja lido de outro modo
refusal-same-word = { $word } aparece duas vezes na lista
refusal-cannot-swap = { $word } não tem uma pista que sirva de palavra no jogo; escreva uma ou remova a palavra, e inverta de novo
refusal-same-pupil-name = dois alunos ficariam com o nome { $name }; acrescente uma inicial a um deles
refusal-too-many-lists =
    { $most ->
        [one] você já tem { $most } lista, que é o máximo; apague-a primeiro
       *[other] você já tem { $most } listas, que é o máximo; apague uma primeiro
    }
refusal-too-many-classes =
    { $most ->
        [one] você já tem { $most } turma, que é o máximo; apague-a primeiro
       *[other] você já tem { $most } turmas, que é o máximo; apague uma primeiro
    }
refusal-too-many-pupils =
    { $most ->
        [one] uma turma pode ter no máximo { $most } aluno
       *[other] uma turma pode ter no máximo { $most } alunos
    }
refusal-too-many-extra-lives =
    { $most ->
        [one] um aluno pode ter até { $most } vida extra
       *[other] um aluno pode ter até { $most } vidas extras
    }
refusal-list-too-long =
    { $most ->
        [one] uma lista salva aceita até { $most } palavra, e esta tem { $words }
       *[other] uma lista salva aceita até { $most } palavras, e esta tem { $words }
    }
refusal-not-a-picture = a imagem tem de ser um único emoji
refusal-file-too-long = um jogo num só arquivo aceita até { $most } palavras, e esta lista tem { $words }
refusal-title-length =
    { $most ->
        [one] um título ou nome tem de 1 a { $most } caractere
       *[other] um título ou nome tem de 1 a { $most } caracteres
    }
refusal-title-control = um título ou nome não pode ter o caractere de controle { $character }
refusal-in-row = linha { $row }: { $cause }

refusal-no-game = esse jogo não existe
refusal-no-run = essa jornada não existe
refusal-no-player = esse jogador não existe
refusal-no-room = essa sala não existe
refusal-no-seat = esse lugar não existe
refusal-no-page = essa página não existe
refusal-no-file = esse arquivo não existe
refusal-no-mail-link = esse link não existe; ele expirou, ou o endereço já não está em nenhuma conta
refusal-no-private-link = esse link não existe ou foi trocado
refusal-no-sign-in-link = este link já foi usado ou expirou; escolha “Abrir para a turma” outra vez ou peça um novo a quem administra o servidor
refusal-no-pairing-code = esse código está errado, já foi usado ou expirou
refusal-device-is-shared = este dispositivo é compartilhado por uma turma, por isso não abre links privados; use um dispositivo seu
refusal-browser-is-someones = alguém está com a sessão aberta neste navegador, e os alunos não podem ter acesso aos dados dessa pessoa; use o código no dispositivo compartilhado ou, antes, saia da conta aqui, em “Você”
refusal-cannot-sign-in = esse jogador não tem login: é uma conta aberta, um aluno ou um nome no terminal
refusal-no-such-list = essa lista não existe
refusal-no-shared-list = essa lista não existe ou deixou de ser compartilhada
refusal-no-entry = esse item não existe na lista
refusal-no-class = essa turma não existe
refusal-no-pupil = esse aluno não existe na turma
refusal-no-card = esse cartão não existe; confira o código ou peça um novo ao seu professor ou professora

refusal-field-language = idioma: { $text } não é um código de idioma como en, de ou pt-BR
refusal-field-email = isso não é um endereço de e-mail
refusal-field-date = { $text } não é uma data no formato 2026-01-31
refusal-field-column = { $text } não é um número de coluna, a contar de 1
refusal-field-separator = { $text } não é um separador como tab, comma, semicolon ou ->
refusal-field-encoding = { $text } não é uma codificação como utf-8, utf-16le, windows-1252, macintosh ou cp850
refusal-field-word-count = { $text } não é um número de palavras
refusal-field-number = { $text } não é um número inteiro dentro dos limites
refusal-field-deadline = { $text } não é uma data com hora

refusal-body-too-large = o pedido tem mais de { $kibibytes } KiB
refusal-invalid-json = o corpo do pedido não é válido: { $cause }
refusal-missing = falta { $parameter }
refusal-page-out-of-range = limit vai de 1 a { $items }, e offset vai até { $offset }
refusal-nothing-here = não há nada neste endereço
refusal-wrong-method = este endereço não aceita esse método
refusal-too-many-requests = chegaram pedidos demais do seu endereço de rede
refusal-too-many-wrong-codes = chegaram muitos códigos errados de sala ou de cartão do seu endereço de rede; espere { $seconds } s ou leia o código QR, que funciona na hora
refusal-body-broke-off = o corpo do pedido chegou incompleto
refusal-body-too-slow = o corpo do pedido demorou demais a chegar
refusal-cross-site-form = esse formulário veio de outro site
refusal-unknown-action = esta página não faz isso
refusal-closed-game-link = este jogo é de outra pessoa, ou o link expirou
refusal-hosts-page = esta página é do anfitrião; abra-a com o link privado dele
refusal-no-list = cole algumas palavras ou escolha um arquivo
refusal-no-list-or-category = cole algumas palavras, ou escolha um arquivo ou uma categoria
refusal-list-and-category = há uma lista e uma categoria ao mesmo tempo; escolha “Nenhuma” numa delas
refusal-two-lists = há uma lista salva e palavras digitadas ao mesmo tempo; escolha “Nenhuma” na lista ou apague as palavras
refusal-list-changed = a lista mudou depois que esta página foi aberta; agora está assim, por isso só inverta se ainda for preciso
refusal-empty-file = o arquivo { $name } está vazio; talvez não tenha sido salvo ou ainda esteja na nuvem
refusal-past-deadline = esse prazo já passou
refusal-line-too-long = essa linha tem mais de 4 KiB
refusal-board-is-solved = esse tabuleiro não tem letras escondidas; escreva _ no lugar de cada uma
refusal-board-is-lost = esses erros já gastaram todas as vidas; para ter mais, use --lives
refusal-no-letter-left = todas as letras que a lista usa já foram tentadas
refusal-not-an-object = o corpo do pedido tem de ser um objeto JSON
refusal-letter-or-word = um palpite leva "letter" ou "word", mas não os dois
refusal-list-or-category = uma sala leva só um destes campos: "list", "list_id" ou "category"
refusal-list-or-entries = uma lista nova leva "list" ou um array "entries", mas não os dois
refusal-daily-takes-no-option = a palavra do dia só aceita as opções clue_after e free_slips
refusal-not-a-daily-word = só a palavra do dia tem um resultado para compartilhar
refusal-no-result-yet = ainda não há resultado
refusal-not-a-game-key = isso não é a chave de um jogo
refusal-number-of-results = number_of_results tem de ser um número inteiro, 0 ou maior
refusal-cross-site-call = outros sites não podem chamar estas rotas
