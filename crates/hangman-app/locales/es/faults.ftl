### Model-written from locales/en, whose comments explain the messages.

fault-word-no-letter = no tiene ninguna letra
fault-too-long =
    { $most ->
        [one] tiene más de { $most } carácter
       *[other] tiene más de { $most } caracteres
    }
fault-word-character = contiene el carácter { $character }, que no está permitido
fault-clue-empty = está vacía
fault-clue-character = contiene el carácter de control { $character }
fault-lives = una partida tiene de { $least } a { $most } vidas
fault-name-length =
    { $most ->
        [one] el nombre debe tener de 1 a { $most } carácter
       *[other] el nombre debe tener de 1 a { $most } caracteres
    }
fault-name-dots = el nombre no puede tener solo puntos
fault-name-slash = el nombre no puede llevar barras
fault-name-invisible = el nombre no puede llevar el carácter invisible { $character }

fault-guess-empty = no escribiste nada
fault-guess-not-a-letter = { $character } no es una letra
fault-guess-not-one-letter = las letras se prueban de una en una
fault-guess-not-a-word = esa no puede ser la respuesta: { $reason }
fault-guess-other-script = la letra { $letter } es de otro alfabeto, así que no pierdes nada
fault-guess-other-length =
    { $letters ->
        [one] la respuesta tiene { $letters } letra, así que ese intento no cuenta
       *[other] la respuesta tiene { $letters } letras, así que ese intento no cuenta
    }
fault-already-guessed = ya se probó con { $guess }
fault-too-many-words = en esta partida ya no puedes probar más palabras enteras; prueba una letra
fault-hint-would-lose = no hay ayuda cuando queda una sola vida
fault-hint-would-win = no hay ayuda para la última letra
fault-game-over = la partida ya terminó

fault-room-host-only = eso solo puede hacerlo quien dirige la sala
fault-room-player-only = eso solo puede hacerlo quien está jugando
fault-room-not-your-turn = no es tu turno
fault-room-not-started = todavía no ha salido la primera palabra
fault-room-stale-round = la sala ya pasó a otra palabra
fault-room-word-unfinished = termina primero esta palabra
fault-room-no-more-words = esa era la última palabra
fault-room-closed = la sala está cerrada
fault-room-locked = quien dirige la sala bloqueó la entrada
fault-room-full = esta sala está llena
fault-room-no-turns = solo hay turnos cuando se juega en grupo
fault-room-no-hints = en esta sala no hay ayudas
fault-room-time-is-up = se acabó el tiempo
fault-room-word-is-over = esta palabra ya terminó; espera a la siguiente
fault-room-own-word = esta palabra la pusiste tú, así que no puedes adivinarla
fault-room-has-left = has salido de esta sala; vuelve primero
fault-room-no-word-wanted = la sala no está esperando ninguna palabra
fault-room-too-few-players = para una fiesta hacen falta al menos dos personas
fault-room-no-team = ese equipo no existe en esta sala
fault-room-teams-are-fixed = los equipos no se pueden cambiar después de empezar

fault-board-pattern = eso no es un tablero: { $reason }
fault-board-missed = en las letras falladas, { $reason }
fault-board-contradiction = la { $letter } está en el tablero, así que no puede ser un fallo
