//! `hangman serve` and `hangman remind`.

use std::io::{self, IsTerminal};
use std::net::{IpAddr, SocketAddr, UdpSocket};

use anyhow::Context;
use tokio::net::{TcpListener, TcpSocket};
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

use super::args::{Global, Mail, Serve, Switch};
use super::{bad_input, database, say};
use crate::http;
use crate::mail::{Mailer, Smtp};
use crate::messages::Messages;
use crate::service::{Post, Sent, Service, Words};

pub fn serve(global: &Global, args: Serve) -> anyhow::Result<()> {
    let messages = global.messages();
    let (words, _) = args.list.load(messages, false)?;
    words.list(args.list.reading.language.as_ref())?;
    start_logging(args.log_level);
    tokio::runtime::Runtime::new()?.block_on(async {
        let post = args.mail.post()?;
        let listener = listen(messages, &args.listen).await?;
        let address = listener.local_addr()?;
        let location = database::location(global)?;
        let store = database::open(global, &location).await?;
        store.listen();

        let public_url = args.mail.public_url();
        let is_private = address.ip().is_loopback() && public_url.is_none();
        let allows_open_accounts = args
            .open_accounts
            .map_or(is_private, |switch| switch == Switch::On);
        let words = words.with_default_language(args.list.reading.language);
        let service = Service::new(store, words, database::clock(), allows_open_accounts);
        if let Some(post) = post {
            service.reminders.keep_sending(post);
        }
        let network_url = network_address(address).map(|address| format!("http://{address}"));
        let own = if address.ip().is_unspecified() {
            SocketAddr::from(([127, 0, 0, 1], address.port()))
        } else {
            address
        };
        let stop = stop_signal()?;
        // Nobody may be reading, and the server should run all the same.
        _ = say(messages.command_serving(format!("http://{own}")));
        if let Some(url) = public_url.as_ref().or(network_url.as_ref()) {
            _ = say(messages.command_serving_others(url));
        }
        tracing::info!(%address, database = %location, "listening");
        let config = http::Config {
            public_url,
            network_url,
            is_private,
            rate_limit: args.rate_limit,
            trusted_proxies: args.trusted_proxy,
            has_story: !args.no_story,
            theme: global.theme.unwrap_or_default(),
        };
        http::serve(listener, service, config, stop).await;
        tracing::info!("stopped");
        Ok(())
    })
}

pub fn remind(global: &Global, mail: &Mail) -> anyhow::Result<()> {
    start_logging(tracing::Level::WARN);
    database::runtime()?.block_on(async {
        let post = mail
            .post()?
            .ok_or_else(|| bad_input("sending mail needs --smtp-url"))?;
        let store = database::open(global, &database::location(global)?).await?;
        let service = Service::new(store, Words::default(), database::clock(), false);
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
    fn public_url(&self) -> Option<String> {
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
        let domain = self
            .public_url
            .as_ref()
            .and_then(url::Url::domain)
            .unwrap_or("localhost");
        let from = self
            .mail_from
            .clone()
            .map_or_else(|| format!("Hangman <hangman@{domain}>").parse(), Ok)
            .map_err(|_| bad_input("mail needs --mail-from"))?;
        let smtp = Smtp::new(smtp_url, from).map_err(bad_input)?;
        Ok(Some(Post {
            mailer: Mailer { smtp, public_url },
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
        .with_target(false);
    if io::stderr().is_terminal() {
        logs.finish().with(filter).init();
    } else {
        logs.json().flatten_event(true).finish().with(filter).init();
    }
}

async fn listen(messages: Messages, address: &str) -> anyhow::Result<TcpListener> {
    let resolved = tokio::net::lookup_host(address)
        .await
        .ok()
        .and_then(|all| all.min_by_key(SocketAddr::is_ipv6));
    let resolved = resolved.ok_or_else(|| {
        bad_input(format!(
            "--listen {address} is not an address and port such as 127.0.0.1:4567"
        ))
    })?;
    let socket = if resolved.is_ipv4() {
        TcpSocket::new_v4()
    } else {
        TcpSocket::new_v6()
    }?;
    socket.set_reuseaddr(cfg!(unix))?;
    // A long queue, since a whole school may connect at once.
    match socket.bind(resolved).and_then(|()| socket.listen(4096)) {
        Err(error) if error.kind() == io::ErrorKind::AddrInUse => {
            anyhow::bail!(messages.command_port_in_use(resolved.port()))
        }
        listener => listener.with_context(|| format!("cannot listen on {address}")),
    }
}

/// Where other devices on the network find a server that listens here.
fn network_address(listening: SocketAddr) -> Option<SocketAddr> {
    let outward = || {
        // Connecting a UDP socket sends nothing. It only makes the system choose a route.
        let socket = UdpSocket::bind("0.0.0.0:0").ok()?;
        socket.connect("192.0.2.1:9").ok()?;
        socket.local_addr().ok().map(|own| own.ip())
    };
    let ip: IpAddr = if listening.ip().is_unspecified() {
        outward()?
    } else {
        listening.ip()
    };
    (!ip.is_loopback()).then_some(SocketAddr::new(ip, listening.port()))
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}
