### A list as one file, which plays with no server.

offline-needs-scripts = This game needs a browser with JavaScript. If you see this in a preview, open the file in a browser.
offline-not-saved = Your progress could not be saved. Keep this page open until you have finished.
offline-no-platform = Your score is not reaching your school’s platform. Open this from your course there, or show your teacher the summary at the end.
offline-place = Word { $place } of { $words }
offline-again = Once more: a word that you missed
offline-second-try = Second try
offline-no-key = there is no key for { $letter }, so it costs nothing
offline-solved = You solved { $solved } of { $words } at the first try.

## The installed app, while the server is out of reach

offline-title = Offline
offline-lead = The server is out of reach. What is on this device still works.
offline-play = Play offline
offline-game = Offline · unranked
# A number follows it.
offline-waiting = Answers waiting to be sent:
offline-would-be-lost = Some of your answers could not be sent yet. If you leave now, they will be lost. Leave all the same?

## Homework that is taken home as a file, and handed in as a code

take-home-title = Take home
take-home-note = One file with these words and their recordings, for any device or web space. It needs no server, and holds no names. Each pupil gets a code to send back.
take-home-save = Save the file
markbook-at-home = at home
hand-in-title = Hand in codes
hand-in-own = Hand in a code from home
hand-in-paste = Codes
hand-in-paste-note = Paste any text that holds them. Handing one in twice does no harm
hand-in-submit = Hand in
hand-in-taken = Handed in: { $names }.
hand-in-known = Nothing is new. Handed in before: { $names }.
hand-in-who = Who is “{ $name }”?
hand-in-not-yours = This code is by “{ $name }”. Give it to your teacher.
hand-in-damaged = The code that begins { $start } is damaged. Ask for it again.
hand-in-damaged-of = The code of “{ $name }”, which begins { $start }, is damaged. Ask for it again.
hand-in-foreign = The code of “{ $name }” is for another class, or for an assignment that has been deleted.
hand-in-fault-none = this text holds no code; a code begins with HM1U
# The rest are for a child of seven.
hand-in-name-note = As your teacher calls you
hand-in-stop = Stop and get my code
hand-in-your-code = Your code
hand-in-send-it = Send or show it to your teacher. The newest code has all your work.
