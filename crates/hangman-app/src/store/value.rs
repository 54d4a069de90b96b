//! The three column types that both databases share, and Rust's types in terms of them.

use std::num::NonZeroUsize;

use hangman_core::marking::Slips;
use hangman_core::room::{Mode, Moment, SeatId};
use hangman_core::run::Run;
use hangman_core::story::Tale;
use hangman_core::{Exercise, Game, Language, Solution};
use jiff::Timestamp;
use jiff::tz::Offset;
use uuid::Uuid;

use super::ids::{AssignmentId, ClassId, DeviceId, EntryId, ListId, PassId, PlayerId, RoomId};
use crate::values::address::Address;
use crate::values::name::Name;
use crate::values::picture::Theme;
use crate::values::setup::Setup;
use crate::values::voice::Voice;
use crate::values::week::Habits;
use hangman_import::{Encoding, Entries, Separator};

/// A null has a type too, since PostgreSQL asks for it.
#[derive(Clone, Debug)]
pub enum Value {
    Int(Option<i64>),
    Text(Option<String>),
    Blob(Option<Vec<u8>>),
}

impl Value {
    /// Roughly the bytes that it takes in a row and an index.
    pub fn size(&self) -> usize {
        8 + match self {
            Self::Text(Some(text)) => text.len(),
            Self::Blob(Some(bytes)) => bytes.len(),
            _ => 0,
        }
    }
}

macro_rules! params {
    ($($param:expr),* $(,)?) => { vec![$($crate::store::value::Value::from($param)),*] };
}
pub(super) use params;

pub trait FromValue: Sized {
    fn from_value(value: Value) -> Option<Self>;
}

macro_rules! conversions {
    ($($type:ty => $variant:ident, $into:expr, $from:expr;)*) => {$(
        impl From<Option<$type>> for Value {
            fn from(value: Option<$type>) -> Self {
                Self::$variant(value.map($into))
            }
        }

        impl From<$type> for Value {
            fn from(value: $type) -> Self {
                Some(value).into()
            }
        }

        impl FromValue for $type {
            fn from_value(value: Value) -> Option<Self> {
                if let Value::$variant(value) = value { value.and_then($from) } else { None }
            }
        }
    )*};
}

conversions! {
    i64 => Int, i64::from, Some;
    i32 => Int, i64::from, |number| number.try_into().ok();
    usize => Int, |number| number.try_into().unwrap_or(i64::MAX), |number| number.try_into().ok();
    u16 => Int, i64::from, |number| number.try_into().ok();
    u8 => Int, i64::from, |number| number.try_into().ok();
    NonZeroUsize => Int, |number| number.get().try_into().unwrap_or(i64::MAX), |number| usize::try_from(number).ok()?.try_into().ok();
    bool => Int, i64::from, |number| Some(number != 0);
    Timestamp => Int, Timestamp::as_millisecond, |number| Timestamp::from_millisecond(number).ok();
    Offset => Int, |offset| i64::from(offset.seconds() / 60), |minutes| Offset::from_seconds(i32::try_from(minutes).ok()?.checked_mul(60)?).ok();
    PlayerId => Int, |id| id.0, |id| Some(PlayerId(id));
    RoomId => Int, |id| id.0, |id| Some(RoomId(id));
    ListId => Int, |id| id.0, |id| Some(ListId(id));
    EntryId => Int, |id| id.0, |id| Some(EntryId(id));
    PassId => Int, |id| id.0, |id| Some(PassId(id));
    ClassId => Int, |id| id.0, |id| Some(ClassId(id));
    AssignmentId => Int, |id| id.0, |id| Some(AssignmentId(id));
DeviceId => Int, |id| id.0, |id| Some(DeviceId(id));
    SeatId => Int, |id| id.0, |id| Some(SeatId(id));
    Moment => Int, |moment| moment.0, |moment| Some(Moment(moment));
    Exercise => Int, |exercise| exercise as i64, |number| [Exercise::Guessing, Exercise::Spelling, Exercise::Writing].into_iter().find(|&own| own as i64 == number);
    Voice => Int, |voice| voice as i64, |number| [Voice::WithoutClue, Voice::Always, Voice::Never].into_iter().find(|&own| own as i64 == number);
    String => Text, String::from, Some;
    Vec<u8> => Blob, Vec::from, Some;
    [u8; 32] => Blob, Vec::from, |bytes| bytes.try_into().ok();
    Uuid => Blob, |key| key.as_bytes().to_vec(), |bytes| Uuid::from_slice(&bytes).ok();
}

/// Types that are stored as text, each with the function that reads it.
macro_rules! parsed_from_text {
    ($($type:ty => $parse:expr;)*) => {$(
        impl FromValue for $type {
            fn from_value(value: Value) -> Option<Self> {
                String::from_value(value).as_deref().and_then($parse)
            }
        }
    )*};
}

parsed_from_text! {
    Game => |text| Game::restore(text).ok();
    Run => |text| Run::restore(text).ok();
    Tale => |text| Tale::restore(text).ok();
    Address => |text| text.parse().ok();
    Language => |tag| tag.parse().ok();
    Solution => |text| Solution::lenient(text).ok();
    Encoding => |name| name.parse().ok();
    Separator => |name| name.parse().ok();
    Entries => |name| name.parse().ok();
    Name => |text| text.parse().ok();
    Mode => |name| name.parse().ok();
    Setup => |json| serde_json::from_str(json).ok();
    Habits => |json| serde_json::from_str(json).ok();
    Slips =>  |names| names.parse().ok();
    Theme => |name| name.parse().ok();
}

impl From<Option<&str>> for Value {
    fn from(text: Option<&str>) -> Self {
        Self::Text(text.map(String::from))
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Some(text).into()
    }
}

impl<T: FromValue> FromValue for Option<T> {
    fn from_value(value: Value) -> Option<Self> {
        match value {
            Value::Int(None) | Value::Text(None) | Value::Blob(None) => Some(None),
            value => T::from_value(value).map(Some),
        }
    }
}
