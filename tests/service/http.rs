//! What every route has in common.

use crate::support::*;

#[test]
fn the_frameworks_errors_are_problems_too() {
    get("/nowhere").problem(404, "not_found", &["/nowhere"]);
    let answer = get("/solve");
    answer.problem(405, "method_not_allowed", &["GET"]);
    assert_eq!(answer.header("allow"), "POST");
    let with = |header| send(&ROUTER, "POST", "/solve", &[header], PUZZLE);
    with(("content-type", "multipart/form-data; boundary=x")).problem(
        415,
        "unsupported_media_type",
        &["--data-binary"],
    );
    with(("content-encoding", "br")).problem(415, "unsupported_media_type", &["br"]);
    with(("content-encoding", "gzip")).problem(400, "malformed_body", &["gzip"]);
}

#[test]
fn a_fit_request_id_is_kept_and_any_other_replaced() {
    let id =
        |sent: &str| send(&ROUTER, "GET", "/healthz", &[("x-request-id", sent)], ()).header("x-request-id");
    assert_eq!(id("abc-123"), "abc-123");
    for unfit in ["", "tab\there", &"x".repeat(200)] {
        assert_eq!(id(unfit).len(), 32);
    }
    assert_ne!(id(""), id(""));
}

#[test]
fn cors_allows_preflights_and_exposes_headers() {
    let headers = [
        ("origin", "https://a.example"),
        ("access-control-request-method", "POST"),
        ("access-control-request-headers", "content-type"),
    ];
    let preflight = send(&ROUTER, "OPTIONS", "/solve", &headers, ());
    assert_eq!((preflight.status, preflight.header("access-control-max-age")), (200, "86400".into()));
    assert_eq!(preflight.header("access-control-allow-headers"), "content-type");
    assert!(!preflight.header("x-request-id").is_empty());
    assert!(
        post("/solve", PUZZLE)
            .header("access-control-expose-headers")
            .contains("x-request-id,retry-after,server-timing")
    );

    let strict = router(&["--cors-origins", "https://a.example/,https://b.example"]);
    let allowed = |origin| {
        send(&strict, "POST", "/solve", &[("origin", origin)], PUZZLE).header("access-control-allow-origin")
    };
    assert_eq!([allowed("https://a.example"), allowed("https://c.example")], ["https://a.example", ""]);
}

#[test]
fn metrics_count_by_route_status_and_outcome() {
    let router = router(&[]);
    for (path, body) in
        [("/solve", PUZZLE), ("/solve", "x"), ("/no/such/path", ""), ("/batch/solve", TYPICAL)]
    {
        send(&router, "POST", path, &[], body);
    }
    let metrics = send(&router, "GET", "/metrics", &[], ()).text();
    for line in [
        r#"sudokud_http_requests_total{route="/solve",status="200"} 1"#,
        r#"sudokud_http_requests_total{route="/solve",status="422"} 1"#,
        r#"sudokud_http_request_duration_seconds_count{route="unmatched",status="404"} 1"#,
        r#"sudokud_puzzles_total{outcome="unique"} 501"#,
        r#"sudokud_queue_depth{pool="quick"} 0"#,
        r#"sudokud_refusals_total{reason="queue"} 0"#,
    ] {
        assert!(metrics.lines().any(|found| found == line), "no {line} in {metrics}");
    }
}

#[test]
fn the_binary_serves_keeps_alive_and_logs() {
    let mut server = Server::start(&[]);
    let trace = "4bf92f3577b34da6a3ce929d0e0e4736";
    let first = format!(
        "GET /healthz HTTP/1.1\r\nHost: test\r\nX-Request-Id: a\"b\r\nTraceparent: 00-{trace}-00f067aa0ba902b7-01\r\n\r\n"
    );
    let answers = until_closed(server.open(first + &raw_post("/solve", PUZZLE)));
    assert_eq!(answers.matches("HTTP/1.1 200 OK").count(), 2, "{answers}");
    let entry = server.next_log_line();
    assert_eq!([&entry["path"], &entry["request_id"], &entry["trace_id"]], ["/healthz", "a\"b", trace]);
    assert_eq!(entry["status"], 200);
    let shape = entry["timestamp"].as_str().unwrap().replace(|digit: char| digit.is_ascii_digit(), "0");
    assert_eq!(
        [&shape.into(), &entry["level"], &entry["message"]],
        ["0000-00-00T00:00:00.000000Z", "INFO", "request"]
    );

    let port = server.address.rsplit(':').next().unwrap().to_string();
    assert_eq!(run(&["healthcheck", "--port", &port], "").0, 0);
    let (status, _, complaint) = run(&["--port", &port], "");
    assert!(status == 2 && complaint.contains("can't listen"), "{complaint}");
}

