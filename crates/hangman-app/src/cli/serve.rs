//! `hangman serve` and `hangman remind`.

use std::io::{self, IsTerminal};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use clap::Parser;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

use super::args::{Cli, Command, Global, Mail, Serve, Switch, Teachers};
use super::host::Lesson;
use super::{backups, bad_input, database, https, network, say};
use crate::http::{self, Listener, Protocol, Reach};
use crate::mail::{Smtp, SmtpMailer};
use crate::messages::Messages;
use crate::service::{Policy, Post, Sent, Service, Words};
use crate::store::{Backups, Location};
use crate::terminal;

const LAST_WORK: std::time::Duration = std::time::Duration::from_millis(400);

/// Who has started the server, and for whom.
pub enum Serving {
    ByCommand,
    Alone,
    Class(Lesson),
}

pub fn serve(global: &Global, args: Serve) -> anyhow::Result<()> {
    run(global, args, &Serving::ByCommand)
}

/// Serves for someone who has only a window, and types no options.
pub fn from_menu(global: &Global, serving: &Serving) -> anyhow::Result<()> {
    let Some(Command::Serve(defaults)) = Cli::try_parse_from(["hangman", "serve"])?.command else {
        unreachable!("that is the command that was parsed")
    };
    let args = Serve {
        open: true,
        no_story: matches!(serving, Serving::Class(_)),
        log_level: tracing::Level::WARN,
        ..*defaults
    };
    run(global, args, serving)
}

impl Serving {
    fn shared_ip(&self) -> Option<IpAddr> {
        match self {
            Self::Class(lesson) => lesson.ip,
            _ => None,
        }
    }

    /// The page that the browser opens.
    fn first_path(&self) -> String {
        match self {
            Self::Class(Lesson {
                sign_in: Some(secret),
                ..
            }) => format!("/in/{secret}?host"),
            Self::Class(_) => "/host".to_owned(),
            _ => "/".to_owned(),
        }
    }
}

fn run(global: &Global, mut args: Serve, serving: &Serving) -> anyhow::Result<()> {
    let messages = global.messages();
    let (words, _) = args.list.load(messages, false)?;
    words.list(args.list.reading.language.as_ref())?;
    start_logging(args.log_level);
    let runtime = tokio::runtime::Runtime::new()?;
    let served = runtime.block_on(async {
        let sockets = match serving {
            Serving::ByCommand => vec![https::listen(messages, &mut args).await?],
            _ => network::listen_on_a_free_port(serving.shared_ip())?,
        };
        let post = args.mail.post()?;
        let address = sockets[0].local_addr()?;
        let redirect = https::redirect(messages, &args, address.port()).await?;
        let shared = SocketAddr::new(serving.shared_ip().unwrap_or(address.ip()), address.port());
        let location = database::location(global)?;
        let store = database::open(global, &location).await?;
        store.listen();
        let backups = match &location {
            Location::File(file) => Some(Backups::of(file)),
            _ => None,
        };
        if let Some(backups) = &backups {
            backups::keep_daily(backups.clone(), args.backups).await;
        }
        let tls = https::certificate(global, &args)?;
        let reach = args.reach(shared);
        let policy = args.policy(&reach);
        let words = words.with_default_language(args.list.reading.language);
        let service = Service::new(store, words, database::clock(), policy);
        if matches!(serving, Serving::ByCommand) {
            service.staff.note_site(reach.public_url()).await?;
        }
        if let Some(post) = post {
            service.reminders.keep_sending(post);
        }

        let stop = stop_signal()?;
        terminal::leave_signals_to_server();
        // Nobody may be reading, and the server should run all the same.
        let own_site = own_site(address, &reach, tls.is_some());
        _ = announce(messages, &own_site, &reach, serving, args.open);
        if policy.invites_teachers && !service.staff.has_administrator().await? {
            invite_administrator(messages, &service, reach.url().unwrap_or(&own_site)).await?;
        }
        let protocol = tls.clone().map_or(Protocol::Http, Protocol::Https);
        let listeners = sockets.into_iter().map(|socket| Listener {
            socket,
            protocol: protocol.clone(),
        });
        let listeners = listeners.chain(redirect).collect();
        tracing::info!(%address, database = %location, "listening");
        let config = http::Config {
            reach,
            signs_teacher_in: matches!(serving, Serving::Class(_)),
            most_connections: network::most_connections(),
            rate_limit: args.rate_limit,
            trusted_proxies: args.trusted_proxy,
            has_story: !args.no_story,
            theme: global.theme.unwrap_or_default(),
            tls,
            backups,
        };
        http::serve(listeners, service, config, stop).await;
        tracing::info!("stopped");
        Ok(())
    });
    // Dropping it would wait for any work that cannot be abandoned.
    runtime.shutdown_timeout(LAST_WORK);
    served
}

impl Serve {
    /// `shared` is the address that it listens on for others.
    fn reach(&self, shared: SocketAddr) -> Reach {
        match self.mail.public_url() {
            Some(url) => Reach::Public(url),
            // A certificate is for a name, which only a request can tell.
            None if !self.trusted_proxy.is_empty() || self.https.tls_cert.is_some() => {
                Reach::Unknown
            }
            None if shared.ip().is_loopback() => Reach::ThisComputer,
            None if shared.ip().is_unspecified() && network::is_in_container() => Reach::Unknown,
            None => Reach::Network(network::urls_for_others(shared)),
        }
    }

