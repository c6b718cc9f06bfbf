//! Each step of an explanation fits the board that it was made on, under every rule and at every size.

use serde_json::{Value, json};

use crate::sheet::Sheet;
use crate::support::*;

/// Plays the steps of a puzzle, and checks each. Returns the rating with its steps.
pub fn explained(puzzle: &Value) -> Value {
    let mut sheet = Sheet::new(&post_json("/validate?search=false", puzzle.clone()).ok());
    let solution = cells(&post_json("/solve", puzzle.clone()).ok()["solution"]);
    let rated = post_json("/rate?stages=true&time_limit_ms=30000", puzzle.clone()).ok();
    sheet.assert_has(&rated["candidates"]);
    sheet.play(&rated["steps"], &solution);
    assert_eq!(sheet.board, solution);
    rated
}

#[test]
fn the_steps_of_classic_puzzles_fit() {
    for row in include_str!("../data/rated.tsv").lines() {
        explained(&json!({"grid": row.split('\t').next()}));
    }
}

#[test]
fn so_do_those_of_every_documented_rule() {
    let bodies = include_str!("../../docs/rules.md")
        .split("/solve -d '")
        .skip(1)
        .map(|rest| rest.split('\'').next().unwrap());
    for body in bodies.map(|body| serde_json::from_str::<Value>(body).unwrap()) {
        let rated = explained(&body);
        let has_clue = body["rules"]["constraints"][0]["rule"]
            .as_str()
            .is_some_and(|rule| rule != "group" && rule != "digits");
        assert!(
            !has_clue
                || rated["steps"].to_string().contains("/rules/constraints/0")
                || rated["rating"].as_f64() > Some(7.0),
            "{body}"
        );
    }
}

#[test]
fn so_do_those_of_large_grids() {
    for query in [
        "size=12&difficulty=diabolical",
        "size=16&difficulty=hard",
        "size=12&variant=killer&difficulty=medium",
    ] {
        explained(&get(&format!("/generate?{query}&seed=1&time_limit_ms=30000")).ok());
    }
    let digit = |cell: usize| (cell / 25 % 5 * 5 + cell / 125 + cell % 25) % 25 + 1;
    let mut random = fastrand::Rng::with_seed(1);
    explained(
        &json!({"grid": Vec::from_iter((0..625).map(|cell| if random.u8(..3) == 0 { 0 } else { digit(cell) }))}),
    );
}

/// Plays a game by hints alone, each replayed from the plain candidates of its board. Returns their lengths.
fn hints_of_a_game(query: &str) -> Vec<usize> {
    let made = get(&format!("/generate?{query}")).ok();
    let (mut board, solution, mut lengths) = (cells(&made["grid"]), cells(&made["solution"]), Vec::new());
    while board != solution {
        // The board is a puzzle of its own, so no step looks back to an earlier one.
        let puzzle = json!({"grid": board, "rules": made["rules"]});
        let mut sheet = Sheet::new(&post_json("/validate?search=false", puzzle.clone()).ok());
        let mut hint = post_json("/hint?stages=true", puzzle).ok();
        let steps = hint["steps"].take();
        sheet.assert_has(&hint["candidates"]);
        sheet.play(&steps, &solution);
        let steps = steps.as_array().unwrap();
        let is_twice = |pair: &[Value]| {
            let length: usize = pair.iter().map(|step| step["description"].as_str().unwrap().len()).sum();
            pair[0]["constraint"].is_string()
                && pair[0]["constraint"] == pair[1]["constraint"]
                && length < 300
        };
        assert!(!steps[..steps.len() - 1].windows(2).any(is_twice), "{steps:?}");
        assert_eq!(board.iter().zip(&sheet.board).filter(|(before, after)| before != after).count(), 1);
        lengths.push(steps.len());
        board = sheet.board;
    }
    lengths
}

#[test]
fn each_hint_stands_on_its_own_and_is_short() {
    for kind in ["killer&difficulty=medium", "killer&difficulty=hard", "thermo", "kropki"] {
        let games = [1, 2, 3].map(|seed| hints_of_a_game(&format!("variant={kind}&seed={seed}")));
        let (all, mut longest) = (games.concat(), games.map(|game| game.into_iter().max()));
        longest.sort();
        let most_steps = if kind.ends_with("hard") { 20 } else { 10 };
        assert!(
            all.iter().sum::<usize>() <= 2 * all.len() && longest[1] <= Some(most_steps),
            "{kind}: {all:?}"
        );
    }
    for kind in [
        "",
        "variant=killer&",
        "variant=kropki&",
        "variant=arrow&",
        "variant=jigsaw&",
        "size=6&variant=thermo&",
    ] {
        hints_of_a_game(&format!("{kind}difficulty=diabolical&seed=1"));
    }
}

