//! Templates on a regular board: the ways of putting one digit once in every unit.

use super::cells::CellSet;
use super::marks::Marks;
use super::structure::Structure;
use crate::model::Digits;

/// On a regular board, the units of a cell are its box, its row and its column, in this order.
const ROW: usize = 1;

/// Remembers which digits have a place that is in no template.
#[derive(Clone)]
pub struct Templates<C: CellSet> {
    /// For each digit, its places when it was last searched.
    searched: Marks<C>,
    loose: Digits,
}

impl<C: CellSet> Templates<C> {
    pub fn new() -> Self {
        Self { searched: Marks::NONE, loose: Digits::NONE }
    }

    /// Whether one of the `places` of a digit is in no template.
    pub fn is_loose(&mut self, structure: &Structure<C>, digit: u8, places: C) -> bool {
        if self.searched[digit] != places {
            let rows = structure.squares[0].rows.iter().filter(|row| row.cells.meets(places));
            let rows = rows.fold(C::NONE, |all, row| all | row.cells);
            let mut search = TemplateSearch { structure, places, unproven: places };
            search.extend(rows, places, C::NONE);
            self.searched[digit] = places;
            if search.unproven.is_empty() {
                self.loose -= Digits::only(digit);
            } else {
                self.loose |= Digits::only(digit);
            }
        }
        self.loose.contains(digit)
    }
}

struct TemplateSearch<'a, C> {
    structure: &'a Structure<C>,
    places: C,
    /// The places that are in none of the templates found so far.
    unproven: C,
}

impl<C: CellSet> TemplateSearch<'_, C> {
    /// Tries each way of adding to the `chosen` places one of the `free` ones in each of the `rows`.
    fn extend(&mut self, rows: C, free: C, chosen: C) {
        let structure = self.structure;
        if rows.is_empty() {
            // There are as many rows and as many columns as boxes, and any other units come after them.
            let other_houses = &structure.houses[3 * structure.boxes..];
            if other_houses.iter().all(|house| house.cells.meets(chosen) || !house.cells.meets(self.places)) {
                self.unproven -= chosen;
            }
        } else if self.unproven.meets(free | chosen) {
            let row = structure.houses_of[rows.first()][ROW].cells;
            for cell in (free & row).iter() {
                self.extend(rows - row, free - row - structure.peers[cell], chosen | C::only(cell));
            }
        }
    }
}
