//! A list as one page that plays it with no server, and that page as a SCORM 1.2 package.

mod data;

use std::io::{Cursor, Write};

use askama::Template;
use base64::prelude::{BASE64_STANDARD, Engine};
use hangman_core::{Game, Rules};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::messages::Messages;
use crate::values::picture::Picture;
use crate::values::text::for_xml;
use crate::values::title::Title;

const STYLES: [&str; 6] = [
    include_str!("../../../assets/styles/base.css"),
    include_str!("../../../assets/styles/controls.css"),
    include_str!("../../../assets/styles/board.css"),
    include_str!("../../../assets/styles/keys.css"),
    include_str!("../../../assets/styles/school.css"),
    include_str!("../../../assets/styles/paper.css"),
];

/// Each comes after those that it imports.
const SCRIPTS: [&str; 9] = [
    include_str!("../../../assets/scripts/morph.js"),
    include_str!("../../../assets/scripts/presses.js"),
    include_str!("../../../assets/scripts/switches.js"),
    include_str!("../../../assets/scripts/keyboard.js"),
    include_str!("../../../assets/scripts/voice.js"),
    include_str!("../../../assets/export/rules.js"),
    include_str!("../../../assets/export/view.js"),
    include_str!("../../../assets/export/progress.js"),
    include_str!("../../../assets/export/page.js"),
];

pub struct Offline<'a> {
    pub messages: Messages,
    pub title: &'a Title,
    /// At least one, all by the same rules.
    pub games: &'a [Game],
    pub picture: Picture,
    /// Offers to read each word aloud.
    pub has_voice: bool,
}

#[derive(Template)]
#[template(path = "export/game.html")]
struct Page<'a> {
    t: Messages,
    title: &'a str,
    rules: &'a Rules,
    direction: &'static str,
    drawing: String,
    list: String,
    is_scorm: bool,
}

#[derive(Template)]
#[template(path = "export/imsmanifest.xml")]
struct Manifest {
    id: String,
    title: String,
}

impl Offline<'_> {
    pub fn page(&self) -> String {
        self.render(false)
    }

    pub fn scorm(&self) -> Vec<u8> {
        let manifest = Manifest {
            id: self.id(),
            title: for_xml(self.title.as_str()),
        };
        let pack = || -> zip::result::ZipResult<Vec<u8>> {
            let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
            for (name, text) in [
                ("imsmanifest.xml", manifest.to_string()),
                ("index.html", self.render(true)),
            ] {
                zip.start_file(name, SimpleFileOptions::default())?;
                zip.write_all(text.as_bytes())?;
            }
            Ok(zip.finish()?.into_inner())
        };
        pack().expect("writing to memory does not fail")
    }

    fn render(&self, is_scorm: bool) -> String {
        let rules = self.games[0].rules();
        Page {
            t: self.messages,
            title: self.title.as_str(),
            rules,
            direction: if rules.language().is_right_to_left() {
                "rtl"
            } else {
                "ltr"
            },
            drawing: self.picture.drawing().map(|(_, shapes)| shapes).collect(),
            list: scramble(&self.data().to_string()),
            is_scorm,
        }
        .to_string()
    }
}

fn styles() -> String {
    let all = STYLES.concat();
    minifier::css::minify(&all)
        .expect("the styles are valid")
        .to_string()
}

/// The modules as one, since a page on a disk cannot import any. Comments are left out.
fn script() -> String {
    let lines = SCRIPTS
        .iter()
        .flat_map(|script| script.split_inclusive('\n'));
    let is_code = |line: &&str| {
        !["import ", "//", "/*", "*"]
            .iter()
            .any(|start| line.starts_with(start))
    };
    lines.map(str::trim_start).filter(is_code).collect()
}

/// This keeps the answers from a glance at the source, and from nobody who tries.
fn scramble(text: &str) -> String {
    let bytes: Vec<u8> = text
        .bytes()
        .zip((0..251).cycle())
        .map(|(byte, key)| byte ^ key)
        .collect();
    BASE64_STANDARD.encode(bytes)
}
