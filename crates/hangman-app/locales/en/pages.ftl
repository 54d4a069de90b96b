### The web pages. A key that ends in -html may hold markup: translate the text and keep the tags.
### Text inside <span class="unseen"> is only for screen readers.

## Every page

site-name = Hangman
site-home = Hangman home
# What screen readers call the links at the top.
site-navigation = Site
site-stats = Stats
site-api = API
# A switch: larger, plainer letters in lower case.
site-easy-reading = Easy reading

## Buttons on several pages

action-back-to-room = Back to the room
action-back-to-list = Back to the list
action-print = Print
action-home = Home
action-next-word = Next word
action-refresh = Refresh
# Opens an analysis of the guesses of a finished game.
action-review = Review
action-save = Save
action-start = Start

## Headings of columns

column-clue = Clue
column-games = Games
# Right guesses.
column-hits = Hits
column-lives = Lives
column-lost = Lost
column-mean-misses = Mean misses
# Wrong guesses.
column-misses = Misses
column-name = Name
# First, second, third and so on.
column-place = Place
column-points = Points
column-result = Result
# Spelt in order with no miss, or typed whole at once.
column-spelt = Spelt
# The wrong answers that were typed whole.
column-written = What they wrote
column-round = Round
column-rounds = Rounds
column-score = Score
column-solved = Solved
column-played = Played
column-won = Won
column-word = Word
column-wrong-letters = Wrong letters

## Fields of several forms

field-options = Options
field-automatic = Automatic
field-category = Category
field-any-category = Any
field-difficulty = Difficulty
field-any-difficulty = Any
field-language = Language
field-lives = Lives
field-picture = Picture
field-evil = Evil mode
field-evil-explained = Evil mode: it dodges your guesses
field-hide-clue = Hide the clue
field-clue-at-start = Show the clue from the start
field-strict-accents = Accents count: é is not e
# A switch: a letter pressed on the keyboard is a guess.
field-type-to-guess = Type to guess
# A switch: the story appears letter by letter.
field-typing-effect = Typing effect
field-private-link = Your private link
field-first-letter = Show the first letter
field-link = Link
field-copy = Copy
field-qr-code = QR code of the link

## The home page

home-title = Guess the word
home-heading-html = One word.<br>Six chances.
home-lead = Good words, fair clues, and nothing to sign up for.
home-play = Play
# Goes back to an unfinished game.
home-continue = Continue
home-all-waiting = All unfinished games
home-older-waiting = Older games
home-nothing-waiting = You have no unfinished game.
home-alone = On your own
home-streak =
    { $days ->
        [one] Your streak: { $days } day.
       *[other] Your streak: { $days } days.
    }
home-story = Story mode
home-story-note = Lost in a forest, a game for your life.
home-words-note = Paste or upload a list, in any language.
home-challenge-note = Pick a word and send a link.
home-party-note = Take turns to set the word, on your phones.

## The board

board-label = The game
# What screen readers say of a letter's key after a right guess.
board-key-found = found
# What screen readers say of a letter's key after a wrong guess.
board-key-missed = missed
board-whole-answer = Whole answer, or any letter
board-word-or-letter = Word or letter
# A button.
board-guess = Guess
board-hint = Hint
# A button that buys the clue while it is held back.
board-buy-clue = Clue
board-hint-cost = −1 life
board-misses-html = Missed: <span lang="{ $language }">{ $guesses }</span>

## After a game

play-streak-html =
    { $days ->
        [one] <b>{ $days }</b> day streak
       *[other] <b>{ $days }</b> day streak
    }
play-share = Share
play-quick-game = Play a quick game
play-place-in-list = { $title } · { $place } of { $words }
play-again = Play again

## The daily word

daily-title = Daily word
daily-lead = The same word for everyone, and one try. Win it on the day to keep your streak.
daily-play = Play today’s word
daily-play-of = Play the word of { $date }
daily-everyone = { $players ->
        [one] { $players } player has finished it here, and { $percent }% won.
       *[other] { $players } players have finished it here, and { $percent }% won.
    }
# A countdown follows, such as 5:12:30.
daily-next = The next word comes in
daily-earlier = Earlier days
daily-earlier-note = They count for no streak.

## The review of a game

review-page-title = Review
review-page-heading = Review of “{ $word }”
review-page-skill-html = <b>{ $skill }</b> skill, of 100
review-page-luck-html = <b>{ $luck }</b> luck
review-page-guesses = Your guesses
review-page-back = Back to the game

## Runs of three rounds, with the story or without

# The three rounds without the story.
run-page-title = Plain Hangman
run-page-lead = Up to three rounds of seven lives. After each win, leave with your points or play on for more. A loss halves them.
run-page-tale-lead = A short, dark tale, with three rounds played for your life. It is menacing, not gory.
# The ages that the story is meant for.
run-page-age = 15+
run-page-name = Your name
run-page-name-note = For the high scores
run-page-tale-name-note = For the tale and the high scores
run-page-own-list = Use my own list (sets no high score)
run-page-begin = Begin
run-page-tale-heading =
    { $points ->
        [one] { $title } · { $points } point
       *[other] { $title } · { $points } points
    }
run-page-round-heading =
    { $points ->
        [one] Round { $round } of { $rounds } · { $points } point
       *[other] Round { $round } of { $rounds } · { $points } points
    }
