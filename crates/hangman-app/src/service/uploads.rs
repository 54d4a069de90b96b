//! The list that a visitor pastes or uploads.

use std::sync::Arc;

use super::context::Context;
use super::error::Result;
use crate::import::{self, List};
use crate::refusal::Refusal;
use crate::store::PlayerId;

pub struct Uploads {
    context: Arc<Context>,
}

impl Uploads {
    pub(super) fn new(context: Arc<Context>) -> Self {
        Self { context }
    }

    /// Reads a list, and stores nothing.
    pub async fn import(&self, content: Vec<u8>, mut options: import::Options) -> Result<List> {
        options.is_upload = true;
        let import = move || Ok(import::import(content, &options)?);
        self.context.pool.run(import).await
    }

    /// Keeps a visitor's list in place of their last one.
    pub async fn replace(&self, player: PlayerId, content: Vec<u8>) -> Result<()> {
        let now = self.context.clock.now();
        Ok(self.context.store.set_upload(player, content, now).await?)
    }

    pub async fn get(&self, player: PlayerId, options: import::Options) -> Result<List> {
        let content = self.context.store.upload(player).await?;
        self.import(content.ok_or(Refusal::NoUpload)?, options)
            .await
    }
}
