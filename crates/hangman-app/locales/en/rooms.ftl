### The pages of rooms, parties and challenges. A key that ends in -html may hold markup: translate the text and keep the tags.

## Challenging a friend

challenge-title = Challenge a friend
challenge-lead = You get a link to send, which gives nothing away, and see how they fare.
challenge-word = Word or phrase
# Says that the clue is optional.
challenge-clue-note = If you are feeling kind
challenge-get-link = Get the link

## Opening a room

new-room-title = Host a room
new-room-lead = Your words on everyone’s phone, with no accounts, and then a report of the hard ones.
new-room-list = One of your lists
new-room-no-list = None: new words
new-room-class = For
new-room-no-class = Anyone with the code
new-room-make-class-html = The same pupils every week? <a href="/my/classes">Make a class</a> to follow their progress.
new-room-category = Or pick a category
new-room-no-category = None: use my list
new-room-mode = How to play
new-room-race = Race
new-room-race-note = Everyone has their own board of the same word, and you move on.
new-room-together = Together
new-room-together-note = One board on the projector, in turns. Works with no phones at all.
new-room-homework = Homework
new-room-homework-note = Everyone goes through the list at their own pace.
new-room-most-words = Number of words
new-room-most-words-default = All, or 10 of a category
new-room-deadline = Deadline
new-room-deadline-note = If the room is to close by itself
new-room-hide-clues = Hide the clues
new-room-shuffle = Shuffle the list
new-room-seconds = Seconds for each word
new-room-no-timer = No timer
new-room-teams = Teams
new-room-no-teams = None
new-room-more = More settings
new-room-auto-next = Move on by itself, five seconds after each word (not in homework)
new-room-hints = Players may buy a hint for a life
new-room-hide-standings = Hide the standings, and who is out
new-room-open = Open the room

## Typing a room's code

code-title = Join a room
code-label = Code
code-note = It is on the host’s screen, or on your card
code-card-title = Your card
code-card-note = Type the code that is on your card
code-next = Next

## Joining a room

join-title = Join room { $code }
join-challenged = You have been challenged
join-challenged-lead = A friend has picked a word for you.
join-nickname = Nickname
join-nickname-note = Leave it empty to be { $name }
join-button = Join
join-seat-back = Were you in this room before? Open it on the device that you used, or ask the host for your seat link, under “Manage the room”.
join-other-code = Type another code
join-seat-removed = The host has removed your seat.

## A room, as a player sees it

room-title = Room { $code }
room-challenge-title = A challenge
room-challenge-heading = { $name } · a challenge
room-word-heading = { $name } · word { $round } of { $rounds }
# Sends a challenge in return.
room-challenge-back = Challenge back
room-your-turn = It is your turn!
room-others-turn = It is { $name }’s turn.
room-thanks = Thank you for playing!
room-last-word = That was the last word. Thank you for playing!
room-wait-for-word = Wait for the next word.
room-you-are-in = You are in, { $name }
room-closed = The room is closed.
room-wait-for-host = Waiting for the host to start.
room-previous-word-html = The word before was <b>{ $word }</b>.
room-deadline-html = Deadline: <time datetime="{ $moment }">{ $shown }</time>
room-standings = Standings
room-time-left = Seconds left
room-moves-on-in = Moving on in
room-time-is-up = The time is up.
room-too-late = This word was over when you came. You play from the next one.
room-wait-for-others = The others are still playing.
room-last-word-html = The last word was <b>{ $word }</b>.
room-words-to-learn = Your words to learn
room-word-is-done = You have done this word.
room-record-needs-card = Sign in with your card to see all your words to learn.
room-nothing-to-learn = You have no missed words to learn.
room-homework-closed = This homework has closed.
room-words-done = Words done: { $done } of { $words }.
room-try-again = Try the missed words again
room-try-again-note = This is just for you. Your teacher sees your first try.
room-second-try = A second try
room-go-on = Go on
# Asks whether someone else is now using this device.
room-not-you = Not { $name }?
room-leave-note = To come back to this seat you will need a link from the host.
room-leave = Join as someone else
room-you-have-left = You have left, { $name }
room-points-are-kept = The others go on without you. You keep your points, and can come back.
room-come-back = Come back

## A room, as its host sees it

host-challenge-title = Your challenge
host-challenge-ready = Your challenge is ready
host-send-link = Send this link
host-your-word-html = Your word is <b>{ $word }</b>.
host-sent-back = It is on your challenger’s page too.
host-challenged-back = { $name } has challenged you back.
host-who-tried = Who has tried
host-nobody-tried = Nobody yet. This page updates by itself.
# $result is "solved", "lost" or "unfinished".
host-tried-html =
    { $misses ->
        [one] <b>{ $name }</b> <span class="tag { $class }">{ $result }</span> with { $misses } miss
       *[other] <b>{ $name }</b> <span class="tag { $class }">{ $result }</span> with { $misses } misses
    }
