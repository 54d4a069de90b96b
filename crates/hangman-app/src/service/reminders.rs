//! Asks addresses to confirm, and reminds the confirmed of their idle games.

use std::sync::Arc;

use futures_util::{StreamExt, stream};
use jiff::{SignedDuration, Timestamp};
use tokio::sync::mpsc;

use super::context::Context;
use super::error::Result;
use super::mailer::{Fate, Mailer, WaitingGame};
use crate::refusal::{Refusal, Thing};
use crate::store::{self, AddressState, MailKind, NewLink, Player, Purpose};
use crate::values::address::Address;
use crate::values::secret::{hash, new_token};

const DAY: SignedDuration = SignedDuration::from_hours(24);
const MONTH: SignedDuration = SignedDuration::from_hours(31 * 24);
const GAME_KEY_LIFE: SignedDuration = SignedDuration::from_hours(14 * 24);
const UNSUBSCRIBE_LIFE: SignedDuration = SignedDuration::from_hours(5 * 365 * 24);
const CHECK_EVERY: std::time::Duration = std::time::Duration::from_hours(1);
const MAILS_AT_ONCE: usize = 8;
const QUEUED_ADDRESSES: usize = 1000;
/// The rest wait for the next day's mail.
const GAMES_IN_A_MAIL: usize = 50;

/// What it takes to send mail.
pub struct Post {
    pub mailer: Box<dyn Mailer>,
    pub remind_after: SignedDuration,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Sent {
    pub confirmations: usize,
    pub reminders: usize,
    pub failures: usize,
}

/// Where a player's address stands.
#[derive(Clone, Copy)]
pub enum AddressStatus {
    Confirmed,
    /// A mail is about to go.
    Due,
    /// The link in the mail that went then still works.
    Mailed {
        at: Timestamp,
        next: Timestamp,
    },
    /// The last mail's link has gone, and the cap holds another back until then.
    Capped {
        until: Timestamp,
    },
    /// The link ran out. Saving the address again brings another.
    Expired,
    /// The mail server will not take mail for it.
    Refused,
}

enum Delivery {
    Sent(MailKind),
    /// Another node has sent it, it is no longer due, or its address is refused for good.
    Skipped,
    Failed,
}

#[derive(Clone)]
pub struct Reminders {
    context: Arc<Context>,
}

impl Reminders {
    pub(super) fn new(context: Arc<Context>) -> Self {
        Self { context }
    }

    /// Sends all that is due. What fails stays due.
    pub async fn send_due(&self, post: &Post) -> Result<Sent> {
        let store = &self.context.store;
        self.forget_old_mail().await?;
        let mut due = Vec::new();
        for address in store.addresses_to_confirm().await? {
            due.push((address, MailKind::Confirmation));
        }
        for address in store.addresses_to_remind(self.idle_since(post)).await? {
            due.push((address, MailKind::Reminder));
        }
        let mut deliveries = stream::iter(due)
            .map(|(to, kind)| self.deliver(post, to, kind))
            .buffer_unordered(MAILS_AT_ONCE);
        let mut sent = Sent::default();
        while let Some(delivery) = deliveries.next().await {
            match delivery {
                Delivery::Sent(MailKind::Confirmation) => sent.confirmations += 1,
                Delivery::Sent(MailKind::Reminder) => sent.reminders += 1,
                Delivery::Skipped => {}
                Delivery::Failed => sent.failures += 1,
            }
        }
        Ok(sent)
    }

    /// Forgets each address's hash once no cap on mail needs it.
    pub async fn forget_old_mail(&self) -> Result<()> {
        let Context { store, clock, .. } = &*self.context;
        let now = clock.now();
        store
            .forget_mail(MailKind::Confirmation, now - MONTH, now)
            .await?;
        Ok(store
            .forget_mail(MailKind::Reminder, now - DAY, now)
            .await?)
    }

