//! Gives an error a body in the shape that the request's sender expects.

use axum::extract::Request;
use axum::http::{HeaderMap, HeaderValue, header};
use axum::middleware::Next;
use axum::response::Response;

use super::area::Area;
use crate::http::problem::{Problem, with_body};
use crate::http::{endpoints, pages};
use crate::service::Error;

pub async fn word(request: Request, next: Next) -> Response {
    let shape = match Area::of(request.uri()) {
        Area::Endpoints => endpoints::failure,
        Area::Pages if accepts_html(request.headers()) => pages::failure,
        Area::Api(_) | Area::Pages => readable_problem,
    };
    with_body(next.run(request).await, shape)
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
    for name in [
        header::ACCESS_CONTROL_ALLOW_ORIGIN,
        header::ACCESS_CONTROL_EXPOSE_HEADERS,
    ] {
        response
            .headers_mut()
            .insert(name, HeaderValue::from_static("*"));
    }
    response
}
