//! The `hangman` program. `docs/architecture.md` describes its layers.

mod cli;
mod http;
mod import;
mod mail;
mod name;
mod picture;
mod secret;
mod service;
mod store;
mod terminal;
mod text;
mod wording;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    cli::main()
}
