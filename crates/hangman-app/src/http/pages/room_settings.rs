//! A new room's settings, as the host's form and a list's page send them.

use hangman_core::room::{Mode, Moment};
use jiff::civil::DateTime;
use jiff::tz::{Offset, TimeZone};
use serde::{Deserialize, Serialize};

use super::form::{as_query, filled, parse_filled, read_filled};
use super::options::Options;
use super::visitor::Visitor;
use crate::http::extract::read_form;
use crate::picture::Theme;
use crate::refusal::{Field, RequestFault};
use crate::service::{Result, RoomOptions};

const WORDS_FROM_A_CATEGORY: usize = 10;

pub struct RoomSettings {
    pub room: RoomFields,
    pub options: Options,
}

#[derive(Deserialize, Serialize)]
#[serde(default)]
pub struct RoomFields {
    pub mode: String,
    /// A list's page has a `title` of its own.
    pub room_title: String,
    /// A class's code.
    pub class: String,
    pub hold_practice: bool,
    pub shuffle: bool,
    pub most_words: String,
    pub deadline: String,
    pub offset: String,
}

impl Default for RoomFields {
    fn default() -> Self {
        Self {
            mode: Mode::Race.name().to_owned(),
            room_title: String::new(),
            class: String::new(),
            hold_practice: false,
            shuffle: false,
            most_words: String::new(),
            deadline: String::new(),
            offset: String::new(),
        }
    }
}

impl RoomSettings {
    pub fn from_fields(fields: &[u8]) -> Result<Self> {
        Ok(Self {
            room: read_form(fields)?,
            options: read_form(fields)?,
        })
    }

    pub fn to_fields(&self) -> String {
        format!("{}&{}", as_query(&self.room), as_query(&self.options))
    }

    pub fn mode(&self) -> Option<Mode> {
        Mode::named(&self.room.mode)
    }

    pub fn theme(&self) -> Theme {
        self.options.theme.unwrap_or(Theme::Balloons)
    }

    pub fn has_category(&self) -> bool {
        !self.options.category.is_empty()
    }

    /// The room will be the visitor's.
    pub async fn parse(&self, visitor: &mut Visitor) -> Result<RoomOptions> {
        let app = visitor.app.clone();
        let room = &self.room;
        let mode = self.mode().ok_or(RequestFault::UnknownAction)?;
        let most_words = parse_filled(Field::WordCount, &room.most_words)?;
        let mut options = RoomOptions {
            title: read_filled(&room.room_title)?,
            reuses_empty_room: true,
            holds_practice: room.hold_practice,
            shuffles: room.shuffle || self.has_category(),
            most_words: most_words.or(self.has_category().then_some(WORDS_FROM_A_CATEGORY)),
            deadline: read_deadline(&room.deadline, &room.offset)?,
            ..RoomOptions::new(mode, self.theme(), self.options.game(&app)?)
        };
        if options
            .deadline
            .is_some_and(|deadline| deadline <= app.service.clock().moment())
        {
            return Err(RequestFault::PastDeadline.into());
        }
        let owner = visitor.become_player().await?;
        options.owner = Some(owner.id);
        if let Some(code) = filled(&room.class) {
            options.class = Some(app.service.classes.get(&owner, code).await?);
        }
        Ok(options)
    }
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
