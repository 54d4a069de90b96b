### Why a request is refused. Each is a clause in lower case with no full stop, as the API gives it.
### Where a person reads one, `refusal-sentence` makes a sentence of it.

# The clause arrives with its first letter in upper case.
refusal-sentence = { $clause }.
refusal-database = the database is not available; try again shortly
refusal-damaged = a stored row is damaged, in { $column }
refusal-panic = the server failed; try again

refusal-unauthorized = this needs a valid token
refusal-name-taken = that name is taken
refusal-already-named = you already have the name { $name }, and a name cannot be changed
refusal-address-is-gone = that address is no longer on an account, so there is nothing to confirm
refusal-signed-out = nothing was changed or erased, because this device is signed out; open your private link here first
refusal-other-player = nothing was changed or erased, because someone else has signed in here since that page was opened
refusal-rude-nickname = please choose another nickname
refusal-busy = the server is busy; try again in a moment
refusal-took-too-long = that took too long, and was given up; try again later, or with less
refusal-stored-too-much = too much has been stored from your address in the last hour; try again later
refusal-others-game = that game is another player's
refusal-others-token = that is another player's token
refusal-open-accounts-off = open accounts are off here; the operator can allow them with --open-accounts on
refusal-cancel-finished = a finished game cannot be cancelled
refusal-review-too-early = a review comes after the game
refusal-no-review = a game that is written, is spelt in order or gives its first letter has no review
refusal-evil-has-no-spelling = an evil game has no fixed word, so it cannot be written, be spelt in order or give its first letter
refusal-clue-without-word = a clue needs its word
refusal-own-word-is-not-dealt = a game on your own word cannot be evil or have a difficulty
refusal-empty-list = the list is empty
refusal-round-not-begun = the round has not begun
refusal-no-such-choice = that is not one of the choices
refusal-nobody-missed = nobody has missed a word
refusal-rude-word = that looks rude; pick another word or clue
refusal-seconds = a word can have from { $least } to { $most } seconds
refusal-teams = a room can have from { $least } to { $most } teams
refusal-laps = each player can set from { $least } to { $most } words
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

## Lists, classes and practice

refusal-own-word-is-not-listed = a game is on your own word or on a list, not on both
refusal-stale-move = the board had moved on; this is how it stands now
refusal-not-for-pupils = a pupil's token only plays the class's rooms and practice
refusal-tapped-name = a tapped name can play, but only a card shows a pupil's record
refusal-class-only = this room is for one class, whose pupils come in with their cards
refusal-seat-is-a-card = in a class's room a pupil's card is the way to her seat
refusal-wrong-card = that is not a card of this class
refusal-nothing-due = there is nothing to practise now
refusal-practice-is-held = this list can be practised once its room has closed
refusal-source-is-gone = the file is no longer kept; upload it again to read it in another way
refusal-same-word = { $word } is in the list twice
refusal-cannot-swap = { $word } has no clue that could be played as a word; give it one or remove it, and swap again
refusal-same-pupil-name = two pupils would be called { $name }; add an initial to one of them
refusal-too-many-lists =
    { $most ->
        [one] you have { $most } list, which is the most; delete one first
       *[other] you have { $most } lists, which is the most; delete one first
    }
refusal-too-many-classes =
    { $most ->
        [one] you have { $most } class, which is the most; delete one first
       *[other] you have { $most } classes, which is the most; delete one first
    }
refusal-too-many-pupils =
    { $most ->
        [one] a class takes { $most } pupil at most
       *[other] a class takes { $most } pupils at most
    }
refusal-too-many-extra-lives =
    { $most ->
        [one] a pupil can have up to { $most } extra life
       *[other] a pupil can have up to { $most } extra lives
    }
refusal-list-too-long =
    { $most ->
        [one] a saved list takes { $most } word, and this one has { $words }
       *[other] a saved list takes { $most } words, and this one has { $words }
    }
refusal-not-a-picture = a picture is one emoji
refusal-file-too-long = a game in one file takes up to { $most } words, and this list has { $words }
refusal-title-length =
    { $most ->
        [one] a title or name has from 1 to { $most } character
       *[other] a title or name has from 1 to { $most } characters
    }
