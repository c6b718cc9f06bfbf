//! Where the service must agree with HTTP, and with the tools around it.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};

use crate::support::*;

const DATA: u8 = 0;
const HEADERS: u8 = 1;
const RST_STREAM: u8 = 3;
const SETTINGS: u8 = 4;
const GOAWAY: u8 = 7;

/// HTTP/2 by hand, as no client library leaves its window shut.
struct Http2(TcpStream);

impl Http2 {
    fn open(server: &Server, window: u32) -> Self {
        let mut client = Self(server.open("PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n"));
        client.send(SETTINGS, 0, 0, &[&[0, 4], &window.to_be_bytes()[..]].concat());
        client
    }

    fn send(&mut self, kind: u8, flags: u8, stream: u32, payload: &[u8]) {
        let length = (payload.len() as u32).to_be_bytes();
        self.0.write_all(&[&length[1..], &[kind, flags], &stream.to_be_bytes(), payload].concat()).unwrap();
    }

    fn post(&mut self, stream: u32, path: &str, body: &str) {
        // From the static table: POST and http; then the authority and the path as literals.
        let head = [&[0x83, 0x86, 0x01, 1, b't', 0x04, path.len() as u8], path.as_bytes()].concat();
        self.send(HEADERS, 4, stream, &head);
        self.send(DATA, 1, stream, body.as_bytes());
    }

    /// Reads up to a frame of this kind, and returns its stream and payload.
    fn await_frame(&mut self, kind: u8) -> (u32, Vec<u8>) {
        loop {
            let mut head = [0; 9];
            self.0.read_exact(&mut head).unwrap();
            let mut payload = vec![0; u32::from_be_bytes([0, head[0], head[1], head[2]]) as usize];
            self.0.read_exact(&mut payload).unwrap();
            if head[3] == kind {
                return (u32::from_be_bytes(head[5..].try_into().unwrap()), payload);
            }
        }
    }
}

#[test]
fn an_http2_answer_that_is_never_taken_is_counted() {
    let server = Server::start(&["--send-timeout-ms", "600000"]);
    let length = post("/rate?explain=true", PUZZLE).bytes.len();
    let mut client = Http2::open(&server, 0);
    client.post(1, "/rate?explain=true", PUZZLE);
    client.await_frame(HEADERS);
    server.await_metric(&format!("buffered_bytes {length}"));
}

#[test]
fn an_http2_stream_whose_window_stays_shut_is_reset() {
    let server = Server::start(&["--send-timeout-ms", "200"]);
    // Shut from the start, and after the first bytes.
    for window in [0, 10] {
        let mut client = Http2::open(&server, window);
        for (stream, path) in [(1, "/solve"), (3, "/rate?explain=true"), (5, "/batch/solve")] {
            client.post(stream, path, PUZZLE);
            assert_eq!(client.await_frame(RST_STREAM).0, stream);
        }
        server.await_metric("buffered_bytes 0");
    }
}

#[test]
fn an_http2_connection_over_the_limit_is_sent_away() {
    let server = Server::start(&["--max-connections", "1"]);
    let mut first = server.open("GET /healthz HTTP/1.1\r\nHost: test\r\n\r\n");
    first.read_exact(&mut [0]).unwrap();
    let mut client = Http2::open(&server, 65_535);
    client.post(1, "/solve", PUZZLE);
    assert_eq!(client.await_frame(GOAWAY).1[4..8], [0; 4]);
}

#[test]
fn a_client_that_half_closes_gets_its_answer() {
    let server = Server::start(&[]);
    let slow = "GET /generate?min_rating=11&time_limit_ms=300 HTTP/1.1\r\nHost: test\r\n\r\n";
    for (request, answers, end) in [
        ("GET /healthz HTTP/1.0\r\n\r\n".into(), 1, "ok\n"),
        (raw_post("/solve", PUZZLE), 1, "27}\n"),
        (slow.repeat(2), 2, "\"}\n"),
    ] {
        let stream = server.open(request);
        stream.shutdown(Shutdown::Write).unwrap();
        let answer = until_closed(stream);
        let starts =
            answer.lines().filter(|line| line.starts_with("HTTP/1.") && line[8..].starts_with(' ')).count();
        assert!(
            starts == answers && answer.matches("HTTP").count() == answers && answer.ends_with(end),
            "{answer}"
        );
    }
}

#[test]
fn the_limits_on_a_head_are_those_documented() {
    let server = Server::start(&[]);
    let status = |headers: &str| {
        let mut stream = server.open("");
        let _ = stream.write_all(format!("GET /healthz HTTP/1.1\r\n{headers}\r\n").as_bytes());
        let mut start = [0; 12];
        stream.read_exact(&mut start).unwrap();
        String::from_utf8_lossy(&start[9..]).into_owned()
    };
    let long = |bytes: usize| format!("A: {}\r\n", "a".repeat(bytes));
    assert_eq!([status(&long(65_500)), status(&long(140_000))], ["200", "431"]);
    assert_eq!([status(&long(1).repeat(100)), status(&long(1).repeat(101))], ["200", "431"]);
    let (_, settings) = Http2::open(&server, 0).await_frame(SETTINGS);
    let (header_list_size, streams) = ([0, 6, 0, 0, 0x40, 0], [0, 3, 0, 0, 0, 128]);
    assert!(
        [header_list_size, streams].iter().all(|setting| settings.chunks(6).any(|found| found == setting))
    );
}

