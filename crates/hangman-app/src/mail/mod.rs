//! The two mails: their words, their links, and sending them.

mod server;
mod smtp;

use smtp::Email;
pub use smtp::Smtp;

use crate::messages::Messages;
use crate::service::{Fate, Mailer, WaitingGame};
use crate::values::address::Address;

pub struct SmtpMailer {
    pub smtp: Smtp,
    /// Without a slash at the end.
    pub public_url: String,
}

#[async_trait::async_trait]
impl Mailer for SmtpMailer {
    /// It holds nothing that a stranger chose, since it may reach someone who never asked for it.
    async fn ask_to_confirm(
        &self,
        to: &Address,
        locale: Option<String>,
        token: &str,
    ) -> anyhow::Result<Fate> {
        let messages = Messages::for_first_of(locale);
        let link = format!("{}/mail/confirm/{token}", self.public_url);
        let email = Email {
            subject: messages.mail_confirm_subject(),
            body: messages.mail_confirm_body(link) + "\n",
            unsubscribe_url: None,
        };
        self.smtp.send(to, email).await
    }

    async fn remind(
        &self,
        to: &Address,
        locale: Option<String>,
        games: &[WaitingGame<'_>],
        unsubscribe_token: &str,
    ) -> anyhow::Result<Fate> {
        let messages = Messages::for_first_of(locale);
        let site = &self.public_url;
        let mut paragraphs = Vec::new();
        for own in games.chunk_by(|a, b| a.player == b.player) {
            paragraphs.push(messages.mail_reminder_greeting(own.len(), own[0].player));
            for WaitingGame {
                id,
                board,
                round,
                key,
                ..
            } in own
            {
                let (standing, kind) = match round {
                    Some(round) => (messages.mail_reminder_run(round), "runs"),
                    None => (
                        messages.mail_reminder_game(board.progress(), board.lives_left()),
                        "play",
                    ),
                };
                paragraphs.push(format!("{standing}\n{site}/{kind}/{id}?key={key}"));
            }
        }
        let unsubscribe_url = format!("{site}/mail/unsubscribe/{unsubscribe_token}");
        paragraphs.push(format!(
            "{}\n{unsubscribe_url}\n",
            messages.mail_reminder_stop()
        ));
        let email = Email {
            subject: messages.mail_reminder_subject(),
            body: paragraphs.join("\n\n"),
            unsubscribe_url: Some(unsubscribe_url),
        };
        self.smtp.send(to, email).await
    }
}
