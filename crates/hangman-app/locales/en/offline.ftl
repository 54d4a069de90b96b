### A list as one file, which plays with no server.

offline-needs-scripts = This game needs a browser with JavaScript. If you see this in a preview, open the file in a browser.
offline-not-saved = Your progress could not be saved. Keep this page open until you have finished.
offline-no-platform = Your score is not reaching your school’s platform. Open this from your course there, or show your teacher the summary at the end.
offline-place = Word { $place } of { $words }
offline-again = Once more: a word that you missed
offline-second-try = Second try
offline-no-key = there is no key for { $letter }, so it costs nothing
offline-solved = You solved { $solved } of { $words } at the first try.
