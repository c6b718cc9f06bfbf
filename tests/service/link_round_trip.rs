//! Every puzzle reads back from its link as it was, and a link that was edited since is never read by its old rules.

use std::collections::BTreeSet;

use fastrand::Rng;
use serde_json::{Value, json};

use crate::agreement::{full_board, other_boards};
use crate::checker::{FLAGS, KINDS, Ruleset};
use crate::support::*;

/// What is read from a request: its grid, its rules, its caption and its notes.
fn as_read(request: Value) -> Value {
    let answer = post_json("/validate?search=false", request).ok();
    json!(["grid", "rules", "box", "title", "author", "notes"].map(|name| &answer[name]))
}

/// Boards of every kind: squares, other boxes, jigsaws, Latin squares, rectangles, larger digits and layouts.
fn boards() -> Vec<Ruleset> {
    let mut boards = Vec::from([4, 6, 8, 9, 16].map(Ruleset::plain));
    boards.push(Ruleset::on([6, 6], 6, Some([3, 2]), &[], json!({"box": {"rows": 3, "cols": 2}})));
    boards.push(Ruleset { is_jigsaw: true, ..Ruleset::on([6, 6], 6, Some([3, 2]), &[], json!({})) });
    boards.push(Ruleset { is_jigsaw: true, ..Ruleset::on([4, 6], 6, Some([2, 3]), &[], json!({})) });
    boards.extend(other_boards().into_iter().map(|(board, _)| board));
    boards
}

/// The keys of `rules` that aren't constraints and that suit a `board`, each with a value.
fn other_rules(board: &Ruleset) -> Vec<(&'static str, Value)> {
    let is_layout = board.board.get("layout").is_some();
    let is_square = board.is_gap.len() == board.width * board.width;
    let mut flags = Vec::from(FLAGS);
    flags.extend(["anti_knight", "anti_king"]);
    flags.retain(|&flag| flag != "disjoint_groups" || !board.regions.is_empty());
    if is_layout || is_square {
        flags.push("diagonals");
    }
    if is_layout || board.width == 9 {
        flags.push("windows");
    }
    if board.size.is_multiple_of(3) {
        flags.push("global_entropy");
    }
    let mut rules = Vec::from_iter(flags.into_iter().map(|flag| (flag, json!(true))));
    rules.push(("cages", json!([{"cells": ["r1c1", "r1c2"], "sum": 5}, {"cells": ["r2c1", "r2c2"]}])));
    rules.push(("cages", json!([{"cells": ["r1c1", "r1c2"], "op": "×", "target": 6}])));
    rules
}

#[test]
fn every_rule_on_every_board_reads_back_the_same() {
    let mut random = Rng::with_seed(38);
    let mut seen = BTreeSet::new();
    for board in boards() {
        let full = full_board(&board, &mut random).unwrap();
        let has_fpuzzles = board.board.get("layout").is_none() && full.len() == board.width * board.width;
        for (kinds, (key, value)) in KINDS.chunks(3).zip(other_rules(&board).into_iter().cycle()) {
            let mut ruleset = board.clone();
            for &kind in kinds.iter().filter(|kind| board.allows(kind)) {
                ruleset.clues.push(board.random_clue(kind, &mut random));
                seen.insert(kind);
            }
            let mut rules = ruleset.json();
            rules[key] = value;
            seen.insert(key);
            let givens = Vec::from_iter(full.iter().map(|&digit| if random.bool() { digit } else { 0 }));
            let rows = Vec::from_iter(givens.chunks(board.width));
            let request = json!({"grid": rows, "size": rows.len(), "rules": rules, "title": "Tï \"tle\""});

            let target = if has_fpuzzles && random.bool() { "f-puzzles" } else { "sudokupad" };
            let lang = ["en", "de", "es", "ko"][random.usize(..4)];
            let converted = post_json(&format!("/convert?to={target}&lang={lang}"), request.clone()).ok();
            assert_eq!(as_read(json!({"grid": converted["link"]})), as_read(request.clone()), "{request}");
        }
    }
    let flags = ["anti_knight", "anti_king", "diagonals", "windows", "global_entropy", "cages"];
    assert_eq!(seen, BTreeSet::from_iter([KINDS, &FLAGS, &flags].concat()));
}

/// A draft with a rule that has a key and one that has none, and the JSON of its link.
fn draft_and_document() -> (Value, Value) {
    let constraints = json!([
        {"rule": "thermo", "cells": ["r3c1", "r3c2"]},
        {"rule": "product", "cells": ["r1c1", "r1c2"], "value": 6},
    ]);
    let draft = json!({"grid": ".".repeat(16), "rules": {"constraints": constraints}});
    let link = post_json("/convert?to=sudokupad", draft.clone()).ok()["link"].take();
    (draft, unpacked(&link).unwrap())
}

