//! Lines, dots, outside clues and candidates.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use crate::checker::{Clue, FLAGS, GAP, KINDS, OUTSIDE, Ruleset};
use crate::oracle;
use crate::support::*;

const LIMIT: usize = 400;

/// A full grid, with its digits renamed and the rows and columns within its boxes reordered.
fn full_grid(size: usize, random: &mut fastrand::Rng) -> Vec<u8> {
    let rows = (1..=size.isqrt()).rev().find(|&rows| size.is_multiple_of(rows)).unwrap();
    let mut order = |width: usize| {
        let mut order: Vec<usize> = (0..size).collect();
        order.chunks_mut(width).for_each(|band| random.shuffle(band));
        order
    };
    let (names, down, across) = (order(size), order(rows), order(size / rows));
    let digit =
        |row: usize, col: usize| names[(row % rows * (size / rows) + row / rows + col) % size] as u8 + 1;
    (0..size * size).map(|cell| digit(down[cell / size], across[cell % size])).collect()
}

/// Clues of these `kinds`, nearly all of which `full` keeps.
fn rules_for(full: &[u8], kinds: &[&'static str], random: &mut fastrand::Rng) -> Ruleset {
    Ruleset::plain(full.len().isqrt()).with_clues(full, kinds, random)
}

/// Returns the status. A puzzle with one solution is also explained, and no step may stray from that.
fn compare(rules: &Ruleset, mut grid: Vec<u8>, blanks: usize, random: &mut fastrand::Rng) -> String {
    let (width, fits) = (rules.width, |cells: &[u8], cell, digit| rules.fits(cells, cell, digit));
    let in_clues = rules.clues.iter().flat_map(|clue| &clue.cells).copied().take(blanks / 2);
    in_clues.chain(random.choose_multiple(rules.cells(), blanks)).for_each(|cell| grid[cell] = 0);
    let with_gaps = |grid: &[u8]| {
        Vec::from_iter(
            grid.iter().zip(&rules.is_gap).map(|(&digit, &is_gap)| if is_gap { GAP } else { digit }),
        )
    };
    let solutions = oracle::solutions_up_to(rules.size as u8, &with_gaps(&grid), LIMIT, &fits);
    let request = json!({"grid": Vec::from_iter(grid.chunks(width)), "rules": rules.json()});
    let ask = |path: &str| {
        let answer = post_json(path, request.clone());
        assert_eq!(answer.status, 200, "{request}\n{}", answer.text());
        answer
    };
    let answer = ask(&format!("/validate?max_solutions={LIMIT}&candidates=true")).ok();
    assert_eq!(answer["solution_count"], solutions.len(), "{request}");
    if solutions.len() < LIMIT {
        let digits = |cell: usize| {
            BTreeSet::from_iter(solutions.iter().map(|solution| solution[cell]).filter(|&digit| digit != GAP))
        };
        let expected: Vec<_> = (0..grid.len()).map(digits).collect();
        assert_eq!(answer["candidates"], json!(expected.chunks(width).collect::<Vec<_>>()), "{request}");
    }
    if !solutions.is_empty() {
        let solution = with_gaps(&cells(&ask("/solve").ok()["solution"]));
        assert!(!solution.contains(&0) && oracle::is_valid(&solution, &fits), "{request}");
    }
    if let [solution] = &solutions[..] {
        for step in ask("/rate?explain=true").ok()["steps"].as_array().unwrap() {
            let is_true = |mark: &Value| {
                let [row, col, digit] =
                    ["row", "col", "digit"].map(|name| mark[name].as_u64().unwrap() as usize);
                usize::from(solution[row * width + col]) == digit
            };
            let marks = |name: &str| step[name].as_array().into_iter().flatten();
            assert!(
                marks("placements").all(is_true) && !marks("eliminations").any(is_true),
                "{request}\n{step}"
            );
        }
    }
    assert!(!ask("/render?show_candidates=true").text().contains(['{', '}']), "{request}");
    answer["status"].as_str().unwrap().into()
}

/// Each with how many blanks backtracking can afford there.
fn other_boards() -> Vec<(Ruleset, usize)> {
    let samurai = [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)];
    let shaped = |extent, size, [rows, cols]: [usize; 2]| {
        Ruleset::on(
            extent,
            size,
            Some([rows, cols]),
            &[],
            json!({"box": {"rows": rows, "cols": cols}, "max_digit": size}),
        )
    };
    let latin =
        |extent, size| Ruleset::on(extent, size, None, &[], json!({"latin": true, "max_digit": size}));
    let layout =
        |extent, corners: &[_], name| Ruleset::on(extent, 9, Some([3, 3]), corners, json!({"layout": name}));
    vec![
        (latin([5, 5], 5), 14),
        (latin([3, 6], 6), 8),
        (latin([7, 4], 7), 9),
        (latin([4, 4], 6), 5),
        (latin([4, 4], 18), 2),
        (shaped([4, 6], 6, [2, 3]), 12),
        (shaped([6, 8], 8, [3, 2]), 14),
        (shaped([6, 6], 9, [3, 3]), 9),
        (shaped([6, 6], 12, [2, 3]), 3),
        (layout([12, 12], &[(0, 0), (0, 3), (3, 0), (3, 3)], json!("butterfly")), 50),
        (layout([12, 15], &[(0, 0), (3, 6)], json!(["r1c1", "r4c7"])), 45),
        (layout([21, 21], &samurai, json!("samurai")), 70),
    ]
}

