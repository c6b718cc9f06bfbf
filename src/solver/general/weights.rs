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
/// How good a digit with two places in a unit is to guess at. That is between a cell of two candidates and one of three.
const NARROWNESS_OF_TWO_PLACES: f32 = 0.25;
/// The length of the tables that are indexed by a count. It is more than a cell can have candidates.
const TABLE_LENGTH: usize = 32;

/// Where to guess next.
#[derive(Clone, Copy)]
pub struct Branching {
    pub cell: usize,
    /// A digit of the cell that has just one other place in some unit, if the cell was chosen for that.
    pub digit: Option<u8>,
}

pub struct Weights<'a> {
    units: Vec<&'a [usize]>,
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
        let units: Vec<&[usize]> =
            rules.units().take(rules.most_units()).map(|unit| &unit.cells[..]).collect();
        if constraints.is_empty() {
            constraints.extend(&units);
        }
        Self {
            units,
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

    /// Each cell's weight, where the next contradiction counts for 1.
    pub fn by_cell(&self) -> Vec<f32> {
        self.by_cell.iter().map(|weight| weight / self.increment).collect()
    }

    /// Moves every weight most of the way to that of one fresh contradiction. The next question about the puzzle will
    /// have its contradictions elsewhere, and they should soon outweigh the old ones.
    pub fn fade(&mut self) {
        for weight in &mut self.by_cell {
            *weight = self.increment + (*weight - self.increment) / FADING;
        }
    }

    /// The branching with the highest score, or `None` if all cells are filled. Of equals, the first wins.
    ///
    /// A cell scores more for its part in contradictions (its weight), for being in constraints that are nearly full
    /// (its tightness), and for having few candidates (its narrowness). A filled cell's narrowness is 0, so it is never
    /// chosen. The arithmetic is exact to the bit on every CPU, and so is the choice.
    pub fn choose(&mut self, candidates: &[Digits]) -> Option<Branching> {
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
        let cell = best_cell?;
        if candidates[cell].len() > 2
            && let Some(branching) = self.digit_with_two_places(candidates, best_score)
        {
            return Some(branching);
        }
        Some(Branching { cell, digit: None })
    }

    /// The best cell that is one of a digit's two places in a unit, if it scores more than `score_to_beat`. Whether
    /// or not the cell holds that digit, a cell is filled.
    fn digit_with_two_places(&self, candidates: &[Digits], mut score_to_beat: f32) -> Option<Branching> {
        let mut best = None;
        for &unit in &self.units {
            // The digits that at least one cell has, at least two, and at least three.
            let mut once = Digits::NONE;
            let mut twice = Digits::NONE;
            let mut thrice = Digits::NONE;
            for &cell in unit {
                thrice |= twice & candidates[cell];
                twice |= once & candidates[cell];
                once |= candidates[cell];
            }
            let with_two_places = twice - thrice;
            if with_two_places.is_empty() {
                continue;
            }
            for &cell in unit {
                let score = self.by_cell[cell] * self.tightness[cell] * NARROWNESS_OF_TWO_PLACES;
                let digits = candidates[cell];
                if score > score_to_beat && digits.meets(with_two_places) && digits.has_several() {
                    best = Some(Branching { cell, digit: Some((digits & with_two_places).first()) });
                    score_to_beat = score;
                }
            }
        }
        best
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
