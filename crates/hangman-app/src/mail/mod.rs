//! Sends mail by SMTP. No user's text ever stands in a header but the checked address.

pub mod letters;

use std::str::FromStr;
use std::time::Duration;

use lettre::message::header::{ContentType, HeaderName, HeaderValue, MIME_VERSION_1_0};
use lettre::message::{Body, Mailbox};
use lettre::{AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor};

use crate::secret::{Hash, hash, new_token};

/// For a whole conversation with the server.
const PATIENCE: Duration = Duration::from_secs(20);

#[derive(Clone)]
pub struct Address(lettre::Address);

impl Address {
    pub fn as_str(&self) -> &str {
        self.0.as_ref()
    }

    /// What the caps on mail count by. It outlives the address, and ignores case.
    pub fn mailbox(&self) -> Hash {
        hash(&self.as_str().to_lowercase())
    }
}

impl FromStr for Address {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim();
        let is_plain = text.len() <= 254
            && !text.contains(|sign: char| {
                sign.is_whitespace() || sign.is_control() || "\"[<>".contains(sign)
            });
        text.parse()
            .ok()
            .filter(|_| is_plain)
            .map(Self)
            .ok_or("that is not an e-mail address")
    }
}

pub struct Letter {
    pub subject: &'static str,
    pub body: String,
    /// Where a POST unsubscribes (RFC 8058).
    pub unsubscribe_url: Option<String>,
}

pub struct Mailer {
    transport: AsyncSmtpTransport<Tokio1Executor>,
    from: Mailbox,
}

impl Mailer {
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

    pub async fn send(&self, to: &Address, letter: Letter) -> anyhow::Result<()> {
        let header = |name, value| HeaderValue::new(HeaderName::new_from_ascii_str(name), value);
        let mut message = Message::builder()
            .from(self.from.clone())
            .to(to.0.clone().into())
            .subject(letter.subject)
            .message_id(Some(format!(
                "<{}@{}>",
                new_token(),
                self.from.email.domain()
            )))
            .header(MIME_VERSION_1_0)
            .header(ContentType::TEXT_PLAIN)
            .raw_header(header("Auto-Submitted", "auto-generated".to_owned()));
        if let Some(url) = letter.unsubscribe_url {
            message = message
                .raw_header(header("List-Unsubscribe", format!("<{url}>")))
                .raw_header(header(
                    "List-Unsubscribe-Post",
                    "List-Unsubscribe=One-Click".to_owned(),
                ));
        }
        tokio::time::timeout(
            PATIENCE,
            self.transport.send(message.body(Body::new(letter.body))?),
        )
        .await??;
        Ok(())
    }
}
