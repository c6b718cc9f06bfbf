//! Sizes and rules.

use serde_json::{Value, json};

use crate::checker::{self, KINDS};
use crate::oracle;
use crate::support::*;

/// The rules, written again from their definitions, for plain backtracking.
struct Variant {
    size: usize,
    /// The box or region of each cell.
    regions: Vec<usize>,
    cages: Vec<(Vec<usize>, Option<usize>)>,
    json: Value,
    flags: [bool; 4],
}

const FLAGS: [&str; 4] = ["diagonals", "windows", "anti_knight", "anti_king"];

impl Variant {
    fn fits(&self, cells: &[u8], cell: usize, digit: u8) -> bool {
        let n = self.size;
        let window = |at: usize| {
            (!(at / n).is_multiple_of(4) && !(at % n).is_multiple_of(4)).then_some((at / n / 4, at % n / 4))
        };
        let clashes = |other: usize| {
            let (down, across) = ((cell / n).abs_diff(other / n), (cell % n).abs_diff(other % n));
            let both = |on: &dyn Fn(usize) -> bool| on(cell) && on(other);
            let extras = [
                both(&|at| at / n == at % n) || both(&|at| at / n + at % n == n - 1),
                window(cell).is_some() && window(cell) == window(other),
                down * across == 2,
                down.max(across) == 1,
            ];
            down * across == 0
                || self.regions[cell] == self.regions[other]
                || (0..4).any(|i| self.flags[i] && extras[i])
        };
        let keeps_cage = |(members, sum): &(Vec<usize>, Option<usize>)| {
            let others = || members.iter().filter(|&&other| other != cell).map(|&other| cells[other]);
            let total = others().map(usize::from).sum::<usize>() + usize::from(digit);
            others().all(|other| other != digit)
                && sum.is_none_or(|sum| if others().all(|d| d != 0) { total == sum } else { total < sum })
        };
        (0..n * n).all(|other| cells[other] != digit || !clashes(other))
            && self.cages.iter().filter(|cage| cage.0.contains(&cell)).all(keeps_cage)
    }

    /// Some rules, and a full grid that keeps them unless there is none.
    fn random(shapes: &[(usize, usize)], random: &mut fastrand::Rng) -> (Self, Option<Vec<u8>>) {
        let (rows, cols) = shapes[random.usize(..shapes.len())];
        let size = rows * cols;
        let mut regions: Vec<usize> =
            (0..size * size).map(|cell| cell / size / rows * size + cell % size / cols).collect();
        let mut json = json!({"box": {"rows": rows, "cols": cols}});
        if size < 9 && random.u8(..3) == 0 {
            (0..3).for_each(|_| regions.swap(random.usize(..size * size), random.usize(..size * size)));
            json = json!({"regions": regions.chunks(size).collect::<Vec<_>>()});
        }
        let flags =
            [0, 1, 2, 3].map(|i| random.u8(..4) == 0 && (i != 1 || size == 9) && (i != 2 || size <= 9));
        FLAGS.into_iter().zip(flags).for_each(|(name, is_on)| json[name] = is_on.into());
        let mut variant = Self { size, regions, cages: Vec::new(), json, flags };
        // The service finds the full grid, as plain backtracking can take hours to. The test then checks it.
        let answer = post_json(
            "/solve",
            json!({"grid": vec![0; size * size], "size": size, "rules": variant.json, "check_unique": false}),
        );
        let full = answer.solution();
        if let Some(full) = full.as_ref().filter(|_| random.bool()) {
            variant.add_cages(full, random);
        }
        (variant, full)
    }

