//! When the write-ahead log is folded into the file.

use std::time::{Duration, Instant};

use rusqlite::Connection;

use super::file;
use crate::store::Write;

/// After this long without a write the log is emptied, so that a plain copy of the file is whole.
const QUIET: Duration = Duration::from_secs(1);
/// The log still holds the old pages of what was erased, so then it is emptied even amid writes.
const SCRUB_AFTER: Duration = Duration::from_millis(250);
const LAST_TRIES: usize = 4;
/// After this many commits of a single write the log is folded and then written over. Syncing a
/// log that does not grow is much cheaper. A busy server soon reaches SQLite's own limit.
const LONE_COMMITS_IN_A_LOG: usize = 128;

#[derive(Default)]
pub struct Log {
    quiet_at: Option<Instant>,
    scrub_at: Option<Instant>,
    lone_commits: usize,
}

impl Log {
    pub fn note_commit(&mut self, writes: &[Write]) {
        let now = Instant::now();
        self.quiet_at = Some(now + QUIET);
        if writes.iter().any(|write| write.erases) {
            self.scrub_at.get_or_insert(now + SCRUB_AFTER);
        }
        self.lone_commits += usize::from(writes.len() == 1);
    }

    /// How long it is until `fold_if_due` has something to do.
    pub fn time_to_fold(&self) -> Duration {
        let due = self.scrub_at.or(self.quiet_at);
        due.map_or(Duration::MAX, |at| {
            at.saturating_duration_since(Instant::now())
        })
    }

    pub fn fold_if_due(&mut self, connection: &Connection) {
        if self.time_to_fold().is_zero() {
            if file::empty_log(connection).unwrap_or(false) {
                *self = Self::default();
            } else {
                // A reader is in the way.
                let again = Instant::now() + SCRUB_AFTER;
                self.scrub_at = self.scrub_at.and(Some(again));
                self.quiet_at = Some(again);
            }
        } else if self.lone_commits >= LONE_COMMITS_IN_A_LOG {
            _ = file::fold_log(connection);
            self.lone_commits = 0;
        }
    }

    /// If another process has the file open too, closing it leaves the log as it is.
    pub fn close(self, connection: &Connection) {
        if self.quiet_at.is_some() {
            _ = (0..LAST_TRIES).any(|_| file::empty_log(connection).unwrap_or(false));
        }
    }
}
