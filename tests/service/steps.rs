//! Each step of an explanation fits the board that it was made on, under every rule and at every size.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::*;

/// Pencil marks, kept from the echoed rules and the steps alone.
struct Sheet {
    size: usize,
    rules: Value,
    board: Vec<u8>,
    marks: Vec<BTreeSet<u8>>,
    /// By kind, in the order of their first cells.
    units: Vec<(&'static str, Vec<Vec<usize>>)>,
    /// Those, and all other cells that differ.
    groups: Vec<Vec<usize>>,
}

pub fn indices(cells: &Value, size: usize) -> Vec<usize> {
    let index =
        |cell: &Value| cell["row"].as_u64().unwrap() as usize * size + cell["col"].as_u64().unwrap() as usize;
    cells.as_array().into_iter().flatten().map(index).collect()
}

impl Sheet {
    fn new(echo: &Value) -> Self {
        let (board, rules) = (cells(&echo["grid"]), echo["rules"].clone());
        let n = board.len().isqrt();
        let by = |label: &dyn Fn(usize, usize) -> Option<usize>| {
            let labels: BTreeSet<usize> = (0..n * n).filter_map(|cell| label(cell / n, cell % n)).collect();
            Vec::from_iter(
                labels.iter().map(|&one| {
                    Vec::from_iter((0..n * n).filter(|cell| label(cell / n, cell % n) == Some(one)))
                }),
            )
        };
        let side = |name: &str| echo["box"][name].as_u64().unwrap_or(1) as usize;
        let (kind, boxes) = match rules["regions"].is_array() {
            true => {
                ("region", by(&|row, col| rules["regions"][row][col].as_u64().map(|label| label as usize)))
            }
            false => ("box", by(&|row, col| Some(row / side("rows") * n + col / side("cols")))),
        };
        let named = |names: &[&str]| -> Vec<Vec<usize>> {
            let constraints = rules["constraints"].as_array().into_iter().flatten();
            constraints
                .filter(|each| names.iter().any(|name| each["rule"] == *name))
                .map(|each| indices(&each["cells"], n))
                .collect()
        };
        let when =
            |flag: &str, groups: Vec<Vec<usize>>| if rules[flag] == true { groups } else { Vec::new() };
        let mut whole = when(
            "disjoint_groups",
            (0..n).map(|place| boxes.iter().map(|cells| cells[place]).collect()).collect(),
        );
        whole.extend(named(&["group"]).into_iter().filter(|cells| cells.len() == n));
        whole.sort_by_key(|cells| cells.iter().copied().min());
        let diagonals =
            [by(&|row, col| (row == col).then_some(0)), by(&|row, col| (row + col + 1 == n).then_some(0))]
                .concat();
        let windows = by(&|row, col| (row % 4 > 0 && col % 4 > 0).then_some(row / 4 * 2 + col / 4));
        let units = vec![
            (kind, boxes),
            ("row", by(&|row, _| Some(row))),
            ("column", by(&|_, col| Some(col))),
            ("diagonal", when("diagonals", diagonals)),
            ("window", when("windows", windows)),
            ("group", whole),
        ];
        let mut groups: Vec<Vec<usize>> = units
            .iter()
            .flat_map(|(_, units)| units.clone())
            .chain(named(&["group", "renban", "nabner", "lunchbox"]))
            .collect();
        groups.extend(rules["cages"].as_array().into_iter().flatten().map(|cage| indices(&cage["cells"], n)));
        for (a, b) in (0..n * n).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let (down, across) = ((a / n).abs_diff(b / n), (a % n).abs_diff(b % n));
            groups.extend(
                ((down * across == 2 && rules["anti_knight"] == true)
                    || (down * across == 1 && rules["anti_king"] == true))
                    .then(|| vec![a, b]),
            );
        }
        let mut sheet = Self {
            size: n,
            marks: vec![(1..=n as u8).collect(); n * n],
            board: board.clone(),
            units,
            groups,
            rules,
        };
        for listed in echo["rules"]["constraints"]
            .as_array()
            .into_iter()
            .flatten()
            .filter(|each| each["rule"] == "digits")
        {
            for cell in indices(&listed["cells"], n) {
                sheet.marks[cell]
                    .retain(|&digit| listed["digits"].as_array().unwrap().contains(&digit.into()));
            }
        }
        board
            .into_iter()
            .enumerate()
            .filter(|&(_, digit)| digit != 0)
            .for_each(|(cell, digit)| sheet.place(cell, digit));
        sheet
    }

