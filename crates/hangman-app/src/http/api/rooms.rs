//! Playing in a room.

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};

use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use futures_util::StreamExt;
use hangman_core::room::Command;
use hangman_core::{Move, Solution};

use super::games::read_guess;
use super::players::Credentials;
use super::room_shapes::{NewPlayer, Next, PartyWord, Room, RoomGuess, RoomHint, game_state};
use crate::http::app::App;
use crate::http::events::event_stream;
use crate::http::extract::{Input, bearer_token, read_clue};
use crate::refusal::{Code, Refusal};
use crate::service::{Membership, Result, StoredRoom, StreamKind};
use crate::values::name::Name;
use crate::values::secret::new_token;
use crate::wire::GameState;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(get_room))
        .routes(routes!(join_room))
        .routes(routes!(next_word))
        .routes(routes!(guess_in_room))
        .routes(routes!(room_events))
        .routes(routes!(hint_in_room))
        .routes(routes!(look_in_room))
        .routes(routes!(set_word))
}

/// Join a room
///
/// In her class's room a pupil need not join: any request with her token seats her.
#[utoipa::path(
    post, path = "/rooms/{code}/players", tag = "rooms",
    params(("code" = String, Path)),
    request_body = NewPlayer,
    responses(
        (status = 201, description = "The seat's token", body = Credentials),
        (status = 403, description = "The room is locked, or it is a class's and the caller is none of its pupils"),
        (status = 409, description = "`name_taken`, `room_full` or `room_closed`"),
    ),
)]
async fn join_room(
    State(app): State<App>,
    room: StoredRoom,
    headers: HeaderMap,
    Input(new): Input<NewPlayer>,
) -> Result<impl IntoResponse> {
    let credentials = if room.class.is_some() {
        seat_pupil(&app, room, bearer_token(&headers)).await?
    } else {
        let name: Name = new.name.parse()?;
        let token = new_token();
        app.service.rooms.join(&room.code, &name, &token).await?;
        Credentials {
            name: name.to_string(),
            token,
        }
    };
    Ok((StatusCode::CREATED, Json(credentials)))
}

/// A pupil's seat has no token but her own.
async fn seat_pupil(app: &App, room: StoredRoom, token: Option<&str>) -> Result<Credentials> {
    let member = match app.service.rooms.authenticate(room, token).await {
        Err(error) if error.code() == Code::Unauthorized => return Err(Refusal::ClassOnly.into()),
        member => member?,
    };
    let seen = app.service.rooms.view(&member).await?;
    Ok(Credentials {
        name: seen.view.you().ok_or(Refusal::ClassOnly)?.to_owned(),
        token: token.unwrap_or_default().to_owned(),
    })
}

/// Read a room
#[utoipa::path(
    get, path = "/rooms/{code}", tag = "rooms",
    params(("code" = String, Path)),
    security(("token" = [])),
    responses(
        (status = 200, description = "The room", body = Room),
    ),
)]
async fn get_room(State(app): State<App>, member: Membership) -> Result<Json<Room>> {
    let seen = app.service.rooms.view(&member).await?;
    Ok(Json(Room::from(&seen)))
}

/// Move on to the next word
///
/// For the host; in homework, for each player. The first call starts the room. In a party it makes the next player the `setter`, and any player may send it once a word is over.
#[utoipa::path(
    post, path = "/rooms/{code}/next", tag = "rooms",
    params(("code" = String, Path)),
    request_body = Option<Next>,
    security(("token" = [])),
    responses(
        (status = 200, description = "The room at its next word", body = Room),
        (status = 409, description = "`no_more_words`, `stale_round`, `room_closed`, or in homework `game_not_over`"),
    ),
)]
async fn next_word(
    State(app): State<App>,
    member: Membership,
    Input(Next { round }): Input<Next>,
) -> Result<Json<Room>> {
    apply(&app, &member, &[Command::Next { round }]).await
}

