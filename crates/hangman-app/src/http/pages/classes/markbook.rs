//! A class's own page: what is set, the markbook, and which words are hard.

use askama::Template;
use axum::response::Response;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use serde::Deserialize;

use super::own::{WithClass, groups_of, path_of};
use super::week::WeekSummary;
use crate::export;
use crate::http::download;
use crate::http::extract::Query;
use crate::http::pages::kit::form::{Form, parse_filled};
use crate::messages::Messages;
use crate::refusal::{Field, RequestFault};
use crate::service::{self, Assignment, Column, HardWord, ListId, OwnedClass, Progress, Result};
use crate::values::secret::{hash, hex};

/// About half a term.
const COLUMNS_ON_A_PAGE: usize = 6;

#[derive(Template)]
#[template(path = "classes/markbook.html")]
struct MarkbookPage<'a> {
    t: Messages,
    class: &'a OwnedClass,
    path: String,
    zone: TimeZone,
    progress: &'a Progress,
    /// Newest first.
    columns: Vec<Column<'a>>,
    page: usize,
    has_earlier: bool,
    has_take_home: bool,
    current: Vec<WeekSummary>,
    coming: Vec<WeekSummary>,
    /// Those that have work set and no pupil, and how many pupils have nothing set although others do.
    empty_groups: Vec<String>,
    left_out: usize,
    hardest: Vec<HardWord>,
    /// A list that has just been set, of which some lines were skipped or guessed at.
    to_check: Option<ListId>,
    link_to_keep: Option<String>,
    /// Says that the server's address has changed since the cards were made.
    outdated_cards: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Showing {
    page: u16,
    check: String,
}

#[derive(Deserialize)]
pub struct Holiday {
    from: String,
    weeks: i8,
    /// The fingerprint of the times on her page, so that the form moves them once however often it is sent.
    times: String,
}

impl MarkbookPage<'_> {
    fn day_of(&self, moment: Timestamp) -> Date {
        self.zone.to_datetime(moment).date()
    }
}

fn fingerprint(assignments: &[Assignment]) -> String {
    hex(&hash(&format!(
        "{:?}",
        assignments
            .iter()
            .map(|own| own.times.opens.as_second())
            .collect::<Vec<_>>()
    ))[..8])
}

pub async fn show(
    WithClass(visitor, class): WithClass,
    Query(showing): Query<Showing>,
) -> Result<Response> {
    let (t, page) = (visitor.messages, usize::from(showing.page));
    let progress = visitor.app.service.classes.progress(&class).await?;
    let plan = &progress.plan;
    let all = progress.columns();
    let has_earlier = all.len() > (page + 1) * COLUMNS_ON_A_PAGE;
    let columns: Vec<Column> = all
        .into_iter()
        .rev()
        .skip(page * COLUMNS_ON_A_PAGE)
        .take(COLUMNS_ON_A_PAGE)
        .collect();
    let to_do = plan.assignments.iter().filter(|own| plan.is_to_do(own));
    let (current, coming): (Vec<_>, Vec<_>) = to_do.partition(|own| plan.has_opened(own));
    let pupils = || progress.pupils.iter().map(|record| &record.pupil);
    let is_empty = |own: &&&Assignment| !pupils().any(|pupil| plan.is_for(own, pupil));
    let has_nothing = |pupil: &&service::Pupil| {
        !current.is_empty() && !current.iter().any(|own| plan.is_for(own, pupil))
    };
    let summaries =
        |set: &[&Assignment]| WeekSummary::all(&visitor, &class, &progress, set.iter().copied());
    let site = visitor.site();
    let old_site = class
        .cards_site
        .as_ref()
        .filter(|&old| *old != site && visitor.site_warning().is_none());
    Ok(visitor.show(&MarkbookPage {
        outdated_cards: old_site
            .map(|old| visitor.messages.cards_outdated(&class.name, &site, old)),
        t,
        path: path_of(&class),
        zone: visitor.zone(),
        page,
        has_earlier,
        has_take_home: visitor.app.service.classes.has_take_home(class.id).await?,
        hardest: progress.hardest_in(&columns),
        columns,
        empty_groups: groups_of(
            t,
            current
                .iter()
                .chain(&coming)
                .filter(is_empty)
                .map(|own| &own.group),
        ),
        left_out: pupils().filter(has_nothing).count(),
        current: summaries(&current),
        coming: summaries(&coming),
        to_check: showing.check.parse().ok(),
        link_to_keep: visitor.link_to_keep(),
        class: &class,
        progress: &progress,
    }))
}

pub async fn shift(
    WithClass(visitor, class): WithClass,
    Form(holiday): Form<Holiday>,
) -> Result<Response> {
    let classes = &visitor.app.service.classes;
    let from = parse_filled::<Date>(Field::Date, &holiday.from)?
        .and_then(|day| visitor.zone().to_timestamp(day.into()).ok());
    let from = from.ok_or(RequestFault::Field(Field::Date, holiday.from))?;
    if fingerprint(&classes.assignments(&class).await?) == holiday.times {
        classes
            .shift(
                &class,
                from,
                SignedDuration::from_hours(7 * 24 * i64::from(holiday.weeks)),
            )
            .await?;
    }
    Ok(visitor.redirect(&(path_of(&class) + "#coming")))
}

pub async fn csv(WithClass(visitor, class): WithClass) -> Result<Response> {
    let service = &visitor.app.service;
    let progress = service.classes.progress(&class).await?;
    Ok(download::csv(
        &class.name,
        export::progress(visitor.messages.unmarked(), &visitor.zone(), &progress),
    ))
}

pub async fn workbook(WithClass(visitor, class): WithClass) -> Result<Response> {
    let service = &visitor.app.service;
    let progress = service.classes.progress(&class).await?;
    let (t, zone) = (visitor.messages.unmarked(), visitor.zone());
    Ok(download::xlsx(
        &class.name,
        service
            .work(move || export::progress_workbook(t, &zone, &progress))
            .await?,
    ))
}
