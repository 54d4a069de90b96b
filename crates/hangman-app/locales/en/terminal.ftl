### The game in a terminal.

## The menu

terminal-hangman = Hangman
terminal-play = Let's Play
terminal-daily = Daily word
terminal-continue = Continue
terminal-high-scores = High Scores
terminal-statistics = Statistics
terminal-rules = Rules
terminal-settings = Settings
terminal-open-browser = Open in the browser
terminal-host-class = Host a class
terminal-host-class-note = This opens Hangman to every device on your local network, until you close this window. The story for ages 15 and up is hidden. If a firewall asks, allow it.
terminal-host-class-question = Go on?
terminal-which-teacher = Who is teaching? The browser opens with that teacher’s classes and lists.
terminal-teacher-of-classes = The teacher of { $classes }
terminal-teacher-of-list = The author of the list “{ $title }”
terminal-teacher-of-rooms =
    { $rooms ->
        [one] The host of { $rooms } room
       *[other] The host of { $rooms } rooms
    }
terminal-someone-else = Someone else
terminal-which-network = This computer is on several networks. Which one are the class’s devices on? It is usually the first.
terminal-exit = Exit
terminal-back = Back
terminal-story = Story mode (15+)
terminal-plain = Plain Hangman
terminal-really-exit = Do you really want to exit?
terminal-goodbye = Goodbye, and thank you for playing.
terminal-rule = { $topic }. { $rule }

## A game

terminal-own-word = Your own word
terminal-own-word-help = Type a word or phrase while the guesser looks away.
terminal-the-word = The word
terminal-word-unplayable = that word cannot be played: { $reason }
terminal-play-again = Play again?
terminal-saved = Your game is saved. `hangman resume` carries on.
terminal-practice-saved = Your practice is saved. The same command carries on with it.
terminal-ask-hide = Press Enter to hide it:
terminal-streak =
    { $days ->
        [one] Daily streak: { $days } day.
       *[other] Daily streak: { $days } days.
    }
terminal-streak-after-try =
    { $days ->
        [one] You have had your try at this word. Daily streak: { $days } day.
       *[other] You have had your try at this word. Daily streak: { $days } days.
    }
terminal-missed = Missed: { $guesses }
terminal-whole-word = Whole word

## A run

terminal-story-title = { $title } (15+)
terminal-story-title-with-points =
    { $points ->
        [one] { $title } (15+), { $points } point
       *[other] { $title } (15+), { $points } points
    }
terminal-story-intro = A dark tale, for ages 15 and up.
terminal-plain-intro = Up to three rounds. A loss halves your points.
terminal-your-name = Your name
terminal-play-on = Play on, and risk half your points?
terminal-round =
    { $points ->
        [one] Round { $round } of { $rounds }, { $points } point
       *[other] Round { $round } of { $rounds }, { $points } points
    }
terminal-the-end = The end: { $ending }
terminal-run-over = The run of { $name } is over.

## Scores, statistics and the review

terminal-no-high-scores = No high scores yet. Finish a run of Story mode or Plain Hangman to set one.
terminal-export-help = `hangman scores --csv` exports them for a spreadsheet.
terminal-exported = Exported to { $file }
terminal-not-exported = Not exported: { $cause }.
terminal-name = Name
terminal-points = Points
terminal-rounds = Rounds
terminal-statistics-for = Statistics for { $name }
terminal-games = Games
terminal-wins = Wins
terminal-win-rate = Win rate
terminal-win-streak = Win streak
terminal-daily-streak = Daily streak
terminal-streak-and-best = { $streak } (best { $best })
terminal-games-by-misses = Games by misses
terminal-review = Review
terminal-review-of = Review of “{ $word }”
terminal-skill-and-luck = Skill { $skill } of 100. Luck { $luck }.

## Settings

terminal-settings-help = Clues and difficulty are for quick games. All is remembered.
terminal-setting = { $setting }: { $value }
terminal-name-help = Each name has its own statistics. Leave it empty for none.
terminal-no-name = none
terminal-picture = Picture
terminal-category = Category
terminal-any-category = any
terminal-clues = Clues
terminal-on = on
terminal-off = off
terminal-clue-at-start = on, and from the first move
terminal-text-speed = Text speed
terminal-slow = slow
terminal-normal-speed = normal
terminal-fast = fast
terminal-instant = instant (no typing effect)
terminal-difficulty = Difficulty
terminal-any-difficulty = any
terminal-evil = evil
terminal-evil-explained = evil: the game dodges your guesses

## Plain lines, for screen readers and pipes

terminal-ask-guess = Your guess (a letter, the whole answer, or ? for a hint):
terminal-ask-number = Choose 1 to { $last }:
terminal-ask-yes-or-no = { $question } (y or n):
terminal-ask-yes-no-or-other = { $question } (y or n, or { $key } to { $action }):
terminal-type-number = Please type a number from 1 to { $last }.
terminal-type-yes-or-no = Please type y or n.
terminal-line-category = Category: { $category }
terminal-line-clue = Clue: { $clue }
terminal-line-length = It has { $letters }.
terminal-line-picture = Picture: { $description }.
terminal-line-word = Word: { $word }
terminal-line-spoken = Read out: { $word }.
terminal-line-missed = Missed: { $guesses }.

## The full screen

terminal-too-small = The window is too small. Hangman needs { $columns } columns and { $rows } rows.
terminal-yes-or-no = (y/n)
terminal-press-yes-or-no = Please press y or n.
terminal-press-enter = Press Enter to go on.
terminal-press-number = Please choose a number from 1 to { $last }.
terminal-paste-ignored = Pasted text is ignored here.

## Keys, and what they do. The short form is for a narrow window.

terminal-key-enter = Enter
terminal-key-escape = Esc
terminal-key-letters = A-Z
terminal-key-page = PgUp PgDn
terminal-key-any = any key
terminal-action-guess = guess
terminal-action-hint = hint
terminal-action-leave = leave
terminal-action-choose = choose
terminal-action-back = back
terminal-action-yes = yes
terminal-action-no = no
terminal-action-done = done
terminal-action-scroll = scroll
terminal-action-letters =
    { $form ->
        [short] letters
       *[long] back to letters
    }
terminal-action-whole-word =
    { $form ->
        [short] word
       *[long] whole word
    }
terminal-action-number =
    { $form ->
        [short] number
       *[long] or number
    }
terminal-action-go-on =
    { $form ->
        [short] on
       *[long] go on
    }
terminal-action-finish-text =
    { $form ->
        [short] text
       *[long] finish the text
    }
terminal-action-review =
    { $form ->
        [short] game
       *[long] review the game
    }
terminal-action-export =
    { $form ->
        [short] CSV
       *[long] export as CSV
    }

## Backups

terminal-restore = Restore a backup
terminal-restore-note = This puts all classes, lists and games back as they were. What you have now is kept as another backup.
terminal-restore-damaged = Hangman’s data file is damaged, and cannot be opened. Choose a backup to go back to. The damaged file is kept.
terminal-restore-question = Restore this backup?
terminal-restored = The backup has been restored.
# $made is a date, or one of the next two messages.
terminal-backup =
    { $made }: { $classes ->
        [one] { $classes } class
       *[other] { $classes } classes
    }, { $lists ->
        [one] { $lists } list
       *[other] { $lists } lists
    }
terminal-backup-before-upgrade = { $date }, before the upgrade at { $time }
terminal-backup-before-restore = { $date }, before the restore at { $time }
