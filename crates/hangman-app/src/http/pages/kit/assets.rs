//! The style sheet, scripts and pictures, embedded in the program.

use std::sync::LazyLock;

use axum::Router;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::routing::get;

use crate::http::app::App;
use crate::http::extract::Path;
use crate::refusal::Thing;
use crate::service::Result;
use crate::values::secret::{hash, hex};
use crate::values::text::lines_of_code;

macro_rules! embed {
    ($($name:literal),* $(,)?) => { [$(($name, include_str!(concat!("../../../../assets/", $name)))),*] };
}

const STYLES: [(&str, &str); 15] = embed![
    "styles/base.css",
    "styles/controls.css",
    "styles/board.css",
    "styles/keys.css",
    "styles/player.css",
    "styles/writing.css",
    "styles/pages.css",
    "styles/doors.css",
    "styles/pupil.css",
    "styles/rooms.css",
    "styles/projector.css",
    "styles/lists.css",
    "styles/school.css",
    "styles/markbook.css",
    "styles/paper.css",
];
const FILES: [(&str, &str); 45] = embed![
    "icon.svg",
    "player/app.js",
    "player/board.js",
    "player/games.js",
    "player/shelves.js",
    "scripts/device.js",
    "player/deck.js",
    "player/ending.js",
    "player/marking.js",
    "player/outbox.js",
    "player/practice.js",
    "player/rules.js",
    "player/sheet.js",
    "player/sitting.js",
    "player/steps.js",
    "player/storage.js",
    "player/view.js",
    "scripts/recorder.js",
    "scripts/wav.js",
    "scripts/writing.js",
    "scripts/main.js",
    "scripts/conveniences.js",
    "scripts/editor.js",
    "scripts/keyboard.js",
    "scripts/language.js",
    "scripts/layouts.js",
    "scripts/live.js",
    "scripts/morph.js",
    "scripts/presses.js",
    "scripts/sound.js",
    "scripts/submitter.js",
    "scripts/switches.js",
    "scripts/test.js",
    "scripts/timer.js",
    "scripts/typing.js",
    "scripts/voice.js",
    "story/coats.svg",
    "story/ford.svg",
    "story/forest.svg",
    "story/hut.svg",
    "story/keeper.svg",
    "story/ledger.svg",
    "story/peg.svg",
    "story/road.svg",
    "story/telephone.svg",
];

/// Drawn from the SVG files beside them, since messengers and home screens show no SVG.
const PICTURES: [(&str, &[u8]); 5] = [
    (
        "icon-192.png",
        include_bytes!("../../../../assets/icon-192.png"),
    ),
    (
        "icon-512.png",
        include_bytes!("../../../../assets/icon-512.png"),
    ),
    (
        "previews/challenge.png",
        include_bytes!("../../../../assets/previews/challenge.png"),
    ),
    (
        "previews/daily.png",
        include_bytes!("../../../../assets/previews/daily.png"),
    ),
    (
        "previews/list.png",
        include_bytes!("../../../../assets/previews/list.png"),
    ),
];

/// A device keeps a page made of these with the files, and must get both anew when either changes.
const APP_TEMPLATES: &str = concat!(
    include_str!("../../../../templates/base.html"),
    include_str!("../../../../templates/app.html"),
    include_str!("../../../../templates/player/practice.html"),
    include_str!("../../../../templates/player/steps.html"),
);

static STYLE: LazyLock<String> = LazyLock::new(|| STYLES.map(|(_, text)| text).concat());
/// A first visit should not wait for the scripts' comments.
static SERVED: LazyLock<[(&str, String); FILES.len()]> = LazyLock::new(|| {
    FILES.map(|(name, text)| match name.rsplit('.').next() {
        Some("js") => (name, lines_of_code(text).collect()),
        _ => (name, text.to_owned()),
    })
});
/// Changes with any file, so that browsers may keep them for good.
static VERSION: LazyLock<String> = LazyLock::new(|| {
    hex(&hash(&(FILES.map(|(_, text)| text).concat() + &STYLE + APP_TEMPLATES))[..4])
});

pub fn folder() -> String {
    format!("/assets/{}", *VERSION)
}

/// The addresses of all that a device needs to play without the server. The first is on every page.
pub fn for_the_app() -> Vec<String> {
    let names = FILES
        .iter()
        .map(|&(name, _)| name)
        .filter(|name| !name.starts_with("story/"));
    ["style.css"]
        .into_iter()
        .chain(names)
        .map(|name| format!("{}/{name}", folder()))
        .collect()
}

pub fn routes() -> Router<App> {
    Router::new()
        .route(
            "/assets/{version}/{*name}",
            get(async |Path((version, name)): Path<(String, String)>| file(&version, &name)),
        )
        .route("/favicon.ico", get(async || file("", "icon.svg")))
}

fn file(version: &str, name: &str) -> Result<Response> {
    let known = SERVED
        .iter()
        .map(|(name, text)| (*name, text.as_str()))
        .chain([("style.css", STYLE.as_str())])
        .map(|(name, text)| (name, text.as_bytes()))
        .chain(PICTURES)
        .find(|&(known, _)| known == name);
    let (_, text) = known.ok_or(Thing::File)?;
    let kind = match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("png") => "image/png",
        _ => "image/svg+xml",
    };
    // During an upgrade, a page of the other release may ask this node.
    let cache = if version == *VERSION {
        "public, max-age=31536000, immutable"
    } else {
        "no-cache"
    };
    Ok((
        [(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, cache)],
        text,
    )
        .into_response())
}
