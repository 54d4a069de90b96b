//! What the room routes take and give.

use std::num::NonZeroUsize;
use std::sync::Arc;

use hangman_core::room::{BoardOwner, Member, Mode, Standing, Team};
use jiff::Timestamp;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::http::extract::nullable;
use crate::messages::Messages;
use crate::service::{RoomView, StoredRoom};
use crate::values::picture::Theme;
use crate::values::secret::hash;
use crate::wire::{GameState, StatusName, Warning};
use hangman_import::Entries;

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = Mode)]
pub enum ModeName {
    Race,
    Together,
    Homework,
    Party,
}

impl From<ModeName> for Mode {
    fn from(name: ModeName) -> Self {
        match name {
            ModeName::Race => Self::Race,
            ModeName::Together => Self::Together,
            ModeName::Homework => Self::Homework,
            ModeName::Party => Self::Party,
        }
    }
}

/// One of `list`, `list_id` and `category`; with `first_words` the category may be left out. A party needs none, and ignores them.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"mode": "race", "list": "otter - swims in rivers\nbadger - digs a sett"}))]
pub struct NewRoom {
    pub mode: ModeName,
    /// Up to 500 words, as text in any form that a word-list file may have.
    pub list: Option<String>,
    /// One of the caller's saved lists.
    pub list_id: Option<String>,
    /// A saved list's own title unless set.
    #[schema(min_length = 1, max_length = 100)]
    pub title: Option<String>,
    /// The code of one of the caller's classes. Only its pupils may play, and `list_id` is set for them to practise.
    pub class: Option<String>,
    /// Keeps that practice back until the room closes.
    pub hold_practice: Option<bool>,
    /// Deals from the first words, in en-GB, en-US, de, fr, es, it, pt, uk or ar. The pages give each player the clue in their own language.
    pub first_words: Option<bool>,
    /// The language of the clues to the first words. English unless set.
    #[schema(min_length = 2)]
    pub clue_language: Option<String>,
    /// One of `/categories`.
    pub category: Option<String>,
    pub shuffle: Option<bool>,
    /// The list's column of words, from 1.
    #[schema(value_type = Option<usize>, minimum = 1)]
    pub column: Option<NonZeroUsize>,
    #[schema(value_type = Option<usize>, minimum = 1)]
    pub clue_column: Option<NonZeroUsize>,
    pub entries: Option<Entries>,
    /// What stands between a word and its clue, such as `tab`, `comma` or `->`.
    pub separator: Option<String>,
    /// Of a list with tables and text around them, 1 is the tables and 2 the text.
    #[schema(value_type = Option<usize>, minimum = 1)]
    pub sheet: Option<NonZeroUsize>,
    /// Takes none of the list's first rows for a title or header.
    pub no_header: Option<bool>,
    #[schema(min_length = 2)]
    pub language: Option<String>,
    pub show_clue: Option<bool>,
    /// Balloons unless set.
    pub theme: Option<Theme>,
    /// When the room closes.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub deadline: Option<Timestamp>,
    /// Anyone may buy a hint for a life.
    pub hints: Option<bool>,
    /// The time for each word. When it is up, open boards count as unsolved.
    #[schema(minimum = 5, maximum = 600)]
    pub seconds: Option<u16>,
    /// The room moves on by itself, five seconds after a word is over. Homework never does.
    pub auto_next: Option<bool>,
    /// Each player joins the smallest of this many teams.
    #[schema(minimum = 2, maximum = 8)]
    pub teams: Option<u8>,
    /// In a party, how many words each player sets. 1 unless set.
    #[schema(minimum = 1, maximum = 10)]
    pub laps: Option<u8>,
    /// In a party, words and clues do not go through the nickname filter.
    pub allow_rude_words: Option<bool>,
    /// The pages show no places, and not who is out.
    pub hide_standings: Option<bool>,
}

#[derive(Serialize, ToSchema)]
pub struct OpenedRoom {
    pub code: String,
    /// Shown only this once.
    pub host_token: String,
    /// The page on which players join.
    pub join_url: String,
    /// What was skipped or changed in the list.
    pub warnings: Vec<Warning>,
}

#[derive(Serialize, ToSchema)]
pub struct OwnRoom {
    code: String,
    #[schema(required)]
    title: Option<String>,
    #[schema(value_type = ModeName)]
    mode: &'static str,
    #[schema(value_type = String, format = DateTime)]
    created: Timestamp,
}

impl From<StoredRoom> for OwnRoom {
    fn from(room: StoredRoom) -> Self {
        Self {
            code: room.code,
            title: room.title,
            mode: room.header.mode.into(),
            created: room.created_at,
        }
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewPlayer {
    /// A pupil has her name from her class, and need not send one.
    #[serde(default)]
    #[schema(min_length = 1, example = "Ada", required)]
    pub name: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PlayerChange {
    /// The name of one of the room's `teams`.
    pub team: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"word": "otter", "clue": "It swims in rivers"}))]
pub struct PartyWord {
    #[schema(min_length = 1)]
    pub word: String,
    pub clue: Option<String>,
    /// The round that the word is meant for.
    pub round: Option<usize>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({}))]
