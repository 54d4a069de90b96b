//! The routes of the App Engine Hangman service, as a thin view of the same players and games.

mod discovery;
mod shapes;

use axum::extract::State;
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Redirect};
use axum::routing::{delete, get};
use axum::{Json, Router};
use hangman_core::Move;
pub use shapes::failure;
use shapes::{Failure, Form, Games, History, Items, Message, Parameters, PastForm};
use tower_http::csrf::CsrfLayer;
use tower_http::decompression::RequestDecompressionLayer;
use utoipa::OpenApi;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::app::App;
use super::extract::{Path, game_key, parse_field};
use crate::refusal::{Field, RequestFault};
use crate::service::{Caller, Error, GameOptions, Owner, Result, Span};
use crate::values::name::Name;
use crate::values::notation;
use crate::values::setup::Setup;

const LONGEST_LIST: usize = 1000;

type Answer<T> = Result<Json<T>>;

#[derive(OpenApi)]
#[openapi(components(schemas(Failure)))]
struct FailureSchema;

fn documented() -> OpenApiRouter<App> {
    let routes = OpenApiRouter::new()
        .routes(routes!(create_open_user))
        .routes(routes!(new_game))
        .routes(routes!(make_move, get_user_games))
        .routes(routes!(cancel_game))
        .routes(routes!(get_game_history))
        .routes(routes!(get_high_scores))
        .routes(routes!(get_user_scores))
        .routes(routes!(get_user_rankings));
    OpenApiRouter::new().nest("/_ah/api/hangman/v1", routes)
}

pub fn paths() -> utoipa::openapi::OpenApi {
    documented()
        .into_openapi()
        .merge_from(FailureSchema::openapi())
}

pub fn routes() -> Router<App> {
    // With no tokens, any web page could otherwise post to a server on the reader's own machine.
    let cross_site = |_| Error::from(RequestFault::CrossSiteCall).into_response();
    Router::from(documented())
        .route("/_ah/api/hangman/v1/games/{key}", get(get_user_games))
        .route(
            "/_ah/api/hangman/v1/games/delete/{key}",
            delete(cancel_game),
        )
        .route(
            "/_ah/api/hangman/v1/games/history/{key}",
            get(get_game_history),
        )
        .route(
            "/_ah/api/explorer",
            get(async || Redirect::temporary("/docs")),
        )
        .route("/_ah/api/discovery/v1/apis/hangman/v1/rest", get(discover))
        // Google's Java client compresses every body. The limit holds for what it unpacks to.
        .layer(RequestDecompressionLayer::new().pass_through_unaccepted(true))
        .layer(CsrfLayer::new().with_rejection_response(cross_site))
}

async fn discover(State(app): State<App>, headers: HeaderMap) -> Json<serde_json::Value> {
    let site = app.base_url(headers.get(header::HOST));
    Json(discovery::document(&serde_json::json!(paths()), &site))
}

/// Make an open account
#[utoipa::path(
    post, path = "/user", tag = "endpoints",
    params(("user_name" = Option<String>, Query), ("email" = Option<String>, Query)),
    request_body = Option<Parameters>,
    responses(
        (status = 200, description = "A welcome", body = Message),
        (status = 409, description = "The name is taken"),
    ),
)]
async fn create_open_user(State(app): State<App>, given: Parameters) -> Answer<Message> {
    let name: Name = given.user_name()?.parse()?;
    app.service
        .players
        .register_open(&name, parse_field(Field::Email, given.email())?)
        .await?;
    Ok(Json(Message {
        message: format!("Welcome to Hangman, {name}!"),
    }))
}

/// Start a game, in which a wrong whole guess is free
#[utoipa::path(
    post, path = "/game", tag = "endpoints",
    params(("user_name" = Option<String>, Query)),
    request_body = Option<Parameters>,
    security((), ("token" = [])),
    responses(
        (status = 200, description = "The game", body = Form),
        (status = 404, description = "There is no such player"),
    ),
)]
async fn new_game(State(app): State<App>, caller: Caller, given: Parameters) -> Answer<Form> {
    let player = app
        .service
        .players
        .own_or_open_account(given.user_name()?, &caller)
        .await?;
    let options = GameOptions::from(Setup {
        free_wrong_words: true,
        ..Setup::default()
    });
    Ok(Json(
        (&app
            .service
            .games
            .create(Owner::Player(&player), &options, &mut options.dealer())
            .await?)
            .into(),
    ))
}

