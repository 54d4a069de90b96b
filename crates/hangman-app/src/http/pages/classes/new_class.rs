//! Making a class.

use askama::Template;
use axum::response::Response;
use serde::Deserialize;

use super::own::{pasted_names, path_of};
use crate::http::extract::ROLL_BODY;
use crate::http::pages::kit::browser::Browser;
use crate::http::pages::kit::form::Form;
use crate::http::pages::kit::visitor::Visitor;
use crate::messages::Messages;
use crate::service::{OwnedClass, Result};
use crate::values::title::Title;

#[derive(Template)]
#[template(path = "classes/new.html")]
struct NewClassPage {
    t: Messages,
    typed: NewClass,
    refusal: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct NewClass {
    name: String,
    pupils: String,
}

pub async fn empty_form(browser: Browser) -> Response {
    browser.show(&NewClassPage {
        t: browser.messages,
        typed: NewClass::default(),
        refusal: None,
    })
}

pub async fn submit(
    mut visitor: Visitor,
    Form(typed): Form<NewClass, ROLL_BODY>,
) -> Result<Response> {
    match create(&mut visitor, &typed).await {
        Ok(class) => Ok(visitor.redirect(&path_of(&class))),
        Err(error) => visitor.show_refusal(error, |refusal| NewClassPage {
            t: visitor.messages,
            typed,
            refusal: Some(refusal),
        }),
    }
}

/// The same form again gives the class that it made before.
async fn create(visitor: &mut Visitor, typed: &NewClass) -> Result<OwnedClass> {
    let name: Title = typed.name.parse()?;
    let names = pasted_names(&typed.pupils)?;
    let owner = visitor.become_player().await?;
    let classes = &visitor.app.service.classes;
    for class in classes.all(&owner).await? {
        if class.name == name.as_str()
            && classes
                .pupils(&class)
                .await?
                .iter()
                .map(|pupil| &pupil.name)
                .eq(&names)
        {
            return Ok(class);
        }
    }
    classes.create(&owner, &name, &names).await
}
