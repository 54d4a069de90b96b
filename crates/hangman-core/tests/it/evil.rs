use std::collections::{BTreeSet, HashSet};

use hangman_core::solver::Solver;
use hangman_core::words::{self, Dealer, Entry};
use hangman_core::{Game, Language, Outcome, Rules, Solution, Status};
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

#[test]
fn the_english_game_is_that_on_all_the_built_in_words() {
    let bank = words::bank(&Language::default()).unwrap();
    let in_bank: HashSet<String> = bank
        .iter()
        .map(|entry| entry.word().as_str().to_lowercase())
        .collect();
    let others = words::wide()
        .iter()
        .filter(|entry| !in_bank.contains(entry.word().as_str()));
    let all: Vec<&Entry> = bank
        .iter()
        .chain(others)
        .filter(|entry| words::suits_evil_games(entry.word()))
        .collect();
    let mut lengths = BTreeSet::new();
    for seed in 0..30 {
        let game = Game::evil_in_english(Rules::default(), &mut Dealer::with_seed(seed));
        let from_all = Game::evil(
            all.iter().copied(),
            Rules::default(),
            &mut Dealer::with_seed(seed),
        );
        assert!(Some(&game) == from_all.as_ref(), "seed {seed}");
        lengths.insert(game.solution().letter_count());
    }
    assert_eq!(lengths, (5..=10).collect());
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
