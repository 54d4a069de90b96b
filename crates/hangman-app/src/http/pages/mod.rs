//! The browser game: pages with ordinary forms. Scripts only make them quicker and livelier.

mod account;
mod assets;
mod board;
mod browser;
mod choices;
mod classes;
mod code;
mod daily;
mod failure;
mod first_words;
mod form;
mod game;
mod home;
mod lists;
mod mail;
mod mine;
mod options;
mod own_lists;
mod picture;
mod practice;
mod preferences;
mod pupil;
mod pupil_browser;
mod qr;
mod reader;
mod records;
mod rooms;
mod run;
mod sign_in;
mod source_form;
mod visitor;

use axum::Router;
use axum::response::IntoResponse;
pub use failure::{FromPage, failure};
pub use reader::Reader;
use tower::util::MapResponseLayer;
use tower_http::CompressionLevel;
use tower_http::compression::CompressionLayer;
use tower_http::csrf::CsrfLayer;

use super::app::App;
use crate::refusal::RequestFault;
use crate::service::Error;

pub fn routes(app: &App) -> Router<App> {
    let public_url = app.config.reach.public_url();
    let csrf = public_url
        .and_then(|origin| CsrfLayer::new().add_trusted_origin(origin).ok())
        .unwrap_or_default()
        .with_rejection_response(|_| Error::from(RequestFault::CrossSiteForm).into_response());
    // A page is compressed anew at each request, so speed counts for more than size.
    let compress = CompressionLayer::new()
        .quality(CompressionLevel::Fastest)
        .compress_when(browser::is_worth_compressing());
    let protect = MapResponseLayer::new(failure::as_page);
    Router::new()
        .merge(home::routes())
        .merge(game::routes())
        .merge(daily::routes())
        .merge(first_words::routes())
        .merge(preferences::routes())
        .merge(run::routes())
        .merge(mine::routes())
        .merge(lists::routes())
        .merge(practice::routes())
        .merge(classes::routes())
        .merge(pupil::routes())
        .merge(records::routes())
        .merge(account::routes())
        .merge(sign_in::routes())
        .merge(code::routes())
        .merge(rooms::routes())
        // Layers that are added in one call are boxed once, and not once for each.
        .layer((protect.clone(), compress.clone(), csrf))
        // A mail's link carries its own secret, and a mail program may post to it from anywhere.
        .merge(mail::routes().layer((protect.clone(), compress)))
        .merge(assets::routes().layer((protect, CompressionLayer::new())))
}