/// Guess in a room
///
/// For a player; when playing together, for the host too.
#[utoipa::path(
    post, path = "/rooms/{code}/guesses", tag = "rooms",
    params(("code" = String, Path)),
    request_body = RoomGuess,
    security(("token" = [])),
    responses(
        (status = 201, description = "The board after the guess", body = GameState),
        (status = 409, description = "`already_guessed`, `game_over`, `not_your_turn`, `not_started`, `stale_round`, `stale_move` or `room_closed`"),
    ),
)]
async fn guess_in_room(
    State(app): State<App>,
    member: Membership,
    Input(new): Input<RoomGuess>,
) -> Result<impl IntoResponse> {
    let guess = read_guess(new.letter.as_deref(), new.word.as_deref())?;
    let seen = app
        .service
        .rooms
        .play(&member, guess.into(), new.round, new.moves)
        .await?;
    Ok((StatusCode::CREATED, Json(game_state(&seen))))
}

/// Take a hint in a room
///
/// It costs a life, in a room with `hints`. A pupil with free hints has them in any room.
#[utoipa::path(
    post, path = "/rooms/{code}/hints", tag = "rooms",
    params(("code" = String, Path)),
    request_body = Option<RoomHint>,
    security(("token" = [])),
    responses(
        (status = 201, description = "The board after the hint", body = GameState),
        (status = 409, description = "`no_hint`, or as for a guess"),
    ),
)]
async fn hint_in_room(
    State(app): State<App>,
    member: Membership,
    Input(RoomHint { round, moves }): Input<RoomHint>,
) -> Result<impl IntoResponse> {
    let seen = app
        .service
        .rooms
        .play(&member, Move::Hint, round, moves)
        .await?;
    Ok((StatusCode::CREATED, Json(game_state(&seen))))
}

/// Look at a word of homework that has no clue
///
/// The state then has `study`. The word earns what a win with the last life would, and does not count as spelt.
#[utoipa::path(
    post, path = "/rooms/{code}/looks", tag = "rooms",
    params(("code" = String, Path)),
    request_body = Option<RoomHint>,
    security(("token" = [])),
    responses(
        (status = 201, description = "The board after the look", body = GameState),
        (status = 409, description = "`no_hint`, or as for a guess"),
    ),
)]
async fn look_in_room(
    State(app): State<App>,
    member: Membership,
    Input(RoomHint { round, moves }): Input<RoomHint>,
) -> Result<impl IntoResponse> {
    let seen = app
        .service
        .rooms
        .play(&member, Move::Look, round, moves)
        .await?;
    Ok((StatusCode::CREATED, Json(game_state(&seen))))
}

/// Watch a room
///
/// Each event's data is the caller's view of the room. The first comes at once, and a burst may be merged into one.
#[utoipa::path(
    get, path = "/rooms/{code}/events", tag = "rooms",
    params(("code" = String, Path)),
    security(("token" = [])),
    responses(
        (status = 200, description = "Server-sent events", body = String, content_type = "text/event-stream"),
    ),
)]
async fn room_events(State(app): State<App>, member: Membership) -> Result<Response> {
    let views = app
        .service
        .rooms
        .watch(&member, StreamKind::Everything)
        .await?;
    let texts = views.map(|seen| serde_json::to_string(&Room::from(&seen)).unwrap_or_default());
    Ok(event_stream(&app, texts))
}

pub async fn apply(app: &App, member: &Membership, commands: &[Command]) -> Result<Json<Room>> {
    let seen = app.service.rooms.apply(member, commands).await?;
    Ok(Json(Room::from(&seen)))
}

/// Set a party's word
///
/// For the `setter`. The others then race on it.
#[utoipa::path(
    post, path = "/rooms/{code}/word", tag = "rooms",
    params(("code" = String, Path)),
    request_body = PartyWord,
    security(("token" = [])),
    responses(
        (status = 201, description = "The room", body = Room),
        (status = 409, description = "`not_your_turn`, `not_started`, `stale_round`, `room_closed`, or `wrong_mode` if no word is wanted"),
    ),
)]
async fn set_word(
    State(app): State<App>,
    member: Membership,
    Input(new): Input<PartyWord>,
) -> Result<impl IntoResponse> {
    let word = Solution::lenient(&new.word)?;
    let clue = read_clue(new.clue.as_deref())?;
    let seen = app
        .service
        .rooms
        .set_word(&member, word, clue, new.round)
        .await?;
    Ok((StatusCode::CREATED, Json(Room::from(&seen))))
}
