//! Patterns that would give a proper puzzle a second solution: unique rectangles and loops, and BUG.
//!
//! Another rule may tell the two solutions apart, so these look only at cells that answer to their units alone.

use super::cells::{CellSet, digits};
use super::choices::Wanted;
use super::position::Position;
use super::step::{Step, keep_easier};
use super::structure::House;
use super::technique::Technique;
use super::words::{Role, Why, all_digits, any_digit};
use crate::model::Digits;

const LONGEST_LOOP: usize = 12;
/// The steps of the search from one cell. Only the open spaces of large grids can use them up.
const EFFORT: usize = 100_000;

/// C that all have two digits, and that could swap them if they had nothing else.
#[derive(Clone, Copy)]
struct Loop<'a, C: CellSet> {
    position: &'a Position<'a, C>,
    pair: Digits,
    cells: C,
    /// The cells that have other digits too.
    exits: C,
}

pub fn loops<C: CellSet>(position: &Position<C>) -> Option<Step<C>> {
    let (pairs, mut best) = (position.pairs(), None);
    let mut unused = position.open & position.structure.free;
    for start in (pairs & unused).iter().take_while(|_| !position.is_late()) {
        let pair = position.candidates[start];
        let allowed = pair.iter().fold(unused, |cells, digit| cells & position.places[digit]);
        // A loop is found from its first two-candidate cell only.
        unused -= C::only(start);
        let mut search = LoopSearch { position, pair, pairs, allowed, effort: EFFORT, best };
        search.grow([C::only(start), C::NONE]);
        best = search.best;
    }
    best
}

struct LoopSearch<'a, C: CellSet> {
    position: &'a Position<'a, C>,
    pair: Digits,
    pairs: C,
    allowed: C,
    effort: usize,
    best: Option<Step<C>>,
}

impl<C: CellSet> LoopSearch<'_, C> {
    /// The two `halves` would take one digit each, so a unit needs one cell of both, or none.
    fn grow(&mut self, halves: [C; 2]) {
        let cells = halves[0] | halves[1];
        let exits = cells - self.pairs;
        self.effort = self.effort.saturating_sub(1);
        if self.effort == 0 || exits.len() > 2 && (self.position.digits_in(exits) - self.pair).has_several() {
            return;
        }
        let is_lopsided = |unit: &&House<C>| unit.cells.meets(halves[0]) != unit.cells.meets(halves[1]);
        let Some(unit) = cells.iter().flat_map(|cell| self.position.houses_of(cell)).find(is_lopsided) else {
            let found = Loop { position: self.position, pair: self.pair, cells, exits };
            return keep_easier(&mut self.best, found.step());
        };
        let half = usize::from(unit.cells.meets(halves[0]));
        for cell in ((unit.cells & self.allowed) - cells).iter() {
            if cells.len() < LONGEST_LOOP
                && !self.position.houses_of(cell).iter().any(|unit| unit.cells.meets(halves[half]))
            {
                let mut grown = halves;
                grown[half] |= C::only(cell);
                self.grow(grown);
            }
        }
    }
}

