//! The three pictures. Each is a base and ten parts, which misses add one by one.

use hangman_core::Board;
use serde::{Deserialize, Serialize};

pub const PARTS: usize = 10;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    clap::ValueEnum,
    utoipa::ToSchema,
)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    Gallows,
    Balloons,
    Snowman,
}

/// The base or a part, as text. Spaces are transparent.
pub struct Layer {
    pub colour: &'static str,

    pub rows: std::str::Lines<'static>,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::Gallows, Self::Balloons, Self::Snowman];

    /// The name in options, forms and the database. It is no label.
    pub fn name(self) -> &'static str {
        match self {
            Self::Gallows => "gallows",
            Self::Balloons => "balloons",
            Self::Snowman => "snowman",
        }
    }

    /// The layers that show on this board, from the base up.
    pub fn layers(self, board: &Board) -> impl Iterator<Item = Layer> + use<> {
        let text = match self {
            Self::Gallows => include_str!("../assets/pictures/gallows.txt"),
            Self::Balloons => include_str!("../assets/pictures/balloons.txt"),
            Self::Snowman => include_str!("../assets/pictures/snowman.txt"),
        };
        let layers = text
            .trim_start_matches("== ")
            .split("\n== ")
            .filter_map(|layer| {
                let (colour, rows) = layer.split_once('\n')?;
                Some(Layer {
                    colour,
                    rows: rows.lines(),
                })
            });
        layers.take(1 + parts_drawn(board))
    }
}

/// With fewer lives than parts the picture starts part-drawn, so that the last miss completes it.
pub fn parts_drawn(board: &Board) -> usize {
    let lives = usize::from(board.rules().lives());
    let left = usize::from(board.lives_left());
    if lives <= PARTS {
        PARTS - left
    } else {
        (lives - left) * PARTS / lives
    }
}
