//! How a pupil signs in: with her card, or by tapping her name on a device that her class shares.

use jiff::Timestamp;

use super::Classes;
use crate::refusal::{Refusal, Thing};
use crate::service::codes::plain_code;
use crate::service::error::{Error, Result};
use crate::store::{self, Class, ClassId, Device, PlayerId, Pupil, SignedIn};
use crate::values::secret::{hash, hex, new_token};

impl Classes {
    pub async fn holder_of(&self, card: &str) -> Result<Pupil> {
        Ok(self
            .context
            .store
            .pupil_with_card(&plain_code(card))
            .await?
            .ok_or(Thing::Card)?)
    }

    /// A new token for the holder of a card. On a class's device it ends when that is revoked.
    pub async fn sign_in(&self, pupil: &Pupil, device: Option<&Device>) -> Result<String> {
        self.new_session(pupil, device, None).await
    }

    /// As `sign_in`. A wrong class and a wrong card are refused alike, so a code alone tells nothing.
    pub async fn sign_in_to(&self, code: &str, card: &str) -> Result<(Pupil, String)> {
        let store = &self.context.store;
        let class = store
            .class_with_code(&plain_code(code))
            .await?
            .map(|class| class.id);
        let pupil = store.pupil_with_card(&plain_code(card)).await?;
        let pupil = pupil
            .filter(|pupil| Some(pupil.class) == class)
            .ok_or(Refusal::WrongCard)?;
        let token = self.sign_in(&pupil, None).await?;
        Ok((pupil, token))
    }

    pub async fn signed_in(&self, token: &str) -> Result<Option<SignedIn>> {
        Ok(self.context.store.pupil_with_token(hash(token)).await?)
    }

    pub async fn sign_out(&self, token: &str) -> Result<()> {
        Ok(self.context.store.delete_pupil_token(hash(token)).await?)
    }

    /// The class of a pupil or a device.
    pub async fn class(&self, id: ClassId) -> Result<Class> {
        Ok(self.context.store.class(id).await?.ok_or(Thing::Class)?)
    }

    /// A token for the pupil whose name was tapped. That of whoever had the device before ends.
    pub async fn tap(&self, device: &Device, pupil: PlayerId) -> Result<String> {
        let pupil = self
            .context
            .store
            .pupil(device.class, pupil)
            .await?
            .ok_or(Thing::Pupil)?;
        self.new_session(&pupil, Some(device), Some(self.context.clock.now()))
            .await
    }

    async fn new_session(
        &self,
        pupil: &Pupil,
        device: Option<&Device>,
        tapped_at: Option<Timestamp>,
    ) -> Result<String> {
        let token = new_token();
        match self
            .context
            .store
            .add_pupil_token(
                pupil,
                device.map(|device| device.id),
                tapped_at,
                hash(&token),
            )
            .await
        {
            Ok(()) => Ok(token),
            // The card, the pupil or the device has gone in the meantime.
            Err(store::Error::Conflict) => Err(Refusal::WrongCard.into()),
            Err(failure) => Err(Error::Store(failure)),
        }
    }
}

impl Pupil {
    /// A secret in her card's QR code. With it the card is no guess, and needs no rate limit.
    pub fn pass(&self) -> String {
        hex(&hash(&format!("pass {} {}", self.id, self.card))[..5])
    }
}
