//! Splits one line of text into cells.

use std::borrow::Cow;

use super::code::unbracketed;
use super::frame::Cuts;
use super::marks;
use super::splitter::Line;
use crate::format::assemble::is_lettered;
use crate::format::notation::{MINUS_ONE, Notation, Token};

/// No grid has more cells, even on one line.
const MOST_CELLS: usize = 700;

/// What a line of cells may be instead of a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Doubt {
    None,
    /// Only dashes and the like: blanks, or a separator.
    Dashes,
    /// Only delimiters: blanks, or a spreadsheet's spare row.
    Empty,
    /// Only digits: a row, or the puzzle's number.
    Numeral,
    Date,
    /// It follows a label: `Row 1:`, but also `Id:`.
    Labelled,
}

/// The cells on one line.
#[derive(Clone)]
pub struct Row {
    pub line: usize,
    pub tokens: Vec<Token>,
    pub doubt: Doubt,
    pub cuts: Cuts,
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
            '│' | '┃' | '║' | '¦' | '┆' | '┊' => plain.push('|'),
            '\u{2500}'..='\u{257f}' => plain.push('+'),
            '！'..='～' => plain.extend(char::from_u32(u32::from(character) - 0xfee0)),
            _ if character.is_whitespace() => plain.push(' '),
            _ => plain.push(character),
        }
    }
    Cow::Owned(plain)
}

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
    let has_brackets = text.contains(['[', '{', '(']) && text.contains([']', '}', ')']);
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
    (strays == 0 || (strays == 1 && filled > if tokens[0].is_none() { 3 } else { 1 })).then(|| {
        tokens
            .iter()
            .zip(fields)
            .map(|(token, field)| token.unwrap_or_else(|| stray(field, notation)))
            .collect()
    })
}

/// A word where one cell should be.
fn stray(word: &str, notation: &Notation) -> Token {
    let culprit = word.chars().find(|&character| !matches!(notation.token(character), Token::Number(_)));
    word.parse().map_or(Token::Unknown(culprit.unwrap_or('?')), |n: u32| Token::Number(n.max(100)))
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
        _ => words(text).flat_map(str::chars).map(|character| notation.token(character)).collect(),
    }
}

impl Row {
    /// `None` for prose. A row with a few wrong characters is still a row, so that they get reported.
    ///
    /// `text` is `line`, or a part of it, normalised.
    pub fn read(text: &str, line: &Line, notation: &Notation) -> Option<Self> {
        let starts_as_word =
            |label: &str| label.trim_start().starts_with(|c: char| c.is_alphabetic() && c != 'x');
        let label = text.split_once(':').filter(|(label, _)| starts_as_word(label));
        let text = unbracketed(label.map_or(text, |(_, rest)| rest));
        if text.len() < 3 {
            return None;
        }
        let pencil_marks = marks::row(text).filter(|_| notation.allows_classic());
        let tokens = pencil_marks
            .or_else(|| with_unknown_word(text, notation))
            .unwrap_or_else(|| tokens(text, notation));
        let highest = notation.size().unwrap_or(tokens.len().clamp(9, 25));
        let is_wrong = |token: &Token| !matches!(token, Token::Number(_)) && !token.fits(highest);
        let wrong = tokens.iter().filter(|token| is_wrong(token)).count();
        let has_word = tokens.windows(3).any(|three| three.iter().all(is_wrong));
        let is_prose = wrong > tokens.len() / 4 || has_word || is_phrase(text, notation);
        if tokens.len() < 4 || (is_prose && !is_in_other_signs(&tokens, notation)) {
            return None;
        }
        let packed = text.trim();
        let doubt = if tokens.iter().all(|&token| token == Token::Blank(' ')) {
            Doubt::Empty
        } else if tokens.iter().all(|token| matches!(token, Token::Blank(_)) && *token != MINUS_ONE)
            && text.contains(['-', '_', '*'])
        {
            Doubt::Dashes
        } else if label.is_some() {
            Doubt::Labelled
        } else if packed.bytes().all(|byte| byte.is_ascii_digit()) {
            Doubt::Numeral
        } else if is_date(packed) {
            Doubt::Date
        } else {
            Doubt::None
        };
        Some(Self { line: line.number, cuts: Cuts::of(&line.text, tokens.len()), tokens, doubt })
    }

