//! What saved games have after their grid.
//!
//! Simple Sudoku lists moves: `I205` enters 5 in cell 20, counted from 0, and `E20005` rules it out there.
//! Its clipboard has the puzzle, the board and the pencil marks. SadMan's `.sdk` has sections beside `[Puzzle]`.

use crate::error::Error;
use crate::format::line::{Line, LineContent};
use crate::format::puzzle::Puzzle;
use crate::format::puzzles::Puzzles;
use crate::note::Note;

const SIDE_SECTIONS: [&str; 4] = ["[State]", "[PencilMarks]", "[Colours]", "[Colors]"];

#[derive(Default)]
pub struct SavedGame {
    in_side_section: bool,
    /// Whether the last frame had Simple Sudoku's stars for corners.
    is_starred: bool,
}

enum SavedMove {
    Enter { cell: usize, digit: u8 },
    RuleOut,
}

fn read_move(text: &str) -> Option<SavedMove> {
    let (letter, digits) = text.trim().split_at_checked(1)?;
    // `parse` would accept a sign.
    if digits.starts_with('+') {
        return None;
    }
    match (letter, digits.len()) {
        ("I", 3) => {
            let number: usize = digits.parse().ok()?;
            Some(SavedMove::Enter { cell: number / 10, digit: (number % 10) as u8 })
        }
        ("E", 5) if digits.parse::<usize>().is_ok() => Some(SavedMove::RuleOut),
        _ => None,
    }
}

impl SavedGame {
    /// Follows the frames and section headings, and returns whether this line is a move or in a side section. Both
    /// only come after a grid.
    pub fn claims(&mut self, line: &Line, is_after_grid: bool) -> bool {
        let text = line.text.trim();
        if matches!(line.kind, LineContent::Frame) {
            self.is_starred = text.starts_with('*');
        }
        if text.starts_with('[') && text.ends_with(']') {
            self.in_side_section =
                is_after_grid && SIDE_SECTIONS.iter().any(|name| text.eq_ignore_ascii_case(name));
        }
        self.in_side_section || (is_after_grid && read_move(text).is_some())
    }

    /// Applies a line that it [claims](Self::claims) to the last puzzle.
    pub fn read(&self, line: &Line, out: &mut Puzzles) {
        if self.in_side_section {
            let detail = "the sections after [Puzzle] were left aside";
            out.amend(|puzzle| Ok(puzzle.noting([Note::text_ignored(detail)])));
            return;
        }
        let number = line.raw.number;
        let is_applied = out.amend(|puzzle| match read_move(&line.text) {
            Some(SavedMove::Enter { cell, digit }) => {
                enter(puzzle, cell, digit).map_err(|error| error.on_line(number))
            }
            _ => Ok(puzzle.noting([Note::candidates_ignored()])),
        });
        if !is_applied {
            let detail = "this move came too late for its grid, which has been answered";
            out.push_error(Error::grid(detail).on_line(number));
        }
    }

    /// If a grid is the pencil marks that end a clipboard, leaves only the clipboard's puzzle in `out` and returns
    /// true.
    pub fn take_pencil_marks(&self, grid: &Result<Puzzle, Error>, out: &mut Puzzles) -> bool {
        let Ok(marks) = grid else { return false };
        if !self.is_starred || marks.candidates.is_empty() {
            return false;
        }
        let Some(board) = pop_earlier_stage(marks, out) else { return false };
        let puzzle = pop_earlier_stage(&board, out).unwrap_or(board);
        let detail = "the player's board and pencil marks after the puzzle were left aside";
        out.push(Ok(puzzle.noting([Note::text_ignored(detail)])));
        true
    }
}

/// Takes the last puzzle back if it is an earlier stage of the same game as `later`.
fn pop_earlier_stage(later: &Puzzle, out: &mut Puzzles) -> Option<Puzzle> {
    out.pop_if(|earlier| earlier.is_bare() && later.extends(earlier))
}

/// Writes a player's digit into a cell of a 9×9 puzzle.
fn enter(mut puzzle: Puzzle, cell: usize, digit: u8) -> Result<Puzzle, Error> {
    if puzzle.grid.size() != 9 || cell >= 81 {
        return Err(Error::grid("the move is to a cell that the grid lacks"));
    }
    let present = puzzle.grid.cells()[cell];
    if present != 0 && present != digit {
        let name = puzzle.grid.cell(cell);
        return Err(Error::grid(format!("the move is to {name}, which is filled already")));
    }
    puzzle.grid.set(cell, digit);
    Ok(puzzle.noting([Note::entries_read()]))
}
