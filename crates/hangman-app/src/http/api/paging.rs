//! Lists, a page at a time.

use axum::Json;
use axum::extract::FromRequestParts;
use axum::http::header;
use axum::http::request::Parts;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::http::app::App;
use crate::http::extract::Query;
use crate::refusal::RequestFault;
use crate::service::{Error, Result, Span};

const DEFAULT_LIMIT: usize = 50;
pub const LARGEST_LIMIT: usize = 500;
const LARGEST_OFFSET: usize = 1_000_000_000;

#[derive(Serialize, ToSchema)]
pub struct List<T> {
    pub items: Vec<T>,
    /// The URL of the next page, if there is one.
    #[schema(required)]
    pub next: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct PageQuery {
    /// The most items on a page.
    #[param(minimum = 1, maximum = 500, default = 50, nullable = false)]
    limit: Option<usize>,
    /// The items to pass over. Follow `next` rather than setting it.
    #[param(maximum = 1_000_000_000, nullable = false)]
    offset: Option<usize>,
}

/// `DEFAULT` is the size of a page unless the request sets one.
pub struct Paging<const DEFAULT: usize = DEFAULT_LIMIT> {
    asked: Span,
    next_url: String,
}

impl<const DEFAULT: usize> FromRequestParts<App> for Paging<DEFAULT> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let Query(PageQuery { limit, offset }) = Query::from_request_parts(parts, app).await?;
        let limit = limit.unwrap_or(DEFAULT);
        let offset = offset.unwrap_or(0);
        if !(1..=LARGEST_LIMIT).contains(&limit) || offset > LARGEST_OFFSET {
            return Err(RequestFault::PageOutOfRange {
                most_items: LARGEST_LIMIT,
                most_offset: LARGEST_OFFSET,
            }
            .into());
        }
        let others = url::form_urlencoded::parse(parts.uri.query().unwrap_or_default().as_bytes())
            .filter(|(name, _)| name != "offset");
        let query = url::form_urlencoded::Serializer::new(String::new())
            .extend_pairs(others)
            .append_pair("offset", &(offset + limit).to_string())
            .finish();
        Ok(Self {
            asked: Span { offset, limit },
            next_url: format!(
                "{}{}?{query}",
                app.base_url(parts.headers.get(header::HOST)),
                parts.uri.path()
            ),
        })
    }
}

impl<const DEFAULT: usize> Paging<DEFAULT> {
    /// One item more than the page holds, which shows whether there is a next.
    pub fn span(&self) -> Span {
        Span {
            limit: self.asked.limit + 1,
            ..self.asked
        }
    }

    /// The page of items that were fetched by `span`.
    pub fn page<T>(self, mut items: Vec<T>) -> Json<List<T>> {
        let next = (items.len() > self.asked.limit).then_some(self.next_url);
        items.truncate(self.asked.limit);
        Json(List { items, next })
    }

    /// The page out of a whole list.
    pub fn cut<T>(self, all: impl IntoIterator<Item = T>) -> Json<List<T>> {
        let Span { offset, limit } = self.span();
        self.page(all.into_iter().skip(offset).take(limit).collect())
    }
}
