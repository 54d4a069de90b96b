//! Reads a connection URL, and sets up TLS as its `sslmode` and `sslrootcert` ask.

use std::net::IpAddr;
use std::sync::Arc;

use rustls::client::WebPkiServerVerifier;
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::{
    WebPkiSupportedAlgorithms, ring, verify_tls12_signature, verify_tls13_signature,
};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{
    CertificateError, ClientConfig, DigitallySignedStruct, RootCertStore, SignatureScheme,
};
use tokio_postgres::Config;
use tokio_postgres::config::{Host, SslMode};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::timeout::TIMEOUT;
use crate::store::{Error, Result};
use crate::values::host::is_loopback;
use crate::values::text::quoted;

#[derive(Clone)]
pub struct Target {
    pub config: Config,
    pub tls: MakeRustlsConnect,
    /// Nobody has chosen a mode, and so it is `verify-full`.
    is_strict_unasked: bool,
}

impl Target {
    pub fn parse(url: &str) -> Result<Self> {
        let (mut config, mode, roots) = split(url)?;
        let mode = mode.or_else(|| {
            std::env::var("PGSSLMODE")
                .ok()
                .filter(|mode| !mode.is_empty())
        });
        let is_strict_unasked = mode.is_none() && !is_local(&config);
        let mode = match (mode.as_deref(), roots.as_deref()) {
            // Any site has a certificate from one of the system's authorities, so only its name proves anything.
            (None | Some("verify-full"), Some("system")) => "verify-full",
            (Some(weak), Some("system")) => {
                return Err(Error::Foreign(format!(
                    "sslrootcert=system needs sslmode=verify-full, not {weak}"
                )));
            }
            _ if is_strict_unasked => "verify-full",
            (mode, _) => mode.unwrap_or("prefer"),
        };
        let (ssl_mode, checks_chain, checks_name) = match mode {
            "disable" => (SslMode::Disable, false, false),
            "allow" | "prefer" => (SslMode::Prefer, false, false),
            "require" => (SslMode::Require, roots.is_some(), false),
            "verify-ca" => (SslMode::Require, true, false),
            "verify-full" => (SslMode::Require, true, true),
            other => {
                return Err(Error::Foreign(format!(
                    "sslmode={other} is not a mode that PostgreSQL knows"
                )));
            }
        };
        config.ssl_mode(ssl_mode).connect_timeout(TIMEOUT);
        if config.get_application_name().is_none() {
            config.application_name("hangman");
        }
        #[expect(deprecated, reason = "its successor, aws-lc, can need CMake to build")]
        let provider = Arc::new(ring::default_provider());
        let chain = checks_chain.then(|| {
            let verifier = WebPkiServerVerifier::builder_with_provider(
                read_roots(roots.as_deref())?.into(),
                provider.clone(),
            );
            verifier.build().map_err(bad_tls)
        });
        let verifier = Verifier {
            chain: chain.transpose()?,
            checks_name,
            algorithms: provider.signature_verification_algorithms,
        };
        let tls = ClientConfig::builder_with_provider(provider)
            .with_safe_default_protocol_versions()
            .map_err(bad_tls)?;
        let tls = tls
            .dangerous()
            .with_custom_certificate_verifier(Arc::new(verifier))
            .with_no_client_auth();
        Ok(Self {
            config,
            tls: MakeRustlsConnect::new(tls),
            is_strict_unasked,
        })
    }

    /// A failure to connect, with the choice that may be behind it.
    pub fn explain(&self, error: Error) -> Error {
        match error {
            Error::Unavailable(cause) if self.is_strict_unasked && cause.contains("TLS") => {
                Error::Unavailable(format!(
                    "{cause}; a host on the network gets sslmode=verify-full, so name its authority with sslrootcert=FILE, \
             or choose another sslmode in the URL or PGSSLMODE"
                ))
            }
            other => other,
        }
    }
}

fn is_local(config: &Config) -> bool {
    let is_local = |host: &Host| !matches!(host, Host::Tcp(name) if !is_loopback(name));
    config.get_hosts().iter().all(is_local)
        && config.get_hostaddrs().iter().all(IpAddr::is_loopback)
}

