//! Anki's packages: a zip file with an SQLite database of notes. A note counts as a line.

use std::collections::HashMap;

use rusqlite::{Connection, MAIN_DB};
use ruzstd::decoding::StreamingDecoder;

use super::archive::{Archive, broken, unpack};
use super::tables::Tables;
use crate::document::{Document, Hints, PartName};
use crate::notes::Notes;
use crate::table::{Budget, Row};
use crate::{Error, Finding, Format, MOST_COLUMNS, Result, Skip};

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
    let tables = notes(&connect(database)?, &mut document.notes, budget)?;
    document
        .parts
        .push(tables.into_part(PartName::Whole, hints));
    Ok(())
}

fn connect(mut database: Vec<u8>) -> Result<Connection> {
    // These two bytes ask for a write-ahead log, which a database in memory cannot have.
    database.get_mut(18..20).ok_or(Error::Broken)?.fill(1);
    let mut connection = Connection::open_in_memory().map_err(broken)?;
    connection
        .deserialize_read_exact(MAIN_DB, &database[..], database.len(), true)
        .map_err(broken)?;
    // Anki's own tables name this collation. Nothing here is ordered by it.
    connection
        .create_collation("unicase", str::cmp)
        .map_err(broken)?;
    Some(connection)
        .filter(|own| is_plain_table(own, "notes"))
        .ok_or(Error::Broken)
}

/// A view or a computed column would run the file's own SQL.
fn is_plain_table(connection: &Connection, name: &str) -> bool {
    let sql = "SELECT 1 FROM sqlite_schema WHERE name = ?1 AND sql LIKE 'CREATE TABLE%'
               AND NOT EXISTS (SELECT 1 FROM pragma_table_xinfo(?1) WHERE hidden <> 0)";
    connection.query_row(sql, [name], |_| Ok(())).is_ok()
}

/// The names of each note type's fields. Older collections keep them as JSON.
fn note_types(connection: &Connection) -> rusqlite::Result<HashMap<i64, Row<'static>>> {
    let sql = if is_plain_table(connection, "fields") {
        "SELECT ntid, ord, name FROM fields"
    } else if is_plain_table(connection, "col") {
        "SELECT CAST(model.key AS INTEGER), field.key, field.value ->> 'name'
         FROM col, json_each(col.models) AS model, json_each(model.value, '$.flds') AS field"
    } else {
        return Ok(HashMap::new());
    };
    let (mut types, mut statement) = (HashMap::<_, Row>::new(), connection.prepare(sql)?);
    let mut fields = statement.query([])?;
    while let Some(field) = fields.next()? {
        types
            .entry(field.get(0)?)
            .or_default()
            .put(field.get::<_, u16>(1)?.into(), &field.get::<_, String>(2)?);
    }
    Ok(types)
}

fn notes(connection: &Connection, skipped: &mut Notes, budget: &mut Budget) -> Result<Tables> {
    let types = note_types(connection).unwrap_or_default();
    let columns = if types.is_empty() { "0" } else { "mid" };
    let mut statement = connection
        .prepare(&format!("SELECT {columns}, flds FROM notes ORDER BY rowid"))
        .map_err(broken)?;
    let notes = statement
        .query_map([], |note| {
            Ok((note.get::<_, i64>(0)?, note.get::<_, String>(1)?))
        })
        .map_err(broken)?;
    let (mut tables, mut places) = (Tables::default(), HashMap::new());
    for (note, line) in notes.zip(1..) {
        let (kind, note) = note.map_err(broken)?;
        let header = types.get(&kind);
        if header.is_some_and(|names| {
            names
                .filled()
                .any(|(_, name)| ["Occlusion", "Question Mask"].contains(&name))
        }) {
            skipped.warn(line, Skip::ImageOcclusion);
            continue;
        }
        let places = places
            .entry(kind)
            .or_insert_with(|| header.map(|names| tables.places(names)).unwrap_or_default());
        let row = Row {
            line,
            cells: note
                .split('\x1f')
                .take(MOST_COLUMNS)
                .map(Into::into)
                .collect(),
        };
        // A cloze note's sentence must reach the column of its type's clues.
        let gaps = crate::markup::cloze_rows(&row);
        for row in if gaps.is_empty() { vec![row] } else { gaps } {
            tables.push(&row, places, budget)?;
        }
    }
    Ok(tables)
}
