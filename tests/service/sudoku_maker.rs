//! The format of Sudoku Maker, as JSON and as links.

use serde_json::{Value, json};

use crate::checker::Ruleset;
use crate::fpuzzles::rules_of;
use crate::oracle;
use crate::support::*;

/// An empty grid with boxes of two rows.
fn document(size: usize, elements: &[Value]) -> Value {
    let regions = Vec::from_iter((0..size * size).map(|cell| cell / size / 2 * 2 + cell % size / (size / 2)));
    let constraints = [&[json!({"type": 0}), json!({"type": 1, "regions": regions})], elements].concat();
    let puzzle = json!({"type": "sudoku", "size": size, "cells": vec![json!({}); size * size], "constraints": constraints});
    json!({"formatVersion": "1.5.0", "puzzle": puzzle})
}

fn link(document: &Value) -> String {
    format!(
        "https://sudokumaker.app/?puzzle={}",
        lz_str::compress_to_encoded_uri_component(&document.to_string())
    )
}

#[test]
fn links_and_json_are_read_wherever_a_puzzle_is() {
    let mut json = document(4, &[json!({"type": 300, "thermometers": [[0, 1, 2, 3]]})]);
    (json["puzzle"]["name"], json["puzzle"]["author"]) = (json!("Wärme <1>"), json!("A & B"));
    for (cell, value, given) in
        [(4, 3, true), (8, 2, true), (10, 4, true), (6, 1, true), (7, 2, true), (9, 1, true), (15, 4, false)]
    {
        json["puzzle"]["cells"][cell] = json!({"value": value, "given": given});
    }
    let link = link(&json);
    for body in [
        link.clone(),
        link.replace('+', "%2B"),
        json.to_string(),
        json!({"grid": link}).to_string(),
        json!({"grid": json}).to_string(),
    ] {
        let answer = post("/validate", body.clone()).ok();
        let found = ["title", "author", "filled", "status"].map(|name| &answer[name]);
        assert_eq!(json!(found), json!(["Wärme <1>", "A & B", 6, "unique"]), "{body}");
    }
    for file in
        [format!("{link}\n{link}\n"), format!("id,puzzle\n1,{link}\n2,{link}\n"), format!("{json}\n{json}\n")]
    {
        assert_eq!(run(&["solve"], file).1, "1234341221434321 unique # text_ignored\n".repeat(2));
    }
    post("/solve", link[..link.len() - 30].to_string()).problem(422, "invalid_grid", &["cut off"]);
}

