use ratatui::style::Style;
use ratatui::text::Line;

/// A text as lines of at most `width` columns.
pub fn wrap(text: &str, width: usize, style: Style) -> Vec<Line<'static>> {
    textwrap::wrap(text, width)
        .into_iter()
        .map(|line| Line::styled(line.into_owned(), style))
        .collect()
}
