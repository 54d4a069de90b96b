//! Saved lists and their entries.

use std::borrow::Borrow;
use std::collections::HashMap;
use std::sync::LazyLock;

use hangman_core::words::{Entry, List};
use hangman_core::{Language, PromptField, Solution};
use jiff::Timestamp;

use super::sources::SourceChange;
use super::{
    ClassId, EntryId, Error, ListId, PlayerId, Result, Row, Sound, Span, Store, StoredGame, Value,
    Write, params,
};
use crate::limits::allowance::Bulk;
use crate::values::voice::Voice;
use hangman_core::marking::Slips;

/// PostgreSQL would take seconds over a long list with a statement for each entry.
const ENTRIES_AT_ONCE: usize = 100;

/// Each field of a prompt has a column of its name. Here they have their table's name too.
static PROMPT_COLUMNS: LazyLock<Vec<String>> = LazyLock::new(|| {
    PromptField::ALL
        .iter()
        .map(|field| format!("entries.{field}"))
        .collect()
});
static SELECT_ENTRIES: LazyLock<String> = LazyLock::new(|| {
    format!(
        "SELECT {} FROM entries WHERE list_id = ?1 ORDER BY place",
        entry_columns().join(", ")
    )
});
static INSERT_ONE: LazyLock<String> = LazyLock::new(|| insert_entries(1));
static INSERT_MANY: LazyLock<String> = LazyLock::new(|| insert_entries(ENTRIES_AT_ONCE));

/// The facts about a list: all but its entries.
#[derive(Clone, Debug)]
pub struct SavedList {
    pub id: ListId,
    pub owner: PlayerId,
    pub title: String,
    pub language: Language,
    pub clue_language: Option<Language>,
    pub forgiven: Slips,
    /// How many entries it has.
    pub words: usize,
    /// The secret of its link, while it is shared.
    pub share: Option<String>,
    pub voice: Voice,
    /// How many new words a day its owner practises.
    pub new_a_day: usize,
    /// Its owner has deleted it. Its words are kept only for the marks of a class.
    pub is_retired: bool,
    pub created_at: Timestamp,
    pub version: i64,
}

impl SavedList {
    pub const NEW_A_DAY: usize = 20;

    /// A new list of these words.
    pub fn new(owner: PlayerId, title: String, words: &List<SavedEntry>, now: Timestamp) -> Self {
        Self {
            id: ListId::generate(),
            owner,
            title,
            language: words.language.clone(),
            clue_language: words.clue_language.clone(),
            forgiven: words.forgiven,
            words: words.entries.len(),
            share: None,
            voice: Voice::default(),
            new_a_day: Self::NEW_A_DAY,
            is_retired: false,
            created_at: now,
            version: 0,
        }
    }