#[test]
fn a_long_path_or_method_is_cut_short_in_the_log() {
    let mut server = Server::start(&[]);
    for (method, path) in [
        ("M".repeat(40_000), "a".into()),
        ("GET".into(), "a".repeat(40_000)),
        ("GET".into(), "é".repeat(20_000)),
    ] {
        let answer =
            until_closed(server.open(format!("{method} /{path} HTTP/1.1\r\nConnection: close\r\n\r\n")));
        let entry = server.next_log_line().to_string();
        assert!(entry.len() < 1000 && answer.len() < 1000 && entry.contains("404"), "{entry}");
    }
}

#[test]
fn an_all_zero_or_overlong_traceparent_is_not_logged() {
    let mut server = Server::start(&[]);
    let (trace, parent) = ("4bf92f3577b34da6a3ce929d0e0e4736", "00f067aa0ba902b7");
    for (header, is_logged) in [
        (format!("00-{}-{parent}-01", "0".repeat(32)), false),
        (format!("00-{trace}-{}-01", "0".repeat(16)), false),
        (format!("00-{trace}-{parent}-01-more"), false),
        (format!("01-{trace}-{parent}-01-more"), true),
    ] {
        until_closed(server.open(format!("GET /healthz HTTP/1.0\r\nTraceparent: {header}\r\n\r\n")));
        assert_eq!(server.next_log_line()["trace_id"].is_string(), is_logged, "{header}");
    }
}

#[test]
fn identity_is_sent_where_it_is_preferred() {
    for (accepted, encoding) in [
        ("gzip;q=0.5, identity", ""),
        ("gzip;q=0.5, *", ""),
        ("gzip;q=0.1", "gzip"),
        ("identity, gzip", "gzip"),
    ] {
        let answer = send(&ROUTER, "POST", "/batch/solve", &[("accept-encoding", accepted)], PUZZLE);
        assert_eq!(answer.header("content-encoding"), encoding, "{accepted}");
    }
}

#[test]
fn any_line_of_if_none_match_counts_and_a_304_has_no_length() {
    let tag = get("/generate?seed=a").header("etag");
    let again = send(
        &ROUTER,
        "GET",
        "/generate?seed=a",
        &[("if-none-match", "\"other\""), ("if-none-match", &tag)],
        (),
    );
    assert_eq!((again.status, again.header("content-length")), (304, String::new()));
    let server = Server::start(&[]);
    let request =
        format!("GET /generate?seed=a HTTP/1.1\r\nIf-None-Match: {tag}\r\nConnection: close\r\n\r\n");
    let answer = until_closed(server.open(request));
    assert!(
        answer.starts_with("HTTP/1.1 304")
            && !answer.contains("content-length")
            && !answer.contains("chunked"),
        "{answer}"
    );
}

#[test]
fn an_origin_may_be_configured_with_its_usual_port() {
    let strict =
        router(&["--cors-origins", "https://a.example:443,http://b.example:80,http://c.example:443"]);
    for origin in ["https://a.example", "http://b.example", "http://c.example:443"] {
        assert_eq!(
            send(&strict, "GET", "/health", &[("origin", origin)], ()).header("access-control-allow-origin"),
            origin
        );
    }
}

#[test]
fn the_probes_have_paths_that_do_not_end_in_z() {
    assert_eq!([get("/health").text(), get("/ready").text()], ["ok\n"; 2]);
}

#[test]
fn the_spec_has_no_bare_date() {
    let spec = get("/openapi.yaml").text();
    assert!(spec.contains(": '2031-05-01'") && !spec.contains(": 2031-"));
}

#[cfg(target_os = "linux")]
#[test]
fn the_images_address_takes_ipv4_and_ipv6() {
    let host =
        include_str!("../../Dockerfile").split("SUDOKUD_HOST=").nth(1).unwrap().lines().next().unwrap();
    let server = Server::start(&["--host", host]);
    let port = server.address.rsplit(':').next().unwrap();
    let has_ipv6 = TcpListener::bind("[::1]:0").is_ok();
    for host in ["127.0.0.1"].into_iter().chain(has_ipv6.then_some("::1")).chain([host]) {
        assert_eq!(run(&["healthcheck", "--host", host, "--port", port], "").0, 0, "{host}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_images_health_check_finds_a_port_that_was_a_flag() {
    assert!(include_str!("../../Dockerfile").contains(r#""healthcheck", "--running"]"#));
    // Under a name of its own, so that the servers of other tests aren't taken for it.
    let program = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("sudokud-alone");
    let _ = std::fs::remove_file(&program);
    std::fs::hard_link(env!("CARGO_BIN_EXE_sudokud"), &program).unwrap();
    let [port, other_port] = [(); 2]
        .map(|()| TcpListener::bind("127.0.0.1:0").unwrap())
        .map(|free| free.local_addr().unwrap().port().to_string());
    let command = |arguments: &[&str]| {
        let mut command = std::process::Command::new(&program);
        command.args(arguments).env("SUDOKUD_PORT", &other_port).stdout(std::process::Stdio::piped());
        command
    };
    let check = || command(&["healthcheck", "--running"]).output().unwrap().status.code();
    let server = Server::from(command(&["--port", &port]));
    assert_eq!(check(), Some(0));
    drop(server);
    assert_eq!(check(), Some(1));
}
