//! Latin squares, rectangles, larger digits and overlapping grids, as they are sent and answered.

use serde_json::{Value, json};

use crate::support::*;

fn is_in_samurai(row: usize, col: usize) -> bool {
    let has =
        |&(top, left): &(usize, usize)| (top..top + 9).contains(&row) && (left..left + 9).contains(&col);
    [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)].iter().any(has)
}

/// A puzzle with one solution on an empty board of `rows` and `cols`, and that solution.
fn puzzle(rules: &Value, rows: usize, cols: usize) -> (Vec<Vec<u8>>, Value) {
    let solution =
        post_json("/solve", json!({"grid": vec![vec![0; cols]; rows], "rules": rules})).ok()["solution"]
            .take();
    let (mut grid, mut random) = (cells(&solution), fastrand::Rng::with_seed(1));
    for cell in random.choose_multiple(0..grid.len(), grid.len().min(100) / 2) {
        let digit = std::mem::take(&mut grid[cell]);
        let request = json!({"grid": Vec::from_iter(grid.chunks(cols)), "rules": rules});
        grid[cell] = if post_json("/solve", request).ok()["unique"] == true { 0 } else { digit };
    }
    (grid.chunks(cols).map(Vec::from).collect(), solution)
}

fn samurai() -> (Vec<Vec<u8>>, Value) {
    puzzle(&json!({"layout": "samurai"}), 21, 21)
}

/// Each row as a line, with these marks for a blank and a gap, between cells, and between boxes.
fn lines(grid: &[Vec<u8>], [blank, gap, between, bar]: [&str; 4]) -> Vec<String> {
    let cell = |row: usize, col: usize| match grid[row][col] {
        0 if grid.len() == 21 && grid[0].len() == 21 && !is_in_samurai(row, col) => gap.into(),
        0 => blank.into(),
        digit => digit.to_string(),
    };
    let line = |row| {
        let cells: Vec<String> = (0..grid[0].len()).map(|col| cell(row, col)).collect();
        Vec::from_iter(cells.chunks(3).map(|three| three.join(between)))
            .join(bar)
            .trim_end_matches(' ')
            .to_string()
    };
    (0..grid.len()).map(line).collect()
}

const SPELLINGS: [[&str; 4]; 15] = [
    [".", " ", "", ""],
    [".", ".", "", ""],
    ["0", " ", " ", " "],
    ["0", ".", " ", "  "],
    [".", " ", " ", " | "],
    [".", "*", "", " "],
    [".", "-", " ", " "],
    ["_", " ", "", "|"],
    ["0", "x", "", ""],
    [".", " ", "", "|"],
    [".", "#", "", ""],
    ["", "#", ",", ","],
    ["0", "■", " ", " "],
    ["", "", ",", ","],
    ["0", "", "\t", "\t"],
];

#[test]
fn a_pasted_samurai_just_works() {
    let (grid, solution) = samurai();
    for spelling in SPELLINGS {
        let lines = lines(&grid, spelling);
        let bands =
            |between: &str| Vec::from_iter(lines.chunks(3).map(|band| band.join("\r\n"))).join(between);
        let mut texts =
            vec![lines.join("\n"), bands("\n\n"), bands("\n------+------+------     ------+------\n")];
        texts.push(format!("Samurai Sudoku no. 12\n\n{}\n\nHave fun!\n", lines.join("\n")));
        for text in texts {
            let answer = post("/solve", text.clone());
            assert_eq!(answer.status, 200, "{text}\n{}", answer.text());
            assert_eq!(answer.ok()["solution"], solution, "{text}");
            assert_eq!(answer.ok()["notes"].as_array().unwrap().len(), 1, "{text}\n{}", answer.ok()["notes"]);
            assert_eq!(answer.ok()["notes"][0]["code"], "layout_inferred");
            let stated = post_json("/solve", json!({"grid": text, "rules": {"layout": "samurai"}})).ok();
            assert_eq!((&stated["solution"], &stated["notes"]), (&solution, &Value::Null), "{text}");
        }
        if !"#■".contains(spelling[1]) {
            assert_eq!(post_json("/solve", json!({"grid": lines})).ok()["solution"], solution, "{lines:?}");
        }
    }
    let killer = format!("Samurai Killer\n{}", lines(&grid, SPELLINGS[0]).join("\n"));
    assert_eq!(post("/solve", killer).ok()["notes"][0]["code"], "rules_ignored");
    let flat = lines(&grid, SPELLINGS[1]).concat();
    for grid in [json!(grid), json!(grid.concat()), json!(flat)] {
        assert_eq!(post_json("/validate", json!({"grid": grid})).ok()["rules"], json!({"layout": "samurai"}));
    }
    assert_eq!(post("/validate?size=21&search=false", flat).ok()["box"], json!({"rows": 3, "cols": 7}));
    let without_gaps = lines(&grid, [".", "", "", ""]).concat();
    let request = json!({"grid": without_gaps, "rules": {"layout": "samurai"}});
    assert_eq!(post_json("/solve", request).ok()["solution"], solution);
}

