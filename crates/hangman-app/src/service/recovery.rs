//! The way back in. Whoever runs the program owns its data, and so can sign any player in.

use std::cmp::Reverse;

use jiff::SignedDuration;

use super::context::Context;
use super::error::{Error, Result};
use super::players::Players;
use crate::refusal::{Refusal, Thing};
use crate::store::{self, Holdings, NewLink, Player, PlayerId, Purpose, Session, Subject};
use crate::values::secret::{hash, hex, new_token};

pub const SIGN_IN_LINK_LIFE: SignedDuration = SignedDuration::from_hours(24);

impl Session {
    /// It names the session in a form, and opens nothing.
    pub fn label(&self) -> String {
        hex(&self.token[..8])
    }

    pub fn is_of(&self, token: &str) -> bool {
        self.token == hash(token)
    }
}

impl Players {
    /// Each player who has a name, or owns a list or a class.
    pub async fn all(&self) -> Result<Vec<Holdings>> {
        let mut all = self.context.store.holdings().await?;
        all.retain(|own| own.name.is_some() || own.lists > 0 || !own.classes.is_empty());
        Ok(all)
    }

    /// Those who have a class, a list or a room, the likeliest to be a teacher first.
    pub async fn teachers(&self) -> Result<Vec<Holdings>> {
        let mut all = self.context.store.holdings().await?;
        all.retain(|own| own.classes.len() + own.rooms + own.lists > 0);
        all.sort_by_key(|own| Reverse((own.classes.len(), own.rooms, own.lists)));
        Ok(all)
    }

    /// The secret of a link that signs the player in once.
    pub async fn new_sign_in_link(&self, player: PlayerId, life: SignedDuration) -> Result<String> {
        let Context { store, clock, .. } = &*self.context;
        if !store.player(player).await?.ok_or(Thing::Player)?.has_token {
            return Err(Refusal::CannotSignIn.into());
        }
        let secret = new_token();
        let link = NewLink {
            token: hash(&secret),
            purpose: Purpose::SignIn,
            subject: player.to_bytes(),
            expires_at: clock.now() + life,
        };
        store.add_link(link).await?;
        Ok(secret)
    }

    /// Whom a link would sign in.
    pub async fn with_sign_in_link(&self, secret: &str) -> Result<Player> {
        let Context { store, clock, .. } = &*self.context;
        let subject = store
            .link(hash(secret), Purpose::SignIn, clock.now())
            .await?;
        let id = subject.and_then(|subject| PlayerId::from_bytes(&subject));
        Ok(store
            .player(id.ok_or(Thing::SignInLink)?)
            .await?
            .ok_or(Thing::SignInLink)?)
    }

    /// Uses the link up, and makes `token` one more of its player's. Asking again changes nothing.
    pub async fn sign_in_by_link(
        &self,
        secret: &str,
        token: &str,
        device: Option<String>,
    ) -> Result<Player> {
        let Context { store, clock, .. } = &*self.context;
        let session = Session {
            token: hash(token),
            device,
            created_at: clock.now(),
        };
        let added = async {
            let player = self.with_sign_in_link(secret).await?;
            Ok(store
                .add_session(player.id, session, Some(hash(secret)))
                .await?)
        };
        match added.await {
            Ok(()) | Err(Error::Refused(_) | Error::Store(store::Error::Conflict)) => {}
            Err(failure) => return Err(failure),
        }
        Ok(store
            .player_with_token(hash(token))
            .await?
            .ok_or(Thing::SignInLink)?)
    }

    /// Makes `token` one more of the player's. Asking again changes nothing.
    pub async fn add_session(
        &self,
        player: &Player,
        token: &str,
        device: Option<String>,
    ) -> Result<()> {
        let Context { store, clock, .. } = &*self.context;
        match store.player_with_token(hash(token)).await? {
            Some(holder) if holder.id == player.id => Ok(()),
            Some(_) => Err(Refusal::OthersToken.into()),
            None => {
                let session = Session {
                    token: hash(token),
                    device,
                    created_at: clock.now(),
                };
                match store.add_session(player.id, session, None).await {
                    Err(store::Error::Conflict) => Ok(()),
                    added => Ok(added?),
                }
            }
        }
    }

    pub async fn sessions(&self, player: &Player) -> Result<Vec<Session>> {
        Ok(self.context.store.sessions(player.id).await?)
    }

    /// Signs another of her devices out. `using` is the token of the one that asks.
    pub async fn end_session(&self, player: &Player, label: &str, using: &str) -> Result<()> {
        let sessions = self.sessions(player).await?;
        if let Some(other) = sessions
            .iter()
            .find(|own| own.label() == label && !own.is_of(using))
        {
            self.context
                .store
                .end_session(player.id, other.token, hash(using))
                .await?;
        }
        Ok(())
    }

    /// For a browser that turns out not to need it.
    pub async fn discard_sign_in_link(&self, secret: &str) -> Result<()> {
        Ok(self.context.store.delete_link(hash(secret)).await?)
    }
}
