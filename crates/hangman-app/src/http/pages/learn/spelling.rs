//! The built-in spelling lists.

use askama::Template;
use axum::response::Response;
use hangman_core::words::List;
use hangman_core::words::spelling::{self, SpellingList, Variety};
use serde::Deserialize;

use super::practice;
use crate::http::extract::Query;
use crate::http::pages::kit::browser::Browser;
use crate::http::pages::kit::form::Form;
use crate::http::pages::kit::own_lists;
use crate::http::pages::kit::visitor::Visitor;
use crate::messages::Messages;
use crate::refusal::Thing;
use crate::service::Result;
use crate::values::setup::Direction;

#[derive(Template)]
#[template(path = "spelling.html")]
struct SpellingPage {
    t: Messages,
    variety: Variety,
    levels: Vec<(u8, &'static [SpellingList])>,
}

impl SpellingPage {
    fn varieties(&self) -> [(Variety, String); 2] {
        [
            (Variety::British, self.t.spelling_british()),
            (Variety::American, self.t.spelling_american()),
        ]
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Chosen {
    language: String,
    /// The title of the list to practise, or to open as her own.
    practise: String,
    open: String,
}

impl Chosen {
    fn variety(&self) -> Variety {
        self.language
            .parse()
            .ok()
            .and_then(|language| Variety::of(&language))
            .unwrap_or_default()
    }
}

pub async fn show(browser: Browser, Query(chosen): Query<Chosen>) -> Response {
    let variety = chosen.variety();
    let levels = spelling::lists(variety)
        .chunk_by(|a, b| a.level == b.level)
        .filter_map(|lists| Some((lists.first()?.level, lists)))
        .collect();
    browser.show(&SpellingPage {
        t: browser.messages,
        variety,
        levels,
    })
}

/// Asking again gives the same copy, and so the same practice.
pub async fn submit(mut visitor: Visitor, Form(chosen): Form<Chosen>) -> Result<Response> {
    let variety = chosen.variety();
    let list = spelling::lists(variety)
        .iter()
        .find(|list| [&chosen.practise, &chosen.open].contains(&&list.title))
        .ok_or(Thing::List)?;
    let owner = visitor.become_player().await?;
    let words = List::new(variety.language(), list.entries.clone());
    let copy = visitor
        .app
        .service
        .lists
        .keep(&owner, list.title.parse()?, words)
        .await?;
    Ok(visitor.redirect(&if chosen.open.is_empty() {
        practice::first_word(&visitor, &copy, Direction::Forward).await?
    } else {
        own_lists::path_of(&copy)
    }))
}
