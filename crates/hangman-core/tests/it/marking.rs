//! Written answers, and the games in which they are given.

use hangman_core::marking::{Slips, mark};
use hangman_core::words::spelling::{self, Variety};
use hangman_core::words::{Entry, List};
use hangman_core::{
    Clue, Exercise, FreeSlips, Game, Guess, Look, Outcome, Refusal, Rules, Solution, Status,
};

const CASES: &str = include_str!("../fixtures/marking.tsv");

fn entry(word: &str) -> Entry {
    let (article, word) = word.split_once('+').unwrap_or(("", word));
    Entry::from(Solution::lenient(word).unwrap()).with_article(article)
}

fn writing() -> Rules {
    Rules::default().with_exercise(Exercise::Writing)
}

#[test]
fn each_kind_of_answer_gets_its_mark() {
    let wrongly_marked = CASES.lines().skip(1).filter_map(|line| {
        let [language, word, written, expected] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let mark = mark(
            written,
            &entry(word),
            &language.parse().unwrap(),
            Slips::NONE,
        );
        let got = match mark.slips {
            Slips::NONE if mark.is_right => "right".to_owned(),
            Slips::NONE => "wrong".to_owned(),
            slips => slips.to_string(),
        };
        (got != expected).then(|| format!("{line}: {got}"))
    });
    assert_eq!(wrongly_marked.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn an_answer_is_right_only_if_all_its_slips_are_forgiven() {
    let is_right = |forgiven: &str| {
        mark(
            "pere",
            &entry("Père"),
            &"fr".parse().unwrap(),
            forgiven.parse().unwrap(),
        )
        .is_right
    };
    assert_eq!(
        ["", "accent", "capital", "accent capital"].map(is_right),
        [false, false, false, true]
    );
}

#[test]
fn a_wrong_answer_is_shown_the_form_that_it_was_meant_for() {
    let expected =
        |word, written| mark(written, &entry(word), &"de".parse().unwrap(), Slips::NONE).expected;
    assert_eq!(expected("Auto / Wagen", "Wagn"), "Wagen");
    assert_eq!(expected("der+Tisch", "die Tisch"), "der Tisch");
    assert_eq!(expected("der+Tisch", "Tish"), "Tisch");
}

#[test]
fn entries_with_one_clue_answer_for_each_other_unless_it_is_only_a_label() {
    let answers_for_first = |count: u8, clue: &str| {
        let word = |number| {
            entry(&format!("a{}", char::from(b'a' + number))).with_clue(Clue::new(clue).unwrap())
        };
        let list = List::new("en".parse().unwrap(), (0..count).map(word).collect()).to_playable();
        mark("ab", &list.entries[0], &list.language, Slips::NONE).is_right
    };
    assert_eq!(
        [
            answers_for_first(2, "car"),
            answers_for_first(2, "___"),
            answers_for_first(20, "noun")
        ],
        [true, false, false]
    );
}

#[test]
fn nothing_on_an_open_board_tells_the_word_or_its_length() {
    let board = |word: &str| {
        let entry = entry(&format!("das+{word}")).with_also([format!("{word}chen")]);
        Game::new(
            entry.with_sentence(&format!("Ein {word} ist hier.")),
            writing(),
        )
        .board()
    };
    assert_eq!(board("Haus"), board("Eichhorn"));
    assert_eq!(board("Haus").prompt().sentence(), Some("Ein ___ ist hier."));
}

#[test]
fn a_letter_or_a_hint_is_refused_and_one_answer_ends_the_game() {
    let mut game = Game::new(entry("I"), writing().with_lives(9).unwrap());
    assert_eq!(
        game.play(&Guess::letter("I").unwrap()),
        Err(Refusal::WholeWordWanted)
    );
    assert_eq!(game.hint(), Err(Refusal::NoHintInWriting));
    assert_eq!(game.look(), Err(Refusal::NoLook));
    assert_eq!(game.clone().guess("I"), Ok(Outcome::RightWord));
    game.guess("eye").unwrap();
    assert_eq!(
        (game.status(), game.board().answer()),
        (Status::Lost, Some("I"))
    );
}

#[test]
fn a_look_shows_the_word_until_the_next_move_and_is_saved() {
    let rules = writing()
        .with_look(Look::OnRequest)
        .with_forgiven(Slips::NONE)
        .with_whole_keyboard(true);
    let mut game = Game::new(entry("owl").with_also(["hoot"]), rules);
    assert!(game.board().study().is_none());
    game.look().unwrap();
    assert_eq!(game.board().study().unwrap().word().as_str(), "owl");
    let mut restored = Game::restore(&game.save()).unwrap();
    assert_eq!(restored, game);
    restored.guess("hoot").unwrap();
    assert!(restored.board().is_spelt() && restored.board().was_looked_at());
}

#[test]
fn on_a_hangman_board_the_word_with_its_own_article_is_right() {
    let outcome = |guess| {
        Game::new(
            entry("der+Tisch"),
            Rules::default().with_free_slips(FreeSlips::All),
        )
        .guess(guess)
    };
    assert_eq!(
        ["der Tisch", "die Tisch"].map(outcome),
        [Ok(Outcome::RightWord), Ok(Outcome::WrongWord)]
    );
}

#[test]
fn the_keys_for_writing_are_those_that_some_keyboards_lack() {
    let keys = |rules: Rules| {
        rules
            .with_keys_for([&Solution::new("Café").unwrap()])
            .keyboard()
            .concat()
    };
    assert_eq!(keys(writing()), "é");
    assert_eq!(
        keys(writing().with_language("de".parse().unwrap())),
        "äößüé"
    );
    assert_eq!(
        keys(writing().with_whole_keyboard(true)),
        "abcdefghijklmnopqrstuvwxyzé"
    );
}

#[test]
fn every_spelling_word_has_one_gap_in_its_sentence() {
    for variety in [Variety::British, Variety::American] {
        let lists = spelling::lists(variety);
        let entries = || lists.iter().flat_map(|list| &list.entries);
        assert_eq!(lists.len(), 180);
        assert!(entries().count() >= 1600);
        let gaps = |entry: &&Entry| {
            Game::new(Entry::clone(entry), writing())
                .board()
                .prompt()
                .sentence()
                .unwrap()
                .matches("___")
                .count()
        };
        assert_eq!(
            entries()
                .filter(|entry| gaps(entry) != 1)
                .map(|entry| entry.prompt().sentence())
                .collect::<Vec<_>>(),
            []
        );
    }
    assert!(
        spelling::sentence_for("color", Variety::British)
            .unwrap()
            .contains("color")
    );
}