    fn add_cages(&mut self, full: &[u8], random: &mut fastrand::Rng) {
        let mut free: Vec<usize> = (0..full.len()).filter(|_| random.u8(..12) > 0).collect();
        while let Some(first) = free.pop() {
            let mut members = vec![first];
            for _ in 0..random.usize(..5) {
                let from = members[random.usize(..members.len())];
                let next = from.wrapping_sub([1, self.size][random.usize(..2)]);
                if free.contains(&next) && members.iter().all(|&member| full[member] != full[next]) {
                    free.retain(|&cell| cell != next);
                    members.push(next);
                }
            }
            let sum = (random.u8(..8) > 0).then(|| members.iter().map(|&cell| usize::from(full[cell])).sum());
            self.cages.push((members, sum));
        }
        let name = |&cell: &usize| format!("r{}c{}", cell / self.size + 1, cell % self.size + 1);
        let cages = self
            .cages
            .iter()
            .map(|(members, sum)| json!({"sum": sum, "cells": members.iter().map(name).collect::<Vec<_>>()}));
        self.json["cages"] = cages.collect();
    }
}

#[test]
fn random_combinations_of_rules_agree_with_backtracking() {
    let statuses = compare(&[(2, 2), (2, 2), (1, 5), (2, 3), (2, 3), (3, 2), (3, 3)], 500);
    assert!(statuses.len() == 4 && statuses.values().all(|&count| count >= 10), "{statuses:?}");
}

#[test]
fn so_do_grids_above_nine_by_nine() {
    let statuses = compare(&[(2, 5), (3, 4), (4, 3), (4, 4), (5, 5)], 40);
    assert!(statuses.len() >= 3, "{statuses:?}");
}

/// Returns how often each status came up.
fn compare(shapes: &[(usize, usize)], rounds: usize) -> std::collections::BTreeMap<String, usize> {
    let mut random = fastrand::Rng::with_seed(30);
    let mut statuses = std::collections::BTreeMap::<String, usize>::new();
    for _ in 0..rounds {
        let (variant, full) = Variant::random(shapes, &mut random);
        let (size, fits) = (variant.size, |cells: &[u8], cell, digit| variant.fits(cells, cell, digit));
        let Some(mut grid) = full.or((size <= 5).then(|| vec![0; size * size])) else { continue };
        assert!(oracle::is_valid(&grid, &fits), "{}", variant.json);
        let blanks = random.usize(
            10..=match size {
                ..9 => 34,
                9 => 48,
                _ => 5 * size,
            },
        );
        random.choose_multiple(0..size * size, blanks).into_iter().for_each(|cell| grid[cell] = 0);
        if random.u8(..3) == 0 {
            grid[random.usize(..size * size)] = random.u8(1..=size as u8);
        }
        let solutions = oracle::solutions(&grid, 50, &fits);
        let request = json!({"grid": grid, "size": size, "rules": variant.json});
        let answer = post_json("/validate?max_solutions=50&diagnose=true", request.clone()).ok();
        assert_eq!(answer["solution_count"], solutions.len(), "{request}");
        assert_eq!(answer["valid"], oracle::is_valid(&grid, &fits), "{request}");
        *statuses.entry(answer["status"].to_string()).or_default() += 1;
        if (2..50).contains(&solutions.len()) {
            let differing = (0..size * size)
                .filter(|&cell| solutions.iter().any(|other| other[cell] != solutions[0][cell]));
            assert_eq!(answer["ambiguous_cells"].as_array().unwrap().len(), differing.count(), "{request}");
        }
        for repair in answer["repairs"].as_array().into_iter().flatten().take(2) {
            let [row, col, digit] =
                ["row", "col", "digit"].map(|name| repair[name].as_u64().unwrap() as usize);
            let mut repaired = grid.clone();
            repaired[row * size + col] = digit as u8;
            assert_eq!(oracle::solutions(&repaired, 2, &fits).len(), 1, "{request}");
        }
        if let Some(first) = solutions.first() {
            let solution = cells(&post_json("/solve", request.clone()).ok()["solution"]);
            let is_plain = variant.json["box"].is_object()
                && size <= 9
                && variant.flags == [false; 4]
                && variant.cages.is_empty();
            assert!(
                if is_plain { solution == *first } else { oracle::is_valid(&solution, &fits) },
                "{request}"
            );
        }
    }
    statuses
}

