use std::fmt::Write;

use hangman_import::{Options, import};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::files::{ods, xlsx};
use crate::{brief, read};

type Entries = Vec<(String, String)>;

/// No word is a header's name, or stands in a clue.
fn entries() -> impl Strategy<Value = Entries> {
    let word = "[jqxz][a-zéñ]{2,6}([ '-][a-zü]{2,5})?|[а-я]{9,11}";
    let clue = "[A-H][a-h]{2,6}(,? [a-hä]{1,6}){1,4}[.?]?";
    prop::collection::btree_map(word, clue, 3..9).prop_map(|entries| entries.into_iter().collect())
}

fn each(entries: &Entries, write: impl Fn(usize, &str, &str) -> String) -> String {
    entries
        .iter()
        .zip(1..)
        .map(|((word, clue), number)| write(number, word, clue))
        .collect()
}

const TEXT_FORMS: usize = 14;

/// The text, and whether it holds the clues.
fn as_text(entries: &Entries, form: usize) -> (String, bool) {
    let joined = |sign: &str| each(entries, |_, word, clue| format!("{word}{sign}{clue}\n"));
    let text = match form {
        0 => each(entries, |_, word, _| format!("{word}\n")),
        1 => each(entries, |_, word, _| format!("{word}, ")),
        2 => each(entries, |number, word, _| format!("{number}. {word}\n")),
        3 => joined("\t"),
        4 => joined(";"),
        5 => joined(" | "),
        6 => joined(": "),
        7 => joined(" = "),
        8 => each(entries, |_, word, clue| format!("• {word} – {clue}\n\n")),
        9 => joined(", "),
        10 => each(entries, |_, word, clue| format!("\"{word}\",\"{clue}\"\n")),
        11 => {
            "Unit 9,,,\n,,,\nNr,Hinweis,WORT,Notes\n".to_owned()
                + &each(entries, |number, word, clue| {
                    format!("{number},\"{clue}\",{word},x\n")
                })
        }
        12 => {
            "#separator:tab\n#html:true\n".to_owned()
                + &each(entries, |_, word, clue| {
                    format!("<b>{word}</b>[sound:a.mp3]\t<div>{clue}</div>\n")
                })
        }
        _ => {
            let entry = |_, word: &str, clue: &str| {
                format!(
                    "<entry><translation><text>{word}</text><comment>{clue}</comment></translation></entry>\n"
                )
            };
            format!(
                "<?xml version=\"1.0\"?>\n<kvtml><entries>{}</entries></kvtml>",
                each(entries, entry)
            )
        }
    };
    (text, form > 2)
}

fn encode(text: &str, encoding: usize) -> Vec<u8> {
    match encoding {
        0 => text.into(),
        1 => format!("\u{feff}{text}").into(),
        2 => format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect(),
        _ => format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_be_bytes)
            .collect(),
    }
}

fn expected(entries: &Entries, has_clues: bool) -> String {
    let text = each(entries, |_, word, clue| {
        if has_clues {
            format!(" / {word}={clue}")
        } else {
            format!(" / {word}")
        }
    });
    text[3..].to_owned()
}

fn workbooks(entries: &Entries) -> [Vec<u8>; 2] {
    let rows = |[row, cell]: [(&str, &str); 2]| {
        each(entries, |_, word, clue| {
            let mut xml = row.0.to_owned();
            write!(
                xml,
                "{}{word}{}{}{clue}{}{}",
                cell.0, cell.1, cell.0, cell.1, row.1
            )
            .unwrap();
            xml
        })
    };
    [
        xlsx(&rows([
            ("<row>", "</row>"),
            (r#"<c t="inlineStr"><is><t>"#, "</t></is></c>"),
        ])),
        ods(&rows([
            ("<table:table-row>", "</table:table-row>"),
            ("<table:table-cell><text:p>", "</text:p></table:table-cell>"),
        ])),
    ]
}

proptest! {
    #![proptest_config(Config { cases: 150, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_list_reads_back_from_any_text(
        entries in entries(), form in 0..TEXT_FORMS, encoding in 0..4_usize, ending in prop::sample::select(&["\n", "\r\n", "\r"][..]),
    ) {
        let (text, has_clues) = as_text(&entries, form);
        prop_assert_eq!(brief(&read(encode(&text.replace('\n', ending), encoding))), expected(&entries, has_clues), "{}", text);
    }

    #[test]
    fn any_list_reads_back_from_a_workbook(entries in entries(), kind in 0..2_usize) {
        prop_assert_eq!(brief(&read(&workbooks(&entries)[kind])), expected(&entries, true));
    }

    #[test]
    fn no_bytes_cause_a_panic(
        entries in entries(),
        form in 0..TEXT_FORMS + 4,
        signs in "[\"\t\r\n ,;|:=<>&#()/é—•a1-]{0,60}",
        damage in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 0..6),
    ) {
        let mut bytes = match form.checked_sub(TEXT_FORMS) {
            None => (as_text(&entries, form).0 + &signs).into_bytes(),
            Some(kind @ 0..2) => workbooks(&entries)[kind].clone(),
            Some(_) => format!("{signs}\n").into_bytes(),
        };
        for (place, byte) in damage {
            *place.get_mut(&mut bytes) = byte;
        }
        for entry in import(bytes, &Options::default()).map(|imported| imported.list.entries).unwrap_or_default() {
            let clue = entry.clue().map_or("", |clue| clue.as_str());
            prop_assert!(![entry.word().as_str(), clue].concat().contains(char::is_control), "{:?}", entry);
        }
    }
}
