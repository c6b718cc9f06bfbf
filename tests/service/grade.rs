//! Grading answers, in whatever text they come.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::agreement::{full_board, full_grid, other_boards};
use crate::checker::{GAP, KINDS, Ruleset};
use crate::oracle;
use crate::support::*;

const SMALL: &str = "1.3....22..3.3..";
const SMALL_ROWS: &str = "1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1";
const SMALL_SOLUTION: &str = "1234341221434321";

fn graded(grid: &str, answer: impl Into<Value>) -> Value {
    post_json("/grade", json!({"grid": grid, "answer": answer.into()})).ok()
}

/// Writes each row of a grid with `between` between its cells, and with `blank` for a 0.
fn written_rows(grid: &[u8], width: usize, between: &str, blank: &str) -> Vec<String> {
    let cell = |&digit: &u8| if digit == 0 { blank.into() } else { digit.to_string() };
    grid.chunks(width).map(|row| Vec::from_iter(row.iter().map(cell)).join(between)).collect()
}

/// A grid in one of the ways in which models write it.
fn written(grid: &[u8], width: usize, random: &mut Rng) -> String {
    let blank = ["0", ".", "_"][random.usize(..3)];
    let rows = |between: &str| written_rows(grid, width, between, blank);
    let each_row = |between: &str, write: &dyn Fn(usize, &str) -> String| {
        Vec::from_iter(rows(between).iter().enumerate().map(|(index, row)| write(index + 1, row))).join("\n")
    };
    let lists = json!(Vec::from_iter(grid.chunks(width)));
    let numbers = Vec::from_iter((1..=width).map(|number| number.to_string())).join(" | ");
    let rule = "|---".repeat(width) + "|";
    match random.usize(..16) {
        0 => format!("\n{}\n", rows(" ").join("\n")),
        1 => format!("\n{}\n", rows(",").join("\r\n")),
        2 => line(grid),
        3 => lists.to_string(),
        4 => format!("\n{}\n", serde_json::to_string_pretty(&json!({"solution": lists})).unwrap()),
        5 => format!("grid = [[{}]]", written_rows(grid, width, ", ", "None").join("],\n        [")),
        6 => format!("\n{}\n", each_row(", ", &|number, row| format!("- **Row {number}:** {row}"))),
        7 => format!("\n| {numbers} |\n{rule}\n{}\n", each_row(" | ", &|_, row| format!("| {row} |"))),
        8 => {
            format!("\\begin{{array}}{{|c|c|}}\\hline {} \\end{{array}}", rows(" & ").join(" \\\\ \\hline "))
        }
        9 => format!("\n{}\n", each_row(" ", &|_, row| format!("+-----+-----+\n| {row} |"))),
        10 => Vec::from_iter(grid.chunks(width).map(line)).join(" / "),
        11 => json!(grid).to_string(),
        12 => format!("\n{}\n", each_row(" ", &|number, row| format!("{number}. {row}"))),
        13 => format!(
            "\n| | {numbers} |\n{rule}\n{}\n",
            each_row(" | ", &|at, row| format!("| R{at} | {row} |"))
        ),
        14 => {
            format!("<table>{}</table>", each_row("</td><td>", &|_, row| format!("<tr><td>{row}</td></tr>")))
        }
        _ => format!("\n{}\n", Vec::from_iter(grid.chunks(width).map(line)).join("\n")),
    }
}

/// A text whose last grid is `answer`. It may have `earlier` grids too.
fn in_prose(answer: &[u8], earlier: &[&[u8]], width: usize, random: &mut Rng) -> String {
    const PROSE: [&str; 6] = [
        "",
        "Let me think step by step. In row 2, r2c3 must be 4, as 1 and 3 are taken.\n",
        "Each row needs the digits 1, 2, 3, 4.\n\n",
        "This is a 4x4 or a 9x9 grid, from 2024.\n",
        "Wait, that is wrong: 1 + 2 < 4 and 3 > 2. Let me try again.\n",
        "## Step 3\n\n",
    ];
    const WRAPPINGS: [[&str; 2]; 6] = [
        ["Here it is: ", "\n"],
        ["<answer>", "</answer>"],
        ["The final answer is $\\boxed{", "}$."],
        ["\n```text\n", "\n```\n"],
        ["</think>\n\n**Solution:**\n", "\n"],
        ["#### ", "\n"],
    ];
    let mut text = String::new();
    let shown: Vec<&[u8]> = earlier.iter().copied().filter(|_| random.bool()).collect();
    for grid in shown.into_iter().chain([answer]) {
        let [opening, closing] = WRAPPINGS[random.usize(..WRAPPINGS.len())];
        text += PROSE[random.usize(..PROSE.len())];
        text += &format!("{opening}{}{closing}\nThat is that.\n", written(grid, width, random));
    }
    text + PROSE[random.usize(..PROSE.len())]
}

