//! Arrays in source code: Python's lists, numpy's print-outs, and the initialisers of C and Java.

use super::words::{CLOSING, OPENING};

/// The bracketed parts of a line, which are its rows if it is a list of them.
pub fn bracketed(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(CLOSING).filter_map(|piece| {
        let kind = CLOSING.iter().position(|&closing| piece.ends_with(closing));
        Some(&piece[kind.map_or_else(|| piece.rfind(OPENING), |kind| piece.rfind(OPENING[kind]))?..])
    })
}

/// The text inside a line's brackets: `board = [[5, 3, …],` gives `5, 3, …`.
pub fn unbracketed(text: &str) -> &str {
    let text = text
        .split_once(" //")
        .filter(|(code, _)| code.contains(OPENING) || code.ends_with(','))
        .map_or(text, |(code, _)| code);
    let is_field = |field: &str| {
        field.trim().trim_matches('"').len() == 1
            && field.contains(|c| OPENING.contains(&c) || CLOSING.contains(&c))
    };
    // Without its partner, in a sheet that has empty cells, a bracket is a stray mark.
    let is_sheet = [",,", ";;", "\t\t"].iter().any(|empty| text.contains(empty));
    if is_sheet
        && text.contains(OPENING) != text.contains(CLOSING)
        && text.split([',', ';', '\t']).any(is_field)
    {
        return text;
    }
    let is_code = |outside: &str| {
        outside.contains('=') || !outside.contains(|c: char| c.is_ascii_digit() || "-_*?".contains(c))
    };
    // A declaration may have brackets of its own: `int grid[81] = new int[] {`.
    let declaration = text.split(',').next().filter(|start| start.contains('=') || start.contains("new "));
    let inside = match (declaration.and_then(|start| start.rfind(OPENING)), text.split_once(OPENING)) {
        (Some(opening), _) => &text[opening + 1..],
        (_, Some((before, inside))) if is_code(before) && !before.trim_end().ends_with('.') => inside,
        _ => text,
    };
    match inside.rsplit_once([']', '}']).or(inside.rsplit_once(')')) {
        Some((inside, after)) if is_code(after) && !after.contains('.') => without_trailing_comma(inside),
        _ => inside,
    }
}

/// Unless there are other empty places, which would make the last one a blank too.
fn without_trailing_comma(items: &str) -> &str {
    let trimmed = items.trim_end_matches(|c: char| c.is_whitespace() || CLOSING.contains(&c) || c == ',');
    let is_spare = items.len() > trimmed.len()
        && items[trimmed.len()..].split(CLOSING).all(|gap| gap.matches(',').count() <= 1);
    if is_spare && trimmed.split(',').all(|item| !item.trim().is_empty()) { trimmed } else { items }
}
