//! A pupil's own page, and the two ways in: her card, and her name on the class's device.

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::{get, post};
use cookie::time::Duration;
use serde::Deserialize;

use crate::http::app::App;
use crate::http::extract::{Path, Query, parse_id};
use crate::http::pages::kit::browser::{Browser, LONGEST_COOKIE_LIFE};
use crate::http::pages::kit::form::Form;
use crate::http::pages::kit::garden::Garden;
use crate::http::pages::kit::pupil_browser::{
    DEVICE_COOKIE, PUPIL_COOKIE, PupilBrowser, device, label_of, sign_out,
};
use crate::http::pages::rooms::code::CodePage;
use crate::messages::Messages;
use crate::refusal::Thing;
use crate::service::{Agenda, Error, Pupil, Result, TestHeading, plain_code};

/// Holds a card until its pupil has said that it is hers. In the page's address it would stay in the
/// history of a device that others use.
const CARD_COOKIE: &str = "card";
const CARD_COOKIE_LIFE: Duration = Duration::minutes(5);
const CARD_PATH: &str = "/pupil/card";

#[derive(Template)]
#[template(path = "pupil/home.html")]
struct HomePage {
    t: Messages,
    pupil: Pupil,
    can_hand_in: bool,
    class: String,
    /// Not after a tapped name, which anyone at the device could have tapped.
    shows_record: bool,
    agenda: Agenda,
    garden: Garden,
    tests: Vec<TestHeading>,
}

#[derive(Template)]
#[template(path = "pupil/names.html")]
struct NamesPage {
    t: Messages,
    class: String,
    pupils: Vec<Pupil>,
    room: String,
}

#[derive(Template)]
#[template(path = "pupil/card.html")]
struct CardPage {
    t: Messages,
    pupil: Pupil,
}

/// The room that she was on her way to.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Onward {
    room: String,
    pupil: String,
}

impl HomePage {
    fn has_open_test(&self) -> bool {
        self.tests.iter().any(|test| test.is_open)
    }

    /// A tapped name is shown the one that she may just have written.
    fn closed_tests(&self) -> Vec<&TestHeading> {
        self.tests
            .iter()
            .filter(|test| !test.is_open)
            .take(if self.shows_record { usize::MAX } else { 1 })
            .collect()
    }
}

impl Onward {
    fn path(&self) -> String {
        match plain_code(&self.room) {
            code if code.is_empty() => "/pupil".to_owned(),
            code => format!("/r/{code}"),
        }
    }
}

pub fn routes() -> Router<App> {
    Router::new()
        .route("/pupil", get(home).post(tap))
        .route("/pupil/leave", post(leave))
        .route("/c/{card}", get(open_card))
        .route(CARD_PATH, get(ask).post(answer))
}

async fn home(
    PupilBrowser {
        mut browser,
        signed_in,
    }: PupilBrowser,
    Query(onward): Query<Onward>,
) -> Result<Response> {
    let app = browser.app.clone();
    let t = browser.messages;
    let classes = &app.service.classes;
    let room = plain_code(&onward.room);
    if let Some(signed_in) = signed_in {
        let pupil = &signed_in.pupil;
        let agenda = app.service.practice.agenda(&signed_in).await?;
        return Ok(browser.show(&HomePage {
            t,
            pupil: pupil.clone(),
            can_hand_in: classes.has_take_home(pupil.class).await?,
            class: classes.class(pupil.class).await?.name,
            shows_record: !signed_in.is_tapped(),
            garden: Garden {
                words: agenda.learned,
            },
            agenda,
            tests: classes.tests_of(pupil).await?,
        }));
    }
    if let Some(device) = device(&browser).await? {
        let class = classes.class(device.class).await?.name;
        return Ok(browser.show(&NamesPage {
            t,
            class,
            pupils: super::own::sorted(t, classes.names_on(&device).await?),
            room,
        }));
    }
    browser.remove_cookie(PUPIL_COOKIE, "/");
    browser.remove_cookie(DEVICE_COOKIE, "/");
    Ok(browser.show(&CodePage {
        t,
        code: String::new(),
        is_for_card: true,
        room,
        refusal: None,
    }))
}

