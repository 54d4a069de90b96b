//! The file that is taken home, and the pages on which its codes are handed in.

use askama::Template;
use axum::response::Response;

use super::own::{WithClass, path_of, sorted};
use crate::export;
use crate::http::download;
use crate::http::extract::{LIST_BODY, Path, ROLL_BODY, parse_id};
use crate::http::pages::kit::browser::Browser;
use crate::http::pages::kit::form::{Fields, Form};
use crate::http::pages::kit::pupil_browser::PupilBrowser;
use crate::messages::Messages;
use crate::refusal::Thing;
use crate::service::{HandedIn, Pupil, Result};

#[derive(Template)]
#[template(path = "classes/hand_in.html")]
struct HandInPage {
    t: Messages,
    /// The path and name of the page that it is reached from.
    back: (String, String),
    /// Those among whom a teacher can choose. A pupil has none.
    pupils: Vec<Pupil>,
    text: String,
    outcome: HandedIn,
    refusal: Option<String>,
}

impl HandInPage {
    fn new(t: Messages, back: (String, String)) -> Self {
        Self {
            t,
            back,
            pupils: Vec::new(),
            text: String::new(),
            outcome: HandedIn::default(),
            refusal: None,
        }
    }

    fn for_pupil(t: Messages) -> Self {
        Self::new(t, ("/pupil".to_owned(), t.pupil_my_class()))
    }

    /// The text stays for as long as any of its codes is left.
    fn answer(self, browser: &Browser, text: &str, outcome: Result<HandedIn>) -> Result<Response> {
        let page = Self {
            text: text.to_owned(),
            ..self
        };
        match outcome {
            Ok(outcome)
                if outcome.unmatched.is_empty()
                    && outcome.damaged.is_empty()
                    && outcome.foreign.is_empty() =>
            {
                Ok(browser.show(&Self {
                    text: String::new(),
                    outcome,
                    ..page
                }))
            }
            Ok(outcome) => Ok(browser.show(&Self { outcome, ..page })),
            Err(error) => browser.show_refusal(error, |refusal| Self {
                refusal: Some(refusal),
                ..page
            }),
        }
    }

    fn names(&self) -> String {
        self.outcome
            .pupils
            .iter()
            .map(|pupil| pupil.name.as_str())
            .collect::<Vec<_>>()
            .join(", ")
    }
}

pub async fn file(
    WithClass(visitor, class): WithClass,
    Path((_code, id)): Path<(String, String)>,
) -> Result<Response> {
    let service = &visitor.app.service;
    let homework = service
        .practice
        .take_home(&class, parse_id(Thing::Assignment, &id)?)
        .await?;
    let (t, now) = (visitor.messages, service.clock().now());
    service
        .work(move || {
            Ok(download::page(
                &homework.title,
                export::take_home(t, &homework, now)?,
            ))
        })
        .await?
}

pub async fn show(WithClass(visitor, class): WithClass) -> Response {
    visitor.show(&HandInPage::new(
        visitor.messages,
        (path_of(&class), class.name.clone()),
    ))
}

pub async fn submit(
    WithClass(visitor, class): WithClass,
    Form(typed): Form<Fields, LIST_BODY>,
) -> Result<Response> {
    let (t, classes, text) = (
        visitor.messages,
        &visitor.app.service.classes,
        typed.get("text"),
    );
    let outcome = classes
        .hand_in(&class, text, |code| {
            typed.of("whose", code.log)?.parse().ok()
        })
        .await;
    let page = HandInPage {
        pupils: sorted(t, classes.pupils(&class).await?),
        ..HandInPage::new(t, (path_of(&class), class.name.clone()))
    };
    page.answer(&visitor, text, outcome)
}

pub async fn show_own(PupilBrowser { browser, signed_in }: PupilBrowser) -> Response {
    signed_in.map_or_else(
        || browser.redirect("/pupil"),
        |_| browser.show(&HandInPage::for_pupil(browser.messages)),
    )
}

pub async fn submit_own(
    PupilBrowser { browser, signed_in }: PupilBrowser,
    Form(typed): Form<Fields, ROLL_BODY>,
) -> Result<Response> {
    let Some(signed_in) = signed_in else {
        return Ok(browser.redirect("/pupil"));
    };
    let outcome = browser
        .app
        .service
        .classes
        .hand_in_own(&signed_in.pupil, typed.get("text"))
        .await;
    HandInPage::for_pupil(browser.messages).answer(&browser, typed.get("text"), outcome)
}
