### Model-written from locales/en, whose comments explain the messages.

command-web-port-in-use = a porta { $port } está em uso, provavelmente por outro servidor web, como o nginx ou o Apache. Pare esse servidor ou coloque o Hangman atrás dele sem --domain
command-port-forbidden = este usuário não pode escutar na porta { $port }. Execute o Hangman com a unidade systemd hangman.service ou dê a permissão uma única vez: sudo setcap cap_net_bind_service=+ep "$(command -v hangman)"
command-first-administrator = Abra este link para administrar o servidor. Ele só funciona uma vez: { $url }
command-no-administrator = Este servidor ainda não tem administrador. Para obter um link que crie um, execute: hangman users invite --admin

staff-invitation-title = Convite
staff-invited-as-teacher = Você recebeu um convite para dar aulas aqui
staff-invited-as-administrator = Você recebeu um convite para administrar este servidor
staff-invited-to-class = Você recebeu um convite para dar aulas à turma { $name }
staff-invitation-note = Não há senha. A sessão fica aberta neste navegador, e você recebe um link privado para os seus outros dispositivos.
staff-invitation-is-for-another = Você já tem este acesso. O link continua valendo para a única pessoa a quem você o enviar.
staff-accept = Aceitar
staff-new-invitation = Envie este link a uma só pessoa. Ele funciona uma vez, no prazo de 14 dias
staff-nameless = Docente { $number }
staff-ask-to-be-invited = Neste servidor, as turmas são criadas por professores convidados. Peça um link a quem o administra. Mesmo assim, você pode jogar e ter as suas próprias listas.
staff-fault-not-invited = só professores convidados podem criar turmas neste servidor; peça um link a quem o administra
staff-fault-no-invitation = este convite já foi usado, expirou ou não existe; peça um novo
staff-fault-owner-only = só quem é titular da turma pode fazer isto
staff-fault-owner-stays = quem é titular fica na turma até que um administrador a passe a outro professor
staff-fault-herself = você não pode remover a sua própria conta; outro administrador pode
staff-fault-owns-classes = este professor ainda tem turmas; passe-as primeiro a outro professor

staff-teachers = Professores
staff-teachers-note = Os colegas veem o diário de notas, passam tarefas e aplicam ditados. O que eles programaram permanece se saírem.
staff-owner = titular
staff-invite-colleague = Convidar colega
staff-leave-class = Sair desta turma

staff-administration = Administração
staff-administrator = administrador
staff-invite-teacher = Convidar um professor
staff-link-back-in = Link para voltar a entrar
staff-new-link-back-in = Envie este link apenas a { $name }. Ele permite entrar uma vez, no prazo de um dia
staff-remove-note = A pessoa mantém a conta e as listas, e perde as turmas compartilhadas com ela.
staff-remove-confirm = Remover { $name }
staff-give-class = Passar a este professor
staff-teacher-of = Quem dá aula para { $name }
staff-server = O servidor
staff-last-backup = O último backup foi feito em { $date }.
staff-no-backup = Ainda não foi feito nenhum backup.
staff-backups-elsewhere = Este servidor não faz backups da sua base de dados. Com o PostgreSQL, use o pg_dump.
staff-download-backup = Baixar um backup
staff-backup-note = Ele contém os dados de todos, por isso guarde-o em lugar seguro.
staff-certificate-ends = O certificado expira em { $date }.

sessions-title = Dispositivos com sessão aberta
sessions-note = Encerrar a sessão de um deles também anula o link privado que ele mostrava.
sessions-unknown = Um dispositivo
sessions-this = este
sessions-ended = A sessão nesse dispositivo foi encerrada.

year-title = Um novo ano letivo
year-move-up = Passar a turma de ano
year-move-up-note = Os mesmos alunos continuam com um novo nome de turma, com os seus cartões e tudo o que aprenderam. As tarefas ainda abertas são encerradas.
year-copy = Copiar o trabalho do ano para outra turma
year-copy-note = Cada tarefa e cada ditado são programados de novo, a partir da semana que você escolher. Os grupos mantêm os nomes.
year-copy-needs-class = Crie primeiro a nova turma.
year-to-class = Para a turma
year-first-week = Um dia da primeira semana
year-copy-button = Copiar o trabalho
year-archive = Arquivar a turma
year-archive-note = Os cartões deixam de funcionar e as sessões nos dispositivos são encerradas. O diário de notas permanece, e você pode reativar a turma.
year-archived = arquivada
year-archived-classes = Turmas arquivadas
year-bring-back = Reativar a turma
year-erase-question = A turma { $name } foi arquivada há mais de um ano. Você ainda precisa do trabalho dos alunos dela?
year-move-pupil = Transferir para outra turma
year-move-pupil-note = O cartão e todo o trabalho vão junto.
year-move-pupil-button = Transferir
year-pupil-data = Baixar tudo o que está guardado sobre { $name }
year-fault-archived = esta turma está arquivada; reative-a primeiro
year-fault-nothing-to-copy = nada foi programado para esta turma

moving-title = Mudar para outro servidor
moving-download = Baixar as minhas listas e turmas
moving-download-note = Um só arquivo com as suas listas, gravações e as suas próprias turmas. Ele contém os cartões e o trabalho dos alunos, por isso guarde-o em lugar seguro.
moving-upload = Enviar um arquivo desses
moving-upload-note = Ou chega tudo, ou não chega nada. Os códigos dos cartões dos alunos também funcionam aqui.
moving-upload-button = Enviar
moving-arrived = Chegou tudo. Turmas: { $classes }. Listas: { $lists }.
moving-fault-damaged = este arquivo está danificado ou não foi criado por “Baixar as minhas listas e turmas”; nada foi alterado
moving-fault-newer = este arquivo vem de uma versão mais recente; atualize primeiro este servidor
moving-fault-too-large = isto é mais do que um professor pode ter ou do que cabe num arquivo, que é { $most } MiB; nada foi alterado
moving-fault-here-already = algumas listas ou turmas deste arquivo já estão neste servidor; nada foi alterado
