//! From one school year to the next.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use super::{Classes, MOST_PUPILS, NewAssignment, OwnedClass, check_names};
use crate::refusal::{Refusal, SchoolFault};
use crate::service::error::{Result, retrying};
use crate::service::lists::Lists;
use crate::store::{Assignment, PlayerId, Times};
use crate::values::title::Title;

const A_YEAR: SignedDuration = SignedDuration::from_hours(365 * 24);

impl OwnedClass {
    /// Its teacher is then asked whether to erase it.
    pub fn has_been_archived_a_year(&self, now: Timestamp) -> bool {
        self.archived_at
            .is_some_and(|archived| now.duration_since(archived) >= A_YEAR)
    }
}

impl Classes {
    /// Its cards end, and its markbook stays.
    pub async fn set_archived(&self, class: &mut OwnedClass, is_archived: bool) -> Result<()> {
        let (store, now) = (&self.context.store, self.context.clock.now());
        class.check_is_owner()?;
        if is_archived {
            store.archive_class(class.id, now).await?;
        } else {
            store.bring_class_back(class.id).await?;
        }
        class.0.archived_at = is_archived.then(|| class.archived_at.unwrap_or(now));
        Ok(())
    }

    /// The same pupils go on under a new name, with their cards and histories. What is still open ends.
    pub async fn move_up(&self, class: &mut OwnedClass, name: Title) -> Result<()> {
        class.check_is_owner()?;
        let now = self.context.clock.now();
        let end = |Assignment { times, .. }: &mut Assignment| {
            let ended =
                |moment: Option<Timestamp>| Some(moment.map_or(now, |moment| moment.min(now)));
            if times.opens <= now {
                times.due = ended(times.due);
                times.test_opens = times.test_opens.filter(|&opens| opens <= now);
                times.test_closes = times.test_opens.and(ended(times.test_closes));
            }
        };
        self.change_assignments(class, end).await?;
        self.set_archived(class, false).await?;
        self.rename(class, name).await
    }

    /// Sets the last year's assignments of one class for another, and gives their number. They move by whole weeks,
    /// so that the first opens in the week of `start`.
    pub async fn copy_assignments(
        &self,
        from: &OwnedClass,
        to: &OwnedClass,
        start: Date,
        zone: &TimeZone,
    ) -> Result<usize> {
        let mut old = self.assignments(from).await?;
        let last = old.last().ok_or(SchoolFault::NothingToCopy)?.times.opens;
        old.retain(|own| {
            last.duration_since(own.times.opens) < A_YEAR - SignedDuration::from_hours(7 * 24)
        });
        let first = zone.to_datetime(old[0].times.opens).date();
        let weekdays = i64::from(
            first.weekday().to_monday_zero_offset() - start.weekday().to_monday_zero_offset(),
        );
        let by = start.duration_since(first) + SignedDuration::from_hours(24 * weekdays);

        let (lists, mut new) = (Lists::new(self.context.clone()), Vec::new());
        for own in old {
            let later = |moment: Timestamp| moment.checked_add(by).unwrap_or(moment);
            let Times {
                opens,
                due,
                test_opens,
                test_closes,
            } = own.times;
            new.push(NewAssignment {
                list: lists.of_class(from.id, own.list).await?,
                title: own.title.parse().ok(),
                group: own.group.and_then(|name| name.parse().ok()),
                category: own.category,
                direction: own.direction,
                times: Times {
                    opens: later(opens),
                    due: due.map(later),
                    test_opens: test_opens.map(later),
                    test_closes: test_closes.map(later),
                },
                has_voice: own.has_voice,
            });
        }
        let copied = self.assign(to, &new).await?.len();
        self.context.store.keep_lists(to).await?;
        Ok(copied)
    }

    /// She keeps her card and all that she has done.
    pub async fn move_pupil(&self, from: &OwnedClass, id: PlayerId, to: &OwnedClass) -> Result<()> {
        from.check_is_owner()?;
        to.check_is_not_archived()?;
        retrying(|| async {
            let roll = self.pupils(to).await?;
            if roll.iter().any(|pupil| pupil.id == id) {
                return Ok(());
            }
            let pupil = self.pupil(from, id).await?;
            if roll.len() >= MOST_PUPILS {
                return Err(Refusal::TooManyPupils(MOST_PUPILS).into());
            }
            check_names(&roll, [&pupil.name])?;
            Ok(self
                .context
                .store
                .move_pupil(&pupil, to, MOST_PUPILS)
                .await?)
        })
        .await?;
        Ok(self.context.store.keep_lists(to).await?)
    }
}
