//! Tells a row of cells from prose.

use super::code::unbracketed;
use super::marks;
use super::words::{cell, counts_up, delimited, fields, packed, tokens, words};
use crate::format::assemble::is_lettered;
use crate::format::notation::{MINUS_ONE, Notation, Token};
use crate::model::Extent;

/// A line with more cells is a whole puzzle, or a separator.
pub const WIDEST: usize = 63;

/// What a line of cells may be instead of a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Plain,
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
    pub text: String,
    pub tokens: Vec<Token>,
    pub look: Look,
}

impl Row {
    /// `None` for prose. A row with a few wrong characters is still a row, so that they get reported.
    pub fn read(whole: &str, line: usize, notation: &Notation) -> Option<Self> {
        let labelled = after_label(whole, notation);
        let text = Some(unbracketed(labelled.unwrap_or(whole))).filter(|text| text.len() >= 3)?;
        let pencil_marks = marks::row(text).filter(|_| notation.allows_classic());
        let tokens = pencil_marks
            .or_else(|| with_unknown_word(text, notation))
            .unwrap_or_else(|| tokens(text, notation));
        let highest =
            notation.max_digit(Extent::square(notation.size().unwrap_or(tokens.len().clamp(9, 25))));
        let is_wrong = |token: &Token| !matches!(token, Token::Number(_)) && !token.fits(highest);
        let wrong = tokens.iter().filter(|token| is_wrong(token)).count();
        let has_word = tokens.windows(3).any(|three| three.iter().all(is_wrong));
        let is_prose = wrong > tokens.len() / 4 || has_word || is_phrase(text, notation);
        let names_columns = || {
            ["c1", "c2", "c3", "c4"]
                .iter()
                .all(|name| words(text).any(|word| word.eq_ignore_ascii_case(name)))
        };
        if tokens.len() < 4 || (is_prose && !is_in_other_signs(&tokens, notation)) || names_columns() {
            return None;
        }
        let are_blank = tokens.iter().all(|token| matches!(token, Token::Blank(_)) && *token != MINUS_ONE);
        let look = match text.trim() {
            _ if tokens.iter().all(|&token| token == Token::Blank(' ')) => Look::Empty,
            text if are_blank && text.contains(['-', '_', '*']) => Look::Dashes,
            _ if labelled.is_some() => Look::Labelled,
            text if text.bytes().all(|byte| byte.is_ascii_digit()) => Look::Numeral,
            text if is_date(text) => Look::Date,
            _ => Look::Plain,
        };
        Some(Self { line, text: whole.into(), tokens, look })
    }

    /// Prose as a row, if it has `size` fields, words or characters, and most of them are cells.
    pub fn despite_words(text: &str, line: usize, size: usize, notation: &Notation) -> Option<Self> {
        let cells =
            Some(fields(text).unwrap_or_else(|| words(text).collect())).filter(|cells| cells.len() == size);
        let tokens = cells.map_or_else(
            || packed(text, notation),
            |cells| cells.iter().map(|word| cell(word, notation)).collect(),
        );
        let fitting = || tokens.iter().filter(|token| token.fits(size));
        // A title in a sheet's first cell has nothing beside it.
        let is_row = tokens.len() == size
            && (size / 2 + 1..size).contains(&fitting().count())
            && fitting().any(|&token| token != Token::Blank(' '));
        is_row.then(|| Self { line, text: text.into(), tokens, look: Look::Plain })
    }

    pub fn is_empty(&self) -> bool {
        self.tokens.iter().all(|&token| token == Token::Blank(' '))
    }

    pub fn is_filler(&self) -> bool {
        matches!(self.look, Look::Dashes | Look::Empty)
    }

    /// Whether it could be a 4×4 puzzle.
    pub fn is_small_puzzle(&self) -> bool {
        self.tokens.len() == 16 && self.tokens.iter().all(|token| token.fits(4))
    }

