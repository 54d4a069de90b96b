//! The mail server that `--smtp-url` names, and how to reach it safely.

use anyhow::{anyhow, bail};
use lettre::transport::smtp::authentication::Credentials;
use lettre::transport::smtp::client::{Tls, TlsParameters};
use lettre::transport::smtp::extension::ClientId;
use lettre::transport::smtp::{SMTP_PORT, SUBMISSION_PORT, SUBMISSIONS_PORT};
use percent_encoding::percent_decode_str;
use url::Url;

use crate::values::host::is_loopback;
use crate::values::text::quoted;

/// No error quotes the URL, which may hold a password.
const NOT_A_URL: &str = "--smtp-url is not like smtp://host:25, smtps://user:password@host or smtp://host:587?tls=required";

pub struct MailServer {
    pub host: String,
    pub port: u16,
    pub tls: Tls,
    pub credentials: Option<Credentials>,
    pub own_name: ClientId,
}

impl MailServer {
    /// We introduce ourselves as `domain`, unless the URL's path names another.
    pub fn parse(url: &str, domain: Option<&str>) -> anyhow::Result<Self> {
        let url = Url::parse(url).map_err(|_| anyhow!(NOT_A_URL))?;
        let host = url
            .host_str()
            .ok_or(anyhow!(NOT_A_URL))?
            .trim_matches(['[', ']']);
        let mut option = None;
        for (name, value) in url.query_pairs() {
            match (&*name, &*value) {
                ("tls", "required" | "opportunistic") => option = Some(value),
                ("tls", _) => bail!("tls in --smtp-url must be required or opportunistic"),
                // A ? in the password makes the rest of it look like an option.
                _ if url.query().is_some_and(|query| query.contains('@')) => bail!(NOT_A_URL),
                _ => bail!(
                    "--smtp-url has no option {}; for STARTTLS write ?tls=required",
                    quoted(&name)
                ),
            }
        }
        let must_be_secret = url.password().is_some() && !is_loopback(host);
        let parameters = || TlsParameters::new(host.into());
        let (tls, usual_port) = match (url.scheme(), option.as_deref()) {
            ("smtps", _) => (Tls::Wrapper(parameters()?), SUBMISSIONS_PORT),
            ("smtp", None) if must_be_secret => (Tls::Required(parameters()?), SMTP_PORT),
            ("smtp", None) => (Tls::None, SMTP_PORT),
            ("smtp", Some("opportunistic")) if !must_be_secret => {
                (Tls::Opportunistic(parameters()?), SUBMISSION_PORT)
            }
            ("smtp", Some(_)) => (Tls::Required(parameters()?), SUBMISSION_PORT),
            _ => bail!(NOT_A_URL),
        };
        let decoded = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let own_name = Some(url.path().trim_matches('/'))
            .filter(|name| !name.is_empty())
            .or(domain);
        Ok(Self {
            host: host.to_owned(),
            port: url.port().unwrap_or(usual_port),
            tls,
            credentials: url
                .password()
                .map(|password| Credentials::new(decoded(url.username()), decoded(password))),
            own_name: own_name
                .map_or_else(ClientId::default, |name| ClientId::Domain(name.to_owned())),
        })
    }
}
