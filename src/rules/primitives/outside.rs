//! Clues about a line of different digits, such as a row. It may be too short to hold them all.

use super::propagator::{Candidates, Contradiction, Propagator};
use super::sums::narrow_distinct;
use crate::model::Digits;

const MOST_CASES: usize = 1000;

/// The digits that each cell of a line has in the cases met so far.
struct Cases<const N: usize> {
    line: [Digits; N],
    possible: [Digits; N],
    size: usize,
}

impl<const N: usize> Cases<N> {
    fn new(board: &Candidates, cells: &[usize]) -> Self {
        Self { line: board.gather(cells), possible: [Digits::NONE; N], size: cells.len() }
    }

    /// Adds the case that some places have `fixed` digits, the others some of `digits`, and that those `inside` add
    /// up to `total`.
    fn add(&mut self, fixed: &[(usize, u8)], digits: Digits, inside: std::ops::Range<usize>, total: i32) {
        let free = digits - fixed.iter().map(|&(_, digit)| digit).collect();
        let is_outside =
            |place: &usize| !inside.contains(place) && fixed.iter().all(|fixed| fixed.0 != *place);
        let outside = (0..self.size).filter(is_outside);
        let mut case = [Digits::NONE; N];
        for (digits, place) in case.iter_mut().zip(inside.clone().chain(outside.clone())) {
            *digits = self.line[place] & free;
        }
        let (within, without) = case[..self.size - fixed.len()].split_at_mut(inside.len());
        let Some(required) = narrow_distinct::<N>(within, total, Digits::NONE) else { return };
        without.iter_mut().for_each(|digits| *digits -= required);
        if digits.len() == self.size {
            let Some(required) = narrow_distinct::<N>(without, free.sum() - total, Digits::NONE) else {
                return;
            };
            within.iter_mut().for_each(|digits| *digits -= required);
        }
        if within.contains(&Digits::NONE) || without.contains(&Digits::NONE) {
            return;
        }
        inside.clone().chain(outside).zip(case).for_each(|(place, digits)| self.possible[place] |= digits);
        fixed.iter().for_each(|&(place, digit)| self.possible[place] |= Digits::only(digit));
    }

    /// Adds the cases that its smallest and its largest digit are these `crusts`, with `total` between them.
    fn add_sandwiches(&mut self, crusts: [u8; 2], total: i32) {
        let ([low, high], line, size) = (crusts, self.line, self.size);
        let digits = Digits::between(low.into(), high.into());
        let fits = |&count: &usize| {
            let least = (count * (count + 1) / 2 + count * usize::from(low)) as i32;
            (least..=least + (count * (digits.len() - 2 - count)) as i32).contains(&total)
        };
        for count in (0..=size - 2).filter(fits) {
            for (left, right) in (0..size).zip(count + 1..size) {
                for (one, other) in [(left, right), (right, left)] {
                    if line[one].contains(low) && line[other].contains(high) {
                        self.add(&[(one, low), (other, high)], digits, left + 1..right, total);
                    }
                }
            }
        }
    }
}

pub struct Sandwich<const N: usize> {
    pub cells: Vec<usize>,
    pub highest: u8,
    pub total: i32,
}

impl<const N: usize> Propagator for Sandwich<N> {
    fn cost(&self) -> usize {
        N.pow(3)
    }

    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn prune(&self, board: &mut Candidates) -> Result<(), Contradiction> {
        let mut cases = Cases::<N>::new(board, &self.cells);
        cases.add_sandwiches([1, self.highest], self.total);
        board.keep_each(&self.cells, &cases.possible)
    }
}

pub struct Lunchbox<const N: usize> {
    pub cells: Vec<usize>,
    pub total: i32,
}

