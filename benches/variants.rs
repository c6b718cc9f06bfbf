//! Milliseconds for each variant puzzle, from its request to the proof of uniqueness, on one thread.
//!
//! `cargo bench --bench variants -- FILE...` takes JSON Lines with a `name`, a `request` for `/solve` and perhaps its
//! `solution`, which is checked. With `--candidates`, it times those of `/validate`, with every second constraint left out.
//! `--count` times counting up to 100,000 solutions, with every third cage and constraint left out.
//! `--redundant` times that list. `--clash` times `diagnose`, after a wrong digit that breaks no rule is put in.
//!
//! `--suggest` times `suggest` with every kind of clue at once, or `--suggest=given,kropki` with those. It needs no file: it
//! makes its own 9×9 drafts of up to 10,000 solutions, by taking clues away from generated puzzles.

use std::error::Error;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use sudokud::{Budget, ErrorKind, Puzzle, Status, ops};

const LIMIT: Duration = Duration::from_secs(60);
/// The service's default.
const LIMIT_OF_LISTS: Duration = Duration::from_secs(5);

const ALL_CLUES: &str = "given,killer,thermo,arrow,kropki,sandwich,xv,whisper,renban,little_killer,futoshiki";
/// The puzzles that drafts are made from.
const DRAFT_VARIANTS: [Option<&str>; 8] = [
    None,
    Some("thermo"),
    Some("arrow"),
    Some("kropki"),
    Some("whisper"),
    Some("sandwich"),
    Some("killer"),
    Some("anti_knight"),
];
/// Each puzzle gives a draft with nearly each of these numbers of solutions.
const DRAFT_SIZES: [u64; 4] = [10, 100, 1000, 10_000];
const SEEDS_PER_VARIANT: usize = 2;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    for argument in &arguments {
        if argument == "--suggest" {
            return time_suggestions(ALL_CLUES);
        }
        if let Some(clues) = argument.strip_prefix("--suggest=") {
            return time_suggestions(clues);
        }
    }
    let run = match arguments
        .iter()
        .map(String::as_str)
        .find(|flag| flag.starts_with("--") && *flag != "--bench")
    {
        None => solve,
        Some("--candidates") => candidates,
        Some("--count") => count,
        Some("--redundant") => redundant,
        Some("--clash") => clash,
        Some(flag) => return Err(format!("there is no flag {flag}").into()),
    };
    for path in arguments.iter().filter(|argument| !argument.starts_with("--")) {
        let mut times = Vec::new();
        for line in std::fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?.lines() {
            let record: Value = serde_json::from_str(line)?;
            let time = best_of_three(|| run(&record))?;
            println!("{time:.3}\t{}", record["name"].as_str().unwrap_or_default());
            times.push(time);
        }
        sum_up(path, times);
    }
    Ok(())
}

