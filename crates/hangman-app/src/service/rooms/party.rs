//! The words that a party's players set.

use hangman_core::room::{Command, RoomRefusal};
use hangman_core::{Clue, FreeSlips, Language, Solution};

use super::{Membership, RoomOptions, RoomView, Rooms, nickname};
use crate::refusal::Refusal;
use crate::service::error::Result;
use crate::service::options::GameOptions;
use crate::store::PartyRules;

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
            word: Some(word),
            clue,
            lives: rules.lives,
            language: rules.language,
            strict_accents: rules.strict_accents,
            hides_clue: rules.hides_clue,
            in_order: rules.in_order,
            first_letter: rules.first_letter,
            clue_after: rules.clue_after,
            free_slips: if rules.has_free_slips {
                FreeSlips::Letters
            } else {
                FreeSlips::None
            },
            ..GameOptions::default()
        };
        let game = options
            .own_game()?
            .ok_or(Refusal::ChallengeNeedsWord)?
            .into();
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
            lives: game.lives,
            language: game.language.clone(),
            strict_accents: game.strict_accents,
            hides_clue: game.hides_clue,
            in_order: game.in_order,
            first_letter: game.first_letter,
            clue_after: game.clue_after,
            has_free_slips: game.free_slips != FreeSlips::None,
            allows_rude_words: self.rules.allows_rude_words,
        })
    }
}
