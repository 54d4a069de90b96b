use axum::Json;
use axum::extract::State as With;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use hangman_core::{Clue, Guess, Solution};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::list::{List, PageQuery, Paging};
use crate::http::App;
use crate::http::extract::{Input, Path, Query, Token, game_key, parse_field};
use crate::service::{
    Category, Code, Error, GameOptions, Level, Move, Owner, Result, Reviewed, State, date_of,
};
use crate::wording;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(create_game))
        .routes(routes!(get_game, delete_game))
        .routes(routes!(guess))
        .routes(routes!(hint))
        .routes(routes!(history))
        .routes(routes!(review))
        .routes(routes!(share))
        .routes(routes!(categories))
}

#[derive(Default, PartialEq, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"category": "animals"}))]
struct NewGame {
    /// Your own word or phrase, in place of one that the server deals.
    #[schema(min_length = 1)]
    word: Option<String>,
    /// The clue to your own word. The answer in it is masked.
    clue: Option<String>,
    /// One of `/categories`; or a label for your own word.
    category: Option<String>,
    difficulty: Option<Level>,
    /// 6 unless set. An evil game without it picks its own.
    #[schema(minimum = 1, maximum = 26)]
    lives: Option<u8>,
    /// A BCP 47 tag. There are built-in words in en, de, es and fr.
    #[schema(min_length = 2)]
    language: Option<String>,
    /// Whether é and e count as different letters.
    strict_accents: Option<bool>,
    /// True unless set.
    show_clue: Option<bool>,
    /// The same seed deals the same word from the same list.
    seed: Option<u64>,
    /// The game fixes no word, and dodges the guesses.
    evil: Option<bool>,
    /// Plays that date's word, and takes no other option. A player's second request gives their first game.
    #[schema(format = Date)]
    daily: Option<String>,
}

pub fn read_word(text: &str) -> Result<Solution> {
    Solution::lenient(text)
        .map_err(|error| Error::invalid(format!("the word cannot be played: {error}")))
}

/// A blank clue is none.
pub fn read_clue(text: Option<&str>) -> Result<Option<Clue>> {
    let clue = text
        .filter(|text| !text.trim().is_empty())
        .map(Clue::new)
        .transpose();
    clue.map_err(|error| Error::invalid(format!("the clue cannot be used: {error}")))
}

impl NewGame {
    fn options(self) -> Result<GameOptions> {
        Ok(GameOptions {
            word: self.word.as_deref().map(read_word).transpose()?,
            clue: read_clue(self.clue.as_deref())?,
            category: self.category,
            difficulty: self.difficulty.map(Into::into),
            lives: self.lives,
            language: parse_field("language", self.language.as_deref())?,
            seed: self.seed,
            strict_accents: self.strict_accents == Some(true),
            hides_clue: self.show_clue == Some(false),
            is_evil: self.evil == Some(true),
            free_wrong_words: false,
        })
    }
}

/// Start a game
///
/// With a token the game is that player's. Without one it belongs to whoever knows its id.
#[utoipa::path(post, path = "/games", tag = "games", request_body = Option<NewGame>, security((), ("token" = [])), responses(
    (status = 201, description = "The game's id", body = uuid::Uuid, content_type = "application/json", headers(("Location" = String))),
))]
async fn create_game(
    With(app): With<App>,
    token: Token,
    Input(mut new): Input<NewGame>,
) -> Result<impl IntoResponse> {
    let player = if token.get().is_some() {
        Some(app.service.player_with_token(token.get()).await?)
    } else {
        None
    };
    let owner = player.as_ref().map_or(Owner::Nobody, Owner::Player);
    let stored = match parse_field("daily", new.daily.take().as_deref())? {
        Some(_) if new != NewGame::default() => {
            return Err(Error::invalid("the daily word takes no other option"));
        }
        Some(date) => app.service.daily(owner, date).await?,
        None => {
            let options = new.options()?;
            app.service
                .create_game(owner, &options, &mut options.dealer())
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
#[utoipa::path(get, path = "/games/{id}", tag = "games", params(("id" = uuid::Uuid, Path)), security((), ("token" = [])), responses(
    (status = 200, description = "The game", body = State),
))]
async fn get_game(
    With(app): With<App>,
    Path(id): Path<String>,
    token: Token,
) -> Result<Json<State>> {
    Ok(Json(
        (&app.service.game(game_key(&id)?, token.caller()).await?).into(),
    ))
}

/// Delete a game
///
/// A result that it has recorded stays.
#[utoipa::path(delete, path = "/games/{id}", tag = "games", params(("id" = uuid::Uuid, Path)), security((), ("token" = [])), responses(
    (status = 204, description = "Deleted"),
))]
async fn delete_game(
    With(app): With<App>,
    Path(id): Path<String>,
    token: Token,
) -> Result<StatusCode> {
    app.service
        .delete_game(game_key(&id)?, token.caller(), false)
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
    /// The whole answer. Only its letters are compared.
    #[schema(min_length = 1)]
    word: Option<String>,
}

