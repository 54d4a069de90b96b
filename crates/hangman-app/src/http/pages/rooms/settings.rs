//! A new room's settings, as the host's form and a list's page send them.

use hangman_core::room::{Mode, Moment};
use jiff::civil::DateTime;
use jiff::tz::{Offset, TimeZone};
use serde::{Deserialize, Serialize};

use crate::http::extract::read_form;
use crate::http::pages::kit::form::{as_query, filled, parse_filled, read_filled};
use crate::http::pages::kit::options::Options;
use crate::http::pages::kit::visitor::Visitor;
use crate::refusal::{Field, RequestFault};
use crate::service::{Result, RoomOptions, RoomRules};
use crate::values::picture::Theme;

const WORDS_FROM_A_CATEGORY: usize = 10;

pub struct RoomSettings {
    pub room: RoomFields,
    pub options: Options,
}

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
#[expect(clippy::struct_excessive_bools, reason = "they are checkboxes")]
pub struct RoomFields {
    pub mode: String,
    /// A list's page has a `title` of its own.
    pub room_title: String,
    /// A class's code.
    pub class: String,
    pub shuffle: bool,
    pub most_words: String,
    pub deadline: String,
    pub offset: String,
    pub seconds: String,
    pub teams: String,
    pub laps: String,
    pub auto_next: bool,
    pub hints: bool,
    pub hide_standings: bool,
    pub allow_rude_words: bool,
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

    /// One of the modes that play a list.
    pub fn mode(&self) -> Option<Mode> {
        let mode = filled(&self.room.mode).map_or(Some(Mode::Race), |name| name.parse().ok());
        mode.filter(|&mode| mode != Mode::Party)
    }

    /// Whether any of the settings that the host's form folds away is in use.
    pub fn has_rare_settings(&self) -> bool {
        let Self { room, options } = self;
        let has_language = !options.language.is_empty() && !options.first_words;
        [&room.most_words, &options.lives]
            .iter()
            .any(|field| !field.is_empty())
            || has_language
            || [
                room.shuffle,
                room.auto_next,
                room.hints,
                room.hide_standings,
                options.setup.strict_accents,
                options.setup.no_clue,
            ]
            .contains(&true)
    }

    pub fn theme(&self) -> Theme {
        self.options.theme.unwrap_or(Theme::Balloons)
    }

    /// Whether the words are built-in ones.
    pub fn has_category(&self) -> bool {
        !self.options.category.is_empty() || self.options.first_words
    }

    /// A class's homework is no room, but a week that is set on this form.
    pub fn week_form(&self, list: &str) -> Option<String> {
        let class = filled(&self.room.class).filter(|_| self.mode() == Some(Mode::Homework))?;
        Some(format!(
            "/my/classes/{}/weeks?{}",
            crate::service::plain_code(class),
            as_query(&[("list", list)])
        ))
    }

    /// The room will be the visitor's.
    pub async fn parse(&self, visitor: &mut Visitor) -> Result<RoomOptions> {
        self.parse_for(self.mode().ok_or(RequestFault::UnknownAction)?, visitor)
            .await
    }

    pub async fn parse_for(&self, mode: Mode, visitor: &mut Visitor) -> Result<RoomOptions> {
        let app = visitor.app.clone();
        let room = &self.room;

        let most_words = parse_filled(Field::WordCount, &room.most_words)?;
        let mut options = RoomOptions {
            title: read_filled(&room.room_title)?,
            reuses_empty_room: true,
            rules: RoomRules {
                seconds: parse_filled(Field::Number, &room.seconds)?,
                teams: parse_filled(Field::Number, &room.teams)?,
                laps: parse_filled(Field::Number, &room.laps)?,
                moves_on_alone: room.auto_next,
                has_hints: room.hints,
                hides_standings: room.hide_standings,
                allows_rude_words: room.allow_rude_words,
            },
            shuffles: room.shuffle || self.has_category(),
            most_words: most_words.or(self.has_category().then_some(WORDS_FROM_A_CATEGORY)),
            deadline: read_deadline(&room.deadline, &room.offset)?,
            ..RoomOptions::new(mode, self.theme(), self.options.game(visitor, None)?)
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
