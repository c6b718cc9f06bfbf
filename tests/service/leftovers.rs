//! What stands beside a puzzle is read, noted or refused, and other programs' formats are named.

use serde_json::{Value, json};

use crate::reading::*;
use crate::support::*;

const LAYOUT: &str = "AAAABBBCCAAABBBCCCAADBBBCCCDDDDEEEFCDDDEEEFFFGDEEEFFFFGGGHHHFIIGGGHHHIIIGGHHHIIII";

fn results(path: &str, body: impl Into<Vec<u8>>) -> Vec<Value> {
    post(path, body.into()).ok()["results"].as_array().unwrap().clone()
}

fn codes(result: &Value) -> Vec<&str> {
    result["notes"].as_array().into_iter().flatten().map(|note| note["code"].as_str().unwrap()).collect()
}

#[test]
fn the_brought_files_give_their_results() {
    let expected: Value = serde_json::from_str(include_str!("../forms/brought.json")).unwrap();
    for (path, bytes) in forms("brought") {
        let name = path.file_name().unwrap().to_str().unwrap();
        let refusal = match name {
            "short-link.txt" => Some(("invalid_grid", "short link")),
            "penpa-link.txt" => Some(("unsupported", "Penpa")),
            "ksudoku.xml" => Some(("invalid_grid", "KSudoku")),
            "workbook.xlsx" => Some(("invalid_grid", "workbook")),
            "photo.png" => Some(("invalid_grid", "picture")),
            _ => None,
        };
        if let Some((code, words)) = refusal {
            post("/solve", bytes).problem(422, code, &[words]);
            let (status, output, _) = run(&["solve", path.to_str().unwrap()], "");
            assert!(status == 1 && output.contains(words), "{name}: {output}");
            continue;
        }
        let found = results("/batch/validate", bytes.clone());
        match (&expected[name]["grids"], name) {
            (Value::Array(grids), _) => {
                assert_eq!(json!(read(&bytes)), json!(grids), "{name}");
                assert!(found.iter().all(|result| !codes(result).contains(&"rules_ignored")), "{name}");
            }
            (_, "givens-in-a-batch.json") => {
                assert_eq!(found, vec![json!({"status": "unique", "mistakes": []}); 2])
            }
            _ if name.starts_with("jigsaw") => assert_eq!(codes(&found[0]), ["regions_inferred"], "{name}"),
            _ => assert_eq!(codes(&found[0]), ["rules_ignored"], "{name}"),
        }
    }
}

#[test]
fn a_jigsaws_layout_is_read_wherever_it_stands() {
    let regions =
        post_json("/validate", json!({"grid": PUZZLE, "rules": {"regions": LAYOUT}})).ok()["rules"].take();
    let from = |first: u8| LAYOUT.bytes().map(|label| char::from(label - b'A' + first)).collect::<String>();
    for layout in [b'A', b'a', b'0', b'1'].map(from) {
        for text in [
            format!("{PUZZLE} {layout}"),
            format!("{layout};{PUZZLE}\n"),
            format!("{PUZZLE}\n{layout}\n"),
            format!("{PUZZLE}\nLayout: {layout}\n"),
            format!("{PUZZLE}\n\n{}", rows(&layout, " ")),
            format!("{}\n{}", rows(PUZZLE, ""), rows(&layout, "")),
            format!("id,puzzle,shape\n1,{PUZZLE},{layout}\n"),
            json!([{"puzzle": PUZZLE, "map": rows(&layout, "").lines().collect::<Vec<_>>()}]).to_string(),
        ] {
            assert_eq!(assert_one(&text, PUZZLE, &["regions_inferred"])["rules"], regions, "{text}");
        }
        // Far enough into a file for the inner loops.
        for each in [format!("{PUZZLE}\n{layout}\n"), format!("{PUZZLE},{layout}\n")] {
            let found = results("/batch/validate", each.repeat(20));
            assert!(
                found.len() == 20 && found.iter().all(|result| codes(result) == ["regions_inferred"]),
                "{each}"
            );
        }
    }
    assert_one(format!("{PUZZLE} {}", LAYOUT.replacen('A', "I", 1)), PUZZLE, &["rules_ignored"]);
    assert_one(format!("{PUZZLE} {}", &LAYOUT[1..]), PUZZLE, &["rules_ignored"]);
    assert_one(format!("{PUZZLE} {SOLUTION}"), PUZZLE, &[]);
}

