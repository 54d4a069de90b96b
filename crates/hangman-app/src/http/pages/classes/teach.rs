//! Teach: this week in each class, and then her classes, lists and rooms.

use askama::Template;
use axum::Router;
use axum::extract::RawQuery;
use axum::response::{Redirect, Response};
use axum::routing::{get, post};
use serde::Deserialize;

use super::own::path_of;
use super::week::WeekSummary;
use crate::http::app::App;
use crate::http::extract::Query;
use crate::http::pages::account::take_confirmation;
use crate::http::pages::kit::form::Form;
use crate::http::pages::kit::own_lists;
use crate::http::pages::kit::own_rooms::{Item, OwnRooms, Showing};
use crate::http::pages::kit::visitor::Visitor;
use crate::messages::Messages;
use crate::service::{OwnedClass, Result};

#[derive(Template)]
#[template(path = "teach.html")]
struct TeachPage {
    t: Messages,
    /// Each with what is set now, or else with its next week.
    classes: Vec<(OwnedClass, Vec<WeekSummary>)>,
    archived: Vec<OwnedClass>,
    now: jiff::Timestamp,
    may_teach: bool,
    is_administrator: bool,
    lists: Vec<Item>,
    rooms: OwnRooms,
    private_link: Option<String>,
    link_to_keep: Option<String>,
    done: Option<String>,
}

#[derive(Deserialize)]
struct Return {
    back: String,
}

pub fn routes() -> Router<App> {
    let old_address = async |RawQuery(query): RawQuery| {
        Redirect::to(&query.map_or("/teach".to_owned(), |query| format!("/teach?{query}")))
    };
    Router::new()
        .route("/teach", get(show))
        .route("/my", get(old_address))
        .route("/my/link-kept", post(link_kept))
}

async fn show(mut visitor: Visitor, Query(showing): Query<Showing>) -> Result<Response> {
    let done = take_confirmation(&mut visitor);
    let (t, service) = (visitor.messages, &visitor.app.service);
    let (classes, has_things) = match visitor.player() {
        Some(player) => (
            service.classes.all(player).await?,
            service.players.owns_anything(player).await?,
        ),
        None => (Vec::new(), false),
    };
    let lists = own_lists::all(&visitor)
        .await?
        .into_iter()
        .map(|list| Item {
            path: own_lists::path_of(&list),
            facts: vec![t.list_word_count(list.words), visitor.date(list.created_at)],
            title: list.title,
        });
    let is_administrator = match visitor.player() {
        Some(player) => service.staff.administrator(player).await.is_ok(),
        None => false,
    };
    let mut page = TeachPage {
        t,
        archived: Vec::new(),
        now: service.clock().now(),
        may_teach: service.staff.may_teach(visitor.player()).await?,
        is_administrator,
        classes: Vec::new(),
        lists: lists.collect(),
        rooms: OwnRooms::of(&visitor, showing, &classes).await?,
        private_link: has_things.then(|| visitor.private_link()),
        link_to_keep: visitor.link_to_keep().filter(|_| has_things),
        done,
    };
    for class in classes {
        if class.archived_at.is_some() {
            page.archived.push(class);
        } else {
            let weeks = this_week(&visitor, &class).await?;
            page.classes.push((class, weeks));
        }
    }
    Ok(visitor.show(&page))
}

async fn this_week(visitor: &Visitor, class: &OwnedClass) -> Result<Vec<WeekSummary>> {
    let classes = &visitor.app.service.classes;
    let plan = classes.plan(class).await?;
    let to_do = || plan.assignments.iter().filter(|own| plan.is_to_do(own));
    let Some(first) = to_do().next() else {
        return Ok(Vec::new());
    };
    let shown = to_do().filter(|own| plan.has_opened(own) || own.times.opens == first.times.opens);
    Ok(WeekSummary::all(
        visitor,
        class,
        &classes.progress(class).await?,
        shown,
    ))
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
    Ok(visitor.redirect(if is_own_page { &form.back } else { "/teach" }))
}
