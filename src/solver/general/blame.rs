//! Chooses where to branch: where contradictions have been, and where constraints are nearly full.

use crate::model::Digits;

/// Each contradiction counts this much more than the one before, so that old ones fade.
const GROWTH: f32 = 1.0001;
/// The part of a contradiction that goes to the guess, beside the whole that its constraint's cells share.
const GUESS_SHARE: f32 = 0.3;

pub struct Blame<'a> {
    constraints: Vec<&'a [usize]>,
    by_cell: Vec<f32>,
    next: f32,
    /// By cell; kept to spare an allocation at each guess.
    tightness: Vec<f32>,
}

impl<'a> Blame<'a> {
    pub fn new(constraints: impl Iterator<Item = &'a [usize]>, cells: usize) -> Self {
        Self {
            constraints: constraints.collect(),
            by_cell: vec![1.0; cells],
            next: 1.0,
            tightness: vec![0.0; cells],
        }
    }

    /// A guess at `cell` made the constraint `culprit` fail.
    pub fn add(&mut self, cell: usize, culprit: Option<usize>) {
        self.by_cell[cell] += GUESS_SHARE * self.next;
        let cells = culprit.map_or(&[][..], |culprit| self.constraints[culprit]);
        cells.iter().for_each(|&cell| self.by_cell[cell] += self.next / cells.len() as f32);
        self.next *= GROWTH;
        if self.next > 1e15 {
            self.by_cell.iter_mut().for_each(|blame| *blame = *blame / self.next + 1e-6);
            self.next = 1.0;
        }
    }

    /// The best open cell. The arithmetic is exact to the bit on every CPU, and so is the choice.
    pub fn choose(&mut self, candidates: &[Digits]) -> Option<usize> {
        self.tightness.fill(0.0);
        for &cells in &self.constraints {
            let open = cells.iter().filter(|&&cell| candidates[cell].has_several()).count();
            let share = 1.0 / (open * open).max(1) as f32;
            cells.iter().for_each(|&cell| self.tightness[cell] += share);
        }
        let (mut best, mut best_score) = (None, -1.0);
        for (cell, digits) in candidates.iter().enumerate().filter(|(_, digits)| digits.has_several()) {
            let score = self.by_cell[cell] * self.tightness[cell] / (digits.len() as f32).sqrt();
            if score > best_score {
                (best, best_score) = (Some(cell), score);
            }
        }
        best
    }
}
