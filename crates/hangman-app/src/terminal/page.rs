//! What a flow hands to a view.

use std::time::Duration;

use hangman_core::{Board, story};
use unicode_width::UnicodeWidthStr;

use super::keys::Action;
use crate::values::picture::Picture;

/// A wider cell pushes its own row aside, and not the whole column.
const WIDEST_COLUMN: usize = 32;

#[derive(Clone, Default, PartialEq)]
pub struct Page {
    pub title: String,
    pub art: Art,
    pub blocks: Vec<Block>,
    /// The time for each character, if the text appears as if typed.
    pub typing: Option<Duration>,
    /// Why the last reply was refused.
    pub notice: Option<String>,
}

#[derive(Clone, Default, PartialEq)]
pub enum Art {
    #[default]
    None,
    Logo,
    Scene(&'static story::Art),
    /// A taunt stands in for the clue.
    Board {
        board: Box<Board>,
        picture: Picture,
        taunt: Option<String>,
    },
}

#[derive(Clone, PartialEq)]
pub enum Block {
    Heading(String),
    Text(String),
    /// Lines that are not to be wrapped.
    Verbatim(String),
    /// The first row is the header.
    Table(Vec<Vec<String>>),
    Bars(Vec<(String, usize)>),
}

/// One more key that a question takes, and what it does.
pub type Extra = Option<(char, Action)>;

pub enum Question {
    /// A guess or `?`, as text.
    Guess,
    Choose {
        options: Vec<String>,
        selected: usize,
    },
    Confirm(String, Extra),
    /// A word that is written whole. It stands under its board.
    Write(String),
    Text(String),
    /// Text that does not show as it is typed.
    Secret(String),
    /// As `Pause`, but plain lines wait too, and in a terminal they then clear the screen.
    Hide(Extra),
    /// Plain lines go on without waiting.
    Pause(Extra),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Reply {
    Text(String),
    Choice(usize),
    Yes,
    No,
    Extra,
    /// Esc.
    Back,
}

/// Why a flow ends early.
pub enum Stop {
    /// Ctrl-C, or the end of input.
    Quit,
    Failed(anyhow::Error),
}

impl<E: Into<anyhow::Error>> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

pub type Flow<T = ()> = Result<T, Stop>;

pub trait View {
    /// Shows a page, and waits for a reply that fits the question.
    fn ask(&mut self, page: &Page, question: &Question) -> Flow<Reply>;
}

impl Page {
    pub fn new(title: impl Into<String>, blocks: Vec<Block>) -> Self {
        Self {
            title: title.into(),
            blocks,
            ..Self::default()
        }
    }
}

/// Rows as lines, in columns that wide characters do not upset.
pub fn table<S: AsRef<str>, R: AsRef<[S]>>(
    rows: impl Iterator<Item = R> + Clone,
) -> impl Iterator<Item = String> {
    let mut widths: Vec<usize> = Vec::new();
    for row in rows.clone() {
        widths.resize(widths.len().max(row.as_ref().len()), 0);
        for (width, cell) in widths.iter_mut().zip(row.as_ref()) {
            *width = cell.as_ref().width().clamp(*width, WIDEST_COLUMN);
        }
    }
    rows.map(move |row| {
        let mut line = String::new();
        for (cell, width) in row
            .as_ref()
            .iter()
            .zip(&widths)
            .filter(|&(_, &width)| width > 0)
        {
            line.push_str(cell.as_ref());
            line.extend(std::iter::repeat_n(
                ' ',
                width.saturating_sub(cell.as_ref().width()) + 2,
            ));
        }
        line.truncate(line.trim_end().len());
        line
    })
}

/// A bar chart's lines: each label, and how much of `width` its bar takes.
pub fn bars(
    bars: &[(String, usize)],
    width: usize,
) -> impl Iterator<Item = (String, usize, usize)> {
    let tallest = bars
        .iter()
        .map(|&(_, count)| count)
        .max()
        .unwrap_or(0)
        .max(1);
    let widest = bars
        .iter()
        .map(|(label, _)| label.chars().count())
        .max()
        .unwrap_or(0);
    bars.iter().map(move |(label, count)| {
        (
            format!("{label:>widest$}"),
            (count * width).div_ceil(tallest),
            *count,
        )
    })
}
