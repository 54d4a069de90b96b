//! Tells when the class may be right and the teacher wrong.

use std::sync::LazyLock;

use hangman_core::words::spelling::{self, Variety};
use hangman_core::words::{self, first};
use rustc_hash::FxHashSet;

/// Two pupils may have copied from each other.
pub(super) const SEVERAL: usize = 3;
/// In a word of up to this many letters, two changes make another word.
const SHORT_WORD: usize = 4;

/// The words of all our own lists, in lower case.
static KNOWN: LazyLock<FxHashSet<String>> = LazyLock::new(|| {
    let banks = words::bank_languages().filter_map(|tag| words::bank(&tag.parse().ok()?));
    let first_words = first::languages().filter_map(|tag| first::list(&tag.parse().ok()?, None));
    let spelling_lists = [Variety::British, Variety::American]
        .into_iter()
        .flat_map(spelling::lists);
    let lists = banks
        .chain(first_words)
        .chain([words::wide()])
        .chain(spelling_lists.map(|list| &list.entries[..]));
    lists
        .flatten()
        .map(|entry| entry.word().as_str().to_lowercase())
        .collect()
});

/// A word that our lists have is no typo, however many misspell it alike.
pub(super) fn may_be_a_typo(word: &str, was_spelt: bool) -> bool {
    !was_spelt || !KNOWN.contains(&word.to_lowercase())
}

/// The wrong answer that several gave, and how many, if the teacher may have meant it: it is close to her word, and
/// either our lists have theirs and lack hers, or nobody `was_spelt` hers. `written` has the commonest first.
pub fn likely_typo<'a>(
    word: &str,
    written: impl IntoIterator<Item = (&'a str, usize)>,
    was_spelt: bool,
) -> Option<(&'a str, usize)> {
    let word = word.to_lowercase();
    let most_changes = if word.chars().count() <= SHORT_WORD {
        1
    } else {
        2
    };
    let mut shared = written.into_iter().filter(|&(_, count)| count >= SEVERAL);
    shared.find(|(answer, _)| {
        let answer = answer.to_lowercase();
        let by_our_lists = || match (KNOWN.contains(&word), KNOWN.contains(&answer)) {
            (false, true) => true,
            (true, false) => false,
            _ => !was_spelt,
        };
        (1..=most_changes).contains(&strsim::osa_distance(&word, &answer)) && by_our_lists()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_pupils_with_the_same_close_answer_suggest_a_typo() {
        assert_eq!(
            likely_typo("Brigde", [("bridge", 3)], true),
            Some(("bridge", 3))
        );
        assert_eq!(likely_typo("brigde", [("bridge", 2)], false), None);
    }

    #[test]
    fn two_changes_make_another_word_of_a_short_one() {
        assert_eq!(likely_typo("cat", [("cow", 9)], false), None);
        assert!(likely_typo("acomodate", [("accommodate", 9)], false).is_some());
    }

    #[test]
    fn a_common_misspelling_of_a_known_word_is_no_typo_of_the_teachers() {
        assert_eq!(
            [true, false].map(|was_spelt| likely_typo("because", [("becaues", 9)], was_spelt)),
            [None, None]
        );
    }

    #[test]
    fn a_word_that_we_do_not_know_is_doubted_only_if_nobody_has_written_it() {
        let is_doubted = |was_spelt| likely_typo("ksiazkka", [("ksiazka", 3)], was_spelt).is_some();
        assert_eq!([true, false].map(is_doubted), [false, true]);
    }
}