/// Guess a letter, word or phrase
#[utoipa::path(
    put, path = "/game/{key}", tag = "endpoints",
    params(("key" = String, Path), ("guess" = Option<String>, Query)),
    request_body = Option<Parameters>,
    security((), ("token" = [])),
    responses(
        (status = 200, description = "The game", body = Form),
        (status = 400, description = "A refused guess, a finished game or a malformed key"),
    ),
)]
async fn make_move(
    State(app): State<App>,
    key: Result<Path<String>>,
    caller: Caller,
    given: Parameters,
) -> Answer<Form> {
    let key = key
        .and_then(|Path(key)| game_key(&key))
        .map_err(|_| RequestFault::NotAGameKey)?;
    let played = Move::Guess(given.guess()?.parse()?);
    Ok(Json(
        (&*app.service.games.play(key, &caller, &played, None).await?).into(),
    ))
}

/// List a player's unfinished games
///
/// Also at `games/{user_name}`.
#[utoipa::path(
    get, path = "/game/{key}", tag = "endpoints",
    params(("key" = String, Path, description = "The player's name")),
    security((), ("token" = [])),
    responses(
        (status = 200, description = "The games", body = Games),
    ),
)]
async fn get_user_games(
    State(app): State<App>,
    Path(name): Path<String>,
    caller: Caller,
) -> Answer<Games> {
    let player = app
        .service
        .players
        .own_or_open_account(&name, &caller)
        .await?;
    Ok(Json(Games {
        games: app
            .service
            .games
            .unfinished(&player, Span::first(LONGEST_LIST))
            .await?
            .iter()
            .map(Form::from)
            .collect(),
    }))
}

/// Cancel an unfinished game
///
/// Also at `games/delete/{key}`.
#[utoipa::path(
    delete, path = "/game/delete/{key}", tag = "endpoints",
    params(("key" = String, Path)),
    security((), ("token" = [])),
    responses(
        (status = 200, description = "Cancelled", body = Message),
        (status = 403, description = "The game is finished, or not the caller's"),
    ),
)]
async fn cancel_game(
    State(app): State<App>,
    Path(key): Path<String>,
    caller: Caller,
) -> Answer<Message> {
    app.service
        .games
        .delete(game_key(&key)?, &caller, true)
        .await?;
    Ok(Json(Message {
        message: "The game has been cancelled.".to_owned(),
    }))
}

/// List a game's guesses, oldest first
///
/// Also at `games/history/{key}`.
#[utoipa::path(
    get, path = "/game/history/{key}", tag = "endpoints",
    params(("key" = String, Path)),
    security((), ("token" = [])),
    responses(
        (status = 200, description = "The guesses", body = History),
    ),
)]
async fn get_game_history(
    State(app): State<App>,
    Path(key): Path<String>,
    caller: Caller,
) -> Answer<History> {
    let stored = app.service.games.get(game_key(&key)?, &caller).await?;
    let history = notation::numbered(stored.game.turns()).map(|(turn, moves)| PastForm {
        form: Form::new(stored.key, &stored.game.board_after(moves)),
        guess: turn.text().to_owned(),
    });
    Ok(Json(History {
        history: history.collect(),
    }))
}

/// List the best players
#[utoipa::path(
    get, path = "/scores", tag = "endpoints",
    params(("number_of_results" = Option<i64>, Query, minimum = 0, description = "0 is the same as none")),
    responses(
        (status = 200, description = "The rankings, cut to that number", body = Items),
    ),
)]
async fn get_high_scores(State(app): State<App>, given: Parameters) -> Answer<Items> {
    ranked(
        &app,
        given
            .number_of_results()?
            .map_or(LONGEST_LIST, |number| number.min(LONGEST_LIST)),
    )
    .await
}

/// List a player's wins, best first
#[utoipa::path(
    get, path = "/scores/{user_name}", tag = "endpoints",
    params(("user_name" = String, Path)),
    responses(
        (status = 200, description = "Each win with its score", body = Items),
    ),
)]
async fn get_user_scores(State(app): State<App>, Path(name): Path<String>) -> Answer<Items> {
    let player = app.service.players.named(&name).await?;
    let scores = app
        .service
        .records
        .scores(Some(&player), Span::first(LONGEST_LIST))
        .await?;
    Ok(Json(
        scores
            .into_iter()
            .map(|win| (win.name, win.score))
            .collect(),
    ))
}

/// List the players by wins minus losses
#[utoipa::path(
    get, path = "/rankings", tag = "endpoints",
    responses((status = 200, description = "The rankings", body = Items)),
)]
async fn get_user_rankings(State(app): State<App>) -> Answer<Items> {
    ranked(&app, LONGEST_LIST).await
}

async fn ranked(app: &App, limit: usize) -> Answer<Items> {
    Ok(Json(
        app.service
            .records
            .rankings(Span::first(limit))
            .await?
            .into_iter()
            .map(|player| (player.name, player.score))
            .collect(),
    ))
}
