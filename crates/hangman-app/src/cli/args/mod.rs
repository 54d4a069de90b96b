//! The command line, which `--help`, the completions and the man page are made from.

mod server;
mod values;

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::BoolishValueParser;
use clap::{Args, CommandFactory, Parser, Subcommand};
use hangman_core::{Language, Rules};
use jiff::SignedDuration;
use jiff::civil::Date;
pub use server::{Mail, Serve, Site, Switch, Teachers, Users};
use values::{duration, locale, name};

use crate::messages::Messages;
use crate::store::Location;
use crate::values::name::Name;
use crate::values::picture::Theme;
use crate::values::setup::{CLUE_AFTER_HELP, Direction, FREE_SLIPS_HELP, Setup, parse_lives};
use crate::wire::Level;
use hangman_import::{Encoding, Entries, Separator};

/// Hangman for the terminal, the browser and the classroom. Alone, it opens the menu.
#[derive(Parser)]
#[command(name = "hangman", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub global: Global,
}

#[derive(Args)]
#[command(next_help_heading = "Common options")]
pub struct Global {
    /// A file, `:memory:` or a `postgres://` URL [default: a file in your data folder]
    #[arg(long, global = true, env = "HANGMAN_DATABASE", hide_env_values = true)]
    pub database: Option<Location>,
    /// Plain lines in place of the full screen, for screen readers
    #[arg(long, global = true)]
    pub plain: bool,
    /// JSON, for scripts
    #[arg(long, global = true)]
    pub json: bool,
    /// The picture
    #[arg(long, global = true)]
    pub theme: Option<Theme>,
    /// The interface's language, such as de or Deutsch [default: the system's on a terminal, else en]
    #[arg(long, global = true, value_name = "TAG", value_parser = locale)]
    locale: Option<Messages>,
}

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Play one game, and then another if you like
    Play(Play),
    /// Play three rounds for your life, inside a dark tale (15+)
    Story(Story),
    /// Play the word of the day
    Daily {
        /// An earlier day
        #[arg(long, value_name = "YYYY-MM-DD")]
        date: Option<Date>,
        #[command(flatten)]
        setup: ClueAndSlips,
        #[command(flatten)]
        who: Who,
    },
    /// Practise today's words of a list, until you can spell them
    Practice(Practice),
    /// Write one page that plays a list with no server
    Export(Export),
    /// Carry on with the last unfinished game or run
    Resume,
    /// Go through the last finished game with the solver
    Review {
        #[command(flatten)]
        list: OwnList,
    },
    /// Show the five best runs
    Scores {
        /// CSV, for a spreadsheet
        #[arg(long, conflicts_with = "json")]
        csv: bool,
    },
    /// Show a player's record
    Stats(Who),
    /// Show what a word list holds, or the built-in bank
    Words(Words),
    /// Find the best next letter
    Solve(Solve),
    /// Serve the browser game and the API
    Serve(Box<Serve>),
    /// Send the reminders that are due, once
    Remind(Mail),
    /// Manage the server's players
    #[command(subcommand)]
    Users(Users),
    /// Write a consistent copy of an SQLite database, even while it is in use
    Backup {
        /// The copy, which must not exist yet
        file: PathBuf,
    },
    /// Put a backup in the place of an SQLite database, which is itself kept in backups/
    Restore {
        /// The backup
        file: PathBuf,
    },
    /// Copy an SQLite database into an empty PostgreSQL one
    Migrate {
        /// The PostgreSQL database
        #[arg(long, value_name = "URL")]
        to: Location,
    },
    /// Delete old anonymous games, rooms and uploaded files, but no saved list and nothing of a class
    Prune {
        /// How long since they were last played, such as 90d
        #[arg(long, value_name = "AGE", value_parser = duration)]
        older_than: SignedDuration,
        /// Only count them
        #[arg(long)]
        dry_run: bool,
    },
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Print the man page
    Man {
        /// Write a page for every command into this folder instead
        #[arg(long, value_name = "FOLDER")]
        out_dir: Option<PathBuf>,
    },
}

#[derive(Args)]
pub struct Who {
    /// The player [default: the name in Settings]
    #[arg(long, value_parser = name)]
    pub name: Option<Name>,
}