/// A puzzle, with all its solutions as plain backtracking finds them.
struct Case {
    rules: Ruleset,
    givens: Vec<u8>,
    solutions: Vec<Vec<u8>>,
}

impl Case {
    /// `None` if it has no solution, or too many to list.
    fn new(rules: Ruleset, full: &[u8], blanks: usize, random: &mut Rng) -> Option<Self> {
        const LIMIT: usize = 300;
        let mut givens = full.to_vec();
        for cell in random.choose_multiple(rules.cells(), blanks) {
            givens[cell] = 0;
        }
        let with_gaps =
            givens.iter().zip(&rules.is_gap).map(|(&digit, &is_gap)| if is_gap { GAP } else { digit });
        let fits = |cells: &[u8], cell, digit| rules.fits(cells, cell, digit);
        let mut solutions =
            oracle::solutions_up_to(rules.size as u8, &Vec::from_iter(with_gaps), LIMIT, &fits);
        for digit in solutions.iter_mut().flatten().filter(|digit| **digit == GAP) {
            *digit = 0;
        }
        (1..LIMIT).contains(&solutions.len()).then_some(Self { rules, givens, solutions })
    }

    /// Some of its solutions, the puzzle itself, and answers that are partial, mistaken or a mix of two solutions.
    fn answers(&self, random: &mut Rng) -> Vec<Vec<u8>> {
        let mut answers = random.choose_multiple(self.solutions.iter().cloned(), 3);
        let right = answers[0].clone();
        for highest in [0, self.rules.size as u8, self.rules.size as u8] {
            let mut changed = right.clone();
            let count = random.usize(1..4);
            for cell in random.choose_multiple(self.rules.cells(), count) {
                changed[cell] = random.u8(0..=highest);
            }
            answers.push(changed);
        }
        let other = &self.solutions[random.usize(..self.solutions.len())];
        answers.push(
            (0..right.len()).map(|cell| if random.bool() { right[cell] } else { other[cell] }).collect(),
        );
        answers.push(self.givens.clone());
        answers
    }

    /// Checks the grade of a `text` whose last grid is `answer`. Returns whether that is correct.
    fn check(&self, answer: &[u8], text: &str) -> bool {
        let width = self.rules.width;
        let request = json!({"grid": Vec::from_iter(self.givens.chunks(width)), "rules": self.rules.json(), "answer": text});
        let found = post_json("/grade", request.clone()).ok();
        assert_eq!(found["answer"], json!(Vec::from_iter(answer.chunks(width))), "{text}\n{found}");

        let is_correct = self.solutions.iter().any(|solution| solution == answer);
        let is_right = |cell: usize| self.solutions.iter().any(|solution| solution[cell] == answer[cell]);
        let is_wrong = |&cell: &usize| !is_right(cell) && (answer[cell] != 0 || self.givens[cell] != 0);
        let wrong =
            self.rules.cells().filter(is_wrong).map(|cell| json!({"row": cell / width, "col": cell % width}));
        assert_eq!(found["correct"], is_correct, "{request}");
        assert_eq!(found["wrong"], Value::from_iter(wrong), "{request}");

        let blanks: Vec<usize> = self.rules.cells().filter(|&cell| self.givens[cell] == 0).collect();
        let share = blanks.iter().filter(|&&cell| is_right(cell)).count() as f64 / blanks.len() as f64;
        let score = found["score"].as_f64().unwrap();
        if share == 1.0 && !is_correct {
            assert!(1.0 - 1.0 / (blanks.len() as f64) < score && score < 1.0, "{request}");
        } else {
            assert!((score - share).abs() < 1e-9, "{request}");
        }
        is_correct
    }
}

