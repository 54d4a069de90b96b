use hangman_core::words::Entry;
use hangman_core::{
    Board, BoardError, Clue, ClueError, Game, GuessError, Language, Outcome, Refusal, Rules,
    Solution, SolutionError, Status,
};

use crate::{play, played, speaking};

#[test]
fn every_row_of_the_letter_table_holds() {
    let rows: Vec<&str> = include_str!("../fixtures/letters.tsv")
        .lines()
        .skip(1)
        .collect();
    assert_eq!(rows.len(), 26);
    for row in rows {
        let [language, solution, guesses, accents, progress] =
            row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("bad row {row}");
        };
        let game = played(
            solution,
            speaking(language).with_strict_accents(accents == "strict"),
            guesses,
        );
        assert_eq!(game.board().progress(), progress, "{row}");
    }
}

#[test]
fn a_solution_is_tidied() {
    for (text, tidy) in [
        ("  sea \u{a0} lion ", "sea lion"),
        ("but\u{ad}ter\u{200b}", "butter"),
        ("cafe\u{301}", "café"),
        ("x\u{2013}ray", "x\u{2013}ray"),
    ] {
        assert_eq!(Solution::new(text).unwrap().as_str(), tidy);
    }
}

#[test]
fn a_bad_solution_names_its_fault() {
    assert_eq!(Solution::new("it's"), Err(SolutionError::Character('\'')));
    assert_eq!(Solution::lenient("a_b"), Err(SolutionError::Character('_')));
    assert_eq!(
        Solution::lenient("a\tb"),
        Err(SolutionError::Character('\t'))
    );
    assert_eq!(
        Solution::lenient("a\u{202e}b"),
        Err(SolutionError::Character('\u{202e}'))
    );
    assert_eq!(Solution::lenient("12 - 3"), Err(SolutionError::NoLetter));
    assert_eq!(Solution::new(&"é".repeat(121)), Err(SolutionError::TooLong));
    assert_eq!(Solution::new(&"é".repeat(120)).unwrap().letter_count(), 120);
    assert!(
        Solution::lenient("a\u{1b}")
            .unwrap_err()
            .to_string()
            .contains("U+001B")
    );
}

#[test]
fn the_last_letter_wins_and_the_last_life_loses() {
    let won = played("otter", Rules::default(), "o x t e r").board();
    assert_eq!(
        (won.status(), won.score(), won.answer()),
        (Status::Won, Some(5), Some("otter"))
    );
    let lost = played("otter", Rules::default().with_lives(2).unwrap(), "x t y").board();
    assert_eq!(
        (lost.status(), lost.score(), lost.answer()),
        (Status::Lost, None, Some("otter"))
    );
    assert_eq!(lost.progress(), "_tt__");
    assert!(Rules::default().with_lives(0).is_err() && Rules::default().with_lives(27).is_err());
}

#[test]
fn a_whole_guess_compares_letters_alone() {
    assert_eq!(
        played("Straße", speaking("de"), "STRASSE").status(),
        Status::Won
    );
    assert_eq!(
        played(
            "Straße",
            speaking("de").with_strict_accents(true),
            "STRASSE"
        )
        .status(),
        Status::Won
    );
    assert_eq!(
        played("low-level", Rules::default(), "LowLevel").status(),
        Status::Won
    );
    let part = played("otter", Rules::default(), "ott");
    assert_eq!((part.board().progress(), part.lives_left()), ("_____", 5));
}

#[test]
fn refusals_are_typed() {
    let mut game = played("otter", Rules::default(), "t x badger");
    assert_eq!(game.guess(" "), Err(GuessError::Empty.into()));
    assert_eq!(game.guess("7"), Err(GuessError::NotALetter('7').into()));
    assert_eq!(
        game.guess("a_b"),
        Err(GuessError::NotAWord(SolutionError::Character('_')).into())
    );
    assert_eq!(game.guess("T"), Err(Refusal::AlreadyGuessed("T".into())));
    assert_eq!(game.guess("x"), Err(Refusal::AlreadyGuessed("X".into())));
    assert_eq!(
        game.guess("bad ger"),
        Err(Refusal::AlreadyGuessed("BAD GER".into()))
    );
    play(&mut game, "otter");
    assert_eq!(game.guess("z"), Err(Refusal::GameOver));
    assert_eq!(game.hint(), Err(Refusal::GameOver));
}

#[test]
fn a_hundred_wrong_words_can_be_free() {
    let mut game = played("otter", Rules::default().with_free_wrong_words(true), "");
    for length in 2..102 {
        assert_eq!(game.guess(&"z".repeat(length)), Ok(Outcome::WrongWord));
    }
    assert_eq!(game.lives_left(), 6);
    assert_eq!(game.guess("badger"), Err(Refusal::TooManyWords));
    assert_eq!(game.guess("t"), Ok(Outcome::Hit));
}

