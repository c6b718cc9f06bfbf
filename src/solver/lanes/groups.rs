//! What lanes conclude from cells that must differ, and from digits that some cells must have.

use super::layout::{ByDigit, DIGITS, DigitMask, Slot};
use super::numbers::{Tally, any};
use crate::model::{Digits, Topology, order};
use crate::solver::vector::Vector;

/// Up to nine cells that differ, and together hold one of some sets of digits: a unit, a cage or a renban line.
pub struct Group {
    pub cells: Vec<Slot>,
    /// Each has as many digits as there are cells.
    pub sets: Vec<DigitMask>,
    pub pointers: Vec<Pointer>,
}

/// What the sets of a group that still fit have in common.
struct Fitting<V> {
    /// The digits that some such set has.
    allowed: ByDigit<V>,
    /// The digits that every such set has. Where no set fits, all digits are needed and none is allowed.
    needed: ByDigit<V>,
}

/// The lanes in which a group can't be filled.
pub struct Faults<V> {
    pub is_broken: V,
    /// For each digit, those of the lanes in which the group needs it and has no place for it.
    pub homeless: ByDigit<V>,
}

impl Group {
    /// Applies naked singles, hidden singles and pointing.
    #[inline(always)]
    pub fn narrow<V: Vector>(&self, planes: &mut [V]) -> Faults<V> {
        let mut is_open = [V::NONE; DIGITS];
        let mut placed = [V::NONE; DIGITS];
        for (cell, is_open) in self.cells.iter().zip(&mut is_open) {
            let digits = cell.planes(planes);
            *is_open = Tally::<V, 2>::of(digits).at_least(2);
            for digit in 0..DIGITS {
                placed[digit] |= digits[digit] & !*is_open;
            }
        }
        let Fitting { allowed, needed } = match &self.sets[..] {
            [only_set] => Fitting { allowed: only_set.planes(), needed: only_set.planes() },
            _ => self.fitting_sets(planes, &placed),
        };

        // The digits that at least one cell is left with, and that at least two are.
        let mut once = [V::NONE; DIGITS];
        let mut twice = [V::NONE; DIGITS];
        for (cell, &is_open) in self.cells.iter().zip(&is_open) {
            let digits = cell.planes_mut(planes);
            for digit in 0..DIGITS {
                digits[digit] &= allowed[digit] & !(placed[digit] & is_open);
                twice[digit] |= once[digit] & digits[digit];
                once[digit] |= digits[digit];
            }
        }

        let mut is_broken = V::NONE;
        let mut homeless = [V::NONE; DIGITS];
        let mut hidden = [V::NONE; DIGITS];
        for digit in 0..DIGITS {
            is_broken |= needed[digit] & !once[digit];
            homeless[digit] = needed[digit] & allowed[digit] & !once[digit];
            hidden[digit] = needed[digit] & !twice[digit];
        }
        for cell in &self.cells {
            let digits = cell.planes_mut(planes);
            let mut hidden_here = Tally::<V, 2>::new();
            for digit in 0..DIGITS {
                hidden_here.add(digits[digit] & hidden[digit]);
            }
            is_broken |= hidden_here.at_least(2) | !any(digits);
            for digit in 0..DIGITS {
                digits[digit] &= hidden[digit] | !hidden_here.at_least(1);
            }
        }
        point(&self.pointers, &needed, planes);
        Faults { is_broken, homeless }
    }

    /// A set fits if each of its digits has a cell, each cell has one of its digits, and it has all `placed` digits.
    #[inline(always)]
    fn fitting_sets<V: Vector>(&self, planes: &[V], placed: &ByDigit<V>) -> Fitting<V> {
        let available = available_in(&self.cells, planes);
        let mut fitting = Fitting { allowed: [V::NONE; DIGITS], needed: [V::ALL; DIGITS] };
        for set in &self.sets {
            let set: ByDigit<V> = set.planes();
            let mut fits = V::ALL;
            for digit in 0..DIGITS {
                fits &= set[digit].select(available[digit], !placed[digit]);
            }
            for cell in &self.cells {
                let digits = cell.planes(planes);
                let mut has_digit_of_set = V::NONE;
                for digit in 0..DIGITS {
                    has_digit_of_set |= digits[digit] & set[digit];
                }
                fits &= has_digit_of_set;
            }
            for (digit, &is_in_set) in set.iter().enumerate() {
                fitting.allowed[digit] |= fits & is_in_set;
                fitting.needed[digit] &= !fits | is_in_set;
            }
        }
        fitting
    }
}

