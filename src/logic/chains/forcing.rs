//! Nishio, and cell, region and dynamic forcing chains: an assumption that contradicts itself, or some
//! assumptions, one of which must hold, that all lead to the same end.

use super::implications::{Implications, Numbering, Reach};
use crate::logic::cells::{CellSet, Marks, digits};
use crate::logic::position::Position;
use crate::logic::step::{Effect, Statement, Step};
use crate::logic::structure::House;
use crate::logic::technique::{Rating, Technique};
use crate::logic::why::Why;
use crate::model::Digits;
use crate::words::{Phrase, say};

/// Why one of some assumptions must hold.
#[derive(Clone, Copy)]
enum Split<C> {
    /// There is one assumption, and it fails.
    Contradiction,
    Candidate,
    Cell(usize),
    Region(House<C>, u8),
}

type Cases<'a, C> = Vec<&'a Implications<'a, C>>;

struct Best<'a, C: CellSet> {
    /// The statements in all its proofs. A better chain must have fewer.
    length: usize,
    found: Option<(Split<C>, Cases<'a, C>, Statement)>,
}

/// The shortest chain of its kind.
pub fn find<C: CellSet>(position: &Position<C>, reach: Reach) -> Option<Step<C>> {
    let numbering = Numbering::new(position)?;
    let is_late =
        || (C::IS_LARGE || !position.structure.clues.is_empty()) && position.budget.check().is_err();
    let assume = |holds| -> Vec<Option<Implications<C>>> {
        let is_followed = |digit| match reach {
            Reach::OneDigit => holds && position.is_loose(digit),
            Reach::Linear => holds,
            Reach::Dynamic => true,
        };
        let all = position
            .open
            .iter()
            .flat_map(|cell| position.candidates[cell].iter().map(move |digit| (cell, digit)));
        let follow = |(cell, digit)| {
            (is_followed(digit) && !is_late())
                .then(|| Implications::of(position, &numbering, Statement { cell, digit, holds }, reach))
        };
        all.map(follow).collect()
    };
    let (if_true, if_false) = (assume(true), assume(false));
    let mut best = Best { length: usize::MAX, found: None };
    if reach != Reach::Linear {
        if_true.iter().chain(&if_false).flatten().for_each(|assumed| best.try_contradiction(assumed));
    }
    if reach != Reach::OneDigit {
        let case = |cell, digit| if_true[numbering.of(cell, digit)].as_ref();
        for (a, b) in if_true.iter().flatten().zip(if_false.iter().flatten()) {
            best.try_cases(Split::Candidate, vec![a, b]);
        }
        for cell in position.open.iter() {
            best.try_cases(
                Split::Cell(cell),
                position.candidates[cell].iter().filter_map(|digit| case(cell, digit)).collect(),
            );
        }
        for (unit, digit) in position.houses().flat_map(|unit| digits::<C>().map(move |digit| (unit, digit)))
        {
            let cases = position.places_in(digit, unit).iter().filter_map(|cell| case(cell, digit));
            best.try_cases(Split::Region(unit, digit), cases.collect());
        }
    }
    best.into_step(reach)
}

impl<'a, C: CellSet> Best<'a, C> {
    fn try_contradiction(&mut self, assumed: &'a Implications<'a, C>) {
        let Some(clash) = assumed.contradiction else { return };
        let length =
            assumed.proof_length(clash, self.length) + assumed.proof_length(clash.negated(), self.length);
        if length < self.length {
            *self = Self { length, found: Some((Split::Contradiction, vec![assumed], clash)) };
        }
    }

    fn try_cases(&mut self, split: Split<C>, cases: Cases<'a, C>) {
        if cases.len() < 2 || cases[0].position.is_late() {
            return;
        }
        for holds in [true, false] {
            let known = |case: &Implications<C>, digit| {
                if holds { case.truths[digit] } else { case.falsehoods[digit] }
            };
            let common = Marks::from_fn(|digit| {
                cases[1..].iter().fold(known(cases[0], digit), |all, case| all & known(case, digit))
            });
            for (cell, digit) in common.iter() {
                let goal = Statement { cell, digit, holds };
                let length = cases.iter().try_fold(0, |sum, case| {
                    Some(sum + case.proof_length(goal, self.length - sum)).filter(|&sum| sum < self.length)
                });
                if let Some(length) = length {
                    *self = Self { length, found: Some((split, cases.clone(), goal)) };
                }
            }
        }
    }

    fn into_step(self, reach: Reach) -> Option<Step<C>> {
        let (split, cases, goal) = self.found?;
        let (technique, base) = match (reach, split) {
            (Reach::OneDigit, _) => (Technique::Nishio, 75),
            (Reach::Linear, Split::Cell(_)) => (Technique::CellForcingChain, 80),
            (Reach::Linear, _) => (Technique::RegionForcingChain, 80),
            (Reach::Dynamic, _) => (Technique::DynamicChain, 85),
        };
        let (goals, conclusion) = match split {
            Split::Contradiction => (vec![goal, goal.negated()], cases[0].assumption.negated()),
            _ => (vec![goal], goal),
        };
        let mut links = Vec::new();
        let proofs: Vec<_> = cases.iter().map(|case| case.proof(&goals, &mut links)).collect();
        let cells = links.iter().flat_map(|(from, to)| [from.cell, to.cell]).collect();
        let assumed = cases[0].assumption;
        let reason = move |at: &Position<C>| {
            let (end, digits, split_cells) = match split {
                Split::Contradiction => {
                    (say::contradiction(at.name(goal.cell), goal.digit.into()), Digits::NONE, C::NONE)
                }
                Split::Candidate => (
                    say::both_cases_agree(at.name(assumed.cell), assumed.digit.into()),
                    Digits::NONE,
                    C::NONE,
                ),
                Split::Cell(cell) => (say::candidates_agree(at.name(cell)), at.all_digits(), C::only(cell)),
                Split::Region(unit, digit) => {
                    (say::places_agree(digit.into(), unit.name.into()), Digits::only(digit), unit.cells)
                }
            };
            let brief = match split {
                Split::Contradiction => {
                    Phrase::sentences(vec![say::by_links(at.say(assumed), at.say(goal)), end.clone()])
                }
                _ => say::as_links_show(end.clone()),
            };
            let words = Phrase::sentences(proofs.iter().map(|proof| proof.words(at)).chain([end]).collect());
            let unit = if let Split::Region(unit, _) = split { Some(unit.name) } else { None };
            let why =
                Why::new(words).briefly(brief).units(unit).chain(links.clone()).counting(digits, split_cells);
            proofs.iter().fold(why, |why, proof| proof.counted(at, why))
        };
        let Statement { cell, digit, holds } = conclusion;
        let effect =
            if holds { Effect::Place(cell, digit) } else { Effect::Remove(Marks::only(cell, digit)) };
        Some(Step::new(technique, Rating::of_chain(base, self.length).0, effect, cells, reason))
    }
}
