"""All that a game raises."""


class HangmanException(Exception):
    """The base of all the others."""


class GameWonException(HangmanException):
    """That guess won the game."""


class GameLostException(HangmanException):
    """That guess lost the game."""


class GameFinishedException(HangmanException):
    """The game was over before that guess."""


class InvalidWordException(HangmanException):
    """A word needs a letter, and may hold only letters, spaces and dashes."""


class InvalidGuessedLetterException(HangmanException):
    """A guess is one letter that has not been tried yet."""


class InvalidListOfWordsException(HangmanException):
    """The list of words is empty."""


class InvalidGuessAttempt(HangmanException):
    """An attempt cannot be both a hit and a miss."""
