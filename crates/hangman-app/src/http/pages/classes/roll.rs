//! Managing a class: its pupils, its devices and its name.

use askama::Template;
use axum::response::Response;
use serde::Deserialize;

use super::own::{WithClass, groups_of, path_of, sorted};
use super::pasted_roll;
use crate::http::extract::{ROLL_BODY, parse_id};
use crate::http::pages::kit::form::read_filled;
use crate::http::pages::kit::form::{Fields, Form};
use crate::http::pages::kit::visitor::Visitor;
use crate::messages::Messages;
use crate::refusal::{RequestFault, Thing};
use crate::service::{Device, NewPupil, OwnedClass, Pupil, PupilChange, Result};

#[derive(Template)]
#[template(path = "classes/roll.html")]
struct RollPage {
    t: Messages,
    class: OwnedClass,
    path: String,
    pupils: Vec<Pupil>,
    groups: Vec<String>,
    preview: Vec<NewPupil>,
    /// Each with the day on which it was paired.
    devices: Vec<(Device, String)>,
    typed: Change,
    typed_groups: Fields,
    refusal: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Change {
    action: String,
    name: Option<String>,
    pupils: String,
    keyboard: bool,
    /// The id of a device to revoke.
    device: String,
}

impl RollPage {
    async fn new(visitor: &Visitor, class: OwnedClass, typed: Change) -> Result<Self> {
        let classes = &visitor.app.service.classes;
        let devices = classes.devices(&class).await?.into_iter().map(|device| {
            let date = visitor.date(device.marked_at);
            (device, date)
        });
        let pupils = sorted(visitor.messages, classes.pupils(&class).await?);
        let assignments = classes.assignments(&class).await?;
        let groups = pupils
            .iter()
            .map(|pupil| &pupil.group)
            .chain(assignments.iter().map(|own| &own.group));
        Ok(Self {
            groups: groups_of(visitor.messages, groups),
            preview: pasted_roll::read(&typed.pupils).unwrap_or_default(),
            t: visitor.messages,
            path: path_of(&class),
            devices: devices.collect(),
            pupils,
            class,
            typed_groups: Fields::default(),
            typed,
            refusal: None,
        })
    }
}

pub async fn show(WithClass(visitor, class): WithClass) -> Result<Response> {
    Ok(visitor.show(&RollPage::new(&visitor, class, Change::default()).await?))
}

pub async fn submit(
    WithClass(visitor, mut class): WithClass,
    Form(typed): Form<Change, ROLL_BODY>,
) -> Result<Response> {
    match carry_out(&visitor, &mut class, &typed).await {
        Ok(_) if typed.action == "preview" => {
            Ok(visitor.show(&RollPage::new(&visitor, class, typed).await?))
        }
        Ok(path) => Ok(visitor.redirect(&path)),
        Err(error) => {
            let page = RollPage::new(&visitor, class, typed).await?;
            visitor.show_refusal(error, |refusal| RollPage {
                refusal: Some(refusal),
                ..page
            })
        }
    }
}

/// Each pupil has a field `group-ID`, and `was-ID` with what that held, so that an older tab undoes nothing.
pub async fn save_groups(
    WithClass(visitor, class): WithClass,
    Form(fields): Form<Fields, ROLL_BODY>,
) -> Result<Response> {
    let save = async {
        for (id, group) in fields.changed("group") {
            let change = PupilChange {
                group: Some(read_filled(group)?),
                ..PupilChange::default()
            };
            visitor
                .app
                .service
                .classes
                .change_pupil(&class, parse_id(Thing::Pupil, id)?, &change)
                .await?;
        }
        Ok(())
    };
    match save.await {
        Ok(()) => Ok(visitor.redirect(&path_of(&class))),
        Err(error) => {
            let mut page = RollPage::new(&visitor, class, Change::default()).await?;
            page.typed_groups = fields;
            visitor.show_refusal(error, |refusal| RollPage {
                refusal: Some(refusal),
                ..page
            })
        }
    }
}

/// Gives the path to go on to.
async fn carry_out(visitor: &Visitor, class: &mut OwnedClass, typed: &Change) -> Result<String> {
    let classes = &visitor.app.service.classes;
    match typed.action.as_str() {
        "preview" => _ = pasted_roll::read(&typed.pupils)?,
        "add" => {
            _ = classes
                .add_pupils(class, &pasted_roll::read(&typed.pupils)?)
                .await?;
        }
        "rename" => {
            classes
                .rename(class, typed.name.as_deref().unwrap_or_default().parse()?)
                .await?;
            classes.set_keyboard(class, typed.keyboard).await?;
        }
        "revoke" => {
            classes
                .revoke_device(class, parse_id(Thing::Page, &typed.device)?)
                .await?;
        }
        "delete" => return classes.delete(class).await.map(|()| "/teach".to_owned()),
        _ => return Err(RequestFault::UnknownAction.into()),
    }
    Ok(path_of(class) + "/pupils")
}
