//! Sends mail by SMTP. No user's text ever stands in a header but the checked address.

use std::time::Duration;

use lettre::message::header::{ContentType, HeaderName, HeaderValue, MIME_VERSION_1_0};
use lettre::message::{Body, Mailbox};
use lettre::transport::smtp::{self, extension::ClientId};
use lettre::{AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor};
use url::Url;

use crate::address::Address;
use crate::secret::new_token;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(20);
/// For a whole conversation. A server that scans each mail can take minutes to accept it.
const TIMEOUT: Duration = Duration::from_mins(10);
/// The replies that mean "no such mailbox", "not here" and "not a mailbox's name".
const REFUSED_FOR_GOOD: [u16; 3] = [550, 551, 553];

/// What became of a mail that is not to be tried again.
#[derive(Clone, Copy)]
pub enum Fate {
    Sent,
    Refused,
    /// The server fell silent, and may deliver it all the same.
    Unknown,
}

/// What an operator should know about the server's URL.
pub enum Risk {
    PasswordInTheClear,
    UnknownOption(String),
}

impl Risk {
    pub fn all_in(smtp_url: &str) -> Vec<Self> {
        let Ok(url) = Url::parse(smtp_url) else {
            return Vec::new();
        };
        let has_tls = url.scheme() == "smtps"
            || url
                .query_pairs()
                .any(|(name, value)| name == "tls" && value == "required");
        let unknown = url
            .query_pairs()
            .filter(|(name, _)| name != "tls")
            .map(|(name, _)| Self::UnknownOption(name.into()));
        unknown
            .chain((url.password().is_some() && !has_tls).then_some(Self::PasswordInTheClear))
            .collect()
    }
}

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
    /// It introduces itself as `domain`, unless the URL's path names another.
    pub fn new(smtp_url: &str, from: Mailbox, domain: Option<&str>) -> anyhow::Result<Self> {
        // The cause could quote the URL, and so a password.
        let mut transport = AsyncSmtpTransport::<Tokio1Executor>::from_url(smtp_url).map_err(|_| {
            anyhow::anyhow!(
                "--smtp-url is not like smtp://host:25, smtps://user:password@host or smtp://host:587?tls=required"
            )
        })?;
        let has_own_name = Url::parse(smtp_url).is_ok_and(|url| url.path().len() > 1);
        if let Some(domain) = domain.filter(|_| !has_own_name) {
            transport = transport.hello_name(ClientId::Domain(domain.to_owned()));
        }
        Ok(Self {
            transport: transport.timeout(Some(CONNECT_TIMEOUT)).build(),
            from,
        })
    }

    pub async fn send(&self, to: &Address, email: Email) -> anyhow::Result<Fate> {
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
        let sending = self.transport.send(message.body(Body::new(email.body))?);
        // A client's error is an address that needs an extension which the server lacks.
        let is_refused = |error: &smtp::Error| {
            error
                .status()
                .is_some_and(|code| REFUSED_FOR_GOOD.contains(&code.into()))
                || (error.is_client() && !to.as_str().is_ascii())
        };
        match tokio::time::timeout(TIMEOUT, sending).await {
            Ok(Ok(_)) => Ok(Fate::Sent),
            Ok(Err(error)) if is_refused(&error) => Ok(Fate::Refused),
            Ok(Err(error)) => Err(error.into()),
            Err(_) => Ok(Fate::Unknown),
        }
    }
}
