//! What the characters of a grid mean, in both directions.

use std::fmt;
use std::sync::Arc;

use super::input::{LOST_LINE_ENDS, WHERE_RULES_GO};
use super::names::is_among;
pub use super::token::{MINUS_ONE, Token};
use crate::error::{Error, counted, quote};
use crate::model::{Extent, Grid, SIZES};
use crate::rules::{Layout, Rules};

/// The symbol of each digit, with that of a blank at index 0.
const DEFAULT_SYMBOLS: &[u8; 26] = b".123456789ABCDEFGHIJKLMNOP";
/// The sizes that an unbroken line or a flat list may have without the `size` option.
const SIZES_BY_LENGTH: [usize; 6] = [4, 6, 9, 12, 16, 25];
/// A `latin` rectangle may have so few rows, and then needs a `size` that no square has.
pub const FEWEST_ROWS: usize = 2;
/// Characters that give text its structure, and so can't be symbols.
const RESERVED: &str = ",;|+#[](){}\"'\\:=/&!";

/// The `size` and `symbols` options, and what the rules say of the board.
#[derive(Clone, Debug, Default)]
pub struct Notation {
    size: Option<usize>,
    /// The `size` was given as such, and doesn't merely follow from the `symbols`.
    is_size_stated: bool,
    symbols: Vec<char>,
    /// The rules that shape the board, if there are any.
    board: Option<Arc<Rules>>,
}

/// The overlapping grids that the rules ask for.
pub(super) struct StatedLayout<'a> {
    pub layout: &'a Layout,
    /// The extent of the board that holds all its grids.
    pub extent: Extent,
}

impl Notation {
    /// Checks the `size` and `symbols` options against each other and against the `rules`.
    pub fn new(size: Option<usize>, symbols: Option<&str>, rules: &Rules) -> Result<Self, Error> {
        let least_size = if rules.latin { FEWEST_ROWS } else { *SIZES.start() };
        if let Some(size) = size
            && !(least_size..=*SIZES.end()).contains(&size)
        {
            let detail = format!("`size` must be a whole number from {least_size} to 25, not {size}");
            return Err(Error::request(detail).within("size"));
        }
        let board = rules.of_board();
        let board = (board != Rules::default()).then(|| Arc::new(board));
        let mut notation = Self { size, is_size_stated: size.is_some(), symbols: Vec::new(), board };
        if let Some(symbols) = symbols {
            let max_digit = if rules.layout.is_some() { Some(9) } else { rules.max_digit };
            check_symbol_count(symbols.chars().count(), size, max_digit)?;
            notation.symbols = symbols.chars().collect();
            check_symbols(&notation.symbols)?;
            // Unless the rules tell the largest digit, there are as many rows as digits.
            if max_digit.is_none() {
                notation.size = Some(notation.symbols.len());
            }
        }
        Ok(notation)
    }

    /// The notation of a puzzle that names its own size, symbols or rules. Symbols or another size of its own replace
    /// both of those options.
    pub(super) fn overridden(
        &self,
        size: Option<usize>,
        symbols: Option<&str>,
        rules: &Rules,
    ) -> Result<Self, Error> {
        let replaces_options = symbols.is_some() || (size.is_some() && size != self.size);
        let own_board = rules.of_board();
        if !replaces_options && own_board == Rules::default() {
            return Ok(self.clone());
        }
        let mut board = self.board.as_deref().cloned().unwrap_or_default();
        board.overlay(&own_board);
        if replaces_options {
            Self::new(size, symbols, &board)
        } else if self.has_symbols() {
            Self::new(size, Some(&String::from_iter(&self.symbols)), &board)
        } else {
            Self::new(self.size, None, &board)
        }
    }

    /// A notation with these symbols, for a grid whose `extent` and `rules` are known from one that has been read.
    pub fn for_board(&self, extent: Extent, rules: &Rules) -> Self {
        let size = rules.layout.is_none().then_some(extent.rows);
        Self {
            size,
            is_size_stated: true,
            symbols: self.symbols.clone(),
            board: Some(Arc::new(rules.of_board())),
        }
    }

    pub(super) fn has_board(&self) -> bool {
        self.board.is_some()
    }

