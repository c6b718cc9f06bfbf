//! A puzzle that may have lost a rule never gets the answer of another puzzle.

use serde_json::{Value, json};

use crate::support::*;

const WORDS: &str = "Digits on the blue line rise by two.";
/// Each of these shows a solution, or rests on there being just one.
const SOLVING: [&str; 6] = [
    "/solve",
    "/solve?check_unique=false",
    "/hint",
    "/rate",
    "/render?show_solution=true",
    "/convert?to=playground&with_solution=true",
];

fn ambiguous() -> String {
    PUZZLE.replacen('4', ".", 1)
}

/// An f-puzzles document with these clues, and further `keys`.
fn document(clues: &str, mut keys: Value) -> Value {
    let cell =
        |clue: &u8| if *clue == b'.' { json!({}) } else { json!({"value": clue - b'0', "given": true}) };
    keys["size"] = 9.into();
    keys["grid"] = clues.as_bytes().chunks(9).map(|row| Value::from_iter(row.iter().map(cell))).collect();
    keys
}

fn digits(line: &str) -> Value {
    line.bytes().map(|digit| digit - b'0').collect()
}

fn codes(answer: &Value) -> Vec<&str> {
    answer["notes"].as_array().into_iter().flatten().map(|note| note["code"].as_str().unwrap()).collect()
}

/// Puzzles that have lost a rule, each with the words by which its refusal names that.
fn lossy() -> Vec<(Value, &'static str)> {
    let thermometer = json!([{"lines": [["R1C2", "R1C3"]]}]);
    let drawing = json!([{"lines": [["R1C2", "R1C3"]], "outlineC": "#00f"}]);
    let without_solution = PUZZLE.replacen("4.", "43", 1);
    let conflicting = PUZZLE.replacen("4.", "44", 1);
    vec![
        (document(&ambiguous(), json!({"ruleset": WORDS})), "blue line"),
        (document(&ambiguous(), json!({"ruleset": WORDS, "thermometer": thermometer})), "blue line"),
        (
            document(&ambiguous(), json!({"metadata": {"rules": WORDS}, "thermometer": thermometer})),
            "blue line",
        ),
        (document(&without_solution, json!({"ruleset": "One digit lies."})), "One digit lies"),
        (document(&conflicting, json!({"ruleset": "One digit lies."})), "One digit lies"),
        (document(&ambiguous(), json!({"line": drawing})), "line"),
        (document(&ambiguous(), json!({"solution": digits(SOLUTION)})), "own solution"),
        (document(PUZZLE, json!({"solution": digits(SOLUTIONS[1])})), "own solution"),
        (json!({"grid": format!("Anti-knight Sudoku\n{}", rows(&ambiguous(), ""))}), "knight"),
    ]
}

#[test]
fn it_is_unsupported_wherever_a_solution_would_show() {
    for (puzzle, cause) in lossy() {
        for path in SOLVING {
            let problem = post_json(path, puzzle.clone()).problem(422, "unsupported", &[cause, "`rules`"]);
            assert!(codes(&problem).contains(&"rules_ignored"), "{problem}");
        }
        for path in ["/batch/solve", "/batch/rate", "/batch/convert?to=f-puzzles&with_solution=true"] {
            let results = post_json(path, json!([puzzle, {"grid": PUZZLE}])).ok()["results"].take();
            let detail = results[0]["detail"].as_str().unwrap();
            assert!(detail.contains("unsupported") && detail.contains(cause), "{path}: {results}");
            assert_eq!((&results[0]["status"], results[0].get("solution")), (&json!("invalid"), None));
            assert_eq!(results[1].get("detail"), None);
        }
        for command in ["solve", "rate", "shuffle", "canonical"] {
            let (status, output, errors) = run(&[command], puzzle.to_string());
            let is_refused =
                output.starts_with("# invalid") || (output.is_empty() && errors.contains("left_out"));
            assert!(status == 1 && is_refused, "{command}: {output}{errors}");
        }
    }
}

