### Model-written from locales/en, whose comments explain the messages.

command-standard-input = standard input
command-unusable-list = impossibile usare { $file }: { $reason }
command-list-warning = { $file }, riga { $line }: { $warning }
command-more-warnings =
    { $warnings ->
        [one] `hangman words { $file }` mostra { $warnings } avviso
       *[other] `hangman words { $file }` mostra tutti gli avvisi ({ $warnings })
    }
command-list-has-warnings =
    { $warnings ->
        [one] C’è { $warnings } avviso sulla lista: vedi `hangman words FILE`.
       *[other] Ci sono { $warnings } avvisi sulla lista: vedi `hangman words FILE`.
    }
command-words-need-file = qui lo standard input serve ad altro, quindi la lista deve essere un file
command-wide-is-english = la lista estesa è solo in inglese
command-wide-list = la lista estesa
command-bank = le parole incluse nel gioco
command-detected = Rilevato: { $findings }.
command-list-total =
    { $entries ->
        [one] { $entries } voce
       *[other] { $entries } voci
    }, { $warnings ->
        [one] { $warnings } avviso
       *[other] { $warnings } avvisi
    }.
command-line-warning = Riga { $line }: { $warning }

command-no-json = il menu e la storia non hanno una versione JSON; prova `hangman play --json`
command-word-unplayable = la parola di --word non si può giocare: { $reason }
command-ask-needs-word = --ask richiede la parola nella prima riga dell’input
command-nothing-to-resume = non ci sono partite o scalate da riprendere
command-between-rounds = la storia è tra un round e l’altro, e JSON non può mostrarla; riprendila senza --json
command-nothing-to-review = non ci sono partite finite da analizzare
command-in-memory = { $cause }; si gioca in memoria, quindi non verrà salvato nulla
command-nothing-saved = Impossibile scrivere nella cartella dei dati: non verrà salvato nulla.
command-no-data-folder = impossibile creare la cartella dei dati { $folder }
command-cannot-open = impossibile aprire il database { $database }

command-advice =
    { $candidates ->
        [one] Prova { $letter } ({ $candidates } parola possibile tra quelle note).
       *[other] Prova { $letter } ({ $candidates } parole possibili tra quelle note).
    }
command-letters = Lettere
command-mean-misses = Media errori
command-all-lengths = tutte

command-serving = Hangman è all’indirizzo { $url }
command-serving-others = Dagli altri dispositivi si raggiunge su { $url }
command-port-in-use = la porta { $port } è usata da un altro programma; chiudilo, oppure scegli un’altra porta con --listen
command-open-it-yourself = Il browser non si è avviato. Aprilo tu e digita questo indirizzo: { $url }
command-needs-public-url = In un container o dietro un proxy, il suo indirizzo per gli altri dispositivi non è noto. Per i link e i codici QR, indicalo con --public-url o HANGMAN_PUBLIC_URL.
command-open-to-network = È aperto alla tua rete locale, e la storia è nascosta.
command-no-network = Questo computer non è in rete, quindi nessun telefono può raggiungerlo. Collegalo al Wi-Fi della classe e riavvia il programma.
command-how-to-stop = Tieni aperta questa finestra mentre giochi. Per finire, chiudila o premi Ctrl+C.
command-exported =
    { $words ->
        [one] Creato il file { $file }, con { $words } parola.
       *[other] Creato il file { $file }, con { $words } parole.
    }
command-id = ID
command-cannot-write = impossibile scrivere { $file }
command-export-over-list = { $file } è la lista stessa; scegli un altro nome per il gioco
command-mail-sent =
    Invio eseguito: { $reminders ->
        [one] { $reminders } promemoria
       *[other] { $reminders } promemoria
    } e { $confirmations ->
        [one] { $confirmations } richiesta
       *[other] { $confirmations } richieste
    } di conferma.
command-mail-failed =
    { $mails ->
        [one] { $mails } e-mail non è partita; si riproverà la prossima volta
       *[other] { $mails } e-mail non sono partite; si riproverà la prossima volta
    }
command-pruned =
    Eliminate: { $games ->
        [one] { $games } partita anonima
       *[other] { $games } partite anonime
    }, { $rooms ->
        [one] { $rooms } stanza
       *[other] { $rooms } stanze
    } e { $uploads ->
        [one] { $uploads } lista caricata
       *[other] { $uploads } liste caricate
    }.
command-would-prune =
    Verrebbero eliminate: { $games ->
        [one] { $games } partita anonima
       *[other] { $games } partite anonime
    }, { $rooms ->
        [one] { $rooms } stanza
       *[other] { $rooms } stanze
    } e { $uploads ->
        [one] { $uploads } lista caricata
       *[other] { $uploads } liste caricate
    }.
command-pruned-visitors =
    { $visitors ->
        [one] Eliminato { $visitors } visitatore senza nome né dati propri.
       *[other] Eliminati { $visitors } visitatori senza nome né dati propri.
    }
command-would-prune-visitors =
    { $visitors ->
        [one] Verrebbe eliminato { $visitors } visitatore senza nome né dati propri.
       *[other] Verrebbero eliminati { $visitors } visitatori senza nome né dati propri.
    }
command-disk-is-full = il disco del database è troppo pieno perfino per eliminare; libera 20 MB, ad esempio un vecchio log o backup, e ripeti il comando

command-restore-needs-file = si può ripristinare solo un file SQLite; per PostgreSQL usa pg_restore
command-not-a-backup = impossibile ripristinare da { $file }: { $cause }
command-cannot-replace = impossibile sostituire { $database }
command-restored = Ripristinato { $database } da { $backup }.
command-replaced-is-kept = Il contenuto precedente è conservato in { $file }.
command-restore-advice = per tornare al backup più recente, esegui: hangman restore "{ $file }"
