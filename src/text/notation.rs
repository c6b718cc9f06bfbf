//! What the characters of a grid mean, in both directions.

use std::fmt;
use std::str::FromStr;

use super::error::{LOST_LINE_ENDS, ReadError, counted, quote};
use super::{Document, Schema};
use crate::puzzle::{Cell, Grid, SIZES};

const DEFAULT_SYMBOLS: &[u8; 26] = b".123456789ABCDEFGHIJKLMNOP";
/// The sizes that an unbroken line or a flat list may have without the `size` option.
const SIZES_BY_LENGTH: [usize; 6] = [4, 6, 9, 12, 16, 25];
/// Characters that give text its structure, and so can't be symbols.
const RESERVED: &str = ",;|+#[](){}\"'\\:=/&!";

/// One cell as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Blank(char),
    /// A numeral. 0 is a blank, but may also betray an alphabet that starts at 0.
    Number(u32),
    /// A letter or one of the `symbols`, and the digit that it stands for.
    Symbol(char, u8),
    Unknown(char),
}

impl Mark {
    /// `None` for a character that isn't a cell.
    pub fn value(self) -> Option<usize> {
        match self {
            Self::Blank(_) => Some(0),
            Self::Number(number) => Some(number as usize),
            Self::Symbol(_, digit) => Some(digit.into()),
            Self::Unknown(_) => None,
        }
    }

    pub fn fits(self, size: usize) -> bool {
        self.value().is_some_and(|value| value <= size)
    }
}

/// The `size` and `symbols` options.
#[derive(Clone, Debug, Default)]
pub struct Notation {
    size: Option<usize>,
    symbols: Vec<char>,
}

impl Notation {
    pub fn new(size: Option<usize>, symbols: Option<&str>) -> Result<Self, ReadError> {
        if let Some(size) = size.filter(|size| !SIZES.contains(size)) {
            return Err(ReadError::request(format!("size is {size}; it must be from 4 to 25")).within("size"));
        }
        let Some(symbols) = symbols else { return Ok(Self { size, symbols: Vec::new() }) };
        let refuse = |cause: String| Err(ReadError::request(format!("symbols {cause}")).within("symbols"));
        let count = symbols.chars().count();
        match size {
            Some(size) if count != size => {
                return refuse(format!("has {count} characters, but size is {size}"));
            }
            None if !SIZES.contains(&count) => {
                return refuse(format!(
                    "has {}; it needs one for each digit, 4 to 25",
                    counted(count, "character")
                ));
            }
            _ => {}
        }
        let symbols: Vec<char> = symbols.chars().collect();
        for (i, &symbol) in symbols.iter().enumerate() {
            let shown = quote(&symbol.to_string());
            if symbols[..i].contains(&symbol) {
                return refuse(format!("has {shown} twice"));
            }
            if symbol.is_whitespace() || symbol.is_control() || RESERVED.contains(symbol) {
                return refuse(format!("has {shown}, which separates cells"));
            }
        }
        Ok(Self { size: Some(count), symbols })
    }

    pub fn size(&self) -> Option<usize> {
        self.size
    }

    /// Whether a line of 81 digits and dots means what it usually does.
    pub(super) fn allows_classic(&self) -> bool {
        self.symbols.is_empty() && self.size.is_none_or(|size| size == 9)
    }

    pub fn has_symbols(&self) -> bool {
        !self.symbols.is_empty()
    }

    pub(super) fn is_symbol(&self, character: char) -> bool {
        self.symbols.contains(&character)
    }

    pub(super) fn mark(&self, character: char) -> Mark {
        let symbol = |index: usize| Mark::Symbol(character, index as u8 + 1);
        if let Some(index) = self.symbols.iter().position(|&symbol| symbol == character) {
            return symbol(index);
        }
        match character {
            '.' | '·' | '_' | '-' | '*' | 'x' | 'X' | '?' => Mark::Blank(character),
            '0' => Mark::Number(0),
            _ if self.has_symbols() => {
                let other_case =
                    self.symbols.iter().position(|symbol| symbol.eq_ignore_ascii_case(&character));
                other_case.map_or(Mark::Unknown(character), symbol)
            }
            '1'..='9' => Mark::Number(u32::from(character) - u32::from('0')),
            'a'..='p' | 'A'..='P' => symbol(usize::from(character.to_ascii_uppercase() as u8 - b'A') + 9),
            _ => Mark::Unknown(character),
        }
    }

    /// Reads a word that is one whole cell: nothing, a character, a number such as `12` or `5.0`, or `None`.
    pub(super) fn cell(&self, word: &str) -> Option<Mark> {
        let mut characters = word.chars();
        match (characters.next(), characters.next()) {
            (None, _) => return Some(Mark::Blank(' ')),
            (Some(only), None) => return Some(self.mark(only)),
            _ => {}
        }
        if ["none", "null", "nan", "nil"].iter().any(|blank| word.eq_ignore_ascii_case(blank)) {
            return Some(Mark::Blank(' '));
        }
        if matches!(word, ".." | "--" | "__") && !word.chars().any(|character| self.is_symbol(character)) {
            return Some(Mark::Blank('.'));
        }
        let whole = word.split(['.', ',']).next().unwrap_or(word);
        let is_number = !self.has_symbols()
            && (1..=2).contains(&whole.len())
            && whole.bytes().all(|byte| byte.is_ascii_digit());
        let number: f64 = is_number.then(|| word.replace(',', ".").parse().ok())??;
        (number.fract() == 0.0 && number < 100.0).then_some(Mark::Number(number as u32))
    }