/// The URL without its password or parameters.
pub fn describe(url: &str) -> String {
    let Ok((config, ..)) = split(url) else {
        return "postgres://…".to_owned();
    };
    let host = match config.get_hosts().first() {
        Some(Host::Tcp(name)) => name,
        _ => "",
    };
    format!(
        "postgres://{host}:{}/{}",
        config.get_ports().first().unwrap_or(&5432),
        config.get_dbname().unwrap_or_default()
    )
}

/// Takes out `sslmode` and `sslrootcert`, which the driver knows only in part.
fn split(url: &str) -> Result<(Config, Option<String>, Option<String>)> {
    let (base, query) = url.split_once('?').unwrap_or((url, ""));
    let value = |name| {
        url::form_urlencoded::parse(query.as_bytes())
            .find(|(key, _)| key == name)
            .map(|(_, value)| value.into())
    };
    let rest: Vec<&str> = query
        .split('&')
        .filter(|pair| !pair.starts_with("sslmode=") && !pair.starts_with("sslrootcert="))
        .collect();
    // The driver's message could quote part of the password, and so could a query with its end.
    let config = format!("{base}?{}", rest.join("&")).parse().map_err(|_| {
        let is_bad = |pair: &&&str| {
            !query.contains('@') && format!("postgres://?{pair}").parse::<Config>().is_err()
        };
        Error::Foreign(
            match rest
                .iter()
                .find(is_bad)
                .and_then(|pair| pair.split('=').next())
            {
                Some(name) => format!(
                    "the URL's parameter {} is unknown, or has a value that is",
                    quoted(name)
                ),
                None => "the URL is not valid".into(),
            },
        )
    })?;
    Ok((config, value("sslmode"), value("sslrootcert")))
}

fn read_roots(file: Option<&str>) -> Result<RootCertStore> {
    let certificates = match file {
        None | Some("system") => rustls_native_certs::load_native_certs().certs,
        Some(file) => CertificateDer::pem_file_iter(file)
            .and_then(Iterator::collect)
            .map_err(|error| bad_tls(format!("{file}: {error}")))?,
    };
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(certificates);
    Ok(roots)
}

fn bad_tls(error: impl std::fmt::Display) -> Error {
    Error::Foreign(format!("TLS cannot be set up: {error}"))
}

/// Checks as much of the server's certificate as the mode asks for.
#[derive(Debug)]
struct Verifier {
    chain: Option<Arc<WebPkiServerVerifier>>,
    checks_name: bool,
    algorithms: WebPkiSupportedAlgorithms,
}

impl Verifier {
    /// rustls cannot read an X.509 v1 certificate. A mode that takes any certificate takes that too.
    fn cannot_check(&self, certificate: &CertificateDer<'_>) -> bool {
        self.chain.is_none() && ParsedCertificate::try_from(certificate).is_err()
    }
}

type Verdict<T> = std::result::Result<T, rustls::Error>;

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        ocsp: &[u8],
        now: UnixTime,
    ) -> Verdict<ServerCertVerified> {
        use CertificateError::{NotValidForName, NotValidForNameContext};
        match self
            .chain
            .as_ref()
            .map(|chain| chain.verify_server_cert(certificate, intermediates, name, ocsp, now))
        {
            // The name is checked last, so the chain has held.
            Some(Err(rustls::Error::InvalidCertificate(
                NotValidForName | NotValidForNameContext { .. },
            ))) if !self.checks_name => Ok(ServerCertVerified::assertion()),
            Some(verdict) => verdict,
            None => Ok(ServerCertVerified::assertion()),
        }
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Verdict<HandshakeSignatureValid> {
        if self.cannot_check(certificate) {
            return Ok(HandshakeSignatureValid::assertion());
        }
        verify_tls12_signature(message, certificate, signed, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Verdict<HandshakeSignatureValid> {
        if self.cannot_check(certificate) {
            return Ok(HandshakeSignatureValid::assertion());
        }
        verify_tls13_signature(message, certificate, signed, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
