//! Nishio, and cell, region and dynamic forcing chains: an assumption that contradicts itself, or some
//! assumptions, one of which must hold, that all lead to the same end.

use super::implications::{Implications, Reach};
use crate::logic::position::{Marks, Position, Unit, digits, name};
use crate::logic::step::{Effect, Statement, Step};
use crate::logic::technique::{Rating, Technique};
use crate::model::Cells;

/// Why one of some assumptions must hold.
#[derive(Clone, Copy)]
enum Split {
    /// There is one assumption, and it fails.
    Contradiction,
    Candidate,
    Cell(usize),
    Region(Unit, u8),
}

struct Best<'a> {
    /// The statements in all its proofs. A better chain must have fewer.
    length: usize,
    found: Option<(Split, Vec<&'a Implications<'a>>, Statement)>,
}

/// The shortest chain of its kind.
pub fn find(position: &Position, reach: Reach) -> Option<Step> {
    let assume = |holds| {
        let mut all: Vec<Option<Implications>> = std::iter::repeat_with(|| None).take(81 * 9).collect();
        let is_followed = |digit| match reach {
            Reach::OneDigit => holds && position.is_loose(digit),
            Reach::Linear => holds,
            Reach::Dynamic => true,
        };
        for (cell, digit) in position.places.iter().filter(|&(_, digit)| is_followed(digit)) {
            all[index(cell, digit)] =
                Some(Implications::of(position, Statement { cell, digit, holds }, reach));
        }
        all
    };
    let (if_true, if_false) = (assume(true), assume(false));
    let mut best = Best { length: usize::MAX, found: None };
    if reach != Reach::Linear {
        if_true.iter().chain(&if_false).flatten().for_each(|assumed| best.try_contradiction(assumed));
    }
    if reach != Reach::OneDigit {
        let case = |cell, digit| if_true[index(cell, digit)].as_ref();
        for (a, b) in if_true.iter().flatten().zip(if_false.iter().flatten()) {
            best.try_cases(Split::Candidate, vec![a, b]);
        }
        for cell in position.open.iter() {
            best.try_cases(
                Split::Cell(cell),
                position.candidates[cell].iter().filter_map(|digit| case(cell, digit)).collect(),
            );
        }
        for (unit, digit) in Unit::all().flat_map(|unit| digits().map(move |digit| (unit, digit))) {
            let cases = position.places_in(digit, unit).iter().filter_map(|cell| case(cell, digit));
            best.try_cases(Split::Region(unit, digit), cases.collect());
        }
    }
    best.into_step(reach)
}

fn index(cell: usize, digit: u8) -> usize {
    cell * 9 + usize::from(digit) - 1
}

fn negated(statement: Statement) -> Statement {
    Statement { holds: !statement.holds, ..statement }
}

impl<'a> Best<'a> {
    fn try_contradiction(&mut self, assumed: &'a Implications<'a>) {
        let Some(clash) = assumed.contradiction else { return };
        let length =
            assumed.proof_length(clash, self.length) + assumed.proof_length(negated(clash), self.length);
        if length < self.length {
            *self = Self { length, found: Some((Split::Contradiction, vec![assumed], clash)) };
        }
    }

    fn try_cases(&mut self, split: Split, cases: Vec<&'a Implications<'a>>) {
        if cases.len() < 2 {
            return;
        }
        for holds in [true, false] {
            let known =
                |case: &Implications, digit| if holds { case.truths[digit] } else { case.falsehoods[digit] };
            let common =
                Marks::from_fn(|digit| cases.iter().fold(Cells(!0), |all, case| all & known(case, digit)));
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

    fn into_step(self, reach: Reach) -> Option<Step> {
        let (split, cases, goal) = self.found?;
        let (technique, base) = match (reach, split) {
            (Reach::OneDigit, _) => (Technique::Nishio, 75),
            (Reach::Linear, Split::Cell(_)) => (Technique::CellForcingChain, 80),
            (Reach::Linear, _) => (Technique::RegionForcingChain, 80),
            (Reach::Dynamic, _) => (Technique::DynamicChain, 85),
        };
        let (goals, conclusion) = match split {
            Split::Contradiction => (vec![goal, negated(goal)], negated(cases[0].assumption)),
            _ => (vec![goal], goal),
        };
        let mut links = Vec::new();
        let proofs: Vec<_> = cases.iter().map(|case| case.proof(&goals, &mut links)).collect();
        let reason = move || {
            let proofs = proofs.iter().map(|proof| format!("{proof}. ")).collect::<String>();
            match split {
                Split::Contradiction => {
                    format!("{proofs}Then {} both is and isn't {}", name(goal.cell), goal.digit)
                }
                Split::Candidate => format!("{proofs}Both cases end the same way"),
                Split::Cell(cell) => format!("{proofs}Every candidate of {} ends the same way", name(cell)),
                Split::Region(unit, digit) => {
                    format!("{proofs}Every place for {digit} in {unit} ends the same way")
                }
            }
        };
        let Statement { cell, digit, holds } = conclusion;
        let effect =
            match holds {
                true => Effect::Place(cell, digit),
                false => Effect::Remove(Marks::from_fn(|other| {
                    if other == digit { Cells::only(cell) } else { Cells::NONE }
                })),
            };
        let cells = links.iter().flat_map(|(from, to)| [from.cell, to.cell]).collect();
        let mut step = Step::new(technique, Rating::of_chain(base, self.length).0, effect, cells, reason);
        step.links = links;
        Some(step)
    }
}
