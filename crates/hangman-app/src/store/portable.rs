//! A teacher's lists and classes as plain records, which another server takes in.
//!
//! The names of these tables and columns are a stored format, whatever a later migration calls them.

use std::collections::{BTreeMap, HashSet};
use std::sync::LazyLock;

use hangman_core::room::{Mode, Stage, TeamScores};
use hangman_core::{Game, Language, Solution};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{FromValue, PlayerId, Result, Row, Sound, Store, Value, Write, params};
use crate::limits::allowance::Bulk;
use crate::values::name::Name;
use crate::values::picture::Theme;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Cell {
    Int(i64),
    Text(String),
}

impl From<super::ListId> for Cell {
    fn from(list: super::ListId) -> Self {
        Self::Int(list.0)
    }
}

/// A row by its columns' names. A null is left out.
pub type Record = BTreeMap<String, Cell>;

/// The names of columns of one kind, with spaces between.
#[derive(Clone, Copy)]
enum Columns {
    Int(&'static str),
    Text(&'static str),
    /// Text that passes this check.
    Checked(&'static str, fn(Value) -> bool),
    /// The id of a row of that table, or null if the file has no such row. So a file cannot reach others' rows.
    Ref(&'static str, &'static str),
    /// The seat's `name_key`, since seats get new ids. A board that all share has none.
    Seat,
}
use Columns::{Checked, Int, Ref, Seat, Text};

pub struct Table {
    pub name: &'static str,
    /// Which rows are a teacher's, in their order.
    rows: &'static str,
    has_owner: bool,
    columns: &'static [Columns],
}

const fn table(name: &'static str, rows: &'static str, columns: &'static [Columns]) -> Table {
    Table {
        name,
        rows,
        has_owner: false,
        columns,
    }
}

const fn owned(name: &'static str, rows: &'static str, columns: &'static [Columns]) -> Table {
    Table {
        has_owner: true,
        ..table(name, rows, columns)
    }
}

fn is<T: FromValue>(value: Value) -> bool {
    Option::<T>::from_value(value).is_some()
}

/// What the words in capitals stand for in `rows`.
const SETS: [(&str, &str); 5] = [
    (
        "LISTS",
        "(SELECT id FROM lists WHERE owner_id = ?1 AND is_retired = 0 UNION SELECT list_id FROM class_lists WHERE class_id IN CLASSES)",
    ),
    (
        "PUPILS",
        "(SELECT id FROM pupils WHERE class_id IN CLASSES)",
    ),
    (
        "ASSIGNMENTS",
        "(SELECT id FROM assignments WHERE class_id IN CLASSES)",
    ),
    ("ROOMS", "(SELECT id FROM rooms WHERE class_id IN CLASSES)"),
    ("CLASSES", "(SELECT id FROM classes WHERE owner_id = ?1)"),
];

/// Each comes after those that it refers to.
#[rustfmt::skip]
pub const TABLES: [Table; 16] = [
    owned("lists", "id IN LISTS", &[
        Int("id words voice new_a_day is_retired created_at version"), Text("title forgiven"), Checked("language clue_language", is::<Language>),
    ]),
    table("entries", "list_id IN LISTS ORDER BY list_id, place", &[
        Ref("list_id", "lists"), Int("place id is_aside"), Checked("word", is::<Solution>), Checked("clue_language", is::<Language>),
        Text("clue category picture article also sentence sound"),
    ]),
    owned("classes", "id IN CLASSES", &[Int("id created_at has_keyboard archived_at"), Text("code name cards_site habits")]),
    table("players", "id IN PUPILS", &[Int("id utc_offset")]),
    table("pupils", "id IN PUPILS", &[
        Ref("id", "players"), Ref("class_id", "classes"), Int("place extra_lives first_letter free_hints"), Checked("name", is::<Name>),
        Text("name_key card group_name locale"),
    ]),
    table("former_groups", "pupil_id IN PUPILS", &[Ref("pupil_id", "pupils"), Int("left_at"), Text("group_name")]),
    table("class_lists", "class_id IN CLASSES", &[Ref("class_id", "classes"), Ref("list_id", "lists")]),
    table("assignments", "class_id IN CLASSES", &[
        Ref("class_id", "classes"), Ref("list_id", "lists"), Text("title group_name category"),
        Int("id is_reversed opens_at due_at test_opens_at test_closes_at has_voice created_at"),
    ]),
    table("test_exceptions", "assignment_id IN ASSIGNMENTS AND pupil_id IN PUPILS", &[
        Ref("assignment_id", "assignments"), Ref("pupil_id", "pupils"), Int("open_until paper_mark"),
    ]),
    table("take_homes", "assignment_id IN ASSIGNMENTS", &[Ref("assignment_id", "assignments"), Int("id created_at"), Text("words")]),
    owned("rooms", "id IN ROOMS", &[
        Ref("class_id", "classes"), Ref("list_id", "lists"), Text("code title"), Checked("mode", is::<Mode>), Checked("theme", is::<Theme>),
        Checked("clue_language", is::<Language>), Int("id is_challenge rounds deadline played_at round is_locked is_ended version created_at"),
        Int("holds_practice seconds moves_on_alone has_hints teams laps hides_standings started_at settled_at has_voice"),
        Checked("team_scores", is::<TeamScores>),
    ]),
    table("room_words", "room_id IN ROOMS", &[Ref("room_id", "rooms"), Int("round entry_id is_skipped"), Checked("state", is::<Game>)]),
    table("seats", "room_id IN ROOMS ORDER BY id", &[
        Ref("room_id", "rooms"), Ref("pupil_id", "pupils"), Checked("name", is::<Name>), Text("name_key"),
        Int("round points team is_late started_at turns word_points has_left"), Checked("absences", is::<Vec<Stage>>),
    ]),
    table("plays", "room_id IN ROOMS AND (seat_id = 0 OR seat_id IN (SELECT id FROM seats WHERE room_id = plays.room_id))", &[
        Ref("room_id", "rooms"), Seat, Int("round moves"), Text("state"),
    ]),
    table("movers", "room_id IN ROOMS", &[Ref("room_id", "rooms"), Seat, Int("round number")]),
    table("attempts", "player_id IN PUPILS ORDER BY player_id, number", &[
        Ref("player_id", "pupils"), Ref("room_id", "rooms"), Ref("test_id", "assignments"), Text("word written tapped answer_id"),
        Int("number list_id entry_id exercise was_looked_at grade made_at round is_undone is_from_home"),
    ]),
];

/// The tables that have rows about a pupil, and which those are.
const ABOUT_A_PUPIL: [(&str, &str); 8] = [
    ("players", "id = ?1"),
    ("pupils", "id = ?1"),
    ("former_groups", "pupil_id = ?1"),
    ("test_exceptions", "pupil_id = ?1"),
    ("seats", "pupil_id = ?1"),
    (
        "plays",
        "(room_id, seat_id) IN (SELECT room_id, id FROM seats WHERE pupil_id = ?1)",
    ),
    (
        "movers",
        "seat_id IN (SELECT id FROM seats WHERE pupil_id = ?1)",
    ),
    ("attempts", "player_id = ?1 ORDER BY number"),
];
/// These are about her too, and do not move to another server.
const GAMES: Table = table(
    "games",
    "player_id = ?1 ORDER BY id",
    &[Int("list_id entry_id played_at is_over"), Text("state")],
);

struct Statements {
    of_teacher: String,
    of_pupil: Option<String>,
    insert: String,
}

static STATEMENTS: LazyLock<[Statements; TABLES.len()]> =
    LazyLock::new(|| TABLES.map(|table| table.statements()));
static SELECT_GAMES: LazyLock<String> = LazyLock::new(|| GAMES.select(GAMES.rows));

impl Table {
    fn columns(&self) -> impl Iterator<Item = (&'static str, Columns)> + use<> {
        self.columns.iter().flat_map(|&kind| {
            let names = match kind {
                Int(names) | Text(names) | Checked(names, _) | Ref(names, _) => names,
                Seat => "seat",
            };
            names.split(' ').map(move |name| (name, kind))
        })
    }

    fn select(&self, rows: &str) -> String {
        let columns = self.columns().map(|(name, kind)| match kind {
            Seat => "(SELECT name_key FROM seats WHERE id = seat_id) AS seat",
            _ => name,
        });
        format!(
            "SELECT {} FROM {} WHERE {rows}",
            columns.collect::<Vec<_>>().join(", "),
            self.name
        )
    }

    fn statements(&self) -> Statements {
        let owner = self.has_owner.then_some(("owner_id", Int("")));
        let (names, values): (Vec<_>, Vec<_>) = (self.columns().chain(owner).zip(1..))
            .map(|((name, kind), number)| match kind {
                Seat => ("seat_id", format!("COALESCE((SELECT id FROM seats WHERE room_id = ?1 AND name_key = ?{number}), 0)")),
                _ => (name, format!("?{number}")),
            })
            .unzip();
        let rows = SETS.iter().fold(self.rows.to_owned(), |rows, (name, set)| {
            rows.replace(name, set)
        });
        let of_pupil = ABOUT_A_PUPIL.iter().find(|(name, _)| *name == self.name);
        Statements {
            of_teacher: self.select(&rows),
            of_pupil: of_pupil.map(|(_, rows)| self.select(rows)),
            insert: format!(
                "INSERT INTO {} ({}) VALUES ({})",
                self.name,
                names.join(", "),
                values.join(", ")
            ),
        }
    }

    fn read(&self, mut row: Row) -> Result<Record> {
        let mut record = Record::new();
        for (name, kind) in self.columns() {
            let cell = match kind {
                Int(_) | Ref(..) => row.take::<Option<i64>>(name)?.map(Cell::Int),
                _ => row.take::<Option<String>>(name)?.map(Cell::Text),
            };
            record.extend(cell.map(|cell| (name.to_owned(), cell)));
        }
        Ok(record)
    }
}

/// Records on their way in. They are stored all at once, or not at all.
pub struct Arrival {
    owner: PlayerId,
    ids: HashSet<(&'static str, i64)>,
    write: Write,
}

impl Arrival {
    pub fn new(owner: PlayerId) -> Self {
        Self {
            owner,
            ids: HashSet::new(),
            write: Write::locking(owner).in_bulk(Some(Bulk::Lists)),
        }
    }

    pub fn with_sound(self, sound: &Sound) -> Self {
        Self {
            write: self.write.with_sound(sound),
            ..self
        }
    }

    /// Adds a record to that one of [`TABLES`]. `None` if it is no sound record.
    pub fn with(mut self, index: usize, mut record: Record) -> Option<Self> {
        let table = &TABLES[index];
        if let Some(&Cell::Int(id)) = record.get("id") {
            self.ids.insert((table.name, id));
        }
        // The first files lack these, and get what the migration gave to stored rooms.
        for name in ["is_skipped", "has_left"] {
            record.entry(name.into()).or_insert(Cell::Int(0));
        }
        if let Some(points) = record.get("points").cloned() {
            record.entry("word_points".into()).or_insert(points);
        }
        let mut values = Vec::new();
        for (name, kind) in table.columns() {
            let value = match (kind, record.remove(name)) {
                (Int(_) | Ref(..), None) if !["id", "class_id"].contains(&name) => Value::Int(None),
                (Int(_), Some(Cell::Int(number)))
                    if !name.ends_with("_at") || is::<Timestamp>(number.into()) =>
                {
                    number.into()
                }
                (Ref(_, other), Some(Cell::Int(id))) if self.ids.contains(&(other, id)) => {
                    id.into()
                }
                (Ref(..), Some(Cell::Int(_))) if !["id", "class_id"].contains(&name) => {
                    Value::Int(None)
                }
                (Text(_) | Checked(..) | Seat, None) => Value::Text(None),
                (Text(_) | Seat, Some(Cell::Text(text))) if !text.contains('\0') => text.into(),
                (Checked(_, check), Some(Cell::Text(text))) if check(text.as_str().into()) => {
                    text.into()
                }
                _ => return None,
            };
            values.push(value);
        }
        values.extend(table.has_owner.then(|| self.owner.into()));
        self.write = self.write.must(STATEMENTS[index].insert.as_str(), values);
        Some(self)
    }
}

impl Store {
    /// Those of that one of [`TABLES`].
    pub async fn records_of_teacher(&self, teacher: PlayerId, index: usize) -> Result<Vec<Record>> {
        self.records(&TABLES[index], &STATEMENTS[index].of_teacher, teacher)
            .await
    }

    /// All that is stored about her, by the names of the tables.
    pub async fn records_of_pupil(
        &self,
        pupil: PlayerId,
    ) -> Result<BTreeMap<&'static str, Vec<Record>>> {
        let mut all = BTreeMap::from([(
            GAMES.name,
            self.records(&GAMES, &SELECT_GAMES, pupil).await?,
        )]);
        for (table, statements) in TABLES.iter().zip(&*STATEMENTS) {
            if let Some(sql) = &statements.of_pupil {
                all.insert(table.name, self.records(table, sql, pupil).await?);
            }
        }
        Ok(all)
    }

    /// Whether any of the lists, classes, pupils or rooms is here already.
    pub async fn has_any_of(&self, arrival: &Arrival) -> Result<bool> {
        let sql = "SELECT 1 AS found WHERE EXISTS (SELECT 1 FROM lists WHERE id = ?1) OR EXISTS (SELECT 1 FROM classes WHERE id = ?1)
                   OR EXISTS (SELECT 1 FROM players WHERE id = ?1) OR EXISTS (SELECT 1 FROM rooms WHERE id = ?1)";
        for &(_, id) in arrival
            .ids
            .iter()
            .filter(|(table, _)| ["lists", "classes", "players", "rooms"].contains(table))
        {
            if self.find(sql, params![id]).await?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// An id, a code or a card that is in use is a conflict.
    pub async fn take_in(&self, arrival: Arrival) -> Result<()> {
        let counts = "UPDATE players SET attempts = (SELECT COALESCE(MAX(number), 0) FROM attempts WHERE player_id = ?1) WHERE id = ?1";
        let words = "UPDATE lists SET words = (SELECT COUNT(*) FROM entries WHERE list_id = ?1) WHERE id = ?1";
        let recount = |write: Write, &(table, id): &(&str, i64)| match table {
            "players" => write.may(counts, params![id]),
            "lists" => write.may(words, params![id]),
            _ => write,
        };
        self.commit(
            arrival
                .ids
                .iter()
                .fold(arrival.write, recount)
                .without_unused_sounds(),
        )
        .await
    }

    /// A damaged row fails them all, so that no file is made with a part missing.
    async fn records(
        &self,
        table: &Table,
        sql: &'static str,
        player: PlayerId,
    ) -> Result<Vec<Record>> {
        let rows = self.backend.list(sql, params![player]).await?;
        rows.into_iter().map(|row| table.read(row)).collect()
    }
}