#[test]
fn only_a_right_answer_is_correct_in_any_prose() {
    let mut random = Rng::with_seed(40);
    let mut boards = other_boards();
    for (size, blanks) in [(4, 12), (6, 22), (8, 30), (9, 42), (12, 40), (16, 40)] {
        boards.push((Ruleset::plain(size), blanks));
    }
    let mut with_several_solutions = 0;
    let mut verdicts = [0, 0];
    for (board, blanks) in boards {
        for clue_count in [0, 0, 1, 3] {
            let is_plain = board.board == json!({});
            let full = if is_plain {
                Some(full_grid(board.size, &mut random))
            } else {
                full_board(&board, &mut random)
            };
            let Some(full) = full else { continue };
            let kinds = Vec::from_iter((0..clue_count).map(|_| KINDS[random.usize(..KINDS.len())]));
            let rules = board.clone().with_clues(&full, &kinds, &mut random);
            let Some(case) = Case::new(rules, &full, blanks, &mut random) else { continue };
            with_several_solutions += usize::from(case.solutions.len() > 1);
            for answer in case.answers(&mut random) {
                let text = in_prose(&answer, &[&case.givens, &case.solutions[0]], board.width, &mut random);
                verdicts[usize::from(case.check(&answer, &text))] += 1;
            }
        }
    }
    assert!(with_several_solutions > 20 && verdicts.iter().all(|&count| count > 100), "{verdicts:?}");
}

#[test]
fn every_solution_of_an_open_puzzle_is_accepted() {
    let case =
        Case::new(Ruleset::plain(4), &oracle::digits(SMALL_SOLUTION), 16, &mut Rng::with_seed(1)).unwrap();
    assert_eq!(case.solutions.len(), 288);
    for solution in &case.solutions {
        assert!(case.check(solution, &line(solution)));
    }
}

