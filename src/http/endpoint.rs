//! The description of an API route, from which its router entry, its parser and its spec are all made.

use std::sync::Arc;

use axum::routing::MethodRouter;
use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use super::App;
use crate::text::Schema;

/// The puzzle of the examples.
pub const EXAMPLE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

pub const EXAMPLE_SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// A one-line 9×9 grid as an answer shows it.
pub fn example_rows(line: &str) -> Value {
    let digits: Vec<u32> = line.chars().map(|symbol| symbol.to_digit(10).unwrap_or(0)).collect();
    json!(digits.chunks(9).collect::<Vec<_>>())
}

pub struct Endpoint {
    pub path: &'static str,
    /// The operation's id, and the start of its request schema's name.
    pub name: &'static str,
    pub summary: &'static str,
    pub description: &'static str,
    pub input: Input,
    pub options: &'static [Setting],
    /// A request that works. A test sends it.
    pub example: fn() -> Value,
    /// What that request gets.
    pub example_answer: fn() -> Value,
    /// Adds the answer's schemas to the spec, and returns the name of its own.
    pub answer: fn(&mut Map<String, Value>) -> String,
    /// What the answer is as plain text, if it has that form.
    pub as_text: Option<&'static str>,
    pub handler: fn() -> MethodRouter<Arc<App>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Input {
    OneGrid,
    ManyGrids,
    /// A GET, with parameters alone.
    Query,
}

/// An option of a request.
pub struct Setting {
    pub name: &'static str,
    pub description: &'static str,
    pub schema: fn() -> Value,
}

pub const TIME_LIMIT: Setting = Setting {
    name: "time_limit_ms",
    description: "How long the search may take, from the end of the body. It is lowered to the server's maximum.",
    schema: || json!({"type": "integer", "minimum": 1}),
};

pub const RULES: Setting = Setting {
    name: "rules",
    description: "Rules beyond rows, columns and the usual boxes, in any combination.",
    schema: || reference("Rules"),
};

/// Every route that reads grids takes these.
pub const NOTATION: [Setting; 2] = [
    Setting {
        name: "size",
        description: "The number of rows, where the text alone doesn't tell.",
        schema: || json!({"type": "integer", "minimum": 4, "maximum": 25}),
    },
    Setting {
        name: "symbols",
        description: "The characters that stand for the digits, such as `0123456789ABCDEF`. None of them is a blank.",
        schema: || json!({"type": "string", "minLength": 4, "maxLength": 25}),
    },
];

impl Endpoint {
    pub fn schema(&self) -> Schema {
        let names: Vec<&str> = self.options.iter().map(|option| option.name).collect();
        match self.input {
            Input::OneGrid => Schema::one_grid(&names),
            Input::ManyGrids => Schema::many_grids(&names),
            Input::Query => Schema::query_only(&names),
        }
    }
}

/// For [`Endpoint::answer`].
pub fn schemas_of<T: ToSchema>(schemas: &mut Map<String, Value>) -> String {
    let mut all = vec![(T::name().into_owned(), T::schema())];
    T::schemas(&mut all);
    schemas.extend(all.into_iter().map(|(name, schema)| (name, json!(schema))));
    T::name().into_owned()
}

pub fn reference(schema: &str) -> Value {
    json!({"$ref": format!("#/components/schemas/{schema}")})
}