impl<const N: usize> Propagator for Lunchbox<N> {
    fn cost(&self) -> usize {
        2 * N.pow(3)
    }

    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn prune(&self, board: &mut Candidates) -> Result<(), Contradiction> {
        let (mut cases, size) = (Cases::<N>::new(board, &self.cells), self.cells.len());
        let line = &{ cases.line }[..size];
        let all = line.iter().fold(Digits::NONE, |all, &digits| all | digits);
        let lows = all & Digits::between(1, line.iter().map(|digits| digits.most()).min().unwrap_or(0));
        let highs = all & Digits::between(line.iter().map(|digits| digits.least()).max().unwrap_or(0), 25);
        let places = |crusts: Digits| line.iter().map(|&digits| (digits & crusts).len()).sum::<usize>();
        // With digits above 9, so many cases would take milliseconds, and rule out little.
        if N > 9 && places(lows) * places(highs) > MOST_CASES {
            return Ok(());
        }
        for low in lows.iter() {
            for high in (highs - Digits::between(1, i32::from(low) + size as i32 - 2)).iter() {
                cases.add_sandwiches([low, high], self.total);
            }
        }
        board.keep_each(&self.cells, &cases.possible)
    }
}

pub struct XSum<const N: usize> {
    pub cells: Vec<usize>,
    pub digits: Digits,
    pub total: i32,
}

impl<const N: usize> Propagator for XSum<N> {
    fn cost(&self) -> usize {
        N.pow(2)
    }

    fn cells(&self) -> &[usize] {
        &self.cells
    }

    fn prune(&self, board: &mut Candidates) -> Result<(), Contradiction> {
        let mut cases = Cases::<N>::new(board, &self.cells);
        for first in (cases.line[0] & Digits::up_to(self.cells.len())).iter() {
            cases.add(&[(0, first)], self.digits, 1..first.into(), self.total - i32::from(first));
        }
        board.keep_each(&self.cells, &cases.possible)
    }
}

pub struct Skyscraper<const N: usize> {
    pub cells: Vec<usize>,
    pub seen: usize,
}

impl<const N: usize> Propagator for Skyscraper<N> {
    fn cost(&self) -> usize {
        N.pow(2)
    }

    fn cells(&self) -> &[usize] {
        &self.cells
    }

    /// Walks the line forth and back. Its state is how many are seen so far, and the tallest of them.
    fn prune(&self, board: &mut Candidates) -> Result<(), Contradiction> {
        let (line, size) = (board.gather::<N>(&self.cells), self.cells.len());
        if self.seen > size {
            return Err(Contradiction);
        }
        let above = |digits: Digits| Digits::between(digits.least() + 1, 25);
        let below = |digits: Digits| Digits::between(1, digits.most() - 1);
        // By place, and by the number seen less one: what the tallest may be.
        let mut tallest = [[Digits::NONE; N]; N];
        tallest[0][0] = line[0];
        for place in 1..size {
            for seen in 0..self.seen.min(place + 1) {
                let hidden = tallest[place - 1][seen] & above(line[place]);
                let rising =
                    if seen > 0 { line[place] & above(tallest[place - 1][seen - 1]) } else { Digits::NONE };
                // So many different digits stand here that the lowest can't be the tallest.
                tallest[place][seen] = (hidden | rising) - Digits::up_to(place);
            }
        }
        let mut wanted = [Digits::NONE; N];
        wanted[self.seen - 1] = tallest[size - 1][self.seen - 1];
        for place in (1..size).rev() {
            let (before, mut possible) = (&tallest[place - 1], Digits::NONE);
            for seen in 0..self.seen {
                let hidden = wanted[seen] & before[seen] & above(line[place]);
                let rising = if seen + 1 < self.seen { wanted[seen + 1] & line[place] } else { Digits::NONE };
                possible |= below(hidden) | (rising & above(before[seen]));
                wanted[seen] = hidden | (before[seen] & below(rising));
            }
            board.keep(self.cells[place], possible)?;
        }
        board.keep(self.cells[0], wanted[0])
    }
}
