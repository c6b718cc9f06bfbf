//! Microseconds per puzzle for the whole `sudokud solve` process on one thread, in each input form, and for a
//! batch over loopback. Every answer is checked.
//!
//! `cargo bench --bench files -- [FILE]` takes a file of one puzzle a line, each with one solution.

#[path = "../tests/service/oracle.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod oracle;

use std::error::Error;
use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use sudokud::{Grid, Status};

const PROGRAM: &str = env!("CARGO_BIN_EXE_sudokud");
const PUZZLES: usize = 200_000;
const RUNS: usize = 7;

type Failure = Box<dyn Error>;
/// Its name, its header, and how it writes a numbered puzzle with its solution.
type Form = (&'static str, &'static str, fn(usize, &str, &str) -> String);

const FORMS: [Form; 9] = [
    ("a puzzle a line", "", |_, puzzle, _| format!("{puzzle}\n")),
    ("CSV", "id,puzzle,solution\n", |id, puzzle, solution| format!("{id},{puzzle},{solution}\n")),
    ("JSON Lines", "", |_, puzzle, _| format!("{}\n", json!({"grid": puzzle}))),
    ("JSON Lines, records", "", |id, puzzle, solution| {
        format!("{}\n", json!({"id": id, "puzzle": puzzle, "solution": solution}))
    }),
    ("packed rows", "", |_, puzzle, _| rows(puzzle, "").concat() + "\n"),
    ("packed rows, no gaps", "", |_, puzzle, _| rows(puzzle, "").concat()),
    ("packed rows, titles", "", |id, puzzle, _| format!("Grid {id}\n{}", rows(puzzle, "").concat())),
    ("spaced rows", "", |_, puzzle, _| rows(puzzle, " ").concat() + "\n"),
    ("framed rows", "", |_, puzzle, _| {
        let rule = "+-------+-------+-------+\n";
        let row = |row: &String| format!("| {} | {} | {} |\n", &row[..5], &row[6..11], &row[12..17]);
        let bands: String =
            rows(puzzle, " ").chunks(3).map(|band| band.iter().map(row).collect::<String>() + rule).collect();
        format!("{rule}{bands}\n")
    }),
];

fn rows(puzzle: &str, between: &str) -> Vec<String> {
    let cells: Vec<String> = puzzle.chars().map(String::from).collect();
    cells.chunks(9).map(|row| row.join(between) + "\n").collect()
}