#[test]
fn a_draft_is_solved_from_its_link_wherever_that_stands() {
    let (draft, document) = draft_and_document();
    let solved = post_json("/solve", document.clone()).ok();
    assert_eq!(solved, post_json("/solve", draft.clone()).ok());
    let in_batch = post_json("/batch/solve", json!([document])).ok();
    assert_eq!(
        (&in_batch["results"][0]["status"], in_batch["results"][0].get("notes")),
        (&json!("multiple"), None)
    );
    let (_, link, _) = run(&["convert", "--to", "sudokupad"], draft.to_string());
    assert_eq!(run(&["solve"], link).1, run(&["solve", "--format", "line"], draft.to_string()).1);
}

#[test]
fn a_samurai_is_solved_from_its_link_with_a_solution() {
    let rules = json!({"layout": "samurai"});
    let solved = post_json("/solve", json!({"grid": vec![vec![0; 21]; 21], "rules": rules})).ok();
    let mut grid = solved["solution"].clone();
    grid[0][0] = 0.into();
    let converted =
        post_json("/convert?to=sudokupad&with_solution=true", json!({"grid": grid, "rules": rules}));
    let back = post_json("/solve", json!({"grid": converted.ok()["link"]})).ok();
    assert_eq!((&back["solution"], back.get("notes")), (&solved["solution"], None));
}

#[test]
fn the_rules_outlast_changes_that_are_no_rule() {
    let (mut draft, mut document) = draft_and_document();
    document["title"] = "New".into();
    document["antiking"] = false.into();
    document["grid"][3][3] = json!({"value": 4, "given": true});
    let reordered = Value::from_iter(document.as_object().unwrap().clone().into_iter().rev());
    draft["title"] = "New".into();
    draft["grid"] = format!("{}4", ".".repeat(15)).into();
    let respelt = format!("{reordered:#}").replace('×', "\\u00d7");
    assert_eq!(post("/validate", respelt).ok(), post_json("/validate", draft).ok());
}

#[test]
fn any_other_change_leaves_the_rules_aside() {
    let edits: [fn(&mut Value); 8] = [
        |json| json["thermometer"][0]["lines"][0] = json!(["R3C2", "R3C1"]),
        |json| json["thermometer"] = json!([]),
        |json| json["antiking"] = true.into(),
        |json| json["cage"][0]["value"] = "8×".into(),
        |json| json["ruleset"] = "The corners are odd.".into(),
        |json| json["grid"][0][0]["givenPencilMarks"] = json!([1, 2]),
        |json| json["metadata"]["sudokud"]["rules"] = json!({}),
        |json| json["metadata"]["sudokud"] = "damaged".into(),
    ];
    for edit in edits {
        let (_, mut document) = draft_and_document();
        edit(&mut document);
        let read = post_json("/validate", document.clone()).ok();
        assert!(read["notes"].to_string().contains("was changed after"), "{read}");
        post_json("/solve", document.clone()).problem(422, "unsupported", &["1 cage"]);
        document["metadata"] = Value::Null;
        assert_eq!(read["rules"], post_json("/validate", document).ok()["rules"]);
    }
}

#[test]
fn rules_that_are_too_large_to_read_back_are_left_out_with_a_note() {
    let odd_cells = vec![json!({"cell": "R1C1"}); 1500];
    let even_cells = vec![json!({"cell": "R1C2"}); 1500];
    let puzzle =
        json!({"size": 4, "grid": vec![vec![json!({}); 4]; 4], "odd": odd_cells, "even": even_cells});
    let converted = post_json("/convert?to=sudokupad", puzzle.clone()).ok();
    assert!(converted["notes"][0]["detail"].as_str().unwrap().contains("too large"), "{converted}");
    assert_eq!(as_read(json!({"grid": converted["link"]})), as_read(puzzle));
}

/// Links live on after the release that wrote them, so this one must always read back.
const PUBLISHED: &str = "https://sudokupad.app/fpuzzlesN4IgzglgXgpiBcAWANCATgVwDYzDALgiAKICGAxgBYAEaA9gO7LXl1YYC2AdtaVwCbUARnQAe1Sm35hqARmr461RNTpdyMAHQAdLgBVKMavwgBzCPhkQepFqVNGGFmrcimeHUgGsjFmV04hGDRhAE8FSlJ8ajcuTWoDGHDPcLQYAAcYKOoGQzSIozp8PNpsXF4sLEZqC00QVFM0CH4EAG1W4ABfZC6e7q6AXWQO%2FtG%2BoZG%2BqcHh3rnRgaGQcns4eA7lmEqwNpAAJVkAYVl6%2FaOAJhAlgDdSdjWQADYAddO6DHwsaxhDogBiAAMQOBpwAZmp8L94CBAcCgacMFwIABHDBrUF3PCdJYcAikfhRUgIUBgDD8OheMnE9BlHbwUCsLhgfBoUjWSxtUCYHBEdL0fgYciEVAabac9CMBAAkVsKX9CUMKUyrAIWTY1C3e4IR7Y7rLQzkLykjhEADsAA5zgBWR6mx6IGCIUGPUEwS0gTqeoA";

#[test]
fn the_checksum_of_a_published_link_still_holds() {
    let read = post("/validate", PUBLISHED).ok();
    assert_eq!((&read["rules"]["constraints"][0]["rule"], read.get("notes")), (&json!("product"), None));
}
