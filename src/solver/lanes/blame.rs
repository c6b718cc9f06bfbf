//! Learns from dead lanes which cells and digits are worth branching on.
//!
//! All arithmetic here is exact to the bit on every CPU, and so is the search that it steers.

use super::choose::{BONUS_BITS, FEW_PLACES, MANY_CANDIDATES, Offer, Reason, SCORE_BITS};
use super::layout::{ByDigit, DIGITS};
use super::numbers::Constant;
use crate::model::order;

/// How much of its weight in the scalar search a cell starts with. That search has seen only a corner of the tree.
const INHERITED_SHARE: f32 = 0.15;
/// Each round counts this much more than the one before, so that old blame fades.
const GROWTH: f32 = 1.01;
/// The part of a dead lane that goes to the cell that was guessed at.
const GUESS_SHARE: f32 = 0.3;
/// The part of a dead lane that the cells of the rule that killed it share.
const CULPRIT_SHARE: f32 = 1.5;
/// Once a dead lane counts for more than this, all blame is scaled down, long before it could overflow.
const LARGEST_INCREMENT: f32 = 1e15;
/// Scaling down leaves at least this much blame, as 0 has no logarithm.
const LEAST_BLAME: f32 = 1e-9;
/// The weight of the cell with the most blame. With a bonus and a tightness, it still fits in a score.
const HIGHEST_WEIGHT: i32 = 150;
const HIGHEST_BONUS: i32 = (1 << BONUS_BITS) - 1;
/// The bonus of a cell by its number of candidates, from 2 up. It stands for one over the square of that number.
const BONUS_BY_CANDIDATES: [i32; MANY_CANDIDATES - 1] = [34, 25, 18, 13, 9, 5, 2];
/// The bonus of a digit with average blame by its number of places, from 2 up. It is lower than a cell's, and falls
/// faster, since filling a cell tells the rules more than leaving a digit out of one.
const BONUS_BY_PLACES: [i32; FEW_PLACES - 1] = [30, 19, 10, 4];
/// A digit whose blame has a score this far below the average, which is half, gets no offers. They would seldom win.
const HOPELESS_LAG: i32 = 8;

pub struct Blame {
    by_cell: Vec<f32>,
    by_digit: ByDigit<f32>,
    /// What a dead lane counts for in this round.
    increment: f32,
}

/// An offer before it is put in the form that vectors load.
struct Bid {
    reason: Reason,
    bonus: i32,
}

impl Blame {
    /// Starts from the `weights` that the scalar search has given the cells, where one contradiction counts for 1.
    pub fn new(weights: &[f32]) -> Self {
        let by_cell = weights.iter().map(|weight| 1.0 + weight * INHERITED_SHARE).collect();
        Self { by_cell, by_digit: [1.0; DIGITS], increment: 1.0 }
    }

    /// Records that a lane died after a guess at a `cell`.
    #[inline]
    pub fn add_failed_guess(&mut self, cell: usize) {
        self.by_cell[cell] += GUESS_SHARE * self.increment;
    }

    /// Records that a rule about some `cells` killed so many `lanes`.
    pub fn add_kills(&mut self, cells: &[usize], lanes: u32) {
        let share = CULPRIT_SHARE * self.increment * lanes as f32 / cells.len() as f32;
        for &cell in cells {
            self.by_cell[cell] += share;
        }
    }

    /// Records for each digit how many `lanes` died because it had no place.
    pub fn add_homeless(&mut self, lanes: ByDigit<u32>) {
        for (blame, lanes) in self.by_digit.iter_mut().zip(lanes) {
            *blame += self.increment * lanes as f32;
        }
    }

    /// Makes the next round count for more than this one.
    pub fn end_round(&mut self) {
        self.increment *= GROWTH;
        if self.increment > LARGEST_INCREMENT {
            for blame in self.by_cell.iter_mut().chain(&mut self.by_digit) {
                *blame = *blame / self.increment + LEAST_BLAME;
            }
            self.increment = 1.0;
        }
    }

    /// Each cell's weight, as a score of at least 1.
    pub fn weights(&self) -> impl Iterator<Item = Constant<SCORE_BITS>> {
        let highest = score_of(self.by_cell.iter().copied().fold(0.0, f32::max));
        self.by_cell.iter().map(move |&blame| {
            let weight = HIGHEST_WEIGHT + score_of(blame) - highest;
            Constant::new(weight.max(1) as usize)
        })
    }

    /// The offers, by rising bonus. Those for a digit's places rise with its blame. Of equals, a cell's come last.
    pub fn offers(&self) -> Vec<Offer> {
        let bonus_of_any_cell = BONUS_BY_CANDIDATES[MANY_CANDIDATES - 2];
        let average = score_of(self.by_digit.iter().sum::<f32>() / DIGITS as f32);
        let mut bids = Vec::new();
        for (digit, &blame) in (1..).zip(&self.by_digit) {
            let lead = score_of(blame) - average;
            for (count, bonus) in (2..).zip(BONUS_BY_PLACES) {
                if lead > -HOPELESS_LAG && bonus + lead > bonus_of_any_cell {
                    bids.push(Bid { reason: Reason::Places { digit, count }, bonus: bonus + lead });
                }
            }
        }
        for (count, bonus) in (2..).zip(BONUS_BY_CANDIDATES) {
            bids.push(Bid { reason: Reason::Candidates { count }, bonus });
        }
        order::sort_by_key(&mut bids, |bid| bid.bonus);
        bids.iter().map(|bid| Offer::new(bid.reason, bid.bonus.min(HIGHEST_BONUS) as usize)).collect()
    }
}

/// About eight times the binary logarithm of a positive `number`, plus a constant: its exponent and the first three
/// bits of its mantissa. A true logarithm would differ from one system's library to another's.
fn score_of(number: f32) -> i32 {
    (number.to_bits() >> 20) as i32
}
