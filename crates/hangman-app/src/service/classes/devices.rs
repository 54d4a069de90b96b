//! The devices that a class shares. One is paired by a code, and so never sees the teacher's key.

use jiff::SignedDuration;

use super::{Classes, OwnedClass};
use crate::refusal::Thing;
use crate::service::codes::{PAIRING_LENGTH, new_code, plain_code};
use crate::service::context::Context;
use crate::service::error::{Result, retrying};
use crate::store::{Class, ClassId, Device, DeviceId, NewLink, Pupil, Purpose, Subject};
use crate::values::secret::hash;

pub const PAIRING_MINUTES: i64 = 10;

impl Classes {
    /// A code that makes one device the class's.
    pub async fn new_pairing_code(&self, class: &OwnedClass) -> Result<String> {
        let Context { store, clock, .. } = &*self.context;
        retrying(|| async {
            let code = new_code(PAIRING_LENGTH);
            let link = NewLink {
                token: hash(&code),
                purpose: Purpose::Pairing,
                subject: class.id.to_bytes(),
                expires_at: clock.now() + SignedDuration::from_mins(PAIRING_MINUTES),
            };
            store.add_link(link).await?;
            Ok(code)
        })
        .await
    }

    pub async fn class_to_pair_with(&self, code: &str) -> Result<Class> {
        let Context { store, clock, .. } = &*self.context;
        let subject = store
            .link(hash(&plain_code(code)), Purpose::Pairing, clock.now())
            .await?;
        let id = subject.and_then(|subject| ClassId::from_bytes(&subject));
        Ok(store
            .class(id.ok_or(Thing::PairingCode)?)
            .await?
            .ok_or(Thing::PairingCode)?)
    }

    /// Uses the code up, and makes `token` that of a new device. Asking again changes nothing.
    pub async fn pair(&self, code: &str, token: &str, name: &str) -> Result<()> {
        let Context { store, clock, .. } = &*self.context;
        retrying(|| async {
            if self.device(token).await?.is_some() {
                return Ok(());
            }
            let device = Device {
                id: DeviceId::generate(),
                class: self.class_to_pair_with(code).await?.id,
                name: name.to_owned(),
                marked_at: clock.now(),
            };
            Ok(store
                .add_device(&device, hash(&plain_code(code)), hash(token))
                .await?)
        })
        .await
    }

    pub async fn devices(&self, class: &Class) -> Result<Vec<Device>> {
        Ok(self.context.store.devices(class.id).await?)
    }

    /// Whoever has signed in on it is signed out too.
    pub async fn revoke_device(&self, class: &OwnedClass, device: DeviceId) -> Result<()> {
        Ok(self.context.store.delete_device(class.id, device).await?)
    }

    pub async fn device(&self, token: &str) -> Result<Option<Device>> {
        Ok(self.context.store.device_with_token(hash(token)).await?)
    }

    /// The pupils whose names a device offers.
    pub async fn names_on(&self, device: &Device) -> Result<Vec<Pupil>> {
        let mut pupils = self.context.store.pupils(device.class).await?;
        pupils.sort_by_cached_key(|pupil| pupil.name.key());
        Ok(pupils)
    }
}
