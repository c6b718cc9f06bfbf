//! The ways in which people write grids.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};
use sudokud::Grid;

use crate::support::*;

/// The same text as other editors would save it.
fn variations(bytes: &[u8]) -> Vec<Vec<u8>> {
    let mut all = vec![bytes.to_vec()];
    let Ok(text) = std::str::from_utf8(bytes) else { return all };
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let mut texts = vec![
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        format!("\u{feff}{text}"),
        format!("\n\n{text}\n\n"),
    ];
    texts.push(text.replace('\n', "\n\n"));
    if !text.starts_with("{") && !text.starts_with("board=") {
        for title in
            ["Sudoku no. 12, 3 March 2031", "Hard", "2031-03-12", "4127", "# 123456789", "Title\n========="]
        {
            texts.extend([format!("{title}\n{text}"), format!("{title}\n\n{text}")]);
        }
    }
    all.extend(texts.into_iter().map(String::into_bytes));
    all.push(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect());
    all.push(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect());
    all
}

#[track_caller]
fn assert_reads(text: impl Into<Vec<u8>>, expected: &str) {
    let text = text.into();
    let answer = post("/validate?search=false", text.clone());
    assert_eq!(answer.status, 200, "{}\n{}", String::from_utf8_lossy(&text), answer.text());
    assert_eq!(line(&cells(&answer.ok()["grid"])), expected, "{}", String::from_utf8_lossy(&text));
}

#[test]
fn every_form_of_one_puzzle_is_read() {
    for (path, bytes) in forms("one") {
        variations(&bytes).into_iter().for_each(|variation| assert_reads(variation, PUZZLE));
        let (status, output, _) = run(&["solve", "--format", "line", path.to_str().unwrap()], "");
        assert_eq!((status, output), (0, format!("{SOLUTION} unique\n")), "{path:?}");
    }
}

#[test]
fn every_form_of_many_puzzles_is_read() {
    let expected: String = SOLUTIONS.map(|solution| format!("{solution} unique\n")).concat();
    for (path, bytes) in forms("many") {
        for variation in variations(&bytes) {
            let answer =
                send(&ROUTER, "POST", "/batch/solve", &[("accept", "text/plain")], variation.clone());
            assert_eq!(answer.text(), expected, "{}", String::from_utf8_lossy(&variation));
        }
        assert_eq!(run(&["solve", "--format", "line"], &bytes).1, expected, "{path:?}");
        assert!(post("/solve", bytes).text().contains("/batch/solve"), "{path:?}");
    }
}

#[test]
fn every_refused_form_gets_its_error() {
    for (path, bytes) in forms("refused") {
        let (status, code, words): (_, _, &[&str]) = match path.file_name().unwrap().to_str().unwrap() {
            "short-row.txt" | "short-row-long-row.txt" => (422, "invalid_grid", &["row 4 has 8 cells"]),
            "eight-rows.txt" => (422, "invalid_grid", &["8 rows of 9 cells"]),
            "line-of-80.txt" => (422, "invalid_grid", &["80 cells", "81"]),
            "letter-o.txt" => (422, "invalid_grid", &["line ", "r2c1", "letter \"O\""]),
            "ten.json" => (422, "invalid_grid", &["r3c6", "10"]),
            "misspelt-field.json" => (400, "invalid_request", &["check_uniqe", "check_unique"]),
            "cut-off.json" => (400, "malformed_body", &["line ", "column "]),
            other => panic!("{other}"),
        };
        variations(&bytes)
            .into_iter()
            .for_each(|variation| _ = post("/solve", variation).problem(status, code, words));
        assert_eq!(run(&["solve"], &bytes).0, 1, "{path:?}");
    }
    let ten =
        post("/solve", &include_bytes!("../forms/refused/ten.json")[..]).problem(422, "invalid_grid", &[]);
    assert_eq!(ten["errors"][0]["pointer"], "/grid/2/5");
}

