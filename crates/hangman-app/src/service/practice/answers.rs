//! Answers that were given on a device. The server marks them again, and takes each once.

use std::collections::{HashMap, HashSet};

use hangman_core::{Exercise, Game, Look, Solution};
use jiff::Timestamp;

use super::Practice;
use super::course::Place;
use crate::refusal::Refusal;
use crate::service::caller::{Caller, Owner};
use crate::service::derived::is_mend;
use crate::service::error::{Error, Result, retrying};
use crate::service::lists::Lists;
use crate::service::practice::Work;
use crate::store::{Attempt, DeviceAnswer, EntryId, Grade, Lesson, ListId, SavedList};
use crate::values::setup::{Direction, Setup};
use crate::values::text::printable;

pub const MOST_ANSWERS: usize = 2000;
const MOST_MOVES: usize = 300;

type ListWork<'a> = (Work<'a>, SavedList);

pub struct Answer {
    /// The device's own.
    pub id: String,
    /// `None` if its ids are none of ours.
    pub lesson: Option<(ListId, EntryId)>,
    /// `None` is as the list is set for her.
    pub direction: Option<Direction>,
    pub at: Timestamp,
    /// The word as the device had it, if it says so.
    pub word: Option<String>,
    pub step: Step,
    pub was_looked_at: bool,
    /// It was a slip of the finger. Only a list's owner may say so.
    pub is_undone: bool,
}

pub enum Step {
    Written(String),
    /// The moves of a game of Hangman.
    Played(Vec<String>),
    SetAside,
}

#[derive(Clone, Copy, Default)]
pub struct Receipt {
    pub taken: usize,
    pub known: usize,
    pub dropped: usize,
}

impl Practice {
    pub async fn take_answers(&self, caller: &Caller, answers: &[Answer]) -> Result<Receipt> {
        let learner = caller.learner()?;
        if answers.len() > MOST_ANSWERS {
            return Err(Refusal::TooManyAnswers(MOST_ANSWERS).into());
        }
        let mut works = HashMap::new();
        for answer in answers {
            let Some((list, entry)) = answer.lesson else {
                continue;
            };
            if let std::collections::hash_map::Entry::Vacant(slot) =
                works.entry((list, answer.direction))
            {
                let mut work = self.whole_list(caller, (list, answer.direction)).await?;
                // The list's author has left the class since the device got it, and the class has a copy.
                if let (None, Caller::Pupil(own)) = (&work, caller)
                    && let Some(copy) = self
                        .context
                        .store
                        .class_list_with(own.pupil.class, entry)
                        .await?
                {
                    work = self.whole_list(caller, (copy, answer.direction)).await?;
                }
                slot.insert(work);
            }
        }
        let mut receipt = retrying(|| self.store_answers(learner, answers, &works)).await?;
        for answer in answers
            .iter()
            .filter(|answer| matches!(answer.step, Step::SetAside))
        {
            match self.set_aside(caller, answer).await {
                Ok(()) => receipt.taken += 1,
                Err(Error::Refused(_)) => receipt.dropped += 1,
                Err(failure) => return Err(failure),
            }
        }
        Ok(receipt)
    }

