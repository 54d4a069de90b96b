//! Whoever practises, and what. The path says whether that is the pupil or the visitor.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;

use crate::http::app::App;
use crate::http::extract::{ListPath, Query};
use crate::http::pages::kit::browser::Browser;
use crate::http::pages::kit::options::Options;
use crate::http::pages::kit::own_lists;
use crate::http::pages::kit::pupil_browser::PupilBrowser;
use crate::http::pages::kit::visitor::Visitor;
use crate::refusal::Thing;
use crate::service::{Caller, Result, SavedList, Work};
use crate::values::picture::Theme;
use crate::values::setup::{Direction, Setup};

pub struct Learner {
    pub browser: Browser,
    pub caller: Caller,
    /// `None` is all that is due today.
    pub list: Option<SavedList>,
    /// That of her sitting.
    path: String,
    pub asked: Asked,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub struct Asked {
    direction: Direction,
    /// How many words today had left when this one was dealt. So a move needs no schedule.
    pub left: usize,
    /// She has just seen the word.
    pub covered: bool,
}

impl FromRequestParts<App> for Learner {
    type Rejection = Response;

    async fn from_request_parts(
        parts: &mut Parts,
        app: &App,
    ) -> std::result::Result<Self, Response> {
        match Self::find(parts, app).await {
            Ok(Ok(learner)) => Ok(learner),
            Ok(Err(sign_in)) => Err(sign_in),
            Err(error) => Err(error.into_response()),
        }
    }
}

impl Learner {
    /// The inner error sends a pupil to sign in.
    async fn find(parts: &mut Parts, app: &App) -> Result<std::result::Result<Self, Response>> {
        let is_today = parts.uri.path().split('/').nth(2) == Some("today");
        let id = if is_today {
            None
        } else {
            Some(ListPath::id(parts, app).await?)
        };
        let Query(asked) = Query::from_request_parts(parts, app).await?;
        let (browser, caller, path) = if parts.uri.path().starts_with("/pupil/") {
            let PupilBrowser { browser, signed_in } =
                PupilBrowser::from_request_parts(parts, app).await?;
            let Some(signed_in) = signed_in else {
                return Ok(Err(browser.redirect("/pupil")));
            };
            (
                browser,
                Caller::Pupil(signed_in),
                id.map_or("/pupil/today".to_owned(), |id| {
                    format!("/pupil/practice/{id}")
                }),
            )
        } else {
            let visitor = Visitor::from_request_parts(parts, app).await?;
            if is_today && visitor.player().is_none() {
                return Ok(Err(visitor.redirect("/learn")));
            }
            let caller = Caller::Player(visitor.owner(Thing::List)?.clone());
            (
                visitor.into_browser(),
                caller,
                id.map_or("/learn/today".to_owned(), |id| format!("/practice/{id}")),
            )
        };
        let list = match id {
            Some(id) => Some(app.service.practice.list(&caller, id).await?),
            None => None,
        };
        Ok(Ok(Self {
            browser,
            caller,
            list,
            path,
            asked,
        }))
    }

    pub async fn work(&self) -> Result<Work<'_>> {
        let practice = &self.browser.app.service.practice;
        match &self.list {
            Some(list) => {
                practice
                    .on_list(&self.caller, list, setup(self.asked.direction))
                    .await
            }
            None => practice.today(&self.caller).await,
        }
    }

    /// A pupil is not shown her list's, which may name her group.
    pub fn title(&self) -> String {
        let list = self.list.as_ref().filter(|_| self.pupil().is_none());
        list.map_or_else(
            || self.browser.messages.today_title(),
            |list| list.title.clone(),
        )
    }

    /// The address of the sitting, with `rest` after its path.
    pub fn address(&self, rest: &str) -> String {
        with_direction(format!("{}{rest}", self.path), self.asked.direction)
    }

    pub fn pupil(&self) -> Option<&crate::service::Pupil> {
        match &self.caller {
            Caller::Pupil(signed_in) => Some(&signed_in.pupil),
            _ => None,
        }
    }

    /// Where she goes when she stops.
    pub fn home(&self) -> String {
        match (self.pupil(), &self.list) {
            (Some(_), _) => "/pupil".to_owned(),
            (None, Some(list)) => own_lists::path_of(list),
            (None, None) => "/learn".to_owned(),
        }
    }

    /// Not after a tapped name, which anyone at the device could have tapped.
    pub fn shows_record(&self) -> bool {
        !matches!(&self.caller, Caller::Pupil(signed_in) if signed_in.is_tapped())
    }

    pub fn theme(&self) -> Theme {
        match self.caller {
            Caller::Pupil(_) => Theme::Balloons,
            _ => Options::remembered(&self.browser).theme(&self.browser.app),
        }
    }
}

pub fn setup(direction: Direction) -> Setup {
    Setup {
        write: true,
        direction,
        ..Setup::default()
    }
    .for_people(false)
}

pub fn with_direction(address: String, direction: Direction) -> String {
    match direction {
        Direction::Forward => address,
        Direction::Reverse if address.contains('?') => address + "&direction=reverse",
        Direction::Reverse => address + "?direction=reverse",
    }
}
