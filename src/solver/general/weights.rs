//! Chooses where to branch: where contradictions have been, and where constraints are nearly full.

use crate::model::Digits;
use crate::rules::{CompiledRules, Network, Primitive};

/// Each contradiction counts this much more than the one before, so that old ones fade.
const GROWTH: f32 = 1.0001;
/// The part of a contradiction that goes to the cell that was guessed at.
const GUESS_SHARE: f32 = 0.3;
/// The part of a contradiction that the cells of the failed constraint share.
const CULPRIT_SHARE: f32 = 1.5;
/// What a cell starts with for each unit of its weight in a sum, so that the tens of a bulb go first.
const SUM_WEIGHT: f32 = 3.0;
/// Once a contradiction counts for more than this, all weights are scaled down, long before they could overflow.
const LARGEST_INCREMENT: f32 = 1e15;
/// Scaling down leaves each cell at least this weight, as a cell of weight 0 would never be chosen.
const LEAST_WEIGHT: f32 = 1e-6;
/// [`Weights::fade`] makes the differences between weights this many times smaller.
const FADING: f32 = 10.0;
/// The tightness of a cell that is in no constraint.
const LOOSE: f32 = 0.04;
/// The length of the tables that are indexed by a count. It is more than a cell can have candidates.
const TABLE_LENGTH: usize = 32;

pub struct Weights<'a> {
    /// The cells of each constraint.
    constraints: Vec<&'a [usize]>,
    /// Each cell's weight, which grows with the contradictions that the cell has a part in.
    by_cell: Vec<f32>,
    /// What the next contradiction counts for.
    increment: f32,
    /// For each cell, how nearly full its constraints are. It is a field only to spare an allocation at each guess.
    tightness: Vec<f32>,
    /// The values of [`tightness_of_constraint`], by the number of open cells.
    tightness_by_open_cells: [f32; TABLE_LENGTH],
    /// The values of [`narrowness_of_cell`], by the number of candidates.
    narrowness_by_candidates: [f32; TABLE_LENGTH],
}

impl<'a> Weights<'a> {
    pub fn new(rules: &'a CompiledRules, network: &'a Network) -> Self {
        let mut constraints: Vec<&[usize]> =
            network.propagators.iter().map(|propagator| propagator.cells()).collect();
        let mut by_cell = vec![1.0; rules.cell_count()];
        for primitive in rules.primitives() {
            match primitive {
                // Pairs have no propagators in the network, so they aren't listed yet.
                Primitive::Pair(cells, _) => constraints.push(cells),
                Primitive::Sum(sum) => {
                    for &(cell, weight_in_sum) in &sum.terms {
                        by_cell[cell] += SUM_WEIGHT * weight_in_sum.abs() as f32;
                    }
                }
                _ => {}
            }
        }
        // The units count only where there are no other constraints, whose tightness they would drown out.
        if constraints.is_empty() {
            constraints.extend(rules.units().map(|unit| &unit.cells[..]));
        }
        Self {
            constraints,
            by_cell,
            increment: 1.0,
            tightness: vec![LOOSE; rules.cell_count()],
            tightness_by_open_cells: std::array::from_fn(tightness_of_constraint),
            narrowness_by_candidates: std::array::from_fn(narrowness_of_cell),
        }
    }

    /// Records that a guess at `guessed_cell` made the constraint on the cells `culprit` fail. All of them gain weight.
    pub fn add_contradiction(&mut self, guessed_cell: usize, culprit: &[usize]) {
        self.by_cell[guessed_cell] += GUESS_SHARE * self.increment;
        let share = CULPRIT_SHARE * self.increment / culprit.len().max(1) as f32;
        for &cell in culprit {
            self.by_cell[cell] += share;
        }
        self.increment *= GROWTH;
        if self.increment > LARGEST_INCREMENT {
            for weight in &mut self.by_cell {
                *weight = *weight / self.increment + LEAST_WEIGHT;
            }
            self.increment = 1.0;
        }
    }

    /// Moves every weight most of the way to that of one fresh contradiction. The next question about the puzzle will
    /// have its contradictions elsewhere, and they should soon outweigh the old ones.
    pub fn fade(&mut self) {
        for weight in &mut self.by_cell {
            *weight = self.increment + (*weight - self.increment) / FADING;
        }
    }

    /// The open cell with the highest score, or `None` if all cells are filled. Of equals, the first wins.
    ///
    /// A cell scores more for its part in contradictions (its weight), for being in constraints that are nearly full
    /// (its tightness), and for having few candidates (its narrowness). A filled cell's narrowness is 0, so it is never
    /// chosen. The arithmetic is exact to the bit on every CPU, and so is the choice.
    pub fn choose(&mut self, candidates: &[Digits]) -> Option<usize> {
        self.measure_tightness(candidates);
        let mut best_cell = None;
        let mut best_score = 0.0;
        let factors = self.by_cell.iter().zip(&self.tightness);
        for (cell, (digits, (weight, tightness))) in candidates.iter().zip(factors).enumerate() {
            // The count is always below the table's length. The `%` only spares a bounds check.
            let narrowness = self.narrowness_by_candidates[digits.len() % TABLE_LENGTH];
            let score = weight * tightness * narrowness;
            if score > best_score {
                best_cell = Some(cell);
                best_score = score;
            }
        }
        best_cell
    }

    /// Sets each cell's tightness: [`LOOSE`], plus the tightness of each constraint that it is in.
    #[inline]
    fn measure_tightness(&mut self, candidates: &[Digits]) {
        self.tightness.fill(LOOSE);
        for &cells in &self.constraints {
            let open_cells = cells.iter().filter(|&&cell| candidates[cell].has_several()).count();
            // A constraint with more open cells than the table covers gets its last entry.
            let tightness = self.tightness_by_open_cells[open_cells.min(TABLE_LENGTH - 1)];
            for &cell in cells {
                self.tightness[cell] += tightness;
            }
        }
    }
}

/// How nearly full a constraint with so many open cells is: one over the square of their number.
fn tightness_of_constraint(open_cells: usize) -> f32 {
    1.0 / (open_cells * open_cells).max(1) as f32
}

/// How good a cell with so many candidates is to guess at: one over their number to the power 1.5, or 0 if it is filled.
fn narrowness_of_cell(candidates: usize) -> f32 {
    if candidates < 2 { 0.0 } else { 1.0 / (candidates.pow(3) as f32).sqrt() }
}
