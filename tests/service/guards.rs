//! Limits, time-outs and the drain.

use std::io::{Read, Write};
use std::net::TcpStream;

use crate::support::*;

#[test]
fn an_oversized_body_is_refused_even_while_it_is_being_sent() {
    post("/solve", "0".repeat(300_000)).problem(413, "body_too_large", &["262144 bytes"]);
    let server = Server::start(&[]);
    let answer = until_closed(server.open(raw_post("/solve", &"0".repeat(20 << 20))));
    assert!(answer.starts_with("HTTP/1.1 413"), "{answer}");
    let chunk = format!("10000\r\n{}\r\n", "0".repeat(0x10000));
    let chunked = format!(
        "POST /solve HTTP/1.1\r\nHost: test\r\nTransfer-Encoding: chunked\r\n\r\n{}",
        chunk.repeat(5)
    );
    assert!(until_closed(server.open(chunked)).starts_with("HTTP/1.1 413"));
}

#[test]
fn a_small_gzip_that_expands_is_refused() {
    let bomb = gzip(&vec![b' '; 34 << 20]);
    assert!(bomb.len() < 100_000);
    for path in ["/solve", "/batch/solve"] {
        send(&ROUTER, "POST", path, &[("content-encoding", "gzip")], bomb.clone()).problem(
            413,
            "body_too_large",
            &["decompression"],
        );
    }
}

