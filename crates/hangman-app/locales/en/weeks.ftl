### Assignments, tests, the markbook and reports. A key that ends in -html may hold markup: translate the text and keep the tags.

## The roll

roll-names-note = One a line, or with commas. A second column is the group. If two names are the same, add an initial
# Never shown. What may stand above a column of names or surnames in a class list, in lower case and with commas.
roll-name-headings = name, names, first name, first names, forename, given name, full name, last name, surname, family name, pupil, pupils, student, students, child, children, pupil name, student name
# Never shown. The same for a column of groups.
roll-group-headings = group, groups, set, table, level, team, spelling group
roll-group = Group
roll-group-of = The group of { $name }
roll-groups-note = Each group can get its own words, and pupils never see its name.
roll-save-groups = Save the groups
record-language = Language of reports
record-same-language = The same as mine
record-fault-language = a report’s language is one of { $known }

## Setting a week

week-day =
    { $day ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    }
week-day-and-date = { $weekday }, { $date }
week-set = Set the week
week-play-now = Play now with the class
# The title of a week's words.
week-of = Week of { $date }
week-paste = Paste them, one a line, with or without clues
week-paste-groups = Paste one list, or a table with a column for each group under its name: { $groups }
week-or-choose = Or choose a list
week-pasted = The words above
# $spelling is "British" or "American".
week-term-of = A term of our spelling lists: { $spelling }
week-for = For
week-everyone-or-by-column = Everyone, or each column’s group
week-start = From
week-due = Learn by
week-no-test = No test
week-test-time = The test opens at
week-title = Title that pupils see
week-sentences = Add our sentences to English words that have no clue
week-term = A whole term
week-term-note = A level of our spelling lists always has a week for each of its lists. In your own list, the categories are the units.
week-by-unit = Give each unit of the list a week
week-first-unit = Begin with unit number
week-most-weeks = Weeks at most
week-ask-columns = Nothing is set yet. Whom is each column for?
week-new-group = A new group, { $name }
week-leave-out = Nobody
week-one-list = It is one list, with clues
week-check-list = The week is set, but some lines were skipped or guessed at.
week-empty-groups = Work is set for a group with no pupil: { $groups }.
week-left-out =
    { $count ->
        [one] { $count } pupil has nothing set this week.
       *[other] { $count } pupils have nothing set this week.
    }
week-to-groups = Put pupils in groups
week-current = This week
week-coming =
    { $count ->
        [one] { $count } week to come
       *[other] { $count } weeks to come
    }
week-from = From { $date }
week-have-practised = Practised: { $some } of { $all }
week-holiday = A holiday
week-holiday-note = It moves all that is set from that day on. A negative number moves it back.
week-holiday-from = First day
week-holiday-weeks = Weeks
week-holiday-move = Move the weeks
week-change = Title and times
week-delete = Delete
week-delete-note = This erases the test and its marks for good. What pupils have practised stays, and so does the list.
week-delete-confirm = Erase this assignment
week-not-found = there is no such assignment
week-fault-due = the words would be due before they are set
week-fault-too-many = a class can have { $most } assignments
week-fault-no-units = the list has no such units; give its words categories, or set it as one week
week-fault-no-words = paste the words, or choose a list
week-fault-words-and-list = there are both pasted words and a chosen list; keep one of them

## A test, for its teacher

test-title = Test
test-on = Test on { $date }
test-is-open = The test is open
test-is-closed = The test has closed
test-open-now = Open the test now
test-close = Close the test
test-closes = The test closes at
test-open-lead = The test is open on the pupils’ own pages. Read out each number and its word, and keep this off the projector.
test-closed-lead = The test has closed, and pupils see their marks. An answer that you accept is right for everyone.
test-voice = In the test, let each pupil’s device say the words. That puts them on the device, where she could find them
test-answered = Answered: { $answered } of { $words }
test-absent = No answers
test-accept-html = Accept<span class="unseen"> { $answer }</span>
test-reopen-html = Reopen<span class="unseen"> for { $name }</span>
test-close-for-html = Close<span class="unseen"> for { $name }</span>
test-paper = Marks from paper
test-paper-note = Out of { $words }. A mark here takes the place of what was written on a device.
test-not-found = there is no such test
test-fault-closed = the test has closed, so this answer is not saved; tell your teacher
test-fault-words-held = these words are in your test; they come back when it has closed
test-fault-closes = a test must open before it closes
test-fault-too-long = a test takes up to { $most } words, and this has { $words }; set a unit of the list, or no test
test-fault-mark = a mark is from 0 to { $most }
test-fault-accepted = this word has as many other answers as it can hold

## A test, for a pupil. Keep these easy for a child of seven.

today-title = Today
test-answer = Answer { $number }
test-saved = Saved
test-unsaved = Not saved yet
test-waiting = There is no connection. Keep writing, and keep this page open.
test-done = I have finished
test-yours = Your tests
test-your-mark = { $right } out of { $words }
test-right = right
test-in-another = This word is in the test that is open now.
test-too-late = Not saved: { $answer }

## The markbook

markbook-title = Markbook
markbook-first-steps = Print the cards and hand them out, and then set the week.
markbook-note = The test’s mark, the words learned and the days practised, newest first. For a room, the words neither lost nor misspelt.
markbook-room = { $title } · { $mode } { $code }
markbook-no-group = No group
markbook-learned = { $learned }/{ $words } learned
markbook-days =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
markbook-earlier = Earlier weeks
markbook-later = Later weeks
# The headings of a spreadsheet's columns.
markbook-export-group = group
markbook-export-assignment = assignment
markbook-export-learned = learned
markbook-export-days = days practised
markbook-export-test = test mark
markbook-export-test-words = out of
markbook-export-right = right of { $words }
markbook-export-heading = { $title }, { $date }: { $figure }

## Reports for parents. Do not assume the child's gender.

parents-all = Print reports for parents
parents-one = Print a report for parents
parents-note = Each pupil gets a page, in the language that is chosen on her own page.
parents-heading = Word practice: { $name }
parents-learned =
    { $count ->
        [one] Your child has spelt { $count } word correctly so far.
       *[other] Your child has spelt { $count } different words correctly so far.
    }
parents-test = Right in the test
parents-words-learned = Words learned
parents-days = Days practised
parents-to-practise = Words to practise at home
parents-how = Let your child look at a word, cover it, write it, and then check it. A few minutes a day help more than an hour once a week.