#[test]
fn more_kinds_of_text_are_read() {
    // The third puzzle's last row is empty, which makes dashes and spreadsheets ambiguous.
    for puzzle in [PUZZLES[0], PUZZLES[2]] {
        let zeros = puzzle.replace('.', "0");
        let each_row = |text: String, write: &dyn Fn(usize, &str) -> String| -> String {
            text.lines().enumerate().map(|(i, row)| write(i, row) + "\n").collect()
        };
        let csv = rows(puzzle, ",").replace('.', "");
        for text in [
            rows(puzzle, "").replace('.', "-"),
            rows(puzzle, " ").replace('.', "_"),
            rows(puzzle, "").replace('.', "?"),
            rows(puzzle, "\u{a0}").replace('.', "*"),
            rows(puzzle, " ").replace('.', "X"),
            format!("{csv},,,,,,,,\n,,,,,,,,\n"),
            format!("My puzzle,,,,,,,,\n{csv}"),
            format!("1,2,3,4,5,6,7,8,9\n{csv}"),
            format!("sep=,\n{csv}"),
            format!("0,1,2,3,4,5,6,7,8\n{}", rows(&zeros, ",")),
            format!(",0,1,2,3,4,5,6,7,8\n{}", each_row(rows(&zeros, ","), &|i, row| format!("{i},{row}"))),
            format!(
                "  1 2 3 4 5 6 7 8 9\n{}",
                each_row(rows(puzzle, " "), &|i, row| format!("{} {row}", char::from(b'A' + i as u8)))
            ),
            each_row(rows(&zeros, ","), &|_, row| format!("{row},")),
            each_row(rows(puzzle, "\",\"").replace('.', ""), &|_, row| format!("\"{row}\"")),
            each_row(rows(&zeros, " "), &|i, row| format!("Row {}: {row}", i + 1)),
            each_row(rows(puzzle, " | ").replace('.', " "), &|_, row| format!("| {row} |")),
            each_row(rows(&zeros, ". "), &|_, row| format!(" [{row}.]")),
            each_row(rows(&zeros, ", "), &|_, row| format!("    {{{row}}},")).replacen(
                "    ",
                "int grid[9][9] = {\n",
                1,
            ),
            format!("board = [[{}]]", rows(puzzle, ", ").trim().replace('\n', "],\n [").replace('.', "None")),
            format!("[['{}']]", rows(puzzle, "', '").trim().replace('\n', "'], ['")),
            format!("{}\nGood luck!\n", rows(puzzle, " ")),
            format!("{puzzle}\nGood luck!\n"),
            rows(&zeros, ",").replace('\n', ""),
            rows(puzzle, "").replace('\n', " "),
            rows(&zeros, ",").trim().replace('\n', ","),
            rows(&zeros, " ").replace('\n', " \n").replace(' ', ".000000000000000000e+00 "),
            rows(puzzle, "\t").replace('.', "").replace('4', "４"),
            format!("```\n{}```\n", rows(puzzle, " ")),
            json!(puzzle).to_string(),
            json!(
                zeros.chars().map(|digit| format!("{digit}.0").parse::<f64>().unwrap()).collect::<Vec<_>>()
            )
            .to_string(),
        ] {
            assert_reads(text, puzzle);
        }
    }
}

#[test]
fn dashes_are_blanks_or_separators_whichever_makes_a_grid() {
    let lines: Vec<String> = rows(PUZZLE, "").lines().map(String::from).collect();
    assert_reads(
        lines.chunks(3).map(|band| band.join("\n")).collect::<Vec<_>>().join("\n---------\n"),
        PUZZLE,
    );
    assert_reads("---------\n".repeat(9), &".".repeat(81));
    let both = rows(PUZZLES[2], "").replace('.', "-").replacen("\n--9", "\n---------\n--9", 1);
    post("/solve", both).problem(422, "invalid_grid", &["no telling"]);
}

