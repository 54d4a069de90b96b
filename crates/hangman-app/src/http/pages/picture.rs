use std::sync::LazyLock;

use crate::picture::Theme;

/// In each, an empty line stands between two parts.
const DRAWINGS: [&str; 3] = [
    include_str!("../../../templates/pictures/gallows.svg"),
    include_str!("../../../templates/pictures/balloons.svg"),
    include_str!("../../../templates/pictures/snowman.svg"),
];

/// A picture's base and that many of its parts, as the content of an `svg` element.
pub fn svg(theme: Theme, parts: usize) -> &'static str {
    static PART_ENDS: LazyLock<[Vec<usize>; 3]> = LazyLock::new(|| {
        DRAWINGS.map(|drawing| drawing.match_indices("\n\n").map(|(end, _)| end).collect())
    });
    let index = match theme {
        Theme::Gallows => 0,
        Theme::Balloons => 1,
        Theme::Snowman => 2,
    };
    let drawing = DRAWINGS[index];
    PART_ENDS[index]
        .get(parts)
        .map_or(drawing, |&end| &drawing[..end])
}
