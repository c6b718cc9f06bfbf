//! The lanes, on every back end that this CPU has, against brute force and plain backtracking.

use fastrand::Rng;

use super::{LaneSearch, Machine, Program};
use crate::budget::Budget;
use crate::checker::{self, FLAGS, GAP, Ruleset};
use crate::model::{Digits, Grid};
use crate::oracle;
use crate::rules::samples::{KINDS, Sample};
use crate::rules::{CompiledRules, Rules};
use crate::solver::handover::Handover;
use crate::solver::search::{Engine, Found};
use crate::solver::{Backend, Listing};

/// Counts the solutions of a board in lanes alone.
fn count_in_lanes(grid: &Grid, rules: &CompiledRules, limit: u64, backend: Backend) -> Found {
    let budget = Budget::unlimited();
    let mut engine = Handover::new(rules.candidates(grid), rules, &budget).unwrap();
    engine.guesses_before_lanes = 0;
    engine.backend = backend;
    let found = engine.search(None, limit);
    let needs_a_guess = engine.root().iter().any(|digits| digits.has_several());
    assert_eq!(engine.has_used_lanes(), needs_a_guess && !rules.is_classic_but_for_masks());
    found
}

fn compile(rules: &str, grid: &Grid) -> std::sync::Arc<CompiledRules> {
    rules.parse::<Rules>().unwrap().compile_for(grid, &Budget::unlimited()).unwrap()
}

#[test]
fn each_primitive_has_as_many_solutions_as_by_brute_force() {
    let mut random = Rng::with_seed(1);
    let budget = Budget::unlimited();
    for kind in KINDS {
        for max_digit in [4, 6, 9, 9].repeat(12) {
            let sample = Sample::random(kind, max_digit, &mut random);
            let expected = sample.fillings().iter().filter(|filling| sample.is_kept_by(filling)).count();
            let root = &sample.candidates;
            for backend in Backend::supported() {
                let primitives = &mut std::iter::once(&sample.primitive);
                let program = Program::new(&sample.topology, primitives, &[], root, &budget).ok().unwrap();
                let mut machine = Machine::new(program, root, backend);
                let mut on_solution = |digits: &dyn Fn() -> Vec<Digits>| {
                    assert!(!digits().iter().any(|cell| cell.has_several()))
                };
                let mut search = LaneSearch::new(
                    &mut machine,
                    root,
                    u64::MAX,
                    &vec![1.0; root.len()],
                    root,
                    &mut on_solution,
                );
                search.run(usize::MAX, &budget).unwrap();
                assert_eq!(
                    search.count(),
                    expected as u64,
                    "{backend:?}: {:?} on {root:?}",
                    sample.primitive
                );
            }
        }
    }
}

/// The boards that are tried, each with the number of digits whose cells are blank. More would be slow to backtrack.
fn boards() -> Vec<(Ruleset, usize)> {
    use serde_json::json;
    vec![
        (Ruleset::plain(4), 4),
        (Ruleset::plain(6), 4),
        (Ruleset::plain(8), 4),
        (Ruleset::plain(9), 4),
        (Ruleset::on([5, 5], 5, None, &[], json!({"latin": true})), 4),
        (Ruleset::on([4, 6], 6, Some([2, 3]), &[], json!({"box": {"rows": 2, "cols": 3}})), 4),
        (Ruleset::on([4, 4], 7, Some([2, 2]), &[], json!({"max_digit": 7})), 3),
        (Ruleset::on([12, 12], 9, Some([3, 3]), &[(0, 0), (3, 3)], json!({"layout": ["r1c1", "r4c4"]})), 3),
    ]
}

/// Some full grid of a board without clues, with [`GAP`] in its gaps.
fn full_grid(board: &Ruleset, random: &mut Rng) -> Vec<u8> {
    let empty = Grid::new(board.width, vec![0; board.is_gap.len()]);
    let rules = compile(&board.json().to_string(), &empty);
    let favoured: Vec<Digits> =
        board.is_gap.iter().map(|_| Digits::only(random.u8(1..=board.size as u8))).collect();
    let budget = Budget::unlimited();
    let mut engine = Handover::new(rules.candidates(&empty), &rules, &budget).unwrap();
    engine.favour(&favoured);
    with_gaps(&engine.search(None, 1).first.unwrap())
}

fn with_gaps(full: &Grid) -> Vec<u8> {
    full.cells().iter().map(|&digit| if digit == 0 { GAP } else { digit }).collect()
}

