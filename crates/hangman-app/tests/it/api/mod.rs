//! One suite for the API and the store beneath it, run on both databases.

mod assignments;
mod classes;
mod clock;
mod clues;
mod damage;
mod durability;
mod endpoints;
mod games;
mod letters;
mod lists;
mod mail;
mod one_record;
mod players;
mod practice;
mod progress;
mod room_options;
pub mod rooms;
mod spelling;
pub mod staff;
mod tests;
mod writing;
mod years;
