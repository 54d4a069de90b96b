### Model-written from locales/en, whose comments explain the messages.

fault-word-no-letter = non contiene lettere
fault-too-long =
    { $most ->
        [one] ha più di { $most } carattere
       *[other] ha più di { $most } caratteri
    }
fault-word-character = contiene il carattere { $character }, che non è ammesso
fault-clue-empty = è vuoto
fault-clue-character = contiene il carattere di controllo { $character }
fault-lives = una partita ha da { $least } a { $most } vite
fault-name-length =
    { $most ->
        [one] un nome ha da 1 a { $most } carattere
       *[other] un nome ha da 1 a { $most } caratteri
    }
fault-name-dots = un nome non può essere fatto solo di puntini
fault-name-slash = un nome non può contenere una barra
fault-name-invisible = un nome non può contenere il carattere invisibile { $character }

fault-guess-empty = non hai scritto niente
fault-guess-not-a-letter = { $character } non è una lettera
fault-guess-not-one-letter = si prova una sola lettera alla volta
fault-guess-not-a-word = questa non può essere la risposta: { $reason }
fault-guess-other-script = { $letter } è di un altro alfabeto, quindi non perdi niente
fault-guess-other-length =
    { $letters ->
        [one] la risposta ha { $letters } lettera, quindi con questo tentativo non perdi niente
       *[other] la risposta ha { $letters } lettere, quindi con questo tentativo non perdi niente
    }
fault-already-guessed = { $guess } è già stata provata
fault-too-many-words = in questa partita non puoi provare altre parole intere; prova una lettera
fault-hint-would-lose = niente aiuti con una sola vita
fault-hint-would-win = niente aiuti per l’ultima lettera
fault-game-over = la partita è finita

fault-room-host-only = può farlo solo chi conduce
fault-room-player-only = può farlo solo chi gioca
fault-room-not-your-turn = non tocca a te
fault-room-not-started = la prima parola non è ancora arrivata
fault-room-stale-round = la stanza è già passata a un’altra parola
fault-room-word-unfinished = prima finisci questa parola
fault-room-no-more-words = quella era l’ultima parola
fault-room-closed = la stanza è chiusa
fault-room-locked = chi conduce ha bloccato gli ingressi
fault-room-full = questa stanza è al completo
fault-room-no-turns = i turni ci sono solo nelle stanze in cui si gioca insieme
fault-room-no-hints = in questa stanza non ci sono aiuti
fault-room-time-is-up = il tempo è scaduto
fault-room-word-is-over = questa parola è finita; aspetta la prossima
fault-room-own-word = questa parola l’hai scelta tu: tocca agli altri indovinarla
fault-room-has-left = hai lasciato questa stanza: prima rientra
fault-room-no-word-wanted = ora non è il momento di scegliere una parola
fault-room-too-few-players = per una festa bisogna essere almeno in due
fault-room-no-team = nella stanza questa squadra non c’è
fault-room-teams-are-fixed = a gioco iniziato le squadre non si cambiano

fault-board-pattern = il tabellone non è valido: { $reason }
fault-board-missed = tra le lettere sbagliate, { $reason }
fault-board-contradiction = { $letter } è sul tabellone, quindi non può essere tra le lettere sbagliate
