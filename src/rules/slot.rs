//! The forms that a rule's value may have, for code that walks all fields of the rules.

use super::cages::Cage;
use super::constraints::Constraint;
use super::layout::Layout;
use super::regions::Regions;
use crate::fields::slots;
use crate::model::BoxShape;

slots! {
    /// A mutable borrow of one rule's value.
    RuleSlot {
        Flag(bool),
        Digit(Option<usize>),
        Shape(Option<BoxShape>),
        Layout(Option<Layout>),
        Regions(Option<Regions>),
        Cages(Vec<Cage>),
        Constraints(Vec<Constraint>),
    }
}
