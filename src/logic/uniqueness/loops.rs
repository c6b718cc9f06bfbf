//! Unique rectangles and loops: cells that share a *pair* of digits, and could swap them if they had nothing else.
//! So one of the *exits*, the cells that have *extra* digits, must hold one of those.

use crate::logic::cells::CellSet;
use crate::logic::choices::Wanted;
use crate::logic::descriptor::Category::Uniqueness;
use crate::logic::descriptor::Repertoire::Ratings;
use crate::logic::descriptor::{Descriptor, Grade};
use crate::logic::marks::Marks;
use crate::logic::position::Position;
use crate::logic::rating::Rating;
use crate::logic::scene::Scene;
use crate::logic::step::{Finder, FoundStep, keep_easier};
use crate::logic::unit::{House, Unit};
use crate::logic::why::{Role, Why};
use crate::model::Digits;
use crate::words::Phrase;

pub static UNIQUE_RECTANGLE: Descriptor =
    Descriptor::new("unique_rectangle", Uniqueness, Ratings, Rating(45)).up_to(Rating(50));
pub static UNIQUE_LOOP: Descriptor =
    Descriptor::new("unique_loop", Uniqueness, Ratings, Rating(46)).up_to(Rating(55));

const LONGEST_LOOP: usize = 12;
/// The most cells or digits of a subset that the exits take part in.
const LARGEST_SUBSET: usize = 6;
/// The most steps of the search from one cell. Only the open spaces of large grids can use them up.
const EFFORT: usize = 100_000;

/// The sentences that only this file says. The catalogues have their words.
mod say {
    pub use crate::words::say::deadly;

    crate::words::messages! {
        escape_by_other(cells)
        escape_by_digit(cells, digit)
        escape_beside_digit(cells, digit, unit)
        escape_into_naked_set(cells, extras, others, digits, unit)
        escape_into_hidden_set(cells, digits, unit, others)
    }
}

pub fn finders<C: CellSet>() -> Vec<Finder<C>> {
    vec![Finder::new(UNIQUE_RECTANGLE.grade(), |position, _| find(position))]
}

/// Grades a loop by its `length`, and a tenth harder for each `helper`: a cell or digit outside it that it needs.
fn grade_of(length: usize, helpers: usize) -> Grade {
    let tenths = helpers as u8;
    match length {
        4 => UNIQUE_RECTANGLE.harder_by(tenths),
        6 => UNIQUE_LOOP.harder_by(tenths),
        8 => UNIQUE_LOOP.harder_by(1 + tenths),
        _ => UNIQUE_LOOP.harder_by(4 + tenths),
    }
}

/// The easiest step of any loop.
fn find<C: CellSet>(position: &Position<C>) -> Option<FoundStep<C>> {
    let pairs = position.pairs();
    let mut unused = position.open & position.structure.free;
    let mut best = None;
    for start in (pairs & unused).iter() {
        if position.is_late() {
            break;
        }
        let pair = position.candidates[start];
        let allowed = position.having_all(pair, unused);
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
    /// All cells with two candidates.
    pairs: C,
    /// The cells that may join the loop.
    allowed: C,
    effort: usize,
    best: Option<FoundStep<C>>,
}

impl<C: CellSet> LoopSearch<'_, C> {
    /// Tries each way of completing a loop. Its two `halves` would take one digit each, so it is complete when each
    /// unit has a cell of both halves, or of neither.
    fn grow(&mut self, halves: [C; 2]) {
        let position = self.position;
        let cells = halves[0] | halves[1];
        let exits = cells - self.pairs;
        self.effort = self.effort.saturating_sub(1);
        // Nothing follows from more than two exits, unless they all have the same one extra digit.
        let is_hopeless = exits.len() > 2 && (position.digits_in(exits) - self.pair).has_several();
        if self.effort == 0 || is_hopeless {
            return;
        }
        let is_lopsided = |house: &&House<C>| house.cells.meets(halves[0]) != house.cells.meets(halves[1]);
        let Some(lopsided) = cells.iter().flat_map(|cell| position.houses_of(cell)).find(is_lopsided) else {
            let complete = Loop { position, pair: self.pair, cells, exits };
            keep_easier(&mut self.best, complete.step());
            return;
        };
        if cells.len() >= LONGEST_LOOP {
            return;
        }
        let missing_half = if lopsided.cells.meets(halves[0]) { 1 } else { 0 };
        for cell in ((lopsided.cells & self.allowed) - cells).iter() {
            let sees_own_half =
                position.houses_of(cell).iter().any(|house| house.cells.meets(halves[missing_half]));
            if !sees_own_half {
                let mut grown = halves;
                grown[missing_half] |= C::only(cell);
                self.grow(grown);
            }
        }
    }
}

/// A complete loop.
#[derive(Clone, Copy)]
struct Loop<'a, C: CellSet> {
    position: &'a Position<'a, C>,
    pair: Digits,
    cells: C,
    exits: C,
}

/// What follows from the fact that an exit holds an extra digit.
#[derive(Clone, Copy)]
enum Escape {
    /// The only exit loses the pair.
    OneExit,
    /// The only extra digit leaves the cells that see all exits.
    OneExtra(u8),
    /// A unit has this digit of the pair only in the exits, so neither of them can hold the other digit.
    LockedDigit(Unit, u8),
    /// The exits act as one cell with the extra digits, and make a naked set of these `digits` with some partners.
    NakedSet { unit: Unit, extras: Digits, digits: Digits },
    /// The exits hold at most one of the pair, which so is part of a hidden set of these `digits` in some partners.
    HiddenSet { unit: Unit, digits: Digits },
}

