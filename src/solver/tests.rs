//! Both 9×9 engines, on every back end that this CPU has, against plain backtracking.

use std::time::Duration;

use super::batch::solve_on;
use super::*;
use crate::model::ClassicGrid;
use crate::oracle::{self, classic_fits};

fn budget() -> Budget {
    Budget::new(Duration::from_secs(600))
}

fn backends() -> Vec<Backend> {
    let backends: Vec<Backend> = Backend::supported().collect();
    println!("back ends: {:?}", backends.iter().map(|backend| backend.name()).collect::<Vec<_>>());
    backends
}

fn line(cells: &[u8]) -> ClassicGrid {
    cells.try_into().unwrap()
}

/// The name, the puzzle, and its solutions as text: their number, and the smallest.
fn edge_cases() -> impl Iterator<Item = (&'static str, ClassicGrid, &'static str, &'static str)> {
    include_str!("../../tests/data/edge.tsv").lines().skip(1).map(|row| {
        let fields: Vec<&str> = row.split('\t').collect();
        (fields[0], line(&oracle::digits(fields[1])), fields[3], fields[4])
    })
}

fn expected(puzzle: &ClassicGrid) -> (Status, Option<ClassicGrid>) {
    let solutions = oracle::solutions(puzzle, 2, &classic_fits);
    let status = match solutions.len() {
        0 if oracle::is_valid(puzzle, &classic_fits) => Status::Unsolvable,
        0 => Status::Conflict,
        1 => Status::Unique,
        _ => Status::Multiple,
    };
    (status, solutions.first().map(|solution| line(solution)))
}

fn answers(backend: Backend, in_lanes: bool, puzzles: &[ClassicGrid]) -> Vec<(Status, Option<ClassicGrid>)> {
    let answers = solve_on(backend, in_lanes, puzzles, true, &budget());
    (0..puzzles.len()).map(|index| (answers.statuses[index], answers.solution(index).copied())).collect()
}

/// Holds a CI machine to the back ends that it is known to have, so that none is skipped in silence.
#[test]
fn the_required_back_ends_are_tested() {
    let names: Vec<&str> = backends().into_iter().map(Backend::name).collect();
    // WebAssembly has no environment to read.
    let usual = if cfg!(target_family = "wasm") { "simd128" } else { "portable" };
    let required = std::env::var("SUDOKUD_TEST_VECTORS").unwrap_or(usual.into());
    for name in required.split(',') {
        assert!(names.contains(&name), "{name} is not among {names:?}");
    }
}

#[test]
fn counts_equal_those_of_backtracking() {
    let mut random = fastrand::Rng::with_seed(1);
    let budget = budget();
    for _ in 0..600 {
        let puzzle = line(&oracle::random_grid(&mut random));
        let count = oracle::solutions(&puzzle, 40, &classic_fits).len() as u64;
        for backend in Backend::supported() {
            assert_eq!(
                Search::new(Classic::new(&puzzle, backend), CompiledRules::classic(), &budget)
                    .search(None, 40)
                    .count,
                count,
                "{backend:?} {puzzle:?}"
            );
        }
    }
}

#[test]
fn counts_stay_exact_when_clause_learning_takes_over() {
    let mut random = fastrand::Rng::with_seed(2);
    let budget = budget();
    for round in 0..200 {
        let puzzle = line(&oracle::random_grid(&mut random));
        let mut engine =
            Search::new(Classic::new(&puzzle, Backend::chosen()), CompiledRules::classic(), &budget);
        engine.patience = round % 3;
        let count = oracle::solutions(&puzzle, 40, &classic_fits).len() as u64;
        assert_eq!(engine.search(None, 40).count, count);
        assert_eq!(engine.search(None, 2).count, count.min(2));
    }
}

