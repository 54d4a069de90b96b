//! The options of the server and of the operator's commands.

use std::path::PathBuf;

use clap::{Args, Subcommand, ValueEnum};
use ipnet::IpNet;
use jiff::SignedDuration;

use super::OwnList;
use super::values::{domain, duration, network, web_address};
use crate::service::PlayerId;

#[derive(Args)]
pub struct Serve {
    /// Use 0.0.0.0:4567 to let other devices in [default: 127.0.0.1:4567; with --domain, port 443 of every address]
    #[arg(long, value_name = "ADDR")]
    pub listen: Option<String>,
    #[command(flatten)]
    pub https: Https,
    /// Who may make a class [default: invited with --domain, and otherwise anyone]
    #[arg(long, value_name = "WHO")]
    pub teachers: Option<Teachers>,
    /// Requests a second from one address, in bursts of ten times as many; 0 turns off every rate limit
    #[arg(long, value_name = "N", default_value_t = 200)]
    pub rate_limit: u32,
    /// Allow the tokenless players of the Cloud Endpoints routes [default: on for loopback without --public-url]
    #[arg(long)]
    pub open_accounts: Option<Switch>,
    /// Believe the X-Forwarded-For of these addresses or networks
    #[arg(long, value_name = "ADDR", value_delimiter = ',', value_parser = network)]
    pub trusted_proxy: Vec<IpNet>,
    /// On SQLite, keep a copy for each of the last N days of use, in backups/ beside the database
    #[arg(long, value_name = "N", default_value_t = 7)]
    pub backups: usize,
    /// Also open the browser
    #[arg(long)]
    pub open: bool,
    /// Hide the 15+ story, for schools
    #[arg(long)]
    pub no_story: bool,
    /// error, warn or info; debug adds every request
    #[arg(long, value_name = "LEVEL", default_value = "info")]
    pub log_level: tracing::Level,
    #[command(flatten)]
    pub list: OwnList,
    #[command(flatten)]
    pub mail: Mail,
}

#[derive(Args)]
pub struct Https {
    /// Serve HTTPS under this name, with a certificate that renews itself. This accepts the authority's terms
    #[arg(long, value_name = "NAME", value_parser = domain, conflicts_with = "tls_cert")]
    pub domain: Option<String>,
    /// The authority that gives the certificate [default: Let's Encrypt]
    #[arg(long, value_name = "URL", requires = "domain")]
    pub acme_directory: Option<url::Url>,
    /// Where plain HTTP is redirected to HTTPS [default: port 80 with --domain, unless --listen names another port than 443]
    #[arg(long, value_name = "ADDR")]
    pub redirect_from: Option<String>,
    /// Serve HTTPS with this certificate and its chain, in PEM form. It is read again when it changes
    #[arg(long, value_name = "FILE", requires = "tls_key")]
    pub tls_cert: Option<PathBuf>,
    /// The key of --tls-cert
    #[arg(long, value_name = "FILE", requires = "tls_cert")]
    pub tls_key: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Teachers {
    Anyone,
    Invited,
}

#[derive(Args)]
pub struct Site {
    /// The address at which players reach the server [default: the one that it last served under]
    #[arg(long, value_name = "URL", value_parser = web_address, env = "HANGMAN_PUBLIC_URL")]
    pub public_url: Option<url::Url>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Switch {
    On,
    Off,
}

#[derive(Args)]
#[expect(clippy::struct_field_names, reason = "fields name their options")]
pub struct Mail {
    /// The mail server: `smtps://user:password@host`, `smtp://user:password@host:587` (STARTTLS), or `smtp://host:25`
    #[arg(long, value_name = "URL")]
    pub smtp_url: Option<String>,
    /// The sender; without it, hangman@ at the public URL's host
    #[arg(long, value_name = "ADDR")]
    pub mail_from: Option<lettre::message::Mailbox>,
    /// How long a game lies idle before a reminder, such as 3d, 12h or 0s
    #[arg(long, value_name = "AGE", default_value = "3d", value_parser = duration)]
    pub remind_after: SignedDuration,
    /// The address at which players reach the server. Mail needs it
    #[arg(long, value_name = "URL", value_parser = web_address)]
    pub public_url: Option<url::Url>,
}

#[derive(Subcommand)]
pub enum Users {
    /// List the players who have a name, or own a list or a class
    List,
    /// Print a link that signs a player in once, within a day. Their other devices stay signed in
    Link {
        #[arg(required_unless_present = "id", conflicts_with = "id")]
        name: Option<String>,
        /// For a player without a name: the id that `users list` shows
        #[arg(long)]
        id: Option<PlayerId>,
        #[command(flatten)]
        site: Site,
    },
    /// Print a link that makes one teacher, once, within 14 days
    Invite {
        /// She also gets the administrator's page
        #[arg(long)]
        admin: bool,
        #[command(flatten)]
        site: Site,
    },
    /// Erase a player with their games, scores and address
    Remove { name: String },
}
