### Model-written from locales/en, whose comments explain the messages.

roll-names-note = Um por linha, ou separados por vírgulas. Uma segunda coluna indica o grupo. Se dois nomes forem iguais, acrescente uma inicial
roll-name-headings = nome, nomes, primeiro nome, nome próprio, nome completo, nome social, sobrenome, sobrenomes, apelido, apelidos, último nome, nome e sobrenome, aluno, aluna, alunos, alunas, aluno(a), aluno/a, estudante, estudantes, criança, crianças, nome do aluno, nome do(a) aluno(a), nome do estudante
roll-group-headings = grupo, grupos, equipe, equipa, mesa, nível, nivel, agrupamento, grupo de ortografia
roll-group = Grupo
roll-group-of = Grupo de { $name }
roll-groups-note = Cada grupo pode ter as suas próprias palavras, e os alunos nunca veem o nome dele.
roll-save-groups = Salvar os grupos
record-language = Idioma dos relatórios
record-same-language = O mesmo que o meu
record-fault-language = o idioma de um relatório é um destes: { $known }

week-day =
    { $day ->
        [1] segunda-feira
        [2] terça-feira
        [3] quarta-feira
        [4] quinta-feira
        [5] sexta-feira
        [6] sábado
       *[7] domingo
    }
week-day-and-date = { $weekday }, { $date }
week-set = Programar a semana
week-play-now = Jogar agora com a turma
week-of = Semana de { $date }
week-paste = Cole as palavras, uma por linha, com ou sem pistas
week-paste-groups = Cole uma lista, ou uma tabela com uma coluna para cada grupo, com o nome dele no topo: { $groups }
week-or-choose = Ou escolha uma lista
week-pasted = As palavras acima
week-term-of = Um período letivo das nossas listas de ortografia: { $spelling }
week-for = Para
week-everyone-or-by-column = Todos, ou o grupo de cada coluna
week-start = A partir de
week-due = Aprender até
week-no-test = Sem ditado
week-test-time = Início do ditado
week-title = Título que os alunos veem
week-sentences = Adicionar as nossas frases às palavras em inglês sem pista
week-term = Um período letivo inteiro
week-term-note = Num nível das nossas listas de ortografia, cada lista ocupa sempre uma semana. Numa lista sua, as categorias são as unidades.
week-by-unit = Dar uma semana a cada unidade da lista
week-first-unit = Começar pela unidade número
week-most-weeks = Máximo de semanas
week-ask-columns = Nada foi programado ainda. Para quem é cada coluna?
week-new-group = Um grupo novo: { $name }
week-leave-out = Ninguém
week-one-list = É uma só lista, com pistas
week-check-list = A semana foi programada, mas algumas linhas foram ignoradas ou tiveram de ser interpretadas.
week-empty-groups = Há tarefa para um grupo sem alunos: { $groups }.
week-left-out =
    { $count ->
        [0] Nenhum aluno está sem tarefa nesta semana.
        [one] { $count } aluno está sem tarefa nesta semana.
       *[other] { $count } alunos estão sem tarefa nesta semana.
    }
week-to-groups = Dividir os alunos em grupos
week-current = Esta semana
week-coming =
    { $count ->
        [0] Nenhuma semana pela frente
        [one] { $count } semana pela frente
       *[other] { $count } semanas pela frente
    }
week-from = A partir de { $date }
week-have-practised = Treinaram: { $some } de { $all }
week-holiday = Férias
week-holiday-note = Adia tudo o que está programado a partir desse dia. Um número negativo antecipa.
week-holiday-from = Primeiro dia
week-holiday-weeks = Semanas
week-holiday-move = Mover as semanas
week-change = Título e datas
week-delete = Apagar
week-delete-note = Isto apaga para sempre o ditado e as notas dele. O que os alunos treinaram é mantido, e a lista também.
week-delete-confirm = Apagar esta tarefa
week-not-found = essa tarefa não existe
week-fault-due = o prazo terminaria antes de as palavras serem passadas
week-fault-too-many = uma turma pode ter no máximo { $most } tarefas
week-fault-no-units = a lista não tem essas unidades; dê categorias às palavras, ou programe-a como uma só semana
week-fault-no-words = cole as palavras, ou escolha uma lista
week-fault-words-and-list = há palavras coladas e uma lista escolhida ao mesmo tempo; fique só com uma das opções

