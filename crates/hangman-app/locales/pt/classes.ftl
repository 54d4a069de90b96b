### Model-written from locales/en, whose comments explain the messages.

class-new-title = Nova turma
class-new-lead = Cada aluno recebe um cartão para entrar, e você acompanha o progresso de todos. Basta o primeiro nome.
class-name = Nome da turma
class-names = Nomes dos alunos
class-create = Criar a turma

progress-hardest = Palavras mais difíceis
progress-missed-by = Alunos que erraram
progress-wrote-html =
    { $count ->
        [one] { $count } escreveu
       *[other] { $count } escreveram
    } <i dir="auto">{ $answer }</i>
progress-is-it-a-typo = Será que você escreveu “{ $word }” em vez de “{ $answer }”?
progress-mend = Corrigir a lista

cards-title = Cartões
cards-lead = Recorte os cartões e entregue a cada aluno o seu. Eles dão acesso em qualquer dispositivo, por isso não os mostre no projetor.
cards-how-html = Leia o código QR ou abra <b>{ $address }</b> e digite:
cards-outdated = Os cartões da turma { $class } levam a { $old }, mas o endereço deste computador agora é { $new }. Imprima-os de novo. Até lá, os alunos podem abrir o novo endereço e digitar o código do cartão.

roll-title = Alunos e dispositivos
roll-pupils =
    { $count ->
        [0] Nenhum aluno
        [one] { $count } aluno
       *[other] { $count } alunos
    }
roll-pupils-note = Escolha um nome para ver o histórico, a ajuda e o cartão do aluno.
roll-more-names = Mais alunos
roll-add = Adicionar
roll-devices = Dispositivos da turma
roll-devices-note = Num tablet ou computador compartilhado, as crianças tocam no próprio nome e não precisam de cartão. Quem entra assim pode jogar, mas não vê o histórico.
roll-add-device = Adicionar um dispositivo
roll-device-label = Nome do dispositivo
roll-device-name = Dispositivo { $number }
roll-revoke-html = Revogar<span class="unseen"> { $name }</span>
roll-delete = Apagar a turma
roll-delete-note = Isto apaga para sempre a turma { $name }, com os alunos, os cartões, as salas e tudo o que eles fizeram. As suas listas são mantidas.
roll-delete-confirm = Apagar a turma

pairing-how-html = No dispositivo compartilhado, leia o código QR ou abra <b>{ $address }</b> e digite:
pairing-note =
    { $minutes ->
        [one] O código vale para um só dispositivo, por { $minutes } minuto.
       *[other] O código vale para um só dispositivo, por { $minutes } minutos.
    }
pairing-over = Este código já foi usado ou expirou.
pairing-another = Adicionar outro dispositivo
pairing-question = Compartilhar este dispositivo com a turma { $class }?
pairing-lead = Ele vai mostrar os nomes dos alunos, e quem o usar poderá jogar como qualquer um deles.
pairing-confirm = Sim, compartilhar

record-weeks = Semana a semana
record-weeks-range =
    { $weeks ->
        [one] Semana de { $first }
       *[other] { $weeks } semanas: de { $first } a { $last }
    }
record-week = Semana de
record-as-table = Ver em tabela
record-weak-words = Palavras a reforçar
record-weak-words-note = Perdidas ou escritas com erro, e não soletradas desde então.
record-no-weak-words = Não há nenhuma.
record-nothing = Ainda não jogou nada.
record-times = Vezes
record-help = Nome e ajuda
record-help-note = A ajuda vale a partir da próxima palavra. Os colegas não a veem, e ela não dá pontos a mais.
record-extra-lives = Vidas extras
record-free-hints = Dicas grátis
record-card = Cartão
record-card-note = Um cartão novo anula o antigo e encerra a sessão do aluno em todos os dispositivos.
record-print-card = Imprimir de novo
record-new-card = Criar novo cartão
record-remove = Remover { $name }
record-remove-note = Isto apaga { $name } para sempre, com todos os seus resultados e treinos.
record-remove-confirm = Apagar este aluno

pupil-my-class = Minha turma
pupil-tap-name = Toque no seu nome
pupil-are-you = Você é { $name }?
pupil-card-lead = Este dispositivo vai se lembrar de você.
pupil-that-is-me = Sim, sou eu
pupil-nothing = Ainda não há nada para fazer.
pupil-words-today =
    { $count ->
        [0] { $count } palavras para hoje
        [one] { $count } palavra para hoje
       *[other] { $count } palavras para hoje
    }
pupil-done-today = Tudo feito por hoje