#[test]
fn deeply_nested_json_is_refused() {
    let (open, close) = ("[".repeat(100_000), "]".repeat(100_000));
    post("/solve", open.clone()).problem(400, "malformed_body", &["column"]);
    post("/solve", format!(r#"{{"grid": {open}{close}}}"#)).problem(422, "invalid_grid", &[]);
    post("/solve", r#"{"grid":"#.repeat(20_000)).problem(400, "malformed_body", &[]);
}

#[test]
fn a_stalled_header_is_closed_but_an_idle_connection_is_not() {
    let server = Server::start(&["--header-timeout-ms", "200"]);
    let mut idle = server.open("GET /healthz HTTP/1.1\r\nHost: test\r\n\r\n");
    for start in ["", "POST /solve HTTP/1.1\r\nHost", "PRI * HT"] {
        assert_eq!(until_closed(server.open(start)), "");
    }
    idle.write_all(raw_post("/solve", PUZZLE).as_bytes()).unwrap();
    assert_eq!(until_closed(idle).matches("200 OK").count(), 2);
}

#[test]
fn an_idle_connection_is_closed_in_the_end() {
    let server = Server::start(&["--idle-timeout-ms", "500"]);
    assert!(until_closed(server.open("GET /healthz HTTP/1.1\r\nHost: test\r\n\r\n")).ends_with("ok\n"));
}

#[test]
fn a_stalled_body_gets_408() {
    let server = Server::start(&["--body-timeout-ms", "200"]);
    let answer =
        until_closed(server.open("POST /solve HTTP/1.1\r\nHost: test\r\nContent-Length: 81\r\n\r\n4.."));
    assert!(answer.starts_with("HTTP/1.1 408") && answer.contains("request_timeout"), "{answer}");
}

#[test]
fn a_client_that_stops_reading_is_dropped() {
    let server = Server::start(&["--send-timeout-ms", "300"]);
    let mut stream = server.open(raw_post("/batch/solve", &format!("{SOLUTION}\n").repeat(200_000)));
    stream.read_exact(&mut [0; 12]).unwrap();
    server.await_metric("buffered_bytes 0");
    server.await_metric("connections 1");
}

#[test]
fn long_work_starves_nothing_and_a_disconnect_frees_its_thread() {
    let server = Server::start(&["--threads", "1", "--max-long-queue", "1"]);
    let running = start_long_work(&server);
    server.await_metric(r#"busy_threads{pool="long"} 1"#);
    let waiting = start_long_work(&server);
    server.await_metric(r#"queue_depth{pool="long"} 1"#);

    let refused = server.get(LONG_PATH);
    assert!(refused.starts_with("HTTP/1.1 503") && refused.contains("retry-after: 1"), "{refused}");
    assert!(until_closed(server.open(raw_post("/solve", PUZZLE))).starts_with("HTTP/1.1 200"));
    assert!(server.get("/readyz").starts_with("HTTP/1.1 200"));

    drop((running, waiting));
    server.await_metric(r#"busy_threads{pool="long"} 0"#);
    server.await_metric(r#"http_requests_total{route="/generate",status="499"} 2"#);
}

#[test]
fn time_that_goes_in_waiting_is_a_503() {
    let server = Server::start(&["--threads", "1"]);
    // Each gets a twentieth of the thread.
    let request = format!("GET {} HTTP/1.0\r\n\r\n", LONG_PATH.replace("30000", "2000"));
    let waiting = [(); 20].map(|()| server.open(&request));
    let answer = waiting.map(until_closed)[10].replace("HTTP/1.0", "HTTP/1.1");
    assert!(answer.starts_with("HTTP/1.1 503") && answer.contains("waiting"), "{answer}");
}

#[test]
fn connections_and_batches_are_bounded() {
    let upload = format!(
        "POST /batch/solve HTTP/1.1\r\nHost: test\r\nContent-Length: 9001\r\n\r\n{}",
        &TYPICAL[..9000]
    );
    // Its answer is too long for the socket to take unread.
    let unread = raw_post("/batch/solve", &format!("{SOLUTION}\n").repeat(200_000));
    for (flag, value, cause, request, metric) in [
        ("--max-connections", "2", "connections", &upload, "connections 2"),
        (
            "--max-batches",
            "1",
            "batches",
            &unread,
            r#"http_requests_total{route="/batch/solve",status="200"} 1"#,
        ),
    ] {
        let server = Server::start(&[flag, value]);
        let _holder = server.open(request);
        server.await_metric(metric);
        let mut idle = Vec::new();
        eventually(flag, || {
            // One may be turned away, if the connection before it hasn't yet given up its place.
            idle.push(server.open(""));
            let answer = until_closed(server.open(raw_post("/batch/solve", &TYPICAL[..8200])));
            answer.starts_with("HTTP/1.1 503") && answer.contains(cause)
        });
        assert!(server.get("/readyz").starts_with("HTTP/1.1 200"));
    }
}

#[test]
fn a_log_that_nobody_reads_stalls_no_request() {
    let server = Server::start(&[]);
    let request = format!("GET /{} HTTP/1.1\r\nHost: test\r\n\r\n", "x".repeat(200));
    for _ in 0..120 {
        assert!(
            until_closed(server.open(request.repeat(100) + &raw_post("/solve", PUZZLE))).contains("200 OK")
        );
    }
    // The queue and the pipe hold the rest.
    assert!((3000..4000).contains(&server.metric("log_lines_dropped_total")));
    // Nor does it keep the server from stopping.
    #[cfg(unix)]
    {
        let mut server = server;
        drain::signal(&server, rustix::process::Signal::TERM);
        eventually("stopped", || server.child.try_wait().unwrap().is_some());
    }
}

#[cfg(unix)]
mod drain {
    use rustix::process::{Pid, Signal, kill_process};

    use super::*;

    pub fn signal(server: &Server, signal: Signal) {
        kill_process(Pid::from_child(&server.child), signal).unwrap();
    }

    #[test]
    fn readiness_fails_first_and_a_second_signal_ends_the_wait() {
        let mut server = Server::start(&["--drain-delay-ms", "60000"]);
        signal(&server, Signal::TERM);
        eventually("not ready", || server.get("/readyz").starts_with("HTTP/1.1 503"));
        assert!(until_closed(server.open(raw_post("/solve", PUZZLE))).starts_with("HTTP/1.1 200"));
        signal(&server, Signal::INT);
        assert!(server.child.wait().unwrap().success());
    }

    #[test]
    fn a_request_under_way_is_answered() {
        let mut server = Server::start(&[]);
        let request = raw_post("/solve", PUZZLE);
        let (start, rest) = request.split_at(request.len() - 10);
        let mut stream = server.open(start);
        server.await_metric("buffered_bytes 71");
        signal(&server, Signal::INT);
        eventually("closed", || TcpStream::connect(&server.address).is_err());
        stream.write_all(rest.as_bytes()).unwrap();
        assert!(until_closed(stream).starts_with("HTTP/1.1 200"));
        assert!(server.child.wait().unwrap().success());
    }

    #[test]
    fn the_deadline_ends_searches_and_half_sent_requests() {
        let mut server = Server::start(&["--threads", "1", "--drain-timeout-ms", "50"]);
        let _half_sent = server.open("POST /solve HTTP/1.1\r\nHost: test\r\nContent-Length: 81\r\n\r\n4");
        let running = start_long_work(&server);
        server.await_metric(r#"busy_threads{pool="long"} 1"#);
        signal(&server, Signal::TERM);
        let answer = until_closed(running);
        assert!(answer.starts_with("HTTP/1.1 503") && answer.contains("shutting down"), "{answer}");
        assert!(server.child.wait().unwrap().success());
    }
}
