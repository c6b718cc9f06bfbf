//! The rules as a player sees them: units, peers and clues.

use std::fmt;
use std::sync::OnceLock;

use serde::Serialize;

use super::cells::CellSet;
use super::clues::Clue;
use crate::budget::{Budget, OutOfTime};
use crate::model::{Group, Peers, Rectangle, Source, Topology, order};
use crate::rules::CompiledRules;
use crate::words::Joint::And;
use crate::words::{Phrase, say};

/// What sort of unit it is: a `row`, a `column`, a `box`, a jigsaw's `region`, a long `diagonal`, a Windoku's
/// `window`, or another `group` of cells that holds every digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "router", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum UnitKind {
    Box,
    Region,
    Row,
    Column,
    Diagonal,
    Window,
    Group,
}

impl UnitKind {
    /// Cages and renban lines may hold every digit too, but are known by their pointers.
    fn of(group: &Group) -> Option<Self> {
        Some(match group.rule.id {
            "box" => Self::Box,
            "region" => Self::Region,
            "row" => Self::Row,
            "column" => Self::Column,
            "diagonal" => Self::Diagonal,
            "window" => Self::Window,
            "group" | "disjoint_groups" => Self::Group,
            _ => return None,
        })
    }

    pub(super) fn is_line(self) -> bool {
        matches!(self, Self::Row | Self::Column)
    }
}

impl fmt::Display for UnitKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["box", "region", "row", "column", "diagonal", "window", "group"][*self as usize])
    }
}

/// Cells that hold every digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "router", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Unit {
    /// What sort it is.
    pub kind: UnitKind,
    /// From 0, among those of its kind, in the reading order of their first cells.
    pub index: u16,
    /// For a row, a column or a box of a `layout`: its grid, from 0. `index` then counts within that grid.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grid: Option<u16>,
}

/// Sentences count from 1.
impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind, self.index + 1)?;
        self.grid.map_or(Ok(()), |grid| write!(f, " of grid {}", grid + 1))
    }
}

impl From<Unit> for Phrase {
    fn from(Unit { kind, index, grid }: Unit) -> Self {
        let number = |index: u16| Self::from(usize::from(index) + 1);
        let unit = match kind {
            UnitKind::Box => say::unit_box,
            UnitKind::Region => say::unit_region,
            UnitKind::Row => say::unit_row,
            UnitKind::Column => say::unit_column,
            UnitKind::Diagonal => say::unit_diagonal,
            UnitKind::Window => say::unit_window,
            UnitKind::Group => say::unit_group,
        }(number(index));
        match grid {
            Some(grid) => say::in_grid(unit, number(grid)),
            None => unit,
        }
    }
}

impl Unit {
    /// Such as "rows 2 and 5", or "box 1 and row 3".
    pub(super) fn all(units: &[Self]) -> Phrase {
        let are = |kind| units.len() > 1 && units.iter().all(|unit| unit.kind == kind && unit.grid.is_none());
        let mut numbers = Vec::from_iter(units.iter().map(|unit| usize::from(unit.index) + 1));
        order::sort(&mut numbers);
        let numbers = And.of(numbers);
        match (are(UnitKind::Row), are(UnitKind::Column)) {
            (true, _) => say::rows(numbers),
            (_, true) => say::columns(numbers),
            _ => And.of(units.iter().copied()),
        }
    }
}

/// A unit with its cells.
#[derive(Clone, Copy, Debug)]
pub struct House<C> {
    pub name: Unit,
    pub cells: C,
}

/// Cells that differ, and aren't a unit.
#[derive(Clone, Copy)]
pub struct Cluster<C> {
    pub cells: C,
    pub source: Option<Source>,
    /// The id of its rule.
    pub rule: &'static str,
}

pub struct Structure<C> {
    pub all: C,
    /// See [`Topology::is_regular`].
    pub is_regular: bool,
    /// Boxes first, as they are the easiest to scan; then rows, columns and the rest.
    pub houses: Vec<House<C>>,
    /// How many of them are boxes or regions.
    pub boxes: usize,
    /// The rows and the columns of each grid in which both are units.
    pub squares: Vec<[Vec<House<C>>; 2]>,
    /// For each cell, the units that it lies in, in that order.
    pub houses_of: Vec<Vec<House<C>>>,
    pub peers: Vec<C>,
    pub clusters: Vec<Cluster<C>>,
    /// The cells that answer to their units alone. Only among them can digits swap unnoticed.
    pub free: C,
    pub clues: Vec<Clue<C>>,
    /// Worked out when easier steps first fail.
    innies: OnceLock<Vec<Clue<C>>>,
    joined: OnceLock<Vec<Clue<C>>>,
    /// For running a clue by itself.
    pub no_peers: Peers,
}

