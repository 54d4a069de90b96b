### Model-written from locales/en, whose comments explain the messages.

challenge-title = Sfida chi vuoi
challenge-lead = Ricevi un link da mandare, che non svela la parola, e poi guardi come se la cavano.
challenge-word = Parola o frase
challenge-clue-note = Se vuoi dare una mano
challenge-get-link = Crea il link

new-room-title = Apri una stanza
new-room-lead = Le tue parole sui telefoni di tutti, senza registrazione, e alla fine un resoconto di quelle difficili.
new-room-list = Una delle tue liste
new-room-no-list = Nessuna: parole nuove
new-room-class = Per chi
new-room-no-class = Chiunque abbia il codice
new-room-make-class-html = Hai gli stessi alunni ogni settimana? <a href="/my/classes">Crea una classe</a> per seguirne i progressi.
new-room-category = Oppure scegli una categoria
new-room-no-category = Nessuna: usa la mia lista
new-room-mode = Come si gioca
new-room-race = Gara
new-room-race-note = Stessa parola, ognuno sul proprio tabellone. Decidi tu quando andare avanti.
new-room-together = Insieme
new-room-together-note = Un solo tabellone al proiettore, a turno. Funziona anche senza telefoni.
new-room-homework = Compiti
new-room-homework-note = Ognuno completa la lista con i propri tempi.
new-room-most-words = Numero di parole
new-room-most-words-default = Tutte, o 10 di una categoria
new-room-deadline = Scadenza
new-room-deadline-note = Se vuoi che la stanza si chiuda da sola
new-room-hide-clues = Nascondi gli indizi
new-room-shuffle = Mescola la lista
new-room-seconds = Secondi per ogni parola
new-room-no-timer = Senza limite
new-room-teams = Squadre
new-room-no-teams = Nessuna
new-room-more = Altre impostazioni
new-room-auto-next = Vai avanti in automatico, cinque secondi dopo ogni parola (non nei compiti)
new-room-hints = Si può avere un aiuto in cambio di una vita
new-room-hide-standings = Nascondi la classifica e chi è fuori
new-room-open = Apri la stanza

code-title = Entra in una stanza
code-label = Codice
code-note = Lo trovi sullo schermo di chi conduce o sulla tua tessera
code-card-title = La tua tessera
code-card-note = Scrivi il codice che trovi sulla tessera
code-next = Avanti

join-title = Entra nella stanza { $code }
join-challenged = C’è una sfida per te
join-challenged-lead = Qualcuno ha scelto una parola da farti indovinare.
join-nickname = Soprannome
join-nickname-note = Se lo lasci vuoto, sarai { $name }
join-button = Entra
join-seat-back = Eri già in questa stanza? Aprila sul dispositivo che avevi usato, oppure chiedi il link del tuo posto a chi conduce: lo trova in «Gestisci la stanza».
join-other-code = Scrivi un altro codice
join-seat-removed = Chi conduce ti ha fatto uscire dalla stanza.

room-title = Stanza { $code }
room-challenge-title = Una sfida
room-challenge-heading = { $name } · una sfida
room-word-heading = { $name } · parola { $round } di { $rounds }
room-challenge-back = Ricambia la sfida
room-your-turn = Tocca a te!
room-others-turn = È il turno di { $name }.
room-thanks = Grazie per aver giocato!
room-last-word = Era l’ultima parola. Grazie per aver giocato!
room-wait-for-word = Aspetta la prossima parola.
room-you-are-in = Eccoti qui, { $name }
room-closed = La stanza è chiusa.
room-wait-for-host = Aspetta il via di chi conduce.
room-previous-word-html = La parola di prima era <b>{ $word }</b>.
room-deadline-html = Scadenza: <time datetime="{ $moment }">{ $shown }</time>
room-standings = Classifica
room-time-left = Secondi rimasti
room-moves-on-in = Si va avanti tra
room-time-is-up = Tempo scaduto.
room-too-late = Al tuo arrivo questa parola era già finita. Giochi dalla prossima.
room-wait-for-others = Gli altri stanno ancora giocando.
room-last-word-html = L’ultima parola era <b>{ $word }</b>.
room-words-to-learn = Le tue parole da ripassare
room-word-is-done = Hai già giocato questa parola.
room-record-needs-card = Accedi con la tua tessera per vedere tutte le tue parole da ripassare.
room-nothing-to-learn = Non hai parole sbagliate da ripassare.
room-homework-closed = Questi compiti sono chiusi.
room-words-done = Parole fatte: { $done } su { $words }.
room-try-again = Riprova le parole sbagliate
room-try-again-note = Questa prova è solo per te. L’insegnante vede la prima.
room-second-try = Seconda prova
room-go-on = Avanti
room-not-you = Non sei { $name }?
room-leave-note = Per tornare a questo posto dovrai chiedere un link a chi conduce.
room-leave = Entra con un altro nome
room-you-have-left = Hai lasciato la partita, { $name }
room-points-are-kept = Gli altri vanno avanti senza di te. Tieni i tuoi punti e puoi rientrare.
room-come-back = Rientra

