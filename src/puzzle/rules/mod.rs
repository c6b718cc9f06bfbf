//! The rules of a puzzle. Each is one file that checks itself, names its conflicts and prunes.

mod boxes;
mod cages;
mod diagonals;
mod lines;
mod moves;
mod prune;
mod regions;
mod windows;

use std::fmt;
use std::sync::{Arc, OnceLock};

use serde::Serialize;
use utoipa::ToSchema;

pub use self::boxes::BoxShape;
pub use self::cages::{Cage, Cages};
pub use self::diagonals::Diagonals;
pub use self::moves::Moves;
pub use self::prune::{Board, Contradiction, Pruner};
pub use self::regions::Regions;
pub use self::windows::Windows;
use super::{Cell, Digits, Grid};

/// One constraint on a grid. The search knows rules through this alone.
pub trait Rule: Send + Sync {
    /// Whether the rule makes sense on a grid of `size`. The other methods may rely on it.
    fn check(&self, _size: usize) -> Result<(), RuleError> {
        Ok(())
    }

    /// The sets of cells whose digits must all differ.
    fn groups(&self, size: usize) -> Vec<Group>;

    /// What `grid` breaks, other than by repeating a digit in a group.
    fn conflicts(&self, _grid: &Grid) -> Vec<Conflict> {
        Vec::new()
    }

    /// What enforces the rule beyond its groups.
    fn pruners(&self, _rules: &Rules) -> Vec<Box<dyn Pruner>> {
        Vec::new()
    }
}

/// Why some rules make no sense.
#[derive(Debug)]
pub struct RuleError {
    /// The path to the value at fault, from the top of the rules.
    pub place: String,
    pub detail: String,
}

impl RuleError {
    fn new(place: impl Into<String>, detail: String) -> Self {
        Self { place: place.into(), detail }
    }
}

/// Cells whose digits must all differ. A group that has a cell for every digit is a *unit*.
pub struct Group {
    pub rule: RuleName,
    pub cells: Vec<usize>,
}

impl Group {
    fn line(rule: RuleName, first: usize, step: usize, size: usize) -> Self {
        Self { rule, cells: (0..size).map(|i| first + i * step).collect() }
    }
}

/// The rule that a conflict breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum RuleName {
    Row,
    Column,
    Box,
    Region,
    Diagonal,
    Window,
    AntiKnight,
    AntiKing,
    Cage,
    CageSum,
}

/// Filled cells that break a rule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Conflict {
    /// `row`, `column`, `box`, `region`, `diagonal`, `window`, `anti_knight`, `anti_king`, `cage` or
    /// `cage_sum`. Later releases may add values.
    #[schema(value_type = String, example = "row")]
    pub rule: RuleName,
    /// The repeated digit. A `cage_sum` conflict has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub digit: Option<u8>,
    pub cells: Vec<Cell>,
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells = self.cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(", ");
        let place = match self.rule {
            RuleName::Row => "in a row",
            RuleName::Column => "in a column",
            RuleName::Box => "in a box",
            RuleName::Region => "in a region",
            RuleName::Diagonal => "on a diagonal",
            RuleName::Window => "in a window",
            RuleName::AntiKnight => "a knight's move apart",
            RuleName::AntiKing => "a king's move apart",
            RuleName::Cage => "in a cage",
            RuleName::CageSum => "digits break their cage's sum",
        };
        match self.digit {
            Some(digit) => write!(f, "{digit} repeats {place}: {cells}"),
            None => write!(f, "{place}: {cells}"),
        }
    }
}

/// Rules as they were asked for, before a grid gives them a size.
#[derive(Default)]
pub struct RuleSet {
    pub box_shape: Option<BoxShape>,
    pub regions: Option<Arc<dyn Rule>>,
    pub extras: Vec<Arc<dyn Rule>>,
}

impl RuleSet {
    /// Whether there are only rows, columns and boxes.
    pub fn is_plain(&self) -> bool {
        self.regions.is_none() && self.extras.is_empty()
    }