    /// Prose as a row, if it has `size` fields or words, and most of them are cells.
    pub fn despite_words(text: &str, line: usize, size: usize, notation: &Notation) -> Option<Self> {
        let cells = fields(text).unwrap_or_else(|| words(text).collect());
        let cell = |word: &&str| notation.cell(word).unwrap_or_else(|| stray(word, notation));
        let tokens: Vec<Token> = match cells.len() == size {
            true => cells.iter().map(cell).collect(),
            false => words(text).flat_map(str::chars).map(|character| notation.token(character)).collect(),
        };
        let fitting = || tokens.iter().filter(|token| token.fits(size));
        // A title in a sheet's first cell has nothing beside it.
        let is_row = tokens.len() == size
            && (size / 2 + 1..size).contains(&fitting().count())
            && fitting().any(|&token| token != Token::Blank(' '));
        is_row.then_some(Self { line, tokens, doubt: Doubt::None, cuts: Cuts::default() })
    }

    /// Such rows aren't kept.
    pub fn is_too_wide(&self) -> bool {
        self.tokens.len() > MOST_CELLS
    }

    pub fn has_empty_cells(&self) -> bool {
        self.tokens.contains(&Token::Blank(' '))
    }
}

/// The cells of a row whose blanks are all one word that isn't known, such as `empty`.
fn with_unknown_word(text: &str, notation: &Notation) -> Option<Vec<Token>> {
    let cells: Vec<&str> = words(text).take(26).collect();
    let strays: Vec<&str> = cells.iter().copied().filter(|word| notation.cell(word).is_none()).collect();
    let is_one_word = strays.len() > 1
        && strays.iter().all(|word| *word == strays[0] && word.chars().all(char::is_alphabetic));
    let token = |word: &&str| notation.cell(word).unwrap_or_else(|| stray(word, notation));
    (is_one_word && cells.len() == notation.size().unwrap_or(9)).then(|| cells.iter().map(token).collect())
}

/// Whether a row of a usual width is in letters from A on, or has an unknown blank mark.
fn is_in_other_signs(tokens: &[Token], notation: &Notation) -> bool {
    let size = tokens.len();
    let mut wrong = tokens.iter().filter(|token| !token.fits(size));
    let first = wrong.next();
    let has_one_mark = wrong.all(|token| Some(token) == first);
    let letters: Vec<char> = tokens
        .iter()
        .filter_map(|token| if let Token::Symbol(letter, _) = token { Some(*letter) } else { None })
        .collect();
    let is_like_cells = |(i, letter): (usize, &char)| {
        !letters[..i].contains(letter) && letter.is_uppercase() == letters[0].is_uppercase()
    };
    let is_lettered = || {
        is_lettered(size, tokens)
            && letters.iter().enumerate().all(is_like_cells)
            && !counts_up(tokens.iter())
    };
    notation.size().map_or(matches!(size, 6 | 9 | 12 | 16), |known| known == size)
        && (has_one_mark || is_lettered())
}

/// Whether a line has a word such as `Grid` or `medium`, whose letters could pass for a large grid's digits.
fn is_phrase(text: &str, notation: &Notation) -> bool {
    let is_word = |word: &str| {
        let lower_case = word.chars().skip(1).filter(|c| c.is_lowercase() && *c != 'x').count();
        word.chars().all(char::is_alphabetic) && lower_case >= 2 && notation.cell(word).is_none()
    };
    !notation.has_symbols()
        && delimited(text, notation).is_none()
        && words(text).any(is_word)
        && !text.contains("..")
}

/// `2031-03-12`, `12.03.2031` or `3/12/2031`, with or without a time after it.
fn is_date(text: &str) -> bool {
    let day = text.split([' ', 'T', ',', ';', '\t']).next().unwrap_or_default();
    let parts: Vec<usize> =
        day.split(['-', '.', '/']).map(|part| part.parse::<u16>().map_or(0, |_| part.len())).collect();
    matches!(parts[..], [4, 1..=2, 1..=2] | [1..=2, 1..=2, 4] | [2, 2, 2])
}

/// Whether tokens count up from 0, 1 or A, as the labels of rows and columns do.
pub fn counts_up<'a>(tokens: impl Iterator<Item = &'a Token>) -> bool {
    let values: Vec<Option<usize>> = tokens.map(|token| token.value()).collect();
    [0, 1, 10].into_iter().any(|first| values.iter().copied().eq((first..first + values.len()).map(Some)))
}
