//! Microseconds per record for each command that cleans a data set: the whole process, on one thread.
//!
//! `cargo bench --bench data_sets -- [FILE]` takes a file of one classic puzzle a line, each with one solution.

use std::error::Error;
use std::fs::File;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use sudokud::Grid;

const RECORDS: usize = 200_000;
const RUNS: usize = 5;
/// The arguments, and the lines that come before the results.
const JOBS: [(&[&str], usize); 4] = [
    (&["solve"], 0),
    (&["solve", "--format", "csv"], 1),
    (&["solve", "--format", "jsonl"], 0),
    (&["canonical", "--format", "csv"], 1),
];

fn main() -> Result<(), Box<dyn Error>> {
    let text = match std::env::args().skip(1).find(|word| word != "--bench") {
        Some(path) => std::fs::read_to_string(path)?,
        None => include_str!("../tests/data/typical.txt").into(),
    };
    let mut file = String::from("id,puzzle,solution\n");
    for (id, puzzle) in text.lines().cycle().take(RECORDS).enumerate() {
        let solution = sudokud::solve(&puzzle.parse::<Grid>()?, Duration::from_secs(60)).solution;
        file += &format!("{id},{puzzle},{}\n", solution.ok_or("a puzzle has no solution")?);
    }
    let [input, output] =
        ["data-set.csv", "results"].map(|name| Path::new(env!("CARGO_TARGET_TMPDIR")).join(name));
    std::fs::write(&input, file)?;

    // In turns, so that a change in the machine's speed touches all alike.
    let mut times = JOBS.map(|_| Vec::new());
    for ((arguments, header), index) in JOBS.into_iter().zip(0..).cycle().take(RUNS * JOBS.len()) {
        let (mut command, results) = (Command::new(env!("CARGO_BIN_EXE_sudokud")), File::create(&output)?);
        let start = Instant::now();
        let status = command.args(arguments).args(["--threads", "1"]).arg(&input).stdout(results).status()?;
        times[index].push(start.elapsed());
        // As CSV and JSON Lines, a solution that differs from the file's fails the command.
        assert!(status.success() && std::fs::read_to_string(&output)?.lines().count() == header + RECORDS);
    }
    for ((arguments, _), mut times) in JOBS.into_iter().zip(times) {
        times.sort();
        println!(
            "{:<24} {:>6.2} µs",
            arguments.join(" "),
            times[RUNS / 2].as_secs_f64() * 1e6 / RECORDS as f64
        );
    }
    Ok(())
}
