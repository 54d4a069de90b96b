//! How a file is to be read, as a form says it: text, and empty for "automatic".

use serde::Deserialize;

use super::form::{filled, parse_filled};
use crate::http::extract::parse_language;
use crate::refusal::Field;
use crate::service::Result;
use hangman_import::{self as import};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Choices {
    pub sheet: String,
    pub separator: String,
    pub column: String,
    pub clue_column: String,
    pub roles: String,
    pub entries: String,
    pub encoding: String,
    pub no_header: bool,
    pub language: String,
}

impl Choices {
    pub fn parse(&self) -> Result<import::Options> {
        Ok(import::Options {
            sheet: parse_filled(Field::Column, &self.sheet)?,
            separator: parse_filled(Field::Separator, &self.separator)?,
            column: parse_filled(Field::Column, &self.column)?,
            clue_column: parse_filled(Field::Column, &self.clue_column)?,
            columns: self.roles.parse().unwrap_or_default(),
            entries: self.entries.parse().ok(),
            has_no_header: self.no_header,
            encoding: parse_filled(Field::Encoding, &self.encoding)?,
            language: parse_language(filled(&self.language))?,
            is_upload: true,
        })
    }
}
