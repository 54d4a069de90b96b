//! What the pages of a class share.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;

use crate::http::app::App;
use crate::http::extract::{CodePath, Path};
use crate::http::pages::kit::visitor::Visitor;
use crate::messages::Messages;
use crate::refusal::Thing;
use crate::service::{Error, OwnedClass, Pupil, Result};

/// A visitor, and the class of theirs that the path names.
pub struct WithClass(pub Visitor, pub OwnedClass);

impl FromRequestParts<App> for WithClass {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let visitor = Visitor::from_request_parts(parts, app).await?;
        let Path(CodePath { code }) = Path::from_request_parts(parts, app).await?;
        let class = app
            .service
            .classes
            .get(visitor.owner(Thing::Class)?, &code)
            .await?;
        Ok(Self(visitor, class))
    }
}

pub fn path_of(class: &OwnedClass) -> String {
    format!("/my/classes/{}", class.code)
}

/// Those others of hers that are not archived, newest first.
pub async fn other_classes(visitor: &Visitor, class: &OwnedClass) -> Result<Vec<OwnedClass>> {
    let all = visitor
        .app
        .service
        .classes
        .all(visitor.owner(Thing::Class)?)
        .await?;
    Ok(all
        .into_iter()
        .rev()
        .filter(|other| other.id != class.id && other.archived_at.is_none())
        .collect())
}

/// By name, as the reader's language orders them.
pub fn sorted(t: Messages, mut pupils: Vec<Pupil>) -> Vec<Pupil> {
    pupils.sort_by(|one, other| t.language().compare(one.name.as_str(), other.name.as_str()));
    pupils
}

/// Each once, in the order of the reader's language.
pub fn groups_of<'a>(t: Messages, groups: impl Iterator<Item = &'a Option<String>>) -> Vec<String> {
    let mut groups: Vec<String> = groups.flatten().cloned().collect();
    groups.sort_by(|one, other| t.language().compare(one, other));
    groups.dedup();
    groups
}