/// Some solution of a board. It is only where a puzzle starts from, so the service may find it.
fn full_board(rules: &Ruleset, random: &mut fastrand::Rng) -> Option<Vec<u8>> {
    let mut grid = vec![0; rules.is_gap.len()];
    for cell in random.choose_multiple(rules.cells(), rules.width.min(9)) {
        grid[cell] = Some(random.u8(1..=rules.size as u8))
            .filter(|&digit| rules.fits(&grid, cell, digit))
            .unwrap_or(0);
    }
    let request = json!({"grid": Vec::from_iter(grid.chunks(rules.width)), "rules": rules.json(), "check_unique": false});
    post_json("/solve", request).solution()
}

#[test]
fn every_constraint_agrees_with_backtracking_on_every_board() {
    let mut random = fastrand::Rng::with_seed(5);
    for (board, blanks) in other_boards() {
        let mut statuses = BTreeMap::<String, usize>::new();
        for &kind in KINDS.iter().chain(KINDS) {
            let mut rules = board.clone();
            let has_thirds = rules.size.is_multiple_of(3) && rules.width < 12;
            rules.flags.extend((has_thirds && random.u8(..4) == 0).then_some("global_entropy"));
            rules.flags.extend((rules.width < 12 && random.u8(..8) == 0).then_some("anti_knight"));
            let Some(full) = full_board(&rules, &mut random) else { continue };
            let others = (0..random.usize(..5)).map(|_| KINDS[random.usize(..KINDS.len())]);
            let kinds: Vec<_> = [kind].into_iter().chain(others).collect();
            let rules = rules.with_clues(&full, &kinds, &mut random);
            *statuses.entry(compare(&rules, full, blanks, &mut random)).or_default() += 1;
        }
        assert!(statuses["multiple"] + statuses.get("unique").unwrap_or(&0) >= KINDS.len(), "{statuses:?}");
    }
}

#[test]
fn each_constraint_agrees_with_backtracking() {
    let mut random = fastrand::Rng::with_seed(1);
    for &kind in KINDS {
        let mut solvable = 0;
        for (size, blanks) in [(4, 16), (4, 12), (6, 20), (6, 23), (9, 34), (12, 40)].repeat(4) {
            let full = full_grid(size, &mut random);
            let rules = rules_for(&full, &[kind; 3][..random.usize(1..=3)], &mut random);
            solvable +=
                usize::from(["unique", "multiple"].contains(&&*compare(&rules, full, blanks, &mut random)));
        }
        assert!(solvable >= 12, "{kind}");
    }
}

