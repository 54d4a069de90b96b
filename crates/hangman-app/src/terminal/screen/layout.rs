//! Places a page in the window. Where room is short the art goes first, and then the text scrolls.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block as Border, BorderType, Padding, Paragraph, Wrap};

use super::board;
use super::form::Form;
use super::wrap::wrap;
use crate::messages::Messages;
use crate::terminal::keys::Action;
use crate::terminal::page::{Art, Block, Page, bars, table};

const LARGEST: (u16, u16) = (80, 24);
const SMALLEST: (u16, u16) = (44, 16);
/// The art, and the gap after it.
const ART_WIDTH: usize = 28;
const LEAST_TEXT_WIDTH: usize = 36;
const LOGO: &str = include_str!("../../../assets/pictures/logo.txt");

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Drawn {
    TooSmall,
    /// More of the text is yet to appear.
    Typing,
    Whole {
        most_scroll: usize,
    },
}

/// Draws the page with `typed` characters of its text, or all of it.
pub fn draw(frame: &mut Frame<'_>, page: &Page, form: &Form<'_>, typed: Option<usize>) -> Drawn {
    let messages = form.messages;
    let window = frame.area();
    if window.width < SMALLEST.0 || window.height < SMALLEST.1 {
        let text = messages.terminal_too_small(SMALLEST.0, SMALLEST.1);
        frame.render_widget(Paragraph::new(text).wrap(Wrap { trim: true }), window);
        return Drawn::TooSmall;
    }
    let area = centred(window);
    let border = Border::bordered()
        .border_type(BorderType::Rounded)
        .border_style(Style::new().dim())
        .padding(Padding::new(2, 1, 1, 0));
    let inner = border.inner(area);
    let width = usize::from(inner.width);
    let height = usize::from(inner.height);

    let mut foot = footer(page, form, width, height);
    let room = height.saturating_sub(foot.len());
    let (art, mut text) = body(messages, page, width, room);
    let most_scroll = text.len().saturating_sub(room);
    let is_typing = typed.is_some_and(|typed| most_scroll == 0 && cut(&mut text, typed));
    let mut keys = form.keys();
    if is_typing {
        foot = Vec::new();
        keys = vec![(messages.terminal_key_any(), Action::FinishText)];
    } else if most_scroll > 0 {
        keys.insert(0, (messages.terminal_key_page(), Action::Scroll));
    }
    let title = Line::from(format!(" {} ", page.title).bold().yellow().not_dim());
    frame.render_widget(
        border
            .title(title.centered())
            .title_bottom(key_line(messages, &keys, width).centered()),
        area,
    );

    let indent = if art.is_empty() { 0 } else { ART_WIDTH };
    // A board's messages keep their place at the bottom. Other prompts follow their text.
    let used = if let Art::Board { .. } = page.art {
        room
    } else {
        text.len().max(art.len()).min(room)
    };
    let mut place = |lines: Vec<Line>, left: usize, top: usize, rows: usize| {
        let [left, top, rows] = [left, top, rows].map(|number| u16::try_from(number).unwrap_or(0));
        frame.render_widget(
            Paragraph::new(lines),
            Rect::new(inner.x + left, inner.y + top, inner.width - left, rows).intersection(inner),
        );
    };
    place(art, 0, 0, room);
    place(
        text.split_off(form.scroll.min(most_scroll)),
        indent,
        0,
        room,
    );
    place(foot, 0, used, height - used);
    if is_typing {
        Drawn::Typing
    } else {
        Drawn::Whole { most_scroll }
    }
}

/// `Rect::centered` would run the layout solver, which takes longer than the rest of a first board.
fn centred(window: Rect) -> Rect {
    let (width, height) = (window.width.min(LARGEST.0), window.height.min(LARGEST.1));
    Rect::new(
        (window.width - width).div_ceil(2),
        (window.height - height).div_ceil(2),
        width,
        height,
    )
}

/// The art, if it fits, and the text beside it.
fn body(
    messages: Messages,
    page: &Page,
    width: usize,
    height: usize,
) -> (Vec<Line<'static>>, Vec<Line<'static>>) {
    let text = |width| match &page.art {
        Art::Board { board, .. } if board.rules().is_writing() => {
            board::writing(messages, board, width)
        }
        Art::Board { board, taunt, .. } => board::facts(messages, board, taunt.as_deref(), width),
        _ => blocks(&page.blocks, width),
    };
    let art = match &page.art {
        Art::None => Vec::new(),
        Art::Logo => return (Vec::new(), logo(width, height)),
        Art::Scene(art) => art.rows.iter().map(|row| Line::from(*row).blue()).collect(),
        Art::Board { board, .. } if board.rules().is_writing() => Vec::new(),
        Art::Board { board, picture, .. } => board::picture(board, *picture),
    };
    if !art.is_empty() && art.len() <= height && width >= ART_WIDTH + LEAST_TEXT_WIDTH {
        let mut beside = text(width - ART_WIDTH);
        if beside.len() <= height {
            if matches!(page.art, Art::Board { .. }) {
                beside.splice(
                    0..0,
                    vec![Line::default(); art.len().saturating_sub(beside.len()) / 2],
                );
            }
            return (art, beside);
        }
    }
    (Vec::new(), text(width))
}

