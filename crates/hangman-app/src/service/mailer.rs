//! What the service asks of whoever sends its mail.

use hangman_core::Board;
use uuid::Uuid;

use crate::values::address::Address;

/// An error means that the mail is to be tried again.
#[async_trait::async_trait]
pub trait Mailer: Send + Sync {
    async fn ask_to_confirm(
        &self,
        to: &Address,
        locale: Option<String>,
        token: &str,
    ) -> anyhow::Result<Fate>;

    /// Each player's games stand together.
    async fn remind(
        &self,
        to: &Address,
        locale: Option<String>,
        games: &[WaitingGame<'_>],
        unsubscribe_token: &str,
    ) -> anyhow::Result<Fate>;
}

/// What became of a mail that is not to be tried again.
#[derive(Clone, Copy)]
pub enum Fate {
    Sent,
    Refused,
    /// The server fell silent, and may deliver it all the same.
    Unknown,
}

/// A game or run that a reminder mentions.
pub struct WaitingGame<'a> {
    pub player: &'a str,
    pub id: Uuid,
    pub board: Board,
    /// In a run.
    pub round: Option<usize>,
    /// The secret that opens this one game.
    pub key: String,
}
