//! The first words: choosing two languages and a topic, and what to do with them.

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::get;
use hangman_core::words::{Entry, List, first};
use hangman_core::{Emoji, Language};
use serde::Deserialize;

use super::practice;
use crate::http::app::App;
use crate::http::pages::kit::browser::Browser;
use crate::http::pages::kit::form::{Form, as_query};
use crate::http::pages::kit::options::Options;
use crate::http::pages::kit::own_lists;
use crate::http::pages::kit::visitor::Visitor;
use crate::http::pages::play::game;
use crate::messages::Messages;
use crate::refusal::RequestFault;
use crate::service::{OwnedList, Result};
use crate::values::setup::Direction;
use crate::values::text::capitalised;
use hangman_import::language;

#[derive(Template)]
#[template(path = "first_words.html")]
struct FirstWordsPage {
    t: Messages,
    chosen: Options,
    /// Each tag, with its label.
    languages: Vec<(&'static str, String)>,
    topics: Vec<Topic>,
    /// The language of their names.
    topic_language: &'static str,
}

struct Topic {
    /// Its English name.
    id: &'static str,
    name: String,
    picture: &'static str,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Chosen {
    action: String,
    language: String,
    clue_language: String,
    category: String,
}

pub fn routes() -> Router<App> {
    Router::new().route("/first-words", get(form).post(submit))
}

async fn form(browser: Browser) -> Response {
    let t = browser.messages;
    let own = first::tag_for(t.language()).unwrap_or("en-GB");
    let mut chosen = Options::remembered(&browser);
    if !chosen.first_words {
        let other = first::languages().find(|tag| !tag.starts_with(t.language().code()));
        chosen = Options {
            language: other.unwrap_or_default().to_owned(),
            clue_language: own.to_owned(),
            ..Options::default()
        };
    }
    let labelled = |tag| (tag, language::label(tag, t.locale()));
    browser.show(&FirstWordsPage {
        t,
        chosen,
        languages: first::languages().map(labelled).collect(),
        topics: topics(t),
        topic_language: own,
    })
}

fn topics(t: Messages) -> Vec<Topic> {
    let entries = first::list(&Language::default(), None).unwrap_or_default();
    let topic = |entries: &'static [Entry]| {
        let id = entries[0].category().unwrap_or_default();
        let picture = entries.iter().find_map(Entry::picture);
        Topic {
            id,
            name: topic_name(t, id),
            picture: picture.map_or("🔤", Emoji::as_str),
        }
    };
    let by_topic = entries.chunk_by(|a, b| a.category() == b.category());
    by_topic.map(topic).collect()
}

fn topic_name(t: Messages, category: &str) -> String {
    capitalised(first::category(category, t.language()).unwrap_or(category))
}

/// As in "Animals (German)". Clues that are not in the reader's language are named too.
pub fn title(t: Messages, options: &Options) -> String {
    let topic = match options.category.as_str() {
        "" => t.first_words_title(),
        category => topic_name(t, category),
    };
    let [of_words, of_clues] =
        [&options.language, &options.clue_language].map(|tag| tag.parse::<Language>().ok());
    let of_words = of_words.unwrap_or_default();
    let of_clues =
        of_clues.filter(|own| ![t.language().code(), of_words.code()].contains(&own.code()));
    let names: Vec<String> = [of_words]
        .iter()
        .chain(&of_clues)
        .map(|own| language::name(own, t.locale()))
        .collect();
    t.unmarked()
        .first_words_list_title(topic, names.join(" – "))
}

async fn submit(mut visitor: Visitor, Form(chosen): Form<Chosen>) -> Result<Response> {
    let options = Options {
        first_words: true,
        language: chosen.language,
        clue_language: chosen.clue_language,
        category: chosen.category,
        theme: Options::remembered(&visitor).theme,
        ..Options::default()
    };
    let next = match chosen.action.as_str() {
        "" | "play" if options.category.is_empty() => {
            return game::start(&mut visitor, &options, None).await;
        }
        // A topic is played through once, as any list is.
        "" | "play" => {
            let list = copy(&mut visitor, &options).await?;
            let on_list = Options {
                theme: options.theme,
                ..Options::default()
            };
            let player = visitor.become_player().await?;
            game::path_of(
                &visitor
                    .app
                    .service
                    .passes
                    .start(&player, &list, &on_list.game(&visitor, None)?)
                    .await?,
            )
        }
        "host" => format!("/host?{}", as_query(&options)),
        "copy" => own_lists::path_of(&*copy(&mut visitor, &options).await?),
        "practise" => {
            let list = copy(&mut visitor, &options).await?;
            practice::first_word(&visitor, &list, Direction::Forward).await?
        }
        _ => return Err(RequestFault::UnknownAction.into()),
    };
    options.remember(&mut visitor);
    Ok(visitor.redirect(&next))
}

/// Asking again gives the same list, and so the same practice.
async fn copy(visitor: &mut Visitor, options: &Options) -> Result<OwnedList> {
    let app = visitor.app.clone();
    let game = options.game(visitor, None)?;
    let all = app.service.words().for_game(&game)?;
    let entries = all.select(game.category.as_deref(), None)?;
    let with_topic = |entry: &&Entry| {
        (*entry).clone().with_category(&topic_name(
            visitor.messages,
            entry.category().unwrap_or_default(),
        ))
    };
    let words = List::new(
        all.language().clone(),
        entries.iter().map(with_topic).collect(),
    );
    let title = title(visitor.messages, options).parse()?;
    let owner = visitor.become_player().await?;
    app.service.lists.keep(&owner, title, words).await
}
