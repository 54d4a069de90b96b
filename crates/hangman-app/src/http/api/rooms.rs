use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::games::read_guess;
use super::players::{Credentials, NewToken};
use super::room_shapes::{
    NewPlayer, NewRoom, Next, OpenedRoom, Report, Room, RoomCopy, RoomGuess, RoomSettings,
    game_state,
};
use crate::http::app::App;
use crate::http::download;
use crate::http::events::event_stream;
use crate::http::extract::{Input, LIST_BODY, Path, Query, parse_field, parse_language};
use crate::messages::{Messages, OptionStyle};
use crate::name::Name;
use crate::picture::Theme;
use crate::refusal::{Field, RequestFault};
use crate::secret::new_token;
use crate::service::{self, GameOptions, Host, Membership, Result, RoomOptions, RoomWords};
use crate::wire::{GameState, Warning};
use crate::{export, import};
use futures_util::StreamExt;
use hangman_core::room::{Command, Moment};
use jiff::Timestamp;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(create_room))
        .routes(routes!(get_room, change_room, delete_room))
        .routes(routes!(join_room))
        .routes(routes!(next_word))
        .routes(routes!(guess_in_room))
        .routes(routes!(room_events))
        .routes(routes!(room_report))
        .routes(routes!(skip_turn))
        .routes(routes!(end_room))
        .routes(routes!(copy_room))
        .routes(routes!(seat_token))
        .routes(routes!(remove_player))
}

/// Open a room
#[utoipa::path(
    post, path = "/rooms", tag = "rooms",
    request_body = NewRoom,
    responses(
        (status = 201, description = "The room's code and the host's token", body = OpenedRoom),
    ),
)]
async fn create_room(
    State(app): State<App>,
    headers: HeaderMap,
    Input(new): Input<NewRoom, LIST_BODY>,
) -> Result<Response> {
    let language = parse_language(new.language.as_deref())?;
    let words = match (new.list, &new.category) {
        (Some(text), None) => {
            let reading = import::Options {
                sheet: new.sheet,
                separator: parse_field(Field::Separator, new.separator.as_deref())?,
                column: new.column,
                clue_column: new.clue_column,
                entries: new.entries,
                has_no_header: new.no_header == Some(true),
                encoding: Some(import::Encoding::UTF_8),
                language: language.clone(),
                ..import::Options::default()
            };
            RoomWords::List(
                app.service
                    .uploads
                    .import(text.into_bytes(), reading)
                    .await?,
            )
        }
        (None, Some(_)) => RoomWords::Category,
        _ => return Err(RequestFault::ListOrCategory.into()),
    };
    let options = RoomOptions {
        mode: new.mode.into(),
        theme: new.theme.unwrap_or(Theme::Balloons),
        shuffles: new.shuffle == Some(true),
        most_words: None,
        deadline: new.deadline.map(moment),
        game: GameOptions {
            category: new.category,
            lives: new.lives,
            language,
            strict_accents: new.strict_accents == Some(true),
            hides_clue: new.show_clue == Some(false),
            in_order: new.in_order == Some(true),
            first_letter: new.first_letter == Some(true),
            ..GameOptions::default()
        },
    };
    let room = app.service.rooms.create(words, &options).await?;
    Ok(opened(&app, &headers, room))
}

fn moment(time: Timestamp) -> Moment {
    Moment(time.as_millisecond())
}

fn opened(app: &App, headers: &HeaderMap, room: service::NewRoom) -> Response {
    let location = [(header::LOCATION, format!("/rooms/{}", room.code))];
    let opened = OpenedRoom {
        join_url: format!(
            "{}/r/{}",
            app.shared_url(headers.get(header::HOST)),
            room.code
        ),
        warnings: Warning::all(&room.warnings, OptionStyle::Field),
        code: room.code,
        host_token: room.host_token,
    };
    (StatusCode::CREATED, location, Json(opened)).into_response()
}

