//! A list to take away: as a file, as a worksheet with its answers, and as a game that needs no server.

use askama::Template;
use axum::response::Response;
use hangman_core::words::List;
use hangman_core::{Board, Cell, Rules};

use crate::export::{self, Offline};
use crate::http::download;
use crate::http::pages::kit::options::Options;
use crate::http::pages::kit::own_lists::{WithList, path_of};
use crate::http::pages::kit::visitor::Visitor;
use crate::messages::Messages;
use crate::service::{OwnedList, Result, SavedEntry, WordIndex};
use crate::values::picture::Theme;
use crate::values::title::Title;

#[derive(Template)]
#[template(path = "lists/worksheet.html")]
struct WorksheetPage {
    t: Messages,
    list: OwnedList,
    path: String,
    tasks: Vec<Task>,
}

struct Task {
    answer: String,
    clue: Option<String>,
    picture: Option<String>,
    article: Option<String>,
    /// Each box's text, which is empty for a letter to fill in, and its class.
    boxes: Vec<(String, &'static str)>,
}

impl Task {
    /// A word with no clue shows every other letter in place of one.
    fn new(words: &List<SavedEntry>, saved: &SavedEntry) -> Self {
        let entry = words.playable(&saved.entry);
        let answer = entry.word().to_string();
        let has_help =
            entry.clue().is_some() || entry.picture().is_some() || entry.word().letter_count() == 1;
        let rules = Rules::default().with_language(words.language.clone());
        let board = Board::from_pattern(&answer, "", rules).ok();
        let boxes =
            board
                .iter()
                .flat_map(Board::cells)
                .enumerate()
                .map(|(index, cell)| match cell {
                    Cell::Sign(sign) => (sign.to_owned(), "sign"),
                    Cell::Letter(letter) if !has_help && index % 2 == 0 => {
                        (letter.to_owned(), "box")
                    }
                    Cell::Letter(_) | Cell::Hidden => (String::new(), "box"),
                });
        Self {
            boxes: boxes.collect(),
            clue: entry.clue().map(ToString::to_string),
            picture: entry.picture().map(ToString::to_string),
            article: entry.article().map(String::from),
            answer,
        }
    }
}

pub async fn worksheet(WithList(visitor, list): WithList) -> Result<Response> {
    let service = &visitor.app.service;
    let words = service.lists.words(&list).await?;
    let tasks = service.work(move || {
        words
            .entries
            .iter()
            .map(|saved| Task::new(&words, saved))
            .collect()
    });
    Ok(visitor.show(&WorksheetPage {
        t: visitor.messages,
        path: path_of(&list),
        tasks: tasks.await?,
        list,
    }))
}

pub async fn file(WithList(visitor, list): WithList) -> Result<Response> {
    let words = visitor.app.service.lists.words(&list).await?;
    Ok(download::csv(
        &list.title,
        export::list(visitor.messages, &words),
    ))
}

pub async fn game(
    visitor: &Visitor,
    list: &OwnedList,
    options: Options,
    is_scorm: bool,
) -> Result<Response> {
    let service = &visitor.app.service;
    let words = service.lists.words(list).await?;
    let messages = visitor.messages;
    let title: Title = list.title.parse()?;
    let has_voice = list.has_voice;
    let game = options.game(visitor, None)?;
    let write = move || {
        let games = WordIndex::new(&words.to_playable()).deal_all(&game)?;
        let picture = options.theme.unwrap_or(Theme::Balloons).into();
        let offline = Offline {
            messages,
            title: &title,
            games: &games,
            has_voice,
            picture,
        };
        Ok(if is_scorm {
            download::zip(title.as_str(), offline.scorm())
        } else {
            download::page(title.as_str(), offline.page())
        })
    };
    service.work(write).await?
}
