//! Whatever a request allocates counts against the server's memory.

use serde_json::{Value, json};

use crate::support::*;

/// Small to send, and megabytes once its rules are compiled.
fn costly() -> Value {
    let cells = Vec::from_iter((0..625).map(|cell| format!("r{}c{}", cell / 25 + 1, cell % 25 + 1)));
    json!({"size": 25, "constraints": vec![json!({"rule": "modular", "value": 25, "cells": cells}); 12]})
}

#[test]
fn a_request_that_could_never_fit_is_too_large() {
    let router = router(&["--max-buffered-bytes", "2000000", "--time-limit-ms", "30000"]);
    for path in ["/solve", "/validate", "/hint", "/rate", "/render"] {
        send(&router, "POST", path, &[], costly().to_string()).problem(
            413,
            "body_too_large",
            &["1750000 bytes"],
        );
        assert_eq!(send(&router, "POST", path, &[], PUZZLE).status, 200);
    }
}

#[test]
fn a_request_that_others_leave_no_room_for_is_told_to_try_again() {
    let limits =
        ["--max-buffered-bytes", "1000000", "--max-body-bytes", "1000000", "--body-timeout-ms", "60000"];
    let server = Server::start(&limits);
    let padded = raw_post("/solve", &(" ".repeat(600_000) + PUZZLE));
    let holder = server.open(&padded[..padded.len() - 1]);
    eventually("the body is held", || server.metric("buffered_bytes") >= 600_000);
    // The refusal may come before all of the body is sent, so the sending may fail.
    let mut second = server.open("");
    let _ = std::io::Write::write_all(&mut second, padded.as_bytes());
    server.await_metric(r#"refusals_total{reason="memory"} 1"#);
    assert!(until_closed(server.open(raw_post("/solve", PUZZLE))).starts_with("HTTP/1.1 200"));
    drop(holder);
    server.await_metric("buffered_bytes 0");
    assert!(until_closed(server.open(padded)).starts_with("HTTP/1.1 200"));
}

#[test]
fn a_batch_goes_on_past_a_puzzle_that_is_too_large() {
    let router = router(&["--max-buffered-bytes", "4000000", "--time-limit-ms", "15000"]);
    let batch = json!([{"grid": PUZZLE}, costly(), {"grid": PUZZLES[1], "rules": {"latin": false}}]);
    let results = send(&router, "POST", "/batch/solve", &[], batch.to_string()).ok()["results"].take();
    assert_eq!((&results[0]["solution"], &results[2]["solution"]), (&json!(SOLUTION), &json!(SOLUTIONS[1])));
    assert_eq!(results[1]["status"], "unknown");
    assert!(results[1]["detail"].as_str().unwrap().contains("memory"), "{}", results[1]);
}

#[test]
fn a_batchs_own_puzzles_leave_each_other_room() {
    let flags = ["--max-buffered-bytes", "48000000", "--time-limit-ms", "15000", "--threads", "4"];
    let batch = json!(vec![costly(); 8]).to_string();
    let results = send(&router(&flags), "POST", "/batch/solve", &[], batch).ok()["results"].take();
    assert_eq!(results, json!(vec![json!({"status": "unsolvable"}); 8]));
}

#[cfg(target_os = "linux")]
#[test]
fn many_costly_requests_at_once_keep_within_the_limit() {
    let server = Server::start(&["--max-buffered-bytes", "32000000", "--threads", "2"]);
    let request = raw_post("/solve?time_limit_ms=1000", &costly().to_string());
    for answer in [(); 20].map(|()| server.open(&request)).map(until_closed) {
        assert!(["200", "413", "422", "503"].contains(&&answer[9..12]), "{answer}");
    }
    assert!(server.peak() < 96, "{} MiB", server.peak());
    server.await_metric("buffered_bytes 0");
}
