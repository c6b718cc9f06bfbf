//! The `value` of a constraint: whether its kind takes one, its default, and what it could be.

use super::constraint::Constraint;
use super::form::Takes;
use super::kind::ConstraintKind;
use crate::model::order;

/// The sum of each stretch of a sum line, unless it says otherwise.
const DEFAULT_STRETCH: usize = 10;
/// More cells have too many products to try each.
const MOST_FACTORS_TO_TRY: usize = 5;

impl ConstraintKind {
    /// Whether a constraint of this kind may have the `field` of that name.
    pub(crate) fn takes(self, field: &str) -> bool {
        self.definition().takes.iter().any(|takes| takes.field() == field)
    }

    /// What its `value` stands for, if it takes one.
    pub(super) fn form_of_value(self) -> Option<Takes> {
        self.definition().takes.iter().copied().find(|takes| takes.field() == "value")
    }

    /// The `value` of a constraint that states none, if this kind has a default.
    pub(crate) fn default_value(self, max_digit: usize) -> Option<usize> {
        match self.form_of_value()? {
            Takes::Number(default) => Some(default(max_digit)),
            Takes::Stretch => Some(DEFAULT_STRETCH),
            _ => None,
        }
    }
}

impl Constraint {
    /// Its `value`, or else the default if its kind has one.
    pub(crate) fn value_for(&self, max_digit: usize) -> Option<usize> {
        self.value.or_else(|| self.rule.default_value(max_digit))
    }

    /// Its `value`, unless that is the default.
    pub(crate) fn unusual_value(&self, max_digit: usize) -> Option<usize> {
        self.value.filter(|&value| Some(value) != self.rule.default_value(max_digit))
    }

    /// The values to try in place of its own: all that some digits could give it, and perhaps more. The list is empty
    /// where those are too many to try.
    pub(crate) fn possible_values(&self, max_digit: usize) -> Vec<usize> {
        if self.weights.is_some() {
            return Vec::new();
        }
        let count = self.cells.len();
        match self.rule.form_of_value() {
            Some(Takes::Number(_) | Takes::Digit) => (1..=max_digit).collect(),
            Some(Takes::Count { least }) => (least..=count).collect(),
            Some(Takes::Total { least }) => (least..=max_digit * count).collect(),
            Some(Takes::Stretch) => (1..=max_digit * count).collect(),
            Some(Takes::Product) if count <= MOST_FACTORS_TO_TRY => products(count, max_digit),
            Some(Takes::FiveOrTen) => vec![5, 10],
            _ => Vec::new(),
        }
    }
}

/// Every product of so many digits, which may repeat, in rising order.
fn products(factors: usize, max_digit: usize) -> Vec<usize> {
    let mut products = vec![1];
    for _ in 0..factors {
        let mut next = Vec::new();
        for product in products {
            next.extend((1..=max_digit).map(|digit| product * digit));
        }
        order::sort(&mut next);
        next.dedup();
        products = next;
    }
    products
}
