use hangman_core::Status;
use hangman_core::simple::{Error, GuessWord, HangmanGame};

#[test]
fn a_game_is_played_to_a_win() -> Result<(), Error> {
    let mut game = HangmanGame::new(&["abc"], 5)?;
    assert!(game.guess("a")?.is_hit());
    assert!(game.guess("X")?.is_miss());
    assert_eq!(game.remaining_misses(), 4);
    assert_eq!(game.previous_guesses(), ["a", "x"]);
    assert_eq!(game.word().masked(), "a**");
    assert_eq!(game.guess("A"), Err(Error::InvalidGuessedLetter));
    game.guess("c")?;
    assert_eq!(game.guess("b")?.status(), Status::Won);
    assert!(game.is_finished() && game.is_won() && !game.is_lost());
    assert_eq!(game.guess("z"), Err(Error::GameFinished));
    Ok(())
}

#[test]
fn a_lost_word_stays_masked() -> Result<(), Error> {
    let mut game = HangmanGame::new(&["abc"], 1)?;
    assert_eq!(game.guess("x")?.status(), Status::Lost);
    assert_eq!(
        (game.is_lost(), game.word().masked().as_str()),
        (true, "***")
    );
    Ok(())
}

#[test]
fn a_lone_word_never_ends() -> Result<(), Error> {
    let mut word = GuessWord::new("Xyz")?;
    for letter in ["x", "y", "z", "q"] {
        assert_eq!(word.perform_attempt(letter)?.status(), Status::InProgress);
    }
    assert_eq!((word.answer(), word.masked().as_str()), ("xyz", "xyz"));
    assert_eq!(
        word.perform_attempt("abc"),
        Err(Error::InvalidGuessedLetter)
    );
    Ok(())
}

#[test]
fn defaults_and_bad_lists() {
    let game = HangmanGame::default();
    assert_eq!(game.remaining_misses(), 5);
    assert!(["rmotr", "python", "awesome"].contains(&game.word().answer()));
    assert_eq!(HangmanGame::select_random_word(&["one"]), Ok("one"));
    assert_eq!(HangmanGame::new(&[], 5), Err(Error::InvalidListOfWords));
    assert_eq!(HangmanGame::new(&["ok", ""], 5), Err(Error::InvalidWord));
    assert_eq!(
        HangmanGame::new(&["ok"], 0),
        Err(Error::InvalidNumberOfMisses)
    );
}
