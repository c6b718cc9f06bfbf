//! Inputs that could pass for another puzzle, or for none, and the files of other programs.

use serde_json::{Value, json};

use crate::oracle;
use crate::reading::*;
use crate::support::*;

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/forms/reported/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn each_line(text: &str, write: impl Fn(usize, &str) -> String) -> String {
    text.lines().enumerate().map(|(index, line)| write(index + 1, line) + "\n").collect()
}

#[test]
fn the_reported_files_give_their_results() {
    let expected: Value = serde_json::from_str(include_str!("../forms/reported.json")).unwrap();
    for (path, bytes) in forms("reported") {
        let name = path.file_name().unwrap().to_str().unwrap();
        let (right, found) = (&expected[name], read(&bytes));
        let Some(grids) = right["grids"].as_array() else {
            let words = match name {
                "zero-based.json" => "counted from 0",
                "stray-mark.csv" => "r9c7 is \"+\"",
                "side-by-side.txt" => "side by side",
                "samurai.txt" => {
                    assert_eq!(post("/validate", bytes).ok()["rules"], right["rules"]);
                    continue;
                }
                "variant-link.txt" => "variant",
                _ => {
                    assert!(name.starts_with("candidates-"), "{name}");
                    let answer = post("/validate", bytes.clone()).ok();
                    assert_eq!(answer["status"], *right.get("status").unwrap_or(&"unique".into()), "{name}");
                    assert_eq!(answer["rules"]["constraints"][0]["rule"], "digits", "{name}");
                    let solution = post("/solve", bytes).solution().map(|solution| line(&solution));
                    assert_eq!(solution.as_deref(), right["solution"].as_str(), "{name}");
                    continue;
                }
            };
            assert!(found.len() == 1 && found[0].contains(words), "{name}: {found:?}");
            post("/solve", bytes).problem(422, "invalid_grid", &[words]);
            continue;
        };
        assert_eq!(found.len(), grids.len(), "{name}: {found:?}");
        for (found, grid) in found.iter().zip(grids) {
            let cause = match (name, grid.as_str()) {
                (_, None) => "a spreadsheet has rounded",
                ("other-blanks-among-grids.txt", Some(grid)) if grid.ends_with('?') => {
                    "r1c1 is the letter \"o\""
                }
                _ => {
                    assert_eq!(grid, found, "{name}");
                    continue;
                }
            };
            assert!(found.starts_with('!') && found.contains(cause), "{name}: {found}");
        }
        if let [grid] = &grids[..] {
            let answer = post("/validate", bytes).ok();
            assert_eq!(*grid, line(&cells(&answer["grid"])), "{name}");
            assert!(
                ["box", "rules"]
                    .iter()
                    .all(|field| right.get(field).is_none_or(|value| *value == answer[field])),
                "{name}"
            );
        }
    }
}

#[test]
fn a_solution_beside_a_damaged_puzzle_is_not_read_in_its_place() {
    let padded = format!("400000010000302{}", "0".repeat(66));
    for (header, between) in [("", ","), ("puzzle;solution\n", ";"), ("mission\tanswer\n", "\t")] {
        for rounded in ["4.00000E+80", "4e+80", &padded] {
            assert_read(format!("{header}{rounded}{between}{SOLUTION}\n"), &["!spreadsheet"]);
        }
        for lost in ["", &PUZZLE[..20]] {
            assert_read(format!("{header}{lost}{between}{SOLUTION}\n"), &["!"]);
        }
    }
    assert_read(format!("{SOLUTION};4,00E+80\n4,00E+80;4,23E+80\n"), &["!spreadsheet"; 2]);
    assert_read(format!("id,start,solution\n1,4000,{SOLUTION}\n"), &["!4000"]);
    assert_read(format!("id,solution\n1,{SOLUTION}\n"), &[SOLUTION]);
    assert_read(format!("1.2E+11,{SOLUTION}\n00015097c6c3,{SOLUTION}\n"), &[SOLUTION; 2]);
}

#[test]
fn a_grid_in_unknown_signs_is_not_taken_for_a_title() {
    let good = rows(PUZZLE, "");
    for between in ["", " ", ","] {
        for blank in
            ["o", "@", "□", "~", "#", "e", if between.is_empty() { "Q" } else { "empty" }, "+", "=", ":"]
        {
            let odd = rows(PUZZLES[2], between).replace('.', blank);
            let found = read(format!("{good}\n{odd}\n{good}"));
            let inner = &found[1..found.len() - 1];
            assert!(
                !inner.is_empty() && inner.iter().all(|result| result.starts_with('!')),
                "{odd}{found:?}"
            );
        }
        assert_refused(rows(PUZZLES[1], between).replace('.', "#"), &["line 1", "r1c1 is \"#\""]);
    }
    let in_kanji = |digit: char| {
        digit
            .to_digit(10)
            .map_or('＿', |digit| "一二三四五六七八九".chars().nth(digit as usize - 1).unwrap())
    };
    let kanji: String = rows(&SOLUTION.chars().map(in_kanji).collect::<String>(), "");
    assert_read(format!("{good}\n{kanji}\n{good}"), &[PUZZLE, "!`symbols`", PUZZLE]);
}

