//! A solver that reasons as a person does, easiest step first, for puzzles with one solution.

mod cells;
mod chains;
mod changes;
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
#[cfg(all(test, not(engines_only)))]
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
use crate::solver::{self, Rival};

/// Up to here, steps cost less than asking a solver whether there is any use in looking for them.
const CHEAP: Rating = Rating(30);
/// Each step costs more where there are more units or clues.
const CHEAP_IN_VARIANTS: Rating = Rating(24);
/// A solver takes longer to set up for cages, and on large boards.
const CHEAP_BESIDE_CAGES: Rating = Rating(49);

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

/// A position of a puzzle at which a technique comes next.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "router", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Practice {
    /// The clues, and the digits that have been placed.
    pub grid: Grid,
    /// The candidates that have been ruled out, beyond those that a filled cell sees.
    pub eliminated: Vec<Candidate>,
}

/// How far some steps come.
pub enum Progress {
    /// None of them was harder than this.
    Done(Rating),
    /// These cells stay open.
    Stuck(Vec<usize>),
}

impl Progress {
    pub fn is_done(&self) -> bool {
        matches!(self, Self::Done(_))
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

    /// Those that steps start from. A filled cell has none.
    fn candidates(&self, board: Board) -> Vec<Digits>;

    /// Whether `technique` is used before a harder one is needed.
    fn opens_with(&self, board: Board, technique: Technique) -> Result<bool, OutOfTime>;

    /// A position on the way to the solution whose hint begins with `technique`, if this is a reasoner for hints.
    fn practice(&self, puzzle: Board, technique: Technique) -> Result<Option<Practice>, OutOfTime>;

    /// Takes steps up to `ceiling` until the `goals` are filled, on a board that may have other solutions.
    fn progress(&self, board: Board, goals: &[usize], ceiling: Rating) -> Result<Progress, OutOfTime>;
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
        // More copies of every technique aren't worth a browser's time to download, or the unit tests' time to build.
        #[cfg(any(target_family = "wasm", test))]
        _ => Box::new(Player::<Wide<38, 25>>::new(rules, repertoire, budget)?),
        #[cfg(not(any(target_family = "wasm", test)))]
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

    fn candidates(&self, board: Board) -> Vec<Digits> {
        self.steps(board, Rating::UNLIMITED).position.candidates
    }

    fn opens_with(&self, board: Board, technique: Technique) -> Result<bool, OutOfTime> {
        let mut steps = self.steps(board, *technique.ratings().end());
        loop {
            while singles::sweep(&mut steps.position, *Technique::NakedSingle.ratings().end()) {}
            match steps.peek()? {
                Some(step) if step.technique != technique => steps.take(&step),
                step => return Ok(step.is_some()),
            }
        }
    }

    fn practice(&self, puzzle: Board, technique: Technique) -> Result<Option<Practice>, OutOfTime> {
        let start = Position::new(puzzle.grid, self.rules, &self.structure, self.budget);
        let mut steps = Steps::new(start, puzzle.solution, Rating::UNLIMITED, technique.repertoire());
        while let Some(mut step) = steps.peek()? {
            // A hint may know an easier step. The pattern may outlast that.
            if step.technique == technique {
                let as_in_hints =
                    Steps::new(steps.position.clone(), puzzle.solution, Rating::UNLIMITED, self.repertoire);
                step = as_in_hints.peek()?.unwrap_or(step);
            }
            if step.technique == technique {
                let grid = Grid::new(puzzle.grid.width(), steps.position.board.clone());
                let plain = Position::new(&grid, self.rules, &self.structure, self.budget).candidates;
                let gone = |cell: usize| {
                    (plain[cell] - steps.position.candidates[cell]).iter().map(move |digit| (cell, digit))
                };
                let eliminated = steps.position.open.iter().flat_map(gone);
                let eliminated =
                    Vec::from_iter(eliminated.map(|(cell, digit)| grid.extent().candidate(cell, digit)));
                // A hint leaves out a step that no placement rests on.
                let hint =
                    self.hint(Board { grid: &grid, eliminated: &eliminated, ..puzzle }, puzzle.grid, None)?;
                if hint.first().is_some_and(|first| first.technique == technique) {
                    return Ok(Some(Practice { grid, eliminated }));
                }
            }
            steps.take(&step);
        }
        Ok(None)
    }

    fn progress(&self, board: Board, goals: &[usize], ceiling: Rating) -> Result<Progress, OutOfTime> {
        let (mut steps, goals) = (self.steps(board, ceiling), goals.iter().copied().collect());
        let cheap = match self.rules {
            rules if rules.is_plain() => CHEAP,
            rules if rules.sums().count() > rules.max_digit() || rules.max_digit() > 9 => CHEAP_BESIDE_CAGES,
            _ => CHEAP_IN_VARIANTS,
        };
        let done =
            |steps: &Steps<C>| Progress::Done(steps.hardest.max(*Technique::NakedSingle.ratings().end()));
        if steps.advance(goals, ceiling.min(cheap), false)? {
            return Ok(done(&steps));
        }
        let position = &steps.position;
        let may_swap = (position.open & self.structure.free).len() >= 4;
        if ceiling > cheap || (may_swap && ceiling >= *Technique::UniqueRectangle.ratings().start()) {
            let options: Vec<Digits> = (0..position.board.len()).map(|cell| position.options(cell)).collect();
            let goals_left: Vec<usize> = (goals & position.open).iter().collect();
            // What takes a search long is beyond the steps too. The frozen seeds rest on the whole answer.
            let guesses =
                (!self.rules.is_plain() && ceiling < Rating::UNLIMITED).then_some(2 * options.len());
            match solver::rival(options, (board.solution, &goals_left), guesses, self.rules, self.budget)? {
                Rival::Found(other) => {
                    let differs = |&cell: &usize| other.cells()[cell] != board.solution.cells()[cell];
                    return Ok(Progress::Stuck(position.open.iter().filter(differs).collect()));
                }
                Rival::None if ceiling == Rating::UNLIMITED => return Ok(Progress::Done(ceiling)),
                Rival::None if steps.advance(goals, ceiling, true)? => return Ok(done(&steps)),
                Rival::None | Rival::Undecided => {}
            }
        }
        Ok(Progress::Stuck(steps.position.open.iter().collect()))
    }
}
