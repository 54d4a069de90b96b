### What the terminal and the pages both say about a game.

game-title-quick = Quick game
game-title-evil = Evil game
game-title-daily = Daily word, { $date }
game-easy = easy
game-normal = normal
game-hard = hard

## The board

game-lives =
    { $lives ->
        [one] { $lives } life
       *[other] { $lives } lives
    }
game-lives-left =
    { $lives ->
        [one] { $lives } life left.
       *[other] { $lives } lives left.
    }
# For a screen reader: the word letter by letter, and the sentence above.
game-board-said = { $word }. { $lives }
game-letters =
    { $letters ->
        [one] { $letters } letter
       *[other] { $letters } letters
    }
# The lengths are those of the phrase's words, such as "3, 5".
game-phrase-letters =
    { $letters ->
        [one] { $letters } letter ({ $lengths })
       *[other] { $letters } letters ({ $lengths })
    }
# How a screen reader says a hidden letter, and the gap between two words.
game-spoken-blank = blank
game-spoken-space = space
# A hidden tile that holds several letters, of which these are found.
game-spoken-partly = blank with { $letters }
game-clue-comes = { $misses ->
        [one] The clue comes at your next miss.
       *[other] The clue comes after { $misses } more misses.
    }
game-clue-at-the-end = The clue shows only at the end.
game-clue-costs = A hint buys it now, for one life.
game-clue-is-free = A hint gives it now, for free.

## What came of a move

game-hit =
    { $times ->
        [1] Yes, { $guess } is there.
        [2] Yes, { $guess } is there twice.
       *[other] Yes, { $guess } is there { $times } times.
    }
game-miss = No, there is no { $guess }.
# In a game that is spelt in order.
game-spelling-hit = Yes, { $guess } comes next.
game-spelling-miss = No, { $guess } does not come next.
game-spelling-start = Spell the word, from its first letter to its last.
game-title-spelling = Spelling
game-hint = The hint is { $letter }.
game-clue-bought = Here is the clue.
game-wrong-word = No, it is not { $guess }.
game-right-word = Yes, that is it.
game-won =
    { $lives ->
        [one] You won with { $lives } life left!
       *[other] You won with { $lives } lives left!
    }
game-won-with-answer =
    { $lives ->
        [one] You won with { $lives } life left! The answer was “{ $answer }”.
       *[other] You won with { $lives } lives left! The answer was “{ $answer }”.
    }
game-lost = You lost.
game-lost-with-answer = You lost. The answer was “{ $answer }”.
game-share-won =
    { $lives ->
        [one] Hangman { $date }: won with { $lives } life left
       *[other] Hangman { $date }: won with { $lives } lives left
    }
game-share-lost = Hangman { $date }: lost
game-share-with-clue = With the clue
game-share-without-clue = Without the clue
game-time-left = The next word comes in { $hours } h { $minutes } min.
# What is waiting to be continued. $board is like c_t.
game-waiting = { $title }: { $board }
game-waiting-story = The story, round { $round }
game-waiting-run = Plain Hangman, round { $round }
game-result-solved = solved
game-result-lost = lost
game-result-unfinished = unfinished

## Runs

game-round =
    Round { $number }: { $hits ->
        [one] { $hits } hit
       *[other] { $hits } hits
    }, { $misses ->
        [one] { $misses } miss
       *[other] { $misses } misses
    }, { $lives ->
        [one] { $lives } life
       *[other] { $lives } lives
    } left: { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
game-total =
    { $points ->
        [one] Total: { $points } point.
       *[other] Total: { $points } points.
    }
game-total-halved =
    { $points ->
        [one] Total, halved for the loss: { $points } point.
       *[other] Total, halved for the loss: { $points } points.
    }

## The review and statistics

game-percent = { $number }%
# Joins the groups of three digits in a large number.
number-thousands = { $high },{ $low }
game-review-guess = Guess
game-review-result = Result
game-review-candidates = Words that fitted
game-review-chance = Chance
game-review-best = Solver's choice
game-review-hit = hit
game-review-miss = miss
game-review-hint = hint
game-review-from-clue = hit, with the clue
game-review-best-move = Your best move was { $guess }: it was right for { $chance } of the words that still fitted.
game-review-best-from-clue = Your best move was { $guess }, which you read from the clue.
game-review-no-hit = None of your guesses was right.
game-review-worst-move = Your worst was { $guess }: it was right for { $chance } of the words that fitted then, and { $best } for { $best-chance }.
game-review-unlucky = Even your worst, { $guess }, was as likely as the solver's choice: that was bad luck.
game-review-no-miss = You made no wrong move.
game-review-explanation = Skill is how likely your guesses were to be right, against the solver's, and a right guess with the clue in view counts in full. A lost game gets at most 50, and one with no miss at least 50. Luck is how many more were right than their chances promised.
game-chart-or-more = { $misses }+
game-chart-lost = lost

## The rules

game-topic-guessing = Guessing
game-rule-guessing = A right letter shows wherever it stands. A wrong letter or a wrong whole word costs a life. Case and accents do not matter, and a repeat costs nothing.
game-topic-hints = Hints
game-rule-hints = A hint uncovers a letter for one life, but never the last letter, nor for your last life. In a quick game and the daily word the clue comes once three lives are gone, and until then a hint buys the clue.
game-topic-runs = Runs
game-rule-runs = Up to three rounds of 7 lives. A round earns 100 for each letter you find and 50 for each life left, less 25 for each miss, times the round's number. After a win, leave with your points or play on: a loss halves them.
game-topic-daily = Daily word
game-rule-daily = The same word for everyone, and one try. Win it on the day to keep your streak.
game-topic-evil = Evil mode
game-rule-evil = The game fixes no word and dodges your guesses, but never lies.
