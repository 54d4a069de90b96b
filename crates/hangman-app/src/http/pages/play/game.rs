//! Single games: starting, playing and reviewing them.

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::{get, post};
use cookie::time::Duration;
use hangman_core::solver::Review;
use hangman_core::words::Dealer;
use hangman_core::{Board, Game, Look, Outcome};
use uuid::Uuid;

use super::daily::DailyResult;
use crate::http::app::App;
use crate::http::extract::{Path, Query, game_key};
use crate::http::pages::kit::board::BoardView;
use crate::http::pages::kit::browser::Browser;
use crate::http::pages::kit::form::{Form, Link};
use crate::http::pages::kit::guess::{self, GameScreen, Guessed};
use crate::http::pages::kit::options::Options;
use crate::http::pages::kit::own_lists;
use crate::http::pages::kit::visitor::Visitor;
use crate::messages::Messages;
use crate::refusal::{Code, RequestFault, Thing};
use crate::service::{Caller, Error, Owner, PassPlace, Result, SavedList, StoredGame};

/// Holds the key from a reminder's link, for that game's path alone.
const KEY_COOKIE: &str = "game_key";
/// As long as the key itself lasts.
const KEY_LIFE: Duration = Duration::days(14);

#[derive(Template)]
#[template(path = "game.html")]
struct GamePage {
    t: Messages,
    title: String,
    path: String,
    board: BoardView,
    is_daily: bool,
    /// It was opened by a reminder's link, in a browser that is not its player's.
    is_guest: bool,
    pass: Option<PassPlace>,
    daily: Option<DailyResult>,
}

#[derive(Template)]
#[template(path = "review.html")]
struct ReviewPage {
    t: Messages,
    back: String,
    board: Board,
    review: Review,
}

pub fn routes() -> Router<App> {
    Router::new()
        .route("/play", post(play))
        .route("/again", post(play_quick))
        .route("/play/{id}/again", post(play_like))
        .route("/play/{id}", get(game).post(guess))
        .route("/play/{id}/review", get(review))
}

async fn play(mut visitor: Visitor, Form(mut options): Form<Options>) -> Result<Response> {
    if !options.own {
        options.list.clear();
    }
    if options.language.is_empty() && options.category.is_empty() && !options.own {
        options.language = Options::at_first(&visitor).language;
    }
    let list = own_lists::chosen(&visitor, &options).await?;
    start(&mut visitor, &options, list).await
}

async fn play_quick(visitor: Visitor) -> Result<Response> {
    let options = Options::plain(&visitor);
    play(visitor, Form(options)).await
}

/// Another game with this one's options and list, whatever was begun in another tab since.
async fn play_like(mut visitor: Visitor, Path(id): Path<String>) -> Result<Response> {
    let id = game_key(&id)?;
    let stored = open(&visitor, id, &caller_for(&visitor, id, None).await?).await?;
    let options = Options::of_game(&visitor, &stored);
    if stored.origin.list().is_none() {
        return play(visitor, Form(options)).await;
    }
    let list = visitor.app.service.lists.of_game(&stored).await?;
    start(&mut visitor, &options, Some(list.ok_or(Thing::List)?)).await
}

pub async fn start(
    visitor: &mut Visitor,
    options: &Options,
    list: Option<SavedList>,
) -> Result<Response> {
    if let Some(empty) = list.as_ref().filter(|list| list.words == 0 && options.own) {
        return Ok(visitor.redirect(&own_lists::path_of(empty)));
    }
    let player = visitor.become_player().await?;
    let service = &visitor.app.service;
    let mut game = options.game(visitor, list)?;
    let holds_riddle = service.words().are_riddles(&game) && !options.clue_at_start;
    game.setup = game.setup.for_people(holds_riddle);
    let stored = service
        .games
        .create(Owner::Player(&player), &game, &mut Dealer::new())
        .await?;
    options.remember(visitor);
    visitor
        .show_changed(&path_of(&stored), GamePage::new(visitor, &stored))
        .await
}

async fn game(
    mut visitor: Visitor,
    Path(id): Path<String>,
    Query(link): Query<Link>,
) -> Result<Response> {
    let id = game_key(&id)?;
    let caller = caller_for(&visitor, id, link.key.as_deref()).await?;
    let stored = open(&visitor, id, &caller).await?;
    if let (Some(lesson), Caller::Player(_)) = (stored.practice(), &caller) {
        return Ok(visitor.redirect(&format!("/practice/{}/{id}", lesson.list)));
    }
    keep_key(&mut visitor, &caller, link, &path_of(&stored));
    Ok(visitor.show(&GamePage::new(&visitor, &stored).await?))
}

