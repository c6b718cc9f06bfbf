//! One cage's sum, one constraint, or one pair of cells under a flag: what a player would call a clue.

use super::primitives::{Candidates, Contradiction, Primitive, Propagator};
use crate::budget::{Budget, OutOfTime};
use crate::model::{Conflict, Digits, Grid, RuleName, Source, Topology};

/// How often each primitive may run in the search for digits that keep a condition. That settles all but
/// contrived ones, whose conflicts are then left for the solver to find.
const SWEEPS: usize = 300;

pub struct Condition {
    pub rule: RuleName,
    pub source: Option<Source>,
    /// In order.
    pub cells: Vec<usize>,
    /// Whether they are in a group, which its primitives may rely on.
    pub is_distinct: bool,
    pub primitives: Vec<Primitive>,
}

/// A condition on its own, apart from all other rules.
struct Alone<'a> {
    cells: &'a [usize],
    propagators: Vec<Box<dyn Propagator>>,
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

    /// The cells that may hold only some digits.
    pub fn masks(&self) -> impl Iterator<Item = (usize, Digits)> {
        self.primitives.iter().filter_map(|primitive| match *primitive {
            Primitive::Mask(cell, allowed) => Some((cell, allowed)),
            _ => None,
        })
    }

    fn alone<'a>(&'a self, topology: &Topology, budget: &'a Budget) -> Alone<'a> {
        // Some propagators leave it to the row that its digits differ.
        let is_left_to_row = self.is_distinct
            && matches!(self.primitives[0], Primitive::Skyscraper(..) | Primitive::Automaton(..));
        let whole_row = match self.cells.len() == topology.max_digit() {
            true => is_left_to_row.then(|| Primitive::Run(self.cells.clone())),
            false => (self.is_distinct && !matches!(self.primitives[0], Primitive::Run(_)))
                .then(|| Primitive::Distinct(self.cells.clone())),
        };
        let propagators = self
            .primitives
            .iter()
            .filter(|primitive| !primitive.follows_from_board())
            .chain(&whole_row)
            .map(|primitive| primitive.propagator(topology, &[]))
            .collect();
        Alone { cells: &self.cells, propagators, budget }
    }

    /// Whether the filled cells of `grid`, which leave these `candidates`, break it. In the topology `apart` no
    /// cells need differ.
    pub(super) fn conflict(
        &self,
        grid: &Grid,
        candidates: &[Digits],
        apart: &Topology,
        budget: &Budget,
    ) -> Result<Option<Conflict>, OutOfTime> {
        let mut filled: Vec<usize> = Vec::new();
        for &cell in self.cells.iter().filter(|&&cell| grid.cells()[cell] != 0) {
            filled.extend((!filled.contains(&cell)).then_some(cell));
        }
        let is_broken = match (self.source, &self.primitives[..]) {
            _ if filled.is_empty() => false,
            // A cage is let off until it is full, or has used up its sum.
            (Some(Source::Cage(_)), [Primitive::Sum(sum)]) => {
                let total: i32 = filled.iter().map(|&cell| i32::from(grid.cells()[cell])).sum();
                if filled.len() == self.cells.len() { total != sum.total } else { total >= sum.total }
            }
            _ => {
                let mut board = Candidates::new(candidates.into(), apart.peers());
                !self.alone(apart, budget).may_be_kept(&mut board, &mut { SWEEPS })?
            }
        };
        let cells = || filled.iter().map(|&cell| grid.cell(cell)).collect();
        Ok(is_broken.then(|| Conflict::new(self.rule, self.source, None, cells())))
    }

    /// The candidates of the whole grid, as far as it narrows them. `None` if it is broken already.
    pub(super) fn digits_left(
        &self,
        candidates: &[Digits],
        apart: &Topology,
        budget: &Budget,
    ) -> Result<Option<Vec<Digits>>, OutOfTime> {
        let mut board = Candidates::new(candidates.into(), apart.peers());
        Ok(self.alone(apart, budget).settle(&mut board, &mut { SWEEPS })?.ok().map(|()| board.digits))
    }
}

impl Alone<'_> {
    /// Sweeps forth and back, which is quickest along a line, until nothing changes or no `sweeps` are left.
    fn settle(
        &self,
        board: &mut Candidates,
        sweeps: &mut usize,
    ) -> Result<Result<(), Contradiction>, OutOfTime> {
        let count = self.propagators.len();
        loop {
            board.changed.clear();
            for step in 0..count {
                let index = if sweeps.is_multiple_of(2) { step } else { count - 1 - step };
                if step % 256 == 0 || self.propagators[index].cost() > 256 {
                    self.budget.check()?;
                }
                if let Err(contradiction) = self.propagators[index].prune(board) {
                    return Ok(Err(contradiction));
                }
            }
            *sweeps = sweeps.saturating_sub(1);
            if board.changed.is_empty() || *sweeps == 0 {
                return Ok(Ok(()));
            }
        }
    }

    /// False only if that is proved before the `sweeps` are spent.
    fn may_be_kept(&self, board: &mut Candidates, sweeps: &mut usize) -> Result<bool, OutOfTime> {
        if self.settle(board, sweeps)?.is_err() {
            return Ok(false);
        }
        let open = self.cells.iter().copied().find(|&cell| board.of(cell).has_several());
        let Some(open) = open.filter(|_| *sweeps > 0) else { return Ok(true) };
        let before: Vec<Digits> = self.cells.iter().map(|&cell| board.of(cell)).collect();
        for digit in board.of(open).iter() {
            self.cells.iter().zip(&before).for_each(|(&cell, &digits)| board.digits[cell] = digits);
            board.digits[open] = Digits::only(digit);
            if self.may_be_kept(board, sweeps)? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
