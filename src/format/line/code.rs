//! Arrays in source code: Python's lists, numpy's print-outs, and the initialisers of C and Java.

use super::words::{CLOSING, FIELD_SEPARATORS, OPENING};

/// The bracketed parts of a line, which are its rows if it is a list of them.
pub fn bracketed(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(CLOSING).filter_map(|piece| {
        let start = match CLOSING.iter().position(|&closing| piece.ends_with(closing)) {
            Some(kind) => piece.rfind(OPENING[kind])?,
            // The last piece may lack its closing bracket.
            None => piece.rfind(OPENING)?,
        };
        Some(&piece[start..])
    })
}

/// The text inside a line's brackets: `board = [[5, 3, …],` gives `5, 3, …`.
pub fn unbracketed(text: &str) -> &str {
    let text = without_comment(text);
    if has_stray_bracket(text) {
        return text;
    }
    before_closing_bracket(after_opening_bracket(text))
}

/// Takes a `//` comment off a line that looks like a row of an array.
fn without_comment(text: &str) -> &str {
    match text.split_once(" //") {
        Some((code, _)) if code.contains(OPENING) || code.ends_with(',') => code,
        _ => text,
    }
}

/// Whether a line is a sheet's row with empty cells, in which a bracket without a partner has a field to itself.
fn has_stray_bracket(text: &str) -> bool {
    let has_empty_fields = [",,", ";;", "\t\t"].iter().any(|empty| text.contains(empty));
    let is_lone_bracket = |field: &str| {
        field.trim().trim_matches('"').len() == 1 && (field.contains(OPENING) || field.contains(CLOSING))
    };
    has_empty_fields
        && text.contains(OPENING) != text.contains(CLOSING)
        && text.split(FIELD_SEPARATORS).any(is_lone_bracket)
}

/// Whether the text outside a bracket is code, and has no cells that would be lost with it.
fn is_code(outside: &str) -> bool {
    outside.contains('=') || !outside.contains(|c: char| c.is_ascii_digit() || "-_*?".contains(c))
}

/// Takes off the code up to the bracket that opens the cells, if there is one.
fn after_opening_bracket(text: &str) -> &str {
    // A declaration may have brackets of its own: `int grid[81] = new int[] {`.
    let before_comma = text.split(',').next().unwrap_or_default();
    let is_declaration = before_comma.contains('=') || before_comma.contains("new ");
    if is_declaration && let Some(opening) = before_comma.rfind(OPENING) {
        return &text[opening + 1..];
    }
    match text.split_once(OPENING) {
        Some((before, inside)) if is_code(before) && !before.trim_end().ends_with('.') => inside,
        _ => text,
    }
}

/// Takes off the code from the bracket that closes the cells, if there is one.
fn before_closing_bracket(text: &str) -> &str {
    match text.rsplit_once([']', '}']).or(text.rsplit_once(')')) {
        Some((inside, after)) if is_code(after) && !after.contains('.') => without_trailing_comma(inside),
        _ => text,
    }
}

/// Takes the comma and brackets off the end of a list. If other items are empty, the last is a blank too, and stays.
fn without_trailing_comma(items: &str) -> &str {
    let trimmed = items.trim_end_matches(|c: char| c.is_whitespace() || CLOSING.contains(&c) || c == ',');
    let ending = &items[trimmed.len()..];
    let has_spare_ending =
        !ending.is_empty() && ending.split(CLOSING).all(|gap| gap.matches(',').count() <= 1);
    if has_spare_ending && trimmed.split(',').all(|item| !item.trim().is_empty()) { trimmed } else { items }
}
