//! Following a supposition through some rules, to see whether it comes to a dead end.

use std::ops::Range;

use crate::logic::cells::CellSet;
use crate::logic::clue::ClueId;
use crate::logic::position::Position;
use crate::model::Digits;
use crate::rules::{Candidates, sweep};

/// The most digits that a grid has, and so the most cells of a unit.
const MOST_DIGITS: usize = 25;
const LARGEST_NAKED_SET: usize = 5;

/// Supposes that a cell holds one of some digits.
#[derive(Clone, Copy)]
pub struct Supposition {
    pub cell: usize,
    pub digits: Digits,
}

/// One thing that a player does with a supposition.
#[derive(Clone, PartialEq, Eq)]
pub enum Move {
    /// The clues of one constraint, given by their numbers, narrow their cells.
    Rule(Range<u32>),
    /// A sum that follows from the rules narrows its cells.
    Sum(ClueId),
    /// A unit, given by its place among the houses, shows its singles, its naked sets and its locked candidates.
    Unit(usize),
    /// A unit, given by its place among the houses, has as many cells of a class as that has digits.
    Count { house: usize, class: Digits },
}

impl Move {
    pub fn is_rule(&self) -> bool {
        matches!(self, Self::Rule(_))
    }
}

/// How a supposition fails.
#[derive(Clone, Copy)]
pub enum DeadEnd {
    /// This clue can't be kept.
    Clue(ClueId),
    /// This cell has no digit left.
    Cell(usize),
    /// In a unit, given by its place among the houses, too many cells have nothing but these digits.
    Crowded { house: usize, digits: Digits },
}

/// A position, as a supposition changes it.
#[derive(Clone)]
pub struct Attempt<'a, C: CellSet> {
    pub position: &'a Position<'a, C>,
    /// The options of each cell. Its `changed` lists the cells that have been narrowed but not yet settled.
    pub board: Candidates<'a>,
    /// The cells that have been narrowed and settled since this was last cleared.
    pub changed: C,
}

impl<'a, C: CellSet> Attempt<'a, C> {
    pub fn new(position: &'a Position<'a, C>) -> Self {
        Self { position, board: Candidates::new(Vec::new(), position.rules.peers()), changed: C::NONE }
    }

    /// Starts again from the options of each cell in `base`, and makes a supposition.
    pub fn suppose(&mut self, base: &[Digits], supposition: Supposition) -> Result<(), DeadEnd> {
        base.clone_into(&mut self.board.digits);
        self.board.changed.clear();
        self.changed = C::NONE;
        self.keep(supposition.cell, supposition.digits)?;
        self.settle()
    }

    /// Starts from the options that a supposition has left `before`, and takes away what `base` has lost since.
    pub fn suppose_again(
        &mut self,
        before: &[Digits],
        base: &[Digits],
        supposition: Supposition,
    ) -> Result<(), DeadEnd> {
        self.suppose(before, supposition)?;
        for cell in self.position.structure.all.iter() {
            self.keep(cell, base[cell])?;
        }
        self.settle()
    }

    /// Leaves a cell only some `digits`.
    #[inline]
    fn keep(&mut self, cell: usize, digits: Digits) -> Result<(), DeadEnd> {
        self.board.keep(cell, digits).or(Err(DeadEnd::Cell(cell)))
    }

    /// Makes a move, and settles the cells that it narrows.
    pub fn make(&mut self, next: &Move) -> Result<(), DeadEnd> {
        self.narrow(next)?;
        self.settle()
    }

    /// Narrows cells by a move, without settling them.
    pub fn narrow(&mut self, next: &Move) -> Result<(), DeadEnd> {
        let position = self.position;
        match next {
            Move::Rule(numbers) => {
                // There and back, so that what the last clue finds reaches the first.
                for number in numbers.clone().chain(numbers.clone().rev().skip(1)) {
                    self.apply(ClueId::Numbered(number))?;
                }
            }
            &Move::Sum(id) => self.apply(id)?,
            &Move::Unit(house) => self.look_at_unit(house)?,
            &Move::Count { house, class } => {
                let cells = position.structure.houses[house].cells;
                // A unit that has its share of a class, or of the other digits, has no more of them.
                for digits in [class, position.all_digits() - class] {
                    let holders = self.confined_to(digits, cells);
                    if holders.len() == digits.len() {
                        for cell in (cells - holders).iter() {
                            self.keep(cell, self.board.of(cell) - digits)?;
                        }
                    }
                }
            }
        }
        Ok(())
    }

    fn apply(&mut self, id: ClueId) -> Result<(), DeadEnd> {
        let propagators = self.position.clue_by_id(id).rule.propagators(self.position.rules);
        sweep(propagators, &mut self.board).or(Err(DeadEnd::Clue(id)))
    }

