//! A visitor's optional name, and carrying it to another device.

use askama::Template;
use axum::Router;
use axum::routing::get;
use serde::Deserialize;

use super::visitor::Visitor;
use super::{Answer, Form, go_to, parse_filled, show, show_refusal};
use crate::http::App;
use crate::http::extract::Path;
use crate::service::{Error, Player, Result};

#[derive(Template)]
#[template(path = "account.html")]
struct AccountPage {
    player: Option<Player>,
    link: String,
    sends_mail: bool,
    typed: Change,
    refusal: Option<String>,
}

#[derive(Template)]
#[template(path = "account_link.html")]
struct LinkPage {
    name: String,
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
    let account = async |visitor: Visitor| -> Answer { Ok(show(&page(&visitor).await?)) };
    Router::new()
        .route("/me", get(account).post(change))
        .route("/me/{token}", get(link).post(follow_link))
}

async fn page(visitor: &Visitor) -> Result<AccountPage> {
    let link = format!(
        "{}/me/{}",
        visitor.app.shared_url(&visitor.headers),
        visitor.token().unwrap_or_default()
    );
    Ok(AccountPage {
        player: visitor.player().await?,
        link,
        sends_mail: visitor.app.service.sends_mail(),
        typed: Change::default(),
        refusal: None,
    })
}

async fn change(mut visitor: Visitor, Form(typed): Form<Change>) -> Answer {
    let (player, service) = (visitor.become_player().await?, visitor.app.service.clone());
    let changed = async {
        match typed.action.as_str() {
            "name" => service.take_name(&player, &typed.name.parse()?).await?,
            "email" if player.name.is_some() => {
                service
                    .set_email(&player, parse_filled("e-mail", &typed.email)?)
                    .await?;
            }
            "new-link" => visitor.sign_in(service.replace_token(&player).await?),
            "erase" => {
                service.erase(&player).await?;
                visitor.keep("player", "", "/", 0);
                visitor.keep("options", "", "/", 0);
            }
            _ => return Err(Error::invalid("that is not something that this page does")),
        }
        Ok(())
    };
    let response = match changed.await {
        Ok(()) if typed.action == "email" => show(&AccountPage {
            typed,
            ..page(&visitor).await?
        }),
        Ok(()) => go_to("/me"),
        Err(error) => {
            let page = page(&visitor).await?;
            show_refusal(error, |refusal| {
                show(&AccountPage {
                    typed,
                    refusal: Some(refusal),
                    ..page
                })
            })?
        }
    };
    Ok(visitor.answer(response))
}

async fn linked(visitor: &Visitor, token: &str) -> Result<Player> {
    let player = visitor.app.service.player_with_token(Some(token)).await;
    player.map_err(|error| {
        if let Error::Refused(..) = error {
            Error::not_found("link, or it has been replaced")
        } else {
            error
        }
    })
}

/// Following a link only asks, so that nobody can be signed in as someone else unawares.
async fn link(visitor: Visitor, Path(token): Path<String>) -> Answer {
    let player = linked(&visitor, &token).await?;
    let replaces = visitor
        .player()
        .await?
        .is_some_and(|own| own.id != player.id);
    Ok(show(&LinkPage {
        name: player.name.unwrap_or_else(|| "yourself".to_owned()),
        replaces,
    }))
}

async fn follow_link(mut visitor: Visitor, Path(token): Path<String>) -> Answer {
    linked(&visitor, &token).await?;
    visitor.sign_in(token);
    Ok(visitor.answer(go_to("/me")))
}
