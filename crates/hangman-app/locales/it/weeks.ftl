### Model-written from locales/en, whose comments explain the messages.

roll-names-note = Uno per riga, o separati da virgole. Una seconda colonna indica il gruppo. Se due nomi sono uguali, aggiungi un’iniziale
roll-name-headings = nome, nomi, cognome, cognomi, nome e cognome, cognome e nome, cognome nome, nome cognome, nome completo, nominativo, nominativi, alunno, alunna, alunni, alunne, alunno/a, allievo, allieva, allievi, studente, studentessa, studenti, bambino, bambina, bambini, nome alunno, nome studente
roll-group-headings = gruppo, gruppi, livello, fascia, squadra, tavolo, gruppo di livello, gruppo di lavoro
roll-group = Gruppo
roll-group-of = Gruppo di { $name }
roll-groups-note = Ogni gruppo può avere le sue parole, e gli alunni non ne vedono mai il nome.
roll-save-groups = Salva i gruppi
record-language = Lingua dei resoconti
record-same-language = La stessa che uso io
record-fault-language = la lingua di un resoconto è una tra { $known }

week-day =
    { $day ->
        [1] lunedì
        [2] martedì
        [3] mercoledì
        [4] giovedì
        [5] venerdì
        [6] sabato
       *[7] domenica
    }
week-day-and-date = { $weekday } { $date }
week-set = Assegna la settimana
week-play-now = Gioca ora con la classe
week-of = Settimana del { $date }
week-paste = Incolla le parole, una per riga, con o senza indizi
week-paste-groups = Incolla una lista, o una tabella con una colonna per ogni gruppo, sotto il suo nome: { $groups }
week-or-choose = Oppure scegli una lista
week-pasted = Le parole qui sopra
week-term-of = Un quadrimestre delle nostre liste di ortografia: { $spelling }
week-for = Per
week-everyone-or-by-column = Tutti, o il gruppo di ogni colonna
week-start = Dal
week-due = Da imparare entro
week-no-test = Nessuna verifica
week-test-time = Apertura della verifica
week-title = Titolo che vedono gli alunni
week-sentences = Aggiungi le nostre frasi alle parole inglesi senza indizio
week-term = Un intero quadrimestre
week-term-note = In un livello delle nostre liste di ortografia, ogni lista occupa sempre una settimana. In una lista tua, le unità sono le categorie.
week-by-unit = Dedica una settimana a ogni unità della lista
week-first-unit = Comincia dall’unità numero
week-most-weeks = Numero massimo di settimane
week-ask-columns = Non è ancora stato assegnato niente. Per chi è ogni colonna?
week-new-group = Un nuovo gruppo: { $name }
week-leave-out = Nessuno
week-one-list = È una sola lista, con gli indizi
week-check-list = La settimana è assegnata, ma alcune righe sono state saltate o interpretate.
week-empty-groups = C’è un compito per un gruppo senza alunni: { $groups }.
week-left-out =
    { $count ->
        [one] { $count } alunno non ha compiti questa settimana.
       *[other] { $count } alunni non hanno compiti questa settimana.
    }
week-to-groups = Dividi gli alunni in gruppi
week-current = Questa settimana
week-coming =
    { $count ->
        [one] { $count } settimana in programma
       *[other] { $count } settimane in programma
    }
week-from = Inizio: { $date }
week-have-practised = Si sono allenati: { $some } su { $all }
week-holiday = Vacanze
week-holiday-note = Posticipa tutto ciò che è assegnato da quel giorno in poi. Un numero negativo lo anticipa.
week-holiday-from = Primo giorno
week-holiday-weeks = Settimane
week-holiday-move = Sposta le settimane
week-change = Titolo e date
week-delete = Elimina
week-delete-note = La verifica e i suoi punteggi saranno eliminati per sempre. Gli allenamenti degli alunni restano, e anche la lista.
week-delete-confirm = Elimina questo compito
week-not-found = questo compito non esiste
week-fault-due = la scadenza verrebbe prima che le parole siano assegnate
week-fault-too-many = una classe può avere al massimo { $most } compiti
week-fault-no-units = la lista non ha queste unità; dai delle categorie alle sue parole, oppure assegnala in una sola settimana
week-fault-no-words = incolla le parole, oppure scegli una lista
week-fault-words-and-list = hai sia incollato delle parole sia scelto una lista; tieni solo una delle due cose

