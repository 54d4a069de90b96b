### Model-written from locales/en, whose comments explain the messages.

challenge-title = Desafiar alguém
challenge-lead = Você recebe um link para enviar, que não revela nada, e depois vê como a pessoa se saiu.
challenge-word = Palavra ou frase
challenge-clue-note = Se quiser dar uma ajudinha
challenge-get-link = Criar o link

new-room-title = Criar uma sala
new-room-lead = As suas palavras no celular de todos, sem criar contas. No fim, um relatório mostra as mais difíceis.
new-room-list = Uma das suas listas
new-room-no-list = Nenhuma: palavras novas
new-room-class = Para
new-room-no-class = Quem tiver o código
new-room-make-class-html = São os mesmos alunos todas as semanas? <a href="/my/classes">Crie uma turma</a> para acompanhar o progresso deles.
new-room-category = Ou escolha uma categoria
new-room-no-category = Nenhuma: usar a minha lista
new-room-mode = Como jogar
new-room-race = Corrida
new-room-race-note = A mesma palavra para todos, cada um no seu tabuleiro. Você decide quando avançar.
new-room-together = Em conjunto
new-room-together-note = Um só tabuleiro no projetor, e cada um tem a sua vez. Funciona até sem celulares.
new-room-homework = Tarefa de casa
new-room-homework-note = Cada um faz a lista no seu ritmo.
new-room-most-words = Número de palavras
new-room-most-words-default = Todas, ou 10 da categoria
new-room-deadline = Prazo
new-room-deadline-note = Se quiser que a sala se encerre sozinha
new-room-hide-clues = Esconder as pistas
new-room-shuffle = Embaralhar a lista
new-room-seconds = Segundos por palavra
new-room-no-timer = Sem limite
new-room-teams = Equipes
new-room-no-teams = Nenhuma
new-room-more = Mais opções
new-room-auto-next = Avançar automaticamente, cinco segundos depois de cada palavra (exceto na tarefa de casa)
new-room-hints = Permitir trocar uma vida por uma dica
new-room-hide-standings = Esconder a classificação e quem ficou sem vidas
new-room-open = Abrir a sala

code-title = Entrar numa sala
code-label = Código
code-note = Está na tela do anfitrião ou no seu cartão
code-card-title = Seu cartão
code-card-note = Digite o código que está no seu cartão
code-next = Avançar

join-title = Entrar na sala { $code }
join-challenged = Você recebeu um desafio
join-challenged-lead = Alguém escolheu uma palavra para você.
join-nickname = Nome no jogo
join-nickname-note = Deixe em branco para ser { $name }
join-button = Entrar
join-seat-back = Já esteve nesta sala? Abra-a no dispositivo que você usou ou peça ao anfitrião o link do seu lugar, que fica em “Gerenciar a sala”.
join-other-code = Digitar outro código
join-seat-removed = O anfitrião removeu o seu lugar.

room-title = Sala { $code }
room-challenge-title = Desafio
room-challenge-heading = { $name } · desafio
room-word-heading = { $name } · palavra { $round } de { $rounds }
room-challenge-back = Desafiar de volta
room-your-turn = É a sua vez!
room-others-turn = É a vez de { $name }.
room-thanks = Obrigado por jogar!
room-last-word = Essa foi a última palavra. Obrigado por jogar!
room-wait-for-word = Espere a próxima palavra.
room-you-are-in = Você já entrou, { $name }
room-closed = A sala está encerrada.
room-wait-for-host = Agora é só esperar o anfitrião começar.
room-previous-word-html = A palavra anterior era <b>{ $word }</b>.
room-deadline-html = Prazo: <time datetime="{ $moment }">{ $shown }</time>
room-standings = Classificação
room-time-left = Segundos restantes
room-moves-on-in = Avança em
room-time-is-up = O tempo acabou.
room-too-late = Esta palavra já tinha acabado quando você chegou. Você joga a partir da próxima.
room-wait-for-others = Os outros ainda estão jogando.
room-last-word-html = A última palavra era <b>{ $word }</b>.
room-words-to-learn = Palavras para você aprender
room-word-is-done = Você já jogou esta palavra.
room-record-needs-card = Entre com o seu cartão para ver todas as suas palavras para aprender.
room-nothing-to-learn = Você não errou nenhuma palavra.
room-homework-closed = Esta tarefa foi encerrada.
room-words-done = Palavras feitas: { $done } de { $words }.
room-try-again = Repetir as que errei
room-try-again-note = Isto é só para você. O seu professor ou professora vê a primeira tentativa.
room-second-try = Segunda tentativa
room-go-on = Continuar
room-not-you = Não é { $name }?
room-leave-note = Para voltar a este lugar, você vai precisar de um link do anfitrião.
room-leave = Entrar como outra pessoa
room-you-have-left = Você saiu, { $name }
room-points-are-kept = Os outros continuam sem você. Seus pontos ficam, e você pode voltar.
room-come-back = Voltar ao jogo

