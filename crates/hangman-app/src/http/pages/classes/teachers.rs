//! The teachers of a class.

use askama::Template;
use axum::response::Response;

use super::own::{WithClass, path_of};
use crate::http::extract::parse_id;
use crate::http::pages::kit::form::{Fields, Form};
use crate::http::pages::kit::visitor::Visitor;
use crate::messages::Messages;
use crate::refusal::{RequestFault, Thing};
use crate::service::{OwnedClass, Result, Teacher};

#[derive(Template)]
#[template(path = "classes/teachers.html")]
struct TeachersPage {
    t: Messages,
    class: OwnedClass,
    teachers: Vec<Teacher>,
    invitation: Option<String>,
}

async fn page(
    visitor: &Visitor,
    class: OwnedClass,
    invitation: Option<String>,
) -> Result<Response> {
    let teachers = visitor.app.service.classes.teachers(&class).await?;
    Ok(visitor.show(&TeachersPage {
        t: visitor.messages,
        class,
        teachers,
        invitation,
    }))
}

pub async fn show(WithClass(visitor, class): WithClass) -> Result<Response> {
    page(&visitor, class, None).await
}

pub async fn submit(
    WithClass(visitor, class): WithClass,
    Form(typed): Form<Fields>,
) -> Result<Response> {
    let classes = &visitor.app.service.classes;
    match typed.get("action") {
        "invite" => {
            let link = format!(
                "{}/invite/{}",
                visitor.site(),
                classes.invite_colleague(&class).await?
            );
            page(&visitor, class, Some(link)).await
        }
        "remove" => {
            let colleague = parse_id(Thing::Player, typed.get("teacher"))?;
            classes.remove_colleague(&class, colleague).await?;
            let has_left = colleague == class.caller();
            Ok(visitor.redirect(&if has_left {
                "/teach".to_owned()
            } else {
                path_of(&class) + "/teachers"
            }))
        }
        _ => Err(RequestFault::UnknownAction.into()),
    }
}
