### Model-written from locales/en, whose comments explain the messages.

offline-needs-scripts = Per questo gioco serve un browser con JavaScript. Se stai guardando un’anteprima, apri il file in un browser.
offline-not-saved = Non è stato possibile salvare i tuoi progressi. Tieni aperta questa pagina finché non hai finito.
offline-no-platform = Il tuo punteggio non arriva alla piattaforma della scuola. Apri il gioco dal tuo corso sulla piattaforma, oppure mostra all’insegnante il riepilogo finale.
offline-place = Parola { $place } di { $words }
offline-again = Riprova: questa l’avevi sbagliata
offline-second-try = Seconda prova
offline-no-key = non c’è un tasto per { $letter }, quindi non perdi niente
offline-solved = Indovinate al primo colpo: { $solved } su { $words }.

offline-title = Offline
offline-lead = Il server non è raggiungibile. Quello che c’è su questo dispositivo funziona ancora.
offline-play = Gioca offline
offline-game = Offline · fuori classifica
offline-waiting = Risposte ancora da inviare:
offline-would-be-lost = Non è stato ancora possibile inviare alcune tue risposte. Se esci ora, andranno perse. Vuoi uscire lo stesso?

take-home-title = Da portare a casa
take-home-note = Un solo file con queste parole e le loro registrazioni, per qualsiasi dispositivo o spazio web. Non ha bisogno di un server e non contiene nomi. Ogni alunno riceve un codice da mandarti.
take-home-save = Salva il file
markbook-at-home = a casa
hand-in-title = Consegna i codici
hand-in-own = Consegna un codice ottenuto a casa
hand-in-paste = Codici
hand-in-paste-note = Incolla un testo qualsiasi che li contenga. Consegnarne uno due volte non è un problema
hand-in-submit = Consegna
hand-in-taken = Consegnato: { $names }.
hand-in-known = Niente di nuovo. Già consegnato: { $names }.
hand-in-who = Chi è «{ $name }»?
hand-in-not-yours = Questo codice è di «{ $name }». Dallo all’insegnante.
hand-in-damaged = Il codice che comincia con { $start } è danneggiato. Chiedilo di nuovo.
hand-in-damaged-of = Il codice di «{ $name }», che comincia con { $start }, è danneggiato. Chiedilo di nuovo.
hand-in-foreign = Il codice di «{ $name }» è per un’altra classe, o per un compito che è stato eliminato.
hand-in-fault-none = questo testo non contiene codici; un codice comincia con HM1U
hand-in-name-note = Come ti chiama l’insegnante
hand-in-stop = Smetto e prendo il mio codice
hand-in-your-code = Il tuo codice
hand-in-send-it = Mandalo o mostralo all’insegnante. Nel codice più nuovo c’è tutto il tuo lavoro.
