//! Jigsaw regions. They start as the boxes and trade cells that hold the same digit, so they always have a solution.

use super::{Random, beside};
use crate::model::{Grid, Topology};
use crate::rules;

/// How many grids the regions trade on.
pub const ROUNDS: usize = 2;

pub struct Regions {
    size: usize,
    boxes: Vec<usize>,
    labels: Vec<usize>,
}

impl Regions {
    pub fn new(topology: &Topology) -> Self {
        let mut boxes = vec![0; topology.cell_count()];
        for (label, unit) in topology.regions().enumerate() {
            unit.cells.iter().for_each(|&cell| boxes[cell] = label);
        }
        Self { size: topology.max_digit(), labels: boxes.clone(), boxes }
    }

    pub fn as_rule(&self) -> rules::Regions {
        rules::Regions(self.labels.clone())
    }

    /// Makes random trades, and few that bring cells back to their boxes.
    pub fn shift(&mut self, solution: &Grid, random: &mut Random) {
        let (size, digits) = (self.size, solution.cells());
        for _ in 0..12 * size * size {
            let cell = random.below(size * size);
            let Some(next) = beside(cell, size)
                .nth(random.below(4))
                .filter(|&next| self.labels[next] != self.labels[cell])
            else {
                continue;
            };
            let is_twin =
                |&other: &usize| digits[other] == digits[cell] && self.labels[other] == self.labels[next];
            let Some(twin) = (0..size * size).find(is_twin) else { continue };
            let touches =
                beside(twin, size).any(|other| other != cell && self.labels[other] == self.labels[cell]);
            let goes_back = self.labels[twin] == self.boxes[cell] || self.labels[cell] == self.boxes[twin];
            if touches && (!goes_back || random.below(8) == 0) {
                self.labels.swap(cell, twin);
                if !(self.is_connected(cell) && self.is_connected(twin)) {
                    self.labels.swap(cell, twin);
                }
            }
        }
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

    /// Whether at most a quarter of the regions are still rectangles.
    pub fn is_unlike_boxes(&self) -> bool {
        let size = self.size;
        let is_rectangle = |&label: &usize| {
            let cells = || (0..size * size).filter(move |&cell| self.labels[cell] == label);
            let extent = |along: &dyn Fn(usize) -> usize| {
                cells().map(along).max().unwrap_or(0) - cells().map(along).min().unwrap_or(0) + 1
            };
            extent(&|cell| cell / size) * extent(&|cell| cell % size) == size
        };
        4 * (0..size).filter(is_rectangle).count() <= size
    }
}
