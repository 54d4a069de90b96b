//! Tells when the class may be right and the teacher wrong.

/// Two pupils may have copied from each other.
const SEVERAL: usize = 3;
/// In a word of up to this many letters, two changes make another word.
const SHORT_WORD: usize = 4;

/// The wrong answer that several gave, if it is close to the teacher's word, and how many gave it.
/// `written` has the commonest first.
pub fn likely_typo<'a>(
    word: &str,
    written: impl IntoIterator<Item = (&'a str, usize)>,
) -> Option<(&'a str, usize)> {
    let word = word.to_lowercase();
    let most_changes = if word.chars().count() <= SHORT_WORD {
        1
    } else {
        2
    };
    let mut shared = written.into_iter().filter(|&(_, count)| count >= SEVERAL);
    shared.find(|(answer, _)| strsim::osa_distance(&word, &answer.to_lowercase()) <= most_changes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_pupils_with_the_same_close_answer_suggest_a_typo() {
        assert_eq!(likely_typo("Brigde", [("bridge", 3)]), Some(("bridge", 3)));
        assert_eq!(likely_typo("brigde", [("bridge", 2)]), None);
    }

    #[test]
    fn two_changes_make_another_word_of_a_short_one() {
        assert_eq!(likely_typo("cat", [("cow", 9)]), None);
        assert!(likely_typo("acomodate", [("accommodate", 9)]).is_some());
    }
}