// The part of a `Setup` that the daily word and a run take.
#[derive(Args)]
pub struct ClueAndSlips {
    #[arg(long, value_name = "N", help = CLUE_AFTER_HELP)]
    clue_after: Option<u8>,
    #[arg(long, help = FREE_SLIPS_HELP)]
    free_slips: bool,
}

impl From<ClueAndSlips> for Setup {
    fn from(
        ClueAndSlips {
            clue_after,
            free_slips,
        }: ClueAndSlips,
    ) -> Self {
        Self {
            clue_after,
            free_slips,
            ..Self::default()
        }
    }
}

// How to read a word list.
#[derive(Args)]
pub struct Reading {
    /// The words' language, such as de, pt-BR or Spanish. There are built-in words in en, de, es, fr, it, pt, uk and ar
    #[arg(long, value_name = "TAG", value_parser = hangman_import::language::parse)]
    pub language: Option<Language>,
    /// The workbook's sheet, from 1, among those that show and hold anything
    #[arg(long, value_name = "N")]
    pub sheet: Option<NonZeroUsize>,
    /// What stands between a word and its clue, such as tab, comma or ->
    #[arg(long, value_name = "S", allow_hyphen_values = true)]
    pub separator: Option<Separator>,
    /// The list's column of words, from 1
    #[arg(long, value_name = "N")]
    pub column: Option<NonZeroUsize>,
    /// The list's column of clues, from 1
    #[arg(long, value_name = "N")]
    pub clue_column: Option<NonZeroUsize>,
    /// What each column holds, such as ignore,word,clue,sentence. There are also article, category, picture and also
    #[arg(long, value_name = "ROLES", conflicts_with_all = ["column", "clue_column"])]
    pub roles: Option<hangman_import::Columns>,
    /// For a list without columns, what makes one entry
    #[arg(long, conflicts_with_all = ["column", "clue_column", "roles"])]
    pub entries: Option<Entries>,
    /// Take none of the list's first rows for a title or header
    #[arg(long)]
    pub no_header: bool,
    /// The list's encoding, such as utf-8 or windows-1252
    #[arg(long, value_name = "E")]
    pub encoding: Option<Encoding>,
}

#[derive(Args)]
pub struct FirstWords {
    /// A beginner's words with pictures, in the --language en-GB, en-US, de, fr, es, it, pt, uk or ar
    #[arg(long)]
    pub first_words: bool,
    /// The language of the clues to the first words [default: the interface's]
    #[arg(long, value_name = "TAG", value_parser = hangman_import::language::parse)]
    pub clue_language: Option<Language>,
}

#[derive(Args)]
pub struct OwnList {
    /// Your own list in place of the built-in words: text, CSV, a workbook, a document or a deck
    #[arg(long, value_name = "FILE")]
    pub words: Option<PathBuf>,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Args)]
pub struct Play {
    /// Play this word or phrase
    #[arg(long, conflicts_with_all = ["ask", "words", "evil", "difficulty"])]
    pub word: Option<String>,
    /// Type the word unseen, for someone else to guess
    #[arg(long, conflicts_with_all = ["words", "evil", "difficulty", "first_words", "clue_language"])]
    pub ask: bool,
    /// Deal only from this category
    #[arg(long)]
    pub category: Option<String>,
    /// Deal only from this third of the list
    #[arg(long)]
    pub difficulty: Option<Level>,
    /// Deal the same words every time
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The game fixes no word, and dodges your guesses
    #[arg(long, conflicts_with_all = ["in_order", "first_letter", "write"])]
    pub evil: bool,
    #[command(flatten)]
    pub setup: Setup,
    #[command(flatten)]
    pub who: Who,
    #[command(flatten)]
    pub first: FirstWords,
    #[command(flatten)]
    pub list: OwnList,
}

#[derive(Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct Practice {
    /// The list. Progress is kept by word, so it can be edited
    pub file: PathBuf,
    /// From 1 to 26 [default: 6]
    #[arg(long, value_name = "N", value_parser = parse_lives)]
    pub lives: Option<u8>,
    /// Count é and e as different letters
    #[arg(long)]
    pub strict_accents: bool,
    /// Meet a word, play it, and prove it by writing it [default: on the full screen]
    #[arg(long)]
    pub write: bool,
    /// In reverse the clue is the answer. Each direction has its own schedule
    #[arg(long, value_enum, default_value_t)]
    pub direction: Direction,
    /// Show the first letter from the start
    #[arg(long)]
    pub first_letter: bool,
    /// A letter of another alphabet costs nothing [default: on the full screen]
    #[arg(long)]
    pub free_slips: bool,
    #[command(flatten)]
    pub who: Who,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Args)]
