//! The spec's schemas: those of answers from their types, and those of requests from their fields.

mod answers;
pub mod build;
mod rule_parts;

use std::collections::BTreeMap;

use serde_json::Value;
use utoipa::ToSchema;
use utoipa::openapi::RefOr;
use utoipa::openapi::schema::{Schema, SchemaType, Type};

pub use self::build::SchemaOrRef;
use self::build::{
    any_of, closed_object, described, integer, list, of_type, one_of, positive_integer, reference,
    rows_or_flat_or_text, string,
};
use self::rule_parts::{layout, with_cage_properties, with_constraint_properties};
use crate::fields::{Field, Limits, Named};
use crate::generate::Variant;
use crate::generate::suggest::ClueSource;
use crate::model::{BoxShape, Candidate, Cell, SIZES};
use crate::ops::options::{Slot, ids_of};
use crate::rules::{ConstraintKind, RuleSlot, Rules};

/// Collects the named schemas that the spec refers to. Its methods add whatever they use, and most return a
/// reference.
#[derive(Default)]
pub struct Schemas {
    pub by_name: BTreeMap<String, SchemaOrRef>,
}

impl Schemas {
    /// Adds the schema of a type and of those that it uses, and returns a reference to it.
    pub fn add<T: ToSchema>(&mut self) -> SchemaOrRef {
        let mut used_types = Vec::new();
        T::schemas(&mut used_types);
        for (name, schema) in used_types {
            self.add_named(&name, without_null_fields(schema));
        }
        self.add_named(&T::name(), without_null_fields(T::schema()))
    }

    /// Adds a schema under a name, and returns a reference to it.
    pub fn add_named(&mut self, name: &str, schema: impl Into<SchemaOrRef>) -> SchemaOrRef {
        self.by_name.insert(name.into(), schema.into());
        reference(name)
    }

    /// The schema of an option's value.
    pub fn option(&mut self, option: &Field<Slot>) -> SchemaOrRef {
        match &option.slot {
            Slot::Flag(_) => of_type(Type::Boolean).into(),
            Slot::Count(_) | Slot::Integer(_) => limited_number(Type::Integer, &option.limits),
            Slot::Number(_) => limited_number(Type::Number, &option.limits),
            Slot::Text(_) => {
                string().min_length(least(&option.limits)).max_length(most(&option.limits)).into()
            }
            Slot::Choice(choice) => string().enum_values(Some(choice.ids())).into(),
            Slot::Variants(_) => with_commas(&ids_of::<Variant>()),
            Slot::ClueSources(_) => with_commas(&ClueSource::ids()),
            Slot::Grid(_) => self.grid_input(),
            Slot::Submission(_) => string().into(),
            Slot::Rules(_) => self.rules(),
            Slot::Cell(_) => self.cell(),
            Slot::Candidates(_) => list(self.add::<Candidate>()),
        }
    }

    /// The schema of an option's value in a JSON body, which has room for a list where a query string hasn't.
    pub fn option_in_body(&mut self, option: &Field<Slot>) -> SchemaOrRef {
        let scalar = self.option(option);
        match option.slot {
            Slot::ClueSources(_) => one_of(vec![list(string().enum_values(Some(ClueSource::ids()))), scalar]),
            Slot::Submission(_) => self.grid_input(),
            _ => scalar,
        }
    }

    /// A record of a batch to grade.
    pub fn answered_puzzle(&mut self) -> SchemaOrRef {
        let answer = "What to grade: a grid, or any text, whose last grid of the puzzle's size counts.";
        let record = of_type(Type::Object)
            .description(Some("A puzzle with an answer to it."))
            .property("grid", described(self.grid_input(), "The puzzle."))
            .property("answer", described(self.grid_input(), answer))
            .property("rules", described(self.rules(), "Its own rules, on top of those of the request."));
        self.add_named("AnsweredPuzzle", record)
    }

    /// A grid in any of the forms that a JSON request may give it.
    pub fn grid_input(&mut self) -> SchemaOrRef {
        let digit = self.digit_input();
        let candidates = described(list(positive_integer()), "The digits that a blank allows.");
        let cell_of_row = any_of(vec![digit.clone(), candidates]);
        let about = "Rows of cells, rows as strings, one flat list of cells, or one string in any text form.";
        self.add_named("GridInput", described(rows_or_flat_or_text(cell_of_row, digit), about))
    }

    fn digit_input(&mut self) -> SchemaOrRef {
        let number = integer().minimum(Some(-1)).maximum(Some(*SIZES.end()));
        let digit = any_of(vec![number.into(), string().into(), of_type(Type::Null).into()]);
        let about = "A digit, as a number or a string. A blank is `0`, `null`, `\"\"`, `\"0\"` or `\".\"`, or -1 if all blanks are.";
        self.add_named("DigitInput", described(digit, about))
    }

    /// The `rules` of a request.
    fn rules(&mut self) -> SchemaOrRef {
        let about = "Rules beyond rows, columns and the usual boxes, in any combination. These keys are also read at \
            the top of a request, and a cell as `[row, col]` where the rules show whether that counts from 0 or from 1.";
        let mut rules = closed_object().description(Some(about));
        for rule in Rules::default().fields() {
            rules = rules.property(rule.name, described(self.rule(&rule.slot), &rule.description()));
        }
        self.add_named("Rules", rules)
    }

