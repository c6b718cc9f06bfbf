//! Takes off a line what is never cells: typography, Markdown, the marks of lists and quotations, a comment.

use std::borrow::Cow;

use super::words::{FIELD_SEPARATORS, holds_puzzle, words};
use crate::format::link;
use crate::format::notation::Notation;

/// What a spreadsheet writes after `#` in a cell whose formula failed.
const SHEET_ERRORS: [&str; 7] = ["N/A", "DIV/0!", "VALUE!", "REF!", "NUM!", "NAME?", "NULL!"];

/// The distance from a full-width form to its ASCII character.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

pub struct Cleaned {
    pub text: String,
    /// The comment with its `#`, or nothing.
    pub comment: String,
}

/// Takes the markup off a line, and splits off its comment.
pub fn clean(line: &str, notation: &Notation) -> Cleaned {
    let line = without_bullet(without_quotation_marks(line, notation), notation);
    let mut text = normalize(line, notation).into_owned();
    if text.contains("**")
        && let Some(plain) = without_bold(&text)
    {
        text = plain;
    }
    if text.contains(['\\', '&']) {
        text = text.replace("\\_", "_").replace("\\*", "*").replace("&nbsp;", " ");
    }
    // Between a table's bars, other marks of emphasis can't be blanks either.
    if text.contains(['*', '_']) && text.matches('|').count() > 6 {
        text = text.split('|').map(without_emphasis).collect::<Vec<_>>().join("|");
    }
    // LaTeX's `sudoku` package ends each row with a dot.
    if text.ends_with("|.") && text.trim_start().starts_with('|') && text.matches('|').count() > 9 {
        text.pop();
    }
    let comment = match text.find('#') {
        Some(hash) if starts_comment(&text, hash, notation) => text.split_off(hash),
        _ => String::new(),
    };
    Cleaned { text, comment }
}

/// Undoes what word processors and East Asian keyboards do to a grid, and drops a code fence.
pub fn normalize<'a>(line: &'a str, notation: &Notation) -> Cow<'a, str> {
    let line = line.trim_end_matches('\u{1a}'); // DOS ends a file with this.
    if line.trim_start().starts_with("```") {
        return Cow::Borrowed("");
    }
    if line.is_ascii() {
        return Cow::Borrowed(line);
    }
    let mut plain = String::with_capacity(line.len());
    for character in line.chars() {
        match character {
            _ if character.is_ascii() || notation.is_symbol(character) => plain.push(character),
            // Characters without width.
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => {}
            '…' => plain.push_str("..."),
            '·' | '•' | '∙' | '⋅' | '・' => plain.push('.'),
            '‐'..='–' | '−' => plain.push('-'),
            '‘' | '’' | '“' | '”' => plain.push('"'),
            '┃' | '║' => plain.push_str("||"),
            '│' | '¦' | '┆' | '┊' => plain.push('|'),
            // All other characters for drawing boxes.
            '\u{2500}'..='\u{257f}' => plain.push('+'),
            '！'..='～' => plain.extend(char::from_u32(u32::from(character) - FULL_WIDTH_OFFSET)),
            _ if character.is_whitespace() => plain.push(' '),
            _ => plain.push(character),
        }
    }
    Cow::Owned(plain)
}

/// Takes off the `>` signs with which mail and Markdown quote a line.
fn without_quotation_marks<'a>(mut line: &'a str, notation: &Notation) -> &'a str {
    while let Some(rest) = line.strip_prefix('>')
        && (rest.is_empty() || rest.starts_with(['>', ' ']))
        && !notation.is_symbol('>')
    {
        line = rest.strip_prefix(' ').unwrap_or(rest);
    }
    line
}

/// Takes off a list's bullet, unless it could be a blank.
fn without_bullet<'a>(line: &'a str, notation: &Notation) -> &'a str {
    let mut characters = line.trim_start().chars();
    let (Some(bullet @ ('-' | '*' | '•')), Some(' ')) = (characters.next(), characters.next()) else {
        return line;
    };
    let item = characters.as_str().trim_start();
    let has_other_blanks = words(item).any(|word| word.starts_with('0') || word.contains(['.', '_']));
    let has_nine_cells = words(item).map(str::len).sum::<usize>() == 9;
    let is_complete_without_it = has_other_blanks || has_nine_cells || item.contains([':', '[']);
    let recurs_as_blank = words(item).any(|word| word.chars().all(|c| c == bullet));
    let may_be_cell = recurs_as_blank || item.starts_with([',', ';']) || notation.is_symbol(bullet);
    if is_complete_without_it && !may_be_cell { item } else { line }
}

