use hangman_core::solver::Review;
use hangman_core::words::{self, Entry};
use hangman_core::{
    Clue, FreeSlips, Game, GuessError, Language, Outcome, Refusal, Rules, Solution,
};

use crate::{entries, play, played, speaking};

fn riddle(rules: Rules, guesses: &str) -> Game {
    let cat = Entry::from(Solution::new("cat").unwrap()).with_clue(Clue::new("It purrs").unwrap());
    let mut game = Game::new(cat, rules);
    play(&mut game, guesses);
    game
}

fn held() -> Rules {
    Rules::default().with_clue_after(3)
}

fn review(game: &Game) -> Review {
    let list = entries("cat bat hat dog owl emu ant");
    Review::of(game, list.iter().map(Entry::word)).unwrap()
}

#[test]
fn a_clue_waits_for_its_lives_and_no_earlier_board_has_it() {
    let game = riddle(held(), "x a y z");
    let waits: Vec<_> = (0..=4)
        .map(|moves| game.board_after(moves).lives_until_clue())
        .collect();
    assert_eq!(waits, [Some(3), Some(2), Some(2), Some(1), None]);
    assert!((0..4).all(|moves| !format!("{:?}", game.board_after(moves)).contains("purrs")));
    assert_eq!(game.board().clue(), Some("It purrs"));
    assert_eq!(riddle(held(), "cat").board().clue(), Some("It purrs"));
}

#[test]
fn a_hint_buys_the_clue_first_and_then_a_letter() {
    let mut game = riddle(held(), "");
    assert_eq!(game.hint(), Ok(Outcome::Clue));
    assert_eq!((game.board().progress(), game.lives_left()), ("___", 5));
    assert_eq!(game.hint(), Ok(Outcome::Hint));
    assert_eq!(Game::restore(&game.save()), Ok(game));
    assert_eq!(played("cat", held(), "").hint(), Ok(Outcome::Hint));
    assert_eq!(
        riddle(held().with_lives(1).unwrap(), "").hint(),
        Err(Refusal::HintWouldLose)
    );
}

#[test]
fn buying_the_clue_does_not_make_a_spelling_miss_new_again() {
    let mut game = riddle(held().with_in_order(true), "k ?");
    assert!(matches!(game.guess("k"), Err(Refusal::AlreadyGuessed(_))));
}

#[test]
fn slips_are_free_only_where_the_rules_say_so() {
    let tried = |word, rules: Rules, slips, guess| {
        let game = played(word, rules.with_free_slips(slips), "");
        Game::restore(&game.save()).unwrap().guess(guess)
    };
    let (english, all) = (Rules::default, FreeSlips::All);
    assert_eq!(
        tried("кот", speaking("ru"), all, "k"),
        Err(GuessError::OtherScript('k').into())
    );
    assert_eq!(
        tried("cat", english(), FreeSlips::Letters, "ж"),
        Err(GuessError::OtherScript('ж').into())
    );
    assert_eq!(
        tried("cat", english(), all, "cart"),
        Err(GuessError::OtherLength(3).into())
    );
    assert_eq!(tried("cat", english(), all, "þ"), Ok(Outcome::Miss));
    assert_eq!(
        tried("cat", english(), FreeSlips::None, "ж"),
        Ok(Outcome::Miss)
    );
    assert_eq!(
        tried("cat", english(), FreeSlips::Letters, "cart"),
        Ok(Outcome::WrongWord)
    );
    assert_eq!(
        tried("cat", english().with_in_order(true), all, "cart"),
        Ok(Outcome::WrongWord)
    );
    assert_eq!(
        tried("Straße", speaking("de"), all, "STRASSE"),
        Ok(Outcome::RightWord)
    );
    assert_eq!(tried("ねこ", speaking("ja"), all, "ネ"), Ok(Outcome::Hit));
    assert_eq!(tried("中文", speaking("zh"), all, "人"), Ok(Outcome::Miss));
}

#[test]
fn a_right_guess_with_the_clue_in_view_is_all_skill() {
    let named = review(&riddle(Rules::default(), "cat"));
    assert_eq!(format!("{:.0} {:.1}", named.skill, named.luck), "100 0.0");
    let bought = review(&riddle(held(), "a ? cat"));
    assert_eq!(
        bought
            .steps
            .iter()
            .map(|step| step.had_clue)
            .collect::<Vec<_>>(),
        [false, true]
    );
}

#[test]
fn a_game_with_no_miss_never_scores_below_a_lost_one() {
    let lucky = review(&riddle(held(), "cat"));
    let unlucky = review(&riddle(held().with_lives(1).unwrap(), "b"));
    let careful = review(&riddle(held().with_lives(1).unwrap(), "a t h"));
    assert!(lucky.skill >= 50.0 && unlucky.skill <= 50.0 && careful.skill <= 50.0);
}

#[test]
fn the_best_move_is_a_hit_and_the_worst_a_miss() {
    let review = review(&riddle(held(), "a z b cat"));
    let moves = [review.best_move(), review.worst_move()].map(|step| step.unwrap().turn.text());
    assert_eq!(moves, ["a", "z"]);
}

#[test]
fn evil_games_know_british_spellings_and_avoid_hurtful_words() {
    let known = words::wide()
        .iter()
        .chain(words::bank(&Language::default()).unwrap());
    let fit: Vec<_> = known
        .map(Entry::word)
        .filter(|word| words::suits_evil_games(word))
        .map(Solution::as_str)
        .collect();
    for word in ["colour", "color", "neighbour", "centre", "grey"] {
        assert!(fit.contains(&word), "{word}");
    }
    for word in [
        "kill",
        "terrorist",
        "cyanide",
        "vodka",
        "obese",
        "epileptic",
        "wive",
        "stater",
    ] {
        assert!(!fit.contains(&word), "{word}");
    }
}
