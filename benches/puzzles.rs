//! Microseconds per puzzle, with the proof of uniqueness, on one thread. Every answer is checked.
//!
//! `cargo bench --bench puzzles -- [FILE or FOLDER]...` takes `.txt` files of one puzzle a line.
//! `-- --tail N` finds the slowest solve among N random sparse grids and the disguised slow-tail cases.

#[path = "../tests/service/oracle.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod oracle;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use sudokud::{Answer, Grid, Status};

const LIMIT: Duration = Duration::from_secs(3600);
const RUNS: usize = 5;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    match &arguments[..] {
        [flag, count] if flag == "--tail" => tail(count.parse()?),
        [] => sets(&[Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data")]),
        paths => sets(&paths.iter().map(PathBuf::from).collect::<Vec<_>>()),
    }
}

fn sets(paths: &[PathBuf]) -> Result<(), Box<dyn Error>> {
    println!("{:<20} {:>8} {:>14} {:>14}", "set", "puzzles", "µs, one by one", "µs, as a batch");
    for path in paths {
        let mut files = vec![path.clone()];
        if path.is_dir() {
            files =
                path.read_dir()?.map(|entry| entry.map(|entry| entry.path())).collect::<Result<_, _>>()?;
            files.retain(|file| file.extension().is_some_and(|extension| extension == "txt"));
            files.sort();
        }
        for file in files {
            let puzzles = read(&file).map_err(|error| format!("{}: {error}", file.display()))?;
            let (alone, expected) =
                median(|| puzzles.iter().map(|puzzle| sudokud::solve(puzzle, LIMIT)).collect());
            let (together, answers) = median(|| sudokud::solve_many(&puzzles, LIMIT));
            assert!(answers == expected, "the engines disagree on {}", file.display());
            puzzles.iter().zip(&answers).for_each(|(puzzle, answer)| check(puzzle, answer));
            let (name, count) = (file.file_name().unwrap_or_default().to_string_lossy(), puzzles.len());
            println!(
                "{name:<20} {count:>8} {:>14.2} {:>14.2}",
                alone / count as f64,
                together / count as f64
            );
        }
    }
    Ok(())
}

fn read(file: &Path) -> Result<Vec<Grid>, Box<dyn Error>> {
    let text = std::fs::read_to_string(file)?;
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    Ok(lines.map(str::parse).collect::<Result<_, _>>()?)
}

/// The median time in microseconds, and the answers.
fn median(solve: impl Fn() -> Vec<Answer>) -> (f64, Vec<Answer>) {
    let mut answers = Vec::new();
    let mut times = [0.0; RUNS].map(|_: f64| {
        answers.clear();
        let start = Instant::now();
        answers = solve();
        start.elapsed().as_secs_f64() * 1e6
    });
    times.sort_by(f64::total_cmp);
    (times[RUNS / 2], answers)
}

fn check(puzzle: &Grid, answer: &Answer) {
    assert_ne!(answer.status, Status::Unknown, "{puzzle}");
    assert_eq!(
        answer.solution.is_some(),
        matches!(answer.status, Status::Unique | Status::Multiple),
        "{puzzle}"
    );
    if let Some(solution) = answer.solution.as_ref().map(Grid::cells) {
        let keeps_givens = puzzle
            .cells()
            .iter()
            .zip(solution)
            .all(|(&given, &digit)| digit != 0 && (given == 0 || given == digit));
        assert!(
            keeps_givens && oracle::is_valid(solution, &oracle::classic_fits),
            "wrong solution for {puzzle}"
        );
    }
}

fn tail(count: usize) -> Result<(), Box<dyn Error>> {
    let mut random = fastrand::Rng::with_seed(1);
    let sparse = (0..count).map(|_| {
        let mut cells = vec![0; 81];
        let mut wanted = random.usize(10..=22);
        while wanted > 0 {
            let (cell, digit) = (random.usize(..81), random.u8(1..=9));
            if cells[cell] == 0 && oracle::classic_fits(&cells, cell, digit) {
                (cells[cell], wanted) = (digit, wanted - 1);
            }
        }
        cells
    });
    slowest("random sparse grids", sparse)?;
    let known = include_str!("../tests/data/edge.tsv").lines().filter(|row| row.starts_with("slow-tail"));
    let known: Vec<Vec<u8>> = known.filter_map(|row| row.split('\t').nth(1)).map(oracle::digits).collect();
    let disguised = known.iter().cycle().take(count / 40).map(|cells| oracle::shuffled(cells, &mut random));
    slowest("disguised slow tails", disguised)
}

fn slowest(name: &str, grids: impl Iterator<Item = Vec<u8>>) -> Result<(), Box<dyn Error>> {
    let (mut count, mut total, mut worst) = (0, Duration::ZERO, (Duration::ZERO, String::new()));
    for cells in grids {
        let puzzle: Grid = cells.iter().map(u8::to_string).collect::<String>().parse()?;
        let timed = || {
            let start = Instant::now();
            let answer = sudokud::solve(&puzzle, LIMIT);
            let elapsed = start.elapsed();
            check(&puzzle, &answer);
            elapsed
        };
        let elapsed = timed();
        (count, total) = (count + 1, total + elapsed);
        if elapsed > worst.0 {
            // The search is deterministic, so a second try tells a slow grid from a descheduled thread.
            worst = worst.max((elapsed.min(timed()), puzzle.to_string()));
        }
    }
    println!("{count} {name}: mean {:.1?}, slowest {:.2?} for {}", total / count.max(1), worst.0, worst.1);
    Ok(())
}
