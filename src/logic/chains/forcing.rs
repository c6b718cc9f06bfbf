//! Nishio, and cell, region and dynamic forcing chains: an assumption that contradicts itself, or some
//! assumptions, one of which must hold, that all lead to the same end.

use super::implications::{Implications, Numbering, Reach};
use super::proof::Proof;
use crate::logic::cells::{CellSet, digits};
use crate::logic::descriptor::Category::Classic;
use crate::logic::descriptor::Descriptor;
use crate::logic::descriptor::Repertoire::Ratings;
use crate::logic::marks::Marks;
use crate::logic::position::Position;
use crate::logic::rating::Rating;
use crate::logic::scene::Scene;
use crate::logic::statement::Statement;
use crate::logic::step::{Effect, Finder, FoundStep};
use crate::logic::unit::Unit;
use crate::logic::why::Why;
use crate::model::Digits;
use crate::words::Phrase;

pub static NISHIO: Descriptor = Descriptor::new("nishio", Classic, Ratings, Rating(75)).or_harder();
pub static CELL_FORCING_CHAIN: Descriptor =
    Descriptor::new("cell_forcing_chain", Classic, Ratings, Rating(80)).or_harder();
pub static REGION_FORCING_CHAIN: Descriptor =
    Descriptor::new("region_forcing_chain", Classic, Ratings, Rating(80)).or_harder();
pub static DYNAMIC_CHAIN: Descriptor =
    Descriptor::new("dynamic_chain", Classic, Ratings, Rating(85)).or_harder();

/// The sentences that only this file says. The catalogues have their words.
mod say {
    crate::words::messages! {
        contradiction(cell, digit)
        both_cases_agree(cell, digit)
        candidates_agree(cell)
        places_agree(digit, unit)
    }
}

pub fn finders<C: CellSet>() -> Vec<Finder<C>> {
    vec![
        Finder::new(NISHIO.grade(), |position, _| find(position, Reach::OneDigit)),
        Finder::new(CELL_FORCING_CHAIN.grade(), |position, _| find(position, Reach::Linear)),
        Finder::new(DYNAMIC_CHAIN.grade(), |position, _| find(position, Reach::Dynamic)),
    ]
}

/// The assumptions that a chain makes.
#[derive(Clone, Copy)]
enum Split {
    /// There is one assumption, and it fails.
    Contradiction,
    /// A candidate is true, or it is false.
    Candidate,
    /// One candidate of this cell is true.
    Cell(usize),
    /// This unit has this digit in one of its places.
    Region(Unit, u8),
}

/// Some assumptions, each with what follows from it.
struct Chain<'a, C: CellSet> {
    split: Split,
    cases: Vec<&'a Implications<'a, C>>,
    /// What follows in every case. In a contradiction, its opposite follows too.
    goal: Statement,
}

/// The shortest chain so far.
struct Shortest<'a, C: CellSet> {
    /// The number of statements in all its proofs.
    length: usize,
    chain: Option<Chain<'a, C>>,
}

/// The shortest chain of one `reach`.
fn find<C: CellSet>(position: &Position<C>, reach: Reach) -> Option<FoundStep<C>> {
    let numbering = Numbering::new(&position.candidates, position.rules.max_digit())?;
    let if_true = assume_each(position, &numbering, reach, true);
    let if_false = assume_each(position, &numbering, reach, false);
    let mut shortest = Shortest { length: usize::MAX, chain: None };
    if reach != Reach::Linear {
        for assumed in if_true.iter().chain(&if_false).flatten() {
            shortest.try_contradiction(assumed);
        }
    }
    if reach != Reach::OneDigit {
        for (on, off) in if_true.iter().flatten().zip(if_false.iter().flatten()) {
            shortest.try_cases(Split::Candidate, vec![on, off]);
        }
        let case = |cell, digit| if_true[numbering.of(cell, digit)].as_ref();
        for cell in position.open.iter() {
            let cases = position.candidates[cell].iter().filter_map(|digit| case(cell, digit));
            shortest.try_cases(Split::Cell(cell), cases.collect());
        }
        for house in position.houses() {
            for digit in digits::<C>() {
                let cases = position.places_in(digit, house).iter().filter_map(|cell| case(cell, digit));
                shortest.try_cases(Split::Region(house.name, digit), cases.collect());
            }
        }
    }
    Some(shortest.chain?.into_step(reach, shortest.length))
}

/// For each candidate by its number, what follows if it `holds`, or if it doesn't. The entry is `None` where chains of
/// this `reach` make no such assumption, and once time has run out.
fn assume_each<'a, C: CellSet>(
    position: &'a Position<'a, C>,
    numbering: &'a Numbering,
    reach: Reach,
    holds: bool,
) -> Vec<Option<Implications<'a, C>>> {
    let can_be_slow = C::IS_LARGE || !position.structure.clues.is_empty();
    let is_late = || can_be_slow && position.budget.check().is_err();
    let mut all = Vec::new();
    for cell in position.open.iter() {
        for digit in position.candidates[cell].iter() {
            let is_assumed = match reach {
                Reach::OneDigit => holds && position.is_loose(digit),
                Reach::Linear => holds,
                Reach::Dynamic => true,
            };
            if is_assumed && !is_late() {
                all.push(Some(Implications::of(
                    position,
                    numbering,
                    Statement { cell, digit, holds },
                    reach,
                )));
            } else {
                all.push(None);
            }
        }
    }
    all
}

