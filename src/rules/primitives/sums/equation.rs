//! Prunes by one sum. `N` is 9, 16 or 25: the least of them that no digit is above.

use super::distinct::narrow_distinct;
use super::sum::Sum;
use crate::model::Digits;
use crate::rules::primitives::propagator::{Candidates, Contradiction, Propagator, Surroundings};

/// The bounds of this many terms are kept between the two passes of pruning. Any more are worked out again.
const KEPT_BOUNDS: usize = 8;

pub struct Equation<const N: usize> {
    cells: Vec<usize>,
    terms: Vec<Term<N>>,
    total: i32,
}

/// Cells that all see each other, and have the same weight.
struct Term<const N: usize> {
    cells: Vec<usize>,
    weight: i32,
    /// For each unit that has two or more of `cells`: a bit for each of those, and the unit's other cells.
    crossings: Vec<(u32, Vec<usize>)>,
}

/// The least and the most that a term's cells can add up to, given that they differ.
#[derive(Clone, Copy, Default)]
struct Bounds {
    least: i32,
    most: i32,
    /// The digits that make the least, and mirrored, those that make the most.
    lowest: u32,
    highest: u32,
}

/// Puts `N + 1 - digit` for each digit.
#[inline]
fn mirror<const N: usize>(digits: u32) -> u32 {
    static UP_TO_NINE: [u16; 512] = {
        let (mut mirrored, mut digits) = ([0; 512], 0);
        while digits < 512 {
            mirrored[digits] = (digits as u16).reverse_bits() >> 7;
            digits += 1;
        }
        mirrored
    };
    if N == 9 { UP_TO_NINE[digits as usize % 512].into() } else { digits.reverse_bits() >> (32 - N) }
}

/// The digits that make a `total` of 2 to `2 * N` with one of `digits`.
#[inline]
fn partners<const N: usize>(digits: Digits, total: i32) -> Digits {
    Digits(((u64::from(mirror::<N>(digits.0)) << (total - 2)) >> (N - 1)) as u32) & Digits::up_to(N)
}

fn lowest_bit(bits: u32) -> u32 {
    bits & bits.wrapping_neg()
}

impl<const N: usize> Equation<N> {
    pub fn new(sum: &Sum, surroundings: &Surroundings) -> Self {
        let term = |(cells, weight)| Term { cells, weight, crossings: Vec::new() };
        let mut terms: Vec<_> = sum.cliques(surroundings).into_iter().map(term).collect();
        if let [term] = &mut terms[..] {
            term.find_crossings(surroundings.units);
        }
        Self { cells: sum.terms.iter().map(|&(cell, _)| cell).collect(), terms, total: sum.total }
    }
}

impl<const N: usize> Propagator for Equation<N> {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn prune(&self, board: &mut Candidates) -> Result<(), Contradiction> {
        if let ([term @ Term { weight: 1, .. }], 9) = (&self.terms[..], N) {
            return term.keep_to(board, self.total);
        }
        let mut kept = [Bounds::default(); KEPT_BOUNDS];
        // How far the terms may together rise above their least, and fall below their most.
        let (mut rise, mut fall, mut widest) = (self.total, -self.total, 0);
        let (mut open, mut open_count) = ([0; 4], 0);
        for (index, term) in self.terms.iter().enumerate() {
            let bounds = term.bounds(board);
            kept[index.min(KEPT_BOUNDS - 1)] = bounds;
            let (least, most) = (bounds.least * term.weight, bounds.most * term.weight);
            (rise, fall) = (rise - least.min(most), fall + least.max(most));
            widest = widest.max((bounds.most - bounds.least).min(N as i32 - 1) * term.weight.abs());
            open[open_count % 4] = index;
            open_count += usize::from(least != most);
            if bounds.least > bounds.most {
                return Err(Contradiction);
            }
        }
        if rise < 0 || fall < 0 {
            return Err(Contradiction);
        }
        let bounds_of = |index: usize, board: &Candidates| {
            if index + 1 < KEPT_BOUNDS { kept[index] } else { self.terms[index].bounds(board) }
        };
        let (first, second) = (&self.terms[open[0]], &self.terms[open[1]]);
        if open_count == 2
            && first.weight.abs() == 1
            && second.weight.abs() == 1
            && let (Some(one), Some(other)) = (first.only_open(board), second.only_open(board))
        {
            return share::<N>(board, [(one, first.weight), (other, second.weight)], rise);
        }
        if open_count > 1 && rise.min(fall) >= widest {
            return Ok(());
        }
        for (index, term) in self.terms.iter().enumerate() {
            let bounds = bounds_of(index, board);
            let (rise, fall) = if term.weight > 0 { (rise, fall) } else { (fall, rise) };
            let step = term.weight.abs();
            let (rise, fall) = if step == 1 { (rise, fall) } else { (rise / step, fall / step) };
            if rise.min(fall) < bounds.most - bounds.least {
                term.keep_near(board, bounds, rise, fall)?;
                let (low, high) =
                    (bounds.least.max(bounds.most - fall), bounds.most.min(bounds.least + rise));
                if low == high && term.cells.len() > 1 {
                    term.keep_to(board, low)?;
                }
            }
        }
        Ok(())
    }
}

/// Two cells, each added or subtracted, are all that is open. Together they `rise` above their least.
fn share<const N: usize>(
    board: &mut Candidates,
    cells: [(usize, i32); 2],
    rise: i32,
) -> Result<(), Contradiction> {
    let upward = |bits: u32, weight: i32| if weight > 0 { bits } else { mirror::<N>(bits) };
    let [one, other] = cells.map(|(cell, weight)| upward(board.of(cell).0, weight));
    let total = Digits(one).least() + Digits(other).least() + rise;
    let partners = |bits: u32| partners::<N>(Digits(bits), total).0;
    board.keep(cells[0].0, Digits(upward(partners(other), cells[0].1)))?;
    board.keep(cells[1].0, Digits(upward(partners(one), cells[1].1)))
}