host-challenge-title = La tua sfida
host-challenge-ready = La tua sfida è pronta
host-send-link = Manda questo link
host-your-word-html = La tua parola è <b>{ $word }</b>.
host-sent-back = Compare anche sulla pagina di chi ti ha lanciato la sfida.
host-challenged-back = { $name } ha ricambiato la sfida.
host-who-tried = Chi ci ha provato
host-nobody-tried = Ancora nessuno. Questa pagina si aggiorna da sola.
host-tried-html =
    { $misses ->
        [one] <b>{ $name }</b>: parola <span class="tag { $class }">{ $result }</span>, con { $misses } errore
       *[other] <b>{ $name }</b>: parola <span class="tag { $class }">{ $result }</span>, con { $misses } errori
    }
host-is-playing-html = <b>{ $name }</b> sta giocando.
host-second-try = Un secondo tentativo dallo stesso dispositivo.
host-private-server-html = Solo questo computer raggiunge il server, quindi i codici QR non funzionano altrove. Per far entrare i telefoni, chiudi la finestra del programma, riavvialo e scegli <b>Gioca con la classe</b>. Tutto ciò che hai creato sarà ancora qui.
host-unknown-address-html = Il server non sa a quale indirizzo lo raggiungono i telefoni, quindi i codici QR non funzionano altrove. Apri questa pagina a quell’indirizzo, oppure indicalo con <code>--public-url</code> all’avvio del server.
host-help = I telefoni non si collegano?
host-help-same-network = I telefoni e questo computer devono essere sullo stesso Wi-Fi, e i telefoni non devono usare i dati mobili.
host-help-addresses = Questo computer ha anche altri indirizzi. Provane uno da un telefono:
host-help-firewall = Potrebbe esserci di mezzo un firewall. In Windows, cerca «Consenti app attraverso Windows Firewall» e spunta hangman per le reti private e pubbliche.
host-help-isolation = Molte reti scolastiche o per ospiti isolano i dispositivi tra loro. Chiedi al tecnico, oppure collega tutti all’hotspot di un telefono.
host-help-without-phones = Senza rete, gioca in modalità «Insieme» su questo schermo, oppure salva la lista come file dalla sua pagina e distribuiscila.
host-manage-challenge = Gestisci la sfida
host-manage-room = Gestisci la stanza
host-own-board = La tua partita
host-keep-link-html = Per ritrovare questa stanza da un altro dispositivo, conserva il link privato che trovi in <a href="/teach">Insegna</a>.
host-guest-link = Link per condurre
host-link-note = Chi ha uno di questi link può condurre la stanza, quindi non mostrarlo al proiettore. Se lo sostituisci, tutti i precedenti smettono di funzionare.
host-lock = Blocca gli ingressi
host-unlock = Sblocca gli ingressi
host-report-so-far = Resoconto parziale
host-run-again = Rigioca la lista
host-seat-link-html = Link del posto<span class="unseen"> di { $name }</span>
host-remove-html = Rimuovi<span class="unseen"> { $name }</span>
host-end = Chiudi subito la stanza
host-end-note = Nessuno potrà più giocare. Il resoconto resta.
host-end-confirm = Chiudila
host-delete = Elimina la stanza
host-delete-note = Parole, soprannomi e risultati della stanza saranno eliminati per sempre.
host-delete-confirm = Elimina tutto
manage-show-link = Mostra un link
manage-replace-link = Sostituisci il link
manage-link-replaced = I link precedenti non funzionano più.
manage-deadline-note = Lascia vuoto se non serve
manage-close-question = Vuoi chiudere subito la stanza?
manage-close-note = Questa scadenza è già passata, quindi nessuno potrebbe più giocare. Con una scadenza futura la stanza si riapre.
manage-close-confirm = Chiudila
manage-keep-open = Lasciala aperta
manage-remove-question = Vuoi rimuovere { $name }?
manage-remove-note = I suoi tentativi e i suoi punti in questa stanza saranno eliminati per sempre.
manage-remove-confirm = Rimuovi { $name }
manage-keep = Non rimuovere
manage-next-team-html = Cambia squadra<span class="unseen"> per { $name }</span>
manage-join = Entra per giocare

