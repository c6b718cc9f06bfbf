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
        let (reason, conclusion) = words.rsplit_once(", so ").unwrap();
        assert_eq!(
            self.named_in(conclusion),
            placed.iter().chain(&removed).map(|mark| mark.0).collect(),
            "{step}"
        );
        assert!(self.named_in(step["nudge"].as_str().unwrap()).is_empty(), "{step}");
        let cells: BTreeSet<usize> = indices(&step["cells"], self.size).into_iter().collect();
        assert!(technique == "bug" || pattern.iter().all(|mark| cells.contains(&mark.0)), "{step}");

        let unit = |unit: &Value| {
            let index = unit["index"].as_u64().unwrap() as usize;
            let is_named = reason.contains(&format!("{} {}", unit["kind"].as_str().unwrap(), index + 1));
            assert!(is_named || technique.contains("wing") || technique.contains("fish"), "{step}");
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
    }

    /// What a rule's sentence says of its cells, and any equation in it, holds in the solution.
    fn check_claims(&self, reason: &str, solution: &[u8]) {
        let value = |word: &str| {
            self.named_in(word)
                .first()
                .map_or_else(|| word.parse().ok(), |&cell| Some(usize::from(solution[cell])))
        };
        let (claim, facts) = reason.split_once(", where ").unwrap_or((reason, ""));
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
        if let Some((left, right)) = claim.split_once(" = ") {
            let total = |side: &str| {
                side.split(" + ")
                    .map(|term| term.split(" × ").map(|word| value(word).unwrap()).product::<usize>())
                    .sum::<usize>()
            };
            let left = left.rsplit(", ").next().unwrap().rsplit("leave ").next().unwrap();
            assert_eq!(total(left), total(right.split(',').next().unwrap()), "{reason}");
        }
    }
}

/// Plays the steps of a puzzle, and checks each. Returns the rating with its steps.
pub fn explained(puzzle: &Value) -> Value {
    let mut sheet = Sheet::new(&post_json("/validate?search=false", puzzle.clone()).ok());
    let solution = cells(&post_json("/solve", puzzle.clone()).ok()["solution"]);
    let rated = post_json("/rate?explain=true&time_limit_ms=30000", puzzle.clone()).ok();
    for step in rated["steps"].as_array().unwrap() {
        sheet.check(step, &solution);
        sheet.candidates(&step["placements"]).into_iter().for_each(|(cell, digit)| sheet.place(cell, digit));
        for (cell, digit) in sheet.candidates(&step["eliminations"]) {
            sheet.marks[cell].remove(&digit);
        }
    }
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
