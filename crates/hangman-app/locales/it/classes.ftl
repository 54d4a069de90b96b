### Model-written from locales/en, whose comments explain the messages.

class-new-title = Nuova classe
class-new-lead = Ogni alunno riceve una tessera per accedere, e tu ne segui i progressi. Basta il nome, senza cognome.
class-name = Nome della classe
class-names = Nomi degli alunni
class-create = Crea la classe

progress-hardest = Parole più difficili
progress-missed-by = Quanti l’hanno sbagliata
progress-wrote-html =
    { $count ->
        [one] { $count } ha scritto <i dir="auto">{ $answer }</i>
       *[other] { $count } hanno scritto <i dir="auto">{ $answer }</i>
    }
progress-is-it-a-typo = Nella lista hai scritto «{ $word }»: intendevi «{ $answer }»?
progress-mend = Correggi la lista

cards-title = Tessere
cards-lead = Ritagliale e dai a ogni alunno la sua. Con la tessera si accede da qualsiasi dispositivo, quindi non mostrarle al proiettore.
cards-how-html = Inquadra il codice QR, oppure vai su <b>{ $address }</b> e scrivi:
cards-outdated = Le tessere della classe { $class } portano a { $old }, ma ora l’indirizzo di questo computer è { $new }. Ristampale. Nel frattempo gli alunni possono andare al nuovo indirizzo e scrivere il proprio codice.

roll-title = Alunni e dispositivi
roll-pupils =
    { $count ->
        [one] { $count } alunno
       *[other] { $count } alunni
    }
roll-pupils-note = Scegli un nome per vederne i progressi, le facilitazioni e la tessera.
roll-more-names = Altri alunni
roll-add = Aggiungi
roll-devices = Dispositivi della classe
roll-devices-note = Su un tablet o un computer condiviso, i bambini toccano il proprio nome e la tessera non serve. Così possono giocare, ma non vedere i propri progressi.
roll-add-device = Aggiungi un dispositivo
roll-device-label = Nome del dispositivo
roll-device-name = Dispositivo { $number }
roll-revoke-html = Revoca<span class="unseen"> { $name }</span>
roll-delete = Elimina la classe
roll-delete-note = La classe { $name } sarà eliminata per sempre, con gli alunni, le tessere, le stanze e tutto il lavoro svolto. Le tue liste restano.
roll-delete-confirm = Elimina per sempre

pairing-how-html = Sul dispositivo condiviso, inquadra il codice QR, oppure vai su <b>{ $address }</b> e scrivi:
pairing-note =
    { $minutes ->
        [one] Il codice vale per un solo dispositivo e va usato entro { $minutes } minuto.
       *[other] Il codice vale per un solo dispositivo e va usato entro { $minutes } minuti.
    }
pairing-over = Questo codice è già stato usato, o è scaduto.
pairing-another = Aggiungi un altro dispositivo
pairing-question = Vuoi condividere questo dispositivo con la classe { $class }?
pairing-lead = Mostrerà i nomi degli alunni, e chi lo usa potrà giocare a nome di uno qualsiasi di loro.
pairing-confirm = Sì, condividilo

record-weeks = Settimana per settimana
record-weeks-range =
    { $weeks ->
        [one] Settimana di lunedì { $first }
       *[other] { $weeks } settimane: { $first } – { $last }
    }
record-week = Settimana
record-as-table = In tabella
record-weak-words = Parole da ripassare
record-weak-words-note = Non indovinate o scritte male, e da allora mai scritte bene.
record-no-weak-words = Non ce ne sono.
record-nothing = Non ha ancora giocato.
record-times = Volte
record-help = Nome e facilitazioni
record-help-note = Le facilitazioni valgono dalla prossima parola e non danno punti in più. Gli altri non le vedono.
record-extra-lives = Vite in più
record-free-hints = Aiuti gratis
record-card = Tessera
record-card-note = Una nuova tessera annulla la vecchia e disconnette l’alunno da tutti i dispositivi.
record-print-card = Ristampala
record-new-card = Crea una nuova tessera
record-remove = Rimuovi { $name }
record-remove-note = Il profilo di { $name } sarà eliminato per sempre, con tutti i suoi risultati e allenamenti.
record-remove-confirm = Elimina l’alunno

pupil-my-class = La mia classe
pupil-tap-name = Tocca il tuo nome
pupil-are-you = Sei { $name }?
pupil-card-lead = Questo dispositivo si ricorderà di te.
pupil-that-is-me = Sì, sono io
pupil-nothing = Per ora non c’è niente da fare.
pupil-words-today =
    { $count ->
        [one] { $count } parola per oggi
       *[other] { $count } parole per oggi
    }
pupil-done-today = Per oggi hai finito
