//! Files that a browser saves.

use axum::http::header;
use axum::response::{IntoResponse, Response};

use crate::export::Sheet;

pub fn csv(name: &str, sheet: Sheet) -> Response {
    let disposition = format!("attachment; filename=\"hangman-{name}.csv\"");
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8".to_owned()),
        (header::CONTENT_DISPOSITION, disposition),
    ];
    (headers, sheet.into_file()).into_response()
}
