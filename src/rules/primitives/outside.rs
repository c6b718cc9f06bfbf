//! Clues about a line of different digits, such as a row. It may be too short to hold them all.

use std::ops::Range;

use super::propagator::{Candidates, Contradiction, Propagator};
use super::sums::{narrow_distinct, union_of};
use crate::model::Digits;

/// With digits above 9, a lunchbox waits until its crusts can be placed in no more ways than this. More would take
/// milliseconds to try, and rule out little.
const MOST_CASES: usize = 1000;
/// The highest digit of any board.
const HIGHEST_DIGIT: i32 = 25;

/// Goes through the ways in which a line can meet a clue, and collects the digits that each place has in any of them.
struct Cases<const N: usize> {
    /// The candidates of each place.
    line: [Digits; N],
    /// The digits that each place has in the cases met so far.
    possible: [Digits; N],
    length: usize,
}

/// A place on the line, and the digit that a case puts there.
#[derive(Clone, Copy)]
struct Fixed {
    place: usize,
    digit: u8,
}

impl<const N: usize> Cases<N> {
    fn new(board: &Candidates, cells: &[usize]) -> Self {
        Self { line: board.gather(cells), possible: [Digits::NONE; N], length: cells.len() }
    }

    /// Adds one case, unless the candidates rule it out: the whole line holds different ones of `digits`, some places
    /// have `fixed` digits, and the `summed` places add up to `total`.
    fn add(&mut self, fixed: &[Fixed], digits: Digits, summed: Range<usize>, total: i32) {
        let free_digits = digits - fixed.iter().map(|each| each.digit).collect();
        let is_fixed = |place: usize| fixed.iter().any(|each| each.place == place);
        let other_places = (0..self.length).filter(|&place| !summed.contains(&place) && !is_fixed(place));
        let free_places = summed.clone().chain(other_places);

        // The candidates of the free places, with the summed ones first.
        let mut case = [Digits::NONE; N];
        for (candidates, place) in case.iter_mut().zip(free_places.clone()) {
            *candidates = self.line[place] & free_digits;
        }
        let (in_sum, others) = case[..self.length - fixed.len()].split_at_mut(summed.len());
        let Some(required_in_sum) = narrow_distinct::<N>(in_sum, total, Digits::NONE) else { return };
        remove_from_each(others, required_in_sum);
        // If the line holds every one of the digits, the other places have a known total too.
        if digits.len() == self.length {
            let other_total = free_digits.sum() - total;
            let Some(required_in_others) = narrow_distinct::<N>(others, other_total, Digits::NONE) else {
                return;
            };
            remove_from_each(in_sum, required_in_others);
        }
        if in_sum.contains(&Digits::NONE) || others.contains(&Digits::NONE) {
            return;
        }

        for (place, candidates) in free_places.zip(case) {
            self.possible[place] |= candidates;
        }
        for &Fixed { place, digit } in fixed {
            self.possible[place] |= Digits::only(digit);
        }
    }

    /// Adds the cases in which the line's smallest digit is `low`, its largest is `high`, and the digits between these
    /// two crusts, which are the filling, add up to `total`.
    fn add_sandwiches(&mut self, low: u8, high: u8, total: i32) {
        let digits = Digits::between(low.into(), high.into());
        for filling_length in 0..=self.length - 2 {
            // The least filling has the digits just above `low`. In the greatest, each is higher by `spare_digits`.
            let least = filling_length * usize::from(low) + filling_length * (filling_length + 1) / 2;
            let spare_digits = digits.len() - 2 - filling_length;
            let most = least + filling_length * spare_digits;
            if total < least as i32 || total > most as i32 {
                continue;
            }
            for right in filling_length + 1..self.length {
                let left = right - filling_length - 1;
                for (low_place, high_place) in [(left, right), (right, left)] {
                    if self.line[low_place].contains(low) && self.line[high_place].contains(high) {
                        let crusts = [
                            Fixed { place: low_place, digit: low },
                            Fixed { place: high_place, digit: high },
                        ];
                        self.add(&crusts, digits, left + 1..right, total);
                    }
                }
            }
        }
    }
}

#[inline]
fn remove_from_each(cells: &mut [Digits], removed: Digits) {
    for digits in cells {
        *digits -= removed;
    }
}

/// The digits that lie between the 1 and the `highest` digit of a line add up to `total`.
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

    /// Tries each pair of places for the crusts, and keeps the digits that fit at least one.
    fn prune(&self, board: &mut Candidates) -> Result<(), Contradiction> {
        let mut cases = Cases::<N>::new(board, &self.cells);
        cases.add_sandwiches(1, self.highest, self.total);
        board.keep_each(&self.cells, &cases.possible)
    }
}

