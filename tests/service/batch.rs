use std::io::Read;

use serde_json::{Value, json};

use crate::oracle;
use crate::support::*;

fn results(path: &str, body: impl Into<axum::body::Body>) -> Vec<Value> {
    post(path, body).ok()["results"].as_array().unwrap().clone()
}

fn statuses(body: String) -> Vec<String> {
    let describe = |result: &Value| {
        format!(
            "{}{}",
            result["status"].as_str().unwrap(),
            result.get("line").map_or(String::new(), |n| format!(" {n}"))
        )
    };
    results("/batch/validate", body).iter().map(describe).collect()
}

#[test]
fn results_equal_those_of_solve_and_validate() {
    let mut random = fastrand::Rng::with_seed(20);
    let grids: Vec<String> = (0..300).map(|_| line(&oracle::random_grid(&mut random))).collect();
    let expected: Vec<Value> = grids
        .iter()
        .map(|grid| {
            let status = post("/validate", grid.clone()).ok()["status"].clone();
            match post("/solve", grid.clone()) {
                answer if answer.status == 200 => {
                    json!({"status": status, "solution": line(&cells(&answer.ok()["solution"]))})
                }
                _ => json!({"status": status}),
            }
        })
        .collect();
    for size in [0, 1, 63, 64, 300] {
        assert_eq!(results("/batch/solve", json!({"grids": grids[..size]}).to_string()), expected[..size]);
    }
    let without_solutions: Vec<Value> =
        expected.iter().map(|result| json!({"status": result["status"]})).collect();
    assert_eq!(results("/batch/validate", grids.join("\n")), without_solutions);
}

#[test]
fn a_bad_line_costs_its_own_result() {
    let text =
        [&PUZZLE[1..], PUZZLE, "# note", "", "hello", "12345", &PUZZLE.replace('7', "z"), "-----", PUZZLE]
            .join("\n");
    assert_eq!(
        statuses(text.clone()),
        ["invalid 1", "unique", "invalid 5", "invalid 6", "invalid 7", "invalid 8", "unique"]
    );
    assert_eq!(
        results("/batch/solve", text.clone())[0],
        json!({"status": "invalid", "line": 1, "detail": "80 cells; a 9×9 grid has 81"})
    );
    let plain = send(&ROUTER, "POST", "/batch/validate", &[("accept", "text/plain")], text).text();
    assert!(
        plain.starts_with(&format!("# invalid: line 1: 80 cells; a 9×9 grid has 81\n{PUZZLE} unique\n")),
        "{plain}"
    );
    assert_eq!(statuses(format!("{}\n{PUZZLE}", &PUZZLE[..20])), ["invalid 1", "unique"]);
    assert_eq!(
        statuses(json!({"grids": [PUZZLE, 5, null, [], PUZZLE]}).to_string()),
        ["unique", "invalid", "invalid", "invalid", "unique"]
    );
}

#[test]
fn a_bad_first_puzzle_is_not_taken_for_a_header() {
    assert_eq!(statuses(format!("id,puzzle\n1,\n2,{PUZZLE}\n")), ["invalid 2", "unique"]);
    assert_eq!(
        statuses(format!("puzzle\nN/A\n4..1..2\n?!\n{PUZZLE}\n")),
        ["invalid 2", "invalid 3", "invalid 4", "unique"]
    );
    assert_eq!(statuses(format!("{}\n{PUZZLE}", PUZZLE.replace('.', "O"))), ["invalid 1", "unique"]);
    assert_eq!(statuses(format!("{PUZZLE} {PUZZLE}\n").repeat(2)), ["invalid 1", "invalid 2"]);
    assert_eq!(
        statuses(include_str!("../forms/many/lines-with-comments.txt").replace('\n', "")),
        ["invalid 1"]
    );
}

#[test]
fn a_solution_is_never_read_in_place_of_a_damaged_puzzle() {
    for header in ["", "puzzle,solution\n"] {
        let first = usize::from(!header.is_empty()) + 1;
        for damaged in [&PUZZLE[1..], &PUZZLE[..40], "", "n/a"] {
            let text = format!("{header}{PUZZLE},{SOLUTION}\n{damaged},{SOLUTION}\n");
            assert_eq!(
                statuses(text),
                ["unique".into(), format!("invalid {}", first + 1)],
                "{header} {damaged}"
            );
        }
    }
}

