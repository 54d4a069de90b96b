//! Practice on one list, for its owner or for a pupil.

use askama::Template;
use axum::Router;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use serde::Deserialize;
use uuid::Uuid;

use crate::http::app::App;
use crate::http::extract::{ListPath, Path, Query, game_key};
use crate::http::pages::kit::board::BoardView;
use crate::http::pages::kit::browser::Browser;
use crate::http::pages::kit::form::Form;
use crate::http::pages::kit::guess::{self, GameScreen, Guessed};
use crate::http::pages::kit::options::Options;
use crate::http::pages::kit::own_lists;
use crate::http::pages::kit::pupil_browser::PupilBrowser;
use crate::http::pages::kit::visitor::Visitor;
use crate::messages::Messages;
use crate::refusal::{Code, Thing};
use crate::service::{Caller, Error, Grade, Result, SavedList, Schedule, StoredGame};
use crate::values::picture::Theme;

#[derive(Template)]
#[template(path = "practice/word.html")]
struct WordPage<'a> {
    t: Messages,
    learner: &'a Learner,
    path: String,
    left: usize,
    board: BoardView,
    /// The word, while it is to be looked at.
    study: Option<String>,
    /// The voice stands in for that look, where there is one.
    offers_look: bool,
}

#[derive(Template)]
#[template(path = "practice/sitting.html")]
struct SittingPage<'a> {
    t: Messages,
    learner: &'a Learner,
    schedule: Schedule,
    practised: Vec<(String, Grade)>,
    come_back: Option<String>,
}

#[derive(Deserialize)]
struct Asking {
    /// The word has been looked at, and is now hidden.
    ask: Option<String>,
    /// The list has a voice, but this device has none.
    look: Option<String>,
}

/// Whoever practises, and the list. The path says whether that is the pupil or the visitor.
struct Learner {
    browser: Browser,
    caller: Caller,
    list: SavedList,
    path: String,
}

impl FromRequestParts<App> for Learner {
    type Rejection = Response;

    async fn from_request_parts(
        parts: &mut Parts,
        app: &App,
    ) -> std::result::Result<Self, Response> {
        match Self::find(parts, app).await {
            Ok(Ok(learner)) => Ok(learner),
            Ok(Err(sign_in)) => Err(sign_in),
            Err(error) => Err(error.into_response()),
        }
    }
}

impl Learner {
    /// The inner error sends a pupil to sign in.
    async fn find(parts: &mut Parts, app: &App) -> Result<std::result::Result<Self, Response>> {
        let id = ListPath::id(parts, app).await?;
        let (caller, path) = if parts.uri.path().starts_with("/pupil/") {
            let PupilBrowser { browser, signed_in } =
                PupilBrowser::from_request_parts(parts, app).await?;
            let Some(signed_in) = signed_in else {
                return Ok(Err(browser.redirect("/pupil")));
            };
            (Caller::Pupil(signed_in), format!("/pupil/practice/{id}"))
        } else {
            let visitor = Visitor::from_request_parts(parts, app).await?;
            (
                Caller::Player(visitor.owner(Thing::List)?.clone()),
                format!("/practice/{id}"),
            )
        };
        Ok(Ok(Self {
            browser: Browser::from_request_parts(parts, app).await?,
            list: app.service.practice.list(&caller, id).await?,
            caller,
            path,
        }))
    }

    fn pupil(&self) -> Option<&str> {
        match &self.caller {
            Caller::Pupil(signed_in) => Some(signed_in.pupil.name.as_str()),
            _ => None,
        }
    }

    /// Not after a tapped name, which anyone at the device could have tapped.
    fn shows_record(&self) -> bool {
        !matches!(&self.caller, Caller::Pupil(signed_in) if signed_in.is_tapped())
    }

    async fn game(&self, id: &str) -> Result<StoredGame> {
        let stored = self
            .browser
            .app
            .service
            .games
            .get(game_key(id)?, &self.caller)
            .await?;
        match stored.practice() {
            Some(lesson) if lesson.list == self.list.id => Ok(stored),
            _ => Err(Thing::Game.into()),
        }
    }
}

pub fn routes() -> Router<App> {
    let paths = ["/practice/{id}", "/pupil/practice/{id}"];
    paths.into_iter().fold(Router::new(), |router, path| {
        router
            .route(path, get(sitting).post(next))
            .route(&format!("{path}/{{game}}"), get(word).post(guess))
    })
}