#[test]
fn each_rule_names_its_conflicts() {
    let cage = |sum| json!({"cages": [{"sum": sum, "cells": ["r3c3", {"row": 3, "col": 3}]}]});
    let regions: String = (0..81).map(|cell| char::from(b'a' + (cell / 9 + 9 - cell % 9) % 9)).collect();
    for (rules, [a, b], names) in [
        (json!({"diagonals": true}), [8, 72], &["diagonal"][..]),
        (json!({"windows": true}), [10, 30], &["window"]),
        (json!({"anti_knight": true}), [2, 13], &["anti_knight"]),
        (json!({"anti_king": true}), [2, 12], &["anti_king"]),
        (json!({"regions": regions}), [0, 80], &["region"]),
        (cage(10), [20, 30], &["cage"]),
        (cage(11), [20, 30], &["cage", "cage_sum"]),
    ] {
        let grid: Vec<u8> = (0..81).map(|cell| if cell == a || cell == b { 5 } else { 0 }).collect();
        let cells = [a, b].map(|cell| json!({"row": cell / 9, "col": cell % 9}));
        let conflict = |&rule: &&str| match rule {
            "cage_sum" => json!({"rule": rule, "cells": cells, "constraint": "/rules/cages/0"}),
            "cage" => json!({"rule": rule, "digit": 5, "cells": cells, "constraint": "/rules/cages/0"}),
            _ => json!({"rule": rule, "digit": 5, "cells": cells}),
        };
        assert_eq!(
            post_json("/validate", json!({"grid": grid, "rules": rules})).ok()["conflicts"],
            names.iter().map(conflict).collect::<Value>()
        );
    }
}

#[test]
fn bad_rules_get_a_pointer_and_the_cause() {
    let cages = |cages: Value| json!({"cages": cages});
    for (rules, pointer, words) in [
        (json!({"box": {"rows": 2, "cols": 3}}), "box", "doesn't tile"),
        (json!({"windows": true}), "windows", "9×9"),
        (json!({"regions": ["AABB", "AABB", "CCDD", "CCCD"]}), "regions", "r3c1 has 5 cells"),
        (json!({"regions": ["AABB", "AAB", "CCDD", "CCDDB"]}), "regions/1", "row 2"),
        (json!({"regions": "AABB"}), "regions", "4 labels"),
        (cages(json!([{"cells": ["r1c1"]}, {"cells": ["r2c2", "r1c1"]}])), "cages/1/cells/1", "overlap"),
        (cages(json!([{"cells": ["r1c5"]}])), "cages/0/cells/0", "r1c5 is off"),
        (cages(json!([{"cells": ["r0c1"]}])), "cages/0/cells/0", "counted from 1"),
        (cages(json!([{"cells": []}])), "cages/0/cells", "0 cells"),
        (cages(json!([{"sum": 8, "cells": ["r1c1", "r1c2"]}])), "cages/0/sum", "3 to 7"),
    ] {
        for (path, field, grid) in
            [("/solve", "grid", json!(".".repeat(16))), ("/batch/solve", "grids", json!([".".repeat(16)]))]
        {
            let problem =
                post_json(path, json!({field: grid, "rules": rules})).problem(422, "invalid_rules", &[words]);
            assert_eq!(problem["errors"][0]["pointer"], format!("/rules/{pointer}"));
        }
    }
    post_json("/solve", json!({"grid": PUZZLE, "rules": {"diagonal": true}})).problem(
        400,
        "invalid_request",
        &["diagonals"],
    );
    post("/solve?size=7", ".".repeat(49)).problem(422, "invalid_rules", &["regions"]);
}

