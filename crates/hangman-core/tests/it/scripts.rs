//! Any word of any script can be won on its keys.

use hangman_core::solver::{Review, Solver};
use hangman_core::words::{Dealer, Entry};
use hangman_core::{
    Board, Clue, Game, GuessError, Language, Outcome, Refusal, Rules, Solution, Status,
};
use icu_locale::LanguageIdentifier;
use icu_locale::exemplar_chars::ExemplarCharacters;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::{entries, play, played, seeded, speaking};

const KOREAN: &str = "사과 사자 바다 가방 나무 과자 의자 닭 학교 사탕 하늘 구름 가수 수박";
const HINDI: &str = "किताब कमल पानी नमस्ते बिल्ली कुत्ता केला मकान कपड़ा तितली";

/// Presses every key that is a hit, and so makes no miss.
fn press_the_right_keys(mut game: Game) -> Board {
    for key in game.board().keys() {
        let mut tried = game.clone();
        if tried.guess(&key) == Ok(Outcome::Hit) {
            game = tried;
        }
    }
    game.board()
}

#[test]
fn every_row_of_the_script_table_holds() {
    let rows: Vec<&str> = include_str!("../fixtures/scripts.tsv")
        .lines()
        .skip(1)
        .collect();
    assert_eq!(rows.len(), 16);
    for row in rows {
        let [language, word, letters, needed] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("bad row {row}");
        };
        let board = played(word, speaking(language), letters).board();
        assert_eq!(board.score(), Some(6), "{row}");
        let keys = speaking(language).keyboard();
        assert_eq!(board.keys(), keys, "{row}");
        for key in letters.split_whitespace().chain(needed.split_whitespace()) {
            assert!(keys.iter().any(|own| own == key), "{key} in {keys:?}");
        }
    }
}

#[test]
fn the_keys_are_the_alphabet_as_a_child_learns_it() {
    for (language, keys) in [
        ("en", "abcdefghijklmnopqrstuvwxyz"),
        ("la", "abcdefghijklmnopqrstuvwxyz"),
        ("es", "abcdefghijklmnñopqrstuvwxyz"),
        ("tr", "abcçdefgğhıijklmnoöprsştuüvyz"),
        ("vi", "aăâbcdđeêghiklmnoôơpqrstuưvxy"),
        ("el", "αβγδεζηθικλμνξοπρστυφχψω"),
        ("he", "אבגדהוזחטיכלמנסעפצקרשת"),
        ("ar", "ابتثجحخدذرزسشصضطظعغفقكلمنهوي"),
        (
            "ja",
            "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをんー",
        ),
    ] {
        assert_eq!(speaking(language).keyboard().concat(), keys);
    }
    assert_eq!(speaking("hi").keyboard()[0], "अ");
    assert!(!speaking("th").keyboard().concat().contains('ฯ'));
    assert_eq!(
        played("猫", speaking("ja"), "").board().keys(),
        Vec::<String>::new()
    );
}

#[test]
fn the_keys_follow_the_list_and_not_the_word_and_are_saved() {
    let list = entries("cat þorn кот");
    let rules = Rules::default().with_keys_for(list.iter().map(Entry::word));
    for entry in list {
        let game = Game::restore(&Game::new(entry, rules.clone()).save()).unwrap();
        assert_eq!(
            game.board().keys().concat(),
            "abcdefghijklmnopqrstuvwxyzþкот"
        );
    }
}

/// Every tag that ICU has an alphabet for, with that alphabet's letters, vowel signs and marks.
fn alphabets() -> Vec<(String, Vec<String>)> {
    let letters = || 'a'..='z';
    let pairs = letters().flat_map(|a| letters().map(move |b| format!("{a}{b}")));
    let codes = pairs.flat_map(|pair| {
        letters()
            .map(|c| format!("{pair}{c}"))
            .chain([pair.clone()])
            .collect::<Vec<_>>()
    });
    let scripts = "sr-Latn bs-Cyrl uz-Cyrl uz-Arab az-Cyrl pa-Arab sd-Deva ks-Deva kk-Arab ff-Adlm hi-Latn de-CH";
    let with_alphabet = |tag: String| {
        let id: LanguageIdentifier = tag.parse().ok()?;
        let main = ExemplarCharacters::try_new_main(&(&id).into()).ok()?;
        let singles = main.code_points().iter_chars().map(String::from);
        let is_chinese = |sign: &String| {
            sign.starts_with(
                |first| matches!(first, '々' | '\u{3400}'..='\u{9fff}' | '\u{20000}'..),
            )
        };
        let signs: Vec<String> = singles
            .chain(main.strings().iter().map(String::from))
            .filter(|sign| !is_chinese(sign))
            .collect();
        (!signs.is_empty()).then_some((tag, signs))
    };
    codes
        .chain(scripts.split(' ').map(String::from))
        .filter_map(with_alphabet)
        .collect()
}