    fn policy(&self, reach: &Reach) -> Policy {
        Policy {
            allows_open_accounts: self
                .open_accounts
                .map_or(*reach == Reach::ThisComputer, |switch| switch == Switch::On),
            invites_teachers: self
                .teachers
                .map_or(self.https.domain.is_some(), |who| who == Teachers::Invited),
        }
    }
}

/// Where this computer's own browser finds the server.
fn own_site(mut address: SocketAddr, reach: &Reach, has_tls: bool) -> String {
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    match (has_tls, reach.public_url()) {
        (true, Some(url)) => url.to_owned(),
        (true, None) => format!("https://{address}"),
        (false, _) => format!("http://{address}"),
    }
}

/// The link is for a person who is watching. A log may be read by others, and kept.
async fn invite_administrator(
    messages: Messages,
    service: &Service,
    site: &str,
) -> anyhow::Result<()> {
    _ = say(if io::stdout().is_terminal() {
        let code = service.staff.invite_first_administrator().await?;
        messages.command_first_administrator(format!("{site}/invite/{code}"))
    } else {
        messages.command_no_administrator()
    });
    Ok(())
}

/// Says where the server is, and opens the browser if that is wanted.
fn announce(
    messages: Messages,
    own_site: &str,
    reach: &Reach,
    serving: &Serving,
    opens_browser: bool,
) -> anyhow::Result<()> {
    let mut lines = vec![messages.command_serving(own_site)];
    lines.extend(
        reach
            .url()
            .filter(|&url| url != own_site)
            .map(|url| messages.command_serving_others(url)),
    );
    lines.extend((*reach == Reach::Unknown).then(|| messages.command_needs_public_url()));
    match (serving, reach.url()) {
        (Serving::Class(lesson), Some(url)) => {
            lines.push(messages.command_open_to_network());
            let outdated = lesson.cards.iter().filter(|(_, site)| site != url);
            lines.extend(outdated.map(|(class, site)| messages.cards_outdated(class, url, site)));
        }
        (Serving::Class(_), None) => lines.push(messages.command_no_network()),
        _ => {}
    }
    let first_page = format!("{own_site}{}", serving.first_path());
    if opens_browser && open::that_detached(&first_page).is_err() {
        lines.push(messages.command_open_it_yourself(first_page));
    }
    if !matches!(serving, Serving::ByCommand) {
        lines.push(messages.command_how_to_stop());
    }
    say(lines.join("\n"))
}

pub fn remind(global: &Global, mail: &Mail) -> anyhow::Result<()> {
    start_logging(tracing::Level::WARN);
    database::runtime()?.block_on(async {
        let post = mail
            .post()?
            .ok_or_else(|| bad_input("sending mail needs --smtp-url"))?;
        let store = database::open_existing(global).await?;
        let service = Service::new(
            store,
            Words::default(),
            database::clock(),
            crate::service::Policy::default(),
        );
        let Sent {
            confirmations,
            reminders,
            failures,
        } = service.reminders.send_due(&post).await?;
        say(global
            .messages()
            .command_mail_sent(confirmations, reminders))?;
        anyhow::ensure!(
            failures == 0,
            global.messages().command_mail_failed(failures)
        );
        Ok(())
    })
}

impl Mail {
    pub(super) fn public_url(&self) -> Option<String> {
        self.public_url
            .as_ref()
            .map(|url| url.origin().ascii_serialization())
    }

    fn post(&self) -> anyhow::Result<Option<Post>> {
        let Some(smtp_url) = &self.smtp_url else {
            return Ok(None);
        };
        let public_url = self
            .public_url()
            .ok_or_else(|| bad_input("mail needs --public-url, for its links"))?;
        let domain = self.public_url.as_ref().and_then(url::Url::domain);
        let from = self
            .mail_from
            .clone()
            .map_or_else(
                || format!("Hangman <hangman@{}>", domain.unwrap_or("localhost")).parse(),
                Ok,
            )
            .map_err(|_| bad_input("mail needs --mail-from"))?;
        let smtp = Smtp::new(smtp_url, from, domain).map_err(bad_input)?;
        Ok(Some(Post {
            mailer: Box::new(SmtpMailer { smtp, public_url }),
            remind_after: self.remind_after,
        }))
    }
}

/// One line of JSON for each event, unless a person is watching.
fn start_logging(level: tracing::Level) {
    // tower-http would log whole paths, which can hold a secret.
    let filter = Targets::new()
        .with_default(level)
        .with_target("tower_http", LevelFilter::OFF);
    let logs = tracing_subscriber::fmt()
        .with_max_level(level)
        .with_writer(io::stderr)
        // Reporting that the log cannot be written, as after the window has closed, would panic.
        .log_internal_errors(false)
        .with_target(false);
    if io::stderr().is_terminal() {
        logs.finish().with(filter).init();
    } else {
        logs.json().flatten_event(true).finish().with(filter).init();
    }
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    let mut hang_up = if is_under_nohup() {
        None
    } else {
        Some(signal(SignalKind::hangup())?)
    };
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
            Some(()) = async { hang_up.as_mut()?.recv().await } => {}
        }
    })
}

/// Whether the process was started with SIGHUP ignored, so that it should outlast its terminal.
#[cfg(unix)]
fn is_under_nohup() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status
        .lines()
        .find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    ignored.is_some_and(|signals| signals & 1 == 1)
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_c, ctrl_close, ctrl_shutdown};
    let (mut interrupt, mut close, mut shutdown) = (ctrl_c()?, ctrl_close()?, ctrl_shutdown()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = close.recv() => {}
            _ = shutdown.recv() => {}
        }
    })
}
