//! The `hangman` program. `docs/architecture.md` describes its layers.

mod abandon;
mod address;
mod allowance;
mod cli;
mod export;
mod host;
mod http;
mod import;
mod language;
mod mail;
mod messages;
mod name;
mod notation;
mod picture;
mod refusal;
mod secret;
mod service;
mod store;
mod terminal;
mod text;
mod title;
mod wire;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    cli::main()
}
