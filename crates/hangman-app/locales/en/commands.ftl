### What the commands print. `--help` is not here, and stays in English.

## Word lists

command-standard-input = standard input
command-unusable-list = cannot use { $file }: { $reason }
command-list-warning = { $file }, line { $line }: { $warning }
command-more-warnings =
    { $warnings ->
        [one] `hangman words { $file }` shows all { $warnings } warning
       *[other] `hangman words { $file }` shows all { $warnings } warnings
    }
command-list-has-warnings =
    { $warnings ->
        [one] The list has { $warnings } warning: see `hangman words FILE`.
       *[other] The list has { $warnings } warnings: see `hangman words FILE`.
    }
command-words-need-file = standard input is needed here, so the list must be a file
command-wide-is-english = the wide list is in English only
command-wide-list = the wide list
command-bank = the built-in bank
command-detected = Detected: { $findings }.
command-list-total =
    { $entries ->
        [one] { $entries } entry
       *[other] { $entries } entries
    }, { $warnings ->
        [one] { $warnings } warning
       *[other] { $warnings } warnings
    }.
command-line-warning = Line { $line }: { $warning }

## Playing

command-no-json = the menu and the story have no JSON form; try `hangman play --json`
command-word-unplayable = --word cannot be played: { $reason }
command-ask-needs-word = --ask needs the word as the first line of input
command-nothing-to-resume = there is no unfinished game or run to resume
command-between-rounds = the story is between rounds, which JSON cannot show; resume it without --json
command-nothing-to-review = there is no finished game to review
command-in-memory = { $cause }; playing in memory, so nothing will be saved
command-nothing-saved = The data folder cannot be written, so nothing will be saved.
command-no-data-folder = cannot make the data folder { $folder }
command-cannot-open = cannot open the database { $database }

## The solver

command-advice =
    { $candidates ->
        [one] Try { $letter } ({ $candidates } known word fits).
       *[other] Try { $letter } ({ $candidates } known words fit).
    }
command-letters = Letters
command-mean-misses = Mean misses
command-all-lengths = all

## The server

command-serving = Hangman is at { $url }
command-serving-others = Other devices reach it at { $url }
command-port-in-use = port { $port } is in use by another program; stop it, or choose another port with --listen
command-open-it-yourself = No browser could be opened. Type this address into one: { $url }
command-needs-public-url = Its address for other devices is not known in a container or behind a proxy. For links and QR codes, give it as --public-url or HANGMAN_PUBLIC_URL.
command-open-to-network = It is open to your local network, and the story is hidden.
command-no-network = This computer is on no network, so no phone can reach it. Join the class's Wi-Fi, and start again.
command-how-to-stop = Keep this window open while you play. To stop, close it or press Ctrl+C.
command-exported = { $words ->
        [one] Wrote { $file }, with { $words } word.
       *[other] Wrote { $file }, with { $words } words.
    }
# A column of `hangman users list`.
command-id = Id
command-cannot-write = cannot write { $file }
command-export-over-list = { $file } is the list itself; choose another name for the game
command-mail-sent =
    Sent { $reminders ->
        [one] { $reminders } reminder
       *[other] { $reminders } reminders
    } and { $confirmations ->
        [one] { $confirmations } request
       *[other] { $confirmations } requests
    } to confirm.
command-mail-failed =
    { $mails ->
        [one] { $mails } mail could not be sent, and will be tried again next time
       *[other] { $mails } mails could not be sent, and will be tried again next time
    }
command-pruned =
    Deleted { $games ->
        [one] { $games } anonymous game
       *[other] { $games } anonymous games
    }, { $rooms ->
        [one] { $rooms } room
       *[other] { $rooms } rooms
    } and { $uploads ->
        [one] { $uploads } uploaded list
       *[other] { $uploads } uploaded lists
    }.
command-would-prune =
    Would delete { $games ->
        [one] { $games } anonymous game
       *[other] { $games } anonymous games
    }, { $rooms ->
        [one] { $rooms } room
       *[other] { $rooms } rooms
    } and { $uploads ->
        [one] { $uploads } uploaded list
       *[other] { $uploads } uploaded lists
    }.
command-pruned-visitors = { $visitors ->
        [one] Deleted { $visitors } visitor who had no name and owned nothing.
       *[other] Deleted { $visitors } visitors who had no name and owned nothing.
    }
command-would-prune-visitors = { $visitors ->
        [one] Would delete { $visitors } visitor who has no name and owns nothing.
       *[other] Would delete { $visitors } visitors who have no name and own nothing.
    }
command-disk-is-full = the database's disk is too full even to delete; free 20 MB on it, such as an old log or backup, and run this again

## Backups

command-restore-needs-file = only an SQLite file can be restored; for PostgreSQL use pg_restore
command-not-a-backup = cannot restore from { $file }: { $cause }
command-cannot-replace = cannot replace { $database }
command-restored = Restored { $database } from { $backup }.
command-replaced-is-kept = What it held before is kept as { $file }.
command-restore-advice = to go back to the newest backup, run: hangman restore "{ $file }"