fn sum_up(name: &str, mut times: Vec<f64>) {
    times.sort_by(f64::total_cmp);
    let at = |share: f64| times.get((times.len() as f64 * share) as usize).copied().unwrap_or_default();
    println!(
        "{name}: {:.0} ms in all, median {:.2}, nine in ten {:.1}",
        times.iter().sum::<f64>(),
        at(0.5),
        at(0.9)
    );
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
    // A Latin rectangle that is nearly square needs its number of rows.
    let rows = request["grid"].as_array().filter(|_| request["rules"]["latin"] == true).map(Vec::len);
    Ok((Puzzle::parse_under(&json!({"grid": request["grid"], "size": rows}).to_string(), &rules)?, rules))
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

fn count(record: &Value) -> Result<(), Box<dyn Error>> {
    fn without_every_third<T>(clues: Vec<T>) -> Vec<T> {
        clues.into_iter().enumerate().filter(|(index, _)| index % 3 != 0).map(|(_, clue)| clue).collect()
    }
    let puzzle;
    let mut options = ops::ValidateOptions::default();
    (puzzle, options.rules) = read(record)?;
    options.rules.cages = without_every_third(options.rules.cages);
    options.rules.constraints = without_every_third(options.rules.constraints);
    options.max_solutions = 100_000;
    ops::validate(&puzzle, &options, &Budget::new(LIMIT_OF_LISTS))?;
    Ok(())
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

/// A list that doesn't come in time counts with the time that it was given.
fn list(puzzle: &Puzzle, options: &ops::ValidateOptions) -> Result<(), Box<dyn Error>> {
    let is_whole = match ops::validate(puzzle, options, &Budget::new(LIMIT_OF_LISTS)) {
        Ok(found) => found.status != Status::Unsolvable || found.clash.is_some() || !options.diagnose,
        Err(error) if error.kind() == ErrorKind::TimeLimitExceeded => false,
        Err(error) => return Err(error.into()),
    };
    if !is_whole {
        print!("late\t");
    }
    Ok(())
}

fn redundant(record: &Value) -> Result<(), Box<dyn Error>> {
    let puzzle;
    let mut options = ops::ValidateOptions::default();
    (puzzle, options.rules) = read(record)?;
    options.redundant = true;
    list(&puzzle, &options)
}

fn clash(record: &Value) -> Result<(), Box<dyn Error>> {
    let puzzle;
    let mut options = ops::ValidateOptions::default();
    (puzzle, options.rules) = read(record)?;
    (options.search, options.candidates) = (false, true);
    let open = ops::validate(&puzzle, &options, &Budget::new(LIMIT))?.candidates.unwrap_or_default();
    let mut rows = Vec::from_iter(puzzle.grid().cells().chunks(puzzle.grid().width()).map(Vec::from));
    let cells = (0..rows.len()).flat_map(|row| (0..open[row].len()).map(move |col| (row, col)));
    let mut wrong = cells.skip(puzzle.grid().cells().len() / 2).flat_map(|(row, col)| {
        open[row][col]
            .iter()
            .filter(move |&&digit| record["solution"][row][col] != digit)
            .map(move |&digit| (row, col, digit))
    });
    if let Some((row, col, digit)) = wrong.next() {
        rows[row][col] = digit;
    }
    (options.search, options.candidates, options.diagnose) = (true, false, true);
    list(&Puzzle::parse_under(&json!({"grid": rows}).to_string(), &options.rules)?, &options)
}

fn ask(route: &str, request: &Value) -> Result<Value, Box<dyn Error>> {
    Ok(serde_json::from_str(&sudokud::answer(route, &request.to_string())?)?)
}

fn time_suggestions(clues: &str) -> Result<(), Box<dyn Error>> {
    let mut times = Vec::new();
    for variant in DRAFT_VARIANTS {
        for seed in 0..SEEDS_PER_VARIANT {
            let made = ask("generate", &json!({"variant": variant, "seed": seed, "difficulty": "medium"}))?;
            let mut draft = json!({"grid": made["grid"], "rules": made["rules"]});
            for most in DRAFT_SIZES {
                let count = loosen(&mut draft, most)?;
                if count < 2 {
                    continue;
                }
                let mut request = draft.clone();
                request["suggest"] = clues.into();
                request["time_limit_ms"] = json!(LIMIT_OF_LISTS.as_millis());
                let time = best_of_three(|| ask("validate", &request).map(drop))?;
                println!("{time:.3}\t{} {seed}, {count} solutions", variant.unwrap_or("classic"));
                times.push(time);
            }
        }
    }
    sum_up("drafts", times);
    Ok(())
}

/// Takes away each clue of a `draft` without which it has at `most` so many solutions. Returns how many it then has.
fn loosen(draft: &mut Value, most: u64) -> Result<u64, Box<dyn Error>> {
    let count = |draft: &Value| -> Result<u64, Box<dyn Error>> {
        let request = json!({"grid": draft["grid"], "rules": draft["rules"], "max_solutions": most + 1});
        let answer = ask("validate", &request)?;
        Ok(answer["solution_count"].as_u64().filter(|_| answer["count_is_exact"] == true).unwrap_or(u64::MAX))
    };
    for key in ["constraints", "cages"] {
        for index in (0..draft["rules"][key].as_array().map_or(0, Vec::len)).rev() {
            let mut looser = draft.clone();
            looser["rules"][key].as_array_mut().ok_or("the clues are a list")?.remove(index);
            if count(&looser)? <= most {
                *draft = looser;
            }
        }
    }
    for cell in 0..81 {
        let mut looser = draft.clone();
        looser["grid"][cell / 9][cell % 9] = 0.into();
        if looser != *draft && count(&looser)? <= most {
            *draft = looser;
        }
    }
    count(draft)
}
