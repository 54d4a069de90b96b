//! The words that a party's players set.

use hangman_core::room::{Command, Member, Mode, RoomRefusal, SeatId};
use hangman_core::{Clue, Game, Language, Solution};

use super::{Host, Membership, RoomOptions, RoomView, Rooms};
use crate::refusal::Refusal;
use crate::service::error::Result;
use crate::service::nickname;
use crate::service::options::GameOptions;
use crate::store::PartyRules;
use crate::values::secret::{hash, hex};
use crate::values::setup::for_a_lesson;

pub struct StoppedWord {
    /// Tells it from the setter's other tries.
    pub id: String,
    pub game: Game,
}

impl RoomView {
    /// The round and the setter, while a party waits for its word.
    fn setters_turn(&self) -> Option<(usize, SeatId)> {
        let view = &self.view;
        let is_waiting = view.mode() == Mode::Party && view.board().is_none() && !view.is_closed();
        Some((view.round(), view.seat_at_turn().filter(|_| is_waiting)?))
    }
}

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
        let is_stopped = !rules.allows_rude_words && texts.into_iter().any(nickname::has_rude_word);
        let options = GameOptions {
            language: rules.language,
            ..rules.setup.into()
        };
        let game = options.own_game(&word, clue, for_a_lesson)?;
        if is_stopped {
            let seen = self.view_afresh(setter).await?;
            if let Some(turn) = seen
                .setters_turn()
                .filter(|&(_, seat)| setter.seat() == Some(seat))
            {
                self.context
                    .store
                    .keep_stopped_word(setter.room.id, turn, &game)
                    .await?;
            }
            return Err(Refusal::RudeWord.into());
        }
        self.apply(
            setter,
            &[Command::SetWord {
                game: game.into(),
                round,
            }],
        )
        .await
    }

    /// The word that the filter has stopped in this turn. It is for the setter and the host alone.
    pub async fn stopped_word(&self, seen: &RoomView) -> Result<Option<StoppedWord>> {
        let Some(turn) = seen.setters_turn() else {
            return Ok(None);
        };
        let game = self.context.store.stopped_word(seen.room.id, turn).await?;
        Ok(game.map(|game| StoppedWord {
            id: hex(&hash(&format!("{} {}", seen.room.id, game.save()))[..8]),
            game,
        }))
    }

    /// Sets the stopped word for its setter, unless she has tried another since the host saw this one.
    pub async fn allow_word(&self, host: &Host, id: &str) -> Result<RoomView> {
        let seen = self.view_afresh(host).await?;
        let word = self.stopped_word(&seen).await?.filter(|word| word.id == id);
        let (word, (round, seat)) = word
            .zip(seen.setters_turn())
            .ok_or(RoomRefusal::StaleRound)?;
        let setter = Membership {
            member: Member::Player(seat),
            ..Membership::clone(host)
        };
        self.apply(
            &setter,
            &[Command::SetWord {
                game: word.game.into(),
                round: Some(round),
            }],
        )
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
