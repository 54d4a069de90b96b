//! Answers that were made on a device, as the API and the pages' own player send them.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::refusal::RequestFault;
use crate::service::{self, Answer, AnswerStep, Result};
use crate::values::setup::Direction;

/// Room for as many answers as one request may have.
pub const ANSWERS_BODY: usize = 1024 * service::MOST_ANSWERS;
const LONGEST_ID: usize = 100;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct DeviceAnswers {
    /// Up to 2,000.
    answers: Vec<DeviceAnswer>,
    /// The time on the device's clock now. With it, the times of a clock that is wrong are put right.
    #[schema(value_type = Option<String>, format = DateTime)]
    sent_at: Option<Timestamp>,
}

/// It has one of `written`, `moves` and `aside`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct DeviceAnswer {
    /// The device's own. An answer that comes again under it is only counted as known.
    #[schema(min_length = 1, max_length = 100)]
    id: String,
    list_id: String,
    entry_id: String,
    /// Unless set, it is as the list is set for her.
    direction: Option<Direction>,
    /// A time in the future is now.
    #[schema(value_type = String, format = DateTime)]
    at: Timestamp,
    /// The word as the device had it. If another has been typed over it since, the answer is dropped.
    word: Option<String>,
    written: Option<String>,
    /// The letters, whole guesses and `?` of a game of Hangman.
    moves: Option<Vec<String>>,
    /// Sets a word of her own list aside.
    aside: Option<bool>,
    /// She had just been shown the word.
    looked: Option<bool>,
    /// On her own list: it was a slip of the finger, and counts for nothing.
    undone: Option<bool>,
}

#[derive(Serialize, ToSchema)]
pub struct Receipt {
    taken: usize,
    /// They had come before.
    known: usize,
    /// Their words are gone, or not hers.
    dropped: usize,
}

impl From<service::Receipt> for Receipt {
    fn from(
        service::Receipt {
            taken,
            known,
            dropped,
        }: service::Receipt,
    ) -> Self {
        Self {
            taken,
            known,
            dropped,
        }
    }
}

impl DeviceAnswers {
    pub fn read(self, now: Timestamp) -> Result<Vec<Answer>> {
        let clock_error = now.duration_since(self.sent_at.unwrap_or(now));
        let read = |(index, sent): (usize, DeviceAnswer)| {
            let is_id = (1..=LONGEST_ID).contains(&sent.id.len()) && !sent.id.contains('\0');
            let step = match (sent.written, sent.moves, sent.aside) {
                (Some(written), None, None) if is_id => AnswerStep::Written(written),
                (None, Some(moves), None) if is_id => AnswerStep::Played(moves),
                (None, None, Some(true)) => AnswerStep::SetAside,
                _ => return Err(service::Error::from(RequestFault::NotAnAnswer).at(index)),
            };
            Ok(Answer {
                id: sent.id,
                lesson: sent.list_id.parse().ok().zip(sent.entry_id.parse().ok()),
                direction: sent.direction,
                at: sent.at.checked_add(clock_error).unwrap_or(now),
                word: sent.word,
                step,
                was_looked_at: sent.looked == Some(true),
                is_undone: sent.undone == Some(true),
            })
        };
        self.answers.into_iter().enumerate().map(read).collect()
    }
}
