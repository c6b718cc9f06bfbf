//! Tells a row of cells from prose.

use super::code::unbracketed;
use super::marks;
use super::words::{EMPTY, FIELD_SEPARATORS, cell, counts_up, delimited, fields, packed, tokens, words};
use crate::format::assemble::is_lettered;
use crate::format::notation::{MINUS_ONE, Notation, Token};
use crate::model::{Extent, SIZES};

/// A line with more cells is a whole puzzle, or a separator.
pub const WIDEST: usize = 63;
/// A row of a 9×9 grid has at most this many characters, with its spaces and bars.
pub const LONGEST_CLASSIC_ROW: usize = 27;

/// How a line of cells is written, which tells what it may be instead of a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RowStyle {
    Plain,
    /// It has only dashes and the like, which are blanks or a separator.
    Dashes,
    /// It has only delimiters, and so is a row of blanks or a spreadsheet's spare row.
    Empty,
    /// It has only digits, and so is a row or the puzzle's number.
    Numeral,
    Date,
    /// It follows a label, which may be `Row 1:` but also `Id:`.
    Labelled,
}

impl RowStyle {
    /// The style of some `tokens` that were read from `text`, which is without any label.
    fn of(text: &str, tokens: &[Token], has_label: bool) -> Self {
        let text = text.trim();
        let are_blank = tokens.iter().all(|token| matches!(token, Token::Blank(_)) && *token != MINUS_ONE);
        if tokens.iter().all(|&token| token == EMPTY) {
            Self::Empty
        } else if are_blank && text.contains(['-', '_', '*']) {
            Self::Dashes
        } else if has_label {
            Self::Labelled
        } else if text.bytes().all(|byte| byte.is_ascii_digit()) {
            Self::Numeral
        } else if is_date(text) {
            Self::Date
        } else {
            Self::Plain
        }
    }
}

/// The cells on one line.
#[derive(Clone)]
pub struct Row {
    pub line: usize,
    pub text: String,
    pub tokens: Vec<Token>,
    pub style: RowStyle,
}

impl Row {
    /// Reads a line as a row, unless it is prose. A row with a few wrong characters is still a row, so that they get
    /// reported.
    pub fn read(whole: &str, line: usize, notation: &Notation) -> Option<Self> {
        let unlabelled = after_label(whole, notation);
        let text = unbracketed(unlabelled.unwrap_or(whole));
        // The shortest row is three commas.
        if text.len() < 3 {
            return None;
        }
        let pencil_marks = if notation.allows_classic() { marks::row(text) } else { None };
        let tokens = pencil_marks
            .or_else(|| with_unknown_word(text, notation))
            .unwrap_or_else(|| tokens(text, notation));
        if tokens.len() < *SIZES.start() || is_prose(text, &tokens, notation) || names_columns(text) {
            return None;
        }
        let style = RowStyle::of(text, &tokens, unlabelled.is_some());
        Some(Self { line, text: whole.into(), tokens, style })
    }

    /// Reads prose as a damaged row, if it has `size` fields, words or characters, and most but not all are cells.
    pub fn despite_words(text: &str, line: usize, size: usize, notation: &Notation) -> Option<Self> {
        let parts = fields(text).unwrap_or_else(|| words(text).collect());
        let tokens: Vec<Token> = if parts.len() == size {
            parts.iter().map(|word| cell(word, notation)).collect()
        } else {
            packed(text, notation)
        };
        let cells = tokens.iter().filter(|token| token.fits(size)).count();
        // A title in a sheet's first cell has only empty cells beside it.
        let has_written_cell = tokens.iter().any(|&token| token.fits(size) && token != EMPTY);
        let is_row = tokens.len() == size && cells > size / 2 && cells < size && has_written_cell;
        is_row.then(|| Self { line, text: text.into(), tokens, style: RowStyle::Plain })
    }

    /// Whether nothing is written in any of its cells.
    pub fn is_empty(&self) -> bool {
        self.tokens.iter().all(|&token| token == EMPTY)
    }

