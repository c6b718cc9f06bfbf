use serde_json::{Value, json};

use crate::oracle::{self, classic_fits};
use crate::support::*;

#[test]
fn a_broken_rule_is_an_answer() {
    let grid = format!(".99{}", ".".repeat(78));
    let mut answer = post("/validate", grid.clone()).ok();
    assert_eq!(line(&cells(&answer["grid"].take())), grid);
    let both = json!([{"row": 0, "col": 1}, {"row": 0, "col": 2}]);
    let expected = json!({
        "status": "conflict", "valid": false, "complete": false, "filled": 2, "solution_count": 0,
        "count_is_exact": true, "grid": null, "box": {"rows": 3, "cols": 3},
        "conflicts": [{"rule": "row", "digit": 9, "cells": both}, {"rule": "box", "digit": 9, "cells": both}],
    });
    assert_eq!(answer, expected);
}

#[test]
fn without_search_only_the_rules_are_checked() {
    let answer = post("/validate?search=false", SOLUTION).ok();
    assert_eq!(
        [&answer["status"], &answer["valid"], &answer["complete"]],
        [&json!("unknown"), &json!(true), &json!(true)]
    );
    assert_eq!(answer["count_is_exact"], false);
}

#[test]
fn givens_must_be_kept_and_solvable() {
    let check =
        |grid: String, givens: String| post_json("/validate", json!({"grid": grid, "givens": givens}));
    check(PUZZLE.replacen('4', ".", 1), PUZZLE.into()).problem(422, "invalid_grid", &["r1c1", "blank"]);
    check(PUZZLE.replacen('4', "5", 1), PUZZLE.into()).problem(422, "invalid_grid", &["r1c1", "5"]);
    check(PUZZLE.into(), PUZZLE[1..].into()).problem(422, "invalid_grid", &["givens", "80 cells"]);
    let (clashing, unsolvable) = (PUZZLE.replacen("4.", "44", 1), PUZZLE.replacen("4.", "43", 1));
    check(clashing.clone(), clashing).problem(422, "conflicting_givens", &[]);
    check(unsolvable.clone(), unsolvable).problem(422, "no_solution", &[]);
}

#[test]
fn mistakes_repairs_and_ambiguous_cells_equal_those_of_backtracking() {
    let mut random = fastrand::Rng::with_seed(11);
    let mut lists_with_entries = [0; 3];
    let count = |grid: &[u8], cell: usize, digit: u8| {
        oracle::solutions(&[&grid[..cell], &[digit], &grid[cell + 1..]].concat(), 2, &classic_fits).len()
    };
    let at = |cell: usize, digit: u8| json!({"row": cell / 9, "col": cell % 9, "digit": digit});
    for _ in 0..120 {
        let grid = oracle::random_grid(&mut random);
        let blanks: Vec<usize> = (0..81).filter(|&cell| grid[cell] == 0).collect();
        if blanks.len() > 46 {
            continue;
        }
        let answer = post_json("/validate", json!({"grid": grid, "diagnose": true})).ok();
        let solutions = oracle::solutions(&grid, usize::MAX, &classic_fits);
        if solutions.is_empty() {
            let changes = (0..81)
                .filter(|&cell| grid[cell] != 0)
                .flat_map(|cell| (1..=9).map(move |digit| (cell, digit)));
            let repairs: Vec<Value> =
                changes.filter(|&(c, d)| count(&grid, c, d) == 1).map(|(c, d)| at(c, d)).collect();
            lists_with_entries[0] += repairs.len().min(1);
            assert_eq!(answer["repairs"], json!(repairs));
            continue;
        }
        let differing =
            (0..81).filter(|&cell| solutions.iter().any(|other| other[cell] != solutions[0][cell]));
        let ambiguous: Vec<Value> = differing.map(|cell| json!({"row": cell / 9, "col": cell % 9})).collect();
        lists_with_entries[1] += ambiguous.len().min(1);
        assert_eq!(answer["ambiguous_cells"], json!((solutions.len() > 1).then_some(ambiguous)));

        let mut board = grid.clone();
        let mut mistakes = Vec::new();
        for &cell in blanks.iter().step_by(2) {
            board[cell] =
                if random.bool() { random.u8(1..=9) } else { random.choice(&solutions).unwrap()[cell] };
            if solutions.iter().all(|solution| solution[cell] != board[cell]) {
                mistakes
                    .push(json!({"row": cell / 9, "col": cell % 9, "digit": board[cell], "kind": "entry"}));
            }
        }
        lists_with_entries[2] += mistakes.len().min(1);
        assert_eq!(
            post_json("/validate", json!({"grid": board, "givens": grid})).ok()["mistakes"],
            json!(mistakes)
        );
    }
    assert!(lists_with_entries.iter().all(|&count| count >= 3), "{lists_with_entries:?}");
}

#[test]
fn a_count_that_runs_out_of_time_is_not_exact() {
    let answer = post("/validate?max_solutions=1000000&time_limit_ms=1", ".".repeat(81));
    // On a busy machine the millisecond can go in waiting.
    if answer.status == 503 {
        answer.problem(503, "overloaded", &["waiting"]);
        return;
    }
    assert_eq!((&answer.ok()["status"], &answer.ok()["count_is_exact"]), (&json!("multiple"), &json!(false)));
    assert!(answer.ok()["solution_count"].as_u64().unwrap() < 1_000_000);
}

#[test]
fn the_geometry_has_the_gaps_and_every_group_that_a_repeat_breaks() {
    let cage = json!({"cells": ["r1c1", "r5c5"], "sum": 5});
    let ask = |rules: &Value, side: usize| {
        let body =
            json!({"grid": vec![vec![0; side]; side], "rules": rules, "search": false, "geometry": true});
        post_json("/validate", body)
    };
    let shape = ask(&json!({"layout": "sohei"}), 21).ok()["geometry"].take();
    let count = |list: &Value| list.as_array().unwrap().len();
    assert_eq!((count(&shape["gaps"]), count(&shape["groups"])), (21 * 21 - 4 * 81 + 4 * 9, 4 * 27 - 4));
    assert_eq!([&shape["max_digit"], &shape["corner_clues"]], [&json!(9), &json!(false)]);

    let rules = json!({"anti_king": true, "cages": [cage]});
    let shape = ask(&rules, 6).ok()["geometry"].take();
    assert_eq!([&shape["corner_clues"], &shape["calcudoku"]], [true, false]);
    let calcudoku =
        json!({"latin": true, "constraints": [{"rule": "sum", "value": 3, "cells": ["r1c1", "r1c2"]}]});
    assert_eq!(ask(&calcudoku, 4).ok()["geometry"]["calcudoku"], true);
    for other in 1..36 {
        let (cell, mut grid) = (json!({"row": other / 6, "col": other % 6}), vec![0; 36]);
        (grid[0], grid[other]) = (2, 2);
        let has_both = |group: &Value| {
            group["cells"][0] == json!({"row": 0, "col": 0})
                && group["cells"].as_array().unwrap().contains(&cell)
        };
        let found = post_json("/validate?search=false", json!({"grid": grid, "rules": rules})).ok();
        assert_eq!(
            shape["groups"].as_array().unwrap().iter().any(has_both),
            found["valid"] == false,
            "{cell}"
        );
    }
}
