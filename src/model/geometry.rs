//! Which cells of a grid must differ from which.

use std::sync::OnceLock;

use serde::Serialize;

use super::{Conflict, Digits, Grid, RuleName};

/// The height and width of a box, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct BoxShape {
    /// The height.
    pub rows: usize,
    /// The width.
    pub cols: usize,
}

impl BoxShape {
    /// The squarest shape that is no taller than wide. A prime size has none.
    pub(crate) fn squarest(size: usize) -> Option<Self> {
        (2..=size.isqrt())
            .rev()
            .find(|&rows| size.is_multiple_of(rows))
            .map(|rows| Self { rows, cols: size / rows })
    }

    /// The cells of the box whose top left cell is `corner`.
    pub(crate) fn cells(self, corner: usize, size: usize) -> Vec<usize> {
        (0..size).map(|i| corner + i / self.cols * size + i % self.cols).collect()
    }

    fn tiles(self, size: usize) -> impl Iterator<Item = Group> {
        let across = size / self.cols;
        let corners = (0..size).map(move |i| i / across * self.rows * size + i % across * self.cols);
        corners.map(move |corner| Group { rule: RuleName::BOX, cells: self.cells(corner, size) })
    }
}

/// Cells whose digits must all differ. A group that has a cell for every digit is a *unit*.
pub struct Group {
    pub rule: RuleName,
    pub cells: Vec<usize>,
}

/// All the groups of a puzzle: rows, columns, boxes, and those that its rules add, in that order.
pub struct Geometry {
    size: usize,
    box_shape: Option<BoxShape>,
    groups: Vec<Group>,
    /// Only a search needs them, and a check of the rules alone must stay quick.
    peers: OnceLock<Vec<Vec<usize>>>,
}

impl Geometry {
    pub fn new(size: usize, box_shape: Option<BoxShape>, more: Vec<Group>) -> Self {
        let line = |rule, first, step| Group { rule, cells: (0..size).map(|i| first + i * step).collect() };
        let rows = (0..size).map(|row| line(RuleName::ROW, row * size, 1));
        let columns = (0..size).map(|col| line(RuleName::COLUMN, col, size));
        let boxes = box_shape.into_iter().flat_map(|shape| shape.tiles(size));
        let groups = rows.chain(columns).chain(boxes).chain(more).collect();
        Self { size, box_shape, groups, peers: OnceLock::new() }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    /// A jigsaw has none.
    pub fn box_shape(&self) -> Option<BoxShape> {
        self.box_shape
    }

    pub fn units(&self) -> impl Iterator<Item = &Group> {
        self.groups.iter().filter(|group| group.cells.len() == self.size)
    }

    /// For each cell, in rising order, the others that must differ from it.
    pub fn peers(&self) -> &[Vec<usize>] {
        self.peers.get_or_init(|| {
            let mut peers = vec![Vec::new(); self.size * self.size];
            for Group { cells, .. } in &self.groups {
                cells
                    .iter()
                    .for_each(|&cell| peers[cell].extend(cells.iter().filter(|&&other| other != cell)));
            }
            for peers in &mut peers {
                peers.sort_unstable();
                peers.dedup();
            }
            peers
        })
    }

    pub fn sees(&self, cell: usize, other: usize) -> bool {
        self.peers()[cell].binary_search(&other).is_ok()
    }

    /// Every digit that `grid` repeats in a group.
    pub fn repeats(&self, grid: &Grid) -> Vec<Conflict> {
        let mut conflicts = Vec::new();
        for group in &self.groups {
            let (mut seen, mut repeated) = (Digits::NONE, Digits::NONE);
            for digit in group.cells.iter().map(|&cell| grid.cells()[cell]).filter(|&digit| digit != 0) {
                repeated |= seen & Digits::only(digit);
                seen |= Digits::only(digit);
            }
            conflicts.extend(repeated.iter().map(|digit| {
                let holders = group.cells.iter().filter(|&&cell| grid.cells()[cell] == digit);
                Conflict::new(group.rule, Some(digit), holders.map(|&cell| grid.cell(cell)).collect())
            }));
        }
        conflicts
    }
}