impl<C: CellSet> Loop<'_, C> {
    /// The easiest step that the loop allows.
    fn step(self) -> Option<FoundStep<C>> {
        let Self { position, pair, exits, .. } = self;
        if exits.is_empty() {
            return None;
        }
        if exits.is_single() {
            return self.removing(position.marks(pair, exits), Escape::OneExit, C::NONE);
        }
        let extras = position.digits_in(exits) - pair;
        if !extras.has_several() {
            let marks = position.marks(extras, position.seeing_all(exits));
            return self.removing(marks, Escape::OneExtra(extras.first()), C::NONE);
        }
        if let Some(step) = position.holding(exits).find_map(|house| self.by_locked_digit(house)) {
            return Some(step);
        }
        for helpers in 0..LARGEST_SUBSET {
            for house in position.holding(exits) {
                let step =
                    self.by_hidden_set(house, helpers).or_else(|| self.by_naked_set(house, helpers, extras));
                if step.is_some() {
                    return step;
                }
            }
        }
        None
    }

    fn by_locked_digit(self, house: House<C>) -> Option<FoundStep<C>> {
        let Self { position, pair, exits, .. } = self;
        let digit = pair.iter().find(|&digit| position.places_in(digit, house) == exits)?;
        let marks = position.marks(pair - Digits::only(digit), exits);
        self.removing(marks, Escape::LockedDigit(house.name, digit), C::NONE)
    }

    /// Looks for a naked set of the exits and so many `helpers`, which are other cells of their unit.
    fn by_naked_set(self, house: House<C>, helpers: usize, extras: Digits) -> Option<FoundStep<C>> {
        let others = house.cells - self.exits;
        self.position.choose_cells(others, Wanted::new(helpers, helpers + 1), extras, |partners, digits| {
            let marks = self.position.marks(digits, others - partners);
            self.removing(marks, Escape::NakedSet { unit: house.name, extras, digits }, partners)
        })
    }

    /// Looks for a hidden set of the pair and so many `helpers`, which are digits that no exit has.
    fn by_hidden_set(self, house: House<C>, helpers: usize) -> Option<FoundStep<C>> {
        let Self { position, pair, exits, .. } = self;
        let others = house.cells - exits;
        let places_of_pair = position.marks(pair, others).cells();
        if places_of_pair.is_empty() {
            return None;
        }
        let not_in_exits = position.all_digits() - position.digits_in(exits);
        position.choose_digits(
            not_in_exits,
            others,
            Wanted::new(helpers, helpers + 1),
            places_of_pair,
            |chosen, partners| {
                let digits = chosen | pair;
                let marks = position.marks(position.all_digits() - digits, partners);
                self.removing(marks, Escape::HiddenSet { unit: house.name, digits }, partners)
            },
        )
    }

    /// The step that removes `marks` by an `escape`. `partners` are the cells outside the loop of its set, if any.
    fn removing(self, marks: Marks<C>, escape: Escape, partners: C) -> Option<FoundStep<C>> {
        let Self { pair, cells, exits, .. } = self;
        FoundStep::removing(grade_of(cells.len(), escape.helpers()), marks, cells, move |at| {
            why(at, pair, &cells.to_vec(), &exits.to_vec(), escape, &partners.to_vec())
        })
    }
}

impl Escape {
    /// How many cells outside the loop its naked set has, or how many digits outside the pair its hidden set has.
    fn helpers(self) -> usize {
        match self {
            Self::OneExit | Self::OneExtra(_) | Self::LockedDigit(..) => 0,
            Self::NakedSet { digits, .. } => digits.len() - 1,
            Self::HiddenSet { digits, .. } => digits.len() - 2,
        }
    }

    fn unit(self) -> Option<Unit> {
        match self {
            Self::OneExit | Self::OneExtra(_) => None,
            Self::LockedDigit(unit, _) | Self::NakedSet { unit, .. } | Self::HiddenSet { unit, .. } => {
                Some(unit)
            }
        }
    }

    fn words(self, at: &dyn Scene, exits: &[usize], partners: &[usize]) -> Phrase {
        match self {
            Self::OneExit => say::escape_by_other(at.any_cell(exits)),
            Self::OneExtra(digit) => say::escape_by_digit(at.any_cell(exits), digit.into()),
            Self::LockedDigit(unit, digit) => {
                say::escape_beside_digit(at.any_cell(exits), digit.into(), unit.into())
            }
            Self::NakedSet { unit, extras, digits } => say::escape_into_naked_set(
                at.any_cell(exits),
                Phrase::any_of(extras),
                at.all_cells(partners),
                Phrase::all_of(digits),
                unit.into(),
            ),
            Self::HiddenSet { unit, digits } => say::escape_into_hidden_set(
                at.all_cells(exits),
                Phrase::all_of(digits),
                unit.into(),
                at.all_cells(partners),
            ),
        }
    }
}

fn why(
    at: &dyn Scene,
    pair: Digits,
    cells: &[usize],
    exits: &[usize],
    escape: Escape,
    partners: &[usize],
) -> Why {
    let words = say::deadly(at.all_cells(cells), Phrase::all_of(pair), escape.words(at, exits, partners));
    let why = Why::new(words)
        .members(at, pair, cells)
        .marking(Role::Pivot, at, at.all_digits() - pair, exits)
        .counting(at.all_digits(), cells);
    let Some(unit) = escape.unit() else { return why };
    let digits_in_unit = if escape.helpers() == 0 { pair } else { at.all_digits() };
    why.units(&[unit]).counting(digits_in_unit, &at.cells_of_units(&[unit]))
}