/// Some cells hold at least one digit of each of some classes, as four cells under global entropy hold a low digit.
pub struct Needs {
    pub cells: Vec<Slot>,
    pub classes: Vec<Digits>,
    pub pointers: Vec<Pointer>,
}

impl Needs {
    /// Where the cells have only one digit of a class left, that digit is needed, and points.
    #[inline(always)]
    pub fn narrow<V: Vector>(&self, planes: &mut [V]) {
        let available = available_in(&self.cells, planes);
        let mut needed = [V::NONE; DIGITS];
        for class in &self.classes {
            let mut left = Tally::<V, 2>::new();
            for digit in class.iter() {
                left.add(available[usize::from(digit) - 1]);
            }
            for digit in class.iter() {
                let index = usize::from(digit) - 1;
                needed[index] |= available[index] & !left.at_least(2);
            }
        }
        point(&self.pointers, &needed, planes);
    }
}

/// Cells outside a rule that see the same ones of its cells.
pub struct Pointer {
    onlookers: Vec<Slot>,
    /// The rule's cells that they don't see.
    unseen: Vec<Slot>,
}

impl Pointer {
    /// The pointers of all cells that see at least `fewest_seen` of some `cells`.
    pub fn all_for(cells: &[usize], fewest_seen: usize, topology: &Topology) -> Vec<Self> {
        let mut onlookers: Vec<usize> = cells.iter().flat_map(|&cell| topology.peers().of(cell)).collect();
        let mut pointers: Vec<Self> = Vec::new();
        order::sort(&mut onlookers);
        // An onlooker is listed once for each of the cells that it sees.
        for mentions in onlookers.chunk_by(usize::eq) {
            let onlooker = mentions[0];
            if mentions.len() < fewest_seen || cells.contains(&onlooker) {
                continue;
            }
            let unseen = cells.iter().filter(|&&cell| !topology.peers().sees(onlooker, cell));
            let unseen: Vec<Slot> = unseen.map(|&cell| Slot::of(cell)).collect();
            match pointers.iter_mut().find(|pointer| pointer.unseen == unseen) {
                Some(pointer) => pointer.onlookers.push(Slot::of(onlooker)),
                None => pointers.push(Self { onlookers: vec![Slot::of(onlooker)], unseen }),
            }
        }
        pointers
    }
}

/// Removes each `needed` digit from the onlookers that see all its places.
#[inline(always)]
fn point<V: Vector>(pointers: &[Pointer], needed: &ByDigit<V>, planes: &mut [V]) {
    for pointer in pointers {
        let mut kept = available_in(&pointer.unseen, planes);
        for digit in 0..DIGITS {
            kept[digit] |= !needed[digit];
        }
        keep_in_each(&pointer.onlookers, &kept, planes);
    }
}

/// A cell and those of its peers that no group has together with it.
pub struct Peers {
    pub cell: Slot,
    pub peers: Vec<Slot>,
}

impl Peers {
    /// Where the cell is filled, removes its digit from the peers.
    #[inline(always)]
    pub fn narrow<V: Vector>(&self, planes: &mut [V]) {
        let mut kept = *self.cell.planes(planes);
        let is_open = Tally::<V, 2>::of(&kept).at_least(2);
        for plane in &mut kept {
            *plane = is_open | !*plane;
        }
        keep_in_each(&self.peers, &kept, planes);
    }
}

/// The digits that at least one of some `cells` has.
#[inline(always)]
fn available_in<V: Vector>(cells: &[Slot], planes: &[V]) -> ByDigit<V> {
    let mut available = [V::NONE; DIGITS];
    for cell in cells {
        for (available, &plane) in available.iter_mut().zip(cell.planes(planes)) {
            *available |= plane;
        }
    }
    available
}

/// Holds each of some `cells` to the `kept` digits.
#[inline(always)]
fn keep_in_each<V: Vector>(cells: &[Slot], kept: &ByDigit<V>, planes: &mut [V]) {
    for cell in cells {
        for (plane, &kept) in cell.planes_mut(planes).iter_mut().zip(kept) {
            *plane &= kept;
        }
    }
}
