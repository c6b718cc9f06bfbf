use std::io::{BufRead, BufReader, Write};

use serde_json::Value;

use crate::support::*;

#[test]
fn nine_rows_in_give_nine_rows_out() {
    assert_eq!(
        run(&["solve"], rows(&PUZZLE.replace('.', "0"), " ")),
        (0, rows(SOLUTION, " "), String::new())
    );
    let two = format!("{}\n{}", rows(PUZZLES[0], ""), rows(PUZZLES[1], ""));
    assert_eq!(run(&["solve"], two).1, format!("{}\n{}", rows(SOLUTIONS[0], " "), rows(SOLUTIONS[1], " ")));
}

#[test]
fn output_equals_that_of_the_batch_routes_on_any_number_of_threads() {
    let input = format!("{}oops\n{}", TYPICAL.repeat(35), ".".repeat(81));
    let over_http = |path, accept| send(&ROUTER, "POST", path, &[("accept", accept)], input.clone()).text();
    for threads in ["1", "3"] {
        assert!(
            run(&["solve", "--threads", threads], &input)
                == (1, over_http("/batch/solve", "text/plain"), String::new())
        );
        assert!(
            run(&["validate", "--threads", threads], gzip(input.as_bytes())).1
                == over_http("/batch/validate", "text/plain")
        );
    }
    assert!(run(&["solve", "--format", "json"], &input).1 == over_http("/batch/solve", "*/*"));
}

#[test]
fn long_json_is_streamed() {
    let grids = serde_json::json!(TYPICAL.repeat(30).lines().collect::<Vec<_>>());
    let one_a_line: String =
        TYPICAL.repeat(30).lines().map(|grid| format!("{{\"grid\": \"{grid}\"}}\n")).collect();
    for input in [grids.to_string(), format!("{{\"grids\": {grids}}}"), one_a_line] {
        let (status, output, _) = run(&["validate"], input);
        assert!(status == 0 && output == TYPICAL.repeat(30).replace('\n', " unique\n"));
    }
}

#[test]
fn the_exit_status_tells_what_happened() {
    assert_eq!(run(&["solve"], ".".repeat(81)).0, 0);
    assert_eq!(run(&["solve"], PUZZLE.replacen("4.", "43", 1)).0, 1);
    assert_eq!(
        run(&["solve"], ""),
        (0, String::new(), "sudokud: there is no puzzle in standard input\n".into())
    );
    assert!(run(&["solve"], "# only a comment\n").2.contains("no puzzle"));
    assert_eq!(
        serde_json::from_str::<Value>(&run(&["solve", "--format", "json"], "").1).unwrap()["results"],
        serde_json::json!([])
    );
    assert_eq!(run(&["solve", "--threads", "0"], "").0, 2);
    let (status, _, complaint) = run(&["solve", "no-such-file"], "");
    assert!(status == 2 && complaint.contains("no-such-file"), "{complaint}");
}

#[test]
fn a_line_is_answered_at_once_and_a_closed_pipe_ends_quietly() {
    let mut child = command(&["solve"]).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(format!("{PUZZLE}\n").as_bytes()).unwrap();
    let mut first = String::new();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut first).unwrap();
    assert_eq!(first, format!("{SOLUTION} unique\n"));
    while stdin.write_all(TYPICAL.as_bytes()).is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn help_that_cannot_be_written_is_an_error() {
    for arguments in [&["--help"][..], &["solve", "-h"], &["--version"]] {
        let full = std::fs::File::create("/dev/full").unwrap();
        assert_eq!(command(arguments).stdout(full).output().unwrap().status.code(), Some(2));
        assert_eq!(run(arguments, "").0, 0);
    }
}
