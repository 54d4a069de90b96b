//! A pupil's garden. Each word that she learns adds a part to a plant, and every tenth finishes one.

macro_rules! plants {
    ($($name:literal),*) => { [$(include_str!(concat!("../../../../assets/garden/", $name, ".svg"))),*] };
}

/// Each line of a file is one part.
const PLANTS: [&str; 12] = plants![
    "sunflower",
    "tulip",
    "strawberry",
    "daisy",
    "mushroom",
    "bluebell",
    "cactus",
    "poppy",
    "pumpkin",
    "fir",
    "rose",
    "apple-tree"
];
const PARTS: usize = 10;
/// Room for 1,200 words.
const MOST_IN_THE_BED: usize = 120;

pub struct Garden {
    pub words: usize,
}

impl Garden {
    /// A plant that she has just finished stays in front until her next word.
    fn in_the_bed(&self) -> usize {
        self.words.saturating_sub(1) / PARTS
    }

    /// The parts of the plant in front.
    pub fn growing(&self) -> String {
        let parts = self.words - self.in_the_bed() * PARTS;
        PLANTS[self.in_the_bed() % PLANTS.len()]
            .lines()
            .take(parts)
            .collect()
    }

    /// The kinds of the plants in the bed, as indexes into [`Self::kinds`].
    pub fn bed(&self) -> impl Iterator<Item = usize> {
        (0..self.in_the_bed().min(MOST_IN_THE_BED)).map(|place| place % PLANTS.len())
    }

    pub fn kinds(&self) -> &'static [&'static str] {
        &PLANTS[..self.in_the_bed().min(PLANTS.len())]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_word_of_a_year_changes_the_garden() {
        let looks = |words| (Garden { words }.bed().count(), Garden { words }.growing());
        assert!((0..1200).all(|words| looks(words) != looks(words + 1)));
        assert!(PLANTS.iter().all(|plant| plant.lines().count() == PARTS));
    }
}
