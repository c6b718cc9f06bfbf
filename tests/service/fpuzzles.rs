//! The format of f-puzzles, as JSON and as links.

use serde_json::{Value, json};

use crate::support::*;

/// Made with lz-string itself: a thermometer, a dot, a sandwich, and a title that isn't ASCII.
const PACKED: &str = "N4IgzglgXgpiBcAWANCALhNAbO8QHUATgJwFsYACQe9IRUBzYiAEwQG1XgBfZLn70AG4BDLAFdcKEHQgCYAOwRpi4zgF1kHEMLG4AzPRnzFymPzN91m7eIQAmA7IXwlKvjy0ibSB0ecmzlrxBAeroABYwZAD25GiRbKBYEHIwYGysIABKAIwAwtm0WXm2hTm5uiCqqmqoTBAAZvWR8gDGuJptWFhp8BmZiOWlA4iVNeBCckwA7hAtYWCipAkgnVgIWQAMuSOo1rggAKwgapxAA==";
const ITS_SOLUTION: &str = "1234341221434321";

fn puzzle(mut keys: Value) -> Value {
    keys["size"] = 6.into();
    keys["grid"] = json!(vec![vec![json!({}); 6]; 6]);
    keys
}

/// The echo, with each constraint as its name, its cells counted from 1, and its numbers.
pub fn rules_of(puzzle: Value) -> Value {
    let mut rules = post_json("/validate?search=false", puzzle).ok()["rules"].take();
    let short = |constraint: &Value| {
        let name = |cell: &Value| {
            format!(" {}{}", cell["row"].as_u64().unwrap() + 1, cell["col"].as_u64().unwrap() + 1)
        };
        let cells: String = constraint["cells"].as_array().unwrap().iter().map(name).collect();
        let numbers = ["value", "sum", "digits", "bulb"].iter().filter_map(|field| constraint.get(field));
        numbers.fold(constraint["rule"].as_str().unwrap_or("cage").to_string() + &cells, |text, number| {
            format!("{text} ={number}")
        })
    };
    for list in rules
        .as_object_mut()
        .into_iter()
        .flatten()
        .filter(|(name, _)| ["cages", "constraints"].contains(&name.as_str()))
    {
        *list.1 = list.1.as_array().unwrap().iter().map(short).collect();
    }
    rules
}

#[test]
fn links_are_read_wherever_a_puzzle_is() {
    let escaped = PACKED.replace('+', "%2B").replace('/', "%2F").replace('=', "%3D");
    for link in [
        format!("https://www.f-puzzles.com/?load={PACKED}"),
        format!("f-puzzles.com/?load={}", PACKED.replace('+', " ")),
        format!("https://sudokupad.app/fpuzzles{escaped}?setting-nogrid=1"),
    ] {
        for answer in [post("/solve", link.clone()), post_json("/solve", json!({"grid": link}))] {
            assert_eq!(line(&cells(&answer.ok()["solution"])), ITS_SOLUTION, "{link}");
        }
        let expected = format!("{ITS_SOLUTION} unique\n").repeat(2);
        assert_eq!(run(&["solve"], format!("{link}\n{link}\n")).1, expected);
        assert_eq!(run(&["solve"], format!("id,puzzle\n1,{link}\n2,{link}\n")).1, expected);
    }
}

#[test]
fn damaged_and_hostile_links_are_refused() {
    for length in (4..PACKED.len() - 6).step_by(7) {
        post("/solve", format!("https://www.f-puzzles.com/?load={}", &PACKED[..length])).problem(
            422,
            "invalid_grid",
            &["cut off"],
        );
    }
    post("/solve", include_str!("../data/expanding-link.url")).problem(422, "invalid_grid", &["limit"]);
}

