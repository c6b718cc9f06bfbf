//! Links that are written for other programs, and titles and authors on their way there.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::agreement::{full_grid, rules_for};
use crate::checker::{FLAGS, KINDS};
use crate::support::*;

/// The JSON in a link for SudokuPad.
fn unpacked(link: &Value) -> Value {
    let packed = link.as_str().unwrap().strip_prefix("https://sudokupad.app/fpuzzles").unwrap();
    let packed = packed.replace("%2B", "+").replace("%2F", "/");
    serde_json::from_str(&String::from_utf16(&lz_str::decompress_from_base64(&packed).unwrap()).unwrap())
        .unwrap()
}

#[test]
fn a_link_has_the_solutions_of_its_puzzle_or_a_note_that_says_why_not() {
    let (mut random, mut exact) = (fastrand::Rng::with_seed(7), BTreeSet::new());
    for &kind in KINDS.iter().cycle().take(24 * KINDS.len()) {
        let size = [4, 6, 6][random.usize(..3)];
        let mut grid = full_grid(size, &mut random);
        let kinds = [kind, KINDS[random.usize(..KINDS.len())]];
        let mut ruleset = rules_for(&grid, &kinds[..1 + usize::from(random.u8(..4) == 0)], &mut random);
        ruleset.flags = FLAGS.into_iter().filter(|_| random.u8(..30) == 0).collect();
        let mut rules = ruleset.json();
        match random.u8(..12) {
            0 => rules["cages"] = json!([{"cells": ["r1c1", "r1c2"], "sum": grid[0] + grid[1]}]),
            1 if !kinds.contains(&"region_sum") && ruleset.flags.is_empty() => rules["latin"] = true.into(),
            2 => rules["box"] = json!({"rows": size / 2, "cols": 2}),
            3 => rules[["diagonals", "anti_king"][random.usize(..2)]] = true.into(),
            _ => {}
        }
        ruleset.clues.iter().flat_map(|clue| &clue.cells).for_each(|&cell| grid[cell] = 0);
        (0..size * size).filter(|_| random.u8(..10) < 6).for_each(|cell| grid[cell] = 0);
        let request = json!({"grid": grid, "rules": rules});
        let solutions = |body: Value| {
            let answer = post_json("/validate?max_solutions=3000&candidates=true", body).ok();
            ["grid", "solution_count", "candidates", "notes"].map(|name| answer[name].clone())
        };
        let expected = solutions(request.clone());
        for target in [["sudokupad", "f-puzzles"][random.usize(..2)], "playground"] {
            let converted = post_json(&format!("/convert?to={target}"), request.clone()).ok();
            let read_back = solutions(json!({"grid": converted["link"]}));
            match converted["notes"].as_array() {
                None => assert!(read_back == expected, "{request}\n{}", json!(read_back)),
                Some(notes) => {
                    let names_rule = |note: &Value| {
                        let name = note["detail"].as_str().unwrap().split('`').nth(1).unwrap();
                        note["code"] == "rules_ignored" && rules.to_string().contains(&format!("\"{name}\""))
                    };
                    assert!(target != "playground" && notes.iter().all(names_rule), "{request}\n{converted}");
                    continue;
                }
            }
            exact.extend(ruleset.clues.iter().map(|clue| clue.rule).filter(|_| target != "playground"));
        }
    }
    let keyless = "greater sum table pattern count any product sum_line same_set counting_circles hidden_skyscraper \
        lunchbox sequence";
    let missing = KINDS
        .iter()
        .filter(|kind| !exact.contains(*kind) && !keyless.split(' ').any(|other| other == **kind));
    // Random cells are seldom a whole diagonal, a square of four or a cell's own place; the next test has those.
    assert!(
        missing.clone().all(|kind| ["little_killer", "quad", "index"].contains(kind)),
        "{:?}",
        Vec::from_iter(missing)
    );
}

