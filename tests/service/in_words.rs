//! Puzzles and their steps as plain sentences.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::agreement::other_boards;
use crate::checker::{KINDS, Ruleset};
use crate::support::*;

const AS_TEXT: [(&str, &str); 1] = [("accept", "text/plain")];

fn in_words(body: &Value) -> String {
    let answer = send(&ROUTER, "POST", "/render", &AS_TEXT, body.to_string());
    assert_eq!(answer.header("content-type"), "text/plain; charset=utf-8", "{body}\n{}", answer.text());
    answer.text()
}

fn name_of(cell: &Value) -> String {
    format!("r{}c{}", cell["row"].as_u64().unwrap() + 1, cell["col"].as_u64().unwrap() + 1)
}

/// The names of the cells in a sentence, in order.
fn cells_in(sentence: &str) -> Vec<&str> {
    let is_cell = |word: &&str| word.starts_with('r') && word[1..].starts_with(|c: char| c.is_ascii_digit());
    sentence.split(|c: char| !c.is_ascii_alphanumeric()).filter(is_cell).collect()
}

/// Whether one line of a text names all these `cells`.
fn has_line_with(text: &str, cells: &[String]) -> bool {
    text.lines().map(cells_in).any(|named| cells.iter().all(|cell| named.contains(&cell.as_str())))
}

#[test]
fn every_constraint_names_all_its_cells_on_every_board_in_every_language() {
    let mut random = Rng::with_seed(42);
    let boards = other_boards().into_iter().map(|(board, _)| board).chain([4, 6, 9].map(Ruleset::plain));
    for mut rules in boards {
        let kinds = KINDS.iter().filter(|kind| rules.allows(kind));
        rules.clues = Vec::from_iter(kinds.map(|kind| rules.random_clue(kind, &mut random)));
        let blank = vec![vec![0; rules.width]; rules.is_gap.len() / rules.width];
        for lang in ["en", "de", "es", "ko"] {
            let text = in_words(&json!({"grid": blank, "rules": rules.json(), "lang": lang}));
            let lines: Vec<&str> = text.lines().collect();
            for (clue, line) in rules.clues.iter().zip(&lines[lines.len() - rules.clues.len()..]) {
                let name = |cell: &usize| format!("r{}c{}", cell / rules.width + 1, cell % rules.width + 1);
                assert!(
                    has_line_with(line, &Vec::from_iter(clue.cells.iter().map(name))),
                    "{clue:?}\n{line}"
                );
            }
            assert!(!text.contains(['{', '}', '_']), "{text}");
        }
        let text = in_words(&json!({"grid": blank, "rules": rules.json()}));
        let row_lines = text.lines().filter(|line| line.starts_with("Row "));
        let cells = row_lines.flat_map(|line| line.split(", ")).map(|cell| cell.contains("gap"));
        assert_eq!(Vec::from_iter(cells), rules.is_gap);
    }
}

#[test]
fn every_documented_group_is_named_and_no_drawing_is() {
    let manual = [include_str!("../../docs/rules.md"), include_str!("../../docs/boards.md")].concat();
    let mut listed_groups = 0;
    for rest in manual.split("/solve -d '").skip(1) {
        let body: Value = serde_json::from_str(rest.split('\'').next().unwrap()).unwrap();
        let text = in_words(&body);
        let read = post_json("/validate?search=false&geometry=true", body.clone()).ok();
        for group in read["geometry"]["groups"].as_array().unwrap() {
            let cells = Vec::from_iter(group["cells"].as_array().unwrap().iter().map(name_of));
            match group["rule"].as_str().unwrap() {
                "row" | "column" | "anti_knight" | "anti_king" => {}
                "box" => {
                    assert!(text.contains(&format!("{}–{}", cells[0], cells[cells.len() - 1])), "{text}")
                }
                _ => {
                    assert!(has_line_with(&text, &cells), "{group}\n{text}");
                    listed_groups += 1;
                }
            }
        }
        for word in ["shaded", "dashed", "outlined", " dot", "circle", "bulb", "This line"] {
            assert!(!text.contains(word), "{word} in {text}");
        }
        let desc =
            format!("<desc>{}</desc>", quick_xml::escape::escape(Vec::from_iter(text.lines()).join(" ")));
        assert!(post_json("/render", body).text().contains(&desc), "{text}");
    }
    assert!(listed_groups > 30, "{listed_groups}");
}

