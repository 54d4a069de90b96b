### Model-written from locales/en, whose comments explain the messages.

site-name = Hangman
site-home = Pagina iniziale di Hangman
site-navigation = Sito
site-stats = Statistiche
site-api = API
site-easy-reading = Lettura facile

action-back-to-room = Torna alla stanza
action-back-to-list = Torna alla lista
action-print = Stampa
action-home = Home
action-next-word = Prossima parola
action-refresh = Aggiorna
action-review = Analisi
action-save = Salva
action-start = Inizia

column-clue = Indizio
column-games = Partite
column-hits = Giuste
column-lives = Vite
column-lost = Perse
column-mean-misses = Media errori
column-misses = Errori
column-name = Nome
column-place = Pos.
column-points = Punti
column-result = Esito
column-spelt = Scritte bene
column-written = Risposte scritte
column-round = Round
column-rounds = Round
column-score = Punteggio
column-solved = Indovinate
column-played = Giocate
column-won = Vinte
column-word = Parola
column-wrong-letters = Lettere sbagliate

field-options = Opzioni
field-automatic = In automatico
field-category = Categoria
field-any-category = Qualsiasi
field-difficulty = Difficoltà
field-any-difficulty = Qualsiasi
field-language = Lingua
field-lives = Vite
field-picture = Disegno
field-evil = Modalità dispettosa
field-evil-explained = Modalità dispettosa: schiva le tue mosse
field-hide-clue = Nascondi l’indizio
field-clue-at-start = Mostra subito l’indizio
field-strict-accents = Gli accenti contano: «é» non vale come «e»
field-type-to-guess = Gioca da tastiera
field-typing-effect = Testo animato
field-private-link = Il tuo link privato
field-first-letter = Mostra la prima lettera
field-link = Link
field-copy = Copia
field-qr-code = Codice QR del link

home-title = Indovina la parola
home-heading-html = Una parola.<br>Sei vite.
home-lead = Belle parole, indizi onesti e nessuna registrazione.
home-play = Gioca
home-continue = Continua
home-all-waiting = Tutte le partite in sospeso
home-older-waiting = Partite precedenti
home-nothing-waiting = Non hai partite in sospeso.
home-alone = Per conto tuo
home-streak =
    { $days ->
        [one] La tua serie: { $days } giorno.
       *[other] La tua serie: { $days } giorni.
    }
home-story = Modalità storia
home-story-note = Ti perdi in una foresta, e in gioco c’è la tua vita.
home-words-note = Incolla o carica una lista, in qualsiasi lingua.
home-challenge-note = Scegli una parola e manda un link.
home-party-note = Scegliete la parola a turno, dai vostri telefoni.

board-label = La partita
board-key-found = giusta
board-key-missed = sbagliata
board-whole-answer = La risposta intera, o una lettera
board-word-or-letter = Parola o lettera
board-guess = Prova
board-hint = Aiuto
board-buy-clue = Indizio
board-hint-cost = −1 vita
board-misses-html = Errori: <span lang="{ $language }">{ $guesses }</span>

play-streak-html =
    { $days ->
        [one] <b>{ $days }</b> giorno di fila
       *[other] <b>{ $days }</b> giorni di fila
    }
play-share = Condividi
play-quick-game = Fai una partita veloce
play-place-in-list = { $title } · { $place } di { $words }
play-again = Gioca ancora

daily-title = Parola del giorno
daily-lead = La stessa parola per tutti, e una sola partita. Indovinala il giorno stesso per continuare la tua serie.
daily-play = Gioca la parola di oggi
daily-play-of = Gioca la parola di questa data: { $date }
daily-everyone =
    { $players ->
        [one] Qui l’ha finita { $players } persona. Vittorie: { $percent }%.
       *[other] Qui l’hanno finita { $players } persone. Vittorie: { $percent }%.
    }
daily-next = La prossima parola arriva tra
daily-earlier = Giorni precedenti
daily-earlier-note = Non contano per la serie.