async fn tap(mut browser: Browser, Form(onward): Form<Onward>) -> Result<Response> {
    let Some(device) = device(&browser).await? else {
        return Ok(browser.redirect("/pupil"));
    };
    sign_out(&mut browser).await?;
    let token = browser
        .app
        .service
        .classes
        .tap(&device, parse_id(Thing::Pupil, &onward.pupil)?)
        .await?;
    browser.set_cookie(PUPIL_COOKIE, &token, "/", LONGEST_COOKIE_LIFE);
    Ok(browser.redirect(&onward.path()))
}

async fn leave(mut browser: Browser, Form(onward): Form<Onward>) -> Result<Response> {
    if let Some(token) = browser.cookie(PUPIL_COOKIE) {
        browser.app.service.rooms.leave_class_rooms(&token).await?;
    }
    sign_out(&mut browser).await?;
    Ok(browser.redirect(&onward.path()))
}

/// Opening a card only asks, so that nobody is signed in as someone else unawares.
async fn open_card(
    PupilBrowser {
        mut browser,
        signed_in,
    }: PupilBrowser,
    Path(card): Path<String>,
    Query(onward): Query<Onward>,
) -> Result<Response> {
    let t = browser.messages;
    match browser.app.service.classes.holder_of(&card).await {
        Ok(pupil) if signed_in.is_some_and(|own| own.pupil.id == pupil.id && !own.is_tapped()) => {
            Ok(browser.redirect(&onward.path()))
        }
        Ok(pupil) => {
            let held = format!("{}-{}", pupil.card, pupil.pass());
            browser.set_cookie(CARD_COOKIE, &held, CARD_PATH, CARD_COOKIE_LIFE);
            Ok(browser.redirect(&format!("{CARD_PATH}?room={}", plain_code(&onward.room))))
        }
        Err(error) => browser.show_refusal(error, |refusal| CodePage {
            is_for_card: true,
            ..CodePage::refused(t, card, plain_code(&onward.room), refusal)
        }),
    }
}

async fn ask(browser: Browser, Query(onward): Query<Onward>) -> Result<Response> {
    Ok(match holder_of_opened_card(&browser).await? {
        Some(pupil) => browser.show(&CardPage {
            t: browser.messages,
            pupil,
        }),
        None => browser.redirect(&onward.path()),
    })
}

/// The form names the pupil if she says that the card is hers.
async fn answer(
    mut browser: Browser,
    Query(onward): Query<Onward>,
    Form(answer): Form<Onward>,
) -> Result<Response> {
    let holder = holder_of_opened_card(&browser).await?;
    browser.remove_cookie(CARD_COOKIE, CARD_PATH);
    if let Some(pupil) = holder.filter(|pupil| pupil.id.to_string() == answer.pupil) {
        sign_out(&mut browser).await?;
        let device = device(&browser).await?;
        let token = browser
            .app
            .service
            .classes
            .sign_in(&pupil, device.as_ref())
            .await?;
        browser.set_cookie(PUPIL_COOKIE, &token, "/", LONGEST_COOKIE_LIFE);
    }
    Ok(browser.redirect(&onward.path()))
}

/// The pass beside the card keeps the cookie from being a way round the limit on wrong cards.
async fn holder_of_opened_card(browser: &Browser) -> Result<Option<Pupil>> {
    let held = browser.cookie(CARD_COOKIE).unwrap_or_default();
    let Some((card, pass)) = held.split_once('-') else {
        return Ok(None);
    };
    match browser.app.service.classes.holder_of(card).await {
        Err(Error::Refused(_)) => Ok(None),
        holder => Ok(Some(holder?).filter(|pupil| pupil.pass() == pass)),
    }
}
