//! What the program does, for every front end alike. It knows no HTTP, JSON, flag or sentence.

mod caller;
mod classes;
mod clock;
mod codes;
mod context;
mod daily;
mod derived;
mod error;
mod games;
mod lists;
mod locks;
mod mailer;
mod nickname;
mod options;
mod passes;
mod players;
mod pool;
mod practice;
mod recent;
mod records;
mod recovery;
mod reminders;
mod rooms;
mod runs;
mod staff;
mod teachers_file;

mod word_index;
mod words;

use std::sync::Arc;

pub use caller::{Caller, Owner};
use classes::Classes;
pub use classes::{
    Cell, Column, HandedIn, HardWord, MOST_EXTRA_LIVES, NewAssignment, NewPupil, OwnedClass,
    PAIRING_MINUTES, Progress, PupilChange, PupilRecord, Question, Standing, TestHeading,
    TestReport, TestScore, TestSheet, WeakWord, Week, likely_typo, times_of, weeks,
};
pub use clock::Clock;
pub use codes::{CARD_LENGTH, PAIRING_LENGTH, plain_code};
use context::Context;
pub use context::Policy;
pub use derived::MOST_LOSSES;
pub use derived::{clue_language_of, in_direction};
pub use error::{Error, Result};
use games::Games;
use lists::Lists;
pub use lists::{
    Editing, MOST_LISTS, MOST_NEW_A_DAY, MOST_SOUND_BYTES, MOST_SOUND_SECONDS, OwnedList, Preview,
    language_of,
};
pub use mailer::{Fate, Mailer, WaitingGame};
pub use options::{BuiltIn, GameOptions, WordSource};
pub use passes::PassPlace;
use passes::Passes;
use players::Players;
use practice::Practice;
pub use practice::{
    Agenda, Answer, AnswerStep, Coming, Homework, MOST_ANSWERS, Plan, Receipt, Schedule, TestState,
    WORDS_BETWEEN_STEPS, Work,
};
use records::Records;
pub use records::{Stats, Unfinished};
pub use recovery::SIGN_IN_LINK_LIFE;
use reminders::Reminders;
pub use reminders::{AddressStatus, Post, Sent};
use rooms::Rooms;
pub use rooms::{
    Host, Membership, NewRoom, PageId, RoomOptions, RoomRules, RoomView, StoppedWord, StreamKind,
    Translation,
};
use runs::Runs;
pub use runs::{Meant, RunOptions, Step};
use staff::Staff;
pub use staff::{Administrator, Invitation};
use teachers_file::TeachersFiles;
pub use teachers_file::{Arrived, MOST_FILE_BYTES};
pub use word_index::{Category, Kind as ListKind, WordIndex};
pub use words::{Words, bank_languages};

use crate::store::Store;
pub use crate::store::{
    Assignment, AssignmentId, Backups, ClassOverview, DayResults, Device, EntryId, Grade,
    HighScore, Holdings, ListId, Origin, Player, PlayerId, Pupil, Ranking, Role, SavedEntry,
    SavedList, Score, SignedIn, Source, Span, StoredGame, StoredRoom, StoredRun, Teacher, Times,
};

/// One struct for each job, over one store and one clock.
pub struct Service {
    pub games: Games,
    pub runs: Runs,
    pub rooms: Rooms,
    pub players: Players,
    pub records: Records,
    pub lists: Lists,
    pub passes: Passes,
    pub classes: Classes,
    pub practice: Practice,
    pub reminders: Reminders,
    pub staff: Staff,
    pub teachers_files: TeachersFiles,
    context: Arc<Context>,
}

impl Service {
    pub fn new(store: Store, words: Words, clock: Clock, policy: Policy) -> Self {
        let context = Arc::new(Context::new(store, words, clock, policy));
        Self {
            games: Games::new(context.clone()),
            runs: Runs::new(context.clone()),
            rooms: Rooms::new(context.clone()),
            players: Players::new(context.clone()),
            records: Records::new(context.clone()),
            lists: Lists::new(context.clone()),
            passes: Passes::new(context.clone()),
            classes: Classes::new(context.clone()),
            practice: Practice::new(context.clone()),
            reminders: Reminders::new(context.clone()),
            staff: Staff::new(context.clone()),
            teachers_files: TeachersFiles::new(context.clone()),
            context,
        }
    }

    pub fn words(&self) -> &Words {
        &self.context.words
    }

    pub fn clock(&self) -> &Clock {
        &self.context.clock
    }

    /// Runs a front end's own long work, such as writing a workbook, beside the threads that answer requests.
    pub async fn work<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        self.context.pool.run(move || Ok(work())).await
    }

    /// Checks that the database answers.
    pub async fn check(&self) -> Result<()> {
        Ok(self.context.store.check().await?)
    }
}
