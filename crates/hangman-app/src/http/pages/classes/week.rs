//! One week of a class, for all its groups: the test to give, to close and to mark.

use askama::Template;
use axum::response::Response;
use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;

use super::own::{WithClass, path_of, sorted};
use crate::http::extract::{Path, Query, ROLL_BODY, parse_id};
use crate::http::pages::kit::form::{Fields, Form, parse_filled};
use crate::http::pages::kit::visitor::Visitor;
use crate::messages::Messages;
use crate::refusal::{Field, RequestFault, Thing};
use crate::service::{
    self, Assignment, AssignmentId, Column, OwnedClass, Plan, Progress, Result, TestReport,
    TestState, Times,
};
use crate::values::title::Title;

const IN_A_FIELD: &str = "%Y-%m-%dT%H:%M";

#[derive(Template)]
#[template(path = "classes/week.html")]
struct WeekPage {
    t: Messages,
    class: OwnedClass,
    class_path: String,
    path: String,
    title: String,
    zone: TimeZone,
    /// One for each group, and at least one.
    reports: Vec<TestReport>,
    typed: Fields,
    is_saved: bool,
    refusal: Option<String>,
}

/// A week in a line.
pub struct WeekSummary {
    pub path: String,
    pub title: String,
    pub start: Date,
    pub facts: Vec<String>,
}

impl WeekSummary {
    pub fn all<'a>(
        visitor: &Visitor,
        class: &OwnedClass,
        progress: &Progress,
        set: impl Iterator<Item = &'a Assignment>,
    ) -> Vec<Self> {
        let (t, plan, zone) = (visitor.messages, &progress.plan, visitor.zone());
        let summary = |week: Vec<&Assignment>| {
            let (first, mut facts) = (week[0], Vec::new());
            let start = zone.to_datetime(first.times.opens).date();
            if plan.has_opened(first) {
                let standings = progress.pupils.iter().filter_map(|record| {
                    week.iter().find_map(|own| progress.standing(record, own))
                });
                let days: Vec<usize> = standings.map(|own| own.days).collect();
                facts.push(t.week_have_practised(
                    days.len(),
                    days.iter().filter(|&&days| days > 0).count(),
                ));
            } else {
                facts.push(t.week_from(t.date(start)));
            }
            facts.extend(
                first
                    .times
                    .test_opens
                    .map(|opens| match plan.test_state(first) {
                        TestState::NotYet => t.test_on(t.full_date(zone.to_datetime(opens).date())),
                        TestState::Open => t.test_is_open(),
                        TestState::Closed => t.test_is_closed(),
                    }),
            );
            Self {
                path: format!("{}/weeks/{}", path_of(class), first.id),
                title: t.column_label(&Column::Week(week)),
                start,
                facts,
            }
        };
        service::weeks(set).into_iter().map(summary).collect()
    }
}

impl WeekPage {
    async fn new(
        visitor: &Visitor,
        class: OwnedClass,
        id: AssignmentId,
        typed: Fields,
    ) -> Result<Self> {
        let (t, classes) = (visitor.messages, &visitor.app.service.classes);
        let plan = classes.plan(&class).await?;
        let pupils = sorted(t, classes.pupils(&class).await?);
        let week = week_with(&plan, id)?;
        let mut reports = Vec::new();
        for assignment in &week {
            reports.push(classes.test_report(&plan, assignment, &pupils).await?);
        }
        Ok(Self {
            t,
            class_path: path_of(&class),
            path: format!("{}/weeks/{id}", path_of(&class)),
            title: t.column_label(&Column::Week(week)),
            zone: visitor.zone(),
            is_saved: false,
            refusal: None,
            class,
            reports,
            typed,
        })
    }

    fn has_test_that_is(&self, state: TestState) -> bool {
        self.reports.iter().any(|report| report.state == state)
    }

    /// Whether pupils are writing, so that the page is to keep itself up to date.
    fn is_live(&self) -> bool {
        self.has_test_that_is(TestState::Open)
            || self
                .reports
                .iter()
                .flat_map(|report| &report.sitters)
                .any(|sitter| sitter.is_reopened)
    }

