//! What a rule sees of a search: candidates that it may narrow.

use super::workspace::Workspace;
use crate::model::{Digits, Peers, Topology, ones};

/// The candidates allow no solution.
#[derive(Debug)]
pub struct Contradiction;

/// Removes candidates that a rule forbids. The search calls it whenever one of its cells has changed.
pub trait Propagator: Send + Sync {
    /// The cells that its rule is about.
    fn cells(&self) -> &[usize];

    /// About how many cells a call looks at.
    fn cost(&self) -> usize {
        self.cells().len()
    }

    /// Narrows the board. It may remove too little, but once all its cells have one digit, it must refuse a broken rule.
    /// It allocates nothing: any room that it needs comes from the board's [`Workspace`].
    fn prune(&self, board: &mut Candidates) -> Result<(), Contradiction>;
}

/// What a propagator may take for granted.
pub struct Surroundings<'a> {
    pub topology: &'a Topology,
    /// The units in which it may look at cells beyond its own.
    pub units: &'a [&'a [usize]],
    /// Sets of cells that differ whenever its rule applies, beyond the topology's groups.
    pub groups: Vec<&'a [usize]>,
}

impl Surroundings<'_> {
    /// Whether two cells must hold different digits.
    pub fn differ(&self, cell: usize, other: usize) -> bool {
        self.topology.peers().sees(cell, other) || (cell != other && self.has_group_with(&[cell, other]))
    }

    /// Splits `cells` into sets whose members all differ.
    pub fn cliques(&self, cells: &[usize]) -> Vec<Vec<usize>> {
        let is_one_clique =
            cells.len() <= self.topology.max_digit() && self.has_group_with(cells) && !has_repeat(cells);
        if is_one_clique { vec![cells.into()] } else { self.topology.cliques(cells) }
    }

    /// Whether one of the further `groups` has all of these `cells`.
    fn has_group_with(&self, cells: &[usize]) -> bool {
        self.groups.iter().any(|group| cells.iter().all(|cell| group.contains(cell)))
    }
}

/// Whether a cell is listed twice.
fn has_repeat(cells: &[usize]) -> bool {
    cells.iter().enumerate().any(|(place, cell)| cells[..place].contains(cell))
}

/// Runs some propagators once forth and once back, which along a line is all it takes.
pub fn sweep(propagators: &[Box<dyn Propagator>], board: &mut Candidates) -> Result<(), Contradiction> {
    for propagator in propagators {
        propagator.prune(board)?;
    }
    // The last one has only just run.
    for propagator in propagators.iter().rev().skip(1) {
        propagator.prune(board)?;
    }
    Ok(())
}

/// Each cell's candidates. Every cell has at least one.
#[derive(Clone)]
pub struct Candidates<'a> {
    pub digits: Vec<Digits>,
    /// The cells that were narrowed since the search last looked.
    pub changed: Vec<usize>,
    pub peers: &'a Peers,
    pub workspace: Workspace,
}

impl<'a> Candidates<'a> {
    pub fn new(digits: Vec<Digits>, peers: &'a Peers) -> Self {
        Self { digits, changed: Vec::new(), peers, workspace: Workspace::default() }
    }

    /// The candidates of a cell.
    #[inline]
    pub fn of(&self, cell: usize) -> Digits {
        self.digits[cell]
    }

    /// The candidates of up to `N` cells, padded with empty sets.
    #[inline]
    pub fn gather<const N: usize>(&self, cells: &[usize]) -> [Digits; N] {
        let mut gathered = [Digits::NONE; N];
        for (digits, &cell) in gathered.iter_mut().zip(cells) {
            *digits = self.of(cell);
        }
        gathered
    }

    /// Removes a cell's candidates that aren't `allowed`, and notes the change. Removing all is a contradiction.
    #[inline(always)]
    pub fn keep(&mut self, cell: usize, allowed: Digits) -> Result<(), Contradiction> {
        let left = self.digits[cell] & allowed;
        if left != self.digits[cell] {
            if left.is_empty() {
                return Err(Contradiction);
            }
            self.digits[cell] = left;
            self.changed.push(cell);
        }
        Ok(())
    }

    /// Holds each of the `cells` to the `allowed` digits at the same index.
    #[inline]
    pub fn keep_each(&mut self, cells: &[usize], allowed: &[Digits]) -> Result<(), Contradiction> {
        for (&cell, &digits) in cells.iter().zip(allowed) {
            self.keep(cell, digits)?;
        }
        Ok(())
    }

    /// Given that each of `digits` is in one of `cells`, removes it from every cell that sees all its places among
    /// them. It is a contradiction if a digit has no such place.
    #[inline]
    pub fn reserve(&mut self, digits: Digits, cells: &[usize]) -> Result<(), Contradiction> {
        let mut digits_left = digits;
        while !digits_left.is_empty() {
            let digit = Digits::only(digits_left.first());
            // The digits that have the same places as this one are removed from the same cells, and so go with it.
            let mut with_same_places = digits_left;
            let mut has_place = false;
            // A set of cells takes one word for each 128 cells of the board.
            for word in 0..self.peers.words() {
                let mut seeing_all_places = u128::MAX;
                for &cell in cells {
                    let is_place = self.of(cell).meets(digit);
                    // These masks spare a branch. They have no bits if the cell is a place, and all bits if it isn't.
                    let cells_mask = u128::from(is_place).wrapping_sub(1);
                    let digits_mask = u32::from(is_place).wrapping_sub(1);
                    // Only a place has to be seen.
                    seeing_all_places &= self.peers.bits(cell, word) | cells_mask;
                    // A place must have the other digits too, and any other cell must lack them.
                    with_same_places &= Digits(self.of(cell).0 ^ digits_mask);
                    has_place |= is_place;
                }
                if !has_place {
                    return Err(Contradiction);
                }
                self.remove_from_cells(with_same_places, seeing_all_places, word * 128)?;
            }
            digits_left -= with_same_places;
        }
        Ok(())
    }

    /// Removes `digits` from a set of `cells`, whose lowest bit stands for `first_cell`.
    #[inline(always)]
    fn remove_from_cells(
        &mut self,
        digits: Digits,
        cells: u128,
        first_cell: usize,
    ) -> Result<(), Contradiction> {
        let other_digits = Digits(!digits.0);
        // The set is read in two halves, as `ones` takes 64 bits.
        for (offset, half) in [(0, cells as u64), (64, (cells >> 64) as u64)] {
            for bit in ones(half) {
                self.keep(first_cell + offset + bit, other_digits)?;
            }
        }
        Ok(())
    }
}
