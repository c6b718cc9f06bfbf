//! The boards, the constraints and their flags, written again from the manual.

use std::collections::BTreeSet;

use serde_json::{Value, json};

pub const KINDS: &[&str] = &[
    "group",
    "same",
    "digits",
    "odd",
    "even",
    "quad",
    "greater",
    "difference",
    "ratio",
    "xv",
    "sum",
    "little_killer",
    "arrow",
    "thermo",
    "slow_thermo",
    "whisper",
    "renban",
    "palindrome",
    "between",
    "region_sum",
    "zipper",
    "entropic",
    "modular",
    "sandwich",
    "x_sum",
    "skyscraper",
    "table",
    "pattern",
    "count",
    "any",
    "product",
    "double_arrow",
    "sum_line",
    "lockout",
    "nabner",
    "same_set",
    "counting_circles",
    "hidden_skyscraper",
    "lunchbox",
    "index",
    "sequence",
];
pub const FLAGS: [&str; 4] = ["disjoint_groups", "non_consecutive", "non_ratio", "non_xv"];
pub const LOOPS: [&str; 6] = ["whisper", "renban", "entropic", "modular", "region_sum", "sum_line"];
pub const OUTSIDE: [&str; 4] = ["sandwich", "x_sum", "skyscraper", "hidden_skyscraper"];
/// What the oracle has in a gap, which it then takes for filled.
pub const GAP: u8 = 99;

