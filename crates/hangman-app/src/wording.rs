//! What the terminal and the browser both say about a game.

use hangman_core::run::{Round, Run, Stage};
use hangman_core::solver::{Review, Step};
use hangman_core::{Board, Cell, Outcome, Status, Turn};

use crate::text::count;

pub const RULES: [(&str, &str); 5] = [
    (
        "Guessing",
        "A right letter shows wherever it stands. A wrong letter or a wrong whole word costs a life. Case and accents do not matter, and a repeat costs nothing.",
    ),
    (
        "Hints",
        "A hint uncovers a letter for one life, but never the last letter, nor for your last life.",
    ),
    (
        "Runs",
        "Up to three rounds of 7 lives. A round earns 100 for each letter you find and 50 for each life left, less 25 for each miss, times the round's number. After a win, leave with your points or play on: a loss halves them.",
    ),
    (
        "Daily word",
        "The same word for everyone, and one try. Win it on the day to keep your streak.",
    ),
    (
        "Evil mode",
        "The game fixes no word and dodges your guesses, but never lies.",
    ),
];

pub const SKILL_AND_LUCK: &str = "Skill is how likely your guesses were to be right, against the solver's. \
    Luck is how many more were right than their chances promised.";

pub fn lives(board: &Board) -> String {
    count(board.lives_left(), "life", "lives")
}

pub fn shown(board: &Board, turn: &Turn) -> String {
    board.rules().language().upper(turn.text())
}

/// The wrong guesses, in upper case.
pub fn misses(board: &Board) -> Vec<String> {
    board
        .turns()
        .iter()
        .filter(|turn| turn.outcome().is_wrong())
        .map(|turn| shown(board, turn))
        .collect()
}

/// What came of the last move.
pub fn last_move(board: &Board) -> Option<String> {
    let turn = board.turns().last()?;
    let guess = shown(board, turn);
    Some(match (turn.outcome(), turn.uncovered()) {
        (Outcome::Hit, 1) => format!("Yes, {guess} is there."),
        (Outcome::Hit, 2) => format!("Yes, {guess} is there twice."),
        (Outcome::Hit, times) => format!("Yes, {guess} is there {times} times."),
        (Outcome::Miss, _) => format!("No, there is no {guess}."),
        (Outcome::Hint, _) => format!("The hint is {guess}."),
        (Outcome::WrongWord, _) => format!("No, it is not {guess}."),
        _ => "Yes, that is it.".to_owned(),
    })
}

/// How a finished game ended.
pub fn ending(board: &Board, answer: Option<&str>) -> Option<String> {
    let answer = answer
        .map(|answer| format!(" The answer was “{answer}”."))
        .unwrap_or_default();
    match board.status() {
        Status::InProgress => None,
        Status::Won => Some(format!("You won with {} left!{answer}", lives(board))),
        Status::Lost => Some(format!("You lost.{answer}")),
    }
}

/// `5 letters`, or for a phrase `8 letters (3, 5)`.
pub fn length(board: &Board) -> String {
    let is_letter = |cell: &&Cell| !matches!(cell, Cell::Sign(_));
    let cells: Vec<Cell> = board.cells().collect();
    let words: Vec<usize> = cells
        .split(|cell| *cell == Cell::Sign(" "))
        .map(|word| word.iter().filter(is_letter).count())
        .collect();
    let total = count(words.iter().sum::<usize>(), "letter", "letters");
    if words.len() == 1 {
        return total;
    }
    format!(
        "{total} ({})",
        words
            .iter()
            .map(usize::to_string)
            .collect::<Vec<_>>()
            .join(", ")
    )
}

/// The board for the ear: `blank, A, blank`.
pub fn spoken(board: &Board) -> String {
    let cells = board.cells().map(|cell| match cell {
        Cell::Hidden => "blank".to_owned(),
        Cell::Sign(" ") => "space".to_owned(),
        Cell::Letter(text) | Cell::Sign(text) => board.rules().language().upper(text),
    });
    cells.collect::<Vec<_>>().join(", ")
}

/// A finished daily word, with no letter of it.
pub fn share(board: &Board, date: jiff::civil::Date) -> String {
    let marks = board.turns().iter().map(|turn| match turn.outcome() {
        Outcome::Hint => '💡',
        outcome if outcome.is_right() => '🟩',
        _ => '❌',
    });
    let result = if board.status() == Status::Won {
        format!("won with {} left", lives(board))
    } else {
        "lost".to_owned()
    };
    format!("Hangman {date}: {result}\n{}", marks.collect::<String>())
}

pub fn round(round: &Round) -> String {
    format!(
        "Round {}: {}, {}, {} left: {} points.",
        round.number,
        count(round.hits, "hit", "hits"),
        count(round.misses, "miss", "misses"),
        count(round.lives, "life", "lives"),
        round.points,
    )
}

pub fn total(run: &Run) -> String {
    let halved = if run.stage() == Stage::Lost {
        ", halved for the loss"
    } else {
        ""
    };
    format!("Total{halved}: {} points.", run.points())
}

pub fn skill_and_luck(review: &Review) -> String {
    format!(
        "Skill {:.0} of 100. Luck {:+.1}.",
        review.skill, review.luck
    )
}

pub const REVIEW_COLUMNS: [&str; 5] = [
    "Guess",
    "Result",
    "Words that fitted",
    "Chance",
    "Solver's choice",
];

pub fn review_row(board: &Board, step: &Step) -> [String; 5] {
    let result = match step.turn.outcome() {
        Outcome::Hint => "hint",
        outcome if outcome.is_right() => "hit",
        _ => "miss",
    };
    let best = format!(
        "{} ({:.0}%)",
        board.rules().language().upper(&step.best),
        100.0 * step.best_chance
    );
    [
        shown(board, &step.turn),
        result.to_owned(),
        step.candidates.to_string(),
        format!("{:.0}%", 100.0 * step.chance),
        best,
    ]
}
