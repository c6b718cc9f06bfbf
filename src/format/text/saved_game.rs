//! What saved games have after their grid.
//!
//! Simple Sudoku lists moves: `I205` enters 5 in cell 20, counted from 0, and `E20005` rules it out there.
//! SadMan's `.sdk` has sections beside `[Puzzle]`.

use crate::error::Error;
use crate::format::puzzle::Puzzle;
use crate::format::puzzles::Puzzles;
use crate::note::Note;

const SIDE_SECTIONS: [&str; 4] = ["[State]", "[PencilMarks]", "[Colours]", "[Colors]"];

#[derive(Default)]
pub struct SavedGame {
    in_side_section: bool,
}

enum Move {
    Enter { cell: usize, digit: u8 },
    RuleOut,
}

fn read_move(text: &str) -> Option<Move> {
    let (kind, numbers) = text.trim().split_at_checked(1)?;
    numbers.bytes().all(|byte| byte.is_ascii_digit()).then_some(())?;
    match (kind, numbers.len()) {
        ("I", 3) => Some(Move::Enter { cell: numbers[..2].parse().ok()?, digit: numbers[2..].parse().ok()? }),
        ("E", 5) => Some(Move::RuleOut),
        _ => None,
    }
}

impl SavedGame {
    pub fn is_quiet(&self) -> bool {
        !self.in_side_section
    }

    /// Whether a line is one of these. They only come `after_grid`.
    pub fn has(&mut self, text: &str, after_grid: bool) -> bool {
        if text.trim().starts_with('[') && text.trim().ends_with(']') {
            self.in_side_section =
                after_grid && SIDE_SECTIONS.iter().any(|name| text.trim().eq_ignore_ascii_case(name));
        }
        self.in_side_section || (after_grid && read_move(text).is_some())
    }

    pub fn read(&self, text: &str, line: usize, out: &mut Puzzles) {
        let is_amended = out.amend(|puzzle| match read_move(text) {
            _ if self.in_side_section => {
                Ok(puzzle.noting([Note::text_ignored("the sections after [Puzzle] were left aside")]))
            }
            Some(Move::Enter { cell, digit }) => {
                enter(puzzle, cell, digit).map_err(|error| error.on_line(line))
            }
            Some(Move::RuleOut) | None => Ok(puzzle.noting([Note::candidates_ignored()])),
        });
        if !is_amended && !self.in_side_section {
            out.push_error(
                Error::grid("this move came too late for its grid, which has been answered").on_line(line),
            );
        }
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
