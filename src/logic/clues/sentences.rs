//! Each clue in its own terms.

use super::arithmetic::{equation, remainder, worked_out};
use super::{Clue, Origin};
use crate::logic::cells::CellSet;
use crate::logic::position::Position;
use crate::logic::structure::Unit;
use crate::logic::why::Why;
use crate::model::{Digits, Source};
use crate::rules::look::Look;
use crate::rules::{Primitive, Relation, sets_with_sum};
use crate::words::Joint::{And, Or, Plain};
use crate::words::{Phrase, say};

/// More would make a sentence that nobody reads.
const MOST_LISTED: usize = 8;

/// What players call the rule with this `id`.
pub fn noun(source: Option<Source>, id: &'static str) -> Phrase {
    match (source, id) {
        (Some(Source::Cage(_)), _) => say::noun_cage(),
        (Some(Source::Constraint(_)), _) => say::of("noun_", id),
        (None, "row" | "column" | "box" | "region") => say::noun_board(),
        (None, _) => say::noun_neighbours(),
    }
}

impl<C: CellSet> Clue<C> {
    pub(super) fn source(&self) -> Option<Source> {
        match self.origin {
            Origin::Cage(source) | Origin::Thermo(source) => Some(source),
            Origin::Rule(source, _) | Origin::Stated(source, _) => source,
            Origin::Area { .. } | Origin::Joined(..) => None,
        }
    }

    fn has_look(&self, at: &Position<C>, is_such: fn(&Look) -> bool) -> bool {
        self.source()
            .and_then(|source| at.rules.constraint(source))
            .is_some_and(|each| each.has_look(is_such))
    }

    pub(super) fn is_drawn_as_cage(&self, at: &Position<C>) -> bool {
        self.is_cage() || (self.has_look(at, |look| matches!(look, Look::Cage(_))) && at.rules.is_calcudoku())
    }

    fn noun(&self, at: &Position<C>) -> Phrase {
        match &self.origin {
            Origin::Cage(_) => say::noun_cage(),
            Origin::Rule(..) | Origin::Stated(..) if self.is_drawn_as_cage(at) => say::noun_cage(),
            Origin::Thermo(_) => noun(self.source(), "thermo"),
            Origin::Rule(source, id) | Origin::Stated(source, id) => noun(*source, id),
            Origin::Area { units, .. } => say::sums_in(Unit::all(units)),
            Origin::Joined(_, unit) => say::sums_in((*unit).into()),
        }
    }

    /// Such as "the cage at r1c1".
    pub fn title(&self, at: &Position<C>) -> Phrase {
        let (noun, first) = (self.noun(at), at.name(self.cells[0]));
        // A cell may have several dots, and start two diagonals.
        if self.source().is_none() {
            noun
        } else if self.has_look(at, |look| *look == Look::Diagonal) {
            say::rule_along(noun, first, at.name(self.cells[self.cells.len() - 1]))
        } else if self.has_look(at, |look| matches!(look, Look::Side(_))) && !self.is_drawn_as_cage(at) {
            say::rule_between(noun, at.all_cells(self.set))
        } else {
            say::rule_at(noun, first)
        }
    }