#[test]
fn so_do_mixes_of_them_and_of_the_flags() {
    let mut random = fastrand::Rng::with_seed(2);
    let (mut statuses, mut flags_kept) = (BTreeMap::<String, usize>::new(), BTreeSet::new());
    for (size, blanks) in [(4, 16), (4, 13), (6, 21), (6, 24), (6, 18), (9, 36)].repeat(70) {
        let mut full = full_grid(size, &mut random);
        let kinds: Vec<_> = (0..random.usize(1..8)).map(|_| KINDS[random.usize(..KINDS.len())]).collect();
        let mut rules = rules_for(&full, &kinds, &mut random);
        rules.flags = FLAGS.into_iter().filter(|_| random.u8(..if size == 4 { 3 } else { 6 }) == 0).collect();
        // A mark between the neighbours that would break a flag, as a setter would put.
        for (a, b) in (0..size * size)
            .flat_map(|a| [(a, a + 1), (a, a + size)])
            .filter(|&(a, b)| b < size * size && (b - a == size || b % size > 0))
        {
            for (flag, rule, value) in [
                ("non_consecutive", "difference", 1),
                ("non_ratio", "ratio", 2),
                ("non_xv", "xv", 5),
                ("non_xv", "xv", 10),
            ] {
                let clue = Clue { rule, cells: vec![b, a], value: Some(value), ..Clue::default() };
                if rules.flags.contains(&flag) && clue.is_kept(&full, size, &[]) && random.u8(..40) > 0 {
                    rules.clues.push(clue);
                }
            }
        }
        // Cells with the same digit can change regions.
        if random.u8(..4) == 0 {
            let twins: Vec<usize> = (0..size * size).filter(|&cell| full[cell] == 1).collect();
            rules.regions.swap(twins[0], twins[size - 1]);
            rules.is_jigsaw = true;
        }
        if random.u8(..8) == 0 {
            full[random.usize(..size * size)] = 1;
        }
        let status = compare(&rules, full, blanks, &mut random);
        flags_kept.extend(rules.flags.iter().copied().filter(|_| status == "unique" || status == "multiple"));
        *statuses.entry(status).or_default() += 1;
    }
    assert!(statuses.len() == 4 && statuses.values().all(|&count| count >= 10), "{statuses:?}");
    assert_eq!(flags_kept.len(), FLAGS.len());
}

#[test]
fn a_constraint_is_in_conflict_once_no_digits_could_keep_it() {
    let mut random = fastrand::Rng::with_seed(3);
    // Within a choice, an outside clue takes it from the board that its digits differ.
    for &kind in KINDS.iter().filter(|&&kind| kind != "any") {
        let mut outcomes = BTreeSet::new();
        for _ in 0..60 {
            let rules = Ruleset {
                clues: vec![Ruleset::plain(6).random_clue(kind, &mut random)],
                ..Ruleset::plain(6)
            };
            let (clue, mut grid) = (&rules.clues[0], full_grid(6, &mut random));
            let mut blanks: Vec<usize> = BTreeSet::from_iter(clue.cells.clone()).into_iter().collect();
            random.shuffle(&mut blanks);
            blanks.truncate(random.usize(..blanks.len().min(5)));
            if !OUTSIDE.contains(&kind) {
                clue.cells.iter().for_each(|&cell| grid[cell] = random.u8(1..=6));
            }
            let can_be_kept = (0..6_usize.pow(blanks.len() as u32)).any(|number| {
                blanks
                    .iter()
                    .zip(0..)
                    .for_each(|(&cell, place)| grid[cell] = (number / 6_usize.pow(place) % 6) as u8 + 1);
                clue.is_kept(&grid, 6, &rules.regions)
            });
            blanks.iter().for_each(|&cell| grid[cell] = 0);
            let request = json!({"grid": grid, "rules": rules.json(), "search": false});
            let answer = post_json("/validate", request.clone()).ok();
            let own =
                answer["conflicts"].as_array().unwrap().iter().find(|conflict| conflict["rule"] == kind);
            assert_eq!(own.is_none(), can_be_kept, "{request}");
            assert!(own.is_none_or(|conflict| conflict["constraint"] == "/rules/constraints/0"));
            outcomes.insert(can_be_kept);
        }
        assert_eq!(outcomes.len(), 2, "{kind}");
    }
}

