### Model-written from locales/en, whose comments explain the messages.

mine-nothing = Ainda não há nada aqui. Se você criou algo em outro dispositivo, abra o seu link privado neste.
mine-lists = Listas
mine-classes = Turmas
mine-new-list = Nova lista
mine-rooms = Salas
mine-closed = encerrada
mine-older = Salas e desafios mais antigos
mine-keep-link-html =
    <b>Guarde este link.</b> Não há senha: o link leva as suas listas e turmas para outro dispositivo, ou as traz de volta a este navegador se ele se esquecer de você.
    Adicione-o aos favoritos ou envie-o para o seu e-mail, e não o mostre a ninguém.
mine-link-kept = Já guardei
mine-link-note = Abra este link no outro dispositivo. Quem tiver o link pode ver e alterar as suas listas e turmas, por isso não o mostre a ninguém.

words-title = Suas palavras
words-lead = Qualquer lista, em qualquer idioma, tal como você a salvou. Ela fica guardada para a próxima vez.
words-play = Jogar com estas palavras

list-words = As palavras
list-paste = Cole as suas palavras
list-paste-note = Uma por linha. Se quiser, ponha uma pista depois de um traço, vírgula ou tabulação
list-example-first = lontra - vive nos rios
list-example-second = tatu - cava tocas
list-file = Ou escolha um arquivo
list-file-note = Texto, planilha, documento do Word ou baralho do Anki ou do Quizlet; até 20 MB
list-title = Título
list-title-note = Opcional. Aparece para quem joga
list-preview = Pré-visualizar
list-dated-title = Palavras de { $date }
list-uploaded-title = Minha lista enviada
list-copy-title = { $title } (cópia)

list-word-count =
    { $count ->
        [0] { $count } palavras
        [one] { $count } palavra
       *[other] { $count } palavras
    }
list-saved = Alterações salvas.
list-before-room = A sala ainda não está aberta. Antes, confira as palavras.
list-room-settings = Opções da sala
list-options-note = Valem para “Jogar” e para as salas.
list-download = Baixar
list-export = Tarefa de casa sem servidor
list-export-note = Um só arquivo para jogar esta lista em qualquer lugar, com as opções acima. Envie-o aos alunos ou coloque-o na plataforma da escola, que passa a guardar as pontuações. Um aluno persistente pode encontrar as respostas no arquivo.
list-export-page = Salvar como jogo
list-export-scorm = Salvar para Moodle (SCORM)
list-export-scorm-note = No Moodle, defina “Tentativas avaliadas” como “Primeira tentativa”. O resumo mostra todas as respostas, por isso uma tentativa posterior não prova nada.
list-copy = Fazer uma cópia
list-share = Compartilhar por link
list-share-note = Quem abrir este link pode jogar ou copiar as palavras, e não vê mais nada.
list-unshare = Parar de compartilhar
list-delete = Apagar a lista
list-delete-note = Isto apaga a lista para sempre e encerra o treino de todos com ela. As salas e os relatórios são mantidos.
list-delete-confirm = Apagar

list-row = Linha
list-add = Adicionar palavra
list-remove = Remover
list-remove-word = Remover { $word }
list-swap = Inverter palavra e pista
list-skip-header = A linha 1 é cabeçalho
list-page-of = Página { $page } de { $pages }
list-earlier-page = Palavras anteriores
list-later-page = Palavras seguintes

list-warnings = Avisos
list-warning-html = <b>Linha { $line }:</b> { $warning }
list-no-word-yet = { $reason } Experimente outras opções abaixo.
list-choices = Colunas e modo de leitura
list-entries = Itens
list-whole-lines = Linhas inteiras
list-all-cells = Todas as células
list-all-words = Palavras entre espaços
list-sheet = Planilha
list-separator = Separador
list-encoding = Codificação
list-no-header = Sem cabeçalho: jogar também as primeiras linhas
list-read-again = Ler de novo
list-read-again-note = Ler de novo desfaz as alterações que você fez na tabela.
list-forget = Apagar o original

shared-copy = Copiar para Minhas listas
shared-see-words = Ver as palavras
shared-first-shown =
    { $count ->
        [one] Aqui aparece só { $count } palavra.
       *[other] Aqui aparecem só as { $count } primeiras.
    }

summary-title = Resumo
summary-see = Ver como foi
summary-solved = Você resolveu { $solved } de { $words }

practice-start = Treinar
practice-today = Palavras de hoje

worksheet-title = Folha de atividades
worksheet-note = As respostas vêm numa página à parte.
worksheet-name = Nome
worksheet-date = Data
worksheet-instruction = Escreva uma letra em cada quadradinho vazio.
worksheet-answers = Respostas: { $title }
