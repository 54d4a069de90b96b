//! Who is at the browser. A visitor becomes a player, without a name, at their first game.

use std::ops::{Deref, DerefMut};

use axum::extract::FromRequestParts;
use axum::http::request::Parts;

use super::browser::{Browser, LONGEST_COOKIE_LIFE};
use crate::http::app::App;
use crate::refusal::Thing;
use crate::service::{Caller, Error, Player, Result};

pub const PLAYER_COOKIE: &str = "player";
/// Holds the form by which her last run was begun, and so her name.
pub const RUN_COOKIE: &str = "run";

pub struct Visitor {
    browser: Browser,
    pub caller: Caller,
    /// What the cookie holds, or is about to.
    pub token: Option<String>,
}

impl FromRequestParts<App> for Visitor {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let browser = Browser::from_request_parts(parts, app).await?;
        let token = browser.cookie(PLAYER_COOKIE);
        let players = &app.service.players;
        let mut caller = players.authenticate(token.as_deref()).await?;
        if let Caller::Player(player) = &mut caller {
            players
                .note_offset(player.id, &mut player.offset, browser.offset())
                .await;
        }
        Ok(Self {
            browser,
            caller,
            token,
        })
    }
}

impl Visitor {
    pub fn player(&self) -> Option<&Player> {
        self.caller.player().ok()
    }

    /// Their player, which is created if they have none. It also renews the cookie.
    pub async fn become_player(&mut self) -> Result<Player> {
        let (player, token) = match (self.player(), &self.token) {
            (Some(player), Some(token)) => (player.clone(), token.clone()),
            _ => self.app.service.players.register(None, None).await?,
        };
        self.sign_in(player.clone(), token);
        Ok(player)
    }

    /// Their player, on a page that only an owner of this `thing` has.
    pub fn owner(&self, thing: Thing) -> Result<&Player> {
        Ok(self.player().ok_or(thing)?)
    }

    /// It signs them in on another device.
    pub fn private_link(&self) -> String {
        format!(
            "{}/me/{}",
            self.site(),
            self.token.as_deref().unwrap_or_default()
        )
    }

    /// Their private link, until they say that they have kept it.
    pub fn link_to_keep(&self) -> Option<String> {
        self.player()
            .filter(|player| !player.knows_link && !self.app.config.signs_teacher_in)
            .map(|_| self.private_link())
    }

    pub fn into_browser(self) -> Browser {
        self.browser
    }

    pub fn sign_in(&mut self, player: Player, token: String) {
        self.set_cookie(PLAYER_COOKIE, &token, "/", LONGEST_COOKIE_LIFE);
        self.caller = Caller::Player(player);
        self.token = Some(token);
    }

    pub fn sign_out(&mut self) {
        self.remove_cookie(PLAYER_COOKIE, "/");
        self.remove_cookie(RUN_COOKIE, "/");
        self.caller = Caller::Anonymous;
        self.token = None;
    }
}

impl Deref for Visitor {
    type Target = Browser;

    fn deref(&self) -> &Browser {
        &self.browser
    }
}

impl DerefMut for Visitor {
    fn deref_mut(&mut self) -> &mut Browser {
        &mut self.browser
    }
}
