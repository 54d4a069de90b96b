//! The routes of the App Engine Hangman service, as a thin view of the same players and games.

mod shapes;

use axum::extract::State as With;
use axum::response::{IntoResponse, Redirect};
use axum::routing::{delete, get};
use axum::{Json, Router};
pub use shapes::Failure;
use shapes::{Form, Games, History, Items, Message, Parameters, PastForm};
use tower_http::csrf::CsrfLayer;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::extract::{Path, Token, game_key, parse_field};
use super::{App, gate};
use crate::name::Name;
use crate::service::{Code, Error, GameOptions, Move, Owner, Span};

const LONGEST_LIST: usize = 1000;

type Answer<T> = Result<Json<T>, Failure>;
/// A path that cannot be read must be refused in these routes' own shape.
type Segment = Result<Path<String>, Error>;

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
    documented().into_openapi()
}

pub fn routes() -> Router<App> {
    // With no tokens, any web page could otherwise post to a server on the reader's own machine.
    let cross_site = |_| {
        Failure::from(Error::new(
            Code::Forbidden,
            "other sites cannot call these routes",
        ))
        .into_response()
    };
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
        .method_not_allowed_fallback(gate::wrong_method)
        .layer(CsrfLayer::new().with_rejection_response(cross_site))
}

/// Make an open account
#[utoipa::path(post, path = "/user", tag = "endpoints", params(("user_name" = Option<String>, Query), ("email" = Option<String>, Query)), request_body = Option<Parameters>, responses(
    (status = 200, description = "A welcome", body = Message),
    (status = 409, description = "The name is taken"),
))]
async fn create_open_user(With(app): With<App>, given: Parameters) -> Answer<Message> {
    let name: Name = given.user_name()?.parse().map_err(Error::from)?;
    app.service
        .register_open(&name, parse_field("email", given.email())?)
        .await?;
    Ok(Json(Message {
        message: format!("Welcome to Hangman, {name}!"),
    }))
}

/// Start a game, in which a wrong whole guess is free
#[utoipa::path(post, path = "/game", tag = "endpoints", params(("user_name" = Option<String>, Query)), request_body = Option<Parameters>, security((), ("token" = [])), responses(
    (status = 200, description = "The game", body = Form),
    (status = 404, description = "There is no such player"),
))]
async fn new_game(With(app): With<App>, token: Token, given: Parameters) -> Answer<Form> {
    let player = app
        .service
        .owner_or_open(given.user_name()?, token.get())
        .await?;
    let options = GameOptions {
        free_wrong_words: true,
        ..GameOptions::default()
    };
    Ok(Json(
        (&app
            .service
            .create_game(Owner::Player(&player), &options, &mut options.dealer())
            .await?)
            .into(),
    ))
}

/// Guess a letter, word or phrase
#[utoipa::path(put, path = "/game/{key}", tag = "endpoints", params(("key" = String, Path), ("guess" = Option<String>, Query)), request_body = Option<Parameters>, security((), ("token" = [])), responses(
    (status = 200, description = "The game", body = Form),
    (status = 400, description = "A refused guess, a finished game or a malformed key"),
))]
async fn make_move(
    With(app): With<App>,
    key: Segment,
    token: Token,
    given: Parameters,
) -> Answer<Form> {
    let key = key
        .and_then(|Path(key)| game_key(&key))
        .map_err(|_| Error::invalid("that is not a game's key"))?;
    let played = Move::Guess(given.guess()?.parse().map_err(Error::from)?);
    Ok(Json(
        (&app.service.play(key, token.caller(), &played).await?).into(),
    ))
}

/// List a player's unfinished games
///
/// Also at `games/{user_name}`.
#[utoipa::path(get, path = "/game/{key}", tag = "endpoints", params(("key" = String, Path, description = "The player's name")), security((), ("token" = [])), responses(
    (status = 200, description = "The games", body = Games),
))]
async fn get_user_games(With(app): With<App>, name: Segment, token: Token) -> Answer<Games> {
    let player = app.service.owner_or_open(&name?.0, token.get()).await?;
    Ok(Json(Games {
        games: app
            .service
            .unfinished_games(&player, Span::first(LONGEST_LIST))
            .await?
            .iter()
            .map(Form::from)
            .collect(),
    }))
}

/// Cancel an unfinished game
///
/// Also at `games/delete/{key}`.
#[utoipa::path(delete, path = "/game/delete/{key}", tag = "endpoints", params(("key" = String, Path)), security((), ("token" = [])), responses(
    (status = 200, description = "Cancelled", body = Message),
    (status = 403, description = "The game is finished, or not the caller's"),
))]
async fn cancel_game(With(app): With<App>, key: Segment, token: Token) -> Answer<Message> {
    app.service
        .delete_game(game_key(&key?.0)?, token.caller(), true)
        .await?;
    Ok(Json(Message {
        message: "The game has been cancelled.".to_owned(),
    }))
}

/// List a game's guesses, oldest first
///
/// Also at `games/history/{key}`.
#[utoipa::path(get, path = "/game/history/{key}", tag = "endpoints", params(("key" = String, Path)), security((), ("token" = [])), responses(
    (status = 200, description = "The guesses", body = History),
))]
async fn get_game_history(With(app): With<App>, key: Segment, token: Token) -> Answer<History> {
    let stored = app.service.game(game_key(&key?.0)?, token.caller()).await?;
    let history = stored
        .game
        .turns()
        .iter()
        .zip(1..)
        .map(|(turn, moves)| PastForm {
            form: Form::new(stored.key, &stored.game.board_after(moves)),
            guess: turn.text().to_owned(),
        });
    Ok(Json(History {
        history: history.collect(),
    }))
}

/// List the best players
#[utoipa::path(get, path = "/scores", tag = "endpoints", params(("number_of_results" = Option<i64>, Query, minimum = 0, description = "0 is the same as none")), responses(
    (status = 200, description = "The rankings, cut to that number", body = Items),
))]
async fn get_high_scores(With(app): With<App>, given: Parameters) -> Answer<Items> {
    ranked(
        &app,
        given
            .number_of_results()?
            .map_or(LONGEST_LIST, |number| number.min(LONGEST_LIST)),
    )
    .await
}

/// List a player's wins, best first
#[utoipa::path(get, path = "/scores/{user_name}", tag = "endpoints", params(("user_name" = String, Path)), responses(
    (status = 200, description = "Each win with its score", body = Items),
))]
async fn get_user_scores(With(app): With<App>, name: Segment) -> Answer<Items> {
    let player = app.service.player_named(&name?.0).await?;
    let scores = app
        .service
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
#[utoipa::path(get, path = "/rankings", tag = "endpoints", responses((status = 200, description = "The rankings", body = Items)))]
async fn get_user_rankings(With(app): With<App>) -> Answer<Items> {
    ranked(&app, LONGEST_LIST).await
}

async fn ranked(app: &App, limit: usize) -> Answer<Items> {
    Ok(Json(
        app.service
            .rankings(Span::first(limit))
            .await?
            .into_iter()
            .map(|player| (player.name, player.score))
            .collect(),
    ))
}
