//! The rules as a player sees them: units, peers and clues.

use std::sync::OnceLock;

use super::cells::CellSet;
use super::clue::{BoardClue, ClueRule};
use super::derived_sums;
use super::unit::{House, Unit};
use crate::budget::{Budget, OutOfTime};
use crate::model::{Group, Peers, PlaceInLayout, RuleName, Source, Topology, UnitKind, order};
use crate::rules::CompiledRules;

/// Cells whose digits differ, but that aren't a unit.
#[derive(Clone, Copy)]
pub struct Cluster<C> {
    pub cells: C,
    pub source: Option<Source>,
    pub rule: RuleName,
}

/// A grid whose rows and columns are units.
pub struct Square<C> {
    pub rows: Vec<House<C>>,
    pub columns: Vec<House<C>>,
}

/// All that stays the same while a puzzle is solved.
pub struct Structure<C> {
    /// Every cell of the board.
    pub all: C,
    /// See [`Topology::is_regular`].
    pub is_regular: bool,
    /// The units: boxes first, as they are the easiest to scan; then rows, columns and the rest.
    pub houses: Vec<House<C>>,
    /// How many of the houses are boxes or regions.
    pub boxes: usize,
    pub squares: Vec<Square<C>>,
    /// For each cell, the units that it lies in, in the order of `houses`.
    pub houses_of: Vec<Vec<House<C>>>,
    pub peers: Vec<C>,
    pub clusters: Vec<Cluster<C>>,
    /// The cells that no rule binds but their units. Only among them can digits swap unnoticed.
    pub free: C,
    /// The stated clues.
    pub clues: Vec<BoardClue<C>>,
    /// These two kinds of derived sums are worked out when easier steps first fail.
    innies: OnceLock<Vec<BoardClue<C>>>,
    joined: OnceLock<Vec<BoardClue<C>>>,
    /// A table in which no cell has a peer, for running a clue by itself.
    pub no_peers: Peers,
}

impl<C: CellSet> Structure<C> {
    pub fn new(rules: &CompiledRules, budget: &Budget) -> Result<Self, OutOfTime> {
        let cell_count = rules.cell_count();
        let mut houses: Vec<House<C>> = Vec::new();
        let mut houses_of = vec![Vec::new(); cell_count];
        for (name, group) in named_units(rules) {
            let house = House { name, cells: set_of::<C>(&group.cells) };
            houses.push(house);
            for cell in house.cells.iter() {
                houses_of[cell].push(house);
            }
        }
        let peers: Vec<C> = (0..cell_count).map(|cell| rules.peers().of(cell).collect()).collect();
        let mut clues = Vec::new();
        ClueRule::for_each_stated(rules, budget, &mut |rule| clues.push(BoardClue::new(rule)))?;
        Ok(Self {
            all: rules.cells().collect(),
            is_regular: rules.is_regular(),
            boxes: houses
                .iter()
                .take_while(|house| matches!(house.name.kind, UnitKind::Box | UnitKind::Region))
                .count(),
            squares: squares(rules, &houses),
            clusters: clusters(rules),
            free: free_cells(rules, &houses_of, &peers),
            houses,
            houses_of,
            peers,
            clues,
            innies: OnceLock::new(),
            joined: OnceLock::new(),
            no_peers: Peers::new(cell_count, std::iter::empty()),
        })
    }

    /// The sums of innies and outies. There are none if time runs out, which the next check of the budget reports.
    pub fn innies(&self, rules: &CompiledRules, budget: &Budget) -> &[BoardClue<C>] {
        if let Some(innies) = self.innies.get() {
            return innies;
        }
        match derived_sums::innies(rules, &self.houses, budget) {
            Ok(innies) => self.innies.get_or_init(|| innies),
            Err(OutOfTime) => &[],
        }
    }

    /// The sums of two stated sums that share a unit.
    pub fn joined(&self) -> &[BoardClue<C>] {
        if self.clues.is_empty() {
            return &[];
        }
        self.joined.get_or_init(|| {
            let stated = Vec::from_iter(self.clues.iter().map(|clue| &clue.rule));
            let houses = Vec::from_iter(self.houses.iter().map(House::listed));
            derived_sums::joined(&stated, &houses).into_iter().map(BoardClue::new).collect()
        })
    }
}

fn set_of<C: CellSet>(cells: &[usize]) -> C {
    cells.iter().copied().collect()
}

/// The units, each with its name. Any beyond the most that are worth scanning still act through their peers.
fn named_units(topology: &Topology) -> Vec<(Unit, &Group)> {
    let mut groups = Vec::new();
    for group in topology.groups() {
        // A region that lacks some digits is no unit, but still takes up a number.
        if (topology.is_unit(group) || group.is_region())
            && let Some(kind) = group.rule.unit_kind()
        {
            groups.push((kind, group));
        }
    }
    order::sort_by_key(&mut groups, |&(kind, group)| (kind, group.cells.iter().min().copied()));

    let mut units = Vec::new();
    for of_one_kind in groups.chunk_by(|(a, _), (b, _)| a == b) {
        for (index, &(kind, group)) in (0..).zip(of_one_kind) {
            if !topology.is_unit(group) {
                continue;
            }
            let name = match group.place {
                Some(PlaceInLayout { grid, index }) => {
                    let first_cell = topology.extent().cell(group.cells[0]);
                    let on_board = match kind {
                        UnitKind::Row => first_cell.row as u16,
                        UnitKind::Column => first_cell.col as u16,
                        _ => index,
                    };
                    Unit { kind, index, grid: Some(grid), number: on_board + 1 }
                }
                None => Unit { kind, index, grid: None, number: index + 1 },
            };
            units.push((name, group));
        }
    }
    units.truncate(topology.most_units());
    units
}

/// The grids of the board in which both rows and columns are units.
fn squares<C: CellSet>(rules: &CompiledRules, houses: &[House<C>]) -> Vec<Square<C>> {
    let mut squares = Vec::new();
    for grid in rules.grids() {
        let cells: C = grid.indices(rules.extent()).collect();
        let mut square = Square { rows: Vec::new(), columns: Vec::new() };
        for &house in houses.iter().filter(|house| (house.cells - cells).is_empty()) {
            match house.name.kind {
                UnitKind::Row => square.rows.push(house),
                UnitKind::Column => square.columns.push(house),
                _ => {}
            }
        }
        if !square.rows.is_empty() && !square.columns.is_empty() {
            squares.push(square);
        }
    }
    squares
}

/// The groups that a sentence can name, but that aren't among the houses.
fn clusters<C: CellSet>(rules: &CompiledRules) -> Vec<Cluster<C>> {
    let mut clusters = Vec::new();
    for group in rules.groups() {
        let is_house = rules.is_unit(group) && group.rule.unit_kind().is_some();
        let is_named = group.source.is_some() || group.is_line() || group.is_region();
        if is_named && !is_house && group.cells.len() <= rules.max_digit() {
            clusters.push(Cluster { cells: set_of(&group.cells), source: group.source, rule: group.rule });
        }
    }
    clusters
}

/// The cells that are in no condition, and that have no peer outside their units.
fn free_cells<C: CellSet>(rules: &CompiledRules, houses_of: &[Vec<House<C>>], peers: &[C]) -> C {
    let mut free = C::NONE;
    for cell in rules.cells() {
        let other_peers = houses_of[cell].iter().fold(peers[cell], |rest, house| rest - house.cells);
        if other_peers.is_empty() {
            free |= C::only(cell);
        }
    }
    for condition in rules.conditions() {
        free -= set_of(&condition.cells);
    }
    free
}
