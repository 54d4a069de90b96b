//! A pupil's test: her sheet while it is open, and then her marks.

use askama::Template;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use hangman_core::marking::{Mark, Stretch, difference};

use crate::http::extract::{Path, ROLL_BODY, parse_id};
use crate::http::pages::kit::form::{Fields, Form};
use crate::http::pages::kit::pupil_browser::{PupilBrowser, label_of};
use crate::messages::Messages;
use crate::refusal::{Refusal, Thing};
use crate::service::{Question, Result, SignedIn, TestSheet};

#[derive(Template)]
#[template(path = "pupil/test.html")]
struct SheetPage<'a> {
    t: Messages,
    signed_in: &'a SignedIn,
    sheet: TestSheet,
    /// What came too late, with the reason.
    typed: Fields,
    refusal: Option<String>,
}

fn stretches(question: &Question, mark: &Mark) -> Vec<Stretch> {
    difference(
        question.written.as_deref().unwrap_or_default(),
        &mark.expected,
    )
}

pub async fn show(
    PupilBrowser { browser, signed_in }: PupilBrowser,
    Path(id): Path<String>,
) -> Result<Response> {
    let Some(signed_in) = &signed_in else {
        return Ok(browser.redirect("/pupil"));
    };
    let sheet = browser
        .app
        .service
        .classes
        .sheet(signed_in, parse_id(Thing::Test, &id)?)
        .await?;
    Ok(browser.show(&SheetPage {
        t: browser.messages,
        signed_in,
        sheet,
        typed: Fields::default(),
        refusal: None,
    }))
}

/// A script sends each answer as it is written. The form names its pupil, since the device may have been handed on.
pub async fn submit(
    PupilBrowser { browser, signed_in }: PupilBrowser,
    Path(id): Path<String>,
    Form(typed): Form<Fields, ROLL_BODY>,
) -> Result<Response> {
    let signed_in = &signed_in
        .filter(|own| label_of(own.pupil.id) == typed.get("learner"))
        .ok_or(Refusal::Unauthorized)?;
    let (classes, id) = (&browser.app.service.classes, parse_id(Thing::Test, &id)?);
    let answers = typed
        .changed("answer")
        .map(|(question, written)| Ok((parse_id(Thing::Entry, question)?, written)));
    let answers = answers.collect::<Result<Vec<_>>>()?;
    match classes.answer(&signed_in.pupil, id, &answers).await {
        Ok(()) if browser.is_script => Ok(StatusCode::NO_CONTENT.into_response()),
        Ok(()) => Ok(browser.redirect("/pupil")),
        Err(error) if browser.is_script => Err(error),
        Err(error) => {
            let sheet = classes.sheet(signed_in, id).await?;
            browser.show_refusal(error, |refusal| SheetPage {
                t: browser.messages,
                signed_in,
                sheet,
                typed,
                refusal: Some(refusal),
            })
        }
    }
}
