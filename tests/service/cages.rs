//! Killers and Latin squares, as callers write them.

use serde_json::{Value, json};

use crate::support::*;

const BLANK: &str = "................";

fn rules_read(request: Value) -> Value {
    post_json("/validate?search=false", request).ok()["rules"].take()
}

#[test]
fn the_sample_files_give_their_results() {
    let samples: Vec<Value> = serde_json::from_str(include_str!("../forms/cages.json")).unwrap();
    for (path, bytes) in forms("cages") {
        let sample = samples.iter().find(|sample| path.ends_with(sample["file"].as_str().unwrap())).unwrap();
        let answer = match sample.get("rules") {
            Some(rules) => {
                post_json("/solve", json!({"grid": String::from_utf8(bytes).unwrap(), "rules": rules}))
            }
            None => post("/solve", bytes),
        };
        match sample["refused"].as_str() {
            Some(pattern) if answer.status != 200 => {
                let problem = answer.text();
                assert!(pattern.split('|').any(|words| problem.contains(words)), "{path:?}: {problem}");
                assert!(!problem.contains("--data-binary"), "{path:?}: {problem}");
            }
            _ => assert_eq!(
                line(&cells(&answer.ok()["solution"])).replace('.', "0"),
                sample["solution"],
                "{path:?}"
            ),
        }
    }
}

#[test]
fn every_spelling_of_a_cage_is_the_same_cage() {
    let expected = json!({"cages": [{"sum": 5, "cells": [{"row": 0, "col": 2}, {"row": 0, "col": 3}]}]});
    let named = json!([{"sum": 5, "cells": ["r1c3", "r1c4"]}]);
    for request in [
        json!({"grid": BLANK, "rules": {"cages": [{"sum": 5, "cells": [[0, 2], [0, 3]]}]}}),
        json!({"grid": BLANK, "rules": {"cages": [{"sum": 5, "cells": [[1, 3], [1, 4]]}]}}),
        json!({"grid": BLANK, "cages": named}),
        json!({"size": 4, "cages": named}),
        json!({"size": 4, "rules": {"cages": named}}),
        json!({"size": 4, "cages": [{"id": 7, "label": "A", "color": "red", "sum": 5, "cells": ["r1c3", "r1c4"]}]}),
        json!({"size": 4, "cages": [{"colour": "#fff", "sum": 5, "cells": ["r1c3", "r1c4"]}]}),
    ] {
        assert_eq!(rules_read(request.clone()), expected, "{request}");
        let fenced = post("/validate?search=false", format!("```json\n{request:#}\n```\n"));
        assert_eq!(fenced.ok()["rules"], expected, "{request}");
        let in_batch = post_json("/batch/convert?to=playground", json!([request])).ok()["results"].take();
        assert_eq!(rules_read(json!({"grid": in_batch[0]["link"]})), expected, "{request}");
    }
}

#[test]
fn what_is_ambiguous_about_a_killer_is_refused() {
    let cages = json!([{"sum": 5, "cells": [[1, 2], [1, 3]]}]);
    post_json("/solve", json!({"size": 4, "cages": cages})).problem(422, "invalid_rules", &["r1c1", "row"]);
    let cages = json!([{"sum": 5, "cells": [[0, 3], [0, 4]]}]);
    post_json("/solve", json!({"size": 4, "cages": cages})).problem(422, "invalid_rules", &["r1c5"]);
    let cages = json!([{"sum": 3, "cells": ["r1c1", "r1c2"]}]);
    post_json("/solve", json!({"cages": cages})).problem(400, "invalid_request", &["`size`"]);
    post_json("/solve", json!({"size": 4, "cages": cages, "rules": {"cages": cages}})).problem(
        400,
        "invalid_request",
        &["twice"],
    );
}

#[test]
fn a_cage_with_an_operator_is_a_calcudokus() {
    for (operators, rule) in [
        (&["+", "add"][..], "sum"),
        (&["-", "sub"], "difference"),
        (&["*", "×", "mul"], "product"),
        (&["/", "÷", "div"], "ratio"),
    ] {
        for (operator, field) in operators.iter().zip(["op", "operator"].into_iter().cycle()) {
            let cages = json!([{field: operator, "target": 3, "cells": ["r1c1", "r1c2"]}]);
            let cells = json!([{"row": 0, "col": 0}, {"row": 0, "col": 1}]);
            let expected = json!({"constraints": [{"rule": rule, "cells": cells, "value": 3}]});
            assert_eq!(rules_read(json!({"size": 4, "cages": cages})), expected);
        }
    }
    let documented = include_str!("../../docs/rules.md").split("?size=4' -d '").nth(1).unwrap();
    let solved = post("/solve?size=4", documented.split('\'').next().unwrap()).ok();
    assert_eq!(solved["unique"], true);
    // The three cells can make 4 only as 1, 2 and 1.
    let repeating = json!([{"op": "+", "target": 4, "cells": ["r1c1", "r1c2", "r2c2"]}]);
    let solution =
        cells(&post_json("/solve", json!({"size": 4, "latin": true, "cages": repeating})).ok()["solution"]);
    assert_eq!([solution[0], solution[1], solution[5]], [1, 2, 1]);
}