fn on_empty_grid(constraints: Value) -> Value {
    json!({"grid": ".".repeat(16), "rules": {"constraints": constraints}})
}

#[test]
fn flags_name_their_conflicts() {
    for (flag, grid, second) in [
        ("disjoint_groups", "1.........1.....", json!({"row": 2, "col": 2})),
        ("non_consecutive", "23..............", json!({"row": 0, "col": 1})),
        ("non_ratio", "2...4...........", json!({"row": 1, "col": 0})),
        ("non_xv", "14..............", json!({"row": 0, "col": 1})),
    ] {
        let conflicts =
            &post_json("/validate", json!({"grid": grid, "rules": {flag: true}})).ok()["conflicts"];
        assert_eq!(
            (&conflicts[0]["rule"], &conflicts[0]["cells"][1], &conflicts[1]),
            (&json!(flag), &second, &Value::Null)
        );
    }
}

#[test]
fn ill_formed_constraints_get_a_pointer_and_the_cause() {
    let (two, row) = (json!(["r1c1", "r1c2"]), json!(["r1c1", "r1c2", "r1c3", "r1c4"]));
    let odd = json!({"rule": "odd", "cells": two});
    for (constraint, pointer, words) in [
        (json!({"rule": "termo", "cells": two}), "rule", "thermo"),
        (json!({"rule": "thermo"}), "cells", "needs `cells`"),
        (json!({"rule": "thermo", "cells": []}), "cells", "0 cells"),
        (json!({"rule": "thermo", "cells": vec!["r1c1"; 1001]}), "cells", "1 to 1000"),
        (json!({"rule": "thermo", "cells": ["r1c1", "r5c1"]}), "cells/1", "r5c1 is off"),
        (json!({"rule": "thermo", "cells": two, "value": 3}), "value", "takes no `value`"),
        (json!({"rule": "ratio", "cells": row}), "cells", "needs two"),
        (json!({"rule": "sum", "cells": two}), "value", "needs a `value`"),
        (json!({"rule": "sum", "cells": two, "value": -1}), "value", "whole number"),
        (json!({"rule": "modular", "cells": two, "value": 0}), "value", "1 or more"),
        (json!({"rule": "xv", "cells": two, "value": 6}), "value", "5 or 10"),
        (json!({"rule": "quad", "cells": row}), "digits", "needs a list"),
        (json!({"rule": "digits", "cells": two, "digits": [1, 5]}), "digits/1", "no digit 5"),
        (json!({"rule": "arrow", "cells": two, "bulb": 2}), "bulb", "more than its bulb"),
        (json!({"rule": "entropic", "cells": two}), "rule", "thirds"),
        (json!({"rule": "thermo", "cells": two, "weights": []}), "weights", "takes no `weights`"),
        (json!({"rule": "thermo", "cells": two, "label": "x".repeat(501)}), "label", "1 to 500"),
        (json!({"rule": "sum", "cells": two, "value": 0, "weights": [1]}), "weights", "2 cells and 1 weight"),
        (json!({"rule": "sum", "cells": two, "value": 0, "weights": [1, 0.5]}), "weights/1", "whole number"),
        (json!({"rule": "sum", "cells": two, "value": 0, "weights": [1, -1e12]}), "weights", "20000000"),
        (json!({"rule": "table", "cells": two}), "tuples", "1 to 20000"),
        (json!({"rule": "table", "cells": two, "tuples": vec![[1, 2]; 20_001]}), "tuples", "20000"),
        (json!({"rule": "table", "cells": two, "tuples": [[1, 2], [1]]}), "tuples/1", "1 digit"),
        (json!({"rule": "table", "cells": two, "tuples": [[1, 0]]}), "tuples/0/1", "no digit 0"),
        (json!({"rule": "pattern", "cells": two, "pattern": "(12"}), "pattern", "unclosed group"),
        (json!({"rule": "pattern", "cells": two, "pattern": "(.)\\1"}), "pattern", "backreferences"),
        (json!({"rule": "pattern", "cells": two, "pattern": ".*1.{30}"}), "pattern", "over the limit"),
        (
            json!({"rule": "pattern", "cells": two, "pattern": "((1{999}){999}){999}"}),
            "pattern",
            "over the limit",
        ),
        (json!({"rule": "count", "cells": two, "value": 0}), "digits", "needs a list"),
        (json!({"rule": "product", "cells": two, "value": 1e17}), "value", "at most"),
        (json!({"rule": "index", "cells": row, "value": 5}), "value", "up to 4"),
        (json!({"rule": "double_arrow", "cells": two}), "cells", "3 or more"),
        (json!({"rule": "same_set", "cells": row, "value": 3}), "value", "4 cells into 3"),
        (json!({"rule": "any", "of": []}), "of", "one list"),
        (json!({"rule": "any", "of": [[]]}), "of/0", "needs a constraint"),
        (json!({"rule": "any", "cells": two, "of": [[odd]]}), "cells", "none"),
        (
            json!({"rule": "any", "of": [[odd], [odd, {"rule": "odd", "cells": ["r9c9"]}]]}),
            "of/1/1/cells/0",
            "off",
        ),
        (json!({"rule": "any", "of": vec![[json!({"rule": "odd", "cells": row})]; 501]}), "of", "2000"),
        (
            (0..5).fold(odd.clone(), |inner, _| json!({"rule": "any", "of": [[inner]]})),
            &format!("{}of", "of/0/0/".repeat(4)),
            "4 deep",
        ),
        (
            json!({"rule": "x_sum", "cells": ["r1c2", "r1c3", "r1c4", "r2c1"], "value": 3}),
            "cells",
            "whole row",
        ),
    ] {
        let problem =
            post_json("/solve", on_empty_grid(json!([constraint]))).problem(422, "invalid_rules", &[words]);
        assert_eq!(problem["errors"][0]["pointer"], format!("/rules/constraints/0/{pointer}"));
    }
    let long = json!({"rule": "same", "cells": vec!["r1c1"; 1000]});
    post_json("/solve", on_empty_grid(json!(vec![long; 11]))).problem(422, "invalid_rules", &["10000"]);
    let vast = json!({"rule": "sum_line", "cells": vec!["r1c1"; 1000], "value": 500});
    post_json("/solve", on_empty_grid(json!([vast]))).problem(422, "invalid_rules", &["too large"]);
}