    /// What it demands, and what is known of its cells, which have these `options`, to narrow the `targets`.
    pub(super) fn why(&self, at: &Position<C>, targets: C, options: &dyn Fn(usize) -> Digits) -> Why {
        let (extent, mut source, mut units) = (at.rules.extent(), self.source(), Vec::new());
        let (first, last) = (at.name(self.cells[0]), at.name(self.cells[self.cells.len() - 1]));
        let mut others = if targets.is_single() { self.set - targets } else { self.set };
        let mut brief = None;
        let claim = match (&self.origin, &self.primitives[0]) {
            (Origin::Cage(_), Primitive::Sum(sum)) => {
                let (claim, is_whole) = self.of_cage(at, sum.total, options);
                others = if is_whole { C::NONE } else { others & at.open };
                claim
            }
            (Origin::Thermo(_), _) if targets.is_single() => {
                let place = self.cells.iter().position(|&cell| cell == targets.first()).unwrap_or_default();
                say::thermo_place(at.name(targets.first()), (place + 1).into(), self.cells.len().into())
            }
            (Origin::Thermo(_), _) => say::thermo_rises(first, last),
            (Origin::Area { units: area, inside, taken }, Primitive::Sum(sum)) => {
                let cage = self.split_cage(at);
                (source, units, others) = (cage.and_then(Self::source), area.clone(), others & at.open);
                let [full, short] = [true, false].map(|lists| {
                    let claim = remainder(at, (area, *inside, taken), sum, lists);
                    cage.iter().fold(claim, |claim, cage| say::splits(claim, cage.title(at)))
                });
                brief = Some(short);
                full
            }
            (&Origin::Joined(parts, unit), Primitive::Sum(sum)) => {
                units.push(unit);
                say::joined_sums(
                    And.of(parts.map(|part| at.clue(part).title(at))),
                    equation(extent, sum),
                    unit.into(),
                )
            }
            (Origin::Stated(Some(_), _), _) => {
                brief = Some(say::by_rule(self.noun(at), say::demand_something(first, last)));
                say::by_rule(self.noun(at), self.statement(at))
            }
            (_, primitive) => say::by_rule(self.noun(at), self.demand(at, primitive)),
        };
        let facts = self.reason(at, others, targets, options).iter().map(|cell| (cell, options(cell)));
        let facts = facts.filter(|fact| fact.1 != at.all_digits());
        let facts =
            Vec::from_iter(facts.map(|(cell, digits)| say::fact(at.name(cell), Phrase::range_of(digits))));
        let brief = brief.unwrap_or_else(|| claim.clone());
        let brief = if facts.is_empty() || matches!(self.origin, Origin::Stated(..)) {
            brief
        } else {
            say::knowing_much(brief)
        };
        let words = match facts.len() {
            0 => claim,
            1..=2 => say::knowing(claim, And.of(facts)),
            3..=MOST_LISTED => say::knowing(claim, Plain("; ").of(facts)),
            _ => say::knowing_much(claim),
        };
        Why { source, noun: Some(self.noun(at)), ..Why::new(words).briefly(brief).units(units) }
    }

    /// And whether that is enough without the candidates of its cells.
    fn of_cage(&self, at: &Position<C>, total: i32, options: &dyn Fn(usize) -> Digits) -> (Phrase, bool) {
        let (open, cage) = (self.set & at.open, say::cage_total(at.name(self.cells[0]), total.into()));
        let filled = Vec::from_iter((self.set - open).iter().map(|cell| at.board[cell]));
        let placed: Digits = filled.iter().copied().collect();
        let rest =
            worked_out([total].into_iter().chain(filled.iter().map(|&digit| -i32::from(digit))).collect());
        if self.set.is_single() {
            return (say::cage_of_one(cage), true);
        } else if open.is_single() {
            return (say::cage_leaves(cage, rest, at.all_cells(open)), true);
        }
        let cage = if placed.is_empty() { cage } else { say::cage_rest(cage, rest) };
        let digits: Vec<Digits> = open.iter().map(|cell| options(cell) - placed).collect();
        let is_marked = digits.iter().any(|&digits| digits != at.all_digits() - placed);
        let addition = |set: Digits| Plain("+").of(set.iter().map(i32::from));
        match sets_with_sum(&digits, total - placed.sum()).filter(|sets| sets.len() <= MOST_LISTED) {
            Some(sets) => {
                let say = if is_marked { say::cage_sets_by_candidates } else { say::cage_sets };
                (say(cage, Or.of(sets.into_iter().map(addition))), true)
            }
            None => (say::cage_count(cage, digits.len().into()), false),
        }
    }

    /// What its whole constraint demands.
    fn statement(&self, at: &Position<C>) -> Phrase {
        match self.source().and_then(|source| at.rules.constraint(source)) {
            Some(constraint) => constraint.statement(at.rules.max_digit()),
            // The one flag that has no words in its primitives.
            None => say::demand_each_third(at.all_cells(self.set)),
        }
    }

    fn demand(&self, at: &Position<C>, primitive: &Primitive) -> Phrase {
        let (first, last) = (at.name(self.cells[0]), at.name(self.cells[self.cells.len() - 1]));
        let all = at.all_cells(self.set);
        match primitive {
            Primitive::Mask(_, allowed) => say::demand_digits(first, Phrase::any_of(*allowed)),
            Primitive::Sum(sum) => say::demand_equation(equation(at.rules.extent(), sum)),
            &Primitive::Pair(_, relation) => match relation {
                Relation::Equal => say::demand_equal(all),
                Relation::Less => say::demand_less(first, last),
                Relation::NotGreater => say::demand_not_greater(first, last),
                Relation::Apart(value) => say::demand_apart(all, value.into()),
                Relation::Bands { alike: true, .. } => say::demand_same_third(all),
                Relation::Bands { alike: false, .. } => say::demand_other_third(all),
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