#[test]
fn an_empty_grid_of_every_size_is_solved() {
    for size in 4..=25_usize {
        let rows = (1..=size.isqrt()).rev().find(|&rows| size.is_multiple_of(rows)).unwrap();
        let regions: Vec<usize> =
            (0..size * size).map(|cell| cell / size / rows * size + cell % size / (size / rows)).collect();
        let rules = (rows == 1).then(|| json!({"regions": regions}));
        let answer = post_json("/solve", json!({"grid": vec![vec![0; size]; size], "rules": rules})).ok();
        let variant = Variant { size, regions, cages: Vec::new(), json: Value::Null, flags: [false; 4] };
        let solution = cells(&answer["solution"]);
        assert!(
            !solution.contains(&0)
                && oracle::is_valid(&solution, &|cells, cell, digit| variant.fits(cells, cell, digit)),
            "{size}"
        );
        assert_eq!(answer["unique"], false);
    }
}

#[test]
fn large_grids_are_read_as_text_in_any_alphabet() {
    let puzzle = get("/generate?size=16&seed=text").ok();
    let (grid, solution) = (cells(&puzzle["grid"]), cells(&puzzle["solution"]));
    let in_rows = |cells: &[u8], between: &str, word: &dyn Fn(u8) -> String| -> String {
        cells
            .chunks(16)
            .map(|row| row.iter().map(|&digit| word(digit)).collect::<Vec<_>>().join(between) + "\n")
            .collect()
    };
    let hex = |digit: u8| digit.checked_sub(1).map_or(".".into(), |value| format!("{value:X}"));
    for text in [
        line(&grid),
        format!("Big one\n{}", in_rows(&grid, "", &|digit| line(&[digit]))),
        in_rows(&grid, " ", &|digit| line(&[digit]).to_lowercase()),
        in_rows(&grid, " ", &|digit| format!("{digit:2}")),
        in_rows(&grid, ",", &|digit| if digit == 0 { String::new() } else { digit.to_string() }),
    ] {
        assert_eq!(cells(&post("/solve", text).ok()["solution"]), solution);
    }
    let text = in_rows(&grid, "", &hex);
    post("/solve", text.clone()).problem(422, "invalid_grid", &["`symbols`"]);
    assert_eq!(run(&["solve", "--symbols", "0123456789ABCDEF"], &text).1, in_rows(&solution, " ", &hex));
    let batch = post("/batch/solve?symbols=0123456789ABCDEF", text).ok();
    assert_eq!(batch["results"][0]["solution"], in_rows(&solution, "", &hex).replace('\n', ""));
}

#[test]
fn sixteen_lines_of_sixteen_need_a_size() {
    let results = |query: &str, count| {
        post(&format!("/batch/validate?{query}"), "1.3....24..1.2..\n".repeat(count)).ok()["results"].clone()
    };
    assert!(results("", 16)[0]["detail"].as_str().unwrap().contains("`size`"));
    for (query, lines, count) in [("size=4", 16, 16), ("size=16", 16, 1), ("", 3, 3), ("", 1000, 1000)] {
        let results = results(query, lines);
        assert!(
            results.as_array().unwrap().len() == count && results[count - 1]["status"] != "invalid",
            "{query} {lines}"
        );
    }
}

#[test]
fn the_documented_requests_work_on_the_route_and_the_command_line() {
    let bodies = concat!(
        include_str!("../../docs/boards.md"),
        include_str!("../../docs/rules.md"),
        include_str!("../../docs/own-rules.md")
    )
    .split("/solve -d '")
    .skip(1)
    .map(|rest| rest.split('\'').next().unwrap());
    let bodies: Vec<Value> = bodies.map(|body| serde_json::from_str(body).unwrap()).collect();
    assert!(bodies.len() >= 8);
    for name in KINDS.iter().chain(&checker::FLAGS) {
        assert!(bodies.iter().any(|body| body.to_string().contains(&format!("\"{name}\""))), "{name}");
    }
    let file = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("rules.json");
    for body in bodies {
        let answer = post_json("/solve", body.clone()).ok();
        assert_eq!(answer["unique"], true, "{body}");
        std::fs::write(&file, body["rules"].to_string()).unwrap();
        let (status, output, _) =
            run(&["solve", "--format", "line", "--rules", file.to_str().unwrap()], body["grid"].to_string());
        assert_eq!((status, output), (0, format!("{} unique\n", line(&cells(&answer["solution"])))));
    }
}