#[test]
fn a_constraint_that_no_digits_keep_has_no_solution() {
    let row = json!(["r1c1", "r1c2", "r1c3", "r1c4"]);
    let six = json!(["r1c1", "r2c3", "r3c2", "r4c4", "r1c2", "r2c4"]);
    for constraint in [
        json!({"rule": "sum", "cells": row, "value": 1e18}),
        json!({"rule": "ratio", "cells": ["r1c1", "r2c3"], "value": 1e18}),
        json!({"rule": "skyscraper", "cells": row, "value": 5}),
        json!({"rule": "sandwich", "cells": row, "value": 1}),
        json!({"rule": "thermo", "cells": ["r1c1", "r1c1"]}),
        json!({"rule": "sum", "cells": row, "weights": [1, -1, 5e6, -5e6], "value": -1e18}),
        json!({"rule": "sum_line", "cells": row, "value": 1e18}),
        json!({"rule": "product", "cells": row, "value": 7}),
        json!({"rule": "count", "cells": row, "digits": [1], "value": 1e18}),
        json!({"rule": "pattern", "cells": row, "pattern": "123"}),
        json!({"rule": "nabner", "cells": row}),
        json!({"rule": "group", "cells": six}),
        json!({"rule": "renban", "cells": six}),
        json!({"rule": "modular", "cells": six, "value": 7}),
        json!({"rule": "arrow", "cells": six, "bulb": 5}),
    ] {
        post_json("/solve", on_empty_grid(json!([constraint]))).problem(422, "no_solution", &[]);
    }
}

