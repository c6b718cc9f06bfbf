//! The schemas of those types in answers whose JSON can't be derived from their fields.

use std::borrow::Cow;

use utoipa::openapi::schema::ObjectBuilder;
use utoipa::{PartialSchema, ToSchema};

use super::build::{SchemaOrRef, described, integer, list, reference, string};
use super::rule_parts::{layout, with_cage_properties, with_constraint_properties};
use crate::logic::{Rating, Technique};
use crate::model::{BoxShape, Cell, Grid};
use crate::rules::{Constraint, RuleSlot, Rules};

impl PartialSchema for Grid {
    fn schema() -> SchemaOrRef {
        described(<Vec<Vec<u32>>>::schema(), "Rows of digits, with 0 for a blank.")
    }
}

impl ToSchema for Grid {
    fn name() -> Cow<'static, str> {
        "Grid".into()
    }
}

impl PartialSchema for Rating {
    fn schema() -> SchemaOrRef {
        described(f64::schema(), "On the Sudoku Explainer scale, in steps of a tenth.")
    }
}

impl ToSchema for Rating {
    fn name() -> Cow<'static, str> {
        "Rating".into()
    }
}

impl PartialSchema for Technique {
    fn schema() -> SchemaOrRef {
        let about = "Such as `x_wing`: one of those that `/generate` takes as `technique`. Later releases may add values.";
        described(String::schema(), about)
    }
}

impl ToSchema for Technique {
    fn name() -> Cow<'static, str> {
        "Technique".into()
    }
}

/// The rules as `/validate` echoes them. The object is open, so that clients keep working when rules are added.
impl PartialSchema for Rules {
    fn schema() -> SchemaOrRef {
        let mut rules = ObjectBuilder::new()
            .description(Some("Rules as they were understood. Later releases may add fields."));
        for rule in Rules::default().fields() {
            rules = rules.property(rule.name, described(echoed_rule(&rule.slot), &rule.description()));
        }
        rules.into()
    }
}

impl ToSchema for Rules {
    fn name() -> Cow<'static, str> {
        "RulesAsRead".into()
    }
}

/// The schema of one rule's value in an answer.
fn echoed_rule(slot: &RuleSlot) -> SchemaOrRef {
    let cell = reference(&Cell::name());
    match slot {
        RuleSlot::Flag(_) => bool::schema(),
        RuleSlot::Digit(_) => integer().into(),
        RuleSlot::Layout(_) => layout(cell),
        RuleSlot::Shape(_) => reference(&BoxShape::name()),
        RuleSlot::Regions(_) => <Vec<Vec<u32>>>::schema(),
        RuleSlot::Cages(_) => list(with_cage_properties(ObjectBuilder::new(), cell)),
        RuleSlot::Constraints(_) => list(echoed_constraint()),
    }
}

fn echoed_constraint() -> ObjectBuilder {
    let rule = described(string(), "Such as `thermo`. Later releases may add values.");
    with_constraint_properties(ObjectBuilder::new(), rule, reference(&Cell::name())).required("cells")
}

impl PartialSchema for Constraint {
    fn schema() -> SchemaOrRef {
        echoed_constraint().description(Some("A constraint, in a form that `rules` takes.")).into()
    }
}

impl ToSchema for Constraint {
    fn name() -> Cow<'static, str> {
        "SuggestedConstraint".into()
    }
}
