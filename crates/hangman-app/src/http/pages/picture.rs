use std::sync::OnceLock;

use crate::picture::{LAST_STAGE, Picture, Stage};

const STAGES: usize = LAST_STAGE + 2;

/// The layers of a picture that show at this stage, as the content of an `svg` element.
pub fn svg(picture: Picture, stage: Stage) -> &'static str {
    static DRAWN: [[OnceLock<String>; STAGES]; 4] =
        [const { [const { OnceLock::new() }; STAGES] }; 4];
    let index = match stage {
        Stage::Step(step) => step,
        Stage::Won => LAST_STAGE + 1,
    };
    DRAWN[picture as usize][index].get_or_init(|| draw(picture, stage))
}

/// In a drawing, a comment with its stages stands before each layer.
fn draw(picture: Picture, stage: Stage) -> String {
    let drawing = match picture {
        Picture::Gallows => include_str!("../../../templates/pictures/gallows.svg"),
        Picture::Balloons => include_str!("../../../templates/pictures/balloons.svg"),
        Picture::Snowman => include_str!("../../../templates/pictures/snowman.svg"),
        Picture::Night => include_str!("../../../templates/pictures/night.svg"),
    };
    let layers = drawing
        .split("<!-- ")
        .filter_map(|layer| layer.split_once(" -->"));
    layers
        .filter(|(stages, _)| stage.is_among(stages))
        .map(|(_, shapes)| shapes.trim())
        .collect()
}
