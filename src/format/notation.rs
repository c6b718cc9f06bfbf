//! What the characters of a grid mean, in both directions.

use std::fmt;
use std::sync::Arc;

use super::input::{LOST_LINE_ENDS, WHERE_RULES_GO};
use crate::error::{Error, counted, quote};
use crate::model::{Digits, Extent, Grid, SIZES};
use crate::rules::{Layout, Rules};

const DEFAULT_SYMBOLS: &[u8; 26] = b".123456789ABCDEFGHIJKLMNOP";
/// The sizes that an unbroken line or a flat list may have without the `size` option.
const SIZES_BY_LENGTH: [usize; 6] = [4, 6, 9, 12, 16, 25];
/// A `latin` rectangle may have so few rows, and then needs a `size` that no square has.
pub const FEWEST_ROWS: usize = 2;
/// Characters that give text its structure, and so can't be symbols.
const RESERVED: &str = ",;|+#[](){}\"'\\:=/&!";

/// One cell as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Blank(char),
    /// A numeral. 0 is a blank, but may also betray an alphabet that starts at 0.
    Number(u32),
    /// A letter or one of the `symbols`, and the digit that it stands for.
    Symbol(char, u8),
    /// A digit that is marked as the player's.
    Entered(u8),
    /// Several pencil marks.
    Candidates(Digits),
    /// A list in JSON, which may have any number of digits.
    Listed(Digits),
    Unknown(char),
}

/// `-1` for a blank.
pub const MINUS_ONE: Token = Token::Blank('−');

impl Token {
    /// `None` for a character that isn't a cell.
    pub fn value(self) -> Option<usize> {
        match self {
            Self::Blank(_) | Self::Candidates(_) | Self::Listed(_) => Some(0),
            Self::Number(number) => Some(number as usize),
            Self::Symbol(_, digit) | Self::Entered(digit) => Some(digit.into()),
            Self::Unknown(_) => None,
        }
    }

    pub fn fits(self, size: usize) -> bool {
        self.value().is_some_and(|value| value <= size)
    }
}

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