/// Join a room
#[utoipa::path(
    post, path = "/rooms/{code}/players", tag = "rooms",
    params(("code" = String, Path)),
    request_body = NewPlayer,
    responses(
        (status = 201, description = "The seat's token", body = Credentials),
        (status = 403, description = "The room is locked"),
        (status = 409, description = "`name_taken`, `room_full` or `room_closed`"),
    ),
)]
async fn join_room(
    State(app): State<App>,
    Path(code): Path<String>,
    Input(new): Input<NewPlayer>,
) -> Result<impl IntoResponse> {
    let name: Name = new.name.parse()?;
    let token = new_token();
    app.service.rooms.join(&code, &name, &token).await?;
    Ok((
        StatusCode::CREATED,
        Json(Credentials {
            name: name.to_string(),
            token,
        }),
    ))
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
/// For the host; in homework, for each player. The first call starts the room.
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
        (status = 409, description = "`already_guessed`, `game_over`, `not_your_turn`, `not_started`, `stale_round` or `room_closed`"),
    ),
)]
async fn guess_in_room(
    State(app): State<App>,
    member: Membership,
    Input(new): Input<RoomGuess>,
) -> Result<impl IntoResponse> {
    let guess = read_guess(new.letter.as_deref(), new.word.as_deref())?;
    let seen = app.service.rooms.guess(&member, guess, new.round).await?;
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
    let views = app.service.rooms.watch(&member).await?;
    let texts = views.map(|seen| serde_json::to_string(&Room::from(&seen)).unwrap_or_default());
    Ok(event_stream(&app, texts))
}

#[derive(PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Format {
    Json,
    Csv,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct InFormat {
    /// CSV has a row for each player and word.
    #[param(inline, value_type = Format, required = false)]
    format: Option<Format>,
}

/// Report the hard words
#[utoipa::path(
    get, path = "/rooms/{code}/report", tag = "rooms",
    params(("code" = String, Path), InFormat),
    security(("token" = [])),
    responses(
        (status = 200, description = "The boards that are finished or left behind", content((Report = "application/json"), (String = "text/csv"))),
    ),
)]
async fn room_report(
    State(app): State<App>,
    host: Host,
    Query(query): Query<InFormat>,
) -> Result<Response> {
    let report = app.service.rooms.report(&host).await?;
    if query.format == Some(Format::Csv) {
        let sheet = export::report(Messages::english(), &report);
        return Ok(download::csv(&host.room.code, sheet));
    }
    Ok(Json(Report::from(report)).into_response())
}

/// Lock a room, or move its deadline
#[utoipa::path(
    patch, path = "/rooms/{code}", tag = "rooms",
    params(("code" = String, Path)),
    request_body = RoomSettings,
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
        .map(|deadline| Command::SetDeadline(deadline.map(moment)));
    let commands: Vec<Command> = lock.into_iter().chain(deadline).collect();
    apply(&app, &host, &commands).await
}

/// Skip a player's turn
#[utoipa::path(
    post, path = "/rooms/{code}/skip", tag = "rooms",
    params(("code" = String, Path)),
    security(("token" = [])),
    responses(
        (status = 200, description = "The room", body = Room),
        (status = 409, description = "`wrong_mode`, `not_started` or `room_closed`"),
    ),
)]
async fn skip_turn(State(app): State<App>, host: Host) -> Result<Json<Room>> {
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
async fn end_room(State(app): State<App>, host: Host) -> Result<Json<Room>> {
    apply(&app, &host, &[Command::End]).await
}

async fn apply(app: &App, member: &Membership, commands: &[Command]) -> Result<Json<Room>> {
    let seen = app.service.rooms.apply(member, commands).await?;
    Ok(Json(Room::from(&seen)))
}

/// Open a new room on the same words
#[utoipa::path(
    post, path = "/rooms/{code}/copies", tag = "rooms",
    params(("code" = String, Path)),
    request_body = Option<RoomCopy>,
    security(("token" = [])),
    responses(
        (status = 201, description = "The new room", body = OpenedRoom),
        (status = 409, description = "`no_more_words`: nobody missed a word"),
    ),
)]
async fn copy_room(
    State(app): State<App>,
    host: Host,
    headers: HeaderMap,
    Input(copy): Input<RoomCopy>,
) -> Result<Response> {
    let missed_only = copy.missed_only == Some(true);
    let room = app.service.rooms.copy(&host, missed_only).await?;
    Ok(opened(&app, &headers, room))
}

/// Get a token for the same seat on another device
#[utoipa::path(
    post, path = "/rooms/{code}/players/{name}/token", tag = "rooms",
    params(("code" = String, Path), ("name" = String, Path)),
    security(("token" = [])),
    responses(
        (status = 201, description = "A further token", body = NewToken),
    ),
)]
async fn seat_token(
    State(app): State<App>,
    host: Host,
    Path((_code, name)): Path<(String, String)>,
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
