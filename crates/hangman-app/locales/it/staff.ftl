### Model-written from locales/en, whose comments explain the messages.

command-web-port-in-use = la porta { $port } è in uso, probabilmente da un altro server web come nginx o Apache. Fermalo, oppure metti Hangman dietro quel server senza --domain
command-port-forbidden = questo utente non può mettersi in ascolto sulla porta { $port }. Avvia Hangman con l’unità systemd hangman.service, oppure autorizzalo una volta per tutte: sudo setcap cap_net_bind_service=+ep "$(command -v hangman)"
command-first-administrator = Apri questo link per diventare amministratore del server. Funziona una sola volta: { $url }
command-no-administrator = Questo server non ha ancora un amministratore. Per avere un link che ne crei uno, esegui: hangman users invite --admin

staff-invitation-title = Invito
staff-invited-as-teacher = Hai un invito a insegnare qui
staff-invited-as-administrator = Hai un invito a gestire questo server
staff-invited-to-class = Hai un invito a insegnare nella classe { $name }
staff-invitation-note = Non c’è una password. Questo browser resta connesso, e ricevi un link privato per gli altri tuoi dispositivi.
staff-invitation-is-for-another = Hai già questo accesso. Il link vale ancora per la sola persona a cui lo mandi.
staff-accept = Accetta
staff-new-invitation = Manda questo link a una sola persona. Funziona una volta, entro 14 giorni
staff-nameless = Insegnante { $number }
staff-ask-to-be-invited = Su questo server le classi sono create dagli insegnanti invitati. Chiedi un link all’amministratore. Puoi comunque giocare e avere le tue liste.
staff-fault-not-invited = su questo server solo un insegnante invitato può creare una classe; chiedi un link all’amministratore
staff-fault-no-invitation = questo invito è già stato usato, è scaduto o non esiste; chiedine uno nuovo
staff-fault-owner-only = può farlo solo chi è titolare della classe
staff-fault-owner-stays = chi è titolare resta nella classe finché un amministratore non la affida a un altro insegnante
staff-fault-herself = non puoi rimuovere il tuo profilo; può farlo un altro amministratore
staff-fault-owns-classes = questo insegnante ha ancora delle classi; prima affidale a un altro insegnante

staff-teachers = Insegnanti
staff-teachers-note = I colleghi vedono il registro, assegnano compiti e fanno svolgere verifiche. Ciò che hanno assegnato resta anche se lasciano la classe.
staff-owner = titolare
staff-invite-colleague = Invita un collega
staff-leave-class = Lascia questa classe

staff-administration = Amministrazione
staff-administrator = amministratore
staff-invite-teacher = Invita un insegnante
staff-link-back-in = Link per rientrare
staff-new-link-back-in = Manda questo link solo a { $name }. Permette un solo accesso, entro un giorno
staff-remove-note = Questa persona conserva il profilo e le liste, e perde le classi condivise con lei.
staff-remove-confirm = Rimuovi { $name }
staff-give-class = Affidala a questo insegnante
staff-teacher-of = L’insegnante di { $name }
staff-server = Il server
staff-last-backup = Data dell’ultimo backup: { $date }.
staff-no-backup = Non è ancora stato fatto nessun backup.
staff-backups-elsewhere = Questo server non fa backup del suo database. Con PostgreSQL, usa pg_dump.
staff-download-backup = Scarica un backup
staff-backup-note = Contiene i dati di tutti, quindi conservalo al sicuro.
staff-certificate-ends = Scadenza del certificato: { $date }.

sessions-title = Dispositivi connessi
sessions-note = Disconnettere un dispositivo annulla anche il link privato che mostrava.
sessions-unknown = Un dispositivo
sessions-this = questo
sessions-ended = Il dispositivo è stato disconnesso.

year-title = Un nuovo anno
year-move-up = Porta la classe all’anno successivo
year-move-up-note = Gli stessi alunni proseguono con un nuovo nome di classe, con le loro tessere e tutto ciò che hanno imparato. I compiti ancora aperti si chiudono.
year-copy = Copia il lavoro dell’anno in un’altra classe
year-copy-note = Ogni compito e ogni verifica vengono riassegnati, a partire dalla settimana che scegli. I gruppi mantengono i loro nomi.
year-copy-needs-class = Prima crea la nuova classe.
year-to-class = Nella classe
year-first-week = Un giorno della prima settimana
year-copy-button = Copia il lavoro
year-archive = Archivia la classe
year-archive-note = Le sue tessere smettono di funzionare e i suoi dispositivi vengono disconnessi. Il registro resta, e puoi riattivare la classe.
year-archived = archiviata
year-archived-classes = Classi archiviate
year-bring-back = Riattiva la classe
year-erase-question = La classe { $name } è stata archiviata più di un anno fa. Ti serve ancora il lavoro dei suoi alunni?
year-move-pupil = Sposta in un’altra classe
year-move-pupil-note = La tessera e tutto il lavoro seguono l’alunno.
year-move-pupil-button = Sposta
year-pupil-data = Scarica tutto ciò che è salvato su { $name }
year-fault-archived = questa classe è archiviata; prima riattivala
year-fault-nothing-to-copy = a questa classe non è stato assegnato nulla

moving-title = Passa a un altro server
moving-download = Scarica le mie liste e classi
moving-download-note = Un solo file con le tue liste, le registrazioni e le classi di cui sei titolare. Contiene le tessere e il lavoro degli alunni, quindi conservalo al sicuro.
moving-upload = Carica un file di questo tipo
moving-upload-note = O arriva tutto, o non arriva niente. I codici sulle tessere degli alunni funzionano anche qui.
moving-upload-button = Carica
moving-arrived = È arrivato tutto. Classi: { $classes }. Liste: { $lists }.
moving-fault-damaged = questo file è danneggiato, oppure non è stato creato con «Scarica le mie liste e classi»; non è stato modificato nulla
moving-fault-newer = questo file proviene da una versione più recente; prima aggiorna questo server
moving-fault-too-large = è più di quanto un insegnante possa avere o un file possa contenere, cioè { $most } MiB; non è stato modificato nulla
moving-fault-here-already = alcune liste o classi di questo file sono già su questo server; non è stato modificato nulla
