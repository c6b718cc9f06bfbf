//! Each clue in its own terms.

use super::arithmetic::{Detail, Subtraction, equation, worked_out};
use crate::logic::clue::{ClueRule, Origin};
use crate::logic::scene::{Scene, without};
use crate::logic::unit::Unit;
use crate::logic::why::{Scope, Why};
use crate::model::{Digits, RuleName, Source};
use crate::rules::look::Look;
use crate::rules::{Candidates, ConstraintKind, Primitive, Relation, reason, sets_with_sum};
use crate::words::Joint::{And, Or, Plain};
use crate::words::{Phrase, say};

/// A list of more facts or combinations than this would make a sentence that nobody reads.
const MOST_LISTED: usize = 8;
/// Finding the cells that a step rests on runs its clue once for each. Beyond this much work, all are named.
const MOST_WORK_FOR_REASON: usize = 1 << 20;

/// What a step takes to be known of the open cells of a clue.
#[derive(Clone, Copy)]
pub enum Knowledge {
    /// Each has one of its candidates.
    Marked,
    /// Each may have any digit.
    Unmarked,
}

impl Knowledge {
    fn of(self, at: &dyn Scene, cell: usize) -> Digits {
        match self {
            Self::Marked => at.options(cell),
            Self::Unmarked => at.unmarked(cell),
        }
    }
}

/// What a clue demands, as a step puts it.
struct ClueDemand {
    words: Phrase,
    /// A shorter form, if there is one.
    brief: Option<Phrase>,
    /// The cells whose options may have to be added to the words.
    unsaid: Vec<usize>,
    source: Option<Source>,
    units: Vec<Unit>,
}

/// What players call a `rule`. `source` is the cage or the constraint that states it, if one does.
pub fn noun(source: Option<Source>, rule: RuleName) -> Phrase {
    match source {
        Some(Source::Cage(_)) => say::noun_cage(),
        Some(Source::Constraint(_)) => say::of("noun_", rule.id),
        None if rule.is_of_board() => say::noun_board(),
        None => say::noun_neighbours(),
    }
}

impl ClueRule {
    fn has_look(&self, at: &dyn Scene, is_such: fn(&Look) -> bool) -> bool {
        let constraint = self.source().and_then(|source| at.rules().constraint(source));
        constraint.is_some_and(|constraint| constraint.has_look(is_such))
    }

    pub(super) fn is_drawn_as_cage(&self, at: &dyn Scene) -> bool {
        self.is_cage()
            || (self.has_look(at, |look| matches!(look, Look::Cage(_))) && at.rules().is_calcudoku())
    }

    fn first_cell(&self, at: &dyn Scene) -> Phrase {
        at.name(self.cells[0])
    }

    fn last_cell(&self, at: &dyn Scene) -> Phrase {
        at.name(self.cells[self.cells.len() - 1])
    }

    /// What players call a clue of its kind.
    fn noun(&self, at: &dyn Scene) -> Phrase {
        match &self.origin {
            Origin::Cage(_) => say::noun_cage(),
            Origin::Part { .. } | Origin::Whole { .. } if self.is_drawn_as_cage(at) => say::noun_cage(),
            Origin::Thermo(_) => noun(self.source(), ConstraintKind::Thermo.definition().name),
            Origin::Part { source, rule } | Origin::Whole { source, rule } => noun(*source, *rule),
            Origin::Area { units, .. } => say::sums_in(Unit::all(units)),
            Origin::Joined { unit, .. } => say::sums_in((*unit).into()),
        }
    }

    /// Names it, as in "the cage at r1c1".
    pub fn title(&self, at: &dyn Scene) -> Phrase {
        let noun = self.noun(at);
        // A cell may have several dots, and start two diagonals, so one cell doesn't tell those apart.
        if self.source().is_none() {
            noun
        } else if self.has_look(at, |look| *look == Look::Diagonal) {
            say::rule_along(noun, self.first_cell(at), self.last_cell(at))
        } else if self.has_look(at, |look| matches!(look, Look::Side(_))) && !self.is_drawn_as_cage(at) {
            say::rule_between(noun, at.all_cells(&self.sorted_cells()))
        } else {
            say::rule_at(noun, self.first_cell(at))
        }
    }

