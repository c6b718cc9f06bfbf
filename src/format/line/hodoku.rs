//! HoDoKu's lines: `+` before each digit that the player entered, and the library form
//! `:technique:digits:puzzle:deleted candidates:…`.

use super::words::holds_puzzle;
use crate::error::{Error, quote};
use crate::format::assemble::flat;
use crate::format::notation::{Notation, Token};
use crate::format::puzzle::Puzzle;
use crate::model::{Cell, Digits};

pub fn read(text: &str, notation: &Notation) -> Option<Result<Puzzle, Error>> {
    let fields: Vec<&str> =
        text.trim().strip_prefix(':').map_or(Vec::new(), |line| line.split(':').take(4).collect());
    let is_grid = |word: &&str| {
        word.len() >= 70 && word.chars().all(|cell| cell.is_ascii_digit() || ".+".contains(cell))
    };
    let mut grids = text.split([' ', '\t', ',', ';', '"', ':']).filter(is_grid);
    let (cells, deleted) = match (&fields[..], grids.next()?) {
        (&[_, _, cells, deleted], _) if is_grid(&cells) => (cells, deleted),
        (_, cells) if cells.contains('+') && grids.all(|other| !other.contains(['.', '0'])) => (cells, ""),
        _ => return None,
    };
    // A `+` before anything else is a frame's, or a slip.
    cells.split('+').skip(1).all(|rest| rest.starts_with(|next| ('1'..='9').contains(&next))).then_some(())?;
    if !fields.is_empty()
        && text.split_once(cells).is_some_and(|(_, rest)| holds_puzzle(&rest.replace('+', "")))
    {
        return Some(Err(Error::grid("several puzzles on one line; give each its own line")));
    }
    let mut tokens = notation.tokens(&cells.replace('+', ""));
    for (earlier, (at, _)) in cells.match_indices('+').enumerate() {
        tokens[at - earlier] = Token::Entered(cells.as_bytes()[at + 1] - b'0');
    }
    Some(flat(&tokens, notation).and_then(|puzzle| delete(deleted, puzzle)))
}

/// Each word of `deleted` is a digit, a row and a column.
fn delete(deleted: &str, mut puzzle: Puzzle) -> Result<Puzzle, Error> {
    let mut left = [Digits::up_to(9); 81];
    for word in deleted.split_whitespace() {
        let (&[digit @ b'1'..=b'9', row @ b'1'..=b'9', col @ b'1'..=b'9'], 9) =
            (word.as_bytes(), puzzle.grid.size())
        else {
            return Err(Error::grid(format!(
                "{} isn't a deleted candidate such as 512, for 5 in r1c2",
                quote(word)
            )));
        };
        left[usize::from((row - b'1') * 9 + col - b'1')] -= Digits::only(digit - b'0');
    }
    for (index, digits) in left.into_iter().enumerate().filter(|(_, digits)| digits.len() < 9) {
        if digits.is_empty() {
            return Err(Error::grid(format!("every candidate of {} is deleted", Cell::at(index, 9))));
        }
        puzzle.candidates.push((Cell::at(index, 9), digits));
    }
    Ok(puzzle)
}
