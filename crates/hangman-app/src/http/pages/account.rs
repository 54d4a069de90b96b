//! A visitor's optional name, and carrying it to another device.

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::get;
use serde::Deserialize;

use super::form::{Form, parse_filled};
use super::options::Options;
use super::visitor::Visitor;
use crate::http::app::App;
use crate::http::extract::Path;
use crate::messages::Messages;
use crate::refusal::{Field, RequestFault, Thing};
use crate::service::{Caller, Player, Result};

#[derive(Template)]
#[template(path = "account.html")]
struct AccountPage {
    t: Messages,
    player: Option<Player>,
    link: String,
    sends_mail: bool,
    typed: Change,
    refusal: Option<String>,
}

#[derive(Template)]
#[template(path = "account_link.html")]
struct LinkPage {
    t: Messages,
    name: Option<String>,
    /// Someone else is playing on this device.
    replaces: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Change {
    action: String,
    name: String,
    email: String,
}

pub fn routes() -> Router<App> {
    Router::new()
        .route("/me", get(account).post(change))
        .route("/me/{token}", get(link).post(follow_link))
}

impl AccountPage {
    fn new(visitor: &Visitor, typed: Change, refusal: Option<String>) -> Self {
        Self {
            t: visitor.messages,
            player: visitor.player().cloned(),
            link: visitor.private_link(),
            sends_mail: visitor.app.service.reminders.are_on(),
            typed,
            refusal,
        }
    }
}

async fn account(visitor: Visitor) -> Response {
    visitor.show(&AccountPage::new(&visitor, Change::default(), None))
}

async fn change(mut visitor: Visitor, Form(typed): Form<Change>) -> Result<Response> {
    match apply(&mut visitor, &typed).await {
        Ok(()) if typed.action == "email" => {
            Ok(visitor.show(&AccountPage::new(&visitor, typed, None)))
        }
        // Without a name, the new link shows only on the page of what they have made.
        Ok(())
            if typed.action == "new-link"
                && visitor.player().is_some_and(|player| player.name.is_none()) =>
        {
            Ok(visitor.redirect("/my"))
        }
        Ok(()) => Ok(visitor.redirect("/me")),
        Err(error) => visitor.show_refusal(error, |refusal| {
            AccountPage::new(&visitor, typed, Some(refusal))
        }),
    }
}

async fn apply(visitor: &mut Visitor, typed: &Change) -> Result<()> {
    let player = visitor.become_player().await?;
    let players = &visitor.app.service.players;
    match typed.action.as_str() {
        "name" => players.take_name(&player, &typed.name.parse()?).await?,
        "email" if player.name.is_some() => {
            let email = parse_filled(Field::Email, &typed.email)?;
            players.set_email(&player, email).await?;
        }
        "new-link" => {
            let token = players.replace_token(&player).await?;
            visitor.sign_in(player, token);
        }
        "erase" => {
            players.erase(&player).await?;
            visitor.sign_out();
            Options::forget(visitor);
        }
        _ => return Err(RequestFault::UnknownAction.into()),
    }
    Ok(())
}

async fn linked_player(app: &App, token: &str) -> Result<Player> {
    match app.service.players.authenticate(Some(token)).await? {
        Caller::Player(player) => Ok(player),
        _ => Err(Thing::PrivateLink.into()),
    }
}

/// Following a link only asks, so that nobody can be signed in as someone else unawares.
async fn link(visitor: Visitor, Path(token): Path<String>) -> Result<Response> {
    let player = linked_player(&visitor.app, &token).await?;
    Ok(visitor.show(&LinkPage {
        t: visitor.messages,
        replaces: visitor.player().is_some_and(|own| own.id != player.id),
        name: player.name,
    }))
}

async fn follow_link(mut visitor: Visitor, Path(token): Path<String>) -> Result<Response> {
    let player = linked_player(&visitor.app, &token).await?;
    let players = &visitor.app.service.players;
    players.note_link_is_kept(&player).await?;
    let has_things = players.owns_anything(&player).await?;
    visitor.sign_in(player, token);
    Ok(visitor.redirect(if has_things { "/my" } else { "/me" }))
}
