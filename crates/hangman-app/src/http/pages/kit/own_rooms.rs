//! The rooms that a visitor has opened, as lines of a list.

use hangman_core::Game;
use hangman_core::room::Mode;
use serde::Deserialize;

use super::visitor::Visitor;
use crate::service::{OwnedClass, Result, Span, StoredRoom};

const ROOMS_ON_A_PAGE: usize = 100;

pub struct Item {
    pub path: String,
    pub title: String,
    /// A few short facts, such as its date.
    pub facts: Vec<String>,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Showing {
    #[serde(default)]
    page: u16,
}

/// Newest first.
#[derive(Default)]
pub struct OwnRooms {
    pub on_lists: Vec<Item>,
    /// Parties and challenges.
    pub with_friends: Vec<Item>,
    /// The page of older ones, if there are any.
    pub older: Option<u16>,
}

impl OwnRooms {
    pub async fn of(
        visitor: &Visitor,
        Showing { page }: Showing,
        classes: &[OwnedClass],
    ) -> Result<Self> {
        let Some(player) = visitor.player() else {
            return Ok(Self::default());
        };
        let span = Span {
            offset: usize::from(page) * ROOMS_ON_A_PAGE,
            limit: ROOMS_ON_A_PAGE + 1,
        };
        let rooms = visitor.app.service.rooms.all(player, span).await?;
        let mut own = Self {
            older: page
                .checked_add(1)
                .filter(|_| rooms.len() > ROOMS_ON_A_PAGE),
            ..Self::default()
        };
        for (room, word) in rooms.into_iter().take(ROOMS_ON_A_PAGE) {
            let is_with_friends = room.is_challenge || room.header.mode == Mode::Party;
            let items = if is_with_friends {
                &mut own.with_friends
            } else {
                &mut own.on_lists
            };
            items.push(item(visitor, room, word.as_ref(), classes));
        }
        Ok(own)
    }
}

fn item(
    visitor: &Visitor,
    room: StoredRoom,
    challenge: Option<&Game>,
    classes: &[OwnedClass],
) -> Item {
    let t = visitor.messages;
    // The starter of a party has a board of her own.
    let page = if room.header.mode == Mode::Party {
        ""
    } else {
        "/host"
    };
    let path = format!("/r/{}{page}", room.code);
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
