//! Checks steps against pencil marks that are kept apart from the service.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::reasons;

use crate::support::*;

/// Pencil marks, kept from the echoed rules and the steps alone.
pub struct Sheet {
    size: usize,
    rules: Value,
    pub board: Vec<u8>,
    marks: Vec<BTreeSet<u8>>,
    /// By kind, in the order of their first cells.
    units: Vec<(&'static str, Vec<Vec<usize>>)>,
    /// Those, and all other cells that differ.
    groups: Vec<Vec<usize>>,
}

pub fn indices(cells: &Value, size: usize) -> Vec<usize> {
    let index =
        |cell: &Value| cell["row"].as_u64().unwrap() as usize * size + cell["col"].as_u64().unwrap() as usize;
    cells.as_array().into_iter().flatten().map(index).collect()
}

impl Sheet {
    pub fn new(echo: &Value) -> Self {
        let (board, rules) = (cells(&echo["grid"]), echo["rules"].clone());
        let n = board.len().isqrt();
        let by = |label: &dyn Fn(usize, usize) -> Option<usize>| {
            let labels: BTreeSet<usize> = (0..n * n).filter_map(|cell| label(cell / n, cell % n)).collect();
            Vec::from_iter(
                labels.iter().map(|&one| {
                    Vec::from_iter((0..n * n).filter(|cell| label(cell / n, cell % n) == Some(one)))
                }),
            )
        };
        let side = |name: &str| echo["box"][name].as_u64().unwrap_or(1) as usize;
        let (kind, boxes) = match rules["regions"].is_array() {
            true => {
                ("region", by(&|row, col| rules["regions"][row][col].as_u64().map(|label| label as usize)))
            }
            false if rules["latin"] == true => ("box", Vec::new()),
            false => ("box", by(&|row, col| Some(row / side("rows") * n + col / side("cols")))),
        };
        let named = |names: &[&str]| -> Vec<Vec<usize>> {
            let constraints = rules["constraints"].as_array().into_iter().flatten();
            constraints
                .filter(|each| names.iter().any(|name| each["rule"] == *name))
                .map(|each| indices(&each["cells"], n))
                .collect()
        };
        let when =
            |flag: &str, groups: Vec<Vec<usize>>| if rules[flag] == true { groups } else { Vec::new() };
        let in_place = |place: usize| boxes.iter().filter_map(|cells| cells.get(place).copied()).collect();
        let mut whole = when("disjoint_groups", (0..n).map(in_place).collect());
        whole.extend(named(&["group"]).into_iter().filter(|cells| cells.len() == n));
        whole.sort_by_key(|cells| cells.iter().copied().min());
        let diagonals =
            [by(&|row, col| (row == col).then_some(0)), by(&|row, col| (row + col + 1 == n).then_some(0))]
                .concat();
        let windows = by(&|row, col| (row % 4 > 0 && col % 4 > 0).then_some(row / 4 * 2 + col / 4));
        let units = vec![
            (kind, boxes),
            ("row", by(&|row, _| Some(row))),
            ("column", by(&|_, col| Some(col))),
            ("diagonal", when("diagonals", diagonals)),
            ("window", when("windows", windows)),
            ("group", whole),
        ];
        let mut groups: Vec<Vec<usize>> = units
            .iter()
            .flat_map(|(_, units)| units.clone())
            .chain(named(&["group", "renban", "nabner", "lunchbox"]))
            .collect();
        groups.extend(rules["cages"].as_array().into_iter().flatten().map(|cage| indices(&cage["cells"], n)));
        for (a, b) in (0..n * n).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let (down, across) = ((a / n).abs_diff(b / n), (a % n).abs_diff(b % n));
            groups.extend(
                ((down * across == 2 && rules["anti_knight"] == true)
                    || (down * across == 1 && rules["anti_king"] == true))
                    .then(|| vec![a, b]),
            );
        }
        let mut sheet = Self {
            size: n,
            marks: vec![(1..=n as u8).collect(); n * n],
            board: board.clone(),
            units,
            groups,
            rules,
        };
        for listed in echo["rules"]["constraints"]
            .as_array()
            .into_iter()
            .flatten()
            .filter(|each| each["rule"] == "digits")
        {
            for cell in indices(&listed["cells"], n) {
                sheet.marks[cell]
                    .retain(|&digit| listed["digits"].as_array().unwrap().contains(&digit.into()));
            }
        }
        board
            .into_iter()
            .enumerate()
            .filter(|&(_, digit)| digit != 0)
            .for_each(|(cell, digit)| sheet.place(cell, digit));
        sheet
    }

