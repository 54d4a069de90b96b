use axum::Json;
use axum::extract::State as With;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::list::{List, PageQuery, Paging};
use crate::http::App;
use crate::http::extract::{Input, Path, Token, nullable, parse_field};
use crate::name::Name;
use crate::service::{Player, Ranking, Result, Score, State, Stats, today_at_the_latest};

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
#[utoipa::path(post, path = "/users", tag = "players", request_body = NewUser, responses(
    (status = 201, description = "The player's token", body = Credentials),
    (status = 409, description = "`name_taken`, whatever its case"),
))]
async fn create_user(
    With(app): With<App>,
    Input(new): Input<NewUser>,
) -> Result<impl IntoResponse> {
    let name: Name = new.name.parse()?;
    let (_, token) = app
        .service
        .register(Some(&name), parse_field("email", new.email.as_deref())?)
        .await?;
    Ok((
        StatusCode::CREATED,
        Json(Credentials {
            name: name.to_string(),
            token,
        }),
    ))
}

/// Read a player
#[utoipa::path(get, path = "/users/{name}", tag = "players", params(("name" = String, Path)), responses(
    (status = 200, description = "The player", body = User),
))]
async fn get_user(With(app): With<App>, Path(name): Path<String>) -> Result<Json<User>> {
    Ok(Json(app.service.player_named(&name).await?.into()))
}

/// Change or drop your e-mail address
#[utoipa::path(patch, path = "/users/{name}", tag = "players", params(("name" = String, Path)), request_body = UserChange, security(("token" = [])), responses(
    (status = 200, description = "The player", body = User),
))]
async fn change_user(
    With(app): With<App>,
    Path(name): Path<String>,
    token: Token,
    Input(change): Input<UserChange>,
) -> Result<Json<User>> {
    let player = app.service.owner(&name, token.get()).await?;
    if let Some(email) = change.email {
        app.service
            .set_email(&player, parse_field("email", email.as_deref())?)
            .await?;
    }
    Ok(Json(player.into()))
}

/// Erase yourself, with your games, scores and address
#[utoipa::path(delete, path = "/users/{name}", tag = "players", params(("name" = String, Path)), security(("token" = [])), responses(
    (status = 204, description = "Erased"),
))]
async fn delete_user(
    With(app): With<App>,
    Path(name): Path<String>,
    token: Token,
) -> Result<StatusCode> {
    app.service
        .erase(&app.service.owner(&name, token.get()).await?)
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Replace your token
#[utoipa::path(post, path = "/users/{name}/token", tag = "players", params(("name" = String, Path)), security(("token" = [])), responses(
    (status = 201, description = "The new token. The old one has stopped working", body = NewToken),
))]
async fn replace_token(
    With(app): With<App>,
    Path(name): Path<String>,
    token: Token,
) -> Result<impl IntoResponse> {
    let token = app
        .service
        .replace_token(&app.service.owner(&name, token.get()).await?)
        .await?;
    Ok((StatusCode::CREATED, Json(NewToken { token })))
}

/// List your unfinished games, oldest first
#[utoipa::path(get, path = "/users/{name}/games", tag = "players", params(("name" = String, Path), PageQuery), security(("token" = [])), responses(
    (status = 200, description = "The games", body = List<State>),
))]
async fn user_games(
    With(app): With<App>,
    Path(name): Path<String>,
    token: Token,
    paging: Paging,
) -> Result<Json<List<State>>> {
    let games = app
        .service
        .unfinished_games(&app.service.owner(&name, token.get()).await?, paging.span())
        .await?;
    Ok(paging.page(games.iter().map(State::from).collect()))
}

/// Read your statistics and daily streak
#[utoipa::path(get, path = "/users/{name}/stats", tag = "players", params(("name" = String, Path)), security(("token" = [])), responses(
    (status = 200, description = "The statistics", body = Stats),
))]
async fn user_stats(
    With(app): With<App>,
    Path(name): Path<String>,
    token: Token,
) -> Result<Json<Stats>> {
    Ok(Json(
        app.service
            .stats(
                app.service.owner(&name, token.get()).await?.id,
                today_at_the_latest(),
            )
            .await?,
    ))
}

/// List a player's ranked wins, best first
#[utoipa::path(get, path = "/users/{name}/scores", tag = "players", params(("name" = String, Path), PageQuery), responses(
    (status = 200, description = "The scores", body = List<Score>),
))]
async fn user_scores(
    With(app): With<App>,
    Path(name): Path<String>,
    paging: Paging,
) -> Result<Json<List<Score>>> {
    let scores = app
        .service
        .scores(Some(&app.service.player_named(&name).await?), paging.span())
        .await?;
    Ok(paging.page(scores))
}

/// List all ranked wins, best first
#[utoipa::path(get, path = "/scores", tag = "players", params(PageQuery), responses(
    (status = 200, description = "The scores", body = List<Score>),
))]
async fn scores(With(app): With<App>, paging: Paging) -> Result<Json<List<Score>>> {
    let scores = app.service.scores(None, paging.span()).await?;
    Ok(paging.page(scores))
}

/// List the players by wins minus losses
///
/// Only 6-life games on a word that the server dealt at random count. The words are public, so rankings rest on trust.
#[utoipa::path(get, path = "/rankings", tag = "players", params(PageQuery), responses(
    (status = 200, description = "The rankings", body = List<Ranking>),
))]
async fn rankings(With(app): With<App>, paging: Paging) -> Result<Json<List<Ranking>>> {
    let rankings = app.service.rankings(paging.span()).await?;
    Ok(paging.page(rankings))
}
