### Model-written from locales/en, whose comments explain the messages.

door-play = Jogar
door-learn = Aprender
door-teach = Ensinar
site-keyboard-order = Teclas como num teclado

home-code = Código da sala ou do cartão
home-back-to-room = Voltar à sala { $code }
home-discard = Descartar
friends-title = Com amigos
friends-note = Uma festa pelo celular, ou um desafio por link.
friends-yours = Suas festas e desafios
play-guest-note = O link de um lembrete abriu só este jogo. Para continuar jogando como a mesma pessoa, abra o seu link privado neste navegador.
play-as-guest = Jogar de novo como outra pessoa
run-page-over = A jornada chegou ao fim
board-no-lives = As vidas acabaram.
stats-page-practice-html = Aqui contam os jogos. O seu treino é contado em <a href="/learn">Aprender</a>.
preview-list = Uma lista de palavras para jogar e aprender
mail-page-several = Várias pessoas deram este endereço. Confirme só para você.
mail-page-confirm-for = Confirmar para { $name }

learn-heading = Aprenda as palavras que quiser
learn-lead = Conheça uma palavra, jogue com ela e escreva-a. Ela volta na hora de revisar.
learn-streak =
    { $days ->
        [0] { $days } dias seguidos
        [one] { $days } dia seguido
       *[other] { $days } dias seguidos
    }

garden-title = Seu jardim
garden-empty = Cada palavra que você aprende faz o seu jardim crescer.
garden-words =
    { $count ->
        [0] { $count } palavras aprendidas
        [one] { $count } palavra aprendida
       *[other] { $count } palavras aprendidas
    }

teach-first-class = Sua primeira turma
teach-step-names = Cole o primeiro nome de cada aluno.
teach-step-cards = Imprima os cartões deles. Ninguém precisa criar conta.
teach-step-week = Cole as palavras da semana. O treino, o ditado de sexta-feira e o diário de notas vêm automaticamente.
teach-nothing-set = Não há nada programado.
teach-markbook-html = Diário de notas<span class="unseen">: { $class }</span>
teach-play-note = Uma corrida ou um só tabuleiro para todos, no projetor e nos celulares dos alunos.
