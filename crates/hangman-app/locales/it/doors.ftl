### Model-written from locales/en, whose comments explain the messages.

door-play = Gioca
door-learn = Impara
door-teach = Insegna
site-keyboard-order = Tasti come sulla tastiera

home-code = Codice della stanza o della tessera
home-back-to-room = Torna alla stanza { $code }
home-discard = Scarta
friends-title = Con gli amici
friends-note = Una festa dai vostri telefoni, o una sfida con un link.
friends-yours = Le tue feste e sfide
play-guest-note = Il link di un promemoria ha aperto solo questa partita. Per continuare a giocare con lo stesso profilo, apri il tuo link privato in questo browser.
play-as-guest = Gioca ancora con un altro profilo
run-page-over = La scalata è finita
board-no-lives = Le vite sono finite.
stats-page-practice-html = Qui si contano le partite. I tuoi allenamenti sono contati in <a href="/learn">Impara</a>.
preview-list = Una lista di parole per giocare e imparare
mail-page-several = Più persone hanno dato questo indirizzo. Confermalo solo per te.
mail-page-confirm-for = Conferma per { $name }

learn-heading = Impara le parole che vuoi
learn-lead = Scopri una parola, giocaci, scrivila e ritrovala quando è ora di ripassarla.
learn-streak =
    { $days ->
        [one] { $days } giorno di fila
       *[other] { $days } giorni di fila
    }

garden-title = Il tuo giardino
garden-empty = Ogni parola che impari fa crescere il tuo giardino.
garden-words =
    { $count ->
        [one] { $count } parola imparata
       *[other] { $count } parole imparate
    }

teach-first-class = La tua prima classe
teach-step-names = Incolla i nomi dei tuoi alunni.
teach-step-cards = Stampa le loro tessere. Nessuno deve registrarsi.
teach-step-week = Incolla le parole della settimana. L’allenamento, la verifica del venerdì e il registro vengono da sé.
teach-nothing-set = Non ci sono compiti assegnati.
teach-markbook-html = Registro<span class="unseen">: { $class }</span>
teach-play-note = Una gara o un solo tabellone per tutti, al proiettore e sui loro telefoni.
