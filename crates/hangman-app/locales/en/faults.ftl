### Why a guess, word, clue or name cannot be used. Each is a clause in lower case with no full
### stop, since it may follow a colon. Where it stands alone, the program makes a sentence of it.

fault-word-no-letter = it has no letter
fault-too-long =
    { $most ->
        [one] it is longer than { $most } character
       *[other] it is longer than { $most } characters
    }
fault-word-character = it holds the character { $character }, which is not allowed
fault-clue-empty = it is empty
fault-clue-character = it holds the control character { $character }
fault-lives = a game has { $least } to { $most } lives
fault-name-length =
    { $most ->
        [one] a name has 1 to { $most } character
       *[other] a name has 1 to { $most } characters
    }
fault-name-dots = a name cannot be only dots
fault-name-slash = a name cannot hold a slash
fault-name-invisible = a name cannot hold the invisible character { $character }

## Moves

fault-guess-empty = the guess is empty
fault-guess-not-a-letter = { $character } is not a letter
fault-guess-not-one-letter = a letter guess is exactly one letter
fault-guess-not-a-word = that cannot be the answer: { $reason }
fault-guess-other-script = { $letter } is from another alphabet, so it costs nothing
fault-guess-other-length = { $letters ->
        [one] the answer has { $letters } letter, so that guess costs nothing
       *[other] the answer has { $letters } letters, so that guess costs nothing
    }
fault-already-guessed = { $guess } has been tried already
fault-too-many-words = this game takes no more whole guesses; guess a letter
fault-hint-would-lose = no hint on the last life
fault-hint-would-win = no hint for the last letter
fault-game-over = the game is over

## Rooms

fault-room-host-only = only the host can do that
fault-room-player-only = only a player can do that
fault-room-not-your-turn = it is not your turn
fault-room-not-started = the first word has not been dealt yet
fault-room-stale-round = the room has moved on to another word
fault-room-word-unfinished = finish this word first
fault-room-no-more-words = that was the last word
fault-room-closed = the room is closed
fault-room-locked = the host has locked this room
fault-room-full = this room is full
fault-room-no-turns = only a room that plays together has turns
fault-room-no-hints = this room has no hints
fault-room-time-is-up = the time is up
fault-room-word-is-over = this word is over; wait for the next
fault-room-own-word = you set this word, so you cannot guess it
fault-room-has-left = you have left this room; come back first
fault-room-no-word-wanted = the room is not waiting for a word
fault-room-too-few-players = a party needs two players or more
fault-room-no-team = the room has no such team
fault-room-teams-are-fixed = teams cannot change once the room has started

## A board that is given to the solver

fault-board-pattern = that is no board: { $reason }
fault-board-missed = among the missed letters, { $reason }
fault-board-contradiction = { $letter } is on the board, so it cannot have been missed