    /// Whether it may be a separator or a spare row as well as a row of blanks.
    pub fn is_filler(&self) -> bool {
        matches!(self.style, RowStyle::Dashes | RowStyle::Empty)
    }

    /// Whether some blank is written with a sign that separators are made of too.
    pub fn has_dash(&self) -> bool {
        self.tokens.iter().any(|token| matches!(token, Token::Blank('-' | '_' | '*')))
    }

    /// Whether it could be a 4×4 puzzle.
    pub fn is_small_puzzle(&self) -> bool {
        self.tokens.len() == 16 && self.tokens.iter().all(|token| token.fits(4))
    }

    /// Whether it could be a title or a footer beside `others`, which are the rows of a grid of that `size`.
    /// Where no rows are known yet, `others` is empty, and only its own look counts.
    pub fn could_be_title(&self, others: &[Self], size: usize) -> bool {
        let has_wrong_width = self.tokens.len() != size;
        let are_enough_rows = others.len() >= size;
        let has_own_style = others.iter().all(|other| other.style != self.style);
        match self.style {
            // The dots of `12.03.2031` read as blanks, which the grid may write in another way.
            RowStyle::Date => {
                let has_own_blank = |mark: char| {
                    let blank = Token::Blank(mark);
                    self.tokens.contains(&blank) && !others.iter().any(|other| other.tokens.contains(&blank))
                };
                has_wrong_width || are_enough_rows || has_own_blank('.') || has_own_blank('-')
            }
            // One labelled line is no row of a grid whose rows have no labels.
            RowStyle::Labelled => has_own_style,
            // A number such as `4127` is a title, unless its 16 digits may be a 4×4 puzzle.
            RowStyle::Numeral => {
                (has_wrong_width && !self.is_small_puzzle()) || (are_enough_rows && has_own_style)
            }
            // A word such as `Hard` reads as the digits of a large grid. Of the right width, it is a title only where
            // the grids are whole without it, and have no letters.
            RowStyle::Plain if has_wrong_width => self.has_letter(),
            RowStyle::Plain => {
                let are_whole_grids = are_enough_rows && others.len().is_multiple_of(size);
                are_whole_grids && self.has_letter() && !others.iter().any(Self::has_letter)
            }
            RowStyle::Dashes | RowStyle::Empty => false,
        }
    }

    /// Whether it could be the title of a grid of which nothing is known, not even its width.
    pub fn could_be_title_of_any_grid(&self) -> bool {
        self.could_be_title(&[], 0)
    }

    fn has_letter(&self) -> bool {
        self.tokens.iter().any(|token| matches!(token, Token::Symbol(..) | Token::Unknown(_)))
    }
}

/// The `size` option, or else the commonest number of cells in a row. A tie goes to 9, or else to the widest.
pub fn width(rows: &[Row], notation: &Notation) -> usize {
    if let Some(size) = notation.size() {
        return size;
    }
    let mut votes = [0; WIDEST + 1];
    for row in rows {
        // One row with digits outweighs all fillers together.
        let weight = if row.is_filler() { 1 } else { rows.len() + 1 };
        votes[row.tokens.len().min(WIDEST)] += weight;
    }
    (1..=WIDEST).max_by_key(|&width| (votes[width], width == 9)).unwrap_or(9)
}

/// Whether a line reads as words: over a quarter of its `tokens` are no cells, or three in a row, or it has a word.
fn is_prose(text: &str, tokens: &[Token], notation: &Notation) -> bool {
    let likely_size = notation.size().unwrap_or(tokens.len().clamp(9, 25));
    let max_digit = notation.max_digit(Extent::square(likely_size));
    let is_wrong = |token: &Token| !matches!(token, Token::Number(_)) && !token.fits(max_digit);
    let wrong = tokens.iter().filter(|token| is_wrong(token)).count();
    let has_three_wrong_in_a_row = tokens.windows(3).any(|three| three.iter().all(is_wrong));
    let looks_like_words = wrong > tokens.len() / 4 || has_three_wrong_in_a_row || is_phrase(text, notation);
    looks_like_words && !is_in_other_signs(tokens, notation)
}