    /// The name, label and stored text of each field for a time.
    fn time_fields(&self, assignment: &Assignment) -> [(&'static str, String, String); 4] {
        let (
            t,
            Times {
                opens,
                due,
                test_opens,
                test_closes,
            },
        ) = (self.t, assignment.times);
        let text = |moment: Option<Timestamp>| {
            moment
                .map(|moment| {
                    self.zone
                        .to_datetime(moment)
                        .strftime(IN_A_FIELD)
                        .to_string()
                })
                .unwrap_or_default()
        };
        [
            ("opens", t.week_start(), text(Some(opens))),
            ("due", t.week_due(), text(due)),
            ("test_opens", t.week_test_time(), text(test_opens)),
            ("test_closes", t.test_closes(), text(test_closes)),
        ]
    }
}

fn mark_text(mark: Option<usize>) -> String {
    mark.map(|mark| mark.to_string()).unwrap_or_default()
}

fn week_with(plan: &Plan, id: AssignmentId) -> Result<Vec<&Assignment>> {
    let weeks = service::weeks(&plan.assignments);
    Ok(weeks
        .into_iter()
        .find(|week| week.iter().any(|own| own.id == id))
        .ok_or(Thing::Assignment)?)
}

pub async fn show(
    WithClass(visitor, class): WithClass,
    Path((_code, id)): Path<(String, String)>,
    Query(query): Query<Fields>,
) -> Result<Response> {
    let page = WeekPage::new(
        &visitor,
        class,
        parse_id(Thing::Assignment, &id)?,
        Fields::default(),
    )
    .await?;
    Ok(visitor.show(&WeekPage {
        is_saved: query.get("saved") == "true",
        ..page
    }))
}

pub async fn submit(
    WithClass(visitor, class): WithClass,
    Path((_code, id)): Path<(String, String)>,
    Form(typed): Form<Fields, ROLL_BODY>,
) -> Result<Response> {
    let id = parse_id(Thing::Assignment, &id)?;
    let path = format!("{}/weeks/{id}", path_of(&class));
    if let Some(gone) = crate::http::pages::kit::form::filled(typed.get("delete")) {
        return match visitor
            .app
            .service
            .classes
            .delete_assignment(&class, parse_id(Thing::Assignment, gone)?)
            .await
        {
            // The first tap of a double tap has deleted it.
            Ok(()) | Err(service::Error::Refused(_)) => Ok(visitor.redirect(&path_of(&class))),
            Err(failure) => Err(failure),
        };
    }
    match carry_out(&visitor, &class, id, &typed).await {
        Ok(()) if typed.get("action") == "save" => Ok(visitor.redirect(&(path + "?saved=true"))),
        Ok(()) => {
            visitor
                .show_changed(&path, WeekPage::new(&visitor, class, id, Fields::default()))
                .await
        }
        Err(error) => {
            let page = WeekPage::new(&visitor, class, id, typed).await?;
            visitor.show_refusal(error, |refusal| WeekPage {
                refusal: Some(refusal),
                ..page
            })
        }
    }
}

async fn carry_out(
    visitor: &Visitor,
    class: &OwnedClass,
    id: AssignmentId,
    typed: &Fields,
) -> Result<()> {
    let service = &visitor.app.service;
    let plan = service.classes.plan(class).await?;
    let week = week_with(&plan, id)?;
    let chosen = || {
        week.iter()
            .find(|own| own.id.to_string() == typed.get("test"))
            .ok_or(Thing::Test)
    };
    let now = plan.now;
    let change_times = async |state: TestState, change: &(dyn Fn(&mut Times) + Sync)| {
        let ids: Vec<_> = week
            .iter()
            .filter(|own| plan.test_state(own) == state)
            .map(|own| own.id)
            .collect();
        let change = |own: &mut Assignment| {
            if ids.contains(&own.id) {
                change(&mut own.times);
            }
        };
        service
            .classes
            .change_assignments(class, change)
            .await
            .map(drop)
    };
    match typed.get("action") {
        "open" => change_times(TestState::NotYet, &|times| times.open_test(now)).await,
        "close" => change_times(TestState::Open, &|times| times.test_closes = Some(now)).await,
        action @ ("reopen" | "close-again") => {
            service
                .classes
                .reopen(
                    class,
                    chosen()?.id,
                    parse_id(Thing::Pupil, typed.get("pupil"))?,
                    action == "reopen",
                )
                .await
        }
        "accept" => {
            let list = service.lists.of_class(class.id, chosen()?.list).await?;
            service
                .lists
                .accept(
                    &list,
                    parse_id(Thing::Entry, typed.get("question"))?,
                    typed.get("answer"),
                )
                .await
        }
        "save" => {
            for (pupil, mark) in typed.changed("mark") {
                let mark = parse_filled(Field::Number, mark)?;
                service
                    .classes
                    .set_paper_mark(class, chosen()?.id, parse_id(Thing::Pupil, pupil)?, mark)
                    .await?;
            }
            save_settings(visitor, class, chosen()?.id, typed).await
        }
        _ => Err(RequestFault::UnknownAction.into()),
    }
}

async fn save_settings(
    visitor: &Visitor,
    class: &OwnedClass,
    id: AssignmentId,
    typed: &Fields,
) -> Result<()> {
    let (mut title, mut has_voice, mut moments) = (None, None, Vec::new());
    for (name, text) in typed.changed("set") {
        match name {
            "title" => title = Some(text.parse::<Title>()?),
            "voice" => has_voice = Some(text == "true"),
            _ => {
                let local = parse_filled::<DateTime>(Field::Deadline, text)?;
                let moment = local
                    .map(|local| visitor.zone().to_timestamp(local))
                    .transpose();
                moments.push((
                    name,
                    moment.map_err(|_| RequestFault::Field(Field::Deadline, text.to_owned()))?,
                ));
            }
        }
    }
    let change = |own: &mut Assignment| {
        if own.id != id {
            return;
        }
        if let Some(title) = &title {
            title.as_str().clone_into(&mut own.title);
        }
        own.has_voice = has_voice.unwrap_or(own.has_voice);
        for &(name, moment) in &moments {
            match name {
                "opens" => own.times.opens = moment.unwrap_or(own.times.opens),
                "due" => own.times.due = moment,
                "test_opens" => own.times.test_opens = moment,
                _ => own.times.test_closes = moment,
            }
        }
    };
    visitor
        .app
        .service
        .classes
        .change_assignments(class, change)
        .await
        .map(drop)
}