impl<'a, C: CellSet> Shortest<'a, C> {
    /// Keeps the chain by which an assumption contradicts itself, if it does and that chain is shorter.
    fn try_contradiction(&mut self, assumed: &'a Implications<'a, C>) {
        let Some(goal) = assumed.contradiction else { return };
        let length =
            assumed.proof_length(goal, self.length) + assumed.proof_length(goal.negated(), self.length);
        if length < self.length {
            self.length = length;
            self.chain = Some(Chain { split: Split::Contradiction, cases: vec![assumed], goal });
        }
    }

    /// Tries each statement that follows in all `cases`, and keeps its chain if that is shorter.
    fn try_cases(&mut self, split: Split, cases: Vec<&'a Implications<'a, C>>) {
        if cases.len() < 2 || cases[0].position.is_late() {
            return;
        }
        for holds in [true, false] {
            let known = |case: &'a Implications<'a, C>| if holds { &case.truths } else { &case.falsehoods };
            let mut common = *known(cases[0]);
            for &case in &cases[1..] {
                common = common.among(known(case));
            }
            for (cell, digit) in common.iter() {
                let goal = Statement { cell, digit, holds };
                if let Some(length) = self.length_if_shorter(&cases, goal) {
                    self.length = length;
                    self.chain = Some(Chain { split, cases: cases.clone(), goal });
                }
            }
        }
    }

    /// The number of statements in the proofs of a `goal` in all `cases`, if it is less than the least so far.
    fn length_if_shorter(&self, cases: &[&Implications<C>], goal: Statement) -> Option<usize> {
        let mut length = 0;
        for case in cases {
            length += case.proof_length(goal, self.length - length);
            if length >= self.length {
                return None;
            }
        }
        Some(length)
    }
}

impl<C: CellSet> Chain<'_, C> {
    fn into_step(self, reach: Reach, length: usize) -> FoundStep<C> {
        let Self { split, cases, goal } = self;
        let technique = match (reach, split) {
            (Reach::OneDigit, _) => &NISHIO,
            (Reach::Linear, Split::Cell(_)) => &CELL_FORCING_CHAIN,
            (Reach::Linear, _) => &REGION_FORCING_CHAIN,
            (Reach::Dynamic, _) => &DYNAMIC_CHAIN,
        };
        let grade = technique.rated(Rating::of_chain(technique.lowest, length));
        let assumed = cases[0].assumption;
        let (goals, conclusion) = match split {
            Split::Contradiction => (vec![goal, goal.negated()], assumed.negated()),
            _ => (vec![goal], goal),
        };
        let mut links = Vec::new();
        let proofs = Vec::from_iter(cases.iter().map(|case| case.proof(&goals, &mut links)));
        let cells = links.iter().flat_map(|(from, to)| [from.cell, to.cell]).collect();
        let Statement { cell, digit, holds } = conclusion;
        let effect =
            if holds { Effect::Place(cell, digit) } else { Effect::Remove(Marks::only(cell, digit)) };
        FoundStep::new(grade, effect, cells, move |at| why(at, split, assumed, goal, &proofs, &links))
    }
}

/// `assumed` is the assumption of the first of the `proofs`.
fn why(
    at: &dyn Scene,
    split: Split,
    assumed: Statement,
    goal: Statement,
    proofs: &[Proof],
    links: &[(Statement, Statement)],
) -> Why {
    let ending = match split {
        Split::Contradiction => say::contradiction(at.name(goal.cell), goal.digit.into()),
        Split::Candidate => say::both_cases_agree(at.name(assumed.cell), assumed.digit.into()),
        Split::Cell(cell) => say::candidates_agree(at.name(cell)),
        Split::Region(unit, digit) => say::places_agree(digit.into(), unit.into()),
    };
    let with_ending = |told: &dyn Fn(&Proof) -> Phrase| {
        Phrase::sentences(proofs.iter().map(told).chain([ending.clone()]).collect())
    };
    let words = with_ending(&|proof| proof.words(at));
    let brief = with_ending(&|proof| proof.brief_words(at));
    let mut why = Why::new(words).briefly(brief).chain(links.to_vec());
    why = match split {
        Split::Contradiction | Split::Candidate => why,
        Split::Cell(cell) => why.counting(at.all_digits(), &[cell]),
        Split::Region(unit, digit) => {
            why.units(&[unit]).counting(Digits::only(digit), &at.cells_of_units(&[unit]))
        }
    };
    for proof in proofs {
        why = proof.add_scope(at, why);
    }
    why
}
