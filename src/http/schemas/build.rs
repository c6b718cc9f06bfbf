//! Short ways to build the schemas that utoipa's builders spell out at length.

use serde_json::json;
use utoipa::openapi::schema::{
    AdditionalProperties, AnyOfBuilder, Array, ObjectBuilder, OneOfBuilder, Schema, Type,
};
use utoipa::openapi::{Ref, RefOr};

/// A schema that is written out, or a reference to a named one.
pub type SchemaOrRef = RefOr<Schema>;

pub fn of_type(kind: Type) -> ObjectBuilder {
    ObjectBuilder::new().schema_type(kind)
}

pub fn string() -> ObjectBuilder {
    of_type(Type::String)
}

pub fn integer() -> ObjectBuilder {
    of_type(Type::Integer)
}

pub fn positive_integer() -> ObjectBuilder {
    integer().minimum(Some(1))
}

/// An object that may have no properties but those that it lists.
pub fn closed_object() -> ObjectBuilder {
    ObjectBuilder::new().additional_properties(Some(AdditionalProperties::FreeForm(false)))
}

pub fn reference(name: &str) -> SchemaOrRef {
    Ref::from_schema_name(name).into()
}

pub fn list(item: impl Into<SchemaOrRef>) -> SchemaOrRef {
    Schema::Array(Array::new(item.into())).into()
}

/// A value that fits at least one of the `forms`.
pub fn any_of(forms: Vec<SchemaOrRef>) -> SchemaOrRef {
    let mut union = AnyOfBuilder::new();
    for form in forms {
        union = union.item(form);
    }
    Schema::AnyOf(union.build()).into()
}

/// A value that fits exactly one of the `forms`.
pub fn one_of(forms: Vec<SchemaOrRef>) -> SchemaOrRef {
    let mut union = OneOfBuilder::new();
    for form in forms {
        union = union.item(form);
    }
    let mut union = union.build();
    // openapi-generator makes broken Java and Python of nested unions. Beside an `allOf` that allows anything,
    // it takes the value for a plain object, while validators and TypeScript still see the forms.
    union.extensions.get_or_insert_default().insert("allOf".into(), json!([{}]));
    Schema::OneOf(union).into()
}

/// A value for each cell of a grid: as a list of rows, as one flat list, or as one string.
pub fn rows_or_flat_or_text(item_of_row: SchemaOrRef, item_of_flat_list: SchemaOrRef) -> SchemaOrRef {
    one_of(vec![list(list(item_of_row)), list(item_of_flat_list), string().into()])
}

/// Gives a schema of any kind its description.
pub fn described(schema: impl Into<SchemaOrRef>, description: &str) -> SchemaOrRef {
    let mut schema = schema.into();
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
