//! Saved lists in a browser without scripts.

use crate::support::visitor::{Page, Visitor};
use crate::support::{Home, assert_has};

const PREVIEW: (&str, &str) = ("preview", "true");
const QUIZ: (&str, &[u8]) = ("Unit 3.csv", b"perro,dog,Hund\ngato,cat,Katze\n");

/// The words and clues that the one room was dealt, as they are saved.
fn dealt(home: &Home) -> String {
    home.sql("SELECT state FROM room_words ORDER BY round")
        .join("\n")
}

fn pasted(teacher: &Visitor, text: &str) -> Page {
    teacher.paste("/words", &[("text", text), ("title", "Week 1"), PREVIEW])
}

fn a_list_is_edited_in_place_and_found_again(home: &Home) {
    let server = home.serve("");
    let teacher = Visitor::new(&server);
    teacher.get("/").lacks("/my");
    let page = pasted(
        &teacher,
        "brigde - spans a river\nowl - hoots\nfox - <s>red",
    );
    page.has(&["Keep this link"]).lacks("<s>red");
    let retyped = [
        ("", "heron"),
        ("brigde", "bridge"),
        ("owl", ""),
        ("hoots", ""),
        ("Week 1", "Birds"),
    ];
    for _double_tap in 0..2 {
        let saved = teacher.submit(&page, &retyped, "action=save");
        assert_eq!(
            saved.has(&["Saved."]).entries(),
            "bridge=spans a river / fox=<s>red / heron"
        );
    }
    teacher.get("/learn").has(&["Birds"]);
    teacher
        .post("/my/link-kept", "back=/my")
        .has(&[&page.path, "Birds", "3 words"])
        .lacks("Keep this link");
}

fn all_that_she_made_is_on_every_device_with_her_link(home: &Home) {
    let server = home.serve("");
    let teacher = Visitor::new(&server);
    let room = teacher.paste("/host", &[("text", "owl"), ("title", "Birds")]);
    let challenge = teacher.post("/challenge", "word=walrus");
    let laptop = Visitor::new(&server);
    assert_eq!(
        [
            laptop.get(&room.path).status,
            laptop.get(&teacher.get("/my").link("/my/lists/")).status
        ],
        [403, 404]
    );
    laptop.post(&teacher.get("/my").link("/me/"), "").has(&[
        "Lists",
        "Birds",
        "Rooms",
        "Birds",
        "Race",
        "Your parties and challenges",
    ]);
    assert_eq!(
        [room, challenge].map(|page| laptop.get(&page.path).status),
        [200; 2]
    );
}

on_both_databases!(
    a_list_is_edited_in_place_and_found_again,
    all_that_she_made_is_on_every_device_with_her_link
);

#[test]
fn two_tabs_open_rooms_on_their_own_words() {
    let home = Home::new();
    let server = home.serve("");
    let teacher = Visitor::new(&server);
    let first = teacher.upload(
        "/host",
        &[PREVIEW, ("mode", "homework"), ("lives", "9")],
        ("a.txt", b"owl"),
    );
    teacher.upload("/host", &[PREVIEW], ("b.txt", b"fox"));
    teacher.submit(&first, &[], "action=open");
    assert!(
        dealt(&home).starts_with("game1\t9\t") && dealt(&home).ends_with("owl"),
        "{}",
        dealt(&home)
    );
    assert_eq!(home.sql("SELECT mode FROM rooms"), ["homework"]);
}

#[test]
fn two_tabs_of_one_list_do_not_undo_each_other() {
    let home = Home::new();
    let server = home.serve("");
    let teacher = Visitor::new(&server);
    let page = pasted(&teacher, "oul\nfoks");
    teacher.submit(
        &page,
        &[("oul", "owl"), ("Week 1", "Week 2")],
        "action=save",
    );
    assert_eq!(
        teacher
            .submit(&page, &[("foks", "fox")], "action=save")
            .has(&["Week 2"])
            .entries(),
        "owl / fox"
    );
}

