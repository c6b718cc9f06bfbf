//! Patterns that would give a proper puzzle a second solution: unique and hidden rectangles, loops, and BUG.
//!
//! Another rule may tell the two solutions apart, so these look only at cells that answer to their units alone.

use super::cells::{CellSet, digits};
use super::choices::Wanted;
use super::position::Position;
use super::step::{Step, keep_easier};
use super::structure::House;
use super::technique::Technique;
use super::why::{Role, Why};
use crate::model::{Cell, Digits};
use crate::words::Joint::And;
use crate::words::{Phrase, say};

const LONGEST_LOOP: usize = 12;
/// The steps of the search from one cell. Only the open spaces of large grids can use them up.
const EFFORT: usize = 100_000;

/// Cells that all have two digits, and that could swap them if they had nothing else.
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
            1 => self.removing(0, None, pair, exits, move |at| say::escape_by_other(at.any_cell(exits))),
            _ if !extras.has_several() => {
                self.removing(0, None, extras, position.seeing_all(exits), move |at| {
                    say::escape_by_digit(at.any_cell(exits), extras.first().into())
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
            say::escape_beside_digit(at.any_cell(exits), digit.into(), unit.name.into())
        })
    }

    /// The exits act as one cell with the extra digits, and make a naked set with `size` others.
    fn by_naked_set(self, unit: House<C>, size: usize, extras: Digits) -> Option<Step<C>> {
        let (others, exits) = (unit.cells - self.exits, self.exits);
        self.position.choose_cells(others, Wanted::new(size, size + 1), extras, |cells, digits| {
            self.removing(size, Some(unit), digits, others - cells, move |at| {
                let (exits, extras, digits) =
                    (at.any_cell(exits), Phrase::any_of(extras), Phrase::all_of(digits));
                say::escape_into_naked_set(exits, extras, at.all_cells(cells), digits, unit.name.into())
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
                say::escape_into_hidden_set(
                    at.all_cells(exits),
                    Phrase::all_of(digits),
                    unit.name.into(),
                    at.all_cells(cells),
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
        escape: impl Fn(&Position<C>) -> Phrase + 'static,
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
                Why::new(say::deadly(at.all_cells(cells), Phrase::all_of(pair), escape(at)))
                    .units(unit.map(|unit| unit.name))
                    .members(members)
                    .with(Role::Pivot, pivots)
                    .counting(at.all_digits(), cells)
                    .counting(
                        if harder == 0 { pair } else { at.all_digits() },
                        unit.map_or(C::NONE, |unit| unit.cells),
                    )
            },
        )
    }
}

/// One corner of a rectangle has just two digits. If one of them has no other places in the two lines of the far
/// corner, that corner can't hold the other.
pub fn hidden_rectangle<C: CellSet>(position: &Position<C>) -> Option<Step<C>> {
    let (extent, free) = (position.rules.extent(), position.open & position.structure.free);
    (position.pairs() & free).iter().take_while(|_| !position.is_late()).find_map(|near| {
        let pair = position.candidates[near];
        let allowed = pair.iter().fold(free, |cells, digit| cells & position.places[digit]);
        allowed.iter().find_map(|far| {
            let (a, b) = (extent.cell(near), extent.cell(far));
            let sides = [Cell { row: a.row, col: b.col }, Cell { row: b.row, col: a.col }]
                .map(|cell| extent.index(cell));
            let halves: [C; 2] = [[near, far], sides].map(C::from_iter);
            let cells = Some(halves[0] | halves[1])
                .filter(|&cells| cells.len() == 4 && (cells - allowed).is_empty())?;
            let is_even = |house: &House<C>| halves.iter().all(|&half| (house.cells & half).is_single());
            cells.iter().flat_map(|cell| position.houses_of(cell)).all(is_even).then_some(())?;
            pair.iter().find_map(|digit| {
                let other = pair - Digits::only(digit);
                let line = |side| {
                    let ends = C::only(far) | C::only(side);
                    position.holding(ends).filter(|&house| position.places_in(digit, house) == ends).last()
                };
                let (lines, marks) =
                    ([line(sides[0])?, line(sides[1])?], position.marks(other, C::only(far)));
                Step::removing(Technique::HiddenRectangle, 48, marks, cells, move |at: &Position<C>| {
                    let units = lines.map(|line| line.name);
                    let escape = say::hidden_rectangle(
                        digit.into(),
                        And.of(units),
                        at.name(far),
                        other.first().into(),
                        at.name(near),
                    );
                    Why::new(say::deadly(at.all_cells(cells), Phrase::all_of(pair), escape))
                        .units(units)
                        .members(at.marks(pair, cells))
                        .counting(at.all_digits(), C::only(near))
                        .counting(Digits::only(digit), lines[0].cells | lines[1].cells)
                })
            })
        })
    })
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
        Why::new(say::bug(extra.into(), at.all_cells(exits), at.any_cell(exits)))
            .with(Role::Pivot, at.marks(Digits::only(extra), exits))
            .counting(at.all_digits(), at.structure.all)
    })
}
