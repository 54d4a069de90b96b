//! What is set for a class at one moment, and for whom.

use std::sync::Arc;

use hangman_core::words::Entry;
use jiff::Timestamp;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::refusal::SchoolFault;
use crate::service::context::Context;
use crate::service::derived::{Side, Spelling, Vocabulary};
use crate::service::error::Result;
use crate::store::{
    Assignment, AssignmentId, ClassId, FormerGroup, ListId, PlayerId, Pupil, SavedEntry, SavedList,
    TestException,
};
use crate::values::setup::Direction;

pub const MOST_TEST_WORDS: usize = 200;

pub struct Plan {
    pub now: Timestamp,
    /// In the order in which they open.
    pub assignments: Vec<Assignment>,
    pub vocabulary: Vocabulary,
    /// By their ids.
    lists: Vec<SavedList>,
    former_groups: Vec<FormerGroup>,
    exceptions: FxHashMap<(AssignmentId, PlayerId), TestException>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TestState {
    /// There is none, or it has not opened.
    NotYet,
    Open,
    Closed,
}

/// The words of an assignment, as its list has them now.
pub struct SetWords<'a> {
    pub side: &'a Side,
    pub indexes: Arc<[usize]>,
}

impl<'a> SetWords<'a> {
    /// A list may have grown since its test was set.
    pub fn questions(&self) -> impl ExactSizeIterator<Item = &'a SavedEntry> {
        let entries = &self.side.words.entries;
        self.indexes
            .iter()
            .take(MOST_TEST_WORDS)
            .map(|&index| &entries[index])
    }

    pub fn mark(&self, written: &str, entry: &Entry) -> hangman_core::marking::Mark {
        hangman_core::marking::mark(
            written,
            entry,
            &self.side.words.language,
            self.side.words.forgiven,
        )
    }
}

impl Plan {
    pub fn get(&self, id: AssignmentId) -> Option<&Assignment> {
        self.assignments
            .iter()
            .find(|assignment| assignment.id == id)
    }

    /// `None` once its owner has deleted it.
    pub fn list(&self, id: ListId) -> Option<&SavedList> {
        let index = self.lists.binary_search_by_key(&id, |list| list.id).ok()?;
        Some(&self.lists[index]).filter(|list| !list.is_retired)
    }

