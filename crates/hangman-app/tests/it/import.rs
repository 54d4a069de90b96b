//! Word lists, through `hangman words`.

use serde_json::json;

use crate::support::lists::{brief, ods, read, xlsx};
use crate::support::{Home, Output, assert_has, column};

#[test]
fn legacy_code_pages_are_recognised_and_reported() {
    let encode = |text, encoding: &'static encoding_rs::Encoding| {
        (encoding.encode(text).0.into_owned(), text)
    };
    for (bytes, text) in [
        encode("кошка\nсобака\nлошадь", encoding_rs::WINDOWS_1251),
        encode("żółw\nłabędź\ngęś\nksiążka", encoding_rs::WINDOWS_1250),
        encode("γάτα\nσκύλος\nάλογο", encoding_rs::WINDOWS_1253),
        encode(
            "ねこ\nいぬ\nさかな\n学校\n先生\nともだち",
            encoding_rs::SHIFT_JIS,
        ),
        encode("café\nélève\nœuf", encoding_rs::WINDOWS_1252),
        encode(
            "product - 3 × 4\nsum - what you get by adding",
            encoding_rs::WINDOWS_1252,
        ),
    ] {
        let list = read(bytes, "");
        assert_eq!(brief(&list), text.replace('\n', " / ").replace(" - ", "="));
        assert_has(
            list["warnings"][0]["message"].as_str().unwrap(),
            &["read as", "--encoding"],
        );
    }
}

#[test]
fn an_encoding_that_cannot_be_guessed_gets_a_message_that_names_the_option() {
    let utf_16 = |text: &str| {
        text.encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<u8>>()
    };
    for (bytes, label, words) in [
        (b"T\x9fr\nK\x8ase".to_vec(), "macroman", "Tür / Käse"),
        (b"T\x81r\nStra\xe1e".to_vec(), "cp850", "Tür / Straße"),
        (b"\x81".to_vec(), "dos", "ü"),
        (b"\xe8aj\n\xf8eka".to_vec(), "windows-1250", "čaj / řeka"),
        (
            encoding_rs::SHIFT_JIS
                .encode("ねこ\nいぬ\nさかな")
                .0
                .into_owned(),
            "cp932",
            "ねこ / いぬ / さかな",
        ),
        (b"\xe4\xe0".to_vec(), "cp1251", "да"),
        (utf_16("owl\nfox"), "utf-16", "owl / fox"),
        (utf_16("кот"), "utf16le", "кот"),
    ] {
        let output = Output::of(&mut Home::new().command("words -"), &bytes);
        assert_has(&(output.text + &output.errors), &["--encoding"]);
        assert_eq!(brief(&read(&bytes, &format!("--encoding {label}"))), words);
    }
}

#[test]
fn nothing_is_dropped_in_silence() {
    let list = read(
        format!(
            "Unit 1\nword,clue\nowl,An Owl hoots\n\n12,x\nOWL,y\n,z\nfox,{}\nbat,a\x07b\n",
            "long ".repeat(70)
        ),
        "",
    );
    assert_eq!(
        column(&list["warnings"], "line"),
        json!([1, 3, 5, 6, 7, 8, 9])
    );
    assert_has(
        &list["warnings"].to_string(),
        &[
            "title",
            "___",
            "no letter",
            "on line 3",
            "is empty",
            "cut to 300",
            "U+0007",
        ],
    );
    assert_eq!(
        column(&list["entries"], "word"),
        json!(["owl", "fox", "bat"])
    );
}

