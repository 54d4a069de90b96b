//! Typed values in, words out. The words themselves are in `locales/`.

mod catalog;
mod conventions;
mod game;
mod import;
mod learning;
mod locale;
mod refusals;
mod rules;
mod school;
mod writing;

pub use catalog::{Html, Messages};
pub use import::OptionStyle;