#[test]
fn a_refused_form_keeps_the_mended_columns_and_all_that_was_typed() {
    let home = Home::new();
    let server = home.serve("");
    let teacher = Visitor::new(&server);
    let page = teacher.upload("/host", &[PREVIEW], QUIZ);
    let page = teacher.submit(&page, &[], "action=read&column=3&clue_column=2");
    let refused = teacher.submit(
        &page,
        &[("Hund", "der Hund"), ("Katze", "123")],
        "action=open",
    );
    assert_eq!(
        refused.has(&["Row 2", "no letter"]).entries(),
        "der Hund=dog / 123=cat"
    );

    let settings = teacher.submit(&refused, &[("123", "die Katze")], "action=settings");
    let list = ("list", page.path.rsplit('/').next().unwrap());
    settings.has(&[&format!("{}\" selected", list.1)]);
    teacher
        .paste("/host", &[list, ("deadline", "2001-01-01T10:00")])
        .has(&["has passed", &format!("{}\" selected", list.1)]);
    teacher.paste("/host", &[list]);
    assert_has(
        &dealt(&home),
        &["word\tder Hund\nclue\tdog", "word\tdie Katze\nclue\tcat"],
    );
}

#[test]
fn column_choices_do_not_carry_over_to_the_next_file() {
    let home = Home::new();
    let server = home.serve("");
    let teacher = Visitor::new(&server);
    teacher.submit(
        &teacher.upload("/words", &[PREVIEW], QUIZ),
        &[],
        "action=read&column=3",
    );
    assert_eq!(
        teacher
            .upload(
                "/words",
                &[PREVIEW],
                ("b.csv", b"sol,sun,Sonne\nmar,sea,Meer")
            )
            .entries(),
        "sol=sun / mar=sea"
    );
}

#[test]
fn the_choices_are_offered_when_no_word_is_found() {
    let home = Home::new();
    let server = home.serve("");
    let teacher = Visitor::new(&server);
    let page = teacher.upload(
        "/host",
        &[("column", "1")],
        (
            "sums.csv",
            b"word,answer,note\n1+1,two,\n2+3,five,\n4+4,eight,\n",
        ),
    );
    page.has(&["no word that can be played", "name=\"role-1\"", "answer"]);
    assert_eq!(
        teacher
            .submit(&page, &[], "action=read&role-0=clue&role-1=word")
            .entries(),
        "two=1+1 / five=2+3 / eight=4+4"
    );
}

#[test]
fn words_and_clues_are_swapped_once_and_a_header_is_skipped() {
    let home = Home::new();
    let server = home.serve("");
    let teacher = Visitor::new(&server);
    let page = pasted(&teacher, "English,French\ntable,table\nschool,école");
    for _double_tap in 0..2 {
        assert_eq!(
            teacher
                .submit(&page, &[], "action=swap")
                .has(&["· French"])
                .entries(),
            "table=tab… / école=school"
        );
    }
    let page = pasted(&teacher, "beast,noise\nowl,hoot\ndog,bark");
    let first = page
        .text
        .split("name=\"skip\" value=\"")
        .nth(1)
        .unwrap()
        .split('"')
        .next()
        .unwrap();
    let page = teacher.submit(&page, &[], &format!("skip={first}"));
    assert_eq!(
        teacher.submit(&page, &[], "action=swap").entries(),
        "hoot=owl / bark=dog"
    );
}

#[test]
fn a_file_that_is_too_large_or_empty_is_named_and_the_form_stays() {
    let home = Home::new();
    let server = home.serve("");
    let teacher = Visitor::new(&server);
    let fields = [
        ("text", "typed words"),
        ("title", "Week 9"),
        ("lives", "11"),
    ];
    for path in ["/words", "/host"] {
        let large = teacher.upload(path, &fields, ("big.txt", &vec![b'a'; 21 << 20]));
        assert_eq!(
            large
                .has(&["20 MiB", "typed words", "Week 9", "value=\"11\""])
                .status,
            413
        );
        teacher
            .upload(path, &fields, ("none.txt", b""))
            .has(&["“none.txt” is empty", "typed words"]);
    }
    assert_eq!(home.count("lists"), 0);
}

#[test]
fn choosing_a_file_keeps_the_typed_words() {
    let home = Home::new();
    let server = home.serve("");
    let page = Visitor::new(&server).upload("/words", &[("text", "luna - moon"), PREVIEW], QUIZ);
    assert_eq!(
        page.has(&["Unit 3"]).entries(),
        "perro=dog / gato=cat / luna=moon"
    );
}

#[test]
fn a_file_does_not_beat_a_category_in_silence() {
    let home = Home::new();
    let server = home.serve("");
    let page = Visitor::new(&server).upload("/host", &[("category", "animals")], QUIZ);
    page.has(&[
        "both a list and a category",
        "selected>Unit 3",
        "value=\"animals\" selected",
    ]);
    assert_eq!(home.count("rooms"), 0);
}

