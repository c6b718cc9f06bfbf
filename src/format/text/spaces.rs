//! Grids whose blanks are spaces, so that only a digit's column tells its cell.

use super::frame::{Cuts, with_drawn_boxes};
use super::row::{Doubt, Row};
use super::splitter::Line;
use crate::error::Error;
use crate::format::assemble::assemble;
use crate::format::notation::{Notation, Token};
use crate::format::puzzle::Puzzle;
use crate::note::Note;

const MOST_ROWS: usize = 9 * 16;

/// Lines of nothing but digits, spaces and a frame. Together they tell whether the spaces are cells.
#[derive(Default)]
pub struct Spaces {
    held: Vec<Line>,
    rows: usize,
}

fn is_rule(text: &str) -> bool {
    text.contains("--") && text.chars().all(|c| "-+|* ".contains(c))
}

/// The cells of exactly `count` digits and spaces, unless the spaces only set digits or groups apart.
pub fn fixed_width(text: &str, count: usize) -> Option<Vec<Token>> {
    let is_fit = text.len() == count
        && text.contains(' ')
        && text.bytes().all(|byte| matches!(byte, b'1'..=b'9' | b' '));
    is_fit.then(|| text.bytes().map(|byte| token(Some(byte))).collect())
}

fn token(byte: Option<u8>) -> Token {
    byte.filter(u8::is_ascii_digit).map_or(Token::Blank(' '), |digit| Token::Number((digit - b'0').into()))
}

impl Spaces {
    pub fn is_empty(&self) -> bool {
        self.held.is_empty()
    }

    pub fn could_be_whole(&self) -> bool {
        self.rows > 0 && (self.rows.is_multiple_of(9) || self.held.iter().all(|line| line.text.len() == 16))
    }

    pub fn takes(&self, text: &str) -> bool {
        let is_row = text.len() < 48 && text.bytes().all(|byte| matches!(byte, b'1'..=b'9' | b' ' | b'|'));
        (is_row && (text.len() >= 4 || !text.trim().is_empty())) || (self.rows > 0 && is_rule(text))
    }

    /// Returns whether no more can be held.
    pub fn hold(&mut self, line: Line) -> bool {
        self.rows += usize::from(!is_rule(&line.text));
        self.held.push(line);
        self.rows == MOST_ROWS || self.held.len() >= 3 * MOST_ROWS
    }

    /// The lines that are something else, and the grids that follow them.
    pub fn release(&mut self, notation: &Notation) -> (Vec<Line>, Vec<Result<Puzzle, Error>>) {
        let mut lines = std::mem::take(self).held;
        let rows: Vec<&Line> = lines.iter().filter(|line| !is_rule(&line.text)).collect();
        let size = notation.size().unwrap_or(if matches!(rows.len(), 4 | 6) { rows.len() } else { 9 });
        // The puzzle's number.
        let title =
            usize::from(rows.len() % size == 1 && !rows[0].text.contains(' ') && rows[0].text.len() < size);
        let is_whole = size <= 9
            && !notation.has_symbols()
            && rows.len() > title
            && (rows.len() - title).is_multiple_of(size);
        let grids = is_whole
            .then(|| rows[title..].chunks(size).map(|rows| grid(rows, notation)).collect::<Option<Vec<_>>>());
        let Some(grids) = grids.flatten() else { return (lines, Vec::new()) };
        lines.truncate(title);
        (lines, grids)
    }
}

/// `None` if the spaces aren't blanks.
fn grid(lines: &[&Line], notation: &Notation) -> Option<Result<Puzzle, Error>> {
    let size = lines.len();
    let at = |line: &Line, column: usize| line.text.as_bytes().get(column).copied();
    let width = lines.iter().map(|line| line.text.len()).max()?;
    let used: Vec<usize> = (0..width)
        .filter(|&column| lines.iter().any(|line| token(at(line, column)) != Token::Blank(' ')))
        .collect();
    let evenly = |step: usize| {
        let fits = (step * (size - 1) + 1..=step * size).contains(&width)
            && used.iter().all(|column| column % step == 0);
        fits.then(|| (0..size).map(|cell| cell * step).collect())
    };
    let has_bars = lines.iter().any(|line| line.text.contains('|'));
    let columns: Vec<usize> =
        if used.len() == size { used } else { evenly(1).or(evenly(2)).filter(|_| !has_bars)? };
    let has_gap = |line: &&&Line| columns.iter().any(|&column| at(line, column) == Some(b' '));
    // A table with a bar beside each cell needs no counting of columns.
    let is_table = lines[0].text.matches('|').count() + 1 >= size;
    if is_table || lines.iter().filter(has_gap).count() < 2 {
        return None;
    }
    // An editor may strip the spaces from all ends, but one short row has lost a cell.
    let is_padded = lines.iter().any(|line| line.text.ends_with([' ', '|']));
    if let Some(line) = lines.iter().find(|line| is_padded && line.text.len() != width) {
        let detail = format!(
            "with spaces for blanks, all rows must be as long; this one has {} characters, another {width}",
            line.text.len()
        );
        return Some(Err(Error::grid(detail).on_line(line.number)));
    }
    let row = |line: &&Line| {
        let tokens = columns.iter().map(|&column| token(at(line, column))).collect();
        Row {
            line: line.number,
            tokens,
            doubt: Doubt::None,
            cuts: if has_bars { Cuts::of(&line.text, size) } else { Cuts::default() },
        }
    };
    let rows: Vec<Row> = lines.iter().map(row).collect();
    let tokens: Vec<Token> = rows.iter().flat_map(|row| row.tokens.clone()).collect();
    let puzzle =
        assemble(size, &tokens, notation).map_err(|(cell, error)| error.on_line(rows[cell / size].line));
    Some(puzzle.map(|puzzle| {
        with_drawn_boxes(puzzle, &rows).noting([Note::new("blanks_inferred", "spaces were read as blanks")])
    }))
}