async fn guess(
    visitor: Visitor,
    Path(id): Path<String>,
    Form(form): Form<Guessed>,
) -> Result<Response> {
    let id = game_key(&id)?;
    let caller = caller_for(&visitor, id, None).await?;
    guess::answer(&Screen { visitor, caller }, id, form).await
}

struct Screen {
    visitor: Visitor,
    caller: Caller,
}

impl GameScreen for Screen {
    type Page = GamePage;

    fn browser(&self) -> &Browser {
        &self.visitor
    }

    fn caller(&self) -> Caller {
        self.caller.clone()
    }

    fn path(&self, game: Uuid) -> String {
        format!("/play/{game}")
    }

    async fn page(&self, stored: &StoredGame) -> Result<GamePage> {
        GamePage::new(&self.visitor, stored).await
    }

    fn closed(&self, cause: Error) -> Result<Response> {
        Err(explain_closed(cause))
    }
}

impl AsMut<BoardView> for GamePage {
    fn as_mut(&mut self) -> &mut BoardView {
        &mut self.board
    }
}

async fn review(visitor: Visitor, Path(id): Path<String>) -> Result<Response> {
    let id = game_key(&id)?;
    let caller = caller_for(&visitor, id, None).await?;
    let stored = open(&visitor, id, &caller).await?;
    let list = visitor.app.service.lists.of_game(&stored).await?;
    show_review(&visitor, &stored.game, list, path_of(&stored)).await
}

pub async fn show_review(
    visitor: &Visitor,
    game: &Game,
    own_list: Option<SavedList>,
    back: String,
) -> Result<Response> {
    let review = visitor.app.service.games.review(game, own_list).await?;
    Ok(visitor.show(&ReviewPage {
        t: visitor.messages,
        back,
        board: game.board(),
        review,
    }))
}

pub fn keep_key(browser: &mut Browser, caller: &Caller, link: Link, path: &str) {
    if let (Caller::GameKey(_), Some(key)) = (caller, link.key) {
        browser.set_cookie(KEY_COOKIE, &key, path, KEY_LIFE);
    }
}

/// The holder of this game's or run's key, if the link or a cookie has one, and otherwise the visitor.
pub async fn caller_for(visitor: &Visitor, id: Uuid, key_in_link: Option<&str>) -> Result<Caller> {
    let key_in_cookie = visitor.cookie(KEY_COOKIE);
    let key = key_in_link.or(key_in_cookie.as_deref());
    Ok(match visitor.app.service.players.authenticate(key).await? {
        Caller::GameKey(game) if game == id => Caller::GameKey(game),
        _ => visitor.caller.clone(),
    })
}

pub async fn open(browser: &Browser, id: Uuid, caller: &Caller) -> Result<StoredGame> {
    let opened = browser.app.service.games.get(id, caller).await;
    opened.map_err(explain_closed)
}

fn explain_closed(error: Error) -> Error {
    match error.code() {
        Code::Unauthorized | Code::Forbidden => RequestFault::ClosedGameLink.into(),
        _ => error,
    }
}

pub fn path_of(stored: &StoredGame) -> String {
    format!("/play/{}", stored.key)
}

impl GamePage {
    async fn new(browser: &Visitor, stored: &StoredGame) -> Result<Self> {
        let t = browser.messages;
        let service = &browser.app.service;
        let board = stored.game.board();

        let pass = service.passes.place(stored).await?;
        let title = match &pass {
            Some(PassPlace {
                list: Some(list),
                place,
                words,
            }) => t.play_place_in_list(place, &list.title, words),
            _ => t.title(stored.daily_date(), stored.is_evil, board.rules()),
        };
        let options = Options::of_game(browser, stored);
        let board = BoardView::new(t, board, options.theme(&browser.app), path_of(stored));
        let is_dictated = stored.game.rules().look() == Look::OnRequest;
        let board = board.saying(is_dictated.then(|| stored.game.entry()));
        Ok(Self {
            t,
            title,
            pass,
            path: path_of(stored),
            board,
            is_daily: stored.origin.day().is_some(),
            is_guest: stored.player.is_some()
                && stored.player != browser.player().map(|player| player.id),
            daily: DailyResult::of(browser, stored).await?,
        })
    }
}

fn outcome_class(outcome: Outcome) -> &'static str {
    match outcome {
        outcome if outcome.is_right() => "hit",
        outcome if outcome.is_wrong() => "miss",
        Outcome::Hint => "hint",
        _ => "",
    }
}
