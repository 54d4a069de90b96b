//! The form that opens a room.

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::get;
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::{Offset, TimeZone};
use serde::Deserialize;

use super::lists::ListForm;
use super::options::{Bank, Options, banks};
use super::visitor::{FOR_GOOD, Visitor};
use super::{Answer, go_to, parse_filled, show, show_refusal};
use crate::http::App;
use crate::http::api::ModeName;
use crate::picture::Theme;
use crate::service::{Error, NewRoom, Result, RoomOptions, RoomWords};

const WORDS_FROM_A_CATEGORY: usize = 10;

#[derive(Template)]
#[template(path = "new_room.html")]
struct NewRoomPage {
    form: ListForm,
    settings: Settings,
    banks: Vec<Bank>,
    theme: Theme,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Settings {
    mode: ModeName,
    shuffle: bool,
    most_words: String,
    deadline: String,
    offset: String,
}

pub fn routes() -> Router<App> {
    let empty = async |visitor: Visitor| {
        show(&NewRoomPage {
            form: ListForm::default(),
            settings: Settings::default(),
            banks: banks(&visitor.app),
            theme: Theme::Balloons,
        })
    };
    Router::new().route("/host", get(empty).post(open))
}

async fn open(mut visitor: Visitor, form: ListForm) -> Answer {
    let theme = form.options.theme.unwrap_or(Theme::Balloons);
    let mut page = NewRoomPage {
        settings: form.read()?,
        banks: banks(&visitor.app),
        theme,
        form,
    };
    let response = match page.submit(&mut visitor).await {
        Ok(Some(room)) => enter(&mut visitor, &room),
        Ok(None) => show(&page),
        Err(error) => show_refusal(error, |refusal| {
            page.form.refusal = Some(refusal);
            show(&page)
        })?,
    };
    Ok(visitor.answer(response))
}

impl NewRoomPage {
    /// Opens the room, or only makes the preview.
    async fn submit(&mut self, visitor: &mut Visitor) -> Result<Option<NewRoom>> {
        let (form, settings) = (&mut self.form, &self.settings);
        let has_list = form.has_list() || form.wants_preview;
        if !has_list && form.options.category.is_empty() {
            return Err(Error::invalid(
                "paste some words, choose a file or pick a category",
            ));
        }
        let words = if has_list {
            RoomWords::List(form.import(visitor, false).await?)
        } else {
            RoomWords::Category
        };
        match words {
            RoomWords::List(list) if form.wants_preview => {
                form.preview = Some(list);
                Ok(None)
            }
            words => {
                let options = RoomOptions {
                    mode: settings.mode.into(),
                    theme: self.theme,
                    shuffles: settings.shuffle || !has_list,
                    most_words: parse_filled("number of words", &settings.most_words)?
                        .or((!has_list).then_some(WORDS_FROM_A_CATEGORY)),
                    deadline: read_deadline(&settings.deadline, &settings.offset)?,
                    game: Options {
                        own: has_list,
                        ..form.options.clone()
                    }
                    .game(&visitor.app)?,
                };
                if options
                    .deadline
                    .is_some_and(|deadline| deadline <= Timestamp::now())
                {
                    return Err(Error::invalid("that deadline has passed already"));
                }
                visitor
                    .app
                    .service
                    .create_room(words, &options)
                    .await
                    .map(Some)
            }
        }
    }
}

/// Makes this browser the room's host, and sends it to the host's screen.
pub fn enter(visitor: &mut Visitor, room: &NewRoom) -> Response {
    visitor.keep(
        "host",
        &room.host_token,
        &format!("/r/{}", room.code),
        FOR_GOOD,
    );
    go_to(&format!("/r/{}/host", room.code))
}

/// A wall-clock time, with the browser's seconds east of UTC if a script gave them.
pub fn read_deadline(time: &str, offset: &str) -> Result<Option<Timestamp>> {
    let offset = parse_filled("offset", offset)?
        .map(Offset::from_seconds)
        .transpose()
        .map_err(Error::invalid)?;
    let zone = offset.map_or_else(TimeZone::system, TimeZone::fixed);
    parse_filled::<DateTime>("deadline", time)?
        .map(|time| zone.to_timestamp(time).map_err(Error::invalid))
        .transpose()
}
