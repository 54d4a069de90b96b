use crate::picture::Theme;

/// A picture's base and that many of its parts, as the content of an `svg` element.
pub fn svg(theme: Theme, parts: usize) -> String {
    let groups = match theme {
        Theme::Gallows => include_str!("../../../templates/pictures/gallows.svg"),
        Theme::Balloons => include_str!("../../../templates/pictures/balloons.svg"),
        Theme::Snowman => include_str!("../../../templates/pictures/snowman.svg"),
    };
    // An empty line stands between two parts.
    groups.split("\n\n").take(1 + parts).collect()
}
