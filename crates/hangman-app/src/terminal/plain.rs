//! Plain lines, for screen readers and pipes: no escape codes, no art and no delays.

use std::io::{self, IsTerminal, Write};

use hangman_core::{Board, Emoji};
use ratatui::crossterm::cursor::MoveTo;
use ratatui::crossterm::execute;
use ratatui::crossterm::terminal::{Clear, ClearType};

use super::input::{read_line, read_secret};
use super::page::{Art, Block, Extra, Flow, Page, Question, Reply, Stop, View, bars, table};
use super::writing::comparison;
use crate::messages::Messages;
use crate::refusal::Refusal;
use crate::values::notation;
use crate::values::picture::Picture;

/// Says only what has changed since the last page.
pub struct Plain {
    messages: Messages,
    last: Page,
}

impl View for Plain {
    fn ask(&mut self, page: &Page, question: &Question) -> Flow<Reply> {
        let messages = self.messages;
        let mut lines = self.news(page);
        lines.extend(page.notice.clone());
        let label = match question {
            Question::Pause(_) => return Ok(write_lines(&lines).map(|()| Reply::Yes)?),
            Question::Hide(extra) => {
                lines.extend(
                    extra.map(|(key, action)| format!("{key}: {}", action.label(messages, false))),
                );
                return write_lines(&lines)
                    .map_err(Stop::from)
                    .and_then(|()| hide(messages, *extra));
            }
            Question::Guess => messages.terminal_ask_guess(),
            Question::Choose { options, .. } => {
                lines.extend(
                    options
                        .iter()
                        .zip(1..)
                        .map(|(option, number)| format!("{number}. {option}")),
                );
                messages.terminal_ask_number(options.len())
            }
            Question::Confirm(question, None) => messages.terminal_ask_yes_or_no(question),
            Question::Confirm(question, Some((key, action))) => messages
                .terminal_ask_yes_no_or_other(
                    action.label(messages, false),
                    key.to_string(),
                    question,
                ),
            Question::Text(label) | Question::Secret(label) | Question::Write(label) => {
                format!("{label}:")
            }
        };
        write_lines(&lines)?;
        loop {
            let line = read(&label, matches!(question, Question::Secret(_)))?.ok_or(Stop::Quit)?;
            match line
                .map_err(|refusal| messages.explain(&refusal))
                .and_then(|line| understand(messages, line, question))
            {
                Ok(reply) => return Ok(reply),
                Err(complaint) => write_lines(&[complaint])?,
            }
        }
    }
}

/// Waits for Enter, and then takes what was shown off a terminal's screen.
fn hide(messages: Messages, extra: Extra) -> Flow<Reply> {
    let line = read(&messages.terminal_ask_hide(), false)?.ok_or(Stop::Quit)?;
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    if io::stdout().is_terminal() && !is_dumb {
        execute!(io::stdout(), Clear(ClearType::All), MoveTo(0, 0))?;
    }
    let is_extra =
        extra.is_some_and(|(key, _)| line.is_ok_and(|line| line.to_lowercase().chars().eq([key])));
    Ok(if is_extra { Reply::Extra } else { Reply::Yes })
}

impl Plain {
    pub fn new(messages: Messages) -> Self {
        Self {
            messages,
            last: Page::default(),
        }
    }

