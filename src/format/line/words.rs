//! Splits one line of text into cells.

use crate::format::notation::{Notation, Token};

pub const OPENING: [char; 3] = ['[', '{', '('];
pub const CLOSING: [char; 3] = [']', '}', ')'];

/// Whether a character only frames or quotes cells.
fn is_decoration(character: char) -> bool {
    character.is_whitespace() || "|+!:[](){}\"'`".contains(character)
}

pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|character| is_decoration(character) || ",;/".contains(character))
        .filter(|word| !word.is_empty())
}

/// The fields of a line that has commas, semicolons or tabs between its cells, or a bar on each side of each.
pub fn fields(text: &str) -> Option<Vec<&str>> {
    let fields: Vec<&str> = match ['\t', ';', ',']
        .into_iter()
        .find(|&sign| text.matches(sign).nth(2).is_some())
    {
        Some(delimiter) => text.split(delimiter).collect(),
        None => {
            text.trim().strip_prefix('|')?.strip_suffix('|')?.split('|').filter(|f| !f.is_empty()).collect()
        }
    };
    let last = fields.len().checked_sub(1).filter(|&last| last >= 3)?;
    let has_brackets = text.contains(OPENING) && text.contains(CLOSING);
    let trimmed = fields.into_iter().enumerate().map(|(place, field)| {
        let is_edge =
            (place == 0 || place == last) && (has_brackets || field.trim() == "|" || field.trim().len() > 1);
        match field.trim_matches(is_decoration) {
            // A mark that has a cell to itself is a stray one, and no blank.
            "" if !is_edge => field.trim_matches(|c: char| c.is_whitespace() || "\"'".contains(c)),
            cell => cell,
        }
    });
    Some(trimmed.collect())
}

pub fn delimited(text: &str, notation: &Notation) -> Option<Vec<Token>> {
    let fields = fields(text)?;
    let tokens: Vec<Option<Token>> = fields.iter().map(|field| notation.cell(field)).collect();
    // A stray word is one bad cell, so that the error can name it. Several make this no row of fields,
    // and a first one with little beside it is a title.
    let strays = tokens.iter().filter(|token| token.is_none()).count();
    let filled = fields.iter().filter(|field| !field.is_empty()).count();
    // Between bars, an empty field shows that each is one cell.
    // Unless the bars only set boxes apart, and it is a layout's gap.
    let is_box =
        |field: &&str| field.is_empty() || (field.len() == 3 && !field.contains(char::is_alphabetic));
    let is_table = text.trim_start().starts_with('|') && filled < fields.len() && !fields.iter().all(is_box);
    (strays == 0
        || (is_table && strays * 2 < fields.len())
        || (strays == 1 && filled > if tokens[0].is_none() { 3 } else { 1 }))
    .then(|| fields.iter().map(|field| cell(field, notation)).collect())
}

/// A word where one cell should be. One that is no cell keeps something for its error to name.
pub fn cell(word: &str, notation: &Notation) -> Token {
    let culprit = || word.chars().find(|&character| !matches!(notation.token(character), Token::Number(_)));
    let stray =
        || word.parse().map_or(Token::Unknown(culprit().unwrap_or('?')), |n: u32| Token::Number(n.max(100)));
    notation.cell(word).unwrap_or_else(stray)
}

/// The cells of a line, whether delimited, spaced or packed.
pub fn tokens(text: &str, notation: &Notation) -> Vec<Token> {
    // The sign of an exponent, as in numpy's 4.0e+00, is no part of a frame.
    if text.contains("e+0") || text.contains("E+0") {
        return tokens(&text.replace("e+0", "e0").replace("E+0", "e0"), notation);
    }
    if let Some(tokens) = delimited(text, notation) {
        return tokens;
    }
    let count = words(text).count();
    // `12 34 56 78` is eight packed cells; `4. 0. 0. 1.`, as numpy prints floats, is four.
    let in_pairs = count <= 8
        && words(text).all(|word| word.len() == 2)
        && !words(text).all(|w| w.ends_with('.') || w == "-1");
    let spaced: Option<Vec<Token>> = words(text).map(|word| notation.cell(word)).collect();
    match spaced {
        Some(tokens) if count >= 4 && !in_pairs => tokens,
        _ => packed(text, notation),
    }
}

/// A cell for each character that is no decoration.
pub fn packed(text: &str, notation: &Notation) -> Vec<Token> {
    words(text).flat_map(str::chars).map(|character| notation.token(character)).collect()
}

/// The cells of exactly `count` digits and spaces, unless the spaces only set digits or groups apart.
pub fn fixed_width(text: &str, count: usize) -> Option<Vec<Token>> {
    let is_fit = text.len() == count
        && text.contains(' ')
        && text.bytes().all(|byte| matches!(byte, b'1'..=b'9' | b' '));
    is_fit.then(|| text.bytes().map(digit_or_space).collect())
}

pub fn digit_or_space(byte: u8) -> Token {
    if byte.is_ascii_digit() { Token::Number((byte - b'0').into()) } else { Token::Blank(' ') }
}

/// Whether some text has a run of cells as long as a puzzle's.
pub fn holds_puzzle(text: &str) -> bool {
    let is_puzzle = |run: &str| run.len() >= 36 || (run.len() == 16 && run.bytes().all(|byte| byte <= b'4'));
    let is_in_other_signs = |run: &str| run.len() >= 81 && run.contains(char::is_numeric);
    text.split(|c: char| !c.is_ascii_digit() && c != '.').any(is_puzzle)
        || text
            .split(|c| !matches!(c, '0'..='9' | 'A'..='P' | '.' | '_' | '-' | '*' | 'x'))
            .any(is_in_other_signs)
}

/// Whether tokens count up from 0, 1 or A, as the labels of rows and columns do.
pub fn counts_up<'a>(tokens: impl Iterator<Item = &'a Token>) -> bool {
    let values: Vec<Option<usize>> = tokens.map(|token| token.value()).collect();
    [0, 1, 10].into_iter().any(|first| values.iter().copied().eq((first..first + values.len()).map(Some)))
}
