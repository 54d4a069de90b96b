//! A visitor's name, devices, mail and things.

mod administration;
mod invitation;
pub mod mail;
mod preferences;
mod profile;
mod sign_in;

use axum::Router;
pub use profile::take_confirmation;

use crate::http::app::App;

pub fn routes() -> Router<App> {
    Router::new()
        .merge(administration::routes())
        .merge(invitation::routes())
        .merge(preferences::routes())
        .merge(profile::routes())
        .merge(sign_in::routes())
}
