//! Makes workbooks and other archives. The program's tests use them too.

use std::fmt::Write as _;
use std::io::{Cursor, Write};

pub fn archive(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default())
            .unwrap();
        zip.write_all(content.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

const RELATIONS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/// A workbook whose sheets, each with these attributes, all name one part, and which has a picture.
pub fn workbook(sheets: &[String], rows: &str, picture: &[u8]) -> Vec<u8> {
    let link = |kind, target| {
        format!(
            r#"<Relationships><Relationship Id="r1" Type="{RELATIONS}/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let mut book = format!(r#"<workbook xmlns:r="{RELATIONS}"><sheets>"#);
    for attributes in sheets {
        write!(book, r#"<sheet {attributes} sheetId="1" r:id="r1"/>"#).unwrap();
    }
    archive(&[
        (
            "_rels/.rels",
            link("officeDocument", "xl/workbook.xml").into_bytes(),
        ),
        ("xl/workbook.xml", (book + "</sheets></workbook>").into()),
        (
            "xl/_rels/workbook.xml.rels",
            link("worksheet", "worksheets/sheet1.xml").into(),
        ),
        (
            "xl/worksheets/sheet1.xml",
            format!("<worksheet><sheetData>{rows}</sheetData></worksheet>").into(),
        ),
        ("xl/media/logo.png", picture.into()),
    ])
}

pub fn xlsx(rows: &str) -> Vec<u8> {
    workbook(&[r#"name="Words""#.to_owned()], rows, &[])
}

pub fn ods(rows: &str) -> Vec<u8> {
    let content = format!(
        r#"<office:document-content><table:table table:name="Words">{rows}</table:table></office:document-content>"#
    );
    archive(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("content.xml", &content),
    ])
}