fn logo(width: usize, height: usize) -> Vec<Line<'static>> {
    let rows: Vec<Line> = LOGO
        .lines()
        .map(|row| Line::from(row).yellow().centered())
        .collect();
    if rows[0].width() > width || rows.len() >= height {
        return vec![Line::from("H A N G M A N").bold().yellow().centered()];
    }
    // The same gap whatever the menu's length, so that the logo stays put.
    [
        vec![Line::default(); 2.min(height - rows.len() - 1)],
        rows,
        vec![Line::default()],
    ]
    .concat()
}

fn footer(page: &Page, form: &Form<'_>, width: usize, height: usize) -> Vec<Line<'static>> {
    let notice = form
        .notice
        .as_ref()
        .map(|notice| wrap(notice, width, Style::new().yellow()));
    let mut lines = Vec::new();
    match &page.art {
        Art::Board { board, .. } => {
            if !board.status().is_over() && !board.rules().is_writing() {
                lines.extend(board::alphabet(board, width));
                lines.push(Line::default());
            }
            let (news, notice) = if board.status().is_over() {
                (None, notice)
            } else {
                (notice, None)
            };
            lines.extend(news.unwrap_or_else(|| board::news(form.messages, board, width)));
            lines.extend(page.blocks.chunks(1).flat_map(|block| blocks(block, width)));
            lines.extend(form.lines(width, 1));
            lines.extend(notice.unwrap_or_else(|| vec![Line::default()]));
        }
        art => {
            lines.extend((*art != Art::None || !page.blocks.is_empty()).then(Line::default));
            lines.extend(form.lines(width, height - 3));
            lines.extend(notice.unwrap_or_else(|| vec![Line::default()]));
        }
    }
    let is_centred = matches!(page.art, Art::Logo | Art::Board { .. });
    if is_centred {
        lines.into_iter().map(Line::centered).collect()
    } else {
        lines
    }
}

fn blocks(blocks: &[Block], width: usize) -> Vec<Line<'static>> {
    let lines = blocks.iter().map(|block| match block {
        Block::Heading(text) => wrap(text, width, Style::new().bold().yellow()),
        Block::Text(text) => wrap(text, width, Style::new()),
        Block::Verbatim(text) => text
            .lines()
            .flat_map(|line| wrap(line, width, Style::new()))
            .collect(),
        Block::Table(rows) => {
            let styles =
                std::iter::once(Style::new().cyan()).chain(std::iter::repeat(Style::new()));
            table(rows.iter())
                .zip(styles)
                .map(|(row, style)| Line::styled(row, style))
                .collect()
        }
        Block::Bars(counts) => {
            let bar = |(label, length, count)| {
                Line::from(vec![
                    format!("{label} ").into(),
                    "▇".repeat(length).green(),
                    format!(" {count}").into(),
                ])
            };
            bars(counts, width - 20).map(bar).collect()
        }
    });
    lines.collect::<Vec<Vec<Line>>>().join(&Line::default())
}

/// Keeps that many characters, and says whether there were more.
fn cut(lines: &mut [Line<'static>], mut characters: usize) -> bool {
    let mut has_more = false;
    for span in lines.iter_mut().flat_map(|line| &mut line.spans) {
        let kept: String = span.content.chars().take(characters).collect();
        characters -= kept.chars().count();
        has_more |= kept.len() < span.content.len();
        span.content = kept.into();
    }
    has_more
}

/// With too little room, each action takes its short form.
fn key_line(messages: Messages, keys: &[(String, Action)], width: usize) -> Line<'static> {
    let line = |is_short: bool| -> Line {
        let spans = keys.iter().flat_map(|(key, action)| {
            let gap = if is_short { "" } else { " " };
            let action = action.label(messages, is_short) + gap;
            [
                format!(" {key} ").bold().not_dim(),
                Span::from(action).not_dim(),
            ]
        });
        spans.collect()
    };
    Some(line(false))
        .filter(|line| line.width() <= width)
        .unwrap_or_else(|| line(true))
}