#[test]
fn every_rule_of_ours_is_noticed_by_its_name() {
    let names = |body: Value, before: &str| {
        let detail = post_json("/solve", json!({"grid": PUZZLE, "rules": body})).text();
        let listed = detail.split(before).nth(1).unwrap().split('"').next().unwrap();
        listed
            .split(", ")
            .filter(|&name| name != "box" && name != "any")
            .map(String::from)
            .collect::<Vec<_>>()
    };
    let mut all = names(json!({"x": 1}), "the known ones are ");
    all.extend(names(json!({"constraints": [{"rule": "x"}]}), "the known ones are "));
    assert!(all.len() > 35, "{all:?}");
    for name in all.iter().map(|name| name.replace('_', " ")) {
        assert_one(format!("{name} Sudoku 12\n{}", rows(PUZZLE, "")), PUZZLE, &["rules_ignored"]);
    }
}

#[test]
fn rules_in_words_get_a_note_wherever_they_stand() {
    for words in [
        "Anti-Knight",
        "Thermometers rise from the bulb",
        "Digits in grey cells are odd",
        "Rules: no two neighbours are prime",
        "R1C1 > R1C2",
        "German Whispers",
        "Normal sudoku rules apply. Corners are odd.",
        "Adjacent digits cannot differ by 1",
        "Extra rule: the corners are alike",
    ] {
        for text in [
            format!("{words}\n{PUZZLE}\n"),
            format!("# {words}\n{}", rows(PUZZLE, " ")),
            format!("{}\n{words}\n", rows(PUZZLE, " ")),
            format!("{PUZZLE}\n{words}\n"),
            format!("{PUZZLE} {words}\n"),
            format!("{PUZZLE} # {words}\n"),
            format!("puzzle,remark\n{PUZZLE},{words}\n"),
            json!([{"puzzle": PUZZLE, "remark": words}]).to_string(),
            json!([{"puzzle": PUZZLE, "rules": words}]).to_string(),
        ] {
            assert_one(text, PUZZLE, &["rules_ignored"]);
        }
        let table =
            format!("puzzle,remark\n{}{PUZZLE},{words}\n{PUZZLE},\n", format!("{PUZZLE},easy\n").repeat(9));
        let noted: Vec<usize> =
            results("/batch/solve", table).iter().map(|result| codes(result).len()).collect();
        assert_eq!(noted, [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0], "{words}");
    }
    assert_one(format!("puzzle,thermos\n{PUZZLE},1-2-3\n"), PUZZLE, &["rules_ignored"]);
    let grid = rows(PUZZLE, "");
    for heading in ["Rules:", "## Rules"] {
        assert_one(format!("{grid}\n{heading}\n\nNo 1 is beside a 2.\n"), PUZZLE, &["rules_ignored"]);
    }
    assert_one(json!([{"puzzle": PUZZLE, "sums": [[10, 0, 1]]}]).to_string(), PUZZLE, &["rules_ignored"]);
    for (text, noted) in [
        (format!("Grid 1\n{grid}Killer 2\n{grid}Grid 3\n{grid}"), [0, 1, 0]),
        (format!("{grid}\n{grid}Killer\n\n{grid}"), [0, 1, 0]),
    ] {
        let found: Vec<usize> =
            results("/batch/solve", text).iter().map(|result| codes(result).len()).collect();
        assert_eq!(found, noted);
    }
}

