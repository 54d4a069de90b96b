//! The copies of a database, in the folder `backups` beside it.

use std::path::{Path, PathBuf};

use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use super::file::{open_existing, with_ending, write_copy};
use crate::store::Result;

/// Pupils who have been erased must not live on in the copies.
const LONGEST_KEPT: SignedDuration = SignedDuration::from_hours(30 * 24);

/// Why a copy was made.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Occasion {
    Daily,
    BeforeUpgrade,
    BeforeRestore,
    /// A restore replaced a file that could not be read. Its log may lie beside it.
    Damaged,
    /// A log lay beside a file that was not its own.
    StrayLog,
}

impl Occasion {
    const ALL: [Self; 5] = [
        Self::Daily,
        Self::BeforeUpgrade,
        Self::BeforeRestore,
        Self::Damaged,
        Self::StrayLog,
    ];

    /// The part of a copy's name that follows the database's own.
    fn name_format(self) -> &'static str {
        match self {
            Self::Daily => "-%Y-%m-%d",
            Self::BeforeUpgrade => "-%Y-%m-%d-%H%M%S-before-upgrade",
            Self::BeforeRestore => "-%Y-%m-%d-%H%M%S-before-restore",
            Self::Damaged => "-%Y-%m-%d-%H%M%S-damaged",
            Self::StrayLog => "-%Y-%m-%d-%H%M%S-stray-log",
        }
    }
}

pub struct Backup {
    pub path: PathBuf,
    pub occasion: Occasion,
    /// By this computer's calendar. A daily copy has no time of day.
    pub made: DateTime,
}

/// How much a copy holds.
#[derive(Clone, Copy)]
pub struct Contents {
    pub classes: usize,
    pub lists: usize,
    is_empty: bool,
}

impl Backup {
    /// `None` if it cannot be read as a database.
    pub fn contents(&self) -> Option<Contents> {
        if matches!(self.occasion, Occasion::Damaged | Occasion::StrayLog) {
            return None;
        }
        let connection = open_existing(&self.path).ok()?;
        let count = |table: &str| {
            let rows = connection.query_row(&format!("SELECT COUNT(*) FROM {table}"), [], |row| {
                row.get::<_, u32>(0)
            });
            rows.ok().map(|rows| rows as usize)
        };
        Some(Contents {
            is_empty: count("players")? + count("games")? + count("rooms")? == 0,
            // The oldest format has neither table.
            classes: count("classes").unwrap_or(0),
            lists: count("lists").unwrap_or(0),
        })
    }

    fn holds_anything(&self) -> bool {
        self.contents().is_some_and(|contents| !contents.is_empty)
    }

    fn delete(&self) -> std::io::Result<()> {
        _ = std::fs::remove_file(with_ending(&self.path, "-wal"));
        std::fs::remove_file(&self.path)
    }
}

#[derive(Clone)]
pub struct Backups {
    database: PathBuf,
}

impl Backups {
    pub fn of(database: &Path) -> Self {
        Self {
            database: database.into(),
        }
    }

    pub fn folder(&self) -> PathBuf {
        self.database.with_file_name("backups")
    }

    /// Newest first. Other files in the folder are none of our business.
    pub fn all(&self) -> Vec<Backup> {
        let files = std::fs::read_dir(self.folder())
            .into_iter()
            .flatten()
            .flatten();
        let mut all: Vec<Backup> = files
            .filter_map(|file| self.recognise(file.path()))
            .collect();
        let written =
            |backup: &Backup| backup.path.metadata().and_then(|file| file.modified()).ok();
        all.sort_by_cached_key(|backup| std::cmp::Reverse((backup.made.date(), written(backup))));
        all
    }

    /// A copy of this moment. It has no name, and so goes when it is closed.
    pub fn passing_copy(&self) -> Result<std::fs::File> {
        self.make_folder()?;
        let copy = tempfile::NamedTempFile::new_in(self.folder())?.into_temp_path();
        write_copy(&open_existing(&self.database)?, &copy)?;
        Ok(std::fs::File::open(&copy)?)
    }

    /// The day of the newest daily copy.
    pub fn last_day(&self) -> Option<jiff::civil::Date> {
        let daily = self
            .all()
            .into_iter()
            .find(|backup| backup.occasion == Occasion::Daily);
        daily.map(|backup| backup.made.date())
    }

    /// Makes today's copy unless there is one, keeps those of the last `days`, and deletes the old.
    pub fn keep_daily(&self, days: usize, now: Timestamp) -> Result<()> {
        let today = local(now).date();
        let is_made = |backup: &Backup| {
            backup.occasion == Occasion::Daily
                && backup.made.date() == today
                && backup.holds_anything()
        };
        if days > 0 && !self.all().iter().any(is_made) {
            self.make_folder()?;
            write_copy(
                &open_existing(&self.database)?,
                &self.path_of(Occasion::Daily, local(now)),
            )?;
        }
        self.delete_old(if days > 0 { days } else { usize::MAX }, now)
    }

    pub(super) fn keep_before_upgrade(&self, now: Timestamp) -> Result<()> {
        write_copy(
            &open_existing(&self.database)?,
            &self.new_path(Occasion::BeforeUpgrade, now)?,
        )?;
        // The copy is all that an upgrade needs.
        _ = self.delete_old(usize::MAX, now);
        Ok(())
    }

    /// A name that no file has, in a folder that exists.
    pub(super) fn new_path(&self, occasion: Occasion, now: Timestamp) -> Result<PathBuf> {
        self.make_folder()?;
        let mut made = local(now);
        while self.path_of(occasion, made).exists() {
            made += SignedDuration::from_secs(1);
        }
        Ok(self.path_of(occasion, made))
    }

    /// Only a newer copy with something in it makes one old. If the database has been lost, the
    /// copies of its empty successor must not push out those that can bring it back.
    fn delete_old(&self, most_days: usize, now: Timestamp) -> Result<()> {
        let oldest_kept = (local(now) - LONGEST_KEPT).date();
        let mut has_newer = false;
        let mut days = 0;
        for backup in self.all() {
            let is_daily = backup.occasion == Occasion::Daily;
            if has_newer && (backup.made.date() < oldest_kept || (is_daily && days >= most_days)) {
                backup.delete()?;
            } else if backup.holds_anything() {
                has_newer = true;
                days += usize::from(is_daily);
            }
        }
        Ok(())
    }

    fn make_folder(&self) -> std::io::Result<()> {
        let mut folder = std::fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
        folder.recursive(true).create(self.folder())
    }

    /// The database's name with the date before its extension, so databases can share the folder.
    fn path_of(&self, occasion: Occasion, made: DateTime) -> PathBuf {
        let mut name = self.database.file_stem().unwrap_or_default().to_owned();
        name.push(made.strftime(occasion.name_format()).to_string());
        if let Some(extension) = self.database.extension() {
            name.push(".");
            name.push(extension);
        }
        self.folder().join(name)
    }

    fn recognise(&self, path: PathBuf) -> Option<Backup> {
        let own_name = self.database.file_stem()?.to_string_lossy();
        let name = path.file_name()?.to_string_lossy().into_owned();
        let dated = name.strip_prefix(&*own_name)?.split('.').next()?;
        let read = |occasion: Occasion| {
            let made = DateTime::strptime(occasion.name_format(), dated).ok()?;
            (self.path_of(occasion, made) == path).then_some((occasion, made))
        };
        let (occasion, made) = Occasion::ALL.into_iter().find_map(read)?;
        Some(Backup {
            path,
            occasion,
            made,
        })
    }
}

fn local(moment: Timestamp) -> DateTime {
    TimeZone::system().to_datetime(moment)
}
