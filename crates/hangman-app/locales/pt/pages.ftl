### Model-written from locales/en, whose comments explain the messages.

site-name = Hangman
site-home = Página inicial do Hangman
site-navigation = Site
site-stats = Números
site-api = API
site-easy-reading = Leitura fácil

action-back-to-room = Voltar à sala
action-back-to-list = Voltar à lista
action-print = Imprimir
action-home = Início
action-next-word = Próxima palavra
action-refresh = Atualizar
action-review = Análise
action-save = Salvar
action-start = Começar

column-clue = Pista
column-games = Jogos
column-hits = Acertos
column-lives = Vidas
column-lost = Perdeu
column-mean-misses = Média de erros
column-misses = Erros
column-name = Nome
column-place = Pos.
column-points = Pontos
column-result = Resultado
column-spelt = Soletrou
column-written = O que escreveram
column-round = Rodada
column-rounds = Rodadas
column-score = Pontos
column-solved = Resolveu
column-played = Jogou
column-won = Ganhou
column-word = Palavra
column-wrong-letters = Letras erradas

field-options = Opções
field-automatic = Automático
field-category = Categoria
field-any-category = Qualquer
field-difficulty = Dificuldade
field-any-difficulty = Qualquer
field-language = Idioma
field-lives = Vidas
field-picture = Desenho
field-evil = Modo malvado
field-evil-explained = Modo malvado: o jogo foge dos seus palpites
field-hide-clue = Esconder a pista
field-clue-at-start = Mostrar a pista desde o início
field-strict-accents = Os acentos contam: “é” não é “e”
field-type-to-guess = Jogar pelo teclado
field-typing-effect = Texto letra a letra
field-private-link = Seu link privado
field-first-letter = Mostrar a primeira letra
field-link = Link
field-copy = Copiar
field-qr-code = Código QR do link

home-title = Adivinhe a palavra
home-heading-html = Uma palavra.<br>Seis chances.
home-lead = Boas palavras, pistas justas, e nem é preciso criar conta.
home-play = Jogar
home-continue = Continuar
home-all-waiting = Todos os jogos por terminar
home-older-waiting = Jogos mais antigos
home-nothing-waiting = Você não tem nenhum jogo por terminar.
home-alone = Só você
home-streak =
    { $days ->
        [0] A sua sequência: { $days } dias.
        [one] A sua sequência: { $days } dia.
       *[other] A sua sequência: { $days } dias.
    }
home-story = Modo história
home-story-note = Você se perdeu na floresta, e a sua vida está em jogo.
home-words-note = Cole ou envie uma lista, em qualquer idioma.
home-challenge-note = Escolha uma palavra e envie um link.
home-party-note = Pelo celular, um de cada vez escolhe a palavra.

board-label = O jogo
board-key-found = certa
board-key-missed = errada
board-whole-answer = Resposta inteira ou qualquer letra
board-word-or-letter = Palavra ou letra
board-guess = Tentar
board-hint = Dica
board-buy-clue = Pista
board-hint-cost = −1 vida
board-misses-html = Erros: <span lang="{ $language }">{ $guesses }</span>

play-streak-html =
    { $days ->
        [0] <b>{ $days }</b> dias seguidos
        [one] <b>{ $days }</b> dia seguido
       *[other] <b>{ $days }</b> dias seguidos
    }
play-share = Compartilhar
play-quick-game = Jogo rápido
play-place-in-list = { $title } · { $place } de { $words }
play-again = Jogar de novo

daily-title = Palavra do dia
daily-lead = A mesma palavra para todos, e uma só tentativa. Ganhe no próprio dia para manter a sua sequência.
daily-play = Jogar a palavra de hoje
daily-play-of = Jogar a palavra de { $date }
daily-everyone =
    { $players ->
        [one] { $players } pessoa já terminou aqui, com { $percent }% de vitórias.
       *[other] { $players } pessoas já terminaram aqui, com { $percent }% de vitórias.
    }
daily-next = A próxima palavra chega em
daily-earlier = Dias anteriores
daily-earlier-note = Não contam para a sequência.

