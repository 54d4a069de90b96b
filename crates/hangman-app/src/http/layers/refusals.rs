//! Gives an error a body in the shape that the request's sender expects.

use axum::extract::Request;
use axum::http::{HeaderMap, header};
use axum::response::Response;

use super::area::Area;
use super::cors;
use crate::http::extract::cookies;
use crate::http::problem::{Problem, with_body};
use crate::http::{endpoints, pages};
use crate::refusal::RequestFault;
use crate::service::Error;

pub struct Wording {
    area: Area,
    reader: Option<pages::Reader>,
    accepts_html: bool,
}

impl Wording {
    pub fn of(request: &Request, area: Area) -> Self {
        let headers = request.headers();
        Self {
            area,
            reader: matches!(area, Area::Pages)
                .then(|| pages::Reader::of(request.uri().path(), headers, &cookies(headers))),
            accepts_html: accepts_html(headers),
        }
    }

    pub fn apply(self, response: Response) -> Response {
        let is_from_page = response.extensions().get::<pages::FromPage>().is_some();
        let reader = self.reader.filter(|_| self.accepts_html || is_from_page);
        with_body(response, |error| match (self.area, reader) {
            (Area::Endpoints, _) => endpoints::failure(error),
            (_, Some(reader)) => pages::failure(error, reader),
            (_, None) => readable_problem(error),
        })
    }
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

/// Other sites can read it even if their path was outside the API.
fn readable_problem(error: &Error) -> Response {
    let mut response = Problem::response(error);
    cors::let_any_site_read(&mut response);
    response
}