#[test]
fn a_bad_block_costs_its_own_result() {
    let good = rows(PUZZLE, " ");
    let (short, misspelt) = (&good[18..], good.replacen('6', "b", 1));
    assert_eq!(
        statuses(format!("{good}\n{short}\n{misspelt}\n{good}")),
        ["unique", "invalid 11", "invalid 22", "unique"]
    );
    assert_eq!(statuses(format!("Grid 1\n{short}Grid 2\n{good}")), ["invalid 2", "unique"]);
    let framed = include_str!("../forms/one/framed-ascii.txt");
    assert_eq!(statuses(format!("{}\n{framed}", framed.replacen('\n', "", 1))), ["invalid 1", "unique"]);
    for (block, between) in
        [(good.clone(), ""), (good, "-----------\n"), (rows(PUZZLES[2], ",").replace('.', ""), ",,,,,,,,\n")]
    {
        for count in [2, 9, 200] {
            assert_eq!(
                statuses(vec![block.clone(); count].join(between)),
                vec!["unique"; count],
                "{between}"
            );
        }
    }
}

#[test]
fn a_large_batch_keeps_its_order_through_gzip() {
    let text = TYPICAL.repeat(40);
    let headers = [("content-encoding", "gzip"), ("accept-encoding", "gzip, br"), ("accept", "text/plain")];
    let answer = send(&ROUTER, "POST", "/batch/validate", &headers, gzip(text.as_bytes()));
    assert_eq!(answer.header("content-encoding"), "gzip");
    let mut plain = String::new();
    flate2::read::GzDecoder::new(&answer.bytes[..]).read_to_string(&mut plain).unwrap();
    assert!(plain == text.replace('\n', " unique\n"));
    assert_eq!(results("/batch/solve", text).len(), 20_000);
}

#[test]
fn puzzles_that_time_does_not_reach_are_unknown() {
    let results = results("/batch/solve?time_limit_ms=1", format!("{}\n", ".".repeat(81)).repeat(50_000));
    assert_eq!(results.len(), 50_000);
    assert_eq!(results[49_999], json!({"status": "unknown"}));
}

#[test]
fn limits_are_named() {
    let router = router(&["--max-batch-puzzles", "3", "--max-batch-bytes", "1000"]);
    let batch = |count| send(&router, "POST", "/batch/solve", &[], format!("{PUZZLE}\n").repeat(count));
    assert_eq!(batch(3).status, 200);
    batch(4).problem(413, "body_too_large", &["3 puzzles"]);
    batch(13).problem(413, "body_too_large", &["1000 bytes"]);
    post("/batch/solve", format!(r#"["{PUZZLE}", "{PUZZLE}""#)).problem(400, "malformed_body", &["column"]);
}

#[test]
fn accept_is_weighed_among_all_types() {
    for (accept, chosen) in [
        ("text/csv;q=0.5, application/x-ndjson;q=0.9", "application/x-ndjson"),
        ("text/csv;q=0.9, application/x-ndjson;q=0.5, application/jsonl", "application/x-ndjson"),
        ("text/csv;q=0.9, application/x-ndjson;q=0.5", "text/csv"),
        ("text/csv;q=0.5, text/plain;q=0.6, application/json;q=0.4", "text/plain"),
        ("text/csv;q=0.5, */*", "application/json"),
        ("text/csv, */*", "text/csv"),
        ("text/*, text/plain;q=0.1", "text/csv"),
        ("text/*", "text/plain"),
        ("application/json, text/plain, text/csv, */*", "application/json"),
    ] {
        let answer = send(&ROUTER, "POST", "/batch/solve", &[("accept", accept)], PUZZLE);
        assert!(answer.header("content-type").starts_with(chosen), "{accept}");
    }
}

#[test]
fn only_a_refused_encoding_gets_ours_named() {
    for (header, named) in
        [(("content-encoding", "br"), "gzip"), (("content-type", "multipart/form-data"), "")]
    {
        let answer = send(&ROUTER, "POST", "/batch/solve", &[header], PUZZLE);
        answer.problem(415, "unsupported_media_type", &[]);
        assert_eq!(answer.header("accept-encoding"), named);
    }
}