test-title = Verifica
test-on = Verifica: { $date }
test-is-open = La verifica è aperta
test-is-closed = La verifica è chiusa
test-open-now = Apri ora la verifica
test-close = Chiudi la verifica
test-closes = Chiusura della verifica
test-open-lead = La verifica è aperta sulle pagine degli alunni. Leggi ad alta voce ogni numero e la sua parola, e non mostrare questa pagina al proiettore.
test-closed-lead = La verifica è chiusa, e gli alunni vedono il proprio punteggio. Una risposta che accetti è giusta per tutti.
test-voice = Nella verifica, fai pronunciare le parole al dispositivo di ogni alunno. Così finiscono sul dispositivo, dove l’alunno potrebbe trovarle
test-answered = Risposte: { $answered } su { $words }
test-absent = Nessuna risposta
test-accept-html = Accetta<span class="unseen"> { $answer }</span>
test-reopen-html = Riapri<span class="unseen"> per { $name }</span>
test-close-for-html = Chiudi<span class="unseen"> per { $name }</span>
test-paper = Punteggi della verifica su carta
test-paper-note = Su { $words }. Un punteggio inserito qui sostituisce ciò che è stato scritto su un dispositivo.
test-not-found = questa verifica non esiste
test-fault-closed = la verifica è chiusa, quindi questa risposta non è salvata; dillo all’insegnante
test-fault-words-held = queste parole sono nella tua verifica; torneranno quando sarà chiusa
test-fault-closes = una verifica deve aprirsi prima di chiudersi
test-fault-too-long = una verifica ha al massimo { $most } parole, e qui ce ne sono { $words }; assegna un’unità della lista, oppure togli la verifica
test-fault-mark = un punteggio va da 0 a { $most }
test-fault-accepted = questa parola ha già il numero massimo di altre risposte

today-title = Oggi
test-answer = Risposta { $number }
test-saved = Salvata
test-unsaved = Non ancora salvata
test-waiting = Non c’è connessione. Continua a scrivere e lascia aperta questa pagina.
test-done = Ho finito
test-yours = Le tue verifiche
test-your-mark = { $right } su { $words }
test-right = giusta
test-in-another = Questa parola è nella verifica aperta adesso.
test-too-late = Non salvata: { $answer }

markbook-title = Registro
markbook-first-steps = Stampa le tessere e distribuiscile, poi assegna la settimana.
markbook-note = Il punteggio della verifica, le parole imparate e i giorni di allenamento, a partire dai più recenti. Per una stanza, le parole indovinate e non scritte male.
markbook-room = { $title } · { $mode } { $code }
markbook-no-group = Senza gruppo
markbook-learned = { $learned }/{ $words } imparate
markbook-days =
    { $days ->
        [one] { $days } giorno
       *[other] { $days } giorni
    }
markbook-earlier = Settimane precedenti
markbook-later = Settimane successive
markbook-export-group = gruppo
markbook-export-assignment = compito
markbook-export-learned = imparate
markbook-export-days = giorni di allenamento
markbook-export-test = punteggio della verifica
markbook-export-test-words = su
markbook-export-right = giuste su { $words }
markbook-export-heading = { $title }, { $date }: { $figure }

parents-all = Stampa i resoconti per i genitori
parents-one = Stampa un resoconto per i genitori
parents-note = Ogni alunno riceve un foglio, nella lingua scelta sulla sua pagina.
parents-heading = Allenamento con le parole: { $name }
parents-learned =
    { $count ->
        [one] Finora tuo figlio o tua figlia ha scritto correttamente { $count } parola.
       *[other] Finora tuo figlio o tua figlia ha scritto correttamente { $count } parole diverse.
    }
parents-test = Giuste nella verifica
parents-words-learned = Parole imparate
parents-days = Giorni di allenamento
parents-to-practise = Parole da ripassare a casa
parents-how = Chiedi a tuo figlio o a tua figlia di guardare una parola, nasconderla, scriverla e poi controllarla. Pochi minuti al giorno aiutano più di un’ora una volta alla settimana.
