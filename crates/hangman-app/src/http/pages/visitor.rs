//! Who is at the browser. A visitor becomes a player, without a name, at their first game.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderValue, header};
use axum::response::Response;

use super::Failure;
use super::options::Options;
use crate::http::App;
use crate::http::extract::cookie;
use crate::service::{Code, Player, Result};

/// The longest that browsers keep a cookie.
pub const FOR_GOOD: u32 = 400;

pub struct Visitor {
    pub app: App,
    pub headers: HeaderMap,
    token: Option<String>,
    new_cookies: Vec<String>,
}

impl FromRequestParts<App> for Visitor {
    type Rejection = Failure;

    async fn from_request_parts(
        parts: &mut Parts,
        app: &App,
    ) -> std::result::Result<Self, Failure> {
        let token = cookie(&parts.headers, "player").map(String::from);
        Ok(Self {
            app: app.clone(),
            headers: parts.headers.clone(),
            token,
            new_cookies: Vec::new(),
        })
    }
}

impl Visitor {
    pub fn token(&self) -> Option<&str> {
        self.token.as_deref()
    }

    pub fn cookie(&self, name: &str) -> Option<&str> {
        cookie(&self.headers, name)
    }

    /// The options of their last quick game.
    pub fn options(&self) -> Options {
        self.cookie("options")
            .and_then(|saved| serde_urlencoded::from_str(saved).ok())
            .unwrap_or_default()
    }

    pub async fn player(&self) -> Result<Option<Player>> {
        match self.app.service.player_with_token(self.token()).await {
            Err(error) if error.code() == Code::Unauthorized => Ok(None),
            found => found.map(Some),
        }
    }

    /// Their player, made now if need be. Either way the cookie starts its life again.
    pub async fn become_player(&mut self) -> Result<Player> {
        let (player, token) = match self.player().await? {
            Some(player) => (player, self.token.clone().unwrap_or_default()),
            None => self.app.service.register(None, None).await?,
        };
        self.sign_in(token);
        Ok(player)
    }

    pub fn sign_in(&mut self, token: String) {
        self.keep("player", &token, "/", FOR_GOOD);
        self.token = Some(token);
    }

    /// Sets a cookie with the answer. With 0 days it is deleted.
    pub fn keep(&mut self, name: &str, value: &str, path: &str, days: u32) {
        let is_https = self
            .app
            .config
            .public_url
            .as_ref()
            .is_some_and(|url| url.starts_with("https:"));
        let secure = if is_https { "; Secure" } else { "" };
        self.new_cookies.push(format!(
            "{name}={value}; Path={path}; Max-Age={}; HttpOnly; SameSite=Lax{secure}",
            days * 86_400
        ));
    }

    pub fn answer(self, mut response: Response) -> Response {
        for cookie in self
            .new_cookies
            .iter()
            .filter_map(|cookie| HeaderValue::from_str(cookie).ok())
        {
            response.headers_mut().append(header::SET_COOKIE, cookie);
        }
        response
    }
}
