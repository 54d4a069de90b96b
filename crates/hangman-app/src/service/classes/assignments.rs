//! Setting work for a class, and changing when it is.

use jiff::civil::{Date, Time, Weekday, time};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use super::{Classes, OwnedClass, known_group};
use crate::refusal::{Refusal, SchoolFault, Thing};
use crate::service::derived::IndexedList;
use crate::service::error::{Result, retrying};
use crate::service::lists::OwnedList;
use crate::service::practice::{MOST_TEST_WORDS, Plan};
use crate::store::{Assignment, AssignmentId, Pupil, Times};
use crate::values::setup::Direction;
use crate::values::title::Title;
use crate::values::week::{Habits, SchoolWeek, on_or_after};

const MOST_ASSIGNMENTS: usize = 1000;
/// Neither is near midnight, so that a change to summer time moves no week to another day.
const MORNING: Time = time(2, 0, 0, 0);
const EVENING: Time = time(22, 0, 0, 0);

pub struct NewAssignment {
    pub list: OwnedList,
    /// Without one it has its category's name, or its list's.
    pub title: Option<Title>,
    pub group: Option<Title>,
    pub category: Option<String>,
    pub direction: Direction,
    pub times: Times,
    pub has_voice: bool,
}

impl Classes {
    pub async fn plan(&self, class: &OwnedClass) -> Result<Plan> {
        self.context.plan(class.id, None).await
    }

    pub async fn assignments(&self, class: &OwnedClass) -> Result<Vec<Assignment>> {
        Ok(self.context.store.assignments(class.id).await?)
    }

    /// Sets all of them or none. One that is set already, for the same pupils and times, is given again.
    pub async fn assign(
        &self,
        class: &OwnedClass,
        new: &[NewAssignment],
    ) -> Result<Vec<Assignment>> {
        class.check_is_not_archived()?;
        let (pupils, now) = (self.pupils(class).await?, self.context.clock.now());
        retrying(|| async {
            let known = self.assignments(class).await?;
            let (mut all, mut added) = (Vec::new(), Vec::new());
            for own in new {
                let assignment = Assignment {
                    created_at: now,
                    ..self.checked(own, &pupils, &known).await?
                };
                let is_twin = |other: &&Assignment| {
                    **other
                        == Assignment {
                            id: other.id,
                            created_at: other.created_at,
                            ..assignment.clone()
                        }
                };
                if let Some(twin) = known.iter().find(is_twin) {
                    all.push(twin.clone());
                } else {
                    all.push(assignment.clone());
                    added.push(assignment);
                }
            }
            if known.len() + added.len() > MOST_ASSIGNMENTS {
                return Err(SchoolFault::TooManyAssignments(MOST_ASSIGNMENTS).into());
            }
            self.context
                .store
                .add_assignments(class, &added, known.len())
                .await?;
            Ok(all)
        })
        .await
    }

    async fn checked(
        &self,
        new: &NewAssignment,
        pupils: &[Pupil],
        known: &[Assignment],
    ) -> Result<Assignment> {
        let list = self.context.indexed(&new.list).await?;
        let category = new
            .category
            .as_deref()
            .map(|name| list.side(Direction::Forward).category(name))
            .transpose()?;
        let groups = pupils
            .iter()
            .map(|pupil| &pupil.group)
            .chain(known.iter().map(|own| &own.group));
        let assignment = Assignment {
            id: AssignmentId::generate(),
            list: new.list.id,
            title: new
                .title
                .clone()
                .map(String::from)
                .or(category.clone())
                .unwrap_or_else(|| new.list.title.clone()),
            group: new.group.as_ref().map(|name| known_group(name, groups)),
            category,
            direction: new.direction,
            times: new.times,
            has_voice: new.has_voice,
            created_at: self.context.clock.now(),
        };
        if words_in(&list, &assignment) == 0 {
            return Err(Refusal::EmptyList.into());
        }
        check(&assignment, &list)?;
        Ok(assignment)
    }

    /// Applies the `change` to each assignment of the class, and gives them all as they are then.
    pub async fn change_assignments(
        &self,
        class: &OwnedClass,
        change: impl Fn(&mut Assignment),
    ) -> Result<Vec<Assignment>> {
        retrying(|| async {
            let plan = self.plan(class).await?;
            let mut changed = plan.assignments.clone();
            changed.iter_mut().for_each(&change);
            let pairs: Vec<_> = plan
                .assignments
                .iter()
                .zip(changed.clone())
                .filter(|(before, after)| *before != after)
                .collect();
            for (_, after) in &pairs {
                check(after, plan.vocabulary.list(after.list).ok_or(Thing::List)?)?;
            }
            self.context.store.save_assignments(&pairs).await?;
            Ok(changed)
        })
        .await
    }