#[test]
fn a_stray_mark_in_any_cell_of_a_sheet_is_named() {
    for (mark, cell) in ["+", "!", "(", ")", ":", "[", "}"]
        .into_iter()
        .flat_map(|mark| [1, 8, 9, 10, 27, 62].map(|cell| (mark, cell)))
    {
        let sheet = rows(&format!("{}{mark}{}", &PUZZLE[..cell], &PUZZLE[cell + 1..]), ",").replace('.', "");
        assert_refused(sheet, &[&format!("r{}c{} is \"{mark}\"", cell / 9 + 1, cell % 9 + 1)]);
    }
}

#[test]
fn digits_counted_from_zero_are_refused_and_mixed_blanks_are_not() {
    let from_zero: String =
        PUZZLE.bytes().map(|byte| char::from(if byte == b'.' { byte } else { byte - 1 })).collect();
    for text in [from_zero.clone(), rows(&from_zero, " "), rows(&from_zero, ",").replace('.', "-1")] {
        assert_refused(text, &["counted from 0"]);
    }
    assert_read(format!("{PUZZLE}\n{from_zero}\n"), &[PUZZLE, "!counted from 0"]);
    assert_one(PUZZLE.replacen('.', "0", 20), PUZZLE, &[]);
}

#[test]
fn boxes_that_are_drawn_or_stated_are_read_unless_the_request_has_its_own() {
    let (grid, tall) = ("..2.1....56......31......35....6.1..", json!({"rows": 3, "cols": 2}));
    let packed = "..2.1.\n...56.\n.....3\n1.....\n.35...\n.6.1..\n";
    let in_pairs =
        |between: &str| each_line(packed, |_, row| [&row[..2], &row[2..4], &row[4..]].join(between));
    let heavy = each_line(packed, |_, row| {
        row.chars().zip("┃│".chars().cycle()).flat_map(|(cell, bar)| [bar, cell]).chain(['┃']).collect()
    });
    for text in [
        in_pairs("|"),
        in_pairs(" ").replacen(" .3\n", " .3\n\n", 1),
        heavy,
        packed.replacen("3\n", "3\n-------\n", 1),
        format!("# box: 3x2\n{packed}"),
        format!("box: 3x2\n{packed}"),
        format!("{packed}Boxes = 2 columns, 3 rows"),
    ] {
        let answer = assert_one(&text, grid, &["box_inferred"]);
        assert_eq!([&answer["box"], &answer["rules"]["box"]], [&tall; 2], "{text}");
    }
    let explicit = post_json(
        "/validate",
        json!({"grid": sample("tall-boxes.txt"), "rules": {"box": {"rows": 2, "cols": 3}}}),
    )
    .ok();
    assert_eq!((&explicit["box"]["rows"], &explicit["notes"]), (&json!(2), &Value::Null));
    assert_refused(format!("box:\n  rows: 3\n  cols: 2\n{packed}"), &["`box` would be ignored"]);
    assert_one(
        each_line(&rows(PUZZLE, ""), |i, row| format!("{}|{}", &row[..i % 4 + 2], &row[i % 4 + 2..])),
        PUZZLE,
        &["rules_ignored"],
    );
    // Cells of any width stand in straight columns.
    assert_eq!(post("/validate", sample("candidates-grid.txt")).ok()["notes"], Value::Null);
    let floats = each_line(&rows(PUZZLE, " ").replace('.', "0"), |_, row| {
        format!("{}|{}|{}", &row[..6], &row[6..12], &row[12..]).replace('4', "4.0")
    });
    assert_one(floats, PUZZLE, &[]);
    assert_one(format!("Killer Sudoku 12\n{}", rows(PUZZLE, "")), PUZZLE, &["rules_ignored"]);
    assert_one(format!("Seven: a toy box\n{}", rows(PUZZLE, "")), PUZZLE, &[]);
}

