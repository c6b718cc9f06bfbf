//! Ways to reach the service, and the puzzles that most tests use.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use axum::Router;
use axum::body::{Body, to_bytes};
use axum::http::{HeaderMap, Request};
use serde_json::Value;
use tower::ServiceExt;

pub const PUZZLES: [&str; 3] = [
    "4......1....3.2....6........8.1.6.4..9..83.2.7169....3......46....4....7..76.1.38",
    "..7.5.8...65..8..1....91......96.....43...5........9.4.5......6...4...3..1..8.7..",
    "..5.167..6...83....7....9.6..9....38.6...41......7.6...1.8...9...3.418.7.........",
];
pub const SOLUTIONS: [&str; 3] = [
    "423867915975312684168549372382156749594783126716924853839275461651438297247691538",
    "197653842265748391438291657581964273943127568672835914759312486826479135314586729",
    "245916783691783542378425916759162438862394175134578629516837294923641857487259361",
];
pub const PUZZLE: &str = PUZZLES[0];
pub const SOLUTION: &str = SOLUTIONS[0];
pub const TYPICAL: &str = include_str!("../data/typical.txt");

static RUNTIME: LazyLock<tokio::runtime::Runtime> = LazyLock::new(|| tokio::runtime::Runtime::new().unwrap());
pub static ROUTER: LazyLock<Router> = LazyLock::new(|| router(&["--time-limit-ms", "30000"]));

pub fn router(flags: &[&str]) -> Router {
    sudokud::router(flags.iter().copied()).unwrap()
}

pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub bytes: Vec<u8>,
}

impl Answer {
    pub fn text(&self) -> String {
        String::from_utf8(self.bytes.clone()).unwrap()
    }

    pub fn header(&self, name: &str) -> String {
        self.headers.get_all(name).iter().map(|value| value.to_str().unwrap()).collect::<Vec<_>>().join(", ")
    }