#[test]
fn a_grid_is_found_however_it_is_dressed() {
    let texts = [
        format!("The answer is {SMALL_SOLUTION}."),
        format!("For puzzle 2 {SMALL_SOLUTION}. 4 rows are full."),
        format!("**{SMALL_SOLUTION}**"),
        format!("```{SMALL_SOLUTION}```"),
        format!("1 . 3 .\n. . . 2\n2 . . 3\n. 3 . .\n{SMALL_ROWS}"),
        format!("1 2 3 4\n3 4 2 1\n\n{SMALL_ROWS}"),
        format!("Using the digits 1, 2, 3, 4:\n{SMALL_ROWS}\nEach row has 1, 2, 3, 4."),
        format!("Answer: {SMALL_ROWS} and that is all."),
        format!("{SMALL_ROWS}\nColumn 1: 1 3 2 4\nColumn 2: 2 4 1 3\nColumn 3: 3 1 4 2\nColumn 4: 4 2 3 1"),
        format!("{SMALL_ROWS}\n\n{}", "This row has 1, 2, 3, 4\n".repeat(4)),
        format!("{SMALL_ROWS}\nA larger one would be\n{}", rows(SOLUTION, " ")),
        json!({"role": "assistant", "content": format!("So:\n{SMALL_ROWS}\n")}).to_string(),
        "Row 1: 1234, Row 2: 3412, Row 3: 2143, Row 4: 4321.".into(),
        "Row 1:\n1 2 3 4\nRow 2:\n3 4 1 2\nRow 3:\n2 1 4 3\nRow 4:\n4 3 2 1".into(),
        "Row 1: 1 . 3 . → 1 2 3 4\nRow 2: . . . 2 → 3 4 1 2\nRow 3: 2 1 4 3 ✓\nRow 4: 4 3 2 1 (done)".into(),
        "1 **2** 3 **4**\n*3* *4* *1* 2\n2 (1) [4] 3\n4 3 2 1".into(),
        "┌─────┬─────┐\n│ 1 2 │ 3 4 │\n│ 3 4 │ 1 2 │\n├─────┼─────┤\n│ 2 1 │ 4 3 │\n│ 4 3 │ 2 1 │\n└─────┴─────┘".into(),
        "array([[1., 2., 3., 4.],\n       [3., 4., 1., 2.],\n       [2., 1., 4., 3.],\n       [4., 3., 2., 1.]])".into(),
        "((1, 2, 3, 4), (3, 4, 1, 2), (2, 1, 4, 3), (4, 3, 2, 1))".into(),
        format!("답은 {SMALL_SOLUTION}입니다."),
        "Row 1 - 1 2 3 4\nRow 2 - 3 4 1 2\nRow 3 - 2 1 4 3\nRow 4 - 4 3 2 1".into(),
        SMALL_ROWS.replace(' ', "-"),
        SMALL_ROWS.replace(' ', "&").replace('\n', r"\\[2pt]"),
        format!("{:#}", json!({"row1": [1, 2, 3, 4], "row2": [3, 4, 1, 2], "row3": [2, 1, 4, 3], "row4": [4, 3, 2, 1]})),
        "['1234', '3412', '2143', '4321']".into(),
        "[1 2 3 4; 3 4 1 2; 2 1 4 3; 4 3 2 1]".into(),
        r"\[\boxed{\begin{bmatrix}1&\mathbf{2}&3&\textcolor{red}{4}\\3&4&1&2\\2&1&4&3\\4&3&2&1\end{bmatrix}}\]".into(),
        "> １２３４\n> ３４１２\n> ２１４３\n> ４３２１".into(),
        "  A B C D\n1 1 2 3 4\n2 3 4 1 2\n3 2 1 4 3\n4 4 3 2 1".into(),
        "- [1, 2, 3, 4]\n- [3, 4, 1, 2]\n- [2, 1, 4, 3]\n- [4, 3, 2, 1]".into(),
        "1. 1, 2, 3, 4\n2. 3, 4, 1, 2\n3. 2, 1, 4, 3\n4. 4, 3, 2, 1".into(),
        "| 1 | 1, 2, 3, 4 |\n| 2 | 3, 4, 1, 2 |\n| 3 | 2, 1, 4, 3 |\n| 4 | 4, 3, 2, 1 |".into(),
        "第1行：1 2 3 4\n第2行：3 4 1 2\n第3行：2 1 4 3\n第4行：4 3 2 1".into(),
        format!("{SMALL_ROWS}\nColumns: 1324, 2413, 3142, 4231."),
        format!("{SMALL_ROWS}\nColumn 1 has 1 3 2 4\nColumn 2 has 2 4 1 3\nColumn 3 has 3 1 4 2\nColumn 4 has 1 2 3 4"),
        format!("1 3 2 4\n2 4 1 3\n3 1 4 2\n4 2 3 1\nThose were the columns. The rows are\n{SMALL_ROWS}"),
        "<Answer>1234<br>3412<br>2143<br>4321</Answer>".into(),
    ];
    let misread = Vec::from_iter(texts.iter().filter(|text| graded(SMALL, text.as_str())["correct"] != true));
    assert!(misread.is_empty(), "{misread:#?}");
    let in_symbols =
        json!({"grid": "A.C....BB..C.C..", "symbols": "ABCD", "answer": "So:\nABCD\nCDAB\nBADC\nDCBA"});
    assert_eq!(post_json("/grade", in_symbols).ok()["correct"], true);
}

#[test]
fn an_answer_without_a_grid_scores_nothing() {
    let answers = [
        json!(""),
        json!("I can't solve this."),
        json!(SOLUTION),
        json!(&SMALL_SOLUTION[1..]),
        json!(format!("{SMALL_SOLUTION}1")),
        json!(format!("{SMALL_ROWS}\n4 3 2 1").replacen("1 2 3 4", "2 1 3 4", 1)),
        json!("1 2 3\n4 3 4 1 2\n2 1 4 3\n4 3 2 1"),
        json!("1 2 3 / 4 3 4 1 2 / 2 1 4 3 / 4 3 2 1"),
        json!([[1, 2, 3], [4, 3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]]),
        json!([]),
        json!(7),
        json!(true),
        json!({"solution": null}),
    ];
    for answer in answers {
        let mut found = graded(SMALL, answer.clone());
        let detail = found.as_object_mut().unwrap().shift_remove("detail").unwrap_or_default();
        assert_eq!(found, json!({"correct": false, "score": 0.0, "wrong": [], "answer": null}), "{answer}");
        assert!(detail.as_str().unwrap().starts_with("the answer has no 4×4 grid"), "{detail}");
    }
}

