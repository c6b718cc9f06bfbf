//! Why a clue leads to a step: what it demands, and what is known of its cells.

use super::arithmetic::{Detail, Subtraction, equation, worked_out};
use super::facts::{Facts, Finding, Knowledge};
use crate::logic::clue::{ClueId, ClueRule, Origin};
use crate::logic::scene::Scene;
use crate::logic::why::{Scope, Why};
use crate::model::Digits;
use crate::rules::{Primitive, sets_with_sum};
use crate::words::Joint::{And, Clauses, Or, Plain};
use crate::words::{Phrase, say};

/// A list of more combinations than this would make a sentence that nobody reads.
const MOST_SETS: usize = 8;

/// Adds some `facts` to a `claim`.
fn knowing(claim: Phrase, facts: Vec<Phrase>) -> Phrase {
    match facts.len() {
        0 => claim,
        1..=2 => say::knowing(claim, Clauses.of(facts)),
        _ => say::knowing(claim, Plain("; ").of(facts)),
    }
}

impl ClueRule {
    /// The candidates that a step of this clue looks at, if it has that `knowledge`.
    pub(super) fn scope(&self, at: &dyn Scene, knowledge: Knowledge) -> Scope {
        let cells = match knowledge {
            Knowledge::Marked => self.cells.clone(),
            Knowledge::Unmarked => at.filled_among(&self.cells),
        };
        cells.into_iter().map(|cell| (cell, at.all_digits())).collect()
    }

    /// If this is a plain sum of several open cells that all lie in one cage, that cage.
    pub(super) fn split_cage<'a>(&self, at: &'a dyn Scene) -> Option<&'a Self> {
        let is_plain = self.sum()?.terms.iter().all(|&(_, weight)| weight == 1);
        let open = at.open_among(&self.sorted_cells());
        if !is_plain || open.len() < 2 {
            return None;
        }
        at.find_stated(&|clue| clue.is_cage() && open.iter().all(|cell| clue.cells.contains(cell)))
    }

    /// Why it leads to a `finding`.
    pub(super) fn why(&self, at: &dyn Scene, finding: &Finding) -> Why {
        // The words for these do their arithmetic with the digits of the filled cells.
        let names_filled_cells = matches!(self.origin, Origin::Cage(_) | Origin::Area { .. });
        let facts = Facts::needed(at, self, finding, names_filled_cells);
        let cells =
            if names_filled_cells { at.open_among(&self.sorted_cells()) } else { self.sorted_cells() };
        let clauses = facts.clauses(at, &cells);

        let mut why = self.claim(at, finding.targets);
        let mut brief = why.brief.take().unwrap_or_else(|| why.words.clone());
        if !clauses.is_empty() && !matches!(self.origin, Origin::Whole { .. }) {
            brief = say::knowing_much(brief);
        }
        let open_count = at.open_among(&self.cells).len();
        let words = match self.telling_sets(at, finding, &facts) {
            Some(sets) if clauses.is_empty() => say::cage_sets(why.words, sets),
            Some(sets) => say::then_only_sets(knowing(why.words, clauses), sets),
            None if self.is_cage() && open_count > 2 => {
                knowing(say::cage_count(why.words, open_count.into()), clauses)
            }
            None => knowing(why.words, clauses),
        };
        Why { words, scope: facts.scope(at, self), clue_cells: self.drawn_cells(at), ..why }.briefly(brief)
    }

    /// What it demands, as a step about some `targets` puts it.
    fn claim(&self, at: &dyn Scene, targets: &[usize]) -> Why {
        let stated = |words| Why { source: self.source(), title: Some(self.title(at)), ..Why::new(words) };
        match (&self.origin, &self.primitives[0]) {
            (_, Primitive::Sum(sum)) if self.cells.len() == 1 && self.is_drawn_as_cage(at) => {
                stated(say::cage_of_one(say::cage_total(self.first_cell(at), sum.total.into())))
            }
            (Origin::Cage(_), Primitive::Sum(sum)) => stated(self.cage_words(at, sum.total)),
            (Origin::Thermo(_), _) => stated(self.thermo_words(at, targets)),
            (Origin::Area { units, taken }, Primitive::Sum(sum)) => {
                let subtraction = Subtraction::new(at, units, taken, sum);
                let cage = self.split_cage(at);
                let words = |detail| match cage {
                    Some(cage) => say::splits(subtraction.words(detail), cage.title(at)),
                    None => subtraction.words(detail),
                };
                let why = Why::new(words(Detail::Full)).briefly(words(Detail::Brief)).units(units);
                Why { source: cage.and_then(Self::source), ..why }
            }
            (&Origin::Joined { parts, unit }, Primitive::Sum(sum)) => {
                let titles = And.of(parts.map(|part| at.clue_rule(ClueId::Numbered(part)).title(at)));
                Why::new(say::joined_sums(titles, equation(at.rules().extent(), sum), unit.into()))
                    .units(&[unit])
            }
            (Origin::Whole { source: Some(_), .. }, _) => {
                let vaguely = say::demand_something(self.first_cell(at), self.last_cell(at));
                stated(say::by_rule(self.noun(at), self.demand(at)))
                    .briefly(say::by_rule(self.noun(at), vaguely))
            }
            _ => stated(say::by_rule(self.noun(at), self.demand(at))),
        }
    }

    fn thermo_words(&self, at: &dyn Scene, targets: &[usize]) -> Phrase {
        let &[target] = targets else { return say::thermo_rises(self.first_cell(at), self.last_cell(at)) };
        let place = self.cells.iter().position(|&cell| cell == target).unwrap_or_default();
        say::thermo_place(at.name(target), (place + 1).into(), self.cells.len().into())
    }

    /// What a cage adds up to, and what that leaves for its open cells.
    fn cage_words(&self, at: &dyn Scene, total: i32) -> Phrase {
        let cells = self.sorted_cells();
        let cage = say::cage_total(self.first_cell(at), total.into());
        let mut numbers = vec![total];
        numbers.extend(at.filled_among(&cells).into_iter().map(|cell| -i32::from(at.board()[cell])));
        match at.open_among(&cells)[..] {
            [_] => say::cage_leaves(cage, worked_out(&numbers)),
            _ if numbers.len() > 1 => say::cage_rest(cage, worked_out(&numbers)),
            _ => cage,
        }
    }

    /// The combinations that the `facts` leave a cage's open cells, if they are few, and the `finding` shows in each.
    /// Where it depends on which cell has which digit, a list would only distract.
    fn telling_sets(&self, at: &dyn Scene, finding: &Finding, facts: &Facts) -> Option<Phrase> {
        let open = at.open_among(&self.sorted_cells());
        if !self.is_cage() || open.len() < 2 {
            return None;
        }
        let placed: Digits = at.filled_among(&self.cells).into_iter().map(|cell| at.board()[cell]).collect();
        let options = Vec::from_iter(open.iter().map(|&cell| facts.stated(at, cell) - placed));
        let sets = sets_with_sum(&options, self.sum()?.total - placed.sum())?;
        if sets.len() > MOST_SETS || !sets.iter().all(|&set| (finding.shows_in_set)(set)) {
            return None;
        }
        Some(Or.of(sets.into_iter().map(|set| Plain("+").of(set.iter().map(i32::from)))))
    }
}