    fn place(&mut self, cell: usize, digit: u8) {
        self.board[cell] = digit;
        self.marks[cell].clear();
        for &peer in self.groups.iter().filter(|group| group.contains(&cell)).flatten() {
            self.marks[peer].remove(&digit);
        }
    }

    pub fn candidates(&self, list: &Value) -> Vec<(usize, u8)> {
        let digits = list.as_array().unwrap().iter().map(|mark| mark["digit"].as_u64().unwrap() as u8);
        indices(list, self.size).into_iter().zip(digits).collect()
    }

    pub fn assert_has(&self, candidates: &Value) {
        let rows: Vec<Vec<BTreeSet<u8>>> = serde_json::from_value(candidates.clone()).unwrap();
        assert_eq!(rows.concat(), self.marks);
    }

    /// Its stages name only digits that are pencilled in, and light just those. It clears what its placement sees.
    fn check_stages(&self, step: &Value) {
        let Some(stages) = step["stages"].as_array() else { return };
        assert_eq!([&stages[0]["text"], &stages[2]["text"]], [&step["nudge"], &step["description"]]);
        let cells = [indices(&step["cells"], self.size), indices(&step["pattern"], self.size)].concat();
        let digits: Vec<u8> = serde_json::from_value(stages[1]["digits"].clone()).unwrap();
        let sizes = [("_pair", 2), ("_triple", 3), ("_quad", 4)];
        let size = sizes.iter().find(|size| step["technique"].as_str().unwrap().ends_with(size.0));
        assert!(size.is_none_or(|size| digits.len() == size.1), "{step}");
        let lit = self.candidates(&stages[1]["marks"]);
        assert!(lit.iter().all(|(cell, digit)| self.marks[*cell].contains(digit)), "{step}");
        if step.get("links").is_none() {
            assert!(
                self.candidates(&step["placements"]).iter().all(|placed| !lit.contains(placed)),
                "{step}"
            );
        }
        let text = stages[1]["text"].as_str().unwrap();
        if step["placements"] == json!([]) {
            assert_eq!(Vec::from_iter(BTreeSet::from_iter(lit.iter().map(|mark| mark.1))), digits, "{step}");
        }
        // What is lit stays as it is when the result comes, and the marks of a chain have their key.
        assert!(lit.is_empty() || stages[1]["marks"] == stages[2]["marks"], "{step}");
        let is_chain = stages[1]["marks"].as_array().unwrap().iter().any(|mark| mark["role"] == "off");
        assert_eq!(text.contains("hollow"), is_chain, "{step}");
        if text.starts_with("Which candidates") && !text.contains("shaded") {
            let struck = indices(&step["eliminations"], self.size);
            assert_eq!((self.named_in(text), lit.len()), (BTreeSet::from_iter(struck), 0), "{step}");
        }
        for digit in digits {
            let is_named = text.contains(&format!(" {digit}"));
            assert!(is_named && cells.iter().any(|&cell| self.marks[cell].contains(&digit)), "{step}");
        }
        let seen = self.candidates(&step["placements"]).into_iter().flat_map(|(cell, digit)| {
            let peers = self.groups.iter().filter(move |group| group.contains(&cell)).flatten();
            peers
                .filter(move |&&peer| peer != cell && self.marks[peer].contains(&digit))
                .map(move |&peer| (peer, digit))
        });
        let cleared = step.get("cleared").map(|list| self.candidates(list)).unwrap_or_default();
        assert_eq!(BTreeSet::from_iter(cleared), seen.collect(), "{step}");
    }

    /// The cells that some words name.
    fn named_in(&self, words: &str) -> BTreeSet<usize> {
        let cell = |word: &str| {
            let (row, col) = word.strip_prefix('r')?.split_once('c')?;
            Some((row.parse::<usize>().ok()? - 1) * self.size + col.parse::<usize>().ok()? - 1)
        };
        words.split(|c: char| !c.is_alphanumeric()).filter_map(cell).collect()
    }