review-page-title = Análise
review-page-heading = Análise de “{ $word }”
review-page-skill-html = <b>{ $skill }</b> de 100 em habilidade
review-page-luck-html = <b>{ $luck }</b> de sorte
review-page-guesses = Seus palpites
review-page-back = Voltar ao jogo

run-page-title = Forca clássica
run-page-lead = Uma jornada de até três rodadas, com sete vidas cada. A cada vitória, saia com os pontos ou continue para ganhar mais. Se perder, fica só com metade.
run-page-tale-lead = Um conto curto e sombrio, com três rodadas que valem a sua vida. Dá medo, mas não é sangrento.
run-page-age = 15+
run-page-name = Seu nome
run-page-name-note = Para os recordes
run-page-tale-name-note = Para a história e os recordes
run-page-own-list = Usar a minha lista (não conta para os recordes)
run-page-begin = Começar
run-page-tale-heading =
    { $points ->
        [0] { $title } · { $points } pontos
        [one] { $title } · { $points } ponto
       *[other] { $title } · { $points } pontos
    }
run-page-round-heading =
    { $points ->
        [0] Rodada { $round } de { $rounds } · { $points } pontos
        [one] Rodada { $round } de { $rounds } · { $points } ponto
       *[other] Rodada { $round } de { $rounds } · { $points } pontos
    }
run-page-continue = Continuar
run-page-yes = Sim
run-page-no = Não
run-page-ending = Fim: { $ending }
run-page-results = Resultados
run-page-play-on = Continuar a jogar
run-page-leave = Sair com os pontos
run-page-not-listed = Uma jornada com a sua própria lista não conta para os recordes.
run-page-begin-again = Recomeçar

scores-title = Recordes e ranking
scores-heading = Pontos
scores-high = Recordes
scores-none = Ainda não há nenhum. Termine uma jornada para marcar o primeiro.
scores-high-note = As cinco melhores jornadas.
scores-download = Baixar em CSV
scores-rankings = Ranking
scores-rankings-note = Vitórias menos derrotas nos jogos rápidos.
scores-take-name-html = <a href="/me">Escolha um nome</a> para participar.
scores-you = você

stats-page-title = Estatísticas
stats-page-heading = Suas estatísticas
stats-page-played-html =
    { $games ->
        [0] <b>{ $games }</b> jogos
        [one] <b>{ $games }</b> jogo
       *[other] <b>{ $games }</b> jogos
    }
stats-page-won-html = <b>{ $percent }%</b> de vitórias
stats-page-streak-html =
    { $wins ->
        [0] <b>{ $wins }</b> vitórias seguidas
        [one] <b>{ $wins }</b> vitória seguida
       *[other] <b>{ $wins }</b> vitórias seguidas
    }
stats-page-daily-streak-html =
    { $days ->
        [0] <b>{ $days }</b> dias seguidos
        [one] <b>{ $days }</b> dia seguido
       *[other] <b>{ $days }</b> dias seguidos
    }
stats-page-best = recorde: { $streak }
stats-page-by-misses = Jogos por número de erros

rules-page-title = Regras
rules-page-lead = Descubra a palavra escondida antes que as suas vidas acabem.
rules-page-rankings =
    Escolha um nome, e as suas vitórias menos as derrotas dão a sua posição.
    Só contam os jogos de seis vidas com palavra sorteada. Os fáceis, os malvados e a palavra do dia ficam de fora.
    Também não contam as “Primeiras palavras”, que substituem as adivinhas em todos os idiomas, menos inglês, alemão, francês e espanhol.
rules-page-clues-heading = As pistas
rules-page-clues = As pistas que vêm com o jogo foram escritas por um modelo de inteligência artificial.

account-title = Você
account-hello = Olá, { $name }
account-record-html =
    No <a href="/leaders#rankings">ranking</a>, você tem { $wins ->
        [0] { $wins } vitórias
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    } e { $losses ->
        [0] { $losses } derrotas
        [one] { $losses } derrota
       *[other] { $losses } derrotas
    }.
