//! A board with pencil marks, and the units that it is read by.

use std::fmt;

use crate::model::{Cell, Cells, ClassicGrid, Digits, PEERS};

/// A box (0 to 8), a row (9 to 17) or a column (18 to 26).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unit(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Box,
    Row,
    Column,
}

static UNIT_CELLS: [Cells; 27] = {
    let mut units = [Cells::NONE; 27];
    let mut cell = 0;
    while cell < 81 {
        let [a, b, c] = Unit::of(cell);
        units[a.0 as usize].0 |= 1 << cell;
        units[b.0 as usize].0 |= 1 << cell;
        units[c.0 as usize].0 |= 1 << cell;
        cell += 1;
    }
    units
};

impl Unit {
    /// Boxes first, as they are the easiest to scan.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..27).map(Self)
    }

    pub fn each(kind: Kind) -> impl Iterator<Item = Self> + Clone {
        (0..9).map(move |number| Self(kind as u8 * 9 + number))
    }

    /// The box, row and column of a cell.
    pub const fn of(cell: usize) -> [Self; 3] {
        let cell = cell as u8;
        [Self(cell / 27 * 3 + cell % 9 / 3), Self(9 + cell / 9), Self(18 + cell % 9)]
    }

    /// The units that hold all of some cells.
    pub fn holding(cells: Cells) -> impl Iterator<Item = Self> {
        Self::of(cells.first()).into_iter().filter(move |unit| (cells - unit.cells()).is_empty())
    }

    pub fn cells(self) -> Cells {
        UNIT_CELLS[self.index()]
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn kind(self) -> Kind {
        [Kind::Box, Kind::Row, Kind::Column][self.index() / 9]
    }

    /// From 1 to 9, among the units of its kind.
    pub fn number(self) -> u8 {
        self.0 % 9 + 1
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["box", "row", "column"][*self as usize])
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind(), self.number())
    }
}

pub const ALL_CELLS: Cells = Cells((1 << 81) - 1);

pub fn digits() -> impl Iterator<Item = u8> + Clone {
    1..10
}

/// The cells that see every one of `cells`.
pub fn seeing_all(cells: Cells) -> Cells {
    cells.iter().fold(ALL_CELLS, |seeing, cell| seeing & PEERS[cell])
}

/// A cell's name, such as `r1c5`.
pub fn name(cell: usize) -> Cell {
    Cell::at(cell, 9)
}

/// A set of candidates: the cells of each digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks([Cells; 9]);

impl std::ops::Index<u8> for Marks {
    type Output = Cells;

    fn index(&self, digit: u8) -> &Cells {
        &self.0[usize::from(digit) - 1]
    }
}

impl std::ops::IndexMut<u8> for Marks {
    fn index_mut(&mut self, digit: u8) -> &mut Cells {
        &mut self.0[usize::from(digit) - 1]
    }
}

impl Marks {
    #[inline(always)]
    pub fn from_fn(mut cells: impl FnMut(u8) -> Cells) -> Self {
        let mut marks = Self::default();
        for digit in digits() {
            marks[digit] = cells(digit);
        }
        marks
    }

    pub fn cells(&self) -> Cells {
        self.0.iter().fold(Cells::NONE, |all, &cells| all | cells)
    }

    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    pub fn iter(self) -> impl Iterator<Item = (usize, u8)> {
        let (mut digit, mut rest) = (1, self[1]);
        std::iter::from_fn(move || {
            while rest.is_empty() && digit < 9 {
                digit += 1;
                rest = self[digit];
            }
            let cell = rest.iter().next()?;
            rest -= Cells::only(cell);
            Some((cell, digit))
        })
    }
}

/// The candidates of the open cells, by cell and by digit.
#[derive(Clone)]
pub struct Position {
    pub candidates: [Digits; 81],
    pub places: Marks,
    pub open: Cells,
    /// For each digit, its places when [`Self::is_loose`] last looked, and what it found.
    looseness: [std::cell::Cell<(Cells, bool)>; 9],
}

impl Position {
    pub fn new(board: &ClassicGrid) -> Self {
        let mut position = Self {
            candidates: [Digits::up_to(9); 81],
            places: Marks([ALL_CELLS; 9]),
            open: ALL_CELLS,
            looseness: Default::default(),
        };
        for (cell, &digit) in board.iter().enumerate().filter(|&(_, &digit)| digit != 0) {
            position.place(cell, digit);
        }
        position
    }

    pub fn place(&mut self, cell: usize, digit: u8) {
        self.remove(digit, PEERS[cell]);
        for other in std::mem::take(&mut self.candidates[cell]).iter() {
            self.places[other] -= Cells::only(cell);
        }
        self.open -= Cells::only(cell);
    }

    pub fn remove(&mut self, digit: u8, cells: Cells) {
        for cell in (cells & self.places[digit]).iter() {
            self.candidates[cell] -= Digits::only(digit);
        }
        self.places[digit] -= cells;
    }

    pub fn places_in(&self, digit: u8, unit: Unit) -> Cells {
        self.places[digit] & unit.cells()
    }

    /// The candidates among `digits` in `cells`.
    pub fn marks(&self, digits: Digits, cells: Cells) -> Marks {
        Marks::from_fn(|digit| if digits.contains(digit) { self.places[digit] & cells } else { Cells::NONE })
    }

    pub fn digits_in(&self, cells: Cells) -> Digits {
        cells.iter().fold(Digits::NONE, |all, cell| all | self.candidates[cell])
    }

    /// Whether some place of `digit` fits no way of putting it once in every unit. If none does, no
    /// technique on that digit alone can remove anything, and the search for one can be skipped.
    pub fn is_loose(&self, digit: u8) -> bool {
        let (places, known) = (self.places[digit], &self.looseness[usize::from(digit) - 1]);
        if known.get().0 != places {
            let rows = Unit::each(Kind::Row).map(Unit::cells).filter(|row| row.meets(places));
            let mut unproven = places;
            fit(rows.fold(Cells::NONE, |all, row| all | row), places, Cells::NONE, &mut unproven);
            known.set((places, !unproven.is_empty()));
        }
        known.get().1
    }

    /// The cells with exactly two candidates.
    pub fn pairs(&self) -> Cells {
        let (mut one, mut two, mut three) = (Cells::NONE, Cells::NONE, Cells::NONE);
        for cells in self.places.0 {
            (one, two, three) = (one | cells, two | (one & cells), three | (two & cells));
        }
        two - three
    }
}

/// Tries the ways of choosing one of the `free` cells in each of `rows`, and takes them out of `unproven`.
fn fit(rows: Cells, free: Cells, chosen: Cells, unproven: &mut Cells) {
    if rows.is_empty() {
        *unproven -= chosen;
    } else if unproven.meets(free | chosen) {
        let row = Cells(0x1ff << rows.first());
        for cell in (free & row).iter() {
            fit(rows - row, free - row - PEERS[cell], chosen | Cells::only(cell), unproven);
        }
    }
}