    fn check(&self, step: &Value, solution: &[u8]) {
        self.check_stages(step);
        let [placed, removed, pattern] =
            ["placements", "eliminations", "pattern"].map(|name| self.candidates(&step[name]));
        assert!(placed.iter().all(|&(cell, digit)| solution[cell] == digit), "{step}");
        assert!(removed.iter().all(|&(cell, digit)| solution[cell] != digit), "{step}");
        assert!(!pattern.is_empty() && placed.is_empty() != removed.is_empty(), "{step}");
        assert!(
            [&placed, &removed, &pattern]
                .into_iter()
                .flatten()
                .all(|(cell, digit)| self.marks[*cell].contains(digit)),
            "{step}"
        );
        assert!(
            placed
                .iter()
                .chain(&removed)
                .all(|&(_, digit)| step["digits"].as_array().unwrap().contains(&digit.into())),
            "{step}"
        );

        let (technique, words) = (step["technique"].as_str().unwrap(), step["description"].as_str().unwrap());
        assert!(words.split(" The rule says").next().unwrap().chars().count() <= 400, "{step}");
        let area = BTreeSet::from_iter(indices(&step["area"], self.size));
        assert!(placed.iter().chain(&removed).all(|(cell, _)| area.contains(cell)), "{step}");
        // A merged step has several sentences, each with its conclusion.
        let parts: Vec<&str> = words.split(" The rule says").next().unwrap().split(", so ").collect();
        let conclusions = Vec::from_iter(parts[1..].iter().map(|part| part.split(". ").next().unwrap()));
        let (reason, conclusion) = (parts[0], conclusions.join(" "));
        let concluded: BTreeSet<usize> = placed.iter().chain(&removed).map(|mark| mark.0).collect();
        let is_brief = conclusion.contains(&format!("the {} struck", removed.len()))
            || conclusion.contains("struck") && parts.len() > 2;
        assert!(is_brief || self.named_in(&conclusion) == concluded, "{step}");
        assert!(self.named_in(step["nudge"].as_str().unwrap()).is_subset(&area), "{step}");
        if let Some(link) = step["links"].get(0)
            && step["nudge"].as_str().unwrap().contains(" around ")
        {
            let start = indices(&json!([link["from"]]), self.size)[0];
            assert!(indices(&step["area"], self.size).contains(&start), "{step}");
        }
        let cells: BTreeSet<usize> = indices(&step["cells"], self.size).into_iter().collect();
        assert!(technique == "bug" || pattern.iter().all(|mark| cells.contains(&mark.0)), "{step}");

        let unit = |unit: &Value| {
            let index = unit["index"].as_u64().unwrap() as usize;
            let (kind, lower) = (unit["kind"].as_str().unwrap(), words.to_lowercase());
            // As in "row 2", or "rows 1, 2 and 3".
            let lists = |rest: &str| {
                let words = rest.strip_prefix('s').unwrap_or(rest).split([' ', ',', '.', ';', ':']);
                let mut listed =
                    words.take_while(|word| matches!(*word, "" | "and") || word.parse::<usize>().is_ok());
                listed.any(|word| word.parse() == Ok(index + 1))
            };
            let is_named = lower.split(kind).skip(1).any(lists);
            assert!(is_named || technique.contains("wing") || lower.contains("marked candidates"), "{step}");
            &self.units.iter().find(|(kind, _)| unit["kind"] == *kind).unwrap().1[index]
        };
        let units: Vec<&Vec<usize>> = step["units"].as_array().unwrap().iter().map(unit).collect();
        let in_unit = |keep: &dyn Fn(usize, u8) -> bool| {
            let marks =
                units[0].iter().flat_map(|&cell| self.marks[cell].iter().map(move |&digit| (cell, digit)));
            marks.filter(|&(cell, digit)| keep(cell, digit)).collect::<BTreeSet<_>>()
        };
        let own: BTreeSet<(usize, u8)> = pattern.iter().copied().collect();
        let digits: BTreeSet<u8> = pattern.iter().map(|mark| mark.1).collect();
        match technique {
            "hidden_single" | "hidden_pair" | "hidden_triple" | "hidden_quad" | "pointing" | "claiming"
            | "common_peers" => {
                assert_eq!(in_unit(&|_, digit| digits.contains(&digit)), own, "{step}");
            }
            "naked_single" | "naked_pair" | "naked_triple" | "naked_quad" => {
                assert_eq!(
                    (digits.len(), cells.iter().map(|&cell| self.marks[cell].len()).sum()),
                    (cells.len(), own.len()),
                    "{step}"
                );
            }
            _ => {}
        }
        if let Some(pointer) = step["constraint"].as_str() {
            let own = indices(
                &self.rules.pointer(pointer.strip_prefix("/rules").unwrap()).unwrap()["cells"],
                self.size,
            );
            assert!(pattern.iter().all(|mark| own.contains(&mark.0)), "{step}");
            let is_at_rule = step["nudge"].as_str().unwrap().starts_with("Look at ");
            assert!(!is_at_rule || own.iter().all(|cell| area.contains(cell)), "{step}");
        }
        assert!(step["constraint"].is_string() || !technique.contains("cage"), "{step}");
        self.check_equations(reason, solution);
        self.check_reasons(step, words.split(" The rule says").next().unwrap());
    }

