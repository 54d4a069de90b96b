//! A teacher's lists, recordings and classes as one file, which is a stored format.
//!
//! It is a ZIP file of `format`, which holds the format's number; `TABLE.jsonl` for each portable table, with one
//! record on a line; and `sounds/HASH.wav`.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs::File;
use std::io::{BufRead, BufReader, Read, Seek, Write};
use std::sync::Arc;

use hangman_import::MIB;
use tokio::sync::Semaphore;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::classes::{MOST_CLASSES, MOST_PUPILS, OwnedClass};
use super::context::Context;
use super::error::{Error, Result};
use super::lists::{MOST_LISTS, MOST_MIB_FOR_AN_OWNER, MOST_SOUND_BYTES, check_wav};
use crate::refusal::{Refusal, SchoolFault, Thing};
use crate::store::{self, Arrival, Cell, PORTABLE_TABLES, Player, PlayerId, Record, Sound};

const FORMAT: u32 = 1;
pub const MOST_FILE_BYTES: usize = 256 * MIB;
/// About ten years of one class. They are all in memory at once.
const MOST_RECORDS: usize = 750_000;
const TOO_LARGE: SchoolFault = SchoolFault::FileTooLarge(MOST_FILE_BYTES / MIB);
const DAMAGED: SchoolFault = SchoolFault::FileDamaged;

/// It is large, and goes to another thread and back for each member.
type Zip = Box<ZipWriter<File>>;

/// What a file held.
#[derive(Default)]
pub struct Arrived {
    pub classes: usize,
    pub lists: usize,
    sound_bytes: usize,
}

pub struct TeachersFiles {
    context: Arc<Context>,
    /// One file at a time is in memory.
    turn: Semaphore,
}

impl TeachersFiles {
    pub(super) fn new(context: Arc<Context>) -> Self {
        Self {
            context,
            turn: Semaphore::new(1),
        }
    }

    /// A file with no name, which goes when it is closed.
    pub async fn write(&self, teacher: &Player) -> Result<File> {
        let Context { store, pool, .. } = &*self.context;
        let _turn = self.turn.acquire().await;
        let zip = Box::new(ZipWriter::new(tempfile::tempfile().map_err(disk)?));
        let mut zip = add(zip, "format", FORMAT.to_string().as_bytes())?;
        let (mut sounds, mut count) = (BTreeSet::new(), 0);
        let copies = self.copies_for(teacher).await?;
        // A table is read before those that it refers to, so that what is added meanwhile leaves no row without them.
        for (index, table) in PORTABLE_TABLES.iter().enumerate().rev() {
            let (mut records, name) = (
                store.records_of_teacher(teacher.id, index).await?,
                format!("{}.jsonl", table.name),
            );
            sounds.extend(records.iter().filter_map(sound_of));
            let column = if table.name == "lists" {
                "id"
            } else {
                "list_id"
            };
            for list in records
                .iter_mut()
                .filter_map(|record| record.get_mut(column))
            {
                *list = copies.get(list).unwrap_or(list).clone();
            }
            count += records.len();
            if count > MOST_RECORDS {
                return Err(TOO_LARGE.into());
            }
            let line = |record| serde_json::json!(record).to_string() + "\n";
            zip = pool
                .run(move || {
                    add(
                        zip,
                        &name,
                        records.into_iter().map(line).collect::<String>().as_bytes(),
                    )
                })
                .await?;
        }
        for name in sounds {
            let wav = store.sound(&name).await?.ok_or(Thing::File)?;
            zip = pool
                .run(move || add(zip, &format!("sounds/{name}.wav"), &wav))
                .await?;
        }
        let mut file = zip.finish().map_err(disk)?;
        if file.metadata().map_err(disk)?.len() > MOST_FILE_BYTES as u64 {
            return Err(TOO_LARGE.into());
        }
        file.rewind().map_err(disk)?;
        Ok(file)
    }

    /// New ids for her colleagues' lists in her classes, since those colleagues may move to the same server.
    async fn copies_for(&self, teacher: &Player) -> Result<HashMap<Cell, Cell>> {
        let (store, mut copies) = (&self.context.store, HashMap::new());
        for class in store.classes_of(teacher.id).await? {
            let lists = store.lists_of_class(class.id).await?;
            let others = lists.iter().filter(|list| list.owner != teacher.id);
            copies.extend(others.map(|list| (list.id.into(), store::ListId::generate().into())));
        }
        Ok(copies)
    }

