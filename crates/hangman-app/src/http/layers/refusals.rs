//! Gives an error a body in the shape that the request's sender expects.

use axum::extract::Request;
use axum::http::{HeaderMap, HeaderValue, header};

use axum::response::Response;

use super::area::Area;
use crate::http::problem::{Problem, with_body};
use crate::http::{endpoints, pages};
use crate::refusal::RequestFault;
use crate::service::Error;

pub async fn word<F: Future<Output = Response>>(
    request: Request,
    next: impl FnOnce(Request) -> F,
) -> Response {
    let area = Area::of(request.uri());
    let headers = request.headers();
    let reader = matches!(area, Area::Pages).then(|| pages::Reader::of(headers));
    let accepts_html = accepts_html(headers);
    let response = next(request).await;
    let is_from_page = response.extensions().get::<pages::FromPage>().is_some();
    let reader = reader.filter(|_| accepts_html || is_from_page);
    with_body(response, |error| match (area, reader) {
        (Area::Endpoints, _) => endpoints::failure(error),
        (_, Some(reader)) => pages::failure(error, reader),
        (_, None) => readable_problem(error),
    })
}

/// `//metrics` would otherwise become `/metrics`, after a proxy's rule for that path had let it by.
pub fn of_doubled_slash(request: &Request) -> Option<Response> {
    let is_doubled = request.uri().path().starts_with("//");
    is_doubled.then(|| readable_problem(&RequestFault::NothingHere.into()))
}

fn accepts_html(headers: &HeaderMap) -> bool {
    let types = headers
        .get(header::ACCEPT)
        .and_then(|types| types.to_str().ok());
    types.is_some_and(|types| types.contains("text/html"))
}

/// An error may come from outside the API's CORS layer, and other sites must still be able to read it.
fn readable_problem(error: &Error) -> Response {
    let mut response = Problem::response(error);
    let headers = response.headers_mut();
    headers.insert(
        header::ACCESS_CONTROL_ALLOW_ORIGIN,
        HeaderValue::from_static("*"),
    );
    headers.insert(
        header::ACCESS_CONTROL_EXPOSE_HEADERS,
        HeaderValue::from_static("location,retry-after"),
    );
    response
}
