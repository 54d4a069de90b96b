### Model-written from locales/en, whose comments explain the messages.

writing-title = Scrittura
writing-start = Scrivi la parola.
writing-start-heard = Ascolta e scrivi la parola.
writing-start-looked = Ora scrivila.
writing-begins-with = Comincia con { $letter }.
writing-field = La tua risposta
writing-check = Controlla
writing-right = Sì, è giusto!
writing-right-but = Giusto! Solo una cosa: { $slip }
writing-nearly = Quasi: { $slip }
writing-wrong = Non proprio. È «{ $answer }».
writing-wrong-for-now = Non proprio. Tra poco vedrai la parola.
writing-slip-accent = { $answer } ha l’accento.
writing-slip-no-accent = { $answer } non ha l’accento.
writing-slip-article = guarda l’articolo in «{ $answer }».
writing-slip-no-article = qui «{ $answer }» va senza articolo.
writing-slip-capital = guarda le maiuscole in { $answer }.
writing-slip-sign = guarda apostrofi, trattini e spazi in «{ $answer }».
writing-you-wrote = Hai scritto
writing-it-is = Si scrive
writing-correct-it = Scrivila bene per continuare
writing-correct-again = Guardala di nuovo e scrivila proprio così.
writing-keys = Lettere
writing-shift = Maiuscola
writing-backspace = Cancella
writing-space = Spazio
writing-option = Ortografia: scrivere ogni parola
writing-option-note = Un solo tentativo, senza caselle da contare. In Hangman, con «potne» si indovina «ponte»
writing-reverse = Al contrario: l’indizio è la risposta

hearing-cannot = Non la sento
hearing-no-voice = Questo dispositivo non può pronunciare la parola.
look-lead = Guardala bene. Poi nascondila e scrivila.
look-cover = Nascondila
look-again = Guarda di nuovo
meet-lead = Una parola nuova
meet-play = Gioca
meet-known = La so già

sitting-progress = { $done } su { $words }
sitting-leave = Basta per ora
sitting-done = Ottimo lavoro!
sitting-more =
    { $count ->
        [one] Oggi c’è ancora { $count } parola.
       *[other] Oggi ci sono ancora { $count } parole.
    }
sitting-go-on = Continua
sitting-undo = Ho solo sbagliato tasto
sitting-aside = Metti da parte questa parola
sitting-waits = Questa parola ti aspetta domani.
sitting-unsent =
    { $count ->
        [one] C’è ancora { $count } risposta da inviare.
       *[other] Ci sono ancora { $count } risposte da inviare.
    }
sitting-not-kept = Questo browser non può salvare le tue risposte. Resta su questa pagina finché non sono inviate.
sitting-written = scritta
sitting-learn = Impara queste parole
sitting-just-write = Le so già: scrivo e basta
sitting-written-of = Scritte bene al primo colpo: { $right } su { $words }.
verdict-copied = Domani la scriverai senza guardare.
verdict-write-next = Tra poco la scriverai.

practice-settings = Allenamento e correzione
practice-new-a-day = Parole nuove al giorno
practice-forgive = Sviste che non contano come errori
practice-slip-accent = Accenti
practice-slip-article = Articoli
practice-slip-capital = Maiuscole
practice-slip-sign = Apostrofi, trattini e spazi
practice-clue-language = Lingua degli indizi
practice-voice = La voce del dispositivo pronuncia
practice-voice-without-clue = le parole senza indizio
practice-voice-always = tutte le parole
practice-voice-never = nessuna parola
practice-search = Cerca
practice-search-label = Cerca una parola o un indizio
practice-found =
    { $count ->
        [0] Nessuna parola trovata.
        [one] { $count } parola trovata.
       *[other] { $count } parole trovate.
    }
practice-aside-heading = Messe da parte
practice-put-back = Rimetti { $word }
practice-more-columns = Frasi e altre risposte
practice-also-example = separate da ;
practice-our-sentences =
    { $count ->
        [one] Aggiungi la nostra frase a { $count } parola
       *[other] Aggiungi le nostre frasi a { $count } parole
    }
export-also = anche
export-sentence = frase
class-keyboard = Scrivi con la nostra tastiera
class-keyboard-note = Per i tablet, le cui tastiere correggono e suggeriscono

record-title = Registra le parole
record-lead = Premi Spazio o il pulsante, di’ la parola e premi di nuovo. Così la salvi e passi alla successiva. Si sentirà la tua voce al posto di quella del dispositivo.
record-start = Inizia
record-next = Salva e continua
record-stop = Ferma
record-listening = Di’ la parola…
record-play = Ascolta { $word }
record-redo = Registra { $word }
record-delete = Rimuovi la registrazione di { $word }
record-file = Oppure scegli un file audio per questa parola
record-count = Registrate: { $done } su { $words }
record-saving = salvataggio…
record-unsaved = non salvata
record-silent = Non si è sentito niente. Ripetila un po’ più vicino al microfono.
record-no-sound = Quel file non è un audio che questo browser può riprodurre. Resta la registrazione precedente.
record-needs-scripts = Per registrare serve un browser con JavaScript.
record-needs-https = Il browser consente di usare il microfono solo via HTTPS o sul computer che esegue il programma. Puoi comunque scegliere dei file audio.
record-no-microphone = Nessun microfono trovato. Collegane uno, oppure scegli dei file audio.
record-not-allowed = Il browser non ha il permesso di usare il microfono. Concedilo accanto alla barra degli indirizzi e riprova.

paper-cover = Guarda, nascondi, scrivi, controlla
paper-cover-instruction = Guarda la parola e dilla. Nascondila e scrivila. Poi controlla.
paper-look = Guarda
paper-write = Scrivi
paper-test = Scheda di verifica
paper-test-note = Il testo da dettare è su una pagina a parte.
paper-script = Testo da dettare: { $title }
paper-script-note = Leggi il numero, la parola, la sua frase e di nuovo la parola.

spelling-title = Liste di ortografia
spelling-lead = In inglese, dai 5 agli 11 anni. Ogni lista tratta una sola regola, e ogni parola ha una frase scritta da un modello di IA.
spelling-level = Livello { $level }, da { $youngest } a { $oldest } anni
spelling-british = Ortografia britannica
spelling-american = Ortografia americana
spelling-is-english = le liste di ortografia sono in en-GB e en-US

writing-wants-word = scrivi la parola intera
writing-has-no-hints = per una parola da scrivere non ci sono aiuti
writing-has-no-look = ora non si può guardare la parola
writing-is-not-in-order = una parola o si scrive intera o si compone lettera per lettera
direction-needs-list = solo una lista si può giocare al contrario
swap-loses-sounds = le registrazioni sono delle parole attuali e con lo scambio andrebbero perse; allenati piuttosto al contrario
sound-is-none = non è un audio in formato WAV
sound-too-long = una registrazione dura al massimo { $seconds } secondi
sound-too-many = le tue registrazioni occupano già i { $most } MB consentiti; prima rimuovine qualcuna
practice-too-many-new = le parole nuove sono al massimo { $most } al giorno
practice-too-many-answers = invia al massimo { $most } risposte alla volta
practice-not-an-answer = una risposta ha un id di al massimo 100 byte e uno dei campi "written", "moves" e "aside"
sound-too-many-for-file = un file contiene al massimo { $most } MB di registrazioni; crea una copia della lista con meno parole
