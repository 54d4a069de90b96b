//! A game's board as lines.

use hangman_core::{Board, Cell, Outcome, Status};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::wrap::wrap;
use crate::messages::Messages;
use crate::terminal::writing::comparison;
use crate::values::notation;
use crate::values::picture::{Picture, Stage};

const MOST_KEY_ROWS: usize = 5;
const PICTURE: (usize, usize) = (24, 12);

pub fn picture(board: &Board, picture: Picture) -> Vec<Line<'static>> {
    let mut grid = vec![vec![Span::from(" "); PICTURE.0]; PICTURE.1];
    for layer in picture.layers(Stage::of(board)) {
        let colour = if layer.colour == "grey" {
            Color::DarkGray
        } else {
            layer.colour.parse().unwrap_or(Color::Reset)
        };
        for (cells, row) in grid.iter_mut().zip(layer.rows) {
            for (cell, character) in cells
                .iter_mut()
                .zip(row.chars())
                .filter(|&(_, character)| character != ' ')
            {
                *cell = character.to_string().fg(colour);
            }
        }
    }
    grid.into_iter().map(Line::from).collect()
}

/// What stands beside the picture.
pub fn facts(
    messages: Messages,
    board: &Board,
    taunt: Option<&str>,
    width: usize,
) -> Vec<Line<'static>> {
    let length = messages.length(board);
    let about = match board.category() {
        Some(category) => format!("{} · {length}", notation::category_label(category)),
        None => length,
    };
    let mut lines = wrap(&about, width, Style::new().cyan());
    lines.push(Line::default());
    lines.extend(word(board, width));
    lines.push(Line::default());
    if let Some(clue) = notation::picture_and_clue(board).as_deref().or(taunt) {
        lines.extend(wrap(clue, width, Style::new().italic()));
        lines.push(Line::default());
    } else if let Some(wait) = messages.clue_wait(board, true) {
        lines.extend(wrap(&wait, width, Style::new().dim()));
        lines.push(Line::default());
    }
    let left = usize::from(board.lives_left());
    let lost = usize::from(board.rules().lives()) - left;
    let gap = if 2 * (left + lost) + 10 <= width {
        " "
    } else {
        ""
    };
    let hearts = vec![
        format!("♥{gap}").repeat(left).red(),
        format!("·{gap}").repeat(lost).dim(),
        format!(" {}", messages.game_lives(left)).into(),
    ];
    lines.push(hearts.into());
    let misses = notation::misses(board);
    if !misses.is_empty() {
        lines.extend(
            wrap(
                &messages.terminal_missed(misses.join(", ")),
                width,
                Style::new(),
            )
            .into_iter()
            .take(3),
        );
    }
    lines
}

/// All that is shown with a word that is written, and after a wrong answer her letters above the right ones.
pub fn writing(messages: Messages, board: &Board, width: usize) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    let prompts = [
        (board.category().map(String::from), Style::new().cyan()),
        (notation::picture_and_clue(board), Style::new().bold()),
        (
            board.prompt().sentence().map(String::from),
            Style::new().italic(),
        ),
    ];
    for (text, style) in prompts {
        lines.extend(text.iter().flat_map(|text| {
            wrap(text, width, style)
                .into_iter()
                .chain([Line::default()])
        }));
    }
    let styles = [
        Style::new().red(),
        Style::new().bold().green(),
        Style::new().yellow(),
    ];
    let rows = comparison(messages, board)
        .into_iter()
        .flatten()
        .zip(styles);
    lines.extend(rows.map(|(row, style)| Line::styled(row, style)));
    lines
}

/// The spaced word, wrapped between words where it can be.
fn word(board: &Board, width: usize) -> Vec<Line<'static>> {
    let language = board.rules().language();
    let is_wide = matches!(language.code(), "zh" | "ja" | "ko")
        || board
            .cells()
            .any(|cell| matches!(cell, Cell::Letter(text) if text.width() > 1));
    let cell_width = if is_wide { 3 } else { 2 };
    let style = if board.status() == Status::Won {
        Style::new().bold().green()
    } else {
        Style::new().bold()
    };
    let span = |(index, cell): (usize, Cell)| {
        let found = notation::found_in(board, index, "");
        let (text, style) = match cell {
            Cell::Hidden if found.is_empty() => ("_".to_owned(), style),
            Cell::Hidden => (format!("{found}_"), style.yellow()),
            Cell::Letter(text) | Cell::Sign(text) => (language.upper(text), style),
        };
        let padding = " ".repeat(cell_width - text.width().min(cell_width - 1));
        Span::styled(text + &padding, style)
    };
    let cells: Vec<(usize, Cell)> = board.cells().enumerate().collect();
    let gap = Span::from(" ".repeat(cell_width));
    let article = board
        .article()
        .map(|article| Line::from(article.to_owned().dim()));
    let mut rows = vec![article.unwrap_or_default()];
    for word in cells.split(|(_, cell)| *cell == Cell::Sign(" ")) {
        let tiles: Vec<Span> = word.iter().copied().map(span).collect();
        let needed = cell_width + tiles.iter().map(Span::width).sum::<usize>();
        match rows.last_mut().filter(|row| row.width() > 0) {
            Some(row) if row.width() + needed <= width => row.push_span(gap.clone()),
            Some(_) => rows.push(Line::default()),
            None => {}
        }
        // A word that is longer than a row goes on in the next.
        for tile in tiles {
            match rows.last_mut() {
                Some(row) if row.width() + tile.width() <= width => row.push_span(tile),
                _ => rows.push(tile.into()),
            }
        }
    }
    rows
}

/// The language's letters: a found one in brackets, a missed one as a dot.
pub fn alphabet(board: &Board, width: usize) -> Vec<Line<'static>> {
    let key = |letter: &String| {
        let shown = board.rules().language().upper(letter);
        match board.outcome_of(letter) {
            None => Span::from(format!(" {shown} ")),
            Some(Outcome::Miss) => format!(" ·{}", " ".repeat(shown.width())).red(),
            Some(_) => format!("[{shown}]").bold().green(),
        }
    };
    let keys: Vec<Span> = board.keys().iter().map(key).collect();
    let key_width = keys.iter().map(Span::width).max().unwrap_or(1);
    let rows = keys.len().div_ceil((width / key_width).max(1)).max(1);
    // A syllabary has more keys than the screen has room for.
    if rows > MOST_KEY_ROWS {
        return Vec::new();
    }
    keys.chunks(keys.len().div_ceil(rows).max(1))
        .map(|row| Line::from(row.to_vec()).centered())
        .collect()
}

/// What came of the last move, or of the game.
pub fn news(messages: Messages, board: &Board, width: usize) -> Vec<Line<'static>> {
    let text = messages
        .ending(board)
        .or_else(|| messages.last_move(board))
        .unwrap_or_default();
    let colour = match board.turns().last().map(hangman_core::Turn::outcome) {
        Some(outcome) if outcome.is_right() => Color::Green,
        Some(outcome) if outcome.is_wrong() => Color::Red,
        _ => Color::Cyan,
    };
    let style = if board.status().is_over() {
        Style::new().bold()
    } else {
        Style::new()
    };
    wrap(&text, width, style.fg(colour))
}
