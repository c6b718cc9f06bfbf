//! Where to look for a step, without what is to be found there.

use super::scene::{Scene, without};
use super::technique::Technique;
use super::unit::{House, ListedHouse, Unit};
use super::why::Why;
use crate::model::UnitKind;
use crate::words::{Phrase, say};

/// A nudge that named more of a pattern's units than this would give little help.
const MOST_UNITS: usize = 4;

pub struct Nudge {
    pub words: Phrase,
    /// The cells that the words point at. Every cell that the step changes is among them.
    pub area: Vec<usize>,
}

impl Nudge {
    /// The nudge for a step whose pattern has these `cells`, and that fills or narrows the `changed` cells.
    pub fn new(at: &dyn Scene, technique: Technique, why: &Why, cells: &[usize], changed: &[usize]) -> Self {
        let mut area = why.clue_cells.clone();
        if let Some(title) = why.title.clone() {
            let units = cover(at, changed, &mut area);
            let words = if units.is_empty() {
                say::look_at(title)
            } else {
                say::look_at_and(title, Unit::all(&units))
            };
            return Self { words, area };
        }

        let sought = say::of("sought_", technique.id());
        if (1..=MOST_UNITS).contains(&why.units.len()) {
            area.extend(at.cells_of_units(&why.units));
            let units = [why.units.clone(), cover(at, changed, &mut area)].concat();
            return Self { words: say::look_in(sought, Unit::all(&units)), area };
        }

        let start = why.links.first().map_or(cells[0], |(assumption, _)| assumption.cell);
        let units = [cover(at, &[start], &mut area), cover(at, changed, &mut area)].concat();
        let units = if units.is_empty() { say::shaded_cells() } else { Unit::all(&units) };
        let words = if technique == Technique::Trial {
            say::look_nowhere(units)
        } else {
            say::look_around(sought, units)
        };
        Self { words, area }
    }
}

/// Adds few units to an `area`, so that it holds all of some `cells`. Returns those units.
fn cover(at: &dyn Scene, cells: &[usize], area: &mut Vec<usize>) -> Vec<Unit> {
    let mut units = Vec::new();
    let mut uncovered = without(cells, area);
    while let Some(&cell) = uncovered.first() {
        let houses = (0..).map_while(|place| at.house_of(cell, place));
        let best = houses.min_by_key(|house| without(&uncovered, &house.cells).len());
        let house = best.unwrap_or_else(|| row_of(at, cell));
        uncovered = without(&uncovered, &house.cells);
        area.extend(house.cells);
        units.push(house.name);
    }
    units
}

/// The row of a cell, whether or not that is a unit.
fn row_of(at: &dyn Scene, cell: usize) -> ListedHouse {
    let extent = at.rules().extent();
    let row = extent.cell(cell).row;
    let mut cells = at.cells();
    cells.retain(|&other| extent.cell(other).row == row);
    let index = row as u16;
    House { name: Unit { kind: UnitKind::Row, index, grid: None, number: index + 1 }, cells }
}
