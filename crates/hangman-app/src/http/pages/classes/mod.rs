//! A teacher's classes, and a pupil's own pages.

mod cards;
mod columns;
mod hand_in;
mod markbook;
mod moving;
mod new_class;
mod new_week;
mod own;
mod pairing;
mod pasted_roll;
mod pupil;
mod record;
mod reports;
mod roll;
mod sheet;
mod teach;
mod teachers;
mod week;
mod year;

use axum::Router;
use axum::routing::{get, post};

use crate::http::app::App;

pub fn routes() -> Router<App> {
    Router::new()
        .merge(pupil::routes())
        .merge(teach::routes())
        .route("/pupil/tests/{id}", get(sheet::show).post(sheet::submit))
        .route(
            "/my/classes",
            get(new_class::empty_form).post(new_class::submit),
        )
        .route("/my/classes/{code}", get(markbook::show))
        .route("/my/classes/{code}/shift", post(markbook::shift))
        .route("/my/classes/{code}/progress.csv", get(markbook::csv))
        .route("/my/classes/{code}/progress.xlsx", get(markbook::workbook))
        .route("/my/classes/{code}/reports", get(reports::show))
        .route(
            "/my/classes/{code}/weeks",
            get(new_week::empty_form).post(new_week::submit),
        )
        .route(
            "/my/classes/{code}/weeks/{id}",
            get(week::show).post(week::submit),
        )
        .route("/my/classes/{code}/groups", post(roll::save_groups))
        .route(
            "/my/classes/{code}/weeks/{id}/home.html",
            get(hand_in::file),
        )
        .route(
            "/my/classes/{code}/hand-ins",
            get(hand_in::show).post(hand_in::submit),
        )
        .route(
            "/pupil/hand-in",
            get(hand_in::show_own).post(hand_in::submit_own),
        )
        .route("/my/classes/{code}/cards", get(cards::show))
        .route(
            "/my/classes/{code}/teachers",
            get(teachers::show).post(teachers::submit),
        )
        .route(
            "/my/classes/{code}/year",
            get(year::show).post(year::submit),
        )
        .route(
            "/my/classes/{code}/pupils/{id}/data.json",
            get(record::data),
        )
        .route("/my/move", get(moving::show).post(moving::upload))
        .route("/my/move/file.zip", get(moving::save))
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
