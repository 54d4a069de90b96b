### The pages of saved lists. A key that ends in -html may hold markup: translate the text and keep the tags.

## Her lists and rooms

mine-nothing = There is nothing here yet. If you have made some on another device, open your private link on this one.
mine-lists = Lists
mine-classes = Classes
mine-new-list = New list
mine-rooms = Rooms
# Said of a room.
mine-closed = closed
mine-older = Older rooms and challenges
mine-keep-link-html =
    <b>Keep this link.</b> There is no password: the link brings your lists and classes to another device, or back to this browser if it forgets you.
    Bookmark it or mail it to yourself, and show it to nobody.
mine-link-kept = I have kept it
mine-link-note = Open this link there. Anyone who has it can see and change your lists and classes, so keep it to yourself.

## Your own words

words-title = Your own words
words-lead = Any list, in any language, just as you saved it. It is kept for next time.
words-play = Play these words

## Giving a list

list-words = The words
list-paste = Paste your words
list-paste-note = One a line, with a clue after a dash, comma or tab if you like
# Two lines of a sample list: a word, a dash and a clue.
list-example-first = otter - swims in rivers
list-example-second = badger - digs a sett
list-file = Or choose a file
list-file-note = Text, a spreadsheet, a Word document, or a deck from Anki or Quizlet; up to 20 MB
list-title = Title
list-title-note = If you like. Players see it
list-preview = Preview
# The titles that lists get when their owner gives none.
list-dated-title = Words of { $date }
list-uploaded-title = My uploaded list
list-copy-title = { $title } (copy)

## A list's page

list-word-count =
    { $count ->
        [one] { $count } word
       *[other] { $count } words
    }
list-saved = Saved.
list-before-room = The room is not open yet. Look over the words first.
list-room-settings = Room settings
list-options-note = They hold for Play and for a room.
list-download = Download
list-export = Homework that needs no server
list-export-note = One file that plays this list anywhere, with the options above. Send it to your pupils, or put it on your school’s platform, which then keeps their scores. A determined pupil can find the answers in it.
list-export-page = Save as a game
list-export-scorm = Save for Moodle (SCORM)
list-export-scorm-note = In Moodle, set “Attempts grading” to “First attempt”. The summary shows every answer, so a later attempt proves nothing.
list-copy = Make a copy
list-share = Share by link
list-share-note = Whoever opens this link can play or copy the words, and sees nothing else.
list-unshare = Stop sharing
list-delete = Delete the list
list-delete-note = This erases the list for good, and ends everyone’s practice on it. Its rooms and their reports stay.
list-delete-confirm = Delete it

## Its table

list-row = Row
list-add = Add a word
list-remove = Remove
list-remove-word = Remove { $word }
list-swap = Swap word and clue
list-skip-header = Row 1 is a header
list-page-of = Page { $page } of { $pages }
list-earlier-page = Earlier words
list-later-page = Later words

## How it was read

list-warnings = Warnings
list-warning-html = <b>Line { $line }:</b> { $warning }
# { $reason } is a whole sentence.
list-no-word-yet = { $reason } Try other choices below.
list-choices = Columns, and how it was read
# What counts as one word of the list: a whole line, or each cell.
list-entries = Entries
list-whole-lines = Whole lines
list-all-cells = All cells
list-all-words = Words between spaces
list-sheet = Sheet
# What stands between a word and its clue.
list-separator = Separator
list-encoding = Encoding
list-no-header = No header: play the first rows too
list-read-again = Read again
list-read-again-note = Reading again replaces any changes that you have made in the table.
# Erases the file or pasted text that the list was read from.
list-forget = Forget the original

## A list that someone has shared

shared-copy = Copy to my lists
shared-see-words = See the words
shared-first-shown = The first { $count } are shown.

## After the last word of a list

summary-title = Summary
summary-see = See how it went
summary-solved = You solved { $solved } of { $words }

## Practice

# A button.
practice-start = Practise
practice-today = Today’s words

## A worksheet

worksheet-title = Worksheet
worksheet-note = The answers come on a page of their own.
worksheet-name = Name
worksheet-date = Date
worksheet-instruction = Write one letter in each empty box.
worksheet-answers = Answers: { $title }
