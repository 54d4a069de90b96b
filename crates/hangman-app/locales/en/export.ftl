### The columns of files that are downloaded.

export-name = name
export-points = points
export-team = team
export-team-points = team points
export-rounds = rounds
export-player = player
export-word = word
export-result = result
export-misses = misses
export-wrong-guesses = wrong guesses
export-all-guesses = all guesses
# In place of a name, for the board that a whole room shared.
export-everyone = Everyone
export-points-in-all = points in all
export-not-reached = not reached
# These two are for one player's part in a board that the room shared.
export-no-guess = no guess
export-solved-by-others = solved by others
export-clue = clue
export-category = category
export-played = played
export-solved = solved
# Spelt in order with no miss, or typed whole at once.
export-spelt = spelt
export-yes = yes
export-no = no
export-written = what they wrote
export-answer-count = { $answer } ({ $count })
export-pupil = pupil
export-room = room
export-code = code
export-date = date
# Whether a pupil has done a room.
export-state = state
# How many words a room has.
export-words = words
export-weak-words = weak words
export-missed-by = pupils who missed it

## The names of a workbook's sheets: at most 31 characters, and none of [ ] : * ? / \

export-sheet-words = Words
export-sheet-players = Players
export-sheet-boards = Boards
export-sheet-grid = Progress
export-sheet-hardest = Hardest words
export-sheet-rooms = By room
