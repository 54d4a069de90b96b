//! What the class routes take and give.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::http::extract::nullable;
use crate::service::{self, OwnedClass, Progress, PupilRecord, Standing, StoredRoom};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"name": "4B", "pupils": ["Ada", "Bo"]}))]
pub struct NewClass {
    #[schema(min_length = 1, max_length = 100)]
    pub name: String,
    /// Up to 200 names, no two the same.
    #[serde(default)]
    pub pupils: Vec<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ClassChange {
    #[schema(min_length = 1, max_length = 100)]
    pub name: Option<String>,
    /// Its pupils write on keys for every letter, and not on their devices' own keyboards.
    pub keyboard: Option<bool>,
    /// Its cards then sign nobody in, and its markbook stays. Only its owner may set this.
    pub archived: Option<bool>,
}

#[derive(Serialize, ToSchema)]
pub struct Class {
    code: String,
    name: String,
    keyboard: bool,
    archived: bool,
    pupils: Vec<Pupil>,
}

impl Class {
    pub fn new(class: &OwnedClass, pupils: Vec<service::Pupil>) -> Self {
        Self {
            code: class.code.clone(),
            name: class.name.clone(),
            keyboard: class.has_keyboard,
            archived: class.archived_at.is_some(),
            pupils: pupils.into_iter().map(Pupil::from).collect(),
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct Pupil {
    id: String,
    name: String,
    /// Her secret, with which she signs in.
    card: String,
    extra_lives: u8,
    first_letter: bool,
    free_hints: bool,
    /// Pupils never see it.
    #[schema(required)]
    group: Option<String>,
    /// Her family's, for her reports.
    #[schema(required)]
    language: Option<String>,
}

impl From<service::Pupil> for Pupil {
    fn from(pupil: service::Pupil) -> Self {
        Self {
            id: pupil.id.to_string(),
            name: pupil.name.to_string(),
            card: pupil.card,
            group: pupil.group,
            language: pupil.locale,
            extra_lives: pupil.help.extra_lives,
            first_letter: pupil.help.first_letter,
            free_hints: pupil.help.free_hints,
        }
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewPupil {
    #[schema(min_length = 1, example = "Cy")]
    pub name: String,
    #[schema(min_length = 1, max_length = 100)]
    pub group: Option<String>,
}

/// Her help applies to each board that she begins from now on, and no other pupil can tell.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[expect(clippy::option_option, reason = "missing, null or set")]
pub struct PupilChange {
    #[schema(min_length = 1)]
    pub name: Option<String>,
    /// Gives her a new card. The old one ends, and so do her tokens.
    pub new_card: Option<bool>,
    #[schema(maximum = 20)]
    pub extra_lives: Option<u8>,
    pub first_letter: Option<bool>,
    pub free_hints: Option<bool>,
    /// Null takes her out of her group. What was set for her there and has ended stays hers.
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<String>, min_length = 1, max_length = 100)]
    pub group: Option<Option<String>>,
    /// One of the interface's, for her reports.
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<String>)]
    pub language: Option<Option<String>>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewSession {
    /// Case, spaces and dashes do not matter.
    pub card: String,
}

#[derive(Serialize, ToSchema)]
pub struct PupilProgress {
    id: String,
    name: String,
    #[schema(required)]
    group: Option<String>,
    /// Those that are set for her, in the order in which they open.
    assignments: Vec<AssignmentProgress>,
    /// Every room of the class, oldest first.
    rooms: Vec<RoomProgress>,
    /// The words that she lost or misspelt and has not spelt since, most often missed first.
    weak_words: Vec<String>,
}

#[derive(Serialize, ToSchema)]
struct RoomProgress {
    code: String,
    played: usize,
    solved: usize,
    /// Those solved in order with no miss or hint, or typed whole as the first move.
    spelt: usize,
    /// The room's number of words.
    of: usize,
}

#[derive(Serialize, ToSchema)]
struct AssignmentProgress {
    id: String,
    learned: usize,
    of: usize,
    /// The days on which she has practised its words since it opened.
    days: usize,
    /// She has handed in work on it from a file that she took home. It is left out if she has not.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    at_home: bool,
    /// Null if she has written no answer.
    #[schema(required)]
    test: Option<TestMark>,
}

#[derive(Serialize, ToSchema)]
struct TestMark {
    right: usize,
    of: usize,
}

impl From<Standing<'_>> for AssignmentProgress {
    fn from(standing: Standing) -> Self {
        Self {
            id: standing.assignment.id.to_string(),
            learned: standing.learned,
            of: standing.words,
            days: standing.days,
            at_home: standing.is_from_home,
            test: standing.test.map(|score| TestMark {
                right: score.right,
                of: score.of,
            }),
        }
    }
}

impl PupilProgress {
    pub fn new(record: &PupilRecord, progress: &Progress) -> Self {
        let in_room = |room: &StoredRoom| {
            let tally = progress.tally(record, room);
            RoomProgress {
                code: room.code.clone(),
                played: tally.played,
                solved: tally.solved,
                spelt: tally.spelt,
                of: room.header.rounds,
            }
        };
        Self {
            id: record.pupil.id.to_string(),
            name: record.pupil.name.to_string(),
            group: record.pupil.group.clone(),
            assignments: progress.standings(record).map(Into::into).collect(),
            rooms: progress.rooms.iter().map(in_room).collect(),
            weak_words: record
                .weak_words()
                .iter()
                .map(|weak| weak.word().to_owned())
                .collect(),
        }
    }
}
