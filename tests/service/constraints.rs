//! Lines, dots, outside clues and candidates.

use serde_json::{Value, json};

use crate::agreement::{full_grid, rules_for};
use crate::checker::Ruleset;
use crate::oracle;
use crate::support::*;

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
    let words = "By the pattern, r2c3, r4c4 and r1c1, read in this order, match the pattern “1.3|[234]..”. Here r2c3 is 1, so r1c1 is 3.";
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

#[test]
fn a_sum_of_more_differing_cells_than_digits_has_no_solution() {
    let row = Vec::from_iter((1..=9).map(|col| format!("r1c{col}")));
    let mut constraints =
        Vec::from_iter(row.iter().map(|cell| json!({"rule": "group", "cells": [cell, "r5c5"]})));
    constraints.push(json!({"rule": "sum", "cells": ([&row[..], &["r5c5".into()]].concat()), "value": 50}));
    for path in ["/solve", "/hint"] {
        post_json(path, json!({"size": 9, "constraints": constraints})).problem(422, "no_solution", &[]);
    }
}