#[test]
fn a_list_of_the_boxes_is_no_new_grid() {
    let digit = |cell: usize| &SOLUTION[cell..=cell];
    let cell_of = |unit: usize, place: usize| (unit / 3 * 3 + place / 3) * 9 + unit % 3 * 3 + place % 3;
    let boxes = (0..9).map(|unit| String::from_iter((0..9).map(|place| digit(cell_of(unit, place)))) + "\n");
    let boxes = String::from_iter(boxes);
    for words in [
        "To check:",
        "Finally, the squares:",
        "Проверка",
        "Testing the answer:",
        "That is my final answer.\nSub-grids:",
        "Let me verify my final answer:",
    ] {
        let found = graded(PUZZLE, format!("Final answer:\n{SOLUTION}\n{words}\n{boxes}"));
        assert_eq!((&found["correct"], &found["detail"]), (&json!(true), &Value::Null), "{words}");
    }
}

#[test]
fn a_wrong_final_answer_counts_after_a_right_first_try() {
    for (last, first_row) in [
        ("1 3 2 4\n2 4 1 3\n3 1 4 2\n4 2 3 1", [1, 3, 2, 4]),
        (
            "Row 1: 2, 1, 3 and 4\nRow 2: 3, 4, 1 and 2\nRow 3: 2, 1, 4, and 3.\nRow 4: 4, 3, 2 and 1",
            [2, 1, 3, 4],
        ),
        ("第一行：2 1 3 4\n第二行：3 4 1 2\n第三行：2 1 4 3\n第四行：4 3 2 1", [2, 1, 3, 4]),
        ("第1行：2、1、3、4\n第2行：3、4、1、2\n第3行：2、1、4、3\n第4行：4、3、2、1", [2, 1, 3, 4]),
    ] {
        let found = graded(SMALL, format!("{SMALL_ROWS}\nLet me check.\nNo. Final answer:\n{last}"));
        assert_eq!((&found["correct"], &found["answer"][0]), (&json!(false), &json!(first_row)), "{last}");
    }
}

#[test]
fn a_check_that_lists_the_digits_is_no_new_grid() {
    let found = graded(SMALL, format!("{SMALL_ROWS}\nEach column holds:\n{}", "- 1, 2, 3, 4\n".repeat(4)));
    assert_eq!(found["correct"], true);
}

#[test]
fn an_unfinished_grid_after_the_last_is_reported() {
    let found = graded(SMALL, format!("{SMALL}\nAnswer:\n1 2 3 4\n3 4 1 2\n2 1 4 3\n4 3"));
    assert!(found["detail"].as_str().unwrap().starts_with("3 rows after the grid"), "{found}");
}

#[test]
fn a_last_grid_with_a_bad_cell_still_counts() {
    for bad in ["7", "z"] {
        let found = graded(SMALL, format!("{SMALL_ROWS}\nNo, rather:\n{}", SMALL_ROWS.replacen('2', bad, 1)));
        assert_eq!(
            (&found["score"], &found["wrong"]),
            (&json!(0.9), &json!([{"row": 0, "col": 1}])),
            "{found}"
        );
        assert!(found["detail"].as_str().unwrap().contains("r1c2"));
    }
}

#[test]
fn an_echoed_prompt_is_read_as_the_puzzle() {
    let prompt = post("/render?format=text", PUZZLE).text();
    let found = graded(PUZZLE, prompt);
    assert_eq!((line(&cells(&found["answer"])), &found["score"]), (PUZZLE.into(), &json!(0.0)));
}

