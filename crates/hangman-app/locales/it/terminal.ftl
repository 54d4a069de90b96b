### Model-written from locales/en, whose comments explain the messages.

terminal-hangman = Hangman
terminal-play = Giochiamo
terminal-daily = Parola del giorno
terminal-continue = Continua
terminal-high-scores = Record
terminal-statistics = Statistiche
terminal-rules = Regole
terminal-settings = Impostazioni
terminal-open-browser = Apri nel browser
terminal-host-class = Gioca con la classe
terminal-host-class-note = Hangman sarà aperto a tutti i dispositivi della tua rete locale, finché non chiudi questa finestra. La storia, dai 15 anni in su, resta nascosta. Se il firewall lo chiede, dai il permesso.
terminal-host-class-question = Vuoi continuare?
terminal-which-teacher = Chi fa lezione? Il browser si aprirà con le sue classi e le sue liste.
terminal-teacher-of-classes = L’insegnante di { $classes }
terminal-teacher-of-list = Chi ha creato la lista «{ $title }»
terminal-teacher-of-rooms =
    { $rooms ->
        [one] Chi conduce { $rooms } stanza
       *[other] Chi conduce { $rooms } stanze
    }
terminal-someone-else = Un’altra persona
terminal-which-network = Questo computer è collegato a più reti. Su quale sono i dispositivi della classe? Di solito è la prima.
terminal-exit = Esci
terminal-back = Indietro
terminal-story = Modalità storia (15+)
terminal-plain = Hangman classico
terminal-really-exit = Vuoi davvero uscire?
terminal-goodbye = A presto, e grazie per aver giocato.
terminal-rule = { $topic }. { $rule }

terminal-own-word = Una parola tua
terminal-own-word-help = Scrivi una parola o una frase mentre chi deve indovinare non guarda.
terminal-the-word = La parola
terminal-word-unplayable = questa parola non si può giocare: { $reason }
terminal-play-again = Giochi ancora?
terminal-saved = La partita è salvata. Riprendila con `hangman resume`.
terminal-practice-saved = L’allenamento è salvato. Riprendilo con lo stesso comando.
terminal-ask-hide = Premi Invio per nasconderla:
terminal-streak =
    { $days ->
        [one] La tua serie: { $days } giorno.
       *[other] La tua serie: { $days } giorni.
    }
terminal-streak-after-try =
    { $days ->
        [one] Hai già giocato questa parola. La tua serie: { $days } giorno.
       *[other] Hai già giocato questa parola. La tua serie: { $days } giorni.
    }
terminal-missed = Errori: { $guesses }
terminal-whole-word = Parola intera

terminal-story-title = { $title } (15+)
terminal-story-title-with-points =
    { $points ->
        [one] { $title } (15+), { $points } punto
       *[other] { $title } (15+), { $points } punti
    }
terminal-story-intro = Un racconto cupo, dai 15 anni in su.
terminal-plain-intro = Fino a tre round. Una sconfitta dimezza i tuoi punti.
terminal-your-name = Il tuo nome
terminal-play-on = Vai avanti, rischiando metà dei punti?
terminal-round =
    { $points ->
        [one] Round { $round } di { $rounds }, { $points } punto
       *[other] Round { $round } di { $rounds }, { $points } punti
    }
terminal-the-end = Fine: { $ending }
terminal-run-over = La scalata di { $name } è finita.

terminal-no-high-scores = Ancora nessun record. Finisci una scalata in Modalità storia o Hangman classico.
terminal-export-help = `hangman scores --csv` li esporta per un foglio di calcolo.
terminal-exported = Esportati in { $file }
terminal-not-exported = Esportazione non riuscita: { $cause }.
terminal-name = Nome
terminal-points = Punti
terminal-rounds = Round
terminal-statistics-for = Statistiche di { $name }
terminal-games = Partite
terminal-wins = Vittorie
terminal-win-rate = % di vittorie
terminal-win-streak = Vittorie di fila
terminal-daily-streak = Giorni di fila
terminal-streak-and-best = { $streak } (record: { $best })
terminal-games-by-misses = Partite per errori
terminal-review = Analisi
terminal-review-of = Analisi di «{ $word }»
terminal-skill-and-luck = Abilità { $skill } su 100. Fortuna { $luck }.