#[test]
fn damaged_text_is_never_guessed_at() {
    let stripped = |path: &str| {
        std::fs::read_to_string(format!("{}/tests/forms/{path}", env!("CARGO_MANIFEST_DIR")))
            .unwrap()
            .replace('\n', "")
    };
    for (text, words) in [
        (PUZZLE.repeat(4), &["324 cells", "--data-binary"][..]),
        (PUZZLE[..64].into(), &["64 cells", "`size`"]),
        (PUZZLE[..36].into(), &["36 cells"]),
        (format!("{PUZZLE}1"), &["82 cells"]),
        (format!("{PUZZLE} {}", PUZZLES[1]), &["several puzzles"]),
        (stripped("refused/short-row-long-row.txt"), &["--data-binary"]),
        (stripped("one/sheet.csv"), &["--data-binary"]),
        (stripped("one/framed-ascii.txt").replace('4', ""), &["--data-binary"]),
        (rows(PUZZLE, " ").replacen('4', "O", 1), &["line 1", "r1c1"]),
        (rows(PUZZLE, " ").replacen('6', "10", 1), &["line 3", "r3c2 is 10"]),
        (rows(PUZZLE, ",").replacen('6', "6.5", 1), &["line 3", "r3c2"]),
        (rows(PUZZLE, " ") + "9 . . . . . . . .\n", &["10 rows"]),
        (rows(PUZZLE, "").replacen(".6.......", "not a row", 1), &["line 3", "row 3"]),
        (rows(PUZZLE, ",").replace('.', "").replacen('4', "n/a", 1), &["line 1", "r1c1"]),
        (rows(PUZZLE, ",").replace('.', "").replacen('1', "inf", 1), &["line 1", "r1c8"]),
        (
            format!(r#"'{{"grid": "{PUZZLE}", "rules": {{"diagonals": true}}}}'"#),
            &["`rules` would be ignored"],
        ),
        (format!("grid: {PUZZLE}\nrules:\n  diagonals: true"), &["line 2", "`rules`"]),
        (format!("{PUZZLE} # first{} # second", PUZZLES[1]), &["--data-binary"]),
        (format!("1,2,3,4,5,6,7,8,9{}", ",".repeat(72)), &["--data-binary"]),
        (format!("2024-1-15\n{}", &rows(PUZZLE, "")[10..]), &["8 rows"]),
        ("| | | | |\n|---|---|---|---|\n| | | |2|\n| | | |4|\n|4| | | |\n".into(), &["3 rows"]),
        ("1.3....24..1.2..\n".repeat(2), &["/batch/solve"]),
        (format!("{}\n", &PUZZLE[..26]).repeat(700), &["4×4 to 25×25"]),
        ("hello".into(), &["no grid", "hello"]),
        ("12345".into(), &["5 cells"]),
        ("[]".into(), &["0 cells"]),
    ] {
        post("/solve", text).problem(422, "invalid_grid", words);
    }
    post("/solve", " \n").problem(400, "malformed_body", &["empty"]);
    post("/solve", "[[4, 0,").problem(400, "malformed_body", &["line 1 column"]);
}

#[test]
fn bad_json_cells_get_a_pointer() {
    for bad in [json!(5.5), json!(-1), json!(true), json!("five"), json!([[5]]), json!([0]), json!(1e30)] {
        let mut grid: Vec<Vec<Value>> = vec![vec![json!(0); 9]; 9];
        grid[1][2] = bad;
        let problem = post_json("/solve", json!({"board": grid})).problem(422, "invalid_grid", &["r2c3"]);
        assert_eq!(problem["errors"][0]["pointer"], "/board/1/2");
    }
}

proptest! {
    #![proptest_config(Config { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_text_panics_the_reader(text in r##"([0-9. ,;|+\-\t\[\]"#xA·１:=]{0,40}[\r\n]?){0,20}"##) {
        if let Err(error) = text.parse::<Grid>() {
            prop_assert!((10..400).contains(&error.to_string().len()), "{error}");
        }
    }

    /// One cell too few or too many can't make another grid.
    #[test]
    fn a_slip_is_refused(between in "| |,|;|\t", cell in 0..81_usize, doubled: bool) {
        let mut cells: Vec<Vec<String>> = rows(&PUZZLE.replace('.', "0"), "").lines().map(|row| row.chars().map(String::from).collect()).collect();
        if doubled { cells[cell / 9].insert(cell % 9, "5".into()) } else { cells[cell / 9].remove(cell % 9); }
        let text: String = cells.iter().map(|row| row.join(&between) + "\n").collect();
        let error = text.parse::<Grid>().unwrap_err().to_string();
        prop_assert!(error.contains(&format!("row {} has", cell / 9 + 1)), "{error}\n{text}");
    }
}
