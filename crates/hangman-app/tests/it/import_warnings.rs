//! What the program says of a list that it had to guess at, or cannot read.

use std::fmt::Write;

use serde_json::json;

use crate::support::lists::{archive, brief, read, workbook, xlsx};
use crate::support::{Home, assert_has, column};

const OWL: &str = r#"<row><c t="inlineStr"><is><t>owl</t></is></c></row>"#;

#[test]
fn a_close_call_names_the_option_that_changes_it() {
    for (content, guessed, option, chosen) in [
        (
            "amber velvet timber\nlinen satin copper\n",
            "amber velvet timber / linen satin copper",
            "--entries words",
            "amber / velvet / timber / linen / satin / copper",
        ),
        (
            "Which bird hoots at night?\towl\nWhich bird is red?\trobin\n",
            "owl=Which bird hoots at night? / robin=Which bird is red?",
            "--column 1",
            "Which bird hoots at night?=owl / Which bird is red?=robin",
        ),
        (
            "perro-dog\ngato-cat\n",
            "perro-dog / gato-cat",
            "--separator -",
            "perro=dog / gato=cat",
        ),
        (
            "Animals: cat, dog, horse\nColours: red, blue, green\n",
            "Animals=cat, dog, horse / Colours=red, blue, green",
            "--entries cells",
            "cat / dog / horse / red / blue / green",
        ),
    ] {
        let list = read(content, "");
        assert_eq!(brief(&list), guessed);
        assert_has(
            &list["warnings"].to_string(),
            &[option.split(' ').next().unwrap()],
        );
        assert_eq!(brief(&read(content, option)), chosen);
    }
    assert_eq!(
        brief(&read("km/h\tspeed\nami/e\tfriend\n", "")),
        "km/h=speed / ami=friend"
    );
    assert_has(
        &read("word,cat,dog,owl\nclue,purrs,barks,hoots\n", "")["warnings"].to_string(),
        &["run across"],
    );
    assert_eq!(
        brief(&read("a/b cat\nc/d dog\n", "--separator /")),
        "a=b cat / c=d dog"
    );
    Home::new()
        .write(
            "long",
            "amber velvet timber ".repeat(9) + "\n" + &"moss fern reed ".repeat(9),
        )
        .fails("words long", 2, &["--entries words"]);
}

#[test]
fn many_warnings_of_one_kind_are_one_line_with_a_count() {
    let rows: Vec<String> = (0..3000)
        .map(|number| format!("farm,cow{number}"))
        .collect();
    let list = read(rows.join("\n"), "--column 1");
    assert_eq!(column(&list["warnings"], "line"), json!([1, 2]));
    assert_has(
        &list["warnings"].to_string(),
        &[
            "only 1 of 3000",
            "--column",
            "same word is on line 1 (and 2998 more",
            "on lines 3, 4, 5",
        ],
    );
}

#[test]
fn the_language_comes_from_the_header_the_locale_or_the_words() {
    let kvtml = |locale: &str, word: &str| {
        format!(
            "<kvtml><identifiers><identifier><locale>{locale}</locale></identifier></identifiers><entries><entry><translation><text>{word}</text></translation></entry></entries></kvtml>"
        )
    };
    for (content, options, tag, said) in [
        (
            "Deutsch,Englisch\nHund,dog\nMaus,mouse\n".to_owned(),
            "",
            "de",
            "in German, as the header says",
        ),
        (
            "english,french\ndog,chien\ncat,chat\n".into(),
            "--column 2",
            "fr",
            "in French, as the header",
        ),
        (
            "Word (Spanish),Meaning\nsol,sun\n".into(),
            "",
            "es",
            "in Spanish, as the header",
        ),
        (
            "Russian,English\nkot,cat\ndom,house\n".into(),
            "",
            "en",
            "letters of English",
        ),
        (
            "ışık\nkapı\n".into(),
            "",
            "tr",
            "in Turkish, to judge by the words",
        ),
        ("学校\nねこ\n".into(), "", "ja", "in Japanese"),
        ("犬,いぬ\n猫,ねこ\n".into(), "", "ja", "in Japanese"),
        ("café\nowl\nfox\n".into(), "", "en", "letters of English"),
        (
            kvtml("sr@latin", "mačka"),
            "",
            "sr-Latn",
            "as the file says",
        ),
        (
            kvtml("en", "кошка"),
            "",
            "ru",
            "in Russian, to judge by the words",
        ),
        ("sol\n".into(), "--language Spanish", "es", "in Spanish"),
        ("chat\n".into(), "--language Français", "fr", "in French"),
        (
            "γάτα\n".into(),
            "--language gr",
            "el",
            "“gr” names no language",
        ),
    ] {
        let list = read(&content, options);
        assert_eq!(list["language"], tag, "{content}");
        assert_has(&list.to_string(), &[said]);
    }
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