#[test]
fn a_damaged_samurai_is_never_another_puzzle() {
    let (mut grid, _) = samurai();
    let mut spaced = lines(&grid, SPELLINGS[0]);
    spaced[16].pop();
    post("/solve", spaced.join("\n")).problem(422, "invalid_grid", &["line 17", "row 17 has 17 cells"]);
    spaced.remove(16);
    post("/solve", spaced.join("\n")).problem(422, "invalid_grid", &["20 rows", "needs 21"]);
    let mut marked = lines(&grid, SPELLINGS[1]);
    marked[2].truncate(18);
    post("/solve", marked.join("\n")).problem(422, "invalid_grid", &["row 3 has 18 cells"]);
    let mistyped = lines(&grid, SPELLINGS[1]).join("\n").replacen('1', "l", 1);
    post("/solve", mistyped).problem(422, "invalid_grid", &["the letter \"l\"", "1 to 9"]);
    grid[1][10] = 4;
    let problem = post_json("/solve", json!({"grid": grid, "rules": {"layout": "samurai"}}));
    assert_eq!(
        problem.problem(422, "invalid_grid", &["r2c11", "no grid"])["errors"][0]["pointer"],
        "/grid/1/10"
    );
}

fn boards() -> [(Value, usize, usize); 9] {
    let wide = ["r1c1", "r1c13", "r1c25", "r1c37", "r7c7", "r7c19", "r7c31"];
    [
        (json!({"latin": true}), 7, 7),
        (json!({"latin": true}), 9, 7),
        (json!({"latin": true, "max_digit": 12}), 5, 5),
        (json!({"box": {"rows": 2, "cols": 4}}), 6, 8),
        (json!({"box": {"rows": 5, "cols": 2}}), 5, 10),
        (json!({"box": {"rows": 3, "cols": 3}, "max_digit": 9}), 6, 6),
        (json!({"regions": ["aaabbb", "aaabbb", "ccdddd", "ccccdd"]}), 4, 6),
        (json!({"layout": "butterfly"}), 12, 12),
        (json!({"layout": wide}), 15, 45),
    ]
}

#[test]
fn every_operation_takes_every_board() {
    for (rules, rows, cols) in boards() {
        let (grid, solution) = puzzle(&rules, rows, cols);
        let request = json!({"grid": grid, "rules": rules});
        let checked = post_json("/validate", request.clone()).ok();
        assert_eq!((&checked["status"], &checked["grid"]), (&json!("unique"), &json!(grid)));
        let echoed = json!({"grid": solution, "givens": grid, "rules": checked["rules"]});
        let solved = post_json("/validate", echoed).ok();
        assert_eq!((&solved["complete"], &solved["mistakes"]), (&json!(true), &json!([])), "{rules}");
        let steps = post_json("/rate?explain=true", request.clone()).ok()["steps"].take();
        let mut board = grid.clone();
        for mark in steps.as_array().unwrap().iter().flat_map(|step| step["placements"].as_array().unwrap()) {
            let [row, col, digit] = ["row", "col", "digit"].map(|name| mark[name].as_u64().unwrap() as usize);
            board[row][col] = digit as u8;
        }
        assert_eq!(json!(board), solution, "{rules}");
        assert_eq!(post_json("/hint", request.clone()).ok()["steps"][0].is_null(), json!(grid) == solution);
        assert!(post_json("/render", request).text().contains(&format!("<title>{rows}×{cols} Sudoku")));
        let text = lines(&grid, [".", ".", " ", " "]).join("\n");
        assert_eq!(
            post_json("/solve", json!({"grid": text, "rules": rules})).ok()["solution"],
            solution,
            "{text}"
        );
    }
}

