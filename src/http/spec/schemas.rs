//! The spec's schemas: those of answers from their types, and those of requests from their fields.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde_json::Value;
use utoipa::openapi::schema::{
    AdditionalProperties, AnyOfBuilder, Array, ObjectBuilder, OneOfBuilder, Schema, SchemaType, Type,
};
use utoipa::openapi::{Ref, RefOr};
use utoipa::{PartialSchema, ToSchema};

use crate::fields::{Field, Limits, Named};
use crate::generate::Variant;
use crate::logic::{Rating, Technique};
use crate::model::{BoxShape, Candidate, Cell, Grid, SIZES};
use crate::ops::options::{Choice, Slot};
use crate::rules::{ConstraintKind, RuleSlot, Rules};

pub type Typed = RefOr<Schema>;

/// The named ones, as far as they have been referred to.
#[derive(Default)]
pub struct Schemas(pub BTreeMap<String, Typed>);

/// Gives a type the schema of what it is serialised as.
macro_rules! serialised_as {
    ($($type:ty, $name:literal: $form:ty, $description:literal;)*) => {$(
        impl PartialSchema for $type {
            fn schema() -> Typed {
                described(<$form>::schema(), $description)
            }
        }

        impl ToSchema for $type {
            fn name() -> Cow<'static, str> {
                $name.into()
            }
        }
    )*};
}

serialised_as! {
    Grid, "Grid": Vec<Vec<u32>>, "Rows of digits, with 0 for a blank.";
    Rating, "Rating": f64, "On the Sudoku Explainer scale, in steps of a tenth.";
    Technique, "Technique": String, "Such as `x_wing`: one of those that `/generate` takes as `technique`. Later releases may add values.";
}

/// As `/validate` echoes them. It is open, so that clients keep working when rules are added.
impl PartialSchema for Rules {
    fn schema() -> Typed {
        let mut rules = ObjectBuilder::new()
            .description(Some("Rules as they were understood. Later releases may add fields."));
        for rule in Rules::default().fields() {
            let schema = match rule.slot {
                RuleSlot::Flag(_) => bool::schema(),
                RuleSlot::Digit(_) => of(Type::Integer).into(),
                RuleSlot::Layout(_) => layout(Ref::from_schema_name(Cell::name()).into()),
                RuleSlot::Shape(_) => Ref::from_schema_name(BoxShape::name()).into(),
                RuleSlot::Regions(_) => <Vec<Vec<u32>>>::schema(),
                RuleSlot::Cages(_) => {
                    list(cage(ObjectBuilder::new(), Ref::from_schema_name(Cell::name()).into()).into())
                }
                RuleSlot::Constraints(_) => {
                    let rule = of(Type::String)
                        .description(Some("Such as `thermo`. Later releases may add values."));
                    let cell = Ref::from_schema_name(Cell::name()).into();
                    list(constraint(ObjectBuilder::new(), rule, cell).required("cells").into())
                }
            };
            rules = rules.property(rule.name, described(schema, &rule.description()));
        }
        rules.into()
    }
}

impl ToSchema for Rules {
    fn name() -> Cow<'static, str> {
        "RulesAsRead".into()
    }
}

impl Schemas {
    /// Adds a type and those that it uses, and refers to it.
    pub fn add<T: ToSchema>(&mut self) -> Typed {
        let mut all = Vec::new();
        T::schemas(&mut all);
        for (name, schema) in all {
            self.name(&name, absent_not_null(schema));
        }
        self.name(&T::name(), absent_not_null(T::schema()))
    }

    pub fn name(&mut self, name: &str, schema: impl Into<Typed>) -> Typed {
        self.0.insert(name.into(), schema.into());
        Ref::from_schema_name(name).into()
    }

