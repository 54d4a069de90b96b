//! Workbooks, documents, decks and JSON, and the limits that hold for them.

use std::fmt::Write;

use ruzstd::encoding::{CompressionLevel, compress_to_vec};

use crate::support::lists::{archive, brief, read, workbook, xlsx};
use crate::support::{Home, assert_has};

const OWL: &str = r#"<row><c t="inlineStr"><is><t>owl</t></is></c></row>"#;

/// Over 3 MiB, since noise does not shrink.
pub fn workbook_with_a_logo() -> Vec<u8> {
    let noise = std::iter::successors(Some(1_u64), |last| {
        Some(last.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1))
    });
    let logo: Vec<u8> = noise
        .map(|number| number.to_be_bytes()[0])
        .take(3 << 20)
        .collect();
    workbook(&[r#"name="Words""#.to_owned()], OWL, &logo)
}

#[test]
fn one_budget_holds_for_all_the_sheets_of_a_file() {
    let sheets = |count| {
        (0..count)
            .map(|number| format!(r#"name="S{number}""#))
            .collect::<Vec<_>>()
    };
    let padded = format!("{OWL}<!--{}-->", " ".repeat(1 << 20));
    let home = Home::new();
    home.write("many", workbook(&sheets(20_000), OWL, &[]))
        .fails("words many", 2, &["1000 sheets"]);
    home.write("shared", workbook(&sheets(900), &padded, &[]))
        .fails("words shared", 2, &["64 MiB"]);
    let with_a_huge_picture = workbook(&sheets(1), OWL, &vec![0; 65 << 20]);
    assert_eq!(brief(&read(with_a_huge_picture, "")), "owl");
    home.write("cut", &xlsx(OWL)[..300])
        .fails("words cut", 2, &["only part of it was copied"]);
}

#[test]
fn a_hidden_sheet_is_never_played_and_the_others_can_be_chosen() {
    let sheet = |name: &str, style: &str, words: &str| {
        let mut xml = format!(r#"<table:table table:name="{name}" table:style-name="{style}">"#);
        for word in words.split(' ') {
            write!(xml, "<table:table-row><table:table-cell><text:p>{word}</text:p></table:table-cell></table:table-row>").unwrap();
        }
        xml + "</table:table>"
    };
    let content = format!(
        r#"<office:document-content><style:style style:name="ta2"><style:table-properties table:display="false"/></style:style>{}{}{}</office:document-content>"#,
        sheet("Pupils", "ta2", "Ada Ben Cem"),
        sheet("Week 1", "ta1", "owl fox hen"),
        sheet("Week 2", "ta1", "cow pig ram bee elk"),
    );
    let file = archive(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("content.xml", &content),
    ]);
    let list = read(&file, "");
    assert_eq!(brief(&list), "owl / fox / hen");
    assert_has(&list["warnings"].to_string(), &["Week 2", "--sheet 2"]);
    assert!(!list.to_string().contains("Pupils"));
    assert_eq!(
        brief(&read(&file, "--sheet 2")),
        "cow / pig / ram / bee / elk"
    );
    let home = Home::new();
    home.write("book", file)
        .fails("words book --sheet 3", 2, &["no sheet 3"]);
    home.write(
        "hidden",
        workbook(&[r#"name="Pupils" state="hidden""#.to_owned()], OWL, &[]),
    )
    .fails("words hidden", 2, &["empty"]);
}

#[test]
fn a_word_document_is_read_from_its_table_or_its_paragraphs() {
    let paragraph = |text: &str| {
        format!(
            r#"<w:p><w:pPr><w:tabs><w:tab w:pos="1"/></w:tabs></w:pPr><w:r><w:t>{}</w:t></w:r></w:p>"#,
            text.replace('\t', "</w:t><w:tab/><w:t>")
        )
    };
    let table = |rows: &[[&str; 2]]| {
        let mut xml = "<w:tbl>".to_owned();
        for [left, right] in rows {
            write!(
                xml,
                "<w:tr><w:tc>{}</w:tc><w:tc>{}</w:tc></w:tr>",
                paragraph(left),
                paragraph(right)
            )
            .unwrap();
        }
        xml + "</w:tbl>"
    };
    let docx = |body: &[String]| {
        archive(&[(
            "word/document.xml",
            format!(
                "<w:document><w:body>{}</w:body></w:document>",
                body.concat()
            ),
        )])
    };
    let with_table = docx(&[
        paragraph("Learn these words for the test on Friday."),
        table(&[["Word", "Meaning"], ["owl", "hoots"], ["fox", "is red"]]),
    ]);
    let list = read(with_table, "");
    assert_eq!(brief(&list), "owl=hoots / fox=is red");
    assert_has(&list["warnings"].to_string(), &["text around the tables"]);
    let with_form = docx(&[
        table(&[["Name:", ""], ["Date:", ""]]),
        paragraph("owl\thoots"),
        paragraph("fox\tis red"),
    ]);
    assert_eq!(brief(&read(with_form, "")), "owl=hoots / fox=is red");
    let word_bank = docx(&[table(&[["owl", "hare"], ["fox", "toad"]])]);
    assert_has(
        &read(&word_bank, "")["warnings"].to_string(),
        &["--entries cells"],
    );
    assert_eq!(
        brief(&read(&word_bank, "--entries cells")),
        "owl / hare / fox / toad"
    );
    let glossary = [
        "owl",
        "A bird that hunts at night",
        "fox",
        "A red relative of the dog",
    ];
    assert_eq!(
        brief(&read(docx(&glossary.map(paragraph)), "")),
        "owl=A bird that hunts at night / fox=A red relative of the dog"
    );
}

fn collection(sql: &str) -> Vec<u8> {
    let home = Home::new();
    let connection = rusqlite::Connection::open(home.path("deck")).unwrap();
    connection
        .execute_batch(&format!("PRAGMA journal_mode = wal; {sql}"))
        .unwrap();
    drop(connection);
    std::fs::read(home.path("deck")).unwrap()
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
        assert_eq!(brief(&read(package, "")), "owl=hoots / honey=Bees make ___");
    }
    let endless = collection(
        "CREATE VIEW notes AS WITH RECURSIVE n(flds) AS (SELECT 'a' UNION ALL SELECT flds FROM n) SELECT flds FROM n",
    );
    Home::new()
        .write("view", archive(&[("collection.anki2", endless)]))
        .fails("words view", 2, &["damaged"]);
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
        let list = read(json, "");
        assert_eq!(brief(&list), entries, "{json}");
        assert_eq!(list["entries"][0]["category"].as_str(), category, "{json}");
    }
    let exported = read("Eule\towl\n", "--language de");
    let again = read(exported.to_string(), "");
    assert_eq!(again["entries"], exported["entries"]);
    assert_eq!(again["language"], "de");
    Home::new().write("cut", "[\n\"owl\",\n\"fo").fails(
        "words cut",
        2,
        &["line 3", "ends too soon"],
    );
}

#[test]
fn every_table_of_a_markdown_file_is_read_and_none_of_its_prose() {
    let text = "# Unit 1\n\nLearn these, please.\n\nNoun | Sense\n--- | ---\n**pain** | bread\n\n## Verbs\n\n| Verbe | Sens |\n|:--|--:|\n| lire | read \\| peruse |\n\nGood luck!\n";
    assert_eq!(brief(&read(text, "")), "pain=bread / lire=read | peruse");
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
    assert_eq!(brief(&read(xml, "")), "eins=1 / zwei=2");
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
        let list = read(file, "");
        assert_eq!(brief(&list), "owl=hunts at night / fox=is red");
        assert!(
            list["detected"]
                .to_string()
                .contains("without hidden rows and columns")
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
        brief(&read(archive(&[("word/document.xml", body)]), "")),
        "owl / fox"
    );
}