#[test]
fn batches_read_and_write_every_board() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("rules.json");
    for (rules, rows, cols) in boards() {
        let (grid, solution) = puzzle(&rules, rows, cols);
        std::fs::write(&file, rules.to_string()).unwrap();
        let (text, size) = (lines(&grid, ["0", "0", " ", " "]).join("\n"), rows.to_string());
        let mut arguments = vec!["solve", "--rules", file.to_str().unwrap()];
        // Two grids of 5×10 could be one of 10×10.
        arguments.extend(["--size", &size].iter().filter(|_| cols == 2 * rows));
        let full: Vec<Vec<u8>> = serde_json::from_value(solution.clone()).unwrap();
        let expected = lines(&full, ["0", "0", " ", " "]).join("\n");
        let (code, out, errors) = run(&arguments, format!("{text}\n\n{text}\n"));
        assert_eq!((code, out), (0, format!("{expected}\n\n{expected}\n")), "{rules} {errors}");
        let record = json!({"grid": grid, "rules": rules, "solution": line(&cells(&solution))});
        let results = post("/batch/solve", format!("{record}\n{record}\n")).ok()["results"].take();
        assert_eq!(
            (&results[1]["status"], &results[1]["solution_matches"]),
            (&json!("unique"), &json!(true)),
            "{rules}"
        );
        let results = post_json("/batch/validate", json!({"grids": [grid, solution], "rules": rules})).ok();
        assert_eq!(results["results"], json!([{"status": "unique"}, {"status": "unique"}]), "{rules}");
    }
}

#[test]
fn symbols_stand_for_all_digits_of_a_board() {
    let request =
        |symbols| json!({"grid": "ab..\n....\n....\n...f", "symbols": symbols, "rules": {"max_digit": 6}});
    assert_eq!(post_json("/solve", request("abcdef")).ok()["solution"][3][3], 6);
    post_json("/solve", request("abcf")).problem(
        400,
        "invalid_request",
        &["4 characters", "largest digit is 6"],
    );
}

#[test]
fn boards_that_make_no_sense_get_a_pointer_and_the_cause() {
    let corners: Vec<String> = (1..=41).map(|col| format!("r1c{col}")).collect();
    for (rows, cols, rules, pointer, words) in [
        (6, 6, json!({"max_digit": 5}), "max_digit", "from 6 to 25"),
        (6, 6, json!({"max_digit": 26}), "max_digit", "from 6 to 25"),
        (6, 6, json!({"latin": true, "box": {"rows": 2, "cols": 3}}), "box", "no boxes"),
        (6, 6, json!({"max_digit": 8, "box": {"rows": 3, "cols": 3}}), "box", "8 cells at most"),
        (6, 6, json!({"max_digit": 8, "box": {"rows": 2, "cols": 4}}), "box", "must divide"),
        (6, 6, json!({"max_digit": 8, "box": {"rows": 0, "cols": 4}}), "box", "must divide"),
        (6, 6, json!({"latin": true, "disjoint_groups": true}), "disjoint_groups", "needs boxes"),
        (4, 6, json!({"latin": true, "diagonals": true}), "diagonals", "no long diagonals"),
        (6, 4, json!({"regions": ["aaabbb", "aaabbb", "ccdddd", "ccccdd"]}), "regions", "4 rows of 6"),
        (9, 9, json!({"layout": "samuria"}), "layout", "samurai"),
        (9, 9, json!({"layout": []}), "layout", "1 to 40"),
        (9, 9, json!({"layout": corners}), "layout", "1 to 40"),
        (9, 9, json!({"layout": ["r1c1", "r42c1"]}), "layout/1", "49 rows"),
        (9, 9, json!({"layout": ["r1c1", "r1c1"]}), "layout/1", "twice"),
        (12, 12, json!({"layout": "butterfly", "max_digit": 12}), "max_digit", "1 to 9"),
        (21, 21, json!({"layout": "sohei", "cages": [{"cells": ["r1c1"]}]}), "cages/0/cells/0", "no grid"),
    ] {
        let answer = post_json("/solve", json!({"grid": vec![vec![0; cols]; rows], "rules": rules}));
        assert_eq!(
            answer.problem(422, "invalid_rules", &[words])["errors"][0]["pointer"],
            format!("/rules/{pointer}")
        );
    }
    for rules in [json!({}), json!({"max_digit": 9}), json!({"box": {"rows": 3, "cols": 3}})] {
        post_json("/solve", json!({"grid": vec![[0; 9]; 8], "rules": rules})).problem(
            422,
            "invalid_grid",
            &["8 rows"],
        );
    }
    post_json("/generate", json!({"rules": {"layout": "samurai"}})).problem(
        422,
        "unsupported",
        &["`layout`"],
    );
}

