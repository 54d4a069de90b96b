//! A test as its teacher sees it: who has answered, what was wrong, and the marks.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use hangman_core::Language;
use hangman_core::words::List;
use jiff::SignedDuration;

use super::sheets::answer_to;
use super::{Classes, OwnedClass};
use crate::refusal::{SchoolFault, Thing};
use crate::service::error::Result;
use crate::service::lists::{Editing, Lists, OwnedList};
use crate::service::practice::{Plan, TestState};
use crate::store::{Assignment, AssignmentId, EntryId, PlayerId, Pupil, SavedEntry, TestException};
use crate::values::setup::Direction;

/// Her words are kept from her practice while it is open, so it must close by itself.
const REOPENED_FOR: SignedDuration = SignedDuration::from_hours(12);

pub struct TestReport {
    pub assignment: Assignment,
    pub state: TestState,
    pub language: Language,
    pub questions: Vec<AskedWord>,
    pub sitters: Vec<Sitter>,
}

pub struct AskedWord {
    pub saved: SavedEntry,
    /// Each different wrong answer with the number who gave it, commonest first.
    pub wrong: Vec<(String, usize)>,
}

pub struct Sitter {
    pub pupil: Pupil,
    pub answered: usize,
    pub right: usize,
    pub paper_mark: Option<usize>,
    pub is_reopened: bool,
}

impl Classes {
    /// `pupils` are the class's.
    pub async fn test_report(
        &self,
        plan: &Plan,
        assignment: &Assignment,
        pupils: &[Pupil],
    ) -> Result<TestReport> {
        let words = plan.words(assignment).ok_or(Thing::List)?;
        let answers = self.context.store.test_answers(assignment.id, None).await?;
        let state = plan.test_state(assignment);
        let mut wrong = vec![BTreeMap::<String, usize>::new(); words.questions().len()];
        let mut sitters = Vec::new();
        for pupil in pupils.iter().filter(|pupil| plan.is_for(assignment, pupil)) {
            let own: Vec<_> = answers
                .iter()
                .filter(|answer| answer.pupil == pupil.id)
                .cloned()
                .collect();
            let mut sitter = Sitter {
                pupil: pupil.clone(),
                answered: 0,
                right: 0,
                paper_mark: plan.exception(assignment, pupil).paper_mark,
                is_reopened: plan.test_state_for(assignment, pupil) != state,
            };
            for (saved, counts) in words.questions().zip(&mut wrong) {
                let Some(answer) = answer_to(&own, pupil, saved) else {
                    continue;
                };
                sitter.answered += 1;
                if words.mark(&answer.written, &saved.entry).is_right {
                    sitter.right += 1;
                } else {
                    *counts.entry(answer.written.clone()).or_default() += 1;
                }
            }
            sitters.push(sitter);
        }
        let asked = |(saved, counts): (&SavedEntry, BTreeMap<String, usize>)| {
            let mut wrong = Vec::from_iter(counts);
            wrong.sort_by_key(|&(_, count)| Reverse(count));
            AskedWord {
                saved: saved.clone(),
                wrong,
            }
        };
        Ok(TestReport {
            assignment: assignment.clone(),
            state,
            language: words.side.words.language.clone(),
            questions: words.questions().zip(wrong).map(asked).collect(),
            sitters,
        })
    }

    /// Opens a closed test for one pupil, or closes it again.
    pub async fn reopen(
        &self,
        class: &OwnedClass,
        test: AssignmentId,
        pupil: PlayerId,
        is_open: bool,
    ) -> Result<()> {
        let open_until = is_open.then(|| self.context.clock.now() + REOPENED_FOR);
        self.change_exception(class, (test, pupil), |old, _| {
            Ok(TestException { open_until, ..old })
        })
        .await
    }

    pub async fn set_paper_mark(
        &self,
        class: &OwnedClass,
        test: AssignmentId,
        pupil: PlayerId,
        paper_mark: Option<usize>,
    ) -> Result<()> {
        let change = |old, words| {
            if paper_mark > Some(words) {
                return Err(SchoolFault::MarkTooHigh(words).into());
            }
            Ok(TestException { paper_mark, ..old })
        };
        self.change_exception(class, (test, pupil), change).await
    }

    /// The `change` is also told how many words the test has.
    async fn change_exception(
        &self,
        class: &OwnedClass,
        (test, pupil): (AssignmentId, PlayerId),
        change: impl FnOnce(TestException, usize) -> Result<TestException>,
    ) -> Result<()> {
        let pupil = self.pupil(class, pupil).await?;
        let plan = self.context.plan_of(&pupil).await?;
        let assignment = plan
            .get(test)
            .filter(|own| plan.is_for(own, &pupil))
            .ok_or(Thing::Test)?;
        let words = plan.words(assignment).ok_or(Thing::List)?.questions().len();
        let changed = change(plan.exception(assignment, &pupil), words)?;
        Ok(self
            .context
            .store
            .save_test_exception(test, pupil.id, changed)
            .await?)
    }
}

impl Lists {
    /// Makes an answer to a question right, for everyone and from the start. In reverse the answers are the clue's forms.
    pub async fn accept(&self, list: &OwnedList, question: EntryId, answer: &str) -> Result<()> {
        let add = |words: &mut List<SavedEntry>| {
            let entry = &mut words
                .entry(question.in_direction(Direction::Forward))?
                .entry;
            let before = entry.also().count();
            if !question.direction().is_forward() {
                let clue = entry.clue().ok_or(Thing::Entry)?.as_str();
                if !clue.split("; ").any(|form| form == answer) {
                    *entry = entry
                        .clone()
                        .with_clue(hangman_core::Clue::new(&format!("{clue}; {answer}"))?);
                }
            } else if !entry.also().any(|known| known == answer) {
                *entry = entry.clone().with_also([answer]);
                if entry.also().count() == before {
                    return Err(SchoolFault::TooManyAccepted.into());
                }
            }
            Ok(())
        };
        self.edit(list, None, add).await.map(drop)
    }
}
