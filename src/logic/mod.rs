//! A solver that reasons as a person does, easiest step first, for puzzles with one solution.

mod cells;
mod chains;
mod choices;
mod clues;
mod explanation;
mod fish;
mod hint;
mod leftovers;
mod locked;
mod position;
mod singles;
mod slice;
mod step;
mod steps;
mod strong_links;
mod structure;
mod subsets;
mod technique;
#[cfg(test)]
mod tests;
mod uniqueness;
mod why;
mod wings;

use std::sync::{Arc, OnceLock};

use self::cells::{CellSet, Wide};
pub use self::explanation::Explanation;
use self::position::Position;
pub use self::step::Statement;
pub use self::steps::Assessment;
use self::steps::Steps;
use self::structure::Structure;
pub use self::structure::{Unit, UnitKind};
pub use self::technique::{Difficulty, Rating, Repertoire, Technique};
pub use self::why::Role;
use crate::budget::{Budget, OutOfTime};
use crate::model::{Candidate, Cell, Cells, Digits, Grid};
use crate::rules::CompiledRules;
use crate::solver;

/// Up to here, steps cost less than asking a solver whether there is any use in looking for them.
const CHEAP: Rating = Rating(30);
/// A solver takes longer to set up for cages and constraints.
const CHEAP_BESIDE_CLUES: Rating = Rating(49);

/// A board to reason about.
#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub grid: &'a Grid,
    /// Candidates that are already ruled out. None is part of the solution.
    pub eliminated: &'a [Candidate],
    pub solution: &'a Grid,
}

impl<'a> Board<'a> {
    pub fn new(grid: &'a Grid, solution: &'a Grid) -> Self {
        Self { grid, eliminated: &[], solution }
    }
}

/// Reasons about any boards under one set of rules. Unless a method says otherwise, they have one solution.
pub trait Reasoner {
    /// `None` if that takes a step above `ceiling`. Each step is added to the `explained`, if wanted.
    fn rate(
        &self,
        board: Board,
        ceiling: Rating,
        explained: Option<&mut Vec<Explanation>>,
    ) -> Result<Option<Assessment>, OutOfTime>;

    /// The next placement, or that of an open `cell`, after the steps that it rests on.
    fn hint(&self, board: Board, givens: &Grid, cell: Option<usize>) -> Result<Vec<Explanation>, OutOfTime>;

    /// Takes steps up to `ceiling` until the `goals` are filled, on a board that may have other solutions.
    /// Returns the cells that stay open if they aren't.
    fn stuck_cells(
        &self,
        board: Board,
        goals: &[usize],
        ceiling: Rating,
    ) -> Result<Option<Vec<usize>>, OutOfTime>;
}

pub fn reasoner<'a>(
    rules: &'a CompiledRules,
    repertoire: Repertoire,
    budget: &'a Budget,
) -> Result<Box<dyn Reasoner + 'a>, OutOfTime> {
    static CLASSIC: OnceLock<Arc<Structure<Cells>>> = OnceLock::new();
    if let Some(structure) = CLASSIC.get().filter(|_| rules.is_classic()) {
        return Ok(Box::new(Player { rules, structure: structure.clone(), repertoire, budget }));
    }
    Ok(match (rules.cell_count(), rules.max_digit()) {
        (..=128, ..=9) => {
            let player = Player::<Cells>::new(rules, repertoire, budget)?;
            if rules.is_classic() {
                CLASSIC.get_or_init(|| player.structure.clone());
            }
            Box::new(player)
        }
        // In a browser, the time to download more copies of every technique counts for more than their speed.
        #[cfg(target_family = "wasm")]
        _ => Box::new(Player::<Wide<38, 25>>::new(rules, repertoire, budget)?),
        #[cfg(not(target_family = "wasm"))]
        size => match size {
            (..=256, ..=16) => Box::new(Player::<Wide<4, 16>>::new(rules, repertoire, budget)?),
            (..=640, _) => Box::new(Player::<Wide<10, 25>>::new(rules, repertoire, budget)?),
            _ => Box::new(Player::<Wide<38, 9>>::new(rules, repertoire, budget)?),
        },
    })
}

/// The techniques, for sets of cells of one width.
struct Player<'a, C> {
    rules: &'a CompiledRules,
    structure: Arc<Structure<C>>,
    repertoire: Repertoire,
    budget: &'a Budget,
}

impl<'a, C: CellSet> Player<'a, C> {
    fn new(rules: &'a CompiledRules, repertoire: Repertoire, budget: &'a Budget) -> Result<Self, OutOfTime> {
        Ok(Self { rules, structure: Arc::new(Structure::new(rules, budget)?), repertoire, budget })
    }

    fn steps<'b>(&'b self, board: Board<'b>, ceiling: Rating) -> Steps<'b, C> {
        let mut position = Position::new(board.grid, self.rules, &self.structure, self.budget);
        for &Candidate { row, col, digit } in board.eliminated {
            position.remove(digit, C::only(self.rules.extent().index(Cell { row, col })));
        }
        Steps::new(position, board.solution, ceiling, self.repertoire)
    }
}

impl<C: CellSet> Reasoner for Player<'_, C> {
    fn rate(
        &self,
        board: Board,
        ceiling: Rating,
        explained: Option<&mut Vec<Explanation>>,
    ) -> Result<Option<Assessment>, OutOfTime> {
        self.steps(board, ceiling).rate(explained)
    }

    fn hint(&self, board: Board, givens: &Grid, cell: Option<usize>) -> Result<Vec<Explanation>, OutOfTime> {
        let from_givens = || {
            let position = Position::new(givens, self.rules, &self.structure, self.budget);
            Steps::new(position, board.solution, Rating::UNLIMITED, Repertoire::Ratings)
        };
        let has_progress = board.grid != givens || !board.eliminated.is_empty();
        hint::hint(self.steps(board, Rating::UNLIMITED), has_progress.then_some(&from_givens), cell)
    }

    fn stuck_cells(
        &self,
        board: Board,
        goals: &[usize],
        ceiling: Rating,
    ) -> Result<Option<Vec<usize>>, OutOfTime> {
        let (mut steps, goals) = (self.steps(board, ceiling), goals.iter().copied().collect());
        let cheap = if self.structure.clues.is_empty() { CHEAP } else { CHEAP_BESIDE_CLUES };
        if steps.advance(goals, ceiling.min(cheap), false)? {
            return Ok(None);
        }
        let position = &steps.position;
        let may_swap = (position.open & self.structure.free).len() >= 4;
        if ceiling > cheap || (may_swap && ceiling >= *Technique::UniqueRectangle.ratings().start()) {
            let options: Vec<Digits> = (0..position.board.len()).map(|cell| position.options(cell)).collect();
            let goals_left: Vec<usize> = (goals & position.open).iter().collect();
            if let Some(other) =
                solver::other_solution(options, board.solution, &goals_left, self.rules, self.budget)?
            {
                let differs = |&cell: &usize| other.cells()[cell] != board.solution.cells()[cell];
                return Ok(Some(position.open.iter().filter(differs).collect()));
            }
            if ceiling == Rating::UNLIMITED || steps.advance(goals, ceiling, true)? {
                return Ok(None);
            }
        }
        Ok(Some(steps.position.open.iter().collect()))
    }
}
