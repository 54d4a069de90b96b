### Model-written from locales/en, whose comments explain the messages.

offline-needs-scripts = Per questo gioco serve un browser con JavaScript. Se stai guardando un’anteprima, apri il file in un browser.
offline-not-saved = Non è stato possibile salvare i tuoi progressi. Tieni aperta questa pagina finché non hai finito.
offline-no-platform = Il tuo punteggio non arriva alla piattaforma della scuola. Apri il gioco dal tuo corso sulla piattaforma, oppure mostra all’insegnante il riepilogo finale.
offline-place = Parola { $place } di { $words }
offline-again = Riprova: questa l’avevi sbagliata
offline-second-try = Seconda prova
offline-no-key = non c’è un tasto per { $letter }, quindi non perdi niente
offline-solved = Indovinate al primo colpo: { $solved } su { $words }.
