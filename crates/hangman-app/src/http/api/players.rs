use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::paging::{List, PageQuery, Paging};
use crate::http::app::App;
use crate::http::extract::{Input, NoFields, Path, nullable, parse_field};
use crate::refusal::Field;
use crate::service::{Caller, Player, Result};
use crate::values::name::Name;
use crate::wire::{GameState, Ranking, Score, Stats};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(create_user))
        .routes(routes!(get_user, change_user, delete_user))
        .routes(routes!(replace_token))
        .routes(routes!(user_games))
        .routes(routes!(user_scores))
        .routes(routes!(user_stats))
        .routes(routes!(scores))
        .routes(routes!(rankings))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"name": "Ada"}))]
struct NewUser {
    /// 1 to 32 characters after trimming, not only dots; no slash, control or invisible character.
    #[schema(min_length = 1)]
    name: String,
    /// For reminders, once it is confirmed. No route ever shows it.
    #[schema(format = Email)]
    email: Option<String>,
    /// The code of an invitation, which makes the new player a teacher.
    invitation: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Credentials {
    pub name: String,
    /// Shown only this once. Send it as a bearer token.
    pub token: String,
}

#[derive(Serialize, ToSchema)]
pub struct NewToken {
    pub token: String,
}

/// The wins and losses are those of ranked games.
#[derive(Serialize, ToSchema)]
struct User {
    name: String,
    wins: i64,
    losses: i64,
}

impl From<Player> for User {
    fn from(player: Player) -> Self {
        Self {
            name: player.name.unwrap_or_default(),
            wins: player.wins,
            losses: player.losses,
        }
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct UserChange {
    /// A new address, or null to drop it.
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<String>, format = Email)]
    #[expect(clippy::option_option, reason = "missing, null or set")]
    email: Option<Option<String>>,
}

/// Register a player
#[utoipa::path(
    post, path = "/users", tag = "players",
    request_body = NewUser,
    responses(
        (status = 201, description = "The player's token", body = Credentials),
        (status = 403, description = "The invitation is used, old or unknown"),
(status = 409, description = "`name_taken`, whatever its case"),
    ),
)]
async fn create_user(
    State(app): State<App>,
    Input(new): Input<NewUser>,
) -> Result<impl IntoResponse> {
    let name: Name = new.name.parse()?;
    let staff = &app.service.staff;
    if let Some(code) = &new.invitation {
        staff.invitation(code).await?;
    }
    let (player, token) = app
        .service
        .players
        .register(
            Some(&name),
            parse_field(Field::Email, new.email.as_deref())?,
        )
        .await?;
    if let Some(code) = &new.invitation
        && let Err(error) = staff.accept(code, &player).await
    {
        // Another has used it at the same moment.
        app.service.players.erase(&player).await?;
        return Err(error);
    }
    Ok((
        StatusCode::CREATED,
        Json(Credentials {
            name: name.to_string(),
            token,
        }),
    ))
}

/// Read a player
#[utoipa::path(
    get, path = "/users/{name}", tag = "players",
    params(("name" = String, Path)),
    responses(
        (status = 200, description = "The player", body = User),
    ),
)]
async fn get_user(State(app): State<App>, Path(name): Path<String>) -> Result<Json<User>> {
    Ok(Json(app.service.players.named(&name).await?.into()))
}

/// Change or drop your e-mail address
#[utoipa::path(
    patch, path = "/users/{name}", tag = "players",
    params(("name" = String, Path)),
    request_body = Option<UserChange>,
    security(("token" = [])),
    responses(
        (status = 200, description = "The player", body = User),
    ),
)]
async fn change_user(
    State(app): State<App>,
    Path(name): Path<String>,
    caller: Caller,
    Input(change): Input<UserChange>,
) -> Result<Json<User>> {
    let player = app.service.players.own_account(&name, &caller).await?;
    if let Some(email) = change.email {
        app.service
            .players
            .set_email(&player, parse_field(Field::Email, email.as_deref())?)
            .await?;
    }
    Ok(Json(player.into()))
}