#[test]
fn links_are_decoded_or_refused() {
    let link = format!("https://example.com/sudoku/#grid={PUZZLE}");
    for progress in
        [&format!("board={SOLUTION}"), &format!("revealed={SOLUTION}"), "marks=.25.38", "ruled_out=..9"]
    {
        assert_one(format!("{link}&{progress}"), PUZZLE, &["text_ignored"]);
    }
    assert_one(format!("https://example.com/sudoku.htm?bd={}", PUZZLE.replace('.', "0")), PUZZLE, &[]);
    assert_one(format!("https://example.com/killer\n{PUZZLE}"), PUZZLE, &["rules_ignored"]);
    assert_refused(format!("https://example.com/Jigsaw-Solver?shape=3&bd={PUZZLE}"), &["variant", "jigsaw"]);
    let with_rules = format!("{link}&rules=%7B%22anti_king%22%3Atrue%7D");
    assert_eq!(
        post("/batch/validate", format!("{with_rules}\n{link}")).ok()["results"],
        json!([{"status": "unsolvable"}, {"status": "unique"}])
    );
    post("/rate", with_rules).problem(422, "no_solution", &[]);
    post("/solve", format!("{link}&rules=%7B%22thermal%22%3A1%7D")).problem(
        422,
        "invalid_rules",
        &["thermal"],
    );
}

#[test]
fn csv_is_read_by_its_own_rules() {
    let [a, b, c] = PUZZLES;
    assert_read(format!("id,puzzle\nno #1,{a}\n#2,{b}\nx#3,{c}\n"), &[a, c]);
    assert_read(format!("id,puzzle\n#1,{a}\n# a comment\n,\n#2,{b}\n"), &[a, b]);
    assert_read(format!("id,puzzle\n{}", format!("#1,{a}\n").repeat(300)), &[a; 300]);
    assert_read(format!("no #1,{a}\nno #2,{b}\n"), &[a, b]);
    assert_read(format!("puzzle;note\n{a};x\n{b};\"one\n\n\"\"two\"\"; 3\"\n{c};x\n"), &[a, b, c]);
    assert_read(format!("\"one\ntwo\",{a}\n\"one\ntwo\",{b}\n"), &[a, b]);
    assert_read(format!("id,grid\n1,\"{}\"\n2,\"{}\"\n", rows(a, " "), rows(b, ",")), &[a, b]);
    assert_read(format!("note,puzzle\n\"open,{a}\n\"x\",{b}\ny\",{c}\n"), &[a, b, c]);
    assert_read(format!("id,puzzle,clues\n1,{a},27\n2,{b},23\nTotal,,50\n"), &[a, b]);
    assert_read(format!("id,puzzle\n1,{a}\n2,{b}\nTotal,{}\n", c.replace('.', "0")), &[a, b]);
    assert_refused(rows(PUZZLE, ",").replacen('4', "#DIV/0!", 1), &["line 1", "r1c1"]);
    post("/batch/solve", sample("records.json").replace("1.2", "NaN")).problem(
        400,
        "malformed_body",
        &["line 6"],
    );
    assert_refused(format!("\"id\",\"puzzle\"\"1\",\"{a}\"\"2\",\"{b}\""), &["--data-binary"]);
}

#[test]
fn a_records_own_rules_size_and_symbols_apply_to_it_alone() {
    let records = [
        json!({"id": 1, "Puzzle": PUZZLE, "rules": {"anti_king": true}}),
        json!({"id": 2, "quiz": PUZZLE, "rules": null}),
        json!({"grid": ".".repeat(64), "size": 8}),
        json!({"grid": "abcdcdabbadcdcb.", "symbols": "abcd"}),
        json!({"puzzle": PUZZLE, "Rules": {"diagonals": true}}),
        json!({"puzzle": PUZZLE, "rule": "x"}),
        json!({"puzzle": PUZZLE, "diagonals": true}),
        json!({"id": 3}),
        json!({"puzzle": PUZZLE, "variant": "killer", "results": 2}),
    ];
    let lines: String = records.iter().map(|record| format!("{record}\n")).collect();
    for text in [lines, json!(records).to_string(), json!({"grids": records}).to_string()] {
        let results = post("/batch/solve", text.clone()).ok()["results"].take();
        let statuses: Vec<&str> =
            results.as_array().unwrap().iter().map(|result| result["status"].as_str().unwrap()).collect();
        assert_eq!(
            statuses.join(" "),
            "unsolvable unique multiple unique invalid invalid conflict invalid unique"
        );
        assert_eq!(
            [&results[3]["solution"], &results[8]["notes"][0]["code"]],
            ["abcdcdabbadcdcba", "rules_ignored"]
        );
        let (_, output, notes) = run(&["solve", "--format", "json"], text);
        assert_eq!(serde_json::from_str::<Value>(&output).unwrap()["results"], results);
        assert!(notes.starts_with("sudokud: puzzle 9: rules_ignored: "), "{notes}");
    }
    let csv = format!(
        "puzzle,rules,size\n{PUZZLE},\"{{\"\"anti_king\"\": true}}\",9\n{PUZZLE},,\n{},,8\n",
        ".".repeat(64)
    );
    assert_eq!(
        post("/batch/validate", csv).ok()["results"],
        json!([{"status": "unsolvable"}, {"status": "unique"}, {"status": "multiple"}])
    );
    assert_read(
        format!("{{\"grid\": \"{PUZZLE}\n{{\"grid\": \"{PUZZLE}\"}}\n{{oops}}\n"),
        &["!line 1", PUZZLE, "!line 3"],
    );
}

