//! Lets other sites call the JSON API. No route there heeds a cookie, so any site may.
//!
//! The headers are constant, and a tower layer would box each route again to add them.

use axum::extract::Request;
use axum::http::{HeaderName, HeaderValue, Method, StatusCode, header};
use axum::response::{IntoResponse, Response};

use super::area::Area;

const PERMISSIONS: [(HeaderName, &str); 3] = [
    (header::ACCESS_CONTROL_ALLOW_METHODS, "*"),
    (
        header::ACCESS_CONTROL_ALLOW_HEADERS,
        "authorization,content-type",
    ),
    (header::ACCESS_CONTROL_MAX_AGE, "7200"),
];

pub enum Cors {
    Closed,
    Open,
    /// A browser asks whether it may send a request.
    Preflight,
}

impl Cors {
    pub fn of(request: &Request, area: Area) -> Self {
        let is_explorer = || request.uri().path().split('/').nth(1) == Some("docs");
        if !(matches!(area, Area::Api(_)) || is_explorer()) {
            Self::Closed
        } else if request.method() == Method::OPTIONS {
            Self::Preflight
        } else {
            Self::Open
        }
    }

    pub fn apply(self, mut response: Response) -> Response {
        match self {
            Self::Closed => return response,
            // No route takes the method, so this is the router's way to say that the path exists.
            Self::Preflight if response.status() == StatusCode::METHOD_NOT_ALLOWED => {
                let methods = response.headers_mut().remove(header::ALLOW);
                let methods = methods.map(|methods| [(header::ALLOW, methods)]);
                response = (PERMISSIONS, methods, ()).into_response();
            }
            Self::Preflight | Self::Open => {}
        }
        let_any_site_read(&mut response);
        response
    }
}

pub fn let_any_site_read(response: &mut Response) {
    let headers = response.headers_mut();
    headers.insert(
        header::ACCESS_CONTROL_ALLOW_ORIGIN,
        HeaderValue::from_static("*"),
    );
    headers.insert(
        header::ACCESS_CONTROL_EXPOSE_HEADERS,
        HeaderValue::from_static("location,retry-after"),
    );
}