projector-how-to-join = Come si entra
projector-closed = Questa stanza è chiusa
projector-locked = Gli ingressi sono bloccati
projector-go-to-html = Vai su <b>{ $address }</b>
projector-code-html = <span class="unseen">Stanza </span>{ $code }
projector-joining-link = Link per entrare
projector-word-of = Parola { $round } di { $rounds }
projector-finish = Termina
projector-still-open = Non tutti hanno finito questa parola.
projector-end-word = Chiudila lo stesso
projector-skip = Salta il turno
projector-reveal = Mostra la risposta
projector-hide-standings = Nascondi la classifica
projector-show-standings = Mostra la classifica
projector-sound = Audio
projector-move-note = Fai clic su un nome per spostarlo nella squadra successiva.
projector-more =
    { $count ->
        [one] e { $count } altro
       *[other] e altri { $count }
    }
projector-summary = Hanno indovinato: { $solved } · In gioco: { $playing } · Fuori: { $out }
projector-nobody-solved = Era tosta! Nessuno l’ha indovinata.
projector-some-solved =
    { $solved ->
        [one] { $solved } su { $players } l’ha indovinata!
       *[other] { $solved } su { $players } l’hanno indovinata!
    }
projector-all-solved = L’hanno indovinata tutti: { $players } su { $players }!
projector-well-played = Bella partita!
projector-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    }
projector-report = Resoconto
projector-players =
    { $count ->
        [one] { $count } partecipante
       *[other] { $count } partecipanti
    }
projector-players-finished =
    { $count ->
        [one] { $count } partecipante, { $finished } al traguardo
       *[other] { $count } partecipanti, { $finished } al traguardo
    }

projector-solved = indovinata
projector-out = fuori
projector-playing = in gioco
projector-finished = ha finito
projector-words-done = parole: { $done } su { $words }
projector-lives =
    { $lives ->
        [one] { $lives } vita
       *[other] { $lives } vite
    }

seat-title = Link di un posto
seat-heading = Il posto di { $name }
seat-lead = Chi inquadra il codice o apre il link continua da quel posto, quindi mostralo solo alla persona giusta.
seat-is-taken = Su questo dispositivo sta giocando { $name }. Per riavere quel posto servirà un link da chi conduce.
seat-play-as = Gioca come { $name }
seat-host-lead = Chi inquadra il codice o apre il link può condurre questa stanza, e non vede nient’altro di tuo.

report-title = Resoconto della stanza { $code }
report-room-of-missed = Nuova stanza con le parole sbagliate
report-download = Scarica in CSV
report-download-workbook = Scarica per Excel
report-spelt-note = «Scritte bene» conta le volte in cui la parola è stata scritta, o digitata tutta in una volta. I tasti dell’impiccato non contano mai, in nessun ordine: un tocco riempie tutti i posti di quella lettera.
report-hardest = Prima le parole più difficili
report-empty = Nessuno ha ancora finito una parola.
report-words-hidden = Le parole ancora in gioco sono nascoste, nel caso questa pagina sia sul proiettore.
report-show-words = Mostrale
report-words = Parole
report-percent = { $percent }%
report-solved-of = { $solved } su { $played }
report-players = Giocatori
report-each-player = Giocatore per giocatore

team-red = Volpi
team-blue = Delfini
team-green = Rane
team-gold = Leoni
team-plum = Gufi
team-brown = Orsi
team-pink = Fenicotteri
team-teal = Tartarughe

party-title = Festa
party-start = Inizia una festa
party-lead = A turno, uno sceglie la parola e gli altri fanno a gara per indovinarla. Basta un telefono a testa.
party-laps = Parole da scegliere a testa
party-allow-rude-words = Consenti le parolacce
party-invite = Invita gli altri
party-needs-two = Potrai iniziare appena entra qualcun altro.
party-your-turn = Tocca a te scegliere la parola
party-your-turn-note = Gli errori degli altri ti danno punti, ma solo se qualcuno indovina.
party-send = Proponi la parola
party-word-stopped = Il filtro ha fermato la parola di { $name }. Ferma anche alcune parole innocue.
party-see-word = Guardala, e così saprai la risposta
party-allow-word = Consenti questa parola
party-starter-is-asked = Il filtro ha fermato «{ $word }». Chi ha iniziato la festa può consentirla, oppure puoi scegliere un’altra parola.
party-thinking = { $name } sta pensando a una parola…
party-setter-left = Chi doveva scegliere la parola ha lasciato la festa.
party-word-of = La parola l’ha scelta { $name }.
party-others-guess = Gli altri stanno provando a indovinare.
party-finished = { $finished } su { $players } al traguardo
party-another = Inizia un’altra festa
party-leave = Lascia la festa
party-alone = Gli altri hanno lasciato la festa. Aspettali oppure concludila.
