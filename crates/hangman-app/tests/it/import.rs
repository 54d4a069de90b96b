//! Word lists, through `hangman words`.

use serde_json::{Value, json};

use crate::support::lists::{brief, ods, read, xlsx};
use crate::support::{Home, Output, assert_has, column};

#[test]
fn every_sample_gives_what_it_must() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/word-lists");
    let expected: Value =
        serde_json::from_slice(&std::fs::read(folder.join("expected.json")).unwrap()).unwrap();
    assert_eq!(expected.as_object().unwrap().len(), 14);
    for (name, expected) in expected.as_object().unwrap() {
        let list = read(std::fs::read(folder.join(name)).unwrap(), "");
        assert_eq!(brief(&list), brief(expected), "{name}");
        assert!(
            list["warnings"].as_array().unwrap().len() as u64
                >= expected["least_warnings"].as_u64().unwrap(),
            "{name}"
        );
    }
}

/// Each list, and its entries in brief.
const AS_PEOPLE_SAVE_THEM: &[(&str, &str)] = &[
    (
        "• otter\n- badger\n* fox\n(4) owl\ne) wren\n",
        "otter / badger / fox / owl / wren",
    ),
    ("1 otter\n2 badger\n", "otter / badger"),
    (
        "- otter - swims\n- x-ray - sees - bones\n",
        "otter=swims / x-ray=sees - bones",
    ),
    (
        "1 - otter - swims\n2 - fox - is red\n",
        "otter=swims / fox=is red",
    ),
    (
        "otter: swims, dives\nnoon: at 12:00\nfox\nowl = hoots\n",
        "otter=swims, dives / noon=at 12:00 / fox / owl=hoots",
    ),
    (
        "otter, a small, wet mammal\nfox, red\n",
        "otter=a small, wet mammal / fox=red",
    ),
    (
        "Hund, der;dog\nKatze, die;cat\n",
        "Hund, der=dog / Katze, die=cat",
    ),
    ("otter\nhello, world\nfox\n", "otter / hello, world / fox"),
    ("otter,swims;fox,is red", "otter=swims / fox=is red"),
    ("otter\tswims, dives", "otter=swims, dives"),
    ("otter; fox; owl;", "otter / fox / owl"),
    ("Week 3 spellings\n\notter\nfox\nowl\n", "otter / fox / owl"),
    ("Animals:\notter\nBirds:\nowl\n", "otter / owl"),
    ("palabra\tword\nlibro\tbook\n", "palabra=word / libro=book"),
    ("back\tRücken\nhead\tKopf\n", "back=Rücken / head=Kopf"),
    (
        "Vocabulary Word,Part of Speech,Student Friendly Definition\nhappy,adjective,glad\n",
        "happy=glad",
    ),
    ("Word,Use in a sentence\nowl,I saw one\n", "owl=I saw one"),
    ("English,Turkish\ndog,köpek\n", "dog=köpek"),
    ("Spelling Words\nCat\nUnit 2\nDog\n", "Cat / Dog"),
    (
        "Animals,,\n,,\ncat,pet,\ndog,barks,\n",
        "cat=pet / dog=barks",
    ),
    (
        "Good day\tBonjour\n\ncat\tchat\ndog\tchien\n",
        "Good day=Bonjour / cat=chat / dog=chien",
    ),
    (
        "Word,Definition\ncat,a small, furry pet\n",
        "cat=a small, furry pet",
    ),
    (
        "Week 3 spelling\ncat, dog, owl, fox\nhen, cow\n",
        "cat / dog / owl / fox / hen / cow",
    ),
    ("Animals: cat, dog, owl", "cat / dog / owl"),
    ("1. cat 2. sea lion 3. owl", "cat / sea lion / owl"),
    (
        "Word,Clue,,Word,Clue\ncat,pet,,dog,barks\ncow,moos,,,\n",
        "cat=pet / dog=barks / cow=moos",
    ),
    ("No.,Word,No.,Word\n1,cat,2,cow\n", "cat / cow"),
    ("1. cat\t3. dog\n2. owl\t4. fox\n", "cat / dog / owl / fox"),
    (
        "el/la profesor(a)\tteacher\ncar/motor car\tdrives\n",
        "el profesor=teacher / car=drives",
    ),
    ("a.\tcat\nb.\tdog\n", "cat / dog"),
    ("o\tcat\no\tdog\n", "cat / dog"),
    ("TRUE,cat\nFALSE,dog\n", "cat / dog"),
    ("1.- gato\n➢ perro\n", "gato / perro"),
    ("1-cat\n2-dog\n", "cat / dog"),
    ("A. cat\nii. dog\n", "cat / dog"),
    (
        "E. coli\n-ness\nx-ray\nVor- und Nachname\n",
        "E. coli / -ness / x-ray / Vor- und Nachname",
    ),
    (
        "cat- a pet\ndog -barks\nowl–hoots\n",
        "cat=a pet / dog=barks / owl=hoots",
    ),
    ("```\ncat\tpet\ndog\tbarks\n```\n", "cat=pet / dog=barks"),
    (
        "#columns:Back\tFront\nit&#x27;s red<style>b{}</style>\tThe {{c1::fox::animal}}\n",
        "fox=it's red",
    ),
    ("answer\nquestion\nowl\n", "answer / question / owl"),
    (
        "otter,\"swims\nand \"\"dives\"\"\"\nfox,red\n",
        "otter=swims and \"dives\" / fox=red",
    ),
    ("otter\t\"swims\nfox\tred\n", "otter=\"swims / fox=red"),
    (
        "sep=;\nid;Mot;Définition\nw1;loutre;nage\nw2;renard;roux\n",
        "loutre=nage / renard=roux",
    ),
    (
        "7,2024-01-02,otter,swims\n8,2024-01-03,fox,red\n",
        "otter=swims / fox=red",
    ),
    (
        "English,Deutsch\ndog,Hund\ncat,Katze\n",
        "dog=Hund / cat=Katze",
    ),
    (
        "| Word | Clue |\n|---|---|\n| **otter** | swims |\n",
        "otter=swims",
    ),
    (
        "(to) run [v.]\tgo fast\ncolour/color\thue\nder Hund (m., -e)\tdog\n",
        "run=go fast / colour=hue / der Hund=dog",
    ),
    (
        "#separator:Semicolon\n#html:true\n#deck column:1\n#tags column:4\nFrench;chat;\"a<br>cat&nbsp;\";pets\n",
        "chat=a cat",
    ),
    (
        "bold,<b>strong</b>\nless,a < b\n",
        "bold=<b>strong</b> / less=a < b",
    ),
    (
        "<kvtml><e><o l=\"de\">T&#252;r</o><t>door &amp; gate</t></e></kvtml>",
        "Tür=door & gate",
    ),
];

