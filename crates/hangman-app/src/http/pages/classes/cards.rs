//! The sheet of cards, to print and cut up.

use askama::Template;
use axum::response::Response;
use serde::Deserialize;

use super::own::{WithClass, path_of};
use crate::http::extract::Query;
use crate::messages::Messages;
use crate::service::{OwnedClass, Pupil, Result};

#[derive(Template)]
#[template(path = "classes/cards.html")]
struct CardsPage {
    t: Messages,
    class: OwnedClass,
    path: String,
    site: String,
    pupils: Vec<Pupil>,
    is_private: bool,
}

#[derive(Deserialize)]
pub struct Only {
    /// One pupil's id, for her card alone.
    pupil: Option<String>,
}

pub async fn show(
    WithClass(visitor, class): WithClass,
    Query(only): Query<Only>,
) -> Result<Response> {
    let mut pupils = visitor.app.service.classes.pupils(&class).await?;
    pupils.retain(|pupil| {
        only.pupil
            .as_ref()
            .is_none_or(|id| *id == pupil.id.to_string())
    });
    Ok(visitor.show(&CardsPage {
        t: visitor.messages,
        path: path_of(&class),
        site: visitor.site(),
        is_private: visitor.app.config.is_private,
        class,
        pupils,
    }))
}

/// In two halves, which are easier to copy.
fn spaced(card: &str) -> String {
    let (first, second) = card.split_at(card.floor_char_boundary(card.len() / 2));
    format!("{first}-{second}")
}