    fn news(&mut self, page: &Page) -> Vec<String> {
        let messages = self.messages;
        let last = std::mem::replace(&mut self.last, page.clone());
        let is_same_page =
            last.title == page.title && last.blocks == page.blocks && last.art == page.art;
        if is_same_page && page.notice.is_some() {
            return Vec::new();
        }
        let mut lines = vec![String::new()];
        match (&page.art, &last.art) {
            (Art::Board { board, .. }, before) if board.rules().is_writing() => {
                let is_known = matches!(before, Art::Board { board: known, .. } if known == board);
                lines.extend(
                    writing_lines(messages, &page.title, board)
                        .into_iter()
                        .filter(|_| !is_known),
                );
            }
            (Art::Board { board, picture, .. }, Art::Board { board: before, .. })
                if board.turns().len() == before.turns().len() + 1 =>
            {
                lines.extend(messages.last_move(board));
                lines.extend(board_lines(
                    messages,
                    board,
                    (board.lives_left() < before.lives_left()).then_some(*picture),
                ));
                let new_clue = clue_of(board).filter(|_| !before.has_clue());
                lines.extend(new_clue.map(|clue| messages.terminal_line_clue(clue)));
            }
            (Art::Board { board, taunt, .. }, _) => {
                lines.push(page.title.clone());
                lines.extend(board.category().map(|category| {
                    messages.terminal_line_category(notation::category_label(category))
                }));
                lines.extend(
                    clue_of(board)
                        .map(|clue| messages.terminal_line_clue(clue))
                        .or(taunt.clone()),
                );
                lines.push(messages.terminal_line_length(messages.length(board)));
                lines.extend(
                    messages
                        .last_move(board)
                        .filter(|_| board.turns().is_empty()),
                );
                lines.extend(board_lines(messages, board, None));
            }
            (Art::Scene(art), before) if !matches!(before, Art::Scene(same) if same == art) => {
                lines.extend((last.title != page.title).then(|| page.title.clone()));
                lines.push(messages.terminal_line_picture(art.description));
            }
            (Art::Scene(_), _) => {}
            (Art::None | Art::Logo, _) => lines.push(page.title.clone()),
        }
        lines.extend(page.blocks.iter().flat_map(block_lines));
        lines
    }
}

/// A screen reader would name a picture, and with it the word. So it serves only where there is no other clue.
fn clue_of(board: &Board) -> Option<&str> {
    board.clue().or(board.picture().map(Emoji::as_str))
}

fn writing_lines(messages: Messages, title: &str, board: &Board) -> Vec<String> {
    if let Some(result) = messages.ending(board) {
        return [result]
            .into_iter()
            .chain(comparison(messages, board).into_iter().flatten())
            .collect();
    }
    let lines = [
        Some(title.to_owned()),
        clue_of(board).map(|clue| messages.terminal_line_clue(clue)),
        board.prompt().sentence().map(String::from),
        messages.last_move(board),
    ];
    lines.into_iter().flatten().collect()
}

fn board_lines(messages: Messages, board: &Board, picture: Option<Picture>) -> Vec<String> {
    let article = board
        .article()
        .map_or_else(String::new, |article| format!("{article}  "));
    let mut lines = vec![messages.terminal_line_word(article + &notation::spaced(board))];
    if !board.status().is_over() {
        // Screen readers pass over underscores.
        lines.push(messages.terminal_line_spoken(messages.spoken(board)));
    }
    let wrong = notation::misses(board);
    let mut standing = vec![messages.game_lives_left(board.lives_left())];
    if !wrong.is_empty() {
        standing.push(messages.terminal_line_missed(wrong.join(", ")));
    }
    lines.push(standing.join(" "));
    lines.extend(picture.map(|picture| messages.picture(picture, board)));
    lines.extend(messages.clue_wait(board, true));
    lines.extend(messages.ending(board));
    lines
}

fn block_lines(block: &Block) -> Vec<String> {
    match block {
        Block::Heading(text) | Block::Text(text) | Block::Verbatim(text) => vec![text.clone()],
        Block::Table(rows) => table(rows.iter()).collect(),
        Block::Bars(counts) => bars(counts, 20)
            .map(|(label, length, count)| {
                format!("{label}: {count:>4} {}", "#".repeat(length))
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

fn read(question: &str, is_secret: bool) -> io::Result<Option<Result<String, Refusal>>> {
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
    Ok(line)
}

fn understand(messages: Messages, line: String, question: &Question) -> Result<Reply, String> {
    match question {
        Question::Choose { options, .. } => match line.trim_end_matches('.').parse::<usize>() {
            Ok(number) if (1..=options.len()).contains(&number) => Ok(Reply::Choice(number - 1)),
            _ => Err(messages.terminal_type_number(options.len())),
        },
        Question::Confirm(_, extra) => match messages.yes_or_no(&line) {
            Some(true) => Ok(Reply::Yes),
            Some(false) => Ok(Reply::No),
            None if extra.is_some_and(|(key, _)| line.to_lowercase().chars().eq([key])) => {
                Ok(Reply::Extra)
            }
            None => Err(messages.terminal_type_yes_or_no()),
        },
        _ => Ok(Reply::Text(line)),
    }
}
