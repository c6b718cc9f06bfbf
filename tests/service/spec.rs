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
        let answer = if let Some(content) = operation["requestBody"]["content"].as_object() {
            if let Some(text) = content.get("text/plain") {
                assert_eq!(post(path, text["example"].as_str().unwrap().to_string()).status, 200, "{path}");
            }
            post_json(path, content["application/json"]["example"].clone())
        } else {
            let pair = |p: &Value| Some(format!("{}={}", p["name"].as_str()?, p["example"].as_str()?));
            let query: Vec<String> =
                operation["parameters"].as_array().into_iter().flatten().filter_map(pair).collect();
            get(&format!("{path}?{}", query.join("&")))
        };
        assert_eq!(answer.status, 200, "{path}");
        if let Some(example) = operation["responses"]["200"]["content"]["application/json"].get("example") {
            assert_eq!(&answer.ok(), example, "{path}");
            compared += 1;
        }
    }
    assert!(compared >= 4);
}
