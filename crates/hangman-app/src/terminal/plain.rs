//! Plain lines, for screen readers and pipes: no escape codes, no art and no delays.

use std::io::{self, IsTerminal, Write};

use hangman_core::Board;
use uuid::Uuid;

use super::input::{read_line, read_secret};
use super::page::{Art, Block, Page, Prompt, Reply, bars, table};
use super::{Flow, Stop, View};
use crate::picture::Theme;
use crate::service::State;
use crate::text::sentence;
use crate::wording;

/// Says only what has changed since the last page.
#[derive(Default)]
pub struct Plain {
    last: Page,
}

impl View for Plain {
    fn ask(&mut self, page: &Page, prompt: &Prompt) -> Flow<Reply> {
        let mut lines = self.news(page);
        lines.extend(page.notice.clone());
        let question = match prompt {
            Prompt::Pause(_) => return Ok(write_lines(&lines).map(|()| Reply::Yes)?),
            Prompt::Guess => "Your guess (a letter, the whole answer, or ? for a hint):".to_owned(),
            Prompt::Choose { options, .. } => {
                lines.extend(
                    options
                        .iter()
                        .zip(1..)
                        .map(|(option, number)| format!("{number}. {option}")),
                );
                format!("Choose 1 to {}:", options.len())
            }
            Prompt::Confirm(question, None) => format!("{question} (y or n):"),
            Prompt::Confirm(question, Some((key, action))) => {
                format!("{question} (y or n, or {key} to {action}):")
            }
            Prompt::Text(label) | Prompt::Secret(label) => format!("{label}:"),
        };
        write_lines(&lines)?;
        loop {
            let line = read(&question, matches!(prompt, Prompt::Secret(_)))?.ok_or(Stop::Quit)?;
            match line.and_then(|line| understand(line, prompt)) {
                Ok(reply) => return Ok(reply),
                Err(complaint) => write_lines(&[complaint])?,
            }
        }
    }
}

impl Plain {
    fn news(&mut self, page: &Page) -> Vec<String> {
        let last = std::mem::replace(&mut self.last, page.clone());
        let is_same_page =
            last.title == page.title && last.blocks == page.blocks && last.art == page.art;
        if is_same_page && page.notice.is_some() {
            return Vec::new();
        }
        let mut lines = vec![String::new()];
        match (&page.art, &last.art) {
            (Art::Board { board, theme, .. }, Art::Board { board: before, .. })
                if board.turns().len() == before.turns().len() + 1 =>
            {
                lines.extend(wording::last_move(board));
                lines.extend(board_lines(
                    board,
                    (board.lives_left() < before.lives_left()).then_some(*theme),
                ));
            }
            (Art::Board { board, taunt, .. }, _) => {
                lines.push(page.title.clone());
                lines.extend(
                    board
                        .category()
                        .map(|category| format!("Category: {category}")),
                );
                lines.extend(
                    board
                        .clue()
                        .map(|clue| format!("Clue: {clue}"))
                        .or(taunt.clone()),
                );
                lines.push(format!("It has {}.", wording::length(board)));
                lines.extend(board_lines(board, None));
            }
            (Art::Scene(art), before) if !matches!(before, Art::Scene(same) if same == art) => {
                lines.extend((last.title != page.title).then(|| page.title.clone()));
                lines.push(format!("Picture: {}.", art.description));
            }
            (Art::Scene(_), _) => {}
            (Art::None | Art::Logo, _) => lines.push(page.title.clone()),
        }
        lines.extend(page.blocks.iter().flat_map(block_lines));
        lines
    }
}

fn board_lines(board: &Board, picture: Option<Theme>) -> Vec<String> {
    let mut lines = vec![format!("Word: {}", State::new(Uuid::nil(), board).word)];
    if !board.status().is_over() {
        // Screen readers pass over underscores.
        lines.push(format!("Read out: {}.", wording::spoken(board)));
    }
    let wrong = wording::misses(board);
    let missed = if wrong.is_empty() {
        String::new()
    } else {
        format!(" Missed: {}.", wrong.join(", "))
    };
    lines.push(format!("{} left.{missed}", wording::lives(board)));
    lines.extend(picture.map(|theme| theme.describe(board)));
    lines.extend(wording::ending(board, board.answer()));
    lines
}

fn block_lines(block: &Block) -> Vec<String> {
    match block {
        Block::Heading(text) | Block::Text(text) | Block::Verbatim(text) => vec![text.clone()],
        Block::Table(rows) => table(rows.iter()).collect(),
        Block::Bars(counts) => bars(counts, 20)
            .map(|(label, length, count)| {
                format!("{label:>4}: {count:>4} {}", "#".repeat(length))
                    .trim_end()
                    .to_owned()
            })
            .collect(),
    }
}

pub fn write_blocks(blocks: &[Block]) -> io::Result<()> {
    write_lines(&blocks.iter().flat_map(block_lines).collect::<Vec<_>>())
}

fn write_lines(lines: &[String]) -> io::Result<()> {
    io::stdout().write_all(
        lines
            .iter()
            .flat_map(|line| [line, "\n"])
            .collect::<String>()
            .as_bytes(),
    )
}

fn read(question: &str, is_secret: bool) -> io::Result<Option<Result<String, String>>> {
    let is_typed = io::stdin().is_terminal();
    let ask = || {
        write!(
            io::stdout(),
            "{question}{}",
            if is_typed { " " } else { "\n" }
        )?;
        io::stdout().flush()
    };
    let line = if is_secret {
        read_secret(ask)?
    } else {
        ask().and_then(|()| read_line())?
    };
    if is_typed && (is_secret || line.is_none()) {
        writeln!(io::stdout())?;
    }
    Ok(line.map(|line| line.map_err(|error| sentence(&error))))
}

fn understand(line: String, prompt: &Prompt) -> Result<Reply, String> {
    match prompt {
        Prompt::Choose { options, .. } => match line.trim_end_matches('.').parse::<usize>() {
            Ok(number) if (1..=options.len()).contains(&number) => Ok(Reply::Choice(number - 1)),
            _ => Err(format!("Please type a number from 1 to {}.", options.len())),
        },
        Prompt::Confirm(_, extra) => match line.to_lowercase().as_str() {
            "y" | "yes" => Ok(Reply::Yes),
            "n" | "no" => Ok(Reply::No),
            other if extra.is_some_and(|(key, _)| other.chars().eq([key])) => Ok(Reply::Extra),
            _ => Err("Please type y or n.".to_owned()),
        },
        _ => Ok(Reply::Text(line)),
    }
}
