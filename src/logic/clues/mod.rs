//! Cages, lines, dots and the sums that follow from them, as a player reasons with each by itself.

mod arithmetic;
mod clashes;
mod innies;
mod joined;
mod sentences;
mod stated;
mod story;
mod suppose;

use std::mem::take;
use std::sync::OnceLock;

pub use self::clashes::Clashes;
pub use self::innies::{Span, find as innies};
pub use self::joined::find as joined_sums;
pub use self::sentences::noun;
pub use self::stated::{Question, by_candidates, by_filled_cells, forced, needed_digit};
pub use self::suppose::{Supposition, find as suppose};
use super::cells::{CellSet, Marks};
use super::position::Position;
use super::structure::Unit;
use crate::budget::{Budget, OutOfTime};
use crate::model::{Digits, Source};
use crate::rules::{Candidates, CompiledRules, ConstraintKind, Primitive, Propagator, reason, sweep};

/// A derived sum with more open cells than this takes no part in chains, nor a stated clue with twice as many.
const NEAR: usize = 4;
const MUCH_WORK: usize = 4096;
const MOST_WORK_FOR_REASON: usize = 1 << 20;

/// One thing that a player can reason with: a primitive, or a whole thermometer.
pub struct Clue<C> {
    /// In order.
    pub cells: Vec<usize>,
    pub set: C,
    origin: Origin<C>,
    primitives: Vec<Primitive>,
    /// Most derived sums are never looked at closely.
    propagators: OnceLock<Vec<Box<dyn Propagator>>>,
}