    /// Whether it is the game's player's, or is still shared by the link that the game came by.
    pub fn is_open_to(&self, game: &StoredGame) -> bool {
        game.player == Some(self.owner)
            || (self.share.is_some() && self.share.as_deref() == game.origin.share())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct SavedEntry {
    pub id: EntryId,
    /// It orders the list. There may be gaps.
    pub place: usize,
    pub entry: Entry,
    /// Its list's owner leaves it out of her own practice.
    pub is_aside: bool,
}

impl Borrow<Entry> for SavedEntry {
    fn borrow(&self) -> &Entry {
        &self.entry
    }
}

impl SavedEntry {
    /// The words of a list that is not saved, each of which is known by its spelling.
    pub fn by_spelling(mut list: List) -> List<Self> {
        let with_id = |(place, entry): (usize, Entry)| Self {
            id: EntryId::of_word(entry.word()),
            place,
            entry,
            is_aside: false,
        };
        let entries = std::mem::take(&mut list.entries);
        list.with_entries(entries.into_iter().enumerate().map(with_id).collect())
    }

    /// Whether its word is this one, but for capitals.
    pub fn is_spelt(&self, word: &str) -> bool {
        let own = self.entry.word().as_str();
        own == word || own.to_lowercase() == word.to_lowercase()
    }
}

macro_rules! select {
    ($rest:literal) => {
        concat!(
            "SELECT id, owner_id, title, language, clue_language, forgiven, words, share, voice, new_a_day, is_retired, created_at, version
             FROM lists ",
            $rest
        )
    };
}

impl Store {
    pub async fn saved_list(&self, id: ListId) -> Result<Option<SavedList>> {
        self.find_one(
            select!("WHERE id = ?1 AND is_retired = 0"),
            params![id],
            read_list,
        )
        .await
    }

    pub async fn shared_list(&self, share: &str) -> Result<Option<SavedList>> {
        self.find_one(select!("WHERE share = ?1"), params![share], read_list)
            .await
    }

    /// Newest first, without one that only holds a file that could not be read.
    pub async fn lists_of(&self, owner: PlayerId, span: Span) -> Result<Vec<SavedList>> {
        let sql = select!(
            "WHERE owner_id = ?1 AND is_retired = 0
             AND (words > 0 OR NOT EXISTS (SELECT 1 FROM sources WHERE list_id = lists.id AND is_refused = 1))
             ORDER BY created_at DESC, id LIMIT ?2 OFFSET ?3"
        );
        self.list(sql, params![owner, span.limit, span.offset], read_list)
            .await
    }

    /// Those that have been set for a class.
    pub async fn lists_of_class(&self, class: ClassId) -> Result<Vec<SavedList>> {
        let sql = select!(
            "WHERE id IN (SELECT list_id FROM class_lists WHERE class_id = ?1) ORDER BY id"
        );
        self.list_few(sql, params![class], read_list).await
    }

    pub async fn count_lists(&self, owner: PlayerId) -> Result<usize> {
        self.count(
            "SELECT COUNT(*) AS count FROM lists WHERE owner_id = ?1 AND is_retired = 0",
            params![owner],
        )
        .await
    }

    pub async fn words_of(&self, list: &SavedList) -> Result<List<SavedEntry>> {
        Ok(List {
            language: list.language.clone(),
            clue_language: list.clue_language.clone(),
            forgiven: list.forgiven,
            entries: self.entries(list.id).await?,
        })
    }

    /// In the list's order. A damaged one fails them all, since a later save would drop it.
    pub async fn entries(&self, list: ListId) -> Result<Vec<SavedEntry>> {
        let rows = self.list_and_hold(&SELECT_ENTRIES, params![list]).await?;
        rows.into_iter().map(read_entry).collect()
    }

    /// It is a conflict if the owner has `most_lists` already.
    pub async fn add_list(
        &self,
        list: &SavedList,
        entries: &[SavedEntry],
        source: SourceChange<'_>,
        most_lists: usize,
    ) -> Result<()> {
        let sql = "INSERT INTO lists (id, owner_id, title, language, words, created_at, version, clue_language, forgiven)
                   SELECT ?1, ?2, ?3, ?4, ?5, ?6, 0, ?8, ?9
                   WHERE (SELECT COUNT(*) FROM lists WHERE owner_id = ?2 AND is_retired = 0) < ?7";
        let params = params![
            list.id,
            list.owner,
            list.title.as_str(),
            list.language.tag(),
            entries.len(),
            list.created_at,
            most_lists,
            list.clue_language.as_ref().map(Language::tag),
            list.forgiven.to_string()
        ];
        let write = Write::locking(list.owner)
            .must(sql, params)
            .with_entries(list.id, &Vec::from_iter(entries));
        self.commit(
            write
                .with_source(list.id, source)
                .in_bulk(Some(Bulk::Lists)),
        )
        .await
    }

    /// Stores a list, the entries that differ from `before` and a new `sound` of theirs, unless it changed since it was read.
    pub async fn save_list(
        &self,
        list: &SavedList,
        before: &[SavedEntry],
        after: &[SavedEntry],
        source: SourceChange<'_>,
        sound: Option<&Sound>,
    ) -> Result<()> {
        let sql = "UPDATE lists SET title = ?3, language = ?4, words = ?5, clue_language = ?6, forgiven = ?7, version = version + 1
                   WHERE id = ?1 AND version = ?2";
        let params = params![
            list.id,
            list.version,
            list.title.as_str(),
            list.language.tag(),
            after.len(),
            list.clue_language.as_ref().map(Language::tag),
            list.forgiven.to_string()
        ];
        let mut write = sound
            .into_iter()
            .fold(Write::default().must(sql, params), Write::with_sound);
        let gone = missing_from(after, before);
        let may_free_a_sound = gone
            .iter()
            .any(|saved| saved.entry.prompt().sound().is_some());
        if gone.len() > ENTRIES_AT_ONCE {
            write = write
                .may("DELETE FROM entries WHERE list_id = ?1", params![list.id])
                .with_entries(list.id, &Vec::from_iter(after));
        } else {
            for entry in gone {
                write = write.may(
                    "DELETE FROM entries WHERE list_id = ?1 AND place = ?2",
                    params![list.id, entry.place],
                );
            }
            write = write.with_entries(list.id, &missing_from(before, after));
        }
        if may_free_a_sound {
            write = write.without_unused_sounds();
        }
        self.commit(
            write
                .with_source(list.id, source)
                .in_bulk(Some(Bulk::Lists)),
        )
        .await
    }

    /// Gives the list this secret, unless it has one.
    pub async fn share_list(&self, list: ListId, share: &str) -> Result<()> {
        self.execute(
            "UPDATE lists SET share = COALESCE(share, ?2) WHERE id = ?1",
            params![list, share],
        )
        .await
    }

    pub async fn set_voice(&self, list: ListId, voice: Voice) -> Result<()> {
        self.execute(
            "UPDATE lists SET voice = ?2 WHERE id = ?1",
            params![list, voice],
        )
        .await
    }

    pub async fn set_new_a_day(&self, list: ListId, words: usize) -> Result<()> {
        self.execute(
            "UPDATE lists SET new_a_day = ?2 WHERE id = ?1",
            params![list, words],
        )
        .await
    }

    pub async fn unshare_list(&self, list: ListId) -> Result<()> {
        self.execute("UPDATE lists SET share = NULL WHERE id = ?1", params![list])
            .await
    }

    /// The owner's practice goes with it, and so do the weeks that have not begun. If it has been set for a class,
    /// its words stay out of sight, since what the pupils wrote is marked by them.
    pub async fn delete_list(&self, list: &SavedList, now: Timestamp) -> Result<()> {
        let delete = "DELETE FROM lists WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM class_lists WHERE list_id = ?1)";
        let retire =
            "UPDATE lists SET is_retired = 1, share = NULL, version = version + 1 WHERE id = ?1";
        let write = Write::default()
            .may(delete, params![list.id])
            .may(retire, params![list.id])
            .may("DELETE FROM sources WHERE list_id = ?1", params![list.id])
            .may(
                "UPDATE entries SET sound = NULL WHERE list_id = ?1 AND sound IS NOT NULL",
                params![list.id],
            )
            .may(
                "DELETE FROM assignments WHERE list_id = ?1 AND opens_at > ?2",
                params![list.id, now],
            )
            .may(
                "DELETE FROM attempts WHERE player_id = ?1 AND list_id = ?2",
                params![list.owner, list.id],
            );
        self.commit(write.revising(list.owner).without_unused_sounds())
            .await
    }
}

impl Write {
    fn with_entries(mut self, list: ListId, entries: &[&SavedEntry]) -> Self {
        let values = |saved: &&SavedEntry| -> Vec<Value> {
            let mut values = params![
                list,
                saved.place,
                saved.id,
                saved.entry.word().as_str(),
                saved.is_aside
            ];
            let prompt = saved.entry.prompt();
            values.extend(
                PromptField::ALL
                    .iter()
                    .map(|&field| prompt.get(field).into()),
            );
            values
        };
        let (batches, rest) = entries.as_chunks::<ENTRIES_AT_ONCE>();
        for batch in batches {
            self = self.may(&INSERT_MANY, batch.iter().flat_map(values).collect());
        }
        rest.iter()
            .fold(self, |write, entry| write.may(&INSERT_ONE, values(entry)))
    }
}

/// The entries that `others` does not have just as they are.
fn missing_from<'a>(others: &[SavedEntry], entries: &'a [SavedEntry]) -> Vec<&'a SavedEntry> {
    let others: HashMap<EntryId, &SavedEntry> =
        others.iter().map(|entry| (entry.id, entry)).collect();
    entries
        .iter()
        .filter(|entry| others.get(&entry.id) != Some(entry))
        .collect()
}