/// The digits that lie between a line's smallest and its largest digit, whichever those are, add up to `total`.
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

    /// Tries a sandwich for each pair of digits that could be the line's smallest and largest, and keeps the digits
    /// that fit at least one.
    fn prune(&self, board: &mut Candidates) -> Result<(), Contradiction> {
        let mut cases = Cases::<N>::new(board, &self.cells);
        let line = &cases.line[..self.cells.len()];
        // No cell may be wholly below the smallest digit, or wholly above the largest.
        let greatest_low = line.iter().map(|digits| digits.most()).min().unwrap_or(0);
        let least_high = line.iter().map(|digits| digits.least()).max().unwrap_or(0);
        let available = union_of(line);
        let lows = available & Digits::between(1, greatest_low);
        let highs = available & Digits::between(least_high, HIGHEST_DIGIT);

        let ways_to_place =
            |crusts: Digits| line.iter().map(|&digits| (digits & crusts).len()).sum::<usize>();
        if N > 9 && ways_to_place(lows) * ways_to_place(highs) > MOST_CASES {
            return Ok(());
        }
        for low in lows.iter() {
            // From `low` to `high`, there must be a different digit for each cell.
            let too_close = Digits::between(1, i32::from(low) + self.cells.len() as i32 - 2);
            for high in (highs - too_close).iter() {
                cases.add_sandwiches(low, high, self.total);
            }
        }
        board.keep_each(&self.cells, &cases.possible)
    }
}

/// If a line's first digit is X, its first X digits add up to `total`.
pub struct XSum<const N: usize> {
    pub cells: Vec<usize>,
    /// All digits of the board.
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

    /// Tries each candidate of the first cell as X, and keeps the digits that fit at least one.
    fn prune(&self, board: &mut Candidates) -> Result<(), Contradiction> {
        let mut cases = Cases::<N>::new(board, &self.cells);
        let first_digits = cases.line[0] & Digits::up_to(self.cells.len());
        for digit in first_digits.iter() {
            let rest_of_sum = 1..usize::from(digit);
            cases.add(&[Fixed { place: 0, digit }], self.digits, rest_of_sum, self.total - i32::from(digit));
        }
        board.keep_each(&self.cells, &cases.possible)
    }
}

/// Exactly `seen` digits of a line are taller than all digits before them.
pub struct Skyscraper<const N: usize> {
    pub cells: Vec<usize>,
    pub seen: usize,
}

impl<const N: usize> Skyscraper<N> {
    /// Walks forward along the `line` of candidates. In the result, `[place][records]` has what the tallest digit up to
    /// that place may be, if so many *records* have come after the first cell. A record is taller than all before it.
    #[inline(always)]
    fn tallest_so_far(&self, line: &[Digits; N]) -> [[Digits; N]; N] {
        let mut tallest = [[Digits::NONE; N]; N];
        tallest[0][0] = line[0];
        for place in 1..self.cells.len() {
            // The digits up to here all differ, so the tallest is at least their number.
            let too_low = Digits::up_to(place);
            for records in 0..self.seen.min(place + 1) {
                let if_hidden = tallest[place - 1][records] & above_any(line[place]);
                let if_record = if records > 0 {
                    line[place] & above_any(tallest[place - 1][records - 1])
                } else {
                    Digits::NONE
                };
                tallest[place][records] = (if_hidden | if_record) - too_low;
            }
        }
        tallest
    }
}

impl<const N: usize> Propagator for Skyscraper<N> {
    fn cost(&self) -> usize {
        N.pow(2)
    }

    fn cells(&self) -> &[usize] {
        &self.cells
    }

    /// Walks the line forward to find what the tallest digit so far can be. Then walks back from the end, where the
    /// right number must have been seen, and keeps the digits that lead there: as a record, or hidden by a taller one.
    fn prune(&self, board: &mut Candidates) -> Result<(), Contradiction> {
        let line = board.gather::<N>(&self.cells);
        let length = self.cells.len();
        if self.seen > length {
            return Err(Contradiction);
        }
        let tallest = self.tallest_so_far(&line);

        // By the number of records so far, the tallest digits with which the rest of the line can meet the clue.
        let mut viable = [Digits::NONE; N];
        // The first cell is always seen, and doesn't count as a record.
        let all_records = self.seen - 1;
        viable[all_records] = tallest[length - 1][all_records];
        for place in (1..length).rev() {
            let mut possible = Digits::NONE;
            for records in 0..self.seen {
                let tallest_before = tallest[place - 1][records];
                // The earlier digits that can hide this cell, and this cell's digits that can be the next record.
                let hiding = viable[records] & tallest_before & above_any(line[place]);
                let next_record =
                    if records < all_records { viable[records + 1] & line[place] } else { Digits::NONE };
                possible |= below_any(hiding) | (next_record & above_any(tallest_before));
                viable[records] = hiding | (tallest_before & below_any(next_record));
            }
            board.keep(self.cells[place], possible)?;
        }
        board.keep(self.cells[0], viable[0])
    }
}

/// The digits that are above at least one of `digits`.
#[inline]
fn above_any(digits: Digits) -> Digits {
    Digits::between(digits.least() + 1, HIGHEST_DIGIT)
}

/// The digits that are below at least one of `digits`.
#[inline]
fn below_any(digits: Digits) -> Digits {
    Digits::between(1, digits.most() - 1)
}
