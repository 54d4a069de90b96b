//! The browser game: pages with ordinary forms. Scripts only make them quicker and livelier.

mod account;
mod classes;
mod installed;
mod kit;
mod learn;
mod lists;
mod play;
mod rooms;

use axum::Router;
use axum::response::IntoResponse;
pub use kit::failure::{FromPage, failure};
pub use kit::reader::Reader;
use kit::{assets, browser};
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
    let protect = MapResponseLayer::new(kit::failure::as_page);
    let for_visitors = play::front_routes().merge(learn::front_routes());
    Router::new()
        .merge(
            for_visitors.route_layer(axum::middleware::from_fn_with_state(
                app.clone(),
                kit::pupil_browser::keep_pupils_home,
            )),
        )
        .merge(play::game::routes())
        .merge(learn::routes())
        .merge(installed::routes())
        .merge(lists::routes())
        .merge(rooms::routes())
        .merge(classes::routes())
        .merge(account::routes())
        // Layers that are added in one call are boxed once, and not once for each.
        .layer((protect.clone(), compress.clone(), csrf))
        // A mail's link carries its own secret, and a mail program may post to it from anywhere.
        .merge(account::mail::routes().layer((protect.clone(), compress)))
        .merge(assets::routes().layer((protect, CompressionLayer::new())))
}
