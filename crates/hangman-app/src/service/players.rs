//! Accounts, browser visitors and terminal profiles, and the lists that they appear in.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Code, Error, Player, PlayerId, Ranking, Result, Score, Service, Span};
use crate::mail::Address;
use crate::name::Name;
use crate::secret::{hash, new_token};
use crate::store;

impl Service {
    /// Makes a player with a token, which only this answer ever shows. A browser visitor has no name.
    pub async fn register(
        &self,
        name: Option<&Name>,
        email: Option<Address>,
    ) -> Result<(Player, String)> {
        let token = new_token();
        let player = self
            .store
            .add_player(name, Some(hash(&token)), email.as_ref())
            .await
            .map_err(taken)?;
        self.announce(email);
        Ok((player, token))
    }

    /// Makes a player whom anyone can play as.
    pub async fn register_open(&self, name: &Name, email: Option<Address>) -> Result<()> {
        self.check_open_accounts()?;
        self.store
            .add_player(Some(name), None, email.as_ref())
            .await
            .map_err(taken)?;
        self.announce(email);
        Ok(())
    }

    pub(super) fn check_open_accounts(&self) -> Result<()> {
        let refusal =
            "open accounts are off here; the operator can allow them with --open-accounts on";
        if self.allows_open_accounts {
            Ok(())
        } else {
            Err(Error::new(Code::Forbidden, refusal))
        }
    }

    pub async fn player_named(&self, name: &str) -> Result<Player> {
        let name: Name = name.parse().map_err(|_| Error::not_found("player"))?;
        self.store
            .player_named(&name)
            .await?
            .ok_or_else(|| Error::not_found("player"))
    }

    pub async fn player_with_token(&self, token: Option<&str>) -> Result<Player> {
        self.store
            .player_with_token(hash(token.ok_or_else(Error::unauthorized)?))
            .await?
            .ok_or_else(Error::unauthorized)
    }

    /// The player of that name, if the token is theirs.
    pub async fn owner(&self, name: &str, token: Option<&str>) -> Result<Player> {
        let player = self.player_named(name).await?;
        if self.player_with_token(token).await?.id != player.id {
            return Err(Error::new(
                Code::Forbidden,
                "that is another player's token",
            ));
        }
        Ok(player)
    }

    /// As `owner`, but an open account needs no token.
    pub async fn owner_or_open(&self, name: &str, token: Option<&str>) -> Result<Player> {
        let player = self.player_named(name).await?;
        if player.has_token {
            self.owner(name, token).await
        } else {
            self.check_open_accounts().map(|()| player)
        }
    }

    pub async fn take_name(&self, player: &Player, name: &Name) -> Result<()> {
        self.store.name_player(player.id, name).await.map_err(taken)
    }

    pub async fn replace_token(&self, player: &Player) -> Result<String> {
        let token = new_token();
        self.store.set_token(player.id, hash(&token)).await?;
        Ok(token)
    }

    pub async fn set_email(&self, player: &Player, email: Option<Address>) -> Result<()> {
        self.store.set_email(player.id, email.as_ref()).await?;
        self.announce(email);
        Ok(())
    }

    pub async fn erase(&self, player: &Player) -> Result<()> {
        Ok(self.store.erase_player(player.id).await?)
    }

    pub async fn scores(&self, player: Option<&Player>, span: Span) -> Result<Vec<Score>> {
        Ok(match player {
            Some(player) => self.store.scores_of(player.id, span).await?,
            None => self.store.scores(span).await?,
        })
    }

    pub async fn rankings(&self, span: Span) -> Result<Vec<Ranking>> {
        Ok(self.store.rankings(span).await?)
    }

    pub async fn profile(&self, label: &Name) -> Result<PlayerId> {
        Ok(self.store.profile(label).await?)
    }

    /// What was played in the terminal without a name becomes this label's, if the label is new.
    pub async fn adopt_default_profile(&self, label: &Name) -> Result<()> {
        Ok(self.store.relabel(&Name::default(), label).await?)
    }

    /// The terminal's settings, or their defaults.
    pub async fn settings<T: DeserializeOwned + Default>(&self) -> Result<T> {
        Ok(self
            .store
            .setting("terminal")
            .await?
            .and_then(|json| serde_json::from_str(&json).ok())
            .unwrap_or_default())
    }

    pub async fn save_settings(&self, settings: &impl Serialize) -> Result<()> {
        Ok(self
            .store
            .set_setting(
                "terminal",
                serde_json::to_string(settings).map_err(Error::invalid)?,
            )
            .await?)
    }
}

fn taken(error: store::Error) -> Error {
    if let store::Error::Conflict = error {
        Error::name_taken()
    } else {
        error.into()
    }
}
