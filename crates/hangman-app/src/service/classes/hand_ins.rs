//! Work that was done in a file at home, and comes back as hand-in codes.

use std::collections::HashMap;

use hangman_core::{Exercise, Solution};
use jiff::Timestamp;

use super::{Classes, OwnedClass};
use crate::refusal::SchoolFault;
use crate::service::error::{Result, retrying};
use crate::service::practice::Plan;
use crate::store::{
    Assignment, Attempt, ClassId, DeviceAnswer, Grade, Lesson, PlayerId, Pupil, TakeHome,
};
use crate::values::hand_in::{self, Damaged, Done, HandIn, Step};
use crate::values::name::Name;
use crate::values::text::printable;

/// What became of the codes in a text.
#[derive(Default)]
pub struct HandedIn {
    /// Answers that are new, and those that had come before.
    pub taken: usize,
    pub known: usize,
    /// Whose they are, each once.
    pub pupils: Vec<Pupil>,
    pub unmatched: Vec<Unmatched>,
    pub damaged: Vec<Damaged>,
    /// The names in codes from files that are not this class's, or whose assignment has been deleted.
    pub foreign: Vec<String>,
}

/// Its name is no pupil's, or could be two.
pub struct Unmatched {
    pub name: String,
    /// Two children may have typed the same name, so this is what is asked about.
    pub log: u32,
}

impl Classes {
    pub async fn has_take_home(&self, class: ClassId) -> Result<bool> {
        Ok(self.context.store.has_take_home(class).await?)
    }

    /// `chosen` gives the pupil of a code, if the teacher has said whose it is.
    pub async fn hand_in(
        &self,
        class: &OwnedClass,
        text: &str,
        chosen: impl Fn(&HandIn) -> Option<PlayerId>,
    ) -> Result<HandedIn> {
        let whose = |code: &HandIn, fitting: &[&Pupil]| match fitting {
            &[only] => chosen(code).or(Some(only.id)),
            _ => chosen(code),
        };
        self.take_codes(class.id, text, whose, None).await
    }

    /// She may hand in a code under any name but a classmate's.
    pub async fn hand_in_own(&self, pupil: &Pupil, text: &str) -> Result<HandedIn> {
        let whose = |_: &HandIn, fitting: &[&Pupil]| {
            (fitting.is_empty() || fitting.iter().any(|own| own.id == pupil.id)).then_some(pupil.id)
        };
        self.take_codes(pupil.class, text, whose, Some(pupil.id))
            .await
    }

    /// `whose` is given the pupils whom a code's name fits. It is not asked about a log that has been handed in before.
    async fn take_codes(
        &self,
        class: ClassId,
        text: &str,
        whose: impl Fn(&HandIn, &[&Pupil]) -> Option<PlayerId>,
        only: Option<PlayerId>,
    ) -> Result<HandedIn> {
        let (store, found) = (&self.context.store, hand_in::find(text));
        if found.is_empty() {
            return Err(SchoolFault::NoCode.into());
        }
        let (plan, pupils) = (
            self.context.plan(class, only).await?,
            store.pupils(class).await?,
        );
        let (mut outcome, mut files) = (HandedIn::default(), HashMap::new());
        for code in found {
            let Ok(code) = code.map_err(|damaged| outcome.damaged.push(damaged)) else {
                continue;
            };
            if let std::collections::hash_map::Entry::Vacant(slot) = files.entry(code.file) {
                slot.insert(store.take_home(code.file).await?);
            }
            let Some((file, assignment)) = files[&code.file]
                .as_ref()
                .and_then(|file| Some((file, plan.get(file.assignment)?)))
            else {
                outcome.foreign.push(printable(&code.name));
                continue;
            };
            let giver = store.giver_of(class, &answer_id(&code, 0)).await?;
            let id =
                giver.or_else(|| whose(&code, &fitting(&code.name, &pupils, &plan, assignment)));
            let Some(pupil) = pupils
                .iter()
                .find(|pupil| Some(pupil.id) == id && only.is_none_or(|only| only == pupil.id))
            else {
                if outcome.unmatched.iter().all(|known| known.log != code.log) {
                    outcome.unmatched.push(Unmatched {
                        name: printable(&code.name),
                        log: code.log,
                    });
                }
                continue;
            };
            let (taken, known) =
                retrying(|| self.credit(pupil.id, &code, file, assignment)).await?;
            (outcome.taken, outcome.known) = (outcome.taken + taken, outcome.known + known);
            if outcome.pupils.iter().all(|known| known.id != pupil.id) {
                outcome.pupils.push(pupil.clone());
            }
        }
        Ok(outcome)
    }

