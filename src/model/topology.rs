//! A board's cells and digits, and which of its cells must differ from which.

use std::collections::HashSet;
use std::sync::OnceLock;

use super::Cell;
use super::{BoxShape, Conflict, Digits, Extent, Grid, Peers, Rectangle, RuleName, Source};

/// Cells whose digits must all differ. A group that has a cell for every digit is a *unit*.
pub struct Group {
    pub rule: RuleName,
    pub source: Option<Source>,
    pub cells: Vec<usize>,
    /// Where grids overlap: the number of the first that has this row, column or box, and its number there.
    pub place: Option<(u16, u16)>,
}

impl Group {
    pub fn new(rule: RuleName, source: Option<Source>, cells: Vec<usize>) -> Self {
        Self { rule, source, cells, place: None }
    }

    pub fn is_line(&self) -> bool {
        [RuleName::ROW, RuleName::COLUMN].contains(&self.rule)
    }

    pub fn is_region(&self) -> bool {
        [RuleName::BOX, RuleName::REGION].contains(&self.rule)
    }

    /// Whether both are rows, columns, boxes or regions of one grid, and so have no cell in common.
    pub fn is_parallel_to(&self, other: &Self) -> bool {
        let grid = |group: &Self| group.place.map(|(grid, _)| grid);
        self.rule == other.rule && grid(self) == grid(other) && (self.is_line() || self.is_region())
    }
}

/// All that the engines know of a board. Only boxes, moves and pictures ask where a cell lies.
pub struct Topology {
    extent: Extent,
    max_digit: usize,
    /// What has rows and columns: the whole board, or each grid of a layout.
    grids: Vec<Rectangle>,
    /// For each cell, whether it lies in none of those.
    is_gap: Vec<bool>,
    box_shape: Option<BoxShape>,
    /// The rows, columns and boxes or regions of each grid, and then those that the rules add.
    groups: Vec<Group>,
    /// Only a search needs them, and a check of the rules alone must stay quick.
    peers: OnceLock<Peers>,
}

impl Topology {
    /// With the rows, the columns and any boxes of each of the `grids`.
    pub fn new(extent: Extent, max_digit: usize, grids: Vec<Rectangle>, box_shape: Option<BoxShape>) -> Self {
        let (mut groups, mut is_gap, mut known) = (Vec::new(), vec![true; extent.area()], HashSet::new());
        for (grid, number) in grids.iter().zip(0..) {
            grid.indices(extent).for_each(|cell| is_gap[cell] = false);
            let lines = [
                (RuleName::ROW, Extent { rows: 1, ..grid.extent }),
                (RuleName::COLUMN, Extent { cols: 1, ..grid.extent }),
            ];
            for (rule, tile) in
                lines.into_iter().chain(box_shape.map(|shape| (RuleName::BOX, shape.extent())))
            {
                for (tile, index) in grid.tiles(tile).zip(0..) {
                    let place = (grids.len() > 1).then_some((number, index));
                    // Grids that overlap share some.
                    if place.is_none() || known.insert((extent.index(tile.corner), tile.extent.rows)) {
                        groups.push(Group {
                            rule,
                            source: None,
                            cells: tile.indices(extent).collect(),
                            place,
                        });
                    }
                }
            }
        }
        Self { extent, max_digit, grids, is_gap, box_shape, groups, peers: OnceLock::new() }
    }

    /// Some cells, none of which need differ yet: for judging a rule by itself.
    pub fn without_groups(count: usize, max_digit: usize) -> Self {
        Self {
            is_gap: vec![false; count],
            ..Self::new(Extent { rows: 1, cols: count }, max_digit, Vec::new(), None)
        }
    }

    /// Only before anything has asked for the peers.
    pub fn add(&mut self, group: Group) {
        debug_assert!(self.peers.get().is_none());
        self.groups.push(group);
    }

    pub fn extent(&self) -> Extent {
        self.extent
    }

    /// With the gaps, which have indices too.
    pub fn cell_count(&self) -> usize {
        self.is_gap.len()
    }

    pub fn max_digit(&self) -> usize {
        self.max_digit
    }

    pub fn all_digits(&self) -> Digits {
        Digits::up_to(self.max_digit)
    }

