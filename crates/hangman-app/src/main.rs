//! The `hangman` program. `docs/architecture.md` describes its layers.

mod cli;
mod export;
mod http;
mod limits;
mod mail;
mod messages;
mod refusal;
mod service;
mod store;
mod terminal;
mod tls;
mod values;
mod wire;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    cli::main()
}
