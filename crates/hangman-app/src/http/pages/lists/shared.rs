//! A list as those who have its link see it.

use askama::Template;
use axum::response::Response;
use serde::Deserialize;

use super::play;
use crate::http::extract::Path;
use crate::http::pages::kit::browser::Browser;
use crate::http::pages::kit::form::Form;
use crate::http::pages::kit::options::Options;
use crate::http::pages::kit::own_lists::path_of;
use crate::http::pages::kit::visitor::Visitor;
use crate::messages::Messages;
use crate::service::{Result, SavedEntry, SavedList};

const WORDS_SHOWN: usize = 500;

#[derive(Template)]
#[template(path = "lists/shared.html")]
struct SharedPage {
    t: Messages,
    site: String,
    list: SavedList,
    entries: Vec<SavedEntry>,
}

#[derive(Deserialize)]
pub struct Pressed {
    #[serde(default)]
    copy: bool,
}

pub async fn show(browser: Browser, Path(secret): Path<String>) -> Result<Response> {
    let lists = &browser.app.service.lists;
    let list = lists.shared(&secret).await?;
    let mut entries = lists.words(&list).await?.entries;
    entries.truncate(WORDS_SHOWN);
    Ok(browser.show(&SharedPage {
        t: browser.messages,
        site: browser.site(),
        list,
        entries,
    }))
}

pub async fn submit(
    mut visitor: Visitor,
    Path(secret): Path<String>,
    Form(pressed): Form<Pressed>,
) -> Result<Response> {
    let list = visitor.app.service.lists.shared(&secret).await?;
    if !pressed.copy {
        return play::start(&mut visitor, &list, Options::default()).await;
    }
    let owner = visitor.become_player().await?;
    let copy = visitor
        .app
        .service
        .lists
        .copy(&list, &owner, list.title.parse()?)
        .await?;
    Ok(visitor.redirect(&path_of(&copy)))
}