#[test]
fn each_type_becomes_its_rule() {
    let lines = |number: usize| json!({"type": number, "lines": [[0, 7, 14]]});
    let with = |mut element: Value, key: &str, value: Value| {
        element[key] = value;
        element
    };
    let clue = |number: usize, clue: Value| json!({"type": number, "clues": [clue]});
    for (element, expected) in [
        (json!({"type": 10}), "group 11 22 33 44 55 66"),
        (json!({"type": 11}), "group 16 25 34 43 52 61"),
        (json!({"type": 100, "cells": [1, 6]}), "even 12 21"),
        (json!({"type": 101, "cells": [1]}), "odd 12"),
        (json!({"type": 102, "cells": [0]}), "greater 11 12, greater 11 21"),
        (json!({"type": 103, "cells": [0]}), "greater 12 11, greater 21 11"),
        (clue(200, json!({"edge": 14, "value": 2})), "difference 22 23 =2"),
        (clue(201, json!({"edge": 20, "value": 2})), "ratio 23 33 =2"),
        (clue(202, json!({"edge": 6, "value": 10})), "xv 11 21 =10"),
        (json!({"type": 300, "slow": true, "thermometers": [[1, 0]]}), "slow_thermo 12 11"),
        (json!({"type": 302, "groups": [[0, 9], [5]]}), "same 11 24"),
        (clue(303, json!({"corner": 9, "digits": [1, 1]})), "quad 12 13 22 23 =[1,1]"),
        (
            json!({"type": 304, "cages": [{"cells": [0, 1], "value": "1502"}]}),
            "count 11 12 =1 =[5], count 11 12 =0 =[2]",
        ),
        (json!({"type": 305, "cells": [0, 9]}), "group 11 24"),
        (json!({"type": 306, "cells": [0, 9]}), "counting_circles 11 24"),
        (json!({"type": 400, "lines": [[0, 1, 2], [1, 7], [30, 31]]}), "renban 11 12 13 12 22, renban 61 62"),
        (with(lines(401), "minDifference", json!(4)), "whisper 11 22 33 =4"),
        (lines(402), "palindrome 11 22 33"),
        (lines(403), "between 11 22 33"),
        (lines(404), "region_sum 11 22 33"),
        (lines(405), "sequence 11 22 33"),
        (with(lines(406), "groups", json!([96, 6, 24])), "entropic 11 22 33"),
        (with(lines(406), "groups", json!([42, 84])), "modular 11 22 33 =2"),
        (lines(407), "lockout 11 22 33"),
        (
            json!({"type": 408, "bulbsWithArrows": [{"bulbCells": [1, 0], "arrows": [[1, 8, 9]]}]}),
            "arrow 11 12 23 24 =2",
        ),
        (lines(409), "double_arrow 11 22 33"),
        (clue(500, json!({"outerCell": 3, "diagonal": 1, "value": 5})), "little_killer 12 21 =5"),
        (clue(500, json!({"outerCell": 31, "diagonal": -1, "value": 5})), "little_killer 26 15 =5"),
        (clue(501, json!({"outerCell": 8, "value": 0})), "sandwich 11 12 13 14 15 16 =0"),
        (clue(502, json!({"outerCell": 58, "value": 9})), "x_sum 62 52 42 32 22 12 =9"),
        (clue(503, json!({"outerCell": 15, "value": 2})), "skyscraper 16 15 14 13 12 11 =2"),
        (clue(504, json!({"outerCell": 1, "value": 2})), "index 11 11 21 31 41 51 61 =2"),
        (json!({"type": 600, "cells": [8]}), "index 23 13 23 33 43 53 63 =2"),
        (json!({"type": 601, "cells": [8]}), "index 23 21 22 23 24 25 26 =3"),
    ] {
        let expected = Vec::from_iter(expected.split(", "));
        assert_eq!(rules_of(document(6, &[element])), json!({"constraints": expected}));
    }
    let flags = [12, 13, 14, 15, 10, 11].map(|number| json!({"type": number}));
    let others = [
        json!({"type": 16, "groups": [6, 24, 96]}),
        json!({"type": 202, "negative": [5, 10]}),
        json!({"type": 301, "cages": [{"cells": [0, 1], "value": 0}]}),
        json!({"type": 1000, "disabled": true}),
        json!({"type": 4000, "cells": [1]}),
    ];
    let expected = json!({"diagonals": true, "anti_knight": true, "anti_king": true, "cages": ["cage 11 12"],
        "disjoint_groups": true, "non_consecutive": true, "non_xv": true, "global_entropy": true});
    assert_eq!(rules_of(document(6, &[&flags[..], &others].concat())), expected);
}

#[test]
fn what_no_named_rule_states_has_the_solutions_that_it_means() {
    let plain = Ruleset::plain(4);
    let grids =
        oracle::solutions_up_to(4, &[0; 16], 1000, &|cells, cell, digit| plain.fits(cells, cell, digit));
    fn sides(grid: &[u8]) -> impl Iterator<Item = (usize, usize, u8, u8)> {
        let pairs = (0..16)
            .flat_map(|a| [(a, a + 1), (a, a + 4)])
            .filter(|&(a, b)| b < 16 && (b - a == 4 || b % 4 > 0));
        pairs.map(|(a, b)| (a, b, grid[a].min(grid[b]), grid[a].max(grid[b])))
    }
    let dots = |number: usize, edges: &[usize], value: u8, negative: &[u8]| {
        let clues = Vec::from_iter(edges.iter().map(|edge| json!({"edge": edge, "value": value})));
        json!({"type": number, "clues": clues, "negative": negative, "overrideNegativeRatios": false})
    };
    type Means = fn(&[u8]) -> bool;
    let cases: [(Vec<Value>, Means); 7] = [
        (vec![dots(200, &[1], 3, &[]), dots(202, &[], 5, &[7])], |g| {
            g[0].abs_diff(g[1]) == 3 && sides(g).all(|side| side.2 + side.3 != 7)
        }),
        (vec![dots(200, &[1], 1, &[]), dots(201, &[], 2, &[4]), dots(201, &[], 2, &[])], |g| {
            g[0].abs_diff(g[1]) == 1 && sides(g).all(|side| side.3 != 4 * side.2)
        }),
        (vec![json!({"type": 406, "groups": [6, 24], "lines": [[0, 1, 5]]})], |g| {
            (g[0] < 3) != (g[1] < 3) && (g[1] < 3) != (g[5] < 3)
        }),
        (vec![json!({"type": 16, "groups": [2, 24]})], |g| {
            [0, 1, 2, 4, 5, 6, 8, 9, 10].iter().all(|&at| {
                let square = [g[at], g[at + 1], g[at + 4], g[at + 5]];
                square.contains(&1) && square.iter().any(|&digit| digit > 2)
            })
        }),
        (vec![json!({"type": 404, "lines": [[1, 2, 6, 5]], "singleRegionTotals": true})], |g| {
            g[1] + g[5] == g[2] + g[6]
        }),
        (vec![json!({"type": 404, "lines": [[4, 5, 6], [5, 9]]})], |g| g[4] + g[5] == g[6] && g[6] == g[9]),
        (vec![json!({"type": 502, "clues": [{"outerCell": 0, "diagonal": -1, "value": 6}]})], |g| {
            g.iter().step_by(5).take(g[0].into()).sum::<u8>() == 6
        }),
    ];
    for (elements, means) in cases {
        let answer = post_json("/validate?max_solutions=300", document(4, &elements)).ok();
        let expected = grids.iter().filter(|grid| means(grid)).count();
        assert_eq!(
            (&answer["solution_count"], &answer["notes"]),
            (&json!(expected), &Value::Null),
            "{elements:?}"
        );
        assert!((1..288).contains(&expected), "{elements:?}");
    }
}

