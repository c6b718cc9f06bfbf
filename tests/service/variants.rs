//! Generated variants are what a newspaper would print.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::sheet::indices;
use crate::steps::explained;
use crate::support::*;

const VARIANTS: [&str; 10] = [
    "killer",
    "jigsaw",
    "diagonals",
    "windows",
    "anti_knight",
    "anti_king",
    "thermo",
    "arrow",
    "kropki",
    "sandwich",
];

fn made(query: &str) -> Value {
    get(&format!("/generate?{query}&time_limit_ms=30000")).ok()
}

fn is_connected(cells: &[usize], size: usize) -> bool {
    let touch = |a: usize, b: usize| (a / size).abs_diff(b / size) + (a % size).abs_diff(b % size) == 1;
    let grow = |reached: Vec<usize>, _| {
        Vec::from_iter(
            cells.iter().copied().filter(|&cell| reached.iter().any(|&at| at == cell || touch(at, cell))),
        )
    };
    cells.iter().fold(vec![cells[0]], grow).len() == cells.len()
}

fn check_shapes(puzzle: &Value, size: usize) {
    let lists = |name: &str| puzzle["rules"][name].as_array().into_iter().flatten();
    let cages: Vec<Vec<usize>> = lists("cages").map(|cage| indices(&cage["cells"], size)).collect();
    if !cages.is_empty() {
        assert!(
            cages.concat().len() == size * size && cages.iter().all(|cage| is_connected(cage, size)),
            "{puzzle}"
        );
        assert!(
            5 * cages.iter().filter(|cage| (2..=5).contains(&cage.len())).count() >= 4 * cages.len(),
            "{puzzle}"
        );
        assert!(puzzle["difficulty"] == "easy" || puzzle["filled"] == 0, "{puzzle}");
    }
    if puzzle["rules"]["regions"].is_array() {
        let labels = cells(&puzzle["rules"]["regions"]);
        let regions: Vec<_> = (0..size as u8)
            .map(|label| Vec::from_iter((0..size * size).filter(|&cell| labels[cell] == label)))
            .collect();
        let spans = |region: &&Vec<usize>| {
            BTreeSet::from_iter(region.iter().map(|cell| cell / size)).len()
                * BTreeSet::from_iter(region.iter().map(|cell| cell % size)).len()
        };
        assert!(regions.iter().all(|region| is_connected(region, size)), "{puzzle}");
        assert!(2 * regions.iter().filter(|region| spans(region) > size).count() > size, "{puzzle}");
    }
    // In half steps, so that two lines which cross share a point.
    let mut points = BTreeSet::new();
    for line in lists("constraints").filter(|each| each["rule"] == "thermo" || each["rule"] == "arrow") {
        let line: Vec<_> =
            indices(&line["cells"], size).into_iter().map(|cell| (cell / size, cell % size)).collect();
        assert!(line.iter().all(|(row, col)| points.insert((2 * row, 2 * col))), "{puzzle}");
        for (a, b) in line.iter().zip(&line[1..]) {
            assert!(
                a.0.abs_diff(b.0).max(a.1.abs_diff(b.1)) == 1 && points.insert((a.0 + b.0, a.1 + b.1)),
                "{puzzle}"
            );
        }
    }
}

#[test]
fn each_variant_has_its_difficulty_and_is_explained() {
    let mut techniques = BTreeSet::new();
    for (size, difficulties) in
        [(9, &["easy", "medium", "hard", "diabolical"][..]), (6, &["easy", "medium", "hard"])]
    {
        for variant in VARIANTS.into_iter().filter(|&variant| size == 9 || variant != "windows") {
            for (difficulty, seed) in difficulties.iter().flat_map(|each| {
                ["0", "0-2"]
                    .into_iter()
                    .take(if variant == "killer" { 2 } else { 1 })
                    .map(move |seed| (each, seed))
            }) {
                let puzzle =
                    made(&format!("size={size}&variant={variant}&difficulty={difficulty}&seed={seed}"));
                let rated = explained(&puzzle);
                assert_eq!(
                    [&rated["difficulty"], &rated["rating"], &rated["exact"]],
                    [&json!(difficulty), &puzzle["rating"], &json!(true)]
                );
                assert_eq!(post_json("/solve", puzzle.clone()).ok()["solution"], puzzle["solution"]);
                check_shapes(&puzzle, size);
                techniques.extend(rated["techniques"].as_object().unwrap().keys().cloned());
            }
        }
    }
    let own = "common_peers forced_by_rule rule_limit rule_fit rule_digit last_in_cage cage_combination cage_digit split_cage innie outie innie_outie";
    assert!(own.split(' ').all(|technique| techniques.contains(technique)), "{techniques:?}");
}

