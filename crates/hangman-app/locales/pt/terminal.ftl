### Model-written from locales/en, whose comments explain the messages.

terminal-hangman = Hangman
terminal-play = Vamos jogar
terminal-daily = Palavra do dia
terminal-continue = Continuar
terminal-high-scores = Recordes
terminal-statistics = Estatísticas
terminal-rules = Regras
terminal-settings = Opções
terminal-open-browser = Abrir no navegador
terminal-host-class = Abrir para a turma
terminal-host-class-note = Isto abre o Hangman a todos os dispositivos da sua rede local, até você fechar esta janela. A história (15+) fica oculta. Se o firewall perguntar, permita o acesso.
terminal-host-class-question = Continuar?
terminal-which-teacher = Quem vai dar a aula? O navegador abre com as turmas e listas dessa pessoa.
terminal-teacher-of-classes = Quem dá aula para { $classes }
terminal-teacher-of-list = Quem criou a lista “{ $title }”
terminal-teacher-of-rooms =
    { $rooms ->
        [0] Quem não abriu nenhuma sala
        [one] Quem abriu { $rooms } sala
       *[other] Quem abriu { $rooms } salas
    }
terminal-someone-else = Outra pessoa
terminal-which-network = Este computador está em várias redes. Em qual delas estão os dispositivos da turma? Geralmente é a primeira.
terminal-exit = Sair
terminal-back = Voltar
terminal-story = Modo história (15+)
terminal-plain = Forca clássica
terminal-really-exit = Quer mesmo sair?
terminal-goodbye = Até a próxima, e obrigado por jogar!
terminal-rule = { $topic }. { $rule }

terminal-own-word = Sua palavra
terminal-own-word-help = Digite uma palavra ou frase sem que a outra pessoa veja.
terminal-the-word = A palavra
terminal-word-unplayable = essa palavra não serve para jogar: { $reason }
terminal-play-again = Jogar de novo?
terminal-saved = O seu jogo foi salvo. Para continuar, use `hangman resume`.
terminal-practice-saved = O seu treino foi salvo. Para continuar, use o mesmo comando.
terminal-ask-hide = Pressione Enter para esconder:
terminal-streak =
    { $days ->
        [0] Sequência: { $days } dias.
        [one] Sequência: { $days } dia.
       *[other] Sequência: { $days } dias.
    }
terminal-streak-after-try =
    { $days ->
        [0] Você já jogou esta palavra. Sequência: { $days } dias.
        [one] Você já jogou esta palavra. Sequência: { $days } dia.
       *[other] Você já jogou esta palavra. Sequência: { $days } dias.
    }
terminal-missed = Erros: { $guesses }
terminal-whole-word = Palavra toda

terminal-story-title = { $title } (15+)
terminal-story-title-with-points =
    { $points ->
        [0] { $title } (15+), { $points } pontos
        [one] { $title } (15+), { $points } ponto
       *[other] { $title } (15+), { $points } pontos
    }
terminal-story-intro = Um conto sombrio, para quem tem 15 anos ou mais.
terminal-plain-intro = Até três rodadas. Se perder, fica só com metade dos pontos.
terminal-your-name = Seu nome
terminal-play-on = Continuar e arriscar metade dos pontos?
terminal-round =
    { $points ->
        [0] Rodada { $round } de { $rounds }, { $points } pontos
        [one] Rodada { $round } de { $rounds }, { $points } ponto
       *[other] Rodada { $round } de { $rounds }, { $points } pontos
    }
terminal-the-end = Fim: { $ending }
terminal-run-over = A jornada de { $name } chegou ao fim.

terminal-no-high-scores = Ainda sem recordes. Termine uma jornada no Modo história ou na Forca clássica.
terminal-export-help = `hangman scores --csv` exporta os recordes para uma planilha.
terminal-exported = Exportado para { $file }
terminal-not-exported = Não foi exportado: { $cause }.
terminal-name = Nome
terminal-points = Pontos
terminal-rounds = Rodadas
terminal-statistics-for = Estatísticas de { $name }
terminal-games = Jogos
terminal-wins = Vitórias
terminal-win-rate = % de vitórias
terminal-win-streak = Vitórias seguidas
terminal-daily-streak = Dias seguidos
terminal-streak-and-best = { $streak } (recorde: { $best })
terminal-games-by-misses = Jogos por número de erros
terminal-review = Análise
terminal-review-of = Análise de “{ $word }”
terminal-skill-and-luck = Habilidade: { $skill } de 100. Sorte: { $luck }.