    /// Moves all that is to happen from a moment on.
    pub async fn shift(
        &self,
        class: &OwnedClass,
        from: Timestamp,
        by: SignedDuration,
    ) -> Result<()> {
        let shift = |assignment: &mut Assignment| {
            let Times {
                opens,
                due,
                test_opens,
                test_closes,
            } = &mut assignment.times;
            // A week that ends just as the holiday begins stays as it is.
            if test_opens
                .or(*due)
                .is_some_and(|end| *opens < from && end <= from)
            {
                return;
            }
            for moment in [
                Some(opens),
                due.as_mut(),
                test_opens.as_mut(),
                test_closes.as_mut(),
            ]
            .into_iter()
            .flatten()
            {
                if *moment >= from {
                    *moment = moment.checked_add(by).unwrap_or(*moment);
                }
            }
        };
        self.change_assignments(class, shift).await.map(drop)
    }

    /// What pupils have practised stays in their records. Its test is erased.
    pub async fn delete_assignment(&self, class: &OwnedClass, id: AssignmentId) -> Result<()> {
        if self
            .assignments(class)
            .await?
            .iter()
            .all(|own| own.id != id)
        {
            return Err(Thing::Assignment.into());
        }
        Ok(self.context.store.delete_assignment(id).await?)
    }

    pub async fn set_habits(&self, class: &OwnedClass, habits: &Habits) -> Result<()> {
        Ok(self.context.store.set_habits(class.id, habits).await?)
    }

    /// The names of a list's units, in its order.
    pub async fn units(&self, list: &OwnedList) -> Result<Vec<String>> {
        Ok(self
            .context
            .indexed(list)
            .await?
            .side(Direction::Forward)
            .categories())
    }
}

fn words_in(list: &IndexedList, assignment: &Assignment) -> usize {
    list.side(assignment.direction)
        .part(assignment.category.as_deref())
        .len()
}

fn check(assignment: &Assignment, list: &IndexedList) -> Result<()> {
    let Times {
        opens,
        due,
        test_opens,
        test_closes,
    } = assignment.times;
    let words = words_in(list, assignment);
    if due.is_some_and(|due| due < opens) {
        Err(SchoolFault::DueBeforeItOpens.into())
    } else if test_closes.is_some_and(|closes| test_opens.is_none_or(|opens| closes < opens)) {
        Err(SchoolFault::TestClosesBeforeItOpens.into())
    } else if test_opens.is_some() && words > MOST_TEST_WORDS {
        Err(SchoolFault::TestTooLong {
            most: MOST_TEST_WORDS,
            words,
        }
        .into())
    } else {
        Ok(())
    }
}

/// The moments of a week for a teacher in that zone. Its words are due when its test opens.
pub fn times_of(
    week: SchoolWeek,
    test_time: Time,
    zone: &TimeZone,
    now: Timestamp,
) -> Option<Times> {
    let at = |day: Date, time: Time| zone.to_timestamp(day.to_datetime(time)).ok();
    let has_begun = week.start <= zone.to_datetime(now).date();
    let test_opens = week.test.and_then(|day| at(day, test_time));
    Some(Times {
        opens: at(week.start, MORNING)
            .filter(|&morning| !has_begun || morning <= now)
            .or(at(week.start, Time::MIN))?,
        due: test_opens.or(at(week.next, MORNING)),
        test_opens,
        test_closes: week.test.and_then(|day| {
            at(
                day,
                if test_time < EVENING {
                    EVENING
                } else {
                    Time::MAX
                },
            )
        }),
    })
}

impl Plan {
    /// The first day from which some pupil has nothing set.
    pub fn first_free_day(&self, pupils: &[Pupil], zone: &TimeZone) -> Date {
        let day_of = |moment| zone.to_datetime(moment).date();
        let today = day_of(self.now);
        let free_from = |pupil: Option<&Pupil>| {
            let hers = self
                .assignments
                .iter()
                .filter(|own| pupil.is_none_or(|pupil| self.is_for(own, pupil)));
            let last = hers.filter_map(|own| own.times.end()).max();
            last.map_or(today, |end| {
                on_or_after(day_of(end), Weekday::Monday).max(today)
            })
        };
        // One pupil in no group would otherwise hold the whole class in this week.
        let grouped = pupils.iter().filter(|pupil| pupil.group.is_some());
        grouped
            .map(|pupil| free_from(Some(pupil)))
            .min()
            .unwrap_or_else(|| free_from(None))
    }
}