#[test]
fn mixes_of_all_rules_have_as_many_solutions_as_by_backtracking() {
    const LIMIT: usize = 30;
    let mut random = Rng::with_seed(2);
    let mut with_several = 0;
    let mut kinds = checker::KINDS.iter().copied().cycle();
    for (board, blank_digits) in boards().into_iter().cycle().take(160) {
        let full = full_grid(&board, &mut random);
        let mut chosen: Vec<&str> = kinds.by_ref().take(2).collect();
        chosen.extend(random.choose_multiple(checker::KINDS, 2));
        let mut ruleset = board.with_clues(&full, &chosen, &mut random);
        if ruleset.size == 4 && random.u8(..4) == 0 {
            ruleset.flags.extend(random.choice(FLAGS));
        }
        let blanked = random.choose_multiple(1..=ruleset.size as u8, blank_digits);
        let cells: Vec<u8> =
            full.iter().map(|&digit| if blanked.contains(&digit) { 0 } else { digit }).collect();
        let fits = |cells: &[u8], cell: usize, digit: u8| ruleset.fits(cells, cell, digit);
        let expected = oracle::solutions_up_to(ruleset.size as u8, &cells, LIMIT, &fits).len() as u64;
        with_several += usize::from(expected > 1);

        let grid = Grid::new(ruleset.width, cells.iter().map(|&digit| digit % GAP).collect());
        let text = ruleset.json().to_string();
        let rules = compile(&text, &grid);
        let mut first_solutions = Vec::new();
        for backend in Backend::supported() {
            let found = count_in_lanes(&grid, &rules, LIMIT as u64, backend);
            assert_eq!(found.count, expected, "{backend:?}: {grid} under {text}");
            assert!(found.first.iter().all(|solution| oracle::is_valid(&with_gaps(solution), &fits)));
            first_solutions.push(found.first);
        }
        assert!(first_solutions.iter().all(|first| *first == first_solutions[0]), "{grid} under {text}");
    }
    assert!(with_several > 50, "only {with_several} had several solutions");
}

/// This search fills all lanes for many rounds, learns, and starts again. The solution is recorded, so that WebAssembly
/// and Arm are held to the same one as x86.
#[test]
fn every_back_end_meets_the_same_solution_first() {
    let empty = Grid::new(9, vec![0; 81]);
    let rules = compile(r#"{"global_entropy": true, "diagonals": true}"#, &empty);
    let expected = "469328571721596384358417692293684157847152936516739428182943765634275819975861243";
    for backend in Backend::supported() {
        let first = count_in_lanes(&empty, &rules, 1, backend).first.unwrap();
        assert_eq!(first.to_string(), expected, "{backend:?}");
    }
}

#[test]
fn a_board_that_takes_many_guesses_only_for_its_size_is_not_handed_over() {
    let empty = Grid::new(21, vec![0; 21 * 21]);
    let rules = compile(r#"{"layout": "samurai"}"#, &empty);
    let budget = Budget::unlimited();
    let mut random = Rng::with_seed(1);
    for _ in 0..20 {
        let mut engine = Handover::new(rules.candidates(&empty), &rules, &budget).unwrap();
        engine.favour(&Vec::from_iter(empty.cells().iter().map(|_| Digits::only(random.u8(1..=9)))));
        assert_eq!(engine.search(None, 1).count, 1);
        assert_eq!(engine.search(None, 2000).count, 2000);
        assert!(!engine.has_used_lanes());
    }
}

#[test]
fn a_count_stays_exact_across_the_handover() {
    // Of the 161,280 Latin squares of side 5, one in 120 has this first row.
    let grid = Grid::new(5, [&[1, 2, 3, 4, 5][..], &[0; 20]].concat());
    let rules = compile(r#"{"latin": true}"#, &grid);
    let budget = Budget::unlimited();
    for guesses in [0, 1, 5, 9, 200, 100_000] {
        let mut engine = Handover::new(rules.candidates(&grid), &rules, &budget).unwrap();
        engine.guesses_before_lanes = guesses;
        assert_eq!(engine.search(None, u64::MAX).count, 1344, "{guesses}");
        assert_eq!(engine.search(None, 1000).count, 1000, "{guesses}");
        assert_eq!(engine.search(Some((5, Digits::only(2))), u64::MAX).count, 1344 / 4, "{guesses}");
        assert_eq!(engine.search(Some((5, Digits::only(1))), u64::MAX).count, 0, "{guesses}");
    }
}

#[test]
fn a_list_has_each_solution_once_across_the_handover_and_is_the_same_on_every_back_end() {
    let grid = Grid::new(5, [&[1, 2, 3, 4, 5][..], &[0; 20]].concat());
    let rules = compile(r#"{"latin": true}"#, &grid);
    let latin = Ruleset::on([5, 5], 5, None, &[], serde_json::json!({}));
    let expected =
        oracle::solutions(grid.cells(), 2000, &|cells, cell, digit| latin.fits(cells, cell, digit));
    let budget = Budget::unlimited();
    for guesses in [0, 9, 200, 100_000] {
        let mut lists = Vec::new();
        for backend in Backend::supported() {
            let mut engine = Handover::new(rules.candidates(&grid), &rules, &budget).unwrap();
            engine.guesses_before_lanes = guesses;
            engine.backend = backend;
            let mut listing = Listing::of_first(2000);
            engine.list(None, u64::MAX, &mut listing);
            lists.push(Vec::from_iter(listing.solutions().iter().map(|grid| grid.cells().to_vec())));
        }
        assert!(lists.iter().all(|list| *list == lists[0]), "{guesses}");
        lists[0].sort();
        assert_eq!(lists[0], expected, "{guesses}");
    }
}

#[test]
fn a_cancelled_search_in_lanes_claims_nothing() {
    let empty = Grid::new(9, vec![0; 81]);
    let rules = compile(r#"{"anti_knight": true}"#, &empty);
    let budget = Budget::unlimited();
    let mut engine = Handover::new(rules.candidates(&empty), &rules, &budget).unwrap();
    engine.guesses_before_lanes = 0;
    assert!(!engine.search(None, 1).out_of_time);
    budget.cancel();
    let found = engine.search(None, u64::MAX);
    assert!(found.out_of_time && found.count == 0);
}
