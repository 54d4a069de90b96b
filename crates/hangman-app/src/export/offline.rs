//! A list as one page that plays it with no server, and that page as a SCORM 1.2 package.

use std::collections::HashMap;
use std::io::{Cursor, Write};

use askama::Template;
use base64::prelude::{BASE64_STANDARD, Engine};
use hangman_core::Game;
use serde_json::{Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::player::texts::{self, GAP};
use super::player::{Words, pack, plan};
use crate::messages::Messages;
use crate::service::{Homework, Result};
use crate::values::picture::{Picture, Theme};
use crate::values::secret::{hash, hex, new_token};
use crate::values::text::{for_xml, lines_of_code};
use crate::values::title::Title;

macro_rules! assets {
    ($($name:literal),* $(,)?) => { &[$(include_str!(concat!("../../assets/", $name))),*] };
}

const STYLES: &[&str] = assets![
    "styles/base.css",
    "styles/controls.css",
    "styles/board.css",
    "styles/keys.css",
    "styles/player.css"
];
const STYLES_FOR_WRITING: &[&str] = assets!["styles/writing.css"];
/// Each comes after those that it imports.
const SCRIPTS: &[&str] = assets![
    "scripts/morph.js",
    "scripts/presses.js",
    "scripts/switches.js",
    "scripts/keyboard.js",
    "scripts/voice.js",
    "player/rules.js",
    "player/view.js",
    "player/board.js",
    "player/sitting.js",
    "player/steps.js",
];
const SCRIPTS_FOR_WRITING: &[&str] =
    assets!["scripts/writing.js", "player/marking.js", "player/sheet.js"];
const SCRIPTS_FOR_A_LIST: &[&str] =
    assets!["player/keeper.js", "player/results.js", "player/file.js"];
const SCRIPTS_FOR_HOME: &[&str] = assets![
    "player/deck.js",
    "player/ending.js",
    "player/code.js",
    "player/qr.js",
    "player/home.js"
];
const STYLES_FOR_HOME: &[&str] = assets!["styles/home.css"];

pub struct Offline<'a> {
    pub messages: Messages,
    pub title: &'a Title,
    pub words: Words,
    /// The words' recordings, by their names.
    pub sounds: HashMap<String, Vec<u8>>,
    pub picture: Picture,
}

#[derive(Template)]
#[template(path = "export/game.html")]
struct Page<'a> {
    t: Messages,
    title: &'a str,
    picture: Picture,
    writes: bool,
    list: String,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Page,
    Scorm,
    /// It has sittings over several days, and gives a code to hand in.
    TakeHome,
}

pub fn take_home(t: Messages, homework: &Homework, now: jiff::Timestamp) -> Result<String> {
    let picture = Theme::Balloons.into();
    let mut pack = pack(
        t,
        picture,
        &homework.work,
        &homework.schedule,
        now,
        |name| sound_url(&homework.sounds, name),
    )?;
    pack["file"] = homework.id.into();
    pack["texts"]["notYou"] = t.room_not_you(GAP).into();
    // The page has the picture itself.
    pack["drawing"].take();
    Ok(Page {
        t,
        title: &homework.title,
        picture,
        writes: true,
        list: scramble(&pack.to_string()),
        kind: Kind::TakeHome,
    }
    .to_string())
}

fn sound_url(sounds: &HashMap<String, Vec<u8>>, name: &str) -> Option<String> {
    Some(format!(
        "data:audio/wav;base64,{}",
        BASE64_STANDARD.encode(sounds.get(name)?)
    ))
}

#[derive(Template)]
#[template(path = "export/imsmanifest.xml")]
struct Manifest {
    id: String,
    title: String,
}

impl Offline<'_> {
    pub fn page(&self) -> String {
        self.render(Kind::Page)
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
                ("index.html", self.render(Kind::Scorm)),
            ] {
                zip.start_file(name, SimpleFileOptions::default())?;
                zip.write_all(text.as_bytes())?;
            }
            Ok(zip.finish()?.into_inner())
        };
        pack().expect("writing to memory does not fail")
    }

    fn render(&self, kind: Kind) -> String {
        Page {
            t: self.messages,
            title: self.title.as_str(),
            picture: self.picture,
            writes: self.words.writing.is_some(),
            list: scramble(&self.data().to_string()),
            kind,
        }
        .to_string()
    }

    /// Changes with any word or rule, so that progress in one list is never read as another's. Adding a
    /// sentence, a recording or another answer leaves it alone.
    fn id(&self) -> String {
        let is_decisive = |line: &&str| {
            !["also\t", "sentence\t", "sound\t", "forgive\t"]
                .iter()
                .any(|key| line.starts_with(key))
        };
        let decisive = |game: &Game| {
            game.save()
                .lines()
                .filter(is_decisive)
                .collect::<Vec<_>>()
                .join("\n")
        };
        let mut saved: String = self.words.games.iter().map(decisive).collect();
        saved.extend(self.words.writing.as_ref().map(|_| "writing"));
        hex(&hash(&saved)[..6])
    }

    fn data(&self) -> Value {
        let (t, count) = (self.messages, self.words.games.len());
        let writes = self.words.writing.is_some();
        json!({
            "id": self.id(),
            // A retest on the same words must not open where the last one ended.
            "fileId": new_token(),
            "chart": self.words.chart(t, |name| sound_url(&self.sounds, name)),
            // Without writing, the words that were lost come once more at the end.
            "plan": if writes { plan() } else { json!({"gap": count, "mostLosses": 2}) },
            "texts": {
                "hangman": texts::of_hangman(t, self.words.rules(), self.picture),
                "writing": writes.then(|| texts::of_writing(t)),
                "place": t.offline_place(GAP, count),
                "progress": t.sitting_progress(GAP, count),
                "again": t.offline_again(),
                "score": if writes { t.sitting_written_of(GAP, count) } else { t.offline_solved(GAP, count) },
            },
        })
    }
}

impl Page<'_> {
    fn styles(&self) -> String {
        let all = [
            STYLES,
            if self.writes { STYLES_FOR_WRITING } else { &[] },
            if self.kind == Kind::TakeHome {
                STYLES_FOR_HOME
            } else {
                &[]
            },
        ]
        .concat()
        .concat();
        minifier::css::minify(&all)
            .expect("the styles are valid")
            .to_string()
    }

    /// The modules as one, since a page on a disk cannot import any. Comments are left out.
    fn script(&self) -> String {
        let scripts = [
            SCRIPTS,
            if self.writes {
                SCRIPTS_FOR_WRITING
            } else {
                &[]
            },
            if self.kind == Kind::TakeHome {
                SCRIPTS_FOR_HOME
            } else {
                SCRIPTS_FOR_A_LIST
            },
        ]
        .concat();
        let lines = scripts.into_iter().flat_map(lines_of_code);
        lines.filter(|line| !line.starts_with("import ")).collect()
    }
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
