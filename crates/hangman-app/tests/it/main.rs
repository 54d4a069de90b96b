//! Every test here drives the real program.

#![cfg(unix)]

#[macro_use]
mod support;

mod account_pages;
mod api;
mod backups;
mod bad_input;
mod browser;
mod browser_doors;
mod browser_export;
mod browser_kinds;
mod browser_languages;
mod browser_moves;
mod browser_offline;
mod browser_rooms;
mod browser_school;
mod browser_take_home;
mod browser_writing;
mod class_pages;
mod cluster;
mod connections;
mod devices;
mod doors;
mod erasing;
mod export;
mod files;
mod first_words;
mod game_pages;
mod https;
mod import;
mod import_warnings;
mod installed;
mod launch;
mod limits;
mod list_editor;
mod list_pages;
mod locales;
mod mail_servers;
mod menu;
mod migrations;
mod pages;
mod play;
mod postgres;
mod practice;
mod proxy;
mod pseudo_locale;
mod recovery;
mod released;
mod room_fairness;
mod room_pages;
mod room_streams;
mod runs;
mod screen;
mod server;
mod solo_pages;
mod solve;
mod taken_away;
mod week_pages;
mod writing;