#[test]
fn a_latin_square_with_a_row_more_or_fewer_needs_its_size() {
    let square = ["1....", ".2...", "..3..", "...4.", "....5"];
    let longer = [&square[..], &["....."]].concat();
    for grid in [&square[..4], &longer] {
        let both_readings = ["5×5", &format!("{}×5", grid.len()), "`size`"];
        for written in [json!(grid), json!(grid.join("\n"))] {
            let mut request = json!({"grid": written, "rules": {"latin": true}});
            post_json("/solve", request.clone()).problem(422, "invalid_grid", &both_readings);
            request["size"] = grid.len().into();
            assert_eq!(cells(&post_json("/solve", request).ok()["solution"]).len(), 5 * grid.len());
        }
    }
}

#[test]
fn the_playground_link_of_any_rectangle_reads_back() {
    for (rows, cols) in [(4, 3), (6, 3), (3, 4), (3, 12), (4, 2), (2, 8), (5, 4), (4, 5), (9, 4)] {
        let mut grid = vec![vec![0; cols]; rows];
        grid[1][1] = 4;
        let request = json!({"grid": grid, "size": rows, "rules": {"latin": true}, "to": "playground"});
        let link = post_json("/convert", request).ok()["link"].take();
        assert_eq!(post_json("/validate", json!({"grid": link})).ok()["grid"], json!(grid), "{link}");
    }
}

#[test]
fn five_grids_make_a_samurai_only_if_their_corners_agree() {
    let with_digit = |place: usize, digit: &str| ".".repeat(place) + digit + &".".repeat(80 - place);
    let blank = ".".repeat(81);
    let request = |middle: &str| json!({"grid": [with_digit(80, "7"), blank, middle, blank, blank], "rules": {"layout": "samurai"}});
    let read = post_json("/validate?search=false", request(&with_digit(20, "7"))).ok();
    assert_eq!((&read["filled"], &read["grid"][8][8]), (&json!(1), &json!(7)));
    post_json("/validate", request(&with_digit(20, "6"))).problem(422, "invalid_grid", &["r9c9"]);
}

#[test]
fn the_grids_of_a_samurai_may_have_titles() {
    let titles = ["Top left", "Grid 2", "Grid 3", "Grid 4", "Grid 5"];
    let grid = rows(&format!("{}5{}", ".".repeat(40), ".".repeat(40)), " ");
    let text = titles.map(|title| format!("{title}\n{grid}")).join("\n");
    let read = post_json("/validate?search=false", json!({"grid": text, "layout": "samurai"})).ok();
    assert_eq!((&read["filled"], &read["grid"][10][10], read.get("notes")), (&json!(5), &json!(5), None));
}

#[test]
fn fenced_json_may_have_sentences_around_it() {
    let killer = json!({"size": 4, "cages": [{"sum": 3, "cells": ["r1c1", "r1c2"]}]});
    let chat = format!("Here is your killer Sudoku:\n\n```json\n{killer:#}\n```\n\nEnjoy!");
    assert_eq!(post("/validate?search=false", chat.clone()).ok()["rules"], rules_read(killer));
    for another_rule in ["Also, anti-knight applies.", "The four corners add up to 12."] {
        assert_eq!(post("/solve", chat.replace("Enjoy!", another_rule)).status, 422, "{another_rule}");
    }
    let without_rules =
        format!("Here is your killer Sudoku:\n```json\n{}\n```", json!({"grid": ".".repeat(81)}));
    assert_eq!(post("/solve", without_rules).status, 422);
}

#[test]
fn a_calcudokus_cages_do_not_overlap() {
    let cage = |cells: [&str; 2]| json!({"op": "+", "target": 3, "cells": cells});
    let request = json!({"size": 4, "cages": [cage(["r1c1", "r1c2"]), cage(["r2c2", "r1c2"])]});
    let problem = post_json("/solve", request).problem(422, "invalid_rules", &["r1c2", "overlap"]);
    assert_eq!(problem["errors"][0]["pointer"], "/cages/1/cells/1");
}
