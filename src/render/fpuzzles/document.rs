//! A document of f-puzzles while it is being written, and its names for cells.

use serde_json::{Map, Value, json};

use crate::model::{Cell, Digits, Topology};
use crate::render::shapes::{Offset, way_out_of_line};

pub struct FpuzzlesDocument<'a> {
    pub topology: &'a Topology,
    /// The top-level keys that state or draw rules.
    pub keys: Map<String, Value>,
    /// The names of the rules that no key states.
    pub lost: Vec<&'static str>,
    /// For each cell, the digits that it is held to, if it is.
    pub candidates: Vec<Option<Digits>>,
    /// For each cell, the letters in its corner, each after a space.
    pub letters: Vec<String>,
    pub shaded: Vec<Cell>,
    /// The cells that are in a killer cage.
    pub caged: Vec<Cell>,
    /// Whether minimum and maximum cells state all of the puzzle's inequalities.
    pub has_extremes: bool,
    /// The places that have a mark.
    pub taken: Vec<MarkPlace>,
}

/// A place that has room for one mark.
#[derive(PartialEq, Eq)]
pub enum MarkPlace {
    /// The corner of a cell, where a cage has its clue.
    CageClue(Cell),
    /// The whole board, which can show only one set of rings.
    Rings,
    /// A cell of the margin, by its name.
    Margin(String),
    /// The bottom right corner of a cell.
    Corner(Cell),
    /// The side to the right of a cell.
    RightOf(Cell),
    /// The side below a cell.
    Below(Cell),
}

impl<'a> FpuzzlesDocument<'a> {
    pub fn new(topology: &'a Topology) -> Self {
        Self {
            topology,
            keys: Map::new(),
            lost: Vec::new(),
            candidates: vec![None; topology.cell_count()],
            letters: vec![String::new(); topology.cell_count()],
            shaded: Vec::new(),
            caged: Vec::new(),
            has_extremes: false,
            taken: Vec::new(),
        }
    }

    /// Adds an entry to the list under a `key`.
    pub fn add(&mut self, key: &str, entry: Value) {
        if let Value::Array(entries) = self.keys.entry(key).or_insert(json!([])) {
            entries.push(entry);
        }
    }

    pub fn set_flag(&mut self, key: &str) {
        self.keys.insert(key.into(), true.into());
    }

    /// Notes that no key states a `rule`, so that other programs won't heed it.
    pub fn lose(&mut self, rule: &'static str) {
        if !self.lost.contains(&rule) {
            self.lost.push(rule);
        }
    }

    /// Takes a place and returns true, unless a mark has it already.
    pub fn claim(&mut self, place: MarkPlace) -> bool {
        if self.taken.contains(&place) {
            return false;
        }
        self.taken.push(place);
        true
    }
}

/// The name of the place one `step` from a cell. In the margin, that may be in row or column 0.
pub fn name_beside(cell: Cell, step: Offset) -> String {
    format!("R{}C{}", cell.row as i32 + 1 + step.down, cell.col as i32 + 1 + step.across)
}

/// The name of the place in the margin before the `cells` of a whole row or column.
pub fn name_before_line(cells: &[Cell]) -> String {
    name_beside(cells[0], way_out_of_line(cells))
}

/// The names of some cells, such as `R1C1`.
pub fn names(cells: &[Cell]) -> Vec<String> {
    cells.iter().map(|cell| format!("R{}C{}", cell.row + 1, cell.col + 1)).collect()
}
