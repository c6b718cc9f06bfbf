//! The engines, on every back end that this CPU has, against plain backtracking.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use super::batch::solve_on;
use super::classic::Classic;
use super::general::General;
use super::search::{Engine, Found, Search};
use super::*;
use crate::budget::{Instant, Supervisor};
use crate::model::{Cell, ClassicGrid, Digits, Extent};
use crate::oracle::{self, classic_fits};
use crate::rules::{Constraint, ConstraintKind, Rules};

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
fn a_list_has_each_solution_once_under_clause_learning_and_is_the_same_on_every_back_end() {
    let mut random = fastrand::Rng::with_seed(3);
    let budget = budget();
    for round in 0..200 {
        let puzzle = line(&oracle::random_grid(&mut random));
        let mut lists = Vec::new();
        for backend in Backend::supported() {
            let mut engine = Search::new(Classic::new(&puzzle, backend), CompiledRules::classic(), &budget);
            engine.patience = [0, 1, 2, 1000][round % 4];
            let mut listing = Listing::of_first(40);
            engine.list(None, 40, &mut listing);
            lists.push(Vec::from_iter(listing.solutions().iter().map(|grid| grid.cells().to_vec())));
        }
        assert!(lists.iter().all(|list| *list == lists[0]), "{puzzle:?}");
        let mut list = lists.remove(0);
        list.sort();
        list.dedup();
        let expected = oracle::solutions(&puzzle, 40, &classic_fits);
        assert_eq!(list.len(), expected.len(), "{puzzle:?}");
        assert!(expected.len() == 40 || list == expected, "{puzzle:?}");
    }
}

#[test]
fn so_they_do_beside_cages_that_are_spelt_out_as_clauses() {
    let mut random = fastrand::Rng::with_seed(5);
    let budget = budget();
    for round in 0..120 {
        let mut cells = oracle::shuffled(&oracle::digits(oracle::FULL), &mut random);
        let caged = random.choose_multiple(0..81, 1 + round % 4);
        let total = caged.iter().map(|&cell| usize::from(cells[cell])).sum::<usize>() + round % 5 / 4;
        caged.iter().copied().chain(random.choose_multiple(0..81, 48)).for_each(|cell| cells[cell] = 0);
        let fits = |cells: &[u8], cell: usize, digit: u8| {
            let digits = || caged.iter().map(|&at| usize::from(if at == cell { digit } else { cells[at] }));
            classic_fits(cells, cell, digit)
                && (digits().any(|digit| digit == 0) || digits().sum::<usize>() == total)
        };
        let names = Vec::from_iter(caged.iter().map(|&cell| Cell::at(cell, 9)));
        let sum = Constraint { value: Some(total), ..Constraint::new(ConstraintKind::Sum, names) };
        let rules =
            Rules { constraints: vec![sum], ..Rules::default() }.compile(Extent::CLASSIC, &budget).unwrap();
        assert!(share::Share::under(&rules).is_some());
        assert_eq!(rules.is_classic_but_for_masks(), caged.len() == 1);
        let (grid, count) =
            (Grid::from_classic(&line(&cells)), oracle::solutions(&cells, 40, &fits).len() as u64);
        let tree = General::new(rules.candidates(&grid), &rules, rules.network(&budget).unwrap(), &budget);
        let mut engine = Search::new(tree, &rules, &budget);
        engine.patience = round % 3;
        for limit in [1, 40, 2] {
            let found = engine.search(None, limit);
            assert_eq!(found.count, count.min(limit), "{cells:?} {caged:?} {total}");
            assert!(found.first.is_none_or(|solution| oracle::is_valid(solution.cells(), &fits)));
        }
    }
}

/// Ends a search at one of its looks at the clock.
struct Countdown(AtomicUsize);

impl Supervisor for Countdown {
    fn checkpoint(&self, budget: &Budget, _: Instant) {
        if self.0.fetch_sub(1, Ordering::Relaxed) == 0 {
            budget.cancel();
        }
    }
}

#[test]
fn a_higher_limit_never_leaves_the_status_less_certain() {
    let (mut random, mut statuses) = (fastrand::Rng::with_seed(6), Vec::new());
    for _ in 0..150 {
        let (puzzle, checks) = (line(&oracle::random_grid(&mut random)), random.usize(..120));
        let status = |limit: u64| {
            let budget = budget().supervised(Arc::new(Countdown(checks.into())));
            let mut engine =
                Search::new(Classic::new(&puzzle, Backend::chosen()), CompiledRules::classic(), &budget);
            engine.patience = 1;
            engine.search(None, limit).status()
        };
        assert_eq!(status(1000), status(2), "{puzzle:?} {checks}");
        statuses.push(status(2));
    }
    assert!(statuses.contains(&Status::Unknown) && statuses.contains(&Status::Multiple));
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
            "avx512vl" | "avx2" => 256,
            _ => 128,
        };
        // Lanes are kept in words of 64, so the sizes around a full word matter most.
        for size in (0..=3 * lanes + 8).filter(|size| (size + 2) % 64 <= 4 || size % 23 == 0) {
            // Finding the smallest of several solutions is slow, and no business of the lanes.
            let mut solutions = vec![[0; 81]; size];
            let start = random.usize(..=puzzles.len() - size);
            let count = batch::LaneCounter {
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
        fn list(&mut self, trial: Option<(usize, Digits)>, limit: u64, listing: &mut Listing) -> Found {
            self.0.list(trial, limit, listing)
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
