//! One game for a script: a state line at the start, then a state or a refusal for each line.

use std::io::{self, Write};

use hangman_core::Solution;
use serde::Serialize;

use super::input::{read_line, read_secret};
use super::{Local, game};
use crate::service::{self, Caller, Error, Move, State, Step, StoredGame, StoredRun};

pub fn write(value: &impl Serialize) -> io::Result<()> {
    let mut output = io::BufWriter::new(io::stdout().lock());
    serde_json::to_writer(&mut output, value)?;
    writeln!(output)?;
    output.flush()
}

/// Answers each line of input until it ends. Only a failure stops it sooner.
pub fn answer_lines<T: Serialize>(
    mut answer: impl FnMut(&str) -> service::Result<T>,
) -> anyhow::Result<()> {
    while let Some(line) = read_line()? {
        match line.and_then(|line| answer(&line)) {
            Ok(value) => write(&value)?,
            Err(Error::Refused(code, detail)) => {
                write(&serde_json::json!({ "code": code, "detail": detail }))?;
            }
            Err(failure) => return Err(failure.into()),
        }
    }
    Ok(())
}

/// The first line of input as the word, or `None` if there is none.
pub fn ask_word() -> anyhow::Result<Option<Solution>> {
    let line = read_secret(|| Ok(()))?.transpose()?;
    Ok(line
        .map(|line| {
            game::read_word(crate::messages::Messages::english(), &line).map_err(Error::invalid)
        })
        .transpose()?)
}

pub fn play(local: &Local, stored: &StoredGame) -> anyhow::Result<()> {
    play_with(stored.into(), |played| {
        Ok((&local
            .call(async |service| service.play(stored.key, Caller::Terminal, &played).await)?)
            .into())
    })
}

/// Plays the round that a run is in.
pub fn play_round(local: &Local, stored: &StoredRun) -> anyhow::Result<()> {
    let state = |stored: &StoredRun| State::new(stored.key, &stored.run.game().board());
    play_with(state(stored), |played| {
        Ok(state(&local.call(async |service| {
            service
                .step(
                    stored.key,
                    Caller::Terminal,
                    &Step::Move(played),
                    stored.version,
                )
                .await
        })?))
    })
}

fn play_with(start: State, make: impl Fn(Move) -> service::Result<State>) -> anyhow::Result<()> {
    write(&start)?;
    let mut state = start;
    answer_lines(|line| {
        if state.answer.is_some() {
            return Err(hangman_core::Refusal::GameOver.into());
        }
        state = make(Move::typed(line)?)?;
        Ok(state.clone())
    })
}
