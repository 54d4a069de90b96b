### Practice and progress, in the terminal, the pages and downloads.

learning-date =
    { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }

## How far a pupil is with a room

learning-not-begun = not begun
learning-partly-done = partly done
learning-done = done

## How a try at a word went

learning-lost = lost
# Finished, but after a wrong spelling.
learning-misspelt = misspelt
# Found by trying letters, as in Hangman.
learning-solved = solved
# Spelt in order with no miss, or typed whole at once.
learning-spelt = spelt

learning-verdict-lost = Look at it well. It comes back soon.
learning-verdict-misspelt = Nearly. You will spell it again another day.
learning-verdict-solved = Another day you will spell it from start to end.
learning-verdict-spelt = You spelt it, so it counts as learned.

## A sitting of practice

learning-title = Practice
learning-title-left = Practice · { $left } to go
learning-study = Look at this word. Then hide it, and spell it.
learning-all-done = That is all for today.
learning-learned =
    { $words ->
        [one] You have learned { $learned } of { $words } word.
       *[other] You have learned { $learned } of { $words } words.
    }
learning-come-back-tomorrow = Come back tomorrow.
learning-come-back-later =
    { $days ->
        [one] Come back in { $days } day, on { $date }.
       *[other] Come back in { $days } days, on { $date }.
    }