#[test]
fn a_latin_square_has_cages_only_where_it_is_a_calcudoku() {
    let picture = |constraints: Value| {
        post_json(
            "/render",
            json!({"grid": ".".repeat(16), "rules": {"latin": true, "constraints": constraints}}),
        )
        .text()
    };
    let dot = json!({"rule": "ratio", "cells": ["r1c1", "r1c2"]});
    let kropki = picture(json!([dot]));
    assert!(kropki.contains("<circle class=\"ratio\"") && kropki.contains("Each row and column holds"));
    let calcudoku = picture(json!([dot, {"rule": "product", "cells": ["r2c1", "r3c1"], "value": 12}]));
    assert!(calcudoku.contains(">2÷<") && calcudoku.contains(">12×<") && !calcudoku.contains("<circle"));
}

#[test]
fn a_latin_square_is_generated() {
    let made = post_json("/generate", json!({"size": 6, "seed": "1", "rules": {"latin": true}})).ok();
    let solved = post_json("/solve", made.clone()).ok();
    assert_eq!((&solved["solution"], &solved["unique"]), (&made["solution"], &json!(true)));
}

#[test]
fn a_spreadsheets_spare_cells_never_change_a_board() {
    let (grid, solution) = samurai();
    let sheet = lines(&grid, ["", "", ",", ","]).join(",\n") + ",";
    for rules in [json!({}), json!({"layout": "samurai"})] {
        assert_eq!(post_json("/solve", json!({"grid": sheet, "rules": rules})).ok()["solution"], solution);
    }
    for sheet in ["1,2,,4,5,6\n,,,,,\n2,3,4,,6,1", "1,2,,4,5,6,\n2,3,4,,6,1,"] {
        post_json("/solve", json!({"grid": sheet, "rules": {"latin": true}})).problem(
            422,
            "invalid_grid",
            &["no telling"],
        );
    }
}

#[test]
fn a_layout_may_be_a_markdown_table_with_a_header() {
    let (grid, solution) = samurai();
    let rows =
        String::from_iter(lines(&grid, [" ", " ", "|", "|"]).iter().map(|row| format!("|{row:41}|\n")));
    for header in ["| ".repeat(21), String::from_iter((1..=21).map(|col| format!("|{col}")))] {
        let table = format!("{header}|\n{}|\n{rows}", "|---".repeat(21));
        for rules in [json!({}), json!({"layout": "samurai"})] {
            assert_eq!(
                post_json("/solve", json!({"grid": table, "rules": rules})).ok()["solution"],
                solution
            );
        }
    }
}

#[test]
fn a_damaged_or_labelled_latin_square_is_no_rectangle() {
    let rows = ["2....", "...21", "..45.", ".5...", ".15.."];
    let read = |text: String| post_json("/validate", json!({"grid": text, "rules": {"latin": true}}));
    for (place, damaged) in [(0, "2.."), (4, ".15"), (4, ". 1 5 . . oops")] {
        let mut rows = rows;
        rows[place] = damaged;
        read(rows.join("\n")).problem(422, "invalid_grid", &[&format!("row {}", place + 1)]);
    }
    let short = json!({"grid": rows[..4].join("\n"), "size": 5, "rules": {"latin": true}});
    post_json("/solve", short).problem(422, "invalid_grid", &["4 rows"]);
    let numbered = String::from_iter((1..).zip(rows).map(|(number, row)| format!("{number} {row}\n")));
    for text in [format!("12345\n{}", rows.join("\n")), numbered] {
        let answer = read(text).ok();
        assert_eq!(
            (line(&cells(&answer["grid"])), &answer["notes"][0]["code"]),
            (rows.concat(), &json!("text_ignored"))
        );
    }
    let (flat, two) = (rows.concat(), json!([{"status": "unique"}, {"status": "unique"}]));
    let rules = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&rules, r#"{"latin": true}"#).unwrap();
    for file in [format!("{flat}\n{flat}\n"), format!("id,puzzle\n1,{flat}\n2,{flat}\n")] {
        let (_, out, _) = run(&["validate", "--rules", rules.path().to_str().unwrap()], file);
        assert_eq!(out, format!("{flat} unique\n").repeat(2));
    }
    let record = format!("1,{flat},\"{{\"\"latin\"\": true}}\"\n");
    assert_eq!(post("/batch/validate", format!("id,puzzle,rules\n{record}{record}")).ok()["results"], two);
}