review-page-title = Analisi
review-page-heading = Analisi di «{ $word }»
review-page-skill-html = <b>{ $skill }</b> abilità, su 100
review-page-luck-html = <b>{ $luck }</b> fortuna
review-page-guesses = Le tue mosse
review-page-back = Torna alla partita

run-page-title = Hangman classico
run-page-lead = Una scalata di tre round al massimo, con sette vite ciascuno. Dopo ogni vittoria puoi fermarti con i tuoi punti o continuare per farne altri. Una sconfitta li dimezza.
run-page-tale-lead = Un racconto breve e cupo: tre round in cui ti giochi la vita. È inquietante, ma non cruento.
run-page-age = 15+
run-page-name = Il tuo nome
run-page-name-note = Per i record
run-page-tale-name-note = Per il racconto e per i record
run-page-own-list = Usa la mia lista (non vale per i record)
run-page-begin = Inizia
run-page-tale-heading =
    { $points ->
        [one] { $title } · { $points } punto
       *[other] { $title } · { $points } punti
    }
run-page-round-heading =
    { $points ->
        [one] Round { $round } di { $rounds } · { $points } punto
       *[other] Round { $round } di { $rounds } · { $points } punti
    }
run-page-continue = Continua
run-page-yes = Sì
run-page-no = No
run-page-ending = Fine: { $ending }
run-page-results = Risultati
run-page-play-on = Vai avanti
run-page-leave = Fermati e tieni i punti
run-page-not-listed = Una scalata con una lista tua non vale per i record.
run-page-begin-again = Ricomincia

scores-title = Record e classifica
scores-heading = Punteggi
scores-high = Record
scores-none = Ancora nessun record. Finisci una scalata per stabilire il primo.
scores-high-note = Le cinque scalate migliori.
scores-download = Scarica in CSV
scores-rankings = Classifica
scores-rankings-note = Vittorie meno sconfitte nelle partite veloci.
scores-take-name-html = <a href="/me">Scegli un nome</a> per entrare in classifica.
scores-you = tu

stats-page-title = Statistiche
stats-page-heading = Le tue statistiche
stats-page-played-html =
    { $games ->
        [one] <b>{ $games }</b> partita
       *[other] <b>{ $games }</b> partite
    }
stats-page-won-html = <b>{ $percent }%</b> di vittorie
stats-page-streak-html =
    { $wins ->
        [one] <b>{ $wins }</b> vittoria di fila
       *[other] <b>{ $wins }</b> vittorie di fila
    }
stats-page-daily-streak-html =
    { $days ->
        [one] <b>{ $days }</b> giorno di fila
       *[other] <b>{ $days }</b> giorni di fila
    }
stats-page-best = record: { $streak }
stats-page-by-misses = Partite per numero di errori

rules-page-title = Regole
rules-page-lead = Trova la parola nascosta prima di finire le vite.
rules-page-rankings =
    Scegli un nome ed entri in classifica: il tuo punteggio è dato dalle vittorie meno le sconfitte.
    Contano solo le partite con sei vite e una parola estratta a caso, escluse quelle facili, quelle dispettose e la parola del giorno.
    Non contano nemmeno le «Prime parole», che sostituiscono gli indovinelli in tutte le lingue tranne inglese, tedesco, francese e spagnolo.
rules-page-clues-heading = Gli indizi
rules-page-clues = Gli indizi inclusi nel gioco sono scritti da un modello linguistico.

