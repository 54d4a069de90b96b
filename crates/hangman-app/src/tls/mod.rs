//! The server's certificate: one that it gets and renews itself, or the school's own.

mod acme;
mod files;

use std::sync::{Arc, Mutex, PoisonError};

use jiff::Timestamp;
use rustls::ServerConfig;
use rustls::crypto::CryptoProvider;
use rustls::pki_types::CertificateDer;
use rustls::server::ResolvesServerCert;
use tokio_rustls::TlsAcceptor;

pub const HTTP_2: &[u8] = b"h2";
const HTTP_1: &[u8] = b"http/1.1";

#[derive(Clone)]
pub struct Tls {
    pub acceptor: TlsAcceptor,
    expiry: Expiry,
}

impl Tls {
    fn new(certificates: Arc<dyn ResolvesServerCert>, expiry: Expiry) -> anyhow::Result<Self> {
        let mut config = ServerConfig::builder_with_provider(provider())
            .with_safe_default_protocol_versions()?
            .with_no_client_auth()
            .with_cert_resolver(certificates);
        // An authority checks that the name is ours by a handshake in the last of these.
        config.alpn_protocols = [HTTP_2, HTTP_1, rustls_acme::acme::ACME_TLS_ALPN_NAME]
            .map(Vec::from)
            .into();
        Ok(Self {
            acceptor: Arc::new(config).into(),
            expiry,
        })
    }

    /// `None` while there is no certificate.
    pub fn ends_at(&self) -> Option<Timestamp> {
        *self.expiry.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// When the certificate in use ends.
#[derive(Clone, Debug, Default)]
struct Expiry(Arc<Mutex<Option<Timestamp>>>);

impl Expiry {
    fn note(&self, certificate: &CertificateDer<'_>) {
        let end = x509_parser::parse_x509_certificate(certificate)
            .ok()
            .and_then(|(_, parsed)| {
                Timestamp::from_second(parsed.validity().not_after.timestamp()).ok()
            });
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = end;
    }
}

#[expect(deprecated, reason = "its successor, aws-lc, can need CMake to build")]
fn provider() -> Arc<CryptoProvider> {
    Arc::new(rustls::crypto::ring::default_provider())
}
