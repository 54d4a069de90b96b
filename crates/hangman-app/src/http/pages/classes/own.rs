//! What the pages of a class share.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;

use crate::http::app::App;
use crate::http::extract::{CodePath, Path, parse_names};
use crate::http::pages::kit::form::filled;
use crate::http::pages::kit::visitor::Visitor;
use crate::refusal::Thing;
use crate::service::{Error, OwnedClass, Result};
use crate::values::name::Name;
use hangman_import::without_marker;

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

/// Names as they are pasted: one on a line, perhaps numbered or in a spreadsheet's cells, or all on
/// one line with commas.
pub fn pasted_names(text: &str) -> Result<Vec<Name>> {
    let text = text.trim();
    let separators: &[char] = if text.contains('\n') {
        &['\n']
    } else {
        &[',', ';', '\t']
    };
    let tidy = |line: &str| {
        let words = without_marker(line)
            .trim_end()
            .trim_end_matches([',', ';'])
            .split_whitespace();
        words
            .skip_while(|word| word.parse::<u16>().is_ok())
            .collect::<Vec<_>>()
            .join(" ")
    };
    let names: Vec<String> = text
        .split(separators)
        .flat_map(names_on_line)
        .map(tidy)
        .collect();
    parse_names(names.iter().filter_map(|name| filled(name)))
}

/// `Lee, Ada` is one name, but `Ada, Bo, Cy` is three.
fn names_on_line(line: &str) -> Vec<&str> {
    let parts: Vec<&str> = line.split([',', ';']).filter_map(filled).collect();
    if parts.len() > 2 { parts } else { vec![line] }
}