host-challenge-title = Seu desafio
host-challenge-ready = O seu desafio está pronto
host-send-link = Envie este link
host-your-word-html = A sua palavra é <b>{ $word }</b>.
host-sent-back = Ele também aparece na página de quem desafiou você.
host-challenged-back = { $name } desafiou você de volta.
host-who-tried = Quem já tentou
host-nobody-tried = Ninguém ainda. Esta página se atualiza sozinha.
host-tried-html =
    <b>{ $name }</b> <span class="tag { $class }">{ $result }</span> { $misses ->
        [0] sem erros
        [one] com { $misses } erro
       *[other] com { $misses } erros
    }
host-is-playing-html = <b>{ $name }</b> está jogando.
host-second-try = Uma segunda tentativa no mesmo aparelho.
host-private-server-html = Só este computador tem acesso ao servidor, por isso os códigos QR não funcionam em nenhum outro lugar. Para os celulares entrarem, feche a janela do programa, inicie-o de novo e escolha <b>Abrir para a turma</b>. Tudo o que você criou continuará aqui.
host-unknown-address-html = O servidor não sabe por qual endereço os celulares chegam até ele, por isso os códigos QR não funcionam em outros dispositivos. Abra esta página nesse endereço ou informe-o com <code>--public-url</code> ao iniciar o servidor.
host-help = Os celulares não conseguem entrar?
host-help-same-network = Os celulares e este computador precisam estar no mesmo Wi-Fi, sem usar dados móveis.
host-help-addresses = Este computador também tem outros endereços. Experimente um destes num celular:
host-help-firewall = Um firewall pode estar bloqueando o acesso. No Windows, procure “Permitir um aplicativo pelo Firewall do Windows” e marque hangman para redes privadas e públicas.
host-help-isolation = Muitas redes de escolas e de visitantes isolam os dispositivos uns dos outros. Fale com o suporte técnico ou conecte todos ao ponto de acesso de um celular.
host-help-without-phones = Sem rede nenhuma, jogue no modo “Em conjunto” nesta tela ou, na página da lista, salve-a como arquivo para distribuir.
host-manage-challenge = Gerenciar o desafio
host-manage-room = Gerenciar a sala
host-own-board = Seu próprio jogo
host-keep-link-html = Para voltar a esta sala em outro dispositivo, guarde o link privado que está em <a href="/teach">Ensinar</a>.
host-guest-link = Link de anfitrião
host-link-note = Quem tiver um link destes pode conduzir a sala, por isso não o mostre no projetor. Trocar o link anula todos os anteriores.
host-lock = Trancar a sala
host-unlock = Destrancar a sala
host-report-so-far = Relatório parcial
host-run-again = Repetir a lista
host-seat-link-html = Link do lugar<span class="unseen"> de { $name }</span>
host-remove-html = Remover<span class="unseen"> { $name }</span>
host-end = Encerrar a sala agora
host-end-note = Depois disso, ninguém mais pode jogar. O relatório é mantido.
host-end-confirm = Encerrar
host-delete = Apagar a sala
host-delete-note = Isto apaga para sempre as palavras, os nomes e os resultados da sala.
host-delete-confirm = Apagar tudo
manage-show-link = Mostrar um link
manage-replace-link = Trocar o link
manage-link-replaced = Os links anteriores já não funcionam.
manage-deadline-note = Em branco, fica sem prazo
manage-close-question = Encerrar a sala agora?
manage-close-note = Esse prazo já passou, por isso ninguém mais poderá jogar. Um novo prazo, mais adiante, reabre a sala.
manage-close-confirm = Encerrar
manage-keep-open = Manter aberta
manage-remove-question = Remover { $name }?
manage-remove-note = Isto apaga para sempre os palpites e os pontos dessa pessoa nesta sala.
manage-remove-confirm = Remover { $name }
manage-keep = Manter
manage-next-team-html = Próxima equipe<span class="unseen"> para { $name }</span>
manage-join = Entrar para jogar

