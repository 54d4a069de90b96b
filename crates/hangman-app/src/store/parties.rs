//! How a party's words are played.

use hangman_core::room::SeatId;
use hangman_core::{Game, Language};

use super::{Result, RoomId, Row, Store, Write, params};
use crate::values::setup::Setup;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PartyRules {
    pub setup: Setup,
    /// Without one, each word tells its own.
    pub language: Option<Language>,
    pub allows_rude_words: bool,
}

impl Store {
    /// Keeps a word that the filter has stopped, in place of any earlier one.
    pub async fn keep_stopped_word(
        &self,
        room: RoomId,
        (round, setter): (usize, SeatId),
        game: &Game,
    ) -> Result<()> {
        let sql = "UPDATE parties SET stopped_word = ?2, stopped_round = ?3, stopped_seat_id = ?4 WHERE room_id = ?1";
        self.commit(Write::touching(room).must(sql, params![room, game.save(), round, setter]))
            .await
    }

    pub async fn stopped_word(
        &self,
        room: RoomId,
        (round, setter): (usize, SeatId),
    ) -> Result<Option<Game>> {
        let sql = "SELECT stopped_word FROM parties WHERE room_id = ?1 AND stopped_round = ?2 AND stopped_seat_id = ?3";
        self.find_value(sql, params![room, round, setter], "parties.stopped_word")
            .await
    }

    pub async fn party_rules(&self, room: RoomId) -> Result<Option<PartyRules>> {
        let sql = "SELECT setup, language, allows_rude_words FROM parties WHERE room_id = ?1";
        let read = |mut row: Row| {
            Ok(PartyRules {
                setup: row.take("parties.setup")?,
                language: row.take("parties.language")?,
                allows_rude_words: row.take("parties.allows_rude_words")?,
            })
        };
        self.find_one(sql, params![room], read).await
    }
}

impl Write {
    pub(super) fn with_party(self, room: RoomId, rules: &PartyRules) -> Self {
        let sql = "INSERT INTO parties (room_id, setup, language, allows_rude_words) VALUES (?1, ?2, ?3, ?4)";
        let setup = serde_json::to_string(&rules.setup).expect("a setup is plain data");
        let language = rules.language.as_ref().map(Language::tag);
        self.must(sql, params![room, setup, language, rules.allows_rude_words])
    }
}