#[test]
fn a_hint_costs_a_life_and_never_ends_the_game() {
    let mut game = played("banana", Rules::default(), "b ?");
    let board = game.board();
    assert_eq!(
        (
            board.progress(),
            board.lives_left(),
            board.found(),
            board.misses()
        ),
        ("ba_a_a", 5, 1, 0)
    );
    assert_eq!(game.guess("a"), Err(Refusal::AlreadyGuessed("A".into())));
    assert_eq!(game.hint(), Err(Refusal::HintWouldWin));
    assert_eq!(
        played("banana", Rules::default().with_lives(1).unwrap(), "").hint(),
        Err(Refusal::HintWouldLose)
    );
}

#[test]
fn neither_clue_nor_category_holds_the_answer() {
    let board = |word, clue| {
        let entry =
            Entry::from(Solution::lenient(word).unwrap()).with_clue(Clue::new(clue).unwrap());
        Game::new(entry.with_category(word), Rules::default()).board()
    };
    assert_eq!(
        board("cat", "A CAT, not a catalogue").clue(),
        Some("A ___, not a catalogue")
    );
    assert_eq!(
        board("sea lion", "The Sea-Lion barks").clue(),
        Some("The ___ barks")
    );
    assert_eq!(
        board("café", "a cafe sells tea").clue(),
        Some("a ___ sells tea")
    );
    assert_eq!(board("猫", "これは猫です").clue(), Some("これは___です"));
    assert_eq!(board("food", "To eat").category(), None);
    assert_eq!(Clue::new(&"a".repeat(301)), Err(ClueError::TooLong));
    assert_eq!(Clue::new("a\u{1b}[2J"), Err(ClueError::Character('\u{1b}')));
}

#[test]
fn a_language_has_keys_and_a_script_suggests_one() {
    assert_eq!(
        speaking("es").keyboard().concat(),
        "abcdefghijklmnñopqrstuvwxyz"
    );
    assert_eq!(speaking("fr").keyboard().len(), 28);
    assert_eq!(speaking("de").language().upper("straße"), "STRAßE");
    assert_eq!(Language::of_script("кошка").unwrap().tag(), "ru");
    assert_eq!(Language::of_script("Їжак").unwrap().tag(), "uk");
    assert_eq!(Language::of_script("cat"), None);
    assert!(speaking("he").language().is_right_to_left());
    assert!("not a tag".parse::<Language>().is_err());
}

#[test]
fn a_pattern_makes_a_board() {
    let board = Board::from_pattern("h_ll_ w___", "a, Z", Rules::default()).unwrap();
    assert_eq!((board.progress(), board.lives_left()), ("h_ll_ w___", 4));
    assert_eq!(board.outcome_of("z"), Some(Outcome::Miss));
    assert_eq!(
        Board::from_pattern("h_", "h", Rules::default()),
        Err(BoardError::Contradiction("h".into()))
    );
}

#[test]
fn the_first_saved_format_still_opens() {
    let saved = "game1\t7\tde\ta\nword\tTür\t7\t7\nclue\tdoor\nhit\tt\t1\t1\nmiss\tu\t0\t0";
    let game = Game::restore(saved).unwrap();
    assert_eq!(
        (
            game.board().progress(),
            game.lives_left(),
            game.board().clue()
        ),
        ("T__", 6, Some("door"))
    );
    assert_eq!(game.save(), saved);
    assert!(Game::restore("game2\t6\ten\t\nword\tcat").is_err());
}

#[test]
fn a_move_that_was_meant_for_an_earlier_board_costs_nothing() {
    let mut game = played("otter", Rules::default(), "x");
    let hint = hangman_core::Move::Hint;
    assert_eq!(game.make_after(Some(1), &hint), Ok(Outcome::Hint));
    assert_eq!(game.make_after(Some(1), &hint), Err(Refusal::Stale));
    assert_eq!(game.lives_left(), 4);
}

#[test]
fn a_saved_word_in_ascii_is_cut_into_its_letters_whatever_the_text_claims() {
    let game = hangman_core::Game::restore("game1\t9\ten\t\nword\theron\t1\t1").unwrap();
    assert_eq!(game.board().progress(), "_____");
    assert_eq!(hangman_core::Game::restore(&game.save()), Ok(game));
}

#[test]
fn a_saved_evil_game_whose_words_differ_in_length_is_damaged() {
    let restore =
        |rival| hangman_core::Game::restore(&format!("game1\t6\ten\t\nword\towl\nword\t{rival}"));
    assert!(restore("fox").is_ok());
    assert!(restore("otter").is_err());
}

#[test]
fn a_saved_evil_game_that_hides_an_okina_plays_on() {
    let saved = "game1\t6\ten\t\nword\toʻahu\t1f\t1f\nword\totter\nword\tonion";
    assert_eq!(
        hangman_core::Game::restore(saved).unwrap().guess("z"),
        Ok(Outcome::Miss)
    );
}
