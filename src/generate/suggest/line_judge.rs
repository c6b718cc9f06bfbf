//! Tells whether some digits keep a line. Lines have no reader, so this asks the rule itself.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::figures::LONGEST_LINE;
use crate::budget::Budget;
use crate::error::Error;
use crate::model::{Cell, Extent, Grid};
use crate::rules::{CompiledRules, Constraint, ConstraintKind, Rules};

/// A line is judged along the diagonal of a Latin square of this extent, where no other rule binds its cells.
const SQUARE: Extent = Extent::square(LONGEST_LINE);

/// The judge of lines of one kind and one length.
pub struct LineJudge {
    rules: Arc<CompiledRules>,
    /// The digits that it has been asked about, with zeros after them, and its answers.
    verdicts: FxHashMap<[u8; LONGEST_LINE], bool>,
}

impl LineJudge {
    pub fn new(
        kind: ConstraintKind,
        length: usize,
        max_digit: usize,
        budget: &Budget,
    ) -> Result<Self, Error> {
        let diagonal = Vec::from_iter((0..length).map(|place| Cell { row: place, col: place }));
        let rules = Rules {
            latin: true,
            max_digit: Some(max_digit),
            constraints: vec![Constraint::new(kind, diagonal)],
            ..Rules::default()
        };
        Ok(Self { rules: rules.compile(SQUARE, budget)?, verdicts: FxHashMap::default() })
    }

    pub fn is_kept_by(&mut self, digits: &[usize], budget: &Budget) -> Result<bool, Error> {
        let mut line = [0; LONGEST_LINE];
        for (place, &digit) in digits.iter().enumerate() {
            line[place] = digit as u8;
        }
        if let Some(&verdict) = self.verdicts.get(&line) {
            return Ok(verdict);
        }
        budget.check()?;
        let mut grid = Grid::new(SQUARE.cols, vec![0; SQUARE.area()]);
        for (place, digit) in line.into_iter().enumerate() {
            grid.set(SQUARE.index(Cell { row: place, col: place }), digit);
        }
        let verdict = self.rules.conflicts(&grid, budget)?.is_empty();
        self.verdicts.insert(line, verdict);
        Ok(verdict)
    }
}
