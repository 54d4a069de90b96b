//! `hangman solve`.

use std::path::Path;

use hangman_core::solver::{Score, Solver};
use hangman_core::words::Entry;
use hangman_core::{Board, Language, Rules, Status};
use serde::Serialize;

use super::args::{Global, Solve};
use super::{bad_input, lists, progress_bar, say};
use crate::refusal::{Refusal, RequestFault};
use crate::terminal::{Block, json, read_line, write_blocks};

#[derive(Serialize)]
struct Advice {
    letter: String,
    candidates: usize,
}

pub fn solve(global: &Global, args: &Solve) -> anyhow::Result<()> {
    let messages = global.messages();
    let worded = |advice: Advice| messages.command_advice(advice.candidates, advice.letter);
    let board = args.board.as_deref().unwrap_or_default();
    let (words, _) = args.list.load(
        messages,
        board == "-" || args.sweep.as_deref().is_some_and(lists::is_stdin),
    )?;
    let asked = args
        .list
        .reading
        .language
        .clone()
        .or_else(|| Language::of_script(board).filter(|_| !words.is_own()));
    let list = words.list(asked.as_ref())?;
    let language = asked.unwrap_or_else(|| list.language().clone());
    let rules = Rules::default()
        .with_lives(args.lives)?
        .with_language(language)
        .with_strict_accents(args.strict_accents);
    let known = list.known().into_iter().map(Entry::word);
    // The built-in words must answer at once. A list of one's own gets the deep search.
    let solver = if words.is_own() {
        Solver::new(known, &rules)
    } else {
        Solver::quick(known, &rules)
    };

    if let Some(file) = &args.sweep {
        return sweep(global, &solver, file, args);
    }
    if board != "-" {
        let advice = advise(&solver, board, &args.missed, &rules)
            .map_err(|refusal| bad_input(messages.refusal(&refusal)))?;
        return if global.json {
            Ok(json::write(&advice)?)
        } else {
            say(worded(advice))
        };
    }
    let answer = |line: &str| {
        let (board, missed) = line
            .rsplit_once(',')
            .filter(|(_, missed)| !missed.contains('_'))
            .unwrap_or((line, ""));
        advise(&solver, board, missed, &rules)
    };
    if global.json {
        return json::answer_lines(|line| Ok(answer(line)?));
    }
    while let Some(line) = read_line()? {
        say(line
            .and_then(|line| answer(&line))
            .map_or_else(|refusal| messages.explain(&refusal), worded))?;
    }
    Ok(())
}

fn advise(
    solver: &Solver<'_>,
    pattern: &str,
    missed: &str,
    rules: &Rules,
) -> Result<Advice, Refusal> {
    // A board as the game prints it has a space after every character, and three between words.
    let is_spaced = pattern.trim().contains(' ')
        && pattern
            .split_whitespace()
            .all(|cell| cell.chars().count() == 1);
    let pattern = if is_spaced {
        &pattern
            .split("   ")
            .map(|word| word.replace(' ', ""))
            .collect::<Vec<_>>()
            .join(" ")
    } else {
        pattern
    };
    let board = Board::from_pattern(pattern, missed, rules.clone())?;
    let suggestion = solver.suggest(&board).ok_or_else(|| match board.status() {
        Status::Won => RequestFault::BoardIsSolved,
        Status::Lost => RequestFault::BoardIsLost,
        Status::InProgress => RequestFault::NoLetterLeft,
    })?;
    Ok(Advice {
        letter: suggestion.letter,
        candidates: suggestion.candidates,
    })
}

fn sweep(global: &Global, solver: &Solver<'_>, file: &Path, args: &Solve) -> anyhow::Result<()> {
    let messages = global.messages();
    let list = lists::load(messages, file, &args.list.reading)?.list;
    let bar = progress_bar(global, list.entries.len());
    let sweep = solver.sweep(list.entries.iter().map(Entry::word), |games| {
        bar.inc(games as u64);
    });
    drop(bar);
    if global.json {
        let figures = |score: Score| serde_json::json!({ "games": score.games, "wins": score.wins, "mean_misses": score.mean_misses() });
        let mut result = figures(sweep.total);
        result["by_length"] = sweep
            .by_length
            .iter()
            .map(|(length, &score)| (length.to_string(), figures(score)))
            .collect();
        return Ok(json::write(&result)?);
    }
    let row = |label: String, score: Score| {
        let rate = format!("{:>7.2}%", 100.0 * score.win_rate());
        let misses = format!("{:>11.2}", score.mean_misses());
        vec![
            format!("{label:>7}"),
            format!("{:>7}", score.games),
            format!("{:>7}", score.wins),
            rate,
            misses,
        ]
    };
    let mut rows = vec![vec![
        messages.command_letters(),
        format!("{:>7}", messages.terminal_games()),
        format!("{:>7}", messages.terminal_wins()),
        messages.terminal_win_rate(),
        messages.command_mean_misses(),
    ]];
    rows.extend(
        sweep
            .by_length
            .iter()
            .map(|(length, &score)| row(length.to_string(), score)),
    );
    rows.push(row(messages.command_all_lengths(), sweep.total));
    Ok(write_blocks(&[Block::Table(rows)])?)
}