    /// From now on, checks for due mail every hour, and asks each new address to confirm at once.
    pub fn keep_sending(&self, post: Post) {
        let (queue, mut addresses) = mpsc::channel(QUEUED_ADDRESSES);
        _ = self.context.new_addresses.set(queue);
        let reminders = self.clone();
        tokio::spawn(async move {
            let new_addresses = stream::poll_fn(|context| addresses.poll_recv(context))
                .map(|to| reminders.deliver(&post, to, MailKind::Confirmation))
                .buffer_unordered(MAILS_AT_ONCE);
            tokio::join!(new_addresses.count(), reminders.check_hourly(&post));
        });
    }

    /// Whether this node sends mail.
    pub fn are_on(&self) -> bool {
        self.context.new_addresses.get().is_some()
    }

    pub async fn address_of(&self, player: &Player) -> Result<Option<(Address, AddressStatus)>> {
        let Context { store, clock, .. } = &*self.context;
        let Some((address, state)) = store.address_of(player.id).await? else {
            return Ok(None);
        };
        let now = clock.now();
        let asked = store
            .last_asked(&address)
            .await?
            .filter(|&at| now < at + MONTH);
        let status = match (state, asked) {
            (AddressState::Confirmed, _) => AddressStatus::Confirmed,
            (AddressState::Refused, _) => AddressStatus::Refused,
            (_, Some(at)) if store.has_link_to_confirm(&address, now).await? => {
                AddressStatus::Mailed {
                    at,
                    next: at + MONTH,
                }
            }
            (_, Some(at)) => AddressStatus::Capped { until: at + MONTH },
            (AddressState::New, None) => AddressStatus::Due,
            (AddressState::Asked, None) => AddressStatus::Expired,
        };
        Ok(Some((address, status)))
    }

    /// The players for whom the link's address is not yet confirmed, with their names. Anyone can give any address.
    pub async fn waiting_for(&self, token: &str) -> Result<Vec<(store::PlayerId, String)>> {
        let players = self
            .context
            .store
            .players_with(self.mailbox(token, Purpose::Confirm).await?)
            .await?;
        if players.is_empty() {
            return Err(Refusal::AddressIsGone.into());
        }
        Ok(players
            .into_iter()
            .filter(|(.., is_confirmed)| !is_confirmed)
            .map(|(id, name, _)| (id, name))
            .collect())
    }

    pub async fn confirm_address(&self, token: &str, player: store::PlayerId) -> Result<()> {
        let mailbox = self.mailbox(token, Purpose::Confirm).await?;
        match self.context.store.confirm_mailbox(mailbox, player).await {
            Err(store::Error::Conflict) => Err(Refusal::AddressIsGone.into()),
            confirmed => Ok(confirmed?),
        }
    }

    /// Erases the address from every player who has it.
    pub async fn unsubscribe(&self, token: &str) -> Result<()> {
        let mailbox = self.mailbox(token, Purpose::Unsubscribe).await?;
        Ok(self.context.store.forget_mailbox(mailbox).await?)
    }

    async fn check_hourly(&self, post: &Post) {
        loop {
            match self.send_due(post).await {
                Ok(Sent {
                    confirmations,
                    reminders,
                    failures,
                }) => tracing::info!(confirmations, reminders, failures, "mail checked"),
                Err(error) => tracing::error!(%error, "mail not checked"),
            }
            tokio::time::sleep(CHECK_EVERY).await;
        }
    }

    async fn deliver(&self, post: &Post, to: Address, kind: MailKind) -> Delivery {
        match self.claim_and_send(post, &to, kind).await {
            Ok(Some(Fate::Sent)) => Delivery::Sent(kind),
            Ok(None) => Delivery::Skipped,
            Ok(Some(Fate::Refused)) => {
                tracing::warn!(
                    ?kind,
                    "the mail server refused an address, so this mail is not tried again"
                );
                Delivery::Skipped
            }
            Ok(Some(Fate::Unknown)) => {
                tracing::warn!(
                    ?kind,
                    "the mail server gave no answer, and may have the mail, so it is not sent again"
                );
                Delivery::Failed
            }
            Err(error) => {
                // A mail server's refusal may quote the address.
                let error = format!("{error:#}").replace(to.as_str(), "…");
                tracing::warn!(?kind, error, "mail not sent");
                Delivery::Failed
            }
        }
    }