pub fn read_guess(letter: Option<&str>, word: Option<&str>) -> Result<Guess> {
    match (letter, word) {
        (Some(letter), None) => Ok(Guess::letter(letter)?),
        (None, Some(word)) => Ok(word.parse()?),
        _ => Err(Error::invalid("a guess has either \"letter\" or \"word\"")),
    }
}

/// Guess a letter or the whole answer
#[utoipa::path(post, path = "/games/{id}/guesses", tag = "games", params(("id" = uuid::Uuid, Path)), request_body = NewGuess, security((), ("token" = [])), responses(
    (status = 201, description = "The game after the guess, which is stored", body = State),
    (status = 409, description = "`already_guessed` or `game_over`"),
))]
async fn guess(
    With(app): With<App>,
    Path(id): Path<String>,
    token: Token,
    Input(new): Input<NewGuess>,
) -> Result<impl IntoResponse> {
    let key = game_key(&id)?;
    let played = Move::Guess(read_guess(new.letter.as_deref(), new.word.as_deref())?);
    Ok((
        StatusCode::CREATED,
        Json(State::from(
            &app.service.play(key, token.caller(), &played).await?,
        )),
    ))
}

/// Uncover a letter for one life
#[utoipa::path(post, path = "/games/{id}/hints", tag = "games", params(("id" = uuid::Uuid, Path)), security((), ("token" = [])), responses(
    (status = 201, description = "The game after the hint", body = State),
    (status = 409, description = "`no_hint`, since it would end the game; or `game_over`"),
))]
async fn hint(
    With(app): With<App>,
    Path(id): Path<String>,
    token: Token,
) -> Result<impl IntoResponse> {
    Ok((
        StatusCode::CREATED,
        Json(State::from(
            &app.service
                .play(game_key(&id)?, token.caller(), &Move::Hint)
                .await?,
        )),
    ))
}

#[derive(Serialize, ToSchema)]
struct PastGuess {
    /// In upper case.
    guess: String,
    /// The game after it.
    state: State,
}

/// List a game's guesses, oldest first
#[utoipa::path(get, path = "/games/{id}/history", tag = "games", params(("id" = uuid::Uuid, Path), PageQuery), security((), ("token" = [])), responses(
    (status = 200, description = "The guesses", body = List<PastGuess>),
))]
async fn history(
    With(app): With<App>,
    Path(id): Path<String>,
    token: Token,
    paging: Paging,
) -> Result<Json<List<PastGuess>>> {
    let stored = app.service.game(game_key(&id)?, token.caller()).await?;
    Ok(
        paging.cut(stored.game.turns().iter().zip(1..).map(|(turn, moves)| {
            let board = stored.game.board_after(moves);
            PastGuess {
                guess: wording::shown(&board, turn),
                state: State::new(stored.key, &board),
            }
        })),
    )
}

/// Compare a finished game with the solver's play
#[utoipa::path(get, path = "/games/{id}/review", tag = "games", params(("id" = uuid::Uuid, Path), PageQuery), security((), ("token" = [])), responses(
    (status = 200, description = "The review", body = Reviewed),
    (status = 409, description = "`game_not_over`"),
))]
async fn review(
    With(app): With<App>,
    Path(id): Path<String>,
    token: Token,
    paging: Paging,
) -> Result<Json<Reviewed>> {
    let stored = app.service.game(game_key(&id)?, token.caller()).await?;
    let whole = Reviewed::new(
        &stored.game.board(),
        &app.service.review(&stored.game, None).await?,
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
#[utoipa::path(get, path = "/games/{id}/share", tag = "games", params(("id" = uuid::Uuid, Path)), security((), ("token" = [])), responses(
    (status = 200, description = "The result", body = Share),
    (status = 409, description = "`game_not_over`; or `wrong_mode`, if it is no daily word"),
))]
async fn share(With(app): With<App>, Path(id): Path<String>, token: Token) -> Result<Json<Share>> {
    let stored = app.service.game(game_key(&id)?, token.caller()).await?;
    let day = stored
        .day
        .ok_or_else(|| Error::new(Code::WrongMode, "only a daily word has a result to share"))?;
    if !stored.game.status().is_over() {
        return Err(Error::new(Code::GameNotOver, "there is no result yet"));
    }
    Ok(Json(Share {
        text: wording::share(&stored.game.board(), date_of(day)),
    }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct InLanguage {
    /// en, de, es or fr.
    #[param(nullable = false, min_length = 2, example = "en")]
    language: Option<String>,
}

/// List the categories
#[utoipa::path(get, path = "/categories", tag = "games", params(InLanguage, PageQuery), responses(
    (status = 200, description = "The categories, by name", body = List<Category>),
))]
async fn categories(
    With(app): With<App>,
    Query(query): Query<InLanguage>,
    paging: Paging,
) -> Result<Json<List<Category>>> {
    Ok(paging.cut(
        app.service
            .words()
            .list(parse_field("language", query.language.as_deref())?.as_ref())?
            .categories(),
    ))
}
