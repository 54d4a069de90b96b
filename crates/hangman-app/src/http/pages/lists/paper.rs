//! A list to take away: as a file, on paper, and as a game that needs no server.

use askama::Template;
use axum::response::Response;
use hangman_core::words::{Entry, List};
use hangman_core::{Board, Cell, Language, Rules};

use crate::export::{self, Offline, Words};
use crate::http::download;
use crate::http::extract::Query;
use crate::http::pages::kit::options::Options;
use crate::http::pages::kit::own_lists::{WithList, path_of};
use crate::http::pages::kit::visitor::Visitor;
use crate::messages::Messages;
use crate::service::{OwnedList, Result, WordIndex, in_direction};
use crate::values::picture::Theme;
use crate::values::title::Title;

#[derive(Template)]
#[template(path = "lists/worksheet.html")]
struct WorksheetPage {
    t: Messages,
    list: OwnedList,
    path: String,
    language: Language,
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
    fn new(language: &Language, entry: &Entry) -> Self {
        let answer = entry.word().to_string();
        let has_help =
            entry.clue().is_some() || entry.picture().is_some() || entry.word().letter_count() == 1;
        let rules = Rules::default().with_language(language.clone());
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

#[derive(Template)]
#[template(path = "lists/cover.html")]
struct CoverPage {
    t: Messages,
    list: OwnedList,
    path: String,
    words: List,
}

#[derive(Template)]
#[template(path = "lists/test.html")]
struct TestPage {
    t: Messages,
    list: OwnedList,
    path: String,
    words: List,
}

/// The list as it is asked with these options.
async fn words_of(visitor: &Visitor, list: &OwnedList, options: &Options) -> Result<List> {
    let (words, direction) = (
        visitor.app.service.lists.words(list).await?,
        options.setup.direction,
    );
    let unit = options.category.to_lowercase();
    let asked = move || {
        let mut words = in_direction(words, direction)?.to_playable();
        words.entries.retain(|entry| {
            unit.is_empty()
                || entry
                    .category()
                    .is_some_and(|own| own.to_lowercase() == unit)
        });
        Ok(words)
    };
    visitor.app.service.work(asked).await?
}

pub async fn look_cover_write(
    WithList(visitor, list): WithList,
    Query(options): Query<Options>,
) -> Result<Response> {
    let words = words_of(&visitor, &list, &options).await?;
    Ok(visitor.show(&CoverPage {
        t: visitor.messages,
        path: path_of(&list),
        list,
        words,
    }))
}

pub async fn test(
    WithList(visitor, list): WithList,
    Query(options): Query<Options>,
) -> Result<Response> {
    let words = words_of(&visitor, &list, &options).await?;
    Ok(visitor.show(&TestPage {
        t: visitor.messages,
        path: path_of(&list),
        list,
        words,
    }))
}

pub async fn worksheet(
    WithList(visitor, list): WithList,
    Query(options): Query<Options>,
) -> Result<Response> {
    let words = words_of(&visitor, &list, &options).await?;
    let language = words.language.clone();
    let tasks = visitor.app.service.work(move || {
        words
            .iter()
            .map(|entry| Task::new(&words.language, entry))
            .collect()
    });
    Ok(visitor.show(&WorksheetPage {
        t: visitor.messages,
        language,
        path: path_of(&list),
        tasks: tasks.await?,
        list,
    }))
}

pub async fn file(WithList(visitor, list): WithList) -> Result<Response> {
    let words = visitor.app.service.lists.words(&list).await?;
    Ok(download::csv(
        &list.title,
        export::list(visitor.messages, &list.title, &words),
    ))
}

pub async fn game(
    visitor: &Visitor,
    list: &OwnedList,
    options: Options,
    is_scorm: bool,
) -> Result<Response> {
    let service = &visitor.app.service;
    let words = words_of(visitor, list, &options).await?;
    let (messages, voice) = (visitor.messages, list.voice);
    let title: Title = list.title.parse()?;
    let mut game = options.game(visitor, None)?;
    // The page has the whole way through a word, of which Hangman is the middle step.
    (game.setup.write, game.setup.in_order) = (true, false);
    let sounds = service.lists.sounds_for_a_file(&words).await?;
    let write = move || {
        let (games, writing) = WordIndex::new(&words).deal_all(&game)?;
        let picture = options.theme.unwrap_or(Theme::Balloons).into();
        let offline = Offline {
            messages,
            title: &title,
            words: Words {
                games,
                writing,
                voice,
            },
            sounds,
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
