//! A certificate for the server under test, which the driver trusts.

use std::path::Path;
use std::process::Command;
use std::sync::{Arc, LazyLock};

use anyhow::Result;
use rustls::{ClientConfig, RootCertStore};
use tokio::net::TcpStream;
use tokio_rustls::TlsConnector;
use tokio_rustls::client::TlsStream;

static OWN: LazyLock<rcgen::CertifiedKey> = LazyLock::new(|| {
    rcgen::generate_simple_self_signed(["localhost".to_owned()]).expect("that is a name")
});

/// Has the server use it.
pub fn give_certificate<'a>(server: &'a mut Command, folder: &Path) -> Result<&'a mut Command> {
    let (chain, key) = (folder.join("chain.pem"), folder.join("key.pem"));
    std::fs::write(&chain, OWN.cert.pem())?;
    std::fs::write(&key, OWN.key_pair.serialize_pem())?;
    Ok(server
        .arg("--tls-cert")
        .arg(chain)
        .arg("--tls-key")
        .arg(key))
}

#[expect(deprecated, reason = "the server uses ring too")]
pub async fn shake_hands(stream: TcpStream) -> Result<TlsStream<TcpStream>> {
    let mut roots = RootCertStore::empty();
    roots.add(OWN.cert.der().clone())?;
    let config =
        ClientConfig::builder_with_provider(Arc::new(rustls::crypto::ring::default_provider()))
            .with_safe_default_protocol_versions()?
            .with_root_certificates(roots)
            .with_no_client_auth();
    Ok(TlsConnector::from(Arc::new(config))
        .connect("localhost".try_into()?, stream)
        .await?)
}
