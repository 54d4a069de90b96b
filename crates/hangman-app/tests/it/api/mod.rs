//! One suite for the API and the store beneath it, run on both databases.

mod clock;
mod damage;
mod durability;
mod endpoints;
mod games;
mod letters;
mod mail;
mod players;
pub mod rooms;
