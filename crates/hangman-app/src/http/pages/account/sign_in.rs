//! The two links that sign a browser in: a player's private one, and one that works once.

use askama::Template;
use axum::Router;
use axum::http::{HeaderMap, header};
use axum::response::Response;
use axum::routing::get;
use serde::Deserialize;

use crate::http::app::App;
use crate::http::extract::{Path, Query};
use crate::http::pages::kit::form::{Form, form_token};
use crate::http::pages::kit::pupil_browser::check_is_not_shared;
use crate::http::pages::kit::visitor::Visitor;
use crate::messages::Messages;
use crate::refusal::Thing;
use crate::service::{Caller, Error, Player, Result};
use crate::values::secret::new_token;

#[derive(Template)]
#[template(path = "account_link.html")]
struct LinkPage {
    t: Messages,
    name: Option<String>,
    /// Whoever else is playing on this device, and their private link.
    replaced: Option<(Player, String)>,
    token: String,
}

#[derive(Deserialize)]
struct Arrival {
    /// The program itself has opened the link, for Host a class.
    host: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Confirmed {
    token: String,
}

pub fn routes() -> Router<App> {
    Router::new()
        .route("/me/{token}", get(private_link).post(follow_private_link))
        .route(
            "/in/{secret}",
            get(one_time_link).post(follow_one_time_link),
        )
}

/// Opening a link only asks, so that nobody is signed in as someone else unawares, and so that a
/// mail scanner uses none up.
fn ask(visitor: &Visitor, player: Player) -> Response {
    visitor.show(&LinkPage {
        t: visitor.messages,
        replaced: visitor
            .player()
            .filter(|own| own.id != player.id)
            .map(|own| (own.clone(), visitor.private_link())),
        name: player.name,
        token: new_token(),
    })
}

async fn enter(mut visitor: Visitor, player: Player, token: String) -> Result<Response> {
    let has_things = visitor.app.service.players.owns_anything(&player).await?;
    visitor.sign_in(player, token);
    Ok(visitor.redirect(if has_things { "/teach" } else { "/me" }))
}

async fn owner_of_private_link(visitor: &Visitor, token: &str) -> Result<Player> {
    check_is_not_shared(visitor).await?;
    match visitor
        .app
        .service
        .players
        .authenticate(Some(token))
        .await?
    {
        Caller::Player(player) => Ok(player),
        _ => Err(Thing::PrivateLink.into()),
    }
}

async fn private_link(visitor: Visitor, Path(token): Path<String>) -> Result<Response> {
    Ok(ask(
        &visitor,
        owner_of_private_link(&visitor, &token).await?,
    ))
}

/// The device gets a token of its own, so that it can be signed out alone.
async fn follow_private_link(
    visitor: Visitor,
    Path(secret): Path<String>,
    headers: HeaderMap,
    Form(form): Form<Confirmed>,
) -> Result<Response> {
    let player = owner_of_private_link(&visitor, &secret).await?;
    let players = &visitor.app.service.players;
    players.note_link_is_kept(&player).await?;
    let is_signed_in = visitor.player().is_some_and(|own| own.id == player.id);
    let token = visitor
        .token
        .clone()
        .filter(|_| is_signed_in)
        .unwrap_or_else(|| form_token(&form.token));
    players
        .add_session(&player, &token, device(&headers))
        .await?;
    enter(visitor, player, token).await
}

/// Such as "Firefox, Android".
fn device(headers: &HeaderMap) -> Option<String> {
    let agent =
        woothee::parser::Parser::new().parse(headers.get(header::USER_AGENT)?.to_str().ok()?)?;
    let known: Vec<&str> = [agent.name, agent.os]
        .into_iter()
        .filter(|&part| part != woothee::woothee::VALUE_UNKNOWN)
        .collect();
    Some(known.join(", ")).filter(|name| !name.is_empty())
}

async fn one_time_link(
    visitor: Visitor,
    Path(secret): Path<String>,
    Query(arrival): Query<Arrival>,
    headers: HeaderMap,
) -> Result<Response> {
    check_is_not_shared(&visitor).await?;
    let players = &visitor.app.service.players;
    let player = match players.with_sign_in_link(&secret).await {
        // Back leads here after the link has done its work.
        Err(Error::Refused(_)) if arrival.host.is_some() && visitor.player().is_some() => {
            return Ok(visitor.redirect("/teach"));
        }
        player => player?,
    };
    match visitor.player() {
        Some(own) if own.id == player.id => {
            players.discard_sign_in_link(&secret).await?;
            Ok(visitor.redirect("/teach"))
        }
        None if arrival.host.is_some() => {
            follow_one_time_link(visitor, Path(secret), headers, Form(Confirmed::default())).await
        }
        _ => Ok(ask(&visitor, player)),
    }
}

async fn follow_one_time_link(
    visitor: Visitor,
    Path(secret): Path<String>,
    headers: HeaderMap,
    Form(form): Form<Confirmed>,
) -> Result<Response> {
    check_is_not_shared(&visitor).await?;
    let token = form_token(&form.token);
    let player = visitor
        .app
        .service
        .players
        .sign_in_by_link(&secret, &token, device(&headers))
        .await?;
    enter(visitor, player, token).await
}
