//! No one caller stalls the others, or takes more than its share of memory.

use std::io::Write;
use std::net::TcpStream;

use serde_json::json;

use crate::support::*;

fn raw_post_bytes(path: &str, body: &[u8]) -> Vec<u8> {
    let head = format!(
        "POST {path} HTTP/1.1\r\nHost: test\r\nConnection: close\r\nContent-Length: {}\r\n\r\n",
        body.len()
    );
    [head.as_bytes(), body].concat()
}

/// Lines that are no puzzles, and cost the most to tell so.
fn junk(bytes: usize) -> Vec<u8> {
    gzip("a title 1\n".repeat(bytes / 10).as_bytes())
}

#[track_caller]
fn assert_served(server: &Server, path: &str, body: &str) {
    let answer = until_closed(server.open(raw_post(path, body)));
    assert!(answer.starts_with("HTTP/1.1 200"), "{path}: {answer}");
}

#[test]
fn parsing_is_long_work_that_stops_when_its_client_leaves() {
    // Large enough to take minutes on any machine, so that it is still under way.
    let flags = "--threads 1 --max-body-bytes 100000000 --max-batch-bytes 100000000 --time-limit-ms 30000";
    let server = Server::start(&flags.split(' ').collect::<Vec<_>>());
    // One puzzle's text is refused as soon as it is plainly none, which comments never show.
    let comments = gzip("# a title\n".repeat(100_000).as_bytes());
    for (path, body) in [("/solve", comments.repeat(90)), ("/batch/solve", junk(1 << 20).repeat(90))] {
        let parsing = server.open(raw_post_bytes(path, &body));
        server.await_metric(r#"busy_threads{pool="long"} 1"#);
        assert_served(&server, "/solve", PUZZLE);
        assert!(server.get("/metrics").contains(r#"busy_threads{pool="long"} 1"#));
        drop(parsing);
        server.await_metric(&format!(r#"http_requests_total{{route="{path}",status="499"}} 1"#));
        server.await_metric(r#"busy_threads{pool="long"} 0"#);
        server.await_metric("buffered_bytes 0");
    }
}

#[test]
fn parsing_stops_when_its_time_is_up() {
    let router = router(&["--max-time-limit-ms", "1"]);
    send(&router, "POST", "/batch/solve", &[], junk(1 << 20).repeat(30))
        .problem_or_busy(422, "time_limit_exceeded");
}

#[test]
fn a_huge_json_value_is_refused() {
    let commas = ",".repeat(2 << 20);
    for body in [
        format!("[\"{commas}\"]"),
        format!("{{\"grids\": [\"{commas}\"]}}"),
        format!("{{\"grid\": \"{commas}\"}}"),
    ] {
        post("/batch/solve", gzip(body.as_bytes())).problem(413, "body_too_large", &["1048576 bytes"]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn wide_rows_small_grids_and_long_strings_take_little_memory() {
    let server = Server::start(&[]);
    let wide = format!("{}\n", ",".repeat(60_000)).repeat(150);
    for body in [wide, "1...............\n".repeat(100_000), format!("[\"{}\"]", ",".repeat(9_000_000))] {
        until_closed(server.open(raw_post_bytes("/batch/solve?time_limit_ms=30000", &gzip(body.as_bytes()))));
    }
    // Their cells alone would take over 70.
    assert!(server.peak() < 60, "{} MiB", server.peak());
}

#[test]
fn a_batch_of_large_variants_gets_its_results_at_its_limit() {
    let body =
        json!({"grids": vec![".".repeat(625); 500], "rules": {"anti_knight": true}, "time_limit_ms": 1});
    let results = post_json("/batch/solve", body).ok()["results"].take();
    assert_eq!((results.as_array().unwrap().len(), &results[499]), (500, &json!({"status": "unknown"})));
}

#[test]
fn short_work_passes_long_work() {
    let server = Server::start(&["--threads", "1"]);
    let _long = [(); 3].map(|()| start_long_work(&server));
    server.await_metric(r#"queue_depth{pool="long"} 2"#);
    for path in ["/hint", "/rate?explain=true", "/validate?diagnose=true", "/batch/solve"] {
        assert_served(&server, path, PUZZLE);
    }
    assert_served(&server, "/solve", &".".repeat(16));
    // Work that is long too, but less so.
    assert_served(&server, "/validate?max_solutions=50000&time_limit_ms=30000", &".".repeat(81));
    assert!(server.get("/generate?difficulty=diabolical").starts_with("HTTP/1.1 200"));
    assert!(!server.get("/metrics").contains(r#"route="/generate",status="422""#));
}

#[test]
fn a_declared_length_costs_nothing_until_it_arrives() {
    let server = Server::start(&["--body-timeout-ms", "60000"]);
    let head = |path, length: usize| {
        format!("POST {path} HTTP/1.1\r\nHost: test\r\nContent-Length: {length}\r\n\r\n")
    };
    let heads = [(head("/batch/solve", 30 << 20), 40), (head("/solve", 256 << 10), 32)];
    let mut open: Vec<TcpStream> =
        heads.iter().flat_map(|(head, count)| vec![head; *count]).map(|head| server.open(head)).collect();
    open[0].write_all(b"12345").unwrap();
    server.await_metric("connections 73");
    server.await_metric("buffered_bytes 5");
    assert_served(&server, "/solve", PUZZLE);
    assert_served(&server, "/batch/solve", PUZZLE);
}

#[test]
fn a_large_search_counts_against_the_memory() {
    let server = Server::start(&["--max-buffered-bytes", "3000000"]);
    // Thirteen cells of a row can hold only twelve digits, which takes backtracking for ever.
    let mut grid = vec![0; 625];
    (0..13).for_each(|i| grid[25 + (i % 5) + i / 5 * 25] = 13 + i);
    (0..13).for_each(|i| grid[25 + 5 + ((i + 1) % 5) + (i / 5 + 1) * 25] = 13 + i);
    (0..13).for_each(|i| grid[25 + 10 + ((i + 2) % 5) + (i / 5 + 2) % 4 * 25] = 13 + i);
    let answer = until_closed(server.open(raw_post("/solve?time_limit_ms=30000", &json!(grid).to_string())));
    assert!(answer.starts_with("HTTP/1.1 413") && answer.contains("memory"), "{answer}");
}
