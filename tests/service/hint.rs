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

/// The player has filled a cell of a unique rectangle, without which the next step would be a long chain.
#[test]
fn a_hint_is_never_harder_than_its_puzzle() {
    let givens = "....6..4389..1.......7...16..15...9.2...4...5.4...61..97...3.......2..7116..5....";
    let grid = "715.6.943896314....2.7958166.15...9.2...41..554...61..97.183....58629.7116.457.89";
    assert_eq!(post("/rate", givens).ok()["rating"], 4.5);
    let steps = post_json("/hint", json!({"grid": grid, "givens": givens})).ok()["steps"].take();
    let steps = steps.as_array().unwrap();
    assert!(steps.iter().all(|step| step["rating"].as_f64() <= Some(4.5)), "{steps:?}");
    let rectangle = steps.iter().find(|step| step["technique"] == "unique_rectangle").unwrap();
    assert!(rectangle["description"].as_str().unwrap().contains("since been filled"), "{rectangle}");
}

#[test]
fn nor_after_any_other_progress() {
    let mut random = fastrand::Rng::with_seed(1);
    let variants = ["killer", "thermo", "diagonals"]
        .map(|variant| get(&format!("/generate?variant={variant}&difficulty=hard&seed=1")).ok());
    let classics = TYPICAL.lines().take(120).map(|line| json!({"grid": line}));
    for puzzle in classics.chain(variants.map(|made| json!({"grid": made["grid"], "rules": made["rules"]}))) {
        let (rating, solved) = (
            post_json("/rate", puzzle.clone()).ok()["rating"].as_f64(),
            post_json("/solve", puzzle.clone()).ok(),
        );
        let (mut board, solution) =
            (cells(&post_json("/validate", puzzle.clone()).ok()["grid"]), cells(&solved["solution"]));
        while board != solution && rating > Some(2.4) {
            let hint = post_json(
                "/hint",
                json!({"grid": board, "givens": puzzle["grid"], "rules": puzzle["rules"]}),
            )
            .ok();
            let steps = hint["steps"].as_array().unwrap();
            assert!(steps.iter().all(|step| step["rating"].as_f64() <= rating), "{puzzle} {}", line(&board));
            let (cell, digit) = cell_and_digit(&steps[steps.len() - 1]["placements"][0]);
            let lucky = random.usize(..81);
            (board[cell], board[lucky]) = (digit, solution[lucky]);
        }
    }
}

#[test]
fn max_steps_cuts_a_hint_short_and_marks_count_as_eliminated() {
    let killer = serde_json::from_str::<Value>(include_str!("../data/hard-killer.json")).unwrap();
    let steps = |query: &str| {
        post_json(&format!("/hint?{query}"), killer.clone()).ok()["steps"].as_array().unwrap().clone()
    };
    assert_eq!(steps("max_steps=2"), steps("")[..2]);

    let mut board: Vec<Value> = oracle::digits(PUZZLE).into_iter().map(Value::from).collect();
    board[1] = json!([5, 7]);
    let hint = post_json("/hint", json!({"grid": board, "givens": PUZZLE})).ok();
    assert_eq!(hint["mistakes"], json!([{"row": 0, "col": 1, "digit": 2, "kind": "elimination"}]));
}

#[test]
fn a_hint_leaves_out_what_its_placement_does_not_need() {
    let steps = post("/hint", include_str!("../data/killer.json")).ok()["steps"].take();
    let words = "Rows 1 and 2 make 90; their cages make 14 + 21 + 8 + 17 + 13 + 11 = 84; that leaves r2c6 = 90 − 84 = 6, so r2c6 is 6.";
    assert_eq!((steps.as_array().unwrap().len(), &steps[0]["description"]), (1, &json!(words)));
    assert_eq!(steps[0]["area"].as_array().unwrap().len(), 18);
}

#[test]
fn a_bad_cell_gets_a_pointer() {
    for cell in [json!("r10c1"), json!("A1"), json!({"row": 0, "col": 9}), json!(3)] {
        let problem =
            post_json("/hint", json!({"grid": PUZZLE, "cell": cell})).problem(400, "invalid_request", &[]);
        assert_eq!(problem["errors"][0]["pointer"], "/cell");
    }
}

#[test]
fn the_option_or_else_the_header_chooses_the_language() {
    for (query, header, language, start) in [
        ("", "de-CH, en;q=0.8", "de", "In Block 4 passt die 4 nur in eine Zelle."),
        ("", "fr, ko;q=0.5, es;q=0.7", "es", "En la caja 4, solo una casilla admite el 4,"),
        ("lang=ko", "de", "ko", "4번 박스에서 4가 들어갈 수 있는 칸은 하나뿐입니다."),
        ("lang=fr", "de", "en", "In box 4"),
        ("", "de;q=0, *", "en", "In box 4"),
    ] {
        let ask = |path: &str| {
            send(
                &ROUTER,
                "POST",
                &format!("{path}{query}"),
                &[("accept-language", header)],
                PUZZLE.to_string(),
            )
        };
        for path in
            ["/hint?", "/rate?explain=true&", "/batch/rate?explain=true&", "/render?", "/batch/render?"]
        {
            let answer = ask(path);
            assert_eq!(answer.headers["content-language"], language, "{path}");
            assert!(answer.headers.get_all("vary").iter().any(|names| names == "Accept-Language"), "{path}");
            let legend = ["Each row", "Jede Zeile", "Cada fila", "각 행"]
                [["en", "de", "es", "ko"].iter().position(|&tag| tag == language).unwrap()];
            assert!(
                answer.text().contains(if path.contains("render") { legend } else { start }),
                "{path} {}",
                answer.text()
            );
        }
    }
}

#[test]
fn sentences_use_the_symbols() {
    let hint = post_json("/hint", json!({"grid": PUZZLE.replace('4', "D"), "symbols": "123D56789"})).ok();
    assert_eq!(hint["steps"][0]["description"], "In box 4, only one cell can hold D, so r5c3 is D.");
}

#[test]
fn a_cages_pattern_has_only_digits_that_fit_it() {
    let mut seen = 0;
    for seed in 0..8 {
        let made = get(&format!("/generate?variant=killer&size=6&difficulty=hard&seed={seed}")).ok();
        let hint = post_json("/hint?cell=r3c3", json!({"grid": made["grid"], "rules": made["rules"]})).ok();
        for step in
            hint["steps"].as_array().unwrap().iter().filter(|step| step["technique"] == "cage_combination")
        {
            let cage = made.pointer(step["constraint"].as_str().unwrap()).unwrap();
            if cage["cells"].as_array().unwrap().len() == 2 {
                let fits = |mark: &Value| {
                    let (digit, sum) = (mark["digit"].as_i64().unwrap(), cage["sum"].as_i64().unwrap());
                    (1..=6).contains(&(sum - digit)) && 2 * digit != sum
                };
                assert!(step["pattern"].as_array().unwrap().iter().all(fits), "{step}");
                seen += 1;
            }
        }
    }
    assert!(seen > 10);
}