    pub fn words(&self, assignment: &Assignment) -> Option<SetWords<'_>> {
        let side = self
            .vocabulary
            .list(assignment.list)?
            .side(assignment.direction);
        Some(SetWords {
            side,
            indexes: side.part(assignment.category.as_deref()),
        })
    }

    /// What counts is her group when the week's learning ended, so that a move leaves her old marks with her.
    pub fn is_for(&self, assignment: &Assignment, pupil: &Pupil) -> bool {
        let Some(group) = &assignment.group else {
            return true;
        };
        let end = assignment.times.test_opens.or(assignment.times.due);
        let moment = end.map_or(self.now, |end| end.max(assignment.created_at));
        let former = self
            .former_groups
            .iter()
            .find(|former| former.pupil == pupil.id && former.left_at > moment);
        former.map(|former| &former.name).or(pupil.group.as_ref()) == Some(group)
    }

    /// Hers that have opened, oldest first.
    pub fn opened_for<'a>(
        &'a self,
        pupil: &'a Pupil,
    ) -> impl DoubleEndedIterator<Item = &'a Assignment> {
        self.assignments
            .iter()
            .filter(|own| self.has_opened(own) && self.is_for(own, pupil))
    }

    pub fn has_opened(&self, assignment: &Assignment) -> bool {
        assignment.times.opens <= self.now || self.test_state(assignment) != TestState::NotYet
    }

    pub fn has_ended(&self, assignment: &Assignment) -> bool {
        assignment.times.end().is_some_and(|end| end <= self.now)
    }

    /// Whether its words are still being learned or tested, or are yet to be.
    pub fn is_to_do(&self, assignment: &Assignment) -> bool {
        let has_test_to_come = assignment.times.test_opens.is_some()
            && self.test_state(assignment) != TestState::Closed;
        has_test_to_come || !self.has_ended(assignment)
    }

    /// For the class as a whole.
    pub fn test_state(&self, assignment: &Assignment) -> TestState {
        let has_come = |moment: Option<Timestamp>| moment.is_some_and(|moment| moment <= self.now);
        match (
            has_come(assignment.times.test_opens),
            has_come(assignment.times.test_closes),
        ) {
            (false, _) => TestState::NotYet,
            (true, false) => TestState::Open,
            (true, true) => TestState::Closed,
        }
    }

    pub fn test_state_for(&self, assignment: &Assignment, pupil: &Pupil) -> TestState {
        match self.test_state(assignment) {
            TestState::Closed if self.exception(assignment, pupil).open_until > Some(self.now) => {
                TestState::Open
            }
            state => state,
        }
    }

    pub fn exception(&self, assignment: &Assignment, pupil: &Pupil) -> TestException {
        self.exceptions
            .get(&(assignment.id, pupil.id))
            .copied()
            .unwrap_or_default()
    }

    pub fn open_tests<'a>(&'a self, pupil: &'a Pupil) -> impl Iterator<Item = &'a Assignment> {
        self.opened_for(pupil)
            .filter(|own| self.test_state_for(own, pupil) == TestState::Open)
    }

    /// The words of her open tests.
    pub fn held_from(&self, pupil: &Pupil) -> FxHashSet<Spelling> {
        self.open_tests(pupil)
            .flat_map(|test| self.words_of_test(test))
            .collect()
    }

    /// The words of her tests that are still to open, each with the first moment at which one does.
    pub fn held_later(&self, pupil: &Pupil) -> FxHashMap<Spelling, Timestamp> {
        let mut held = FxHashMap::default();
        for test in self.opened_for(pupil) {
            if let Some(opens) = test.times.test_opens.filter(|&opens| opens > self.now) {
                for word in self.words_of_test(test) {
                    held.entry(word)
                        .and_modify(|first: &mut Timestamp| *first = opens.min(*first))
                        .or_insert(opens);
                }
            }
        }
        held
    }

    /// Asked the other way round they would be their own clues, so those are here too.
    fn words_of_test(&self, test: &Assignment) -> Vec<Spelling> {
        let (Some(list), Some(words)) = (self.vocabulary.list(test.list), self.words(test)) else {
            return Vec::new();
        };
        let mut spellings = Vec::new();
        for direction in [Direction::Forward, Direction::Reverse] {
            let side = list.side(direction);
            let indexes = words
                .questions()
                .filter_map(|saved| side.index_of(saved.id.in_direction(direction)));
            spellings.extend(indexes.map(|index| side.spellings[index]));
        }
        spellings
    }
}

impl Context {
    /// With `only` one pupil, it knows nothing of the others' tests.
    pub(in crate::service) async fn plan(
        &self,
        class: ClassId,
        only: Option<PlayerId>,
    ) -> Result<Plan> {
        let assignments = self.store.assignments(class).await?;
        let lists = self.store.lists_of_class(class).await?;
        let mut indexed = Vec::new();
        for list in &lists {
            indexed.push(self.indexed(list).await?);
        }
        let exceptions = match only {
            Some(pupil) => self.store.test_exceptions_of(pupil).await?,
            None => self.store.test_exceptions_in(class).await?,
        };
        Ok(Plan {
            now: self.clock.now(),
            assignments,
            vocabulary: Vocabulary::new(indexed, true),
            lists,
            former_groups: self.store.former_groups(class).await?,
            exceptions: exceptions.into_iter().collect(),
        })
    }

    pub(in crate::service) async fn plan_of(&self, pupil: &Pupil) -> Result<Plan> {
        self.plan(pupil.class, Some(pupil.id)).await
    }

    /// Refuses if the pupil has a test open, and `is_among` finds one of the test's words in what she asks for.
    pub(in crate::service) async fn check_is_in_no_test(
        &self,
        pupil: &Pupil,
        is_among: impl FnOnce(&Plan, &FxHashSet<Spelling>) -> bool,
    ) -> Result<()> {
        if self
            .store
            .has_open_test(pupil.class, self.clock.now())
            .await?
        {
            let plan = self.plan_of(pupil).await?;
            if is_among(&plan, &plan.held_from(pupil)) {
                return Err(SchoolFault::WordsAreInATest.into());
            }
        }
        Ok(())
    }
}
