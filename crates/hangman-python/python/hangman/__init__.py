"""A game of Hangman for people learning to program. Try `python -m hangman`."""

from hangman.game import GuessAttempt, GuessWord, HangmanGame

__all__ = ["GuessAttempt", "GuessWord", "HangmanGame"]
