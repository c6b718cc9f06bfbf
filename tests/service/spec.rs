//! The OpenAPI document.

use serde_json::Value;

use crate::support::*;

#[test]
fn the_committed_spec_is_current() {
    let is_current = get("/openapi.yaml").text() == include_str!("../../openapi.yaml").replace("\r\n", "\n");
    assert!(is_current, "openapi.yaml has drifted; run: cargo run -- openapi > openapi.yaml");
}

#[test]
fn every_example_gets_the_answer_that_the_spec_shows() {
    let spec = get("/openapi.json").ok();
    let mut compared = 0;
    let paths = spec["paths"].as_object().unwrap().iter();
    for (path, operation) in
        paths.flat_map(|(path, item)| item.as_object().unwrap().values().map(move |each| (path, each)))
    {
        let pair = |p: &Value| Some(format!("{}={}", p["name"].as_str()?, p["example"].as_str()?));
        let query = Vec::from_iter(operation["parameters"].as_array().into_iter().flatten().filter_map(pair));
        let with_query = format!("{path}?{}", query.join("&"));
        let answer = if let Some(content) = operation["requestBody"]["content"].as_object() {
            if let Some(text) = content.get("text/plain") {
                assert_eq!(
                    post(&with_query, text["example"].as_str().unwrap().to_string()).status,
                    200,
                    "{path}"
                );
            }
            post_json(path, content["application/json"]["example"].clone())
        } else {
            get(&with_query)
        };
        assert_eq!(answer.status, 200, "{path}");
        if let Some(example) = operation["responses"]["200"]["content"]["application/json"].get("example") {
            assert_eq!(&answer.ok(), example, "{path}");
            compared += 1;
        }
    }
    assert!(compared >= 4);
}

/// Calls `visit` with each object in the document but the examples, and its JSON pointer.
fn each_object(value: &Value, pointer: &str, visit: &mut impl FnMut(&str, &Value)) {
    match value {
        Value::Array(items) => items
            .iter()
            .zip(0..)
            .for_each(|(item, index)| each_object(item, &format!("{pointer}/{index}"), visit)),
        Value::Object(members) => {
            visit(pointer, value);
            for (name, member) in members.iter().filter(|(name, _)| *name != "example") {
                each_object(member, &format!("{pointer}/{name}"), visit);
            }
        }
        _ => {}
    }
}

#[test]
fn every_field_and_parameter_has_a_description() {
    let (mut seen, mut undescribed) = (0, Vec::new());
    each_object(&get("/openapi.json").ok(), "", &mut |pointer, object| {
        let parent = pointer.rsplit('/').nth(1).unwrap_or_default();
        if ["properties", "parameters", "headers", "schemas"].contains(&parent) {
            seen += 1;
            if object["description"].as_str().is_none_or(|words| words.trim().is_empty()) {
                undescribed.push(pointer.to_string());
            }
        }
    });
    assert!(seen > 300 && undescribed.is_empty(), "of {seen}, these have none: {undescribed:#?}");
}

#[test]
fn every_value_that_an_answer_may_have_is_described() {
    let spec = get("/openapi.json").ok();
    let mut values = Vec::new();
    for schema in spec["components"]["schemas"].as_object().unwrap().values() {
        for value in schema["enum"].as_array().into_iter().flatten().map(|value| value.as_str().unwrap()) {
            assert!(
                schema["description"].as_str().unwrap().contains(&format!("`{value}`")),
                "{value} in {schema}"
            );
            values.push(value);
        }
    }
    assert!(values.contains(&"unsolvable"));
}