    /// The schema of one rule's value in a request.
    fn rule(&mut self, slot: &RuleSlot) -> SchemaOrRef {
        match slot {
            RuleSlot::Flag(_) => of_type(Type::Boolean).into(),
            RuleSlot::Digit(_) => integer().minimum(Some(*SIZES.start())).maximum(Some(*SIZES.end())).into(),
            RuleSlot::Layout(_) => layout(self.cell()),
            RuleSlot::Shape(_) => self.add::<BoxShape>(),
            RuleSlot::Regions(_) => {
                let label = any_of(vec![integer().into(), string().into()]);
                rows_or_flat_or_text(label.clone(), label)
            }
            RuleSlot::Cages(_) => list(self.cage()),
            RuleSlot::Constraints(_) => list(self.constraint()),
        }
    }

    /// A cell in a request: an object, or a name such as `r1c5`.
    fn cell(&mut self) -> SchemaOrRef {
        let name = string()
            .pattern(Some("^r[1-9][0-9]?c[1-9][0-9]?$"))
            .description(Some("Such as `r1c5`, the fifth cell of the top row: these count from 1."));
        any_of(vec![self.add::<Cell>(), name.into()])
    }

    /// A constraint in a request.
    fn constraint(&mut self) -> SchemaOrRef {
        let mut ids = Vec::new();
        let mut meanings = Vec::new();
        for kind in ConstraintKind::ALL.iter() {
            ids.push(kind.id());
            meanings.push(format!("- `{}`: {}", kind.id(), kind.meaning()));
        }
        // It is a pattern and not an enum, so that a typed client can send back the `rules` of an answer, whose names
        // are open.
        let rule =
            string().pattern(Some(format!("^({})$", ids.join("|")))).description(Some(meanings.join("\n")));
        let cell = self.cell();
        let object = closed_object().description(Some("A rule about named cells, such as a line or a dot."));
        self.add_named("Constraint", with_constraint_properties(object, rule.into(), cell))
    }

    /// A cage in a request, which unlike one in an answer may be a Calcudoku's.
    fn cage(&mut self) -> SchemaOrRef {
        let cell = self.cell();
        let operator =
            described(string(), "One of `+ - * × / ÷ add sub mul div`. It may be spelled `operator`.");
        let target = described(positive_integer(), "What its digits make under the `op`.");
        let about = "A killer cage, whose digits all differ; or with `op` and `target` a Calcudoku's, whose digits may \
            repeat. An `id`, a `label` and a `color` are passed over.";
        let object =
            closed_object().description(Some(about)).property("op", operator).property("target", target);
        self.add_named("Cage", with_cage_properties(object, cell))
    }
}

/// An option's default, if it has one to show. `option` must be a field of options that are still at their defaults.
pub fn default_of(option: &Field<Slot>) -> Option<Value> {
    match &option.slot {
        Slot::Flag(flag) => Some(Value::from(**flag)),
        Slot::Count(count) => Some(Value::from(**count)),
        Slot::Choice(choice) => choice.chosen().map(Value::from),
        _ => None,
    }
}

fn limited_number(kind: Type, limits: &Limits) -> SchemaOrRef {
    match limits {
        Limits::OneOf(numbers) => of_type(kind).enum_values(Some(numbers.iter().copied())).into(),
        _ => of_type(kind).minimum(least(limits)).maximum(most(limits)).into(),
    }
}

/// The lower bound of `limits` that are a range.
fn least(limits: &Limits) -> Option<usize> {
    match limits {
        Limits::Between(range) => Some(*range.start()),
        _ => None,
    }
}

/// The upper bound of `limits` that are a range. One that ends at `usize::MAX` has none.
fn most(limits: &Limits) -> Option<usize> {
    match limits {
        Limits::Between(range) if *range.end() < usize::MAX => Some(*range.end()),
        _ => None,
    }
}

/// Takes `null` out of the optional fields of an object. Answers leave out a field that doesn't apply, whereas utoipa
/// lets every `Option` be `null`. A list whose description says when it is `null` stays as it is.
fn without_null_fields(mut schema: SchemaOrRef) -> SchemaOrRef {
    if let RefOr::T(Schema::Object(object)) = &mut schema {
        for (name, field) in &mut object.properties {
            if !object.required.contains(name) && !is_list_that_tells_of_null(field) {
                remove_null(field);
            }
        }
    }
    schema
}

fn is_list_that_tells_of_null(field: &SchemaOrRef) -> bool {
    let RefOr::T(Schema::Array(list)) = field else { return false };
    list.description.as_ref().is_some_and(|words| words.contains("`null`"))
}

/// Turns utoipa's schema of an `Option<T>` into that of `T`.
fn remove_null(field: &mut SchemaOrRef) {
    match field {
        RefOr::T(Schema::Object(object)) => keep_first_type(&mut object.schema_type),
        RefOr::T(Schema::Array(array)) => keep_first_type(&mut array.schema_type),
        // An optional named type is a union of `null` and a reference.
        RefOr::T(Schema::OneOf(union)) => {
            if let Some(reference) = union.items.iter().find(|item| matches!(item, RefOr::Ref(_))) {
                *field = reference.clone();
            }
        }
        _ => {}
    }
}

/// Turns a list of types such as `[integer, null]` into its first.
fn keep_first_type(schema_type: &mut SchemaType) {
    if let SchemaType::Array(types) = schema_type {
        *schema_type = SchemaType::Type(types[0].clone());
    }
}

/// A text that has one or more of some `ids`, with commas between them.
fn with_commas(ids: &[&str]) -> SchemaOrRef {
    let any_id = ids.join("|");
    string().pattern(Some(format!("^({any_id})(,({any_id}))*$"))).into()
}