    fn look_at_unit(&mut self, house: usize) -> Result<(), DeadEnd> {
        let open = self.position.structure.houses[house].cells & self.position.open;
        let mut once = Digits::NONE;
        let mut twice = Digits::NONE;
        let mut settled = Digits::NONE;
        for cell in open.iter() {
            let digits = self.board.of(cell);
            twice |= once & digits;
            once |= digits;
            if !digits.has_several() {
                settled |= digits;
            }
        }
        if once.len() < open.len() {
            return Err(DeadEnd::Crowded { house, digits: once });
        }
        for cell in open.iter() {
            let digits = self.board.of(cell);
            if digits.has_several() && digits.meets(once - twice) {
                self.keep(cell, digits - twice)?;
            } else if digits.len() <= LARGEST_NAKED_SET && digits.meets(twice) {
                let holders = self.confined_to(digits, open);
                if holders.len() == digits.len() {
                    for other in (open - holders).iter() {
                        self.keep(other, self.board.of(other) - digits)?;
                    }
                }
            }
        }
        for digit in (twice - settled).iter() {
            self.clear_around(digit, open)?;
        }
        Ok(())
    }

    /// Takes a `digit`, which one of the `cells` must hold, from every cell that sees all its places among them.
    fn clear_around(&mut self, digit: u8, cells: C) -> Result<(), DeadEnd> {
        let mut victims = self.position.places[digit] - cells;
        for cell in cells.iter().filter(|&cell| self.board.of(cell).contains(digit)) {
            victims &= self.position.peers(cell);
            if victims.is_empty() {
                break;
            }
        }
        let has_place = cells.iter().any(|cell| self.board.of(cell).contains(digit));
        if has_place {
            for victim in victims.iter() {
                self.keep(victim, self.board.of(victim) - Digits::only(digit))?;
            }
        }
        Ok(())
    }

    /// Those of `cells` that have nothing but some of the `digits`.
    pub fn confined_to(&self, digits: Digits, cells: C) -> C {
        cells.iter().filter(|&cell| (self.board.of(cell) - digits).is_empty()).collect()
    }

    /// Each cell that has just been narrowed to one digit takes that digit from its peers.
    pub fn settle(&mut self) -> Result<(), DeadEnd> {
        if self.board.changed.is_empty() {
            return Ok(());
        }
        let singles: C =
            self.board.changed.iter().copied().filter(|&cell| !self.board.of(cell).has_several()).collect();
        for cell in singles.iter() {
            let other_digits = self.position.all_digits() - self.board.of(cell);
            for peer in self.position.peers(cell).iter() {
                self.keep(peer, other_digits)?;
            }
        }
        self.changed |= self.board.changed.drain(..).collect();
        Ok(())
    }

    /// Checks that in each unit with a changed cell, every cell can get a digit of its own.
    pub fn check_units(&self) -> Result<(), DeadEnd> {
        for (place, house) in self.position.houses().enumerate() {
            if !house.cells.meets(self.changed) {
                continue;
            }
            // No other cell has a filled cell's digit, so filled cells take no part.
            let mut options = [Digits::NONE; MOST_DIGITS];
            let mut count = 0;
            for cell in (house.cells & self.position.open).iter() {
                options[count] = self.board.of(cell);
                count += 1;
            }
            if let Some(digits) = overbooked_digits(&options[..count]) {
                return Err(DeadEnd::Crowded { house: place, digits });
            }
        }
        Ok(())
    }

    /// Whether a supposition comes to a dead end by some `moves`.
    pub fn fails(&mut self, base: &[Digits], supposition: Supposition, moves: &[Move]) -> bool {
        self.suppose(base, supposition).is_err() || self.play(moves).is_err()
    }

    /// Goes on from where it stands with some `moves`, and then checks the units.
    pub fn play(&mut self, moves: &[Move]) -> Result<(), DeadEnd> {
        self.settle()?;
        for next in moves {
            self.make(next)?;
        }
        self.check_units()
    }
}

/// If some cells with these `options` can't each get a digit of their own, returns digits that are all that a greater
/// number of the cells have.
fn overbooked_digits(options: &[Digits]) -> Option<Digits> {
    let mut matching = Matching {
        options,
        holders: [0; MOST_DIGITS + 1],
        free: Digits::up_to(MOST_DIGITS),
        tried: Digits::NONE,
    };
    for cell in 0..options.len() {
        // Most cells find a free digit, which is quicker to see here than in a call that may recurse.
        if matching.assign_free(cell) {
            continue;
        }
        matching.tried = Digits::NONE;
        if !matching.assign(cell) {
            return Some(matching.tried);
        }
    }
    None
}

/// A matching of cells with different digits, which grows by augmenting paths.
struct Matching<'a> {
    options: &'a [Digits],
    /// For each digit that isn't free, the cell that has it.
    holders: [usize; MOST_DIGITS + 1],
    free: Digits,
    /// The digits whose holders the search for one path has looked at.
    tried: Digits,
}

impl Matching<'_> {
    /// Gives a cell a free digit, and returns whether it has one.
    #[inline(always)]
    fn assign_free(&mut self, cell: usize) -> bool {
        let Some(digit) = (self.options[cell] & self.free).iter().next() else { return false };
        self.free -= Digits::only(digit);
        self.holders[usize::from(digit)] = cell;
        true
    }

    /// Gives a cell a free digit, or else one whose holder can move to another. Returns whether it could.
    fn assign(&mut self, cell: usize) -> bool {
        if self.assign_free(cell) {
            return true;
        }
        let untried = self.options[cell] - self.tried;
        self.tried |= untried;
        for digit in untried.iter() {
            if self.assign(self.holders[usize::from(digit)]) {
                self.holders[usize::from(digit)] = cell;
                return true;
            }
        }
        false
    }
}
