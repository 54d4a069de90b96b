//! The browser that a page is for: its cookies, its words, and whether a script is asking.

use std::any::Any;

use askama::Template;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{Extensions, HeaderMap, HeaderValue, Method, StatusCode, Version, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum_extra::extract::cookie::{Cookie, CookieJar, SameSite};
use cookie::time::Duration;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::{Offset, TimeZone};
use tower_http::compression::{DefaultPredicate, Predicate};

use super::reader::Reader;
use crate::http::app::{App, Reach};
use crate::http::extract::cookies;
use crate::http::problem;
use crate::messages::{self, Messages};
use crate::service::{Error, Result};

/// The longest that browsers keep a cookie.
pub const LONGEST_COOKIE_LIFE: Duration = Duration::days(400);
/// `live.js` sends this header to get only a page's title and main element.
const PART_HEADER: &str = "hangman-part";
/// A script keeps the device's minutes east of UTC in it.
const OFFSET_COOKIE: &str = "offset";
/// Compressing a part of up to this size would cost more than the move that it answers.
const SMALL_PART: usize = 12 * 1024;

pub struct Browser {
    pub app: App,
    pub messages: Messages,
    pub reader: Reader,
    pub is_script: bool,
    is_post: bool,
    host: Option<HeaderValue>,
    cookies: CookieJar,
    new_cookies: CookieJar,
}

impl FromRequestParts<App> for Browser {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let cookies = cookies(&parts.headers);
        let reader = Reader::of(parts.uri.path(), &parts.headers, &cookies);
        Ok(Self {
            app: app.clone(),
            messages: reader.messages,
            reader,
            is_script: parts.headers.contains_key(PART_HEADER),
            is_post: parts.method == Method::POST,
            host: parts.headers.get(header::HOST).cloned(),
            cookies,
            new_cookies: CookieJar::new(),
        })
    }
}

impl Browser {
    /// The server's address, as other devices can use it.
    pub fn site(&self) -> String {
        self.app.shared_url(self.host.as_ref())
    }

    /// What to do, if that address works on this computer alone.
    pub fn site_warning(&self) -> Option<messages::Html> {
        let warning = || match self.app.config.reach {
            Reach::Unknown => self.messages.host_unknown_address_html(),
            _ => self.messages.host_private_server_html(),
        };
        self.app.has_no_shared_url(self.host.as_ref()).then(warning)
    }

    /// That of the device's clock, if a script has told it.
    pub fn offset(&self) -> Option<Offset> {
        let minutes: i32 = self.cookie(OFFSET_COOKIE)?.parse().ok()?;
        Offset::from_seconds(minutes.checked_mul(60)?).ok()
    }

    /// Whether our scripts have run in this browser.
    pub fn has_scripts(&self) -> bool {
        self.offset().is_some()
    }

    pub fn zone(&self) -> TimeZone {
        self.app.service.clock().zone_of(self.offset())
    }

    pub fn today(&self) -> Date {
        self.zone()
            .to_datetime(self.app.service.clock().now())
            .date()
    }

    /// The day of a moment, in words.
    pub fn date(&self, moment: Timestamp) -> String {
        self.messages.date(self.zone().to_datetime(moment).date())
    }

    pub fn cookie(&self, name: &str) -> Option<String> {
        Some(self.cookies.get(name)?.value().to_owned())
    }

    /// The cookie goes with the next response that this makes.
    pub fn set_cookie(&mut self, name: &'static str, value: &str, path: &str, life: Duration) {
        let cookie = Cookie::build((name, value.to_owned()))
            .path(path.to_owned())
            .max_age(life)
            .http_only(true)
            .same_site(SameSite::Lax)
            .secure(self.app.config.is_secure());
        self.new_cookies = std::mem::take(&mut self.new_cookies).add(cookie);
    }

    pub fn remove_cookie(&mut self, name: &'static str, path: &str) {
        self.set_cookie(name, "", path, Duration::ZERO);
    }

    pub fn show(&self, page: &impl Template) -> Response {
        self.show_to(self.reader, page)
    }

    fn show_to(&self, reader: Reader, page: &impl Template) -> Response {
        let html = render(
            page,
            if self.is_script {
                Frame::Part
            } else {
                Frame::Whole(reader)
            },
        );
        let is_small_part = self.is_script && html.len() <= SMALL_PART;
        let mut response = self.with_cookies(Html(html));
        if is_small_part {
            response.extensions_mut().insert(Uncompressed);
        }
        response
    }

    pub fn redirect(&self, path: &str) -> Response {
        self.with_cookies(Redirect::to(path))
    }

    /// The answer to a post that changed the page at `path`. A script gets the new page at once.
    /// A browser without one is redirected, so that reloading does not post again.
    pub async fn show_changed<T: Template>(
        &self,
        path: &str,
        page: impl Future<Output = Result<T>>,
    ) -> Result<Response> {
        if !self.is_script {
            return Ok(self.redirect(path));
        }
        let page = page.await?;
        Ok(([(header::CONTENT_LOCATION, path)], self.show(&page)).into_response())
    }

    /// A page again, with the reason why its form was refused. A failure stays an error.
    pub fn show_refusal<T: Template>(
        &self,
        error: Error,
        page: impl FnOnce(String) -> T,
    ) -> Result<Response> {
        let refusal = error.into_refusal()?;
        let page = page(self.messages.explain(&refusal));
        let reader = Reader {
            is_refused: self.is_post,
            ..self.reader
        };
        Ok((problem::status(refusal.code()), self.show_to(reader, &page)).into_response())
    }

    fn with_cookies(&self, response: impl IntoResponse) -> Response {
        (self.new_cookies.clone(), response).into_response()
    }
}

/// How much of a page is wanted. `base.html` obeys it.
#[derive(Clone, Copy)]
pub enum Frame {
    Whole(Reader),
    /// Only the title and the main element.
    Part,
}

impl Frame {
    pub fn is_part(self) -> bool {
        matches!(self, Self::Part)
    }

    pub fn door(self) -> super::door::Door {
        match self {
            Self::Whole(reader) => reader.door,
            Self::Part => super::door::Door::None,
        }
    }

    pub fn is_refused(self) -> bool {
        matches!(self, Self::Whole(reader) if reader.is_refused)
    }

    pub fn is_easy(self) -> bool {
        matches!(self, Self::Whole(reader) if reader.is_easy)
    }
}

pub fn render(page: &impl Template, frame: Frame) -> String {
    page.render_with_values(&("frame", &frame as &dyn Any))
        .expect("a page's values can all be written")
}

#[derive(Clone)]
struct Uncompressed;

pub fn is_worth_compressing() -> impl Predicate {
    let is_unmarked = |_: StatusCode, _: Version, _: &HeaderMap, extensions: &Extensions| {
        extensions.get::<Uncompressed>().is_none()
    };
    DefaultPredicate::new().and(is_unmarked)
}