projector-how-to-join = Como entrar
projector-closed = Esta sala está encerrada
projector-locked = Esta sala está trancada
projector-go-to-html = Abra <b>{ $address }</b>
projector-code-html = <span class="unseen">Sala </span>{ $code }
projector-joining-link = Link para entrar
projector-word-of = Palavra { $round } de { $rounds }
projector-finish = Terminar
projector-still-open = Nem todos terminaram esta palavra.
projector-end-word = Encerrar mesmo assim
projector-skip = Passar a vez
projector-reveal = Mostrar a resposta
projector-hide-standings = Esconder classificação
projector-show-standings = Mostrar classificação
projector-sound = Som
projector-move-note = Clique num nome para passá-lo à próxima equipe.
projector-more = e mais { $count }
projector-summary =
    { $solved ->
        [0] { $solved } resolveram
        [one] { $solved } resolveu
       *[other] { $solved } resolveram
    } · { $playing } jogando · { $out } sem vidas
projector-nobody-solved = Essa era difícil! Ninguém resolveu.
projector-some-solved =
    { $solved ->
        [one] { $solved } de { $players } resolveu!
       *[other] { $solved } de { $players } resolveram!
    }
projector-all-solved = Todos os { $players } resolveram!
projector-well-played = Belo jogo!
projector-points =
    { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }
projector-report = Relatório
projector-players =
    { $count ->
        [0] { $count } jogadores
        [one] { $count } jogador
       *[other] { $count } jogadores
    }
projector-players-finished =
    { $count ->
        [0] { $count } jogadores
        [one] { $count } jogador
       *[other] { $count } jogadores
    }, { $finished ->
        [0] { $finished } terminaram
        [one] { $finished } terminou
       *[other] { $finished } terminaram
    }

projector-solved = resolveu
projector-out = sem vidas
projector-playing = jogando
projector-finished = terminou
projector-words-done =
    { $words ->
        [one] { $done } de { $words } palavra
       *[other] { $done } de { $words } palavras
    }
projector-lives =
    { $lives ->
        [0] { $lives } vidas
        [one] { $lives } vida
       *[other] { $lives } vidas
    }

seat-title = Link de um lugar
seat-heading = Lugar de { $name }
seat-lead = Quem ler este código ou abrir o link continua o jogo nesse lugar, por isso mostre-o só a essa pessoa.
seat-is-taken = { $name } está jogando neste aparelho. Para recuperar esse lugar depois, será preciso um link do anfitrião.
seat-play-as = Jogar como { $name }
seat-host-lead = Quem ler este código ou abrir o link pode conduzir esta sala, mas não vê mais nada seu.

report-title = Relatório da sala { $code }
report-room-of-missed = Nova sala com as palavras erradas
report-download = Baixar em CSV
report-download-workbook = Baixar para Excel
report-spelt-note = “Soletrou” conta quem escreveu a palavra, ou a digitou inteira de uma vez. Tocar nas teclas da forca nunca conta, em nenhuma ordem: um toque preenche todos os lugares da letra.
report-hardest = Primeiro as mais difíceis
report-empty = Ninguém terminou uma palavra ainda.
report-words-hidden = As palavras que ainda estão em jogo ficam ocultas, caso esta página esteja no projetor.
report-show-words = Mostrar
report-words = Palavras
report-percent = { $percent }%
report-solved-of = { $solved } de { $played }
report-players = Jogadores
report-each-player = Por jogador

team-red = Raposas
team-blue = Golfinhos
team-green = Sapos
team-gold = Leões
team-plum = Corujas
team-brown = Ursos
team-pink = Flamingos
team-teal = Tartarugas

party-title = Festa
party-start = Começar uma festa
party-lead = Cada um, na sua vez, escolhe a palavra, e os outros correm para adivinhar. Basta um celular por pessoa.
party-laps = Palavras por pessoa
party-allow-rude-words = Permitir palavrões
party-invite = Convide os outros
party-needs-two = Você pode começar assim que mais alguém entrar.
party-your-turn = É a sua vez de escolher a palavra
party-your-turn-note = Você ganha pontos com os erros dos outros, mas só se alguém resolver a palavra.
party-send = Enviar a palavra
party-word-stopped = O filtro barrou a palavra de { $name }. Ele também barra algumas palavras inofensivas.
party-see-word = Ver a palavra e ficar sabendo a resposta
party-allow-word = Permitir esta palavra
party-starter-is-asked = O filtro barrou “{ $word }”. Quem começou a festa pode permitir, ou você pode escolher outra palavra.
party-thinking = { $name } está pensando numa palavra…
party-setter-left = Quem ia escolher a palavra saiu.
party-word-of = Quem escolheu a palavra foi { $name }.
party-others-guess = Os outros estão tentando adivinhar.
party-finished =
    { $finished ->
        [0] { $finished } de { $players } terminaram
        [one] { $finished } de { $players } terminou
       *[other] { $finished } de { $players } terminaram
    }
party-another = Começar outra festa
party-leave = Sair da festa
party-alone = Os outros saíram. Espere por eles ou encerre a festa.
