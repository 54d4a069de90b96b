//! Sends mail by SMTP. No user's text ever stands in a header but the checked address.

use std::time::Duration;

use lettre::message::header::{ContentType, HeaderName, HeaderValue, MIME_VERSION_1_0};
use lettre::message::{Body, Mailbox};
use lettre::{AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor};

use crate::address::Address;
use crate::secret::new_token;

/// For a whole conversation with the server.
const TIMEOUT: Duration = Duration::from_secs(20);

pub struct Email {
    pub subject: String,
    pub body: String,
    /// Where a POST unsubscribes (RFC 8058).
    pub unsubscribe_url: Option<String>,
}

pub struct Smtp {
    transport: AsyncSmtpTransport<Tokio1Executor>,
    from: Mailbox,
}

impl Smtp {
    pub fn new(smtp_url: &str, from: Mailbox) -> anyhow::Result<Self> {
        // The cause could quote the URL, and so a password.
        let transport = AsyncSmtpTransport::<Tokio1Executor>::from_url(smtp_url).map_err(|_| {
            anyhow::anyhow!(
                "--smtp-url is not like smtp://host:25, smtps://user:password@host or smtp://host:587?tls=required"
            )
        })?;
        Ok(Self {
            transport: transport.build(),
            from,
        })
    }

    pub async fn send(&self, to: &Address, email: Email) -> anyhow::Result<()> {
        let header = |name, value| HeaderValue::new(HeaderName::new_from_ascii_str(name), value);
        let mut message = Message::builder()
            .from(self.from.clone())
            .to(lettre::Address::from(to).into())
            .subject(email.subject)
            .message_id(Some(format!(
                "<{}@{}>",
                new_token(),
                self.from.email.domain()
            )))
            .header(MIME_VERSION_1_0)
            .header(ContentType::TEXT_PLAIN)
            .raw_header(header("Auto-Submitted", "auto-generated".to_owned()));
        if let Some(url) = email.unsubscribe_url {
            message = message
                .raw_header(header("List-Unsubscribe", format!("<{url}>")))
                .raw_header(header(
                    "List-Unsubscribe-Post",
                    "List-Unsubscribe=One-Click".to_owned(),
                ));
        }
        tokio::time::timeout(
            TIMEOUT,
            self.transport.send(message.body(Body::new(email.body))?),
        )
        .await??;
        Ok(())
    }
}