fn entry_columns() -> Vec<&'static str> {
    let fields = PromptField::ALL.iter().map(Into::into);
    ["list_id", "place", "id", "word", "is_aside"]
        .into_iter()
        .chain(fields)
        .collect()
}

fn insert_entries(count: usize) -> String {
    let columns = entry_columns();
    let params: Vec<String> = (1..=count * columns.len())
        .map(|number| format!("?{number}"))
        .collect();
    let rows: Vec<String> = params
        .chunks(columns.len())
        .map(|row| format!("({})", row.join(", ")))
        .collect();
    format!(
        "INSERT INTO entries ({}) VALUES {}",
        columns.join(", "),
        rows.join(", ")
    )
}

fn read_list(mut row: Row) -> Result<SavedList> {
    Ok(SavedList {
        id: row.take("lists.id")?,
        owner: row.take("lists.owner_id")?,
        title: row.take("lists.title")?,
        language: row.take("lists.language")?,
        words: row.take("lists.words")?,
        share: row.take("lists.share")?,
        clue_language: row.take("lists.clue_language")?,
        forgiven: row.take("lists.forgiven")?,
        voice: row.take("lists.voice")?,
        new_a_day: row.take("lists.new_a_day")?,
        is_retired: row.take("lists.is_retired")?,
        created_at: row.take("lists.created_at")?,
        version: row.take("lists.version")?,
    })
}

fn read_entry(mut row: Row) -> Result<SavedEntry> {
    let mut entry = Entry::from(row.take::<Solution>("entries.word")?);
    for (&field, column) in PromptField::ALL.iter().zip(&*PROMPT_COLUMNS) {
        if let Some(text) = row.take::<Option<String>>(column)? {
            // Other Unicode data may no longer call a picture an emoji, and the list must still open.
            if entry.prompt_mut().set(field, &text).is_err() && field != PromptField::Picture {
                return Err(Error::Damaged(column));
            }
        }
    }
    Ok(SavedEntry {
        id: row.take("entries.id")?,
        place: row.take("entries.place")?,
        is_aside: row.take("entries.is_aside")?,
        entry,
    })
}
