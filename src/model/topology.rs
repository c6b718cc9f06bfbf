//! A board's cells and digits, and which of its cells must differ from which.

use std::collections::HashSet;
use std::sync::OnceLock;

use super::cell::Cell;
use super::conflict::{Conflict, Source};
use super::digits::Digits;
use super::extent::{BoxShape, Extent, Rectangle};
use super::grid::Grid;
use super::peers::Peers;
use super::rule_name::RuleName;

/// Cells whose digits must all differ. A group that has a cell for every digit is a *unit*.
pub struct Group {
    pub rule: RuleName,
    pub source: Option<Source>,
    pub cells: Vec<usize>,
    /// Only a row, a column or a box of a board with several grids has one.
    pub place: Option<PlaceInLayout>,
}

/// Where a row, a column or a box lies among overlapping grids. Both numbers count from 0.
#[derive(Clone, Copy)]
pub struct PlaceInLayout {
    /// The first grid that has it.
    pub grid: u16,
    /// Its number among the groups of its kind in that grid.
    pub index: u16,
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
        let grid = |group: &Self| group.place.map(|place| place.grid);
        self.rule == other.rule && grid(self) == grid(other) && (self.is_line() || self.is_region())
    }

    /// The digits that `grid` has more than once in this group.
    fn repeated_digits(&self, grid: &Grid) -> Digits {
        let mut seen = Digits::NONE;
        let mut repeated = Digits::NONE;
        for &cell in &self.cells {
            let digit = grid.cells()[cell];
            if digit != 0 {
                repeated |= seen & Digits::only(digit);
                seen |= Digits::only(digit);
            }
        }
        repeated
    }
}

/// All that the engines know of a board. Only boxes, moves and pictures ask where a cell lies.
pub struct Topology {
    extent: Extent,
    max_digit: usize,
    /// The parts that have rows and columns: the whole board, or each grid of a layout.
    grids: Vec<Rectangle>,
    /// For each cell, whether it lies in none of the grids.
    is_gap: Vec<bool>,
    box_shape: Option<BoxShape>,
    /// The rows, columns and boxes or regions of each grid, and then those that the rules add.
    groups: Vec<Group>,
    /// The peers are found on first use: only a search needs them, and a check of the rules alone must stay quick.
    peers: OnceLock<Peers>,
}

impl Topology {
    /// A board whose groups are the rows, the columns and any boxes of each of the `grids`.
    pub fn new(extent: Extent, max_digit: usize, grids: Vec<Rectangle>, box_shape: Option<BoxShape>) -> Self {
        let mut is_gap = vec![true; extent.area()];
        for grid in &grids {
            for cell in grid.indices(extent) {
                is_gap[cell] = false;
            }
        }
        let groups = groups_of_grids(extent, &grids, box_shape);
        Self { extent, max_digit, grids, is_gap, box_shape, groups, peers: OnceLock::new() }
    }

    /// A row of `count` cells, none of which need differ yet. It serves for judging a rule by itself.
    pub fn without_groups(count: usize, max_digit: usize) -> Self {
        Self {
            is_gap: vec![false; count],
            ..Self::new(Extent { rows: 1, cols: count }, max_digit, Vec::new(), None)
        }
    }

    /// Adds a group. This must happen before anything has asked for the peers.
    pub fn add(&mut self, group: Group) {
        debug_assert!(self.peers.get().is_none());
        self.groups.push(group);
    }

    pub fn extent(&self) -> Extent {
        self.extent
    }

    /// The number of cells, counting the gaps, which have indices too.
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

    /// The cells that aren't gaps.
    pub fn cells(&self) -> impl Iterator<Item = usize> {
        (0..self.cell_count()).filter(|&cell| !self.is_gap(cell))
    }

    /// The cells that `grid` has no digit for, apart from the gaps.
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

    /// The shape of the boxes. A jigsaw and a Latin square have none.
    pub fn box_shape(&self) -> Option<BoxShape> {
        self.box_shape
    }

