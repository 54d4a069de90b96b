//! A visitor's optional name and address, and carrying them to another device.

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::get;
use cookie::time::Duration;
use serde::Deserialize;

use crate::http::app::App;
use crate::http::pages::kit::form::{Form, parse_filled};
use crate::http::pages::kit::options::Options;
use crate::http::pages::kit::visitor::Visitor;
use crate::messages::Messages;
use crate::refusal::{Field, RequestFault};
use crate::service::{AddressStatus, Player, Result};

/// Carries the last action over the redirect, so that the page can say what it did.
const DONE_COOKIE: &str = "done";
const DONE_LIFE: Duration = Duration::minutes(1);

#[derive(Template)]
#[template(path = "account.html")]
struct AccountPage {
    t: Messages,
    player: Option<Player>,
    link: String,
    sends_mail: bool,
    devices: Vec<SignedInDevice>,
    typed: Change,
    /// Whether the saved address is confirmed, and if not what happens next.
    address_status: Option<String>,
    done: Option<String>,
    refusal: Option<String>,
}

struct SignedInDevice {
    label: String,
    name: String,
    since: String,
    is_this: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Change {
    action: String,
    name: String,
    email: String,
    /// The label of a device to sign out.
    session: String,
    /// The id of the player whose page it was, which an old tab may outlast.
    player: String,
}

pub fn routes() -> Router<App> {
    Router::new().route("/me", get(account).post(change))
}

impl AccountPage {
    async fn new(visitor: &Visitor) -> Result<Self> {
        let reminders = &visitor.app.service.reminders;
        let address = match visitor.player() {
            Some(player) => reminders.address_of(player).await?,
            None => None,
        };
        let sessions = match visitor.player() {
            Some(player) => visitor.app.service.players.sessions(player).await?,
            None => Vec::new(),
        };
        let devices = sessions.into_iter().map(|session| SignedInDevice {
            label: session.label(),
            is_this: session.is_of(visitor.token.as_deref().unwrap_or_default()),
            since: visitor.date(session.created_at),
            name: session
                .device
                .unwrap_or_else(|| visitor.messages.sessions_unknown()),
        });
        Ok(Self {
            t: visitor.messages,
            devices: devices.collect(),
            player: visitor.player().cloned(),
            link: visitor.private_link(),
            sends_mail: reminders.are_on(),
            address_status: address
                .as_ref()
                .map(|&(_, status)| describe(visitor, status)),
            typed: Change {
                email: address
                    .map(|(address, _)| address.as_str().to_owned())
                    .unwrap_or_default(),
                ..Change::default()
            },
            done: None,
            refusal: None,
        })
    }
}

fn describe(visitor: &Visitor, status: AddressStatus) -> String {
    let t = visitor.messages;
    match status {
        AddressStatus::Confirmed => t.account_address_confirmed(),
        AddressStatus::Due => t.account_address_due(),
        AddressStatus::Mailed { at, next } => {
            t.account_address_mailed(visitor.date(at), visitor.date(next))
        }
        AddressStatus::Capped { until } => t.account_address_capped(visitor.date(until)),
        AddressStatus::Refused => t.account_address_refused(),
        AddressStatus::Expired => t.account_address_expired(),
    }
}

/// What the change that led here did. It is said once.
pub fn take_confirmation(visitor: &mut Visitor) -> Option<String> {
    let t = visitor.messages;
    let done = visitor.cookie(DONE_COOKIE)?;
    visitor.remove_cookie(DONE_COOKIE, "/");
    Some(match done.as_str() {
        "name" => t.account_name_taken(),
        "email" => t.account_address_saved(),
        "no-email" => t.account_address_erased(),
        "new-link" => t.account_link_replaced(),
        "sign-out" => t.account_signed_out(),
        "erase" => t.account_erased(),
        "end-session" => t.sessions_ended(),
        _ => return None,
    })
}

impl AccountPage {
    fn learner(&self) -> String {
        self.player
            .as_ref()
            .map(|player| crate::http::pages::kit::pupil_browser::label_of(player.id))
            .unwrap_or_default()
    }
}

async fn account(mut visitor: Visitor) -> Result<Response> {
    let done = take_confirmation(&mut visitor);
    Ok(visitor.show(&AccountPage {
        done,
        ..AccountPage::new(&visitor).await?
    }))
}

async fn change(mut visitor: Visitor, Form(typed): Form<Change>) -> Result<Response> {
    if let Err(error) = apply(&mut visitor, &typed).await {
        let mut page = AccountPage::new(&visitor).await?;
        page.typed.name = typed.name;
        if typed.action == "email" {
            page.typed.email = typed.email;
        }
        return visitor.show_refusal(error, |refusal| AccountPage {
            refusal: Some(refusal),
            ..page
        });
    }
    let is_address_erased = typed.action == "email" && typed.email.trim().is_empty();
    let done = if is_address_erased {
        "no-email"
    } else {
        &typed.action
    };
    visitor.set_cookie(DONE_COOKIE, done, "/", DONE_LIFE);
    // Someone without a name replaces their link on the page of what they have made.
    let is_nameless =
        typed.action == "new-link" && visitor.player().is_some_and(|player| player.name.is_none());
    Ok(visitor.redirect(if is_nameless { "/teach" } else { "/me" }))
}

async fn apply(visitor: &mut Visitor, typed: &Change) -> Result<()> {
    let app = visitor.app.clone();
    let players = &app.service.players;
    if typed.action == "name" {
        let name = typed.name.parse()?;
        return players
            .take_name(&visitor.become_player().await?, &name)
            .await;
    }
    let player = visitor.player().cloned().ok_or(RequestFault::SignedOut)?;
    if !typed.player.is_empty() && typed.player != player.id.to_string() {
        return Err(RequestFault::OtherPlayer.into());
    }
    match typed.action.as_str() {
        "email" if player.name.is_some() => {
            let email = parse_filled(Field::Email, &typed.email)?;
            players
                .set_locale(&player, visitor.messages.locale())
                .await?;
            players.set_email(&player, email).await?;
        }
        "new-link" => {
            let token = players.replace_token(&player).await?;
            visitor.sign_in(player, token);
        }
        "end-session" => {
            players
                .end_session(
                    &player,
                    &typed.session,
                    visitor.token.as_deref().unwrap_or_default(),
                )
                .await?;
        }
        "sign-out" => leave(visitor),
        "erase" => {
            players.erase(&player).await?;
            leave(visitor);
        }
        _ => return Err(RequestFault::UnknownAction.into()),
    }
    Ok(())
}

fn leave(visitor: &mut Visitor) {
    visitor.sign_out();
    Options::forget(visitor);
}
