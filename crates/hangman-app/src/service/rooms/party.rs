//! The words that a party's players set.

use hangman_core::room::{Command, RoomRefusal};
use hangman_core::{Clue, Language, Solution};

use super::{Membership, RoomOptions, RoomView, Rooms};
use crate::refusal::Refusal;
use crate::service::error::Result;
use crate::service::nickname;
use crate::service::options::GameOptions;
use crate::store::PartyRules;
use crate::values::setup::for_a_lesson;

impl Rooms {
    /// Gives the others their word, unless the party has left that `round`.
    pub async fn set_word(
        &self,
        setter: &Membership,
        word: Solution,
        clue: Option<Clue>,
        round: Option<usize>,
    ) -> Result<RoomView> {
        let rules = self.context.store.party_rules(setter.room.id).await?;
        let rules = rules.ok_or(RoomRefusal::NoWordWanted)?;
        let texts = [word.as_str(), clue.as_ref().map_or("", Clue::as_str)];
        if !rules.allows_rude_words && texts.into_iter().any(nickname::has_rude_word) {
            return Err(Refusal::RudeWord.into());
        }
        let options = GameOptions {
            language: rules.language,
            ..rules.setup.into()
        };
        let game = options.own_game(&word, clue, for_a_lesson)?.into();
        self.apply(setter, &[Command::SetWord { game, round }])
            .await
    }
}

impl RoomOptions {
    pub(super) fn party_rules(&self) -> Result<PartyRules> {
        let game = &self.game;
        // Impossible rules are refused now, and not to the first setter.
        game.rules(&Language::default())?;
        Ok(PartyRules {
            setup: game.setup.clone(),
            language: game.language.clone(),
            allows_rude_words: self.rules.allows_rude_words,
        })
    }
}
