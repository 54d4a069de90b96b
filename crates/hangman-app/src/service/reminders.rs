//! Asks addresses to confirm, and reminds the confirmed of their idle games.

use std::sync::Arc;

use futures_util::{StreamExt, stream};
use jiff::{SignedDuration, Timestamp};
use tokio::sync::mpsc;

use super::{Error, Result, Service};
use crate::mail::{Address, Mailer, letters};
use crate::secret::{hash, new_token};
use crate::store::{self, MailKind, Purpose};

const DAY: SignedDuration = SignedDuration::from_hours(24);
const MONTH: SignedDuration = SignedDuration::from_hours(31 * 24);
const GAME_KEY_LIFE: SignedDuration = SignedDuration::from_hours(14 * 24);
const UNSUBSCRIBE_LIFE: SignedDuration = SignedDuration::from_hours(5 * 365 * 24);
const CHECK_EVERY: std::time::Duration = std::time::Duration::from_hours(1);
const MAILS_AT_ONCE: usize = 8;
/// The rest wait for the next day's mail.
const GAMES_IN_A_MAIL: usize = 50;

/// What it takes to send mail.
pub struct Post {
    pub mailer: Mailer,
    /// Without a slash at the end.
    pub public_url: String,
    pub remind_after: SignedDuration,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Sent {
    pub confirmations: usize,
    pub reminders: usize,
    pub failures: usize,
}

impl Service {
    /// Sends all that is due. What fails stays due.
    pub async fn send_due_mail(&self, post: &Post) -> Result<Sent> {
        let idle_since = Timestamp::now()
            .checked_sub(post.remind_after)
            .unwrap_or(Timestamp::MIN);
        let to_confirm = self
            .store
            .addresses_to_confirm()
            .await?
            .into_iter()
            .map(|to| (to, MailKind::Confirmation));
        let to_remind = self
            .store
            .addresses_to_remind(idle_since)
            .await?
            .into_iter()
            .map(|to| (to, MailKind::Reminder));
        let due: Vec<_> = to_confirm.chain(to_remind).collect();
        let deliver = |(to, kind): (Address, MailKind)| async move {
            (kind, self.send(post, &to, kind, idle_since).await)
        };
        let mut outcomes = stream::iter(due)
            .map(deliver)
            .buffer_unordered(MAILS_AT_ONCE);
        let mut sent = Sent::default();
        while let Some(outcome) = outcomes.next().await {
            match outcome {
                (MailKind::Confirmation, Ok(was_sent)) => {
                    sent.confirmations += usize::from(was_sent);
                }
                (MailKind::Reminder, Ok(was_sent)) => sent.reminders += usize::from(was_sent),
                (_, Err(())) => sent.failures += 1,
            }
        }
        Ok(sent)
    }

    /// From now on, checks for due mail every hour, and asks each new address to confirm at once.
    pub fn keep_sending_mail(self: &Arc<Self>, post: Post) {
        let (announce, mut addresses) = mpsc::channel(1000);
        _ = self.new_addresses.set(announce);
        let service = self.clone();
        tokio::spawn(async move {
            let hourly = async {
                loop {
                    match service.send_due_mail(&post).await {
                        Ok(Sent {
                            confirmations,
                            reminders,
                            failures,
                        }) => {
                            tracing::info!(confirmations, reminders, failures, "mail checked");
                        }
                        Err(error) => tracing::error!(%error, "mail not checked"),
                    }
                    tokio::time::sleep(CHECK_EVERY).await;
                }
            };
            let at_once = stream::poll_fn(|context| addresses.poll_recv(context))
                .for_each_concurrent(MAILS_AT_ONCE, |to| {
                    let (service, post) = (&service, &post);
                    async move {
                        _ = service
                            .send(post, &to, MailKind::Confirmation, Timestamp::MIN)
                            .await;
                    }
                });
            tokio::select! {
                () = at_once => {}
                () = hourly => {}
            }
        });
    }

    pub fn sends_mail(&self) -> bool {
        self.new_addresses.get().is_some()
    }