    /// The candidates that a step of this clue looks at, if it knows these `options`.
    pub(super) fn scope(&self, at: &dyn Scene, options: Knowledge) -> Scope {
        let cells = match options {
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

    /// Why it narrows the `targets`: what it demands, and what is known of its other cells.
    pub(super) fn why(&self, at: &dyn Scene, targets: &[usize], options: Knowledge) -> Why {
        let ClueDemand { words, brief, unsaid, source, units } = self.claim(at, targets, options);
        let mut facts = Vec::new();
        for cell in self.decisive_cells(at, unsaid, targets, options) {
            let digits = options.of(at, cell);
            if digits != at.all_digits() {
                facts.push(say::fact(at.name(cell), Phrase::range_of(digits)));
            }
        }
        let mut brief = brief.unwrap_or_else(|| words.clone());
        if !facts.is_empty() && !matches!(self.origin, Origin::Whole { .. }) {
            brief = say::knowing_much(brief);
        }
        let words = match facts.len() {
            0 => words,
            1..=2 => say::knowing(words, And.of(facts)),
            3..=MOST_LISTED => say::knowing(words, Plain("; ").of(facts)),
            _ => say::knowing_much(words),
        };
        Why { source, noun: Some(self.noun(at)), ..Why::new(words).briefly(brief).units(&units) }
    }

    /// Those of some `cells` whose options the clue needs in order to narrow the `targets`.
    fn decisive_cells(
        &self,
        at: &dyn Scene,
        cells: Vec<usize>,
        targets: &[usize],
        options: Knowledge,
    ) -> Vec<usize> {
        if targets.is_empty() || cells.len() * self.cost(at.rules()) > MOST_WORK_FOR_REASON {
            return cells;
        }
        let digits = (0..at.board().len()).map(|cell| options.of(at, cell)).collect();
        let board = Candidates::new(digits, at.no_peers());
        reason(self.propagators(at.rules()), &board, (&cells, targets), at.all_digits())
    }

    fn claim(&self, at: &dyn Scene, targets: &[usize], options: Knowledge) -> ClueDemand {
        // A single target's own candidates are no part of the reason, but several targets may narrow each other.
        let others =
            if targets.len() == 1 { without(&self.sorted_cells(), targets) } else { self.sorted_cells() };
        let plain = |words, unsaid| ClueDemand {
            words,
            brief: None,
            unsaid,
            source: self.source(),
            units: Vec::new(),
        };
        match (&self.origin, &self.primitives[0]) {
            (Origin::Cage(_), Primitive::Sum(sum)) => {
                let cage = self.cage_words(at, sum.total, options);
                plain(cage.words, if cage.is_enough { Vec::new() } else { at.open_among(&others) })
            }
            (Origin::Thermo(_), _) => plain(self.thermo_words(at, targets), others),
            (Origin::Area { units, taken }, Primitive::Sum(sum)) => {
                let subtraction = Subtraction::new(at, units, taken, sum);
                let cage = self.split_cage(at);
                let words = |detail| match cage {
                    Some(cage) => say::splits(subtraction.words(detail), cage.title(at)),
                    None => subtraction.words(detail),
                };
                ClueDemand {
                    words: words(Detail::Full),
                    brief: Some(words(Detail::Brief)),
                    unsaid: at.open_among(&others),
                    source: cage.and_then(Self::source),
                    units: units.clone(),
                }
            }
            (&Origin::Joined { parts, unit }, Primitive::Sum(sum)) => {
                let titles = And.of(parts.map(|part| at.clue_rule(part).title(at)));
                let words = say::joined_sums(titles, equation(at.rules().extent(), sum), unit.into());
                ClueDemand { units: vec![unit], ..plain(words, others) }
            }
            (Origin::Whole { source: Some(_), .. }, _) => {
                let brief = say::by_rule(
                    self.noun(at),
                    say::demand_something(self.first_cell(at), self.last_cell(at)),
                );
                ClueDemand {
                    brief: Some(brief),
                    ..plain(say::by_rule(self.noun(at), self.statement(at)), others)
                }
            }
            (_, primitive) => plain(say::by_rule(self.noun(at), self.demand(at, primitive)), others),
        }
    }

    fn thermo_words(&self, at: &dyn Scene, targets: &[usize]) -> Phrase {
        let &[target] = targets else { return say::thermo_rises(self.first_cell(at), self.last_cell(at)) };
        let place = self.cells.iter().position(|&cell| cell == target).unwrap_or_default();
        say::thermo_place(at.name(target), (place + 1).into(), self.cells.len().into())
    }

    /// What the open cells of a cage must add up to, with the combinations that do so if they are few.
    fn cage_words(&self, at: &dyn Scene, total: i32, options: Knowledge) -> CageWords {
        let cells = self.sorted_cells();
        let mut cage = say::cage_total(self.first_cell(at), total.into());
        if cells.len() == 1 {
            return CageWords { words: say::cage_of_one(cage), is_enough: true };
        }
        let mut placed = Digits::NONE;
        let mut numbers = vec![total];
        for cell in at.filled_among(&cells) {
            placed |= at.options(cell);
            numbers.push(-i32::from(at.board()[cell]));
        }
        let rest = worked_out(&numbers);
        let open = at.open_among(&cells);
        if open.len() == 1 {
            return CageWords { words: say::cage_leaves(cage, rest, at.all_cells(&open)), is_enough: true };
        }
        if !placed.is_empty() {
            cage = say::cage_rest(cage, rest);
        }
        let digits = Vec::from_iter(open.iter().map(|&cell| options.of(at, cell) - placed));
        let Some(sets) =
            sets_with_sum(&digits, total - placed.sum()).filter(|sets| sets.len() <= MOST_LISTED)
        else {
            return CageWords { words: say::cage_count(cage, open.len().into()), is_enough: false };
        };
        let sets = Or.of(sets.into_iter().map(|set| Plain("+").of(set.iter().map(i32::from))));
        let uses_marks = digits.iter().any(|&digits| digits != at.all_digits() - placed);
        let words =
            if uses_marks { say::cage_sets_by_candidates(cage, sets) } else { say::cage_sets(cage, sets) };
        CageWords { words, is_enough: true }
    }

    /// What its whole constraint demands.
    fn statement(&self, at: &dyn Scene) -> Phrase {
        match self.source().and_then(|source| at.rules().constraint(source)) {
            Some(constraint) => constraint.statement(at.rules().max_digit()),
            // Global entropy is the one flag whose primitives have no words.
            None => say::demand_each_third(at.all_cells(&self.sorted_cells())),
        }
    }

    /// What one `primitive` of its constraint demands.
    fn demand(&self, at: &dyn Scene, primitive: &Primitive) -> Phrase {
        let first = self.first_cell(at);
        let last = self.last_cell(at);
        let all = at.all_cells(&self.sorted_cells());
        match primitive {
            Primitive::Mask(_, allowed) => say::demand_digits(first, Phrase::any_of(*allowed)),
            Primitive::Sum(sum) => say::demand_equation(equation(at.rules().extent(), sum)),
            &Primitive::Pair(_, relation) => match relation {
                Relation::Equal => say::demand_equal(all),
                Relation::Less => say::demand_less(first, last),
                Relation::NotGreater => say::demand_not_greater(first, last),
                Relation::Apart(value) => say::demand_apart(all, value.into()),
                Relation::Thirds { alike: true, .. } => say::demand_same_third(all),
                Relation::Thirds { alike: false, .. } => say::demand_other_third(all),
                Relation::Remainders { modulus, alike: true } => {
                    say::demand_same_remainder(all, modulus.into())
                }
                Relation::Remainders { modulus, alike: false } => {
                    say::demand_other_remainder(all, modulus.into())
                }
                Relation::PointsAt { place, digit } => {
                    say::demand_points_at(first, place.into(), last, digit.into())
                }
                Relation::IsPointedAt { place, digit } => {
                    say::demand_pointed_at(first, place.into(), last, digit.into())
                }
                Relation::NotConsecutive => say::demand_not_consecutive(all),
                Relation::NotDouble => say::demand_not_double(all),
                Relation::NotFiveOrTen => say::demand_not_five_or_ten(all),
                Relation::Greater | Relation::Difference(_) | Relation::Ratio(_) => self.statement(at),
            },
            _ => self.statement(at),
        }
    }
}

struct CageWords {
    words: Phrase,
    /// Whether a player can check the step by these words, without being told the candidates of the cage's cells.
    is_enough: bool,
}