enum Origin<C> {
    Cage(Source),
    Thermo(Source),
    /// A part of any other constraint, or of a flag; and the id of its rule.
    Rule(Option<Source>, &'static str),
    /// The whole of one whose primitives have no words.
    Stated(Option<Source>, &'static str),
    /// What is left of some units once some sums, by their places among the rules' sums, are taken away.
    Area {
        units: Vec<Unit>,
        inside: C,
        taken: Vec<usize>,
    },
    /// Two stated sums as one, and a unit that they share.
    Joined([u32; 2], Unit),
}

/// What the finders keep between their calls.
#[derive(Clone, Default)]
pub struct Scratch {
    /// The parts of a board for a clue to narrow.
    digits: Vec<Digits>,
    changed: Vec<usize>,
    /// By way of looking and by clue: what its cells were like when it last had nothing to say.
    quiet: [Vec<u64>; 6],
}

impl Scratch {
    pub fn forget(&mut self) {
        self.quiet.iter_mut().for_each(Vec::clear);
    }
}

/// The ways of looking at a clue.
#[derive(Clone, Copy)]
enum Look {
    Forced,
    FilledCells,
    Candidates,
    NeededDigit,
    Innies,
    Joined,
}

impl<C: CellSet> Clue<C> {
    fn new(origin: Origin<C>, cells: Vec<usize>, primitives: Vec<Primitive>) -> Self {
        Self { set: cells.iter().copied().collect(), cells, origin, primitives, propagators: OnceLock::new() }
    }

    pub fn stated(rules: &CompiledRules, budget: &Budget) -> Result<Vec<Self>, OutOfTime> {
        let mut clues = Vec::new();
        for (index, condition) in rules.conditions().iter().enumerate() {
            if index % 64 == 63 || condition.primitives.len() > 64 {
                budget.check()?;
            }
            let kind = ConstraintKind::named(condition.rule.id);
            let whole = |origin| Self::new(origin, condition.cells.clone(), condition.primitives.clone());
            let id = condition.rule.id;
            if condition.primitives.iter().any(Primitive::is_opaque) {
                clues.push(whole(Origin::Stated(condition.source, id)));
                continue;
            }
            match (condition.source, kind) {
                (_, Some(ConstraintKind::Digits)) => {}
                (Some(cage @ Source::Cage(_)), _) => clues.push(whole(Origin::Cage(cage))),
                (Some(source), Some(ConstraintKind::Thermo)) => clues.push(whole(Origin::Thermo(source))),
                (source, _) => {
                    let part = |each: &Primitive| {
                        Self::new(Origin::Rule(source, id), each.cells(), vec![each.clone()])
                    };
                    clues.extend(condition.primitives.iter().map(part));
                }
            }
        }
        Ok(clues)
    }

    /// The candidates that it rules out where each of its cells has only its `options`. `None` if none would do.
    pub fn rules_out(&self, position: &Position<C>, options: impl Fn(usize) -> Digits) -> Option<Marks<C>> {
        let mut marks = Marks::NONE;
        self.narrow(position, &options, |cell, left| {
            marks.add(cell, (position.candidates[cell] & options(cell)) - left)
        })?;
        Some(marks)
    }

    /// Shows `visit` each cell that it narrows, with what is left.
    fn narrow(
        &self,
        position: &Position<C>,
        options: impl Fn(usize) -> Digits,
        mut visit: impl FnMut(usize, Digits),
    ) -> Option<()> {
        let propagators = self.propagators(position);
        if self.cost(position) > MUCH_WORK && position.budget.check().is_err() {
            // Saying nothing is sound, and the steps end at their next look at the clock.
            return Some(());
        }
        let Scratch { digits, changed, .. } = &mut *position.scratch.borrow_mut();
        digits.resize(position.board.len(), Digits::NONE);
        changed.clear();
        for &cell in &self.cells {
            digits[cell] = Some(options(cell)).filter(|digits| !digits.is_empty())?;
        }
        let mut board =
            Candidates { digits: take(digits), changed: take(changed), peers: &position.structure.no_peers };
        let outcome = sweep(propagators, &mut board);
        (*digits, *changed) = (board.digits, board.changed);
        outcome.ok().map(|()| changed.iter().for_each(|&cell| visit(cell, digits[cell])))
    }

    fn propagators(&self, position: &Position<C>) -> &[Box<dyn Propagator>] {
        self.propagators
            .get_or_init(|| self.primitives.iter().map(|each| each.propagator(position.rules, &[])).collect())
    }

    /// Of some of its `cells`, those on whose `options` it rests that it narrows the `targets`.
    fn reason(&self, position: &Position<C>, cells: C, targets: C, options: &dyn Fn(usize) -> Digits) -> C {
        if targets.is_empty() || cells.len() * self.cost(position) > MOST_WORK_FOR_REASON {
            return cells;
        }
        let board =
            Candidates::new((0..position.board.len()).map(options).collect(), &position.structure.no_peers);
        let (cells, targets) = (Vec::from_iter(cells.iter()), Vec::from_iter(targets.iter()));
        reason(self.propagators(position), &board, (&cells, &targets), position.all_digits())
            .into_iter()
            .collect()
    }

    /// About how many cells one look at it takes in.
    fn cost(&self, position: &Position<C>) -> usize {
        match self.origin {
            Origin::Stated(..) => self.propagators(position).iter().map(|each| each.cost()).sum(),
            _ => self.cells.len(),
        }
    }

    /// Whether it has few enough open cells for a chain to pass through it.
    pub fn is_near(&self, position: &Position<C>) -> bool {
        let most = if matches!(self.origin, Origin::Area { .. }) { NEAR } else { 2 * NEAR + 1 };
        (2..=most).contains(&(self.set & position.open).len())
    }

    fn is_cage(&self) -> bool {
        matches!(self.origin, Origin::Cage(_))
    }
}

impl<'a, C: CellSet> Position<'a, C> {
    /// By its place among [`Self::all_clues`]. Joined sums are counted back from the highest number.
    pub fn clue(&self, number: u32) -> &'a Clue<C> {
        let (place, stated) = (number as usize, &self.structure.clues);
        match stated.get(place) {
            Some(clue) => clue,
            None if number > u32::MAX / 2 => &self.structure.joined()[!number as usize],
            None => &self.structure.innies(self.rules, self.budget)[place - stated.len()],
        }
    }

    /// The first that `find` makes of some numbered `clues`. Those that had nothing to say, and whose cells haven't
    /// changed since, are passed over.
    fn ask<T>(
        &self,
        look: Look,
        clues: impl Iterator<Item = (usize, &'a Clue<C>)>,
        mut find: impl FnMut(usize, &Clue<C>) -> Option<T>,
    ) -> Option<T> {
        let mut work = 0;
        for (number, clue) in clues.filter(|(_, clue)| clue.set.meets(self.open)) {
            // Both only ever fall, so that no change goes unnoticed.
            let state = match look {
                Look::Forced | Look::FilledCells => (clue.set & self.open).len() as u64,
                _ => clue.cells.iter().map(|&cell| u64::from(self.candidates[cell].0)).sum(),
            };
            if self.scratch.borrow().quiet[look as usize].get(number) == Some(&state) {
                continue;
            }
            work += clue.cells.len();
            if (work > 256 && self.budget.check().is_err()) || self.is_late() {
                break;
            }
            if let Some(found) = find(number, clue) {
                return Some(found);
            }
            let quiet = &mut self.scratch.borrow_mut().quiet[look as usize];
            quiet.resize(quiet.len().max(number + 1), 0);
            quiet[number] = state;
        }
        None
    }
}
