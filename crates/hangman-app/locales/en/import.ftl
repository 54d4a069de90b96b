### Reading a word list. An option is named as its reader would set it: `--no-header` or “no header”.

import-option = “{ $name }”
import-option-column = column
import-option-clue-column = clue column
import-option-entries = entries
import-option-no-header = no header
import-option-encoding = encoding
import-tab = tab
import-pipe = pipe
import-semicolon = semicolon
import-dash = dash
import-equals = equals sign
import-colon = colon
import-comma = comma

## How the file was read. These stand in a list, with commas between them.

import-found-encoding = { $encoding } text
import-found-kvtml = kvtml
import-found-sheet = { $format } sheet { $name }
import-found-one-word-a-line = one word a line
import-found-separator = columns split by { $separator }
import-found-one-line = one line of entries split by { $separator }
import-found-header = a header on line { $line }
import-found-word-column = words in column { $column }
import-found-clue-column = clues in column { $column }
import-found-category-column = categories in column { $column }
import-found-language = language { $language }
import-found-shortened = an aside or alternative dropped from { $count } of the words

## Rows that are left out. These follow "Line 3:".

import-skipped-title = skipped as a title; { $option } keeps it
import-skipped-heading = skipped as a heading; { $option } keeps it
import-skipped-heading-before-words = skipped: { $heading } is a heading
import-skipped-header = skipped: it repeats the header
import-skipped-comment = skipped: it is a comment
import-skipped-empty-column = skipped: column { $column } is empty
import-skipped-no-word = skipped: the entry has no word
import-skipped-unplayable = skipped: { $cell } cannot be played: { $reason }
import-skipped-duplicate = skipped: the same word is on line { $line }
import-skipped-repeated-rows =
    { $rows ->
        [one] skipped: { $rows } row repeats the one above
       *[other] skipped: { $rows } rows repeat the one above
    }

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
import-other-sheet = only the first sheet is read; move { $name } to the front to play it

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
    }, not a word list; save it as text, CSV, xlsx or ods
import-damaged = it is damaged: { $cause }
import-damaged-at = it is damaged: line { $line }: { $cause }
import-cut-off = it is damaged: line { $line }: it ends too soon
import-no-column = it has no column { $column }
import-too-large = it holds more than { $mebibytes } MiB
import-too-many = it has more than 1,000,000 entries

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
