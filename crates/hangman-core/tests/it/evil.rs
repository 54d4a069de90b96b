use hangman_core::solver::Solver;
use hangman_core::words::{self, Dealer, Entry};
use hangman_core::{Game, Outcome, Rules, Solution, Status};
use proptest::prelude::*;

use crate::{entries, seeded};

#[test]
fn it_dodges_while_it_can() {
    let list = entries("cat bat hat");
    let mut game = Game::evil(&list, Rules::default(), &mut Dealer::with_seed(1)).unwrap();
    let outcomes = ["cat", "b", "h"].map(|guess| game.guess(guess).unwrap());
    assert_eq!(outcomes, [Outcome::WrongWord, Outcome::Miss, Outcome::Hit]);
}

#[test]
fn good_play_wins_at_the_default_length_and_lives() {
    let solver = Solver::quick(words::wide().iter().map(Entry::word), &Rules::default());
    for seed in 0..5 {
        let mut game = Game::evil(
            words::wide(),
            Rules::default(),
            &mut Dealer::with_seed(seed),
        )
        .unwrap();
        while let Some(suggestion) = solver.suggest(&game.board()) {
            game.guess(&suggestion.letter).unwrap();
        }
        assert_eq!(game.status(), Status::Won);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_answer_stays_true_of_the_final_word(
        words in prop::collection::vec("[a-eÉ]{3,4}", 1..30),
        moves in prop::collection::vec("[a-g?]|[a-e]{3}", 0..20),
        seed: u64,
    ) {
        let list: Vec<Entry> = words.iter().map(|word| Solution::new(word).unwrap().into()).collect();
        let mut game = Game::evil(&list, Rules::default(), &mut Dealer::with_seed(seed)).unwrap();
        let mut seen = Vec::new();
        for text in &moves {
            if if text == "?" { game.hint() } else { game.guess(text) }.is_ok() {
                seen.push((text, game.board()));
            }
            game = Game::restore(&game.save()).unwrap();
        }
        prop_assert!(words.iter().any(|word| word == game.solution().as_str()));
        let mut honest = Game::new(game.solution().clone(), game.rules().clone());
        for (text, board) in seen {
            if text == "?" { honest.hint() } else { honest.guess(text) }.unwrap();
            prop_assert_eq!(honest.board(), board);
        }
    }
}
