//! The rooms in which a browser has taken a seat lately. Each seat's own cookie goes to its room's pages alone.

use cookie::time::Duration;

use super::browser::Browser;
use crate::service::{Error, Result, StoredRoom};

const COOKIE: &str = "seats";
const LIFE: Duration = Duration::days(30);
const MOST_ROOMS: usize = 4;

/// Each has its pass, which keeps the cookie from being a way round the limit on wrong codes.
fn entry(room: &StoredRoom) -> String {
    format!("{}-{}", room.code, room.pass())
}

pub fn note(browser: &mut Browser, room: &StoredRoom, has_seat: bool) {
    let (known, own) = (browser.cookie(COOKIE).unwrap_or_default(), entry(room));
    let others = known
        .split('.')
        .filter(|other| !other.is_empty() && *other != own);
    let all: Vec<&str> = has_seat
        .then_some(own.as_str())
        .into_iter()
        .chain(others)
        .take(MOST_ROOMS)
        .collect();
    browser.set_cookie(COOKIE, &all.join("."), "/", LIFE);
}

/// Those that are still open, newest first.
pub async fn rooms(browser: &Browser) -> Result<Vec<StoredRoom>> {
    let (service, known) = (
        &browser.app.service,
        browser.cookie(COOKIE).unwrap_or_default(),
    );
    let mut rooms = Vec::new();
    for (code, pass) in known
        .split('.')
        .take(MOST_ROOMS)
        .filter_map(|own| own.split_once('-'))
    {
        match service.rooms.find(code).await {
            Ok(room) if room.pass() == pass && !room.header.is_closed(service.clock().moment()) => {
                rooms.push(room);
            }
            Ok(_) | Err(Error::Refused(_)) => {}
            Err(failure) => return Err(failure),
        }
    }
    Ok(rooms)
}