run-page-continue = Continue
run-page-yes = Yes
run-page-no = No
# $ending is the name of one of the story's endings.
run-page-ending = The end: { $ending }
run-page-results = Results
run-page-play-on = Play on
run-page-leave = Leave with the points
run-page-not-listed = A run on your own list sets no high score.
run-page-begin-again = Begin again

## High scores and rankings

scores-title = High scores and rankings
scores-heading = Scores
scores-high = High scores
scores-none = None yet. Finish a run to set the first.
scores-high-note = The five best runs.
scores-download = Download as CSV
scores-rankings = Rankings
scores-rankings-note = Wins less losses in quick games.
scores-take-name-html = <a href="/me">Take a name</a> to join.
# Marks the reader's own row in a table.
scores-you = you

## Statistics

stats-page-title = Statistics
stats-page-heading = Your statistics
stats-page-played-html =
    { $games ->
        [one] <b>{ $games }</b> played
       *[other] <b>{ $games }</b> played
    }
stats-page-won-html = <b>{ $percent }%</b> won
stats-page-streak-html =
    { $wins ->
        [one] <b>{ $wins }</b> win streak
       *[other] <b>{ $wins }</b> win streak
    }
stats-page-daily-streak-html =
    { $days ->
        [one] <b>{ $days }</b> daily streak
       *[other] <b>{ $days }</b> daily streak
    }
# The longest streak so far.
stats-page-best = best { $streak }
stats-page-by-misses = Games by misses

## The rules

rules-page-title = Rules
rules-page-lead = Find the hidden word before your lives run out.
rules-page-rankings =
    Take a name, and your wins less your losses are your rank.
    Only six-life games on a word dealt at random count, and not easy, evil or daily ones.
    Nor do first words, which stand in for riddles in every language but English, German, French and Spanish.
rules-page-clues-heading = The clues
# Written by a language model.
rules-page-clues = The built-in clues are model-written.

## Your name and data

account-title = You
account-hello = Hello, { $name }
# Both numbers count games.
account-record-html = In the <a href="/leaders#rankings">rankings</a> you have won { $wins } and lost { $losses }.
account-other-device = On another device
account-other-device-note = Open this link there. Anyone who has it can play as you, so keep it to yourself.
account-replace-link = Replace the link and sign out other devices
account-reminders = Reminders
account-address = E-mail address
account-address-note = For a reminder of waiting games, once a day at most. Save it empty to stop them.
account-address-erased = Your address has been erased, with the links that were mailed to it. A hash of it is kept for up to a month, so that nobody can flood it with mail.
account-address-saved = Your address is saved.
account-address-confirmed = This address is confirmed.
account-address-due = Not confirmed yet. A mail with a link is on its way.
account-address-mailed = Not confirmed yet. Use the link in the mail of { $date }. No other can come before { $next }.
account-address-capped = Not confirmed yet. An address gets one such mail a month, and the next comes on { $date }.
account-address-expired = Not confirmed, and the link has expired. Press Save to get another.
account-address-refused = The mail server refused this address. Check how it is spelt.
account-name-taken = The name is yours.
account-link-replaced = You have a new private link. The old one no longer works.
account-sign-out = Sign out
account-sign-out-note = Keep your private link first. It is the only way back in.
account-sign-out-here = Sign out on this device
account-signed-out = You are signed out on this device.
account-erased = All your data has been erased. If you gave an address, a hash of it is kept for up to a month, so that nobody can flood it with mail.
account-take-name = Take a name
account-take-name-lead = You never need one. With one you join the rankings, and can carry your games to another device.
account-name = Name
account-name-note = Everyone can see it
account-take-this-name = Take this name
account-erase = Erase my data
account-erase-note = This erases your name, games, scores and address for good, and your lists, rooms and classes with all that their pupils did.
account-erase-confirm = Erase everything

## Opening your private link on another device

account-link-title = Carry on here
account-link-as = Carry on as { $name }?
account-link-as-yourself = Carry on as yourself?
account-link-lead = Your games, lists and classes will be on this device too.
account-link-replaces = { $name } is signed in here, and will be signed out. Keep this link first: it is the only way back.
account-link-of = The private link of { $name }
account-link-replaces-nameless = Someone without a name has played here, and will be signed out. Keep this link first: it is the only way back to their games and lists.
account-link-of-nameless = Their private link
account-link-continue = Continue on this device

## Where the links in mail lead

mail-page-confirm-title = Confirm your address
mail-page-confirm-lead = You will get at most one reminder a day, of games that are waiting for you.
mail-page-confirmed-title = Your address is confirmed
mail-page-confirmed-lead = Every reminder has a link to stop them.
mail-page-unsubscribe-title = Stop the reminders
mail-page-unsubscribe-lead = Your address will be erased. Your games stay.
mail-page-unsubscribe = Unsubscribe
mail-page-unsubscribed-title = No more reminders

## When a request fails

failure-title = Sorry
# There is no such page.
failure-not-found = Drawn a blank
failure-other = That did not work
failure-other-device = If you made it on another device, open your private link here first.

## What the page's handlers say

board-answer = The answer was “{ $answer }”.
board-pick = Pick a letter.

## What the scripts say

script-unreachable = The server cannot be reached.
script-unavailable = The server is not available.
script-file-too-large = This file is larger than 20 MB. Save it without its pictures, or paste its words.
script-retry = Try again
script-copied = Copied
script-selected = Selected
