//! Making a class.

use askama::Template;
use axum::response::Response;
use serde::Deserialize;

use super::own::path_of;
use super::pasted_roll;
use crate::http::extract::ROLL_BODY;
use crate::http::pages::kit::browser::Browser;
use crate::http::pages::kit::form::Form;
use crate::http::pages::kit::visitor::Visitor;
use crate::messages::Messages;
use crate::service::{NewPupil, OwnedClass, Result};
use crate::values::title::Title;

#[derive(Template)]
#[template(path = "classes/new.html")]
struct NewClassPage {
    t: Messages,
    typed: NewClass,
    preview: Vec<NewPupil>,
    refusal: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct NewClass {
    name: String,
    pupils: String,
    action: String,
}

pub async fn empty_form(browser: Browser) -> Response {
    browser.show(&NewClassPage {
        t: browser.messages,
        typed: NewClass::default(),
        preview: Vec::new(),
        refusal: None,
    })
}

pub async fn submit(
    mut visitor: Visitor,
    Form(typed): Form<NewClass, ROLL_BODY>,
) -> Result<Response> {
    let mut page = NewClassPage {
        t: visitor.messages,
        typed,
        preview: Vec::new(),
        refusal: None,
    };
    let outcome = async {
        page.preview = pasted_roll::read(&page.typed.pupils)?;
        if page.typed.action == "preview" {
            return Ok(None);
        }
        create(&mut visitor, &page.typed.name, &page.preview)
            .await
            .map(Some)
    };
    match outcome.await {
        Ok(Some(class)) => Ok(visitor.redirect(&path_of(&class))),
        Ok(None) => Ok(visitor.show(&page)),
        Err(error) => visitor.show_refusal(error, |refusal| NewClassPage {
            refusal: Some(refusal),
            ..page
        }),
    }
}

/// The same form again gives the class that it made before.
async fn create(visitor: &mut Visitor, name: &str, roll: &[NewPupil]) -> Result<OwnedClass> {
    let name: Title = name.parse()?;
    let owner = visitor.become_player().await?;
    let classes = &visitor.app.service.classes;
    for class in classes.all(&owner).await? {
        if class.name == name.as_str()
            && classes
                .pupils(&class)
                .await?
                .iter()
                .map(|pupil| &pupil.name)
                .eq(roll.iter().map(|pupil| &pupil.name))
        {
            return Ok(class);
        }
    }
    classes.create(&owner, &name, roll).await
}
