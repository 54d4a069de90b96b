import subprocess
import sys

import pytest
from hangman import exceptions
from hangman.game import GuessAttempt, GuessWord, HangmanGame


def test_the_last_guess_counts_and_then_raises():
    game = HangmanGame(word_list=["abc"], number_of_guesses=5)
    assert game.guess("a").is_hit() is True
    assert game.guess("X").is_miss() is True
    assert (game.remaining_misses, game.previous_guesses, game.word.masked) == (4, ["a", "x"], "a**")
    game.guess("c")
    with pytest.raises(exceptions.GameWonException):
        game.guess("b")
    assert game.is_finished() and game.is_won() and not game.is_lost()
    with pytest.raises(exceptions.GameFinishedException):
        game.guess("z")


def test_the_last_miss_loses():
    game = HangmanGame(["abc"], 1)
    with pytest.raises(exceptions.GameLostException):
        game.guess("x")
    assert (game.is_lost(), game.remaining_misses, game.word.masked) == (True, 0, "***")


@pytest.mark.parametrize("words", [None, []])
def test_without_words_a_game_draws_from_its_own_list(words):
    game = HangmanGame(words)
    assert game.word.answer in HangmanGame.WORD_LIST
    assert game.remaining_misses == 5


def test_a_word_plays_alone():
    word = GuessWord("Xyz")
    assert word.perform_attempt("x").is_hit()
    assert (word.answer, word.masked) == ("xyz", "x**")
    assert HangmanGame.select_random_word(["one"]) == "one"
    assert GuessAttempt("x", miss=True).is_miss()


@pytest.mark.parametrize(
    ("exception", "mistake"),
    [
        (exceptions.InvalidWordException, lambda: GuessWord("")),
        (exceptions.InvalidGuessedLetterException, lambda: HangmanGame().guess("ab")),
        (exceptions.InvalidListOfWordsException, lambda: HangmanGame.select_random_word([])),
        (exceptions.InvalidGuessAttempt, lambda: GuessAttempt("x", hit=True, miss=True)),
        (ValueError, lambda: HangmanGame(number_of_guesses=-1)),
        (TypeError, lambda: HangmanGame("abc")),
    ],
)
def test_each_mistake_has_its_exception(exception, mistake):
    with pytest.raises(exception):
        mistake()


def test_the_module_plays_a_game():
    command = [sys.executable, "-m", "hangman", "owl"]
    played = subprocess.run(command, input="o\no\nx\nw\nl\n", capture_output=True, text=True, check=True)
    assert "not tried yet" in played.stdout
    assert "You won! The word was owl." in played.stdout
