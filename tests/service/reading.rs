//! Ways to ask what is read from a text.

use serde_json::{Value, json};

use crate::support::*;

/// Each puzzle as it was read, or `!` and its error. The route and the command must agree.
#[track_caller]
pub fn read(text: impl AsRef<[u8]>) -> Vec<String> {
    let text = text.as_ref();
    let over_http =
        send(&ROUTER, "POST", "/batch/validate", &[("accept", "text/plain")], text.to_vec()).text();
    assert_eq!(run(&["validate"], text).1, over_http);
    let shown = |line: &str| {
        line.strip_prefix("# invalid").map_or(line.split(' ').next().unwrap().into(), |why| format!("!{why}"))
    };
    over_http.lines().map(shown).collect()
}

/// `expected` has each puzzle, or `!` and some words of its error.
#[track_caller]
pub fn assert_read(text: impl AsRef<str>, expected: &[&str]) {
    let found = read(text.as_ref());
    let agree = |(found, expected): (&String, &&str)| match expected.strip_prefix('!') {
        Some(words) => found.starts_with('!') && found.contains(words),
        None => found == expected,
    };
    assert!(
        found.len() == expected.len() && found.iter().zip(expected).all(agree),
        "{}\n{found:#?}",
        text.as_ref()
    );
}

/// The grid on a one-grid route, and the codes of its notes.
#[track_caller]
pub fn assert_one(text: impl AsRef<str>, expected: &str, codes: &[&str]) -> Value {
    let text = text.as_ref();
    let answer = post("/validate?search=false", text.to_string());
    assert_eq!(answer.status, 200, "{text}\n{}", answer.text());
    let answer = answer.ok();
    let found: Vec<&Value> =
        answer["notes"].as_array().into_iter().flatten().map(|note| &note["code"]).collect();
    assert_eq!((line(&cells(&answer["grid"])).as_str(), json!(found)), (expected, json!(codes)), "{text}");
    answer
}

#[track_caller]
pub fn assert_refused(text: impl AsRef<str>, words: &[&str]) {
    post("/solve", text.as_ref().to_string()).problem(422, "invalid_grid", words);
}
