//! Jigsaw regions. They start as the boxes and trade cells, and the full grid is mended to fit them as they go.

use super::goal::Goal;
use super::grids::{beside, favouring};
use super::random::Random;
use super::symmetry::Symmetry;
use crate::error::Error;
use crate::model::{Digits, Grid};
use crate::rules::{self, Rules};
use crate::solver;

/// Mending a grid changes the cells of at least so many digits.
const FEWEST_FREED: usize = 7;
/// Most random trades would break a region, so each trade that is wanted gets so many tries.
const TRIES_PER_TRADE: usize = 400;

#[derive(Clone)]
struct JigsawDraft {
    size: usize,
    symmetry: Symmetry,
    /// For each cell, the label of the box that it started in.
    boxes: Vec<usize>,
    /// For each cell, the label of its region.
    labels: Vec<usize>,
    /// For each label, the label of the region's image under the symmetry.
    images: Vec<usize>,
}

/// Gives the `rules` regions in place of their boxes, and mends the `solution` to fit them. Returns false if the
/// regions still look like boxes in the end.
pub fn reshape(
    rules: &mut Rules,
    solution: &mut Grid,
    goal: &Goal,
    random: &mut Random,
) -> Result<bool, Error> {
    let size = solution.width();
    let mut boxes = vec![0; solution.cells().len()];
    for (label, unit) in rules.compile(solution.extent(), goal.budget)?.regions().enumerate() {
        for &cell in &unit.cells {
            boxes[cell] = label;
        }
    }
    let mut regions = JigsawDraft::new(size, goal.shapes, boxes);
    rules.box_shape = None;
    // Small grids are mended whole, and large ones only bit by bit.
    let mut trades = if size <= 9 { 2 * size } else { 2 };
    for _ in 0..40 * size {
        let mut next = regions.clone();
        let traded = next.trade_several(trades, random);
        if traded.is_empty() {
            break;
        }
        let kept = without_digits_of(solution, &traded, random);
        rules.regions = Some(rules::Regions(next.labels.clone()));
        let compiled = rules.compile(solution.extent(), goal.budget)?;
        let guesses = 12 * size;
        let Some(mended) =
            solver::quick_solution(&kept, &favouring(solution), guesses, &compiled, goal.budget)?
        else {
            trades = (trades * 2 / 3).max(1);
            continue;
        };
        regions = next;
        *solution = mended;
        if regions.is_unlike_boxes() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// A copy of the `solution` from which the digits of the `traded` cells are erased everywhere. Random digits are
/// erased too, until there is room to mend it.
fn without_digits_of(solution: &Grid, traded: &[usize], random: &mut Random) -> Grid {
    let size = solution.width();
    let mut freed: Digits = traded.iter().map(|&cell| solution.cells()[cell]).collect();
    while freed.len() < FEWEST_FREED.min(size) {
        freed |= Digits::only(random.digit(size));
    }
    let kept = solution.cells().iter().map(|&digit| if freed.contains(digit) { 0 } else { digit });
    Grid::new(size, kept.collect())
}

impl JigsawDraft {
    /// Regions that are the `boxes`. Boxes that are wider than tall have no image across the diagonal, so with that
    /// symmetry their regions go without one.
    fn new(size: usize, symmetry: Symmetry, boxes: Vec<usize>) -> Self {
        let box_of_image = |cell: usize| boxes[symmetry.image(cell, size)];
        let mut images = vec![0; size];
        for cell in 0..size * size {
            images[boxes[cell]] = box_of_image(cell);
        }
        let are_symmetric = (0..size * size).all(|cell| images[boxes[cell]] == box_of_image(cell));
        if !are_symmetric {
            return Self::new(size, Symmetry::None, boxes);
        }
        Self { size, symmetry, labels: boxes.clone(), boxes, images }
    }

    /// Makes up to so many `trades`, and returns the cells that took part.
    fn trade_several(&mut self, trades: usize, random: &mut Random) -> Vec<usize> {
        let successes = (0..TRIES_PER_TRADE * trades).filter_map(|_| self.trade(random));
        successes.take(trades).flatten().collect()
    }

    /// Tries to have two random regions swap a cell each, and their images too. Returns the four cells, or `None`
    /// if nothing changed.
    fn trade(&mut self, random: &mut Random) -> Option<[usize; 4]> {
        let size = self.size;
        let given = random.below(self.labels.len());
        let neighbour = beside(given, size).nth(random.below(4))?;
        let own = self.labels[given];
        let other = self.labels[neighbour];
        let taken = random.pick(&self.cells_in_return_for(given, other))?;
        // Few trades may bring a cell back to its box.
        let is_homecoming = other == self.boxes[given] || own == self.boxes[taken];
        if is_homecoming && !random.one_in(8) {
            return None;
        }
        let cells = [given, taken, self.symmetry.image(given, size), self.symmetry.image(taken, size)];
        let old_labels = cells.map(|cell| self.labels[cell]);
        let new_labels = [other, own, self.images[other], self.images[own]];
        self.relabel(cells, new_labels);
        // A cell that is among the four twice may have been given two different labels.
        let is_consistent = cells.map(|cell| self.labels[cell]) == new_labels;
        if is_consistent && new_labels.iter().all(|&label| self.is_whole(label)) {
            return Some(cells);
        }
        self.relabel(cells, old_labels);
        None
    }

    /// The cells of the `other` region that touch what is left of the region of `given` once that cell has gone.
    fn cells_in_return_for(&self, given: usize, other: usize) -> Vec<usize> {
        let own = self.labels[given];
        if own == other {
            return Vec::new();
        }
        let stays = |cell: usize| cell != given && self.labels[cell] == own;
        self.cells_of(other).filter(|&cell| beside(cell, self.size).any(stays)).collect()
    }

    fn relabel(&mut self, cells: [usize; 4], labels: [usize; 4]) {
        for (cell, label) in cells.into_iter().zip(labels) {
            self.labels[cell] = label;
        }
    }

    fn cells_of(&self, label: usize) -> impl Iterator<Item = usize> {
        (0..self.labels.len()).filter(move |&cell| self.labels[cell] == label)
    }

    /// Whether a region has the right number of cells, and is in one piece.
    fn is_whole(&self, label: usize) -> bool {
        if self.cells_of(label).count() != self.size {
            return false;
        }
        let mut reached: Vec<usize> = self.cells_of(label).take(1).collect();
        let mut explored = 0;
        while let Some(&cell) = reached.get(explored) {
            explored += 1;
            for other in beside(cell, self.size) {
                if self.labels[other] == label && !reached.contains(&other) {
                    reached.push(other);
                }
            }
        }
        reached.len() == self.size
    }

    /// Whether a region fills the smallest rectangle around it.
    fn is_rectangle(&self, label: usize) -> bool {
        let rows: Vec<usize> = self.cells_of(label).map(|cell| cell / self.size).collect();
        let cols: Vec<usize> = self.cells_of(label).map(|cell| cell % self.size).collect();
        let span = |lines: &[usize]| lines.iter().max().unwrap_or(&0) - lines.iter().min().unwrap_or(&0) + 1;
        span(&rows) * span(&cols) == self.size
    }

    /// Whether a sixth of the cells have moved, and at most a quarter of the regions are still rectangles.
    fn is_unlike_boxes(&self) -> bool {
        let size = self.size;
        let moved = (0..size * size).filter(|&cell| self.labels[cell] != self.boxes[cell]).count();
        6 * moved >= size * size && 4 * (0..size).filter(|&label| self.is_rectangle(label)).count() <= size
    }
}