    pub fn for_size(&self, size: usize) -> Result<Arc<Rules>, RuleError> {
        static PLAIN: [OnceLock<Arc<Rules>>; 26] = [const { OnceLock::new() }; 26];
        if let Some(shape) = self.box_shape {
            shape.check(size)?;
        }
        let shape = self.box_shape.or(BoxShape::squarest(size)).filter(|_| self.regions.is_none());
        if shape.is_some() && shape == BoxShape::squarest(size) && self.extras.is_empty() {
            return Ok(PLAIN[size].get_or_init(|| Rules::new(size, shape, Vec::new())).clone());
        }
        if shape.is_none() && self.regions.is_none() {
            return Err(RuleError::new(
                "regions",
                format!("no boxes tile a {size}×{size} grid, so it needs `regions` in `rules`"),
            ));
        }
        let others: Vec<_> = self.regions.iter().chain(&self.extras).cloned().collect();
        others.iter().try_for_each(|rule| rule.check(size))?;
        Ok(Rules::new(size, shape, others))
    }
}

/// All the rules of a puzzle, checked and laid out for one size.
pub struct Rules {
    size: usize,
    box_shape: Option<BoxShape>,
    /// Those beyond rows, columns and boxes.
    others: Vec<Arc<dyn Rule>>,
    groups: Vec<Group>,
    // Only a search needs these two, and a check of the rules alone must stay quick.
    peers: OnceLock<Vec<Vec<usize>>>,
    pruners: OnceLock<Vec<Box<dyn Pruner>>>,
}

impl Rules {
    fn new(size: usize, box_shape: Option<BoxShape>, others: Vec<Arc<dyn Rule>>) -> Arc<Self> {
        let mut groups = lines::Lines.groups(size);
        groups.extend(box_shape.iter().flat_map(|shape| shape.groups(size)));
        groups.extend(others.iter().flat_map(|rule| rule.groups(size)));
        Arc::new(Self { size, box_shape, others, groups, peers: OnceLock::new(), pruners: OnceLock::new() })
    }

    /// The rules of the ordinary 9×9 puzzle.
    pub fn classic() -> &'static Self {
        static CLASSIC: OnceLock<Arc<Rules>> = OnceLock::new();
        CLASSIC.get_or_init(|| Self::new(9, BoxShape::squarest(9), Vec::new()))
    }

    /// Whether there are only rows, columns and boxes.
    pub fn is_plain(&self) -> bool {
        self.others.is_empty()
    }

    pub fn is_classic(&self) -> bool {
        self.is_plain() && self.box_shape == Some(BoxShape { rows: 3, cols: 3 })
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

    pub fn pruners(&self) -> &[Box<dyn Pruner>] {
        self.pruners.get_or_init(|| self.others.iter().flat_map(|rule| rule.pruners(self)).collect())
    }

    pub fn size(&self) -> usize {
        self.size
    }

    /// A jigsaw has none.
    pub fn box_shape(&self) -> Option<BoxShape> {
        self.box_shape
    }

    /// Every rule that the filled cells of `grid` break.
    pub fn conflicts(&self, grid: &Grid) -> Vec<Conflict> {
        let mut conflicts = Vec::new();
        for group in &self.groups {
            let (mut seen, mut repeated) = (Digits::NONE, Digits::NONE);
            for digit in group.cells.iter().map(|&cell| grid.cells()[cell]).filter(|&digit| digit != 0) {
                repeated |= seen & Digits::only(digit);
                seen |= Digits::only(digit);
            }
            conflicts.extend(repeated.iter().map(|digit| {
                let holders = group.cells.iter().filter(|&&cell| grid.cells()[cell] == digit);
                let cells = holders.map(|&cell| grid.cell(cell)).collect();
                Conflict { rule: group.rule, digit: Some(digit), cells }
            }));
        }
        conflicts.extend(self.others.iter().flat_map(|rule| rule.conflicts(grid)));
        conflicts
    }
}