    /// The size of the grid that `count` cells without rows make.
    pub(super) fn size_of_flat(&self, count: usize) -> Result<usize, ReadError> {
        let size = self
            .size
            .or(SIZES_BY_LENGTH.into_iter().find(|size| size * size == count))
            .unwrap_or_else(|| {
                let near = |size: &usize| (size * size).abs_diff(count) <= size / 2;
                SIZES_BY_LENGTH.into_iter().skip(3).find(near).unwrap_or(9)
            });
        let cells = size * size;
        let is_square = SIZES.contains(&count.isqrt()) && count.isqrt().pow(2) == count;
        let advice = if count == cells {
            return Ok(size);
        } else if count < 2 * cells || (!count.is_multiple_of(cells) && is_square) {
            (self.size.is_none() && is_square).then_some("If another size is meant, set `size`")
        } else {
            Some(LOST_LINE_ENDS)
        };
        let advice = advice.map_or(String::new(), |advice| format!(". {advice}"));
        Err(ReadError::grid(format!("{}; a {size}×{size} grid has {cells}{advice}", counted(count, "cell"))))
    }

    /// Turns `size` rows of marks into a grid. An error comes with the index of the cell at fault.
    pub(super) fn grid(&self, size: usize, marks: &[Mark]) -> Result<Grid, (usize, ReadError)> {
        let first_zero = marks.iter().position(|&mark| mark == Mark::Number(0));
        if let Some(index) =
            first_zero.filter(|_| size > 9 && marks.iter().any(|m| matches!(m, Mark::Blank(_))))
        {
            let detail = format!(
                "{} is 0, but other cells use another blank mark. If 0 is a digit, name the alphabet with \
                 `symbols`, such as 0123456789ABCDEF; if not, use one blank mark",
                Cell::at(index, size)
            );
            return Err((index, ReadError::grid(detail)));
        }
        let Some(index) = marks.iter().position(|mark| !mark.fits(size)) else {
            return Ok(Grid::new(size, marks.iter().map(|mark| mark.value().unwrap_or(0) as u8).collect()));
        };
        let shown = match marks[index] {
            Mark::Number(number) => number.to_string(),
            Mark::Symbol(other, _) | Mark::Unknown(other) | Mark::Blank(other) => {
                let noun = if other.is_alphabetic() { "the letter " } else { "" };
                format!("{noun}{}", quote(&other.to_string()))
            }
        };
        Err((index, self.bad_cell(Cell::at(index, size), &shown, size)))
    }

    pub(super) fn bad_cell(&self, cell: Cell, shown: &str, size: usize) -> ReadError {
        let digits =
            if self.has_symbols() { "one of `symbols`".into() } else { format!("a digit from 1 to {size}") };
        ReadError::grid(format!("{cell} is {shown}; a cell of a {size}×{size} grid is {digits}, or a blank"))
    }

    fn symbol(&self, digit: u8) -> char {
        match usize::from(digit).checked_sub(1) {
            Some(index) if self.has_symbols() => self.symbols[index],
            None => ".0_-*?xX·".chars().find(|&blank| !self.is_symbol(blank)).unwrap_or(' '),
            Some(_) => char::from(DEFAULT_SYMBOLS[usize::from(digit)]),
        }
    }

    /// Appends the one-line form: a symbol a cell, with `.` for a blank.
    #[inline]
    pub fn write_line(&self, cells: &[u8], out: &mut Vec<u8>) {
        if self.has_symbols() {
            out.extend(cells.iter().map(|&digit| self.symbol(digit)).collect::<String>().bytes());
        } else {
            // Arithmetic, not a table, so that it compiles to vector instructions.
            out.extend(cells.iter().map(|&digit| match digit {
                0 => b'.',
                1..=9 => b'0' + digit,
                _ => digit.wrapping_add(b'A' - 10),
            }));
        }
    }

    /// The rows, one a line, with a space between digits.
    pub fn rows(&self, grid: &Grid) -> String {
        let word =
            |&digit: &u8| if self.has_symbols() { self.symbol(digit).to_string() } else { digit.to_string() };
        grid.rows().map(|row| row.iter().map(word).collect::<Vec<_>>().join(" ") + "\n").collect()
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let notation = Notation::default();
        f.write_str(&self.cells().iter().map(|&digit| notation.symbol(digit)).collect::<String>())
    }
}

/// Reads any text or JSON form of one grid.
impl FromStr for Grid {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let document = Document::parse(text.as_bytes(), "", &Schema::one_grid(&[]))?;
        document.grid(&document.notation()?)
    }
}
