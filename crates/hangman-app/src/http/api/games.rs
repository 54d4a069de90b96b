use axum::Json;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use hangman_core::{Guess, Language, Move, Solution};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::paging::{LARGEST_LIMIT, List, PageQuery, Paging};
use crate::http::app::App;
use crate::http::extract::{
    Input, Lenient, Path, Query, game_key, parse_field, parse_id, parse_language, read_clue,
};
use crate::messages::Messages;
use crate::notation;
use crate::refusal::{Field, RequestFault, Thing};
use crate::service::{Caller, GameOptions, Owner, Result, free_slips};
use crate::wire::{Category, GameState, Level, Reviewed};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(create_game))
        .routes(routes!(get_game, delete_game))
        .routes(routes!(guess))
        .routes(routes!(hint))
        .routes(routes!(keys))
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
    /// A BCP 47 tag, or a name such as Spanish. There are riddles in en, de, es and fr; it, pt, uk and ar have the first words.
    #[schema(min_length = 2)]
    language: Option<String>,
    /// Whether é and e count as different letters.
    strict_accents: Option<bool>,
    /// True unless set.
    show_clue: Option<bool>,
    /// The same seed deals the same word from the same list.
    seed: Option<u64>,
    /// Deals from one of the caller's saved lists. Such a game is not ranked.
    list_id: Option<String>,
    /// Deals from the first words, in en-GB, en-US, de, fr, es, it, pt, uk or ar. Such a game is not ranked.
    first_words: Option<bool>,
    /// The language of the clues to the first words. English unless set.
    #[schema(min_length = 2)]
    clue_language: Option<String>,
    /// The game fixes no word, and dodges the guesses.
    evil: Option<bool>,
    /// Spelling: a letter is tried against the first hidden tile alone.
    in_order: Option<bool>,
    /// The first tile shows from the start, unless it is the only one.
    first_letter: Option<bool>,
    /// Holds the clue back until this many lives are gone. Until then a hint gives the clue in place of a letter.
    #[schema(maximum = 255)]
    clue_after: Option<u8>,
    /// Refuses at no cost a letter of a script that the list does not use, and a wrong whole guess with another number of letters.
    free_slips: Option<bool>,
    /// Plays that date's word, and takes no option but the last two. A player's second request gives their first game.
    #[schema(format = Date)]
    daily: Option<String>,
}

impl NewGame {
    fn suits_daily(&self) -> bool {
        *self
            == Self {
                clue_after: self.clue_after,
                free_slips: self.free_slips,
                ..Self::default()
            }
    }

    fn options(self) -> Result<GameOptions> {
        Ok(GameOptions {
            word: self.word.as_deref().map(Solution::lenient).transpose()?,
            clue: read_clue(self.clue.as_deref())?,
            category: self.category,
            difficulty: self.difficulty.map(Into::into),
            lives: self.lives,
            language: parse_language(self.language.as_deref())?,
            first_words: self.first_words == Some(true),
            clue_language: parse_language(self.clue_language.as_deref())?,
            reader: Language::default(),
            seed: self.seed,
            strict_accents: self.strict_accents == Some(true),
            hides_clue: self.show_clue == Some(false),
            is_evil: self.evil == Some(true),
            free_wrong_words: false,
            in_order: self.in_order == Some(true),
            first_letter: self.first_letter == Some(true),
            clue_after: self.clue_after,
            free_slips: free_slips(self.free_slips == Some(true)),
        })
    }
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
    Input(mut new): Input<NewGame>,
) -> Result<impl IntoResponse> {
    let owner = match caller {
        Caller::Anonymous => Owner::Nobody,
        _ => Owner::Player(caller.player()?),
    };
    let stored = match parse_field(Field::Date, new.daily.take().as_deref())? {
        Some(_) if !new.suits_daily() => {
            return Err(RequestFault::DailyTakesNoOption.into());
        }
        Some(date) => {
            app.service
                .games
                .daily(owner, date, None, &new.options()?)
                .await?
        }
        None if let Some(id) = new.list_id.take() => {
            let lists = &app.service.lists;
            let list = lists
                .get(caller.player()?, parse_id(Thing::List, &id)?)
                .await?;
            app.service
                .games
                .create_from(caller.player()?, lists.deck(&list).await?, new.options()?)
                .await?
        }
        None => {
            let options = new.options()?;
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
    /// The whole answer. Only its letters are compared.
    #[schema(min_length = 1)]
    word: Option<String>,
    /// The `moves` of the state that it is meant for. If there have been more, nothing happens.
    moves: Option<usize>,
}

#[derive(Default, Deserialize, ToSchema)]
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
        .play_after(key, &caller, &played, new.moves)
        .await?;
    Ok((StatusCode::CREATED, Json(GameState::from(&stored))))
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
    Lenient(new): Lenient<NewHint>,
) -> Result<impl IntoResponse> {
    let key = game_key(&id)?;
    let stored = app
        .service
        .games
        .play_after(key, &caller, &Move::Hint, new.moves)
        .await?;
    Ok((StatusCode::CREATED, Json(GameState::from(&stored))))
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
        first_words: query.first_words == Some(true),
        ..GameOptions::default()
    })?;
    Ok(paging.cut(list.categories().iter().map(Category::from)))
}