    /// Gives how many of its answers were new, and how many known.
    async fn credit(
        &self,
        pupil: PlayerId,
        code: &HandIn,
        file: &TakeHome,
        assignment: &Assignment,
    ) -> Result<(usize, usize)> {
        let (store, now) = (&self.context.store, self.context.clock.now());
        let ids: Vec<String> = (0..code.steps.len())
            .map(|number| answer_id(code, number))
            .collect();
        let (mut new, mut known, mut earliest) = (Vec::new(), 0, file.created_at);
        for (step, id) in code.steps.iter().zip(&ids) {
            // Her clock may be wrong, but her steps are in their order.
            earliest = step.at.max(earliest).min(now);
            if store.has_answer(pupil, id).await? {
                known += 1;
            } else if let Some(attempt) = attempt(step, file, assignment, earliest) {
                new.push(DeviceAnswer { id, attempt });
            }
        }
        store.add_answers(pupil, &new, &[]).await?;
        Ok((new.len(), known))
    }
}

fn answer_id(code: &HandIn, number: usize) -> String {
    format!("home {:x} {:x} {number}", code.file, code.log)
}

fn attempt(
    step: &Step,
    file: &TakeHome,
    assignment: &Assignment,
    made_at: Timestamp,
) -> Option<Attempt> {
    let (entry, word) = file.words.get(step.place)?.clone();
    let (exercise, grade, written) = match &step.done {
        Done::Lost => (Exercise::Guessing, Grade::Lost, None),
        Done::Solved => (Exercise::Guessing, Grade::Solved, None),
        Done::Spelt => (Exercise::Writing, Grade::Spelt, Some(word.clone())),
        // The record marks it, by the list as it is then.
        Done::Wrote(text) => (
            Exercise::Writing,
            Grade::Misspelt,
            Some(printable(text).chars().take(Solution::MAX_CHARS).collect()),
        ),
    };
    Some(Attempt {
        lesson: Lesson {
            list: assignment.list,
            entry,
        },
        was_looked_at: step.was_looked_at,
        tapped: None,
        room: None,
        test: None,
        is_from_home: true,
        word,
        exercise,
        written,
        grade,
        made_at,
    })
}

/// The pupils whom a name could mean: "Ada" fits "Ada L", and so does "Ada Lee". Of several, those count for whom the words were set.
fn fitting<'a>(
    name: &str,
    pupils: &'a [Pupil],
    plan: &Plan,
    assignment: &Assignment,
) -> Vec<&'a Pupil> {
    let words_of = |name: &Name| {
        name.key()
            .split([' ', '.', ','])
            .filter(|word| !word.is_empty())
            .map(String::from)
            .collect::<Vec<_>>()
    };
    let typed = name.parse().map(|name| words_of(&name)).unwrap_or_default();
    let fits = |pupil: &&Pupil| {
        let own = words_of(&pupil.name);
        let is_alike = |(one, other): (&String, &String)| {
            one.starts_with(other.as_str()) || other.starts_with(one.as_str())
        };
        !typed.is_empty() && own.first() == typed.first() && own.iter().zip(&typed).all(is_alike)
    };
    let all: Vec<&Pupil> = pupils.iter().filter(fits).collect();
    let of_group: Vec<&Pupil> = all
        .iter()
        .copied()
        .filter(|pupil| plan.is_for(assignment, pupil))
        .collect();
    if of_group.is_empty() { all } else { of_group }
}
