//! What one cage or constraint tells: by its filled cells, by its candidates, and by a digit that it needs.

use super::{Clue, Look, Origin};
use crate::logic::cells::{CellSet, Marks};
use crate::logic::position::Position;
use crate::logic::step::{Effect, Step};
use crate::logic::technique::Technique;
use crate::model::Digits;

impl<C: CellSet> Position<'_, C> {
    /// A filled cell's digit, or else every digit: what a player without pencil marks sees.
    pub(super) fn unmarked(&self, cell: usize) -> Digits {
        if self.board[cell] == 0 { self.all_digits() } else { self.options(cell) }
    }

    fn ask_stated(
        &self,
        look: Look,
        mut find: impl FnMut(u32, &Clue<C>) -> Option<Step<C>>,
    ) -> Option<Step<C>> {
        self.ask(look, self.structure.clues.iter().enumerate(), |number, clue| find(number as u32, clue))
    }
}

/// The filled cells leave another one digit.
pub fn forced<C: CellSet>(position: &Position<C>) -> Option<Step<C>> {
    position.ask_stated(Look::Forced, |number, clue| {
        if clue.is_cage() && (clue.set & position.open).has_several() {
            return None;
        }
        let mut found = None;
        clue.narrow(
            position,
            |cell| position.unmarked(cell),
            |cell, left| {
                found = found.or((!left.has_several()).then_some((cell, left.first())));
            },
        )?;
        let (cell, digit) = found?;
        let (technique, rating) =
            if clue.is_cage() { (Technique::LastInCage, 11) } else { (Technique::ForcedByRule, 13) };
        Some(Step::new(technique, rating, Effect::Place(cell, digit), clue.set, move |at: &Position<C>| {
            at.clue(number)
                .why(at, C::only(cell), |cell| at.unmarked(cell))
                .members(Marks::<C>::only(cell, digit))
        }))
    })
}

/// The filled cells limit the others.
pub fn by_filled_cells<C: CellSet>(position: &Position<C>) -> Option<Step<C>> {
    position.ask_stated(Look::FilledCells, |number, clue| {
        let technique = if clue.is_cage() { Technique::CageCombination } else { Technique::RuleLimit };
        removing(position, number, technique, 14, |at, cell| at.unmarked(cell))
    })
}

/// A candidate fits none of the others.
pub fn by_candidates<C: CellSet>(position: &Position<C>) -> Option<Step<C>> {
    position.ask_stated(Look::Candidates, |number, clue| {
        let technique = if clue.is_cage() { Technique::CageCombination } else { Technique::RuleFit };
        removing(position, number, technique, 22, |at, cell| at.options(cell))
    })
}

/// The step that removes what a clue rules out, where its cells have these `options`.
pub(super) fn removing<C: CellSet>(
    position: &Position<C>,
    number: u32,
    technique: Technique,
    rating: u8,
    options: fn(&Position<C>, usize) -> Digits,
) -> Option<Step<C>> {
    let clue = position.clue(number);
    let mut marks = clue.rules_out(position, |cell| options(position, cell))?;
    // Each cell of a thermometer has a reason of its own.
    if let (Origin::Thermo(_), Some(&cell)) =
        (&clue.origin, clue.cells.iter().find(|&&cell| marks.cells().contains(cell)))
    {
        marks = Marks::from_fn(|digit| marks[digit] & C::only(cell));
    }
    Step::removing(technique, rating, marks, clue.set, move |at: &Position<C>| {
        let clue = at.clue(number);
        let left = Marks::from_fn(|digit| (at.places[digit] & clue.set) - marks[digit]);
        clue.why(at, marks.cells(), |cell| options(at, cell)).members(left)
    })
}

/// A cage, or else another clue, can't do without a digit, which so leaves the cells that see all its places.
pub fn needed_digit<C: CellSet>(position: &Position<C>, in_cages: bool) -> Option<Step<C>> {
    let (technique, rating) = if in_cages { (Technique::CageDigit, 27) } else { (Technique::RuleDigit, 29) };
    let clues = position.structure.clues.iter().enumerate().filter(|(_, clue)| clue.is_cage() == in_cages);
    position.ask(Look::NeededDigit, clues, |number, clue| {
        position.digits_in(clue.set).iter().find_map(|digit| {
            let (only, places) = (Digits::only(digit), position.places[digit] & clue.set);
            let victims = position.places[digit] & position.seeing_all(places);
            let without = |cell: usize| position.options(cell) - (position.candidates[cell] & only);
            if victims.is_empty() || clue.narrow(position, without, |_, _| {}).is_some() {
                return None;
            }
            Step::removing(
                technique,
                rating,
                position.marks(only, victims),
                clue.set,
                move |at: &Position<C>| {
                    let mut why = at.clue(number as u32).why(at, C::NONE, |cell| at.options(cell));
                    why.words += &format!(
                        ", and that takes {} {digit} in {}",
                        if matches!(digit, 8 | 11 | 18) { "an" } else { "a" },
                        at.any_cell(places)
                    );
                    why.members(at.marks(only, places))
                },
            )
        })
    })
}
