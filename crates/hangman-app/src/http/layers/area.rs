use axum::http::Uri;

/// The first segments of the JSON routes.
const API_SEGMENTS: [&str; 14] = [
    "sounds",
    "today",
    "tests",
    "games",
    "users",
    "rooms",
    "lists",
    "classes",
    "categories",
    "scores",
    "rankings",
    "healthz",
    "metrics",
    "openapi.json",
];

/// The part of the site that a path belongs to.
#[derive(Clone, Copy)]
pub enum Area {
    Api(&'static str),
    Endpoints,
    Pages,
}

impl Area {
    pub fn of(uri: &Uri) -> Self {
        let first = uri.path().split('/').nth(1).unwrap_or_default();
        match API_SEGMENTS.into_iter().find(|&segment| segment == first) {
            Some(segment) => Self::Api(segment),
            None if first == "_ah" => Self::Endpoints,
            None => Self::Pages,
        }
    }

    /// Metrics and logs name nothing finer than this, since a path can hold a secret.
    pub fn name(self) -> &'static str {
        match self {
            Self::Api(segment) => segment,
            Self::Endpoints => "_ah",
            Self::Pages => "pages",
        }
    }
}