#[test]
fn the_binary_speaks_cleartext_http2() {
    let server = Server::start(&[]);
    let body = tokio::runtime::Runtime::new().unwrap().block_on(async {
        let stream =
            hyper_util::rt::TokioIo::new(tokio::net::TcpStream::connect(&server.address).await.unwrap());
        let (mut sender, connection) =
            hyper::client::conn::http2::handshake(hyper_util::rt::TokioExecutor::new(), stream)
                .await
                .unwrap();
        tokio::spawn(connection);
        let request =
            hyper::Request::post("http://test/solve").header("accept", "text/plain").body(PUZZLE.to_string());
        let response = sender.send_request(request.unwrap()).await.unwrap();
        axum::body::to_bytes(axum::body::Body::new(response.into_body()), 4096).await.unwrap()
    });
    assert_eq!(body, rows(SOLUTION, " "));
}

#[test]
fn the_port_that_kubernetes_injects_is_ignored() {
    let mut command = command(&["serve"]);
    command.env("SUDOKUD_PORT", "tcp://127.0.0.1:80").env("PORT", "0");
    let server = Server::from(command);
    assert!(!server.address.ends_with(":8080") && server.get("/readyz").ends_with("ok\n"));
}

#[test]
fn the_pages_have_a_strict_policy_and_can_be_turned_off() {
    let without = router(&["--pages", "false"]);
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/web")).unwrap();
    for name in files.map(|file| file.unwrap().file_name().into_string().unwrap()) {
        let path = match name.as_str() {
            "index.html" => "/".into(),
            "docs.html" => "/docs".into(),
            _ => format!("/web/{name}"),
        };
        assert!(get(&path).header("content-security-policy").starts_with("default-src 'none'"), "{path}");
        send(&without, "GET", &path, &[], ()).problem(404, "not_found", &[]);
    }
}

#[test]
fn the_words_of_the_playground_follow_lang_or_else_the_browser() {
    let service = router(&[]);
    for (query, accepted, tag, hint) in [
        ("", "fr, de-CH;q=0.8", "de", "Tipp"),
        ("?lang=es", "de", "es", "Pista"),
        ("?lang=xx", "ko", "ko", "힌트"),
    ] {
        let path = format!("/web/words.json{query}");
        let answer = send(&service, "GET", &path, &[("accept-language", accepted)], ());
        assert_eq!(answer.header("content-language"), tag);
        let words = answer.ok();
        assert_eq!(words["lang"], tag);
        assert_eq!(words["messages"]["hint"][0], hint);
    }
    send(&router(&["--pages", "false"]), "GET", "/web/words.json", &[], ()).problem(404, "not_found", &[]);
}

#[test]
fn the_release_is_named_and_errors_are_counted_by_code() {
    let version = env!("CARGO_PKG_VERSION");
    assert_eq!(get("/version").ok(), serde_json::json!({"version": version}));
    assert!(include_str!("../../CHANGELOG.md").starts_with(&format!("# Changelog\n\n## {version}\n")));
    let router = router(&[]);
    for body in ["123", "456", ""] {
        send(&router, "POST", "/solve", &[], body);
    }
    let metrics = send(&router, "GET", "/metrics", &[], ()).text();
    for line in [
        &format!("sudokud_build_info{{version=\"{version}\"}} 1\n"),
        "sudokud_errors_total{code=\"invalid_grid\"} 2\n",
        "sudokud_errors_total{code=\"malformed_body\"} 1\n",
    ] {
        assert!(metrics.contains(line), "{line}");
    }
}
