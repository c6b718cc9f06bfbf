//! Takes off a line what is never cells: typography, Markdown, the marks of lists and quotations, a comment.

use std::borrow::Cow;

use super::words::{holds_puzzle, words};
use crate::format::link;
use crate::format::notation::Notation;

/// What a spreadsheet writes after `#` in a cell whose formula failed.
const SHEET_ERRORS: [&str; 7] = ["N/A", "DIV/0!", "VALUE!", "REF!", "NUM!", "NAME?", "NULL!"];

/// The text of a line, and its comment.
pub fn clean(line: &str, notation: &Notation) -> (String, String) {
    let mut text = normalize(unlisted(line, notation), notation).into_owned();
    text = text.contains("**").then(|| unbolded(&text)).flatten().unwrap_or(text);
    if text.contains(['\\', '&']) {
        text = text.replace("\\_", "_").replace("\\*", "*").replace("&nbsp;", " ");
    }
    // Between a table's bars, other marks of emphasis can't be blanks either.
    if text.contains(['*', '_']) && text.matches('|').count() > 6 {
        text = text.split('|').map(unemphasised).collect::<Vec<_>>().join("|");
    }
    // LaTeX's `sudoku` ends each row so.
    if text.ends_with("|.") && text.trim_start().starts_with('|') && text.matches('|').count() > 9 {
        text.pop();
    }
    let comment = text.find('#').filter(|&at| is_comment(&text, at, notation)).map(|at| text.split_off(at));
    (text, comment.unwrap_or_default())
}

/// Undoes what word processors and East Asian keyboards do to a grid, and drops a code fence.
pub fn normalize<'a>(line: &'a str, notation: &Notation) -> Cow<'a, str> {
    let line = line.trim_end_matches('\u{1a}');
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
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => {}
            '…' => plain.push_str("..."),
            '·' | '•' | '∙' | '⋅' | '・' => plain.push('.'),
            '‐'..='–' | '−' => plain.push('-'),
            '‘' | '’' | '“' | '”' => plain.push('"'),
            '┃' | '║' => plain.push_str("||"),
            '│' | '¦' | '┆' | '┊' => plain.push('|'),
            '\u{2500}'..='\u{257f}' => plain.push('+'),
            '！'..='～' => plain.extend(char::from_u32(u32::from(character) - 0xfee0)),
            _ if character.is_whitespace() => plain.push(' '),
            _ => plain.push(character),
        }
    }
    Cow::Owned(plain)
}

/// Without the signs of a quotation, or a list's bullet. A bullet may be a blank instead, unless others are.
fn unlisted<'a>(mut line: &'a str, notation: &Notation) -> &'a str {
    while let Some(rest) =
        line.strip_prefix('>').filter(|rest| rest.is_empty() || rest.starts_with(['>', ' ']))
    {
        if notation.is_symbol('>') {
            break;
        }
        line = rest.strip_prefix(' ').unwrap_or(rest);
    }
    let mut characters = line.trim_start().chars();
    let (Some(bullet @ ('-' | '*' | '•')), Some(' ')) = (characters.next(), characters.next()) else {
        return line;
    };
    let item = characters.as_str().trim_start();
    let has_other_blanks = words(item).any(|word| word.starts_with('0') || word.contains(['.', '_']));
    let is_whole =
        has_other_blanks || words(item).map(str::len).sum::<usize>() == 9 || item.contains([':', '[']);
    let has_more = words(item).any(|word| word.chars().all(|c| c == bullet));
    if is_whole && !has_more && !item.starts_with([',', ';']) && !notation.is_symbol(bullet) {
        item
    } else {
        line
    }
}

/// `None` unless all stars open or close a bold cell, label or row, as they may be blanks.
fn unbolded(text: &str) -> Option<String> {
    let (parts, plain) = (text.split("**").collect::<Vec<_>>(), text.replace("**", ""));
    let is_apart = |c: Option<char>| c.is_none_or(|c| c.is_whitespace() || "|,;:[]".contains(c));
    let is_bold = |around: &[&str]| {
        let is_no_group = (1..=2).contains(&around[1].len())
            || around[1].contains(|c: char| c.is_lowercase() || ".0".contains(c));
        is_no_group && is_apart(around[0].chars().next_back()) && is_apart(around[2].chars().next())
    };
    let is_small_row = text.trim().len() == 6 && plain.trim().parse::<u8>().is_ok();
    (parts.len() % 2 == 1
        && !is_small_row
        && !plain.contains('*')
        && parts.windows(3).step_by(2).all(is_bold))
    .then_some(plain)
}

fn unemphasised(field: &str) -> &str {
    let inside =
        |mark| field.trim().strip_prefix(mark)?.strip_suffix(mark).filter(|cell| cell.parse::<u8>().is_ok());
    ["__", "*", "_"].into_iter().find_map(inside).unwrap_or(field)
}

/// Whether the `#` at this place starts a comment, and is no part of a link, an id, a header or the cells.
fn is_comment(text: &str, at: usize, notation: &Notation) -> bool {
    let (before, after) = (&text[..at], &text[at + 1..]);
    let (size, cells) = (notation.size().unwrap_or(9), || words(text).flat_map(str::chars));
    let is_for_blanks = cells().all(|cell| cell.is_ascii_digit() || "#.".contains(cell))
        && text.contains(char::is_numeric)
        && (cells().count() == size * size
            || (cells().count() == size && (!before.trim().is_empty() || after.contains('#'))));
    let is_text = match before.trim() {
        "" => {
            after.starts_with([',', ';', '\t']) && after.contains(char::is_alphabetic) && !holds_puzzle(after)
        }
        _ if holds_puzzle(before) => {
            holds_puzzle(after) && [before, after].iter().all(|part| part.contains([',', ';', '\t']))
        }
        // As in `Puzzle #3: 4…`.
        _ if holds_puzzle(after) && words(before).count() < 9 => true,
        _ => {
            after.matches(|c: char| c.is_ascii_digit() || c == '.').count() >= 4
                && !before.ends_with(' ')
                && !after.contains(char::is_alphabetic)
        }
    };
    let is_failed_cell =
        SHEET_ERRORS.iter().any(|error| after.starts_with(error)) && text.contains([',', ';', '\t']);
    !is_for_blanks && !is_text && !is_failed_cell && !link::is_playground(text)
}