#[test]
fn back_after_a_preview_has_nothing_to_send_again() {
    let home = Home::new();
    let server = home.serve("");
    for path in ["/words", "/host"] {
        let page = Visitor::new(&server).upload(path, &[PREVIEW], QUIZ);
        assert_eq!((page.is_posted, page.status), (false, 200));
    }
}

#[test]
fn no_room_opens_on_a_list_with_dropped_lines_until_that_is_seen() {
    let home = Home::new();
    let server = home.serve("");
    let teacher = Visitor::new(&server);
    let fields = [("text", "owl\n12345\nfox")];
    teacher.paste("/host", &fields);
    let page = teacher.paste("/host", &fields);
    page.has(&["Line 2", "12345", "not open yet"]);
    assert_eq!([home.count("rooms"), home.count("lists")], [0, 1]);
    assert!(
        teacher
            .submit(&page, &[], "action=open")
            .path
            .ends_with("/host")
    );
}

#[test]
fn playing_counts_the_words_and_ends_with_a_summary() {
    let home = Home::new();
    let server = home.serve("");
    let teacher = Visitor::new(&server);
    let mut page = teacher
        .submit(&pasted(&teacher, "owl\nfox"), &[], "action=play&lives=1")
        .path;
    for place in ["1 of 2", "2 of 2"] {
        teacher.get(&page).has(&["Week 1", place]);
        teacher.post(&page, "guess=owl");
        let [next, again] = [(); 2].map(|()| teacher.post(&format!("{page}/next"), "").path);
        assert_eq!(next, again);
        page = next;
    }
    teacher
        .get(&page)
        .has(&["You solved 1 of 2", "fox", "lost"])
        .has(&["owl", "spelt"]);
}

#[test]
fn a_list_is_hosted_copied_downloaded_printed_and_shared_in_one_step() {
    let home = Home::new();
    let server = home.serve("");
    let teacher = Visitor::new(&server);
    let page = pasted(&teacher, "sea lion - =barks\nwalrus");
    let press = |action: &str| teacher.submit(&page, &[], &format!("action={action}"));
    for mode in ["race", "together", "homework"] {
        press(mode).has(&["Week 1", "class=\"qr\""]);
    }
    assert_eq!(
        press("download").text,
        "\u{feff}word,clue,hangman:language=en&title=Week+1&forgive=capital&clue_language=en&field=clue\r\nsea lion,'=barks,\r\nwalrus,,\r\n"
    );
    let sheet = press("worksheet").text;
    let (tasks, answers) = sheet.split_once("sheet answers").unwrap();
    assert!(tasks.contains("=barks") && !tasks.contains("walrus") && answers.contains("walrus"));
    assert_eq!(
        press("copy").has(&["Week 1 (copy)"]).entries(),
        page.entries()
    );
    press("practise").has(&["Practice", "2 to go"]);

    let friend = Visitor::new(&server);
    let link = press("share").link("/s/");
    friend.post(&link, "").has(&["1 of 2"]).lacks("/my/lists");
    assert_eq!(friend.post(&link, "copy=true").entries(), page.entries());
    press("delete").lacks(&page.path);
}

#[test]
fn a_button_that_is_pressed_again_makes_nothing_twice() {
    let home = Home::new();
    let server = home.serve("");
    let teacher = Visitor::new(&server);
    let page = pasted(&teacher, "owl\nfox");
    let press = |action: &str| teacher.submit(&page, &[], &format!("action={action}")).path;
    assert_eq!(press("copy"), press("copy"));
    let homework = press("homework");
    assert_eq!(press("homework"), homework);

    Visitor::new(&server).post(&homework.replace("host", "join"), "name=Ada");
    assert_ne!(press("homework"), homework);
    Visitor::new(&server).get(&page.path).has(&["private link"]);
}

#[test]
fn the_hosts_form_keeps_its_title_and_drops_no_list() {
    let home = Home::new();
    let server = home.serve("");
    let teacher = Visitor::new(&server);
    let path = pasted(&teacher, "owl\nfox").path;
    let list = ("list", path.rsplit('/').next().unwrap());
    teacher
        .paste("/host", &[list, ("text", "heron")])
        .has(&["both a saved list and typed words", "heron"]);
    let preview = teacher.paste("/host", &[list, ("title", "Friday"), PREVIEW]);
    teacher
        .submit(&preview, &[], "action=open")
        .has(&["Friday"]);
}
