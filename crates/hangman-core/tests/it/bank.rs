use std::collections::{BTreeMap, BTreeSet};

use hangman_core::words::{self, Dealer, Entry};
use hangman_core::{Clue, Game, Language, Rules};

const SMALL_WORDS: &str = "the and for not with your you der die das les des une del los las";

fn bank(tag: &str) -> &'static [Entry] {
    words::bank(&tag.parse().unwrap()).unwrap()
}

fn parts(text: &str) -> Vec<String> {
    text.to_lowercase()
        .split(|c: char| !c.is_alphabetic())
        .filter(|part| !part.is_empty())
        .map(Into::into)
        .collect()
}

fn stem(part: &str) -> &str {
    let stems = ["ing", "ers", "er", "ed", "es", "ly", "s", "e", "y"]
        .iter()
        .filter_map(|end| part.strip_suffix(end));
    stems
        .into_iter()
        .find(|stem| stem.len() >= 4)
        .unwrap_or(part)
}

fn sizes(bank: &[Entry]) -> BTreeMap<&str, usize> {
    let mut sizes = BTreeMap::new();
    for entry in bank {
        *sizes.entry(entry.category().unwrap()).or_default() += 1;
    }
    sizes
}

#[test]
fn dealing_from_a_bank_unread_gives_the_same_words() {
    for tag in words::bank_languages() {
        let language = tag.parse().unwrap();
        for seed in 0..2000 {
            let [mut unread, mut read] = [seed; 2].map(Dealer::with_seed);
            for _ in 0..2 {
                assert_eq!(
                    unread.deal_from_bank(&language).as_ref(),
                    read.deal(bank(tag))
                );
            }
        }
    }
    assert_eq!(Dealer::new().deal_from_bank(&"fi".parse().unwrap()), None);
}

#[test]
fn the_english_bank_needs_no_keys_beyond_the_alphabet() {
    let rules = Rules::default().with_strict_accents(true);
    assert_eq!(
        rules
            .clone()
            .with_keys_for(bank("en").iter().map(Entry::word)),
        rules
    );
}

#[test]
fn the_banks_are_large_and_varied() {
    let english = bank("en");
    let count = |fits: fn(&Entry) -> bool| english.iter().filter(|entry| fits(entry)).count();
    assert!(english.len() >= 3000 && sizes(english).len() >= 24);
    assert!(sizes(english).values().all(|&size| size >= 40));
    assert!(count(|entry| entry.word().as_str().contains(' ')) >= 200);
    assert!(count(|entry| entry.word().is_one_word() && entry.word().letter_count() == 5) >= 300);
    assert_eq!(
        words::bank_languages().collect::<Vec<_>>(),
        ["en", "de", "es", "fr"]
    );
    assert!(words::bank_languages().all(|tag| bank(tag).len() >= 300));
}

#[test]
fn every_category_file_is_built_in() {
    for tag in words::bank_languages() {
        let files =
            std::fs::read_dir(format!("{}/data/{tag}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let files: BTreeSet<String> = files
            .map(|file| file.unwrap().file_name().into_string().unwrap())
            .collect();
        assert_eq!(
            files,
            sizes(bank(tag))
                .keys()
                .map(|category| format!("{category}.txt"))
                .collect()
        );
    }
}

#[test]
fn no_word_or_clue_comes_twice() {
    for tag in words::bank_languages() {
        let mut seen = BTreeSet::new();
        for entry in bank(tag) {
            assert!(
                seen.insert(parts(entry.word().as_str()).concat()),
                "{entry:?}"
            );
            assert!(seen.insert(entry.clue().unwrap().to_string()), "{entry:?}");
        }
    }
}

#[test]
fn no_clue_gives_away_its_word_or_a_stem_or_part_of_it() {
    for tag in words::bank_languages() {
        for entry in bank(tag) {
            let clue = entry.clue().unwrap().as_str();
            assert!(
                (8..=100).contains(&clue.chars().count()) && Clue::new(clue).is_ok(),
                "{entry:?}"
            );
            let own = parts(entry.word().as_str());
            let telling = own.iter().filter(|part| {
                own.len() == 1
                    || (part.len() > 2 && !SMALL_WORDS.split(' ').any(|small| small == *part))
            });
            for part in telling {
                let part = if tag == "en" { stem(part) } else { part };
                assert!(
                    !parts(clue).iter().any(|word| word.starts_with(part)),
                    "{entry:?}"
                );
            }
            let board = Game::new(
                entry.clone(),
                Rules::default().with_language(tag.parse().unwrap()),
            )
            .board();
            assert_eq!(
                (board.clue(), board.category()),
                (Some(clue), entry.category())
            );
        }
    }
}

#[test]
fn the_wide_list_is_plain_words() {
    let wide: BTreeSet<&str> = words::wide()
        .iter()
        .map(|entry| entry.word().as_str())
        .collect();
    assert!(wide.len() >= 10_000 && wide.len() == words::wide().len());
    assert!(
        wide.iter()
            .all(|word| word.bytes().all(|byte| byte.is_ascii_lowercase()))
    );
    assert!(words::bank(&"sv".parse::<Language>().unwrap()).is_none());
}

#[test]
fn the_daily_schedule_is_fixed_and_does_not_repeat_for_five_years() {
    let schedule: Vec<&str> = include_str!("../../data/daily.txt")
        .lines()
        .filter(|line| !line.starts_with('#'))
        .collect();
    let in_bank: BTreeSet<&str> = bank("en")
        .iter()
        .map(|entry| entry.word().as_str())
        .collect();
    assert!(schedule.iter().all(|word| in_bank.contains(word)));
    assert_eq!(
        schedule.iter().collect::<BTreeSet<_>>().len(),
        schedule.len()
    );
    assert!(schedule.len() > 5 * 366);
    assert_eq!(
        [-1, 0, 20_812, 30_000].map(|day| words::daily(day).word().as_str()),
        ["porcupine", "filter", "pulsar", "limpet"]
    );
}