/// Takes off Markdown's `**`. As stars may be blanks, all of them must open or close a bold cell, label or row.
fn without_bold(text: &str) -> Option<String> {
    let plain = text.replace("**", "");
    let parts: Vec<&str> = text.split("**").collect();
    let are_all_paired = parts.len() % 2 == 1 && !plain.contains('*');
    // `**12**` is a row of a 6×6 grid.
    let is_small_row = text.trim().len() == 6 && plain.trim().parse::<u8>().is_ok();
    if !are_all_paired || is_small_row {
        return None;
    }
    // Every second part is between a pair of markers.
    let is_all_bold = (1..parts.len()).step_by(2).all(|i| is_bold(parts[i - 1], parts[i], parts[i + 1]));
    is_all_bold.then_some(plain)
}

/// Whether the text `inside` two pairs of stars is in bold, and not some digits between four blanks.
fn is_bold(before: &str, inside: &str, after: &str) -> bool {
    let is_one_cell = (1..=2).contains(&inside.len());
    let is_label_or_row = inside.contains(|c: char| c.is_lowercase() || ".0".contains(c));
    let is_boundary = |c: Option<char>| c.is_none_or(|c| c.is_whitespace() || "|,;:[]".contains(c));
    (is_one_cell || is_label_or_row)
        && is_boundary(before.chars().next_back())
        && is_boundary(after.chars().next())
}

/// Takes the marks of emphasis off a field that is one number, such as `*5*`.
fn without_emphasis(field: &str) -> &str {
    for mark in ["__", "*", "_"] {
        if let Some(rest) = field.trim().strip_prefix(mark)
            && let Some(inside) = rest.strip_suffix(mark)
            && inside.parse::<u8>().is_ok()
        {
            return inside;
        }
    }
    field
}

/// Whether the `#` at the byte `hash` starts a comment, and is no part of a link, an id, a header or the cells.
fn starts_comment(text: &str, hash: usize, notation: &Notation) -> bool {
    let before = &text[..hash];
    let after = &text[hash + 1..];
    let size = notation.size().unwrap_or(9);
    let signs = || words(text).flat_map(str::chars);
    let has_only_cells =
        signs().all(|sign| sign.is_ascii_digit() || "#.".contains(sign)) && text.contains(char::is_numeric);
    if has_only_cells {
        // The hashes stand for blanks in a whole grid or in a row, unless just one leads the row.
        let count = signs().count();
        let is_lone_leading_hash = before.trim().is_empty() && !after.contains('#');
        if count == size * size || (count == size && !is_lone_leading_hash) {
            return false;
        }
    }
    let is_failed_formula =
        SHEET_ERRORS.iter().any(|error| after.starts_with(error)) && text.contains(FIELD_SEPARATORS);
    !is_hash_in_text(before, after) && !is_failed_formula && !link::is_playground(text)
}

/// Whether a `#` between these two parts of a line belongs to its text.
fn is_hash_in_text(before: &str, after: &str) -> bool {
    if before.trim().is_empty() {
        // It may be the name of a header's first column.
        return after.starts_with(FIELD_SEPARATORS)
            && after.contains(char::is_alphabetic)
            && !holds_puzzle(after);
    }
    if holds_puzzle(before) {
        // It may be in a field between a puzzle and its solution.
        return holds_puzzle(after) && before.contains(FIELD_SEPARATORS) && after.contains(FIELD_SEPARATORS);
    }
    // It may be in a label, as in `Puzzle #3: 4…`.
    if holds_puzzle(after) && words(before).count() < 9 {
        return true;
    }
    // It may be a stray sign among cells.
    let cells_after = after.matches(|c: char| c.is_ascii_digit() || c == '.').count();
    cells_after >= 4 && !before.ends_with(' ') && !after.contains(char::is_alphabetic)
}