#[test]
fn no_text_is_an_error() {
    const PIECES: [&str; 28] = [
        "1",
        "2 ",
        "34",
        "1234",
        "4 3 2 1\n",
        ".",
        ",",
        "\n",
        "\n\n",
        " ",
        "|",
        "[",
        "]",
        "{",
        "}",
        "<",
        ">",
        "</td>",
        "\\",
        "\\n",
        "\\begin{array}",
        "**",
        "```",
        "Row 1:",
        "é",
        "한",
        "--",
        "&",
    ];
    let mut random = Rng::with_seed(41);
    for _ in 0..1500 {
        let text = String::from_iter((0..random.usize(..60)).map(|_| PIECES[random.usize(..PIECES.len())]));
        assert_eq!(graded(SMALL, text.as_str())["correct"], false, "{text}");
    }
}

#[test]
fn only_a_bad_puzzle_or_request_is_an_error() {
    post_json("/grade", json!({"grid": SMALL})).problem(400, "invalid_request", &["`answer`"]);
    let request = |grid: &str| post_json("/grade", json!({"grid": grid, "answer": SMALL_SOLUTION}));
    request("123").problem(422, "invalid_grid", &[]);
    request("11..............").problem(422, "conflicting_givens", &[]);
    request("12........3...4.").problem(422, "no_solution", &[]);
    // What was read has several solutions, so the lost rule might refuse this one.
    request("Killer Sudoku\n1...\n....\n....\n....").problem(422, "unsupported", &["killer"]);
    assert_eq!(request("Killer Sudoku\n1.3.\n...2\n2..3\n.3..").ok()["notes"][0]["code"], "rules_ignored");
}

#[test]
fn a_batch_and_the_command_grade_as_the_route_does() {
    let answers = [
        format!("My \"rules\": [none], so\n{SOLUTION}\nis it."),
        format!("The box: [1]; cages: {{}}, and {PUZZLE}"),
        format!("Killer, no:\n{}", rows(&SOLUTION.replacen('2', "3", 1), ",")),
        String::new(),
    ];
    let expected = Value::from_iter(answers.iter().map(|answer| graded(PUZZLE, answer.as_str())));
    let records =
        answers.iter().map(|answer| json!({"puzzle": PUZZLE, "solution": SOLUTION, "answer": answer}));
    let json_lines = String::from_iter(records.clone().map(|record| format!("{record}\n")));
    let mut table = csv::Writer::from_writer(Vec::new());
    table.write_record(["puzzle", "answer"]).unwrap();
    for answer in &answers {
        table.write_record([PUZZLE, answer]).unwrap();
    }
    let table = String::from_utf8(table.into_inner().unwrap()).unwrap();

    assert_eq!(
        post_json("/batch/grade", json!({"grids": Value::from_iter(records)})).ok()["results"],
        expected
    );
    for file in [&json_lines, &table] {
        assert_eq!(post("/batch/grade", file.clone()).ok()["results"], expected, "{file}");
        let lines = "1.0000 correct\n0.0000 incorrect\n0.9815 incorrect\n0.0000 no_grid\n";
        assert_eq!(run(&["grade"], file), (0, lines.into(), String::new()));
    }
    let (_, output, _) = run(&["grade", "--format", "csv"], &table);
    let first = csv::Reader::from_reader(output.as_bytes()).into_records().next().unwrap().unwrap();
    assert_eq!(Vec::from_iter(&first)[1..6], [answers[0].as_str(), "true", "1.0", "[]", SOLUTION]);
}

#[test]
fn the_command_takes_one_answer_as_a_file_or_as_text() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, format!("I get\n{}", rows(SOLUTION, " "))).unwrap();
    for answer in [file.path().to_str().unwrap(), SOLUTION] {
        assert_eq!(run(&["grade", "--answer", answer], PUZZLE).1, "1.0000 correct\n");
    }
    let (status, _, errors) = run(&["grade", "--answer", "no-such-answer.txt"], PUZZLE);
    assert!(status == 2 && errors.contains("no-such-answer.txt"), "{errors}");
    let (status, output, _) = run(&["grade"], PUZZLE);
    assert!(status == 1 && output.contains("no field or column `answer`"), "{output}");
}