    /// The schema of an option, and its default if it has one to show.
    pub fn option(&mut self, option: &Field<Slot>) -> (Typed, Option<Value>) {
        let (range, choices) = match &option.limits {
            Limits::None => ([None; 2], None),
            Limits::Between(range) => {
                ([Some(*range.start()), Some(*range.end()).filter(|&end| end < usize::MAX)], None)
            }
            Limits::OneOf(numbers) => ([None; 2], Some(numbers.iter().copied())),
        };
        let number = |kind| of(kind).minimum(range[0]).maximum(range[1]).enum_values(choices).into();
        match &option.slot {
            Slot::Flag(default) => (of(Type::Boolean).into(), Some((**default).into())),
            Slot::Count(default) => (number(Type::Integer), Some((**default).into())),
            Slot::Integer(_) => (number(Type::Integer), None),
            Slot::Number(_) => (number(Type::Number), None),
            Slot::Text(_) => (of(Type::String).min_length(range[0]).max_length(range[1]).into(), None),
            Slot::Choice(choice) => {
                (of(Type::String).enum_values(Some(choice.ids())).into(), choice.chosen().map(Value::from))
            }
            Slot::Variants(_) => {
                let any = None::<Variant>.ids().join("|");
                (of(Type::String).pattern(Some(format!("^({any})(,({any}))*$"))).into(), None)
            }
            Slot::Grid(_) => (self.grid_input(), None),
            Slot::Rules(_) => (self.rules(), None),
            Slot::Cell(_) => (self.cell(), None),
            Slot::Candidates(_) => (list(self.add::<Candidate>()), None),
        }
    }

    pub fn grid_input(&mut self) -> Typed {
        let number = of(Type::Integer).minimum(Some(-1)).maximum(Some(*SIZES.end()));
        let digit = any_of([number.into(), of(Type::String).into(), of(Type::Null).into()]);
        let about = "A digit, as a number or a string. A blank is `0`, `null`, `\"\"`, `\"0\"` or `\".\"`, or -1 if all blanks are.";
        let digit = self.name("DigitInput", described(digit, about));
        let about = "Rows of cells, rows as strings, one flat list of cells, or one string in any text form.";
        let candidates =
            described(list(of(Type::Integer).minimum(Some(1)).into()), "The digits that a blank allows.");
        let cell = any_of([digit.clone(), candidates]);
        self.name("GridInput", described(rows_or_flat_or_text(cell, digit), about))
    }

    fn rules(&mut self) -> Typed {
        let about = "Rules beyond rows, columns and the usual boxes, in any combination. These keys are also read at \
            the top of a request, and a cell as `[row, col]` where the rules show whether that counts from 0 or from 1.";
        let mut rules = closed_object().description(Some(about));
        for rule in Rules::default().fields() {
            let schema = match rule.slot {
                RuleSlot::Flag(_) => of(Type::Boolean).into(),
                RuleSlot::Digit(_) => {
                    of(Type::Integer).minimum(Some(*SIZES.start())).maximum(Some(*SIZES.end())).into()
                }
                RuleSlot::Layout(_) => layout(self.cell()),
                RuleSlot::Shape(_) => self.add::<BoxShape>(),
                RuleSlot::Regions(_) => {
                    let label = any_of([of(Type::Integer).into(), of(Type::String).into()]);
                    rows_or_flat_or_text(label.clone(), label)
                }
                RuleSlot::Cages(_) => list(self.cage()),
                RuleSlot::Constraints(_) => list(self.constraint()),
            };
            rules = rules.property(rule.name, described(schema, &rule.description()));
        }
        self.name("Rules", rules)
    }

    fn cell(&mut self) -> Typed {
        let name = of(Type::String)
            .pattern(Some("^r[1-9][0-9]?c[1-9][0-9]?$"))
            .description(Some("Such as `r1c5`, the fifth cell of the top row: these count from 1."));
        any_of([self.add::<Cell>(), name.into()])
    }

    fn constraint(&mut self) -> Typed {
        let kinds = ConstraintKind::ALL.iter();
        let meanings: Vec<String> =
            kinds.clone().map(|kind| format!("- `{}`: {}", kind.id(), kind.meaning())).collect();
        // Not an enum, so that a typed client can send back the `rules` of an answer, whose names are open.
        let rule = of(Type::String)
            .pattern(Some(format!("^({})$", kinds.map(|kind| kind.id()).collect::<Vec<_>>().join("|"))))
            .description(Some(meanings.join("\n")));
        let cell = self.cell();
        let object = closed_object().description(Some("A rule about named cells, such as a line or a dot."));
        self.name("Constraint", constraint(object, rule, cell))
    }

    fn cage(&mut self) -> Typed {
        let cell = self.cell();
        let operator = of(Type::String)
            .description(Some("One of `+ - * × / ÷ add sub mul div`. It may be spelled `operator`."));
        let target =
            of(Type::Integer).minimum(Some(1)).description(Some("What its digits make under the `op`."));
        let about = "A killer cage, whose digits all differ; or with `op` and `target` a Calcudoku's, whose digits may \
            repeat. An `id`, a `label` and a `color` are passed over.";
        let object =
            closed_object().description(Some(about)).property("op", operator).property("target", target);
        self.name("Cage", cage(object, cell))
    }
}

