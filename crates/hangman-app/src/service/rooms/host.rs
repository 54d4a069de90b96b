//! What only a room's host does.

use hangman_core::Game;
use hangman_core::room::{Command, RoomRefusal, SeatId};

use super::{Host, RoomView, Rooms};
use crate::refusal::{Refusal, Thing};
use crate::service::error::{Error, Result, retrying};
use crate::values::secret::{hash, new_token};

impl Rooms {
    /// Another token for a player's seat. The earlier ones go on working.
    pub async fn seat_token(&self, host: &Host, name: &str) -> Result<String> {
        // It would outlive the card that it stands in for.
        if host.room.class.is_some() {
            return Err(Refusal::SeatIsACard.into());
        }
        let token = new_token();
        retrying(|| async {
            let seat = self.seat_named(host, name).await?;
            Ok(self
                .context
                .store
                .add_room_token(host.room.id, Some(seat), hash(&token))
                .await?)
        })
        .await?;
        Ok(token)
    }

    /// Another token for the host, which opens this room and nothing else of its owner's.
    pub async fn guest_host_token(&self, host: &Host) -> Result<String> {
        let token = new_token();
        self.context
            .store
            .add_room_token(host.room.id, None, hash(&token))
            .await?;
        Ok(token)
    }

    /// Makes this the host's only token. That of the room's owner goes on working.
    pub async fn replace_host_token(&self, host: &Host, token: &str) -> Result<()> {
        let store = &self.context.store;
        Ok(store.replace_host_token(host.room.id, hash(token)).await?)
    }

    /// A challenge's word, and each challenge back by its sender's name and its code.
    pub async fn challenge(&self, host: &Host) -> Result<(Game, Vec<(String, String)>)> {
        let store = &self.context.store;
        let word = store.room_word(host.room.id, 1).await?.ok_or(Thing::Room)?;
        Ok((word, store.challenges_back(host.room.id).await?))
    }

    /// The players of a challenge whose device had tried it before.
    pub async fn second_tries(&self, host: &Host) -> Result<Vec<String>> {
        Ok(self.context.store.second_tries(host.room.id).await?)
    }

    /// Erases a player and their boards.
    pub async fn remove_player(&self, host: &Host, name: &str) -> Result<RoomView> {
        let seat = self.seat_named(host, name).await?;
        match self.apply(host, &[Command::Remove(seat)]).await {
            // Another request removed the seat first.
            Err(Error::Refused(Refusal::Room(RoomRefusal::NoSeat))) => Err(Thing::Player.into()),
            outcome => outcome,
        }
    }

    pub async fn delete(&self, host: &Host) -> Result<()> {
        Ok(self.context.store.delete_room(host.room.id).await?)
    }

    pub async fn seat_named(&self, host: &Host, name: &str) -> Result<SeatId> {
        let name = name.parse().map_err(|_| Thing::Player)?;
        let seat = self.context.store.seat_named(host.room.id, &name).await?;
        Ok(seat.ok_or(Thing::Player)?)
    }
}