#[test]
fn lists_are_read_as_people_type_and_export_them() {
    for &(content, expected) in AS_PEOPLE_SAVE_THEM {
        assert_eq!(brief(&read(content, "")), expected, "{content}");
    }
}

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
            "Unit 1\nword,clue\nowl,An Owl hoots\n\n12,x\nOWL,y\n,z\nfox,{}\nbat,a\x1b[2Jb\n",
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
            "U+001B",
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
fn a_vast_empty_sheet_costs_nothing() {
    let cell = |at, text| format!(r#"<c r="{at}" t="inlineStr"><is><t>{text}</t></is></c>"#);
    let rows = format!(
        r#"<row r="1">{}</row><row r="1048576">{}{}</row>"#,
        cell("A1", "owl"),
        cell("A1048576", "fox"),
        cell("XFD1048576", "x")
    );
    assert_eq!(brief(&read(xlsx(&rows), "")), "owl / fox");
    let row = r#"<table:table-row table:number-rows-repeated="999999999"><table:table-cell><text:p>owl</text:p></table:table-cell><table:table-cell table:number-columns-repeated="999999999"/></table:table-row>"#;
    assert_eq!(brief(&read(ods(row), "")), "owl");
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
            "2 entries, 2 warnings.",
            "Line 3: skipped",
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
