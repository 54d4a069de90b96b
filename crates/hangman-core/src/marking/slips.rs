use std::fmt;
use std::str::FromStr;

use strum::VariantArray;

/// A way in which an answer can be inexact although its letters are right. As text it is its name in lower case.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Slip {
    /// An accent is missing, wrong or too many, or is written as a letter: `ae` for `ä`.
    Accent,
    /// The article is missing, wrong or too many.
    Article,
    /// A letter is in the wrong case.
    Capital,
    /// An apostrophe, hyphen or space is missing or too many.
    Sign,
}

impl Slip {
    /// Every slip.
    pub const ALL: &[Self] = Self::VARIANTS;
}

/// A set of [`Slip`]s. As text it is their names, with spaces between.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Slips(u8);

impl Slips {
    /// No slip.
    pub const NONE: Self = Self(0);
    /// What a list forgives unless it says otherwise.
    pub const USUALLY_FORGIVEN: Self = Self::NONE.with(Slip::Capital);

    /// These and one more.
    #[must_use]
    pub const fn with(self, slip: Slip) -> Self {
        Self(self.0 | 1 << slip as u8)
    }

    /// Whether that is one of them.
    #[must_use]
    pub fn has(self, slip: Slip) -> bool {
        self.with(slip) == self
    }

    /// In alphabetical order.
    pub fn iter(self) -> impl Iterator<Item = Slip> {
        Slip::ALL
            .iter()
            .copied()
            .filter(move |&slip| self.has(slip))
    }

    /// Every set, the smallest first. Leaving the article out hides any slip within it, so that is tried last.
    pub(crate) fn every_set() -> Vec<Self> {
        let mut sets: Vec<Self> = (0..1 << Slip::ALL.len()).map(Self).collect();
        sets.sort_by_key(|set| (set.count(), set.has(Slip::Article)));
        sets
    }

    pub(crate) fn and(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    pub(crate) fn are_among(self, others: Self) -> bool {
        self.and(others) == others
    }

    pub(crate) fn count(self) -> u32 {
        self.0.count_ones()
    }
}

impl FromIterator<Slip> for Slips {
    fn from_iter<I: IntoIterator<Item = Slip>>(slips: I) -> Self {
        slips.into_iter().fold(Self::NONE, Self::with)
    }
}

impl fmt::Display for Slips {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(Into::into).collect::<Vec<&str>>().join(" "))
    }
}

impl FromStr for Slips {
    type Err = strum::ParseError;

    fn from_str(names: &str) -> Result<Self, Self::Err> {
        names.split_whitespace().map(str::parse).collect()
    }
}