#[test]
fn a_guess_is_named_with_the_option_that_changes_it() {
    for (content, guessed, option, chosen) in [
        (
            "otter, badger",
            "otter / badger",
            "--clue-column 2",
            "otter=badger",
        ),
        (
            "Up\nMission: Impossible\nCars\n",
            "Up / Mission=Impossible / Cars",
            "--entries lines",
            "Up / Mission: Impossible / Cars",
        ),
        (
            "eins,1\nzwei,2\n",
            "eins / zwei",
            "--clue-column 2",
            "eins=1 / zwei=2",
        ),
        (
            "cat,dog,owl\nhen,cow,fox\n",
            "cat=dog / hen=cow",
            "--entries cells",
            "cat / dog / owl / hen / cow / fox",
        ),
        ("word\nowl\n", "owl", "--no-header", "word / owl"),
        (
            "dog,Hund,chien\ncat,Katze,chat\n",
            "dog=Hund / cat=Katze",
            "--column 2",
            "Hund=chien / Katze=chat",
        ),
    ] {
        let list = read(content, "");
        assert_eq!(
            (brief(&list), brief(&read(content, option))),
            (guessed.to_owned(), chosen.to_owned())
        );
        assert_has(
            &list["warnings"].to_string(),
            &[option.split(' ').next().unwrap()],
        );
    }
}

#[test]
fn a_list_brings_its_language() {
    let home = Home::new();
    home.write("es", "<kvtml><identifiers><identifier><locale>es</locale></identifier></identifiers><entries><entry><translation><text>niño</text></translation></entry></entries></kvtml>");
    assert_eq!(home.json("play --words es", "n")[1]["progress"], "n___");
    assert_eq!(
        home.write("ru", "синий").json("play --words ru", "и")[1]["progress"],
        "_и_и_"
    );
}

#[test]
fn an_unusable_file_gives_status_2_its_name_and_the_cause() {
    let home = Home::new();
    std::fs::File::create(home.path("huge"))
        .unwrap()
        .set_len(65 << 20)
        .unwrap();
    home.write("empty", " \n")
        .write("numbers", "1\n2\n")
        .write("template", "Word,Clue,Category\n")
        .write("binary", b"\x7fELF\x02\0\0\0\x01\0\0\0")
        .write("paper", "%PDF-1.7");
    home.write("cut", &xlsx("")[..200])
        .write("bomb", ods(&" ".repeat(65 << 20)))
        .write("page", "<!DOCTYPE html><html></html>");
    home.write("short", "<kvtml><entries>").write("owl", "owl");
    for (file, cause) in [
        ("missing", "No such file"),
        (".", "directory"),
        ("empty", "is empty"),
        ("numbers", "no letter"),
        ("template", "is empty"),
        ("binary", "binary"),
        ("paper", "PDF"),
        ("huge", "64 MiB"),
        ("/dev/zero", "64 MiB"),
        ("bomb", "64 MiB"),
        ("cut", "damaged"),
        ("short", "damaged"),
        ("page", "web page"),
    ] {
        home.fails(&format!("play --words {file}"), 2, &[file, cause]);
    }
    home.fails("words owl --column 3", 2, &["no column 3"]);
    home.write("many", "1\n".repeat(1_000_002))
        .fails("words many", 2, &["1,000,000"]);
}

#[test]
fn the_preview_is_aligned_and_holds_no_escape_code() {
    let text = Home::new()
        .write("list", "猫\tcat\nowl\t\u{9b}31mbird\n\x1b[2Jfox\tred\n")
        .play("words list", "");
    assert_has(
        &text,
        &[
            "Detected: UTF-8 text, columns split by tab",
            "猫   cat\nowl  ",
            "fox  red",
            "3 entries, 2 warnings.",
            "letters that English lacks",
        ],
    );
    assert!(!text.contains(['\x1b', '\u{9b}']));
}

#[test]
fn without_a_file_it_shows_the_built_in_words() {
    let count = |arguments| {
        Home::new().json(arguments, "")[0]["entries"]
            .as_array()
            .unwrap()
            .len()
    };
    assert!(count("words") >= 3000 && count("words --wide") >= 10_000);
    assert!(
        (300..3000).contains(&count("words --language fr"))
            && (40..300).contains(&count("words --category food"))
    );
}

#[test]
fn the_previews_json_reads_back_as_the_same_list() {
    let exported = read("Eule\towl\n", "--language de");
    let again = read(exported.to_string(), "");
    assert_eq!(again["entries"], exported["entries"]);
    assert_eq!(again["language"], "de");
}
