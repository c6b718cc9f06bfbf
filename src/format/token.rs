//! One cell as it was written, before the whole grid shows what it means.

use crate::model::Digits;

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

/// A blank that was written as `-1`.
pub const MINUS_ONE: Token = Token::Blank('−');

impl Token {
    /// Reads -1, or a whole number below 100 as spreadsheets and programs write it: `12`, `5.0`, `5,0` or `5e0`.
    pub(super) fn of_numeral(word: &str) -> Option<Self> {
        if word.strip_prefix('-').is_some_and(|number| number.parse() == Ok(1.0)) {
            return Some(MINUS_ONE);
        }
        let whole_part = word.split(['.', ',', 'e', 'E']).next().unwrap_or(word);
        if !(1..=2).contains(&whole_part.len()) || !whole_part.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let number: f64 = word.replace(',', ".").parse().ok()?;
        (number.fract() == 0.0 && number < 100.0).then_some(Self::Number(number as u32))
    }

    /// The cell's digit, or 0 if it has none. `None` for a character that isn't a cell.
    pub fn value(self) -> Option<usize> {
        match self {
            Self::Blank(_) | Self::Candidates(_) | Self::Listed(_) => Some(0),
            Self::Number(number) => Some(number as usize),
            Self::Symbol(_, digit) | Self::Entered(digit) => Some(digit.into()),
            Self::Unknown(_) => None,
        }
    }

    /// Whether it can be a cell of a grid whose largest digit is `size`.
    pub fn fits(self, size: usize) -> bool {
        self.value().is_some_and(|value| value <= size)
    }
}