account-other-device = Em outro dispositivo
account-other-device-note = Abra este link no outro dispositivo. Quem tiver o link pode jogar no seu lugar, por isso não o mostre a ninguém.
account-replace-link = Trocar o link e sair dos outros dispositivos
account-reminders = Lembretes
account-address = Endereço de e-mail
account-address-note = Para receber lembretes dos jogos por terminar, no máximo um por dia. Para cancelar, deixe em branco e salve.
account-address-erased = O seu endereço foi apagado, assim como os links enviados para ele. Guardamos um código derivado (hash) por até um mês, para que ninguém possa encher a sua caixa de mensagens.
account-address-saved = O seu endereço foi salvo.
account-address-confirmed = Este endereço está confirmado.
account-address-due = Falta confirmar. Um e-mail com o link está a caminho.
account-address-mailed = Falta confirmar. Use o link do e-mail de { $date }. Não é possível enviar outro antes de { $next }.
account-address-capped = Falta confirmar. Cada endereço recebe só um e-mail desses por mês, e o próximo chega em { $date }.
account-address-expired = Falta confirmar, e o link expirou. Clique em “Salvar” para receber outro.
account-address-refused = O servidor de e-mail recusou este endereço. Veja se está bem escrito.
account-name-taken = Agora o nome é seu.
account-link-replaced = Você tem um novo link privado. O antigo já não funciona.
account-sign-out = Sair
account-sign-out-note = Antes, guarde o seu link privado. Só com ele você poderá voltar.
account-sign-out-here = Sair neste dispositivo
account-signed-out = A sua sessão neste dispositivo foi encerrada.
account-erased = Todos os seus dados foram apagados. Se você deu um e-mail, guardamos um código derivado dele (hash) por até um mês, para que ninguém possa encher a sua caixa de mensagens.
account-take-name = Escolha um nome
account-take-name-lead = Não é obrigatório. Com um nome, você entra no ranking e pode levar os seus jogos para outro dispositivo.
account-name = Nome
account-name-note = Todos podem ver
account-take-this-name = Usar este nome
account-erase = Apagar meus dados
account-erase-note = Isto apaga para sempre o seu nome, jogos, pontos e e-mail, e também as suas listas, salas e turmas, com tudo o que os alunos fizeram.
account-erase-confirm = Apagar tudo

account-link-title = Continuar aqui
account-link-as = Continuar como { $name }?
account-link-as-yourself = Continuar com os seus dados?
account-link-lead = Os seus jogos, listas e turmas também vão estar neste dispositivo.
account-link-replaces = { $name } tem uma sessão aberta aqui, que será encerrada. Antes, guarde este link: só com ele é possível voltar.
account-link-of = Link privado de { $name }
account-link-replaces-nameless = Alguém sem nome jogou aqui, e a sessão dessa pessoa será encerrada. Antes, guarde este link: só com ele é possível voltar aos jogos e às listas dela.
account-link-of-nameless = Link privado dessa pessoa
account-link-continue = Continuar neste dispositivo

mail-page-confirm-title = Confirme o seu endereço
mail-page-confirm-lead = Você vai receber no máximo um lembrete por dia, com os jogos que estão à sua espera.
mail-page-confirmed-title = Endereço confirmado
mail-page-confirmed-lead = Todos os lembretes trazem um link para cancelar o envio.
mail-page-unsubscribe-title = Cancelar os lembretes
mail-page-unsubscribe-lead = O seu endereço será apagado. Os seus jogos continuam guardados.
mail-page-unsubscribe = Não receber mais
mail-page-unsubscribed-title = Lembretes cancelados

failure-title = Desculpe
failure-not-found = Nem pista desta página
failure-other = Não deu certo
failure-other-device = Se você criou isto em outro dispositivo, abra primeiro o seu link privado aqui.

board-answer = A resposta era “{ $answer }”.
board-pick = Escolha uma letra.

script-unreachable = Sem conexão com o servidor.
script-unavailable = O servidor não está disponível.
script-file-too-large = Este arquivo tem mais de 20 MB. Salve-o sem as imagens ou cole as palavras.
script-retry = Tentar de novo
script-copied = Copiado
script-selected = Selecionado