host-is-playing-html = <b>{ $name }</b> is playing.
host-second-try = A second try from the same device.
host-private-server-html = Only this computer can reach the server, so QR codes work nowhere else. To let phones in, close the program’s window, start it again and choose <b>Host a class</b>. All that you have made will still be here.
host-unknown-address-html = The server does not know the address at which phones reach it, so QR codes work nowhere else. Open this page at that address, or start the server with it as <code>--public-url</code>.
host-help = Phones cannot get in?
host-help-same-network = The phones and this computer must be on the same Wi-Fi, and the phones not on mobile data.
host-help-addresses = This computer has other addresses too. Try one of these on a phone:
host-help-firewall = A firewall may be in the way. In Windows, search for “Allow an app through Windows Firewall”, and tick hangman for private and public networks.
host-help-isolation = Many school and guest networks keep their devices apart. Ask your technician, or join everyone to a phone’s hotspot.
host-help-without-phones = Without any network, play Together on this screen, or hand the list out as a file from its page.
host-manage-challenge = Manage the challenge
host-manage-room = Manage the room
host-own-board = Your own board
host-keep-link-html = To find this room again from another device, keep the private link under <a href="/teach">Teach</a>.
host-guest-link = A host’s link
host-link-note = Whoever has such a link can host this room, so keep it off the projector. Replacing it ends all the earlier ones.
host-lock = Lock the room
host-unlock = Unlock the room
host-report-so-far = Report so far
host-run-again = Run the list again
host-seat-link-html = Seat link<span class="unseen"> for { $name }</span>
host-remove-html = Remove<span class="unseen"> { $name }</span>
host-end = End the room now
host-end-note = Nobody can play on after this. The report stays.
host-end-confirm = End it
host-delete = Delete the room
host-delete-note = This erases its words, nicknames and results for good.
host-delete-confirm = Delete everything
manage-show-link = Show a link
manage-replace-link = Replace the link
manage-link-replaced = The earlier links no longer work.
manage-deadline-note = Empty for none
manage-close-question = Close the room now?
manage-close-note = That deadline has passed, so nobody could play on. A later one opens the room again.
manage-close-confirm = Close it
manage-keep-open = Keep it open
manage-remove-question = Remove { $name }?
manage-remove-note = This erases their guesses and points in this room for good.
manage-remove-confirm = Remove { $name }
manage-keep = Keep them
manage-next-team-html = Next team<span class="unseen"> for { $name }</span>
manage-join = Join as a player

## The projector

projector-how-to-join = How to join
projector-closed = This room is closed
projector-locked = This room is locked
projector-go-to-html = Go to <b>{ $address }</b>
projector-code-html = <span class="unseen">Room </span>{ $code }
projector-joining-link = Joining link
projector-word-of = Word { $round } of { $rounds }
projector-finish = Finish
projector-still-open = Not everyone has finished this word.
projector-end-word = End it anyway
projector-skip = Skip turn
projector-reveal = Show the answer
projector-hide-standings = Hide the standings
projector-show-standings = Show the standings
projector-sound = Sound
projector-move-note = Click a name to move it to the next team.
projector-more = and { $count } more
projector-summary = { $solved } solved · { $playing } playing · { $out } out
projector-nobody-solved = A tough one! Nobody solved it.
projector-some-solved = { $solved } of { $players } solved it!
projector-all-solved = All { $players } solved it!
projector-well-played = Well played!
projector-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
# Opens the room's report.
projector-report = Report
projector-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
projector-players-finished =
    { $count ->
        [one] { $count } player, { $finished } finished
       *[other] { $count } players, { $finished } finished
    }

## How each player on the projector is doing. There is little room. "Out" means out of lives.

projector-solved = solved
projector-out = out
projector-playing = playing
projector-finished = finished
projector-words-done = { $done } of { $words } words
projector-lives =
    { $lives ->
        [one] { $lives } life
       *[other] { $lives } lives
    }

## The link to a seat, which is one player's place in a room

seat-title = A seat’s link
seat-heading = The seat of { $name }
seat-lead = Whoever scans or opens this carries on in that seat, so show it to them alone.
seat-is-taken = { $name } is playing on this device. To get that seat back later takes a link from the host.
seat-play-as = Play as { $name }
seat-host-lead = Whoever scans or opens this can host this room, and sees nothing else of yours.

## A room's report

report-title = Report for room { $code }
report-room-of-missed = New room of the missed words
report-download = Download CSV
report-download-workbook = Download for Excel
report-spelt-note = “Spelt” counts those who wrote the word, or typed it whole at once. Tapping Hangman’s keys never counts, in any order: one tap fills every place of its letter.
report-hardest = Hardest words first
report-empty = Nobody has finished a word yet.
report-words-hidden = The words that are still being played are hidden, in case this is on the projector.
report-show-words = Show them
report-words = Words
report-percent = { $percent }%
report-solved-of = { $solved } of { $played }
report-players = Players
report-each-player = Each player

## The teams. Each has a colour of its own: red, blue, green, gold, plum, brown, pink and teal.

team-red = Foxes
team-blue = Dolphins
team-green = Frogs
team-gold = Lions
team-plum = Owls
team-brown = Bears
team-pink = Flamingos
team-teal = Turtles

## A party, in which the players take turns to set the word

party-title = Party
party-start = Start a party
party-lead = Take turns to set the word, while the others race to guess it. Everyone needs only a phone.
party-laps = Words for each to set
party-allow-rude-words = Allow rude words
party-invite = Invite the others
party-needs-two = You can start once someone else has joined.
party-your-turn = Your turn to set the word
party-your-turn-note = You earn points for the others’ misses, but only if one of them solves it.
party-send = Set the word
party-word-stopped = The filter has stopped the word from { $name }. It stops some harmless words too.
party-see-word = See it, and so know the answer
party-allow-word = Allow this word
party-starter-is-asked = The filter has stopped “{ $word }”. Whoever started the party can allow it, or you can set another word.
party-thinking = { $name } is thinking of a word…
party-setter-left = The player who was to set the word has left.
party-word-of = The word is from { $name }.
party-others-guess = The others are guessing.
party-finished = { $finished } of { $players } finished
party-another = Start another party
party-leave = Leave the party
party-alone = The others have left. Wait for them, or finish the party.