    #[track_caller]
    pub fn ok(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text());
        serde_json::from_slice(&self.bytes).unwrap()
    }

    /// What `/solve` found, or `None` if it says that there is nothing to find.
    #[track_caller]
    pub fn solution(&self) -> Option<Vec<u8>> {
        let is_none = ["no_solution", "conflicting_givens"]
            .iter()
            .any(|code| self.text().contains(&format!(r#""code":"{code}""#)));
        (!is_none).then(|| cells(&self.ok()["solution"]))
    }

    /// For a request with a tiny time limit, which on a busy machine can go in waiting.
    #[track_caller]
    pub fn problem_or_busy(&self, status: u16, code: &str) {
        if self.status == 503 {
            self.problem(503, "overloaded", &["waiting"])
        } else {
            self.problem(status, code, &[])
        };
    }

    /// Checks that this is a whole problem with `code`, whose detail has each of `words`.
    #[track_caller]
    pub fn problem(&self, status: u16, code: &str, words: &[&str]) -> Value {
        let problem: Value = serde_json::from_slice(&self.bytes).unwrap();
        assert_eq!((self.status, problem["code"].as_str()), (status, Some(code)), "{problem}");
        assert_eq!(self.header("content-type"), "application/problem+json");
        assert_eq!(self.header("content-length"), self.bytes.len().to_string());
        assert_eq!(self.header("cache-control"), "no-store");
        assert_eq!(self.header("access-control-allow-origin"), "*");
        assert_eq!(problem["status"], status);
        assert_eq!(problem["type"], format!("urn:sudokud:problem:{code}"));
        assert_eq!(problem["request_id"], self.header("x-request-id"));
        for word in words {
            assert!(problem["detail"].as_str().unwrap().contains(word), "no {word:?} in {problem}");
        }
        problem
    }
}

pub fn send(
    router: &Router,
    method: &str,
    path: &str,
    headers: &[(&str, &str)],
    body: impl Into<Body>,
) -> Answer {
    let request =
        headers.iter().fold(Request::builder(), |request, &(name, value)| request.header(name, value));
    let request = request.method(method).uri(path).body(body.into()).unwrap();
    let answer = RUNTIME.block_on(async {
        let (parts, body) = router.clone().oneshot(request).await.unwrap().into_parts();
        Answer {
            status: parts.status.as_u16(),
            headers: parts.headers,
            bytes: to_bytes(body, usize::MAX).await.unwrap().into(),
        }
    });
    // Every refusal of every test is one that the spec lists for its route.
    if let (422, Ok(problem)) = (answer.status, serde_json::from_slice::<Value>(&answer.bytes)) {
        static SPEC: LazyLock<Value> = LazyLock::new(|| get("/openapi.json").ok());
        let (route, code) = (path.split('?').next().unwrap(), problem["code"].as_str().unwrap());
        let listed = &SPEC["paths"][route][method.to_lowercase()]["responses"]["422"]["description"];
        assert!(
            listed.as_str().is_some_and(|codes| codes.contains(code)),
            "{method} {route} doesn't list {code}"
        );
    }
    answer
}

pub fn get(path: &str) -> Answer {
    send(&ROUTER, "GET", path, &[], ())
}

pub fn post(path: &str, body: impl Into<Body>) -> Answer {
    send(&ROUTER, "POST", path, &[], body)
}

pub fn post_json(path: &str, body: Value) -> Answer {
    post(path, body.to_string())
}

/// The digits of a grid in an answer.
pub fn cells(rows: &Value) -> Vec<u8> {
    serde_json::from_value::<Vec<Vec<u8>>>(rows.clone()).unwrap().concat()
}

/// The index and digit of a `{row, col, digit}` of a 9×9 grid.
pub fn cell_and_digit(mark: &Value) -> (usize, u8) {
    let field = |name: &str| mark[name].as_u64().unwrap() as usize;
    (field("row") * 9 + field("col"), field("digit") as u8)
}

pub fn line(cells: &[u8]) -> String {
    cells.iter().map(|&digit| char::from(b".123456789ABCDEFGHIJKLMNOP"[usize::from(digit)])).collect()
}

/// A 9×9 puzzle a row to a line, with `between` between its cells.
pub fn rows(puzzle: &str, between: &str) -> String {
    let symbols: Vec<String> = puzzle.chars().map(String::from).collect();
    symbols.chunks(9).map(|row| row.join(between) + "\n").collect()
}

/// The JSON in a link for SudokuPad or f-puzzles, if it is one.
pub fn unpacked(link: &Value) -> Option<Value> {
    let link = link.as_str()?;
    let packed = link
        .strip_prefix("https://sudokupad.app/fpuzzles")
        .or(link.strip_prefix("https://www.f-puzzles.com/?load="))?;
    let packed = packed.replace("%2B", "+").replace("%2F", "/");
    serde_json::from_str(&String::from_utf16(&lz_str::decompress_from_base64(&packed)?).ok()?).ok()
}

/// The JSON in a link as an editor saves it, which drops our own rules.
pub fn as_saved_by_editor(link: &Value) -> Value {
    let mut json = unpacked(link).unwrap();
    json.as_object_mut().unwrap().shift_remove("metadata");
    json
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

pub fn forms(folder: &str) -> Vec<(PathBuf, Vec<u8>)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/forms").join(folder);
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let forms: Vec<_> = paths.map(|path| (path.clone(), std::fs::read(path).unwrap())).collect();
    assert!(forms.len() >= 8);
    forms
}

pub fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudokud"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// The exit status, standard output and standard error of the binary.
pub fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> (i32, String, String) {
    let mut child = command(arguments).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

/// The real binary, serving on a free port.
pub struct Server {
    pub child: Child,
    pub address: String,
    log: BufReader<ChildStdout>,
}

impl Server {
    pub fn start(flags: &[&str]) -> Self {
        Self::from(command(&[&["--port", "0"], flags].concat()))
    }

    pub fn from(mut command: Command) -> Self {
        let mut child = command.spawn().unwrap();
        let mut server =
            Self { log: BufReader::new(child.stdout.take().unwrap()), child, address: String::new() };
        server.address = server.next_log_line()["url"].as_str().unwrap().trim_start_matches("http://").into();
        server
    }

    pub fn next_log_line(&mut self) -> Value {
        let mut line = String::new();
        self.log.read_line(&mut line).unwrap();
        serde_json::from_str(&line).unwrap()
    }

    /// Connects and sends `bytes`.
    pub fn open(&self, bytes: impl AsRef<[u8]>) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream.write_all(bytes.as_ref()).unwrap();
        stream
    }

    pub fn get(&self, path: &str) -> String {
        until_closed(self.open(format!("GET {path} HTTP/1.1\r\nHost: test\r\nConnection: close\r\n\r\n")))
    }

    /// The most memory that the process has had, in MiB.
    #[cfg(target_os = "linux")]
    pub fn peak(&self) -> usize {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap();
        let kibibytes = status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap();
        kibibytes.parse::<usize>().unwrap() / 1024
    }

    #[track_caller]
    pub fn metric(&self, name: &str) -> usize {
        let page = self.get("/metrics");
        page.split(&format!("\nsudokud_{name} "))
            .nth(1)
            .and_then(|rest| rest.lines().next()?.parse().ok())
            .expect(name)
    }

    /// Waits until the metrics have this line.
    #[track_caller]
    pub fn await_metric(&self, line: &str) {
        eventually(line, || self.get("/metrics").contains(&format!("\nsudokud_{line}\n")));
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub fn raw_post(path: &str, body: &str) -> String {
    format!(
        "POST {path} HTTP/1.1\r\nHost: test\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{body}",
        body.len()
    )
}

pub fn until_closed(mut stream: TcpStream) -> String {
    let mut bytes = Vec::new();
    stream.read_to_end(&mut bytes).unwrap();
    String::from_utf8_lossy(&bytes).into()
}

/// The limit only keeps a failing test from hanging.
#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(20), "never happened: {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

pub const LONG_PATH: &str = "/generate?min_rating=19&time_limit_ms=30000";

/// Asks for a puzzle that doesn't exist, which keeps a thread busy until the search is stopped.
pub fn start_long_work(server: &Server) -> TcpStream {
    server.open(format!("GET {LONG_PATH} HTTP/1.1\r\nHost: test\r\nConnection: close\r\n\r\n"))
}
