use similar::{Algorithm, DiffTag, capture_diff_slices};
use unicode_segmentation::UnicodeSegmentation;

/// A stretch of what was written, and what should stand there. Either may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stretch {
    /// The learner's letters.
    pub written: String,
    /// The right ones.
    pub expected: String,
}

impl Stretch {
    /// Whether the two are the same.
    #[must_use]
    pub fn is_right(&self) -> bool {
        self.written == self.expected
    }
}

/// Two spellings side by side, cut where they begin or cease to agree.
///
/// ```
/// let stretches = hangman_core::marking::difference("iland", "island");
/// let pairs: Vec<_> = stretches.iter().map(|own| (&*own.written, &*own.expected)).collect();
/// assert_eq!(pairs, [("i", "i"), ("", "s"), ("land", "land")]);
/// ```
#[must_use]
pub fn difference(written: &str, expected: &str) -> Vec<Stretch> {
    let [written, expected] =
        [written, expected].map(|text| text.graphemes(true).collect::<Vec<_>>());
    let mut stretches: Vec<Stretch> = Vec::new();
    for change in capture_diff_slices(Algorithm::Myers, &written, &expected) {
        let (tag, own, right) = change.as_tag_tuple();
        let (own, right) = (written[own].concat(), expected[right].concat());
        match stretches.last_mut() {
            Some(last) if !last.is_right() && tag != DiffTag::Equal => {
                last.written += &own;
                last.expected += &right;
            }
            _ => stretches.push(Stretch {
                written: own,
                expected: right,
            }),
        }
    }
    stretches
}

/// How many characters of the two do not agree.
pub(super) fn distance(written: &str, expected: &str) -> usize {
    let wrong = difference(written, expected)
        .into_iter()
        .filter(|stretch| !stretch.is_right());
    wrong
        .map(|stretch| stretch.written.chars().count() + stretch.expected.chars().count())
        .sum()
}