#[test]
fn batches_equal_backtracking_however_they_fill_the_lanes() {
    let mut random = fastrand::Rng::with_seed(3);
    let puzzles: Vec<ClassicGrid> = (0..1600).map(|_| line(&oracle::random_grid(&mut random))).collect();
    let expected: Vec<_> = puzzles.iter().map(expected).collect();
    for status in [Status::Unique, Status::Multiple, Status::Unsolvable, Status::Conflict] {
        assert!(expected.iter().filter(|answer| answer.0 == status).count() > 50, "too few are {status:?}");
    }
    for backend in backends() {
        assert_eq!(answers(backend, false, &puzzles), expected, "{backend:?}");
        assert_eq!(answers(backend, true, &puzzles), expected, "{backend:?}");
        let lanes = match backend.name() {
            "avx512" => 512,
            "avx2" => 256,
            _ => 128,
        };
        // Lanes are kept in words of 64, so the sizes around a full word matter most.
        for size in (0..=3 * lanes + 8).filter(|size| (size + 2) % 64 <= 4 || size % 23 == 0) {
            // Finding the smallest of several solutions is slow, and no business of the lanes.
            let mut solutions = vec![[0; 81]; size];
            let start = random.usize(..=puzzles.len() - size);
            let count = batch::Count {
                puzzles: &puzzles[start..][..size],
                solutions: &mut solutions,
                budget: &budget(),
            };
            for (index, progress) in backend.run(count).into_iter().enumerate() {
                let (status, solution) = expected[start + index];
                let count = u16::from(solution.is_some()) + u16::from(status == Status::Multiple);
                assert!(
                    progress.solutions().is_none_or(|found| found == count),
                    "{backend:?}, {size}: {index}"
                );
                assert!(
                    status != Status::Unique
                        || (progress.solutions(), Some(solutions[index])) == (Some(1), solution)
                );
            }
        }
    }
}

#[test]
fn edge_cases_get_their_answers_from_both_engines() {
    let puzzles: Vec<ClassicGrid> = edge_cases().map(|case| case.1).collect();
    for (backend, in_lanes) in backends().into_iter().flat_map(|backend| [(backend, false), (backend, true)])
    {
        for ((name, _, count, first), (status, solution)) in
            edge_cases().zip(answers(backend, in_lanes, &puzzles))
        {
            assert_eq!(
                solution.map_or("-".into(), |line| Grid::from_classic(&line).to_string()),
                first,
                "{name}"
            );
            assert_eq!(status == Status::Unique, count == "1", "{name}");
        }
    }
}

#[test]
fn slow_tails_keep_their_status_in_disguise() {
    let mut random = fastrand::Rng::with_seed(4);
    for (name, puzzle, count, _) in edge_cases().filter(|case| case.0.starts_with("slow-tail")) {
        let puzzles: Vec<ClassicGrid> =
            (0..10).map(|_| line(&oracle::shuffled(&puzzle, &mut random))).collect();
        let alone = answers(Backend::chosen(), false, &puzzles);
        assert_eq!(alone, answers(Backend::chosen(), true, &puzzles), "{name}");
        let status = if count == "0" { Status::Unsolvable } else { Status::Multiple };
        assert!(alone.iter().all(|answer| answer.0 == status), "{name}");
    }
}

#[test]
fn the_smallest_solution_is_found_without_the_shortcut() {
    struct NoShortcut<'a>(Search<'a, Classic>);
    impl Engine for NoShortcut<'_> {
        fn search(&mut self, trial: Option<(usize, Digits)>, limit: u64) -> Found {
            self.0.search(trial, limit)
        }
        fn restrict(&mut self, cell: usize, allowed: Digits) {
            self.0.restrict(cell, allowed);
        }
        fn first_in_row_order(&mut self) -> Option<Grid> {
            None
        }
    }
    let (mut random, budget) = (fastrand::Rng::with_seed(5), budget());
    for _ in 0..200 {
        let puzzle = line(&oracle::random_grid(&mut random));
        let mut engine = NoShortcut(Search::new(
            Classic::new(&puzzle, Backend::chosen()),
            CompiledRules::classic(),
            &budget,
        ));
        let first = engine.search(None, 1).first.map(|witness| smallest(&mut engine, witness, &budget));
        assert_eq!(first.map(|grid| line(grid.cells())), expected(&puzzle).1);
    }
}

#[test]
fn a_cancelled_search_claims_nothing() {
    let budget = budget();
    budget.cancel();
    let found = count(&Grid::from_classic(&[0; 81]), CompiledRules::classic(), u64::MAX, &budget);
    assert!(found.out_of_time && found.count < 100);
    let answers = solve_classics(&[[0; 81]; 200], true, &budget);
    assert!(
        (0..200).all(|index| answers.statuses[index] == Status::Unknown && answers.solution(index).is_none())
    );
}
