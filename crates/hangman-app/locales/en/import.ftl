### Reading a word list. An option is named as its reader would set it: `--no-header` or “no header”.

import-option = “{ $name }”
import-option-column = column
import-option-clue-column = clue column
import-option-entries = entries
import-option-no-header = no header
import-option-encoding = encoding
import-option-sheet = sheet
import-option-separator = separator
import-tab = tab
import-pipe = pipe
import-semicolon = semicolon
import-dash = dash
import-equals = equals sign
import-colon = colon
import-comma = comma
import-spaces = spaces
import-part-tables = the tables
import-part-text = the text

## How the file was read. The first two make a sentence of the others.

import-found = Detected: { $list }.
import-found-hidden-cells = without hidden rows and columns
import-found-and = { $list }, { $next }
import-found-encoding = { $encoding } text
import-found-format =
    { $format ->
        [xlsx] an Excel workbook
        [ods] an OpenDocument workbook
        [docx] a Word document
        [anki] an Anki deck
        [kvtml] kvtml
        [json] JSON
       *[markdown] Markdown
    }
import-found-sheet = sheet { $name }
import-found-words-between-spaces = words split by spaces
import-found-two-lines = two lines for each entry
import-found-seams = a word and its clue on each line
import-found-numbered-line = one line of numbered entries
import-found-one-word-a-line = one word a line
import-found-separator = columns split by { $separator }
import-found-one-line = one line of entries split by { $separator }
import-found-header = a header on line { $line }
import-found-word-column = words in column { $column }
import-found-clue-column = clues in column { $column }
import-found-category-column = categories in column { $column }
import-found-language =
    { $source ->
        [header] in { $language }, as the header says
        [locale] in { $language }, as the file says
        [words] in { $language }, to judge by the words
        [default] played with the letters of { $language }
       *[chosen] in { $language }
    }
import-found-shortened = an aside, an alternative or another form dropped from { $count } of the words

## Rows that are left out. These follow "Line 3:".

import-skipped-title = skipped as a title; { $option } keeps it
import-skipped-heading = skipped as a heading; { $option } keeps it
import-skipped-heading-before-words = skipped: { $heading } is a heading
import-skipped-instruction = skipped as an instruction; { $option } keeps it
import-skipped-header = skipped: it repeats the header
import-skipped-comment = skipped: it is a heading or a comment
import-skipped-empty-column = skipped: column { $column } is empty
import-skipped-no-word = skipped: the entry has no word
import-skipped-unplayable = skipped: { $cell } cannot be played: { $reason }
import-skipped-duplicate = skipped: the same word is on line { $line }

## Changes and guesses. These follow "Line 3:" too.

import-clue-cut =
    { $most ->
        [one] the clue was cut to { $most } character
       *[other] the clue was cut to { $most } characters
    }
import-clue-changed = the clue was changed: { $reason }
import-clue-masked = the clue held the answer, which is now ___
import-guessed-encoding = read as { $encoding }; if accents look wrong, set { $option }, or save as UTF-8
import-guessed-header = read as a header; { $option } plays it as a word
import-guessed-grid = every cell is read as a word; { $option } 2 makes the second a clue
import-guessed-word-column = column { $column } is read as the words; { $column-option }, { $clue-option } and { $entries-option } choose others
import-guessed-ids = column { $column } is passed over as numbers or ids; { $column-option } or { $clue-option } takes it
import-guessed-no-title = read as a word without a clue; if it is a title, end it with a colon
import-guessed-comma-in-phrase = few lines have a comma, so it is read as part of a phrase; { $option } 2 splits at it
import-guessed-clue = what follows the { $separator } is read as a clue; { $option } lines keeps lines whole
import-guessed-two-words = read as two words; { $option } 2 makes the second a clue
import-guessed-heading-and-words = read as a heading and its words; { $option } 2 makes them a word and its clue
import-open-quote = a quote here runs on into the lines below; if they are entries, remove it
import-guessed-pairs = two lines are read as a word and its clue; { $option } lines makes each line an entry
import-guessed-seams = each line is read as a word and its clue, though nothing splits them; { $option } lines keeps lines whole
import-guessed-phrases = each line is read as one phrase; { $option } words makes each word an entry
import-guessed-hyphenated-words = each line is read as one word with a hyphen; { $option } - splits it from a clue there
import-guessed-no-headings = each line is read as a word and its clue; if it is a heading and its words, { $option } cells plays those
import-guessed-no-word-bank = the second column is read as clues; if it holds more words, { $option } cells plays them too
import-guessed-separator = words are split from clues by { $taken }, though { $other } would fit too; { $option } chooses
import-runs-across = the entries seem to run across the page, but each row is read as one; paste them transposed
import-joined-to-clue = read as the rest of the clue above; if it is an entry, put an empty line before it
import-other-sheet = the sheet { $name } is not played; { $option } { $number } plays it instead
import-other-tables = the tables are not played; { $option } { $number } plays them instead of the text
import-other-text = the text around the tables is not played; { $option } { $number } plays it instead
import-most-rows-lost = only { $kept } of { $rows } rows give a word; if the words are in another column, set { $option }
import-and-others =
    { $count ->
        [one] { $first } (and { $count } more like it, on line { $lines })
       *[other] { $first } (and { $count } more like it, on lines { $lines })
    }

