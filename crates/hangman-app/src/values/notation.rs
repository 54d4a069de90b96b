//! A game's moves and word as every front end writes them, whatever the reader's language.

use hangman_core::{Board, Cell, Emoji, Outcome, Turn};

/// A move, in upper case.
pub fn guess(board: &Board, turn: &Turn) -> String {
    board.rules().language().upper(turn.text())
}

/// Every guess and every letter that a hint gave, each with the number of moves made by then.
pub fn numbered(turns: &[Turn]) -> impl Iterator<Item = (&Turn, usize)> {
    turns
        .iter()
        .zip(1..)
        .filter(|(turn, _)| !matches!(turn.outcome(), Outcome::Clue | Outcome::Look))
}

/// Every guess and every letter that a hint gave, oldest first.
pub fn guesses(board: &Board) -> Vec<String> {
    numbered(board.turns())
        .map(|(turn, _)| guess(board, turn))
        .collect()
}

/// A category as people read it. The API names two French ones without their accents.
pub fn category_label(name: &str) -> &str {
    match name {
        "ecole" => "école",
        "vetements" => "vêtements",
        _ => name,
    }
}

/// The wrong guesses, oldest first.
pub fn misses(board: &Board) -> Vec<String> {
    let wrong = board
        .turns()
        .iter()
        .filter(|turn| turn.outcome().is_wrong());
    wrong.map(|turn| guess(board, turn)).collect()
}

/// The letters found so far in a hidden cell, in upper case.
pub fn found_in(board: &Board, index: usize, between: &str) -> String {
    board
        .rules()
        .language()
        .upper(&board.found_in(index).join(between))
}

/// The word in upper case, with a space between its cells: `_ A _ A _ A`.
pub fn spaced(board: &Board) -> String {
    let mut word = String::with_capacity(2 * board.progress().len());
    for cell in board.cells() {
        if !word.is_empty() {
            word.push(' ');
        }
        word.push_str(match cell {
            Cell::Hidden => "_",
            Cell::Letter(text) | Cell::Sign(text) => text,
        });
    }
    board.rules().language().upper(&word)
}

/// The clue, unless it is only the picture again.
pub fn clue_beside_picture(board: &Board) -> Option<&str> {
    board
        .clue()
        .filter(|&clue| Some(clue) != board.picture().map(Emoji::as_str))
}

/// The picture and the clue, as one line.
pub fn picture_and_clue(board: &Board) -> Option<String> {
    let parts = [
        board.picture().map(Emoji::as_str),
        clue_beside_picture(board),
    ];
    board
        .has_clue()
        .then(|| parts.into_iter().flatten().collect::<Vec<_>>().join(" "))
}

/// How many tiles wide a page lays the word out: the first of a few widths that holds its longest part.
pub fn row_width(board: &Board) -> usize {
    const WIDTHS: [usize; 6] = [7, 9, 11, 14, 17, 20];
    let cells: Vec<Cell> = board.cells().collect();
    let words = cells.split(|cell| matches!(cell, Cell::Sign(" ")));
    let longest = words.map(<[Cell]>::len).max().unwrap_or(0);
    // A long phrase would take up too many rows in large tiles.
    let needed = longest.max((cells.len() / 2).min(14));
    WIDTHS
        .into_iter()
        .find(|&width| width >= needed)
        .unwrap_or(20)
}
