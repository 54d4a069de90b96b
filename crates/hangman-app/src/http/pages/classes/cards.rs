//! The sheet of cards, to print and cut up.

use askama::Template;
use axum::response::Response;
use serde::Deserialize;

use super::own::{WithClass, path_of};
use crate::http::extract::Query;
use crate::messages::{Html, Messages};
use crate::service::{OwnedClass, Pupil, Result};

#[derive(Template)]
#[template(path = "classes/cards.html")]
struct CardsPage {
    t: Messages,
    class: OwnedClass,
    path: String,
    site: String,
    pupils: Vec<Pupil>,
    site_warning: Option<Html>,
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
    let classes = &visitor.app.service.classes;
    let (site, site_warning) = (visitor.site(), visitor.site_warning());
    if only.pupil.is_none() && site_warning.is_none() {
        classes.note_cards(&class, &site).await?;
    }
    let mut pupils = super::own::sorted(visitor.messages, classes.pupils(&class).await?);
    pupils.retain(|pupil| {
        only.pupil
            .as_ref()
            .is_none_or(|id| *id == pupil.id.to_string())
    });
    Ok(visitor.show(&CardsPage {
        t: visitor.messages,
        path: path_of(&class),
        site,
        site_warning,
        class,
        pupils,
    }))
}

/// In two halves, which are easier to copy.
fn spaced(card: &str) -> String {
    let (first, second) = card.split_at(card.floor_char_boundary(card.len() / 2));
    format!("{first}-{second}")
}