fn main() -> Result<(), Failure> {
    let text = match std::env::args().skip(1).find(|word| word != "--bench") {
        Some(path) => std::fs::read_to_string(path)?,
        None => include_str!("../tests/data/typical.txt").into(),
    };
    let solved: Vec<(&str, String)> =
        text.lines().map(|puzzle| Ok((puzzle, solution_of(puzzle)?))).collect::<Result<_, Failure>>()?;
    let all = || solved.iter().cycle().take(PUZZLES);
    let expected: String = all().map(|(_, solution)| format!("{solution} unique\n")).collect();
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let input = |form: usize| folder.join(format!("form-{form}"));
    for (form, (_, header, write)) in FORMS.iter().enumerate() {
        let puzzles: String =
            all().enumerate().map(|(id, (puzzle, solution))| write(id, puzzle, solution)).collect();
        std::fs::write(input(form), format!("{header}{puzzles}"))?;
    }
    let lines = std::fs::read(input(0))?;
    let mut server = Command::new(PROGRAM)
        .args(["--port", "0", "--access-log", "false"])
        .stdout(Stdio::piped())
        .spawn()?;
    let mut first = String::new();
    BufReader::new(server.stdout.take().ok_or("no log")?).read_line(&mut first)?;
    let address =
        serde_json::from_str::<Value>(&first)?["url"].as_str().ok_or("no address")?.replace("http://", "");

    // In turns, so that a change in the machine's speed touches all alike.
    let round = || -> Result<Vec<Duration>, Failure> {
        let output = folder.join("solutions");
        let process = |form, threads: &[&str]| -> Result<Duration, Failure> {
            let (file, start) = (File::create(&output)?, Instant::now());
            Command::new(PROGRAM)
                .args(["solve", "--format", "line"])
                .args(threads)
                .arg(input(form))
                .stdout(file)
                .status()?;
            let elapsed = start.elapsed();
            assert!(std::fs::read_to_string(&output)? == expected, "wrong answers for {}", FORMS[form].0);
            Ok(elapsed)
        };
        let forms = (0..FORMS.len()).map(|form| process(form, &["--threads", "1"]));
        let over_http =
            ["identity", "gzip"].into_iter().map(|encoding| batch(&address, &lines, encoding, &expected));
        forms.chain([process(0, &[])]).chain(over_http).collect()
    };
    let rounds: Result<Vec<Vec<Duration>>, Failure> = (0..RUNS).map(|_| round()).collect();
    server.kill()?;
    server.wait()?;
    let rounds = rounds?;

    let median = |figure: &dyn Fn(&Vec<Duration>) -> f64| {
        let mut figures: Vec<f64> = rounds.iter().map(figure).collect();
        figures.sort_by(f64::total_cmp);
        figures[RUNS / 2]
    };
    let names =
        FORMS.iter().map(|form| form.0).chain(["lines, all threads", "/batch/solve", "/batch/solve, gzip"]);
    println!("{:<22} {:>8} {:>16}", "", "µs", "times the lines");
    for (index, name) in names.enumerate() {
        let lines = if index < FORMS.len() { 0 } else { FORMS.len() };
        let micros = median(&|times| times[index].as_secs_f64() * 1e6 / PUZZLES as f64);
        println!(
            "{name:<22} {micros:>8.2} {:>16.2}",
            median(&|times| times[index].div_duration_f64(times[lines]))
        );
    }
    Ok(())
}

fn solution_of(puzzle: &str) -> Result<String, Failure> {
    let grid: Grid = puzzle.parse()?;
    let answer = sudokud::solve(&grid, Duration::from_secs(3600));
    let solution = answer
        .solution
        .filter(|_| answer.status == Status::Unique)
        .ok_or("a puzzle lacks its one solution")?;
    let keeps_givens = grid
        .cells()
        .iter()
        .zip(solution.cells())
        .all(|(&given, &digit)| digit != 0 && [0, digit].contains(&given));
    assert!(
        keeps_givens && oracle::is_valid(solution.cells(), &oracle::classic_fits),
        "wrong solution for {puzzle}"
    );
    Ok(solution.to_string())
}

/// The time until the client has all results as plain JSON.
fn batch(address: &str, body: &[u8], encoding: &str, expected: &str) -> Result<Duration, Failure> {
    let (mut answer, mut head) = (Vec::with_capacity(2 * body.len()), String::new());
    let start = Instant::now();
    let mut stream = TcpStream::connect(address)?;
    // HTTP/1.0, so that the answer doesn't come in chunks.
    let request = format!(
        "POST /batch/solve HTTP/1.0\r\nAccept-Encoding: {encoding}\r\nContent-Length: {}\r\n\r\n",
        body.len()
    );
    stream.write_all(request.as_bytes())?;
    stream.write_all(body)?;
    let mut stream = BufReader::with_capacity(1 << 16, stream);
    while stream.read_line(&mut head)? > 2 {}
    match head.contains("content-encoding: gzip") {
        true => flate2::bufread::GzDecoder::new(stream).read_to_end(&mut answer)?,
        false => stream.read_to_end(&mut answer)?,
    };
    let elapsed = start.elapsed();
    let answer: Value = serde_json::from_slice(&answer)?;
    let line =
        |result: &Value| Some(format!("{} {}\n", result["solution"].as_str()?, result["status"].as_str()?));
    let found: String = answer["results"].as_array().into_iter().flatten().filter_map(line).collect();
    assert!(found == expected, "wrong answers over HTTP");
    Ok(elapsed)
}
