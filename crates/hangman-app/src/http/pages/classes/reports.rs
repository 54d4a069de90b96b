//! A printed page for each pupil's family.

use askama::Template;
use axum::response::Response;
use jiff::tz::TimeZone;
use serde::Deserialize;

use super::own::{WithClass, path_of, sorted};
use crate::http::extract::Query;
use crate::messages::Messages;
use crate::service::{OwnedClass, Progress, PupilRecord, Result, Standing};

/// With more of either, it would not fit on one page.
const MOST_WEEKS: usize = 14;
const MOST_WORDS: usize = 12;

#[derive(Template)]
#[template(path = "classes/reports.html")]
struct ReportsPage {
    t: Messages,
    class: OwnedClass,
    path: String,
    zone: TimeZone,
    progress: Progress,
}

#[derive(Deserialize)]
pub struct Only {
    pupil: Option<String>,
}

impl ReportsPage {
    fn family_language(&self, record: &PupilRecord) -> Messages {
        record
            .pupil
            .locale
            .as_deref()
            .and_then(Messages::for_tag)
            .map_or(self.t, Messages::in_page)
    }

    /// Her latest, oldest first.
    fn weeks<'a>(&'a self, record: &'a PupilRecord) -> Vec<Standing<'a>> {
        let opened = self
            .progress
            .standings(record)
            .rev()
            .filter(|own| self.progress.plan.has_opened(own.assignment));
        let mut weeks: Vec<_> = opened.take(MOST_WEEKS).collect();
        weeks.reverse();
        weeks
    }
}

pub async fn show(
    WithClass(visitor, class): WithClass,
    Query(only): Query<Only>,
) -> Result<Response> {
    let classes = &visitor.app.service.classes;
    let mut pupils = sorted(visitor.messages, classes.pupils(&class).await?);
    pupils.retain(|pupil| {
        only.pupil
            .as_ref()
            .is_none_or(|id| *id == pupil.id.to_string())
    });
    Ok(visitor.show(&ReportsPage {
        t: visitor.messages,
        path: path_of(&class),
        zone: visitor.zone(),
        progress: classes.progress_of(&class, pupils).await?,
        class,
    }))
}