#[test]
fn each_key_becomes_its_rule() {
    let line = json!([{"lines": [["R1C1", "R2C2", "R3C3"]]}]);
    for (key, rule) in [
        ("thermometer", "thermo"),
        ("slowthermometer", "slow_thermo"),
        ("whispers", "whisper"),
        ("renban", "renban"),
        ("palindrome", "palindrome"),
        ("betweenline", "between"),
        ("regionsumline", "region_sum"),
        ("zipperline", "zipper"),
        ("entropicline", "entropic"),
        ("modularline", "modular"),
    ] {
        assert_eq!(
            rules_of(puzzle(json!({key: line}))),
            json!({"constraints": [format!("{rule} 11 22 33")]})
        );
    }
    let two = json!(["R1C1", "R1C2"]);
    for (keys, expected) in [
        (json!({"odd": [{"cell": "R1C2"}], "even": [{"cell": "R2C1"}]}), json!(["odd 12", "even 21"])),
        (
            json!({"difference": [{"cells": two, "value": "3"}], "ratio": [{"cells": two}]}),
            json!(["difference 11 12 =3", "ratio 11 12"]),
        ),
        (json!({"xv": [{"cells": two, "value": "X"}, {"cells": two, "value": ""}]}), json!(["xv 11 12 =10"])),
        (json!({"quadruple": [{"cells": two, "values": [2, 2]}]}), json!(["quad 11 12 =[2,2]"])),
        (
            json!({"littlekillersum": [{"cell": "R0C3", "cells": ["R1C2", "R2C1"], "value": "4"}]}),
            json!(["little_killer 12 21 =4"]),
        ),
        (
            json!({"littlekillersum": [{"cell": "R7C4", "direction": "UR", "value": "4"}]}),
            json!(["little_killer 65 56 =4"]),
        ),
        (json!({"xsum": [{"cell": "R7C2", "value": "9"}]}), json!(["x_sum 62 52 42 32 22 12 =9"])),
        (json!({"skyscraper": [{"cell": "R3C7", "value": 2}]}), json!(["skyscraper 36 35 34 33 32 31 =2"])),
        (json!({"sandwichsum": [{"cell": "R1C0", "value": "0"}]}), json!(["sandwich 11 12 13 14 15 16 =0"])),
        (json!({"diagonal+": true}), json!(["group 16 25 34 43 52 61"])),
        (json!({"extraregion": [{"cells": two}]}), json!(["group 11 12"])),
        (
            json!({"clone": [{"cells": two, "cloneCells": ["R3C3", "R3C4"]}]}),
            json!(["same 11 33", "same 12 34"]),
        ),
        (
            json!({"maximum": [{"cell": "R1C1"}, {"cell": "R1C2"}], "minimum": [{"cell": "R6C6"}]}),
            json!(["greater 56 66", "greater 65 66", "greater 11 21", "greater 12 13", "greater 12 22"]),
        ),
        (
            json!({"arrow": [{"cells": ["R1C2", "R1C1"], "lines": [["R1C1", "R2C1"], ["R1C2", "R2C3", "R3C3"]]}]}),
            json!(["arrow 11 12 21 =2", "arrow 11 12 23 33 =2"]),
        ),
        (
            json!({"killercage": [{"cells": two, "value": "5"}, {"cells": ["R1C2", "R2C2"]}]}),
            json!(["group 11 12", "sum 11 12 =5", "group 12 22"]),
        ),
    ] {
        assert_eq!(rules_of(puzzle(keys)), json!({"constraints": expected}));
    }
    let flags = json!({"diagonal+": true, "diagonal-": true, "antiknight": true, "antiking": false, "disjointgroups": true,
        "nonconsecutive": true, "negative": ["ratio", "xv"], "killercage": [{"cells": two, "value": "5"}], "lockout": []});
    let expected = json!({"diagonals": true, "anti_knight": true, "disjoint_groups": true, "non_consecutive": true,
        "non_ratio": true, "non_xv": true, "cages": ["cage 11 12 =5"]});
    assert_eq!(rules_of(puzzle(flags)), expected);
}

#[test]
fn cells_give_clues_candidates_and_regions() {
    let mut json = puzzle(json!({}));
    json["grid"][0] = json!([{"value": 1, "given": true}, {"value": 2}, {"region": 1}, {"region": 0}, {"givenPencilMarks": [4, 5]}, {}]);
    let answer = post_json("/validate", json.clone()).ok();
    assert_eq!(
        (&answer["grid"][0], &answer["notes"][0]["code"]),
        (&json!([1, 0, 0, 0, 0, 0]), &json!("text_ignored"))
    );
    let rules = rules_of(json.clone());
    assert_eq!(
        (&rules["regions"][0], &rules["constraints"]),
        (&json!([0, 0, 1, 0, 1, 1]), &json!(["digits 15 =[4,5]"]))
    );
    let results = &post("/batch/validate", format!("{json}\n{json}\n")).ok()["results"];
    assert_eq!((&results[0]["status"], &results[1]["status"]), (&answer["status"], &answer["status"]));
}

#[test]
fn what_may_be_a_rule_is_never_passed_over_in_silence() {
    post_json("/solve", puzzle(json!({"rellik": [{"lines": [["R1C1"]]}]}))).problem(
        422,
        "unsupported",
        &["rellik"],
    );
    let dots = json!({"negative": ["ratio"], "ratio": [{"cells": ["R1C1", "R1C2"], "value": "3"}]});
    post_json("/solve", puzzle(dots)).problem(422, "unsupported", &["negative"]);
    post_json("/solve", puzzle(json!({"odd": [{"cell": "R7C1"}]}))).problem(
        422,
        "invalid_rules",
        &["`odd`", "R7C1"],
    );
    let line = json!([{"lines": [["R1C1", "R1C2"]]}]);
    let notes = |keys| post_json("/validate", puzzle(keys)).ok()["notes"].take();
    assert_eq!(notes(json!({"line": line}))[0]["code"], "rules_ignored");
    assert_eq!(notes(json!({"killercage": [{"cells": ["R1C1"], "value": "?"}]}))[0]["code"], "rules_ignored");
    assert_eq!(notes(json!({"line": line, "renban": line, "title": "Seven"})), Value::Null);
    assert_eq!(notes(json!({"renban": line, "ruleset": "even sum"}))[0]["code"], "rules_ignored");
}

