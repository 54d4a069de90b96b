use hangman_core::Rules;
use hangman_core::run::{Run, Stage};
use hangman_core::words::{self, Dealer, Entry};

use crate::{entries, play};

pub fn otters() -> Run {
    Run::deal(
        &[&entries("otter")[0]],
        Rules::default(),
        &mut Dealer::with_seed(0),
    )
    .unwrap()
}

#[test]
fn three_wins_add_up() {
    let mut run = otters();
    for guesses in ["x o t e r", "t otter", "? t e r"] {
        run.decide(true);
        play(run.game_mut(), guesses);
    }
    let points: Vec<usize> = run.rounds().iter().map(|round| round.points).collect();
    assert_eq!(points, [400 - 25 + 300, (400 + 350) * 2, (300 + 300) * 3]);
    assert_eq!((run.stage(), run.points()), (Stage::Won, 3975));
    assert_eq!(Run::restore(&run.save()), Ok(run));
}

#[test]
fn a_loss_halves_the_sum_and_leaving_keeps_it() {
    let mut run = otters();
    play(run.game_mut(), "x otter");
    let mut left = run.clone();
    left.decide(false);
    assert_eq!((left.stage(), left.points()), (Stage::Left, 675));
    run.decide(true);
    play(run.game_mut(), "t a b c d f g h");
    assert_eq!(
        (run.stage(), run.rounds()[1].points, run.points()),
        (Stage::Lost, 0, 337)
    );
}

#[test]
fn rounds_have_seven_lives_five_letters_and_one_in_five_is_tricky() {
    let bank: Vec<&Entry> = words::bank(Rules::default().language())
        .unwrap()
        .iter()
        .collect();
    let mut tricky = 0;
    for seed in 0..300 {
        let run =
            Run::deal_with_tricky_words(&bank, Rules::default(), &mut Dealer::with_seed(seed))
                .unwrap();
        assert_eq!(
            (run.game().board().progress(), run.game().lives_left()),
            ("_____", 7)
        );
        tricky += usize::from(run.game().board().clue().is_none());
    }
    assert!((40..80).contains(&tricky), "{tricky}");
}