    /// Beside `others`, which are rows of a grid of that `size`.
    pub fn could_be_title(&self, others: &[Self], size: usize) -> bool {
        let (has_odd_width, is_spare) = (self.tokens.len() != size, others.len() >= size);
        let is_its_own = |is_kind: &dyn Fn(&Token) -> bool| {
            self.tokens.iter().any(is_kind) && others.iter().all(|other| !other.tokens.iter().any(is_kind))
        };
        let is_letter = |token: &Token| matches!(token, Token::Symbol(..) | Token::Unknown(_));
        let looks_apart = others.iter().all(|other| other.look != self.look);
        match self.look {
            Look::Date => {
                has_odd_width
                    || is_spare
                    || ['.', '-'].iter().any(|&mark| is_its_own(&|token| *token == Token::Blank(mark)))
            }
            Look::Labelled => looks_apart,
            Look::Numeral => (has_odd_width && !self.is_small_puzzle()) || (is_spare && looks_apart),
            Look::Plain if has_odd_width => self.tokens.iter().any(is_letter),
            Look::Plain => is_spare && others.len().is_multiple_of(size) && is_its_own(&is_letter),
            Look::Dashes | Look::Empty => false,
        }
    }
}

/// The `size` option, or else the commonest number of cells in a row.
pub fn width(rows: &[Row], notation: &Notation) -> usize {
    notation.size().unwrap_or_else(|| {
        let mut votes = [0; WIDEST + 1];
        rows.iter().for_each(|row| {
            votes[row.tokens.len().min(WIDEST)] += if row.is_filler() { 1 } else { rows.len() + 1 }
        });
        (1..=WIDEST).max_by_key(|&width| (votes[width], width == 9)).unwrap_or(9)
    })
}

/// What follows a word and a colon, or `R1` or `Row 1`.
fn after_label<'a>(text: &'a str, notation: &Notation) -> Option<&'a str> {
    let start = text.trim_start().trim_start_matches(['|', ' ']);
    let starts_as_word = |label: &str| {
        label.starts_with(|c: char| c.is_alphabetic() && c != 'x')
            && label.matches(['|', ',', ';', '\t']).count() < 2
    };
    let numbered = || {
        let number = ["Row ", "row ", "Row", "row", "R", "r"]
            .iter()
            .find_map(|word| start.trim_start_matches('"').strip_prefix(word))?;
        let rest = number
            .strip_prefix(char::is_numeric)?
            .trim_start_matches(char::is_numeric)
            .trim_start_matches('"');
        let rest = rest
            .strip_prefix([',', ';', '\t', '.', ')'])
            .or(Some(rest).filter(|rest| rest.starts_with([' ', '|'])));
        rest.filter(|_| !notation.has_symbols())
    };
    start.split_once(':').filter(|(label, _)| starts_as_word(label)).map(|(_, rest)| rest).or_else(numbered)
}

/// The cells of a row whose blanks are all one word that isn't known, such as `empty`.
fn with_unknown_word(text: &str, notation: &Notation) -> Option<Vec<Token>> {
    let cells: Vec<&str> = words(text).take(26).collect();
    let strays: Vec<&str> = cells.iter().copied().filter(|word| notation.cell(word).is_none()).collect();
    let is_one_word = strays.len() > 1
        && strays.iter().all(|word| *word == strays[0] && word.chars().all(char::is_alphabetic));
    (is_one_word && cells.len() == notation.size().unwrap_or(9))
        .then(|| cells.iter().map(|word| cell(word, notation)).collect())
}

/// Whether a row of a usual width is in letters from A on, or has an unknown blank mark.
fn is_in_other_signs(tokens: &[Token], notation: &Notation) -> bool {
    let size = tokens.len();
    let mut wrong = tokens.iter().filter(|token| !token.fits(size));
    let first = wrong.next();
    let has_one_mark = wrong.all(|token| Some(token) == first);
    let is_in_case = |test: fn(char) -> bool| {
        tokens.iter().all(|token| !matches!(token, Token::Symbol(letter, _) if !test(*letter)))
    };
    let is_lettered = is_lettered(size, tokens)
        && (is_in_case(char::is_uppercase) || is_in_case(char::is_lowercase))
        && !counts_up(tokens.iter());
    notation.size().map_or(matches!(size, 6 | 9 | 12 | 16), |known| known == size)
        && (has_one_mark || is_lettered)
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
