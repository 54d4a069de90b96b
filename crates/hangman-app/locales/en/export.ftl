### The columns of files that are downloaded.

export-name = name
export-points = points
export-rounds = rounds
export-player = player
export-word = word
export-result = result
export-misses = misses
export-wrong-guesses = wrong guesses
export-all-guesses = all guesses
# In place of a name, for the board that a whole room shared.
export-everyone = Everyone
