//! Rooms keep their words when the list that they came from is mended.

use std::collections::HashMap;

use super::Rooms;
use crate::service::error::Result;
use crate::service::lists::OwnedList;
use crate::store::{EntryId, SavedEntry, StoredRoom};

impl Rooms {
    /// The words of a room that its list now spells otherwise, as the room has them.
    pub async fn mended_words(&self, room: &StoredRoom) -> Result<Vec<String>> {
        let store = &self.context.store;
        let Some(list) = room.list else {
            return Ok(Vec::new());
        };
        let entries = store.entries(list).await?;
        let entries: HashMap<EntryId, &SavedEntry> =
            entries.iter().map(|saved| (saved.id, saved)).collect();
        let words = store.room_words(room.id).await?;
        let mended = words.iter().filter_map(|word| {
            let dealt = word.game.solution().as_str();
            (!entries.get(&word.entry)?.is_spelt(dealt)).then(|| dealt.to_owned())
        });
        Ok(mended.collect())
    }

    /// The newest rooms on a list that are still being played with such words, each with its code.
    pub async fn outdated(&self, list: &OwnedList) -> Result<Vec<(String, Vec<String>)>> {
        const MOST_CHECKED: usize = 5;
        let now = self.context.clock.moment();
        let rooms = self
            .context
            .store
            .rooms_dealt_from(list.owner, list.id)
            .await?;
        let open = rooms
            .into_iter()
            .rev()
            .filter(|room| !room.header.is_closed(now));
        let mut outdated = Vec::new();
        for room in open.take(MOST_CHECKED) {
            let words = self.mended_words(&room).await?;
            if !words.is_empty() {
                outdated.push((room.code, words));
            }
        }
        Ok(outdated)
    }
}