    fn place(&mut self, cell: usize, digit: u8) {
        self.board[cell] = digit;
        self.marks[cell].clear();
        for &peer in self.groups.iter().filter(|group| group.contains(&cell)).flatten() {
            self.marks[peer].remove(&digit);
        }
    }

    fn candidates(&self, list: &Value) -> Vec<(usize, u8)> {
        let digits = list.as_array().unwrap().iter().map(|mark| mark["digit"].as_u64().unwrap() as u8);
        indices(list, self.size).into_iter().zip(digits).collect()
    }

    /// The cells that some words name.
    fn named_in(&self, words: &str) -> BTreeSet<usize> {
        let cell = |word: &str| {
            let (row, col) = word.strip_prefix('r')?.split_once('c')?;
            Some((row.parse::<usize>().ok()? - 1) * self.size + col.parse::<usize>().ok()? - 1)
        };
        words.split(|c: char| !c.is_alphanumeric()).filter_map(cell).collect()
    }

    fn check(&self, step: &Value, solution: &[u8]) {
        let [placed, removed, pattern] =
            ["placements", "eliminations", "pattern"].map(|name| self.candidates(&step[name]));
        assert!(placed.iter().all(|&(cell, digit)| solution[cell] == digit), "{step}");
        assert!(removed.iter().all(|&(cell, digit)| solution[cell] != digit), "{step}");
        assert!(!pattern.is_empty() && placed.is_empty() != removed.is_empty(), "{step}");
        assert!(
            [&placed, &removed, &pattern]
                .into_iter()
                .flatten()
                .all(|(cell, digit)| self.marks[*cell].contains(digit)),
            "{step}"
        );
        assert!(
            placed
                .iter()
                .chain(&removed)
                .all(|&(_, digit)| step["digits"].as_array().unwrap().contains(&digit.into())),
            "{step}"
        );

        let (technique, words) = (step["technique"].as_str().unwrap(), step["description"].as_str().unwrap());
        assert!(words.split(" The rule says").next().unwrap().chars().count() <= 400, "{step}");
        assert!(!indices(&step["area"], self.size).is_empty(), "{step}");
        // A merged step has several sentences, each with its conclusion.
        let parts: Vec<&str> = words.split(" The rule says").next().unwrap().split(", so ").collect();
        let conclusions = Vec::from_iter(parts[1..].iter().map(|part| part.split(". ").next().unwrap()));
        let (reason, conclusion) = (parts[0], conclusions.join(" "));
        let concluded: BTreeSet<usize> = placed.iter().chain(&removed).map(|mark| mark.0).collect();
        let is_brief = conclusion.contains(&format!("the {} struck", removed.len()))
            || conclusion.contains("struck") && parts.len() > 2;
        assert!(is_brief || self.named_in(&conclusion) == concluded, "{step}");
        assert!(self.named_in(step["nudge"].as_str().unwrap()).is_empty(), "{step}");
        let cells: BTreeSet<usize> = indices(&step["cells"], self.size).into_iter().collect();
        assert!(technique == "bug" || pattern.iter().all(|mark| cells.contains(&mark.0)), "{step}");

        let unit = |unit: &Value| {
            let index = unit["index"].as_u64().unwrap() as usize;
            let (kind, lower) = (unit["kind"].as_str().unwrap(), words.to_lowercase());
            let is_named =
                lower.contains(&format!("{kind} {}", index + 1)) || lower.contains(&format!("{kind}s "));
            assert!(is_named || technique.contains("wing") || lower.contains("marked candidates"), "{step}");
            &self.units.iter().find(|(kind, _)| unit["kind"] == *kind).unwrap().1[index]
        };
        let units: Vec<&Vec<usize>> = step["units"].as_array().unwrap().iter().map(unit).collect();
        let in_unit = |keep: &dyn Fn(usize, u8) -> bool| {
            let marks =
                units[0].iter().flat_map(|&cell| self.marks[cell].iter().map(move |&digit| (cell, digit)));
            marks.filter(|&(cell, digit)| keep(cell, digit)).collect::<BTreeSet<_>>()
        };
        let own: BTreeSet<(usize, u8)> = pattern.iter().copied().collect();
        let digits: BTreeSet<u8> = pattern.iter().map(|mark| mark.1).collect();
        match technique {
            "hidden_single" | "hidden_pair" | "hidden_triple" | "hidden_quad" | "pointing" | "claiming"
            | "common_peers" => {
                assert_eq!(in_unit(&|_, digit| digits.contains(&digit)), own, "{step}");
            }
            "naked_single" | "naked_pair" | "naked_triple" | "naked_quad" => {
                assert_eq!(
                    (digits.len(), cells.iter().map(|&cell| self.marks[cell].len()).sum()),
                    (cells.len(), own.len()),
                    "{step}"
                );
            }
            _ => {}
        }
        if let Some(pointer) = step["constraint"].as_str() {
            let own = indices(
                &self.rules.pointer(pointer.strip_prefix("/rules").unwrap()).unwrap()["cells"],
                self.size,
            );
            assert!(pattern.iter().all(|mark| own.contains(&mark.0)), "{step}");
        }
        assert!(step["constraint"].is_string() || !technique.contains("cage"), "{step}");
        self.check_claims(reason, solution);
        self.check_rule(step);
    }

