use hangman_core::Rules;
use hangman_core::room::{Mode, Tally};

use crate::played;

#[test]
fn points_follow_the_mode() {
    let won = played("cat", Rules::default(), "x cat").board();
    assert_eq!(
        [0, 1, 20].map(|earlier| Mode::Race.points(&won, earlier)),
        [550, 545, 500]
    );
    assert_eq!(
        (
            Mode::Homework.points(&won, 0),
            Mode::Together.points(&won, 0)
        ),
        (500, 100)
    );
    assert_eq!(
        Mode::Race.points(&played("cat", Rules::default(), "c").board(), 0),
        0
    );
}

#[test]
fn a_tally_sums_boards() {
    let (mut hard, mut easy) = (Tally::default(), Tally::default());
    for guesses in ["x y cat", "y dog"] {
        hard.add(&played("cat", Rules::default(), guesses).board());
    }
    easy.add(&played("cat", Rules::default(), "cat").board());
    assert_eq!(
        (hard.played(), hard.solved(), hard.wrong_letters()),
        (2, 1, vec!["Y", "X"])
    );
    assert!((hard.mean_misses() - 2.0).abs() < 1e-9 && hard.hardest_first(&easy).is_lt());
}

#[test]
fn a_word_on_no_list_hides_its_own_keys_among_others() {
    let keys = |word: &str| {
        let rules =
            Rules::default().with_keys_that_hide(&hangman_core::Solution::lenient(word).unwrap());
        played(word, rules, "").board().keys().concat()
    };
    assert_eq!(keys("pi day"), "abcdefghijklmnopqrstuvwxyz");
    assert!(keys("π day").contains('π') && keys("þorn").contains('þ'));
    assert_eq!(keys("π day"), keys("ω day"));
}
