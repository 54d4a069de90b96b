//! What only a room's host does.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use hangman_core::room::{Command, Moment, RoomRefusal};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::players::NewToken;
use super::room_shapes::{ForRound, PlayerChange, Room, RoomSettings};
use super::rooms::apply;
use crate::http::app::App;
use crate::http::extract::{Input, NoFields, Path};
use crate::messages::Messages;
use crate::service::{Host, Result};
use crate::values::secret::new_token;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(change_room, delete_room))
        .routes(routes!(reveal_answer))
        .routes(routes!(skip_turn))
        .routes(routes!(end_room))
        .routes(routes!(host_token))
        .routes(routes!(seat_token))
        .routes(routes!(change_player, remove_player))
}

/// Show the answer
///
/// It ends the current word for everyone, and boards that are still open count as unsolved.
#[utoipa::path(
    post, path = "/rooms/{code}/reveal", tag = "rooms",
    params(("code" = String, Path)),
    request_body = Option<ForRound>,
    security(("token" = [])),
    responses(
        (status = 200, description = "The room", body = Room),
        (status = 409, description = "`not_started`, `stale_round` or `room_closed`"),
    ),
)]
async fn reveal_answer(
    State(app): State<App>,
    host: Host,
    Input(ForRound { round }): Input<ForRound>,
) -> Result<Json<Room>> {
    apply(&app, &host, &[Command::Reveal { round }]).await
}

/// Lock a room, move its deadline or hide its standings
#[utoipa::path(
    patch, path = "/rooms/{code}", tag = "rooms",
    params(("code" = String, Path)),
    request_body = Option<RoomSettings>,
    security(("token" = [])),
    responses(
        (status = 200, description = "The room", body = Room),
        (status = 409, description = "`room_closed`: a room that the host has ended takes no deadline"),
    ),
)]
async fn change_room(
    State(app): State<App>,
    host: Host,
    Input(new): Input<RoomSettings>,
) -> Result<Json<Room>> {
    let lock = new.locked.map(Command::SetLocked);
    let deadline = new
        .deadline
        .map(|deadline| Command::SetDeadline(deadline.map(|time| Moment(time.as_millisecond()))));
    let standings = new.hide_standings.map(Command::HideStandings);
    let commands: Vec<Command> = [lock, deadline, standings].into_iter().flatten().collect();
    apply(&app, &host, &commands).await
}

/// Skip a player's turn
///
/// When playing together, or in a party whose setter has not set a word.
#[utoipa::path(
    post, path = "/rooms/{code}/skip", tag = "rooms",
    params(("code" = String, Path)),
    security(("token" = [])),
    responses(
        (status = 200, description = "The room", body = Room),
        (status = 409, description = "`wrong_mode`, `not_started` or `room_closed`"),
    ),
)]
async fn skip_turn(State(app): State<App>, host: Host, _: Input<NoFields>) -> Result<Json<Room>> {
    apply(&app, &host, &[Command::SkipTurn]).await
}

/// End a room
///
/// It takes no more moves, and boards that are still open count as unsolved.
#[utoipa::path(
    post, path = "/rooms/{code}/end", tag = "rooms",
    params(("code" = String, Path)),
    security(("token" = [])),
    responses(
        (status = 200, description = "The room", body = Room),
    ),
)]
async fn end_room(State(app): State<App>, host: Host, _: Input<NoFields>) -> Result<Json<Room>> {
    apply(&app, &host, &[Command::End]).await
}

/// Replace the host's token
///
/// It ends every earlier token of the host's. That of the room's owner goes on working.
#[utoipa::path(
    post, path = "/rooms/{code}/host-token", tag = "rooms",
    params(("code" = String, Path)),
    security(("token" = [])),
    responses(
        (status = 201, description = "The new token", body = NewToken),
    ),
)]
async fn host_token(
    State(app): State<App>,
    host: Host,
    _: Input<NoFields>,
) -> Result<impl IntoResponse> {
    let token = new_token();
    app.service.rooms.replace_host_token(&host, &token).await?;
    Ok((StatusCode::CREATED, Json(NewToken { token })))
}

/// Move a player to another team
#[utoipa::path(
    patch, path = "/rooms/{code}/players/{name}", tag = "rooms",
    params(("code" = String, Path), ("name" = String, Path)),
    request_body = PlayerChange,
    security(("token" = [])),
    responses(
        (status = 200, description = "The room", body = Room),
        (status = 409, description = "`stale_round`: the room has started"),
    ),
)]
async fn change_player(
    State(app): State<App>,
    host: Host,
    Path((_code, name)): Path<(String, String)>,
    Input(change): Input<PlayerChange>,
) -> Result<Json<Room>> {
    let seat = app.service.rooms.seat_named(&host, &name).await?;
    let mut teams = 0..host.room.header.settings.teams;
    let team = teams
        .find(|&team| Messages::english().team(team) == change.team)
        .ok_or(RoomRefusal::NoTeam)?;
    apply(&app, &host, &[Command::SetTeam(seat, team)]).await
}

/// Get a token for the same seat on another device
#[utoipa::path(
    post, path = "/rooms/{code}/players/{name}/token", tag = "rooms",
    params(("code" = String, Path), ("name" = String, Path)),
    security(("token" = [])),
    responses(
        (status = 201, description = "A further token", body = NewToken),
        (status = 409, description = "`wrong_mode`: in a class's room, a pupil's card does this"),
    ),
)]
async fn seat_token(
    State(app): State<App>,
    host: Host,
    Path((_code, name)): Path<(String, String)>,
    _: Input<NoFields>,
) -> Result<impl IntoResponse> {
    let token = app.service.rooms.seat_token(&host, &name).await?;
    Ok((StatusCode::CREATED, Json(NewToken { token })))
}

/// Remove a player, with their boards
#[utoipa::path(
    delete, path = "/rooms/{code}/players/{name}", tag = "rooms",
    params(("code" = String, Path), ("name" = String, Path)),
    security(("token" = [])),
    responses(
        (status = 204, description = "Removed"),
    ),
)]
async fn remove_player(
    State(app): State<App>,
    host: Host,
    Path((_code, name)): Path<(String, String)>,
) -> Result<StatusCode> {
    app.service.rooms.remove_player(&host, &name).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Delete a room, with all its data
#[utoipa::path(
    delete, path = "/rooms/{code}", tag = "rooms",
    params(("code" = String, Path)),
    security(("token" = [])),
    responses(
        (status = 204, description = "Deleted"),
    ),
)]
async fn delete_room(State(app): State<App>, host: Host) -> Result<StatusCode> {
    app.service.rooms.delete(&host).await?;
    Ok(StatusCode::NO_CONTENT)
}
