//! Jigsaw regions. They start as the boxes and trade cells, and the full grid is mended to fit them as they go.

use super::goal::Goal;
use super::{Random, Symmetry, beside, favouring};
use crate::error::Error;
use crate::model::{Digits, Grid};
use crate::rules::{self, Rules};
use crate::solver;

/// Mending a grid changes the cells of at least so many digits.
const FEWEST_FREED: usize = 7;

#[derive(Clone)]
struct Regions {
    size: usize,
    symmetry: Symmetry,
    boxes: Vec<usize>,
    labels: Vec<usize>,
    /// By label, that of its image.
    images: Vec<usize>,
}

/// Gives the `rules` regions in place of their boxes. False if those still look like boxes.
pub fn reshape(
    rules: &mut Rules,
    solution: &mut Grid,
    goal: &Goal,
    random: &mut Random,
) -> Result<bool, Error> {
    let (size, mut boxes) = (solution.width(), vec![0; solution.cells().len()]);
    for (label, unit) in rules.compile(solution.extent(), goal.budget)?.regions().enumerate() {
        unit.cells.iter().for_each(|&cell| boxes[cell] = label);
    }
    let mut regions = Regions::new(size, goal.shapes, boxes);
    rules.box_shape = None;
    // Small grids are mended whole, and large ones only bit by bit.
    let mut trades = if size <= 9 { 2 * size } else { 2 };
    for _ in 0..40 * size {
        let (mut next, mut freed) = (regions.clone(), Digits::NONE);
        let traded = (0..400 * trades).filter_map(|_| next.trade(random)).take(trades).flatten();
        traded.for_each(|cell| freed |= Digits::only(solution.cells()[cell]));
        if freed == Digits::NONE {
            break;
        }
        while freed.len() < FEWEST_FREED.min(size) {
            freed |= Digits::only(random.below(size) as u8 + 1);
        }
        let kept = Grid::new(
            size,
            solution.cells().iter().map(|&digit| if freed.contains(digit) { 0 } else { digit }).collect(),
        );
        rules.regions = Some(rules::Regions(next.labels.clone()));
        let compiled = rules.compile(solution.extent(), goal.budget)?;
        match solver::quick_solution(&kept, &favouring(solution), 12 * size, &compiled, goal.budget)? {
            Some(mended) => (regions, *solution) = (next, mended),
            None => {
                trades = (trades * 2 / 3).max(1);
                continue;
            }
        }
        if regions.is_unlike_boxes() {
            return Ok(true);
        }
    }
    Ok(false)
}

impl Regions {
    /// Boxes that are wider than tall have no image across the diagonal, and their regions go without one.
    fn new(size: usize, symmetry: Symmetry, boxes: Vec<usize>) -> Self {
        let (mut images, image) = (vec![0; size], |cell: usize| boxes[symmetry.image(cell, size)]);
        (0..size * size).for_each(|cell| images[boxes[cell]] = image(cell));
        match (0..size * size).all(|cell| images[boxes[cell]] == image(cell)) {
            true => Self { size, symmetry, labels: boxes.clone(), boxes, images },
            false => Self::new(size, Symmetry::None, boxes),
        }
    }

    /// Has two regions swap a cell each, and their images too. Few trades bring cells back to their boxes.
    fn trade(&mut self, random: &mut Random) -> Option<[usize; 4]> {
        let (size, a) = (self.size, random.below(self.labels.len()));
        let (own, other) = (self.labels[a], self.labels[beside(a, size).nth(random.below(4))?]);
        let touches = |&b: &usize| {
            self.labels[b] == other && beside(b, size).any(|cell| cell != a && self.labels[cell] == own)
        };
        let b = random.pick(&Vec::from_iter((0..size * size).filter(|_| own != other).filter(touches)))?;
        if (other == self.boxes[a] || own == self.boxes[b]) && random.below(8) > 0 {
            return None;
        }
        let cells = [a, b, self.symmetry.image(a, size), self.symmetry.image(b, size)];
        let (old, new) =
            (cells.map(|cell| self.labels[cell]), [other, own, self.images[other], self.images[own]]);
        cells.iter().zip(new).for_each(|(&cell, label)| self.labels[cell] = label);
        let is_whole = |&label: &usize| {
            let mut cells = (0..size * size).filter(|&cell| self.labels[cell] == label);
            cells.clone().count() == size && cells.next().is_some_and(|first| self.is_connected(first))
        };
        if cells.map(|cell| self.labels[cell]) == new && new.iter().all(is_whole) {
            return Some(cells);
        }
        cells.iter().zip(old).for_each(|(&cell, label)| self.labels[cell] = label);
        None
    }

    /// Whether the region of `start` is in one piece.
    fn is_connected(&self, start: usize) -> bool {
        let (mut reached, mut next) = (vec![start], 0);
        while let Some(&cell) = reached.get(next) {
            next += 1;
            for other in beside(cell, self.size).filter(|&other| self.labels[other] == self.labels[start]) {
                reached.extend((!reached.contains(&other)).then_some(other));
            }
        }
        reached.len() == self.size
    }

    /// Whether a sixth of the cells have moved, and at most a quarter of the regions are still rectangles.
    fn is_unlike_boxes(&self) -> bool {
        let size = self.size;
        let is_rectangle = |&label: &usize| {
            let cells = || (0..size * size).filter(move |&cell| self.labels[cell] == label);
            let extent = |along: &dyn Fn(usize) -> usize| {
                cells().map(along).max().unwrap_or(0) - cells().map(along).min().unwrap_or(0) + 1
            };
            extent(&|cell| cell / size) * extent(&|cell| cell % size) == size
        };
        let moved = self.labels.iter().zip(&self.boxes).filter(|(label, own)| label != own).count();
        6 * moved >= size * size && 4 * (0..size).filter(is_rectangle).count() <= size
    }
}
