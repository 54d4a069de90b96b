### Model-written from locales/en, whose comments explain the messages.

command-standard-input = entrada padrão
command-unusable-list = não é possível usar { $file }: { $reason }
command-list-warning = { $file }, linha { $line }: { $warning }
command-more-warnings =
    { $warnings ->
        [one] `hangman words { $file }` mostra { $warnings } aviso
       *[other] `hangman words { $file }` mostra todos os { $warnings } avisos
    }
command-list-has-warnings =
    { $warnings ->
        [one] A lista tem { $warnings } aviso: veja `hangman words FILE`.
       *[other] A lista tem { $warnings } avisos: veja `hangman words FILE`.
    }
command-words-need-file = a entrada padrão é necessária aqui, por isso a lista precisa estar num arquivo
command-wide-is-english = a lista ampliada só existe em inglês
command-wide-list = a lista ampliada
command-bank = o banco de palavras do jogo
command-detected = Detectado: { $findings }.
command-list-total =
    { $entries ->
        [0] { $entries } itens
        [one] { $entries } item
       *[other] { $entries } itens
    }, { $warnings ->
        [0] { $warnings } avisos
        [one] { $warnings } aviso
       *[other] { $warnings } avisos
    }.
command-line-warning = Linha { $line }: { $warning }

command-no-json = o menu e a história não têm versão em JSON; experimente `hangman play --json`
command-word-unplayable = a palavra de --word não serve para jogar: { $reason }
command-ask-needs-word = --ask precisa da palavra na primeira linha da entrada
command-nothing-to-resume = não há jogo nem jornada para continuar
command-between-rounds = a história está entre duas rodadas, o que o JSON não consegue mostrar; continue sem --json
command-nothing-to-review = não há nenhum jogo terminado para analisar
command-in-memory = { $cause }; o jogo fica só na memória, e nada será salvo
command-nothing-saved = Não é possível gravar na pasta de dados, por isso nada será salvo.
command-no-data-folder = não é possível criar a pasta de dados { $folder }
command-cannot-open = não é possível abrir a base de dados { $database }

command-advice =
    { $candidates ->
        [0] Tente { $letter } ({ $candidates } palavras conhecidas se encaixam).
        [one] Tente { $letter } ({ $candidates } palavra conhecida se encaixa).
       *[other] Tente { $letter } ({ $candidates } palavras conhecidas se encaixam).
    }
command-letters = Letras
command-mean-misses = Média de erros
command-all-lengths = todas

command-serving = O Hangman está em { $url }
command-serving-others = Nos outros dispositivos, use { $url }
command-port-in-use = a porta { $port } está em uso por outro programa; feche-o ou escolha outra porta com --listen
command-open-it-yourself = Não foi possível abrir um navegador. Abra um e digite este endereço: { $url }
command-needs-public-url = Num contêiner ou atrás de um proxy, o endereço para os outros dispositivos não é conhecido. Para os links e códigos QR, informe-o com --public-url ou HANGMAN_PUBLIC_URL.
command-open-to-network = O jogo está aberto à sua rede local, e a história está oculta.
command-no-network = Este computador não está em nenhuma rede, por isso nenhum celular chega até ele. Conecte-o ao Wi-Fi da turma e comece de novo.
command-how-to-stop = Deixe esta janela aberta enquanto joga. Para parar, feche-a ou pressione Ctrl+C.
command-exported =
    { $words ->
        [one] Arquivo { $file } criado, com { $words } palavra.
       *[other] Arquivo { $file } criado, com { $words } palavras.
    }
command-id = ID
command-cannot-write = não é possível gravar { $file }
command-export-over-list = { $file } é a própria lista; escolha outro nome para o jogo
command-mail-sent =
    Envio concluído: { $reminders ->
        [0] { $reminders } lembretes
        [one] { $reminders } lembrete
       *[other] { $reminders } lembretes
    } e { $confirmations ->
        [0] { $confirmations } pedidos
        [one] { $confirmations } pedido
       *[other] { $confirmations } pedidos
    } de confirmação.
command-mail-failed =
    { $mails ->
        [one] não foi possível enviar { $mails } e-mail; haverá nova tentativa na próxima vez
       *[other] não foi possível enviar { $mails } e-mails; haverá nova tentativa na próxima vez
    }
command-pruned =
    A limpeza apagou { $games ->
        [0] { $games } jogos anônimos
        [one] { $games } jogo anônimo
       *[other] { $games } jogos anônimos
    }, { $rooms ->
        [0] { $rooms } salas
        [one] { $rooms } sala
       *[other] { $rooms } salas
    } e { $uploads ->
        [0] { $uploads } listas enviadas
        [one] { $uploads } lista enviada
       *[other] { $uploads } listas enviadas
    }.
command-would-prune =
    A limpeza apagaria { $games ->
        [0] { $games } jogos anônimos
        [one] { $games } jogo anônimo
       *[other] { $games } jogos anônimos
    }, { $rooms ->
        [0] { $rooms } salas
        [one] { $rooms } sala
       *[other] { $rooms } salas
    } e { $uploads ->
        [0] { $uploads } listas enviadas
        [one] { $uploads } lista enviada
       *[other] { $uploads } listas enviadas
    }.
command-pruned-visitors =
    A limpeza apagou { $visitors ->
        [0] { $visitors } visitantes
        [one] { $visitors } visitante
       *[other] { $visitors } visitantes
    } sem nome e sem nada guardado.
command-would-prune-visitors =
    A limpeza apagaria { $visitors ->
        [0] { $visitors } visitantes
        [one] { $visitors } visitante
       *[other] { $visitors } visitantes
    } sem nome e sem nada guardado.
command-disk-is-full = o disco da base de dados está tão cheio que nem é possível apagar; libere 20 MB (um log ou backup antigo, por exemplo) e repita o comando

command-restore-needs-file = só é possível restaurar um arquivo SQLite; para o PostgreSQL, use pg_restore
command-not-a-backup = não é possível restaurar a partir de { $file }: { $cause }
command-cannot-replace = não é possível substituir { $database }
command-restored = Base de dados { $database } restaurada a partir de { $backup }.
command-replaced-is-kept = O conteúdo anterior fica guardado como { $file }.
command-restore-advice = para voltar ao backup mais recente, execute: hangman restore "{ $file }"
