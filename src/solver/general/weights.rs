//! Chooses where to branch: where contradictions have been, and where constraints are nearly full.

use crate::model::Digits;
use crate::rules::{CompiledRules, Network, Primitive};

/// Each contradiction counts this much more than the one before, so that old ones fade.
const GROWTH: f32 = 1.0001;
/// The part of a contradiction that goes to the guess, and the part that its constraint's cells share.
const GUESS_SHARE: f32 = 0.3;
const CULPRIT_SHARE: f32 = 1.5;
/// What a cell starts with for each unit of its weight in a sum, so that the tens of a bulb go first.
const SUM_WEIGHT: f32 = 3.0;
/// The tightness of a cell that is in no constraint.
const LOOSE: f32 = 0.04;

pub struct Weights<'a> {
    constraints: Vec<&'a [usize]>,
    by_cell: Vec<f32>,
    next: f32,
    /// By cell; kept to spare an allocation at each guess.
    tightness: Vec<f32>,
    /// How tight so many open cells make a constraint, and how good so many candidates make a cell.
    by_open_cells: [f32; 32],
    by_candidates: [f32; 32],
}

impl<'a> Weights<'a> {
    pub fn new(rules: &'a CompiledRules, network: &'a Network) -> Self {
        let mut constraints: Vec<&[usize]> =
            network.propagators.iter().map(|propagator| propagator.cells()).collect();
        let mut by_cell = vec![1.0; rules.cell_count()];
        for primitive in rules.primitives() {
            match primitive {
                Primitive::Pair(cells, _) => constraints.push(cells),
                Primitive::Sum(sum) => {
                    sum.terms
                        .iter()
                        .for_each(|&(cell, weight)| by_cell[cell] += SUM_WEIGHT * weight.abs() as f32);
                }
                _ => {}
            }
        }
        // Beside other constraints, the units would only blur the picture.
        if constraints.is_empty() {
            constraints.extend(rules.units().map(|unit| &unit.cells[..]));
        }
        Self {
            constraints,
            tightness: by_cell.clone(),
            by_cell,
            next: 1.0,
            by_open_cells: std::array::from_fn(|open| 1.0 / (open * open).max(1) as f32),
            by_candidates: std::array::from_fn(|count| {
                if count < 2 { 0.0 } else { 1.0 / (count.pow(3) as f32).sqrt() }
            }),
        }
    }

    /// A guess at `cell` made the constraint on the cells `culprit` fail.
    pub fn add(&mut self, cell: usize, culprit: &[usize]) {
        self.by_cell[cell] += GUESS_SHARE * self.next;
        let share = CULPRIT_SHARE * self.next / culprit.len().max(1) as f32;
        culprit.iter().for_each(|&cell| self.by_cell[cell] += share);
        self.next *= GROWTH;
        if self.next > 1e15 {
            self.by_cell.iter_mut().for_each(|weight| *weight = *weight / self.next + 1e-6);
            self.next = 1.0;
        }
    }

    /// Makes room for the contradictions of another question, which lie elsewhere.
    pub fn fade(&mut self) {
        self.by_cell.iter_mut().for_each(|weight| *weight = self.next + (*weight - self.next) / 10.0);
    }

    /// The best open cell. The arithmetic is exact to the bit on every CPU, and so is the choice.
    pub fn choose(&mut self, candidates: &[Digits]) -> Option<usize> {
        self.tightness.fill(LOOSE);
        for &cells in &self.constraints {
            let open = cells.iter().filter(|&&cell| candidates[cell].has_several()).count();
            let share = self.by_open_cells[open.min(31)];
            cells.iter().for_each(|&cell| self.tightness[cell] += share);
        }
        let (mut best, mut best_score) = (None, 0.0);
        for (cell, ((digits, weight), tightness)) in
            candidates.iter().zip(&self.by_cell).zip(&self.tightness).enumerate()
        {
            let score = weight * tightness * self.by_candidates[digits.len() % 32];
            if score > best_score {
                (best, best_score) = (Some(cell), score);
            }
        }
        best
    }
}
