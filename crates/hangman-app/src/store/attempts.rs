//! What learners did with each word. Practice and a class's progress are worked out from it.

use hangman_core::room::SeatId;
use hangman_core::{Board, Game, Status};
use jiff::Timestamp;

use super::origin::Lesson;
use super::value::{FromValue, Value};
use super::{ClassId, EntryId, ListId, PlayerId, Result, RoomId, Row, Store, Write, params};

/// How a try at a word went, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Grade {
    /// Lost, or left unfinished.
    Lost = 0,
    /// Won, but after a wrong spelling or with a hint in place of one.
    Misspelt = 1,
    /// Won by trying letters, which shows nothing of its spelling.
    Solved = 2,
    Spelt = 3,
}

impl Grade {
    pub fn of(board: &Board) -> Self {
        if board.status() != Status::Won {
            Self::Lost
        } else if board.is_spelt() {
            Self::Spelt
        } else if board.rules().in_order() || board.wrong_words().next().is_some() {
            Self::Misspelt
        } else {
            Self::Solved
        }
    }
}

impl FromValue for Grade {
    fn from_value(value: Value) -> Option<Self> {
        let grades = [Self::Lost, Self::Misspelt, Self::Solved, Self::Spelt];
        grades.get(usize::from_value(value)?).copied()
    }
}

#[derive(Clone, Debug)]
pub struct Attempt {
    pub entry: EntryId,
    /// As it was dealt.
    pub word: String,
    pub grade: Grade,
    pub made_at: Timestamp,
    pub is_practice: bool,
}

/// A word that a pupil lost or misspelt.
#[derive(Clone, Debug)]
pub struct Fault {
    pub pupil: PlayerId,
    pub list: ListId,
    pub entry: EntryId,
    /// As it was dealt.
    pub word: String,
    /// Her wrong whole answers, one on a line.
    pub written: Option<String>,
    /// She has spelt it since.
    pub is_mended: bool,
}

/// How far one pupil has come in one room.
#[derive(Clone, Copy, Debug, Default)]
pub struct RoomTally {
    pub played: usize,
    pub solved: usize,
    pub spelt: usize,
}

macro_rules! select {
    (attempts $rest:literal) => {
        concat!("SELECT entry_id, word, grade, made_at, room_id FROM attempts WHERE player_id = ?1 ", $rest)
    };
    (tallies $pupils:literal) => {
        concat!(
            "SELECT player_id, room_id, COUNT(*) AS played, COUNT(*) FILTER (WHERE grade > 0) AS solved,
             COUNT(*) FILTER (WHERE grade = 3) AS spelt FROM attempts WHERE room_id IS NOT NULL AND player_id ",
            $pupils,
            " GROUP BY player_id, room_id"
        )
    };
    (faults $pupils:literal) => {
        concat!(
            "SELECT player_id, list_id, entry_id, word, written, (
                 SELECT number FROM attempts AS later
                 WHERE later.player_id = fault.player_id AND later.list_id = fault.list_id
                 AND later.number > fault.number AND later.entry_id = fault.entry_id AND later.grade = 3 LIMIT 1
             ) AS mended_by FROM attempts AS fault WHERE grade < 2 AND player_id ",
            $pupils
        )
    };
}

/// Whose attempts to read.
#[derive(Clone, Copy)]
pub enum Learners {
    Class(ClassId),
    One(PlayerId),
}

impl Store {
    /// Oldest first.
    pub async fn attempts_at(&self, player: PlayerId, list: ListId) -> Result<Vec<Attempt>> {
        let sql = select!(attempts "AND list_id = ?2 ORDER BY number");
        self.list(sql, params![player, list], read_attempt).await
    }

    /// Oldest first.
    pub async fn attempts_of(&self, player: PlayerId) -> Result<Vec<Attempt>> {
        self.list(
            select!(attempts "ORDER BY made_at"),
            params![player],
            read_attempt,
        )
        .await
    }

    /// The last round of a room that a pupil had finished by then, or 0.
    pub async fn last_round_before(
        &self,
        room: RoomId,
        pupil: PlayerId,
        moment: Timestamp,
    ) -> Result<usize> {
        let sql = "SELECT COALESCE(MAX(round), 0) AS count FROM attempts WHERE room_id = ?1 AND player_id = ?2 AND made_at <= ?3";
        self.count(sql, params![room, pupil, moment]).await
    }

