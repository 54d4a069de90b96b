//! The markbook: how each pupil did in each week and room, read from her record.

use jiff::Timestamp;
use jiff::civil::Date;

use super::progress::{Progress, PupilRecord};
use crate::service::derived::{RoomTally, WordKey};
use crate::store::{Assignment, StoredRoom};

pub enum Column<'a> {
    /// What opened at one moment for different groups. No pupil has two of them, and there is at least one.
    Week(Vec<&'a Assignment>),
    Room(&'a StoredRoom),
}

pub enum Cell<'a> {
    /// It was not set for her.
    Blank,
    Week(Standing<'a>),
    /// With the room's number of words.
    Room(RoomTally, usize),
}

/// How one pupil stands with one assignment.
pub struct Standing<'a> {
    pub assignment: &'a Assignment,
    pub learned: usize,
    pub words: usize,
    /// The days on which she has practised its words since it opened.
    pub days: usize,
    /// She has handed in work on it from a file that she took home.
    pub is_from_home: bool,
    /// `None` if she has written no answer.
    pub test: Option<Score>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub right: usize,
    pub of: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Band {
    High,
    Middle,
    Low,
}

impl Score {
    pub fn new(right: usize, of: usize) -> Self {
        Self {
            right: right.min(of),
            of,
        }
    }

    pub fn band(self) -> Band {
        match self.right * 10 / self.of.max(1) {
            8.. => Band::High,
            5.. => Band::Middle,
            _ => Band::Low,
        }
    }
}

impl Cell<'_> {
    pub fn is_blank(&self) -> bool {
        matches!(self, Self::Blank)
    }
}

impl Column<'_> {
    pub fn moment(&self) -> Timestamp {
        match self {
            Self::Week(set) => set[0].times.opens,
            Self::Room(room) => room.created_at,
        }
    }
}

/// Assignments that open together share a column, unless a pupil could have both.
pub fn weeks<'a>(
    assignments: impl IntoIterator<Item = &'a Assignment>,
) -> Vec<Vec<&'a Assignment>> {
    let mut weeks: Vec<Vec<&Assignment>> = Vec::new();
    for assignment in assignments {
        let is_apart = |other: &&Assignment| {
            other.group.is_some() && assignment.group.is_some() && other.group != assignment.group
        };
        let together = weeks
            .iter_mut()
            .rev()
            .take_while(|week| week[0].times.opens == assignment.times.opens);
        match together.filter(|week| week.iter().all(is_apart)).last() {
            Some(week) => week.push(assignment),
            None => weeks.push(vec![assignment]),
        }
    }
    weeks
}

impl Progress {
    /// The weeks that have opened and the rooms, oldest first.
    pub fn columns(&self) -> Vec<Column<'_>> {
        let opened = self
            .plan
            .assignments
            .iter()
            .filter(|own| self.plan.has_opened(own));
        let mut columns: Vec<Column> = weeks(opened)
            .into_iter()
            .map(Column::Week)
            .chain(self.rooms.iter().map(Column::Room))
            .collect();
        columns.sort_by_key(Column::moment);
        columns
    }

    /// Groups and names are in the order of that language, and those in no group come last.
    pub fn by_group(
        &self,
        language: &hangman_core::Language,
    ) -> Vec<(Option<&str>, Vec<&PupilRecord>)> {
        let mut records: Vec<&PupilRecord> = self.pupils.iter().collect();
        records.sort_by(|one, other| {
            let [one, other] = [one, other]
                .map(|record| (record.pupil.group.as_deref(), record.pupil.name.as_str()));
            let by_group = language.compare(one.0.unwrap_or_default(), other.0.unwrap_or_default());
            one.0
                .is_none()
                .cmp(&other.0.is_none())
                .then(by_group)
                .then_with(|| language.compare(one.1, other.1))
        });
        let groups = records.chunk_by(|one, other| one.pupil.group == other.pupil.group);
        groups
            .map(|records| (records[0].pupil.group.as_deref(), records.to_vec()))
            .collect()
    }

    pub fn cell<'a>(&'a self, record: &PupilRecord, column: &Column<'a>) -> Cell<'a> {
        match column {
            Column::Week(set) => set
                .iter()
                .find_map(|own| self.standing(record, own))
                .map_or(Cell::Blank, Cell::Week),
            Column::Room(room) => Cell::Room(self.tally(record, room), room.header.rounds),
        }
    }

    /// Of all that has been set for her, oldest first.
    pub fn standings<'a>(
        &'a self,
        record: &'a PupilRecord,
    ) -> impl DoubleEndedIterator<Item = Standing<'a>> {
        self.plan
            .assignments
            .iter()
            .filter_map(|own| self.standing(record, own))
    }

    pub fn standing<'a>(
        &self,
        own: &PupilRecord,
        assignment: &'a Assignment,
    ) -> Option<Standing<'a>> {
        let PupilRecord {
            pupil,
            record,
            zone,
        } = own;
        let words = self
            .plan
            .words(assignment)
            .filter(|_| self.plan.is_for(assignment, pupil))?;
        let opened_on = zone.to_datetime(assignment.times.opens).date();
        let (mut learned, mut days, mut is_from_home) = (0, Vec::<Date>::new(), false);
        for &index in words.indexes.iter() {
            if let Some(word) = record
                .words
                .get(&WordKey::Spelling(words.side.spellings[index]))
            {
                learned += usize::from(word.memory.is_learned);
                is_from_home |= word.was_at_home;
                days.extend(word.days.iter().filter(|&&day| day >= opened_on));
            }
        }
        days.sort_unstable();
        days.dedup();
        let written = || {
            record.tests.get(&assignment.id).map(|right| {
                words
                    .questions()
                    .filter(|saved| right.contains(&saved.id))
                    .count()
            })
        };
        let of = words.questions().len();
        let right = self
            .plan
            .exception(assignment, pupil)
            .paper_mark
            .or_else(written);
        Some(Standing {
            assignment,
            learned,
            words: words.indexes.len(),
            days: days.len(),
            is_from_home,
            test: right.map(|right| Score::new(right, of)),
        })
    }

    /// A word that she had begun when the room closed is one that she played and did not solve, as in its report.
    pub fn tally(&self, own: &PupilRecord, room: &StoredRoom) -> RoomTally {
        let mut tally = own.record.rooms.get(&room.id).copied().unwrap_or_default();
        let now = hangman_core::room::Moment(self.plan.now.as_millisecond());
        tally.played += usize::from(
            room.header.is_closed(now) && self.unfinished.contains(&(room.id, own.pupil.id)),
        );
        tally
    }
}