#[test]
fn a_word_of_any_languages_letters_and_marks_is_won_on_its_keys() {
    let alphabets = alphabets();
    assert!(alphabets.len() > 150, "{}", alphabets.len());
    for (tag, signs) in alphabets {
        let words = prop::collection::vec(any::<Index>(), 1..9).prop_filter_map(
            "it begins with a mark",
            |picks| {
                let text: String = picks.iter().map(|pick| pick.get(&signs).as_str()).collect();
                Solution::lenient(&text).ok()
            },
        );
        proptest!(seeded(12), |(word in words, is_strict: bool)| {
            let rules = speaking(&tag).with_strict_accents(is_strict);
            let board = press_the_right_keys(Game::new(word.clone(), rules));
            prop_assert_eq!(board.score(), Some(6), "{} {}: {}", tag, word, board.progress());
        });
    }
}

#[test]
fn an_everyday_word_needs_no_key_beyond_its_languages() {
    for (language, words) in [
        ("ko", KOREAN),
        ("hi", HINDI),
        ("th", "น้ำ แมว ไก่ โรงเรียน เด็กๆ"),
        ("ar", "أسد مدرسة مستشفى سؤال قرآن بِئْر"),
        ("he", "שָׁלוֹם מלך"),
        ("ja", "がっこう コーヒー きょう"),
        ("fa", "آب مسئله"),
        ("km", "ខ្មែរ"),
        ("my", "ကျောင်း"),
    ] {
        for entry in entries(words) {
            let board = press_the_right_keys(Game::new(entry, speaking(language)));
            assert_eq!(board.score(), Some(6), "{}", board.progress());
            assert_eq!(
                board.keys(),
                speaking(language).keyboard(),
                "{}",
                board.progress()
            );
        }
    }
}

#[test]
fn a_tile_shows_its_found_letters_until_all_are_found() {
    let mut game = played("사과", speaking("ko"), "ㅏ ㄱ");
    let board = game.board();
    assert_eq!((board.progress(), board.lives_left()), ("__", 6));
    assert_eq!(
        [board.found_in(0).concat(), board.found_in(1).concat()],
        ["ㅏ", "ㄱㅏ"]
    );
    assert_eq!(game.guess("ㄱ"), Err(Refusal::AlreadyGuessed("ㄱ".into())));
    play(&mut game, "사 ㅅ");
    assert_eq!((game.board().progress(), game.lives_left()), ("사_", 6));
    assert_eq!(game.hint(), Err(Refusal::HintWouldWin));
    assert_eq!(
        played("किताब", speaking("hi"), "?").board().progress(),
        "कि__"
    );
}

#[test]
fn a_ligature_holds_its_parts_only_where_it_has_no_key() {
    assert_eq!(played("Fuß", speaking("en"), "s").board().progress(), "__ß");
    assert_eq!(played("Fuß", speaking("de"), "s").lives_left(), 5);
}

#[test]
fn what_no_keyboard_has_shows_from_the_start() {
    let mut game = played("oʻahu", Rules::default(), "");
    assert_eq!(game.board().progress(), "_ʻ___");
    assert_eq!(game.guess("ʻ"), Err(GuessError::NotALetter('ʻ').into()));
    for whole in ["oahu", "oʻahu", "o'ahu"] {
        assert_eq!(
            played("oʻahu", Rules::default(), whole).status(),
            Status::Won
        );
    }
    assert_eq!(
        played("بـاب", speaking("ar"), "").board().progress(),
        "_ـ__"
    );
    assert_eq!(played("ʻa", speaking("to"), "").board().progress(), "__");
}

#[test]
fn a_saved_game_of_format_1_keeps_its_moves_and_can_be_won() {
    for (saved, lives) in [
        (
            "game1\t6\thi\t\nword\tकिताब\t15\t7\nmiss\tक\t0\t0\nhit\tब\t4\t1",
            5,
        ),
        ("game1\t6\ten\t\nword\tsüß\t7\t7\nhit\ts\t1\t1", 6),
        ("game1\t6\ten\t\nword\toʻahu\t1f\t1f\nhit\to\t1\t1", 6),
    ] {
        let mut game = Game::restore(saved).unwrap();
        assert_eq!(game.save(), saved);
        game.guess(&game.solution().to_string()).unwrap();
        assert_eq!(game.board().score(), Some(lives), "{saved}");
    }
}