    /// The layout that the rules give, if any.
    pub(super) fn layout(&self) -> Option<StatedLayout<'_>> {
        let board = self.board.as_ref()?;
        Some(StatedLayout { layout: board.layout.as_ref()?, extent: board.extent()? })
    }

    /// Whether a grid may turn out to be a Samurai, as nothing says what it is.
    pub(super) fn states_no_board(&self) -> bool {
        self.size.is_none() && self.board.is_none()
    }

    pub(super) fn is_latin(&self) -> bool {
        self.board.as_ref().is_some_and(|board| board.latin)
    }

    /// Whether a grid with uneven sides may have that `extent`.
    pub(super) fn allows_rectangle(&self, extent: Extent) -> bool {
        let do_rules_allow = self.board.as_ref().is_some_and(|board| board.allow_rectangle(extent));
        let fits_size = match self.size {
            None => true,
            // This size is the number of digits, and not of rows.
            Some(size) if size == self.symbols.len() => size == extent.longer_side(),
            Some(size) => size == extent.rows,
        };
        do_rules_allow && fits_size
    }

    /// The extent of the board, where the rules alone tell it.
    fn extent_by_rules(&self) -> Option<Extent> {
        self.board.as_ref()?.extent()
    }

    /// Whether a grid of that `extent` may as well be a Latin square that has lost or gained a row.
    pub(super) fn may_be_damaged_latin_square(&self, extent: Extent) -> bool {
        let is_shape_known = self.is_size_stated || self.extent_by_rules().is_some();
        self.is_latin() && !is_shape_known && extent.rows.abs_diff(extent.cols) == 1
    }

    /// The grid of a puzzle that has only its rules, if the `size` or the rules tell its extent.
    pub fn blank_grid(&self) -> Option<Grid> {
        let extent_by_size = self.size.map(Extent::square).filter(|square| square.is_of_grid());
        let extent = self.extent_by_rules().or(extent_by_size)?;
        Some(Grid::new(extent.cols, vec![0; extent.area()]))
    }

    pub(super) fn max_digit(&self, extent: Extent) -> usize {
        self.board.as_ref().map_or(extent.longer_side(), |board| board.max_digit_of(extent))
    }

    pub(super) fn symbol_count(&self) -> Option<usize> {
        self.has_symbols().then_some(self.symbols.len())
    }

    pub fn size(&self) -> Option<usize> {
        self.size
    }

    /// The number of rows, where an option or the rules tell it.
    pub(super) fn rows(&self) -> Option<usize> {
        self.extent_by_rules().map(|extent| extent.rows).or(self.size)
    }

    /// Whether a line of 81 digits and dots means what it usually does.
    pub(super) fn allows_classic(&self) -> bool {
        self.symbols.is_empty()
            && self.size.is_none_or(|size| size == 9)
            && self.board.as_ref().is_none_or(|board| board.layout.is_none())
    }

    /// The characters of the `symbols` option, or none if it wasn't given.
    pub fn symbols(&self) -> &[char] {
        &self.symbols
    }

    pub fn has_symbols(&self) -> bool {
        !self.symbols.is_empty()
    }

    pub(super) fn is_symbol(&self, character: char) -> bool {
        self.symbols.contains(&character)
    }

    /// The cell that one character stands for.
    pub(super) fn token(&self, character: char) -> Token {
        let symbol_at = |index: usize| Token::Symbol(character, index as u8 + 1);
        if let Some(index) = self.symbols.iter().position(|&symbol| symbol == character) {
            return symbol_at(index);
        }
        match character {
            '.' | '·' | '_' | '-' | '*' | 'x' | 'X' | '?' => Token::Blank(character),
            '0' => Token::Number(0),
            _ if self.has_symbols() => {
                let in_other_case =
                    self.symbols.iter().position(|symbol| symbol.eq_ignore_ascii_case(&character));
                in_other_case.map_or(Token::Unknown(character), symbol_at)
            }
            '1'..='9' => Token::Number(u32::from(character) - u32::from('0')),
            'a'..='p' | 'A'..='P' => {
                Token::Symbol(character, character.to_ascii_uppercase() as u8 - b'A' + 10)
            }
            _ => Token::Unknown(character),
        }
    }

    /// A cell for each character.
    pub(super) fn tokens(&self, text: &str) -> Vec<Token> {
        text.chars().map(|character| self.token(character)).collect()
    }

    /// Reads a word that is one whole cell: nothing, a character, a word for a blank such as `null`, or a number
    /// such as `12` or `5.0`.
    pub(super) fn cell(&self, word: &str) -> Option<Token> {
        let mut characters = word.chars();
        let Some(first) = characters.next() else { return Some(Token::Blank(' ')) };
        if characters.next().is_none() {
            return Some(self.token(first));
        }
        if is_among(&["none", "null", "nan", "na", "nil"], word) {
            return Some(Token::Blank(' '));
        }
        if matches!(word, ".." | "--" | "__") && !self.is_symbol(first) {
            return Some(Token::Blank('.'));
        }
        if self.has_symbols() { None } else { Token::of_numeral(word) }
    }

    /// The board that `count` cells without rows make.
    pub(super) fn extent_of_flat(&self, count: usize) -> Result<Extent, Error> {
        if let Some(extent) = self.extent_by_rules()
            && extent.area() == count
        {
            return Ok(extent);
        }
        if let Some(rows) = self.size {
            let rectangle = Extent { rows, cols: count / rows };
            if rectangle.area() == count
                && rectangle.cols >= *SIZES.start()
                && self.allows_rectangle(rectangle)
            {
                return Ok(rectangle);
            }
        } else if self.is_latin() {
            // A Latin square needs no boxes, and so may have any size.
            let square = Extent::square(count.isqrt());
            if square.area() == count && square.is_of_grid() {
                return Ok(square);
            }
        }
        if let Some(StatedLayout { extent, .. }) = self.layout() {
            return Err(Error::grid(format!(
                "{}; the {extent} layout has {}",
                counted(count, "cell"),
                extent.area()
            )));
        }
        self.size_of_flat(count).map(Extent::square)
    }

    /// The side of the ordinary square grid that has `count` cells. An error names the size that was likely meant.
    fn size_of_flat(&self, count: usize) -> Result<usize, Error> {
        let size = self.size.unwrap_or_else(|| likeliest_size(count));
        let needed = size * size;
        if count == needed {
            return Ok(size);
        }
        let is_square = SIZES.contains(&count.isqrt()) && count.isqrt().pow(2) == count;
        let advice = if count > needed && count.is_multiple_of(needed) {
            format!(". {LOST_LINE_ENDS}")
        } else if is_square && self.size.is_none() {
            ". If another size is meant, set `size`".into()
        } else if count.abs_diff(needed) > needed / 2 {
            format!(". {WHERE_RULES_GO}")
        } else {
            String::new()
        };
        Err(Error::grid(format!("{}; a {size}×{size} grid has {needed}{advice}", counted(count, "cell"))))
    }

    /// The error for the cell at `index`, which holds what is `shown` and no digit or blank.
    pub(super) fn bad_cell(&self, index: usize, shown: &str, extent: Extent) -> Error {
        let cell = extent.cell(index);
        let highest = self.max_digit(extent);
        let digits = if self.has_symbols() {
            "one of `symbols`".into()
        } else {
            format!("a digit from 1 to {highest}")
        };
        Error::grid(format!("{cell} is {shown}; a cell of a {extent} grid is {digits}, or a blank"))
    }

    /// The character that a digit is written as. For 0, that is the first blank mark that is none of the `symbols`.
    pub fn symbol(&self, digit: u8) -> char {
        if digit == 0 {
            ".0_-*?xX·".chars().find(|&blank| !self.is_symbol(blank)).unwrap_or(' ')
        } else if self.has_symbols() {
            self.symbols[usize::from(digit) - 1]
        } else {
            char::from(DEFAULT_SYMBOLS[usize::from(digit)])
        }
    }

    /// Appends the one-line form: a symbol a cell, with `.` for a blank.
    #[inline]
    pub fn write_line(&self, cells: &[u8], out: &mut Vec<u8>) {
        if self.has_symbols() {
            out.extend(self.line(cells).bytes());
        } else if let Ok(classic) = <&[u8; 81]>::try_from(cells) {
            // With a known length, the compiler needs no second loop for the last few cells.
            let start = out.len();
            out.extend_from_slice(classic);
            for cell in &mut out[start..][..81] {
                *cell = default_symbol(*cell);
            }
        } else {
            out.extend(cells.iter().copied().map(default_symbol));
        }
    }

    /// The one-line form as a string.
    pub fn line(&self, cells: &[u8]) -> String {
        cells.iter().map(|&digit| self.symbol(digit)).collect()
    }
}

