//! Anki's packages: a zip file with an SQLite database of notes. A note counts as a line.

use std::collections::HashMap;

use rusqlite::{Connection, MAIN_DB};
use ruzstd::decoding::StreamingDecoder;

use super::Opened;
use super::archive::{Archive, broken, unpack};
use super::tables::Tables;
use crate::document::{Document, PartName};
use crate::markup::with_gaps_as_rows;
use crate::table::{Budget, Row};
use crate::{Error, Format, MOST_COLUMNS, Result, Skip};

/// Newest first. Beside a newer one, the oldest holds only a note that asks for an update.
pub const COLLECTIONS: [&str; 3] = [COMPRESSED, "collection.anki21", "collection.anki2"];
const COMPRESSED: &str = "collection.anki21b";

pub fn open(
    mut archive: Archive<'_>,
    name: &str,
    document: &mut Document,
    budget: &mut Budget,
) -> Opened {
    let file = archive.file(name)?;
    let connection = connect(match name {
        COMPRESSED => unpack(StreamingDecoder::new(file).map_err(broken)?, budget)?,
        _ => unpack(file, budget)?,
    })?;
    let types = note_types(&connection).unwrap_or_default();
    let type_id = if types.is_empty() { "0" } else { "mid" };
    let sql = format!("SELECT {type_id}, flds FROM notes ORDER BY rowid");
    let mut statement = connection.prepare(&sql).map_err(broken)?;
    let notes = statement.query_map([], |note| <(i64, String)>::try_from(note));
    let (mut tables, mut places) = (Tables::default(), HashMap::new());
    for (note, line) in notes.map_err(broken)?.zip(1..) {
        let (kind, note) = note.map_err(broken)?;
        let header = types.get(&kind);
        let mut names = header.into_iter().flat_map(Row::texts);
        if names.any(|name| ["Occlusion", "Question Mask"].contains(&name)) {
            document.notes.warn(line, Skip::ImageOcclusion);
            continue;
        }
        let of_type = || header.map_or_else(Vec::new, |names| tables.places(names));
        let places = places.entry(kind).or_insert_with(of_type);
        // A cloze note's sentence must reach the column of its type's clues.
        for row in with_gaps_as_rows(Row::new(line, note.split('\x1f').take(MOST_COLUMNS))) {
            tables.push(&row, places, budget)?;
        }
    }
    let hints = tables.add_to(document, PartName::Whole);
    (hints.has_rows_only, hints.is_html) = (true, Some(true));
    Ok(Some(Format::Anki))
}

fn connect(mut database: Vec<u8>) -> Result<Connection> {
    // These two bytes ask for a write-ahead log, which a database in memory cannot have.
    database.get_mut(18..20).ok_or(Error::Broken)?.fill(1);
    let mut connection = Connection::open_in_memory().map_err(broken)?;
    let read = connection.deserialize_read_exact(MAIN_DB, &database[..], database.len(), true);
    // Anki's own tables name this collation. Nothing here is ordered by it.
    let ready = read.and_then(|()| connection.create_collation("unicase", str::cmp));
    let is_deck = ready.is_ok() && is_plain_table(&connection, "notes");
    is_deck.then_some(connection).ok_or(Error::Broken)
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
    for field in statement.query_map([], |field| <(i64, u16, String)>::try_from(field))? {
        let (kind, place, name) = field?;
        types.entry(kind).or_default().put(place.into(), &name);
    }
    Ok(types)
}
