//! The parts of the rules' schema that requests and answers share.
//!
//! Each takes the schema of a `cell`, since a request may write a cell in more ways than an answer does.

use utoipa::openapi::schema::ObjectBuilder;

use super::build::{SchemaOrRef, described, integer, list, one_of, positive_integer, reference, string};

/// A layout is a name, or a list of cells.
pub fn layout(cell: SchemaOrRef) -> SchemaOrRef {
    one_of(vec![string().into(), list(cell)])
}

/// Adds the properties of a cage to `object`.
pub fn with_cage_properties(object: ObjectBuilder, cell: SchemaOrRef) -> ObjectBuilder {
    object
        .property("sum", described(positive_integer(), "What its digits add up to."))
        .property("cells", described(list(cell), "In the order given."))
        .required("cells")
}

/// Adds the properties of a constraint to `object`. `rule` is the schema of the name of its kind.
pub fn with_constraint_properties(
    object: ObjectBuilder,
    rule: SchemaOrRef,
    cell: SchemaOrRef,
) -> ObjectBuilder {
    let digits = list(described(positive_integer(), "A digit."));
    object
        .property("rule", rule)
        .property("cells", described(list(cell), "In order. They needn't touch. Every rule but `any` needs some."))
        .property(
            "value",
            described(
                integer(),
                "A sum, a difference or the like, if the rule takes one. Only with `weights` may it be negative.",
            ),
        )
        .property("digits", described(digits.clone(), "For `digits`, `quad` and `count`."))
        .property("bulb", described(positive_integer(), "For an `arrow`: how many of its cells are the bulb."))
        .property("weights", described(list(integer()), "For a `sum`: what each cell is multiplied by."))
        .property("tuples", described(list(digits), "For a `table`: the digits that its cells may have together."))
        .property("pattern", described(string(), "For a `pattern`: a regular expression."))
        .property(
            "of",
            described(
                list(list(reference("Constraint"))),
                "For `any`: lists of constraints, of which at least one holds in full.",
            ),
        )
        .property("label", described(string(), "Your own sentence for it, which pictures print and hints quote."))
        .required("rule")
}