refusal-title-control = a title or name cannot hold the control character { $character }
refusal-in-row = row { $row }: { $cause }

## What was not found

refusal-no-game = there is no such game
refusal-no-run = there is no such run
refusal-no-player = there is no such player
refusal-no-room = there is no such room
refusal-no-seat = there is no such seat
refusal-no-page = there is no such page
refusal-no-file = there is no such file
refusal-no-mail-link = there is no such link; it has expired, or its address is no longer on an account
refusal-no-private-link = there is no such link, or it has been replaced
refusal-no-sign-in-link = this link has been used, or is too old; choose Host a class again, or ask whoever runs the server for a new one
refusal-no-pairing-code = that code is wrong, has been used, or is too old
refusal-device-is-shared = this device is shared by a class, so it opens no private link; use a device of your own
refusal-browser-is-someones = someone is signed in on this browser, and pupils must not get into their things; use the code on the shared device, or first sign out here under You
refusal-cannot-sign-in = that player has no sign-in: it is an open account, a pupil, or a name in the terminal
refusal-no-such-list = there is no such list
refusal-no-shared-list = there is no such list, or it is no longer shared
refusal-no-entry = the list has no such entry
refusal-no-class = there is no such class
refusal-no-pupil = the class has no such pupil
refusal-no-card = there is no such card; check the code, or ask your teacher for a new one

## A field that cannot be read

refusal-field-language = language: { $text } is not a language tag such as en, de or pt-BR
refusal-field-email = that is not an e-mail address
refusal-field-date = { $text } is not a date such as 2026-01-31
refusal-field-column = { $text } is not the number of a column, from 1
refusal-field-separator = { $text } is not a separator such as tab, comma, semicolon or ->
refusal-field-encoding = { $text } is not an encoding such as utf-8, utf-16le, windows-1252, macintosh or cp850
refusal-field-word-count = { $text } is not a number of words
refusal-field-number = { $text } is not a whole number of the size that is asked for
refusal-field-deadline = { $text } is not a date and time

## Requests

refusal-body-too-large = the request is larger than { $kibibytes } KiB
refusal-invalid-json = the body is not valid: { $cause }
refusal-missing = { $parameter } is missing
refusal-page-out-of-range = limit is from 1 to { $items }, and offset at most { $offset }
refusal-nothing-here = there is nothing at this address
refusal-wrong-method = this address does not take that method
refusal-too-many-requests = too many requests from your address
refusal-too-many-wrong-codes = too many wrong room codes or cards from your address; wait { $seconds } s, or scan the QR code, which works at once
refusal-body-broke-off = the request's body broke off
refusal-body-too-slow = the request's body came too slowly
refusal-cross-site-form = that form came from another site
refusal-unknown-action = that is not something that this page does
refusal-closed-game-link = this game is another player's, or its link has expired
refusal-hosts-page = this page is the host's; open it by the host's private link
refusal-no-list = paste some words or choose a file
refusal-no-list-or-category = paste some words, choose a file or pick a category
refusal-list-and-category = there is both a list and a category; set one of them to none
refusal-two-lists = there is both a saved list and typed words; set the list to none, or clear the words
refusal-list-changed = the list had changed since this page was opened; this is how it stands now, so swap it only if it still needs it
refusal-empty-file = the file { $name } is empty; it may not have been saved, or still be in a cloud
refusal-past-deadline = that deadline has passed already
refusal-line-too-long = that line is longer than 4 KiB
refusal-board-is-solved = that board has no hidden letter; write _ for each
refusal-board-is-lost = those misses have used up the lives; --lives gives more
refusal-no-letter-left = every letter that the list uses has been tried
refusal-not-an-object = the body must be a JSON object
refusal-letter-or-word = a guess has either "letter" or "word"
refusal-list-or-category = a room has one of "list", "list_id" and "category"
refusal-list-or-entries = a new list has either "list" or an array of "entries"
refusal-daily-takes-no-option = the daily word takes no other option but clue_after and free_slips
refusal-not-a-daily-word = only a daily word has a result to share
refusal-no-result-yet = there is no result yet
refusal-not-a-game-key = that is not a game's key
refusal-number-of-results = number_of_results must be a whole number, 0 or more
refusal-cross-site-call = other sites cannot call these routes