#[test]
fn no_clue_or_constraint_is_idle() {
    for (variant, difficulty) in [
        ("jigsaw", "diabolical"),
        ("diagonals", "hard"),
        ("thermo", "hard"),
        ("kropki", "medium"),
        ("sandwich", "easy"),
    ] {
        let puzzle = made(&format!("variant={variant}&difficulty={difficulty}&symmetry=none&seed=idle"));
        let is_needed = |less: Value| {
            let answer = post_json("/rate?time_limit_ms=30000", less);
            answer.status == 422 || answer.ok()["difficulty"] != difficulty
        };
        for cell in (0..81).filter(|&cell| puzzle["grid"][cell / 9][cell % 9] != 0) {
            let mut less = puzzle.clone();
            less["grid"][cell / 9][cell % 9] = 0.into();
            assert!(is_needed(less), "{cell} of {puzzle}");
        }
        for index in 0..puzzle["rules"]["constraints"].as_array().map_or(0, Vec::len) {
            let mut less = puzzle.clone();
            less["rules"]["constraints"].as_array_mut().unwrap().remove(index);
            assert!(is_needed(less), "constraint {index} of {puzzle}");
        }
    }
}

#[test]
fn variants_combine_with_each_other_and_with_the_callers_rules() {
    let puzzle = made("variant=arrow,jigsaw,thermo,diagonals&seed=1");
    let rules = puzzle["rules"].to_string();
    assert!(["arrow", "regions", "thermo", "diagonals"].iter().all(|name| rules.contains(name)), "{rules}");
    assert_eq!(puzzle, made("variant=diagonals,thermo,jigsaw,arrow&seed=1"));
    check_shapes(&puzzle, 9);
    explained(&puzzle);

    let line = json!({"rule": "renban", "cells": [{"row": 0, "col": 0}, {"row": 1, "col": 1}, {"row": 2, "col": 2}]});
    let rules = json!({"non_xv": true, "constraints": [line]});
    let own = |seed: &str| post_json("/generate", json!({"size": 6, "rules": rules, "seed": seed})).ok();
    assert!(own("a") == own("a") && own("a")["solution"] != own("b")["solution"]);
    assert_eq!((&own("a")["rules"], &explained(&own("a"))["difficulty"]), (&rules, &json!("medium")));

    let impossible = json!({"constraints": [{"rule": "same", "cells": ["r1c1", "r1c2"]}]});
    post_json("/generate", json!({"rules": impossible})).problem(422, "no_solution", &[]);
    assert_eq!(post("/generate?seed=a", "").ok(), get("/generate?seed=a").ok());
}

#[test]
fn the_command_keeps_the_rules_for_the_next() {
    let (status, records, _) = run(&["generate", "--variant", "killer", "--seed", "a", "--count", "2"], "");
    assert_eq!(
        (status, serde_json::from_str::<Value>(records.lines().next().unwrap()).unwrap()),
        (0, made("variant=killer&seed=a"))
    );
    let (status, rated, _) = run(&["rate"], records);
    assert!(status == 0 && rated.lines().filter(|line| line.contains(" medium ")).count() == 2, "{rated}");
    let (status, _, complaint) = run(&["generate", "--variant", "killer", "--format", "line"], "");
    assert!(status == 2 && complaint.contains("lose the rules"), "{complaint}");
}

/// Backtracking stalls on it, so the first solution comes from clause learning.
#[test]
fn a_sparse_large_jigsaw_is_counted_beyond_two() {
    let grid = "AF................5G.......B...................................................1.....D..........\
        ..E...B.6.4......5..9.....D.......................1..BA.G...............2D....3..............4..\
        .B........3.....G.....1...E.........F....2......................";
    let regions = "aaaabbbbccccddddaaaabbbbccccddddaaabbbbbccccddddeaaaabbbcccchdddeeeafffggggghdhheeeeffffgggghhhh\
        eeeeffffgggghhhheeeefffffggglhhhiiiijjjjkkkklhlliiiijjjjkkkklllliiiijjjjkkkklllliiiijnjjkkkollll\
        mmmmjnnnookoppppmmmmnnnnooooppppmmmmnnnnooooppppmmmmnnnnoooopppp";
    let body =
        json!({"grid": grid, "rules": {"regions": regions}, "max_solutions": 100, "time_limit_ms": 30_000});
    assert_eq!(post_json("/validate", body).ok()["solution_count"], 100);
}
