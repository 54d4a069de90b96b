//! How a party's words are played.

use hangman_core::Language;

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
