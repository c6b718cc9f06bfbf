//! What saved games have after their grid.
//!
//! Simple Sudoku lists moves: `I205` enters 5 in cell 20, counted from 0, and `E20005` rules it out there.
//! Its clipboard has the puzzle, the board and the pencil marks. SadMan's `.sdk` has sections beside `[Puzzle]`.

use crate::error::Error;
use crate::format::line::{Kind, Line};
use crate::format::puzzle::Puzzle;
use crate::format::puzzles::Puzzles;
use crate::note::Note;

const SIDE_SECTIONS: [&str; 4] = ["[State]", "[PencilMarks]", "[Colours]", "[Colors]"];

#[derive(Default)]
pub struct SavedGame {
    in_side_section: bool,
    /// The last frame had Simple Sudoku's stars for corners.
    is_starred: bool,
}

/// The numbers of a move, and whether it enters a digit.
fn read_move(text: &str) -> Option<(usize, bool)> {
    let (kind, numbers) = text.trim().split_at_checked(1)?;
    let is_move = matches!((kind, numbers.len()), ("I", 3) | ("E", 5)) && !numbers.starts_with('+');
    Some((numbers.parse().ok().filter(|_| is_move)?, kind == "I"))
}

impl SavedGame {
    /// Whether a line is a move or in a section. They only come `after_grid`.
    pub fn has(&mut self, line: &Line, after_grid: bool) -> bool {
        let text = line.text.trim();
        if matches!(line.kind, Kind::Frame) {
            self.is_starred = text.starts_with('*');
        }
        if text.starts_with('[') && text.ends_with(']') {
            self.in_side_section =
                after_grid && SIDE_SECTIONS.iter().any(|name| text.eq_ignore_ascii_case(name));
        }
        self.in_side_section || (after_grid && read_move(text).is_some())
    }

    pub fn read(&self, line: &Line, out: &mut Puzzles) {
        let is_amended = out.amend(|puzzle| match read_move(&line.text) {
            _ if self.in_side_section => {
                Ok(puzzle.noting([Note::text_ignored("the sections after [Puzzle] were left aside")]))
            }
            Some((number, true)) => enter(puzzle, number / 10, (number % 10) as u8)
                .map_err(|error| error.on_line(line.raw.number)),
            _ => Ok(puzzle.noting([Note::candidates_ignored()])),
        });
        if !is_amended && !self.in_side_section {
            out.push_error(
                Error::grid("this move came too late for its grid, which has been answered")
                    .on_line(line.raw.number),
            );
        }
    }

    /// Whether a grid is the last part of a clipboard. Only the first, the puzzle, is then left.
    pub fn takes_marks(&self, grid: &Result<Puzzle, Error>, out: &mut Puzzles) -> bool {
        let mut earlier_part =
            |later: &Puzzle| out.pop_if(|earlier| earlier.is_bare() && later.extends(earlier));
        let marks = grid.as_ref().ok().filter(|marks| self.is_starred && !marks.candidates.is_empty());
        let Some(board) = marks.and_then(&mut earlier_part) else { return false };
        let puzzle = earlier_part(&board).unwrap_or(board);
        out.push(Ok(puzzle.noting([Note::text_ignored(
            "the player's board and pencil marks after the puzzle were left aside",
        )])));
        true
    }
}

fn enter(mut puzzle: Puzzle, cell: usize, digit: u8) -> Result<Puzzle, Error> {
    if puzzle.grid.size() != 9 || cell >= 81 {
        return Err(Error::grid("the move is to a cell that the grid lacks"));
    }
    if ![0, digit].contains(&puzzle.grid.cells()[cell]) {
        return Err(Error::grid(format!(
            "the move is to {}, which is filled already",
            puzzle.grid.cell(cell)
        )));
    }
    puzzle.grid.set(cell, digit);
    Ok(puzzle.noting([Note::entries_read()]))
}
