use axum::Json;
use axum::extract::State as With;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::event_stream;
use super::games::read_guess;
use super::players::{Credentials, NewToken};
use super::room_shapes::{
    NewPlayer, NewRoom, Next, OpenedRoom, Report, Room, RoomCopy, RoomGuess, RoomSettings,
};
use crate::http::extract::{Input, LIST_BODY, Path, Query, Token, parse_field};
use crate::http::{App, csv_download};
use crate::import;
use crate::name::Name;
use crate::picture::Theme;
use crate::secret::new_token;
use crate::service::{self, Error, GameOptions, Result, RoomChange, RoomOptions, RoomWords, State};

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
#[utoipa::path(post, path = "/rooms", tag = "rooms", request_body = NewRoom, responses(
    (status = 201, description = "The room's code and the host's token", body = OpenedRoom),
))]
async fn create_room(
    With(app): With<App>,
    headers: HeaderMap,
    Input(new): Input<NewRoom, LIST_BODY>,
) -> Result<Response> {
    let language = parse_field("language", new.language.as_deref())?;
    let words = match (new.list, &new.category) {
        (Some(text), None) => {
            let (column, clue_column, has_no_header) =
                (new.column, new.clue_column, new.no_header == Some(true));
            let reading = import::Options {
                column,
                clue_column,
                entries: new.entries,
                has_no_header,
                encoding: Some(import::Encoding::UTF_8),
                language: language.clone(),
                ..import::Options::default()
            };
            RoomWords::List(app.service.import(text.into_bytes(), reading).await?)
        }
        (None, Some(_)) => RoomWords::Category,
        _ => return Err(Error::invalid("a room has either \"list\" or \"category\"")),
    };
    let options = RoomOptions {
        mode: new.mode.into(),
        theme: new.theme.unwrap_or(Theme::Balloons),
        shuffles: new.shuffle == Some(true),
        most_words: None,
        deadline: new.deadline,
        game: GameOptions {
            category: new.category,
            lives: new.lives,
            language,
            strict_accents: new.strict_accents == Some(true),
            hides_clue: new.show_clue == Some(false),
            ..GameOptions::default()
        },
    };
    Ok(opened(
        &app,
        &headers,
        app.service.create_room(words, &options).await?,
    ))
}

fn opened(
    app: &App,
    headers: &HeaderMap,
    service::NewRoom {
        code,
        host_token,
        warnings,
    }: service::NewRoom,
) -> Response {
    let (location, join_url) = (
        format!("/rooms/{code}"),
        format!("{}/r/{code}", app.shared_url(headers)),
    );
    (
        StatusCode::CREATED,
        [(header::LOCATION, location)],
        Json(OpenedRoom {
            code,
            host_token,
            join_url,
            warnings: crate::wire::Warning::all(&warnings, crate::messages::OptionStyle::Field),
        }),
    )
        .into_response()
}

/// Join a room
#[utoipa::path(post, path = "/rooms/{code}/players", tag = "rooms", params(("code" = String, Path)), request_body = NewPlayer, responses(
    (status = 201, description = "The seat's token", body = Credentials),
    (status = 403, description = "The room is locked"),
    (status = 409, description = "`name_taken`, `room_full` or `room_closed`"),
))]
async fn join_room(
    With(app): With<App>,
    Path(code): Path<String>,
    Input(new): Input<NewPlayer>,
) -> Result<impl IntoResponse> {
    let (name, token): (Name, _) = (new.name.parse()?, new_token());
    app.service.join(&code, &name, &token).await?;
    Ok((
        StatusCode::CREATED,
        Json(Credentials {
            name: name.to_string(),
            token,
        }),
    ))
}

/// Read a room
#[utoipa::path(get, path = "/rooms/{code}", tag = "rooms", params(("code" = String, Path)), security(("token" = [])), responses(
    (status = 200, description = "The room", body = Room),
))]
async fn get_room(
    With(app): With<App>,
    Path(code): Path<String>,
    token: Token,
) -> Result<Json<Room>> {
    Ok(Json(
        (&app.service.room_view(&code, token.get()).await?).into(),
    ))
}

/// Move on to the next word
///
/// For the host; in homework, for each player. The first call starts the room.
#[utoipa::path(post, path = "/rooms/{code}/next", tag = "rooms", params(("code" = String, Path)), request_body = Option<Next>, security(("token" = [])), responses(
    (status = 200, description = "The room at its next word", body = Room),
    (status = 409, description = "`no_more_words`, `stale_round`, `room_closed`, or in homework `game_not_over`"),
))]
async fn next_word(
    With(app): With<App>,
    Path(code): Path<String>,
    token: Token,
    Input(next): Input<Next>,
) -> Result<Json<Room>> {
    Ok(Json(
        (&app
            .service
            .next_word(&code, token.get(), next.round)
            .await?)
            .into(),
    ))
}

/// Guess in a room
///
/// For a player; when playing together, for the host too.
#[utoipa::path(post, path = "/rooms/{code}/guesses", tag = "rooms", params(("code" = String, Path)), request_body = RoomGuess, security(("token" = [])), responses(
    (status = 201, description = "The board after the guess", body = State),
    (status = 409, description = "`already_guessed`, `game_over`, `not_your_turn`, `not_started`, `stale_round` or `room_closed`"),
))]
async fn guess_in_room(
    With(app): With<App>,
    Path(code): Path<String>,
    token: Token,
    Input(new): Input<RoomGuess>,
) -> Result<impl IntoResponse> {
    let guess = read_guess(new.letter.as_deref(), new.word.as_deref())?;
    Ok((
        StatusCode::CREATED,
        Json(
            app.service
                .room_guess(&code, token.get(), &guess, new.round)
                .await?
                .state(),
        ),
    ))
}