#[test]
fn so_does_the_hint_for_any_cell() {
    let mut random = fastrand::Rng::with_seed(1);
    for kind in [
        "difficulty=easy",
        "difficulty=diabolical",
        "variant=killer&difficulty=hard",
        "variant=thermo",
        "variant=kropki",
    ] {
        let made = get(&format!("/generate?{kind}&seed=1")).ok();
        let (puzzle, solution) =
            (json!({"grid": made["grid"], "rules": made["rules"]}), cells(&made["solution"]));
        for cell in [(); 5].map(|()| random.usize(..81)) {
            let mut sheet = Sheet::new(&post_json("/validate?search=false", puzzle.clone()).ok());
            let path = format!("/hint?cell=r{}c{}&time_limit_ms=30000", cell / 9 + 1, cell % 9 + 1);
            let (steps, is_given) =
                (post_json(&path, puzzle.clone()).ok()["steps"].take(), sheet.board[cell] != 0);
            sheet.play(&steps, &solution);
            let last = steps.as_array().unwrap().last().map(|step| sheet.candidates(&step["placements"]));
            assert_eq!(last, (!is_given).then(|| vec![(cell, solution[cell])]));
        }
    }
}

#[test]
fn a_dead_end_outside_a_cage_is_named() {
    let mut told = String::new();
    for seed in 1..=3 {
        let made = get(&format!("/generate?variant=killer&difficulty=hard&seed={seed}")).ok();
        told += &post_json("/rate?explain=true", made).ok()["steps"].to_string();
    }
    assert!(told.contains("Then whatever fits the cage at "), "{told}");
}

#[test]
fn a_calcudoku_has_cages_and_no_dots() {
    let cage = |rule, value, cells: &str| json!({"rule": rule, "value": value, "cells": Vec::from_iter(cells.split(' '))});
    let constraints = [cage("difference", 3, "r1c1 r1c2"), cage("sum", 5, "r2c3 r2c4")];
    let body = json!({"grid": "1...2....21....3", "rules": {"latin": true, "constraints": constraints}});
    let steps = post_json("/hint?cell=r1c2", body).ok()["steps"].to_string();
    assert!(steps.contains("By the 3− cage, r1c1 and r1c2 differ by 3") && !steps.contains("dot"), "{steps}");
}

/// The descriptions of all the hints that finish a `puzzle`, for a player who applies each.
fn told_in_a_game(puzzle: &str) -> String {
    let made: serde_json::Value = serde_json::from_str(puzzle).unwrap();
    let mut game =
        json!({"grid": made["grid"], "givens": made["grid"], "rules": made["rules"], "eliminated": []});
    let mut told = String::new();
    while game["grid"] != made["solution"] {
        let hint = post_json("/hint", game.clone()).ok();
        assert_ne!(hint["steps"], json!([]), "{game}");
        for step in hint["steps"].as_array().unwrap() {
            told += step["description"].as_str().unwrap();
            game["eliminated"]
                .as_array_mut()
                .unwrap()
                .extend_from_slice(step["eliminations"].as_array().unwrap());
            for placed in step["placements"].as_array().unwrap() {
                let [row, col] = ["row", "col"].map(|name| placed[name].as_u64().unwrap() as usize);
                game["grid"][row][col] = placed["digit"].clone();
            }
        }
    }
    told
}

#[test]
fn a_merged_step_states_its_cage_once() {
    let told = told_in_a_game(include_str!("../data/hard-killer.json"));
    let merged = "The cage at r7c4 adds up to 24, which can only be 7+8+9. \
        That takes the digits 7, 8 and 9 among r7c4, r7c5 and r8c5, \
        so r8c6 can't be 7 to 9, and r9c5 and r9c6 can't be 7.";
    assert!(told.contains(merged), "{told}");
}

#[test]
fn an_outie_of_arrows_shows_what_its_numbers_stand_for() {
    let told = told_in_a_game(include_str!("../data/hard-arrow.json"));
    let sums = "2 × r1c1 + r2c1 + 2 × r2c3 + r3c1 + r3c2 = 45, and r2c1 + 2 × r2c3 + r3c1 = 45 − 18 − 8 = 19";
    assert!(told.contains(sums), "{told}");
}
