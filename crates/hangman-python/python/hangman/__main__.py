"""Plays one game: `python -m hangman`, or with your own words, `python -m hangman otter heron`."""

import sys

from hangman.exceptions import (
    GameLostException,
    GameWonException,
    InvalidGuessedLetterException,
    InvalidWordException,
)
from hangman.game import HangmanGame


def play(game: HangmanGame) -> None:
    """Asks for letters until the game is over."""
    while not game.is_finished():
        print(f"\n{game.word.masked}   misses left: {game.remaining_misses}")
        try:
            attempt = game.guess(input("Your letter: "))
            print("Yes!" if attempt.is_hit() else "No.")
        except InvalidGuessedLetterException:
            print("Type one letter that you have not tried yet.")
        except GameWonException:
            print(f"You won! The word was {game.word.answer}.")
        except GameLostException:
            print(f"You lost. The word was {game.word.answer}.")


if __name__ == "__main__":
    try:
        play(HangmanGame(sys.argv[1:]))
    except InvalidWordException as error:
        sys.exit(f"hangman: {error}")
    except (EOFError, KeyboardInterrupt):
        print()
