//! The parts of the site, as its header has them.

use crate::messages::Messages;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Door {
    Play,
    Learn,
    Teach,
    You,
    /// A pupil's pages, which lead to none of the others.
    Pupil,
    /// A room, or a page that belongs to all.
    None,
}

impl Door {
    /// Whatever a pupil's browser opens is in her world, unless it is her teacher's own.
    pub fn of(path: &str, is_in_class: bool) -> Self {
        let mut segments = path.split('/').skip(1);
        match (
            segments.next().unwrap_or_default(),
            segments.next(),
            segments.next(),
        ) {
            ("my", Some("lists"), _) | ("practice", ..) => Self::Learn,
            ("teach" | "my" | "host" | "admin" | "invite", ..)
            | ("r", _, Some("host" | "manage" | "report")) => Self::Teach,
            _ if is_in_class => Self::Pupil,
            (
                "" | "play" | "daily" | "story" | "runs" | "continue" | "leaders" | "stats"
                | "friends" | "party" | "challenge",
                ..,
            ) => Self::Play,
            ("learn" | "words" | "first-words" | "spelling", ..) => Self::Learn,
            ("me", ..) => Self::You,
            _ => Self::None,
        }
    }

    /// Each with its path and its name.
    pub fn in_header(t: Messages) -> [(Self, &'static str, String); 4] {
        [
            (Self::Play, "/", t.door_play()),
            (Self::Learn, "/learn", t.door_learn()),
            (Self::Teach, "/teach", t.door_teach()),
            (Self::You, "/me", t.account_title()),
        ]
    }
}
