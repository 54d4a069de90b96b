//! Stores the changes that the library's `RoomState` gives, and tells a room's watchers.

use std::sync::Arc;

use hangman_core::room::{BoardOwner, Change, Header, Mode};
use jiff::Timestamp;
use tokio::sync::Notify;

use super::rooms::SHARED_BOARD;
use super::stored_room::StoredRoom;
use super::{EntryId, Error, Result, RoomId, Store, Write, params};

impl Store {
    /// Stores what commands have changed and the `header` that they left, and brings `room` up to date.
    /// It is a conflict if the room, or a board or seat among the changes, is no longer as it was read.
    pub async fn save_changes(
        &self,
        room: &mut StoredRoom,
        header: &Header,
        changes: &[Change],
        now: Timestamp,
    ) -> Result<()> {
        // Early points depend on who solved first, so they too raise the room's version. Other
        // guesses leave it alone, and so never conflict with those of other players.
        // With teams all points do, since the next word's start adds them up.
        let affects_others = |change: &Change| match change {
            Change::Header(_) | Change::Removed(_) | Change::Presence { .. } => true,
            Change::Points { is_early, .. } => {
                *is_early || (header.settings.teams > 0 && header.mode != Mode::Homework)
            }
            _ => false,
        };
        let is_new_version = changes.iter().any(affects_others);
        let mut write = if is_new_version {
            update(room, header, now)
        } else {
            Write::while_unchanged(room, now)
        };
        for change in changes {
            write = with_change(write, room, change, now)?;
        }
        self.commit(write).await?;
        room.header = header.clone();
        room.version += i64::from(is_new_version);
        Ok(())
    }

    /// As `save_changes`, for a move that changed only its board. It gives no signal on this node,
    /// whose watchers get the board from the caller.
    pub async fn save_lone_move(
        &self,
        room: &StoredRoom,
        change: &Change,
        now: Timestamp,
    ) -> Result<()> {
        let write = with_change(Write::while_unchanged(room, now), room, change, now)?;
        self.commit_silently(write).await
    }

    /// A signal that follows each other committed change to the room.
    pub fn room_changes(&self, room: RoomId) -> Arc<Notify> {
        self.signals.subscribe(room)
    }

    /// Gives this node's signal although nothing has changed.
    pub fn wake_room(&self, room: RoomId) {
        self.signals.wake(room);
    }
}

fn with_change(write: Write, room: &StoredRoom, change: &Change, now: Timestamp) -> Result<Write> {
    Ok(match *change {
        Change::Finished {
            seat,
            round,
            ref game,
        } if room.class.is_some() => {
            write.with_room_attempt((seat, round), game, room.header.mode == Mode::Together, now)
        }
        Change::Header(_) | Change::Finished { .. } => write,
        Change::Board {
            round,
            owner,
            ref game,
        } => {
            let sql = "INSERT INTO plays (room_id, round, seat_id, state, moves) VALUES (?1, ?2, ?3, ?4, ?5)
                       ON CONFLICT (room_id, round, seat_id)
                       DO UPDATE SET state = ?4, moves = ?5 WHERE plays.moves = ?5 - 1";
            let seat = match owner {
                BoardOwner::Everyone => SHARED_BOARD,
                BoardOwner::Seat(seat) => seat,
            };
            write.must(
                sql,
                params![room.id, round, seat, game.save(), game.turns().len()],
            )
        }
        Change::Points { seat, points, .. } => {
            let sql = "UPDATE seats SET points = points + ?2, word_points = word_points + ?2 WHERE id = ?1";
            write.must(sql, params![seat, points])
        }
        Change::Advanced { seat, round, at } => {
            let sql =
                "UPDATE seats SET round = ?2, started_at = ?3 WHERE id = ?1 AND round = ?2 - 1";
            write.must(sql, params![seat, round, at])
        }
        Change::Moved { seat, round, index } => {
            let sql =
                "INSERT INTO movers (room_id, round, number, seat_id) VALUES (?1, ?2, ?3, ?4)";
            write.must(sql, params![room.id, round, index, seat])
        }
        Change::TurnToSet(seat) => write.must(
            "UPDATE seats SET turns = turns + 1 WHERE id = ?1",
            params![seat],
        ),
        Change::Word {
            round,
            setter,
            ref game,
        } => write.with_word(
            (room.id, round),
            EntryId::of_word(game.solution()),
            game,
            Some(setter),
        ),
        Change::Team { seat, team } => write.must(
            "UPDATE seats SET team = ?2 WHERE id = ?1",
            params![seat, team],
        ),
        Change::Skipped(round) => write.may(
            "UPDATE room_words SET is_skipped = 1 WHERE room_id = ?1 AND round = ?2",
            params![room.id, round],
        ),
        Change::TeamsScored => write.may(
            "UPDATE seats SET word_points = 0 WHERE room_id = ?1",
            params![room.id],
        ),
        Change::Presence { seat, ref absences } => {
            let stages: serde_json::Value = absences.iter().map(|stage| stage.0).collect();
            let sql = "UPDATE seats SET absences = ?2, has_left = ?3 WHERE id = ?1";
            write.must(
                sql,
                params![seat, stages.to_string(), absences.len() % 2 == 1],
            )
        }
        Change::Removed(seat) => write
            .without_attempts_of(room.id, seat)
            .may(
                "DELETE FROM plays WHERE room_id = ?1 AND seat_id = ?2",
                params![room.id, seat],
            )
            .may("DELETE FROM seats WHERE id = ?1", params![seat])
            .erasing(),
        _ => {
            return Err(Error::Rejected(
                "the store does not know this change".into(),
            ));
        }
    })
}

/// As `Write::while_unchanged`, but it stores a header and raises the room's version.
fn update(room: &StoredRoom, header: &Header, now: Timestamp) -> Write {
    let sql =
        "UPDATE rooms SET round = ?3, last_turn = ?4, is_locked = ?5, is_ended = ?6, deadline = ?7,
               played_at = ?8, rounds = ?9, started_at = ?10, settled_at = ?11, hides_standings = ?12,
               turn_at = ?13, team_scores = ?14, version = version + 1 WHERE id = ?1 AND version = ?2";
    let params = params![
        room.id,
        room.version,
        header.round,
        header.last_turn,
        header.is_locked,
        header.is_ended,
        header.deadline,
        now,
        header.rounds,
        header.started_at,
        header.settled_at,
        header.hides_standings,
        header.turn_at,
        (header.settings.teams > 0)
            .then(|| serde_json::Value::from(header.team_scores).to_string())
    ];
    Write::to_room(room.id).must(sql, params)
}
