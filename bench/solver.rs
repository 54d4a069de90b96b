//! The solver on the words of Debian's `wamerican` and `wamerican-huge`, and one suggestion on the built-in words.

use std::io::Write;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result};
use hangman_core::{Game, Outcome, Rules, words};

use crate::process::{HANGMAN, Process, scratch};
use crate::{milliseconds, percentile};

const DICTIONARY: &str = "/usr/share/dict/american-english";

const HUGE_DICTIONARY: &str = "/usr/share/dict/american-english-huge";

fn plain_words(dictionary: &str, shortest: usize) -> Vec<&str> {
    let is_plain =
        |word: &&str| word.len() >= shortest && word.bytes().all(|byte| byte.is_ascii_lowercase());
    dictionary.lines().filter(is_plain).collect()
}

pub fn measure() -> Result<()> {
    let dictionary = std::fs::read_to_string(DICTIONARY).context("install wamerican")?;
    let huge = std::fs::read_to_string(HUGE_DICTIONARY).context("install wamerican-huge")?;
    let all = plain_words(&dictionary, 4);
    println!(
        "| Words | Learnt | Games | Won | Mean misses | Seconds | MiB |\n|---|---|---|---|---|---|---|"
    );
    sweep("known", &all, &all)?;
    let (held_out, known): (Vec<&str>, Vec<&str>) = plain_words(&huge, 1)
        .iter()
        .partition(|word| crc32fast::hash(word.as_bytes()).is_multiple_of(12));
    sweep("held out", &known, &held_out)?;
    for remainder in 0..10 {
        let (held_out, known): (Vec<&str>, Vec<&str>) = all.iter().partition(|word| {
            crc32fast::hash(&word.as_bytes()[..word.len().min(5)]) % 10 == remainder
        });
        sweep(
            &format!("unknown families, remainder {remainder}"),
            &known,
            &held_out,
        )?;
    }
    suggestions()
}

fn sweep(name: &str, known: &[&str], played: &[&str]) -> Result<()> {
    let folder = scratch()?;
    std::fs::write(folder.path().join("known"), known.join("\n"))?;
    std::fs::write(folder.path().join("played"), played.join("\n"))?;
    let start = Instant::now();
    let arguments = ["solve", "--json", "--words", "known", "--sweep", "played"];
    let (line, memory) =
        Process::start(Command::new(HANGMAN).current_dir(&folder).args(arguments))?.last_line()?;
    let result: serde_json::Value = serde_json::from_str(&line)?;
    let [games, wins, misses] =
        ["games", "wins", "mean_misses"].map(|figure| result[figure].as_f64().unwrap_or(f64::NAN));
    println!(
        "| {name} | {} | {games} | {:.2}% | {misses:.2} | {:.1} | {memory:.0} |",
        known.len(),
        100.0 * wins / games,
        milliseconds(start) / 1000.0
    );
    Ok(())
}

/// Each board goes to a running `solve -`, and also to a new process that has yet to read its words.
fn suggestions() -> Result<()> {
    let mut solver = Process::start(Command::new(HANGMAN).args(["solve", "--json", "-"]))?;
    let mut running = Vec::new();
    let mut fresh = Vec::new();
    for entry in words::bank(Rules::default().language())
        .context("no bank")?
        .iter()
        .step_by(25)
    {
        let mut game = Game::new(entry.clone(), Rules::default());
        let mut missed = String::new();
        while !game.status().is_over() {
            let board = game.board();
            let start = Instant::now();
            writeln!(
                solver.child.stdin.as_ref().context("no input")?,
                "{},{missed}",
                board.progress()
            )?;
            let advice: serde_json::Value = serde_json::from_str(&solver.line()?)?;
            running.push(milliseconds(start));

            let start = Instant::now();
            Process::start(Command::new(HANGMAN).args([
                "solve",
                board.progress(),
                "--missed",
                &missed,
            ]))?
            .line()?;
            fresh.push(milliseconds(start));
            let letter = advice["letter"].as_str().context("no letter")?;
            if game.guess(letter)? == Outcome::Miss {
                missed += letter;
            }
        }
    }
    for (name, times) in [
        ("a running process", &mut running),
        ("a new process", &mut fresh),
    ] {
        println!(
            "\n{} suggestions from {name}: p50 {:.2} ms, p99 {:.2} ms",
            times.len(),
            percentile(times, 50),
            percentile(times, 99)
        );
    }
    Ok(())
}