#[expect(clippy::struct_field_names, reason = "fields name their options")]
pub struct Story {
    /// Plain Hangman: the same run without the tale
    #[arg(long)]
    pub skip_story: bool,
    /// Deal only from this category
    #[arg(long)]
    pub category: Option<String>,
    /// Deal the same words every time
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub setup: ClueAndSlips,
    #[command(flatten)]
    pub who: Who,
    #[command(flatten)]
    pub list: OwnList,
}

#[derive(Args)]
pub struct Export {
    /// The list, or - for standard input
    pub file: PathBuf,
    /// The file to write, such as game.html
    #[arg(long, value_name = "FILE")]
    pub out: PathBuf,
    /// Write a SCORM 1.2 zip, for Moodle or another school platform
    #[arg(long)]
    pub scorm: bool,
    /// The page's title [default: the list's file name]
    #[arg(long)]
    pub title: Option<String>,
    /// Take only this category
    #[arg(long)]
    pub category: Option<String>,
    /// Take only this third of the list
    #[arg(long)]
    pub difficulty: Option<Level>,
    /// Offer "Say the word" for every word, and not only for those with no clue
    #[arg(long)]
    pub voice: bool,
    /// Shuffle the words, the same way every time
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub setup: Setup,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Args)]
pub struct Words {
    /// The list, or - for standard input
    pub file: Option<PathBuf>,
    /// Show only this category
    #[arg(long)]
    pub category: Option<String>,
    /// Show the wide list, which the solver and evil games know
    #[arg(long, conflicts_with_all = ["file", "category", "first_words"])]
    pub wide: bool,
    /// Show the built-in spelling lists, in the --language en-GB or en-US
    #[arg(long, conflicts_with_all = ["file", "wide", "first_words"])]
    pub spelling_lists: bool,
    #[command(flatten)]
    pub first: FirstWords,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Args)]
pub struct Solve {
    /// The word so far, with an underscore for each hidden letter; or - for lines of BOARD,MISSED
    #[arg(required_unless_present = "sweep")]
    pub board: Option<String>,
    /// The letters that were wrong
    #[arg(
        long,
        value_name = "LETTERS",
        default_value = "",
        hide_default_value = true
    )]
    pub missed: String,
    /// The lives at the start
    #[arg(long, value_name = "N", value_parser = parse_lives, default_value_t = Rules::default().lives())]
    pub lives: u8,
    /// Count é and e as different letters
    #[arg(long)]
    pub strict_accents: bool,
    /// Play every word of this list, knowing only --words
    #[arg(long, value_name = "FILE", conflicts_with_all = ["board", "missed"])]
    pub sweep: Option<PathBuf>,
    #[command(flatten)]
    pub list: OwnList,
}

impl Global {
    /// The words of whoever runs the command.
    pub fn messages(&self) -> Messages {
        // A program may be reading a pipe, and must not depend on who runs it.
        self.locale.unwrap_or_else(|| {
            if self.json || !io::stdout().is_terminal() {
                Messages::english()
            } else {
                Messages::for_first_of(sys_locale::get_locales())
            }
        })
    }
}

/// The command, with a `HANGMAN_*` variable for each of the server's options.
pub fn command() -> clap::Command {
    Cli::command().mut_subcommands(|command| match command.get_name() {
        "serve" => command.defer(|serve| Serve::augment_args(serve).mut_args(with_variable)),
        "remind" => command.defer(|remind| Mail::augment_args(remind).mut_args(with_variable)),
        _ => command,
    })
}

fn with_variable(arg: clap::Arg) -> clap::Arg {
    if arg.is_global_set() {
        return arg;
    }
    let variable = format!("HANGMAN_{}", arg.get_id().as_str().to_uppercase());
    let arg = if arg.get_action().takes_values() {
        arg
    } else {
        arg.value_parser(BoolishValueParser::new())
    };
    arg.env(variable).hide_env_values(true)
}
