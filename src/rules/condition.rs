//! One cage's sum, one constraint, or one pair of cells under a flag: what a player would call a clue.

use super::primitives::{Candidates, Contradiction, Primitive, Propagator};
use crate::budget::{Budget, OutOfTime};
use crate::model::{Conflict, Digits, Grid, RuleName, Source, Topology};

/// How often each primitive may run in the search for digits that keep a condition. That settles all but
/// contrived ones, whose conflicts are then left for the solver to find.
const SWEEPS: usize = 300;
/// A sweep checks the budget once in this many propagators, and before each that looks at more cells than this.
const WORK_PER_CHECK: usize = 256;

pub struct Condition {
    pub rule: RuleName,
    pub source: Option<Source>,
    /// Its cells, in the order in which they were stated.
    pub cells: Vec<usize>,
    /// Whether its cells are in a group, which its primitives may rely on.
    pub is_distinct: bool,
    pub primitives: Vec<Primitive>,
}

/// A condition on its own, apart from all other rules.
struct Alone<'a> {
    cells: &'a [usize],
    propagators: Vec<Box<dyn Propagator>>,
    sweeps_left: usize,
    budget: &'a Budget,
}

impl Condition {
    pub(super) fn new(
        rule: RuleName,
        source: Option<Source>,
        cells: Vec<usize>,
        primitives: Vec<Primitive>,
    ) -> Self {
        Self { rule, source, cells, is_distinct: false, primitives }
    }

    /// Each cell that it holds to some digits, with those digits.
    pub fn masks(&self) -> impl Iterator<Item = (usize, Digits)> {
        self.primitives.iter().filter_map(|primitive| match *primitive {
            Primitive::Mask(cell, allowed) => Some((cell, allowed)),
            _ => None,
        })
    }

    /// Whether `grid` has some digit in two of its cells.
    pub(super) fn has_repeat(&self, grid: &Grid) -> bool {
        let digits = self.cells.iter().map(|&cell| grid.cells()[cell]).filter(|&digit| digit != 0);
        let different: Digits = digits.clone().collect();
        different.len() < digits.count()
    }

    /// Sets it up to be judged by itself, in a topology `without_groups`.
    fn alone<'a>(&'a self, without_groups: &Topology, budget: &'a Budget) -> Alone<'a> {
        let mut propagators = Vec::new();
        for primitive in &self.primitives {
            if !primitive.follows_from_board() {
                propagators.push(primitive.propagator(without_groups, &[]));
            }
        }
        if let Some(stand_in) = self.stand_in_for_group(without_groups.max_digit()) {
            propagators.push(stand_in.propagator(without_groups, &[]));
        }
        Alone { cells: &self.cells, propagators, sweeps_left: SWEEPS, budget }
    }

    /// A primitive that makes its cells differ, if its own primitives leave that to the group that they are in.
    fn stand_in_for_group(&self, max_digit: usize) -> Option<Primitive> {
        if !self.is_distinct {
            return None;
        }
        let holds_every_digit = self.cells.len() == max_digit;
        // The first primitive is the rule itself. Any others only help the search.
        match self.primitives[0] {
            // These two rely on a row's digits to differ. A run as long as the row is each digit once.
            Primitive::Skyscraper(..) | Primitive::Automaton(..) if holds_every_digit => {
                Some(Primitive::Run(self.cells.clone()))
            }
            // The other propagators of whole rows reckon with digits that differ by themselves.
            _ if holds_every_digit => None,
            // A run makes its cells differ already.
            Primitive::Run(_) => None,
            _ => Some(Primitive::Distinct(self.cells.clone())),
        }
    }

    /// The conflict, if the filled cells of `grid` break this condition. `candidates` has the digit of each filled
    /// cell, and all digits for each blank.
    pub(super) fn conflict(
        &self,
        grid: &Grid,
        candidates: &[Digits],
        without_groups: &Topology,
        budget: &Budget,
    ) -> Result<Option<Conflict>, OutOfTime> {
        let mut filled: Vec<usize> = Vec::new();
        for &cell in &self.cells {
            if grid.cells()[cell] != 0 && !filled.contains(&cell) {
                filled.push(cell);
            }
        }
        if filled.is_empty() {
            return Ok(None);
        }
        let is_broken = if let Some(cage_sum) = self.cage_sum() {
            // A cage is let off until it is full, or has used up its sum.
            let total: i32 = filled.iter().map(|&cell| i32::from(grid.cells()[cell])).sum();
            let is_full = filled.len() == self.cells.len();
            if is_full { total != cage_sum } else { total >= cage_sum }
        } else {
            let mut board = Candidates::new(candidates.into(), without_groups.peers());
            !self.alone(without_groups, budget).may_be_kept(&mut board)?
        };
        if !is_broken {
            return Ok(None);
        }
        let cells = filled.iter().map(|&cell| grid.cell(cell)).collect();
        Ok(Some(Conflict::new(self.rule, self.source, None, cells)))
    }

    /// The sum of the killer cage that it comes from, if it comes from one.
    fn cage_sum(&self) -> Option<i32> {
        match (self.source, &self.primitives[..]) {
            (Some(Source::Cage(_)), [Primitive::Sum(sum)]) => Some(sum.total),
            _ => None,
        }
    }

    /// The `candidates` of the whole board, as far as this condition narrows them. `None` if it is broken already.
    pub(super) fn digits_left(
        &self,
        candidates: &[Digits],
        without_groups: &Topology,
        budget: &Budget,
    ) -> Result<Option<Vec<Digits>>, OutOfTime> {
        let mut board = Candidates::new(candidates.into(), without_groups.peers());
        match self.alone(without_groups, budget).settle(&mut board)? {
            Ok(()) => Ok(Some(board.digits)),
            Err(Contradiction) => Ok(None),
        }
    }
}

impl Alone<'_> {
    /// Runs all propagators until nothing changes or no sweeps are left. Sweeps go forth and back by turns, which is
    /// quickest along a line.
    fn settle(&mut self, board: &mut Candidates) -> Result<Result<(), Contradiction>, OutOfTime> {
        let count = self.propagators.len();
        loop {
            board.changed.clear();
            let goes_forth = self.sweeps_left.is_multiple_of(2);
            for step in 0..count {
                let propagator = &self.propagators[if goes_forth { step } else { count - 1 - step }];
                if step % WORK_PER_CHECK == 0 || propagator.cost() > WORK_PER_CHECK {
                    self.budget.check()?;
                }
                if let Err(contradiction) = propagator.prune(board) {
                    return Ok(Err(contradiction));
                }
            }
            self.sweeps_left = self.sweeps_left.saturating_sub(1);
            if board.changed.is_empty() || self.sweeps_left == 0 {
                return Ok(Ok(()));
            }
        }
    }

    /// Searches for digits that keep the condition. Returns false only if it proves that there are none before its
    /// sweeps are spent.
    fn may_be_kept(&mut self, board: &mut Candidates) -> Result<bool, OutOfTime> {
        if self.settle(board)?.is_err() {
            return Ok(false);
        }
        if self.sweeps_left == 0 {
            return Ok(true);
        }
        let Some(&open) = self.cells.iter().find(|&&cell| board.of(cell).has_several()) else {
            return Ok(true);
        };
        let before_guess: Vec<Digits> = self.cells.iter().map(|&cell| board.of(cell)).collect();
        for digit in board.of(open).iter() {
            for (&cell, &digits) in self.cells.iter().zip(&before_guess) {
                board.digits[cell] = digits;
            }
            board.digits[open] = Digits::only(digit);
            if self.may_be_kept(board)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
