//! What is said about assignments, tests and the markbook.

use jiff::civil::{Date, Weekday};

use super::catalog::Messages;
use crate::refusal::SchoolFault;
use crate::service::{Column, StoredRoom};

impl Messages {
    pub(super) fn school_fault(self, fault: SchoolFault) -> String {
        match fault {
            SchoolFault::TestClosed => self.test_fault_closed(),
            SchoolFault::WordsAreInATest => self.test_fault_words_held(),
            SchoolFault::DueBeforeItOpens => self.week_fault_due(),
            SchoolFault::TestClosesBeforeItOpens => self.test_fault_closes(),
            SchoolFault::TooManyAssignments(most) => self.week_fault_too_many(most),
            SchoolFault::TestTooLong { most, words } => self.test_fault_too_long(most, words),
            SchoolFault::MarkTooHigh(most) => self.test_fault_mark(most),
            SchoolFault::TooManyAccepted => self.test_fault_accepted(),
            SchoolFault::NoCode => self.hand_in_fault_none(),
            SchoolFault::NotInvited => self.staff_fault_not_invited(),
            SchoolFault::NoInvitation => self.staff_fault_no_invitation(),
            SchoolFault::OwnerOnly => self.staff_fault_owner_only(),
            SchoolFault::OwnerStays => self.staff_fault_owner_stays(),
            SchoolFault::RemovesHerself => self.staff_fault_herself(),
            SchoolFault::StillOwnsClasses => self.staff_fault_owns_classes(),
            SchoolFault::Archived => self.year_fault_archived(),
            SchoolFault::NothingToCopy => self.year_fault_nothing_to_copy(),
            SchoolFault::FileDamaged => self.moving_fault_damaged(),
            SchoolFault::FileOfNewerRelease => self.moving_fault_newer(),
            SchoolFault::FileTooLarge(most) => self.moving_fault_too_large(most),
            SchoolFault::FileIsHereAlready => self.moving_fault_here_already(),
            SchoolFault::NoUnits => self.week_fault_no_units(),
            SchoolFault::NoWordsToSet => self.week_fault_no_words(),
            SchoolFault::WordsAndList => self.week_fault_words_and_list(),
            SchoolFault::UnknownLocale => self.record_fault_language(
                Self::all().map(Self::locale).collect::<Vec<_>>().join(", "),
            ),
        }
    }

    pub fn damaged_code(self, code: &crate::values::hand_in::Damaged) -> String {
        code.name.as_ref().map_or_else(
            || self.hand_in_damaged(&code.start),
            |name| self.hand_in_damaged_of(name, &code.start),
        )
    }

    /// Many have taken no name, and are told apart by the end of their id.
    pub fn teacher(self, teacher: &crate::service::Teacher) -> String {
        let id = teacher.id.to_string();
        teacher
            .name
            .clone()
            .unwrap_or_else(|| self.staff_nameless(&id[id.len().saturating_sub(4)..]))
    }

    pub fn weekday(self, day: Weekday) -> String {
        self.week_day(i64::from(day.to_monday_one_offset()))
    }

    /// Such as "Friday, 8 Jan 2027".
    pub fn full_date(self, date: Date) -> String {
        self.week_day_and_date(self.date(date), self.weekday(date.weekday()))
    }

    /// It differs for each room, even on one list.
    pub fn room_label(self, room: &StoredRoom) -> String {
        let (code, mode) = (&room.code, self.mode(room.header.mode));
        match &room.title {
            Some(title) => self.markbook_room(code, mode, title),
            None => self.room_title(code),
        }
    }

    /// The groups of one week may have lists with different titles.
    pub fn column_label(self, column: &Column<'_>) -> String {
        match column {
            Column::Room(room) => self.room_label(room),
            Column::Week(set) if set.iter().all(|own| own.title == set[0].title) => {
                set[0].title.clone()
            }
            Column::Week(set) => set
                .iter()
                .map(|own| own.title.as_str())
                .collect::<Vec<_>>()
                .join(" / "),
        }
    }
}