/// Watch a room
///
/// Each event's data is the caller's view of the room. The first comes at once, and a burst may be merged into one.
#[utoipa::path(get, path = "/rooms/{code}/events", tag = "rooms", params(("code" = String, Path)), security(("token" = [])), responses(
    (status = 200, description = "Server-sent events", body = String, content_type = "text/event-stream"),
))]
async fn room_events(
    With(app): With<App>,
    Path(code): Path<String>,
    token: Token,
) -> Result<Response> {
    event_stream(&app, &code, token.get(), |view| {
        serde_json::to_string(&Room::from(view)).unwrap_or_default()
    })
    .await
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
#[utoipa::path(get, path = "/rooms/{code}/report", tag = "rooms", params(("code" = String, Path), InFormat), security(("token" = [])), responses(
    (status = 200, description = "The boards that are finished or left behind", content((Report = "application/json"), (String = "text/csv"))),
))]
async fn room_report(
    With(app): With<App>,
    Path(code): Path<String>,
    token: Token,
    Query(query): Query<InFormat>,
) -> Result<Response> {
    let report = app.service.report(&code, token.get()).await?;
    if query.format == Some(Format::Csv) {
        return Ok(csv_download(&report.code, report.to_csv()));
    }
    Ok(Json(Report::from(report)).into_response())
}

/// Lock a room, or move its deadline
#[utoipa::path(patch, path = "/rooms/{code}", tag = "rooms", params(("code" = String, Path)), request_body = RoomSettings, security(("token" = [])), responses(
    (status = 200, description = "The room", body = Room),
    (status = 409, description = "`room_closed`: a room that the host has ended takes no deadline"),
))]
async fn change_room(
    With(app): With<App>,
    Path(code): Path<String>,
    token: Token,
    Input(new): Input<RoomSettings>,
) -> Result<Json<Room>> {
    change(
        &app,
        &code,
        &token,
        RoomChange::Settings {
            is_locked: new.locked,
            deadline: new.deadline,
        },
    )
    .await
}

/// Skip a player's turn
#[utoipa::path(post, path = "/rooms/{code}/skip", tag = "rooms", params(("code" = String, Path)), security(("token" = [])), responses(
    (status = 200, description = "The room", body = Room),
    (status = 409, description = "`wrong_mode`, `not_started` or `room_closed`"),
))]
async fn skip_turn(
    With(app): With<App>,
    Path(code): Path<String>,
    token: Token,
) -> Result<Json<Room>> {
    change(&app, &code, &token, RoomChange::SkipTurn).await
}

/// End a room
///
/// It takes no more moves, and boards that are still open count as unsolved.
#[utoipa::path(post, path = "/rooms/{code}/end", tag = "rooms", params(("code" = String, Path)), security(("token" = [])), responses(
    (status = 200, description = "The room", body = Room),
))]
async fn end_room(
    With(app): With<App>,
    Path(code): Path<String>,
    token: Token,
) -> Result<Json<Room>> {
    change(&app, &code, &token, RoomChange::End).await
}

async fn change(app: &App, code: &str, token: &Token, change: RoomChange) -> Result<Json<Room>> {
    Ok(Json(
        (&app.service.change_room(code, token.get(), change).await?).into(),
    ))
}

/// Open a new room on the same words
#[utoipa::path(post, path = "/rooms/{code}/copies", tag = "rooms", params(("code" = String, Path)), request_body = Option<RoomCopy>, security(("token" = [])), responses(
    (status = 201, description = "The new room", body = OpenedRoom),
    (status = 409, description = "`no_more_words`: nobody missed a word"),
))]
async fn copy_room(
    With(app): With<App>,
    Path(code): Path<String>,
    token: Token,
    headers: HeaderMap,
    Input(copy): Input<RoomCopy>,
) -> Result<Response> {
    Ok(opened(
        &app,
        &headers,
        app.service
            .copy_room(&code, token.get(), copy.missed_only == Some(true))
            .await?,
    ))
}

/// Get a token for the same seat on another device
#[utoipa::path(post, path = "/rooms/{code}/players/{name}/token", tag = "rooms", params(("code" = String, Path), ("name" = String, Path)), security(("token" = [])), responses(
    (status = 201, description = "A further token", body = NewToken),
))]
async fn seat_token(
    With(app): With<App>,
    Path((code, name)): Path<(String, String)>,
    token: Token,
) -> Result<impl IntoResponse> {
    Ok((
        StatusCode::CREATED,
        Json(NewToken {
            token: app.service.seat_token(&code, token.get(), &name).await?,
        }),
    ))
}

/// Remove a player, with their boards
#[utoipa::path(delete, path = "/rooms/{code}/players/{name}", tag = "rooms", params(("code" = String, Path), ("name" = String, Path)), security(("token" = [])), responses(
    (status = 204, description = "Removed"),
))]
async fn remove_player(
    With(app): With<App>,
    Path((code, name)): Path<(String, String)>,
    token: Token,
) -> Result<StatusCode> {
    app.service.remove_player(&code, token.get(), &name).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Delete a room, with all its data
#[utoipa::path(delete, path = "/rooms/{code}", tag = "rooms", params(("code" = String, Path)), security(("token" = [])), responses(
    (status = 204, description = "Deleted"),
))]
async fn delete_room(
    With(app): With<App>,
    Path(code): Path<String>,
    token: Token,
) -> Result<StatusCode> {
    app.service.delete_room(&code, token.get()).await?;
    Ok(StatusCode::NO_CONTENT)
}
