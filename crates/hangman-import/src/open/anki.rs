//! Anki's packages: a zip file with an SQLite database of notes. A note counts as a line.

use rusqlite::{Connection, MAIN_DB};
use ruzstd::decoding::StreamingDecoder;

use super::archive::{Archive, broken, unpack};
use crate::document::{Document, Hints, Part, PartName};
use crate::table::{Budget, Row, Table};
use crate::{Error, Finding, Format, MOST_COLUMNS, Result};

/// Newest first. Beside a newer one, the oldest holds only a note that asks for an update.
pub const COLLECTIONS: [&str; 3] = [COMPRESSED, "collection.anki21", "collection.anki2"];
const COMPRESSED: &str = "collection.anki21b";

pub fn open(mut archive: Archive<'_>, document: &mut Document, budget: &mut Budget) -> Result<()> {
    document.notes.detect(Finding::Format(Format::Anki));
    let name = COLLECTIONS
        .into_iter()
        .find(|name| archive.has(name))
        .ok_or(Error::Broken)?;
    let file = archive.file(name)?;
    let mut database = Vec::new();
    if name == COMPRESSED {
        unpack(
            StreamingDecoder::new(file).map_err(broken)?,
            &mut database,
            budget,
        )?;
    } else {
        unpack(file, &mut database, budget)?;
    }
    let hints = Hints {
        has_rows_only: true,
        is_html: Some(true),
        ..Hints::default()
    };
    let table = notes(&connect(database)?, budget)?;
    document
        .parts
        .push(Part::of_table(PartName::Whole, table, hints));
    Ok(())
}

fn connect(mut database: Vec<u8>) -> Result<Connection> {
    // These two bytes ask for a write-ahead log, which a database in memory cannot have.
    database.get_mut(18..20).ok_or(Error::Broken)?.fill(1);
    let mut connection = Connection::open_in_memory().map_err(broken)?;
    connection
        .deserialize_read_exact(MAIN_DB, &database[..], database.len(), true)
        .map_err(broken)?;
    // A view or a computed column would run the file's own SQL.
    let is_plain_table = "SELECT 1 FROM sqlite_schema, pragma_table_xinfo('notes') AS field
        WHERE sqlite_schema.name = 'notes' AND sql LIKE 'CREATE TABLE%' AND field.name = 'flds' AND hidden = 0";
    connection
        .query_row(is_plain_table, [], |_| Ok(()))
        .map_err(broken)?;
    Ok(connection)
}

fn notes(connection: &Connection, budget: &mut Budget) -> Result<Table> {
    let mut statement = connection
        .prepare("SELECT flds FROM notes ORDER BY rowid")
        .map_err(broken)?;
    let notes = statement
        .query_map([], |note| note.get::<_, String>(0))
        .map_err(broken)?;
    let mut table = Table::default();
    for (note, line) in notes.zip(1..) {
        let note = note.map_err(broken)?;
        let cells = note
            .split('\x1f')
            .take(MOST_COLUMNS)
            .map(Into::into)
            .collect();
        table.push(&Row { line, cells }, budget)?;
    }
    Ok(table)
}