#[test]
fn the_solver_and_the_review_play_by_letters_too() {
    for (language, words) in [
        ("ko", KOREAN),
        ("hi", HINDI),
        ("en", "Fuß cœur oʻahu fuss core"),
    ] {
        let rules = speaking(language);
        let list = entries(words);
        let words = || list.iter().map(Entry::word);
        let solver = Solver::new(words(), &rules);
        let mut misses = 0;
        for word in words() {
            let mut game = Game::new(word.clone(), rules.clone());
            while let Some(suggestion) = solver.suggest(&game.board()) {
                assert!(
                    suggestion.candidates > 0 && rules.keyboard().contains(&suggestion.letter),
                    "{word}: {suggestion:?}"
                );
                game.guess(&suggestion.letter).unwrap();
            }
            assert_eq!(game.status(), Status::Won, "{word}");
            misses += game.board().misses();
            let review = Review::of(&game, words()).unwrap();
            assert_eq!(review.steps.len(), game.turns().len());
            assert!(
                review.steps.iter().all(|step| step.chance > 0.0),
                "{review:?}"
            );
        }
        let sweep = solver.sweep(words(), |_| {}).total;
        assert_eq!((sweep.wins, sweep.misses), (list.len(), misses));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn an_evil_game_never_lies_about_a_letter_in_a_tile(
        words in prop::collection::vec("[가나각낙사과]{2}", 2..20),
        moves in prop::collection::vec("[ㄱㄴㅅㅏㅗ가?]", 0..10),
        seed: u64,
    ) {
        let list = entries(&words.join(" "));
        let mut game = Game::evil(&list, speaking("ko"), &mut Dealer::with_seed(seed)).unwrap();
        let mut seen = Vec::new();
        for played in moves.iter().map(|text| text.parse().unwrap()) {
            if game.make(&played).is_ok() {
                seen.push((played, game.board()));
            }
        }
        let mut honest = Game::new(game.solution().clone(), game.rules().clone());
        for (played, board) in seen {
            honest.make(&played).unwrap();
            prop_assert_eq!(honest.board(), board);
        }
    }
}

#[test]
fn a_clue_loses_the_answers_forms_but_not_other_words() {
    for (language, answer, clue, masked) in [
        ("en", "jump", "The frog jumps", "The frog ___s"),
        ("en", "rain", "A Rainbow follows it", "A ___bow follows it"),
        (
            "en",
            "sun",
            "Sunflowers face it, not sundry things",
            "___flowers face it, not sundry things",
        ),
        ("en", "run", "She is running", "She is ___ning"),
        ("en", "bake", "Baking bread", "___ing bread"),
        ("en", "cherry", "Cherries are red", "___ies are red"),
        ("en", "sea lion", "Sea-lions bark", "___s bark"),
        (
            "en",
            "cat",
            "Cats, not a catalogue or a bobcat",
            "___s, not a catalogue or a bobcat",
        ),
        (
            "en",
            "car",
            "Not a carpet, nor care",
            "Not a carpet, nor care",
        ),
        (
            "en",
            "rest",
            "Resting in a restaurant",
            "___ing in a restaurant",
        ),
        ("en", "rain", "A rainbow", "A ___bow"),
        ("en", "star", "Starry at the start", "___ry at the start"),
        ("de", "Straße", "Die Strassenbahn", "Die ___nbahn"),
        ("de", "Tür", "Türen, nicht Türme", "___en, nicht Türme"),
        ("ko", "말", "정말 빠른 말은 말씀", "정말 빠른 ___은 말씀"),
        ("ko", "사과", "사과는 빨갛다", "___는 빨갛다"),
    ] {
        let language: Language = language.parse().unwrap();
        let safe = Clue::new(clue)
            .unwrap()
            .without_forms_of(&Solution::new(answer).unwrap(), &language);
        assert_eq!(safe.as_str(), masked);
    }
}

#[test]
fn a_list_with_kana_is_japanese() {
    assert_eq!(
        Language::of_script("学校 先生 図書館 ねこ").unwrap().tag(),
        "ja"
    );
    assert_eq!(Language::of_script("学校 先生").unwrap().tag(), "zh");
}
