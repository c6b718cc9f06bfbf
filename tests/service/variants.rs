//! Generated variants are what a newspaper would print.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::sheet::indices;
use crate::steps::explained;
use crate::support::*;

const LINES: [&str; 4] = ["thermo", "arrow", "whisper", "renban"];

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
        assert!(puzzle["filled"] == 0, "{puzzle}");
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
    for line in lists("constraints").filter(|each| LINES.iter().any(|id| each["rule"] == *id)) {
        let line: Vec<_> =
            indices(&line["cells"], size).into_iter().map(|cell| (cell / size, cell % size)).collect();
        assert!(line.iter().all(|(row, col)| points.insert((2 * row, 2 * col))), "{puzzle}");
        for (a, b) in line.iter().zip(&line[1..]) {
            assert!(
                a.0.abs_diff(b.0).max(a.1.abs_diff(b.1)) == 1 && points.insert((a.0 + b.0, a.1 + b.1)),
                "{puzzle}"
            );
        }
        let is_gentle = |three: &[(usize, usize)]| {
            three[0].0.abs_diff(three[2].0).max(three[0].1.abs_diff(three[2].1)) == 2
                || (three[0].0 != three[2].0 && three[0].1 != three[2].1)
        };
        assert!(line.windows(3).all(is_gentle), "{puzzle}");
    }
}

/// Generates a puzzle of each level of an `offer`, checks it, and returns the techniques that they needed.
fn check_levels(offer: &Value) -> BTreeSet<String> {
    let variant = offer["variant"].as_str().unwrap();
    let size = offer["size"].as_u64().unwrap() as usize;
    let mut techniques = BTreeSet::new();
    for difficulty in offer["difficulties"].as_array().unwrap().iter().take(if size == 9 { 4 } else { 3 }) {
        for seed in ["0", "0-2"].into_iter().take(if variant == "killer" { 2 } else { 1 }) {
            let level = difficulty.as_str().unwrap();
            let puzzle = made(&format!("size={size}&variant={variant}&difficulty={level}&seed={seed}"));
            let rated = explained(&puzzle);
            assert_eq!(
                [&rated["difficulty"], &rated["rating"], &rated["exact"]],
                [difficulty, &puzzle["rating"], &json!(true)]
            );
            assert_eq!(post_json("/solve", puzzle.clone()).ok()["solution"], puzzle["solution"]);
            check_shapes(&puzzle, size);
            techniques.extend(rated["techniques"].as_object().unwrap().keys().cloned());
        }
    }
    techniques
}

#[test]
fn each_variant_has_its_difficulty_and_is_explained() {
    let mut offers = get("/offers").ok()["offers"].as_array().unwrap().clone();
    offers.retain(|offer| offer["variant"].is_string() && offer["variant"] != "samurai");
    offers.retain(|offer| offer["size"] == 6 || offer["size"] == 9);
    // This is the longest test, and one of the last to start, so it would otherwise leave the other cores idle.
    let mut techniques: BTreeSet<String> = std::thread::scope(|scope| {
        let shares = offers.chunks(offers.len().div_ceil(4));
        let threads = Vec::from_iter(
            shares.map(|share| scope.spawn(move || Vec::from_iter(share.iter().flat_map(check_levels)))),
        );
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    // Few killers need a cage to be split, so one that does is asked for.
    let split = explained(&made("variant=killer&technique=split_cage&seed=0"));
    techniques.extend(split["techniques"].as_object().unwrap().keys().cloned());
    let own = "common_peers forced_by_rule rule_limit rule_fit rule_digit last_in_cage cage_combination cage_digit split_cage innie outie innie_outie";
    assert!(own.split(' ').all(|technique| techniques.contains(technique)), "{techniques:?}");
}

/// The cells of each cage, constraint and region.
fn shapes(rules: &Value, size: usize) -> BTreeSet<BTreeSet<usize>> {
    let listed =
        ["cages", "constraints"].into_iter().flat_map(|name| rules[name].as_array().into_iter().flatten());
    let labels = if rules["regions"].is_array() { cells(&rules["regions"]) } else { Vec::new() };
    let regions =
        labels.iter().map(|label| (0..size * size).filter(|&cell| labels[cell] == *label).collect());
    listed.map(|each| indices(&each["cells"], size).into_iter().collect()).chain(regions).collect()
}

#[test]
fn symmetry_binds_cages_lines_and_regions() {
    type Image = fn(usize) -> usize;
    let symmetries: [(&str, Image); 3] = [
        ("rotational", |cell| 80 - cell),
        ("mirror", |cell| cell / 9 * 9 + 8 - cell % 9),
        ("diagonal", |cell| cell % 9 * 9 + cell / 9),
    ];
    for variant in LINES.into_iter().chain(["killer", "jigsaw", "calcudoku"]) {
        for (symmetry, image) in symmetries {
            let puzzle = made(&format!("variant={variant}&symmetry={symmetry}&seed=1"));
            let shapes = shapes(&puzzle["rules"], 9);
            let has_image =
                |shape: &BTreeSet<usize>| shapes.contains(&shape.iter().copied().map(image).collect());
            assert!(shapes.len() > 3 && shapes.iter().all(has_image), "{symmetry}: {puzzle}");
        }
    }
}

#[test]
fn the_hardest_small_lines_are_made_though_they_are_not_on_offer() {
    for (variant, level) in [("thermo", "hard"), ("arrow", "hard"), ("futoshiki", "hard")] {
        assert_eq!(
            explained(&made(&format!("size=4&variant={variant}&difficulty={level}&seed=1")))["difficulty"],
            level
        );
    }
}

#[test]
fn a_rare_kind_on_offer_is_not_given_up() {
    // This seed takes over 3,000 full grids.
    assert_eq!(made("size=4&variant=xv&difficulty=hard&seed=12")["difficulty"], "hard");
    assert_eq!(made("size=4&variant=strict_kropki&symmetry=mirror&seed=qg0")["difficulty"], "medium");
}

#[test]
fn small_shapes_go_free_where_no_symmetric_ones_will_do() {
    for query in ["variant=jigsaw&symmetry=mirror&difficulty=easy", "variant=killer&symmetry=diagonal"] {
        explained(&made(&format!("size=4&{query}&seed=1")));
    }
}

#[test]
fn no_grid_of_a_samurai_can_be_finished_alone() {
    let puzzle = made("variant=samurai&seed=1");
    assert_eq!(post_json("/solve", puzzle.clone()).ok()["unique"], true);
    assert_eq!(post_json("/rate", puzzle.clone()).ok()["difficulty"], "medium");
    for (top, left) in [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)] {
        let part = |row: usize| puzzle["grid"][row].as_array().unwrap()[left..left + 9].to_vec();
        let grid = Vec::from_iter((top..top + 9).map(part));
        assert_eq!(post_json("/solve", json!({"grid": grid})).ok()["unique"], false, "{top} {left}");
    }
}

#[test]
fn no_clue_or_constraint_is_idle() {
    for (variant, difficulty) in [
        ("jigsaw", "medium"),
        ("diagonals", "medium"),
        ("thermo", "medium"),
        ("xv", "medium"),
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
