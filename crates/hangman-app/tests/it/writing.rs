//! Writing in the terminal, and on the pages without scripts.

use serde_json::json;

use crate::support::visitor::Visitor;
use crate::support::{Home, assert_has, column};

#[test]
fn a_wrong_answer_is_shown_beside_the_right_one_and_is_written_again() {
    let said = Home::new().play("play --word père --language fr --write", "pere paire père");
    assert_has(
        &said,
        &[
            "Nearly: père has an accent.",
            "You wrote  pere",
            "It is      père",
            "            ^",
            "Look again",
            "correctly",
        ],
    );
    assert!(!said.contains("lost"));
}

#[test]
fn a_sitting_meets_each_word_and_a_known_one_is_written_at_once() {
    let home = Home::new();
    home.write("list", "owl - hoots\nfox - is red");
    let said = home
        .run(
            "practice list --write",
            "k\noul\n!\nk\nowl\n\nf\no\nx\nfox\n",
        )
        .text;
    assert_has(
        &said,
        &[
            "A new word",
            "owl",
            "I know this",
            "Not quite",
            "slip of the finger",
            "without looking",
            "fox",
            "In a moment",
            "learned 2 of 2",
        ],
    );
}

#[test]
fn a_file_is_played_in_reverse() {
    let home = Home::new();
    let lines = home.write("list", "la mère - mother / mum").json(
        "play --words list --language fr --write --direction reverse",
        "mum",
    );
    assert_eq!([&lines[0]["clue"], &lines[1]["status"]], ["la mère", "won"]);
}

#[test]
fn the_spelling_lists_come_in_two_spellings() {
    let home = Home::new();
    for (language, own, other) in [("en-GB", "colour", "color"), ("en-US", "color", "colour")] {
        let entries =
            home.json(&format!("words --spelling-lists --language {language}"), "")[0]["entries"]
                .take();
        let words = column(&entries, "word");
        let has = |word| words.as_array().unwrap().contains(&json!(word));
        assert!(
            has(own)
                && !has(other)
                && entries[0]["level"] == 1
                && entries[0]["sentence"].is_string()
        );
    }
    home.fails(
        "words --spelling-lists --language de",
        2,
        &["en-GB and en-US"],
    );
}

#[test]
fn without_scripts_a_word_is_met_written_corrected_and_undone() {
    let home = Home::new();
    let server = home.serve("");
    let learner = Visitor::new(&server);
    let list = learner.paste(
        "/words",
        &[
            ("text", "l'été - summer"),
            ("language", "fr"),
            ("preview", "true"),
        ],
    );
    let met = learner.submit(&list, &[], "action=practise");
    met.has(&["1 to go", "A new word", "summer", "I know this"]);
    let (sitting, game) = met.path.rsplit_once('/').unwrap();
    let sheet = learner.post(sitting, &format!("action=know&game={game}"));
    sheet.has(&["autocorrect=\"off\"", "Check", "data-letter=\"é\""]);
    let wrong = learner.post(&sheet.path, "guess=l'ete");
    wrong
        .has(&[
            "has an accent",
            "<del>e</del>",
            "<ins>é</ins>",
            "id=\"correction\"",
            "pattern=",
        ])
        .lacks("lost");
    learner
        .post(
            sitting,
            &format!("action=undo&game={}", wrong.field("game")),
        )
        .has(&["A new word"]);
    assert_eq!(home.count("attempts WHERE is_undone = 0"), 0);
}

#[test]
fn a_swap_cleans_the_new_words_and_joins_two_with_one_meaning() {
    let home = Home::new();
    let server = home.serve("");
    let teacher = Visitor::new(&server);
    let text = "French\tGerman\nla voiture\tdas Auto (n.) / der Wagen\nl'auto\tdas Auto\nle chien\tder Hund";
    let swapped = teacher.submit(
        &teacher.paste("/words", &[("text", text), ("preview", "true")]),
        &[],
        "action=swap",
    );
    assert_eq!(
        swapped.entries(),
        "das Auto=la voiture / l'auto / der Hund=le chien"
    );
    swapped.has(&["German", "value=\"der Wagen\""]);
}

#[test]
fn pasted_words_are_offered_our_sentences_which_the_paper_test_reads_out() {
    let home = Home::new();
    let server = home.serve("");
    let teacher = Visitor::new(&server);
    let list = teacher.paste(
        "/words",
        &[("text", "because\nzeppelin"), ("preview", "true")],
    );
    list.has(&["Add our sentence to 1 word"]);
    let sentence = teacher
        .submit(&list, &[], "action=sentences")
        .lacks("Add our sentence")
        .field("sentence");
    teacher.submit(&list, &[], "action=test").has(&[
        "class=\"lines\"",
        "Script",
        "because",
        &sentence,
        "because",
        "zeppelin",
    ]);
    teacher
        .submit(&list, &[], "action=cover")
        .has(&["Cover it", "because", "zeppelin"]);
    assert_eq!(
        teacher.get(&format!("{}?search=ZEP", list.path)).entries(),
        "zeppelin"
    );
}
