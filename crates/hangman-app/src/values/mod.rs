//! Small types and functions that every layer may use.

pub mod address;
pub mod hand_in;
pub mod host;
pub mod name;
pub mod notation;
pub mod picture;
pub mod secret;
pub mod setup;
pub mod text;
pub mod title;
pub mod voice;
pub mod week;
