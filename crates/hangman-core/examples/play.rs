//! A whole game on standard input: `cargo run --example play`.

use std::error::Error;
use std::io::stdin;

use hangman_core::words::{self, Dealer};
use hangman_core::{Game, Language, Rules, Status};

fn main() -> Result<(), Box<dyn Error>> {
    let bank = words::bank(&Language::default()).ok_or("no English words")?;
    let entry = Dealer::new().deal(bank).ok_or("the bank is empty")?;
    let mut game = Game::new(entry.clone(), Rules::default());
    let mut lines = stdin().lines();

    println!("Clue: {}", game.board().clue().unwrap_or("none"));
    while !game.status().is_over() {
        println!("{}  ({} lives)", game.board().progress(), game.lives_left());
        let Some(line) = lines.next().transpose()? else {
            return Ok(());
        };
        let played = if line == "?" {
            game.hint()
        } else {
            game.guess(&line)
        };
        if let Err(refusal) = played {
            println!("Try again: {refusal}.");
        }
    }
    let ending = if game.status() == Status::Won {
        "won"
    } else {
        "lost"
    };
    println!("You {ending}. The answer was {}.", game.solution());
    Ok(())
}
