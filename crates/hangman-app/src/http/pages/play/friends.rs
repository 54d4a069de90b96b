//! Playing with friends: a party, a challenge, and those that she has started.

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::get;

use crate::http::app::App;
use crate::http::extract::Query;
use crate::http::pages::kit::own_rooms::{OwnRooms, Showing};
use crate::http::pages::kit::visitor::Visitor;
use crate::messages::Messages;
use crate::service::Result;

#[derive(Template)]
#[template(path = "friends.html")]
struct FriendsPage {
    t: Messages,
    rooms: OwnRooms,
}

pub fn routes() -> Router<App> {
    Router::new().route("/friends", get(show))
}

async fn show(visitor: Visitor, Query(showing): Query<Showing>) -> Result<Response> {
    Ok(visitor.show(&FriendsPage {
        t: visitor.messages,
        rooms: OwnRooms::of(&visitor, showing, &[]).await?,
    }))
}