#[test]
fn one_grid_routes_take_a_generated_answer_and_no_other_unknown_field() {
    let generated = get("/generate?seed=a");
    for path in ["/solve", "/validate", "/hint", "/rate"] {
        post(path, generated.bytes.clone()).ok();
        post_json(path, json!({"grid": PUZZLE, "id": 1})).problem(400, "invalid_request", &["\"id\""]);
        post(path, sample("records.jsonl")).problem(422, "invalid_grid", &["/batch/solve"]);
    }
}

#[test]
fn validate_echoes_the_rules_as_they_were_understood() {
    let rules = json!({"regions": "XXYY XXYY AABB AABB", "windows": false, "cages": [{"cells": ["r1c2"]}]});
    let echo = post_json("/validate", json!({"grid": ".".repeat(16), "rules": rules})).ok()["rules"].take();
    let regions = [[0, 0, 1, 1], [0, 0, 1, 1], [2, 2, 3, 3], [2, 2, 3, 3]];
    assert_eq!(echo, json!({"regions": regions, "cages": [{"cells": [{"row": 0, "col": 1}]}]}));
    assert_eq!(post_json("/validate", json!({"grid": ".".repeat(16), "rules": echo})).ok()["rules"], echo);
}

#[test]
fn saved_games_are_read_with_their_entries() {
    let entered = PUZZLE.replacen("4.", "42", 1);
    assert_one(format!("{}\nI012\nE02005\n", rows(PUZZLE, "")), &entered, &["entries_read", "rules_ignored"]);
    assert_refused(format!("{}I005\n", rows(PUZZLE, "")), &["line 10", "r1c1"]);
    assert_one(PUZZLE.replacen("4.", "4+2", 1), &entered, &["entries_read"]);
    assert_one(
        format!("[Puzzle]\n{}[State]\n{}", rows(PUZZLE, ""), rows(&entered, "")),
        PUZZLE,
        &["text_ignored"],
    );
    assert_one(rows(PUZZLE, " ").replacen('.', "u2", 1).replace('.', "1259"), &entered, &["entries_read"]);
    let cell = |digit: &u8| format!("{digit}|-|{}|", u8::from(*digit == 0));
    let saved: String = oracle::digits(PUZZLE).iter().map(cell).collect();
    assert_one(
        format!(
            "<opensudoku version=\"2\"><folder><game data=\"version: 1&#10;{saved}\"/></folder></opensudoku>"
        ),
        PUZZLE,
        &[],
    );
    post("/batch/solve", sample("open-sudoku.xml")[..250].to_string()).problem(
        400,
        "malformed_body",
        &["XML"],
    );
}

#[test]
fn other_blanks_arrays_and_letters_are_read() {
    for puzzle in PUZZLES {
        let zeros = puzzle.replace('.', "0");
        let spaced = puzzle.replace('.', " ");
        let in_braces = each_line(&rows(&zeros, ", "), |_, row| format!("{{{row},}},"));
        for text in [
            rows(puzzle, " ").replace('.', "-1"),
            rows(puzzle, ";").replace('.', "-1.0"),
            format!("int grid[81] = {{\n{}}};", rows(&zeros, ", ").replace('\n', ",\n")),
            format!("{{\n{in_braces}}}"),
            each_line(&in_braces, |i, row| format!("{row} // row {i}")),
            format!("int[][] grid = new int[][] {{{}}};", in_braces.replace('\n', " ")),
            format!("int grid[81] = {{{}}};", rows(&zeros, ",").replace('\n', ",")),
            each_line(&rows(puzzle, ""), |i, row| format!("{i}. {row}")),
            each_line(&rows(puzzle, " "), |i, row| format!("{i}. {row}")),
            each_line(&rows(puzzle, " "), |i, row| format!("{i}) {row}")),
            rows(&zeros, "E+00,").replace('\n', "E+00\n"),
            json!(rows(&spaced, "").lines().collect::<Vec<_>>()).to_string(),
        ] {
            assert_one(text, puzzle, &[]);
        }
        for text in [
            rows(&spaced, ""),
            rows(&spaced, " "),
            format!("{spaced}\n"),
            json!({"grid": spaced}).to_string(),
        ] {
            assert_one(text, puzzle, &["blanks_inferred"]);
        }
        let lettered: String =
            puzzle.bytes().map(|byte| char::from(if byte == b'.' { byte } else { byte + 16 })).collect();
        assert_one(rows(&lettered, " "), puzzle, &["symbols_inferred"]);
    }
    assert_refused(sample("space-blanks.txt").replacen(" 6  ", "6  ", 1), &["line 3", "as long"]);
}

