//! A room at one moment, and one member's view of it.

use std::any::Any;
use std::sync::{Arc, Mutex, PoisonError};

use hangman_core::room::{Member, Mode, Moment, View};
use hangman_core::words::{Entry, first};
use hangman_core::{Board, Clue, Game, Language, Look, Solution};
use jiff::Timestamp;

use super::members::{Membership, Tap};
use crate::service::error::Result;
use crate::store::{LoadedRoom, StoredRoom};
use crate::values::secret::{hash, hex};

pub struct Snapshot {
    pub room: Arc<StoredRoom>,
    pub loaded: LoadedRoom,
    /// Every view of it is taken at this time, so that they all agree.
    pub now: Moment,
    shared: Arc<SharedParts>,
}

type SharedParts = Mutex<Vec<(&'static str, Arc<dyn Any + Send + Sync>)>>;

impl Snapshot {
    pub fn new(room: Arc<StoredRoom>, loaded: LoadedRoom, now: Moment) -> Self {
        Self {
            room,
            loaded,
            now,
            shared: Arc::default(),
        }
    }

    pub fn view_of(&self, member: Member) -> Result<View> {
        self.loaded.check(member)?;
        Ok(self.loaded.state.view(member, self.now)?)
    }

    pub fn view(&self, membership: &Membership) -> Result<RoomView> {
        let view = self.view_of(membership.member)?;
        let is_earlier = |tap: Tap| (1..=tap.last_earlier_round).contains(&view.round());
        let is_board_withheld =
            view.mode() != Mode::Together && membership.tap.is_some_and(is_earlier);
        Ok(RoomView {
            room: self.room.clone(),
            word: self.loaded.state.word(view.round()).cloned(),
            view,
            is_tapped: membership.tap.is_some(),
            has_withheld_points: membership.tap.is_some_and(|tap| tap.last_earlier_round > 0),
            is_board_withheld,
            now: self.now,
            shared: self.shared.clone(),
        })
    }
}

#[derive(Clone)]
pub struct RoomView {
    pub room: Arc<StoredRoom>,
    pub view: View,
    /// The member's name was only tapped, so their record is not to be shown.
    pub is_tapped: bool,
    /// They had finished a word before that.
    pub has_withheld_points: bool,
    /// They had finished their board before that.
    pub is_board_withheld: bool,
    /// The secret, to translate its clue or read it aloud.
    word: Option<Arc<Game>>,
    pub now: Moment,
    shared: Arc<SharedParts>,
}

impl RoomView {
    /// The member's board, if it may be shown.
    pub fn board(&self) -> Option<&Board> {
        self.view.board().filter(|_| !self.is_board_withheld)
    }

    /// The word for the member's device to read aloud. That is the projector in a spelling bee, and a
    /// pupil's own in homework.
    pub fn word_to_say(&self) -> Option<Entry> {
        let word = self.word.as_ref()?;
        match self.view.member() {
            Member::Host => Some(word)
                .filter(|word| word.rules().is_writing())
                .map(|word| word.entry()),
            Member::Player(_) => self.room.word_to_say(word),
        }
    }

    /// As [`StoredRoom::clue_for`], on the member's board.
    pub fn clue_for(&self, reader: &Language) -> Option<Translation> {
        self.room
            .clue_for(self.word.as_ref()?.solution(), self.view.board()?, reader)
    }

    /// Makes a `T` once for each `key` and all the views of this moment. A front end renders in this
    /// way what is the same for many members.
    pub fn shared<T: Any + Send + Sync>(
        &self,
        key: &'static str,
        make: impl FnOnce() -> T,
    ) -> Arc<T> {
        let mut parts = self.shared.lock().unwrap_or_else(PoisonError::into_inner);
        let mut known = parts.iter().filter(|(own, _)| *own == key);
        if let Some(part) = known.find_map(|(_, part)| part.clone().downcast().ok()) {
            return part;
        }
        let part = Arc::new(make());
        parts.push((key, part.clone()));
        part
    }
}

/// A clue to one of the first words.
pub struct Translation {
    /// `None` if it would be spelt like the word.
    pub clue: Option<&'static str>,
    pub language: Language,
}

impl StoredRoom {
    /// The word of a game of this room's, if a player's device may read it aloud.
    pub fn word_to_say(&self, game: &Game) -> Option<Entry> {
        (self.has_voice || game.rules().look() == Look::OnRequest).then(|| game.entry())
    }

    /// In a room on first words, the clue in the reader's language, unless it is held back. One who
    /// reads the words' own language gets it in the room's.
    pub fn clue_for(
        &self,
        word: &Solution,
        board: &Board,
        reader: &Language,
    ) -> Option<Translation> {
        let of_room = self
            .clue_language
            .as_ref()
            .filter(|_| board.lives_until_clue().is_none())?;
        let of_word = board.rules().language();
        let is_of_use = first::tag_for(reader).is_some()
            && ![of_word.code(), of_room.code()].contains(&reader.code());
        let language = if is_of_use { reader } else { of_room };
        let mut entries = first::list(of_word, Some(language))?.iter();
        let entry = entries.find(|entry| entry.word().as_str() == word.as_str())?;
        Some(Translation {
            clue: entry.clue().map(Clue::as_str),
            language: language.clone(),
        })
    }

    /// A secret in the room's QR code. Unlike the code, it is too long to guess.
    pub fn pass(&self) -> String {
        hex(&hash(&format!("pass {}", self.id))[..5])
    }

    pub fn deadline(&self) -> Option<Timestamp> {
        Timestamp::from_millisecond(self.header.deadline?.0).ok()
    }
}
