//! A batch's results are made at its client's pace, and leave room for others meanwhile.

use std::io::Read;
use std::net::TcpStream;
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::*;

const MIB: usize = 1 << 20;

/// Sends a batch, and reads no more than its head. HTTP/1.0, so that the answer doesn't come in chunks.
fn start(server: &Server, path: &str, accept: &str, body: &str) -> TcpStream {
    let length = body.len();
    let mut stream = server
        .open(format!("POST {path} HTTP/1.0\r\nAccept: {accept}\r\nContent-Length: {length}\r\n\r\n{body}"));
    let mut head = Vec::new();
    while !head.ends_with(b"\r\n\r\n") {
        head.push(0);
        stream.read_exact(head.last_mut().map(std::slice::from_mut).unwrap()).unwrap();
    }
    assert!(head.starts_with(b"HTTP/1.0 200"), "{}", String::from_utf8_lossy(&head));
    stream
}

/// Waits until no work goes on.
fn await_rest(server: &Server) {
    let is_idle = || {
        ["quick", "long"].iter().all(|pool| server.metric(&format!("busy_threads{{pool=\"{pool}\"}}")) == 0)
    };
    eventually("rest", || {
        is_idle() && {
            std::thread::sleep(Duration::from_millis(50));
            is_idle()
        }
    });
}

#[test]
fn a_reader_that_stops_holds_little_and_others_are_served() {
    let fields: String = (0..2000).map(|number| format!(",\"f{number}\":0")).collect();
    let wide = format!("{{\"puzzle\":\"{PUZZLE}\"{fields}}}\n{}", "{}\n".repeat(399_999));
    for (path, accept, body, most) in [
        ("/batch/render?show_candidates=true&show_solution=true", "*/*", TYPICAL.repeat(6), 8),
        ("/batch/rate?explain=true", "*/*", TYPICAL.repeat(6), 8),
        ("/batch/render?size=4", "*/*", "1...............\n".repeat(60_000), 32),
        ("/batch/solve", "text/csv", wide, 48),
    ] {
        let server = Server::start(&["--threads", "2", "--time-limit-ms", "15000"]);
        let stream = start(&server, path, accept, &body);
        await_rest(&server);
        let held = server.metric("buffered_bytes");
        assert!((1..most * MIB).contains(&held), "{path}: {held}");
        for (path, body) in [("/batch/solve", PUZZLE), ("/solve?check_unique=false", &".".repeat(625))] {
            assert!(until_closed(server.open(raw_post(path, body))).starts_with("HTTP/1.1 200"), "{path}");
        }
        #[cfg(target_os = "linux")]
        assert!(server.peak() < 100, "{path}: {} MiB", server.peak());
        drop(stream);
        server.await_metric("buffered_bytes 0");
    }
}

/// That the wait costs no time either is shown by the unit tests in `src/http/batch/pace.rs`.
#[test]
fn a_batch_waits_for_its_client_and_loses_no_result() {
    // Its results are many times this memory, and longer than the sockets take unread.
    let server = Server::start(&["--max-buffered-bytes", "2000000"]);
    let mut stream = start(
        &server,
        "/batch/rate?explain=true&time_limit_ms=30000",
        "application/x-ndjson",
        &format!("{PUZZLE}\n").repeat(1000),
    );
    await_rest(&server);
    assert!(server.metric("puzzles_total{outcome=\"unique\"}") < 800);
    let mut text = String::new();
    stream.read_to_string(&mut text).unwrap();
    assert_eq!(text.lines().filter(|line| line.contains(r#""status":"unique""#)).count(), 1000);
}

#[test]
fn the_size_of_chunks_changes_no_answer() {
    let small = router(&["--max-buffered-bytes", "1000000", "--time-limit-ms", "15000"]);
    let mixed = format!(
        "id,puzzle\n{}",
        TYPICAL
            .lines()
            .map(|line| format!("1,{line}\n2,{}\n3,1.3....22..3.3..\n", &line[1..]))
            .collect::<String>()
    );
    for (method, path, accept, body) in [
        ("POST", "/batch/solve", "text/csv", &*mixed),
        ("POST", "/batch/solve", "*/*", &mixed),
        ("POST", "/batch/canonical?distinct=true", "*/*", &TYPICAL.repeat(2)),
        ("POST", "/batch/render?show_solution=true", "*/*", &mixed[..5000]),
        ("GET", "/batch/generate?size=4&count=500&seed=a", "text/csv", ""),
        ("GET", "/batch/generate?size=4&count=150&seed=a&distinct=true", "*/*", ""),
    ] {
        let [found, expected] = [&small, &ROUTER]
            .map(|router| send(router, method, path, &[("accept", accept)], body.to_string()));
        assert!(found.status == 200 && found.bytes.len() > 16_384 && found.bytes == expected.bytes, "{path}");
    }
}

#[test]
fn an_idle_server_never_says_try_again() {
    let router = router(&["--max-buffered-bytes", "4000000"]);
    let batch = |body: String| send(&router, "POST", "/batch/validate", &[], body);
    assert_eq!(batch(TYPICAL.repeat(4)).ok()["results"].as_array().map(Vec::len), Some(2000));
    let noted: Vec<Value> = vec![json!({"grid": ".".repeat(16), "type": "killer"}); 20_000];
    batch(json!(noted).to_string()).problem(413, "body_too_large", &["bytes"]);
}
