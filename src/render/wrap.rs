//! Breaks text into lines, which SVG doesn't do by itself.

/// The distance from one line of text to the next, in font sizes.
pub const LINE_HEIGHT: f32 = 1.3;
/// A generous guess at the width of a letter, in font sizes.
const LETTER_WIDTH: f32 = 0.53;
/// A line has room for this many letters, however narrow the picture is.
const FEWEST_COLUMNS: f32 = 8.0;
/// Chinese, Japanese and Korean letters start here. They are twice as wide as others.
const FIRST_WIDE_LETTER: char = '\u{2e80}';

/// Breaks a `text` into lines that fit a `width` at that font `size`. A word that is longer than a line is cut.
pub fn wrapped(text: &str, width: f32, size: f32) -> Vec<String> {
    let most_columns = (width / (size * LETTER_WIDTH)).max(FEWEST_COLUMNS) as usize;
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        let letters: Vec<char> = word.chars().collect();
        let has_wide_letters = columns(word) > letters.len();
        let letters_per_line = if has_wide_letters { most_columns / 2 } else { most_columns };
        for part in letters.chunks(letters_per_line) {
            let part = String::from_iter(part);
            match lines.last_mut() {
                Some(line) if columns(line) + 1 + columns(&part) <= most_columns => {
                    line.push(' ');
                    line.push_str(&part);
                }
                _ => lines.push(part),
            }
        }
    }
    lines
}

/// The width of a text, counted in narrow letters.
fn columns(text: &str) -> usize {
    text.chars().map(|letter| if letter >= FIRST_WIDE_LETTER { 2 } else { 1 }).sum()
}
