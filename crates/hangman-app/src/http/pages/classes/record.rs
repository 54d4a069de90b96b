//! One pupil, as her teacher sees her: her record, her help and her card.

use askama::Template;
use axum::response::Response;
use serde::Deserialize;

use super::own::{WithClass, path_of};
use crate::http::extract::{Path, Query, parse_id, parse_locale};
use crate::http::pages::kit::form::{Form, filled, read_filled};
use crate::http::pages::kit::visitor::Visitor;
use crate::messages::Messages;
use crate::refusal::{Refusal, RequestFault, Thing};
use crate::service::{
    Error, Grade, MOST_EXTRA_LIVES, OwnedClass, Progress, Pupil, PupilChange, Result, Week,
};

/// The chart has room for a school year.
const WEEKS_SHOWN: usize = 52;
/// From the foot of a bar upwards.
const GRADES: [Grade; 4] = [Grade::Spelt, Grade::Solved, Grade::Misspelt, Grade::Lost];

#[derive(Template)]
#[template(path = "classes/record.html")]
struct RecordPage {
    t: Messages,
    class: OwnedClass,
    path: String,
    /// It has this pupil alone.
    progress: Progress,
    zone: jiff::tz::TimeZone,
    weeks: Vec<Week>,
    /// The classes that she could move to.
    others: Vec<OwnedClass>,
    typed: Change,
    is_saved: bool,
    refusal: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Change {
    action: String,
    name: String,
    group: String,
    language: String,
    extra_lives: String,
    first_letter: bool,
    free_hints: bool,
    /// The card that is to be replaced, so that a double tap does not replace its successor.
    card: String,
    /// The code of the class that she moves to.
    to: String,
}

#[derive(Deserialize)]
pub struct Showing {
    saved: Option<String>,
}

/// One grade's part of a week's bar, in hundredths of the chart's height.
struct Segment {
    grade: Grade,
    top: usize,
    height: usize,
}

impl RecordPage {
    async fn new(visitor: &Visitor, class: OwnedClass, pupil: &Pupil) -> Result<Self> {
        let classes = &visitor.app.service.classes;
        let progress = classes.progress_of(&class, vec![pupil.clone()]).await?;
        let mut weeks = progress.pupils[0].weeks();
        weeks.drain(..weeks.len().saturating_sub(WEEKS_SHOWN));
        Ok(Self {
            t: visitor.messages,
            path: path_of(&class),
            others: super::own::other_classes(visitor, &class).await?,
            progress,
            zone: visitor.zone(),
            typed: Change {
                name: pupil.name.to_string(),
                group: pupil.group.clone().unwrap_or_default(),
                language: pupil.locale.clone().unwrap_or_default(),
                extra_lives: pupil.help.extra_lives.to_string(),
                first_letter: pupil.help.first_letter,
                free_hints: pupil.help.free_hints,
                ..Change::default()
            },
            class,
            weeks,
            is_saved: false,
            refusal: None,
        })
    }

    fn busiest(&self) -> usize {
        self.weeks.iter().map(Week::total).max().unwrap_or(0).max(1)
    }

    fn segments(&self, week: &Week) -> Vec<Segment> {
        let level = |count: usize| 100 - count * 100 / self.busiest();
        let mut below = 0;
        let segment = |grade| {
            let foot = level(below);
            below += week.count(grade);
            Segment {
                grade,
                top: level(below),
                height: foot - level(below),
            }
        };
        GRADES.map(segment).into()
    }
}

pub async fn show(
    WithClass(visitor, class): WithClass,
    Path((_code, id)): Path<(String, String)>,
    Query(showing): Query<Showing>,
) -> Result<Response> {
    let pupil = pupil_of(&visitor, &class, &id).await?;
    let page = RecordPage::new(&visitor, class, &pupil).await?;
    Ok(visitor.show(&RecordPage {
        is_saved: showing.saved.is_some(),
        ..page
    }))
}

pub async fn submit(
    WithClass(visitor, class): WithClass,
    Path((_code, id)): Path<(String, String)>,
    Form(typed): Form<Change>,
) -> Result<Response> {
    let pupil = match pupil_of(&visitor, &class, &id).await {
        // The first tap of a double tap has removed or moved her.
        Err(Error::Refused(_)) if ["remove", "move"].contains(&typed.action.as_str()) => {
            return Ok(visitor.redirect(&(path_of(&class) + "/pupils")));
        }
        pupil => pupil?,
    };
    match carry_out(&visitor, &class, &pupil, &typed).await {
        Ok(path) => Ok(visitor.redirect(&path)),
        Err(error) => {
            let page = RecordPage::new(&visitor, class, &pupil).await?;
            visitor.show_refusal(error, |refusal| RecordPage {
                typed,
                refusal: Some(refusal),
                ..page
            })
        }
    }
}

pub async fn data(
    WithClass(visitor, class): WithClass,
    Path((_code, id)): Path<(String, String)>,
) -> Result<Response> {
    let pupil = pupil_of(&visitor, &class, &id).await?;
    let records = visitor
        .app
        .service
        .teachers_files
        .about_pupil(&class, pupil.id)
        .await?;
    Ok(crate::http::download::json(pupil.name.as_str(), &records))
}

/// Gives the path to go on to.
async fn carry_out(
    visitor: &Visitor,
    class: &OwnedClass,
    pupil: &Pupil,
    typed: &Change,
) -> Result<String> {
    let classes = &visitor.app.service.classes;
    let (path, id) = (path_of(class), pupil.id);
    match typed.action.as_str() {
        "save" => {
            let lives = if typed.extra_lives.is_empty() {
                Ok(0)
            } else {
                typed.extra_lives.parse()
            };
            let change = PupilChange {
                name: Some(typed.name.parse()?),
                extra_lives: Some(lives.map_err(|_| Refusal::TooManyExtraLives(MOST_EXTRA_LIVES))?),
                first_letter: Some(typed.first_letter),
                free_hints: Some(typed.free_hints),
                has_new_card: false,
                group: Some(read_filled(&typed.group)?),
                locale: Some(parse_locale(filled(&typed.language))?),
            };
            classes.change_pupil(class, id, &change).await?;
            Ok(format!("{path}/pupils/{id}?saved#help"))
        }
        "card" => {
            let change = PupilChange {
                has_new_card: typed.card == pupil.card,
                ..PupilChange::default()
            };
            classes.change_pupil(class, id, &change).await?;
            Ok(format!("{path}/cards?pupil={id}"))
        }
        "move" => {
            let to = classes.get(visitor.owner(Thing::Class)?, &typed.to).await?;
            classes.move_pupil(class, id, &to).await?;
            Ok(path_of(&to) + "/pupils")
        }
        "remove" => classes
            .remove_pupil(class, id)
            .await
            .map(|()| path + "/pupils"),
        _ => Err(RequestFault::UnknownAction.into()),
    }
}

async fn pupil_of(visitor: &Visitor, class: &OwnedClass, id: &str) -> Result<Pupil> {
    let classes = &visitor.app.service.classes;
    classes.pupil(class, parse_id(Thing::Pupil, id)?).await
}
