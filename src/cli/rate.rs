//! `sudokud rate`

use std::io;

use super::input::Input;
use crate::batch::{Outcome, Written};
use crate::logic::Steps;
use crate::puzzle::{Grid, Rules};
use crate::solver::{self, Budget, Status};

/// Rating takes a thousand times as long as solving, so its pieces are small.
const PIECE: usize = 32;

pub fn run(input: &Input) -> io::Result<bool> {
    input.answer(
        PIECE,
        [b""; 2],
        |_| Ok(()),
        |piece| {
            let mut out = Written::default();
            for puzzle in piece.puzzles.grids() {
                match puzzle {
                    Ok(grid) if grid.size() == 9 => match rate(&grid, &input.effort.budget()) {
                        Ok(line) => out.line(line),
                        Err(outcome) => out.refuse(outcome, format_args!("{}: {grid}", outcome.cause())),
                    },
                    Ok(grid) => {
                        out.refuse(Outcome::Invalid, format_args!("ratings are for 9×9 puzzles: {grid}"))
                    }
                    Err(error) => out.refuse(Outcome::Invalid, error),
                }
            }
            out
        },
    )
}

fn rate(grid: &Grid, budget: &Budget) -> Result<String, Outcome> {
    let answer = solver::solve(grid, Rules::classic(), true, budget);
    let solution =
        answer.solution.as_ref().and_then(Grid::as_line).filter(|_| answer.status == Status::Unique);
    let (puzzle, solution) = grid.as_line().zip(solution).ok_or(answer.status)?;
    let found =
        Steps::new(puzzle, &[], solution, budget).rate(drop).ok().flatten().ok_or(Outcome::Unknown)?;
    Ok(format!("{grid} {} {} {}", found.rating, found.rating.difficulty().name(), found.hardest.id()))
}