#[test]
fn keys_have_the_form_that_other_programs_read() {
    let constraints = json!([
        {"rule": "little_killer", "cells": ["r1c2", "r2c1"], "value": 5},
        {"rule": "quad", "cells": ["r1c1", "r1c2", "r2c1", "r2c2"], "digits": [1]},
        {"rule": "index", "cells": ["r4c1", "r4c1", "r4c2", "r4c3", "r4c4"], "value": 1},
        {"rule": "renban", "cells": ["r3c1", "r3c2"]},
    ]);
    let request = json!({"grid": "1..4.....1..4.2.", "rules": {"constraints": constraints}, "lang": "de"});
    let converted = post_json("/convert?to=sudokupad&with_solution=true", request).ok();
    let json = unpacked(&converted["link"]);
    assert_eq!(converted["notes"], Value::Null);
    assert_eq!(
        json["littlekillersum"],
        json!([{"cell": "R0C3", "cells": ["R1C2", "R2C1"], "direction": "DL", "value": "5"}])
    );
    assert_eq!(
        (&json["quadruple"][0]["values"], &json["columnindexer"]),
        (&json!([1]), &json!([{"cells": ["R4C1"]}]))
    );
    assert_eq!(
        (&json["line"][0]["lines"], &json["line"][0]["fromConstraint"]),
        (&json["renban"][0]["lines"], &json!("Renban"))
    );
    assert!(json["ruleset"].as_str().unwrap().contains("Fliederfarbene Linie: "));
    let back = post_json("/solve", json!({"grid": converted["link"]})).ok();
    assert_eq!((json!(cells(&back["solution"])), &back["notes"]), (json["solution"].clone(), &Value::Null));
}

#[test]
fn a_rule_without_a_key_is_drawn_and_worded() {
    let rules = json!({"constraints": [{"rule": "product", "cells": ["r1c1", "r1c2"], "value": 6},
        {"rule": "count", "cells": ["r3c1", "r4c4"], "value": 1, "digits": [2], "label": "One two."}]});
    let converted = post_json("/convert?to=sudokupad", json!({"grid": ".".repeat(16), "rules": rules})).ok();
    let json = unpacked(&converted["link"]);
    assert_eq!(converted["notes"].as_array().unwrap().len(), 2);
    assert_eq!(json!([0, 1, 2].map(|cage| &json["cage"][cage]["value"])), json!(["6×", "a", "a"]));
    assert!(json["ruleset"].as_str().unwrap().ends_with("allow it.\na: One two."), "{json}");
    assert_eq!(
        post_json("/validate", json!({"grid": converted["link"]})).ok()["notes"][0]["code"],
        "rules_ignored"
    );
}

#[test]
fn boards_that_a_program_lacks_are_noted_or_refused() {
    for (rows, cols, rules) in [
        (21, 21, json!({"layout": "samurai"})),
        (4, 6, json!({"latin": true})),
        (2, 5, json!({"latin": true})),
    ] {
        let request = json!({"grid": vec![vec![0; cols]; rows], "rules": rules});
        post_json("/convert?to=f-puzzles", request.clone()).problem(422, "unsupported", &["SudokuPad"]);
        assert_eq!(
            post_json("/convert?to=sudokupad", request.clone()).ok()["notes"][0]["code"],
            "rules_ignored"
        );
        let link = post_json("/convert?to=playground", request.clone()).ok()["link"].take();
        let back = post_json("/validate?search=false", json!({"grid": link})).ok();
        assert_eq!([&back["grid"], &back["rules"]], [&request["grid"], &rules]);
    }
    post("/convert", PUZZLE).problem(400, "invalid_request", &["`to`", "sudokupad"]);
    post("/convert?to=sudokupad&with_solution=true", ".".repeat(81)).problem(422, "multiple_solutions", &[]);
}

#[test]
fn titles_and_authors_survive_and_stay_text() {
    let (title, author) = ("<b>\"Fish\" & #chips=1, 생선</b>", "=A1 <i>");
    let quoted = title.replace('"', "\"\"");
    let files = [
        json!({"puzzle": PUZZLE, "title": title, "author": author}).to_string(),
        format!("Title,author,puzzle\n\"{quoted}\",{author},{PUZZLE}\n"),
    ];
    for (file, target) in
        files.iter().flat_map(|file| ["sudokupad", "f-puzzles", "playground"].map(|to| (file, to)))
    {
        let (status, link, _) = run(&["convert", "--to", target], file);
        let answer = post("/validate", link.clone()).ok();
        assert_eq!(
            (status, json!([answer["title"], answer["author"], answer["notes"]])),
            (0, json!([title, author, null]))
        );
        let picture = post("/render", link.clone()).text();
        assert!(
            picture.contains("by =A1 &lt;i&gt;") && picture.contains("&lt;b&gt;") && !picture.contains("<b>")
        );
        assert_eq!(post("/validate?title=Other", link).ok()["title"], "Other");
    }
    let long = json!([{"puzzle": PUZZLE, "title": "é".repeat(201)}]);
    let answer = post_json("/validate", long).ok();
    assert_eq!(
        (&answer["title"], &answer["notes"][0]["code"]),
        (&json!("é".repeat(200)), &json!("text_ignored"))
    );
    post(&format!("/validate?author={}", "a".repeat(201)), PUZZLE).problem(
        400,
        "invalid_request",
        &["`author`", "200"],
    );
}
