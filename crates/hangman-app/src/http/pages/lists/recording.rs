//! The page on which a list's owner says each word.

use askama::Template;
use axum::body::Body;
use axum::response::Response;
use serde::Deserialize;

use crate::http::extract::{Path, Query, parse_id, read_body};
use crate::http::pages::kit::own_lists::{WithList, path_of};
use crate::messages::Messages;
use crate::refusal::Thing;
use crate::service::{MOST_SOUND_BYTES, MOST_SOUND_SECONDS, OwnedList, Result, SavedEntry};
use crate::values::voice::sound_path;

const WORDS_ON_A_PAGE: usize = 200;

#[derive(Template)]
#[template(path = "lists/record.html")]
struct RecordPage {
    t: Messages,
    list: OwnedList,
    path: String,
    entries: Vec<SavedEntry>,
    /// The next page, if there is one.
    later: Option<usize>,
}

#[derive(Deserialize)]
pub struct Showing {
    #[serde(default)]
    page: u16,
}

pub async fn show(
    WithList(visitor, list): WithList,
    Query(Showing { page }): Query<Showing>,
) -> Result<Response> {
    let page = usize::from(page);
    let entries = visitor.app.service.lists.words(&list).await?.entries;
    Ok(visitor.show(&RecordPage {
        t: visitor.messages,
        path: path_of(&list),
        later: (entries.len() > (page + 1) * WORDS_ON_A_PAGE).then_some(page + 1),
        entries: entries
            .into_iter()
            .skip(page * WORDS_ON_A_PAGE)
            .take(WORDS_ON_A_PAGE)
            .collect(),
        list,
    }))
}

/// Answers with the recording's address.
pub async fn keep(
    WithList(visitor, list): WithList,
    Path((_list, entry)): Path<(String, String)>,
    body: Body,
) -> Result<String> {
    let wav = read_body(body, MOST_SOUND_BYTES).await?;
    let saved = visitor
        .app
        .service
        .lists
        .set_sound(&list, parse_id(Thing::Entry, &entry)?, Some(wav))
        .await?;
    Ok(saved
        .entry
        .prompt()
        .sound()
        .map(sound_path)
        .unwrap_or_default())
}

pub async fn remove(
    WithList(visitor, list): WithList,
    Path((_list, entry)): Path<(String, String)>,
) -> Result<()> {
    visitor
        .app
        .service
        .lists
        .set_sound(&list, parse_id(Thing::Entry, &entry)?, None)
        .await
        .map(drop)
}
