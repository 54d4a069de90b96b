//! Files that a browser saves.

use axum::http::header;
use axum::response::{IntoResponse, Response};

use crate::export::Sheet;

pub const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

pub fn csv(name: &str, sheet: Sheet) -> Response {
    attachment(name, "csv", "text/csv; charset=utf-8", sheet.into_file())
}

pub fn xlsx(name: &str, workbook: Vec<u8>) -> Response {
    attachment(name, "xlsx", XLSX, workbook)
}

pub fn page(name: &str, html: String) -> Response {
    attachment(name, "html", "text/html; charset=utf-8", html)
}

pub fn zip(name: &str, archive: Vec<u8>) -> Response {
    attachment(name, "zip", "application/zip", archive)
}

/// The file's name keeps the letters and digits of `name`, in any script.
fn attachment(name: &str, extension: &str, kind: &str, body: impl IntoResponse) -> Response {
    let words: Vec<&str> = name
        .split(|sign: char| sign.is_ascii() && !sign.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let file = format!("hangman-{}.{extension}", words.join("-"));
    let disposition = if file.is_ascii() {
        format!("attachment; filename=\"{file}\"")
    } else {
        format!(
            "attachment; filename*=UTF-8''{}",
            url::form_urlencoded::byte_serialize(file.as_bytes()).collect::<String>()
        )
    };
    (
        [
            (header::CONTENT_TYPE, kind.to_owned()),
            (header::CONTENT_DISPOSITION, disposition),
        ],
        body,
    )
        .into_response()
}
