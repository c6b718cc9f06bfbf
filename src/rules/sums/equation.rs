//! Prunes by one equation: some cells, less some others, make a total.

use super::combinations::{self, Combinations};
use crate::model::{Cells, Digits, Geometry, Group};
use crate::rules::{Candidates, Contradiction, Pruner};

/// Up to this many combinations are each tried against the cells. More would rarely rule anything out.
const FEW_COMBINATIONS: usize = 8;
/// The steps that may go into listing combinations of digits above 9.
const SEARCH_EFFORT: usize = 200;
/// The bounds of this many terms are kept between the two passes of pruning. Any more are worked out again.
pub const KEPT_BOUNDS: usize = 8;

pub struct Equation {
    cells: Vec<usize>,
    terms: Vec<Term>,
    total: i32,
}

/// Cells that all see each other, and are all added or all subtracted.
struct Term {
    cells: Vec<usize>,
    sign: i32,
    /// Other cells that see two or more of them.
    neighbours: Vec<usize>,
    /// For each of `cells`, a bit for each of the `neighbours` that it sees.
    seen: Vec<u128>,
    /// For each unit that has three or more of `cells`: a bit for each of those, and the unit's other cells.
    crossings: Vec<(u32, Vec<usize>)>,
}

impl Equation {
    pub fn new(plus: &[usize], minus: &[usize], total: i32, geometry: &Geometry) -> Self {
        let mut terms = Vec::new();
        for (mut rest, sign) in [(plus.to_vec(), 1), (minus.to_vec(), -1)] {
            let seeing_each_other = |rest: &[usize], seed: usize| {
                rest.iter().fold(vec![seed], |mut cells, &cell| {
                    cells.extend(cells.iter().all(|&other| geometry.sees(cell, other)).then_some(cell));
                    cells
                })
            };
            while let Some(cells) =
                rest.iter().map(|&seed| seeing_each_other(&rest, seed)).max_by_key(Vec::len)
            {
                rest.retain(|cell| !cells.contains(cell));
                let mut neighbours: Vec<usize> =
                    cells.iter().flat_map(|&cell| &geometry.peers()[cell]).copied().collect();
                neighbours.sort_unstable();
                let repeated =
                    neighbours.chunk_by(usize::eq).filter(|run| run.len() >= 2 && !cells.contains(&run[0]));
                let neighbours: Vec<usize> = repeated.map(|run| run[0]).take(128).collect();
                let seen_by = |&cell: &usize| {
                    neighbours
                        .iter()
                        .rev()
                        .fold(0, |seen, &other| seen << 1 | u128::from(geometry.sees(cell, other)))
                };
                let crossing = |unit: &Group| {
                    let shared = cells
                        .iter()
                        .rev()
                        .fold(0_u32, |bits, cell| bits << 1 | u32::from(unit.cells.contains(cell)));
                    (shared.count_ones() >= 3).then(|| {
                        (shared, unit.cells.iter().copied().filter(|cell| !cells.contains(cell)).collect())
                    })
                };
                let crossings = geometry.units().filter_map(crossing).collect();
                terms.push(Term {
                    crossings,
                    seen: cells.iter().map(seen_by).collect(),
                    cells,
                    sign,
                    neighbours,
                });
            }
        }
        Self { cells: [plus, minus].concat(), terms, total }
    }

    #[cfg(test)]
    pub fn term_count(&self) -> usize {
        self.terms.len()
    }
}

impl Pruner for Equation {
    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn prune(&self, board: &mut Candidates) -> Result<(), Contradiction> {
        if let [term] = &self.terms[..] {
            return term.keep_within(board, self.total * term.sign, self.total * term.sign);
        }
        let mut kept = [(0, 0); KEPT_BOUNDS];
        // How far the terms may together rise above their least, and fall below their most.
        let (mut rise, mut fall) = (self.total, -self.total);
        for (index, term) in self.terms.iter().enumerate() {
            let bounds = term.bounds(board)?;
            if let Some(kept) = kept.get_mut(index) {
                *kept = bounds;
            }
            let (least, most) = if term.sign > 0 { bounds } else { (-bounds.1, -bounds.0) };
            (rise, fall) = (rise - least, fall + most);
        }
        if rise < 0 || fall < 0 {
            return Err(Contradiction);
        }
        for (index, term) in self.terms.iter().enumerate() {
            let (least, most) = kept.get(index).map_or_else(|| term.bounds(board), |&bounds| Ok(bounds))?;
            let (rise, fall) = if term.sign > 0 { (rise, fall) } else { (fall, rise) };
            if rise.min(fall) < most - least {
                term.keep_within(board, least.max(most - fall), most.min(least + rise))?;
            }
        }
        Ok(())
    }
}

fn highest(digits: Digits) -> i32 {
    32 - digits.0.leading_zeros() as i32
}

/// The digits from `low` to `high`, which may lie outside those that exist.
fn between(low: i32, high: i32) -> Digits {
    Digits::up_to(high.clamp(0, 25) as usize) - Digits::up_to((low - 1).clamp(0, 25) as usize)
}