    pub async fn room_tallies(
        &self,
        learners: Learners,
    ) -> Result<Vec<((PlayerId, RoomId), RoomTally)>> {
        let (sql, params) = match learners {
            Learners::Class(class) => (
                select!(tallies "IN (SELECT id FROM pupils WHERE class_id = ?1)"),
                params![class],
            ),
            Learners::One(pupil) => (select!(tallies "= ?1"), params![pupil]),
        };
        let read = |mut row: Row| {
            let tally = RoomTally {
                played: row.take("attempts.played")?,
                solved: row.take("attempts.solved")?,
                spelt: row.take("attempts.spelt")?,
            };
            Ok((
                (
                    row.take("attempts.player_id")?,
                    row.take("attempts.room_id")?,
                ),
                tally,
            ))
        };
        self.list(sql, params, read).await
    }

    pub async fn faults(&self, learners: Learners) -> Result<Vec<Fault>> {
        let (sql, params) = match learners {
            Learners::Class(class) => (
                select!(faults "IN (SELECT id FROM pupils WHERE class_id = ?1)"),
                params![class],
            ),
            Learners::One(pupil) => (select!(faults "= ?1"), params![pupil]),
        };
        let read = |mut row: Row| {
            Ok(Fault {
                pupil: row.take("attempts.player_id")?,
                list: row.take("attempts.list_id")?,
                entry: row.take("attempts.entry_id")?,
                word: row.take("attempts.word")?,
                written: row.take("attempts.written")?,
                is_mended: row.take::<Option<usize>>("attempts.mended_by")?.is_some(),
            })
        };
        self.list(sql, params, read).await
    }

    /// How the words of a class's rooms are spelt now, where their lists have been mended since.
    pub async fn mended_words(&self, class: ClassId) -> Result<Vec<(EntryId, String)>> {
        let sql = "SELECT id, word FROM entries WHERE list_id IN (
                       SELECT lists.id FROM rooms JOIN lists ON lists.id = list_id WHERE class_id = ?1 AND lists.version > 0)";
        let read = |mut row: Row| Ok((row.take("entries.id")?, row.take("entries.word")?));
        self.list(sql, params![class], read).await
    }
}

impl Write {
    /// A game that is not over counts as lost.
    pub(super) fn with_practice(
        self,
        player: PlayerId,
        lesson: Lesson,
        game: &Game,
        now: Timestamp,
    ) -> Self {
        let sql = "INSERT INTO attempts (player_id, list_id, number, entry_id, grade, made_at, word, written)
                   SELECT ?1, ?2, COALESCE(MAX(number), 0) + 1, ?3, ?4, ?5, ?6, ?7 FROM attempts
                   WHERE player_id = ?1 AND list_id = ?2";
        let board = game.board();
        self.must(
            sql,
            params![
                player,
                lesson.list,
                lesson.entry,
                Grade::of(&board) as i64,
                now,
                game.solution().as_str(),
                written(&board)
            ],
        )
    }

    /// Files a seat's finished word under its pupil, once. A board that everyone shared counts
    /// only if she made a move on it, and shows nothing of her own spelling.
    pub(super) fn with_room_attempt(
        self,
        (seat, round): (SeatId, usize),
        game: &Game,
        is_shared: bool,
        now: Timestamp,
    ) -> Self {
        let sql = "INSERT INTO attempts (player_id, list_id, number, entry_id, grade, made_at, room_id, round, word, written)
                   SELECT pupil_id, COALESCE(list_id, 0), (
                       SELECT COALESCE(MAX(number), 0) + 1 FROM attempts
                       WHERE player_id = pupil_id AND attempts.list_id = COALESCE(rooms.list_id, 0)
                   ), entry_id, ?3, ?4, rooms.id, ?2, ?5, ?6
                   FROM seats JOIN rooms ON rooms.id = seats.room_id
                   JOIN room_words ON room_words.room_id = rooms.id AND room_words.round = ?2
                   WHERE seats.id = ?1 AND pupil_id IS NOT NULL
                   AND (?7 = 0 OR EXISTS (SELECT 1 FROM movers WHERE seat_id = ?1 AND movers.round = ?2))
                   ON CONFLICT (room_id, player_id, round) DO NOTHING";
        let board = game.board();
        let (grade, written) = match Grade::of(&board) {
            Grade::Lost if is_shared => (Grade::Lost, None),
            _ if is_shared => (Grade::Solved, None),
            grade => (grade, written(&board)),
        };
        self.may(
            sql,
            params![
                seat,
                round,
                grade as i64,
                now,
                game.solution().as_str(),
                written,
                is_shared
            ],
        )
    }
}

fn written(board: &Board) -> Option<String> {
    let words: Vec<&str> = board.wrong_words().collect();
    (!words.is_empty()).then(|| words.join("\n"))
}

fn read_attempt(mut row: Row) -> Result<Attempt> {
    Ok(Attempt {
        entry: row.take("attempts.entry_id")?,
        word: row.take("attempts.word")?,
        grade: row.take("attempts.grade")?,
        made_at: row.take("attempts.made_at")?,
        is_practice: row.take::<Option<RoomId>>("attempts.room_id")?.is_none(),
    })
}
