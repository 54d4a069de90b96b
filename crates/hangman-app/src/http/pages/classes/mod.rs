//! A teacher's classes.

mod cards;
mod new_class;
mod own;
mod pairing;
mod progress;
mod pupil;
mod record;
mod roll;

use axum::Router;
use axum::routing::get;

use crate::http::app::App;

pub fn routes() -> Router<App> {
    Router::new()
        .merge(pupil::routes())
        .route(
            "/my/classes",
            get(new_class::empty_form).post(new_class::submit),
        )
        .route("/my/classes/{code}", get(progress::show))
        .route("/my/classes/{code}/progress.csv", get(progress::csv))
        .route("/my/classes/{code}/progress.xlsx", get(progress::workbook))
        .route("/my/classes/{code}/cards", get(cards::show))
        .route(
            "/my/classes/{code}/pairing",
            get(pairing::show_code).post(pairing::new_code),
        )
        .route("/d/{code}", get(pairing::ask).post(pairing::answer))
        .route(
            "/my/classes/{code}/pupils",
            get(roll::show).post(roll::submit),
        )
        .route(
            "/my/classes/{code}/pupils/{id}",
            get(record::show).post(record::submit),
        )
}
