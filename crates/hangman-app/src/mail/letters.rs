//! What the two mails say.

use std::fmt::Write;

use hangman_core::Board;

use super::Letter;
use crate::wording;

/// It holds nothing that a stranger chose, since it may reach someone who never asked for it.
pub fn confirmation(link: &str) -> Letter {
    let body = format!(
        "Someone asked for Hangman reminders at this address. If it was you, confirm\nit here:\n\n{link}\n\n\
         If it was not, do nothing, and you will get no reminders.\n"
    );
    Letter {
        subject: "Confirm your address for Hangman",
        body,
        unsubscribe_url: None,
    }
}

/// Each game comes with its player's name and its link.
pub fn reminder(games: &[(&str, Board, String)], unsubscribe_url: String) -> Letter {
    let mut body = String::new();
    for player in games.chunk_by(|a, b| a.0 == b.0) {
        let waiting = if player.len() == 1 {
            "a game is"
        } else {
            "these games are"
        };
        _ = write!(
            body,
            "Hello {}, {waiting} waiting for you.\n\n",
            player[0].0
        );
        for (_, board, link) in player {
            _ = write!(
                body,
                "{}  ({} left)\n{link}\n\n",
                board.progress(),
                wording::lives(board)
            );
        }
    }
    _ = write!(body, "To get no more reminders:\n{unsubscribe_url}\n");
    Letter {
        subject: "Your Hangman game is waiting",
        body,
        unsubscribe_url: Some(unsubscribe_url),
    }
}