#[test]
fn errors_name_the_real_fault() {
    for between in ["", " ", ","] {
        assert_refused(rows(PUZZLE, between).replacen('1', "zz", 1), &["line 1"]);
        assert!(!post("/solve", rows(PUZZLE, between).replacen('1', "zz", 1)).text().contains("8 rows"));
    }
    for (sign, name) in [(",", "a comma"), (" ", "a space")] {
        for place in [1, 2, 3, 4, 10, 16, 40, 70, 79, 80] {
            assert_refused(
                format!("{}{sign}{}", &PUZZLE[..place], &PUZZLE[place..]),
                &[&format!("{name} after cell {place}")],
            );
        }
    }
    let labelled = read(sample("labelled-8x8.csv"));
    assert_eq!(read(sample("labelled-8x8.csv").replace('\n', ",\n")), labelled);
    assert_eq!(read(sample("labelled-8x8.csv") + ",,,,,,,,\n"), labelled);
    let sheet = rows(&PUZZLE.replace('.', "0"), ",");
    assert_one(format!("{sheet}11,24,13,23,8,12,4,16,18\n"), PUZZLE, &["text_ignored"]);
    assert_read(format!("{sheet}\n11,24,13,23,8,12,4,16,18\n"), &[PUZZLE]);
    assert_refused(
        format!("{} {}", &sheet.replace([',', '\n'], "")[..5], &sheet.replace([',', '\n'], "")[5..]),
        &["a space"],
    );
    assert_read(format!("{sheet}\nTotal,24,13,23,8,12,4,16,18\n"), &[PUZZLE]);
}

#[test]
fn a_short_grid_among_many_without_gaps_costs_few_results() {
    for (count, short) in [(3, 1), (8, 0), (8, 7), (300, 2), (300, 64), (300, 130), (300, 298)] {
        let puzzles: Vec<&str> = TYPICAL.lines().take(count).collect();
        let text: String = puzzles
            .iter()
            .enumerate()
            .map(|(i, puzzle)| rows(&puzzle[if i == short { 9 } else { 0 }..], ""))
            .collect();
        let found = read(text);
        assert!(found.len() == count && found[short].contains("8 rows"), "{count} {short}: {}", found.len());
        let wrong = (0..count).filter(|&i| found[i] != puzzles[i]);
        assert!(
            wrong.clone().all(|i| found[i].starts_with('!')) && wrong.count() <= 2,
            "{count} {short}: {found:?}"
        );
    }
}

#[test]
fn labels_never_become_cells_nor_shift_them() {
    let small = ["...3..", "..32..", "....2.", ".3....", "..16..", "..4..."];
    let spread = |row: &str, between: &str| Vec::from_iter(row.chars().map(String::from)).join(between);
    let labelled =
        String::from_iter((0..).zip(small).map(|(label, row)| format!("{label}\t{}\t\n", spread(row, "\t"))));
    let table = "| 1 | 2 | 3 | 4 |\n|---|---|---|---|\n| 1 | _ | _ | 4 |\n| _ | _ | _ | _ |\n| _ | 2 | _ | _ |\n| 3 | _ | _ | _ |";
    let numbered = String::from_iter(
        (1..).zip(rows(PUZZLE, " ").lines()).map(|(label, row)| format!("{label} {row}\n")),
    );
    for (text, cells) in [
        (format!("\t0\t1\t2\t3\t4\t5\n{labelled}"), small.concat()),
        (small.join("\n").replace('.', "*"), small.concat()),
        (table.into(), "1..4.....2..3...".into()),
        (format!("2031-05-01\n  1 2 3 4 5 6 7 8 9\n{numbered}"), PUZZLE.into()),
        (format!("layout: portrait\n{PUZZLE}"), PUZZLE.into()),
    ] {
        assert_eq!(read(text.as_bytes()), [cells], "{text}");
    }
}
