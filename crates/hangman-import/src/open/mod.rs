//! Tells a file's format from its content, and opens it.

mod anki;
mod archive;
mod docx;
mod json;
mod kvtml;
mod markdown;
mod ods;
mod tables;
mod text;
mod xlsx;
mod xlsx_hidden;
mod xml;

use std::borrow::Cow;

use archive::Archive;

use super::document::Document;
use super::table::Budget;
use super::{Cancel, Encoding, Entries, Error, Finding, Format, Options, OtherFile, Result};
use super::{MOST_BYTES, MOST_UPLOAD_BYTES, MOST_UPLOAD_TEXT, WarningKind};
use super::{download, is_among, pattern};

const OTHER_FILES: [(&[u8], OtherFile); 6] = [
    (b"%PDF-", OtherFile::Pdf),
    (b"{\\rtf", OtherFile::RichText),
    (b"\xd0\xcf\x11\xe0", OtherFile::OldOffice),
    (b"\x89PNG", OtherFile::Picture),
    (b"\xff\xd8\xff", OtherFile::Picture),
    (b"\x1f\x8b", OtherFile::Compressed),
];

pub fn open(bytes: &[u8], options: &Options, is_cancelled: Cancel<'_>) -> Result<Document> {
    let (most_bytes, most_text) = if options.is_upload {
        (MOST_UPLOAD_BYTES, MOST_UPLOAD_TEXT)
    } else {
        (MOST_BYTES, MOST_BYTES)
    };
    let mut budget = Budget::new(most_text, is_cancelled);
    let mut document = Document::default();
    let format = match OTHER_FILES.iter().find(|own| bytes.starts_with(own.0)) {
        _ if bytes.len() > most_bytes => return Err(Error::TooLarge(most_bytes)),
        Some(&(_, kind)) => return Err(Error::NotAList(kind)),
        None if bytes.starts_with(b"PK\x03\x04") => open_archive(bytes, &mut document, &mut budget),
        None if bytes.len() > most_text => return Err(budget.too_large()),
        None => open_text(bytes, options, &mut document, &mut budget),
    };
    document.notes.findings.extend(format?.map(Finding::Format));
    let hidden = document.has_hidden_cells.then_some(Finding::HiddenCells);
    document.notes.findings.extend(hidden);
    document.parts.retain(|part| part.size() > 0);
    Ok(document)
}

/// The format, unless it is plain text.
type Opened = Result<Option<Format>>;

fn open_archive(bytes: &[u8], document: &mut Document, budget: &mut Budget) -> Opened {
    let archive = Archive::new(bytes)?;
    if archive.has("xl/workbook.xml") {
        xlsx::open(archive, document, budget)
    } else if archive.has("word/document.xml") {
        docx::open(archive, document, budget)
    } else if let Some(name) = anki::COLLECTIONS.iter().find(|name| archive.has(name)) {
        anki::open(archive, name, document, budget)
    } else if archive.has("mimetype") {
        ods::open(archive, document, budget)
    } else {
        Err(Error::NotAList(OtherFile::Archive))
    }
}

fn open_text(
    bytes: &[u8],
    options: &Options,
    document: &mut Document,
    budget: &mut Budget,
) -> Opened {
    let text = decode(bytes, options, document)?;
    document.stated = download::read(&text, options).filter(|_| options.leaves_entries_open());
    if document.stated.is_some() {
        Ok(None)
    } else if is_gift(&text) {
        Err(Error::NotAList(OtherFile::Gift))
    } else if is_markup(&text) {
        kvtml::open(&text, document, budget)
    } else if json::is_json(&text) {
        json::open(&text, document, budget)
    } else if markdown::is_markdown(&text) && options.entries != Some(Entries::Lines) {
        markdown::open(&text, options, document, budget)
    } else {
        document.locale = download::language(&text);
        text::open(text.into_owned(), document);
        Ok(None)
    }
}

/// XML, or a web page. A flash card may begin with a tag too.
fn is_markup(text: &str) -> bool {
    const OF_DOCUMENTS: &str = "?xml !doctype kvtml html table dl ul ol";
    const OF_CARDS: &str = "b i u p div span font ruby img br em strong";
    let Some(tag) = pattern!("^<([a-zA-Z0-9?!:_]{1,40})").captures(text.trim_start()) else {
        return false;
    };
    let last_tag = text.trim_end().rsplit("</").next().unwrap_or_default();
    let is_root = last_tag.eq_ignore_ascii_case(&format!("{}>", &tag[1]));
    is_among(OF_DOCUMENTS, &tag[1]) || (is_root && !is_among(OF_CARDS, &tag[1]))
}

/// Moodle's questions: `::Title:: Who is buried there? {=Grant ~Nobody}`.
fn is_gift(text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(8192)];
    let answer = pattern!(r"\{[[:space:]]*([=~]|[TF]\}|TRUE|FALSE)");
    answer.find_iter(start).count() > usize::from(!start.contains("::"))
}

fn decode<'a>(bytes: &'a [u8], options: &Options, document: &mut Document) -> Result<Cow<'a, str>> {
    let encoding = options.encoding.unwrap_or_else(|| Encoding::guess(bytes));
    let (mut text, encoding) = encoding.decode(bytes);
    // A terminal's colours.
    if text.contains("\x1b[") {
        text = anstream::adapter::strip_str(&text).to_string().into();
    }
    let sample = || text.trim_end_matches('\0').chars().take(64 * 1024);
    let controls = sample().filter(|&character| is_control(character)).count();
    // A stray control character spoils only its row, so it takes a null or many of them.
    if sample().any(|sign| sign == '\0') || (controls > 3 && controls * 20 > sample().count()) {
        return Err(Error::Binary);
    }
    document.notes.detect(Finding::Encoding(encoding));
    let is_guess = options.encoding.is_none() && !encoding.is_unicode();
    if is_guess {
        let guess = WarningKind::GuessedEncoding(encoding);
        document.notes.warn(1, guess);
    }
    document.doubtful_encoding = (is_guess || controls > 0).then_some(encoding);
    Ok(text)
}

fn is_control(character: char) -> bool {
    character.is_control() && !character.is_whitespace() && character != '\x1b'
}
