//! A list that is mended is mended in its rooms too, wherever a word is still to be played.

use hangman_core::Game;
use hangman_core::room::Mode;

use super::Rooms;
use crate::service::context::Context;
use crate::service::derived::{IndexedList, Spelling};
use crate::service::error::Result;
use crate::store::{RoomWord, SavedEntry, SavedList, StoredRoom};
use crate::values::setup::Direction;

impl Rooms {
    /// Those of a room's `played` words that its list has no longer, or spells otherwise now.
    pub async fn mended_words(
        &self,
        room: &StoredRoom,
        played: Vec<String>,
    ) -> Result<Vec<String>> {
        let Some(list) = self.context.list_of_room(room).await? else {
            return Ok(Vec::new());
        };
        let is_listed = |word: &str, direction| {
            let side = list.side(direction);
            side.index_by_spelling(Spelling::of(word, &side.words.language, direction))
                .is_some()
        };
        Ok(played
            .into_iter()
            .filter(|word| {
                !is_listed(word, Direction::Forward) && !is_listed(word, Direction::Reverse)
            })
            .collect())
    }

    /// Each of a room's words as its list has it now, to be played again. `None` is one that has been removed.
    pub(super) async fn words_as_listed(
        &self,
        room: &StoredRoom,
        words: Vec<RoomWord>,
    ) -> Result<Vec<Option<RoomWord>>> {
        let list = self.context.list_of_room(room).await?;
        let as_listed = |word: RoomWord| match &list {
            Some(list) => Some(RoomWord {
                game: dealt_again(listed(list, &word)?, &word.game),
                ..word
            }),
            None => Some(word),
        };
        Ok(words.into_iter().map(as_listed).collect())
    }
}

impl Context {
    async fn list_of_room(&self, room: &StoredRoom) -> Result<Option<std::sync::Arc<IndexedList>>> {
        let Some(id) = room.list else {
            return Ok(None);
        };
        match self.store.saved_list(id).await? {
            Some(list) => self.indexed(&list).await.map(Some),
            None => Ok(None),
        }
    }

    /// A board that has a move on it keeps its word.
    pub(in crate::service) async fn mend_rooms(&self, list: &SavedList) -> Result<()> {
        let rooms = self.store.rooms_dealt_from(list.owner, list.id).await?;
        for room in rooms
            .iter()
            .filter(|room| !room.header.is_closed(self.clock.moment()))
        {
            let Some(list) = self.list_of_room(room).await? else {
                break;
            };
            let begun = if room.header.mode == Mode::Homework {
                0
            } else {
                room.header.round
            };
            let words = self.store.room_words(room.id).await?;
            let mended = words
                .iter()
                .zip(1..)
                .skip(begun)
                .filter_map(|(word, round)| {
                    let game = dealt_again(listed(&list, word)?, &word.game);
                    (game.save() != word.game.save()).then_some((round, game))
                });
            let mended: Vec<_> = mended.collect();
            if !mended.is_empty() {
                self.store.replace_room_words(room.id, &mended).await?;
            }
        }
        Ok(())
    }
}

fn listed<'a>(list: &'a IndexedList, word: &RoomWord) -> Option<&'a SavedEntry> {
    let side = list.side(word.entry.direction());
    Some(&side.words.entries[side.index_of(word.entry)?])
}

/// With the old game's rules. If that hid its clue, so does this one.
fn dealt_again(saved: &SavedEntry, old: &Game) -> Game {
    let mut entry = saved.entry.clone();
    if old.clue().is_none() && old.picture().is_none() {
        entry = if old.rules().is_writing() {
            entry.with_clue(None).with_picture(None)
        } else {
            entry.without_help()
        };
    }
    Game::new(entry, old.rules().clone())
}
