//! Files that a browser saves.

use axum::body::Body;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, TryStreamExt, stream};

use crate::export::{self, ReportWorkbook, Sheet};
use crate::messages::Messages;
use crate::refusal::Thing;
use crate::service::{Host, Result, Service};

const CSV: &str = "text/csv; charset=utf-8";
pub const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

pub fn csv(name: &str, sheet: Sheet) -> Response {
    attachment(name, "csv", CSV, sheet.into_file())
}

/// It is written as it is sent, a few players at a time.
pub async fn report_csv(service: &Service, host: &Host, messages: Messages) -> Result<Response> {
    let mut parts = service.rooms.report_parts(host).await?;
    let start = parts
        .try_next()
        .await?
        .map(|first| export::report(messages, &first).into_file());
    let rest = parts.map_ok(move |part| export::report(messages, &part).into_more_text());
    Ok(attachment(
        &host.room.code,
        "csv",
        CSV,
        Body::from_stream(stream::iter(start.map(Ok)).chain(rest)),
    ))
}

pub async fn report_xlsx(service: &Service, host: &Host, messages: Messages) -> Result<Response> {
    let mut parts = service.rooms.report_parts(host).await?;
    let first = parts.try_next().await?.ok_or(Thing::Room)?;
    let mut next = parts.try_next().await?;
    let is_long = next.is_some();
    let mut workbook = service
        .work(move || ReportWorkbook::new(messages, first, is_long))
        .await?;
    while let Some(part) = next {
        workbook = service.work(move || workbook.with(part)).await?;
        next = parts.try_next().await?;
    }
    Ok(xlsx(
        &host.room.code,
        service.work(move || workbook.finish()).await?,
    ))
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

pub fn json(name: &str, value: &impl serde::Serialize) -> Response {
    attachment(
        name,
        "json",
        "application/json",
        format!("{:#}\n", serde_json::json!(value)),
    )
}

/// It is read as it is sent.
pub fn file(name: &str, extension: &str, file: std::fs::File) -> Response {
    let length = file
        .metadata()
        .ok()
        .map(|own| [(header::CONTENT_LENGTH, own.len())]);
    let body = Body::from_stream(tokio_util::io::ReaderStream::with_capacity(
        tokio::fs::File::from_std(file),
        64 * 1024,
    ));
    attachment(name, extension, "application/octet-stream", (length, body))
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
