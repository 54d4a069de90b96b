//! The steps of migrations that SQL cannot take. Each has its own statements, since the store's
//! follow the newest format.

use hangman_core::{Clue, Emoji, Game, Outcome};
use hangman_import::{Options, import};

use super::{EntryId, ListId, PlayerId, Result, Row, Write, params};
use crate::values::secret::hash_all;

pub struct Conversion {
    pub select: &'static str,
    /// Gives what to write for one of the rows.
    pub convert: fn(Row) -> Result<Write>,
}

/// Format 1 kept one uploaded file for each visitor. It becomes a saved list with that source.
pub const UPLOADS: &[Conversion] = &[Conversion {
    select: "SELECT player_id, content, uploaded_at FROM uploads",
    convert: upload_to_list,
}];

/// In format 1 a letter uncovered no tile that only held it, as क does in कि. The key was then spent,
/// so such a game could not be won on the keys. Its moves are judged again.
pub const LETTERS_IN_TILES: &[Conversion] = &[
    Conversion {
        select: "SELECT id, state FROM games WHERE is_over = 0 AND length(state) < octet_length(state)",
        convert: |mut row| {
            let Some(game) = judged_again(&row.take::<String>("games.state")?) else {
                return Ok(Write::default());
            };
            let params = params![row.take::<i64>("games.id")?, game.save()];
            Ok(Write::default().may("UPDATE games SET state = ?2 WHERE id = ?1", params))
        },
    },
    Conversion {
        select: "SELECT id, state FROM runs WHERE points IS NULL AND length(state) < octet_length(state)",
        convert: |mut row| {
            let run: String = row.take("runs.state")?;
            let convert =
                |part: &str| judged_again(part).map_or(part.to_owned(), |game| game.save());
            let parts: Vec<String> = run.split("\n\n").map(convert).collect();
            let params = params![row.take::<i64>("runs.id")?, parts.join("\n\n")];
            Ok(Write::default().may("UPDATE runs SET state = ?2 WHERE id = ?1", params))
        },
    },
    Conversion {
        select: "SELECT room_id, plays.round, seat_id, state FROM plays JOIN rooms ON id = room_id
                 WHERE is_ended = 0 AND (mode = 'homework' OR plays.round = rooms.round)
                 AND length(state) < octet_length(state)",
        convert: |mut row| {
            let Some(game) = judged_again(&row.take::<String>("plays.state")?) else {
                return Ok(Write::default());
            };
            let sql = "UPDATE plays SET state = ?4, moves = ?5 WHERE room_id = ?1 AND round = ?2 AND seat_id = ?3";
            let (room, round, seat): (i64, i64, i64) = (
                row.take("plays.room_id")?,
                row.take("plays.round")?,
                row.take("plays.seat_id")?,
            );
            let moves = game.turns().len();
            // A shared board may now have fewer moves, and the next one needs its number.
            let forget = "DELETE FROM movers WHERE room_id = ?1 AND round = ?2 AND number >= ?3";
            Ok(Write::default()
                .may(sql, params![room, round, seat, game.save(), moves])
                .may(forget, params![room, round, moves]))
        },
    },
];

fn upload_to_list(mut row: Row) -> Result<Write> {
    let owner: PlayerId = row.take("uploads.player_id")?;
    let file: Vec<u8> = row.take("uploads.content")?;
    let uploaded_at: i64 = row.take("uploads.uploaded_at")?;
    let options = Options {
        is_upload: true,
        ..Options::default()
    };
    // A file that gives no word becomes an empty list, whose page offers other ways to read it.
    let words = import(file.clone(), &options).unwrap_or_default().list;
    let list = ListId::generate();
    let mut write = Write::default()
        .may(
            "INSERT INTO lists (id, owner_id, title, language, words, created_at, version)
             VALUES (?1, ?2, 'My uploaded list', ?3, ?4, ?5, 0)",
            params![
                list,
                owner,
                words.language.tag(),
                words.entries.len(),
                uploaded_at
            ],
        )
        .may(
            "INSERT INTO sources (list_id, digest, saved_at, is_edited, has_no_header, typed, file)
             VALUES (?1, ?2, ?3, 0, 0, '', ?4)",
            params![list, hash_all(&[&[0], &file]), uploaded_at, file],
        );
    for (place, entry) in words.iter().enumerate() {
        write = write.may(
            "INSERT INTO entries (list_id, place, id, word, clue, category, picture, article)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)",
            params![
                list,
                place,
                EntryId::generate(),
                entry.word().as_str(),
                entry.clue().map(Clue::as_str),
                entry.category(),
                entry.picture().map(Emoji::as_str),
                entry.article()
            ],
        );
    }
    Ok(write)
}

/// An unfinished game after the same moves by today's rules, if they make a difference. A move that
/// would now end the game is left for its player to make again, so that the result is recorded.
fn judged_again(saved: &str) -> Option<Game> {
    let old = Game::restore(saved)
        .ok()
        .filter(|game| !game.status().is_over())?;
    // The moves are the last lines.
    let start = saved.rsplitn(old.turns().len() + 1, '\n').last()?;
    let mut game = Game::restore(start).ok()?;
    for turn in old.turns() {
        let mut next = game.clone();
        let outcome = match turn.outcome() {
            Outcome::Hint | Outcome::Clue => next.hint(),
            _ => next.guess(turn.text()),
        };
        if outcome.is_ok() && !next.status().is_over() {
            game = next;
        }
    }
    (game != old).then_some(game)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_that_was_called_a_miss_uncovers_the_tile_that_holds_it() {
        let game = judged_again("game1\t6\thi\t\nword\tकिताब\t15\t7\nmiss\tक\t0\t0\nhit\tब\t4\t1")
            .unwrap();
        assert_eq!((game.board().progress(), game.lives_left()), ("कि_ब", 6));
    }

    #[test]
    fn a_move_that_would_now_win_is_left_to_the_player() {
        let mut game =
            judged_again("game1\t6\ten\t\nword\tsüß\t7\t7\nhit\ts\t1\t1\nhit\tu\t2\t1").unwrap();
        assert_eq!(game.board().progress(), "s_ß");
        assert_eq!(game.guess("u"), Ok(Outcome::Hit));
    }

    #[test]
    fn a_game_that_the_rules_agree_with_is_left_alone() {
        assert!(judged_again("game1\t6\ten\t\nword\tcafé\nhit\te\t8\t1\nmiss\tz\t0\t0").is_none());
    }
}
