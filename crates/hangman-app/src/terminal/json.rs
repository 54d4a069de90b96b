//! One game for a script: a state line at the start, then a state or a refusal for each line.

use std::io::{self, Write};
use std::sync::Arc;

use hangman_core::{Move, Solution};
use serde::Serialize;

use super::Local;
use super::input::{read_line, read_secret};
use crate::refusal::Code;
use crate::service::{self, Caller, Error, Meant, Step, StoredGame, StoredRun, Work};
use crate::wire::{GameState, Practice};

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
    while answer_line(&mut answer)? {}
    Ok(())
}

/// Gives `false` at the end of the input.
fn answer_line<T: Serialize>(
    answer: impl FnOnce(&str) -> service::Result<T>,
) -> anyhow::Result<bool> {
    let Some(line) = read_line()? else {
        return Ok(false);
    };
    match line.map_err(Error::from).and_then(|line| answer(&line)) {
        Ok(value) => write(&value)?,
        Err(error) => {
            let refusal = error.into_refusal()?;
            let detail = refusal.to_string();
            write(&serde_json::json!({ "code": refusal.code(), "detail": detail }))?;
        }
    }
    Ok(true)
}

/// The first line of input as the word, or `None` if there is none.
pub fn ask_word() -> anyhow::Result<Option<Solution>> {
    let Some(line) = read_secret(|| Ok(()))? else {
        return Ok(None);
    };
    let word = line.and_then(|line| Ok(Solution::lenient(&line)?));
    Ok(Some(word.map_err(Error::from)?))
}

pub fn play(local: &Local, stored: &StoredGame) -> anyhow::Result<()> {
    play_with(stored.into(), |played| {
        Ok((&*local.call(async |service| {
            service
                .games
                .play(stored.key, &Caller::Terminal, &played, None)
                .await
        })?)
            .into())
    })
}

/// Plays today's words. The line after a game's last state is the next game's first, or the summary.
pub fn practise(local: &Local, work: &Work) -> anyhow::Result<()> {
    loop {
        let mut stored = match local.call(async |service| service.practice.next(work).await) {
            Err(error) if error.code() == Code::NothingDue => break,
            next => next?.0,
        };
        write(&GameState::from(&stored))?;
        while !stored.game.status().is_over() {
            let answered = answer_line(|line| {
                let played = line.parse()?;
                stored = Arc::unwrap_or_clone(local.call(async |service| {
                    service
                        .games
                        .play(stored.key, &Caller::Terminal, &played, None)
                        .await
                })?);
                Ok(GameState::from(&stored))
            });
            if !answered? {
                return Ok(());
            }
        }
    }
    let schedule = local.call(async |service| service.practice.schedule(work).await)?;
    Ok(write(&Practice::from(&schedule))?)
}

/// Plays the round that a run is in.
pub fn play_round(local: &Local, stored: &StoredRun) -> anyhow::Result<()> {
    let state = |stored: &StoredRun| GameState::new(stored.key, &stored.run.game().board());
    play_with(state(stored), |played| {
        Ok(state(&local.call(async |service| {
            service
                .runs
                .step(
                    stored.key,
                    &Caller::Terminal,
                    &Step::Move(played, Meant::default()),
                    stored.version,
                )
                .await
        })?))
    })
}

fn play_with(
    start: GameState,
    make: impl Fn(Move) -> service::Result<GameState>,
) -> anyhow::Result<()> {
    write(&start)?;
    let mut state = start;
    answer_lines(|line| {
        if state.answer.is_some() {
            return Err(hangman_core::Refusal::GameOver.into());
        }
        state = make(line.parse()?)?;
        Ok(state.clone())
    })
}
