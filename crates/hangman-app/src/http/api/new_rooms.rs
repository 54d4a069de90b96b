//! Opening rooms, and finding one's own again.

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use hangman_core::room::{Mode, Moment};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::paging::{List, PageQuery, Paging};
use super::room_shapes::{NewRoom, OpenedRoom, OwnRoom, RoomCopy};
use crate::http::app::App;
use crate::http::extract::{Input, LIST_BODY, WithSetup, parse_field, parse_id, parse_language};
use crate::messages::{Messages, OptionStyle};
use crate::refusal::{Field, RequestFault, Thing};
use crate::service::{
    self, BuiltIn, Caller, GameOptions, Host, Result, RoomOptions, RoomRules, WordSource,
};
use crate::values::picture::Theme;
use crate::values::setup::Setup;
use crate::wire::Warning;
use hangman_import as import;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(create_room, own_rooms))
        .routes(routes!(copy_room))
}

/// Open a room
///
/// With a player's token the room is theirs, and that token works as the host's. An unknown token is ignored, unless the body needs an owner.
#[utoipa::path(
    post, path = "/rooms", tag = "rooms",
    request_body = NewRoom,
    security((), ("token" = [])),
    responses(
        (status = 201, description = "The room's code and the host's token", body = OpenedRoom),
        (status = 404, description = "The caller has no such list or class"),
    ),
)]
async fn create_room(
    State(app): State<App>,
    caller: Caller,
    headers: HeaderMap,
    WithSetup(mut new, setup): WithSetup<NewRoom, LIST_BODY>,
) -> Result<Response> {
    let service = &app.service;
    let mut options = new.options(setup)?;
    options.owner = caller.player().ok().map(|player| player.id);
    if let Some(code) = &new.class {
        options.class = Some(service.classes.get(caller.player()?, code).await?);
    }
    let built_in = BuiltIn {
        first_words: new.first_words == Some(true),
        clue_language: parse_language(new.clue_language.as_deref())?,
    };
    let mut warnings = Vec::new();
    options.game.source = match (new.list.take(), &new.list_id, &new.category) {
        _ if options.mode == Mode::Party => WordSource::default(),
        (Some(text), None, None) => {
            let imported = service.lists.import(text, new.choices()?).await?;
            warnings = imported.warnings;
            built_in.unless(Some(WordSource::Unsaved(imported.list)))?
        }
        (None, Some(id), _) => {
            let list = service
                .lists
                .get(caller.player()?, parse_id(Thing::List, id)?)
                .await?;
            built_in.unless(Some(WordSource::Saved(list.into())))?
        }
        (None, None, category) if category.is_some() || built_in.first_words => {
            WordSource::BuiltIn(built_in)
        }
        _ => return Err(RequestFault::ListOrCategory.into()),
    };
    let room = service.rooms.create(&options).await?;
    Ok(opened(&app, &headers, room, &warnings))
}

impl NewRoom {
    fn options(&self, mut setup: Setup) -> Result<RoomOptions> {
        setup.no_clue = self.show_clue == Some(false);
        let game = GameOptions {
            category: self.category.clone(),
            setup,
            language: parse_language(self.language.as_deref())?,
            ..GameOptions::default()
        };
        Ok(RoomOptions {
            title: self.title.as_deref().map(str::parse).transpose()?,
            holds_practice: self.hold_practice == Some(true),
            shuffles: self.shuffle == Some(true),
            rules: RoomRules {
                seconds: self.seconds,
                teams: self.teams,
                laps: self.laps,
                moves_on_alone: self.auto_next == Some(true),
                has_hints: self.hints == Some(true),
                hides_standings: self.hide_standings == Some(true),
                allows_rude_words: self.allow_rude_words == Some(true),
            },
            deadline: self.deadline.map(|time| Moment(time.as_millisecond())),
            ..RoomOptions::new(
                self.mode.into(),
                self.theme.unwrap_or(Theme::Balloons),
                game,
            )
        })
    }

    fn choices(&self) -> Result<import::Options> {
        Ok(import::Options {
            sheet: self.sheet,
            separator: parse_field(Field::Separator, self.separator.as_deref())?,
            column: self.column,
            clue_column: self.clue_column,
            entries: self.entries,
            has_no_header: self.no_header == Some(true),
            language: parse_language(self.language.as_deref())?,
            ..import::Options::default()
        })
    }
}

/// List the caller's rooms, newest first
#[utoipa::path(
    get, path = "/rooms", tag = "rooms",
    params(PageQuery),
    security(("token" = [])),
    responses((status = 200, description = "The rooms", body = List<OwnRoom>)),
)]
async fn own_rooms(
    State(app): State<App>,
    caller: Caller,
    paging: Paging,
) -> Result<Json<List<OwnRoom>>> {
    let rooms = app
        .service
        .rooms
        .all(caller.player()?, paging.span())
        .await?;
    Ok(paging.page(rooms.into_iter().map(|(room, _)| room.into()).collect()))
}

/// Open a new room on the same words
///
/// It has the same title, owner, class and settings. A party's copy has no words.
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
    Ok(opened(&app, &headers, room, &[]))
}

fn opened(
    app: &App,
    headers: &HeaderMap,
    room: service::NewRoom,
    warnings: &[import::Warning],
) -> Response {
    let location = [(header::LOCATION, format!("/rooms/{}", room.code))];
    let opened = OpenedRoom {
        join_url: format!(
            "{}/r/{}",
            app.shared_url(headers.get(header::HOST)),
            room.code
        ),
        warnings: Warning::all(Messages::english(), warnings, OptionStyle::Field),
        code: room.code,
        host_token: room.host_token,
    };
    (StatusCode::CREATED, location, Json(opened)).into_response()
}
