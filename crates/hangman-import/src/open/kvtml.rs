//! The vocabulary files of KDE's `KHangMan` and Parley, in both versions of the format.

use std::borrow::Cow;

use hangman_core::Language;

use super::xml::{Node, attribute, walk};
use crate::document::{Document, Hints, Part, PartName};
use crate::table::{Budget, Row, Table};
use crate::{Error, Finding, Format, OtherFile, Result, Skip};

/// A row is the word, its comment or else its translation, and its translation.
#[derive(Default)]
struct Draft {
    line: usize,
    translations: usize,
    word: String,
    comment: String,
    translation: String,
}

pub fn open(xml: &str, document: &mut Document, budget: &mut Budget) -> Result<()> {
    document.notes.detect(Finding::Format(Format::Kvtml));
    let mut table = Table::default();
    let mut path: Vec<String> = Vec::new();
    let mut draft = Draft::default();
    walk(xml, |node, line| {
        let innermost: Vec<&str> = path[path.len().saturating_sub(2)..]
            .iter()
            .map(String::as_str)
            .collect();
        match (node, &innermost[..]) {
            (Node::Open(root, _), []) if root != "kvtml" => {
                return Err(Error::NotAList(OtherFile::Markup));
            }
            (Node::Open(name, tag), _) => {
                match name {
                    "entry" | "e" => {
                        draft = Draft {
                            line,
                            ..Draft::default()
                        }
                    }
                    "translation" | "o" | "t" => draft.translations += 1,
                    _ => {}
                }
                if name == "o" && document.locale.is_none() {
                    document.locale = attribute(tag, "l").as_deref().and_then(locale);
                }
                path.push(name.to_owned());
            }
            (Node::Text(tag), ["identifier", "locale"]) if document.locale.is_none() => {
                document.locale = locale(tag);
            }
            (Node::Text(text), ["translation", "text"] | ["e", "o" | "t"]) => {
                match draft.translations {
                    1 => draft.word.push_str(text),
                    2 => draft.translation.push_str(text),
                    _ => {}
                }
            }
            (Node::Text(text), ["translation", "comment"]) if draft.translations == 1 => {
                draft.comment.push_str(text);
            }
            (Node::Close(_), ["entries", "entry"] | ["kvtml", "e"]) => {
                path.pop();
                let Draft {
                    line,
                    word,
                    comment,
                    translation,
                    ..
                } = &draft;
                if word.trim().is_empty() {
                    document.notes.warn(*line, Skip::NoWord);
                } else {
                    let clue = if comment.trim().is_empty() {
                        translation
                    } else {
                        comment
                    };
                    let cells = [word.trim(), clue, translation].map(Cow::from).into();
                    table.push(&Row { line: *line, cells }, budget)?;
                }
            }
            (Node::Close(_), _) => _ = path.pop(),
            (Node::Text(_), _) => {}
        }
        Ok(())
    })?;
    let hints = Hints {
        has_rows_only: true,
        has_fixed_columns: true,
        is_html: Some(false),
        ..Hints::default()
    };
    document
        .parts
        .push(Part::of_table(PartName::Whole, table, hints));
    Ok(())
}

/// KDE's locales have their own spelling: `pt_BR.UTF-8`, `sr@latin`, `sr@ijekavianlatin`.
fn locale(name: &str) -> Option<Language> {
    let tag = name.trim().split(['@', '.']).next()?;
    match tag.split('_').next() {
        Some(code) if name.trim().ends_with("latin") => format!("{code}-Latn").parse().ok(),
        _ => tag.parse().ok(),
    }
}
