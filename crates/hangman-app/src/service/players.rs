//! Accounts, browser visitors and terminal profiles.

use std::sync::Arc;

use jiff::tz::Offset;
use uuid::Uuid;

use super::caller::Caller;
use super::context::Context;
use super::error::{Error, Result};
use crate::refusal::{Refusal, Thing};
use crate::store::{self, Player, PlayerId, Purpose};
use crate::values::address::Address;
use crate::values::name::Name;
use crate::values::secret::{hash, new_token};

const TERMINAL_SETTINGS: &str = "terminal";
/// Well beyond those that are shown, since a score above them may be erased.
const SCORERS_WITH_A_CLAIM: usize = 50;

pub struct Players {
    pub(super) context: Arc<Context>,
}

impl Players {
    pub(super) fn new(context: Arc<Context>) -> Self {
        Self { context }
    }

    /// Finds out whose a token is.
    pub async fn authenticate(&self, token: Option<&str>) -> Result<Caller> {
        let Context { store, clock, .. } = &*self.context;
        let Some(token) = token.map(hash) else {
            return Ok(Caller::Anonymous);
        };
        if let Some(player) = store.player_with_token(token).await? {
            return Ok(Caller::Player(player));
        }
        if let Some(pupil) = store.pupil_with_token(token).await? {
            return Ok(Caller::Pupil(pupil));
        }
        let game = store.link(token, Purpose::Game, clock.now()).await?;
        let game = game.and_then(|key| Uuid::from_slice(&key).ok());
        Ok(game.map_or(Caller::Unknown, Caller::GameKey))
    }

    /// Makes a player with a token, which only this answer ever shows. A browser visitor has no name.
    pub async fn register(
        &self,
        name: Option<&Name>,
        email: Option<Address>,
    ) -> Result<(Player, String)> {
        if let Some(name) = name {
            self.context.check_public_name(name, None).await?;
        }
        let token = new_token();
        let added = self.context.store.add_player(
            name,
            Some(hash(&token)),
            email.as_ref(),
            self.context.clock.now(),
        );
        let player = added.await.map_err(name_taken)?;
        self.ask_to_confirm(email);
        Ok((player, token))
    }

    /// Makes a player whom anyone can play as.
    pub async fn register_open(&self, name: &Name, email: Option<Address>) -> Result<()> {
        self.context.check_open_accounts()?;
        self.context.check_public_name(name, None).await?;
        let added = self.context.store.add_player(
            Some(name),
            None,
            email.as_ref(),
            self.context.clock.now(),
        );
        added.await.map_err(name_taken)?;
        self.ask_to_confirm(email);
        Ok(())
    }

    pub async fn named(&self, name: &str) -> Result<Player> {
        let name: Name = name.parse().map_err(|_| Thing::Player)?;
        let player = self.context.store.player_named(&name).await?;
        Ok(player.ok_or(Thing::Player)?)
    }

    /// The player of that name, if that is who the caller is.
    pub async fn own_account(&self, name: &str, caller: &Caller) -> Result<Player> {
        check_is_caller(self.named(name).await?, caller)
    }

    /// As `own_account`, but an open account is anyone's.
    pub async fn own_or_open_account(&self, name: &str, caller: &Caller) -> Result<Player> {
        let player = self.named(name).await?;
        if player.has_token {
            return check_is_caller(player, caller);
        }
        self.context.check_open_accounts()?;
        Ok(player)
    }

    pub async fn take_name(&self, player: &Player, name: &Name) -> Result<()> {
        match &player.name {
            // The form was sent twice.
            Some(own) if own == name.as_str() => Ok(()),
            Some(own) => Err(Refusal::AlreadyNamed(own.clone()).into()),
            None => {
                self.context
                    .check_public_name(name, Some(player.id))
                    .await?;
                self.context
                    .store
                    .name_player(player.id, name)
                    .await
                    .map_err(name_taken)
            }
        }
    }

    pub async fn replace_token(&self, player: &Player) -> Result<String> {
        let token = new_token();
        self.context
            .store
            .set_token(player.id, hash(&token))
            .await?;
        Ok(token)
    }

    pub async fn set_email(&self, player: &Player, email: Option<Address>) -> Result<()> {
        self.context
            .store
            .set_email(player.id, email.as_ref())
            .await?;
        self.ask_to_confirm(email);
        Ok(())
    }

    /// Their mail is written in this language.
    pub async fn set_locale(&self, player: &Player, locale: &str) -> Result<()> {
        Ok(self.context.store.set_locale(player.id, locale).await?)
    }

    /// A player's or pupil's day follows the clock that they were last seen with.
    pub async fn note_offset(
        &self,
        id: PlayerId,
        known: &mut Option<Offset>,
        seen: Option<Offset>,
    ) {
        if let Some(offset) = seen.filter(|_| seen != *known) {
            *known = seen;
            // It is noted again at their next page, which need not fail for it.
            _ = self.context.store.set_offset(id, offset).await;
        }
    }

    pub async fn note_link_is_kept(&self, player: &Player) -> Result<()> {
        Ok(self.context.store.set_knows_link(player.id).await?)
    }

    /// Whether they have a list, a room or a class.
    pub async fn owns_anything(&self, player: &Player) -> Result<bool> {
        Ok(self.context.store.owns_anything(player.id).await?)
    }

    pub async fn erase(&self, player: &Player) -> Result<()> {
        Ok(self.context.store.erase_player(player.id).await?)
    }

    /// The terminal's player of that label, who is made on first use.
    pub async fn profile(&self, label: &Name) -> Result<PlayerId> {
        Ok(self.context.store.profile(label).await?)
    }

    /// Gives this name to the terminal's unnamed profile, with its games, unless a profile has the name.
    pub async fn adopt_default_profile(&self, label: &Name) -> Result<()> {
        Ok(self.context.store.relabel(&Name::default(), label).await?)
    }

    /// The terminal's settings, as it last saved them.
    pub async fn terminal_settings(&self) -> Result<Option<String>> {
        Ok(self.context.store.setting(TERMINAL_SETTINGS).await?)
    }

    pub async fn save_terminal_settings(&self, text: String) -> Result<()> {
        Ok(self
            .context
            .store
            .set_setting(TERMINAL_SETTINGS, text)
            .await?)
    }

    /// If the queue is full, the hourly check finds the address.
    fn ask_to_confirm(&self, address: Option<Address>) {
        if let (Some(queue), Some(address)) = (self.context.new_addresses.get(), address) {
            _ = queue.try_send(address);
        }
    }
}

impl Context {
    /// A name that everyone will see is not rude, and not one under which another has a high score.
    pub(super) async fn check_public_name(
        &self,
        name: &Name,
        player: Option<PlayerId>,
    ) -> Result<()> {
        super::nickname::check(name)?;
        let scorers = self.store.high_scorers(SCORERS_WITH_A_CLAIM).await?;
        let holders: Vec<PlayerId> = scorers
            .into_iter()
            .filter(|(_, own)| own.key() == name.key())
            .map(|(id, _)| id)
            .collect();
        if holders.is_empty() || player.is_some_and(|player| holders.contains(&player)) {
            Ok(())
        } else {
            Err(Refusal::NameTaken.into())
        }
    }
}

fn check_is_caller(player: Player, caller: &Caller) -> Result<Player> {
    if caller.player()?.id == player.id {
        Ok(player)
    } else {
        Err(Refusal::OthersToken.into())
    }
}

fn name_taken(error: store::Error) -> Error {
    match error {
        store::Error::Conflict => Refusal::NameTaken.into(),
        other => other.into(),
    }
}
