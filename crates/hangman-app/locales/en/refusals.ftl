### Why a request is refused. Each is a clause in lower case with no full stop, as the API gives it.
### Where a person reads one, `refusal-sentence` makes a sentence of it.

# The clause arrives with its first letter in upper case.
refusal-sentence = { $clause }.
refusal-database = the database is not available; try again shortly
refusal-damaged = a stored row is damaged, in { $column }
refusal-panic = the server failed; try again

refusal-unauthorized = this needs a valid token
refusal-name-taken = that name is taken
refusal-rude-nickname = please choose another nickname
refusal-busy = the server is busy; try again in a moment
refusal-others-game = that game is another player's
refusal-others-token = that is another player's token
refusal-open-accounts-off = open accounts are off here; the operator can allow them with --open-accounts on
refusal-cancel-finished = a finished game cannot be cancelled
refusal-review-too-early = a review comes after the game
refusal-no-review = a game that is spelt in order or gives its first letter has no review
refusal-evil-has-no-spelling = an evil game has no fixed word, so it cannot be spelt in order or give its first letter
refusal-clue-without-word = a clue needs its word
refusal-own-word-is-not-dealt = a game on your own word cannot be evil or have a difficulty
refusal-empty-list = the list is empty
refusal-no-upload = paste or upload a list first
refusal-round-not-begun = the round has not begun
refusal-no-such-choice = that is not one of the choices
refusal-challenge-needs-word = a challenge needs a word
refusal-nobody-missed = nobody has missed a word
refusal-word = the word cannot be played: { $reason }
refusal-clue = the clue cannot be used: { $reason }
refusal-list = the list cannot be used: { $reason }
refusal-day-not-begun = { $date } has not begun anywhere yet
refusal-no-category = there is no category { $asked }; there are { $known }
refusal-no-categories = there is no category { $asked }; the list has none
refusal-no-bank = there are built-in words in { $known }, but “{ $language }” needs a list of your own
refusal-room-too-large =
    { $most ->
        [one] a room takes { $most } word, and the list has { $words }
       *[other] a room takes { $most } words, and the list has { $words }
    }
refusal-too-many-streams =
    { $most ->
        [one] a token may have { $most } event stream at a time
       *[other] a token may have { $most } event streams at a time
    }

## What was not found

refusal-no-game = there is no such game
refusal-no-run = there is no such run
refusal-no-player = there is no such player
refusal-no-room = there is no such room
refusal-no-seat = there is no such seat
refusal-no-page = there is no such page
refusal-no-file = there is no such file
refusal-no-mail-link = there is no such link, or it has expired
refusal-no-private-link = there is no such link, or it has been replaced

## A field that cannot be read

refusal-field-language = language: { $text } is not a language tag such as en, de or pt-BR
refusal-field-email = that is not an e-mail address
refusal-field-date = { $text } is not a date such as 2026-01-31
refusal-field-column = { $text } is not the number of a column, from 1
refusal-field-separator = { $text } is not a separator such as tab, comma, semicolon or ->
refusal-field-encoding = { $text } is not an encoding such as utf-8, utf-16le, windows-1252, macintosh or cp850
refusal-field-word-count = { $text } is not a number of words
refusal-field-deadline = { $text } is not a date and time

## Requests

refusal-body-too-large = the request is larger than { $kibibytes } KiB
refusal-invalid-json = the body is not valid: { $cause }
refusal-missing = { $parameter } is missing
refusal-page-out-of-range = limit is from 1 to { $items }, and offset at most { $offset }
refusal-nothing-here = there is nothing at this address
refusal-wrong-method = this address does not take that method
refusal-too-many-requests = too many requests from your address
refusal-too-many-wrong-codes = too many wrong room codes from your address
refusal-body-broke-off = the request's body broke off
refusal-body-too-slow = the request's body came too slowly
refusal-cross-site-form = that form came from another site
refusal-unknown-action = that is not something that this page does
refusal-closed-game-link = this game is another player's, or its link has expired
refusal-hosts-page = this page is the host's; open it by the host's private link
refusal-no-list = paste some words or choose a file
refusal-no-list-or-category = paste some words, choose a file or pick a category
refusal-past-deadline = that deadline has passed already
refusal-line-too-long = that line is longer than 4 KiB
refusal-board-is-solved = that board has no hidden letter; write _ for each
refusal-board-is-lost = those misses have used up the lives; --lives gives more
refusal-no-letter-left = every letter that the list uses has been tried
refusal-not-an-object = the body must be a JSON object
refusal-letter-or-word = a guess has either "letter" or "word"
refusal-list-or-category = a room has either "list" or "category"
refusal-daily-takes-no-option = the daily word takes no other option
refusal-not-a-daily-word = only a daily word has a result to share
refusal-no-result-yet = there is no result yet
refusal-not-a-game-key = that is not a game's key
refusal-number-of-results = number_of_results must be a whole number, 0 or more
refusal-cross-site-call = other sites cannot call these routes