pub struct RoomHint {
    /// The round that the hint is meant for.
    pub round: Option<usize>,
    /// The `moves` of the state that it is meant for. If there have been more, nothing happens.
    pub moves: Option<usize>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ForRound {
    /// The round that the request is meant for.
    pub round: Option<usize>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Next {
    /// The round to move on from. If the room has left it, nothing happens.
    pub round: Option<usize>,
}

/// Either `letter` or `word`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"letter": "A"}))]
pub struct RoomGuess {
    #[schema(min_length = 1)]
    pub letter: Option<String>,
    #[schema(min_length = 1)]
    pub word: Option<String>,
    /// The round that the guess is meant for.
    pub round: Option<usize>,
    /// The `moves` of the state that it is meant for. If there have been more, nothing happens.
    pub moves: Option<usize>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RoomSettings {
    /// A locked room takes no new player.
    pub locked: Option<bool>,
    /// The pages show no places, and not who is out.
    pub hide_standings: Option<bool>,
    /// Null drops it.
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<String>, format = DateTime)]
    #[expect(clippy::option_option, reason = "missing, null or set")]
    pub deadline: Option<Option<Timestamp>>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RoomCopy {
    /// Keeps only the words that someone did not solve.
    pub missed_only: Option<bool>,
}

/// A room as the caller may see it.
#[derive(Serialize, ToSchema)]
pub struct Room {
    code: String,
    #[schema(required)]
    title: Option<String>,
    #[schema(value_type = ModeName)]
    mode: &'static str,
    /// From 1, and 0 before the start. In homework it is the caller's own.
    round: usize,
    rounds: usize,
    /// In joining order. In a class's homework a pupil has only her own row, and none if her name was only tapped after she had played.
    #[schema(value_type = Vec<RoomPlayer>)]
    players: Players,
    /// Whose turn it is, when playing together.
    #[schema(required)]
    turn: Option<String>,
    /// The caller's board. The host of a race has the word untouched.
    #[schema(required)]
    game: Option<GameState>,
    /// The current word, once the caller may know it.
    #[schema(required)]
    answer: Option<String>,
    theme: Theme,
    locked: bool,
    /// The host has ended it, or its deadline has passed.
    closed: bool,
    hide_standings: bool,
    /// When the time for the caller's word is up, if the room has a timer.
    #[schema(value_type = Option<String>, format = DateTime, required)]
    ends_at: Option<Timestamp>,
    teams: Vec<RoomTeam>,
    /// Who sets the current word of a party.
    #[schema(required)]
    setter: Option<String>,
    #[schema(value_type = Option<String>, format = DateTime, required)]
    deadline: Option<Timestamp>,
}

#[derive(Serialize, ToSchema)]
pub struct RoomTeam {
    name: String,
    /// For each word, the mean of its players who had that word.
    points: usize,
}

impl From<&Team> for RoomTeam {
    fn from(team: &Team) -> Self {
        Self {
            name: Messages::english().team(team.number),
            points: team.points,
        }
    }
}

#[derive(Serialize, ToSchema)]
struct RoomPlayer<'a> {
    name: &'a str,
    points: usize,
    /// The name of their team, if the room has teams.
    #[serde(skip_serializing_if = "Option::is_none")]
    team: Option<String>,
    /// For the host alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    progress: Option<Progress>,
}

#[derive(Serialize, ToSchema)]
struct Progress {
    round: usize,
    status: StatusName,
    remaining_attempts: u8,
    /// How many of the word's letters show.
    shown: usize,
    letters: usize,
}

/// The list of players as finished JSON, so that a room's streams can share it.
struct Players(Arc<Box<RawValue>>);

impl Players {
    fn of(seen: &RoomView) -> Self {
        let write = || {
            // In homework that would be her own points alone.
            let is_record = seen.has_withheld_points && seen.view.hides_others();
            let shown = seen.view.players().iter().filter(|_| !is_record);
            let players: Vec<_> = shown.map(RoomPlayer::from).collect();
            to_raw_value(&players).expect("players are plain data")
        };
        Self(match seen.view.member() {
            Member::Player(_) if !seen.view.hides_others() => seen.shared("players", write),
            _ => Arc::new(write()),
        })
    }
}

impl Serialize for Players {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl<'a> From<&'a Standing> for RoomPlayer<'a> {
    fn from(standing: &'a Standing) -> Self {
        let progress = standing.progress.map(|own| Progress {
            round: own.round,
            status: own.status.into(),
            remaining_attempts: own.lives,
            shown: own.shown,
            letters: own.letters,
        });
        Self {
            name: &standing.name,
            points: standing.points,
            team: standing.team.map(|team| Messages::english().team(team)),
            progress,
        }
    }
}

impl From<&RoomView> for Room {
    fn from(seen: &RoomView) -> Self {
        let RoomView { room, view, .. } = seen;
        Self {
            code: room.code.clone(),
            title: room.title.clone(),
            mode: view.mode().into(),
            round: view.round(),
            rounds: view.rounds(),
            players: Players::of(seen),
            turn: view.turn().map(String::from),
            game: game_state(seen),
            answer: view.answer().map(String::from),
            theme: room.theme,
            locked: view.is_locked(),
            closed: view.is_closed(),
            hide_standings: view.hides_standings(),
            ends_at: view
                .ends_at()
                .and_then(|end| Timestamp::from_millisecond(end.0).ok()),
            teams: view.teams().iter().map(RoomTeam::from).collect(),
            setter: view.setter().map(String::from),
            deadline: room.deadline(),
        }
    }
}

/// A board has no id of its own, so one is derived from its room, owner and round.
pub fn game_state(seen: &RoomView) -> Option<GameState> {
    let RoomView { room, view, .. } = seen;
    let owner = match room.header.board_owner(view.member()) {
        BoardOwner::Everyone => 0,
        BoardOwner::Seat(seat) => seat.0,
    };
    let digest = hash(&format!("({}, {owner}) {}", room.id, view.round()));
    let id: Uuid = uuid::Builder::from_random_bytes(*digest.first_chunk()?).into_uuid();
    Some(GameState::new(id, seen.board()?))
}