impl Term {
    /// The least and the most that the cells can add up to, given that they differ.
    fn bounds(&self, board: &Candidates) -> Result<(i32, i32), Contradiction> {
        let (mut least, mut most) = (0, 0);
        let (mut low_taken, mut high_taken) = (0_u32, 0_u32);
        for &cell in &self.cells {
            let digits = board.of(cell);
            // Each takes the first free digit from its own lowest up, or from its own highest down.
            let low = (!low_taken & !0 << digits.0.trailing_zeros()).trailing_zeros();
            let high = highest(Digits::up_to(highest(digits) as usize) - Digits(high_taken));
            if high == 0 || low >= 25 {
                return Err(Contradiction);
            }
            (low_taken, high_taken) = (low_taken | 1 << low, high_taken | 1 << (high - 1));
            (least, most) = (least + low as i32 + 1, most + high);
        }
        Ok((least, most))
    }

    /// Keeps the digits that fit a sum from `low` to `high`.
    fn keep_within(&self, board: &mut Candidates, mut low: i32, mut high: i32) -> Result<(), Contradiction> {
        let (mut places, mut open) = ([0_u8; 25], [Digits::NONE; 25]);
        let (mut count, mut available, mut placed) = (0, Digits::NONE, Digits::NONE);
        for (place, &cell) in self.cells.iter().enumerate() {
            let digits = board.of(cell);
            (places[count], open[count]) = (place as u8, digits);
            // Without a branch, which would be unpredictable.
            let is_open = digits.has_several();
            let value = if is_open { 0 } else { highest(digits) };
            available |= digits;
            placed |= if is_open { Digits::NONE } else { digits };
            (count, low, high) = (count + usize::from(is_open), low - value, high - value);
        }
        if count == 0 {
            return (low..=high).contains(&0).then_some(()).ok_or(Contradiction);
        }
        let (open, available) = (&mut open[..count], available - placed);
        // A digit that has no other place in a unit must be among the cells that are in that unit.
        let mut needed = Digits::NONE;
        for (shared, others) in &self.crossings {
            let homeless = others.iter().fold(available, |digits, &cell| digits - board.of(cell));
            if !homeless.is_empty() {
                needed |= homeless;
                places
                    .iter()
                    .zip(&mut *open)
                    .filter(|(place, _)| shared >> **place & 1 == 0)
                    .for_each(|(_, digits)| *digits -= homeless);
            }
        }
        let required = match Combinations::of(open, available, needed, low, high) {
            Some(combinations) if combinations.len() <= FEW_COMBINATIONS || count == 2 => {
                support(open, combinations.iter())
            }
            Some(combinations) => {
                let (any, all) = combinations.any_and_all();
                open.iter_mut().for_each(|digits| *digits &= any);
                all
            }
            None => match combinations::search(count, available, low, high, SEARCH_EFFORT) {
                Some(combinations) => support(open, combinations.into_iter()),
                None => narrow_by_bounds(open, low, high),
            },
        };
        for (&place, &digits) in places.iter().zip(&*open) {
            board.keep(self.cells[usize::from(place)], digits)?;
        }
        // A digit that the cells must have is denied to whatever sees all its places.
        for digit in required.iter() {
            let seen_by = |(&place, digits): (&u8, &Digits)| {
                if digits.contains(digit) { self.seen[usize::from(place)] } else { !0 }
            };
            let seeing = places.iter().zip(&*open).map(seen_by).fold(!0, |all, seen| all & seen);
            for neighbour in Cells(seeing).iter().map_while(|index| self.neighbours.get(index)) {
                board.keep(*neighbour, Digits(!0) - Digits::only(digit))?;
            }
        }
        Ok(())
    }
}

/// Narrows `cells` to what some combination can give them. Returns the digits that all of those have.
fn support(cells: &mut [Digits], combinations: impl Iterator<Item = Digits>) -> Digits {
    let mut supported = [Digits::NONE; 25];
    let mut required = Digits(!0);
    for combination in combinations {
        let (mut once, mut twice, mut forced, mut fails) = (Digits::NONE, Digits::NONE, Digits::NONE, false);
        for fitting in cells.iter().map(|&digits| digits & combination) {
            let only = if fitting.has_several() { Digits::NONE } else { fitting };
            fails |= fitting.is_empty() | forced.meets(only);
            (once, twice, forced) = (once | fitting, twice | (once & fitting), forced | only);
        }
        if fails {
            continue;
        }
        required &= combination;
        for (supported, fitting) in supported.iter_mut().zip(cells.iter().map(|&digits| digits & combination))
        {
            let hidden = fitting - twice;
            let free = if fitting.has_several() { fitting - forced } else { fitting };
            *supported |= if hidden.is_empty() { free } else { hidden };
        }
    }
    cells.iter_mut().zip(supported).for_each(|(digits, supported)| *digits = supported);
    required
}

/// Narrows each cell by the least and the most that the others can add. That requires no digit.
fn narrow_by_bounds(cells: &mut [Digits], low: i32, high: i32) -> Digits {
    let least: i32 = cells.iter().map(|digits| i32::from(digits.first())).sum();
    let most: i32 = cells.iter().map(|&digits| highest(digits)).sum();
    for digits in cells {
        *digits &= between(low - most + highest(*digits), high - least + i32::from(digits.first()));
    }
    Digits::NONE
}