#[test]
fn rule_repairs_are_the_values_that_leave_one_solution() {
    let mut random = fastrand::Rng::with_seed(4);
    let mut mended = 0;
    for _ in 0..60 {
        let mut grid = full_grid(4, &mut random);
        let mut rules =
            rules_for(&grid, &["sum", "difference", "x_sum", "skyscraper", "sandwich"], &mut random);
        random.choose_multiple(0..16, 13).into_iter().for_each(|cell| grid[cell] = 0);
        *rules.clues[random.usize(..3)].value.get_or_insert(1) += 1;
        let answer =
            post_json("/validate", json!({"grid": grid, "rules": rules.json(), "diagnose": true})).ok();
        let count = |rules: &Ruleset| {
            oracle::solutions(&grid, 2, &|cells, cell, digit| rules.fits(cells, cell, digit)).len()
        };
        let mut expected = Vec::new();
        for (index, clue) in rules.clues.iter().enumerate() {
            for value in usize::from(clue.rule != "sandwich")..=4 * clue.cells.len() {
                let mut changed = rules.clone();
                changed.clues[index].value = Some(value);
                expected.extend(
                    (count(&changed) == 1).then(
                        || json!({"constraint": format!("/rules/constraints/{index}"), "value": value}),
                    ),
                );
            }
        }
        assert_eq!(answer["rule_repairs"], json!((count(&rules) == 0).then_some(&expected)), "{answer}");
        mended += usize::from(count(&rules) == 0 && !expected.is_empty());
    }
    assert!(mended > 20, "{mended}");
    let cages = json!([{"cells": ["r1c1", "r1c2"], "sum": 7}]);
    let answer =
        post_json("/validate?diagnose=true", json!({"grid": "1.34341221434321", "rules": {"cages": cages}}))
            .ok();
    assert_eq!(answer["rule_repairs"], json!([{"constraint": "/rules/cages/0", "value": 3}]));
}

#[test]
fn cells_may_list_their_candidates() {
    let rows = json!([[[1], [2, 3], [], 4], [3, 4, 0, 0], [[2], 1, 4, 3], [4, 3, [1, 2], ["1"]]]);
    let own = json!({"constraints": [{"rule": "odd", "cells": ["r1c1"]}]});
    let answer = post_json("/validate", json!({"grid": rows, "rules": own})).ok();
    assert_eq!((&answer["status"], &answer["filled"]), (&json!("unique"), &json!(8)));
    let echoed = answer["rules"]["constraints"].as_array().unwrap();
    assert_eq!((echoed.len(), &echoed[0]["rule"]), (6, &json!("odd")));
    assert_eq!(echoed[2], json!({"rule": "digits", "cells": [{"row": 0, "col": 1}], "digits": [2, 3]}));

    // With nothing but lists, a grid looks like a list of grids.
    let lists: Vec<Vec<u8>> = oracle::digits(oracle::FULL).into_iter().map(|digit| vec![digit]).collect();
    let all = json!(lists.chunks(9).collect::<Vec<_>>());
    for grid in [&all, &json!(lists)] {
        assert_eq!(line(&cells(&post_json("/solve", json!({"grid": grid})).ok()["solution"])), oracle::FULL);
    }
    for body in [json!({"grids": [all]}), json!({"grid": all}), json!([{"puzzle": all}])] {
        assert_eq!(
            post_json("/batch/solve", body).ok()["results"],
            json!([{"status": "unique", "solution": oracle::FULL}])
        );
    }
    let mut bad = all.clone();
    bad[2][3] = json!([4, 10]);
    let problem = post_json("/solve", json!({"grid": bad})).problem(422, "invalid_grid", &["r3c4", "1 to 9"]);
    assert_eq!(problem["errors"][0]["pointer"], "/grid/2/3");
}

