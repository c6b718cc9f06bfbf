//! Random puzzles, written in every format with random titles, columns and blank marks, and read back.

use fastrand::Rng;
use serde_json::json;

use crate::oracle;
use crate::support::*;

const TITLES: [&str; 11] = [
    "9x9 Sudoku",
    "rules: normal sudoku",
    "**Puzzle 3**",
    "# it says, \"hello",
    "",
    "Sudoku no. 12",
    "Grid 07",
    "2031-03-12",
    "Très difficile",
    "# saved 12345",
    "Level: hard",
];

/// Writes a file of puzzles, each of which has `.` for its blanks.
type Write = fn(&[String], &mut Rng) -> String;

fn pick<'a>(random: &mut Rng, choices: &[&'a str]) -> &'a str {
    choices[random.usize(..choices.len())]
}

fn blocks(puzzles: &[String], random: &mut Rng, write: impl Fn(&str) -> String) -> String {
    let title = pick(random, &TITLES);
    puzzles.iter().map(|puzzle| format!("{title}\n{}\n", write(puzzle))).collect()
}

fn lines(puzzles: &[String], write: impl Fn(usize, &str) -> String) -> String {
    puzzles.iter().enumerate().map(|(index, puzzle)| write(index + 1, puzzle) + "\n").collect()
}

fn nested(puzzle: &str) -> Vec<Vec<u8>> {
    oracle::digits(puzzle).chunks(9).map(<[u8]>::to_vec).collect()
}

