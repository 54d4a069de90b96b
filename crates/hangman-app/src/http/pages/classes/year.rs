//! A new year for a class: moving it up, copying its work, and archiving it.

use askama::Template;
use axum::response::Response;

use super::own::{WithClass, other_classes, path_of};
use crate::http::extract::invalid_form;
use crate::http::pages::kit::form::{Fields, Form};
use crate::http::pages::kit::visitor::Visitor;
use crate::messages::Messages;
use crate::refusal::{RequestFault, Thing};
use crate::service::{OwnedClass, Result};

#[derive(Template)]
#[template(path = "classes/year.html")]
struct YearPage {
    t: Messages,
    class: OwnedClass,
    others: Vec<OwnedClass>,
    typed: Fields,
    refusal: Option<String>,
}

impl YearPage {
    async fn new(visitor: &Visitor, class: OwnedClass, typed: Fields) -> Result<Self> {
        Ok(Self {
            t: visitor.messages,
            others: other_classes(visitor, &class).await?,
            class,
            typed,
            refusal: None,
        })
    }
}

pub async fn show(WithClass(visitor, class): WithClass) -> Result<Response> {
    Ok(visitor.show(&YearPage::new(&visitor, class, Fields::default()).await?))
}

pub async fn submit(
    WithClass(visitor, mut class): WithClass,
    Form(typed): Form<Fields>,
) -> Result<Response> {
    match carry_out(&visitor, &mut class, &typed).await {
        Ok(path) => Ok(visitor.redirect(&path)),
        Err(error) => {
            let page = YearPage::new(&visitor, class, typed).await?;
            visitor.show_refusal(error, |refusal| YearPage {
                refusal: Some(refusal),
                ..page
            })
        }
    }
}

/// Gives the path to go on to.
async fn carry_out(visitor: &Visitor, class: &mut OwnedClass, typed: &Fields) -> Result<String> {
    let classes = &visitor.app.service.classes;
    match typed.get("action") {
        "move-up" => classes.move_up(class, typed.get("name").parse()?).await?,
        "bring-back" => classes.set_archived(class, false).await?,
        "archive" => {
            return classes
                .set_archived(class, true)
                .await
                .map(|()| "/teach".to_owned());
        }
        "copy" => {
            let to = classes
                .get(visitor.owner(Thing::Class)?, typed.get("to"))
                .await?;
            let start = typed.get("start").parse().map_err(invalid_form)?;
            classes
                .copy_assignments(class, &to, start, &visitor.zone())
                .await?;
            return Ok(path_of(&to));
        }
        _ => return Err(RequestFault::UnknownAction.into()),
    }
    Ok(path_of(class))
}
