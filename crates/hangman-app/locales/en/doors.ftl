### The header, and the pages that it leads to. A key that ends in -html may hold markup: translate the text and keep the tags.

# The header's four words must fit on one line of a small phone, so keep these three short.
door-play = Play
door-learn = Learn
door-teach = Teach
site-keyboard-order = Keys as on a keyboard

## Play

home-code = Code of a room or card
home-back-to-room = Back to room { $code }
home-discard = Discard
friends-title = With friends
friends-note = A party on your phones, or a challenge by link.
friends-yours = Your parties and challenges
play-guest-note = A reminder’s link opened this one game. To play on as its player, open your private link in this browser.
play-as-guest = Play again as another player
run-page-over = The run is over
board-no-lives = No lives are left.
stats-page-practice-html = These are games. Your practice is counted under <a href="/learn">Learn</a>.
preview-list = A word list to play and learn
mail-page-several = Several players have given this address. Confirm only your own.
mail-page-confirm-for = Confirm for { $name }

## Learn

learn-heading = Learn any words
learn-lead = Meet a word, play it, write it, and get it back when it is due.
learn-streak =
    { $days ->
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }

## A pupil's garden. Keep these easy for a child of seven.

garden-title = Your garden
garden-empty = Each word that you learn makes your garden grow.
garden-words =
    { $count ->
        [one] { $count } word learned
       *[other] { $count } words learned
    }

## Teach

teach-first-class = Your first class
teach-step-names = Paste your pupils’ first names.
teach-step-cards = Print their cards. Nobody signs up.
teach-step-week = Paste the week’s words. Practice, Friday’s test and the markbook follow.
teach-nothing-set = Nothing is set.
teach-markbook-html = Markbook<span class="unseen">: { $class }</span>
teach-play-note = A race or one shared board, on the projector and their phones.