/// The entry of [`DEFAULT_SYMBOLS`] for a digit. It has no table or branch, so that loops over it compile to vector
/// instructions.
#[inline]
fn default_symbol(digit: u8) -> u8 {
    let up_to_letters = u8::from(digit > 9) * (b'A' - b'9' - 1);
    let down_to_dot = u8::from(digit == 0) * (b'0' - b'.');
    digit + b'0' + up_to_letters - down_to_dot
}

/// The size that has exactly `count` cells, or else a size above 9 that has nearly so many, or else 9.
fn likeliest_size(count: usize) -> usize {
    for size in SIZES_BY_LENGTH {
        let slack = if size > 9 { size / 2 } else { 0 };
        if (size * size).abs_diff(count) <= slack {
            return size;
        }
    }
    9
}

/// Checks that there is one symbol for each digit, up to the `max_digit` of the rules or else the `size`.
fn check_symbol_count(count: usize, size: Option<usize>, max_digit: Option<usize>) -> Result<(), Error> {
    if let Some(digits) = max_digit.or(size)
        && count != digits
    {
        let name = if max_digit.is_some() { "the largest digit" } else { "size" };
        return Err(bad_symbols(format!("has {count} characters, but {name} is {digits}")));
    }
    if !SIZES.contains(&count) {
        return Err(bad_symbols(format!(
            "has {}; it needs one for each digit, 4 to 25",
            counted(count, "character")
        )));
    }
    Ok(())
}

/// Refuses a symbol that repeats, or that gives text its structure.
fn check_symbols(symbols: &[char]) -> Result<(), Error> {
    for (index, &symbol) in symbols.iter().enumerate() {
        let shown = quote(&symbol.to_string());
        if symbols[..index].contains(&symbol) {
            return Err(bad_symbols(format!("has {shown} twice")));
        }
        if symbol.is_whitespace() || symbol.is_control() || RESERVED.contains(symbol) {
            return Err(bad_symbols(format!("has {shown}, which separates cells")));
        }
    }
    Ok(())
}

fn bad_symbols(cause: String) -> Error {
    Error::request(format!("symbols {cause}")).within("symbols")
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Notation::default().line(self.cells()))
    }
}
