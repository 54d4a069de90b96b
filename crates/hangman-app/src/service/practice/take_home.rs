//! An assignment as a file that any pupil can take home.

use std::collections::HashMap;

use hangman_core::words::List;

use super::course::{Course, Part};
use super::{Practice, Schedule, Work};
use crate::refusal::{Refusal, Thing};
use crate::service::caller::Owner;
use crate::service::classes::OwnedClass;
use crate::service::derived::Record;
use crate::service::error::Result;
use crate::service::lists::Lists;
use crate::store::{AssignmentId, TakeHome};
use crate::values::setup::Setup;

/// With more, a code would be too long to send.
const MOST_WORDS: usize = 200;

pub struct Homework {
    /// Its codes have this.
    pub id: i64,
    pub title: String,
    pub work: Work<'static>,
    /// That of a pupil who has not begun. Its words are in the order of their places in a code.
    pub schedule: Schedule,
    pub sounds: HashMap<String, Vec<u8>>,
}

impl Practice {
    pub async fn take_home(&self, class: &OwnedClass, id: AssignmentId) -> Result<Homework> {
        let plan = self.context.plan(class.id, None).await?;
        let assignment = plan.get(id).ok_or(Thing::Assignment)?;
        let whole = plan
            .whole_part(assignment.list, assignment.direction)
            .ok_or(Thing::List)?;
        let indexes = whole.side().part(assignment.category.as_deref());
        match indexes.len() {
            0 => return Err(Refusal::EmptyList.into()),
            words if words > MOST_WORDS => {
                return Err(Refusal::FileTooLong {
                    most: MOST_WORDS,
                    words,
                }
                .into());
            }
            _ => {}
        }
        let course = Course::new(
            plan.vocabulary.clone(),
            vec![Part {
                indexes,
                new_a_day: MOST_WORDS,
                ..whole
            }],
        );
        let schedule = Schedule::of(&course, &Record::default(), self.context.clock.today(), 0);
        let entries = || schedule.coming.iter().map(|word| course.entry(word.place));
        let words = List {
            entries: entries().map(|saved| saved.entry.clone()).collect(),
            ..List::default()
        };
        let sounds = Lists::new(self.context.clone())
            .sounds_for_a_file(&words)
            .await?;
        let file = TakeHome::new(
            id,
            entries()
                .map(|saved| (saved.id, saved.entry.word().to_string()))
                .collect(),
            plan.now,
        );
        self.context.store.add_take_home(&file).await?;
        let setup = Setup {
            write: true,
            ..Setup::default()
        }
        .for_people(false);
        Ok(Homework {
            id: file.id,
            title: assignment.title.clone(),
            work: Work {
                course,
                learner: Owner::Nobody,
                id: class.owner,
                setup,
            },
            schedule,
            sounds,
        })
    }
}
