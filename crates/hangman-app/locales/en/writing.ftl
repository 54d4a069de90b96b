### Writing a word, hearing it, and the way through a word: meet it, play it, write it.

writing-title = Writing
writing-start = Write the word.
writing-start-heard = Listen, and write the word.
writing-start-looked = Now write it.
# A pupil's help. $letter is the word's first.
writing-begins-with = It begins with { $letter }.
writing-field = Your answer
writing-check = Check
writing-right = Yes, that is right!
# The answer counts, but was not exact.
writing-right-but = Right! Just mind this: { $slip }
writing-nearly = Nearly: { $slip }
writing-wrong = Not quite. It is “{ $answer }”.
# In a race, while the others are still writing.
writing-wrong-for-now = Not quite. You will see the word in a moment.
writing-slip-accent = { $answer } has an accent.
# She wrote an accent where there is none.
writing-slip-no-accent = { $answer } has no accent.
writing-slip-article = look at the article in “{ $answer }”.
writing-slip-no-article = “{ $answer }” needs no article here.
writing-slip-capital = look at the capitals in { $answer }.
writing-slip-sign = look at the apostrophes, hyphens and spaces in “{ $answer }”.
# The two rows that show her letters above the right ones.
writing-you-wrote = You wrote
writing-it-is = It is
writing-correct-it = Write it correctly to go on
writing-correct-again = Look again, and write it just as it stands there.
writing-keys = Letters
writing-shift = Capital
writing-backspace = Delete
writing-space = Space
writing-option = Spelling: write each word
writing-option-note = One try, with no boxes to count. In Hangman, tapping “brigde” wins “bridge”
writing-reverse = The other way round: the clue is the answer

## Hearing a word, or looking at it

hearing-cannot = I can’t hear it
hearing-no-voice = This device cannot say the word.
look-lead = Look at it well. Then cover it, and write it.
look-cover = Cover it
look-again = Look again
meet-lead = A new word
meet-play = Play it
meet-known = I know this

## A sitting

sitting-progress = { $done } of { $words }
sitting-leave = Stop for now
sitting-done = Well done!
sitting-more =
    { $count ->
        [one] There is { $count } more word today.
       *[other] There are { $count } more words today.
    }
sitting-go-on = Go on
sitting-undo = That was a slip of the finger
sitting-aside = Set this word aside
sitting-waits = This word waits for tomorrow.
sitting-unsent =
    { $count ->
        [one] { $count } answer is waiting to be sent.
       *[other] { $count } answers are waiting to be sent.
    }
sitting-not-kept = This browser cannot keep your answers. Stay on this page until they are sent.
sitting-written = written
# An exported page's two ways to begin.
sitting-learn = Learn these words
sitting-just-write = I know them: just write
sitting-written-of = You wrote { $right } of { $words } correctly at the first try.
verdict-copied = Tomorrow you will write it without looking.
verdict-write-next = In a moment you will write it.

## A list's settings for practice

practice-settings = Practice and marking
practice-new-a-day = New words a day
practice-forgive = Slips that still count as right
practice-slip-accent = Accents
practice-slip-article = Articles
practice-slip-capital = Capitals
practice-slip-sign = Apostrophes, hyphens and spaces
practice-clue-language = Language of the clues
practice-voice = The device’s voice says
practice-voice-without-clue = words that have no clue
practice-voice-always = every word
practice-voice-never = no word
practice-search = Search
practice-search-label = Find a word or clue
practice-found =
    { $count ->
        [0] No word has that.
        [one] { $count } word has that.
       *[other] { $count } words have that.
    }
practice-aside-heading = Set aside
practice-put-back = Put back { $word }
practice-more-columns = Sentences and other answers
# What stands in the column of other right answers while it is empty.
practice-also-example = with ; between
practice-our-sentences =
    { $count ->
        [one] Add our sentence to { $count } word
       *[other] Add our sentences to { $count } words
    }
# The names of columns. The importer knows: also, auch, aussi, también, anche, também, також, أيضًا
export-also = also
# The importer knows: sentence, Satz, exemple, oración, frase, речення, الجملة
export-sentence = sentence
class-keyboard = Write on our keyboard
class-keyboard-note = For tablets, whose own keyboards correct and suggest

## Recording

record-title = Record the words
record-lead = Press Space or the button, say the word, and press again. That keeps it and begins the next. Your voice is played in place of the device’s.
record-start = Start
record-next = Keep it, and go on
record-stop = Stop
record-listening = Say the word…
record-play = Play { $word }
record-redo = Record { $word }
record-delete = Remove the recording of { $word }
record-file = Or choose a sound file for this word
record-count = { $done } of { $words } recorded
record-saving = saving…
record-unsaved = not saved
record-silent = Nothing was heard. Say it again, a little nearer to the microphone.
record-no-sound = That file is no sound that this browser can play. The old recording stays.
record-needs-scripts = Recording needs a browser with JavaScript.
record-needs-https = A browser allows the microphone only over HTTPS, or on the computer that runs the program. You can still choose sound files.
record-no-microphone = No microphone was found. Plug one in, or choose sound files.
record-not-allowed = The browser was not allowed to use the microphone. Allow it beside the address bar, and try again.

## Paper

paper-cover = Look, cover, write, check
paper-cover-instruction = Look at the word and say it. Cover it, and write it. Then check it.
paper-look = Look
paper-write = Write
paper-test = Test sheet
paper-test-note = Your script comes on a page of its own.
paper-script = Script: { $title }
paper-script-note = Read the number, the word, its sentence, and the word again.

## The built-in spelling lists

spelling-title = Spelling lists
spelling-lead = English, for ages 5 to 11. Each list is on one pattern, and each word has a model-written sentence.
spelling-level = Level { $level }, ages { $youngest } to { $oldest }
spelling-british = British spelling
spelling-american = American spelling
spelling-is-english = the spelling lists are in en-GB and en-US

## Why something is refused. These are clauses, with no capital and no full stop.

writing-wants-word = write the whole word
writing-has-no-hints = a word that is written has no hints
writing-has-no-look = the word cannot be looked at now
writing-is-not-in-order = a word is either written or spelt in order
direction-needs-list = only a list can be asked in reverse
swap-loses-sounds = the recordings are of the words as they stand, so a swap would lose them; practise the other way round instead
sound-is-none = that is no sound in the WAV format
sound-too-long = a recording lasts { $seconds } seconds at most
sound-too-many = your recordings may take up { $most } MB, and they do; remove some first
practice-too-many-new = a day has { $most } new words at most
practice-too-many-answers = send up to { $most } answers at a time
# "written", "moves" and "aside" are the names of fields, and stay as they are.
practice-not-an-answer = an answer has an id of up to 100 bytes, and one of "written", "moves" and "aside"
sound-too-many-for-file = one file takes up to { $most } MB of recordings; make a copy of the list with fewer words
