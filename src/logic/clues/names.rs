//! What players call a clue, and what it demands.

use super::arithmetic::equation;
use crate::logic::clue::{ClueRule, Origin};
use crate::logic::scene::Scene;
use crate::logic::unit::Unit;
use crate::model::{RuleName, Source};
use crate::rules::look::Look;
use crate::rules::{Constraint, ConstraintKind, Primitive, Relation};
use crate::words::{Phrase, say};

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
    /// The constraint that it is, or is a part of.
    fn constraint<'a>(&self, at: &'a dyn Scene) -> Option<&'a Constraint> {
        at.rules().constraint(self.source()?)
    }

    /// Its number and sign, such as "12×", if it is a Calcudoku's cage.
    fn target(&self, at: &dyn Scene) -> Option<String> {
        if !at.rules().is_calcudoku() {
            return None;
        }
        let constraint = self.constraint(at)?;
        let value = constraint.value_for(at.rules().max_digit())?;
        constraint.rule.definition().looks.iter().find_map(|(look, _)| match look {
            Look::Cage(sign) => Some(format!("{value}{sign}")),
            _ => None,
        })
    }

    pub(super) fn is_drawn_as_cage(&self, at: &dyn Scene) -> bool {
        self.is_cage() || self.target(at).is_some()
    }

    pub(super) fn first_cell(&self, at: &dyn Scene) -> Phrase {
        at.name(self.cells[0])
    }

    pub(super) fn last_cell(&self, at: &dyn Scene) -> Phrase {
        at.name(self.cells[self.cells.len() - 1])
    }

    /// What players call a clue of its kind.
    pub(super) fn noun(&self, at: &dyn Scene) -> Phrase {
        if let Some(target) = self.target(at) {
            return if self.cells.len() == 1 {
                say::noun_cage()
            } else {
                say::noun_cage_of(Phrase::Text(target))
            };
        }
        if let Some(mark) = self.constraint(at).filter(|constraint| constraint.rule == ConstraintKind::Xv) {
            return if mark.value == Some(5) { say::mark_v() } else { say::mark_x() };
        }
        match &self.origin {
            Origin::Cage(_) => say::noun_cage(),
            Origin::Thermo(_) => noun(self.source(), ConstraintKind::Thermo.definition().name),
            Origin::Part { source, rule } | Origin::Whole { source, rule } => noun(*source, *rule),
            Origin::Area { units, .. } => say::sums_in(Unit::all(units)),
            Origin::Joined { unit, .. } => say::sums_in((*unit).into()),
        }
    }

    /// Names it so that a player can find it, as in "the cage at r1c1" or "the arrow from r1c1 to r3c3".
    pub fn title(&self, at: &dyn Scene) -> Phrase {
        let noun = self.noun(at);
        if self.is_drawn_as_cage(at) {
            return say::rule_at(noun, at.name(self.sorted_cells()[0]));
        }
        let Some(constraint) = self.constraint(at) else {
            return match self.origin {
                // A flag isn't drawn anywhere, so it goes by what it demands here.
                Origin::Part { .. } | Origin::Whole { .. } => say::rule_that(self.demand(at)),
                _ => noun,
            };
        };
        let (Some(&first), Some(&last)) = (constraint.cells.first(), constraint.cells.last()) else {
            return say::rule_at(noun, self.first_cell(at));
        };
        // A cell may have several dots, and start several lines, so one cell doesn't tell those apart.
        let has_two_ends =
            |look: &Look| matches!(look, Look::Diagonal | Look::Outside(_) | Look::Arrow(_) | Look::Line(..));
        if constraint.has_look(has_two_ends) && first != last {
            say::rule_along(noun, first.into(), last.into())
        } else if constraint.has_look(|look| matches!(look, Look::Side(_))) {
            say::rule_between(noun, at.all_cells(&self.sorted_cells()))
        } else {
            say::rule_at(noun, first.into())
        }
    }

    /// Its cells, and those of the rest of its constraint.
    pub(super) fn drawn_cells(&self, at: &dyn Scene) -> Vec<usize> {
        let mut cells = self.cells.clone();
        if let Some(constraint) = self.constraint(at) {
            cells.extend(constraint.cells.iter().map(|&cell| at.rules().extent().index(cell)));
        }
        cells
    }

    /// What its whole constraint demands.
    fn statement(&self, at: &dyn Scene) -> Phrase {
        match self.constraint(at) {
            Some(constraint) => constraint.statement(at.rules().max_digit()),
            // Global entropy is the one flag whose primitives have no words.
            None => say::demand_each_third(at.all_cells(&self.sorted_cells())),
        }
    }

    /// What it demands: as much as its one primitive does, or else all that its constraint does.
    pub(super) fn demand(&self, at: &dyn Scene) -> Phrase {
        let (Origin::Part { .. }, [primitive]) = (&self.origin, &self.primitives[..]) else {
            return self.statement(at);
        };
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