#[test]
fn newer_keys_and_cells_without_a_region_become_rules() {
    let rules = |cell: Value, keys: Value| {
        let mut puzzle = keys;
        (puzzle["size"], puzzle["grid"]) = (json!(4), json!(vec![vec![cell; 4]; 4]));
        post_json("/validate?search=false", puzzle).ok()["rules"].take()
    };
    assert_eq!(rules(json!({"region": null}), json!({})), json!({"latin": true}));
    let line = json!([{"lines": [["R1C1", "R1C2", "R1C3"]]}]);
    for (key, rule) in [("doublearrow", "double_arrow"), ("lockout", "lockout"), ("nabner", "nabner")] {
        assert_eq!(rules(json!({}), json!({key: line}))["constraints"][0]["rule"], rule);
    }
    for (key, value, cells) in [
        ("columnindexer", 4, [7, 4, 5, 6, 7]),
        ("rowindexer", 2, [7, 3, 7, 11, 15]),
        ("boxindexer", 4, [7, 2, 3, 6, 7]),
    ] {
        let index = rules(json!({}), json!({key: [{"cells": ["R2C4"]}]}))["constraints"][0].take();
        assert_eq!(
            (&index["value"], crate::sheet::indices(&index["cells"], 4)),
            (&json!(value), cells.into())
        );
    }
}

#[test]
fn a_drawing_that_is_the_only_trace_of_its_rule_becomes_that_rule() {
    let line = |name: &str| json!({"lines": [["R1C1", "R1C2"]], "fromConstraint": name});
    let text = |value: &str| json!({"cells": ["R0C1"], "value": value, "fromConstraint": "Skyscraper"});
    for (keys, expected) in [
        (
            json!({"line": [line("Renban"), line("Dutch Whispers")]}),
            json!(["renban 11 12", "whisper 11 12 =2"]),
        ),
        (
            json!({"line": [line("Renban")], "renban": [{"lines": [["R1C2", "R1C1"]]}]}),
            json!(["renban 12 11"]),
        ),
        (json!({"text": [text("▯"), text("3")]}), json!(["skyscraper 11 21 31 41 51 61 =3"])),
        (
            json!({"cage": [{"cells": ["R1C2"], "fromConstraint": "Column Indexer"}]}),
            json!(["index 12 11 12 13 14 15 16 =2"]),
        ),
    ] {
        assert_eq!(rules_of(puzzle(keys.clone())), json!({"constraints": expected}));
        assert_eq!(post_json("/validate", puzzle(keys)).ok()["notes"], Value::Null);
    }
    let unknown = json!({"line": [line("N-Line")], "renban": [line("")]});
    assert_eq!(post_json("/validate", puzzle(unknown)).ok()["notes"][0]["code"], "rules_ignored");
}

#[test]
fn an_entropic_line_has_a_middle_third_of_its_own_size() {
    for (size, thirds) in [(4, "1 23 4"), (5, "12 3 45"), (7, "12 345 67"), (8, "123 45 678")] {
        for (digit, third) in
            thirds.split(' ').flat_map(|third| third.bytes().map(move |digit| (digit, third)))
        {
            let mut grid = vec![vec![json!({"region": null}); size]; size];
            grid[0][0] = json!({"region": null, "given": true, "value": digit - b'0'});
            for other in (b'1'..).take(size) {
                grid[1][1] = json!({"region": null, "given": true, "value": other - b'0'});
                let puzzle =
                    json!({"size": size, "grid": grid, "entropicline": [{"lines": [["R1C1", "R2C2"]]}]});
                let answer = post_json("/validate?search=false", puzzle).ok();
                assert_eq!(answer["valid"], !third.as_bytes().contains(&other), "{answer}");
            }
        }
    }
}

#[test]
fn a_grid_that_is_all_one_region_has_no_boxes() {
    let grid = vec![vec![json!({"region": 0}); 6]; 6];
    assert_eq!(rules_of(json!({"size": 6, "grid": grid})), json!({"latin": true}));
    let lines = json!([{"lines": [["R1C1", "R1C2"]]}]);
    let with_hidden_regions = json!({"size": 6, "grid": grid, "regionsumline": lines});
    post_json("/solve", with_hidden_regions).problem(422, "unsupported", &["`regionsumline`", "regions"]);
}
