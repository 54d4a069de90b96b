//! Tells a file's format from its content, and opens it.

mod anki;
mod archive;
mod docx;
mod json;
mod kvtml;
mod markdown;
mod ods;
mod text;
mod xlsx;
mod xlsx_hidden;
mod xml;

use std::borrow::Cow;

use archive::Archive;

use super::document::Document;
use super::table::Budget;
use super::{
    Encoding, Error, Finding, MOST_BYTES, MOST_UPLOAD_BYTES, MOST_UPLOAD_TEXT, Options, OtherFile,
    Result, WarningKind,
};

const OTHER_FILES: [(&[u8], OtherFile); 6] = [
    (b"%PDF-", OtherFile::Pdf),
    (b"{\\rtf", OtherFile::RichText),
    (b"\xd0\xcf\x11\xe0", OtherFile::OldOffice),
    (b"\x89PNG", OtherFile::Picture),
    (b"\xff\xd8\xff", OtherFile::Picture),
    (b"\x1f\x8b", OtherFile::Compressed),
];

pub fn open(bytes: &[u8], options: &Options, is_cancelled: &dyn Fn() -> bool) -> Result<Document> {
    let most_bytes = if options.is_upload {
        MOST_UPLOAD_BYTES
    } else {
        MOST_BYTES
    };
    if bytes.len() > most_bytes {
        return Err(Error::TooLarge(most_bytes));
    }
    if let Some((_, kind)) = OTHER_FILES
        .iter()
        .find(|(magic, _)| bytes.starts_with(magic))
    {
        return Err(Error::NotAList(*kind));
    }
    let most_text = if options.is_upload {
        MOST_UPLOAD_TEXT
    } else {
        MOST_BYTES
    };
    let mut budget = Budget::new(most_text, is_cancelled);
    let mut document = Document::default();
    if bytes.starts_with(b"PK\x03\x04") {
        open_archive(Archive::new(bytes)?, &mut document, &mut budget)?;
    } else if bytes.len() > budget.most_bytes {
        return Err(budget.too_large());
    } else {
        let text = decode(bytes, options, &mut document)?;
        open_text(text, options, &mut document, &mut budget)?;
    }
    document.parts.retain(|part| !part.is_empty());
    Ok(document)
}

fn open_archive(archive: Archive<'_>, document: &mut Document, budget: &mut Budget) -> Result<()> {
    let open = if archive.has("xl/workbook.xml") {
        xlsx::open
    } else if archive.has("word/document.xml") {
        docx::open
    } else if anki::COLLECTIONS.iter().any(|name| archive.has(name)) {
        anki::open
    } else if archive.has("mimetype") {
        ods::open
    } else {
        return Err(Error::NotAList(OtherFile::Archive));
    };
    open(archive, document, budget)
}

fn open_text(
    text: Cow<'_, str>,
    options: &Options,
    document: &mut Document,
    budget: &mut Budget,
) -> Result<()> {
    let start = text
        .trim_start()
        .chars()
        .take(14)
        .collect::<String>()
        .to_lowercase();
    if [
        "<?xml",
        "<!doctype",
        "<kvtml",
        "<html",
        "<table",
        "<dl>",
        "<ul>",
        "<ol>",
    ]
    .iter()
    .any(|markup| start.starts_with(markup))
    {
        kvtml::open(&text, document, budget)
    } else if json::is_json(&text) {
        json::open(&text, document, budget)
    } else if markdown::has_table(&text) && options.entries != Some(super::Entries::Lines) {
        markdown::open(&text, options, document, budget)
    } else {
        document.parts.push(text::part(text.into_owned()));
        Ok(())
    }
}

fn decode<'a>(bytes: &'a [u8], options: &Options, document: &mut Document) -> Result<Cow<'a, str>> {
    let encoding = options.encoding.unwrap_or_else(|| Encoding::guess(bytes));
    let (text, encoding) = encoding.decode(bytes);
    let sample = || text.trim_end_matches('\0').chars().take(64 * 1024);
    let controls = sample().filter(|&character| is_control(character)).count();
    // A stray control character spoils only its row, so it takes a null or many of them.
    if sample().any(|character| character == '\0')
        || (controls > 3 && controls * 20 > sample().count())
    {
        return Err(Error::Binary);
    }
    document.notes.detect(Finding::Encoding(encoding));
    let is_guess = options.encoding.is_none() && !encoding.is_unicode();
    if is_guess {
        document
            .notes
            .warn(1, WarningKind::GuessedEncoding(encoding));
    }
    document.doubtful_encoding = (is_guess || controls > 0).then_some(encoding);
    Ok(text)
}

fn is_control(character: char) -> bool {
    character.is_control() && !character.is_whitespace() && character != '\x1b'
}