    /// If the queue is full, the hourly check finds the address.
    pub(super) fn announce(&self, address: Option<Address>) {
        if let (Some(queue), Some(address)) = (self.new_addresses.get(), address) {
            _ = queue.try_send(address);
        }
    }

    /// Says whether a mail went. The claim comes first, so that of many nodes only one sends it.
    async fn send(
        &self,
        post: &Post,
        to: &Address,
        kind: MailKind,
        idle_since: Timestamp,
    ) -> std::result::Result<bool, ()> {
        let cap = if let MailKind::Reminder = kind {
            DAY
        } else {
            MONTH
        };
        let outcome = match self
            .store
            .claim_mail(to, kind, Timestamp::now() - cap)
            .await
        {
            Err(store::Error::Conflict) => return Ok(false),
            Err(error) => Err(error.into()),
            Ok(()) => {
                let outcome = match kind {
                    MailKind::Confirmation => self.ask_to_confirm(post, to).await,
                    MailKind::Reminder => self.remind(post, to, idle_since).await,
                };
                if !matches!(outcome, Ok(true)) {
                    _ = self.store.release_mail(to, kind).await;
                }
                outcome
            }
        };
        // A mail server's refusal may quote the address.
        outcome.map_err(|error| {
            tracing::warn!(
                ?kind,
                error = error.to_string().replace(to.as_str(), "…"),
                "mail not sent"
            );
        })
    }

    async fn ask_to_confirm(&self, post: &Post, to: &Address) -> anyhow::Result<bool> {
        if !self.store.awaits_confirmation(to).await? {
            return Ok(false);
        }
        let token = self.link(Purpose::Confirm, &to.mailbox(), MONTH).await?;
        post.mailer
            .send(
                to,
                letters::confirmation(&format!("{}/mail/confirm/{token}", post.public_url)),
            )
            .await?;
        // The mail has gone, so the claim must stand whatever happens now.
        _ = self.store.mark_asked(to).await;
        Ok(true)
    }

    async fn remind(
        &self,
        post: &Post,
        to: &Address,
        idle_since: Timestamp,
    ) -> anyhow::Result<bool> {
        let games = self
            .store
            .idle_games(to, idle_since, GAMES_IN_A_MAIL)
            .await?;
        if games.is_empty() {
            return Ok(false);
        }
        let mut listed = Vec::new();
        for idle in &games {
            let key = self
                .link(Purpose::Game, idle.key.as_bytes(), GAME_KEY_LIFE)
                .await?;
            listed.push((
                idle.name.as_str(),
                idle.game.board(),
                format!("{}/play/{}?key={key}", post.public_url, idle.key),
            ));
        }
        let token = self
            .link(Purpose::Unsubscribe, &to.mailbox(), UNSUBSCRIBE_LIFE)
            .await?;
        post.mailer
            .send(
                to,
                letters::reminder(
                    &listed,
                    format!("{}/mail/unsubscribe/{token}", post.public_url),
                ),
            )
            .await?;
        _ = self.store.mark_reminded(&games).await;
        Ok(true)
    }

    async fn link(&self, purpose: Purpose, subject: &[u8], life: SignedDuration) -> Result<String> {
        let token = new_token();
        self.store
            .add_link(hash(&token), purpose, subject, Timestamp::now() + life)
            .await?;
        Ok(token)
    }

    pub async fn confirm_address(&self, token: &str) -> Result<()> {
        Ok(self
            .store
            .confirm_mailbox(self.mailbox(token, Purpose::Confirm).await?)
            .await?)
    }

    /// Erases the address from every player who has it.
    pub async fn unsubscribe(&self, token: &str) -> Result<()> {
        Ok(self
            .store
            .forget_mailbox(self.mailbox(token, Purpose::Unsubscribe).await?)
            .await?)
    }

    async fn mailbox(&self, token: &str, purpose: Purpose) -> Result<Vec<u8>> {
        self.store
            .link(hash(token), purpose)
            .await?
            .ok_or_else(|| Error::not_found("link, or it has expired"))
    }
}