impl<C: CellSet> Loop<'_, C> {
    fn step(self) -> Option<Step<C>> {
        let Self { position, pair, exits, .. } = self;
        let extras = position.digits_in(exits) - pair;
        match exits.len() {
            0 => None,
            1 => self.removing(0, None, pair, exits, move |at| {
                format!("{} must hold something else", at.any_cell(exits))
            }),
            _ if !extras.has_several() => {
                self.removing(0, None, extras, position.seeing_all(exits), move |at| {
                    format!("{} must be {}", at.any_cell(exits), extras.first())
                })
            }
            _ => position.holding(exits).find_map(|unit| self.by_locked_digit(unit)).or_else(|| {
                (1..=6).find_map(|size| {
                    position.holding(exits).find_map(|unit| {
                        self.by_hidden_set(unit, size).or_else(|| self.by_naked_set(unit, size - 1, extras))
                    })
                })
            }),
        }
    }

    /// One exit must hold one digit of the pair, so neither can hold the other.
    fn by_locked_digit(self, unit: House<C>) -> Option<Step<C>> {
        let (digit, exits) =
            (self.pair.iter().find(|&digit| self.position.places_in(digit, unit) == self.exits)?, self.exits);
        self.removing(0, Some(unit), self.pair - Digits::only(digit), exits, move |at| {
            format!(
                "{} must hold something else, and the other one is needed for the {digit} of {}",
                at.any_cell(exits),
                unit.name
            )
        })
    }

    /// The exits act as one cell with the extra digits, and make a naked set with `size` others.
    fn by_naked_set(self, unit: House<C>, size: usize, extras: Digits) -> Option<Step<C>> {
        let (others, exits) = (unit.cells - self.exits, self.exits);
        self.position.choose_cells(others, Wanted::new(size, size + 1), extras, |cells, digits| {
            self.removing(size, Some(unit), digits, others - cells, move |at| {
                let (exits, extras, unit) = (at.any_cell(exits), any_digit(extras), unit.name);
                format!(
                    "{exits} must be {extras}, and with {} uses up {} in {unit}",
                    at.all_cells(cells),
                    all_digits(digits)
                )
            })
        })
    }

    /// The exits hold at most one of the pair, which so makes a hidden set with `size` other cells.
    fn by_hidden_set(self, unit: House<C>, size: usize) -> Option<Step<C>> {
        let Self { position, pair, exits, .. } = self;
        let others = unit.cells - exits;
        let start = Some(position.marks(pair, others).cells()).filter(|cells| !cells.is_empty())?;
        let strangers = position.all_digits() - position.digits_in(exits);
        position.choose_digits(strangers, others, Wanted::new(size - 1, size), start, |digits, cells| {
            let digits = digits | pair;
            self.removing(size - 1, Some(unit), position.all_digits() - digits, cells, move |at| {
                let (exits, digits, unit) = (at.all_cells(exits), all_digits(digits), unit.name);
                format!(
                    "{exits} may take only one of {digits}, and in {unit} the rest must fill {}",
                    at.all_cells(cells)
                )
            })
        })
    }

    fn removing(
        self,
        harder: usize,
        unit: Option<House<C>>,
        digits: Digits,
        from: C,
        escape: impl Fn(&Position<C>) -> String + 'static,
    ) -> Option<Step<C>> {
        let Self { pair, cells, exits, .. } = self;
        let (technique, rating) = match cells.len() {
            4 => (Technique::UniqueRectangle, 45),
            6 => (Technique::UniqueLoop, 46),
            8 => (Technique::UniqueLoop, 47),
            _ => (Technique::UniqueLoop, 50),
        };
        Step::removing(
            technique,
            rating + harder as u8,
            self.position.marks(digits, from),
            cells,
            move |at: &Position<C>| {
                let (members, pivots) = (at.marks(pair, cells), at.marks(at.all_digits() - pair, exits));
                let (cells, pair) = (at.all_cells(cells), all_digits(pair));
                let words = format!(
                    "If {cells} held only {pair}, the two could swap and the puzzle would have two solutions. Hence {}",
                    escape(at)
                );
                Why::new(words).units(unit.map(|unit| unit.name)).members(members).with(Role::Pivot, pivots)
            },
        )
    }
}

/// Bivalue universal grave: but for one digit in a few cells, every cell has two candidates, and every
/// digit two places in each unit. Such a board has no solution or several.
pub fn bug<C: CellSet>(position: &Position<C>) -> Option<Step<C>> {
    let exits = position.open - position.pairs();
    if exits.is_empty()
        || !(position.open - position.structure.free).is_empty()
        || exits.iter().any(|cell| position.candidates[cell].len() != 3)
    {
        return None;
    }
    let extra =
        digits::<C>().filter(|&extra| (exits - position.places[extra]).is_empty()).find(|&extra| {
            let left =
                |digit, unit| position.places_in(digit, unit) - if digit == extra { exits } else { C::NONE };
            position.houses().all(|unit| digits::<C>().all(|digit| matches!(left(digit, unit).len(), 0 | 2)))
        })?;
    let (rating, marks) = match exits.has_several() {
        false => (56, position.marks(position.all_digits() - Digits::only(extra), exits)),
        true => (57, position.marks(Digits::only(extra), position.seeing_all(exits))),
    };
    Step::removing(Technique::Bug, rating, marks, exits, move |at: &Position<C>| {
        let words = format!(
            "Without the {extra} in {}, every empty cell would have two candidates and every digit two places in each \
             unit, and such a board never has exactly one solution. Hence {} is {extra}",
            at.all_cells(exits),
            at.any_cell(exits),
        );
        Why::new(words).with(Role::Pivot, at.marks(Digits::only(extra), exits))
    })
}
