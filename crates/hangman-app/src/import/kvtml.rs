//! The vocabulary files of KDE's `KHangMan` and Parley, in both versions of the format.

use std::borrow::Cow;

use super::xml::{Node, attribute, walk};
use super::{Collector, Error, Finding, OtherFile, Result, Row, Skip};

/// A row is the word, its comment or else its translation, and its translation.
#[derive(Default)]
struct Draft {
    line: usize,
    translations: usize,
    word: String,
    comment: String,
    translation: String,
}

pub fn read(xml: &str, collector: &mut Collector<'_>) -> Result<()> {
    collector.detect(Finding::Kvtml);
    collector.has_rows_only = true;
    collector.hidden = vec![2];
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
                if name == "o" && collector.language.is_none() {
                    collector.language = attribute(tag, "l").and_then(|tag| tag.parse().ok());
                }
                path.push(name.to_owned());
            }
            (Node::Text(tag), ["identifier", "locale"]) if collector.language.is_none() => {
                collector.language = tag
                    .trim()
                    .split(['@', '.'])
                    .next()
                    .and_then(|tag| tag.parse().ok());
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
                    collector.warn(*line, Skip::NoWord);
                } else {
                    let clue = if comment.trim().is_empty() {
                        translation
                    } else {
                        comment
                    };
                    collector.push(Row {
                        line: *line,
                        cells: [word.trim(), clue, translation].map(Cow::from).into(),
                    })?;
                }
            }
            (Node::Close(_), _) => _ = path.pop(),
            (Node::Text(_), _) => {}
        }
        Ok(())
    })
}