#[test]
fn ordinary_titles_and_columns_get_no_note() {
    for title in [
        "9x9 Sudoku",
        "Sudoku 9x9",
        "9 x 9 Sudoku",
        "rules: normal sudoku",
        "Rules: Normal Sudoku rules apply.",
        "Even harder than yesterday",
        "Fill each row, column and box with the digits 1 to 9",
        "Group 3",
        "Rules: Fill each row, column and 3x3 box with the digits 1-9.",
        "Rules:\n- Normal sudoku rules apply.",
        "Variant: classic",
        "Symmetry: diagonal",
        "Source: https://sudokupad.app/abc123",
    ] {
        assert_one(format!("{title}\n{}", rows(PUZZLE, "")), PUZZLE, &[]);
    }
    for words in ["4.0 hard skyscraper", "even harder"] {
        assert_eq!(
            results("/batch/validate", format!("{PUZZLE} {words}\n").repeat(3)),
            vec![json!({"status": "unique"}); 3]
        );
    }
    assert_one(format!("puzzle,sum,hardest,rules,killer\n{PUZZLE},3,skyscraper,classic,no\n"), PUZZLE, &[]);
    assert_one(
        json!([{"title": "Diagonal 3", "grid": PUZZLE, "rules": {"diagonals": true}}]).to_string(),
        PUZZLE,
        &[],
    );
}

#[test]
fn an_error_keeps_the_notes() {
    let text = format!("Killer\n{}", PUZZLE.replacen("4.", "43", 1));
    for path in ["/solve", "/hint", "/rate", "/render?show_solution=true"] {
        assert_eq!(
            codes(&post(path, text.clone()).problem(422, "unsupported", &["killer"])),
            ["rules_ignored"],
            "{path}"
        );
    }
    assert!(sudokud::answer("solve", &text).unwrap_err().contains("rules_ignored"));
    assert_eq!(codes(&results("/batch/solve", format!("Killer\n{}", &PUZZLE[1..]))[0]), ["rules_ignored"]);
}

#[test]
fn a_records_givens_give_its_mistakes() {
    let board = PUZZLE.replacen("4..", "425", 1);
    let mistakes = json!([{"row": 0, "col": 2, "digit": 5, "kind": "entry"}]);
    let record = json!({"board": board, "givens": PUZZLE});
    let csv = format!("givens,board\n{}", format!("{PUZZLE},{board}\n").repeat(3));
    for path in ["/batch/validate", "/batch/solve"] {
        for body in [json!({"grids": [record]}).to_string(), format!("{record}\n{record}\n"), csv.clone()] {
            assert!(results(path, body).iter().all(|result| result["mistakes"] == mistakes), "{path}");
        }
    }
    assert_eq!(post_json("/validate", json!([record])).ok()["mistakes"], mistakes);
    let (_, table, _) = run(&["validate", "--format", "csv"], &csv);
    assert!(
        table.lines().next().unwrap().ends_with(",sudokud_mistakes") && table.contains("entry"),
        "{table}"
    );
    assert!(run(&["validate"], &csv).2.contains("1 mistake"));
    assert_eq!(codes(&results("/batch/rate", record.to_string())[0]), ["text_ignored"]);
    assert_eq!(
        post_json("/validate", json!([{"initial_board": PUZZLE, "board": board}])).ok()["mistakes"],
        mistakes
    );
    let others = [json!({"grid": PUZZLES[1], "givens": PUZZLE}), json!({"grid": PUZZLE, "givens": 27})];
    let found = results("/batch/validate", json!(others).to_string());
    assert!(found[0]["detail"].as_str().unwrap().contains("r1c1 is 4 in `givens`"), "{}", found[0]);
    assert_eq!(found[1], json!({"status": "unique"}));
}

