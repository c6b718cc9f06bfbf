//! The rules as a player sees them: units, peers and clues.

use std::fmt;
use std::sync::OnceLock;

use serde::Serialize;

use super::cells::CellSet;
use super::clues::Clue;
use crate::budget::{Budget, OutOfTime};
use crate::model::{Group, Peers, Source, order};
use crate::rules::CompiledRules;

/// What sort of unit it is: a `row`, a `column`, a `box`, a jigsaw's `region`, a long `diagonal`, a Windoku's
/// `window`, or another `group` of cells that holds every digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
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
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Unit {
    /// What sort it is.
    pub kind: UnitKind,
    /// From 0, among those of its kind, in the reading order of their first cells.
    pub index: u16,
}

/// Sentences count from 1.
impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind, self.index + 1)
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
    pub source: Source,
    /// Such as "in a cage".
    pub words: &'static str,
}

pub struct Structure<C> {
    pub size: usize,
    pub all: C,
    /// Boxes first, as they are the easiest to scan; then rows, columns and the rest.
    pub houses: Vec<House<C>>,
    /// For each cell, those that it lies in, in that order.
    pub houses_of: Vec<Vec<House<C>>>,
    pub peers: Vec<C>,
    pub clusters: Vec<Cluster<C>>,
    /// The cells that answer to their units alone. Only among them can digits swap unnoticed.
    pub free: C,
    pub clues: Vec<Clue<C>>,
    /// Worked out when easier steps first fail.
    innies: OnceLock<Vec<Clue<C>>>,
    /// For running a clue by itself.
    pub no_peers: Peers,
}

impl<C: CellSet> Structure<C> {
    pub fn new(rules: &CompiledRules, budget: &Budget) -> Result<Self, OutOfTime> {
        let size = rules.size();
        let set = |cells: &[usize]| cells.iter().copied().collect::<C>();
        let mut units: Vec<_> =
            rules.units().filter_map(|unit| Some((UnitKind::of(unit)?, set(&unit.cells)))).collect();
        order::sort_by_key(&mut units, |&(kind, cells)| (kind, cells.first()));
        // No real puzzle has more. Any others still act through their peers.
        units.truncate(6 * size);
        let numbered = units.chunk_by(|a, b| a.0 == b.0).flat_map(|alike| alike.iter().zip(0..));
        let houses: Vec<_> =
            numbered.map(|(&(kind, cells), index)| House { name: Unit { kind, index }, cells }).collect();
        let mut houses_of = vec![Vec::new(); size * size];
        houses.iter().for_each(|house| house.cells.iter().for_each(|cell| houses_of[cell].push(*house)));
        let peers: Vec<C> = (0..size * size).map(|cell| rules.peers().of(cell).collect()).collect();
        let is_free = |&cell: &usize| {
            houses_of[cell].iter().fold(peers[cell], |rest, house| rest - house.cells).is_empty()
        };
        let bound: C =
            rules.conditions().iter().flat_map(|condition| condition.cells.iter().copied()).collect();
        let cluster = |group: &Group| {
            let is_house = group.cells.len() == size && UnitKind::of(group).is_some();
            Some(Cluster {
                cells: set(&group.cells),
                source: group.source.filter(|_| !is_house)?,
                words: group.rule.words,
            })
        };
        Ok(Self {
            size,
            all: (0..size * size).collect(),
            clusters: rules.groups().iter().filter_map(cluster).collect(),
            free: (0..size * size).filter(is_free).collect::<C>() - bound,
            houses,
            houses_of,
            peers,
            clues: Clue::stated(rules, budget)?,
            innies: OnceLock::new(),
            no_peers: Peers::new(size * size, std::iter::empty()),
        })
    }

    /// None if time runs out, which the next look at the clock reports.
    pub fn innies(&self, rules: &CompiledRules, budget: &Budget) -> &[Clue<C>] {
        let work_out =
            || Clue::derived(rules, self, budget).ok().map(|innies| self.innies.get_or_init(|| innies));
        self.innies.get().or_else(work_out).map_or(&[], Vec::as_slice)
    }
}
