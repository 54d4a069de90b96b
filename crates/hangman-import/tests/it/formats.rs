//! Workbooks, documents, decks and JSON, and the limits that hold for them.

use std::fmt::Write;

use hangman_import::{Entries, Error, Finding, Options, WarningKind};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

use crate::files::{archive, ods, xlsx};
use crate::{brief, read, read_with, refusal};

fn paragraph(text: &str) -> String {
    format!(
        r#"<w:p><w:pPr><w:tabs><w:tab w:pos="1"/></w:tabs></w:pPr><w:r><w:t>{}</w:t></w:r></w:p>"#,
        text.replace('\t', "</w:t><w:tab/><w:t>")
    )
}

fn table(rows: &[[&str; 2]]) -> String {
    let mut xml = "<w:tbl>".to_owned();
    for row in rows {
        let [left, right] = row.map(paragraph);
        write!(xml, "<w:tr><w:tc>{left}</w:tc><w:tc>{right}</w:tc></w:tr>").unwrap();
    }
    xml + "</w:tbl>"
}

fn docx(body: &[String]) -> Vec<u8> {
    let document = format!(
        "<w:document><w:body>{}</w:body></w:document>",
        body.concat()
    );
    archive(&[("word/document.xml", document)])
}

#[test]
fn a_documents_table_is_read_and_the_text_around_it_is_named() {
    let with_table = docx(&[
        paragraph("Learn these words for the test on Friday."),
        table(&[["Word", "Meaning"], ["owl", "hoots"], ["fox", "is red"]]),
    ]);
    let imported = read(with_table);
    assert_eq!(brief(&imported), "owl=hoots / fox=is red");
    assert!(matches!(
        imported.warnings[0].kind,
        WarningKind::OtherPart(_, 2)
    ));
}

#[test]
fn a_documents_paragraphs_are_read_if_its_table_is_a_form() {
    let with_form = docx(&[
        table(&[["Name:", ""], ["Date:", ""]]),
        paragraph("owl\thoots"),
        paragraph("fox\tis red"),
    ]);
    assert_eq!(brief(&read(with_form)), "owl=hoots / fox=is red");
}

#[test]
fn a_table_that_may_be_a_word_bank_can_be_read_cell_by_cell() {
    let word_bank = docx(&[table(&[["owl", "hare"], ["fox", "toad"]])]);
    assert!(matches!(
        read(&word_bank).warnings[0].kind,
        WarningKind::GuessedNoWordBank
    ));
    let cells = Options {
        entries: Some(Entries::Cells),
        ..Options::default()
    };
    assert_eq!(
        brief(&read_with(&word_bank, &cells)),
        "owl / hare / fox / toad"
    );
}

#[test]
fn a_glossary_has_each_clue_under_its_word() {
    let glossary = [
        "owl",
        "A bird that hunts at night",
        "fox",
        "A red relative of the dog",
    ];
    assert_eq!(
        brief(&read(docx(&glossary.map(paragraph)))),
        "owl=A bird that hunts at night / fox=A red relative of the dog"
    );
}

fn collection(sql: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("deck");
    let connection = rusqlite::Connection::open(&path).unwrap();
    connection
        .execute_batch(&format!("PRAGMA journal_mode = wal; {sql}"))
        .unwrap();
    drop(connection);
    std::fs::read(path).unwrap()
}

#[test]
fn an_anki_package_is_read_old_or_new() {
    let with_notes = |notes: &str| {
        collection(&format!(
            "CREATE TABLE notes (id INTEGER PRIMARY KEY, flds TEXT); INSERT INTO notes (flds) VALUES {notes}"
        ))
    };
    let deck =
        with_notes("('<b>owl</b>[sound:owl.mp3]\x1fhoots'), ('Bees make {{c1::honey}}\x1f')");
    let notice = with_notes("('Please update\x1f')");
    let compressed = compress_to_vec(&deck[..], CompressionLevel::Fastest);
    for package in [
        archive(&[("collection.anki2", &deck)]),
        archive(&[("collection.anki2", &notice), ("collection.anki21", &deck)]),
        archive(&[
            ("collection.anki2", &notice),
            ("collection.anki21b", &compressed),
        ]),
    ] {
        assert_eq!(brief(&read(package)), "owl=hoots / honey=Bees make ___");
    }
}

