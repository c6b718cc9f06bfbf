//! A board with pencil marks.

use std::cell::{OnceCell, RefCell};

use super::cells::{CellSet, Marks, digits};
use super::changes::Changes;
use super::clues::{Clashes, Clue, Scratch};
use super::structure::{House, Structure};
use crate::budget::Budget;
use crate::model::{Digits, Grid};
use crate::rules::CompiledRules;

/// The candidates of the open cells, by cell and by digit.
#[derive(Clone)]
pub struct Position<'a, C: CellSet> {
    pub rules: &'a CompiledRules,
    pub structure: &'a Structure<C>,
    pub budget: &'a Budget,
    /// The digits of the filled cells, with 0 for the open ones.
    pub board: Vec<u8>,
    pub candidates: Vec<Digits>,
    pub places: Marks<C>,
    pub open: C,
    /// For each digit, its places when [`Self::is_loose`] last looked; and the digits that it found so.
    looked_at: RefCell<(Marks<C>, Digits)>,
    pub changes: Changes<C>,
    pub scratch: RefCell<Scratch>,
    clashes: OnceCell<Clashes>,
}

impl<'a, C: CellSet> Position<'a, C> {
    pub fn new(
        board: &Grid,
        rules: &'a CompiledRules,
        structure: &'a Structure<C>,
        budget: &'a Budget,
    ) -> Self {
        let (mut open, mut seen) = (structure.all, Marks::NONE);
        for (cell, digit) in board.entries() {
            open -= C::only(cell);
            seen[digit] |= structure.peers[cell];
        }
        let places = Marks::from_fn(|digit| {
            if usize::from(digit) <= rules.max_digit() { open - seen[digit] } else { C::NONE }
        });
        let mut candidates = vec![Digits::NONE; board.cells().len()];
        for digit in digits::<C>() {
            places[digit].iter().for_each(|cell| candidates[cell] |= Digits::only(digit));
        }
        let mut position = Self {
            rules,
            structure,
            budget,
            board: board.cells().into(),
            candidates,
            places,
            open,
            looked_at: RefCell::new((Marks::NONE, Digits::NONE)),
            changes: Changes::new(structure.all),
            scratch: RefCell::default(),
            clashes: OnceCell::new(),
        };
        // Given candidates are there for the player to see, and need no step.
        for (cell, allowed) in rules
            .conditions()
            .iter()
            .filter(|condition| condition.rule.id == "digits")
            .flat_map(|condition| condition.masks())
        {
            (position.candidates[cell] - allowed)
                .iter()
                .for_each(|digit| position.remove(digit, C::only(cell)));
        }
        position
    }

    /// Takes the digits and the candidates of an `other` position under the same rules.
    pub fn reset_to(&mut self, other: &Self) {
        self.board.clone_from(&other.board);
        self.candidates.clone_from(&other.candidates);
        (self.places, self.open) = (other.places, other.open);
        self.changes.add(self.structure.all);
        self.scratch.get_mut().forget();
        self.clashes.take();
    }

    pub fn place(&mut self, cell: usize, digit: u8) {
        self.remove(digit, self.peers(cell));
        for other in std::mem::take(&mut self.candidates[cell]).iter() {
            self.places[other] -= C::only(cell);
        }
        self.open -= C::only(cell);
        self.changes.add(C::only(cell));
        self.board[cell] = digit;
    }

    pub fn remove(&mut self, digit: u8, cells: C) {
        for cell in (cells & self.places[digit]).iter() {
            self.candidates[cell] -= Digits::only(digit);
        }
        self.changes.add(cells & self.places[digit]);
        self.places[digit] -= cells;
        self.clashes.take();
    }

    pub fn all_digits(&self) -> Digits {
        self.rules.all_digits()
    }

    pub fn peers(&self, cell: usize) -> C {
        self.structure.peers[cell]
    }

    /// The cells that see every one of `cells`.
    pub fn seeing_all(&self, cells: C) -> C {
        cells.iter().fold(self.structure.all, |seeing, cell| seeing & self.peers(cell))
    }

