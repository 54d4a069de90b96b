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