    /// Stores all of it as hers, or nothing.
    pub async fn take_in(&self, teacher: &Player, file: File) -> Result<Arrived> {
        let Context { store, pool, .. } = &*self.context;
        self.context.check_may_teach(teacher).await?;
        let _turn = self.turn.acquire().await;
        let owner = teacher.id;
        let (arrival, arrived) = pool.run(move || read(file, owner)).await?;
        if store.has_any_of(&arrival).await? {
            return Err(SchoolFault::FileIsHereAlready.into());
        } else if store.classes_of(owner).await?.len() + arrived.classes > MOST_CLASSES {
            return Err(Refusal::TooManyClasses(MOST_CLASSES).into());
        } else if store.count_lists(owner).await? + arrived.lists > MOST_LISTS {
            return Err(Refusal::TooManyLists(MOST_LISTS).into());
        } else if store.size_of_sounds(owner, ["", ""]).await? + arrived.sound_bytes
            > MOST_MIB_FOR_AN_OWNER * MIB
        {
            return Err(TOO_LARGE.into());
        }
        match store.take_in(arrival).await {
            Ok(()) => Ok(arrived),
            // A row stands twice, or lacks a part that it must have.
            Err(store::Error::Conflict | store::Error::Rejected(_)) => Err(DAMAGED.into()),
            Err(failure) => Err(failure.into()),
        }
    }

    /// All that is stored about one pupil.
    pub async fn about_pupil(
        &self,
        class: &OwnedClass,
        id: PlayerId,
    ) -> Result<BTreeMap<&'static str, Vec<Record>>> {
        let store = &self.context.store;
        let pupil = store.pupil(class.id, id).await?.ok_or(Thing::Pupil)?;
        Ok(store.records_of_pupil(pupil.id).await?)
    }
}

fn add(mut zip: Zip, name: &str, content: &[u8]) -> Result<Zip> {
    zip.start_file(name, SimpleFileOptions::default())
        .map_err(disk)?;
    zip.write_all(content).map_err(disk)?;
    Ok(zip)
}

fn disk(error: impl Into<std::io::Error>) -> Error {
    store::Error::from(error.into()).into()
}

fn sound_of(record: &Record) -> Option<String> {
    match record.get("sound")? {
        Cell::Text(name) => Some(name.clone()),
        Cell::Int(_) => None,
    }
}

fn read(file: File, owner: PlayerId) -> Result<(Arrival, Arrived)> {
    let mut zip = ZipArchive::new(file).map_err(|_| DAMAGED)?;
    match String::from_utf8_lossy(&member(&mut zip, "format", 16)?)
        .trim()
        .parse()
    {
        Ok(FORMAT) => {}
        Ok(newer) if newer > FORMAT => return Err(SchoolFault::FileOfNewerRelease.into()),
        _ => return Err(DAMAGED.into()),
    }
    let mut records = Vec::new();
    let mut bytes_left = 2 * MOST_FILE_BYTES as u64;
    for (index, table) in PORTABLE_TABLES.iter().enumerate() {
        let mut lines = BufReader::new(
            zip.by_name(&format!("{}.jsonl", table.name))
                .map_err(|_| DAMAGED)?,
        );
        let mut line = String::new();
        while let length @ 1.. = lines
            .by_ref()
            .take(MIB as u64)
            .read_line(&mut line)
            .map_err(|_| DAMAGED)?
        {
            bytes_left = bytes_left
                .checked_sub(length as u64)
                .filter(|_| records.len() < MOST_RECORDS)
                .ok_or(TOO_LARGE)?;
            records.push((index, std::mem::take(&mut line)));
        }
    }

    let (mut arrival, mut arrived) = (Arrival::new(owner), Arrived::default());
    let (mut sounds, mut pupils) = (BTreeSet::new(), HashMap::<_, usize>::new());
    for (index, line) in records {
        let record: Record = serde_json::from_str(&line).map_err(|_| DAMAGED)?;
        match PORTABLE_TABLES[index].name {
            "classes" => arrived.classes += 1,
            "lists" => {
                arrived.lists += usize::from(record.get("is_retired") == Some(&Cell::Int(0)));
            }
            "pupils" => *pupils.entry(record.get("class_id").cloned()).or_default() += 1,
            _ => {}
        }
        if let Some(name) = sound_of(&record).filter(|name| sounds.insert(name.clone())) {
            let sound = Sound::new(
                member(&mut zip, &format!("sounds/{name}.wav"), MOST_SOUND_BYTES)?.into(),
            );
            arrived.sound_bytes += sound.wav.len();
            if sound.name != name || check_wav(&sound.wav).is_err() {
                return Err(DAMAGED.into());
            } else if arrived.sound_bytes > MOST_FILE_BYTES {
                return Err(TOO_LARGE.into());
            }
            arrival = arrival.with_sound(&sound);
        }
        arrival = arrival.with(index, record).ok_or(DAMAGED)?;
    }
    if pupils.values().any(|&count| count > MOST_PUPILS) {
        return Err(Refusal::TooManyPupils(MOST_PUPILS).into());
    }
    Ok((arrival, arrived))
}

fn member(zip: &mut ZipArchive<File>, name: &str, most_bytes: usize) -> Result<Vec<u8>> {
    let mut content = Vec::new();
    let packed = zip.by_name(name).map_err(|_| DAMAGED)?;
    match packed.take(most_bytes as u64 + 1).read_to_end(&mut content) {
        Ok(length) if length <= most_bytes => Ok(content),
        _ => Err(DAMAGED.into()),
    }
}
