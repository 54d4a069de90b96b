### Model-written from locales/en, whose comments explain the messages.

refusal-sentence = { $clause }.
refusal-database = il database non è disponibile; riprova tra poco
refusal-damaged = una riga salvata è danneggiata, in { $column }
refusal-panic = il server ha avuto un problema; riprova

refusal-unauthorized = serve un token valido
refusal-name-taken = questo nome è già in uso
refusal-already-named = hai già il nome { $name }, e il nome non si può cambiare
refusal-address-is-gone = questo indirizzo non è più legato a un profilo, quindi non c’è niente da confermare
refusal-signed-out = non è stato modificato né eliminato nulla, perché questo dispositivo è disconnesso; prima apri qui il tuo link privato
refusal-other-player = non è stato modificato né eliminato nulla, perché dopo l’apertura di quella pagina qui è entrato qualcun altro
refusal-rude-nickname = per favore, scegli un altro soprannome
refusal-busy = il server è occupato; riprova tra un momento
refusal-took-too-long = l’operazione durava troppo ed è stata interrotta; riprova più tardi, o con meno dati
refusal-stored-too-much = nell’ultima ora sono stati salvati troppi dati dal tuo indirizzo; riprova più tardi
refusal-others-game = questa partita è di un altro giocatore
refusal-others-token = questo token è di un altro giocatore
refusal-open-accounts-off = qui i profili aperti sono disattivati; chi gestisce il server può consentirli con --open-accounts on
refusal-cancel-finished = una partita finita non si può annullare
refusal-review-too-early = l’analisi si fa a partita finita
refusal-no-review = non c’è analisi per le partite di scrittura o di ortografia, né per quelle che mostrano la prima lettera
refusal-evil-has-no-spelling = una partita dispettosa non ha una parola fissa, quindi non può essere di scrittura o di ortografia, né mostrare la prima lettera
refusal-clue-without-word = a un indizio serve la sua parola
refusal-own-word-is-not-dealt = una partita con una parola tua non può essere dispettosa né avere un livello di difficoltà
refusal-empty-list = la lista è vuota
refusal-round-not-begun = il round non è ancora iniziato
refusal-no-such-choice = questa non è una delle scelte possibili
refusal-nobody-missed = nessuno ha sbagliato una parola
refusal-rude-word = sembra una parolaccia; cambia la parola o l’indizio
refusal-seconds = per una parola si possono dare da { $least } a { $most } secondi
refusal-teams = una stanza può avere da { $least } a { $most } squadre
refusal-laps = ognuno può scegliere da { $least } a { $most } parole
refusal-word = la parola non si può giocare: { $reason }
refusal-clue = l’indizio non si può usare: { $reason }
refusal-list = la lista non si può usare: { $reason }
refusal-day-not-begun = il giorno { $date } non è ancora iniziato in nessuna parte del mondo
refusal-no-category = la categoria { $asked } non c’è; ci sono { $known }
refusal-no-categories = la categoria { $asked } non c’è; la lista non ne ha
refusal-no-bank = il gioco include parole in { $known }, ma per «{ $language }» serve una lista tua
refusal-room-too-large =
    { $most ->
        [one] una stanza può avere { $most } parola, e la lista ne ha { $words }
       *[other] una stanza può avere fino a { $most } parole, e la lista ne ha { $words }
    }
refusal-too-many-streams =
    { $most ->
        [one] un token può avere { $most } flusso di eventi alla volta
       *[other] un token può avere { $most } flussi di eventi alla volta
    }

refusal-own-word-is-not-listed = si gioca con una parola tua o con una lista, non con tutte e due
refusal-stale-move = nel frattempo il tabellone è cambiato; ecco com’è adesso
refusal-not-for-pupils = il token di un alunno vale solo per le stanze e gli allenamenti della classe
refusal-tapped-name = toccando il nome si può giocare, ma per vedere i progressi serve la tessera
refusal-class-only = questa stanza è riservata a una classe, e gli alunni entrano con la tessera
refusal-seat-is-a-card = nella stanza di una classe si torna al proprio posto con la tessera
refusal-wrong-card = la tessera non è di questa classe
refusal-nothing-due = per ora non ci sono parole su cui allenarsi
refusal-practice-is-held = ci si potrà allenare con questa lista dopo la chiusura della sua stanza
refusal-source-is-gone = il file non è più conservato; caricalo di nuovo per leggerlo in un altro modo
refusal-same-word = { $word } compare due volte nella lista
refusal-cannot-swap = { $word } non ha un indizio che si possa giocare come parola; aggiungine uno o rimuovi la voce, poi ripeti lo scambio
refusal-same-pupil-name = due alunni si chiamerebbero { $name }; aggiungi a uno dei due l’iniziale del cognome
refusal-too-many-lists =
    { $most ->
        [one] hai { $most } lista, cioè il massimo; prima eliminala
       *[other] hai { $most } liste, cioè il massimo; prima eliminane una
    }
refusal-too-many-classes =
    { $most ->
        [one] hai { $most } classe, cioè il massimo; prima eliminala
       *[other] hai { $most } classi, cioè il massimo; prima eliminane una
    }
refusal-too-many-pupils =
    { $most ->
        [one] una classe può avere al massimo { $most } alunno
       *[other] una classe può avere al massimo { $most } alunni
    }
refusal-too-many-extra-lives =
    { $most ->
        [one] un alunno può avere al massimo { $most } vita in più
       *[other] un alunno può avere al massimo { $most } vite in più
    }
refusal-list-too-long =
    { $most ->
        [one] una lista salvata può avere { $most } parola, e questa ne ha { $words }
       *[other] una lista salvata può avere fino a { $most } parole, e questa ne ha { $words }
    }
