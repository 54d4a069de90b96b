### Model-written from locales/en, whose comments explain the messages.

mine-nothing = Qui non c’è ancora niente. Se hai creato qualcosa su un altro dispositivo, apri qui il tuo link privato.
mine-lists = Liste
mine-classes = Classi
mine-new-list = Nuova lista
mine-rooms = Stanze
mine-closed = chiusa
mine-older = Stanze e sfide precedenti
mine-keep-link-html =
    <b>Conserva questo link.</b> Non hai una password: il link porta le tue liste e classi su un altro dispositivo, o le riporta in questo browser se si dimentica di te.
    Salvalo nei preferiti o invialo alla tua e-mail, e non mostrarlo a nessuno.
mine-link-kept = L’ho salvato
mine-link-note = Apri questo link sull’altro dispositivo. Chiunque lo abbia può vedere e modificare le tue liste e classi, quindi tienilo per te.

words-title = Le tue parole
words-lead = Qualsiasi lista, in qualsiasi lingua, così come l’hai salvata. La ritrovi la prossima volta.
words-play = Gioca con queste parole

list-words = Le parole
list-paste = Incolla le tue parole
list-paste-note = Una per riga; se vuoi, aggiungi un indizio dopo un trattino, una virgola o una tabulazione
list-example-first = lontra - nuota nei fiumi
list-example-second = talpa - scava gallerie
list-file = Oppure scegli un file
list-file-note = Testo, foglio di calcolo, documento Word, mazzo di Anki o Quizlet; fino a 20 MB
list-title = Titolo
list-title-note = Facoltativo. Lo vede chi gioca
list-preview = Anteprima
list-dated-title = Parole · { $date }
list-uploaded-title = La mia lista caricata
list-copy-title = { $title } (copia)

list-word-count =
    { $count ->
        [one] { $count } parola
       *[other] { $count } parole
    }
list-saved = Lista salvata.
list-before-room = La stanza non è ancora aperta. Prima controlla le parole.
list-room-settings = Impostazioni della stanza
list-options-note = Valgono per «Gioca» e per le stanze.
list-download = Scarica
list-export = Compiti senza server
list-export-note = Un solo file per giocare ovunque con questa lista e le opzioni qui sopra. Mandalo agli alunni, o caricalo sulla piattaforma della scuola, che ne registrerà i punteggi. Un alunno ostinato può trovarci le risposte.
list-export-page = Salva come gioco
list-export-scorm = Salva per Moodle (SCORM)
list-export-scorm-note = In Moodle, imposta «Valutazione tentativi» su «Primo tentativo». Il riepilogo mostra tutte le risposte, quindi un tentativo successivo non dimostra nulla.
list-copy = Crea una copia
list-share = Condividi con un link
list-share-note = Chi apre questo link può giocare con le parole o copiarle, e non vede nient’altro.
list-unshare = Non condividere più
list-delete = Elimina la lista
list-delete-note = La lista sarà eliminata per sempre, e nessuno potrà più usarla per allenarsi. Le sue stanze e i loro resoconti restano.
list-delete-confirm = Eliminala

list-row = Riga
list-add = Aggiungi una parola
list-remove = Rimuovi
list-remove-word = Rimuovi { $word }
list-swap = Scambia parola e indizio
list-skip-header = La riga 1 è un’intestazione
list-page-of = Pagina { $page } di { $pages }
list-earlier-page = Parole precedenti
list-later-page = Parole successive

list-warnings = Avvisi
list-warning-html = <b>Riga { $line }:</b> { $warning }
list-no-word-yet = { $reason } Prova a cambiare le scelte qui sotto.
list-choices = Colonne e opzioni di lettura
list-entries = Voci
list-whole-lines = Righe intere
list-all-cells = Tutte le celle
list-all-words = Parole tra spazi
list-sheet = Foglio
list-separator = Separatore
list-encoding = Codifica
list-no-header = Senza intestazione: usa anche le prime righe
list-read-again = Rileggi
list-read-again-note = Rileggendo perdi le modifiche che hai fatto nella tabella.
list-forget = Elimina l’originale

shared-copy = Copia nelle mie liste
shared-see-words = Guarda le parole
shared-first-shown =
    { $count ->
        [one] Ne vedi solo { $count }, la prima.
       *[other] Vedi solo le prime { $count }.
    }

summary-title = Riepilogo
summary-see = Guarda com’è andata
summary-solved = Parole indovinate: { $solved } su { $words }

practice-start = Allenati
practice-today = Le parole di oggi

worksheet-title = Scheda didattica
worksheet-note = Le soluzioni sono su una pagina a parte.
worksheet-name = Nome
worksheet-date = Data
worksheet-instruction = Scrivi una lettera in ogni casella vuota.
worksheet-answers = Soluzioni: { $title }
