//! Managing a class: its pupils, its devices and its name.

use askama::Template;
use axum::response::Response;
use serde::Deserialize;

use super::own::{WithClass, pasted_names, path_of};
use crate::http::extract::{ROLL_BODY, parse_id};
use crate::http::pages::browser::LONGEST_COOKIE_LIFE;
use crate::http::pages::form::{Form, read_filled};
use crate::http::pages::options::Options;
use crate::http::pages::pupil_browser::{self, DEVICE_COOKIE};
use crate::http::pages::visitor::Visitor;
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
    /// Each with the day on which it was marked.
    devices: Vec<(Device, String)>,
    private_link: String,
    typed: Change,
    refusal: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Change {
    action: String,
    name: Option<String>,
    pupils: String,
    /// A new device's name, or the id of one to revoke.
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
            private_link: visitor.private_link(),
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
    WithClass(mut visitor, mut class): WithClass,
    Form(typed): Form<Change, ROLL_BODY>,
) -> Result<Response> {
    match carry_out(&mut visitor, &mut class, &typed).await {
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
async fn carry_out(
    visitor: &mut Visitor,
    class: &mut OwnedClass,
    typed: &Change,
) -> Result<String> {
    let app = visitor.app.clone();
    let classes = &app.service.classes;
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
        }
        "revoke" => {
            classes
                .revoke_device(class, parse_id(Thing::Page, &typed.device)?)
                .await?;
        }
        "mark" => {
            return mark_device(visitor, class, &typed.device)
                .await
                .map(|()| "/pupil".to_owned());
        }
        "delete" => return classes.delete(class).await.map(|()| "/my".to_owned()),
        _ => return Err(RequestFault::UnknownAction.into()),
    }
    Ok(path_of(class) + "/pupils")
}

/// The device gets a token of its own, and loses the teacher's.
async fn mark_device(visitor: &mut Visitor, class: &OwnedClass, name: &str) -> Result<()> {
    let app = visitor.app.clone();
    let classes = &app.service.classes;
    let number = classes.devices(class).await?.len() + 1;
    let name =
        read_filled(name)?.map_or_else(|| visitor.messages.roll_device_name(number).parse(), Ok)?;
    let token = classes.mark_device(class, name).await?;
    visitor.set_cookie(DEVICE_COOKIE, &token, "/", LONGEST_COOKIE_LIFE);
    pupil_browser::sign_out(visitor).await?;
    visitor.sign_out();
    Options::forget(visitor);
    Ok(())
}
