//! Innies and outies: whole units have a known total, so the sums in them tell the sum of what is left.

use super::{Clue, Look, Origin, Question};
use crate::budget::{Budget, OutOfTime};
use crate::logic::cells::{CellSet, Marks};
use crate::logic::position::Position;
use crate::logic::step::{Effect, Step};
use crate::logic::structure::Structure;
use crate::logic::technique::Technique;
use crate::rules::{CompiledRules, Primitive, Remainder, Sum, innies_and_outies};

/// Nobody adds up more.
const MOST_CELLS: usize = 8;

/// How much a player has to add up. Each is its rating.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Span {
    OneCellOfOneUnit = 19,
    OneCell = 24,
    /// Up to four cells, all inside or all outside.
    FewOfOneUnit = 31,
    Few = 35,
    /// Up to four, on both sides.
    FewOnBothSides = 46,
    Many = 53,
}

impl<C: CellSet> Clue<C> {
    pub fn derived(
        rules: &CompiledRules,
        structure: &Structure<C>,
        budget: &Budget,
    ) -> Result<Vec<Self>, OutOfTime> {
        let sums: Vec<&Sum> = rules.sums().collect();
        let groups: Vec<C> = rules.units().map(|unit| unit.cells.iter().copied().collect()).collect();
        let names: Vec<_> = groups
            .iter()
            .map(|&cells| Some(structure.houses.iter().find(|house| house.cells == cells)?.name))
            .collect();
        let clue = |Remainder { sum, area, taken }| {
            let units = area.iter().map(|&unit| names[unit]).collect::<Option<_>>()?;
            let inside = area.iter().fold(C::NONE, |all, &unit| all | groups[unit]);
            let cells = sum.terms.iter().map(|term| term.0).collect();
            (!sum.terms.is_empty())
                .then(|| Self::new(Origin::Area { units, inside, taken }, cells, vec![Primitive::Sum(sum)]))
        };
        Ok(innies_and_outies(&sums, rules, MOST_CELLS, budget)?.into_iter().filter_map(clue).collect())
    }

    fn classify(&self, position: &Position<C>) -> Option<(Technique, Span)> {
        let Origin::Area { units, inside, .. } = &self.origin else { return None };
        let open = self.set & position.open;
        let (count, is_one_unit) = (open.len(), units.len() == 1);
        let technique = match (open.meets(*inside), (open - *inside).is_empty()) {
            (true, false) => Technique::InnieOutie,
            (true, true) => Technique::Innie,
            (false, _) => Technique::Outie,
        };
        let span = match count {
            1 if is_one_unit => Span::OneCellOfOneUnit,
            1 => Span::OneCell,
            2..=4 if technique == Technique::InnieOutie => Span::FewOnBothSides,
            2..=4 if is_one_unit => Span::FewOfOneUnit,
            2..=4 => Span::Few,
            _ => Span::Many,
        };
        Some((technique, span))
    }

    /// The cage of which it is a part with a known sum.
    pub(super) fn split_cage<'a>(&self, position: &Position<'a, C>) -> Option<&'a Self> {
        let [Primitive::Sum(sum)] = &self.primitives[..] else { return None };
        let open = self.set & position.open;
        let is_part = open.has_several() && sum.terms.iter().all(|term| term.1 == 1);
        position.structure.clues.iter().find(|cage| is_part && cage.is_cage() && (open - cage.set).is_empty())
    }
}

pub fn find<C: CellSet>(position: &Position<C>, span: Span) -> Option<Step<C>> {
    let (first, rating) = (position.structure.clues.len(), span as u8);
    let all = if first == 0 { &[] } else { position.structure.innies(position.rules, position.budget) };
    let is_single = matches!(span, Span::OneCell | Span::OneCellOfOneUnit);
    let alike = all.iter().enumerate().filter(|(_, clue)| {
        (clue.set & position.open).is_single() == is_single
            && clue.classify(position).is_some_and(|found| found.1 == span)
    });
    position.ask(Look::Innies, alike, |index, clue| {
        let (number, (technique, _)) = ((first + index) as u32, clue.classify(position)?);
        if !is_single {
            let technique =
                if clue.split_cage(position).is_some() { Technique::SplitCage } else { technique };
            return Question { number, is_marked: true }.ask(position, technique, rating);
        }
        let (cell, mut digits) = ((clue.set & position.open).first(), position.all_digits());
        clue.narrow(position, |cell| position.unmarked(cell), |_, left| digits = left)?;
        let digit = Some(digits.first()).filter(|_| !digits.has_several())?;
        Some(Step::new(technique, rating, Effect::Place(cell, digit), clue.set, move |at: &Position<C>| {
            at.clue(number)
                .why(at, C::only(cell), &|cell| at.unmarked(cell))
                .members(Marks::<C>::only(cell, digit))
                .counting(at.all_digits(), at.clue(number).set - at.open)
        }))
    })
}
