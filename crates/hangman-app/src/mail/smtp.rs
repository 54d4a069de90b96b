//! Sends mail by SMTP. No user's text ever stands in a header but the checked address.

use std::time::Duration;

use anyhow::{Context, ensure};
use lettre::Message;
use lettre::message::header::{ContentType, HeaderName, HeaderValue, MIME_VERSION_1_0};
use lettre::message::{Body, Mailbox};
use lettre::transport::smtp;
use lettre::transport::smtp::authentication::DEFAULT_MECHANISMS;
use lettre::transport::smtp::client::{AsyncSmtpConnection, Tls};
use lettre::transport::smtp::commands::{Data, Mail, Rcpt};
use lettre::transport::smtp::extension::{Extension, MailParameter};
use tokio::time::timeout;

use super::server::MailServer;
use crate::service::Fate;
use crate::values::address::Address;
use crate::values::secret::new_token;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(20);
/// For all that comes before the mail itself, and again for that. A server that scans each mail can take minutes to accept it.
const TIMEOUT: Duration = Duration::from_mins(10);
/// The replies that mean "no such mailbox", "not here" and "not a mailbox's name".
const REFUSED_FOR_GOOD: [u16; 3] = [550, 551, 553];

pub struct Email {
    pub subject: String,
    pub body: String,
    /// Where a POST unsubscribes (RFC 8058).
    pub unsubscribe_url: Option<String>,
}

pub struct Smtp {
    server: MailServer,
    from: Mailbox,
}

impl Smtp {
    /// It introduces itself as `domain`, unless the URL's path names another.
    pub fn new(smtp_url: &str, from: Mailbox, domain: Option<&str>) -> anyhow::Result<Self> {
        Ok(Self {
            server: MailServer::parse(smtp_url, domain)?,
            from,
        })
    }

    /// lettre's own transport does not say which command was refused, so this speaks them one by one.
    pub async fn send(&self, to: &Address, email: Email) -> anyhow::Result<Fate> {
        let message = self.message(to, email)?.formatted();
        let ready = timeout(TIMEOUT, self.announce(to.into())).await;
        let Some(mut connection) = ready.context("the mail server does not answer")?? else {
            return Ok(Fate::Refused);
        };
        let Ok(accepted) = timeout(TIMEOUT, connection.message(&message)).await else {
            return Ok(Fate::Unknown);
        };
        accepted?;
        _ = timeout(CONNECT_TIMEOUT, connection.quit()).await;
        Ok(Fate::Sent)
    }

    /// A connection that waits for the mail's text, or `None` if the recipient is refused for good.
    async fn announce(&self, to: lettre::Address) -> anyhow::Result<Option<AsyncSmtpConnection>> {
        let mut connection = self.connect().await?;
        let [is_from_ascii, is_to_ascii] =
            [&self.from.email, &to].map(|address| address.to_string().is_ascii());
        let mut parameters = Vec::new();
        if connection
            .server_info()
            .supports_feature(Extension::SmtpUtfEight)
        {
            parameters
                .extend((!is_from_ascii || !is_to_ascii).then_some(MailParameter::SmtpUtfEight));
        } else if !is_to_ascii {
            return Ok(None);
        }
        let sender = Mail::new(Some(self.from.email.clone()), parameters);
        connection
            .command(sender)
            .await
            .context("the mail server refuses the sender, which --mail-from sets")?;
        match connection.command(Rcpt::new(to, Vec::new())).await {
            Err(refusal) if is_about_the_mailbox(&refusal) => return Ok(None),
            reply => reply?,
        };
        connection.command(Data).await?;
        Ok(Some(connection))
    }

    async fn connect(&self) -> anyhow::Result<AsyncSmtpConnection> {
        let MailServer {
            host,
            port,
            tls,
            credentials,
            own_name,
        } = &self.server;
        let from_the_start = match tls {
            Tls::Wrapper(parameters) => Some(parameters.clone()),
            _ => None,
        };
        let mut connection = AsyncSmtpConnection::connect_tokio1(
            (host.as_str(), *port),
            Some(CONNECT_TIMEOUT),
            own_name,
            from_the_start,
            None,
        )
        .await?;
        match tls {
            Tls::Required(parameters) => {
                ensure!(
                    connection.can_starttls(),
                    "the mail server offers no STARTTLS, which a password or ?tls=required needs; try smtps://"
                );
                connection.starttls(parameters.clone(), own_name).await?;
            }
            Tls::Opportunistic(parameters) if connection.can_starttls() => {
                connection.starttls(parameters.clone(), own_name).await?;
            }
            _ => {}
        }
        if let Some(credentials) = credentials {
            connection.auth(DEFAULT_MECHANISMS, credentials).await?;
        }
        Ok(connection)
    }

    fn message(&self, to: &Address, email: Email) -> anyhow::Result<Message> {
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
        Ok(message.body(Body::new(email.body))?)
    }
}

/// Whether a refusal at `RCPT` is for good. Many servers wait until then to refuse the sender or to
/// relay, and their enhanced status codes (RFC 3463) tell that apart.
fn is_about_the_mailbox(refusal: &smtp::Error) -> bool {
    const ABOUT_THE_SENDER: [&str; 3] = [" 5.7.", " 5.1.7 ", " 5.1.8 "];
    let text = refusal.to_string();
    refusal
        .status()
        .is_some_and(|code| REFUSED_FOR_GOOD.contains(&code.into()))
        && !ABOUT_THE_SENDER.iter().any(|code| text.contains(code))
}
