//! Reads the arguments, and wires the service to a front end.

mod admin;
mod args;
mod backups;
mod database;
mod export;
mod host;
mod https;
mod lists;
mod menu;
mod network;
mod play;
mod serve;
mod solve;
mod spelling;
mod users;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Context;
use args::{Cli, Command, Global};
use clap::FromArgMatches;

use crate::messages::Messages;
use crate::refusal::Code;
use crate::service::Error;
use crate::values::text::printable;

pub fn main() -> ExitCode {
    let Cli { command, global } = match args::command()
        .try_get_matches()
        .and_then(|matches| Cli::from_arg_matches(&matches))
    {
        Ok(cli) => cli,
        Err(help) if !help.use_stderr() => help.exit(),
        Err(error) => {
            // It quotes the argument, which must not act on the terminal.
            for line in error.render().to_string().lines() {
                _ = writeln!(io::stderr(), "{}", printable(line));
            }
            return ExitCode::from(2);
        }
    };
    let Err(error) = run(command, &global) else {
        return ExitCode::SUCCESS;
    };
    // The reader has all that it wanted, as in `hangman words | head`.
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    warn(&describe(global.messages(), &error));
    if database::is_damage(&error)
        && let Some(advice) = backups::advice(&global)
    {
        warn(&advice);
    }
    let is_bad_input = error.is::<BadInput>()
        || error
            .downcast_ref::<Error>()
            .is_some_and(|error| matches!(error.code(), Code::InvalidRequest | Code::TooLarge));
    ExitCode::from(if is_bad_input { 2 } else { 1 })
}

/// An error with all its causes, as one line.
fn describe(messages: Messages, error: &anyhow::Error) -> String {
    let causes = error.chain().map(|cause| match cause.downcast_ref() {
        Some(Error::Refused(refusal)) => messages.refusal(refusal),
        _ => cause.to_string(),
    });
    printable(&causes.collect::<Vec<_>>().join(": "))
}

fn run(command: Option<Command>, global: &Global) -> anyhow::Result<()> {
    // Past a limit on file size, a write should fail and not end the program.
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default())?;
    match command {
        None | Some(Command::Story(_)) if global.json => {
            Err(bad_input(global.messages().command_no_json()))
        }
        None => menu::menu(global),
        Some(Command::Play(args)) => play::play(global, args),
        Some(Command::Story(args)) => play::story(global, args),
        Some(Command::Daily { date, setup, who }) => play::daily(global, date, setup.into(), who),
        Some(Command::Practice(args)) => play::practice(global, args),
        Some(Command::Export(args)) => export::export(global, args),
        Some(Command::Resume) => play::resume(global),
        Some(Command::Review { list }) => play::review(global, &list),
        Some(Command::Scores { csv }) => play::scores(global, csv),
        Some(Command::Stats(who)) => play::stats(global, who),
        Some(Command::Words(args)) => lists::preview(global, &args),
        Some(Command::Solve(args)) => solve::solve(global, &args),
        Some(Command::Serve(args)) => serve::serve(global, *args),
        Some(Command::Remind(mail)) => serve::remind(global, &mail),
        Some(Command::Users(command)) => users::users(global, command),
        Some(Command::Backup { file }) => backups::backup(global, &file),
        Some(Command::Restore { file }) => backups::restore(global, &file),
        Some(Command::Migrate { to }) => admin::migrate(global, &to),
        Some(Command::Prune {
            older_than,
            dry_run,
        }) => admin::prune(global, older_than, dry_run),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut args::command(), "hangman", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
        Some(Command::Man {
            out_dir: Some(folder),
        }) => std::fs::create_dir_all(&folder)
            .and_then(|()| clap_mangen::generate_to(args::command(), &folder))
            .with_context(|| format!("cannot write the pages to {}", folder.display())),
        Some(Command::Man { out_dir: None }) => {
            Ok(clap_mangen::Man::new(args::command()).render(&mut io::stdout())?)
        }
    }
}

/// An error that gives exit status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct BadInput(String);

fn bad_input(message: impl std::fmt::Display) -> anyhow::Error {
    BadInput(message.to_string()).into()
}

fn warn(message: &str) {
    _ = writeln!(io::stderr(), "hangman: {}", printable(message));
}

fn say(line: impl std::fmt::Display) -> anyhow::Result<()> {
    Ok(writeln!(io::stdout(), "{line}")?)
}

/// A bar on standard error. It shows only on a terminal, and not for plain lines.
fn progress_bar(global: &Global, total: usize) -> indicatif::ProgressBar {
    let bar = if global.plain {
        indicatif::ProgressBar::hidden()
    } else {
        indicatif::ProgressBar::new(total as u64)
    };
    bar.with_finish(indicatif::ProgressFinish::AndClear)
}
