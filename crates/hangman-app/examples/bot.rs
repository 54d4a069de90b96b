//! Plays one game through the API: `cargo run --example bot -- http://127.0.0.1:4567`.

use hangman_core::solver::Solver;
use hangman_core::{Board, Rules, words};
use serde_json::{Value, json};

fn post(url: &str, body: &Value) -> anyhow::Result<Value> {
    let mut response = ureq::post(url).send(body.to_string())?;
    Ok(serde_json::from_str(
        &response.body_mut().read_to_string()?,
    )?)
}

pub(crate) fn play(server: &str) -> anyhow::Result<Value> {
    let rules = Rules::default();
    let known = words::bank(rules.language())
        .unwrap_or_default()
        .iter()
        .map(words::Entry::word);
    let solver = Solver::quick(known, &rules);
    let id = post(&format!("{server}/games"), &json!({}))?;
    let guesses = format!("{server}/games/{}/guesses", id.as_str().unwrap_or_default());
    let mut letter = "e".to_owned();
    loop {
        let state = post(&guesses, &json!({ "letter": letter }))?;
        let missed: Vec<String> = serde_json::from_value(state["incorrect_guesses"].clone())?;
        let progress = state["progress"].as_str().unwrap_or_default();
        match solver.suggest(&Board::from_pattern(
            progress,
            &missed.concat(),
            rules.clone(),
        )?) {
            Some(suggestion) => letter = suggestion.letter,
            None => return Ok(state),
        }
    }
}

fn main() -> anyhow::Result<()> {
    println!(
        "{:#}",
        play(
            &std::env::args()
                .nth(1)
                .unwrap_or("http://127.0.0.1:4567".into())
        )?
    );
    Ok(())
}
