//! Data sets, as CSV and JSON Lines: their columns come back, and ours follow.

use std::io::Write;

use serde_json::{Value, json};

use crate::support::*;

fn accepting(media_type: &str, path: &str, body: impl Into<Vec<u8>>) -> Answer {
    let method = if path.contains("generate") { "GET" } else { "POST" };
    let answer = send(&router(&[]), method, path, &[("accept", media_type)], body.into());
    assert!(
        answer.status == 200 && answer.header("content-type").starts_with(media_type),
        "{}",
        answer.text()
    );
    answer
}

fn table(bytes: impl AsRef<[u8]>) -> Vec<Vec<Vec<u8>>> {
    let reader = csv::ReaderBuilder::new().has_headers(false).from_reader(bytes.as_ref());
    reader.into_byte_records().map(|record| record.unwrap().iter().map(Vec::from).collect()).collect()
}

fn column(table: &[Vec<Vec<u8>>], name: &str) -> Vec<String> {
    let place = table[0].iter().position(|each| each == name.as_bytes()).expect(name);
    table[1..].iter().map(|row| String::from_utf8_lossy(&row[place]).into()).collect()
}

fn records(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn columns_come_back_byte_for_byte_on_every_route_and_command() {
    let remarks: [&[u8]; 8] =
        [b"plain", b"\"a, \"\"b\"\"\"", b"\"two\r\nlines\"", b"caf\xe9", b" 007 ", b"=1+1", b"a # b", b""];
    let mut file = b"id,puzzle,remark\n".to_vec();
    for (id, remark) in remarks.iter().enumerate() {
        let puzzle = if id == 4 { "123" } else { PUZZLES[id % 3] };
        file.extend([format!("0{id},{puzzle},").as_bytes(), remark, b"\n"].concat());
    }
    for operation in ["solve", "validate", "rate", "canonical"] {
        let mut child = command(&[operation, "--format", "csv"]).spawn().unwrap();
        child.stdin.take().unwrap().write_all(&file).unwrap();
        let printed = child.wait_with_output().unwrap();
        assert_eq!(printed.status.code(), Some(1));
        assert_eq!(printed.stdout, accepting("text/csv", &format!("/batch/{operation}"), file.clone()).bytes);
        let result = table(printed.stdout);
        assert_eq!(
            result.iter().map(|row| row[..3].to_vec()).collect::<Vec<_>>(),
            table(&file),
            "{operation}"
        );
        assert!(result[0][3..].iter().all(|name| name.starts_with(b"sudokud_")));
        assert_eq!(column(&result, "sudokud_status")[4], "invalid");
    }
}

#[test]
fn json_values_keep_their_spelling_and_order() {
    let own =
        format!(r#"{{"z":1.50,"puzzle":"{PUZZLE}","big":12345678901234567890123,"a":{{"b":["\u00e9"]}}"#);
    let (status, output, _) = run(&["solve", "--format", "jsonl"], format!("{own}}}\n{own}}}\n"));
    assert!(status == 0 && output.lines().all(|line| line.starts_with(&own)), "{output}");
    assert_eq!(records(&output)[1]["sudokud_solution"], SOLUTION);
    assert_eq!(run(&["solve", "--format", "jsonl"], format!("# a comment\n{own}}}\n{own}}}\n")).1, output);
    let (_, bare, _) = run(&["solve", "--format", "jsonl"], PUZZLE);
    assert_eq!(records(&bare)[0]["solution"], SOLUTION);
}

#[test]
fn a_later_records_other_fields_get_a_note() {
    let file =
        format!("{}\n{}\n", json!({"id": 1, "puzzle": PUZZLE}), json!({"puzzle": PUZZLE, "author": "x"}));
    let result = table(accepting("text/csv", "/batch/solve", file).bytes);
    assert_eq!(column(&result, "id"), ["1", ""]);
    let notes = column(&result, "sudokud_notes");
    assert!(notes[0].is_empty() && notes[1].contains("author"), "{notes:?}");
}

#[test]
fn a_second_pass_replaces_the_columns_of_the_first() {
    for format in ["csv", "jsonl"] {
        let once =
            run(&["solve", "--format", format], format!("id,puzzle\n1,{PUZZLE}\n2,{}\n", PUZZLES[1])).1;
        assert_eq!(run(&["solve", "--format", format], &once).1, once);
        let rated = run(&["rate", "--format", format], &once).1;
        assert!(rated.contains("sudokud_rating") && rated.contains(SOLUTION), "{rated}");
    }
}

#[test]
fn the_solution_column_is_checked() {
    let (blank, ones) = (".".repeat(81), "1".repeat(81));
    let pairs =
        [(PUZZLE, SOLUTION), (PUZZLE, &*ones), (PUZZLE, SOLUTIONS[1]), (PUZZLE, PUZZLE), (&*blank, SOLUTION)];
    let file = |count| {
        pairs[..count].iter().fold("puzzle,solution\n".to_string(), |file, (a, b)| format!("{file}{a},{b}\n"))
    };
    for operation in ["solve", "validate"] {
        let (status, output, _) = run(&[operation, "--format", "csv"], file(5));
        assert_eq!(
            column(&table(output), "sudokud_solution_matches"),
            ["true", "false", "false", "false", "true"]
        );
        assert_eq!(
            (status, run(&[operation, "--format", "jsonl"], file(1)).0, run(&[operation], file(2)).0),
            (1, 0, i32::from(operation == "validate"))
        );
    }
}

#[test]
fn nothing_that_is_added_starts_a_formula() {
    let symbols = ["solve", "--format", "csv", "--size", "4", "--symbols", "@xab"];
    let outputs = [
        run(&symbols, "@.a....xb..@.x..\n").1,
        run(&["generate", "--format", "csv", "--seed", "=SUM(A1)"], "").1,
        run(&["generate", "--format", "csv", "--seed=-1"], "").1,
        run(&["solve", "--format", "csv"], format!("{PUZZLE}\n=HYPERLINK({}\n", &PUZZLE[2..])).1,
    ];
    for output in outputs {
        let result = table(&output);
        assert!(result.len() > 1, "{output}");
        assert!(
            result
                .concat()
                .iter()
                .all(|field| field.first().is_none_or(|first| !b"=+-@\t\r".contains(first))),
            "{output}"
        );
    }
}

#[test]
fn a_batch_is_rated_as_each_puzzle_is() {
    let results =
        post_json("/batch/rate", json!({"grids": [PUZZLES[0], PUZZLES[1], ".".repeat(81)], "explain": true}))
            .ok();
    for (index, puzzle) in PUZZLES[..2].iter().enumerate() {
        let alone = post("/rate?explain=true", *puzzle).ok();
        for field in ["rating", "difficulty", "hardest", "exact", "steps"] {
            assert_eq!(results["results"][index][field], alone[field], "{field}");
        }
    }
    assert_eq!(results["results"][2]["status"], "multiple");
}

#[test]
fn a_series_has_the_seeds_of_the_command() {
    let served = accepting("application/x-ndjson", "/batch/generate?count=3&seed=a&size=6", "").text();
    assert_eq!(
        served,
        run(&["generate", "--count", "3", "--seed", "a", "--size", "6", "--format", "jsonl"], "").1
    );
    assert_eq!(records(&served)[2], get("/generate?seed=a-3&size=6").ok());
    get("/batch/generate?count=10001").problem(400, "invalid_request", &["10"]);
}

#[test]
fn distinct_passes_over_repeats() {
    let grids = |more: &str| {
        column(
            &table(
                accepting(
                    "text/csv",
                    &format!("/batch/generate?size=4&seed=a&time_limit_ms=30000&{more}"),
                    "",
                )
                .bytes,
            ),
            "grid",
        )
    };
    let (mut all, mut seen) = (grids("count=150"), std::collections::HashSet::new());
    all.retain(|grid| seen.insert(grid.clone()));
    assert!(all.len() < 150);
    assert_eq!(grids(&format!("count={}&distinct=true", all.len())), all);
}