    pub fn play(&mut self, steps: &Value, solution: &[u8]) {
        for step in steps.as_array().unwrap() {
            self.check(step, solution);
            self.candidates(&step["placements"])
                .into_iter()
                .for_each(|(cell, digit)| self.place(cell, digit));
            for (cell, digit) in self.candidates(&step["eliminations"]) {
                self.marks[cell].remove(&digit);
            }
        }
    }

    /// Each sentence of a rule's step states facts that are true on the board, and follows from them and its rule alone.
    fn check_reasons(&self, step: &Value, words: &str) {
        let technique = step["technique"].as_str().unwrap();
        let is_of_one_rule = [
            "last_in_cage",
            "forced_by_rule",
            "cage_combination",
            "rule_limit",
            "rule_fit",
            "cage_digit",
            "rule_digit",
        ];
        let pointer = step["constraint"].as_str().filter(|_| is_of_one_rule.contains(&technique));
        let rule =
            pointer.map(|pointer| self.rules.pointer(pointer.strip_prefix("/rules").unwrap()).unwrap());
        let differ =
            |a: usize, b: usize| self.groups.iter().any(|group| group.contains(&a) && group.contains(&b));
        let board = reasons::Board {
            size: self.size,
            digits: &self.board,
            marks: self.marks.clone(),
            differ: &differ,
        };
        board.check(words, rule);
    }

    /// Any equation in a rule's sentence holds in the solution.
    fn check_equations(&self, reason: &str, solution: &[u8]) {
        let claim = reason.split(". Here ").next().unwrap();
        // With each cell's digit for its name, an equation is arithmetic too.
        let solved = |word: &str| {
            self.named_in(word).first().map_or(word.into(), |&cell| {
                solution[cell].to_string() + word.trim_start_matches(char::is_alphanumeric)
            })
        };
        check_arithmetic(&Vec::from_iter(claim.split(' ').map(solved)).join(" "));
    }
}

/// In each run of numbers and signs, all sides of an `=` are equal.
fn check_arithmetic(words: &str) {
    let is_arithmetic = |word: &&str| word.chars().all(|sign| "0123456789+−×=".contains(sign));
    for clause in words.replace("(", ", ").replace(" −", " + −").replace("− ", "−").split([',', ';', '.'])
    {
        let words: Vec<&str> = clause.split(' ').collect();
        for run in words
            .split(|word| !is_arithmetic(word))
            .map(|run| run.concat().replace('−', "-").replace("=+", "="))
        {
            if run.contains('=') && !run.starts_with(['=', '+']) {
                let product = |term: &str| {
                    term.split('×').map(|number| number.parse::<i64>().unwrap_or(0)).product::<i64>()
                };
                let sides: BTreeSet<i64> =
                    run.split('=').map(|side| side.split('+').map(product).sum()).collect();
                assert_eq!(sides.len(), 1, "{clause}");
            }
        }
    }
}
