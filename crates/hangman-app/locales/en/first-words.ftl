### The first words, which are a table of everyday words in several languages; pictures; the voice.

first-words-title = First words
first-words-lead = Everyday words for beginners, with pictures.
# Before a choice of language.
first-words-language = I am learning
first-words-clue-language = Clues in
first-words-all-topics = All topics
first-words-play = Play
first-words-practise = Practise
first-words-host = Host a room
first-words-copy = Copy to my lists
# The title of such a copy: Animals (German).
first-words-list-title = { $category } ({ $language })
first-words-room-note = Each pupil gets the clue in the language that their own screen is in.
first-words-alike-note = A clue that is spelt like its word is left out, so some words have only a picture or their topic.
first-words-missing = there are no first words in { $asked }; they are in { $known }
first-words-not-chosen = only the first words have a clue in another language
first-words-with-other-words = the first words cannot be mixed with a list or a word of your own

## An emoji that is a word's picture

# For a screen reader, which must not give the word away.
word-picture-unnamed = A picture of the answer
word-picture-named = A picture: { $word }
# The names of columns in a downloaded list.
export-picture = picture
export-article = article

## The voice

voice-say-word = Say the word
voice-read-clue = Read the clue aloud
voice-option-note = A word with no recording is said in the device’s own voice. This puts the word on the device, where a determined pupil can find it. So it is for practice, homework and exported games, and never for a race or a ranked game.
voice-missing = This device has no voice of its own for { $language }, so it shows no “Say the word” button. Try it on a pupil’s device.
