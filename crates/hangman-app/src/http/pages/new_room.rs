//! The form that opens a room.

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::get;
use hangman_core::room::{Mode, Moment};
use jiff::civil::DateTime;
use jiff::tz::{Offset, TimeZone};
use serde::Deserialize;

use super::browser::{Browser, LONGEST_COOKIE_LIFE};
use super::form::parse_filled;
use super::list_form::ListForm;
use super::options::{Bank, banks};
use super::visitor::Visitor;
use crate::http::app::App;
use crate::messages::Messages;
use crate::picture::Theme;
use crate::refusal::{Field, RequestFault};
use crate::service::{NewRoom, Result, RoomOptions, RoomWords};

/// Holds the host's token, for that room's path alone.
pub const HOST_COOKIE: &str = "host";
const WORDS_FROM_A_CATEGORY: usize = 10;

#[derive(Template)]
#[template(path = "new_room.html")]
struct NewRoomPage<'a> {
    t: Messages,
    form: ListForm,
    settings: Settings,
    banks: Vec<Bank<'a>>,
    theme: Theme,
}

#[derive(Deserialize)]
#[serde(default)]
struct Settings {
    mode: String,
    shuffle: bool,
    most_words: String,
    deadline: String,
    offset: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            mode: Mode::Race.name().to_owned(),
            shuffle: false,
            most_words: String::new(),
            deadline: String::new(),
            offset: String::new(),
        }
    }
}

impl Settings {
    fn mode(&self) -> Option<Mode> {
        Mode::named(&self.mode)
    }
}

pub fn routes() -> Router<App> {
    Router::new().route("/host", get(empty_form).post(submit))
}

impl<'a> NewRoomPage<'a> {
    fn new(browser: &'a Browser, form: ListForm, settings: Settings) -> Self {
        Self {
            t: browser.messages,
            theme: theme(&form),
            banks: banks(&browser.app),
            form,
            settings,
        }
    }
}

fn theme(form: &ListForm) -> Theme {
    form.options.theme.unwrap_or(Theme::Balloons)
}

async fn empty_form(browser: Browser) -> Response {
    browser.show(&NewRoomPage::new(
        &browser,
        ListForm::default(),
        Settings::default(),
    ))
}

async fn submit(mut visitor: Visitor, mut form: ListForm) -> Result<Response> {
    let settings: Settings = form.read()?;
    match open_or_preview(&mut visitor, &mut form, &settings).await {
        Ok(Some(room)) => Ok(enter_as_host(&mut visitor, &room)),
        Ok(None) => Ok(visitor.show(&NewRoomPage::new(&visitor, form, settings))),
        Err(error) => visitor.show_refusal(error, |refusal| {
            form.refusal = Some(refusal);
            NewRoomPage::new(&visitor, form, settings)
        }),
    }
}

/// Opens the room, or only puts the preview into the form.
async fn open_or_preview(
    visitor: &mut Visitor,
    form: &mut ListForm,
    settings: &Settings,
) -> Result<Option<NewRoom>> {
    let has_list = form.has_list() || form.wants_preview;
    let words = if has_list {
        let list = form.import(visitor, false).await?;
        if form.wants_preview {
            form.preview = Some(list);
            return Ok(None);
        }
        RoomWords::List(list)
    } else if form.options.category.is_empty() {
        return Err(RequestFault::NoListOrCategory.into());
    } else {
        RoomWords::Category
    };
    form.options.own = has_list;
    let most_words = parse_filled(Field::WordCount, &settings.most_words)?;
    let options = RoomOptions {
        mode: settings.mode().ok_or(RequestFault::UnknownAction)?,
        theme: theme(form),
        shuffles: settings.shuffle || !has_list,
        most_words: most_words.or((!has_list).then_some(WORDS_FROM_A_CATEGORY)),
        deadline: read_deadline(&settings.deadline, &settings.offset)?,
        game: form.options.game(&visitor.app)?,
    };
    let service = &visitor.app.service;
    if options
        .deadline
        .is_some_and(|deadline| deadline <= service.clock().moment())
    {
        return Err(RequestFault::PastDeadline.into());
    }
    service.rooms.create(words, &options).await.map(Some)
}

/// Makes this browser the room's host, and sends it to the host's screen.
pub fn enter_as_host(browser: &mut Browser, room: &NewRoom) -> Response {
    let path = format!("/r/{}", room.code);
    browser.set_cookie(HOST_COOKIE, &room.host_token, &path, LONGEST_COOKIE_LIFE);
    browser.redirect(&format!("{path}/host"))
}

/// A wall-clock time, with the browser's seconds east of UTC if a script gave them.
pub fn read_deadline(time: &str, offset: &str) -> Result<Option<Moment>> {
    let invalid = |_| RequestFault::Field(Field::Deadline, time.to_owned());
    let Some(local) = parse_filled::<DateTime>(Field::Deadline, time)? else {
        return Ok(None);
    };
    let zone = match parse_filled(Field::Deadline, offset)? {
        Some(seconds) => TimeZone::fixed(Offset::from_seconds(seconds).map_err(invalid)?),
        None => TimeZone::system(),
    };
    let deadline = zone.to_timestamp(local).map_err(invalid)?;
    Ok(Some(Moment(deadline.as_millisecond())))
}
