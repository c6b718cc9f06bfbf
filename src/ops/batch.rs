//! Any operation over many puzzles, a piece at a time, for the batch routes and the commands alike.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use super::options::Options;
use crate::budget::Budget;
use crate::error::Error;
use crate::format::{Entry, Format, Notation, Outcome, Puzzle, Puzzles, Writer, Written};
use crate::model::{ClassicGrid, Grid};
use crate::rules::{CompiledRules, Rules};
use crate::solver::Answers;

/// The classic puzzles in a piece: enough to keep the lanes full, few enough to share between threads.
pub const PIECE: usize = 8192;

/// What the options of an operation need, for a batch to run it.
pub trait EachPuzzle: Options {
    /// The classic puzzles in a piece.
    const PIECE: usize = PIECE;

    /// Those of every puzzle, if the operation takes any.
    fn rules(&self) -> Option<&Rules> {
        None
    }

    /// Answers classic puzzles all at once, where that is quicker than one by one.
    fn answer_together(&self, _grids: &[ClassicGrid], _budget: &Budget) -> Option<Answers> {
        None
    }

    /// Writes one puzzle's result.
    fn answer(&self, grid: &Grid, rules: &CompiledRules, budget: &Budget, out: &mut Writer);
}

/// What is asked of every puzzle of a batch.
pub struct Batch<O> {
    options: O,
    pub notation: Notation,
    rules: Rules,
    /// By size, as compiling can cost more than solving.
    compiled: [OnceLock<Result<Arc<CompiledRules>, Error>>; 26],
}

impl<O: EachPuzzle> Batch<O> {
    pub fn new(options: O, notation: Notation) -> Self {
        Self {
            rules: options.rules().cloned().unwrap_or_default(),
            options,
            notation,
            compiled: Default::default(),
        }
    }

    fn compiled(&self, size: usize) -> Result<&CompiledRules, &Error> {
        self.compiled[size].get_or_init(|| self.rules.compile(size)).as_deref()
    }

    /// Refuses rules that don't fit the first grid of a batch. Later grids of other sizes are merely `invalid`.
    pub fn check(&self, puzzles: &Puzzles) -> Result<(), Error> {
        if puzzles.first_index() > 0 || self.rules == Rules::default() {
            return Ok(());
        }
        let first = puzzles.iter().flatten().next().filter(|first| !first.has_own_rules());
        first.map_or(Ok(()), |first| self.compiled(first.grid.size()).map(drop).map_err(Error::clone))
    }

    /// The weight of a piece of this batch. Variants take hundreds of times as long as classic puzzles.
    pub fn piece(&self) -> usize {
        let has_only_boxes = self.rules == Rules { box_shape: self.rules.box_shape, ..Rules::default() };
        if has_only_boxes { O::PIECE } else { O::PIECE.div_ceil(512) }
    }

    /// `budget` gives the time for the puzzles that are answered together, and again for each other one.
    pub fn answer(&self, puzzles: &Puzzles, format: Format, budget: &dyn Fn() -> Budget) -> Written {
        let classics = puzzles.classics();
        let are_classic = self.compiled(9).is_ok_and(CompiledRules::is_classic);
        let together = are_classic.then(|| self.options.answer_together(classics, &budget())).flatten();
        let mut out = Writer::new(&self.notation, format, puzzles.first_index(), puzzles.len());
        for entry in puzzles.entries() {
            match (entry, &together) {
                (Entry::Classic(index), Some(answers)) => {
                    let solution = answers.solution(index).map(|solution| &solution[..]);
                    out.status(answers.statuses[index].into(), &classics[index], solution);
                }
                (Entry::Classic(index), None) => {
                    self.answer_alone(&Grid::from_classic(&classics[index]).into(), &budget(), &mut out);
                }
                (Entry::OtherSize(grid), _) => self.answer_alone(&grid.clone().into(), &budget(), &mut out),
                (Entry::Rich(puzzle), _) => {
                    out.notation = puzzle.notation.as_ref().unwrap_or(&self.notation);
                    self.answer_alone(puzzle, &budget(), &mut out);
                    out.notation = &self.notation;
                }
                (Entry::Invalid(error), _) => out.invalid(error),
            }
        }
        out.finish()
    }

    fn answer_alone(&self, puzzle: &Puzzle, budget: &Budget, out: &mut Writer) {
        let (grid, (rules, notes)) = (puzzle.grid(), puzzle.under(&self.rules));
        let is_late = budget.check().is_err();
        out.note(notes);
        let own;
        let rules = match rules {
            Cow::Borrowed(_) => self.compiled(grid.size()),
            Cow::Owned(_) if is_late => return out.status(Outcome::Unknown, grid.cells(), None),
            Cow::Owned(rules) => {
                own = rules.compile(grid.size());
                own.as_deref()
            }
        };
        match rules {
            Err(error) => out.invalid(error),
            Ok(_) if is_late => out.status(Outcome::Unknown, grid.cells(), None),
            Ok(rules) => self.options.answer(grid, rules, budget, out),
        }
    }
}
