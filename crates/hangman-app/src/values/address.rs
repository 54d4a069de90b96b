//! E-mail addresses.

use std::str::FromStr;

use crate::values::secret::{Hash, hash};

const LONGEST_ADDRESS: usize = 254;

/// An address that is safe to put in a mail's header.
#[derive(Clone)]
pub struct Address(lettre::Address);

#[derive(Clone, Copy, Debug)]
pub struct NotAnAddress;

impl Address {
    pub fn as_str(&self) -> &str {
        self.0.as_ref()
    }

    /// What the caps on mail count by. It ignores case, and is kept after the address is erased.
    pub fn mailbox(&self) -> Hash {
        hash(&self.as_str().to_lowercase())
    }
}

impl FromStr for Address {
    type Err = NotAnAddress;

    fn from_str(text: &str) -> Result<Self, NotAnAddress> {
        let text = text.trim();
        let is_unsafe =
            |sign: char| sign.is_whitespace() || sign.is_control() || "\"[<>".contains(sign);
        if text.len() > LONGEST_ADDRESS || text.contains(is_unsafe) {
            return Err(NotAnAddress);
        }
        text.parse().map(Self).map_err(|_| NotAnAddress)
    }
}

impl From<&Address> for lettre::Address {
    /// With its domain in ASCII, which every mail server takes.
    fn from(Address(address): &Address) -> Self {
        let domain = url::Host::parse(address.domain())
            .ok()
            .filter(|_| !address.domain().is_ascii());
        domain
            .and_then(|domain| Self::new(address.user(), domain.to_string()).ok())
            .unwrap_or_else(|| address.clone())
    }
}
