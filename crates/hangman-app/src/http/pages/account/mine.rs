//! All that a visitor has made: lists, classes, rooms and challenges.

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::{get, post};
use hangman_core::Game;
use serde::Deserialize;

use super::profile::take_confirmation;
use crate::http::app::App;
use crate::http::extract::Query;
use crate::http::pages::kit::form::Form;
use crate::http::pages::kit::own_lists;
use crate::http::pages::kit::visitor::Visitor;
use crate::messages::Messages;
use crate::service::{OwnedClass, Result, Span, StoredRoom};

const ROOMS_ON_A_PAGE: usize = 100;

#[derive(Template)]
#[template(path = "mine.html")]
struct MinePage {
    t: Messages,
    lists: Vec<Item>,
    classes: Vec<Item>,
    rooms: Vec<Item>,
    challenges: Vec<Item>,
    /// The page of older rooms, if there are any.
    older: Option<u16>,
    private_link: Option<String>,
    link_to_keep: Option<String>,
    done: Option<String>,
}

struct Item {
    path: String,
    title: String,
    /// A few short facts, such as its date.
    facts: Vec<String>,
}

#[derive(Deserialize)]
struct Showing {
    #[serde(default)]
    page: u16,
}

#[derive(Deserialize)]
struct Return {
    back: String,
}

pub fn routes() -> Router<App> {
    Router::new()
        .route("/my", get(mine))
        .route("/my/link-kept", post(link_kept))
}

async fn mine(mut visitor: Visitor, Query(showing): Query<Showing>) -> Result<Response> {
    let done = take_confirmation(&mut visitor);
    let t = visitor.messages;
    let service = &visitor.app.service;
    let lists = own_lists::all(&visitor)
        .await?
        .into_iter()
        .map(|list| Item {
            path: own_lists::path_of(&list),
            facts: vec![t.list_word_count(list.words), visitor.date(list.created_at)],
            title: list.title,
        });
    let mut page = MinePage {
        t,
        lists: lists.collect(),
        classes: Vec::new(),
        rooms: Vec::new(),
        challenges: Vec::new(),
        older: None,
        done,
        private_link: None,
        link_to_keep: None,
    };
    let Some(player) = visitor.player() else {
        return Ok(visitor.show(&page));
    };
    let classes = service.classes.all(player).await?;
    let span = Span {
        offset: usize::from(showing.page) * ROOMS_ON_A_PAGE,
        limit: ROOMS_ON_A_PAGE + 1,
    };
    let rooms = service.rooms.all(player, span).await?;
    page.older = showing
        .page
        .checked_add(1)
        .filter(|_| rooms.len() > ROOMS_ON_A_PAGE);
    for (room, word) in rooms.into_iter().take(ROOMS_ON_A_PAGE) {
        let items = if room.is_challenge {
            &mut page.challenges
        } else {
            &mut page.rooms
        };
        items.push(room_item(&visitor, room, word.as_ref(), &classes));
    }
    let class_item = |class: &OwnedClass| Item {
        path: format!("/my/classes/{}", class.code),
        title: class.name.clone(),
        facts: vec![visitor.date(class.created_at)],
    };
    page.classes = classes.iter().map(class_item).collect();
    if service.players.owns_anything(player).await? {
        page.link_to_keep = visitor.link_to_keep();
        page.private_link = Some(visitor.private_link());
    }
    Ok(visitor.show(&page))
}

fn room_item(
    visitor: &Visitor,
    room: StoredRoom,
    challenge: Option<&Game>,
    classes: &[OwnedClass],
) -> Item {
    let t = visitor.messages;
    let path = format!("/r/{}/host", room.code);
    let date = visitor.date(room.created_at);
    if let Some(game) = challenge {
        return Item {
            path,
            title: game.solution().to_string(),
            facts: vec![date],
        };
    }
    let class = classes.iter().find(|class| Some(class.id) == room.class);
    let is_closed = room.header.is_closed(visitor.app.service.clock().moment());
    let facts = [
        class.map(|class| class.name.clone()),
        Some(t.mode(room.header.mode)),
        Some(date),
        Some(if is_closed {
            t.mine_closed()
        } else {
            room.code.clone()
        }),
    ];
    Item {
        path,
        title: room.title.unwrap_or_else(|| t.room_title(&room.code)),
        facts: facts.into_iter().flatten().collect(),
    }
}

async fn link_kept(visitor: Visitor, Form(form): Form<Return>) -> Result<Response> {
    if let Some(player) = visitor.player() {
        visitor
            .app
            .service
            .players
            .note_link_is_kept(player)
            .await?;
    }
    let is_own_page =
        form.back.starts_with("/my/") && form.back.bytes().all(|byte| byte.is_ascii_graphic());
    Ok(visitor.redirect(if is_own_page { &form.back } else { "/my" }))
}
