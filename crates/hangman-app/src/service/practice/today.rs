//! All that a learner has to practise: what is set for a pupil, or the lists that a player has begun.

use jiff::SignedDuration;
use jiff::civil::{Date, Weekday};

use super::course::{Course, Part, Stage};
use super::plan::Plan;
use super::{Practice, Work};
use crate::refusal::Refusal;
use crate::service::caller::{Caller, Owner};
use crate::service::derived::Vocabulary;
use crate::service::error::Result;
use crate::service::lists::MOST_LISTS;
use crate::store::{Assignment, ListId, PlayerId, Pupil, SavedList, Span, Times};
use crate::values::setup::{Direction, Setup};

const WEEK: SignedDuration = SignedDuration::from_hours(7 * 24);

impl Practice {
    /// Writing is its proof.
    pub async fn today<'a>(&self, caller: &'a Caller) -> Result<Work<'a>> {
        let learner = caller.learner()?;
        let id = learner.id().ok_or(Refusal::Unauthorized)?;
        let course = match learner {
            Owner::Pupil(pupil) => self.set_for(pupil).await?,
            _ => self.begun_by(id).await?,
        };
        let setup = Setup {
            write: true,
            ..Setup::default()
        }
        .for_people(false);
        Ok(Work {
            course,
            learner,
            id,
            setup,
        })
    }

    async fn set_for(&self, pupil: &Pupil) -> Result<Course> {
        let plan = self.context.plan_of(pupil).await?;
        let mut parts = plan.parts_for(pupil);
        // The words that she met in a room come back when they are due, unless the room holds them back.
        let rooms = self.context.store.rooms_of_class(pupil.class).await?;
        let mut lists: Vec<ListId> = rooms.iter().filter_map(|room| room.list).collect();
        lists.sort_unstable();
        lists.dedup();
        for id in lists {
            if let Some(part) = plan.whole_part(id, Direction::Forward) {
                parts.push(Part {
                    stage: Stage::Ended,
                    ..part
                });
            }
        }
        let now = self.context.clock.moment();
        parts.retain(|part| {
            !rooms
                .iter()
                .any(|room| room.list == Some(part.list.id) && room.holds_back_practice(now))
        });
        Ok(plan.course(pupil, parts))
    }

    async fn begun_by(&self, player: PlayerId) -> Result<Course> {
        let store = &self.context.store;
        let begun = store.begun_lists(player).await?;
        let (mut lists, mut parts) = (Vec::new(), Vec::new());
        for saved in store.lists_of(player, Span::first(MOST_LISTS + 1)).await? {
            let directions = [Direction::Forward, Direction::Reverse].into_iter();
            let directions: Vec<_> = directions
                .filter(|own| begun.contains(&(saved.id, !own.is_forward())))
                .collect();
            if !directions.is_empty() {
                let list = self.context.indexed(&saved).await?;
                parts.extend(
                    directions
                        .into_iter()
                        .map(|direction| Part::of_own(&saved, list.clone(), direction)),
                );
                lists.push(list);
            }
        }
        Ok(Course::new(Vocabulary::new(lists, false), parts))
    }

    /// The days in a row on which she has practised. A day with nothing due does not break it, and
    /// for a pupil neither does a weekend or a day outside the weeks that are set.
    pub async fn streak(&self, work: &Work<'_>) -> Result<usize> {
        let zone = self.context.clock.zone_of(work.learner.offset());
        let day_of = |moment| zone.to_datetime(moment).date();
        let is_in_term = |day: Date| {
            let covers = |times: &Times| {
                day_of(times.opens) <= day && times.end().is_none_or(|end| day < day_of(end))
            };
            !matches!(day.weekday(), Weekday::Saturday | Weekday::Sunday)
                && work.course.weeks.iter().any(covers)
        };
        let is_pupil = matches!(work.learner, Owner::Pupil(_));
        Ok(self
            .record(work)
            .await?
            .streak(day_of(self.context.clock.now()), |day| {
                !is_pupil || is_in_term(day)
            }))
    }
}

impl Plan {
    /// Of her assignments that have opened, newest first.
    fn parts_for(&self, pupil: &Pupil) -> Vec<Part> {
        let part = |assignment: &Assignment| {
            let Times { opens, .. } = assignment.times;
            let stage = match assignment.times.end() {
                _ if self.has_ended(assignment) => Stage::Ended,
                None if opens + WEEK <= self.now => Stage::Earlier,
                _ => Stage::Current,
            };
            let indexes = self.words(assignment)?.indexes;
            Some(Part {
                indexes,
                stage,
                ..self.whole_part(assignment.list, assignment.direction)?
            })
        };
        self.opened_for(pupil).rev().filter_map(part).collect()
    }

    pub(super) fn whole_part(&self, id: ListId, direction: Direction) -> Option<Part> {
        let list = self.vocabulary.list(id)?.clone();
        Some(Part {
            indexes: list.side(direction).all.clone(),
            direction,
            new_a_day: SavedList::NEW_A_DAY,
            voice: self.list(id)?.voice,
            stage: Stage::Current,
            list,
        })
    }

    pub(super) fn course(&self, pupil: &Pupil, parts: Vec<Part>) -> Course {
        Course {
            held: self.held_from(pupil),
            held_from: self.held_later(pupil),
            open_tests: self.open_tests(pupil).map(|test| test.id).collect(),
            weeks: self.opened_for(pupil).map(|own| own.times).collect(),
            ..Course::new(self.vocabulary.clone(), parts)
        }
    }
}