    /// Whether it is one square whose rows, columns and boxes or regions all hold every digit.
    pub fn is_regular(&self) -> bool {
        let side = self.max_digit;
        // Such a board's first groups are its rows, its columns, and then its regions.
        self.extent == Extent::square(side)
            && self.groups.get(3 * side - 1).is_some_and(Group::is_region)
            && self.groups[..3 * side].iter().all(|group| group.cells.len() == side)
    }

    pub fn has_classic_boxes(&self) -> bool {
        self.extent == Extent::CLASSIC
            && self.max_digit == 9
            && self.box_shape == Some(BoxShape { rows: 3, cols: 3 })
    }

    /// Splits `cells` into sets whose members all see each other: few, and large ones first.
    pub fn cliques(&self, cells: &[usize]) -> Vec<Vec<usize>> {
        let greedy = self.peers().cliques(cells, Vec::new());
        if cells.len() <= self.max_digit {
            return greedy;
        }
        // For so many cells, the rows, the columns or the boxes may be a better start.
        let mut splits = Vec::new();
        for partition in self.partitions() {
            let cells_in =
                |group: &Group| group.cells.iter().copied().filter(|cell| cells.contains(cell)).collect();
            splits.push(self.peers().cliques(cells, partition.iter().map(cells_in).collect()));
        }
        splits.push(greedy);
        // The sum of squares favours a few large cliques over many small ones.
        let worth = |split: &Vec<Vec<usize>>| split.iter().map(|clique| clique.len().pow(2)).sum::<usize>();
        let best = splits.into_iter().max_by_key(worth).unwrap_or_default();
        // Rules that have no solution can make more cells differ than there are digits. Propagators have no room
        // for such a clique.
        best.iter().flat_map(|clique| clique.chunks(self.max_digit)).map(Vec::from).collect()
    }

    /// The ways in which groups divide each grid: into its rows, into its columns, and into its boxes or regions.
    pub fn partitions(&self) -> impl Iterator<Item = &[Group]> {
        self.groups
            .chunk_by(Group::is_parallel_to)
            .take_while(|groups| groups[0].is_line() || groups[0].is_region())
    }

    /// The boxes, or a jigsaw's regions.
    pub fn regions(&self) -> impl Iterator<Item = &Group> {
        self.partitions().flatten().filter(|group| group.is_region())
    }

    /// Whether `cells` are a whole row or column, in order from either end.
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
            for digit in group.repeated_digits(grid).iter() {
                let holders = group.cells.iter().filter(|&&cell| grid.cells()[cell] == digit);
                let cells = holders.map(|&cell| grid.cell(cell)).collect();
                conflicts.push(Conflict::new(group.rule, group.source, Some(digit), cells));
            }
        }
        conflicts
    }
}

/// The rows, the columns and any boxes of each of the `grids` of a `board`. A group that several grids share is
/// listed once.
fn groups_of_grids(board: Extent, grids: &[Rectangle], box_shape: Option<BoxShape>) -> Vec<Group> {
    let has_several_grids = grids.len() > 1;
    let mut groups = Vec::new();
    // A group is known by its first cell and its height.
    let mut known = HashSet::new();
    for (grid, grid_number) in grids.iter().zip(0..) {
        let shapes = [
            (RuleName::ROW, Some(Extent { rows: 1, ..grid.extent })),
            (RuleName::COLUMN, Some(Extent { cols: 1, ..grid.extent })),
            (RuleName::BOX, box_shape.map(BoxShape::extent)),
        ];
        for (rule, shape) in shapes {
            let Some(shape) = shape else { continue };
            for (tile, number) in grid.tiles(shape).zip(0..) {
                if has_several_grids && !known.insert((board.index(tile.corner), shape.rows)) {
                    continue;
                }
                let place = has_several_grids.then_some(PlaceInLayout { grid: grid_number, index: number });
                groups.push(Group { rule, source: None, cells: tile.indices(board).collect(), place });
            }
        }
    }
    groups
}