    fn play(&mut self, steps: &Value, solution: &[u8]) {
        for step in steps.as_array().unwrap() {
            self.check(step, solution);
            self.candidates(&step["placements"])
                .into_iter()
                .for_each(|(cell, digit)| self.place(cell, digit));
            for (cell, digit) in self.candidates(&step["eliminations"]) {
                self.marks[cell].remove(&digit);
            }
        }
    }

    /// A rule's step follows from that rule and the marks of its cells: no filling of them has a digit that it rules out.
    fn check_rule(&self, step: &Value) {
        let (Some(pointer), "cage_combination" | "rule_limit" | "rule_fit") =
            (step["constraint"].as_str(), step["technique"].as_str().unwrap())
        else {
            return;
        };
        let rule = self.rules.pointer(pointer.strip_prefix("/rules").unwrap()).unwrap();
        let keeps: fn(&[u8], u64) -> bool = match rule["rule"].as_str() {
            None => |digits, sum| digits.iter().map(|&digit| u64::from(digit)).sum::<u64>() == sum,
            Some("thermo") => |digits, _| digits.is_sorted_by(|a, b| a < b),
            Some("difference") => |digits, value| u64::from(digits[0].abs_diff(digits[1])) == value.max(1),
            Some("ratio") => |digits, value| {
                u64::from(digits[0].min(digits[1])) * value.max(2) == u64::from(digits[0].max(digits[1]))
            },
            _ => return,
        };
        let (cells, value) = (
            indices(&rule["cells"], self.size),
            rule["sum"].as_u64().or(rule["value"].as_u64()).unwrap_or(0),
        );
        let mut fillings = vec![Vec::new()];
        for &cell in cells.iter().filter(|_| cells.len() <= 6 && self.size <= 9) {
            let digits =
                || self.marks[cell].iter().copied().chain(Some(self.board[cell]).filter(|&digit| digit != 0));
            let differ = |other: usize| {
                rule["rule"].is_null()
                    || self.groups.iter().any(|group| group.contains(&cell) && group.contains(&other))
            };
            let apart = Vec::from_iter(cells.iter().map(|&other| differ(other)));
            let longer = |start: &Vec<u8>| {
                let is_free =
                    |digit: &u8| start.iter().zip(&apart).all(|(other, &differ)| other != digit || !differ);
                Vec::from_iter(digits().filter(is_free).map(|digit| [&start[..], &[digit]].concat()))
            };
            fillings = fillings.iter().flat_map(longer).collect();
        }
        let removed = self.candidates(&step["eliminations"]);
        for filling in fillings.iter().filter(|filling| filling.len() == cells.len() && keeps(filling, value))
        {
            let is_outside = |mark: &(usize, u8)| !cells.contains(&mark.0);
            assert!(
                removed.iter().any(is_outside)
                    || cells.iter().zip(filling).all(|(&cell, &digit)| !removed.contains(&(cell, digit))),
                "{filling:?} {step}"
            );
        }
    }