#[test]
fn each_anki_note_type_is_read_by_the_names_of_its_fields() {
    let notes = "CREATE TABLE notes (mid INTEGER, flds TEXT); INSERT INTO notes VALUES
        (1, '17\x1f/aʊl/\x1fowl\x1fAn owl flew by.\x1fhoots'), (2, 'is red\x1ffox'), (3, 'x\x1fy');";
    let types = [
        (1, "Id,Reading,Word,Example,Meaning"),
        (2, "Definition,Term"),
        (3, "Occlusion,Image"),
    ];
    let mut newer = "CREATE TABLE fields (ntid INTEGER, ord INTEGER, name TEXT);".to_owned();
    let mut models = serde_json::Map::new();
    for (id, names) in types {
        for (place, name) in names.split(',').enumerate() {
            write!(
                newer,
                "INSERT INTO fields VALUES ({id}, {place}, '{name}');"
            )
            .unwrap();
        }
        let fields: Vec<_> = names
            .split(',')
            .map(|name| serde_json::json!({"name": name}))
            .collect();
        models.insert(id.to_string(), serde_json::json!({"flds": fields}));
    }
    let older = format!(
        "CREATE TABLE col (models TEXT); INSERT INTO col VALUES ('{}');",
        serde_json::Value::from(models)
    );
    for names in [newer, older] {
        let imported = read(archive(&[(
            "collection.anki21",
            collection(&(names + notes)),
        )]));
        assert_eq!(brief(&imported), "owl=hoots / fox=is red");
        assert_eq!(
            imported.list.entries[0].prompt().sentence(),
            Some("An owl flew by.")
        );
        assert!(format!("{:?}", imported.warnings).contains("ImageOcclusion"));
    }
}

#[test]
fn a_deck_whose_notes_are_an_endless_view_is_refused() {
    let endless = collection(
        "CREATE VIEW notes AS WITH RECURSIVE n(flds) AS (SELECT 'a' UNION ALL SELECT flds FROM n) SELECT flds FROM n",
    );
    assert!(matches!(
        refusal(archive(&[("collection.anki2", endless)])),
        Error::Broken
    ));
}

