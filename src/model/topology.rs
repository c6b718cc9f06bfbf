//! Which cells of a grid must differ from which.

use std::sync::OnceLock;

use serde::Serialize;

use super::{Conflict, Digits, Grid, Peers, RuleName, Source};

/// The height and width of a box, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub struct BoxShape {
    /// The height.
    #[cfg_attr(feature = "server", schema(minimum = 1))]
    pub rows: usize,
    /// The width.
    #[cfg_attr(feature = "server", schema(minimum = 1))]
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

    pub(crate) fn tiles(self, size: usize) -> impl Iterator<Item = Vec<usize>> {
        let across = size / self.cols;
        let corners = (0..size).map(move |i| i / across * self.rows * size + i % across * self.cols);
        corners.map(move |corner| self.cells(corner, size))
    }
}

/// Cells whose digits must all differ. A group that has a cell for every digit is a *unit*.
pub struct Group {
    pub rule: RuleName,
    pub source: Option<Source>,
    pub cells: Vec<usize>,
}

/// All the groups of a puzzle: rows, columns, boxes, and those that its rules add, in that order.
pub struct Topology {
    size: usize,
    box_shape: Option<BoxShape>,
    groups: Vec<Group>,
    /// Only a search needs them, and a check of the rules alone must stay quick.
    peers: OnceLock<Peers>,
}

impl Topology {
    pub fn new(size: usize, box_shape: Option<BoxShape>, more: Vec<Group>) -> Self {
        let line = |rule, first, step| Group {
            rule,
            source: None,
            cells: (0..size).map(|i| first + i * step).collect(),
        };
        let rows = (0..size).map(|row| line(RuleName::ROW, row * size, 1));
        let columns = (0..size).map(|col| line(RuleName::COLUMN, col, size));
        let boxes = box_shape.into_iter().flat_map(|shape| shape.tiles(size));
        let boxes = boxes.map(|cells| Group { rule: RuleName::BOX, source: None, cells });
        let groups = rows.chain(columns).chain(boxes).chain(more).collect();
        Self { size, box_shape, groups, peers: OnceLock::new() }
    }

    /// For judging a rule by itself.
    pub fn without_groups(size: usize) -> Self {
        Self { size, box_shape: None, groups: Vec::new(), peers: OnceLock::new() }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    /// A jigsaw has none.
    pub fn box_shape(&self) -> Option<BoxShape> {
        self.box_shape
    }

    pub fn has_classic_boxes(&self) -> bool {
        self.box_shape == Some(BoxShape { rows: 3, cols: 3 })
    }

    /// Splits `cells` into sets whose members all see each other: few, and large ones first.
    pub fn cliques(&self, cells: &[usize]) -> Vec<Vec<usize>> {
        let greedy = self.peers().cliques(cells, Vec::new());
        if cells.len() <= self.size {
            return greedy;
        }
        // For so many cells, the rows, the columns or the boxes may be a better start.
        let by_kind = self.partitions().map(|units| {
            let part =
                |unit: &Group| unit.cells.iter().copied().filter(|cell| cells.contains(cell)).collect();
            self.peers().cliques(cells, units.iter().map(part).collect())
        });
        let worth =
            |cliques: &Vec<Vec<usize>>| cliques.iter().map(|clique| clique.len().pow(2)).sum::<usize>();
        by_kind.chain([greedy]).max_by_key(worth).unwrap_or_default()
    }

    /// The rows, the columns, and the boxes or regions.
    pub fn partitions(&self) -> impl Iterator<Item = &[Group]> {
        self.groups.chunks(self.size).take(3)
    }

    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    pub fn units(&self) -> impl Iterator<Item = &Group> {
        self.groups.iter().filter(|group| group.cells.len() == self.size)
    }

    pub fn peers(&self) -> &Peers {
        self.peers
            .get_or_init(|| Peers::new(self.size.pow(2), self.groups.iter().map(|group| &group.cells[..])))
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
                Conflict::new(
                    group.rule,
                    group.source,
                    Some(digit),
                    holders.map(|&cell| grid.cell(cell)).collect(),
                )
            }));
        }
        conflicts
    }
}
