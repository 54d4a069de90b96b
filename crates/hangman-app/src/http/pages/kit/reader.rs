//! How someone wants to read the pages, as their request says.

use std::sync::LazyLock;

use axum::http::{HeaderMap, header};
use axum_extra::extract::CookieJar;

use super::door::Door;
use crate::messages::Messages;
use hangman_import::language;

pub const PUPIL_COOKIE: &str = "pupil";
pub const DEVICE_COOKIE: &str = "device";
pub const EASY_COOKIE: &str = "easy";
pub const LOCALE_COOKIE: &str = "locale";

/// The tag of each language of the interface, and its name in itself.
pub static LANGUAGES: LazyLock<Vec<(&str, String)>> = LazyLock::new(|| {
    let named = |messages: Messages| (messages.locale(), language::own_name(messages.locale()));
    Messages::all().map(named).collect()
});

#[derive(Clone, Copy)]
pub struct Reader {
    pub messages: Messages,
    /// Lower case, sans serif and larger.
    pub is_easy: bool,
    pub door: Door,
    /// The page answers a form that was refused.
    pub is_refused: bool,
}

impl Reader {
    pub fn of(path: &str, headers: &HeaderMap, cookies: &CookieJar) -> Self {
        // Either may have ended since. Her own page finds that out.
        let is_in_class = [PUPIL_COOKIE, DEVICE_COOKIE]
            .iter()
            .any(|name| cookies.get(name).is_some());
        let is_easy = cookies.get(EASY_COOKIE).is_some();
        let chosen = cookies
            .get(LOCALE_COOKIE)
            .and_then(|cookie| Messages::for_tag(cookie.value()));
        let messages = chosen.unwrap_or_else(|| Messages::for_first_of(accepted(headers)));
        Self {
            messages: messages.in_page(),
            is_easy,
            door: Door::of(path, is_in_class),
            is_refused: false,
        }
    }
}

/// The browser's languages, the best liked first.
fn accepted(headers: &HeaderMap) -> impl Iterator<Item = String> {
    let list = headers.get(header::ACCEPT_LANGUAGE);
    let list = list.and_then(|list| list.to_str().ok()).unwrap_or_default();
    accept_language::parse_with_quality(list)
        .into_iter()
        .filter_map(|(tag, quality)| (quality > 0.0).then_some(tag))
}