#[test]
fn json_is_read_in_any_usual_shape() {
    for (json, entries, category) in [
        (r#"["owl", "fox"]"#, "owl / fox", None),
        (
            r#"[["owl", "hoots"], ["fox", "red"]]"#,
            "owl=hoots / fox=red",
            None,
        ),
        (
            r#"{"owl": "hoots", "fox": "red"}"#,
            "owl=hoots / fox=red",
            None,
        ),
        (
            r#"{"owl": {"hint": "hoots"}, "fox": {"hint": "red"}}"#,
            "owl=hoots / fox=red",
            None,
        ),
        (
            r#"{"title": "Mine", "words": [{"id": 1, "de": "Eule", "en": "owl"}]}"#,
            "Eule=owl",
            None,
        ),
        (
            "{\"word\": \"owl\", \"hints\": [\"hoots\"]}\n{\"word\": \"fox\"}\n",
            "owl=hoots / fox",
            None,
        ),
        (
            r#"{"birds": ["owl"], "beasts": ["fox"]}"#,
            "owl / fox",
            Some("birds"),
        ),
        (
            r#"{"birds": {"owl": "hoots"}, "beasts": {"fox": "red"}}"#,
            "owl=hoots / fox=red",
            Some("birds"),
        ),
        (
            r#"{"categories": [{"name": "birds", "words": [{"word": "owl", "clue": "hoots"}]}]}"#,
            "owl=hoots",
            Some("birds"),
        ),
    ] {
        let imported = read(json);
        assert_eq!(brief(&imported), entries, "{json}");
        assert_eq!(imported.list.entries[0].category(), category, "{json}");
    }
}

#[test]
fn json_that_ends_too_soon_is_refused_with_its_last_line() {
    assert!(matches!(refusal("[\n\"owl\",\n\"fo"), Error::CutOff(3)));
}

#[test]
fn every_table_of_a_markdown_file_is_read_and_none_of_its_prose() {
    let text = "# Unit 1\n\nLearn these, please.\n\nNoun | Sense\n--- | ---\n**pain** | bread\n\n## Verbs\n\n| Verbe | Sens |\n|:--|--:|\n| lire | read \\| peruse |\n\nGood luck!\n";
    assert_eq!(brief(&read(text)), "pain=bread / lire=read | peruse");
}

#[test]
fn a_number_in_a_kvtml_comment_is_a_clue() {
    let entry = |word, number| {
        format!(
            "<entry><translation><text>{word}</text><comment>{number}</comment></translation></entry>"
        )
    };
    let xml = format!(
        "<kvtml><entries>{}{}</entries></kvtml>",
        entry("eins", 1),
        entry("zwei", 2)
    );
    assert_eq!(brief(&read(xml)), "eins=1 / zwei=2");
}

#[test]
fn hidden_rows_and_columns_of_a_workbook_are_not_read() {
    let rows = [
        ["owl", "Ada finds this hard", "hunts at night"],
        ["secret", "ask her mother", "a note"],
        ["fox", "Ben was away", "is red"],
    ];
    let mut xlsx = rust_xlsxwriter::Workbook::new();
    let sheet = xlsx.add_worksheet().write_row_matrix(0, 0, rows).unwrap();
    sheet
        .set_column_hidden(1)
        .unwrap()
        .set_row_hidden(1)
        .unwrap();

    let mut content = String::from(
        r#"<d><table:table><table:table-column/><table:table-column table:visibility="collapse"/>"#,
    );
    for (row, visibility) in rows.iter().zip(["visible", "filter", "visible"]) {
        let cells =
            row.map(|text| format!("<table:table-cell><text:p>{text}</text:p></table:table-cell>"));
        write!(
            content,
            r#"<table:table-row table:visibility="{visibility}">{}</table:table-row>"#,
            cells.concat()
        )
        .unwrap();
    }
    content += "</table:table></d>";
    let ods = archive(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("content.xml", &content),
    ]);

    for file in [xlsx.save_to_buffer().unwrap(), ods] {
        let imported = read(file);
        assert_eq!(brief(&imported), "owl=hunts at night / fox=is red");
        assert!(
            imported
                .findings
                .iter()
                .any(|found| matches!(found, Finding::HiddenCells))
        );
    }
}

#[test]
fn hidden_text_of_a_document_is_not_read() {
    let line = |shown: &str| {
        format!(
            "<w:p><w:pPr><w:rPr><w:vanish/></w:rPr></w:pPr><w:r><w:t>{shown}</w:t></w:r><w:r><w:rPr><w:vanish/></w:rPr><w:t> - Ada finds this hard</w:t></w:r></w:p>"
        )
    };
    let body = format!("<w:document>{}{}</w:document>", line("owl"), line("fox"));
    assert_eq!(
        brief(&read(archive(&[("word/document.xml", body)]))),
        "owl / fox"
    );
}

#[test]
fn a_vast_empty_sheet_costs_nothing() {
    let cell = |at, text| format!(r#"<c r="{at}" t="inlineStr"><is><t>{text}</t></is></c>"#);
    let rows = format!(
        r#"<row r="1">{}</row><row r="1048576">{}{}</row>"#,
        cell("A1", "owl"),
        cell("A1048576", "fox"),
        cell("XFD1048576", "x")
    );
    assert_eq!(brief(&read(xlsx(&rows))), "owl / fox");
    let row = r#"<table:table-row table:number-rows-repeated="999999999"><table:table-cell><text:p>owl</text:p></table:table-cell><table:table-cell table:number-columns-repeated="999999999"/></table:table-row>"#;
    assert_eq!(brief(&read(ods(row))), "owl");
}