impl Notation {
    pub fn new(size: Option<usize>, symbols: Option<&str>, rules: &Rules) -> Result<Self, Error> {
        let board = Some(rules.of_board()).filter(|board| *board != Rules::default()).map(Arc::new);
        // Otherwise there are as many digits as rows.
        let max_digit = rules.layout.as_ref().map(|_| 9).or(rules.max_digit);
        let least = if rules.latin { FEWEST_ROWS } else { *SIZES.start() };
        if let Some(size) = size.filter(|size| !(least..=*SIZES.end()).contains(size)) {
            let detail = format!("`size` must be a whole number from {least} to 25, not {size}");
            return Err(Error::request(detail).within("size"));
        }
        let is_size_stated = size.is_some();
        let Some(symbols) = symbols else {
            return Ok(Self { size, is_size_stated, symbols: Vec::new(), board });
        };
        let refuse = |cause: String| Err(Error::request(format!("symbols {cause}")).within("symbols"));
        let count = symbols.chars().count();
        match max_digit.or(size) {
            Some(digits) if count != digits => {
                let name = if max_digit.is_some() { "the largest digit" } else { "size" };
                return refuse(format!("has {count} characters, but {name} is {digits}"));
            }
            _ if !SIZES.contains(&count) => {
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
        Ok(Self {
            size: if max_digit.is_some() { size } else { Some(count) },
            is_size_stated,
            symbols,
            board,
        })
    }

    /// The notation of a puzzle that names its own size, symbols or rules.
    pub(super) fn overridden(
        &self,
        size: Option<usize>,
        symbols: Option<&str>,
        own: &Rules,
    ) -> Result<Self, Error> {
        let (keeps_signs, own) = (symbols.is_none() && (size.is_none() || size == self.size), own.of_board());
        if keeps_signs && own == Rules::default() {
            return Ok(self.clone());
        }
        let mut board = self.board.as_deref().cloned().unwrap_or_default();
        board.overlay(&own);
        match keeps_signs {
            true if self.has_symbols() => Self::new(size, Some(&String::from_iter(&self.symbols)), &board),
            true => Self::new(self.size, None, &board),
            false => Self::new(size, symbols, &board),
        }
    }

    /// The same symbols, for another grid on the board of one that has been read under these `rules`.
    pub fn like(&self, extent: Extent, rules: &Rules) -> Self {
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

    pub(super) fn layout(&self) -> Option<(&Layout, Extent)> {
        let board = self.board.as_ref()?;
        Some((board.layout.as_ref()?, board.extent()?))
    }

    /// Whether a grid may turn out to be a Samurai, as nothing says what it is.
    pub(super) fn is_open(&self) -> bool {
        self.size.is_none() && self.board.is_none()
    }

    pub(super) fn is_latin(&self) -> bool {
        self.board.as_ref().is_some_and(|board| board.latin)
    }

    /// Whether a grid with uneven sides may have that `extent`.
    pub(super) fn allows_rectangle(&self, extent: Extent) -> bool {
        self.board.as_ref().is_some_and(|board| board.allow_rectangle(extent))
            && self.size.is_none_or(|size| {
                size == if self.symbols.len() == size { extent.longer_side() } else { extent.rows }
            })
    }

    /// Whether a grid of that `extent` may as well be a Latin square that has lost or gained a row.
    pub(super) fn leaves_open(&self, extent: Extent) -> bool {
        let is_shaped =
            self.is_size_stated || self.board.as_ref().is_some_and(|board| board.extent().is_some());
        self.is_latin() && !is_shaped && extent.rows.abs_diff(extent.cols) == 1
    }

    /// The grid of a puzzle that has only its rules, if the `size` or the rules tell its extent.
    pub fn blank_grid(&self) -> Option<Grid> {
        let of_rules = self.board.as_ref().and_then(|board| board.extent());
        let extent = of_rules.or(self.size.map(Extent::square).filter(|square| square.is_of_grid()))?;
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
        self.board.as_ref().and_then(|board| board.extent()).map(|extent| extent.rows).or(self.size)
    }

    /// Whether a line of 81 digits and dots means what it usually does.
    pub(super) fn allows_classic(&self) -> bool {
        self.symbols.is_empty()
            && self.size.is_none_or(|size| size == 9)
            && self.board.as_ref().is_none_or(|board| board.layout.is_none())
    }

    /// Those of the `symbols` option, if it was given.
    pub fn symbols(&self) -> &[char] {
        &self.symbols
    }

    pub fn has_symbols(&self) -> bool {
        !self.symbols.is_empty()
    }

    pub(super) fn is_symbol(&self, character: char) -> bool {
        self.symbols.contains(&character)
    }

    pub(super) fn token(&self, character: char) -> Token {
        let symbol = |index: usize| Token::Symbol(character, index as u8 + 1);
        if let Some(index) = self.symbols.iter().position(|&symbol| symbol == character) {
            return symbol(index);
        }
        match character {
            '.' | '·' | '_' | '-' | '*' | 'x' | 'X' | '?' => Token::Blank(character),
            '0' => Token::Number(0),
            _ if self.has_symbols() => {
                let other_case =
                    self.symbols.iter().position(|symbol| symbol.eq_ignore_ascii_case(&character));
                other_case.map_or(Token::Unknown(character), symbol)
            }
            '1'..='9' => Token::Number(u32::from(character) - u32::from('0')),
            'a'..='p' | 'A'..='P' => symbol(usize::from(character.to_ascii_uppercase() as u8 - b'A') + 9),
            _ => Token::Unknown(character),
        }
    }

    /// A cell for each character.
    pub(super) fn tokens(&self, text: &str) -> Vec<Token> {
        text.chars().map(|character| self.token(character)).collect()
    }

    /// Reads a word that is one whole cell: nothing, a character, a number such as `12` or `5.0`, or `None`.
    pub(super) fn cell(&self, word: &str) -> Option<Token> {
        let mut characters = word.chars();
        match (characters.next(), characters.next()) {
            (None, _) => return Some(Token::Blank(' ')),
            (Some(only), None) => return Some(self.token(only)),
            _ => {}
        }
        if ["none", "null", "nan", "na", "nil"].iter().any(|blank| word.eq_ignore_ascii_case(blank)) {
            return Some(Token::Blank(' '));
        }
        if matches!(word, ".." | "--" | "__") && !word.chars().any(|character| self.is_symbol(character)) {
            return Some(Token::Blank('.'));
        }
        if word.strip_prefix('-').is_some_and(|number| number.parse() == Ok(1.0)) && !self.has_symbols() {
            return Some(MINUS_ONE);
        }
        let whole = word.split(['.', ',', 'e', 'E']).next().unwrap_or(word);
        let is_number = !self.has_symbols()
            && (1..=2).contains(&whole.len())
            && whole.bytes().all(|byte| byte.is_ascii_digit());
        let number: f64 = is_number.then(|| word.replace(',', ".").parse().ok())??;
        (number.fract() == 0.0 && number < 100.0).then_some(Token::Number(number as u32))
    }

    /// The board that `count` cells without rows make.
    pub(super) fn extent_of_flat(&self, count: usize) -> Result<Extent, Error> {
        let (board, square) = (self.board.as_deref(), Extent::square(count.isqrt()));
        let by_size = self.size.map(|rows| Extent { rows, cols: count / rows });
        let is_any_square = |board: &Rules| board.latin && self.size.is_none() && square.is_of_grid();
        let unusual = [
            board.and_then(Rules::extent),
            by_size.filter(|&extent| extent.cols >= 4 && self.allows_rectangle(extent)),
            board.is_some_and(is_any_square).then_some(square),
        ];
        match (unusual.into_iter().flatten().find(|extent| extent.area() == count), self.layout()) {
            (Some(extent), _) => Ok(extent),
            (None, Some((_, extent))) => Err(Error::grid(format!(
                "{}; the {extent} layout has {}",
                counted(count, "cell"),
                extent.area()
            ))),
            (None, None) => self.size_of_flat(count).map(Extent::square),
        }
    }

    fn size_of_flat(&self, count: usize) -> Result<usize, Error> {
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
        } else if count > cells && count.is_multiple_of(cells) {
            Some(LOST_LINE_ENDS)
        } else if is_square && self.size.is_none() {
            Some("If another size is meant, set `size`")
        } else if count.abs_diff(cells) > cells / 2 {
            Some(WHERE_RULES_GO)
        } else {
            None
        };
        let advice = advice.map_or(String::new(), |advice| format!(". {advice}"));
        Err(Error::grid(format!("{}; a {size}×{size} grid has {cells}{advice}", counted(count, "cell"))))
    }

    pub(super) fn bad_cell(&self, index: usize, shown: &str, extent: Extent) -> Error {
        let (cell, highest) = (extent.cell(index), self.max_digit(extent));
        let digits = if self.has_symbols() {
            "one of `symbols`".into()
        } else {
            format!("a digit from 1 to {highest}")
        };
        Error::grid(format!("{cell} is {shown}; a cell of a {extent} grid is {digits}, or a blank"))
    }

    pub fn symbol(&self, digit: u8) -> char {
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
            out.extend(self.line(cells).bytes());
        } else {
            // Without a table or a branch, so that it compiles to vector instructions.
            let symbol = |digit: u8| {
                digit + b'0' + u8::from(digit > 9) * (b'A' - b'9' - 1) - u8::from(digit == 0) * (b'0' - b'.')
            };
            match <&[u8; 81]>::try_from(cells) {
                // A known length leaves no loop for the last few.
                Ok(cells) => {
                    let start = out.len();
                    out.extend_from_slice(cells);
                    out[start..][..81].iter_mut().for_each(|digit| *digit = symbol(*digit));
                }
                Err(_) => out.extend(cells.iter().copied().map(symbol)),
            }
        }
    }

    pub fn line(&self, cells: &[u8]) -> String {
        cells.iter().map(|&digit| self.symbol(digit)).collect()
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Notation::default().line(self.cells()))
    }
}