/// Whether a line is a header that calls the columns `c1`, `c2` and so on.
fn names_columns(text: &str) -> bool {
    ["c1", "c2", "c3", "c4"].iter().all(|name| words(text).any(|word| word.eq_ignore_ascii_case(name)))
}

/// What follows a line's label, which is a word and a colon, or the row's number.
fn after_label<'a>(text: &'a str, notation: &Notation) -> Option<&'a str> {
    let text = text.trim_start().trim_start_matches(['|', ' ']);
    if let Some((label, rest)) = text.split_once(':') {
        // An `x` is a blank.
        let starts_as_word = label.starts_with(|c: char| c.is_alphabetic() && c != 'x');
        if starts_as_word && label.matches(['|', ',', ';', '\t']).count() < 2 {
            return Some(rest);
        }
    }
    // With `symbols`, an R may be a digit.
    if notation.has_symbols() { None } else { after_row_number(text) }
}

/// What follows `R1` or `Row 1`, which may be in quotes, and its separator.
fn after_row_number(text: &str) -> Option<&str> {
    let text = text.trim_start_matches('"');
    let number = ["Row ", "row ", "Row", "row", "R", "r"].iter().find_map(|word| text.strip_prefix(word))?;
    if !number.starts_with(char::is_numeric) {
        return None;
    }
    let rest = number.trim_start_matches(char::is_numeric).trim_start_matches('"');
    if rest.starts_with([' ', '|']) {
        return Some(rest);
    }
    rest.strip_prefix(FIELD_SEPARATORS).or_else(|| rest.strip_prefix(['.', ')']))
}

/// The cells of a row whose blanks are all one word that isn't known, such as `empty`.
fn with_unknown_word(text: &str, notation: &Notation) -> Option<Vec<Token>> {
    let cells: Vec<&str> = words(text).take(SIZES.end() + 1).collect();
    if cells.len() != notation.size().unwrap_or(9) {
        return None;
    }
    let strays: Vec<&str> = cells.iter().copied().filter(|word| notation.cell(word).is_none()).collect();
    let is_one_word = strays.len() > 1
        && strays.iter().all(|word| *word == strays[0] && word.chars().all(char::is_alphabetic));
    is_one_word.then(|| cells.iter().map(|word| cell(word, notation)).collect())
}

/// Whether a row of a usual width is in letters from A on, or has one unknown sign for its blanks.
fn is_in_other_signs(tokens: &[Token], notation: &Notation) -> bool {
    let size = tokens.len();
    let has_usual_width = match notation.size() {
        Some(known) => size == known,
        None => matches!(size, 6 | 9 | 12 | 16),
    };
    let mut wrong = tokens.iter().filter(|token| !token.fits(size));
    let first_wrong = wrong.next();
    let has_one_unknown_sign = wrong.all(|token| Some(token) == first_wrong);

    let letters = || {
        tokens.iter().filter_map(|token| match token {
            Token::Symbol(letter, _) => Some(*letter),
            _ => None,
        })
    };
    let is_in_one_case = letters().all(char::is_uppercase) || letters().all(char::is_lowercase);
    // Letters that count up are the labels of columns.
    let is_in_letters = is_lettered(size, tokens) && is_in_one_case && !counts_up(tokens.iter());
    has_usual_width && (has_one_unknown_sign || is_in_letters)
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

/// Whether a text starts with a date such as `2031-03-12`, `12.03.2031` or `3/12/2031`.
fn is_date(text: &str) -> bool {
    let day = text.split([' ', 'T', ',', ';', '\t']).next().unwrap_or_default();
    let count_digits = |part: &str| if part.parse::<u16>().is_ok() { part.len() } else { 0 };
    let lengths: Vec<usize> = day.split(['-', '.', '/']).map(count_digits).collect();
    matches!(lengths[..], [4, 1..=2, 1..=2] | [1..=2, 1..=2, 4] | [2, 2, 2])
}