impl<const N: usize> Term<N> {
    fn find_crossings(&mut self, units: &[&[usize]]) {
        let cells = &self.cells;
        for unit in units.iter().filter(|_| cells.len() >= 3) {
            let shared =
                cells.iter().rev().fold(0_u32, |bits, cell| bits << 1 | u32::from(unit.contains(cell)));
            if shared.count_ones() >= 2 {
                self.crossings
                    .push((shared, unit.iter().copied().filter(|cell| !cells.contains(cell)).collect()));
            }
        }
    }

    /// Each cell takes the first free digit from its own lowest up, and from its own highest down.
    #[inline]
    fn bounds(&self, board: &Candidates) -> Bounds {
        let take = |taken: &mut u32, digits: u32| {
            let free = lowest_bit((digits | digits.wrapping_neg()) & !*taken);
            *taken |= free;
            free.trailing_zeros() as i32
        };
        let mut bounds = Bounds::default();
        for &cell in &self.cells {
            let digits = board.of(cell).0;
            bounds.least += 1 + take(&mut bounds.lowest, digits);
            bounds.most += N as i32 - take(&mut bounds.highest, mirror::<N>(digits));
        }
        bounds
    }

    /// The cell that is open, if there is just one, and no digit of it is another's.
    #[inline]
    fn only_open(&self, board: &Candidates) -> Option<usize> {
        let (mut last, mut count, mut placed) = (0, 0, Digits::NONE);
        for &cell in &self.cells {
            let digits = board.of(cell);
            let is_open = digits.has_several();
            last = if is_open { cell } else { last };
            placed |= if is_open { Digits::NONE } else { digits };
            count += usize::from(is_open);
        }
        (count == 1 && !board.of(last).meets(placed)).then_some(last)
    }

    /// Keeps the digits that let the sum `rise` no further above its least, nor `fall` below its most.
    #[inline]
    fn keep_near(
        &self,
        board: &mut Candidates,
        bounds: Bounds,
        rise: i32,
        fall: i32,
    ) -> Result<(), Contradiction> {
        // A cell that gives up its lowest digit frees no more than the top of that digit's run.
        let within = |taken: u32, digits: u32, slack: i32| {
            let above_run = taken.wrapping_add(lowest_bit(digits)) & !taken;
            (u64::from(above_run) << slack.min(31)).wrapping_sub(1) as u32 & ((1 << N) - 1)
        };
        self.cells.iter().try_for_each(|&cell| {
            let digits = board.of(cell).0;
            let high_enough = mirror::<N>(within(bounds.highest, mirror::<N>(digits), fall));
            board.keep(cell, Digits(within(bounds.lowest, digits, rise) & high_enough))
        })
    }

    /// Keeps the digits that fit a sum of `total`.
    fn keep_to(&self, board: &mut Candidates, mut total: i32) -> Result<(), Contradiction> {
        let (mut places, mut open) = ([0_u8; N], [Digits::NONE; N]);
        let (mut count, [mut available, mut placed, mut repeated]) = (0, [Digits::NONE; 3]);
        for (place, &cell) in self.cells.iter().enumerate() {
            let digits = board.of(cell);
            (places[count], open[count]) = (place as u8, digits);
            // Without a branch, which would be unpredictable.
            let is_open = digits.has_several();
            let settled = digits & Digits(u32::from(is_open).wrapping_sub(1));
            (available, placed, repeated) =
                (available | digits, placed | settled, repeated | (placed & settled));
            (count, total) = (count + usize::from(is_open), total - digits.least() * i32::from(!is_open));
        }
        if !repeated.is_empty() || (count == 0 && total != 0) {
            return Err(Contradiction);
        }
        let cell = |index: usize| self.cells[usize::from(places[index])];
        match count {
            0 => return Ok(()),
            1 => return board.keep(cell(0), Digits::between(total, total) - placed),
            2 if total >= 3 && total < 2 * N as i32 => {
                let half = Digits(u32::from(total % 2 == 0) << (total / 2 - 1));
                let one = (open[0] & partners::<N>(open[1] - placed, total)) - placed - half;
                let other = partners::<N>(one, total);
                board.keep(cell(0), one)?;
                board.keep(cell(1), other)?;
                return if one == other && one.len() == 2 {
                    board.reserve(one, &[cell(0), cell(1)])
                } else {
                    Ok(())
                };
            }
            _ => {}
        }
        let open = &mut open[..count];
        open.iter_mut().for_each(|digits| *digits -= placed);
        // A digit that has no other place in a unit must be among the cells that are in that unit.
        let mut needed = Digits::NONE;
        for (shared, others) in self.crossings.iter() {
            let homeless = others.iter().fold(available - placed, |digits, &cell| digits - board.of(cell));
            if !homeless.is_empty() {
                needed |= homeless;
                let outside = places.iter().zip(&mut *open).filter(|(place, _)| shared >> **place & 1 == 0);
                outside.for_each(|(_, digits)| *digits -= homeless);
            }
        }
        let required = narrow_distinct::<N>(open, total, needed).ok_or(Contradiction)?;
        for (&place, &digits) in places.iter().zip(&*open) {
            board.keep(self.cells[usize::from(place)], digits)?;
        }
        let cells: [usize; N] = std::array::from_fn(|index| if index < count { cell(index) } else { 0 });
        board.reserve(required, &cells[..count])
    }
}
