//! Managing a class: its pupils, its devices and its name.

use askama::Template;
use axum::response::Response;
use serde::Deserialize;

use super::own::{WithClass, pasted_names, path_of};
use crate::http::extract::{ROLL_BODY, parse_id};
use crate::http::pages::kit::form::Form;
use crate::http::pages::kit::visitor::Visitor;
use crate::messages::Messages;
use crate::refusal::{RequestFault, Thing};
use crate::service::{Device, OwnedClass, Pupil, Result};

#[derive(Template)]
#[template(path = "classes/roll.html")]
struct RollPage {
    t: Messages,
    class: OwnedClass,
    path: String,
    pupils: Vec<Pupil>,
    /// Each with the day on which it was paired.
    devices: Vec<(Device, String)>,
    typed: Change,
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
        Ok(Self {
            t: visitor.messages,
            path: path_of(&class),
            devices: devices.collect(),
            pupils: classes.pupils(&class).await?,
            class,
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

/// Gives the path to go on to.
async fn carry_out(visitor: &Visitor, class: &mut OwnedClass, typed: &Change) -> Result<String> {
    let classes = &visitor.app.service.classes;
    match typed.action.as_str() {
        "add" => {
            _ = classes
                .add_pupils(class, &pasted_names(&typed.pupils)?)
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
        "delete" => return classes.delete(class).await.map(|()| "/my".to_owned()),
        _ => return Err(RequestFault::UnknownAction.into()),
    }
    Ok(path_of(class) + "/pupils")
}
