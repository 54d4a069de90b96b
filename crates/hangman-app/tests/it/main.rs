//! Every test here drives the real program.

#![cfg(unix)]

#[macro_use]
mod support;

mod api;
mod browser;
mod cluster;
mod files;
mod import;
mod import_formats;
mod import_properties;
mod import_readings;
mod menu;
mod pages;
mod play;
mod released;
mod runs;
mod screen;
mod server;
mod solve;
