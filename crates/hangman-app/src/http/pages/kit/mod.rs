//! What the pages share. It has no page of its own but that for a failure.

pub mod assets;
pub mod board;
pub mod browser;
pub mod choices;
pub mod door;
pub mod failure;
pub mod form;
pub mod garden;
pub mod guess;
pub mod options;
pub mod own_lists;
pub mod own_rooms;
pub mod picture;
pub mod pupil_browser;
pub mod qr;
pub mod reader;
pub mod seats;
pub mod source_form;
pub mod visitor;
