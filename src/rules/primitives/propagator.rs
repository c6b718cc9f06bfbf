//! What a rule sees of a search: candidates that it may narrow.

use crate::model::{Digits, Peers, Topology, ones};

/// The candidates allow no solution.
#[derive(Debug)]
pub struct Contradiction;

/// Removes candidates that a rule forbids. The search calls it whenever one of its cells has changed.
pub trait Propagator: Send + Sync {
    fn cells(&self) -> &[usize];

    /// About how many cells a call looks at.
    fn cost(&self) -> usize {
        self.cells().len()
    }

    /// It may remove too little, but once all its cells have one digit, it must refuse a broken rule.
    fn prune(&self, board: &mut Candidates) -> Result<(), Contradiction>;
}

/// What a propagator may take for granted.
pub struct Surroundings<'a> {
    pub topology: &'a Topology,
    /// Those whose other cells it may look at.
    pub units: &'a [&'a [usize]],
    /// Cells that differ wherever it holds, beyond the topology's groups.
    pub groups: Vec<&'a [usize]>,
}

impl Surroundings<'_> {
    pub fn differ(&self, cell: usize, other: usize) -> bool {
        self.topology.peers().sees(cell, other) || (cell != other && self.has_group_with(&[cell, other]))
    }

    /// Splits `cells` into sets whose members all differ.
    pub fn cliques(&self, cells: &[usize]) -> Vec<Vec<usize>> {
        let are_few = cells.len() <= self.topology.max_digit();
        let is_first = |(place, cell)| !cells[..place].contains(cell);
        match are_few && self.has_group_with(cells) && cells.iter().enumerate().all(is_first) {
            true => vec![cells.into()],
            false => self.topology.cliques(cells),
        }
    }

    fn has_group_with(&self, cells: &[usize]) -> bool {
        self.groups.iter().any(|group| cells.iter().all(|cell| group.contains(cell)))
    }
}

/// Runs some propagators once forth and once back, which along a line is all it takes.
pub fn sweep(propagators: &[Box<dyn Propagator>], board: &mut Candidates) -> Result<(), Contradiction> {
    let back = propagators.iter().rev().skip(1);
    propagators.iter().chain(back).try_for_each(|propagator| propagator.prune(board))
}

/// Of `cells`, those on whose candidates it rests that a [`sweep`] narrows the `targets` as it does. Were each of the
/// others to have `all` digits, it would still; with one of these more, it wouldn't.
pub fn reason(
    propagators: &[Box<dyn Propagator>],
    board: &Candidates,
    (cells, targets): (&[usize], &[usize]),
    all: Digits,
) -> Vec<usize> {
    let left = |digits: &[Digits]| {
        let mut trial = Candidates::new(digits.into(), board.peers);
        let outcome = sweep(propagators, &mut trial);
        outcome.ok().map(|()| Vec::from_iter(targets.iter().map(|&cell| trial.of(cell) & board.of(cell))))
    };
    let (mut digits, narrowed) = (board.digits.clone(), left(&board.digits));
    let is_needed = |&cell: &usize| {
        let before = std::mem::replace(&mut digits[cell], all);
        let is_needed = before != all && left(&digits) != narrowed;
        digits[cell] = if is_needed { before } else { all };
        is_needed
    };
    cells.iter().copied().filter(is_needed).collect()
}

/// Each cell's candidates, which are never none.
#[derive(Clone)]
pub struct Candidates<'a> {
    pub digits: Vec<Digits>,
    /// The cells that were narrowed since the search last looked.
    pub changed: Vec<usize>,
    pub peers: &'a Peers,
}

impl<'a> Candidates<'a> {
    pub fn new(digits: Vec<Digits>, peers: &'a Peers) -> Self {
        Self { digits, changed: Vec::new(), peers }
    }

    #[inline]
    pub fn of(&self, cell: usize) -> Digits {
        self.digits[cell]
    }

    /// Those of up to `N` cells, and then empty sets.
    #[inline]
    pub fn gather<const N: usize>(&self, cells: &[usize]) -> [Digits; N] {
        let mut gathered = [Digits::NONE; N];
        gathered.iter_mut().zip(cells).for_each(|(digits, &cell)| *digits = self.of(cell));
        gathered
    }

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

    #[inline]
    pub fn keep_each(&mut self, cells: &[usize], allowed: &[Digits]) -> Result<(), Contradiction> {
        cells.iter().zip(allowed).try_for_each(|(&cell, &allowed)| self.keep(cell, allowed))
    }

    /// Each of `digits` is in one of `cells`, and so is denied to whatever sees all its places there.
    #[inline]
    pub fn reserve(&mut self, digits: Digits, cells: &[usize]) -> Result<(), Contradiction> {
        let mut left = digits;
        while !left.is_empty() {
            // Digits that have the same places leave the same cells, and so go together.
            let (only, mut alike, mut is_present) = (Digits::only(left.first()), left, false);
            for word in 0..self.peers.words() {
                let mut seeing = !0;
                for &cell in cells {
                    let has_digit = self.of(cell).meets(only);
                    seeing &= self.peers.bits(cell, word) | u128::from(has_digit).wrapping_sub(1);
                    alike &= Digits(self.of(cell).0 ^ u32::from(has_digit).wrapping_sub(1));
                    is_present |= has_digit;
                }
                if !is_present {
                    return Err(Contradiction);
                }
                for (half, bits) in [(0, seeing as u64), (64, (seeing >> 64) as u64)] {
                    for bit in ones(bits) {
                        self.keep(word * 128 + half + bit, Digits(!alike.0))?;
                    }
                }
            }
            left -= alike;
        }
        Ok(())
    }
}