#[test]
fn it_is_validated_drawn_and_linked_with_a_note() {
    for (puzzle, _) in lossy() {
        for path in ["/validate", "/validate?search=false", "/convert?to=playground"] {
            assert_eq!(codes(&post_json(path, puzzle.clone()).ok()), ["rules_ignored"], "{path}: {puzzle}");
        }
        let in_batch = post_json("/batch/validate", json!([puzzle])).ok();
        assert_eq!(codes(&in_batch["results"][0]), ["rules_ignored"]);
        let picture = post_json("/render", puzzle);
        assert_eq!((picture.status, picture.header("sudokud-notes")), (200, "rules_ignored".into()));
    }
}

#[test]
fn a_link_to_the_playground_keeps_the_warning() {
    let made = post_json("/convert?to=playground", document(&ambiguous(), json!({"ruleset": WORDS}))).ok();
    let request = json!({"grid": made["link"]});
    assert_eq!(post_json("/validate", request.clone()).ok()["notes"], made["notes"]);
    post_json("/solve", request).problem(422, "unsupported", &[WORDS]);
}

#[test]
fn what_was_read_can_be_sent_on() {
    let read = post_json("/validate", document(&ambiguous(), json!({"ruleset": WORDS}))).ok();
    assert_eq!(post_json("/solve", json!({"grid": read["grid"]})).ok()["unique"], false);
}

#[test]
fn the_caller_can_state_the_missing_rule() {
    let link = document(&ambiguous(), json!({"ruleset": "The corner is a 4.", "solution": digits(SOLUTION)}));
    let rules = json!({"constraints": [{"rule": "digits", "cells": ["r1c1"], "digits": [4]}]});
    let solved = post_json("/solve", json!({"grid": link, "rules": rules})).ok();
    assert_eq!(line(&cells(&solved["solution"])), SOLUTION);
}

#[test]
fn one_solution_that_the_link_agrees_with_is_given() {
    for keys in
        [json!({"ruleset": WORDS}), json!({"solution": digits(SOLUTION)}), json!({"negative": ["foglight"]})]
    {
        let solved = post_json("/solve", document(PUZZLE, keys.clone())).ok();
        assert_eq!(line(&cells(&solved["solution"])), SOLUTION);
        SOLVING
            .iter()
            .for_each(|path| assert_eq!(post_json(path, document(PUZZLE, keys.clone())).status, 200));
    }
    let titled = post("/solve", format!("Anti-knight Sudoku\n{}", rows(PUZZLE, ""))).ok();
    assert_eq!(
        (line(&cells(&titled["solution"])).as_str(), codes(&titled)),
        (SOLUTION, vec!["rules_ignored"])
    );
}

#[test]
fn a_draft_with_the_usual_words_or_ours_has_lost_nothing() {
    let usual = document(&ambiguous(), json!({"ruleset": "Normal sudoku rules apply."}));
    assert_eq!(post_json("/solve", usual).ok()["unique"], false);
    let cells = ["r1c1", "r1c2", "r2c3"];
    for rules in [
        json!({}),
        json!({"diagonals": true, "anti_king": true}),
        json!({"windows": true}),
        json!({"non_consecutive": true, "disjoint_groups": true}),
        json!({"latin": true}),
        json!({"cages": [{"sum": 10, "cells": ["r1c1", "r1c2"]}]}),
        json!({"constraints": [{"rule": "thermo", "cells": cells}, {"rule": "ratio", "cells": ["r5c5", "r5c6"]}]}),
        json!({"constraints": [{"rule": "arrow", "cells": cells}, {"rule": "odd", "cells": ["r5c5"]}]}),
        json!({"constraints": [{"rule": "renban", "cells": cells}]}),
    ] {
        for lang in ["en", "ko"] {
            let request = json!({"grid": ".".repeat(81), "rules": rules, "to": "sudokupad", "lang": lang});
            let link = post_json("/convert", request).ok()["link"].take();
            let solved = post_json("/solve", as_saved_by_editor(&link));
            assert_eq!(solved.status, 200, "{rules}: {}", solved.text());
            assert_eq!((&solved.ok()["unique"], solved.ok().get("notes")), (&json!(false), None), "{rules}");
        }
    }
}

