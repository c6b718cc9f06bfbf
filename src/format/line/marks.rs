//! Pencil marks: each cell's candidates as a word, or as nine characters of 729. A lone digit is a filled cell.
//!
//! SadMan's and SudoCue's `.sdx` files put `u` before a digit that the player entered.

use super::words::{fields, words};
use crate::error::Error;
use crate::format::assemble::flat;
use crate::format::notation::{Notation, Token};
use crate::format::puzzle::Puzzle;
use crate::model::Digits;

/// The whole grid on one line.
pub fn read(text: &str, notation: &Notation) -> Option<Result<Puzzle, Error>> {
    let packed = text.split([' ', '\t', ',', ';', '"']).find(|word| word.len() == 729);
    let tokens =
        packed.and_then(by_place).or_else(|| as_words(text, 81)).filter(|_| notation.allows_classic())?;
    Some(flat(&tokens, notation))
}

pub fn row(text: &str) -> Option<Vec<Token>> {
    as_words(text, 9)
}

fn as_words(text: &str, count: usize) -> Option<Vec<Token>> {
    let token = |word: &str| match word.as_bytes() {
        [b'u', digit @ b'1'..=b'9'] => Some(Token::Entered(digit - b'0')),
        digits if digits.is_sorted_by(u8::lt) && digits.iter().all(|digit| (b'1'..=b'9').contains(digit)) => {
            Some(cell(digits.iter().map(|digit| digit - b'0').collect()))
        }
        _ => None,
    };
    let tokens: Vec<Token> = words(text).take(count + 1).map(token).collect::<Option<_>>()?;
    // A line with empty fields is a row of a larger grid.
    let has_gaps = fields(text).is_some_and(|fields| fields.len() > count);
    (tokens.len() == count && !has_gaps && tokens.iter().any(|token| !matches!(token, Token::Number(_))))
        .then_some(tokens)
}

fn by_place(word: &str) -> Option<Vec<Token>> {
    let digits = |places: &[u8]| {
        let marked = (1..).zip(places).filter(|(_, mark)| !b".0".contains(mark));
        marked.map(|(digit, &mark)| (mark == b'0' + digit).then_some(digit)).collect::<Option<Digits>>()
    };
    word.as_bytes()
        .chunks(9)
        .map(|places| digits(places).filter(|digits| !digits.is_empty()).map(cell))
        .collect()
}

fn cell(digits: Digits) -> Token {
    if digits.has_several() { Token::Candidates(digits) } else { Token::Number(digits.first().into()) }
}