    pub fn grids(&self) -> &[Rectangle] {
        &self.grids
    }

    pub fn is_gap(&self, cell: usize) -> bool {
        self.is_gap[cell]
    }

    /// The index of a cell that a caller names, or else why it is none of the board's.
    pub fn locate(&self, cell: Cell) -> Result<usize, String> {
        match self.extent().find(cell) {
            Some(index) if !self.is_gap(index) => Ok(index),
            Some(_) => Err(format!("{cell} lies in no grid of the layout")),
            None => Err(format!("{cell} is off the {} grid", self.extent())),
        }
    }

    /// Those that are no gaps.
    pub fn cells(&self) -> impl Iterator<Item = usize> {
        (0..self.cell_count()).filter(|&cell| !self.is_gap(cell))
    }

    /// Those of them that `grid` has no digit for.
    pub fn blanks(&self, grid: &Grid) -> impl Iterator<Item = usize> {
        self.cells().filter(|&cell| grid.cells()[cell] == 0)
    }

    /// Each filled cell's digit, and every digit for a blank. A gap has a 1 that no cell sees, so that a search
    /// takes it for settled.
    pub fn candidates(&self, grid: &Grid) -> Vec<Digits> {
        let digits = |(&digit, &is_gap): (&u8, &bool)| match digit {
            0 if is_gap => Digits::only(1),
            0 => self.all_digits(),
            _ => Digits::only(digit),
        };
        grid.cells().iter().zip(&self.is_gap).map(digits).collect()
    }

    /// The grid of `candidates` that are all settled.
    pub fn solution(&self, candidates: &[Digits]) -> Grid {
        let digit = |(digits, &is_gap): (&Digits, &bool)| if is_gap { 0 } else { digits.first() };
        Grid::new(self.extent.cols, candidates.iter().zip(&self.is_gap).map(digit).collect())
    }

    /// A jigsaw and a Latin square have none.
    pub fn box_shape(&self) -> Option<BoxShape> {
        self.box_shape
    }

    /// Whether it is one square whose rows, columns and boxes or regions all hold every digit.
    pub fn is_regular(&self) -> bool {
        let side = self.max_digit;
        self.extent == Extent::square(side)
            && self.groups.get(3 * side - 1).is_some_and(Group::is_region)
            && self.groups[..3 * side].iter().all(|group| group.cells.len() == side)
    }

    pub fn has_classic_boxes(&self) -> bool {
        (self.extent, self.max_digit, self.box_shape)
            == (Extent::CLASSIC, 9, Some(BoxShape { rows: 3, cols: 3 }))
    }

    /// Splits `cells` into sets whose members all see each other: few, and large ones first.
    pub fn cliques(&self, cells: &[usize]) -> Vec<Vec<usize>> {
        let greedy = self.peers().cliques(cells, Vec::new());
        if cells.len() <= self.max_digit {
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

    /// Of each grid: the rows, the columns, and the boxes or regions.
    pub fn partitions(&self) -> impl Iterator<Item = &[Group]> {
        self.groups
            .chunk_by(Group::is_parallel_to)
            .take_while(|groups| groups[0].is_line() || groups[0].is_region())
    }

    /// The boxes, or a jigsaw's regions.
    pub fn regions(&self) -> impl Iterator<Item = &Group> {
        self.partitions().flatten().filter(|group| group.is_region())
    }

    /// Whether `cells` are a whole one, in either direction.
    pub fn is_row_or_column(&self, cells: &[usize]) -> bool {
        let mut lines = self.partitions().flatten().filter(|group| group.is_line());
        lines.any(|line| line.cells == cells || line.cells.iter().rev().eq(cells))
    }

    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    pub fn is_unit(&self, group: &Group) -> bool {
        group.cells.len() == self.max_digit
    }

    pub fn units(&self) -> impl Iterator<Item = &Group> {
        self.groups.iter().filter(|group| self.is_unit(group))
    }

    /// How many units are worth reasoning with: those of the grids, and more others than any real puzzle has.
    pub fn most_units(&self) -> usize {
        6 * self.max_digit * self.grids.len()
    }

    pub fn peers(&self) -> &Peers {
        self.peers
            .get_or_init(|| Peers::new(self.cell_count(), self.groups.iter().map(|group| &group.cells[..])))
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
