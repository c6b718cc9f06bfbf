//! Links that are written for other programs, and titles and authors on their way there.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::agreement::{full_grid, rules_for};
use crate::checker::{FLAGS, KINDS};
use crate::support::*;

#[test]
fn the_keys_of_a_link_have_the_solutions_of_its_puzzle_or_a_note_says_why_not() {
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
            let link = &converted["link"];
            let keys = if target == "playground" { link.clone() } else { as_saved_by_editor(link) };
            let read_back = solutions(json!({"grid": keys}));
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
    let json = unpacked(&converted["link"]).unwrap();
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
    let json = unpacked(&converted["link"]).unwrap();
    assert_eq!(converted["notes"].as_array().unwrap().len(), 2);
    assert_eq!(json!([0, 1, 2].map(|cage| &json["cage"][cage]["value"])), json!(["6×", "a", "a"]));
    assert!(json["ruleset"].as_str().unwrap().ends_with("allow it.\na: One two."), "{json}");
    assert_eq!(
        post_json("/validate", as_saved_by_editor(&converted["link"])).ok()["notes"][0]["code"],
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

/// The JSON and the notes of the SudokuPad link for a blank board.
fn written(rows: usize, cols: usize, rules: Value) -> (Value, Value) {
    let request = json!({"grid": vec![vec![0; cols]; rows], "size": rows, "rules": rules});
    let mut converted = post_json("/convert?to=sudokupad", request).ok();
    (unpacked(&converted["link"]).unwrap(), converted["notes"].take())
}

fn cages_of_type<'a>(json: &'a Value, kind: &str) -> Vec<&'a Value> {
    json["cage"].as_array().unwrap().iter().filter(|cage| cage["type"] == kind).collect()
}

#[test]
fn a_layout_has_the_rows_and_columns_of_each_grid() {
    let (json, _) = written(21, 21, json!({"layout": "samurai"}));
    let lines = cages_of_type(&json, "rowcol");
    assert_eq!((&json["metadata"]["norowcol"], lines.len()), (&json!(true), 5 * 18));
    assert!(lines.iter().all(|line| line["hidden"] == true && line["unique"] == true && line["sum"] == 45));
    let second_grids_first_row = json!(Vec::from_iter((13..=21).map(|col| format!("R1C{col}"))));
    assert!(lines.iter().any(|line| line["cells"] == second_grids_first_row));

    let (json, _) = written(21, 21, json!({"layout": "samurai", "diagonals": true, "disjoint_groups": true}));
    assert_eq!(cages_of_type(&json, "rowcol").len(), 5 * (18 + 2 + 9));
    assert_eq!([json.get("disjointgroups"), json.get("diagonal+")], [None, None]);
}

#[test]
fn a_group_without_every_digit_gets_no_sum() {
    let group = |cells: &[&str]| json!({"constraints": [{"rule": "group", "cells": cells}]});
    let (json, notes) = written(4, 4, group(&["r2c2", "r2c3", "r3c3"]));
    assert_eq!(json["killercage"], json!([{"cells": ["R2C2", "R2C3", "R3C3"]}]));
    assert_eq!((json.get("extraregion"), notes), (None, Value::Null));
    assert!(json["ruleset"].as_str().unwrap().contains("cage without a number"), "{json}");
    let (json, _) = written(4, 4, group(&["r2c2", "r2c3", "r3c3", "r3c2"]));
    assert_eq!((json["extraregion"].as_array().unwrap().len(), json.get("killercage")), (1, None));

    let (json, _) = written(6, 6, json!({"max_digit": 9, "diagonals": true}));
    assert_eq!([cages_of_type(&json, "rowcol").len(), cages_of_type(&json, "region").len()], [14, 6]);
    assert!(json["cage"].as_array().unwrap().iter().all(|cage| cage.get("sum").is_none()));
    assert_eq!(json["grid"], json!(vec![vec![json!({"region": null}); 6]; 6]));
    assert_eq!((&json["metadata"]["norowcol"], json.get("diagonal+")), (&json!(true), None));
}

#[test]
fn a_solution_that_sudokupad_cannot_check_gets_a_note() {
    for (size, code) in [(9, Value::Null), (12, json!("solution_unchecked"))] {
        let mut grid = full_grid(size, &mut fastrand::Rng::with_seed(1));
        grid[0] = 0;
        let converted = post_json("/convert?to=sudokupad&with_solution=true", json!({"grid": grid})).ok();
        assert_eq!(converted["notes"][0]["code"], code);
    }
}

#[test]
fn the_line_of_a_whisper_that_the_extension_lacks_is_not_marked_for_deletion() {
    for (value, mark) in [(5, json!("Whispers")), (4, json!("Whispers")), (3, Value::Null)] {
        let whisper = json!({"rule": "whisper", "cells": ["r1c1", "r1c2"], "value": value});
        let (mut json, _) = written(9, 9, json!({"constraints": [whisper]}));
        assert_eq!(json["line"][0]["lines"], json["whispers"][0]["lines"]);
        assert_eq!(json["line"][0]["fromConstraint"], mark);
        json["metadata"] = Value::Null;
        let back = post_json("/validate?search=false", json).ok();
        assert_eq!((&back["rules"]["constraints"][0]["value"], back.get("notes")), (&json!(value), None));
    }
}

#[test]
fn minimum_and_maximum_cells_are_written_as_they_were_read() {
    let marks = |cells: &[&str]| Value::from_iter(cells.iter().map(|cell| json!({"cell": cell})));
    let plus = ["R2C3", "R3C2", "R3C3", "R3C4", "R4C3"];
    for (minima, maxima) in
        [(&["R3C3"][..], &[][..]), (&[], &["R1C1"]), (&["R1C2", "R6C6"], &["R1C1"]), (&[], &plus)]
    {
        let grid = vec![vec![json!({}); 6]; 6];
        let puzzle = json!({"size": 6, "grid": grid, "minimum": marks(minima), "maximum": marks(maxima)});
        let converted = post_json("/convert?to=f-puzzles", puzzle.clone()).ok();
        let json = unpacked(&converted["link"]).unwrap();
        for key in ["minimum", "maximum"] {
            assert_eq!(json.get(key).unwrap_or(&json!([])), &puzzle[key]);
        }
        assert_eq!([json.get("text"), json.get("cage"), converted.get("notes")], [None; 3]);
    }
    let sign = |cells: [&str; 2]| json!({"rule": "greater", "cells": cells});
    let signs = [["r1c1", "r1c2"], ["r1c1", "r2c1"], ["r3c3", "r3c4"]].map(sign);
    let (json, _) = written(4, 4, json!({"latin": true, "constraints": signs}));
    assert_eq!((json["text"].as_array().unwrap().len(), json.get("maximum")), (3, None));
}

#[test]
fn uneven_thirds_are_spelled_out_for_a_player() {
    let rules = json!({"constraints": [{"rule": "entropic", "cells": ["r1c1", "r1c2"]}]});
    for (size, ending) in [(8, "high one (1–3, 4–5, 6–8)."), (4, "high one (1, 2–3, 4)."), (9, "high one.")]
    {
        let (json, _) = written(size, size, rules.clone());
        assert!(json["ruleset"].as_str().unwrap().ends_with(ending), "{}", json["ruleset"]);
    }
}