#[test]
fn a_solved_grid_beside_its_puzzle_is_not_read_in_its_place() {
    for name in ["task", "masked", "start"] {
        assert_one(json!([{"grid": SOLUTION, name: PUZZLE}]).to_string(), PUZZLE, &["text_ignored"]);
        assert_one(format!("grid,{name}\n{SOLUTION},{PUZZLE}\n"), PUZZLE, &["text_ignored"]);
    }
    assert_one(json!([{"grid": SOLUTION, "task": PUZZLES[1]}]).to_string(), SOLUTION, &["rules_ignored"]);
    assert_read(format!("{SOLUTION},no #1,{PUZZLE}\n").repeat(2), &[PUZZLE; 2]);
}

#[test]
fn a_records_last_fields_count_however_many_come_first() {
    let first: String = (0..5000).map(|number| format!("\"f{number}\":0,")).collect();
    let record = format!(r#"{{{first}"puzzle":"{PUZZLE}","rules":{{"anti_king":true}}}}"#);
    assert_eq!(results("/batch/solve", record.clone()), [json!({"status": "unsolvable"})]);
    assert!(run(&["solve", "--format", "csv"], record).1.contains("f4999,puzzle,rules,"));
}

#[test]
fn other_programs_formats_are_named() {
    let latex = format!(
        "Here it is:\n\\begin{{array}}{{ccccccccc}}\n{}",
        rows(PUZZLE, " & ").replace('\n', " \\\\\n")
    );
    for (text, code, name) in [
        (latex.as_bytes(), "invalid_grid", "LaTeX"),
        (b"3x3:4f1d3a2d6h8a1a6a4b9b8_3a2a7_1_6_9d3f4_6d4d7b7_6a1a3_8", "invalid_grid", "Solo"),
        (b"3x3db#518926453182730", "invalid_grid", "Solo"),
        (b".~R1C1_4~R1C8_1.Thermo~R1C2~R1C3", "invalid_grid", "Interactive Sudoku Solver"),
        (b"https://sigh.github.io/Interactive-Sudoku-Solver/?q=.%7ER1C1_4", "unsupported", "Interactive"),
        (b"https://sigh.github.io/Interactive-Sudoku-Solver/?q=.AntiKnight", "unsupported", "Interactive"),
        (
            format!("https://sigh.github.io/Interactive-Sudoku-Solver/?q=.Jigsaw~{SOLUTION}.~R1C1_4")
                .as_bytes(),
            "unsupported",
            "Interactive Sudoku Solver",
        ),
        (b"https://tinyurl.com/2p8xk3vz", "invalid_grid", "short link"),
        (b"https://app.crackingthecryptic.com/sudoku/RRf6bgb9GG", "invalid_grid", "short link"),
        (format!("https://sudokupad.app/scl{}", "Ab3".repeat(40)).as_bytes(), "unsupported", "SudokuPad"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF\0", "invalid_grid", "picture"),
        (b"%PDF-1.7\n", "invalid_grid", "PDF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "invalid_grid", "workbook"),
    ] {
        post("/solve", text.to_vec()).problem(422, code, &[name, "can't be read; "]);
        assert!(run(&["solve"], text).1.contains(name), "{name}");
    }
}

#[test]
fn packed_puzzles_are_read_with_any_prefix() {
    let link = include_str!("../forms/brought/sudokupad-fpuz.txt").trim();
    let packed = link.split_once("fpuz").unwrap().1;
    for prefix in ["", "fpuz", "fpuzzles", "https://sudokupad.app/?puzzleid=fpuzzles", "Try this: "] {
        assert_one(format!("{prefix}{packed}"), PUZZLE, &[]);
    }
    let mut puzzle = json!({"size": 4, "grid": vec![vec![json!({"highlightArray": ["#f00"]}); 4]; 4],
        "fogofwar": ["R1C1"], "triggereffect": [{}], "metadata": {"title": "Fog"},
        "cage": [{"cells": ["R1C1"], "value": "FOGLIGHT"}, {"value": "msgcorrect: Well done"}]});
    assert_one(puzzle.to_string(), &".".repeat(16), &[]);
    puzzle["metadata"]["rules"] = "Cages sum to their totals".into();
    assert_one(puzzle.to_string(), &".".repeat(16), &["rules_ignored"]);
    puzzle["metadata"] = json!({"antiknight": true});
    assert_one(puzzle.to_string(), &".".repeat(16), &["rules_ignored"]);
}

#[test]
fn a_clipboard_of_three_parts_is_one_puzzle() {
    let puzzle = include_str!("../forms/one/simple-sudoku-clipboard.txt");
    let board = puzzle.replacen("|4..|", "|42.|", 1);
    let marks =
        include_str!("../forms/reported/candidates-grid.txt").replace('.', "*").replacen("2357 ", "2    ", 1);
    for text in [format!("{puzzle}\n\n{board}\n\n{marks}"), format!("{puzzle}\n{marks}")] {
        assert_one(&text, PUZZLE, &["text_ignored"]);
        assert_read(format!("{text}\n{text}"), &[PUZZLE; 2]);
    }
    assert_eq!(read(format!("{puzzle}\n{board}")).len(), 2);
}

#[test]
fn a_header_alone_is_a_table_without_rows() {
    assert_eq!(results("/batch/solve", "id,puzzle\n"), [] as [Value; 0]);
    let header = "id,puzzle,sudokud_status,sudokud_detail,sudokud_notes\n";
    assert_eq!(
        send(&ROUTER, "POST", "/batch/validate", &[("accept", "text/csv")], "id,puzzle\n").text(),
        header
    );
    let (status, output, _) = run(&["validate", "--format", "csv"], "id,puzzle\n");
    assert_eq!((status, &*output), (0, header));
}

#[test]
fn bytes_that_are_not_utf_8_are_never_replaced_in_silence() {
    let in_windows_1252: Vec<u8> =
        rows(PUZZLE, "").bytes().map(|byte| if byte == b'.' { 0xb7 } else { byte }).collect();
    post("/solve", in_windows_1252).problem(422, "invalid_grid", &["r1c2", "save the file as UTF-8"]);
    let table = [b"name,puzzle\ncaf\xe9,", PUZZLE.as_bytes()].concat();
    assert!(run(&["solve", "--format", "jsonl"], table).1.contains("aren't UTF-8"));
}

#[test]
fn markdown_is_read_whatever_its_marks() {
    let table = include_str!("../forms/brought/bold-table.md");
    for between in ["", "-----------\n"] {
        assert_read([table; 3].join(between), &[PUZZLE; 3]);
    }
    for mark in ["__", "*"] {
        assert_one(table.replace("**", mark), PUZZLE, &[]);
    }
    let listed: String =
        rows(PUZZLE, " ").lines().map(|row| format!("- {}\n", row.replace('.', "-"))).collect();
    assert_one(listed, PUZZLE, &[]);
}

#[test]
fn a_damaged_line_is_not_taken_for_a_wrapped_one() {
    assert_read(format!("{PUZZLE}\n{}\n7\n", &PUZZLE[..80]), &[PUZZLE, "!80 cells", "!"]);
    assert_refused(format!("{}\n2024\n", &PUZZLE[..77]), &["77 cells"]);
    assert_refused(format!("{}\n{}\n", &PUZZLE[..76], &PUZZLE[76..]).repeat(2), &["/batch/solve"]);
}

#[test]
fn a_record_of_several_lines_is_no_comment() {
    let [a, b, _] = PUZZLES;
    assert_read(format!("id,note,puzzle\n1,c,{a}\n#2,\"a\nb\",{b}\n"), &[a, b]);
    assert_read(format!("id,puzzle,note\n#1,{a},\"a\nb\"\n2,{b},c\n"), &[a, b]);
}
