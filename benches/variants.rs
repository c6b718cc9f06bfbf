//! Milliseconds for each variant puzzle, from its request to the proof of uniqueness, on one thread.
//!
//! `cargo bench --bench variants -- FILE...` takes JSON Lines with a `name`, a `request` for `/solve` and perhaps its
//! `solution`, which is checked. With `--candidates`, it times those of `/validate`, with every second constraint left out.

use std::error::Error;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use sudokud::{Budget, ErrorKind, Puzzle, ops};

const LIMIT: Duration = Duration::from_secs(60);

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let wants_candidates = arguments.iter().any(|argument| argument == "--candidates");
    for path in arguments.iter().filter(|argument| !argument.starts_with("--")) {
        let mut times = Vec::new();
        for line in std::fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?.lines() {
            let record: Value = serde_json::from_str(line)?;
            let time = best_of_three(|| if wants_candidates { candidates(&record) } else { solve(&record) })?;
            println!("{time:.3}\t{}", record["name"].as_str().unwrap_or_default());
            times.push(time);
        }
        times.sort_by(f64::total_cmp);
        let at = |share: f64| times.get((times.len() as f64 * share) as usize).copied().unwrap_or_default();
        println!(
            "{path}: {:.0} ms in all, median {:.2}, nine in ten {:.1}",
            times.iter().sum::<f64>(),
            at(0.5),
            at(0.9)
        );
    }
    Ok(())
}

/// What takes over a second is run once.
fn best_of_three(run: impl Fn() -> Result<(), Box<dyn Error>>) -> Result<f64, Box<dyn Error>> {
    let mut best = f64::MAX;
    for _ in 0..3 {
        let start = Instant::now();
        run()?;
        best = best.min(start.elapsed().as_secs_f64() * 1e3);
        if best > 1e3 {
            break;
        }
    }
    Ok(best)
}

fn read(record: &Value) -> Result<(Puzzle, sudokud::Rules), sudokud::Error> {
    let request = &record["request"];
    let rules = request.get("rules").unwrap_or(&json!({})).to_string().parse()?;
    Ok((Puzzle::parse_under(&json!({"grid": request["grid"]}).to_string(), &rules)?, rules))
}

fn solve(record: &Value) -> Result<(), Box<dyn Error>> {
    let puzzle;
    let mut options = ops::SolveOptions::default();
    (puzzle, options.rules) = read(record)?;
    options.check_unique = record["request"]["check_unique"] != false;
    let is_right = match ops::solve(&puzzle, &options, &Budget::new(LIMIT)) {
        Ok(solved) if solved.unique == Some(true) => {
            record.get("solution").is_none_or(|known| *known == json!(solved.solution))
        }
        Ok(_) => !options.check_unique || record["status"] == "multiple" || record["unique"] == false,
        Err(error) => error.kind() == ErrorKind::NoSolution && record["status"] == "unsolvable",
    };
    if is_right { Ok(()) } else { Err(format!("wrong answer for {}", record["name"]).into()) }
}

fn candidates(record: &Value) -> Result<(), Box<dyn Error>> {
    let puzzle;
    let mut options = ops::ValidateOptions::default();
    (puzzle, options.rules) = read(record)?;
    options.rules.constraints = options.rules.constraints.into_iter().step_by(2).collect();
    options.candidates = true;
    ops::validate(&puzzle, &options, &Budget::new(LIMIT))?;
    Ok(())
}
