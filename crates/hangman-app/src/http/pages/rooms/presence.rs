//! Leaving a seat, coming back to it, and taking one by its link.

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::post;
use hangman_core::room::Command;
use serde::Deserialize;

use super::seat::{SEAT_COOKIE, Seated, path_of, sit_down};
use crate::http::app::App;
use crate::http::pages::kit::browser::Browser;
use crate::http::pages::kit::form::Form;
use crate::http::pages::kit::seats;
use crate::messages::Messages;
use crate::refusal::Thing;
use crate::service::{Error, Membership, Result, StoredRoom};

/// Asks before a link puts one player in the place of another.
#[derive(Template)]
#[template(path = "rooms/change_seat.html")]
struct ChangeSeatPage<'a> {
    t: Messages,
    path: String,
    key: &'a str,
    seated: String,
    linked: String,
}

#[derive(Deserialize)]
struct SeatLink {
    key: String,
}

pub fn routes() -> Router<App> {
    Router::new()
        .route("/r/{code}/leave", post(hand_over))
        .route("/r/{code}/away", post(leave))
        .route("/r/{code}/back", post(come_back))
        .route("/r/{code}/seat", post(change_seat))
}

pub async fn open_link(mut browser: Browser, room: StoredRoom, key: &str) -> Result<Response> {
    let linked = holder_of_link(&browser, &room, key).await?;
    match seated(&browser, &room).await? {
        Some(seated) if seated.seat() != linked.seat() => {
            let name = async |member| -> Result<String> {
                let seen = browser.app.service.rooms.view(member).await?;
                Ok(seen.view.you().unwrap_or_default().to_owned())
            };
            Ok(browser.show(&ChangeSeatPage {
                t: browser.messages,
                path: path_of(&room),
                key,
                seated: name(&seated).await?,
                linked: name(&linked).await?,
            }))
        }
        _ => {
            apply(&browser, &linked, Command::ComeBack).await?;
            Ok(sit_down(&mut browser, &room, key))
        }
    }
}

async fn change_seat(
    mut browser: Browser,
    room: StoredRoom,
    Form(SeatLink { key }): Form<SeatLink>,
) -> Result<Response> {
    let linked = holder_of_link(&browser, &room, &key).await?;
    if let Some(seated) = seated(&browser, &room)
        .await?
        .filter(|seated| seated.seat() != linked.seat())
    {
        apply(&browser, &seated, Command::Leave).await?;
    }
    apply(&browser, &linked, Command::ComeBack).await?;
    Ok(sit_down(&mut browser, &room, &key))
}

/// For the next pupil at a shared computer. The seat itself stays, and nobody waits for it.
async fn hand_over(mut browser: Browser, room: StoredRoom) -> Result<Response> {
    if let Some(seated) = seated(&browser, &room).await? {
        apply(&browser, &seated, Command::Leave).await?;
    }
    browser.remove_cookie(SEAT_COOKIE, &path_of(&room));
    seats::note(&mut browser, &room, false);
    Ok(browser.redirect(&format!("{}?join", path_of(&room))))
}

async fn leave(browser: Browser, Seated(member): Seated) -> Result<Response> {
    if member.room.class.is_none() {
        apply(&browser, &member, Command::Leave).await?;
    }
    Ok(browser.redirect(&path_of(&member.room)))
}

async fn come_back(browser: Browser, Seated(member): Seated) -> Result<Response> {
    apply(&browser, &member, Command::ComeBack).await?;
    Ok(browser.redirect(&path_of(&member.room)))
}

/// After a refusal the page itself says how things stand.
async fn apply(browser: &Browser, member: &Membership, command: Command) -> Result<()> {
    match browser.app.service.rooms.apply(member, &[command]).await {
        Ok(_) | Err(Error::Refused(_)) => Ok(()),
        Err(failure) => Err(failure),
    }
}

async fn holder_of_link(browser: &Browser, room: &StoredRoom, key: &str) -> Result<Membership> {
    Ok(holder(browser, room, Some(key)).await?.ok_or(Thing::Seat)?)
}

async fn seated(browser: &Browser, room: &StoredRoom) -> Result<Option<Membership>> {
    holder(browser, room, browser.cookie(SEAT_COOKIE).as_deref()).await
}

/// A class's rooms have cards in place of these tokens.
async fn holder(
    browser: &Browser,
    room: &StoredRoom,
    token: Option<&str>,
) -> Result<Option<Membership>> {
    let token = token.filter(|_| room.class.is_none());
    match browser
        .app
        .service
        .rooms
        .authenticate(room.clone(), token)
        .await
    {
        Err(Error::Refused(_)) => Ok(None),
        member => member.map(Some),
    }
}