#[test]
fn a_small_puzzle_reads_as_the_manual_shows() {
    let page = include_str!("../../docs/grading.md");
    let body = page.split("/render -H 'Accept: text/plain' -d '").nth(1).unwrap().split('\'').next().unwrap();
    let text = in_words(&serde_json::from_str(body).unwrap());
    assert!(page.contains(&format!("```text\n{text}```")), "{text}");
}

#[test]
fn nothing_that_a_solver_needs_is_left_out() {
    let tuples = Vec::from_iter((0..81).map(|number| [number / 9 + 1, number % 9 + 1]));
    let labelled = json!({"rule": "odd", "cells": ["r5c5"], "label": "A riddle"});
    let constraints = json!([
        {"rule": "table", "cells": ["r1c1", "r5c5"], "tuples": tuples},
        {"rule": "any", "of": [[labelled]]},
        {"rule": "difference", "cells": ["r2c1", "r2c2"]},
        {"rule": "whisper", "cells": ["r8c1", "r8c2", "r9c2", "r8c1"]},
    ]);
    let rules = json!({"non_consecutive": true, "global_entropy": true, "constraints": constraints});
    let text = in_words(&json!({"size": 9, "rules": rules, "title": "Two\nlines"}));
    for words in
        ["Two lines\n", "9-8 or 9-9", "r5c5 is odd", "the pair r2c1–r2c2", "closed loop", "(4, 5, 6)"]
    {
        assert!(text.contains(words), "no {words} in {text}");
    }
}

#[test]
fn words_are_given_only_where_they_are_asked_for() {
    let text = in_words(&json!({"grid": PUZZLE}));
    assert_eq!(post("/render?format=text", PUZZLE).text(), text);
    assert_eq!(run(&["render", "--format", "text"], PUZZLE), (0, text.clone(), String::new()));
    for accept in ["*/*", "application/json, text/plain, */*", "image/svg+xml, text/plain"] {
        let answer = send(&ROUTER, "POST", "/render", &[("accept", accept)], PUZZLE);
        assert!(answer.text().starts_with("<svg"), "{accept}");
        assert!(answer.header("vary").split(", ").any(|name| name == "Accept"));
    }

    let file = format!("{PUZZLE}\n{}\n{PUZZLE}\n", &PUZZLE[1..]);
    let batch = send(&ROUTER, "POST", "/batch/render", &AS_TEXT, file.clone()).text();
    assert_eq!(batch, format!("{text}\n# invalid: line 2: 80 cells; a 9×9 grid has 81\n\n{text}"));
    assert_eq!(run(&["render", "--format", "text"], &file).1, batch);
    post("/batch/render?format=text&per_page=2", file).problem(422, "unsupported", &["pages"]);
}

#[test]
fn an_explanation_as_text_is_its_sentences_alone() {
    let steps = post("/rate?explain=true", PUZZLE).ok()["steps"].take();
    let sentences =
        steps.as_array().unwrap().iter().map(|step| format!("{}\n", step["description"].as_str().unwrap()));
    let text = String::from_iter(sentences);
    assert_eq!(send(&ROUTER, "POST", "/rate?explain=true", &AS_TEXT, PUZZLE).text(), text);

    let file = format!("{PUZZLE}\n{}\n", ".".repeat(81));
    let expected = format!("{text}\n# multiple: the puzzle has several solutions\n");
    assert_eq!(run(&["rate", "--explain", "--format", "text"], &file).1, expected);
    assert_eq!(send(&ROUTER, "POST", "/batch/rate?explain=true", &AS_TEXT, file).text(), expected);
    assert_eq!(run(&["rate", "--format", "text"], PUZZLE), run(&["rate"], PUZZLE));
}
