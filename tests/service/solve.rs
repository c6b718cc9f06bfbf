use serde_json::{Value, json};

use crate::oracle::{self, classic_fits};
use crate::support::*;

#[test]
fn solves_and_proves_uniqueness() {
    let answer = post("/solve", PUZZLE);
    let rows: Vec<_> = oracle::digits(SOLUTION).chunks(9).map(<[u8]>::to_vec).collect();
    assert_eq!(answer.ok(), json!({"solution": rows, "unique": true, "filled": 27}));
    assert!(answer.header("server-timing").starts_with("work;dur="));
}

#[test]
fn edge_cases_get_their_status_count_and_first_solution() {
    for row in include_str!("../data/edge.tsv").lines().skip(1) {
        let [name, grid, status, count, first] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let validation = post("/validate?max_solutions=10000", grid).ok();
        assert_eq!(validation["status"], status, "{name}");
        assert_eq!(validation["solution_count"].to_string(), count.trim_end_matches('+'), "{name}");
        assert_eq!(validation["count_is_exact"], !count.ends_with('+'), "{name}");
        match status {
            "conflict" => _ = post("/solve", grid).problem(422, "conflicting_givens", &["repeats", "r1c1"]),
            "unsolvable" => _ = post("/solve", grid).problem(422, "no_solution", &[]),
            _ => {
                for (check, unique) in [(true, json!(status == "unique")), (false, Value::Null)] {
                    let answer = post_json("/solve", json!({"grid": grid, "check_unique": check})).ok();
                    assert_eq!(
                        (line(&cells(&answer["solution"])).as_str(), &answer["unique"]),
                        (first, &unique),
                        "{name}"
                    );
                }
            }
        }
    }
}

#[test]
fn the_answer_is_that_of_plain_backtracking() {
    let mut random = fastrand::Rng::with_seed(10);
    for _ in 0..200 {
        let grid = oracle::random_grid(&mut random);
        let answer = post_json("/solve", json!(grid));
        assert_eq!(answer.solution(), oracle::solutions(&grid, 1, &classic_fits).pop(), "{}", line(&grid));
    }
}

#[test]
fn conflicting_givens_are_listed() {
    let problem = post("/solve", PUZZLE.replacen("4.", "44", 1)).problem(
        422,
        "conflicting_givens",
        &["the digit 4 repeats in row 1: r1c1, r1c2"],
    );
    let both = json!([{"row": 0, "col": 0}, {"row": 0, "col": 1}]);
    assert_eq!(
        problem["conflicts"],
        json!([{"rule": "row", "digit": 4, "cells": both}, {"rule": "box", "digit": 4, "cells": both}])
    );
}

#[test]
fn plain_text_is_given_only_when_preferred() {
    for (accept, is_text) in [
        ("text/plain", true),
        ("text/*", true),
        ("application/json;q=0.5, */*", true),
        ("TEXT/PLAIN; charset=utf-8; q=0.9, application/json;q=0.1", true),
        ("application/json, text/plain, */*", false),
        ("text/plain;q=0, */*;q=0.1", false),
        ("*/*", false),
        ("image/png", false),
    ] {
        let answer = send(&ROUTER, "POST", "/solve", &[("accept", accept)], PUZZLE);
        assert_eq!(answer.text() == rows(SOLUTION, " "), is_text, "{accept}");
        assert!(answer.header("vary").contains("Accept"));
    }
}

#[test]
fn the_body_wins_over_the_query_and_null_is_absent() {
    let unique = |query: &str, value: Value| {
        post_json(&format!("/solve?{query}"), json!({"grid": PUZZLE, "check_unique": value})).ok()["unique"]
            .clone()
    };
    assert_eq!(unique("check_unique=false", json!(true)), true);
    assert_eq!(unique("check_unique=false", Value::Null), Value::Null);
    assert_eq!(post("/solve", format!("check_unique=false&puzzle={PUZZLE}")).ok()["unique"], Value::Null);
}

#[test]
fn bad_fields_are_named() {
    let with = |field: &str| format!(r#"{{"grid": "{PUZZLE}", {field}}}"#);
    for (path, body, words) in [
        ("/solve", "{}".into(), &["`grid` is missing"][..]),
        ("/solve", r#"{"grid": true}"#.into(), &["`grid` must be"]),
        ("/solve", with(r#""grid": []"#), &["`grid` is given twice"]),
        ("/solve", with(r#""board": []"#), &["`grid` and `board`"]),
        ("/solve", with(r#""check_unique": "yes""#), &["true or false", "yes"]),
        ("/solve", with(r#""time_limit_ms": -1"#), &["time_limit_ms", "-1"]),
        ("/solve", with(r#""size": 26"#), &["to 25"]),
        ("/solve", with(r#""size": 3"#), &["4 to 25"]),
        ("/solve", with(r#""symbols": "aabc""#), &["twice"]),
        ("/solve", r#"{"grids": []}"#.into(), &["/batch/solve"]),
        ("/solve?colour=red", PUZZLE.into(), &["colour", "check_unique"]),
        ("/solve?size=9&size=9", PUZZLE.into(), &["twice"]),
        ("/validate?max_solutions=1", PUZZLE.into(), &["2 to 1000000"]),
    ] {
        post(path, body).problem(400, "invalid_request", words);
    }
}
