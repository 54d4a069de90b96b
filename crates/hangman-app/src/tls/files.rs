//! A school's own certificate, read again when its files change.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::SystemTime;

use anyhow::Context;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::server::{ClientHello, ResolvesServerCert};
use rustls::sign::CertifiedKey;

use super::{Expiry, Tls, provider};

type Changed = [Option<SystemTime>; 2];

#[derive(Debug)]
struct Files {
    chain: PathBuf,
    key: PathBuf,
    expiry: Expiry,
}

#[derive(Debug)]
struct Watched {
    files: Files,
    current: Mutex<(Changed, Arc<CertifiedKey>)>,
}

impl Tls {
    pub fn from_files(chain: PathBuf, key: PathBuf) -> anyhow::Result<Self> {
        let expiry = Expiry::default();
        let files = Files {
            chain,
            key,
            expiry: expiry.clone(),
        };
        let current = Mutex::new((files.changed(), files.read()?));
        Self::new(Arc::new(Watched { files, current }), expiry)
    }
}

impl Files {
    fn changed(&self) -> Changed {
        [&self.chain, &self.key].map(|path| path.metadata().and_then(|file| file.modified()).ok())
    }

    fn read(&self) -> anyhow::Result<Arc<CertifiedKey>> {
        let (chain_name, key_name) = (self.chain.display(), self.key.display());
        let chain: Vec<_> = CertificateDer::pem_file_iter(&self.chain)
            .and_then(Iterator::collect)
            .with_context(|| format!("cannot read --tls-cert {chain_name}"))?;
        anyhow::ensure!(
            !chain.is_empty(),
            "--tls-cert {chain_name} holds no certificate in PEM form"
        );
        let key = PrivateKeyDer::from_pem_file(&self.key).with_context(|| {
            format!("cannot read --tls-key {key_name} as a key in PEM form, without a passphrase")
        })?;
        let certified = CertifiedKey::from_der(chain, key, &provider()).with_context(|| {
            format!("{key_name} is not the key of the first certificate in {chain_name}")
        })?;
        self.expiry.note(&certified.cert[0]);
        Ok(Arc::new(certified))
    }
}

impl ResolvesServerCert for Watched {
    fn resolve(&self, _: ClientHello<'_>) -> Option<Arc<CertifiedKey>> {
        let changed = self.files.changed();
        let (known, certified) = &mut *self.current.lock().unwrap_or_else(PoisonError::into_inner);
        if changed != *known {
            *known = changed;
            match self.files.read() {
                Ok(new) => *certified = new,
                // One of the two may have been replaced and the other not yet.
                Err(error) => tracing::warn!(
                    error = format!("{error:#}"),
                    "the earlier certificate stays in use"
                ),
            }
        }
        Some(certified.clone())
    }
}
