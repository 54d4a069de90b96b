//! Tokens and ids from the system's random source.

use std::fmt::Write;

use sha2::{Digest, Sha256};

/// All that is stored of a token.
pub type Hash = [u8; 32];

/// 160 random bits in hexadecimal.
pub fn new_token() -> String {
    hex(&random::<20>())
}

pub fn is_token(text: &str) -> bool {
    text.len() == 40 && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// A positive id that can be used before its row is stored.
pub fn random_id() -> i64 {
    i64::from_le_bytes(random()) & i64::MAX
}

pub fn hash(text: &str) -> Hash {
    Sha256::digest(text).into()
}

/// The hash of these bytes, one part after another.
pub fn hash_all(parts: &[&[u8]]) -> Hash {
    parts
        .iter()
        .fold(Sha256::new(), Sha256::chain_update)
        .finalize()
        .into()
}

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().fold(String::new(), |mut hex, byte| {
        _ = write!(hex, "{byte:02x}");
        hex
    })
}

fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    bytes
}
