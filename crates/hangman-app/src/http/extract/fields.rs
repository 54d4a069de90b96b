//! Single values of a path, form or JSON body.

use std::str::FromStr;

use hangman_core::{Clue, Language};
use serde::{Deserialize, Deserializer};
use uuid::Uuid;

use crate::refusal::{Field, Refusal, RequestFault, Thing};
use crate::service::Result;
use crate::values::name::Name;
use hangman_import::language;

pub fn game_key(text: &str) -> Result<Uuid> {
    Ok(Uuid::try_parse(text).map_err(|_| Thing::Game)?)
}

/// The id of a `thing`. Text that is no id names none.
pub fn parse_id<T: FromStr>(thing: Thing, text: &str) -> Result<T> {
    Ok(text.parse().map_err(|_| thing)?)
}

/// Each of several names, or why one of them cannot be used.
pub fn parse_names<'a>(names: impl Iterator<Item = &'a str>) -> Result<Vec<Name>> {
    let parse =
        |(index, name): (usize, &str)| name.parse().map_err(|error| Refusal::Name(error).at(index));
    Ok(names
        .enumerate()
        .map(parse)
        .collect::<std::result::Result<_, _>>()?)
}

pub fn parse_field<T: FromStr>(field: Field, text: Option<&str>) -> Result<Option<T>> {
    let parse = |text: &str| {
        text.parse()
            .map_err(|_| RequestFault::Field(field, text.to_owned()))
    };
    Ok(text.map(parse).transpose()?)
}

/// A tag, or a language's name.
pub fn parse_language(text: Option<&str>) -> Result<Option<Language>> {
    let parse = |text| {
        language::parse(text).map_err(|_| RequestFault::Field(Field::Language, text.to_owned()))
    };
    Ok(text.map(parse).transpose()?)
}

/// The tag of one of the interface's languages.
pub fn parse_locale(tag: Option<&str>) -> Result<Option<String>> {
    let parse = |tag| {
        crate::messages::Messages::for_tag(tag)
            .map(|own| own.locale().to_owned())
            .ok_or(crate::refusal::SchoolFault::UnknownLocale)
    };
    Ok(tag.map(parse).transpose()?)
}

/// A blank clue is none.
pub fn read_clue(text: Option<&str>) -> Result<Option<Clue>> {
    let text = text.filter(|text| !text.trim().is_empty());
    Ok(text.map(Clue::new).transpose()?)
}

/// Tells a field that is null from one that is missing.
#[expect(clippy::option_option, reason = "missing, null or set")]
pub fn nullable<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    field: D,
) -> std::result::Result<Option<Option<T>>, D::Error> {
    Option::deserialize(field).map(Some)
}
