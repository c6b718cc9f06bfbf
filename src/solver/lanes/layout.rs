//! How boards are laid out: as rows of bits on the stack, and as planes in the vectors.
//!
//! A *row* is one board, with a slot of nine bits for each cell. A *plane* is one bit of every lane's row, as a vector.
//! So a bit's index in a row is also the index of its plane.

use bytemuck::{Pod, Zeroable};

use crate::model::Digits;
use crate::solver::vector::Vector;

/// The boards of one round. This is the same on every back end, so that all of them search the same tree.
pub const LANES: usize = 512;
/// The bits of a slot, and so the highest digit.
pub const DIGITS: usize = 9;
/// A cell's index must fit in a slot.
pub const MOST_CELLS: usize = 1 << DIGITS;
const WORD_BITS: usize = 64;
/// No slot lies across two words.
const SLOTS_PER_WORD: usize = WORD_BITS / DIGITS;
const ALL_OF_SLOT: u64 = (1 << DIGITS) - 1;

/// The planes of one slot: for each digit from 1 up, the lanes that have it.
pub type ByDigit<V> = [V; DIGITS];

/// Nine bits of a row, known by the index of the first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Slot(u16);

impl Slot {
    /// The slot of the cell with this `index`.
    #[inline(always)]
    pub fn of(index: usize) -> Self {
        Self((index / SLOTS_PER_WORD * WORD_BITS + index % SLOTS_PER_WORD * DIGITS) as u16)
    }

    /// The slots of some `cells`.
    pub fn of_each(cells: &[usize]) -> Vec<Self> {
        cells.iter().map(|&cell| Self::of(cell)).collect()
    }

    /// The index of the word of a row that it lies in.
    #[inline(always)]
    pub fn word(self) -> usize {
        usize::from(self.0) / WORD_BITS
    }

    /// What it holds, given that `word` of a row.
    #[inline(always)]
    pub fn in_word(self, word: u64) -> Digits {
        Digits((word >> (usize::from(self.0) % WORD_BITS) & ALL_OF_SLOT) as u32)
    }

    #[inline(always)]
    pub fn read(self, row: &[u64]) -> Digits {
        self.in_word(row[self.word()])
    }

    #[inline(always)]
    pub fn write(self, row: &mut [u64], digits: Digits) {
        let shift = usize::from(self.0) % WORD_BITS;
        let word = &mut row[self.word()];
        *word = *word & !(ALL_OF_SLOT << shift) | u64::from(digits.0) << shift;
    }

    #[inline(always)]
    pub fn planes<V>(self, planes: &[V]) -> &ByDigit<V> {
        planes[usize::from(self.0)..].first_chunk().expect("a sheet has the planes of every slot")
    }

    #[inline(always)]
    pub fn planes_mut<V>(self, planes: &mut [V]) -> &mut ByDigit<V> {
        planes[usize::from(self.0)..].first_chunk_mut().expect("a sheet has the planes of every slot")
    }
}

/// The bits of [`Layout::fate`], which say what has become of a lane in a round.
pub mod fate {
    /// Some rule is broken, or the lane is unused.
    pub const DEAD: usize = 0;
    /// Every cell was filled halfway through the round, so a lane that isn't dead has a solution.
    pub const WAS_FULL: usize = 1;
    /// It has an open cell, and the second half of the round filled none. More sweeps would gain little, so it has to branch.
    pub const STUCK: usize = 2;
}

/// The rows of one board: the cells' slots, and then three in which the vectors leave their findings.
#[derive(Clone, Copy)]
pub struct Layout {
    pub cell_count: usize,
    /// The length of a row. It is even, as rows are transposed 128 bits at a time.
    pub words: usize,
    pub fate: Slot,
    /// The index of the cell to branch at.
    pub branch_cell: Slot,
    /// The digit that this cell does or doesn't hold, as a number; or 0 for a branch on each of its digits.
    pub branch_digit: Slot,
}

impl Layout {
    pub fn new(cell_count: usize) -> Self {
        let branch_digit = Slot::of(cell_count + 2);
        Self {
            cell_count,
            words: (branch_digit.word() + 1).next_multiple_of(2),
            fate: Slot::of(cell_count),
            branch_cell: Slot::of(cell_count + 1),
            branch_digit,
        }
    }

    pub fn plane_count(self) -> usize {
        self.words * WORD_BITS
    }

    /// The row of a board with these `candidates`.
    pub fn row(self, candidates: &[Digits]) -> Vec<u64> {
        let mut row = vec![0; self.words];
        for (cell, &digits) in candidates.iter().enumerate() {
            Slot::of(cell).write(&mut row, digits);
        }
        row
    }

    /// Each cell's candidates in a `row`.
    pub fn candidates(self, row: &[u64]) -> Vec<Digits> {
        (0..self.cell_count).map(|cell| Slot::of(cell).read(row)).collect()
    }
}

/// Room for one of the widest vectors, aligned as that needs.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct Widest([u64; LANES / WORD_BITS]);

/// Room for some vectors. Their type is known only inside a kernel, which casts the words to it.
pub struct Vectors(Vec<Widest>);

impl Vectors {
    pub fn new(count: usize) -> Self {
        Self(vec![Widest::zeroed(); count])
    }

    pub fn words(&mut self) -> &mut [u64] {
        bytemuck::cast_slice_mut(&mut self.0)
    }
}

/// A set of digits in the form that vectors can load: for each digit, a word with all bits or none.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct DigitMask(ByDigit<u32>);

impl DigitMask {
    pub fn new(digits: Digits) -> Self {
        Self(std::array::from_fn(|index| if digits.contains(index as u8 + 1) { u32::MAX } else { 0 }))
    }

    /// All lanes if the set has the digit with this `index`, and else none.
    #[inline(always)]
    pub fn has<V: Vector>(&self, index: usize) -> V {
        V::splat(self.0[index])
    }

    /// The set in every lane.
    #[inline(always)]
    pub fn planes<V: Vector>(&self) -> ByDigit<V> {
        let mut planes = [V::NONE; DIGITS];
        for (index, plane) in planes.iter_mut().enumerate() {
            *plane = self.has(index);
        }
        planes
    }
}
