use serde_json::{Value, json};

use crate::oracle;
use crate::support::*;

#[test]
fn hints_alone_finish_a_hard_puzzle_with_or_without_marks() {
    for keeps_marks in [false, true] {
        let (mut board, mut eliminated) = (oracle::digits(PUZZLES[1]), Vec::<Value>::new());
        loop {
            let hint =
                post_json("/hint", json!({"grid": board, "givens": PUZZLES[1], "eliminated": eliminated}))
                    .ok();
            assert_eq!(hint["mistakes"], json!([]));
            let Some((last, earlier)) = hint["steps"].as_array().unwrap().split_last() else { break };
            for step in earlier {
                assert_eq!(step["placements"], json!([]));
                let marks = step["eliminations"].as_array().unwrap();
                assert!(marks.iter().all(|mark| !eliminated.contains(mark)));
                eliminated.extend(marks.iter().filter(|_| keeps_marks).cloned());
            }
            let (cell, digit) = cell_and_digit(&last["placements"][0]);
            assert_eq!(std::mem::replace(&mut board[cell], digit), 0);
        }
        assert_eq!(line(&board), SOLUTIONS[1]);
    }
}

#[test]
fn mistakes_come_in_place_of_steps() {
    let eliminated = json!([{"row": 0, "col": 2, "digit": 3}, {"row": 0, "col": 2, "digit": 5}]);
    let hint = post_json(
        "/hint",
        json!({"grid": PUZZLE.replacen("4.", "45", 1), "givens": PUZZLE, "eliminated": eliminated}),
    )
    .ok();
    let mistakes = json!([{"row": 0, "col": 1, "digit": 5, "kind": "entry"}, {"row": 0, "col": 2, "digit": 3, "kind": "elimination"}]);
    assert_eq!(hint, json!({"steps": [], "mistakes": mistakes}));
}

#[test]
fn bad_marks_get_a_pointer() {
    for (mark, pointer) in [
        (json!({"row": 9, "col": 0, "digit": 1}), "/eliminated/0"),
        (json!({"row": 0, "col": 0, "digit": 0}), "/eliminated/0/digit"),
        (json!({"row": 0, "column": 0}), "/eliminated/0/column"),
    ] {
        let problem = post_json("/hint", json!({"grid": PUZZLE, "eliminated": [mark]})).problem(
            400,
            "invalid_request",
            &[],
        );
        assert_eq!(problem["errors"][0]["pointer"], pointer);
    }
}
