//! Patterns that would give a proper puzzle a second solution: unique rectangles and loops, and BUG.

use super::position::{Position, Unit, digits, name, seeing_all};
use super::step::{Step, all_cells, all_digits, any_cell, keep_easier, list};
use super::subsets::Choices;
use super::technique::Technique;
use crate::model::{Cells, Digits};

const LONGEST_LOOP: usize = 12;

/// Cells that all have two digits, and that could swap them if they had nothing else.
#[derive(Clone, Copy)]
struct Loop<'a> {
    position: &'a Position,
    pair: Digits,
    cells: Cells,
    /// The cells that have other digits too.
    exits: Cells,
}

pub fn loops(position: &Position) -> Option<Step> {
    let (pairs, mut best) = (position.pairs(), None);
    for start in pairs.iter() {
        let pair = position.candidates[start];
        let holders = pair.iter().fold(position.open, |cells, digit| cells & position.places[digit]);
        // A loop is found from its first two-candidate cell only.
        let allowed = holders - (pairs & Cells((1 << start) - 1));
        let mut search = LoopSearch { position, pair, pairs, allowed, best };
        search.grow([Cells::only(start), Cells::NONE]);
        best = search.best;
    }
    best
}

struct LoopSearch<'a> {
    position: &'a Position,
    pair: Digits,
    pairs: Cells,
    allowed: Cells,
    best: Option<Step>,
}

impl LoopSearch<'_> {
    /// The two `halves` would take one digit each, so a unit needs one cell of both, or none.
    fn grow(&mut self, halves: [Cells; 2]) {
        let cells = halves[0] | halves[1];
        let exits = cells - self.pairs;
        if exits.len() > 2 && (self.position.digits_in(exits) - self.pair).has_several() {
            return;
        }
        let is_lopsided = |unit: &Unit| unit.cells().meets(halves[0]) != unit.cells().meets(halves[1]);
        let Some(unit) = cells.iter().flat_map(Unit::of).find(is_lopsided) else {
            let found = Loop { position: self.position, pair: self.pair, cells, exits };
            return keep_easier(&mut self.best, found.step());
        };
        let half = usize::from(unit.cells().meets(halves[0]));
        for cell in ((unit.cells() & self.allowed) - cells).iter() {
            if cells.len() < LONGEST_LOOP
                && !Unit::of(cell).iter().any(|unit| unit.cells().meets(halves[half]))
            {
                let mut grown = halves;
                grown[half] |= Cells::only(cell);
                self.grow(grown);
            }
        }
    }
}

impl Loop<'_> {
    fn step(self) -> Option<Step> {
        let Self { position, pair, exits, .. } = self;
        let extras = position.digits_in(exits) - pair;
        match exits.len() {
            0 => None,
            1 => {
                self.removing(0, pair, exits, move || format!("{} must hold something else", any_cell(exits)))
            }
            _ if !extras.has_several() => self.removing(0, extras, seeing_all(exits), move || {
                format!("{} must be {}", any_cell(exits), extras.first())
            }),
            _ => Unit::holding(exits).find_map(|unit| self.by_locked_digit(unit)).or_else(|| {
                (1..=6).find_map(|size| {
                    Unit::holding(exits).find_map(|unit| {
                        self.by_hidden_set(unit, size).or_else(|| self.by_naked_set(unit, size - 1, extras))
                    })
                })
            }),
        }
    }

    /// One exit must hold one digit of the pair, so neither can hold the other.
    fn by_locked_digit(self, unit: Unit) -> Option<Step> {
        let (digit, exits) =
            (self.pair.iter().find(|&digit| self.position.places_in(digit, unit) == self.exits)?, self.exits);
        self.removing(0, self.pair - Digits::only(digit), exits, move || {
            format!(
                "{} must hold something else, and the other one is needed for the {digit} of {unit}",
                any_cell(exits)
            )
        })
    }

    /// The exits act as one cell with the extra digits, and make a naked set with `size` others.
    fn by_naked_set(self, unit: Unit, size: usize, extras: Digits) -> Option<Step> {
        let (others, exits) = (unit.cells() - self.exits, self.exits);
        Choices::of_cells(self.position, others).find(size, extras.0.into(), size + 1, |cells, digits| {
            let (cells, digits) = (Cells(cells), Digits(digits as u32));
            self.removing(size, digits, others - cells, move || {
                let (exits, extras) = (any_cell(exits), list(extras.iter(), "or"));
                format!(
                    "{exits} must be {extras}, and with {} uses up {} in {unit}",
                    all_cells(cells),
                    all_digits(digits)
                )
            })
        })
    }

    /// The exits hold at most one of the pair, which so makes a hidden set with `size` other cells.
    fn by_hidden_set(self, unit: Unit, size: usize) -> Option<Step> {
        let Self { position, pair, exits, .. } = self;
        let others = unit.cells() - exits;
        let start = Some(position.marks(pair, others).cells()).filter(|cells| !cells.is_empty())?;
        let strangers = Digits::up_to(9) - position.digits_in(exits);
        Choices::of_digits(position, strangers, others).find(size - 1, start.0, size, |digits, cells| {
            let (digits, cells) = (Digits(digits as u32) | pair, Cells(cells));
            self.removing(size - 1, Digits::up_to(9) - digits, cells, move || {
                let (exits, digits) = (all_cells(exits), all_digits(digits));
                format!(
                    "{exits} may take only one of {digits}, and in {unit} the rest must fill {}",
                    all_cells(cells)
                )
            })
        })
    }

    fn removing(
        self,
        harder: usize,
        digits: Digits,
        from: Cells,
        escape: impl Fn() -> String + Send + 'static,
    ) -> Option<Step> {
        let Self { pair, cells, .. } = self;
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
            move || {
                let (cells, pair) = (all_cells(cells), all_digits(pair));
                format!(
                    "If {cells} held only {pair}, the two could swap and the puzzle would have two solutions. Hence {}",
                    escape()
                )
            },
        )
    }
}

/// Bivalue universal grave: but for one digit in a few cells, every cell has two candidates, and every
/// digit two places in each unit. Such a board has no solution or several.
pub fn bug(position: &Position) -> Option<Step> {
    let exits = position.open - position.pairs();
    if exits.is_empty() || exits.iter().any(|cell| position.candidates[cell].len() != 3) {
        return None;
    }
    let extra = digits().filter(|&extra| (exits - position.places[extra]).is_empty()).find(|&extra| {
        let left =
            |digit, unit| position.places_in(digit, unit) - if digit == extra { exits } else { Cells::NONE };
        Unit::all().all(|unit| digits().all(|digit| matches!(left(digit, unit).len(), 0 | 2)))
    })?;
    let (rating, marks) = match exits.has_several() {
        false => (56, position.marks(Digits::up_to(9) - Digits::only(extra), exits)),
        true => (57, position.marks(Digits::only(extra), seeing_all(exits))),
    };
    Step::removing(Technique::Bug, rating, marks, exits, move || {
        format!(
            "Without the {extra} in {}, every empty cell would have two candidates and every digit two places in each \
             unit, and such a board never has exactly one solution. Hence {} is {extra}",
            all_cells(exits),
            list(exits.iter().map(name), "or"),
        )
    })
}