refusal-not-a-picture = la figura deve essere una sola emoji
refusal-file-too-long = un gioco in un solo file può avere fino a { $most } parole, e questa lista ne ha { $words }
refusal-title-length =
    { $most ->
        [one] un titolo o un nome ha da 1 a { $most } carattere
       *[other] un titolo o un nome ha da 1 a { $most } caratteri
    }
refusal-title-control = un titolo o un nome non può contenere il carattere di controllo { $character }
refusal-in-row = riga { $row }: { $cause }

refusal-no-game = questa partita non esiste
refusal-no-run = questa scalata non esiste
refusal-no-player = questo giocatore non esiste
refusal-no-room = questa stanza non esiste
refusal-no-seat = questo posto non esiste
refusal-no-page = questa pagina non esiste
refusal-no-file = questo file non esiste
refusal-no-mail-link = questo link non esiste; è scaduto, oppure il suo indirizzo non è più legato a un profilo
refusal-no-private-link = questo link non esiste, o è stato sostituito
refusal-no-sign-in-link = questo link è già stato usato, o è scaduto; scegli di nuovo «Gioca con la classe», oppure chiedine un altro a chi gestisce il server
refusal-no-pairing-code = questo codice è sbagliato, è già stato usato o è scaduto
refusal-device-is-shared = questo dispositivo è condiviso da una classe, quindi non apre link privati; usa un dispositivo tuo
refusal-browser-is-someones = qualcuno ha fatto l’accesso in questo browser, e gli alunni non devono arrivare ai suoi dati; usa il codice sul dispositivo condiviso, oppure prima esci dal profilo qui, nella pagina «Tu»
refusal-cannot-sign-in = questo giocatore non ha un accesso: è un profilo aperto, un alunno o un nome nel terminale
refusal-no-such-list = questa lista non esiste
refusal-no-shared-list = questa lista non esiste, o non è più condivisa
refusal-no-entry = nella lista questa voce non c’è
refusal-no-class = questa classe non esiste
refusal-no-pupil = nella classe questo alunno non c’è
refusal-no-card = questa tessera non esiste; controlla il codice, o chiedine una nuova all’insegnante

refusal-field-language = language: { $text } non è un codice di lingua come en, de o pt-BR
refusal-field-email = questo non è un indirizzo e-mail
refusal-field-date = { $text } non è una data come 2026-01-31
refusal-field-column = { $text } non è un numero di colonna, da 1 in su
refusal-field-separator = { $text } non è un separatore come tab, comma, semicolon o ->
refusal-field-encoding = { $text } non è una codifica come utf-8, utf-16le, windows-1252, macintosh o cp850
refusal-field-word-count = { $text } non è un numero di parole
refusal-field-number = { $text } non è un numero intero nei limiti previsti
refusal-field-deadline = { $text } non è una data con l’ora

refusal-body-too-large = la richiesta supera { $kibibytes } KiB
refusal-invalid-json = il corpo della richiesta non è valido: { $cause }
refusal-missing = manca { $parameter }
refusal-page-out-of-range = limit va da 1 a { $items }, e offset arriva al massimo a { $offset }
refusal-nothing-here = a questo indirizzo non c’è niente
refusal-wrong-method = questo indirizzo non accetta quel metodo
refusal-too-many-requests = troppe richieste dal tuo indirizzo
refusal-too-many-wrong-codes = troppi codici di stanza o di tessera sbagliati dal tuo indirizzo; aspetta { $seconds } s oppure inquadra il codice QR, che funziona subito
refusal-body-broke-off = il corpo della richiesta si è interrotto
refusal-body-too-slow = il corpo della richiesta arrivava troppo lentamente
refusal-cross-site-form = questo modulo proviene da un altro sito
refusal-unknown-action = in questa pagina non si può fare
refusal-closed-game-link = questa partita è di un altro giocatore, oppure il suo link è scaduto
refusal-hosts-page = questa pagina è di chi conduce; aprila con il suo link privato
refusal-no-list = incolla delle parole o scegli un file
refusal-no-list-or-category = incolla delle parole, oppure scegli un file o una categoria
refusal-list-and-category = hai indicato sia una lista sia una categoria; togli una delle due
refusal-two-lists = hai scelto una lista salvata e scritto anche delle parole; imposta la lista su «Nessuna», o cancella le parole
refusal-list-changed = la lista è cambiata dopo l’apertura di questa pagina; ecco com’è adesso: ripeti lo scambio solo se serve ancora
refusal-empty-file = il file { $name } è vuoto; forse non è stato salvato, o è ancora nel cloud
refusal-past-deadline = questa scadenza è già passata
refusal-line-too-long = questa riga supera i 4 KiB
refusal-board-is-solved = questo tabellone non ha lettere nascoste; scrivi _ al posto di ognuna
refusal-board-is-lost = con questi errori le vite sono finite; puoi aumentarle con --lives
refusal-no-letter-left = tutte le lettere usate dalla lista sono già state provate
refusal-not-an-object = il corpo della richiesta deve essere un oggetto JSON
refusal-letter-or-word = un tentativo contiene "letter" oppure "word"
refusal-list-or-category = una stanza contiene uno solo tra "list", "list_id" e "category"
refusal-list-or-entries = una nuova lista contiene "list" oppure un array "entries"
refusal-daily-takes-no-option = la parola del giorno accetta solo le opzioni clue_after e free_slips
refusal-not-a-daily-word = solo la parola del giorno ha un risultato da condividere
refusal-no-result-yet = non c’è ancora un risultato
refusal-not-a-game-key = questa non è la chiave di una partita
refusal-number-of-results = number_of_results deve essere un numero intero, da 0 in su
refusal-cross-site-call = gli altri siti non possono chiamare questi endpoint