const FORMATS: [(&str, Write); 21] = [
    ("lines", |puzzles, random| {
        let (title, blank) = (pick(random, &TITLES), pick(random, &[".", "0", "_", "*", "x", "-"]));
        format!("{title}\n{}", lines(puzzles, |_, puzzle| puzzle.replace('.', blank)))
    }),
    ("table", |puzzles, random| {
        let (between, blank, quote) =
            (pick(random, &[",", ";", "\t"]), pick(random, &[".", "0"]), pick(random, &["", "\""]));
        let mut columns = [
            ("id", pick(random, &["17", "#17", "no #17"])),
            ("puzzle", "@"),
            ("solution", SOLUTION),
            ("note", "\"a, \"\"b\"\"\nc\""),
            ("rating", "2.5"),
        ];
        random.shuffle(&mut columns);
        let row = |cells: [&str; 5]| cells.join(between);
        let cell = |puzzle: &str| format!("{quote}{}{quote}", puzzle.replace('.', blank));
        row(columns.map(|column| column.0))
            + "\n"
            + &lines(puzzles, |_, puzzle| row(columns.map(|column| column.1)).replace('@', &cell(puzzle)))
    }),
    ("columns", |puzzles, random| {
        let between = pick(random, &[",", ";", "\t", " "]);
        lines(puzzles, |number, puzzle| [&format!("id{number}"), puzzle, "7.2"].join(between))
    }),
    ("rows", |puzzles, random| {
        let (between, blank) =
            (pick(random, &["", " ", ",", ";", "\t"]), pick(random, &[".", "0", "?", "X"]));
        blocks(puzzles, random, |puzzle| rows(puzzle, between).replace('.', blank))
    }),
    ("sheet", |puzzles, random| {
        let (between, blank) = (pick(random, &[",", ";"]), pick(random, &["", "-1", "NaN"]));
        blocks(puzzles, random, |puzzle| rows(puzzle, between).replace('.', blank))
    }),
    ("no gaps", |puzzles, _| puzzles.iter().map(|puzzle| rows(puzzle, "")).collect()),
    ("framed", |puzzles, random| {
        let rule = "+-------+-------+-------+\n";
        let row = |row: &str| format!("| {} | {} | {} |\n", &row[..5], &row[6..11], &row[12..]);
        let framed = |rows: Vec<String>| rows.chunks(3).map(|band| band.concat() + rule).collect::<String>();
        blocks(puzzles, random, |puzzle| {
            rule.to_string() + &framed(rows(puzzle, " ").lines().map(row).collect())
        })
    }),
    ("spaces", |puzzles, random| blocks(puzzles, random, |puzzle| rows(puzzle, "").replace('.', " "))),
    ("code", |puzzles, _| {
        let in_braces = |puzzle: &str| json!(nested(puzzle)).to_string().replace('[', "{").replace(']', ",}");
        lines(puzzles, |_, puzzle| format!("int grid[9][9] = {};", in_braces(puzzle)))
    }),
    ("list", |puzzles, _| json!(puzzles.iter().map(|puzzle| nested(puzzle)).collect::<Vec<_>>()).to_string()),
    ("grids", |puzzles, _| json!({"grids": puzzles}).to_string()),
    ("records", |puzzles, random| {
        let name = pick(random, &["puzzle", "quiz", "Grid"]);
        lines(puzzles, |number, puzzle| json!({"id": number, name: puzzle, "solution": SOLUTION}).to_string())
    }),
    ("xml", |puzzles, _| {
        format!(
            "<opensudoku>\n{}</opensudoku>",
            lines(puzzles, |_, puzzle| format!("<game data=\"{}\"/>", puzzle.replace('.', "0")))
        )
    }),
    ("hodoku", |puzzles, _| {
        lines(puzzles, |_, puzzle| format!(":0000:x:{}:::", puzzle.replacen('1', "+1", 1)))
    }),
    ("sdx", |puzzles, random| {
        blocks(puzzles, random, |puzzle| rows(puzzle, " ").replacen('1', "u1", 1).replace('.', "13579"))
    }),
    ("markdown", |puzzles, random| {
        let (bold, rule, is_labelled) =
            (pick(random, &["", "**"]), pick(random, &["---", ":-:", "-"]), random.bool());
        let row = |label: &str, cells: Vec<String>| {
            let label = if is_labelled { format!("| {label} ") } else { String::new() };
            format!("{label}| {} |\n", cells.join(" | "))
        };
        let cell = |cell: char| if cell == '.' { " ".into() } else { format!("{bold}{cell}{bold}") };
        let names = (1..10).map(|col| if is_labelled { format!("C{col}") } else { " ".into() });
        let header = row(" ", names.collect()) + &row(rule, vec![rule.into(); 9]);
        blocks(puzzles, random, |puzzle| {
            let each = |top: usize| {
                row(&format!("{bold}R{}{bold}", top + 1), puzzle[top * 9..][..9].chars().map(cell).collect())
            };
            header.clone() + &(0..9).map(each).collect::<String>()
        })
    }),
    ("bullets", |puzzles, random| {
        let (mark, between) = (
            pick(random, &["- ", "* ", "• ", "> ", "- Row @: ", "**Row @:** "]),
            pick(random, &["", " ", ", "]),
        );
        let listed = |text: String| {
            lines(&text.lines().map(String::from).collect::<Vec<_>>(), |number, row| {
                mark.replace('@', &number.to_string()) + row
            })
        };
        blocks(puzzles, random, |puzzle| listed(rows(puzzle, between)))
    }),
    ("comments", |puzzles, random| {
        let comment = pick(random, &["# 12 March", "# \"a, b", "#"]);
        lines(puzzles, |_, puzzle| format!("{comment}\n{puzzle} {comment}"))
    }),
    ("commented rows", |puzzles, random| {
        blocks(puzzles, random, |puzzle| rows(puzzle, " ").replace('\n', " # row\n"))
    }),
    ("wrapped", |puzzles, random| {
        let (width, quote, end) = (random.usize(41..80), pick(random, &["", "> "]), pick(random, &["", "="]));
        lines(puzzles, |_, puzzle| format!("{quote}{}{end}\n{quote}{}", &puzzle[..width], &puzzle[width..]))
    }),
    ("links", |puzzles, _| lines(puzzles, |_, puzzle| format!("https://example.com/#grid={puzzle}"))),
];

