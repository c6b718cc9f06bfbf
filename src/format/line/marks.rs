//! Pencil marks: each cell's candidates as a word, or as nine characters of 729. A lone digit is a filled cell.
//!
//! SadMan's and SudoCue's `.sdx` files put `u` before a digit that the player entered.

use super::words::{fields, words};
use crate::error::Error;
use crate::format::assemble::flat;
use crate::format::notation::{Notation, Token};
use crate::format::puzzle::Puzzle;
use crate::model::Digits;

/// Reads a whole 9×9 grid of pencil marks on one line.
pub fn read(text: &str, notation: &Notation) -> Option<Result<Puzzle, Error>> {
    if !notation.allows_classic() {
        return None;
    }
    let packed = text.split([' ', '\t', ',', ';', '"']).find(|word| word.len() == 81 * 9);
    let tokens = packed.and_then(read_packed).or_else(|| read_words(text, 81))?;
    Some(flat(&tokens, notation))
}

/// Reads one row of a 9×9 grid of pencil marks.
pub fn row(text: &str) -> Option<Vec<Token>> {
    read_words(text, 9)
}

/// Reads exactly `count` words that are each a cell's marks. At least one must be more than a plain digit.
fn read_words(text: &str, count: usize) -> Option<Vec<Token>> {
    let tokens: Vec<Token> = words(text).take(count + 1).map(read_word).collect::<Option<_>>()?;
    let are_plain_digits = tokens.iter().all(|token| matches!(token, Token::Number(_)));
    if tokens.len() != count || are_plain_digits {
        return None;
    }
    // A line that also has empty fields is a row of a larger grid.
    if fields(text).is_some_and(|fields| fields.len() > count) {
        return None;
    }
    Some(tokens)
}

/// Reads a player's digit such as `u5`, or candidates in rising order such as `258`.
fn read_word(word: &str) -> Option<Token> {
    let signs = word.as_bytes();
    if let [b'u', digit @ b'1'..=b'9'] = signs {
        return Some(Token::Entered(digit - b'0'));
    }
    let are_rising_digits =
        signs.is_sorted_by(u8::lt) && signs.iter().all(|sign| matches!(sign, b'1'..=b'9'));
    are_rising_digits.then(|| cell(signs.iter().map(|sign| sign - b'0').collect()))
}

/// Reads a word that has nine characters for each cell.
fn read_packed(word: &str) -> Option<Vec<Token>> {
    word.as_bytes().chunks(9).map(read_nine_places).collect()
}

/// Reads a cell such as `.2..5..8.`, in which each candidate has a place of its own. It must have at least one.
fn read_nine_places(places: &[u8]) -> Option<Token> {
    let mut candidates = Digits::default();
    for (digit, &sign) in (1..).zip(places) {
        if sign == b'0' + digit {
            candidates |= Digits::only(digit);
        } else if sign != b'.' && sign != b'0' {
            return None;
        }
    }
    if candidates.is_empty() { None } else { Some(cell(candidates)) }
}

/// The cell that has these candidates, which is filled if there is only one.
fn cell(digits: Digits) -> Token {
    if digits.has_several() { Token::Candidates(digits) } else { Token::Number(digits.first().into()) }
}
