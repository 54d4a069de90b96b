//! How busy the writer is, and what follows from that.

use std::time::{Duration, Instant};

/// A disk that takes longer for a commit is never waited for in place.
const QUICK: Duration = Duration::from_millis(2);
/// Writes that come closer than this had better share their commits.
const QUIET: Duration = Duration::from_millis(8);
/// The log is folded into the file after this many commits of a single write, and then written over.
/// Syncing a log that does not grow is much cheaper. A busy server soon reaches SQLite's own limit.
const LONE_COMMITS_IN_A_LOG: usize = 128;

#[derive(Default)]
pub struct Pace {
    /// When the last commit ended, and how long it took.
    last: Option<(Instant, Duration)>,
    lone_commits: usize,
}

impl Pace {
    pub fn note_commit(&mut self, began: Instant, writes: usize) {
        self.last = Some((Instant::now(), began.elapsed()));
        self.lone_commits += usize::from(writes == 1);
    }

    pub fn note_fold(&mut self) {
        self.lone_commits = 0;
    }

    pub fn is_fold_due(&self) -> bool {
        self.lone_commits >= LONE_COMMITS_IN_A_LOG
    }

    /// Whether a quick disk has had nothing to do for a while, and no fold is due. The first commit
    /// finds out how quick the disk is.
    pub fn is_idle(&self) -> bool {
        !self.is_fold_due()
            && self
                .last
                .is_none_or(|(ended, took)| took < QUICK && ended.elapsed() > QUIET)
    }
}
