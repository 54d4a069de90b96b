//! The vocabulary files of KDE's `KHangMan` and Parley, in both versions of the format.

use hangman_core::Language;

use super::Opened;
use super::xml::{Node, attribute, walk};
use crate::document::{Content, Document, PartName};
use crate::table::{Budget, Row, Table};
use crate::{Error, Format, OtherFile, Skip};

#[derive(Default)]
struct Draft {
    line: usize,
    /// The word, and then its translations.
    texts: Vec<String>,
    comment: String,
}

impl Draft {
    /// The word, its comment or else its translation, and its translation.
    fn row(&self) -> Row<'_> {
        let text = |index: usize| self.texts.get(index).map_or("", |text| text.trim());
        let comment = Some(self.comment.trim()).filter(|comment| !comment.is_empty());
        Row::new(self.line, [text(0), comment.unwrap_or(text(1)), text(1)])
    }
}

pub fn open(xml: &str, document: &mut Document, budget: &mut Budget) -> Opened {
    let (mut table, mut draft) = (Table::default(), Draft::default());
    let mut path: Vec<String> = Vec::new();
    walk(xml, |node, line| {
        let [outer, inner] = [1, 0].map(|up| path.iter().nth_back(up).map_or("", String::as_str));
        let has_locale = document.locale.is_some();
        match (&node, outer, inner) {
            (Node::Open(root, _), _, "") if *root != "kvtml" => {
                return Err(Error::NotAList(OtherFile::Markup));
            }
            (Node::Open("entry" | "e", _), ..) => (draft, draft.line) = (Draft::default(), line),
            (Node::Open(name @ ("translation" | "o" | "t"), tag), ..) => {
                draft.texts.push(String::new());
                if *name == "o" && !has_locale {
                    document.locale = locale(&attribute(tag, "l"));
                }
            }
            (Node::Text(tag), "identifier", "locale") if !has_locale => {
                document.locale = locale(tag);
            }
            (Node::Text(text), "translation", "text") | (Node::Text(text), "e", "o" | "t") => {
                if let Some(last) = draft.texts.last_mut() {
                    last.push_str(text);
                }
            }
            (Node::Text(text), "translation", "comment") if draft.texts.len() == 1 => {
                draft.comment.push_str(text);
            }
            (Node::Close(_), "entries", "entry") | (Node::Close(_), "kvtml", "e") => {
                match draft.row() {
                    row if row.cell(0).is_empty() => document.notes.warn(row.line, Skip::NoWord),
                    row => table.push(&row, budget)?,
                }
            }
            _ => {}
        }
        match node {
            Node::Open(name, _) => path.push(name.to_owned()),
            Node::Close(_) => _ = path.pop(),
            Node::Text(_) => {}
        }
        Ok(())
    })?;
    let hints = document.add(PartName::Whole, Content::Table(table));
    (hints.has_rows_only, hints.has_fixed_columns, hints.is_html) = (true, true, Some(false));
    Ok(Some(Format::Kvtml))
}

/// KDE's locales have their own spelling: `pt_BR.UTF-8`, `sr@latin`, `sr@ijekavianlatin`.
fn locale(name: &str) -> Option<Language> {
    let tag = name.trim().split(['@', '.']).next()?;
    match tag.split('_').next() {
        Some(code) if name.trim().ends_with("latin") => format!("{code}-Latn").parse().ok(),
        _ => tag.parse().ok(),
    }
}
