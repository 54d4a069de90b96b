//! A certificate from an ACME authority, which is renewed when a third of its life is left.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use futures_util::StreamExt;
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls::{ClientConfig, RootCertStore};
use rustls_acme::acme::LETS_ENCRYPT_PRODUCTION_DIRECTORY;
use rustls_acme::{
    AccountCache, AcmeConfig, AcmeState, CertCache, EventError, EventOk, OrderError,
};

use super::{Expiry, Tls, provider};
use crate::values::secret::{hash, hex};

/// Let's Encrypt allows five failed checks an hour. After any other failure the library's own wait
/// will do, which doubles from a second.
const FIRST_WAIT: Duration = Duration::from_mins(5);
const LONGEST_WAIT: Duration = Duration::from_hours(6);

impl Tls {
    /// Handshakes fail until the first certificate has come.
    pub fn from_authority(
        domain: &str,
        directory: Option<&str>,
        folder: &Path,
    ) -> anyhow::Result<Self> {
        let mut private = std::fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut private, 0o700);
        private
            .recursive(true)
            .create(folder)
            .with_context(|| format!("cannot make {} for the certificate", folder.display()))?;

        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
        anyhow::ensure!(
            !roots.is_empty(),
            "this computer trusts no certificate authority; install ca-certificates"
        );
        let client = ClientConfig::builder_with_provider(provider())
            .with_safe_default_protocol_versions()?
            .with_root_certificates(roots)
            .with_no_client_auth();
        let expiry = Expiry::default();
        let state = AcmeConfig::new_with_client_config([domain], Arc::new(client))
            .directory(directory.unwrap_or(LETS_ENCRYPT_PRODUCTION_DIRECTORY))
            .cache(Folder {
                path: folder.into(),
                domain: domain.into(),
                expiry: expiry.clone(),
            })
            .state();
        let tls = Self::new(state.resolver(), expiry)?;
        tokio::spawn(keep_renewing(state, domain.to_owned()));
        Ok(tls)
    }
}

async fn keep_renewing(mut state: AcmeState<io::Error>, domain: String) {
    let mut wait = FIRST_WAIT;
    while let Some(event) = state.next().await {
        match event {
            Ok(EventOk::DeployedNewCert) => {
                wait = FIRST_WAIT;
                tracing::info!(domain, "got a new certificate");
            }
            Ok(_) => {}
            Err(EventError::Order(
                cause @ (OrderError::BadAuth(_) | OrderError::TooManyAttemptsAuth(_)),
            )) => {
                tracing::error!(
                    %cause,
                    "no certificate: the authority did not find this server at {domain}. Point that name's DNS records \
                     at this computer, and let port 443 through its firewall. The next try is in {} minutes, or at a restart",
                    wait.as_secs() / 60
                );
                tokio::time::sleep(wait).await;
                wait = LONGEST_WAIT.min(2 * wait);
            }
            Err(EventError::Order(cause)) => tracing::error!(
                %cause,
                "no certificate: the authority cannot be reached, or has refused {domain}. Check the name, and that \
                 this computer reaches the internet. It tries again, and waits twice as long each time"
            ),
            Err(cause) => {
                tracing::error!(%cause, "cannot keep the certificate; check the data folder's rights and space");
            }
        }
    }
}

/// The library's own cache would leave the keys readable by all.
struct Folder {
    path: PathBuf,
    domain: String,
    expiry: Expiry,
}

impl Folder {
    /// What one authority has given is of no use with another.
    fn file(&self, name: &str, directory: &str, extension: &str) -> PathBuf {
        self.path
            .join(format!("{name}-{}.{extension}", hex(&hash(directory)[..4])))
    }

    fn note_expiry(&self, pem: &[u8]) {
        if let Ok(certificate) = CertificateDer::from_pem_slice(pem) {
            self.expiry.note(&certificate);
        }
    }
}

#[async_trait::async_trait]
impl CertCache for Folder {
    type EC = io::Error;

    async fn load_cert(&self, _: &[String], directory: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(read(&self.file(&self.domain, directory, "pem"))?.inspect(|pem| self.note_expiry(pem)))
    }

    async fn store_cert(&self, _: &[String], directory: &str, pem: &[u8]) -> io::Result<()> {
        self.note_expiry(pem);
        write(&self.file(&self.domain, directory, "pem"), pem)
    }
}

#[async_trait::async_trait]
impl AccountCache for Folder {
    type EA = io::Error;

    async fn load_account(&self, _: &[String], directory: &str) -> io::Result<Option<Vec<u8>>> {
        read(&self.file("account", directory, "key"))
    }

    async fn store_account(&self, _: &[String], directory: &str, key: &[u8]) -> io::Result<()> {
        write(&self.file("account", directory, "key"), key)
    }
}

fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    path.try_exists()?.then(|| std::fs::read(path)).transpose()
}

/// The file is its owner's alone, and gets its name once it is whole.
fn write(path: &Path, content: &[u8]) -> io::Result<()> {
    let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?;
    file.write_all(content)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}