/// Erase yourself, with your games, scores and address
#[utoipa::path(
    delete, path = "/users/{name}", tag = "players",
    params(("name" = String, Path)),
    security(("token" = [])),
    responses(
        (status = 204, description = "Erased"),
    ),
)]
async fn delete_user(
    State(app): State<App>,
    Path(name): Path<String>,
    caller: Caller,
) -> Result<StatusCode> {
    let player = app.service.players.own_account(&name, &caller).await?;
    app.service.players.erase(&player).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Replace your token
#[utoipa::path(
    post, path = "/users/{name}/token", tag = "players",
    params(("name" = String, Path)),
    security(("token" = [])),
    responses(
        (status = 201, description = "The new token. The old one has stopped working", body = NewToken),
    ),
)]
async fn replace_token(
    State(app): State<App>,
    Path(name): Path<String>,
    caller: Caller,
    _: Input<NoFields>,
) -> Result<impl IntoResponse> {
    let player = app.service.players.own_account(&name, &caller).await?;
    let token = app.service.players.replace_token(&player).await?;
    Ok((StatusCode::CREATED, Json(NewToken { token })))
}

/// List your unfinished games, oldest first
#[utoipa::path(
    get, path = "/users/{name}/games", tag = "players",
    params(("name" = String, Path), PageQuery),
    security(("token" = [])),
    responses(
        (status = 200, description = "The games", body = List<GameState>),
    ),
)]
async fn user_games(
    State(app): State<App>,
    Path(name): Path<String>,
    caller: Caller,
    paging: Paging,
) -> Result<Json<List<GameState>>> {
    let player = app.service.players.own_account(&name, &caller).await?;
    let games = app.service.games.unfinished(&player, paging.span()).await?;
    Ok(paging.page(games.iter().map(GameState::from).collect()))
}

/// Read your statistics and daily streak
#[utoipa::path(
    get, path = "/users/{name}/stats", tag = "players",
    params(("name" = String, Path)),
    security(("token" = [])),
    responses(
        (status = 200, description = "The statistics", body = Stats),
    ),
)]
async fn user_stats(
    State(app): State<App>,
    Path(name): Path<String>,
    caller: Caller,
) -> Result<Json<Stats>> {
    let player = app.service.players.own_account(&name, &caller).await?;
    let today = app.service.clock().oldest_today();
    let stats = app.service.records.stats(player.id, today).await?;
    Ok(Json(stats.into()))
}

/// List a player's ranked wins, best first
#[utoipa::path(
    get, path = "/users/{name}/scores", tag = "players",
    params(("name" = String, Path), PageQuery),
    responses(
        (status = 200, description = "The scores", body = List<Score>),
    ),
)]
async fn user_scores(
    State(app): State<App>,
    Path(name): Path<String>,
    paging: Paging,
) -> Result<Json<List<Score>>> {
    let player = app.service.players.named(&name).await?;
    let scores = app
        .service
        .records
        .scores(Some(&player), paging.span())
        .await?;
    Ok(paging.page(scores.into_iter().map(Score::from).collect()))
}

/// List all ranked wins, best first
#[utoipa::path(
    get, path = "/scores", tag = "players",
    params(PageQuery),
    responses(
        (status = 200, description = "The scores", body = List<Score>),
    ),
)]
async fn scores(State(app): State<App>, paging: Paging) -> Result<Json<List<Score>>> {
    let scores = app.service.records.scores(None, paging.span()).await?;
    Ok(paging.page(scores.into_iter().map(Score::from).collect()))
}

/// List the players by wins minus losses
///
/// Only 6-life games on a word that the server dealt at random count. The words are public, so rankings rest on trust.
#[utoipa::path(
    get, path = "/rankings", tag = "players",
    params(PageQuery),
    responses(
        (status = 200, description = "The rankings", body = List<Ranking>),
    ),
)]
async fn rankings(State(app): State<App>, paging: Paging) -> Result<Json<List<Ranking>>> {
    let rankings = app.service.records.rankings(paging.span()).await?;
    Ok(paging.page(rankings.into_iter().map(Ranking::from).collect()))
}