account-title = Tu
account-hello = Ciao, { $name }
account-record-html = Le tue partite in <a href="/leaders#rankings">classifica</a>: vinte { $wins }, perse { $losses }.
account-other-device = Su un altro dispositivo
account-other-device-note = Apri questo link sull’altro dispositivo. Chiunque lo abbia può giocare a nome tuo, quindi tienilo per te.
account-replace-link = Sostituisci il link ed esci dagli altri dispositivi
account-reminders = Promemoria
account-address = Indirizzo e-mail
account-address-note = Per ricordarti le partite in sospeso, al massimo una volta al giorno. Per non ricevere più promemoria, svuota il campo e salva.
account-address-erased = Il tuo indirizzo è stato eliminato, con i link che vi erano stati inviati. Ne resta un’impronta (hash) per un mese al massimo, perché nessuno possa sommergerlo di e-mail.
account-address-saved = Il tuo indirizzo è stato salvato.
account-address-confirmed = Questo indirizzo è confermato.
account-address-due = Non ancora confermato. Sta arrivando un’e-mail con un link.
account-address-mailed = Non ancora confermato. Usa il link nell’e-mail del giorno { $date }. Non ne arriveranno altre prima del giorno { $next }.
account-address-capped = Non ancora confermato. Ogni indirizzo riceve una sola e-mail di conferma al mese, e la prossima arriverà il giorno { $date }.
account-address-expired = Non confermato, e il link è scaduto. Premi «Salva» per riceverne un altro.
account-address-refused = Il server di posta ha rifiutato questo indirizzo. Controlla di averlo scritto bene.
account-name-taken = Il nome è tuo.
account-link-replaced = Hai un nuovo link privato. Quello vecchio non funziona più.
account-sign-out = Esci
account-sign-out-note = Prima salva il tuo link privato: è l’unico modo per rientrare.
account-sign-out-here = Esci da questo dispositivo
account-signed-out = Il tuo profilo non è più aperto su questo dispositivo.
account-erased = Tutti i tuoi dati sono stati eliminati. Se avevi dato un indirizzo, ne resta un’impronta (hash) per un mese al massimo, perché nessuno possa sommergerlo di e-mail.
account-take-name = Scegli un nome
account-take-name-lead = Non è obbligatorio. Con un nome entri in classifica e puoi portare le tue partite su un altro dispositivo.
account-name = Nome
account-name-note = Lo vedono tutti
account-take-this-name = Usa questo nome
account-erase = Elimina i miei dati
account-erase-note = Eliminerai per sempre nome, partite, punteggi e indirizzo, e anche le tue liste, stanze e classi con tutto il lavoro degli alunni.
account-erase-confirm = Elimina tutto

account-link-title = Continua qui
account-link-as = Vuoi continuare come { $name }?
account-link-as-yourself = Vuoi continuare con il tuo profilo?
account-link-lead = Troverai le tue partite, liste e classi anche su questo dispositivo.
account-link-replaces = Qui è aperto il profilo di { $name }, che verrà disconnesso. Prima salva questo link: è l’unico modo per rientrarci.
account-link-of = Il link privato di { $name }
account-link-replaces-nameless = Qui ha giocato qualcuno senza nome, che verrà disconnesso. Prima salva questo link: è l’unico modo per ritrovare le sue partite e liste.
account-link-of-nameless = Il suo link privato
account-link-continue = Continua su questo dispositivo

mail-page-confirm-title = Conferma il tuo indirizzo
mail-page-confirm-lead = Riceverai al massimo un promemoria al giorno, con le partite che ti aspettano.
mail-page-confirmed-title = Il tuo indirizzo è confermato
mail-page-confirmed-lead = In ogni promemoria c’è un link per non riceverne più.
mail-page-unsubscribe-title = Disattiva i promemoria
mail-page-unsubscribe-lead = Il tuo indirizzo sarà eliminato. Le tue partite restano.
mail-page-unsubscribe = Disattiva
mail-page-unsubscribed-title = Niente più promemoria

failure-title = Ci dispiace
failure-not-found = Un buco nell’acqua
failure-other = Qualcosa non ha funzionato
failure-other-device = Se cerchi qualcosa che hai creato su un altro dispositivo, prima apri qui il tuo link privato.

board-answer = La risposta era «{ $answer }».
board-pick = Scegli una lettera.

script-unreachable = Il server non è raggiungibile.
script-unavailable = Il server non è disponibile.
script-file-too-large = Questo file supera i 20 MB. Salvalo senza immagini, oppure incolla le parole.
script-retry = Riprova
script-copied = Copiato
script-selected = Selezionato