    pub fn houses(&self) -> impl DoubleEndedIterator<Item = House<C>> + Clone + use<'a, C> {
        self.structure.houses.iter().copied()
    }

    pub fn boxes(&self) -> &'a [House<C>] {
        &self.structure.houses[..self.structure.boxes]
    }

    /// The units that are no boxes or regions.
    pub fn other_houses(&self) -> &'a [House<C>] {
        &self.structure.houses[self.structure.boxes..]
    }

    /// The units that a cell lies in. On a regular board they start with its box, row and column.
    pub fn houses_of(&self, cell: usize) -> &'a [House<C>] {
        &self.structure.houses_of[cell]
    }

    /// The units that hold all of some cells.
    pub fn holding(&self, cells: C) -> impl Iterator<Item = House<C>> + use<'a, C> {
        self.houses_of(cells.first()).iter().copied().filter(move |house| (cells - house.cells).is_empty())
    }

    pub fn places_in(&self, digit: u8, house: House<C>) -> C {
        self.places[digit] & house.cells
    }

    /// The candidates among `digits` in `cells`.
    pub fn marks(&self, digits: Digits, cells: C) -> Marks<C> {
        Marks::from_fn(|digit| if digits.contains(digit) { self.places[digit] & cells } else { C::NONE })
    }

    pub fn digits_in(&self, cells: C) -> Digits {
        cells.iter().fold(Digits::NONE, |all, cell| all | self.candidates[cell])
    }

    /// A filled cell's digit, or else the candidates.
    pub fn options(&self, cell: usize) -> Digits {
        if self.board[cell] == 0 { self.candidates[cell] } else { Digits::only(self.board[cell]) }
    }

    /// The cells with exactly two candidates.
    pub fn pairs(&self) -> C {
        let (mut one, mut two, mut three) = (C::NONE, C::NONE, C::NONE);
        for cells in digits::<C>().map(|digit| self.places[digit]) {
            (one, two, three) = (one | cells, two | (one & cells), three | (two & cells));
        }
        two - three
    }

    /// The stated clues, and then those that follow from them.
    pub fn all_clues(&self) -> impl Iterator<Item = &'a Clue<C>> + use<'a, C> {
        self.structure.clues.iter().chain(self.structure.innies(self.rules, self.budget))
    }

    pub fn clashes(&self) -> &Clashes {
        self.clashes.get_or_init(|| Clashes::new(self))
    }

    /// For finders that can be slow on large grids. What they return after it is true is never used.
    pub fn is_late(&self) -> bool {
        C::IS_LARGE && self.budget.check().is_err()
    }

    /// Whether some place of `digit` may fit no way of putting it once in every unit. If none does, no
    /// technique on that digit alone can remove anything, and the search for one can be skipped.
    pub fn is_loose(&self, digit: u8) -> bool {
        let places = self.places[digit];
        // A large grid has too many ways to try.
        if C::IS_LARGE || !self.structure.is_regular {
            return !places.is_empty();
        }
        let (looked_at, loose) = &mut *self.looked_at.borrow_mut();
        if looked_at[digit] != places {
            let rows = self.structure.squares[0][0].iter().filter(|row| row.cells.meets(places));
            let mut unproven = places;
            self.fit(rows.fold(C::NONE, |all, row| all | row.cells), [places; 2], C::NONE, &mut unproven);
            looked_at[digit] = places;
            *loose =
                if unproven.is_empty() { *loose - Digits::only(digit) } else { *loose | Digits::only(digit) };
        }
        loose.contains(digit)
    }

    /// Tries the ways of choosing one of the `free` places in each of `rows`, and takes them out of `unproven`.
    fn fit(&self, rows: C, [places, free]: [C; 2], chosen: C, unproven: &mut C) {
        if rows.is_empty() {
            let more = &self.structure.houses[3 * self.structure.boxes..];
            if more.iter().all(|house| house.cells.meets(chosen) || !house.cells.meets(places)) {
                *unproven -= chosen;
            }
        } else if unproven.meets(free | chosen) {
            let row = self.houses_of(rows.first())[1].cells;
            for cell in (free & row).iter() {
                self.fit(
                    rows - row,
                    [places, free - row - self.peers(cell)],
                    chosen | C::only(cell),
                    unproven,
                );
            }
        }
    }
}
