//! Zip files. Bytes are counted as they are unpacked, since the sizes that a file declares may be false.

use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::table::Budget;
use crate::{Error, Result, is_among};

pub struct Archive<'a>(ZipArchive<Cursor<&'a [u8]>>);

impl<'a> Archive<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self> {
        Ok(Self(ZipArchive::new(Cursor::new(bytes)).map_err(broken)?))
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.index_for_name(name).is_some()
    }

    pub fn file(&mut self, name: &str) -> Result<impl Read> {
        self.0.by_name(name).map_err(broken)
    }

    pub fn text(&mut self, name: &str, budget: &mut Budget) -> Result<String> {
        String::from_utf8(unpack(self.file(name)?, budget)?).map_err(broken)
    }

    /// A zip file of the XML alone, not compressed, so that to count the bytes that a library reads
    /// from it is to count its work. Each file passes through `edit`.
    pub fn xml_only(
        mut self,
        budget: &mut Budget,
        mut edit: impl FnMut(&mut [u8]),
    ) -> Result<Vec<u8>> {
        let mut copy = ZipWriter::new(Cursor::new(Vec::with_capacity(budget.most_bytes)));
        let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        for index in 0..self.0.len() {
            let name = self.0.name_for_index(index).and_then(Result::ok);
            let name = name.unwrap_or_default().into_owned();
            if is_among("xml rels", name.rsplit('.').next().unwrap_or_default()) {
                let mut bytes = unpack(self.0.by_index(index).map_err(broken)?, budget)?;
                edit(&mut bytes);
                copy.start_file(name, stored).map_err(broken)?;
                copy.write_all(&bytes).map_err(broken)?;
            }
        }
        Ok(copy.finish().map_err(broken)?.into_inner())
    }
}

pub fn unpack(file: impl Read, budget: &mut Budget) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut start = file.take(budget.packed_bytes as u64 + 1);
    let size = start.read_to_end(&mut bytes).map_err(broken)?;
    let left = budget.packed_bytes.checked_sub(size);
    budget.packed_bytes = left.ok_or(budget.too_large())?;
    Ok(bytes)
}

/// A library's own words would mean nothing to a teacher.
pub fn broken<E>(_: E) -> Error {
    Error::Broken
}
