//! How a party's words are played.

use hangman_core::Language;

use super::{Result, RoomId, Row, Store, Write, params};

#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(
    clippy::struct_excessive_bools,
    reason = "they are independent options"
)]
pub struct PartyRules {
    pub lives: Option<u8>,
    /// Without one, each word tells its own.
    pub language: Option<Language>,
    pub strict_accents: bool,
    pub hides_clue: bool,
    pub in_order: bool,
    pub first_letter: bool,
    pub clue_after: Option<u8>,
    pub has_free_slips: bool,
    pub allows_rude_words: bool,
}

impl Store {
    pub async fn party_rules(&self, room: RoomId) -> Result<Option<PartyRules>> {
        let sql = "SELECT lives, language, strict_accents, hides_clue, in_order, first_letter,
                          allows_rude_words, clue_after, has_free_slips FROM parties WHERE room_id = ?1";
        let read = |mut row: Row| {
            Ok(PartyRules {
                lives: row.take("parties.lives")?,
                language: row.take("parties.language")?,
                strict_accents: row.take("parties.strict_accents")?,
                hides_clue: row.take("parties.hides_clue")?,
                in_order: row.take("parties.in_order")?,
                first_letter: row.take("parties.first_letter")?,
                clue_after: row.take("parties.clue_after")?,
                has_free_slips: row.take("parties.has_free_slips")?,
                allows_rude_words: row.take("parties.allows_rude_words")?,
            })
        };
        self.find_one(sql, params![room], read).await
    }
}

impl Write {
    pub(super) fn with_party(self, room: RoomId, rules: &PartyRules) -> Self {
        let sql =
            "INSERT INTO parties (room_id, lives, language, strict_accents, hides_clue, in_order,
                   first_letter,
                                        allows_rude_words, clue_after, has_free_slips) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)";
        let params = params![
            room,
            rules.lives,
            rules.language.as_ref().map(Language::tag),
            rules.strict_accents,
            rules.hides_clue,
            rules.in_order,
            rules.first_letter,
            rules.allows_rude_words,
            rules.clue_after,
            rules.has_free_slips
        ];
        self.must(sql, params)
    }
}