/// Some digits, and how often they come: `?`, `*` or nothing.
pub type Piece = (Vec<usize>, &'static str);

#[derive(Clone, Debug, Default)]
pub struct Clue {
    pub rule: &'static str,
    pub cells: Vec<usize>,
    pub value: Option<usize>,
    pub digits: Vec<usize>,
    pub bulb: Option<usize>,
    /// With the total that they make.
    pub weights: Option<(Vec<i64>, i64)>,
    pub tuples: Vec<Vec<usize>>,
    /// Its alternatives.
    pub pattern: Vec<Vec<Piece>>,
    pub of: Vec<Vec<Clue>>,
}

#[derive(Clone, Debug)]
pub struct Ruleset {
    /// The largest digit.
    pub size: usize,
    pub width: usize,
    /// The cells of each row and column of each grid.
    pub lines: Vec<Vec<usize>>,
    /// The box or region of each cell, if there are any.
    pub regions: Vec<usize>,
    pub is_gap: Vec<bool>,
    /// The rules that say so.
    pub board: Value,
    pub is_jigsaw: bool,
    pub flags: Vec<&'static str>,
    pub clues: Vec<Clue>,
}

fn matches(pieces: &[Piece], digits: &[usize]) -> bool {
    let Some(((allowed, often), later)) = pieces.split_first() else { return digits.is_empty() };
    let takes_one = digits.first().is_some_and(|digit| allowed.contains(digit));
    (!often.is_empty() && matches(later, digits))
        || (takes_one && matches(if *often == "*" { pieces } else { later }, &digits[1..]))
}

/// The low and the high digits are equally many, and as near to a third of all as can be.
fn third(digit: usize, size: usize) -> usize {
    let outer = (size as f64 / 3.0).round() as usize;
    usize::from(digit > outer) + usize::from(digit > size - outer)
}

fn falls_into_stretches(digits: &[usize], total: usize) -> bool {
    let first = (1..=digits.len()).find(|&length| digits[..length].iter().sum::<usize>() == total);
    digits.is_empty() || first.is_some_and(|length| falls_into_stretches(&digits[length..], total))
}

impl Clue {
    /// For a grid in which all its cells are filled.
    pub fn is_kept(&self, grid: &[u8], size: usize, regions: &[usize]) -> bool {
        if self.rule == "any" {
            return self.of.iter().any(|all| all.iter().all(|clue| clue.is_kept(grid, size, regions)));
        }
        let mut cells = self.cells.clone();
        let is_loop = LOOPS.contains(&self.rule) && cells.len() > 1 && cells.first() == cells.last();
        cells.truncate(cells.len() - usize::from(is_loop));
        if ["group", "renban", "nabner", "lunchbox"].contains(&self.rule) {
            let mut seen = BTreeSet::new();
            cells.retain(|&cell| seen.insert(cell));
        }
        let d: Vec<usize> = cells.iter().map(|&cell| grid[cell].into()).collect();
        let (len, last) = (d.len(), d[d.len() - 1]);
        let (least, most) = (*d.iter().min().unwrap(), *d.iter().max().unwrap());
        let differ = BTreeSet::from_iter(&d).len() == len;
        let closer_than = |steps: usize, test: &dyn Fn(usize, usize) -> bool| {
            let apart = |i: usize, j: usize| if is_loop { (j - i).min(len - j + i) } else { j - i };
            (0..len).all(|j| (0..j).all(|i| apart(i, j) >= steps || test(d[i], d[j])))
        };
        let times = |list: &[usize], digit| list.iter().filter(|&&other| other == digit).count();
        let is_value = |found: usize| Some(found) == self.value;
        let is_inside = |&&digit: &&usize| digit != least && digit != most;
        let filling = d.iter().skip_while(is_inside).skip(1).take_while(is_inside).sum();
        match self.rule {
            "group" => differ,
            "same" => least == most,
            "digits" => d.iter().all(|digit| self.digits.contains(digit)),
            "odd" => d.iter().all(|digit| digit % 2 == 1),
            "even" => d.iter().all(|digit| digit % 2 == 0),
            "quad" => self.digits.iter().all(|&digit| times(&d, digit) >= times(&self.digits, digit)),
            "greater" => d[0] > d[1],
            "difference" => most - least == self.value.unwrap_or(1),
            "ratio" => most == least * self.value.unwrap_or(2),
            "sum" if self.weights.is_some() => self.weights.iter().all(|(weights, total)| {
                weights.iter().zip(&d).map(|(weight, &digit)| weight * digit as i64).sum::<i64>() == *total
            }),
            "xv" | "sum" | "little_killer" => is_value(d.iter().sum()),
            "arrow" => {
                let (bulb, shaft) = d.split_at(self.bulb.unwrap_or(1));
                bulb.iter().fold(0, |number, digit| number * 10 + digit) == shaft.iter().sum::<usize>()
            }
            "thermo" => d.is_sorted() && differ,
            "slow_thermo" => d.is_sorted(),
            "whisper" => closer_than(2, &|a, b| a.abs_diff(b) >= self.value.unwrap_or(size.div_ceil(2))),
            "renban" => differ && most - least + 1 == len,
            "palindrome" => d.iter().eq(d.iter().rev()),
            "between" => (1..len - 1).all(|i| d[0].min(last) < d[i] && d[i] < d[0].max(last)),
            "region_sum" => {
                let mut visits: Vec<(usize, usize)> = Vec::new();
                for (&cell, digit) in cells.iter().zip(&d) {
                    match visits.last_mut() {
                        Some((region, sum)) if *region == regions[cell] => *sum += digit,
                        _ => visits.push((regions[cell], *digit)),
                    }
                }
                if is_loop && visits.len() > 1 && visits[0].0 == visits[visits.len() - 1].0 {
                    visits[0].1 += visits.pop().unwrap().1;
                }
                visits.iter().all(|visit| visit.1 == visits[0].1)
            }
            "zipper" => (0..len / 2)
                .all(|i| d[i] + d[len - 1 - i] == if len % 2 == 1 { d[len / 2] } else { d[0] + last }),
            "entropic" => closer_than(3, &|a, b| third(a, size) != third(b, size)),
            "modular" => {
                closer_than(self.value.unwrap_or(3), &|a, b| a.abs_diff(b) % self.value.unwrap_or(3) != 0)
            }
            "sandwich" => differ && (least, most) == (1, size) && is_value(filling),
            "lunchbox" => differ && is_value(filling),
            "x_sum" => differ && d[0] <= len && is_value(d[..d[0]].iter().sum()),
            "skyscraper" => {
                differ && is_value((0..len).filter(|&i| d[..i].iter().all(|&before| before < d[i])).count())
            }
            "hidden_skyscraper" => {
                differ
                    && (0..len).find(|&i| d[..i].iter().any(|&before| before > d[i])).map(|i| d[i])
                        == self.value
            }
            "table" => self.tuples.contains(&d),
            "pattern" => self.pattern.iter().any(|pieces| matches(pieces, &d)),
            "count" => is_value(d.iter().filter(|digit| self.digits.contains(digit)).count()),
            "product" => is_value(d.iter().product()),
            "double_arrow" => 2 * (d[0] + last) == d.iter().sum::<usize>(),
            "sum_line" => (0..if is_loop { len } else { 1 }).any(|start| {
                falls_into_stretches(&[&d[start..], &d[..start]].concat(), self.value.unwrap_or(10))
            }),
            "lockout" => {
                d[0].abs_diff(last) >= self.value.unwrap_or(size / 2)
                    && d[1..len - 1].iter().all(|&digit| digit < d[0].min(last) || digit > d[0].max(last))
            }
            "nabner" => closer_than(len, &|a, b| a.abs_diff(b) > 1),
            "same_set" => {
                let runs = d.chunks(len / self.value.unwrap_or(2));
                runs.clone()
                    .all(|run| d.iter().all(|&digit| times(run, digit) * runs.len() == times(&d, digit)))
            }
            "counting_circles" => d.iter().all(|&digit| times(&d, digit) == digit),
            "index" => d.get(d[0]).copied() == self.value,
            "sequence" => {
                BTreeSet::from_iter(d.windows(2).map(|pair| pair[1].wrapping_sub(pair[0]))).len() <= 1
            }
            other => panic!("{other}"),
        }
    }

    fn json(&self, width: usize) -> Value {
        let cells: Vec<_> =
            self.cells.iter().map(|cell| format!("r{}c{}", cell / width + 1, cell % width + 1)).collect();
        let piece = |(digits, often): &Piece| {
            format!("[{}]{often}", String::from_iter(digits.iter().map(usize::to_string)))
        };
        let alternatives = self.pattern.iter().map(|pieces| String::from_iter(pieces.iter().map(piece)));
        let of = self.of.iter().map(|all| Value::from_iter(all.iter().map(|clue| clue.json(width))));
        let mut json = json!({"rule": self.rule, "cells": cells, "value": self.value, "bulb": self.bulb});
        match (self.rule, &self.weights) {
            (_, Some((weights, total))) => (json["weights"], json["value"]) = (json!(weights), json!(total)),
            ("digits" | "quad" | "count", _) => json["digits"] = json!(self.digits),
            ("table", _) => json["tuples"] = json!(self.tuples),
            ("pattern", _) => json["pattern"] = Vec::from_iter(alternatives).join("|").into(),
            ("any", _) => json = json!({"rule": "any", "of": Value::from_iter(of)}),
            _ => {}
        }
        json
    }
}

impl Ruleset {
    pub fn plain(size: usize) -> Self {
        let rows = (1..=size.isqrt()).rev().find(|&rows| size.is_multiple_of(rows)).unwrap();
        Self::on([size, size], size, Some([rows, size / rows]), &[], json!({}))
    }

    /// With boxes of some `shape`, in one grid or in 9×9 ones at some `corners`. `board` says the same in rules.
    pub fn on(
        [height, width]: [usize; 2],
        size: usize,
        shape: Option<[usize; 2]>,
        corners: &[(usize, usize)],
        board: Value,
    ) -> Self {
        let grids = corners.iter().map(|&(top, left)| (top..top + 9, left..left + 9));
        let mut lines: Vec<Vec<usize>> = Vec::new();
        for (rows, cols) in grids.chain(corners.is_empty().then_some((0..height, 0..width))) {
            lines.extend(rows.clone().map(|row| cols.clone().map(|col| row * width + col).collect()));
            lines.extend(cols.map(|col| rows.clone().map(|row| row * width + col).collect()));
        }
        let cells = 0..height * width;
        let label = |cell: usize| shape.map(|[rows, cols]| cell / width / rows * width + cell % width / cols);
        let is_gap = cells.clone().map(|cell| lines.iter().all(|line| !line.contains(&cell))).collect();
        let regions = cells.filter_map(label).collect();
        Self {
            size,
            width,
            lines,
            regions,
            is_gap,
            board,
            is_jigsaw: false,
            flags: Vec::new(),
            clues: Vec::new(),
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = usize> {
        (0..self.is_gap.len()).filter(|&cell| !self.is_gap[cell])
    }

    pub fn json(&self) -> Value {
        let mut json = self.board.clone();
        json["constraints"] = self.clues.iter().map(|clue| clue.json(self.width)).collect();
        self.flags.iter().for_each(|&flag| json[flag] = true.into());
        json["regions"] = json!(self.is_jigsaw.then(|| Vec::from_iter(self.regions.chunks(self.width))));
        json
    }

    /// A constraint is judged only once it is full.
    pub fn fits(&self, grid: &[u8], cell: usize, digit: u8) -> bool {
        if digit == GAP {
            return true;
        }
        let n = self.width;
        let has = |flag| self.flags.contains(&flag);
        let place = |at: usize| (0..at).filter(|&other| self.regions[other] == self.regions[at]).count();
        let clashes = |other: usize| {
            let (down, across) = ((cell / n).abs_diff(other / n), (cell % n).abs_diff(other % n));
            let (low, high) = (digit.min(grid[other]), digit.max(grid[other]));
            let unmarked = |marks: &[&str]| {
                !self.clues.iter().any(|clue| {
                    marks.contains(&clue.rule) && clue.cells.contains(&cell) && clue.cells.contains(&other)
                })
            };
            let by_dots =
                (has("non_consecutive") && high == low + 1) || (has("non_ratio") && high == 2 * low);
            let by_xv = has("non_xv") && [5, 10].contains(&(low + high));
            let sees = || {
                self.regions.get(cell).is_some_and(|region| *region == self.regions[other])
                    || (down * across == 0
                        && self.lines.iter().any(|line| line.contains(&cell) && line.contains(&other)))
                    || (has("anti_knight") && down * across == 2)
                    || (has("disjoint_groups") && place(cell) == place(other))
            };
            (low == high && sees())
                || (down + across == 1
                    && ((by_dots && unmarked(&["difference", "ratio"])) || (by_xv && unmarked(&["xv"]))))
        };
        let is_last = |clue: &&Clue| {
            clue.cells.contains(&cell) && clue.cells.iter().all(|&at| at == cell || grid[at] != 0)
        };
        let with_digit = || [&grid[..cell], &[digit], &grid[cell + 1..]].concat();
        let lacks_a_third = |corner: usize| {
            let digits = [0, 1, n, n + 1]
                .map(|step| corner + step)
                .map(|at| if at == cell { digit } else { grid[at] });
            let thirds =
                BTreeSet::from_iter(digits.map(|digit| (3 * usize::from(digit)).div_ceil(self.size)));
            !digits.contains(&0) && !digits.contains(&GAP) && thirds.len() < 3
        };
        let corners = [0, 1, n, n + 1].into_iter().filter_map(|step| cell.checked_sub(step));
        let mut corners =
            corners.filter(|corner| has("global_entropy") && corner % n + 1 < n && corner + n < grid.len());
        !(0..grid.len()).any(|other| ![0, GAP].contains(&grid[other]) && clashes(other))
            && !corners.any(lacks_a_third)
            && self
                .clues
                .iter()
                .filter(is_last)
                .all(|clue| clue.is_kept(&with_digit(), self.size, &self.regions))
    }
}
