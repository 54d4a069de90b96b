//! The pictures. Each is a stack of layers, and a layer says at which stages of a game it shows.

use hangman_core::{Board, Status};
use serde::{Deserialize, Serialize};

/// The stage of a lost game.
pub const LAST_STAGE: usize = 10;

/// The picture that a player chooses.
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
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    #[default]
    Gallows,
    Balloons,
    Snowman,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::Gallows, Self::Balloons, Self::Snowman];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picture {
    Gallows,
    Balloons,
    Snowman,
    /// The story's gallows.
    Night,
}

impl From<Theme> for Picture {
    fn from(theme: Theme) -> Self {
        match theme {
            Theme::Gallows => Self::Gallows,
            Theme::Balloons => Self::Balloons,
            Theme::Snowman => Self::Snowman,
        }
    }
}

/// A layer as text. Spaces are transparent.
pub struct Layer {
    pub colour: &'static str,
    pub rows: std::str::Lines<'static>,
}

impl Picture {
    pub fn of_run(theme: Theme, has_story: bool) -> Self {
        if has_story && theme == Theme::Gallows {
            Self::Night
        } else {
            theme.into()
        }
    }

    /// Each layer of the drawing: its stages, which stand in a comment before it, and its SVG.
    pub fn drawing(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let drawing = match self {
            Self::Gallows => include_str!("../../templates/pictures/gallows.svg"),
            Self::Balloons => include_str!("../../templates/pictures/balloons.svg"),
            Self::Snowman => include_str!("../../templates/pictures/snowman.svg"),
            Self::Night => include_str!("../../templates/pictures/night.svg"),
        };
        let layers = drawing
            .split("<!-- ")
            .filter_map(|layer| layer.split_once(" -->"));
        layers.map(|(stages, shapes)| (stages, shapes.trim()))
    }

    /// The text layers that show at this stage, from the back. Each begins `== colour stages`.
    pub fn layers(self, stage: Stage) -> impl Iterator<Item = Layer> {
        let text = match self {
            Self::Gallows => include_str!("../../assets/pictures/gallows.txt"),
            Self::Balloons => include_str!("../../assets/pictures/balloons.txt"),
            Self::Snowman => include_str!("../../assets/pictures/snowman.txt"),
            Self::Night => include_str!("../../assets/pictures/night.txt"),
        };
        text.trim_start_matches("== ")
            .split("\n== ")
            .filter_map(move |layer| {
                let (heading, rows) = layer.split_once('\n')?;
                let (colour, stages) = heading.split_once(' ')?;
                stage.is_among(stages).then(|| Layer {
                    colour,
                    rows: rows.lines(),
                })
            })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// From 0 to [`LAST_STAGE`].
    Step(usize),
    Won,
}

impl Stage {
    pub fn of(board: &Board) -> Self {
        match board.status() {
            Status::Won => Self::Won,
            _ => Self::with_lives(board.lives_left().into(), board.rules().lives().into()),
        }
    }

    /// With few lives a picture starts part of the way, so that the last miss ends it.
    pub fn with_lives(left: usize, lives: usize) -> Self {
        Self::Step(if lives <= LAST_STAGE {
            LAST_STAGE - left
        } else {
            (lives - left) * LAST_STAGE / lives
        })
    }

    /// Whether it is in a list such as `0-4 7 won`.
    pub fn is_among(self, stages: &str) -> bool {
        stages.split(' ').any(|range| match self {
            Self::Won => range == "won",
            Self::Step(step) => {
                let (first, last) = range.split_once('-').unwrap_or((range, range));
                matches!((first.parse(), last.parse()), (Ok(first), Ok(last)) if (first..=last).contains(&step))
            }
        })
    }
}