fn layout(cell: Typed) -> Typed {
    one_of([of(Type::String).into(), list(cell)])
}

fn cage(object: ObjectBuilder, cell: Typed) -> ObjectBuilder {
    let sum = of(Type::Integer).minimum(Some(1)).description(Some("What its digits add up to."));
    object
        .property("sum", sum)
        .property("cells", described(list(cell), "In the order given."))
        .required("cells")
}

fn constraint(object: ObjectBuilder, rule: ObjectBuilder, cell: Typed) -> ObjectBuilder {
    let number =
        |least: Option<usize>, about: &str| of(Type::Integer).minimum(least).description(Some(about));
    let (digits, text) =
        (list(number(Some(1), "A digit.").into()), |about: &str| of(Type::String).description(Some(about)));
    object
        .property("rule", rule)
        .property("cells", described(list(cell), "In order. They needn't touch. Every rule but `any` needs some."))
        .property("value", number(None, "A sum, a difference or the like, if the rule takes one. Only with `weights` may it be negative."))
        .property("digits", described(digits.clone(), "For `digits`, `quad` and `count`."))
        .property("bulb", number(Some(1), "For an `arrow`: how many of its cells are the bulb."))
        .property("weights", described(list(of(Type::Integer).into()), "For a `sum`: what each cell is multiplied by."))
        .property("tuples", described(list(digits), "For a `table`: the digits that its cells may have together."))
        .property("pattern", text("For a `pattern`: a regular expression."))
        .property("of", described(list(list(Ref::from_schema_name("Constraint").into())), "For `any`: lists of constraints, of which at least one holds in full."))
        .property("label", text("Your own sentence for it, which pictures print and hints quote."))
        .required("rule")
}

pub fn of(kind: Type) -> ObjectBuilder {
    ObjectBuilder::new().schema_type(kind)
}

pub fn closed_object() -> ObjectBuilder {
    ObjectBuilder::new().additional_properties(Some(AdditionalProperties::FreeForm(false)))
}

pub fn list(items: Typed) -> Typed {
    Schema::Array(Array::new(items)).into()
}

fn any_of<const N: usize>(choices: [Typed; N]) -> Typed {
    Schema::AnyOf(choices.into_iter().fold(AnyOfBuilder::new(), AnyOfBuilder::item).build()).into()
}

fn rows_or_flat_or_text(in_row: Typed, in_flat_list: Typed) -> Typed {
    one_of([list(list(in_row)), list(in_flat_list), of(Type::String).into()])
}

fn one_of<const N: usize>(forms: [Typed; N]) -> Typed {
    // openapi-generator makes broken Java and Python of nested unions. Beside an `allOf` that allows anything,
    // it takes the value for a plain object, while validators and TypeScript still see the forms.
    let anything = Value::Array(vec![Value::Object(Default::default())]);
    let mut union = forms.into_iter().fold(OneOfBuilder::new(), OneOfBuilder::item).build();
    union.extensions.get_or_insert_default().insert("allOf".into(), anything);
    Schema::OneOf(union).into()
}

pub fn described(mut schema: Typed, description: &str) -> Typed {
    let text = Some(description.to_string());
    match &mut schema {
        RefOr::Ref(reference) => reference.description = description.into(),
        RefOr::T(Schema::Object(object)) => object.description = text,
        RefOr::T(Schema::Array(array)) => array.description = text,
        RefOr::T(Schema::AnyOf(union)) => union.description = text,
        RefOr::T(Schema::OneOf(union)) => union.description = text,
        RefOr::T(_) => {}
    }
    schema
}

/// A field of an answer that doesn't apply is left out, whereas utoipa lets every `Option` be `null`.
fn absent_not_null(mut schema: Typed) -> Typed {
    let RefOr::T(Schema::Object(object)) = &mut schema else { return schema };
    for (_, field) in object.properties.iter_mut().filter(|(name, _)| !object.required.contains(name)) {
        let kind = match field {
            RefOr::T(Schema::Object(inner)) => &mut inner.schema_type,
            RefOr::T(Schema::Array(inner)) => &mut inner.schema_type,
            RefOr::T(Schema::OneOf(union)) => {
                let reference = union.items.iter().find(|item| matches!(item, RefOr::Ref(_))).cloned();
                *field = reference.unwrap_or(field.clone());
                continue;
            }
            _ => continue,
        };
        if let SchemaType::Array(kinds) = kind {
            *kind = SchemaType::Type(kinds[0].clone());
        }
    }
    schema
}
