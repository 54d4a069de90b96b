//! The ports and the certificate that `hangman serve`'s options ask for.

use std::path::PathBuf;

use tokio::net::TcpListener;

use super::args::{Global, Serve};
use super::{bad_input, database, network};
use crate::http::{Listener, Protocol};
use crate::messages::Messages;
use crate::store::Location;
use crate::tls::Tls;

const USUAL_ADDRESS: &str = "127.0.0.1:4567";
const HTTPS_PORT: u16 = 443;

/// With a domain, the public URL follows from it and the port.
pub async fn listen(messages: Messages, args: &mut Serve) -> anyhow::Result<TcpListener> {
    let socket = match (&args.listen, &args.https.domain) {
        (None, Some(_)) => network::listen_everywhere(messages, HTTPS_PORT)?,
        (address, _) => {
            network::listen(messages, address.as_deref().unwrap_or(USUAL_ADDRESS)).await?
        }
    };
    if let (Some(domain), None) = (&args.https.domain, &args.mail.public_url) {
        args.mail.public_url =
            Some(format!("https://{domain}:{}", socket.local_addr()?.port()).parse()?);
    }
    Ok(socket)
}

/// `port` is the one that HTTPS is served on.
pub async fn redirect(
    messages: Messages,
    args: &Serve,
    port: u16,
) -> anyhow::Result<Option<Listener>> {
    let socket = match &args.https.redirect_from {
        Some(address) => network::listen(messages, address).await?,
        None if args.https.domain.is_some() && port == HTTPS_PORT => {
            network::listen_everywhere(messages, 80)?
        }
        None => return Ok(None),
    };
    let site = args
        .mail
        .public_url()
        .ok_or_else(|| bad_input("--redirect-from needs --domain or --public-url"))?;
    Ok(Some(Listener {
        socket,
        protocol: Protocol::RedirectTo(site.into()),
    }))
}

pub fn certificate(global: &Global, args: &Serve) -> anyhow::Result<Option<Tls>> {
    let https = &args.https;
    if let Some(domain) = &https.domain {
        let directory = https.acme_directory.as_ref().map(url::Url::as_str);
        return Tls::from_authority(domain, directory, &folder(global)?).map(Some);
    }
    let files = https.tls_cert.clone().zip(https.tls_key.clone());
    files
        .map(|(chain, key)| Tls::from_files(chain, key))
        .transpose()
}

fn folder(global: &Global) -> anyhow::Result<PathBuf> {
    Ok(match database::location(global)? {
        Location::File(file) => file.with_file_name("certificates"),
        _ => database::data_folder(global)?.join("certificates"),
    })
}
