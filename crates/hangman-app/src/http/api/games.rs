use axum::Json;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use hangman_core::{Guess, Move};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::game_options::NewGame;
use super::paging::{LARGEST_LIMIT, List, PageQuery, Paging};
use crate::http::app::App;
use crate::http::extract::{
    Input, Path, Query, WithSetup, game_key, parse_field, parse_id, parse_language,
};
use crate::messages::Messages;
use crate::refusal::{Field, RequestFault, Thing};
use crate::service::{BuiltIn, Caller, GameOptions, Owner, Result, WordSource};
use crate::values::notation;
use crate::wire::{Category, GameState, Reviewed};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(create_game))
        .routes(routes!(get_game, delete_game))
        .routes(routes!(guess))
        .routes(routes!(hint))
        .routes(routes!(look))
        .routes(routes!(keys))
        .routes(routes!(history))
        .routes(routes!(review))
        .routes(routes!(share))
        .routes(routes!(categories))
}

/// Start a game
///
/// With a token the game is that player's. Without one it belongs to whoever knows its id.
#[utoipa::path(
    post, path = "/games", tag = "games",
    request_body = Option<NewGame>,
    security((), ("token" = [])),
    responses(
        (status = 201, description = "The game's id", body = uuid::Uuid, content_type = "application/json", headers(("Location" = String))),
        (status = 404, description = "The caller has no such list"),
    ),
)]
async fn create_game(
    State(app): State<App>,
    caller: Caller,
    WithSetup(mut new, setup): WithSetup<NewGame>,
) -> Result<impl IntoResponse> {
    let owner = match caller {
        Caller::Anonymous => Owner::Nobody,
        _ => Owner::Player(caller.player()?),
    };
    let stored = match parse_field(Field::Date, new.daily.take().as_deref())? {
        Some(_) if new != NewGame::default() || setup != setup.for_daily() => {
            return Err(RequestFault::DailyTakesNoOption.into());
        }
        Some(date) => app.service.games.daily(owner, date, None, &setup).await?,
        None => {
            let list = match &new.list_id {
                Some(id) => Some(
                    app.service
                        .lists
                        .get(caller.player()?, parse_id(Thing::List, id)?)
                        .await?
                        .into(),
                ),
                None => None,
            };
            let options = new.options(setup, list)?;
            app.service
                .games
                .create(owner, &options, &mut options.dealer())
                .await?
        }
    };
    Ok((
        StatusCode::CREATED,
        [(header::LOCATION, format!("/games/{}", stored.key))],
        Json(stored.key),
    ))
}

/// Read a game
#[utoipa::path(
    get, path = "/games/{id}", tag = "games",
    params(("id" = uuid::Uuid, Path)),
    security((), ("token" = [])),
    responses(
        (status = 200, description = "The game", body = GameState),
    ),
)]
async fn get_game(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
) -> Result<Json<GameState>> {
    let stored = app.service.games.get(game_key(&id)?, &caller).await?;
    Ok(Json(GameState::from(&stored)))
}

/// Delete a game
///
/// A result that it has recorded stays. An open game of practice counts as lost.
#[utoipa::path(
    delete, path = "/games/{id}", tag = "games",
    params(("id" = uuid::Uuid, Path)),
    security((), ("token" = [])),
    responses(
        (status = 204, description = "Deleted"),
    ),
)]
async fn delete_game(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
) -> Result<StatusCode> {
    app.service
        .games
        .delete(game_key(&id)?, &caller, false)
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Either `letter` or `word`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"letter": "A"}))]
struct NewGuess {
    /// Exactly one letter.
    #[schema(min_length = 1)]
    letter: Option<String>,
    /// The whole answer. In Hangman only its letters are compared. With `write` it is marked, and ends the game.
    #[schema(min_length = 1)]
    word: Option<String>,
    /// The `moves` of the state that it is meant for. If there have been more, nothing happens.
    moves: Option<usize>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({}))]
struct NewHint {
    /// The `moves` of the state that it is meant for. If there have been more, nothing happens.
    moves: Option<usize>,
}

pub fn read_guess(letter: Option<&str>, word: Option<&str>) -> Result<Guess> {
    match (letter, word) {
        (Some(letter), None) => Ok(Guess::letter(letter)?),
        (None, Some(word)) => Ok(word.parse()?),
        _ => Err(RequestFault::LetterOrWord.into()),
    }
}

/// Guess a letter or the whole answer
#[utoipa::path(
    post, path = "/games/{id}/guesses", tag = "games",
    params(("id" = uuid::Uuid, Path)),
    request_body = NewGuess,
    security((), ("token" = [])),
    responses(
        (status = 201, description = "The game after the guess, which is stored", body = GameState),
        (status = 409, description = "`already_guessed`, `game_over` or `stale_move`"),
    ),
)]
async fn guess(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
    Input(new): Input<NewGuess>,
) -> Result<impl IntoResponse> {
    let key = game_key(&id)?;
    let played = Move::Guess(read_guess(new.letter.as_deref(), new.word.as_deref())?);
    let stored = app
        .service
        .games
        .play(key, &caller, &played, new.moves)
        .await?;
    Ok((StatusCode::CREATED, Json(GameState::from(&*stored))))
}

/// Uncover a letter for one life
///
/// While the clue is held back, it gives that instead.
#[utoipa::path(
    post, path = "/games/{id}/hints", tag = "games",
    params(("id" = uuid::Uuid, Path)),
    request_body = Option<NewHint>,
    security((), ("token" = [])),
    responses(
        (status = 201, description = "The game after the hint", body = GameState),
        (status = 409, description = "`no_hint`, since it would end the game; `game_over` or `stale_move`"),
    ),
)]
async fn hint(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
    Input(new): Input<NewHint>,
) -> Result<impl IntoResponse> {
    let key = game_key(&id)?;
    let stored = app
        .service
        .games
        .play(key, &caller, &Move::Hint, new.moves)
        .await?;
    Ok((StatusCode::CREATED, Json(GameState::from(&*stored))))
}