    /// With the list, or `None` if it is not hers to practise.
    async fn whole_list<'a>(
        &self,
        caller: &'a Caller,
        (id, direction): (ListId, Option<Direction>),
    ) -> Result<Option<ListWork<'a>>> {
        let list = match self.list_even_if_held(caller, id).await {
            Err(Error::Refused(_)) => return Ok(None),
            list => list?,
        };
        let direction = match (direction, caller) {
            (None, Caller::Pupil(own)) => {
                let plan = self.context.plan_of(&own.pupil).await?;
                let newest = plan
                    .opened_for(&own.pupil)
                    .rfind(|assignment| assignment.list == id);
                newest
                    .map(|assignment| assignment.direction)
                    .unwrap_or_default()
            }
            _ => direction.unwrap_or_default(),
        };
        let mut work = self
            .on_list(
                caller,
                &list,
                Setup {
                    write: true,
                    direction,
                    ..Setup::default()
                },
            )
            .await?;
        // She may have set a word aside since she answered it.
        for part in work
            .course
            .parts
            .iter_mut()
            .filter(|_| caller.player().is_ok())
        {
            part.indexes = part.side().all.clone();
        }
        Ok(Some((work, list)))
    }

    async fn store_answers(
        &self,
        learner: Owner<'_>,
        answers: &[Answer],
        works: &HashMap<(ListId, Option<Direction>), Option<ListWork<'_>>>,
    ) -> Result<Receipt> {
        let store = &self.context.store;
        let player = learner.id().ok_or(Refusal::Unauthorized)?;
        let now = self.context.clock.now();
        let (mut receipt, mut new, mut undone, mut ids) =
            (Receipt::default(), Vec::new(), Vec::new(), HashSet::new());
        for answer in answers
            .iter()
            .filter(|answer| !matches!(answer.step, Step::SetAside))
        {
            let id = answer.id.as_str();
            if answer.is_undone && matches!(learner, Owner::Player(_)) {
                undone.push(id);
            }
            if ids.contains(id) || store.has_answer(player, id).await? {
                receipt.known += 1;
                continue;
            }
            let work = answer
                .lesson
                .and_then(|(list, _)| works.get(&(list, answer.direction))?.as_ref());
            match work.and_then(|(work, list)| {
                work.attempt(answer, list.id, answer.at.max(list.created_at).min(now))
            }) {
                Some(attempt) => {
                    ids.insert(id);
                    new.push(DeviceAnswer { id, attempt });
                }
                None => receipt.dropped += 1,
            }
        }
        store.add_answers(player, &new, &undone).await?;
        Ok(Receipt {
            taken: new.len(),
            ..receipt
        })
    }

    async fn set_aside(&self, caller: &Caller, answer: &Answer) -> Result<()> {
        let (list, entry) = answer.lesson.ok_or(crate::refusal::Thing::Entry)?;
        let lists = Lists::new(self.context.clone());
        lists
            .set_aside(&lists.get(caller.player()?, list).await?, entry, true)
            .await
    }
}

impl Work<'_> {
    /// `None` if its word is gone, or another has been typed over it.
    fn attempt(&self, answer: &Answer, list: ListId, made_at: Timestamp) -> Option<Attempt> {
        let (_, entry) = answer.lesson?;
        let lesson = Lesson {
            list,
            entry: entry.in_direction(self.setup.direction),
        };
        let place = self.course.place_of(lesson)?;
        let current = self.course.entry(place).entry.word();
        let dealt = answer
            .word
            .as_deref()
            .map_or(Ok(current.clone()), Solution::lenient)
            .ok()?;
        if !is_mend(dealt.as_str(), current.as_str()) {
            return None;
        }
        let look = if answer.was_looked_at {
            Look::First
        } else {
            Look::Never
        };
        let start = |exercise| self.game_on(place, dealt.clone(), exercise, look);
        match &answer.step {
            Step::Written(written) => {
                // What no game would take is a wrong answer all the same.
                let written: String = printable(written.trim())
                    .chars()
                    .take(Solution::MAX_CHARS)
                    .collect();
                let mut game = start(Exercise::Writing)?;
                let is_right = game
                    .guess(&written)
                    .is_ok_and(hangman_core::Outcome::is_right);
                let grade = if is_right {
                    Grade::Spelt
                } else {
                    Grade::Misspelt
                };
                Some(Attempt {
                    written: Some(written),
                    grade,
                    ..Attempt::of(lesson, &game, made_at)
                })
            }
            Step::Played(moves) => {
                let mut game = start(Exercise::Guessing)?;
                for played in moves
                    .iter()
                    .take(MOST_MOVES)
                    .filter_map(|text| text.parse().ok())
                {
                    _ = game.make(&played);
                }
                Some(Attempt::of(lesson, &game, made_at))
            }
            Step::SetAside => None,
        }
    }

    fn game_on(
        &self,
        place: Place,
        word: Solution,
        exercise: Exercise,
        look: Look,
    ) -> Option<Game> {
        let entry = self.course.entry(place).entry.clone().with_word(word);
        Some(Game::new(
            entry,
            self.rules(place.part, exercise).ok()?.with_look(look),
        ))
    }
}
