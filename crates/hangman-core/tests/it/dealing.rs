use std::collections::{BTreeMap, BTreeSet};

use hangman_core::Rules;
use hangman_core::words::{self, Dealer, Difficulty, Entry};

use crate::entries;

fn deal(dealer: &mut Dealer, list: &[Entry]) -> String {
    dealer.deal(list).unwrap().word().to_string()
}

#[test]
fn a_seed_deals_the_same_words_everywhere() {
    let (list, mut dealer) = (entries("a b c d e f g h i j"), Dealer::with_seed(42));
    assert_eq!(
        (0..10)
            .map(|_| deal(&mut dealer, &list))
            .collect::<String>(),
        "jcfdeghaib"
    );
}

#[test]
fn no_word_comes_again_until_the_list_is_used_up() {
    let (list, mut dealer) = (entries("a b c d e f g h i j"), Dealer::with_seed(1));
    for _ in 0..3 {
        assert_eq!(
            (0..10)
                .map(|_| deal(&mut dealer, &list))
                .collect::<BTreeSet<_>>()
                .len(),
            10
        );
    }
    assert!(dealer.deal::<Entry>(&[]).is_none());
}

#[test]
fn dealing_is_uniform() {
    let (list, mut counts) = (entries("a b c d e"), BTreeMap::new());
    for seed in 0..5000 {
        *counts
            .entry(deal(&mut Dealer::with_seed(seed), &list))
            .or_insert(0) += 1;
    }
    assert!(
        counts.len() == 5 && counts.values().all(|count| (900..1100).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn difficulties_are_thirds_and_not_by_length_alone() {
    let rules = Rules::default();
    let bank: Vec<&Entry> = words::bank(rules.language()).unwrap().iter().collect();
    let thirds = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard]
        .map(|level| level.select(&bank, &rules));
    let all: BTreeSet<&str> = thirds
        .iter()
        .flatten()
        .map(|entry| entry.word().as_str())
        .collect();
    assert_eq!(all.len(), bank.len());
    for third in &thirds {
        assert!(third.len().abs_diff(bank.len() / 3) <= 1);
        assert!(third.iter().any(|entry| entry.word().letter_count() == 6));
    }
}

#[test]
fn rare_letters_make_a_word_hard_in_any_list() {
    let list = entries("jazzy eaten tease quick state asset");
    let hard = Difficulty::Hard.select(&list.iter().collect::<Vec<_>>(), &Rules::default());
    assert_eq!(
        hard.iter()
            .map(|entry| entry.word().as_str())
            .collect::<BTreeSet<_>>(),
        ["jazzy", "quick"].into()
    );
    assert_eq!(
        Difficulty::Easy
            .select(&[&list[0]], &Rules::default())
            .len(),
        1
    );
}