    /// What a rule's sentence says of its cells, and any equation in it, holds in the solution.
    fn check_claims(&self, reason: &str, solution: &[u8]) {
        let (claim, facts) =
            reason.rfind(", where r").map_or((reason, ""), |place| (&reason[..place], &reason[place + 8..]));
        for fact in facts
            .split(", and that")
            .next()
            .unwrap()
            .split("; ")
            .flat_map(|part| part.split(" and "))
            .filter(|fact| !fact.is_empty())
        {
            let (cell, digits) = fact.split_once(" is ").unwrap();
            let (cell, listed) = (
                *self.named_in(cell).first().unwrap(),
                digits.split([' ', ',']).filter_map(|word| word.parse().ok()),
            );
            let mut listed: Vec<u8> = listed.collect();
            if digits.contains(" to ") {
                listed = (listed[0]..=listed[1]).collect();
            }
            assert!(listed == [self.board[cell]] || listed.iter().eq(&self.marks[cell]), "{reason}");
        }
        // With each cell's digit for its name, an equation is arithmetic too.
        let solved = |word: &str| {
            self.named_in(word).first().map_or(word.into(), |&cell| {
                solution[cell].to_string() + word.trim_start_matches(char::is_alphanumeric)
            })
        };
        check_arithmetic(&Vec::from_iter(claim.split(' ').map(solved)).join(" "));
    }
}

/// In each run of numbers and signs, all sides of an `=` are equal.
fn check_arithmetic(words: &str) {
    let is_arithmetic = |word: &&str| word.chars().all(|sign| "0123456789+−×=".contains(sign));
    for clause in words.replace("(", ", ").replace(" −", " + −").replace("− ", "−").split([',', ';', '.'])
    {
        let words: Vec<&str> = clause.split(' ').collect();
        for run in words
            .split(|word| !is_arithmetic(word))
            .map(|run| run.concat().replace('−', "-").replace("=+", "="))
        {
            if run.contains('=') && !run.starts_with(['=', '+']) {
                let product = |term: &str| {
                    term.split('×').map(|number| number.parse::<i64>().unwrap_or(0)).product::<i64>()
                };
                let sides: BTreeSet<i64> =
                    run.split('=').map(|side| side.split('+').map(product).sum()).collect();
                assert_eq!(sides.len(), 1, "{clause}");
            }
        }
    }
}

/// Plays the steps of a puzzle, and checks each. Returns the rating with its steps.
pub fn explained(puzzle: &Value) -> Value {
    let mut sheet = Sheet::new(&post_json("/validate?search=false", puzzle.clone()).ok());
    let solution = cells(&post_json("/solve", puzzle.clone()).ok()["solution"]);
    let rated = post_json("/rate?explain=true&time_limit_ms=30000", puzzle.clone()).ok();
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
        let steps = post_json("/hint", puzzle).ok()["steps"].take();
        sheet.play(&steps, &solution);
        let steps = steps.as_array().unwrap();
        let is_twice = |pair: &[Value]| {
            pair[0]["constraint"].is_string() && pair[0]["constraint"] == pair[1]["constraint"]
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
        assert!(all.iter().sum::<usize>() <= 2 * all.len() && longest[1] <= Some(10), "{kind}: {all:?}");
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
fn a_calcudoku_has_cages_and_no_dots() {
    let cage = |rule, value, cells: &str| json!({"rule": rule, "value": value, "cells": Vec::from_iter(cells.split(' '))});
    let constraints = [cage("difference", 3, "r1c1 r1c2"), cage("sum", 5, "r2c3 r2c4")];
    let body = json!({"grid": "1...23...21....3", "rules": {"latin": true, "constraints": constraints}});
    let steps = post_json("/hint?cell=r1c2", body).ok()["steps"].to_string();
    assert!(steps.contains("By the cage, r1c1 and r1c2 differ by 3") && !steps.contains("dot"), "{steps}");
}
