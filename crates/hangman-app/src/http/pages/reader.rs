//! How someone wants to read the pages, as their request says.

use axum::http::HeaderMap;

use crate::http::extract::cookies;
use crate::messages::Messages;

pub const EASY_COOKIE: &str = "easy";

#[derive(Clone, Copy)]
pub struct Reader {
    pub messages: Messages,
    /// Lower case, sans serif and larger.
    pub is_easy: bool,
}

impl Reader {
    pub fn of(headers: &HeaderMap) -> Self {
        Self {
            messages: Messages::english().in_page(),
            is_easy: cookies(headers).any(|cookie| cookie.name() == EASY_COOKIE),
        }
    }
}
