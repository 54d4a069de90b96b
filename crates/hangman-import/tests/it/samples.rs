//! The files in `tests/fixtures`, each with what it must give.

use std::path::Path;

use hangman_core::Clue;
use hangman_import::{Entries, Imported, Options};
use serde_json::{Value, json};

use crate::read_with;

/// Each file's name, what was read of it, and what is expected.
fn samples(folder: &str) -> Vec<(String, Imported, Value)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures")
        .join(folder);
    let file = |name: &str| std::fs::read(folder.join(name)).unwrap();
    let all: serde_json::Map<String, Value> =
        serde_json::from_slice(&file("expected.json")).unwrap();
    let read = |(name, expected): (String, Value)| {
        let options = Options {
            entries: (expected["args"] == json!(["--entries", "words"])).then_some(Entries::Words),
            ..Options::default()
        };
        let imported = read_with(file(&name), &options);
        (name, imported, expected)
    };
    all.into_iter().map(read).collect()
}

fn pairs(imported: &Imported) -> Value {
    imported
        .list
        .entries
        .iter()
        .map(|entry| json!([entry.word().as_str(), entry.clue().map(Clue::as_str)]))
        .collect()
}

#[test]
fn every_sample_gives_what_it_must() {
    let samples = samples("word-lists");
    assert_eq!(samples.len(), 14);
    for (name, imported, expected) in samples {
        let entries = expected["entries"].as_array().unwrap().iter();
        assert_eq!(
            pairs(&imported),
            entries
                .map(|entry| json!([entry["word"], entry["clue"]]))
                .collect::<Value>(),
            "{name}"
        );
        assert!(
            imported.warnings.len() as u64 >= expected["least_warnings"].as_u64().unwrap(),
            "{name}"
        );
    }
}

#[test]
fn every_list_that_is_easily_misread_gives_what_it_must() {
    let samples = samples("misread-lists");
    assert_eq!(samples.len(), 20);
    for (name, imported, expected) in samples {
        assert_eq!(pairs(&imported), expected["entries"], "{name}");
    }
}
