//! Sharing a class with other teachers.

use super::{Classes, OwnedClass};
use crate::refusal::SchoolFault;
use crate::service::error::{Result, retrying};
use crate::store::{PlayerId, Purpose, Subject, Teacher};

impl Classes {
    /// The owner first.
    pub async fn teachers(&self, class: &OwnedClass) -> Result<Vec<Teacher>> {
        Ok(self.context.store.teachers_of(class).await?)
    }

    /// The code of a link by which one colleague joins.
    pub async fn invite_colleague(&self, class: &OwnedClass) -> Result<String> {
        class.check_is_owner()?;
        self.context
            .new_invitation(Purpose::Colleague, class.id.to_bytes())
            .await
    }

    /// The owner may remove any colleague, and a colleague herself. What she has set stays.
    pub async fn remove_colleague(&self, class: &OwnedClass, colleague: PlayerId) -> Result<()> {
        let store = &self.context.store;
        if colleague != class.caller() {
            class.check_is_owner()?;
        }
        if colleague == class.owner {
            return Err(SchoolFault::OwnerStays.into());
        }
        if store.teaches(colleague, class.id).await? {
            retrying(|| async { Ok(store.remove_colleague(class, colleague).await?) }).await?;
        }
        Ok(())
    }
}