terminal-settings-help = Indizi e difficoltà valgono per le partite veloci. Tutto resta salvato.
terminal-setting = { $setting }: { $value }
terminal-name-help = Ogni nome ha le sue statistiche. Se non ne vuoi uno, lascia vuoto.
terminal-no-name = nessuno
terminal-picture = Disegno
terminal-category = Categoria
terminal-any-category = qualsiasi
terminal-clues = Indizi
terminal-on = sì
terminal-off = no
terminal-clue-at-start = sì, dalla prima mossa
terminal-text-speed = Velocità testo
terminal-slow = lenta
terminal-normal-speed = normale
terminal-fast = veloce
terminal-instant = istantanea (senza animazione)
terminal-difficulty = Difficoltà
terminal-any-difficulty = qualsiasi
terminal-evil = dispettosa
terminal-evil-explained = dispettosa: schiva le tue mosse

terminal-ask-guess = La tua mossa (una lettera, la risposta intera o ? per un aiuto):
terminal-ask-number = Scegli da 1 a { $last }:
terminal-ask-yes-or-no = { $question } (s o n):
terminal-ask-yes-no-or-other = { $question } (s o n, oppure { $key }: { $action }):
terminal-type-number = Scrivi un numero da 1 a { $last }.
terminal-type-yes-or-no = Scrivi s oppure n.
terminal-line-category = Categoria: { $category }
terminal-line-clue = Indizio: { $clue }
terminal-line-length = Ha { $letters }.
terminal-line-picture = Disegno: { $description }.
terminal-line-word = Parola: { $word }
terminal-line-spoken = Lettera per lettera: { $word }.
terminal-line-missed = Errori: { $guesses }.

terminal-too-small = La finestra è troppo piccola. A Hangman servono { $columns } colonne e { $rows } righe.
terminal-yes-or-no = (s/n)
terminal-press-yes-or-no = Premi s oppure n.
terminal-press-enter = Premi Invio per continuare.
terminal-press-number = Scegli un numero da 1 a { $last }.
terminal-paste-ignored = Qui il testo incollato viene ignorato.

terminal-key-enter = Invio
terminal-key-escape = Esc
terminal-key-letters = A-Z
terminal-key-page = Pag↑ Pag↓
terminal-key-any = un tasto
terminal-action-guess = prova
terminal-action-hint = aiuto
terminal-action-leave = esci
terminal-action-choose = scegli
terminal-action-back = indietro
terminal-action-yes = sì
terminal-action-no = no
terminal-action-done = fatto
terminal-action-scroll = scorri
terminal-action-letters =
    { $form ->
        [short] lettere
       *[long] torna alle lettere
    }
terminal-action-whole-word =
    { $form ->
        [short] parola
       *[long] parola intera
    }
terminal-action-number =
    { $form ->
        [short] numero
       *[long] o numero
    }
terminal-action-go-on =
    { $form ->
        [short] avanti
       *[long] continua
    }
terminal-action-finish-text =
    { $form ->
        [short] testo
       *[long] tutto il testo
    }
terminal-action-review =
    { $form ->
        [short] analisi
       *[long] analisi partita
    }
terminal-action-export =
    { $form ->
        [short] CSV
       *[long] esporta in CSV
    }

terminal-restore = Ripristina un backup
terminal-restore-note = Tutte le classi, le liste e le partite torneranno com’erano. I dati attuali vengono conservati in un altro backup.
terminal-restore-damaged = Il file dei dati di Hangman è danneggiato e non si può aprire. Scegli un backup a cui tornare. Il file danneggiato viene conservato.
terminal-restore-question = Vuoi ripristinare questo backup?
terminal-restored = Il backup è stato ripristinato.
terminal-backup =
    { $made }: { $classes ->
        [one] { $classes } classe
       *[other] { $classes } classi
    }, { $lists ->
        [one] { $lists } lista
       *[other] { $lists } liste
    }
terminal-backup-before-upgrade = { $date }, prima dell’aggiornamento delle { $time }
terminal-backup-before-restore = { $date }, prima del ripristino delle { $time }