terminal-settings-help = Pistas e dificuldade valem nos jogos rápidos. Tudo fica salvo.
terminal-setting = { $setting }: { $value }
terminal-name-help = Cada nome tem as suas estatísticas. Pode deixar em branco.
terminal-no-name = nenhum
terminal-picture = Desenho
terminal-category = Categoria
terminal-any-category = qualquer
terminal-clues = Pistas
terminal-on = sim
terminal-off = não
terminal-clue-at-start = sim, desde o início
terminal-text-speed = Ritmo do texto
terminal-slow = lento
terminal-normal-speed = normal
terminal-fast = rápido
terminal-instant = imediato (tudo de uma vez)
terminal-difficulty = Dificuldade
terminal-any-difficulty = qualquer
terminal-evil = modo malvado
terminal-evil-explained = modo malvado: foge dos seus palpites

terminal-ask-guess = Seu palpite (uma letra, a resposta toda ou ? para dica):
terminal-ask-number = Escolha de 1 a { $last }:
terminal-ask-yes-or-no = { $question } (s ou n):
terminal-ask-yes-no-or-other = { $question } (s ou n, ou { $key } para { $action }):
terminal-type-number = Digite um número de 1 a { $last }.
terminal-type-yes-or-no = Digite s ou n.
terminal-line-category = Categoria: { $category }
terminal-line-clue = Pista: { $clue }
terminal-line-length = Tem { $letters }.
terminal-line-picture = Desenho: { $description }.
terminal-line-word = Palavra: { $word }
terminal-line-spoken = Letra a letra: { $word }.
terminal-line-missed = Erros: { $guesses }.

terminal-too-small = Janela pequena demais. O Hangman precisa de { $columns } colunas e { $rows } linhas.
terminal-yes-or-no = (s/n)
terminal-press-yes-or-no = Pressione s ou n.
terminal-press-enter = Pressione Enter para continuar.
terminal-press-number = Escolha um número de 1 a { $last }.
terminal-paste-ignored = Aqui não é possível colar texto.

terminal-key-enter = Enter
terminal-key-escape = Esc
terminal-key-letters = A-Z
terminal-key-page = PgUp PgDn
terminal-key-any = uma tecla
terminal-action-guess = tentar
terminal-action-hint = dica
terminal-action-leave = sair
terminal-action-choose = escolher
terminal-action-back = voltar
terminal-action-yes = sim
terminal-action-no = não
terminal-action-done = pronto
terminal-action-scroll = rolar
terminal-action-letters =
    { $form ->
        [short] letras
       *[long] voltar às letras
    }
terminal-action-whole-word =
    { $form ->
        [short] palavra
       *[long] palavra toda
    }
terminal-action-number =
    { $form ->
        [short] número
       *[long] ou número
    }
terminal-action-go-on =
    { $form ->
        [short] seguir
       *[long] continuar
    }
terminal-action-finish-text =
    { $form ->
        [short] texto
       *[long] ver o texto todo
    }
terminal-action-review =
    { $form ->
        [short] jogo
       *[long] analisar o jogo
    }
terminal-action-export =
    { $form ->
        [short] CSV
       *[long] exportar CSV
    }

terminal-restore = Restaurar um backup
terminal-restore-note = Isto faz todas as turmas, listas e jogos voltarem a ser como eram. O que você tem agora fica guardado como outro backup.
terminal-restore-damaged = O arquivo de dados do Hangman está danificado e não pode ser aberto. Escolha um backup para restaurar. O arquivo danificado fica guardado.
terminal-restore-question = Restaurar este backup?
terminal-restored = O backup foi restaurado.
terminal-backup =
    { $made }: { $classes ->
        [0] nenhuma turma
        [one] { $classes } turma
       *[other] { $classes } turmas
    }, { $lists ->
        [0] nenhuma lista
        [one] { $lists } lista
       *[other] { $lists } listas
    }
terminal-backup-before-upgrade = { $date }, antes da atualização ({ $time })
terminal-backup-before-restore = { $date }, antes da restauração ({ $time })