/// Look at a word that cannot be heard
///
/// It is for a word with no clue, in practice or on a list with `write`. The state then has `study`.
#[utoipa::path(
    post, path = "/games/{id}/looks", tag = "games",
    params(("id" = uuid::Uuid, Path)),
    request_body = Option<NewHint>,
    security((), ("token" = [])),
    responses(
        (status = 201, description = "The game after the look", body = GameState),
        (status = 409, description = "`no_hint`, since the game allows none; `game_over` or `stale_move`"),
    ),
)]
async fn look(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
    Input(new): Input<NewHint>,
) -> Result<impl IntoResponse> {
    let stored = app
        .service
        .games
        .play(game_key(&id)?, &caller, &Move::Look, new.moves)
        .await?;
    Ok((StatusCode::CREATED, Json(GameState::from(&*stored))))
}

#[derive(Serialize, ToSchema)]
struct Key {
    /// In lower case.
    letter: String,
}

/// List the keys to play a game on
///
/// They are the language's alphabet, and then any other letter of the game's list. A word with Chinese characters has none.
#[utoipa::path(
    get, path = "/games/{id}/keys", tag = "games",
    params(("id" = uuid::Uuid, Path), PageQuery),
    security((), ("token" = [])),
    responses((status = 200, description = "The keys. Without `limit` a page holds 500", body = List<Key>)),
)]
async fn keys(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
    paging: Paging<LARGEST_LIMIT>,
) -> Result<Json<List<Key>>> {
    let stored = app.service.games.get(game_key(&id)?, &caller).await?;
    let keys = stored.game.board().keys().into_iter();
    Ok(paging.cut(keys.map(|letter| Key { letter })))
}

#[derive(Serialize, ToSchema)]
struct PastGuess {
    /// In upper case.
    guess: String,
    /// The game after it.
    state: GameState,
}

/// List a game's guesses, oldest first
#[utoipa::path(
    get, path = "/games/{id}/history", tag = "games",
    params(("id" = uuid::Uuid, Path), PageQuery),
    security((), ("token" = [])),
    responses(
        (status = 200, description = "The guesses", body = List<PastGuess>),
    ),
)]
async fn history(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
    paging: Paging,
) -> Result<Json<List<PastGuess>>> {
    let stored = app.service.games.get(game_key(&id)?, &caller).await?;
    Ok(paging.cut(
        notation::numbered(stored.game.turns()).map(|(turn, moves)| {
            let board = stored.game.board_after(moves);
            PastGuess {
                guess: notation::guess(&board, turn),
                state: GameState::new(stored.key, &board),
            }
        }),
    ))
}

/// Compare a finished game with the solver's play
#[utoipa::path(
    get, path = "/games/{id}/review", tag = "games",
    params(("id" = uuid::Uuid, Path), PageQuery),
    security((), ("token" = [])),
    responses(
        (status = 200, description = "The review", body = Reviewed),
        (status = 409, description = "`game_not_over`; or `wrong_mode`, with `in_order` or `first_letter`"),
    ),
)]
async fn review(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
    paging: Paging,
) -> Result<Json<Reviewed>> {
    let stored = app.service.games.get(game_key(&id)?, &caller).await?;
    let whole = Reviewed::new(
        &stored.game.board(),
        &app.service.games.review(&stored.game, None).await?,
    );
    let Json(List { items, next }) = paging.cut(whole.items);
    Ok(Json(Reviewed {
        items,
        next,
        ..whole
    }))
}

#[derive(Serialize, ToSchema)]
struct Share {
    /// The result, with no letter of the word.
    text: String,
}

/// Get a finished daily word's result, to share
#[utoipa::path(
    get, path = "/games/{id}/share", tag = "games",
    params(("id" = uuid::Uuid, Path)),
    security((), ("token" = [])),
    responses(
        (status = 200, description = "The result", body = Share),
        (status = 409, description = "`game_not_over`; or `wrong_mode`, if it is no daily word"),
    ),
)]
async fn share(
    State(app): State<App>,
    Path(id): Path<String>,
    caller: Caller,
) -> Result<Json<Share>> {
    let stored = app.service.games.get(game_key(&id)?, &caller).await?;
    let date = stored.daily_date().ok_or(RequestFault::NotADailyWord)?;
    if !stored.game.status().is_over() {
        return Err(RequestFault::NoResultYet.into());
    }
    Ok(Json(Share {
        text: Messages::english().share(&stored.game, date),
    }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct InLanguage {
    /// en, de, es, fr, it, pt, uk or ar.
    #[param(nullable = false, min_length = 2, example = "en")]
    language: Option<String>,
    /// Those of the first words. A game takes their names in any of the languages.
    #[param(nullable = false)]
    first_words: Option<bool>,
}

/// List the categories
#[utoipa::path(
    get, path = "/categories", tag = "games",
    params(InLanguage, PageQuery),
    responses(
        (status = 200, description = "The categories, by name", body = List<Category>),
    ),
)]
async fn categories(
    State(app): State<App>,
    Query(query): Query<InLanguage>,
    paging: Paging,
) -> Result<Json<List<Category>>> {
    let list = app.service.words().for_game(&GameOptions {
        language: parse_language(query.language.as_deref())?,
        source: WordSource::BuiltIn(BuiltIn {
            first_words: query.first_words == Some(true),
            clue_language: None,
        }),
        ..GameOptions::default()
    })?;
    Ok(paging.cut(list.categories().iter().map(Category::from)))
}
