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
    if options.leaves_entries_open()
        && let Some(stated) = crate::download::read(&text, options, options.most_entries())
    {
        document.stated = Some(stated);
        Ok(())
    } else if is_gift(&text) {
        Err(Error::NotAList(OtherFile::Gift))
    } else if is_markup(&text) {
        kvtml::open(&text, document, budget)
    } else if json::is_json(&text) {
        json::open(&text, document, budget)
    } else if markdown::is_markdown(&text) && options.entries != Some(super::Entries::Lines) {
        markdown::open(&text, options, document, budget)
    } else {
        document.locale = crate::download::language(&text);
        document.parts.push(text::part(text.into_owned()));
        Ok(())
    }
}

/// XML, or a web page. A flash card may begin with a tag too.
fn is_markup(text: &str) -> bool {
    const OF_CARDS: [&str; 12] = [
        "b", "i", "u", "p", "div", "span", "font", "ruby", "img", "br", "em", "strong",
    ];
    let Some(tag) = text.trim_start().strip_prefix('<') else {
        return false;
    };
    let name = tag
        .chars()
        .take_while(|sign| sign.is_ascii_alphanumeric() || "?!:_".contains(*sign))
        .take(40)
        .collect::<String>()
        .to_lowercase();
    [
        "?xml", "!doctype", "kvtml", "html", "table", "dl", "ul", "ol",
    ]
    .contains(&name.as_str())
        || (!OF_CARDS.contains(&name.as_str())
            && text
                .trim_end()
                .rsplit("</")
                .next()
                .is_some_and(|end| end.eq_ignore_ascii_case(&format!("{name}>"))))
}

/// Moodle's questions: `::Title:: Who is buried there? {=Grant ~Nobody}`.
fn is_gift(text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(8192)];
    let answers = start.split('{').skip(1).map(str::trim_start);
    let is_answer = |answer: &&str| {
        ["=", "~", "T}", "F}", "TRUE", "FALSE"]
            .iter()
            .any(|sign| answer.starts_with(sign))
    };
    let count = answers.filter(is_answer).count();
    count > 1 || (count == 1 && start.contains("::"))
}

fn decode<'a>(bytes: &'a [u8], options: &Options, document: &mut Document) -> Result<Cow<'a, str>> {
    let encoding = options.encoding.unwrap_or_else(|| Encoding::guess(bytes));
    let (text, encoding) = encoding.decode(bytes);
    // A terminal's colours.
    let text = if text.contains("\x1b[") {
        anstream::adapter::strip_str(&text).to_string().into()
    } else {
        text
    };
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