test-title = Ditado
test-on = Ditado: { $date }
test-is-open = O ditado está aberto
test-is-closed = O ditado foi encerrado
test-open-now = Abrir o ditado agora
test-close = Encerrar o ditado
test-closes = Fim do ditado
test-open-lead = O ditado está aberto na página de cada aluno. Leia em voz alta cada número e a sua palavra, e não mostre esta página no projetor.
test-closed-lead = O ditado foi encerrado, e os alunos veem as suas notas. Uma resposta que você aceitar vale para todos.
test-voice = No ditado, o dispositivo de cada aluno diz as palavras. Assim elas ficam no dispositivo, onde o aluno poderia encontrá-las
test-answered = Respondidas: { $answered } de { $words }
test-absent = Sem respostas
test-accept-html = Aceitar<span class="unseen"> { $answer }</span>
test-reopen-html = Reabrir<span class="unseen"> para { $name }</span>
test-close-for-html = Encerrar<span class="unseen"> para { $name }</span>
test-paper = Notas do ditado em papel
test-paper-note = De 0 a { $words }. Uma nota lançada aqui substitui o que foi escrito num dispositivo.
test-not-found = esse ditado não existe
test-fault-closed = o ditado já acabou, por isso esta resposta não foi salva; avise o professor ou a professora
test-fault-words-held = estas palavras estão no seu ditado; elas voltam quando ele acabar
test-fault-closes = um ditado precisa abrir antes de terminar
test-fault-too-long = um ditado tem no máximo { $most } palavras, e aqui há { $words }; programe uma unidade da lista, ou deixe sem ditado
test-fault-mark = uma nota vai de 0 a { $most }
test-fault-accepted = esta palavra já tem o máximo de outras respostas

today-title = Hoje
test-answer = Resposta { $number }
test-saved = Salva
test-unsaved = Ainda não foi salva
test-waiting = Não há conexão. Continue escrevendo e deixe esta página aberta.
test-done = Terminei
test-yours = Seus ditados
test-your-mark = { $right } de { $words }
test-right = certa
test-in-another = Esta palavra está no ditado que está aberto agora.
test-too-late = Não foi salva: { $answer }

markbook-title = Diário de notas
markbook-first-steps = Imprima e entregue os cartões. Depois, programe a semana.
markbook-note = A nota do ditado, as palavras aprendidas e os dias de treino, a começar pelos mais recentes. Numa sala, as palavras que não foram perdidas nem escritas com erro.
markbook-room = { $title } · { $mode } { $code }
markbook-no-group = Sem grupo
markbook-learned = { $learned }/{ $words } aprendidas
markbook-days =
    { $days ->
        [0] { $days } dias
        [one] { $days } dia
       *[other] { $days } dias
    }
markbook-earlier = Semanas anteriores
markbook-later = Semanas seguintes
markbook-export-group = grupo
markbook-export-assignment = tarefa
markbook-export-learned = aprendidas
markbook-export-days = dias de treino
markbook-export-test = nota do ditado
markbook-export-test-words = nota máxima
markbook-export-right = acertos em { $words }
markbook-export-heading = { $title }, { $date }: { $figure }

parents-all = Imprimir relatórios para as famílias
parents-one = Imprimir um relatório para a família
parents-note = Cada aluno recebe uma folha, no idioma escolhido na página dele.
parents-heading = Treino de palavras: { $name }
parents-learned =
    { $count ->
        [0] Até agora, a sua criança escreveu corretamente { $count } palavras.
        [one] Até agora, a sua criança escreveu corretamente { $count } palavra.
       *[other] Até agora, a sua criança escreveu corretamente { $count } palavras diferentes.
    }
parents-test = Acertos no ditado
parents-words-learned = Palavras aprendidas
parents-days = Dias de treino
parents-to-practise = Palavras para treinar em casa
parents-how = Peça à criança que olhe para uma palavra, esconda-a, escreva e depois confira. Alguns minutos por dia ajudam mais do que uma hora uma vez por semana.