fn random_file(random: &mut Rng, write: Write) -> (Vec<String>, String) {
    let typical: Vec<&str> = TYPICAL.lines().collect();
    let puzzles: Vec<String> = (0..random.usize(1..=6))
        .map(|_| line(&oracle::shuffled(&oracle::digits(pick(random, &typical)), random)))
        .collect();
    let text = write(&puzzles, random).replace('\n', pick(random, &["\n", "\n", "\r\n"]));
    (puzzles, text)
}

/// The puzzles as they were read, with `None` for an error. `None` if the whole was refused.
fn read(text: &str) -> Option<Vec<Option<String>>> {
    let answer = send(&ROUTER, "POST", "/batch/validate", &[("accept", "text/plain")], text.to_string());
    assert!(matches!(answer.status, 200 | 400 | 422), "{text}\n{}", answer.text());
    let grid = |line: &str| (!line.starts_with('#')).then(|| line.split(' ').next().unwrap().to_string());
    (answer.status == 200).then(|| answer.text().lines().map(grid).collect())
}

#[test]
fn every_format_is_read_back() {
    let mut random = Rng::with_seed(50);
    for (name, write) in FORMATS.into_iter().cycle().take(FORMATS.len() * 150) {
        let (puzzles, text) = random_file(&mut random, write);
        assert_eq!(read(&text), Some(puzzles.into_iter().map(Some).collect()), "{name}:\n{text}");
    }
}

#[test]
fn one_damaged_character_gives_an_error_or_changes_one_cell() {
    let mut random = Rng::with_seed(51);
    let is_like = |found: &str, puzzle: &str| {
        found.len() == 81 && found.bytes().zip(puzzle.bytes()).filter(|(a, b)| a != b).count() <= 1
    };
    let (mut errors, mut faults) = (0, Vec::new());
    for (name, write) in FORMATS.into_iter().cycle().take(FORMATS.len() * 240) {
        let (puzzles, text) = random_file(&mut random, write);
        let mut characters: Vec<String> = text.chars().map(String::from).collect();
        let place = random.usize(..characters.len());
        let damage = pick(
            &mut random,
            &["", "5", "0", ".", " ", ",", "O", "z", "+", "-", "|", "\"", ":", "(", "#", "\n", "é"],
        );
        characters[place] =
            if random.bool() { damage.into() } else { format!("{damage}{}", characters[place]) };
        let text = characters.concat();
        let Some(found) = read(&text) else { continue };

        // Errors must stand where puzzles are missing, and only one line end can make two puzzles one.
        let same_at_start =
            found.iter().zip(&puzzles).take_while(|(a, b)| a.as_ref().is_some_and(|a| is_like(a, b))).count();
        let (found, left) = (&found[same_at_start..], &puzzles[same_at_start..]);
        let same_at_end =
            found.iter().rev().zip(left.iter().rev()).take_while(|(a, b)| a.as_ref() == Some(b)).count();
        let (between, lost) = (&found[..found.len() - same_at_end], left.len() - same_at_end);
        let are_others_right =
            between.iter().flatten().all(|grid| left.iter().any(|puzzle| is_like(grid, puzzle)));
        let is_accounted_for = lost == 0
            || (between.contains(&None) && (between.len() + 1 >= lost || text.trim().lines().count() == 1));
        // A comment may hold anything, but cells in it get a note, unless no puzzle is left to carry one.
        let is_commented_out = || {
            let answer = post("/batch/validate", text.clone()).text();
            text.contains('#') && (answer.contains("comment") || !answer.contains("status"))
        };
        errors += usize::from(between.contains(&None));
        if !are_others_right || !(is_accounted_for || is_commented_out()) {
            let around = characters[place.saturating_sub(30)..characters.len().min(place + 30)].concat();
            faults.push(format!("{name}: {damage:?} at {place} in {around:?}: {lost} lost, {between:?}"));
        }
    }
    assert!(
        faults.is_empty() && errors > 1200,
        "{errors} errors, {} faults:\n{}",
        faults.len(),
        faults[..faults.len().min(40)].join("\n")
    );
}