#[test]
fn a_rule_that_our_own_link_only_words_is_lost_once_an_editor_has_saved_it() {
    let request = json!({"grid": ".".repeat(81), "rules": {"global_entropy": true}, "to": "f-puzzles"});
    let link = post_json("/convert", request).ok()["link"].take();
    post_json("/solve", as_saved_by_editor(&link)).problem(422, "unsupported", &["in words"]);
}

#[test]
fn a_title_is_no_rule() {
    for title in ["Gray", "Tips on windows: open one", "The Miracle of Tuesday"] {
        for puzzle in [
            json!({"grid": format!("{title}\n{}", rows(&ambiguous(), " "))}),
            document(&ambiguous(), json!({"title": title})),
        ] {
            let solved = post_json("/solve", puzzle).ok();
            assert_eq!((&solved["unique"], solved.get("notes")), (&json!(false), None), "{title}");
        }
    }
}

#[test]
fn answers_in_text_have_the_codes_of_their_notes() {
    let as_text = |path, body: String| send(&ROUTER, "POST", path, &[("accept", "text/plain")], body);
    let noted = format!("{PUZZLE} killer\n");
    for path in ["/solve", "/convert?to=playground"] {
        let answer = as_text(path, noted.clone());
        assert_eq!(answer.header("sudokud-notes"), "rules_ignored");
        assert!(!as_text(path, PUZZLE.into()).headers.contains_key("sudokud-notes"));
        assert!(answer.header("access-control-expose-headers").contains("sudokud-notes"));
    }
    let batch = format!("{noted}{}\n", PUZZLES[1]);
    let expected = format!("{SOLUTION} unique # rules_ignored\n{} unique\n", SOLUTIONS[1]);
    assert_eq!(as_text("/batch/solve", batch.clone()).text(), expected);
    assert_eq!(run(&["solve"], &batch).1, expected);
    for path in ["/batch/validate", "/batch/rate", "/batch/canonical", "/batch/convert?to=playground"] {
        let text = as_text(path, batch.clone()).text();
        let are_noted = Vec::from_iter(text.lines().map(|line| line.ends_with(" # rules_ignored")));
        assert_eq!(are_noted, [true, false], "{path}: {text}");
    }
}

#[test]
fn the_comment_keeps_a_lost_rule_known_down_a_pipe() {
    let (_, validated, _) = run(&["validate"], format!("{} killer\n", ambiguous()));
    let (status, solved, _) = run(&["solve"], validated);
    assert!(status == 1 && solved.contains("unsupported"), "{solved}");
}

#[test]
fn cages_and_signs_are_noticed_wherever_they_stand() {
    let puzzle = ambiguous();
    let in_rows = rows(&puzzle, " ");
    for text in [
        format!("{puzzle} A1<A2 B3>B4"),
        format!("{puzzle} A2+A3=12 B1+B2=7"),
        format!("{puzzle} (1,2)<(1,3)"),
        format!("{puzzle} 12:A2A3"),
        format!("{puzzle} A1*A2=12"),
        format!("{in_rows}# A1<A2 B3>B4"),
        format!("{in_rows}12:A2A3\n7:B1B2\n"),
        format!("{in_rows}A2 and A3 add up to 12\n"),
        format!("puzzle,signs\n{puzzle},A2<A3\n"),
        json!([{"puzzle": puzzle, "inequalities": [[0, 1, 0, 2]]}]).to_string(),
        json!([{"puzzle": puzzle, "groups": [{"total": 3, "cells": [1, 2]}]}]).to_string(),
    ] {
        let answer = post("/solve", text.clone());
        assert!(answer.status == 422 && answer.text().contains("`rules`"), "{text}: {}", answer.text());
        let (status, output, _) = run(&["solve", "--format", "line"], &text);
        assert!(status == 1 && !output.contains("multiple"), "{text}: {output}");
    }
}

#[test]
fn a_link_of_such_a_puzzle_has_lost_the_rule_too() {
    for (puzzle, _) in lossy() {
        let link = post_json("/convert?to=sudokupad", puzzle).ok()["link"].take();
        let answer = post_json("/solve", json!({"grid": link}));
        // The one puzzle that has only one solution has lost nothing but the link's wrong one.
        if answer.status != 200 || answer.ok()["unique"] != true {
            answer.problem(422, "unsupported", &["in words"]);
        }
    }
}
