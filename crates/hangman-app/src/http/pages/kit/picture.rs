use std::sync::OnceLock;

use crate::values::picture::{LAST_STAGE, Picture, Stage};

const STAGES: usize = LAST_STAGE + 2;

/// The layers of a picture that show at this stage, as the content of an `svg` element.
pub fn svg(picture: Picture, stage: Stage) -> &'static str {
    static DRAWN: [[OnceLock<String>; STAGES]; 4] =
        [const { [const { OnceLock::new() }; STAGES] }; 4];
    let index = match stage {
        Stage::Step(step) => step,
        Stage::Won => LAST_STAGE + 1,
    };
    DRAWN[picture as usize][index].get_or_init(|| {
        let shown = picture
            .drawing()
            .filter(|(stages, _)| stage.is_among(stages));
        shown.map(|(_, shapes)| shapes).collect()
    })
}