/// The path of its page. With nothing due, the sitting's own page says when to come back.
pub async fn first_word(visitor: &Visitor, list: &SavedList) -> Result<String> {
    let practice = &visitor.app.service.practice;
    let path = format!("/practice/{}", list.id);
    match practice
        .next(&practice.on_list(&visitor.caller, list).await?)
        .await
    {
        Err(error) if error.code() == Code::NothingDue => Ok(path),
        stored => Ok(format!("{path}/{}", stored?.key)),
    }
}

async fn sitting(learner: Learner) -> Result<Response> {
    let service = &learner.browser.app.service;
    let t = learner.browser.messages;
    let work = service
        .practice
        .on_list(&learner.caller, &learner.list)
        .await?;
    let schedule = service.practice.schedule(&work).await?;
    let with_grade = |&(index, grade): &(usize, Grade)| {
        (work.words.entries[index].entry.word().to_string(), grade)
    };
    Ok(learner.browser.show(&SittingPage {
        t,
        learner: &learner,
        practised: schedule.practised_today.iter().map(with_grade).collect(),
        come_back: t.come_back(&schedule),
        schedule,
    }))
}

async fn next(learner: Learner) -> Result<Response> {
    let practice = &learner.browser.app.service.practice;
    let work = practice.on_list(&learner.caller, &learner.list).await?;
    let path = match practice.next(&work.for_people()).await {
        Err(error) if error.code() == Code::NothingDue => learner.path.clone(),
        stored => format!("{}/{}", learner.path, stored?.key),
    };
    Ok(learner.browser.redirect(&path))
}

async fn word(
    learner: Learner,
    Path((_list, id)): Path<(String, String)>,
    Query(asking): Query<Asking>,
) -> Result<Response> {
    let stored = match learner.game(&id).await {
        // Back may lead to a word of the child who had the device before.
        Err(Error::Refused(_)) => return Ok(learner.browser.redirect(&learner.path)),
        stored => stored?,
    };
    let mut page = WordPage::new(&learner, &stored).await?;
    let word = stored.word_to_study().filter(|_| asking.ask.is_none());
    if learner.list.has_voice && asking.look.is_none() {
        page.offers_look = word.is_some();
    } else {
        page.study = word.map(String::from);
    }
    Ok(learner.browser.show(&page))
}

async fn guess(
    learner: Learner,
    Path((_list, id)): Path<(String, String)>,
    Form(form): Form<Guessed>,
) -> Result<Response> {
    match learner.game(&id).await {
        Err(cause @ Error::Refused(_)) => (&learner).closed(cause),
        stored => guess::answer(&&learner, stored?.key, form).await,
    }
}

impl<'a> GameScreen for &'a Learner {
    type Page = WordPage<'a>;

    fn browser(&self) -> &Browser {
        &self.browser
    }

    fn caller(&self) -> Caller {
        self.caller.clone()
    }

    fn path(&self, game: Uuid) -> String {
        format!("{}/{game}", self.path)
    }

    async fn page(&self, stored: &StoredGame) -> Result<WordPage<'a>> {
        WordPage::new(self, stored).await
    }

    fn closed(&self, _: Error) -> Result<Response> {
        Ok(self.browser.redirect(&self.path))
    }
}

impl AsMut<BoardView> for WordPage<'_> {
    fn as_mut(&mut self) -> &mut BoardView {
        &mut self.board
    }
}

impl<'a> WordPage<'a> {
    async fn new(learner: &'a Learner, stored: &StoredGame) -> Result<Self> {
        let Learner {
            browser,
            caller,
            list,
            ..
        } = learner;
        let practice = &browser.app.service.practice;
        let path = format!("{}/{}", learner.path, stored.key);
        let theme = match caller {
            Caller::Pupil(_) => Theme::Balloons,
            _ => Options::remembered(browser).theme(&browser.app),
        };
        Ok(Self {
            t: browser.messages,
            learner,
            left: practice
                .schedule(&practice.on_list(caller, list).await?)
                .await?
                .left_today,
            board: BoardView::new(browser.messages, stored.game.board(), theme, path.clone())
                .saying(list.has_voice.then(|| stored.game.solution())),
            study: None,
            offers_look: false,
            path,
        })
    }
}
