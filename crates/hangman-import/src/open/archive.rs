//! Zip files. Bytes are counted as they are unpacked, since the sizes that a file declares may be false.

use std::io::{Cursor, Read, Write};
use std::string::FromUtf8Error;

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::table::Budget;
use crate::{Error, Result};

pub struct Archive<'a>(ZipArchive<Cursor<&'a [u8]>>);

impl<'a> Archive<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self> {
        ZipArchive::new(Cursor::new(bytes))
            .map(Self)
            .map_err(broken)
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.index_for_name(name).is_some()
    }

    pub fn file(&mut self, name: &str) -> Result<impl Read> {
        self.0.by_name(name).map_err(broken)
    }

    pub fn text(&mut self, name: &str, budget: &mut Budget) -> Result<String> {
        let mut bytes = Vec::new();
        unpack(self.file(name)?, &mut bytes, budget)?;
        String::from_utf8(bytes).map_err(broken)
    }

    /// A zip file of the XML alone, not compressed, so that to count the bytes that a library reads
    /// from it is to count its work. Each file passes through `edit`.
    pub fn xml_only(
        mut self,
        budget: &mut Budget,
        mut edit: impl FnMut(&mut String),
    ) -> Result<Vec<u8>> {
        let mut copy = ZipWriter::new(Cursor::new(Vec::with_capacity(budget.most_bytes)));
        let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        for index in 0..self.0.len() {
            let name = self
                .0
                .name_for_index(index)
                .and_then(std::result::Result::ok);
            let name = name.unwrap_or_default().into_owned();
            let extension = name.rsplit('.').next().unwrap_or_default().to_lowercase();
            if matches!(extension.as_str(), "xml" | "rels") {
                copy.start_file(name, stored).map_err(broken)?;
                let mut bytes = Vec::new();
                unpack(self.0.by_index(index).map_err(broken)?, &mut bytes, budget)?;
                // Excel's own parts are UTF-8, but an add-in's may not be.
                let bytes =
                    String::from_utf8(bytes).map_or_else(FromUtf8Error::into_bytes, |mut xml| {
                        edit(&mut xml);
                        xml.into_bytes()
                    });
                copy.write_all(&bytes).map_err(broken)?;
            }
        }
        Ok(copy.finish().map_err(broken)?.into_inner())
    }
}

pub fn unpack(file: impl Read, to: &mut impl Write, budget: &mut Budget) -> Result<()> {
    let size = std::io::copy(&mut file.take(budget.packed_bytes as u64 + 1), to).map_err(broken)?;
    let size = usize::try_from(size).unwrap_or(usize::MAX);
    budget.packed_bytes = budget
        .packed_bytes
        .checked_sub(size)
        .ok_or(budget.too_large())?;
    Ok(())
}

/// A library's own words would mean nothing to a teacher.
pub fn broken<E>(_: E) -> Error {
    Error::Broken
}
