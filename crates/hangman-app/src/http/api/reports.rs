//! A room's report.

use axum::Json;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use hangman_core::room::{self, Tally};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::format::{Format, InFormat};
use super::room_shapes::RoomTeam;
use crate::http::app::App;
use crate::http::download::{self, XLSX};
use crate::http::extract::Query;
use crate::messages::Messages;
use crate::service::{Host, Result};

const MOST_WRONG_WORDS: usize = 10;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(room_report))
}

/// Report the hard words
///
/// CSV has a row for each player and word. The workbook has those rows too, after a sheet of words and one of players.
#[utoipa::path(
    get, path = "/rooms/{code}/report", tag = "rooms",
    params(("code" = String, Path), InFormat),
    security(("token" = [])),
    responses(
        (status = 200, description = "The boards that are finished or left behind", content((Report = "application/json"), (String = "text/csv"), (String = XLSX))),
    ),
)]
async fn room_report(
    State(app): State<App>,
    host: Host,
    Query(query): Query<InFormat>,
) -> Result<Response> {
    let service = &app.service;
    match query.format {
        Format::Json => Ok(Json(Report::from(service.rooms.report(&host).await?)).into_response()),
        Format::Csv => download::report_csv(service, &host, Messages::english()).await,
        Format::Xlsx => download::report_xlsx(service, &host, Messages::english()).await,
    }
}

#[derive(Serialize, ToSchema)]
struct Report {
    /// By lowest solve rate, and then by most misses.
    words: Vec<WordReport>,
    /// Most points first.
    players: Vec<PlayerReport>,
    teams: Vec<RoomTeam>,
}

#[derive(Serialize, ToSchema)]
struct WordReport {
    word: String,
    /// The ten commonest wrong whole guesses, in lower case.
    wrong_words: Vec<WrongWord>,
    #[serde(flatten)]
    figures: Figures,
}

#[derive(Serialize, ToSchema)]
struct WrongWord {
    word: String,
    count: u32,
}

#[derive(Serialize, ToSchema)]
struct PlayerReport {
    name: String,
    points: usize,
    /// The name of their team, if the room has teams.
    #[serde(skip_serializing_if = "Option::is_none")]
    team: Option<String>,
    /// How many of the room's words were theirs to play, or are still to come.
    of: usize,
    #[serde(flatten)]
    figures: Figures,
}

#[derive(Serialize, ToSchema)]
struct Figures {
    played: u32,
    solved: u32,
    /// Those written, typed whole as the first move, or with `in_order` spelt with no miss or hint. Hangman's keys never spell a word.
    spelt: u32,
    mean_misses: f64,
    /// Commonest first.
    wrong_letters: Vec<String>,
}

fn wrong_words(tally: &Tally) -> Vec<WrongWord> {
    let commonest = tally.wrong_words().into_iter().take(MOST_WRONG_WORDS);
    commonest
        .map(|(word, count)| WrongWord {
            word: word.to_owned(),
            count,
        })
        .collect()
}

impl From<room::Report> for Report {
    fn from(report: room::Report) -> Self {
        let figures = |tally: &Tally| Figures {
            played: tally.played(),
            solved: tally.solved(),
            spelt: tally.spelt(),
            mean_misses: tally.mean_misses(),
            wrong_letters: tally
                .wrong_letters()
                .into_iter()
                .map(String::from)
                .collect(),
        };
        Self {
            teams: report.teams.iter().map(RoomTeam::from).collect(),
            words: report
                .words
                .into_iter()
                .map(|row| WordReport {
                    figures: figures(&row.tally),
                    wrong_words: wrong_words(&row.tally),
                    word: row.word,
                })
                .collect(),
            players: report
                .players
                .into_iter()
                .map(|row| PlayerReport {
                    figures: figures(&row.tally),
                    name: row.name.to_string(),
                    points: row.points,
                    team: row.team.map(|team| Messages::english().team(team)),
                    of: row.words,
                })
                .collect(),
        }
    }
}
