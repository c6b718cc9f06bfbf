//! Text, or XML, that should hold exactly one grid.

use super::carried::Records;
use super::foreign;
use super::input::{Supply, out_of_reading_time};
use super::line::plain;
use super::notation::Notation;
use super::puzzle::Puzzle;
use super::puzzles::Puzzles;
use super::text::{AMENDABLE, TextReader};
use super::xml::{self, XmlStream};
use crate::budget::Budget;
use crate::error::Error;

/// Later lines may still make one puzzle of the last few, but not of more.
const SURELY_SEVERAL: usize = AMENDABLE + 1;

/// Reads the only puzzle of a text. It is an error if there is none, or more than one.
pub fn read_one(mut text: &[u8], notation: &Notation, budget: &Budget) -> Result<Puzzle, Error> {
    if let Ok(line) = str::from_utf8(text.trim_ascii())
        && let Some(puzzle) = plain(line, notation)
    {
        return puzzle;
    }
    if let Some(error) = foreign::binary(text) {
        return Err(error);
    }
    if xml::is_open_sudoku(text.trim_ascii_start()) {
        let mut stream = XmlStream::default();
        stream.push(text);
        return only_puzzle(&mut |out| stream.step(Supply::Ended, notation, out), budget);
    }
    let mut reader = TextReader::new(notation, true, budget);
    only_puzzle(&mut |out| reader.step(&mut text, Supply::Ended, SURELY_SEVERAL, out), budget)
}

/// Calls a parser's `step` until it returns false or has surely found several puzzles, and gives the only one.
fn only_puzzle(
    step: &mut dyn FnMut(&mut Puzzles) -> Result<bool, Error>,
    budget: &Budget,
) -> Result<Puzzle, Error> {
    let mut found = Puzzles::default();
    found.sources.keep.records = Records::WithSolutions;
    while found.len() < SURELY_SEVERAL && step(&mut found)? {
        budget.check().map_err(out_of_reading_time)?;
    }
    let puzzle = found.only()?;
    Ok(match found.sources.iter(0).next().flatten() {
        Some(record) => puzzle.with_solution_of(record),
        None => puzzle,
    })
}