#[test]
fn beside_givens_they_are_the_players_marks() {
    let board = json!([[1, [3, 4], 3, 4], [3, 4, [1, 2], 2], [2, 1, 4, 3], [4, 3, 2, 1]]);
    let answer = post_json("/validate", json!({"grid": board, "givens": "1.3434.221434321"})).ok();
    assert_eq!(answer["mistakes"], json!([{"row": 0, "col": 1, "digit": 2, "kind": "elimination"}]));
    assert_eq!((&answer["status"], &answer["rules"]), (&json!("unique"), &Value::Null));
}

#[test]
fn without_a_search_candidates_are_what_the_filled_cells_leave() {
    let rules = json!({"constraints": [{"rule": "difference", "cells": ["r1c1", "r2c1"]}]});
    let request = json!({"grid": "2......3........", "rules": rules, "search": false, "candidates": true});
    let candidates = &post_json("/validate", request).ok()["candidates"];
    assert_eq!(candidates[0], json!([[2], [1, 3, 4], [1, 4], [1, 4]]));
    assert_eq!(candidates[1], json!([[1], [1, 4], [1, 2, 4], [3]]));
}

#[test]
fn rules_are_echoed_as_they_can_be_sent_again() {
    let two = json!([{"row": 0, "col": 0}, {"row": 1, "col": 2}]);
    let constraints = json!([
        {"rule": "sum", "cells": two, "value": -2, "weights": [1, -1], "label": "Two less."},
        {"rule": "any", "cells": [], "of": [[{"rule": "table", "cells": two, "tuples": [[1, 3]]}], [{"rule": "pattern", "cells": two, "pattern": "2."}]]},
    ]);
    assert_eq!(
        post_json("/validate", on_empty_grid(constraints.clone())).ok()["rules"]["constraints"],
        constraints
    );
}

#[test]
fn a_hint_quotes_a_label_and_names_only_the_cells_that_it_rests_on() {
    let (cells, label) = (["r2c3", "r4c4", "r1c1"], "A <b>1</b> is followed by a 3, two cells on.");
    let clue = json!({"rule": "pattern", "cells": cells, "pattern": "1.3|[234]..", "label": label});
    let request = json!({"grid": "...4..1.......41", "rules": {"constraints": [clue]}});
    let steps = post_json("/rate?explain=true", request.clone()).ok()["steps"].take();
    let step =
        steps.as_array().unwrap().iter().find(|step| step["constraint"] == "/rules/constraints/0").unwrap();
    let words = "By the pattern, r2c3, r4c4 and r1c1, read in this order, match the pattern “1.3|[234]..”, where r2c3 is 1, so r1c1 is 3.";
    assert_eq!(step["description"], format!("{words} The rule says: “{label}”"));
    assert!(post_json("/render", request).text().contains("a: A &lt;b&gt;1&lt;/b&gt; is followed"));
}

#[test]
fn everyday_words_name_no_rule() {
    for title in ["Table 1", "Any digit will do", "Sudoku index", "count", "Pattern 12", "Sudoku layout"] {
        assert_eq!(post("/solve", format!("{title}\n{PUZZLE}")).ok()["notes"], Value::Null, "{title}");
    }
    for title in ["Nabner lines", "Numbered rooms", "A double arrow", "Counting circles", "KenKen"] {
        assert_eq!(
            post("/solve", format!("{title}\n{PUZZLE}")).ok()["notes"][0]["code"],
            "rules_ignored",
            "{title}"
        );
    }
}
