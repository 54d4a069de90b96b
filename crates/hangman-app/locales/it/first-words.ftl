### Model-written from locales/en, whose comments explain the messages.

first-words-title = Prime parole
first-words-lead = Parole di tutti i giorni, con le figure, per chi comincia.
first-words-language = Sto imparando
first-words-clue-language = Indizi in
first-words-all-topics = Tutti gli argomenti
first-words-play = Gioca
first-words-practise = Allenati
first-words-host = Apri una stanza
first-words-copy = Copia nelle mie liste
first-words-list-title = { $category } ({ $language })
first-words-room-note = Ogni alunno riceve l’indizio nella lingua del proprio schermo.
first-words-alike-note = Un indizio che si scrive come la parola non viene mostrato: alcune parole hanno solo un’immagine o il loro tema.
first-words-missing = le Prime parole non ci sono in { $asked }; ci sono in { $known }
first-words-not-chosen = solo le Prime parole hanno l’indizio in un’altra lingua
first-words-with-other-words = le Prime parole non si possono usare insieme a una lista o a una parola tua

word-picture-unnamed = Una figura che mostra la risposta
word-picture-named = Figura: { $word }
export-picture = immagine
export-article = articolo

voice-say-word = Ascolta la parola
voice-read-clue = Ascolta l’indizio
voice-option-note = Se una parola non ha una registrazione, la pronuncia il dispositivo con la propria voce. Così però la parola arriva sul dispositivo, dove un alunno ostinato può trovarla. Per questo la voce c’è negli allenamenti, nei compiti e nei giochi esportati, ma mai nelle gare o nelle partite valide per la classifica.
voice-missing = Questo dispositivo non ha una voce per la lingua scelta ({ $language }), quindi non mostra il pulsante «Ascolta la parola». Prova su quello di un alunno.
