//! Swagger UI at `/docs`, for trying the API.

use std::io::{self, Cursor};
use std::sync::LazyLock;

use axum::Router;
use axum::http::header;
use axum::response::{Html, IntoResponse};
use axum::routing::get;
use utoipa_swagger_ui_vendored::SWAGGER_UI_VENDORED;
use zip::ZipArchive;

use crate::http::app::App;

const PAGE: &str = include_str!("../../../templates/explorer.html");
const START: &str = include_str!("../../../assets/explorer.js");
const POLICY: &str = "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'";

static STYLE: LazyLock<String> = LazyLock::new(|| unpack("swagger-ui.css"));
static SCRIPT: LazyLock<String> = LazyLock::new(|| unpack("swagger-ui-bundle.js"));

pub fn routes() -> Router<App> {
    Router::new()
        .route(
            "/docs",
            get(async || ([(header::CONTENT_SECURITY_POLICY, POLICY)], Html(PAGE))),
        )
        .route("/docs/swagger-ui.css", get(async || file("css", &STYLE)))
        .route(
            "/docs/swagger-ui-bundle.js",
            get(async || file("javascript", &SCRIPT)),
        )
        .route(
            "/docs/swagger-initializer.js",
            get(async || file("javascript", START)),
        )
}

fn file(kind: &str, text: &'static str) -> impl IntoResponse + use<> {
    (
        [(header::CONTENT_TYPE, format!("text/{kind}; charset=utf-8"))],
        text,
    )
}

fn unpack(name: &str) -> String {
    let read = || {
        let mut archive = ZipArchive::new(Cursor::new(SWAGGER_UI_VENDORED)).ok()?;
        let folder = archive.root_dir(zip::read::root_dir_common_filter).ok()??;
        let path = format!("{}/dist/{name}", folder.display());
        io::read_to_string(archive.by_name(&path).ok()?).ok()
    };
    read().expect("the archive is built in, and has this file")
}