    /// `None` if no mail was due. The claim comes first, so that of many nodes only one sends it.
    async fn claim_and_send(
        &self,
        post: &Post,
        to: &Address,
        kind: MailKind,
    ) -> anyhow::Result<Option<Fate>> {
        let Context { store, clock, .. } = &*self.context;
        let (least_gap, purpose, life) = match kind {
            MailKind::Confirmation => (MONTH, Purpose::Confirm, MONTH),
            MailKind::Reminder => (DAY, Purpose::Unsubscribe, UNSUBSCRIBE_LIFE),
        };
        let (token, link) = self.new_link(purpose, &to.mailbox(), life);
        let now = clock.now();
        match store
            .claim_mail(to, kind, (now - least_gap, now), link)
            .await
        {
            Err(store::Error::Conflict) => return Ok(None),
            claimed => claimed?,
        }
        let outcome = match kind {
            MailKind::Confirmation => self.ask_to_confirm(post, to, &token).await,
            MailKind::Reminder => self.remind(post, to, &token).await,
        };
        if !matches!(outcome, Ok(Some(_))) {
            _ = store.release_mail(to, kind, hash(&token)).await;
        }
        outcome
    }

    async fn ask_to_confirm(
        &self,
        post: &Post,
        to: &Address,
        token: &str,
    ) -> anyhow::Result<Option<Fate>> {
        let store = &self.context.store;
        if !store.awaits_confirmation(to).await? {
            return Ok(None);
        }
        let locale = store.locale_of(to).await?;
        let fate = post.mailer.ask_to_confirm(to, locale, token).await?;
        // The mail may have gone, so a failure here must not release the claim.
        _ = match fate {
            Fate::Refused => store.mark_refused(to).await,
            Fate::Sent | Fate::Unknown => store.mark_asked(to).await,
        };
        Ok(Some(fate))
    }

    async fn remind(&self, post: &Post, to: &Address, token: &str) -> anyhow::Result<Option<Fate>> {
        let store = &self.context.store;
        let games = store
            .idle_games(to, self.idle_since(post), GAMES_IN_A_MAIL)
            .await?;
        if games.is_empty() {
            return Ok(None);
        }
        let mut waiting = Vec::new();
        for idle in &games {
            let (key, link) = self.new_link(Purpose::Game, idle.key.as_bytes(), GAME_KEY_LIFE);
            store.add_link(link).await?;
            waiting.push(WaitingGame {
                player: &idle.name,
                id: idle.key,
                board: idle.game.board(),
                round: idle.round,
                key,
            });
        }
        let locale = store.locale_of(to).await?;
        let fate = post.mailer.remind(to, locale, &waiting, token).await?;
        _ = store.mark_reminded(&games).await;
        Ok(Some(fate))
    }

    fn idle_since(&self, post: &Post) -> Timestamp {
        let now = self.context.clock.now();
        now.checked_sub(post.remind_after).unwrap_or(Timestamp::MIN)
    }

    /// A token, and the link that it will open once that is stored.
    fn new_link(
        &self,
        purpose: Purpose,
        subject: &[u8],
        life: SignedDuration,
    ) -> (String, NewLink) {
        let token = new_token();
        let link = NewLink {
            token: hash(&token),
            purpose,
            subject: subject.to_vec(),
            expires_at: self.context.clock.now() + life,
        };
        (token, link)
    }

    async fn mailbox(&self, token: &str, purpose: Purpose) -> Result<Vec<u8>> {
        let Context { store, clock, .. } = &*self.context;
        let mailbox = store.link(hash(token), purpose, clock.now()).await?;
        Ok(mailbox.ok_or(Thing::MailLink)?)
    }
}