impl<C: CellSet> Structure<C> {
    pub fn new(rules: &CompiledRules, budget: &Budget) -> Result<Self, OutOfTime> {
        let (count, houses) = (rules.cell_count(), houses::<C>(rules));
        let mut houses_of = vec![Vec::new(); count];
        houses.iter().for_each(|house| house.cells.iter().for_each(|cell| houses_of[cell].push(*house)));
        let peers: Vec<C> = (0..count).map(|cell| rules.peers().of(cell).collect()).collect();
        let is_free = |&cell: &usize| {
            houses_of[cell].iter().fold(peers[cell], |rest, house| rest - house.cells).is_empty()
        };
        let bound: C =
            rules.conditions().iter().flat_map(|condition| condition.cells.iter().copied()).collect();
        let cluster = |group: &Group| {
            let is_house = rules.is_unit(group) && UnitKind::of(group).is_some();
            let is_named = group.source.is_some() || group.is_line() || group.is_region();
            (is_named && !is_house && group.cells.len() <= rules.max_digit()).then(|| Cluster {
                cells: group.cells.iter().copied().collect(),
                source: group.source,
                rule: group.rule.id,
            })
        };
        let square = |grid: &Rectangle| {
            let cells: C = grid.indices(rules.extent()).collect();
            [UnitKind::Row, UnitKind::Column].map(|kind| {
                let is_inside =
                    |house: &House<C>| house.name.kind == kind && (house.cells - cells).is_empty();
                houses.iter().copied().filter(is_inside).collect::<Vec<_>>()
            })
        };
        Ok(Self {
            all: rules.cells().collect(),
            is_regular: rules.is_regular(),
            boxes: houses.iter().take_while(|house| house.name.kind <= UnitKind::Region).count(),
            squares: rules
                .grids()
                .iter()
                .map(square)
                .filter(|lines| !lines.iter().any(Vec::is_empty))
                .collect(),
            clusters: rules.groups().iter().filter_map(cluster).collect(),
            free: rules.cells().filter(is_free).collect::<C>() - bound,
            houses,
            houses_of,
            peers,
            clues: Clue::stated(rules, budget)?,
            innies: OnceLock::new(),
            joined: OnceLock::new(),
            no_peers: Peers::new(count, std::iter::empty()),
        })
    }

    /// None if time runs out, which the next look at the clock reports.
    pub fn innies(&self, rules: &CompiledRules, budget: &Budget) -> &[Clue<C>] {
        let work_out =
            || Clue::derived(rules, self, budget).ok().map(|innies| self.innies.get_or_init(|| innies));
        self.innies.get().or_else(work_out).map_or(&[], Vec::as_slice)
    }

    pub fn joined(&self) -> &[Clue<C>] {
        self.joined.get_or_init(|| Clue::joined(self))
    }
}

/// The units, each with its name. Any past the most that are worth it still act through their peers.
fn houses<C: CellSet>(topology: &Topology) -> Vec<House<C>> {
    // A region that lacks some digits still has its number.
    let counted = topology.groups().iter().filter(|group| topology.is_unit(group) || group.is_region());
    let mut groups: Vec<_> = counted.filter_map(|group| Some((UnitKind::of(group)?, group))).collect();
    order::sort_by_key(&mut groups, |&(kind, group)| (kind, group.cells.iter().min().copied()));
    let numbered = groups.chunk_by(|a, b| a.0 == b.0).flat_map(|alike| alike.iter().zip(0..));
    let house = |(&(kind, group), index): (&(UnitKind, &Group), u16)| {
        let (grid, index) = group.place.map_or((None, index), |(grid, index)| (Some(grid), index));
        topology
            .is_unit(group)
            .then(|| House { name: Unit { kind, index, grid }, cells: group.cells.iter().copied().collect() })
    };
    numbered.filter_map(house).take(topology.most_units()).collect()
}
