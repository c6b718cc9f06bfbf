//! What comes with a puzzle is checked, carried over rightly, or dropped with a word.

use serde_json::{Value, json};

use crate::support::*;

fn records(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn validate_checks_a_solution() {
    let swapped = SOLUTION.replacen("423", "432", 1);
    for (solution, matches) in [
        (json!(SOLUTION), true),
        (json!(rows(SOLUTION, " ")), true),
        (json!(swapped), false),
        (json!(SOLUTIONS[1]), false),
        (json!(PUZZLE), false),
        (json!("1234341221434321"), false),
    ] {
        for search in [true, false] {
            let answer =
                post_json("/validate", json!({"grid": PUZZLE, "solution": solution, "search": search}));
            assert_eq!(answer.ok()["solution_matches"], matches, "{solution}");
        }
    }
    for (solution, matches) in [(SOLUTION, true), (&swapped, false)] {
        let table = format!("puzzle,solution\n{PUZZLE},{solution}\n");
        for body in [table, json!([{"puzzle": PUZZLE, "solution": solution}]).to_string()] {
            assert_eq!(post("/validate", body).ok()["solution_matches"], matches);
        }
    }
    let under_a_rule = json!({"grid": PUZZLE, "solution": SOLUTION, "rules": {"anti_king": true}});
    assert_eq!(post_json("/validate", under_a_rule).ok()["solution_matches"], false);
    assert_eq!(post("/validate", PUZZLE).ok().get("solution_matches"), None);
    post_json("/validate", json!({"grid": PUZZLE, "solution": "42"})).problem(
        422,
        "invalid_grid",
        &["`solution`"],
    );
}

#[test]
fn a_wrong_solution_column_fails_validate_in_every_format() {
    for (solution, expected) in [(SOLUTION, 0), (SOLUTIONS[1], 1)] {
        for file in [
            format!("puzzle,solution\n{PUZZLE},{solution}\n"),
            json!({"puzzle": PUZZLE, "solution": solution}).to_string(),
        ] {
            for format in ["line", "json", "csv", "jsonl"] {
                assert_eq!(run(&["validate", "--format", format], &file).0, expected, "{format}: {file}");
            }
            let comment = if expected == 1 { " # wrong_solution" } else { "" };
            assert_eq!(run(&["validate"], &file).1, format!("{PUZZLE} unique{comment}\n"));
        }
    }
}

#[test]
fn shuffle_carries_each_column_over_rightly_or_says_that_it_has_not() {
    let mut file = run(&["generate", "--count", "3", "--seed", "a", "--format", "jsonl"], "").1;
    for command in
        [&["rate", "--explain"][..], &["solve"], &["canonical"], &["convert", "--to", "playground"]]
    {
        file = run(&[command, &["--format", "jsonl"]].concat(), file).1;
    }
    let (status, shuffled, errors) = run(&["shuffle", "--seed", "b"], &file);
    assert_eq!((status, errors.lines().count()), (0, 2), "{errors}");
    assert!(
        errors.contains("\"sudokud_steps\" was dropped") && errors.contains("\"sudokud_link\" was dropped")
    );
    for (old, new) in records(&file).iter().zip(records(&shuffled)) {
        let solution = post_json("/solve", json!({"grid": new["grid"]})).ok()["solution"].take();
        assert_ne!(new["grid"], old["grid"]);
        assert_eq!(
            (&new["solution"], &new["sudokud_solution"]),
            (&solution, &json!(line(&cells(&solution))))
        );
        assert_eq!((new.get("sudokud_steps"), new.get("sudokud_link")), (None, None));
        for name in ["seed", "sudokud_rating", "sudokud_canonical"] {
            assert!(!old[name].is_null() && new[name] == old[name], "{name}");
        }
    }
}

#[test]
fn shuffle_empties_what_it_cannot_disguise() {
    let mask: String = PUZZLE.chars().map(|cell| if cell == '.' { '0' } else { '1' }).collect();
    let file = format!("puzzle,mask,first_move,comment,finished\n{PUZZLE},{mask},r1c2=2,nice,{SOLUTION}\n");
    let (status, shuffled, errors) = run(&["shuffle"], file);
    let row = Vec::from_iter(shuffled.lines().nth(1).unwrap().split(','));
    let solution = line(&cells(&post("/solve", row[0].to_string()).ok()["solution"]));
    assert_eq!((status, &row[1..]), (0, &["", "", "nice", &solution][..]), "{errors}");
    assert!(
        errors.contains("\"mask\" was emptied") && errors.contains("\"first_move\" was emptied"),
        "{errors}"
    );
}

#[test]
fn shuffle_leaves_a_variant_out_and_says_so() {
    let file =
        format!("{}\n{}\n", json!({"grid": PUZZLE}), json!({"grid": PUZZLE, "rules": {"diagonals": true}}));
    let (status, shuffled, errors) = run(&["shuffle", "--count", "5"], file);
    assert_eq!((status, shuffled.lines().count(), shuffled.contains("diagonals")), (1, 5, false));
    assert!(errors.contains("puzzle 2: left_out: only puzzles with no rule but"), "{errors}");
}

#[test]
fn the_generator_can_leave_the_solution_out() {
    let mut whole = get("/generate?seed=2031").ok();
    assert_eq!(post_json("/generate", json!({"seed": 2031})).ok(), whole);
    assert!(whole.as_object_mut().unwrap().shift_remove("solution").is_some());
    assert_eq!(get("/generate?seed=2031&with_solution=false").ok(), whole);
    assert_eq!(get("/batch/generate?seed=2031&with_solution=false").ok()["results"], json!([whole]));
    let csv = run(&["generate", "--with-solution=false", "--format", "csv"], "").1;
    assert!(csv.starts_with("grid,filled,") && csv.lines().all(|line| line.split(',').count() == 7), "{csv}");
    post_json("/generate", json!({"seed": 1.5})).problem(400, "invalid_request", &["seed"]);
}

#[test]
fn shuffle_empties_a_grid_within_a_field_and_a_field_named_after_a_cell() {
    let record = json!({"puzzle": PUZZLE, "meta": {"solution": SOLUTION}, "r1c1": 4, "id": 7, "old": {"cells_by_row": vec![[1; 9]; 9]}});
    let shuffled = &records(&run(&["shuffle"], record.to_string()).1)[0];
    assert_eq!(shuffled.get("old"), Some(&json!(null)));
    assert_eq!(
        [&shuffled["meta"], &shuffled["r1c1"], &shuffled["id"]],
        [&json!(null), &json!(null), &json!(7)]
    );
}
