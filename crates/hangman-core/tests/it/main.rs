mod bank;
mod clues;
mod dealing;
mod evil;
mod first_words;
mod marking;
mod properties;
mod room;
mod room_fairness;
mod room_games;
mod room_options;
mod room_script;
mod rules;
mod run;
mod scripts;
mod simple;
mod solver;
mod spelling;
mod story;

use hangman_core::words::Entry;
use hangman_core::{Game, Rules, Solution};

fn entries(words: &str) -> Vec<Entry> {
    words
        .split(' ')
        .map(|word| Solution::lenient(word).unwrap().into())
        .collect()
}

/// A game after some guesses, separated by spaces; `?` is a hint.
fn played(solution: &str, rules: Rules, guesses: &str) -> Game {
    let mut game = Game::new(Solution::lenient(solution).unwrap(), rules);
    play(&mut game, guesses);
    game
}

fn play(game: &mut Game, guesses: &str) {
    for guess in guesses.split_whitespace() {
        if guess == "?" {
            game.hint()
        } else {
            game.guess(guess)
        }
        .unwrap();
    }
}

fn speaking(language: &str) -> Rules {
    Rules::default().with_language(language.parse().unwrap())
}

fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(7);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}
