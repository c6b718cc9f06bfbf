//! Random requests that keep every documented limit, and come close to them.

use std::time::Duration;

use fastrand::Rng;
use serde_json::{Value, json};

pub const TIME_LIMIT: Duration = Duration::from_secs(1);

const LARGEST_BODY: usize = 256 << 10;
const MOST_CONSTRAINTS: usize = 2000;
const MOST_CELLS_IN_ALL: usize = 10_000;

const PATHS: [&str; 18] = [
    "/solve?",
    "/solve?check_unique=false&",
    "/validate?max_solutions=1000000&",
    "/validate?diagnose=true&redundant=true&candidates=true&geometry=true&",
    "/hint?stages=true&",
    "/rate?explain=true&",
    "/rate?stages=true&lang=ko&",
    "/render?show_candidates=true&",
    "/render?show_solution=true&",
    "/render?format=text&",
    "/grade?answer=none&",
    "/convert?to=sudokupad&",
    "/convert?to=playground&with_solution=true&",
    "/batch/solve?",
    "/batch/validate?diagnose=true&",
    "/batch/rate?explain=true&",
    "/batch/render?show_solution=true&",
    "/batch/convert?to=f-puzzles&",
];
const FLAGS: [&str; 7] =
    ["diagonals", "anti_knight", "anti_king", "disjoint_groups", "non_consecutive", "non_ratio", "non_xv"];
/// Rules that take a list of cells and nothing else.
const LINES: &str = "same odd arrow slow_thermo whisper palindrome between region_sum zipper modular double_arrow \
    sum_line lockout sequence counting_circles renban nabner thermo group";
/// Rules whose other fields are made to fit the board's solution.
const FITTED: &str = "sum table table digits count product greater pattern any sandwich x_sum skyscraper";

pub struct Request {
    pub description: String,
    /// As HTTP/1.0, so that the end of the connection is that of the answer.
    pub bytes: Vec<u8>,
}

impl Request {
    pub fn random(random: &mut Rng) -> Self {
        let path = PATHS[random.usize(..PATHS.len())];
        let board = Board::random(random);
        let kinds = Vec::from_iter((0..random.usize(1..=3)).map(|_| {
            let names = Vec::from_iter(if random.bool() { LINES } else { FITTED }.split_whitespace());
            names[random.usize(..names.len())]
        }));
        let mut rules = json!({"constraints": board.constraints(&kinds, random)});
        if random.u8(..4) == 0 {
            rules[FLAGS[random.usize(..FLAGS.len())]] = true.into();
        }
        let share_given = [0.0, 0.0, 0.3, 0.5][random.usize(..4)];
        let body = if path.starts_with("/batch") {
            let has_own_rules = random.bool();
            let record = |_| match board.puzzle(share_given, random) {
                grid if has_own_rules => json!({"grid": grid, "rules": {"anti_king": true}}),
                grid => grid.into(),
            };
            json!({"grids": Vec::from_iter((0..300).map(record)), "rules": rules})
        } else {
            json!({"grid": board.puzzle(share_given, random), "rules": rules})
        };
        let body = body.to_string();
        let limit = TIME_LIMIT.as_millis();
        let head =
            format!("POST {path}time_limit_ms={limit} HTTP/1.0\r\nContent-Length: {}\r\n\r\n", body.len());
        Self {
            description: format!(
                "{path} size {}, {share_given} given, {kinds:?}, {} bytes",
                board.size,
                body.len()
            ),
            bytes: (head + &body).into_bytes(),
        }
    }
}

struct Board {
    size: usize,
    solution: Vec<usize>,
}

impl Board {
    fn random(random: &mut Rng) -> Self {
        let side_of_box = [3, 4, 5, 5][random.usize(..4)];
        let size = side_of_box * side_of_box;
        let mut digits = Vec::from_iter(1..=size);
        random.shuffle(&mut digits);
        let digit = |cell: usize| {
            let row = cell / size;
            digits[(row % side_of_box * side_of_box + row / side_of_box + cell) % size]
        };
        Self { size, solution: (0..size * size).map(digit).collect() }
    }

    fn puzzle(&self, share_given: f64, random: &mut Rng) -> String {
        let symbols = b".123456789ABCDEFGHIJKLMNOP";
        let cell = |&digit: &usize| char::from(symbols[if random.f64() < share_given { digit } else { 0 }]);
        self.solution.iter().map(cell).collect()
    }

    /// As many as the limits allow, or a random share of that.
    fn constraints(&self, kinds: &[&str], random: &mut Rng) -> Vec<Value> {
        let share = [1, 1, 4, 50][random.usize(..4)];
        let longest = [3, 8, self.size, 1000][random.usize(..4)];
        let mut constraints = Vec::new();
        let mut cells = 0;
        // The grid and the flags need room too.
        let mut bytes = 2000;
        while constraints.len() < MOST_CONSTRAINTS / share / 3 {
            let kind = kinds[random.usize(..kinds.len())];
            let constraint = self.constraint(kind, random.usize(3..=longest), random);
            let text = constraint.to_string();
            cells += text.matches("\"r").count();
            bytes += text.len() + 1;
            if cells > MOST_CELLS_IN_ALL / share || bytes > LARGEST_BODY {
                break;
            }
            constraints.push(constraint);
        }
        constraints
    }

    fn constraint(&self, kind: &str, length: usize, random: &mut Rng) -> Value {
        let size = self.size;
        let mut cells = match kind {
            "sandwich" | "x_sum" | "skyscraper" => Vec::from_iter((random.usize(..size) * size..).take(size)),
            _ => Vec::from_iter(0..size * size),
        };
        if cells.len() > size {
            random.shuffle(&mut cells);
            cells.truncate(match kind {
                "greater" => 2,
                "product" | "table" => length.min(6) - 2,
                "renban" | "nabner" | "thermo" | "group" => length.min(size / 2),
                _ => length,
            });
        }
        if kind == "greater" {
            cells.sort_by_key(|&cell| std::cmp::Reverse(self.solution[cell]));
        }
        let digits = Vec::from_iter(cells.iter().map(|&cell| self.solution[cell]));
        let mut constraint = match kind {
            "any" => {
                let mut choice = |kind| [self.constraint(kind, length.min(size), random)];
                return json!({"rule": "any", "of": [choice("modular"), choice("sum")]});
            }
            "sum" => json!({"value": digits.iter().sum::<usize>()}),
            "product" => json!({"value": digits.iter().product::<usize>()}),
            "digits" => json!({"digits": digits.iter().collect::<std::collections::BTreeSet<_>>()}),
            "count" => json!({"digits": [1], "value": digits.iter().filter(|&&digit| digit == 1).count()}),
            "sandwich" => json!({"value": random.usize(..3 * size)}),
            "x_sum" => json!({"value": digits[..digits[0]].iter().sum::<usize>()}),
            "skyscraper" => json!({"value": random.usize(2..5)}),
            "pattern" => json!({"pattern": format!(".*[1-4].{{{}}}", random.usize(..12))}),
            "table" => {
                let count = [10, 300, 10_000][random.usize(..3)];
                let tuple = |_| Vec::from_iter(cells.iter().map(|_| random.usize(1..=size)));
                json!({"tuples": Vec::from_iter((0..count).map(tuple).chain([digits]))})
            }
            _ => json!({}),
        };
        constraint["rule"] = kind.into();
        constraint["cells"] =
            cells.iter().map(|cell| format!("r{}c{}", cell / size + 1, cell % size + 1)).collect();
        constraint
    }
}