#[test]
fn a_dot_lifts_the_other_dots_negative_rule_only_where_it_overrides() {
    let status = |is_overriding: bool| {
        let white =
            json!({"type": 200, "clues": [{"edge": 1, "value": 1}], "overrideNegativeRatios": is_overriding});
        let mut json = document(6, &[white, json!({"type": 201, "negative": [2]})]);
        (0..2).for_each(|cell| json["puzzle"]["cells"][cell] = json!({"value": cell + 1, "given": true}));
        post_json("/validate?search=false", json).ok()["valid"].take()
    };
    assert_eq!([status(true), status(false)], [true, false]);
}

#[test]
fn boards_of_other_shapes_are_read() {
    let mut json = document(4, &[]);
    json["puzzle"] = json!({"type": "custom", "width": 6, "height": 4, "maxDigit": 7, "cells": vec![json!({}); 24],
        "constraints": [{"type": 2003}, {"type": 1, "regions": ([vec![0; 2], vec![-1; 22]].concat())}]});
    assert_eq!(rules_of(json), json!({"latin": true, "max_digit": 7, "constraints": ["group 11 12"]}));
}

#[test]
fn what_may_be_a_rule_is_never_passed_over_in_silence() {
    let custom = json!({"type": 1000, "definition": {"name": "Neighbours differ by their remainders"}});
    for (element, code, words) in [
        (custom, "unsupported", "Neighbours differ by their remainders"),
        (json!({"type": 777, "name": "Sweeper"}), "unsupported", "Sweeper"),
        (json!({"type": 503, "clues": [{"outerCell": 0, "value": 2}]}), "unsupported", "diagonal"),
        (json!({"type": 400, "lines": [[0, 16]]}), "invalid_rules", "no cell 16"),
        (json!({"type": 200, "clues": [{"edge": 0, "value": 1}]}), "invalid_rules", "edge 0"),
        (json!({"type": 601, "cells": vec![0; 2000], "name": "many"}), "invalid_rules", "10000 cells"),
    ] {
        post("/solve", link(&document(4, &[element.clone(), element]))).problem(422, code, &[words]);
    }
    for (key, value, words) in
        [("minDigit", json!(0), "digits from 0"), ("type", json!("custom"), "Rows and columns")]
    {
        let mut json = document(4, &[]);
        json["puzzle"][key] = value;
        post_json("/solve", json).problem(422, "unsupported", &[words]);
    }
    for element in [json!({"type": 2001, "cages": [{"cells": [0]}]}), json!({"type": 400, "wraps": true})] {
        let problem =
            post_json("/solve", document(4, &[element])).problem(422, "unsupported", &["left aside"]);
        assert_eq!(problem["notes"][0]["code"], "rules_ignored");
    }
}

#[test]
fn a_switch_must_be_true_or_false() {
    for element in [json!({"type": 300, "slow": 1}), json!({"type": 13, "disabled": "true"})] {
        post_json("/solve", document(4, &[element])).problem(422, "invalid_rules", &["true or false"]);
    }
}

#[test]
fn a_rule_about_all_neighbours_is_one_sentence_and_no_drawing() {
    let all_tens = json!({"type": 202, "clues": [{"edge": 1, "value": 10}], "negative": [10]});
    let picture = post_json("/render", document(6, &[all_tens])).text();
    let shown = picture.split_once("</desc>").unwrap().1;
    assert!(
        shown.contains("Side by side") && !shown.contains("class=\"table\"") && !shown.contains("Not every")
    );
}