## Why a file cannot be used. These follow "the list cannot be used:".

import-empty = it is empty
import-no-entry = it has no word that can be played (line { $line } was { $reason })
import-misread = it has no word that can be played when read as { $encoding }; if it was saved in another encoding, set { $option }
import-binary = it is a binary file, not a word list; if it is text in UTF-16 or another encoding, set { $option }
import-not-a-list =
    it is { $kind ->
        [pdf] a PDF document
        [rich-text] a rich-text document
        [old-office] an old or password-protected Office file
        [picture] a picture
        [compressed] a compressed file
        [markup] a web page or XML other than kvtml
       *[archive] a document or archive
    }, not a word list; save it as text, CSV, xlsx, ods or docx
import-split-by-spaces = its lines are too long to play; { $option } words makes each word an entry
import-broken = it is damaged, or only part of it was copied; open it in the program that made it, and save it again
import-damaged = it is damaged at line { $line }; open it in the program that made it, and save it again
import-cut-off = it is damaged: line { $line }: it ends too soon
import-no-column = it has no column { $column }
import-no-sheet = it has no sheet { $sheet } with anything on it
import-too-large = it holds more than { $mebibytes } MiB
import-too-many = it has more than { $most } entries
import-too-many-cells = it has too many cells; copy the words into a file of their own
import-too-many-sheets = it has more than { $most } sheets; copy the words into a file of their own

## The encodings that the preview offers.

import-encoding =
    { $script ->
        [unicode] Unicode
        [western] Western European
        [mac] Western European, from a Mac
        [dos] Western European, from MS-DOS
        [central] Central European
        [cyrillic] Cyrillic
        [greek] Greek
        [turkish] Turkish
        [hebrew] Hebrew
        [arabic] Arabic
        [baltic] Baltic
        [vietnamese] Vietnamese
        [thai] Thai
        [japanese] Japanese
        [chinese] Chinese
        [korean] Korean
       *[other] Other
    } ({ $name })
import-unknown-language = “{ $tag }” names no language, so the words decide; write a name such as Spanish, or a tag such as es

## Doubts, and how to settle them

import-clue-is-the-word = the clue is spelt like the word, so only its beginning is shown
import-truth-value = the workbook has stored this cell as true or false, whatever was typed; if it is a word, type an apostrophe before it
import-many-without-clue = { $bare } of { $words } words have no clue; if theirs are in another column, set { $option }
import-foreign-letters = the words have letters that { $language } lacks; set { $option } to theirs
import-skipped-occlusion = skipped: an Image Occlusion note has no word to play
import-gift = it is a quiz in Moodle’s GIFT format, not a word list; put its words in a table
# In a menu of what a column holds: word, clue, sentence …
import-ignore = ignore
import-column-holds = Column { $number } holds
import-which-reading = This list can be read in two ways. Which is right?
import-take-reading = This one
# Each is followed by sample entries.
import-read-as = Read as with { $flags }:
import-could-be = It could also be read as with { $flags }:
import-which-language = Which language are these words in? Nothing in the list makes it certain.
import-page-menus = { $doubt }; the menu above each column sets what it holds
import-page-without-clue = { $bare } of { $words } words have no clue
import-page-rows-lost = only { $kept } of { $rows } rows give a word
import-page-word-column = column { $column } is read as the words
import-page-ids = column { $column } is passed over as numbers or ids
import-page-grid = every cell is read as a word
import-page-unsplit = read without clues; { $option } { $separator } splits each word from its clue
export-begin-again-note = This erases your results so far.
