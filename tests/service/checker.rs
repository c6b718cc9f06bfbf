//! The constraints and their flags, written again from their definitions, and random ones to try.

use std::collections::BTreeSet;

use serde_json::{Value, json};

pub const KINDS: [&str; 26] = [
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
];
pub const FLAGS: [&str; 4] = ["disjoint_groups", "non_consecutive", "non_ratio", "non_xv"];
const LOOPS: [&str; 5] = ["whisper", "renban", "entropic", "modular", "region_sum"];
pub const OUTSIDE: [&str; 3] = ["sandwich", "x_sum", "skyscraper"];

#[derive(Clone, Debug, Default)]
pub struct Clue {
    pub rule: &'static str,
    pub cells: Vec<usize>,
    pub value: Option<usize>,
    pub digits: Vec<usize>,
    pub bulb: Option<usize>,
}

#[derive(Clone, Debug)]
pub struct Ruleset {
    pub size: usize,
    /// The box or region of each cell.
    pub regions: Vec<usize>,
    pub is_jigsaw: bool,
    pub flags: Vec<&'static str>,
    pub clues: Vec<Clue>,
}

impl Clue {
    /// For a grid in which all its cells are filled.
    pub fn is_kept(&self, grid: &[u8], size: usize, regions: &[usize]) -> bool {
        let mut cells = self.cells.clone();
        let is_loop = LOOPS.contains(&self.rule) && cells.len() > 1 && cells.first() == cells.last();
        cells.truncate(cells.len() - usize::from(is_loop));
        if self.rule == "group" || self.rule == "renban" {
            cells = BTreeSet::from_iter(cells).into_iter().collect();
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
            "entropic" => closer_than(3, &|a, b| (a - 1) * 3 / size != (b - 1) * 3 / size),
            "modular" => {
                closer_than(self.value.unwrap_or(3), &|a, b| a.abs_diff(b) % self.value.unwrap_or(3) != 0)
            }
            "sandwich" => {
                let is_inside = |&&digit: &&usize| digit != 1 && digit != size;
                differ && is_value(d.iter().skip_while(is_inside).skip(1).take_while(is_inside).sum())
            }
            "x_sum" => differ && is_value(d[..d[0]].iter().sum()),
            "skyscraper" => {
                differ && is_value((0..len).filter(|&i| d[..i].iter().all(|&before| before < d[i])).count())
            }
            other => panic!("{other}"),
        }
    }

    /// One of any shape that is well-formed. Cells may repeat and needn't touch.
    pub fn random(rule: &'static str, size: usize, random: &mut fastrand::Rng) -> Self {
        let length = match rule {
            "greater" | "difference" | "ratio" | "xv" => 2,
            "arrow" if random.bool() => random.usize(2..=4),
            "arrow" | "sum" => random.usize(3..=12),
            _ => random.usize(1..=6),
        };
        let mut cells = vec![random.usize(..size * size)];
        while cells.len() < length {
            let step = [1, size - 1, size, size + 1, random.usize(..size * size)][random.usize(..5)];
            let from = cells[cells.len() - 1] + size * size;
            cells.push(if random.bool() { from + step } else { from - step } % (size * size));
        }
        if LOOPS.contains(&rule) && random.bool() {
            cells.push(cells[0]);
        }
        if OUTSIDE.contains(&rule) {
            let (line, is_row) = (random.usize(..size), random.bool());
            cells = (0..size).map(|i| if is_row { line * size + i } else { i * size + line }).collect();
            if random.bool() {
                cells.reverse();
            }
        }
        let value = match rule {
            "difference" | "ratio" | "whisper" | "modular" => random.bool().then(|| random.usize(1..=size)),
            "xv" => Some([5, 10][random.usize(..2)]),
            "sum" | "little_killer" => Some(random.usize(length..=length * size)),
            "sandwich" => Some(random.usize(..size * size / 2)),
            "x_sum" => Some(random.usize(1..=size * (size + 1) / 2)),
            "skyscraper" => Some(random.usize(1..=size)),
            _ => None,
        };
        let count = if rule == "digits" || rule == "quad" { random.usize(1..=4) } else { 0 };
        let digits = (0..count).map(|_| random.usize(1..=size)).collect();
        let bulb = (rule == "arrow" && length > 4 && size <= 9).then_some(2);
        Self { rule, cells, value, digits, bulb }
    }

    fn json(&self, size: usize) -> Value {
        let cells: Vec<_> =
            self.cells.iter().map(|cell| format!("r{}c{}", cell / size + 1, cell % size + 1)).collect();
        let digits = Some(&self.digits).filter(|digits| !digits.is_empty());
        json!({"rule": self.rule, "cells": cells, "value": self.value, "digits": digits, "bulb": self.bulb})
    }
}

impl Ruleset {
    pub fn plain(size: usize) -> Self {
        let rows = (1..=size.isqrt()).rev().find(|&rows| size.is_multiple_of(rows)).unwrap();
        let regions =
            (0..size * size).map(|cell| cell / size / rows * size + cell % size / (size / rows)).collect();
        Self { size, regions, is_jigsaw: false, flags: Vec::new(), clues: Vec::new() }
    }

    pub fn json(&self) -> Value {
        let mut json =
            json!({"constraints": self.clues.iter().map(|clue| clue.json(self.size)).collect::<Value>()});
        self.flags.iter().for_each(|&flag| json[flag] = true.into());
        json["regions"] = if self.is_jigsaw {
            json!(self.regions.chunks(self.size).collect::<Vec<_>>())
        } else {
            Value::Null
        };
        json
    }

    /// A constraint is judged only once it is full.
    pub fn fits(&self, grid: &[u8], cell: usize, digit: u8) -> bool {
        let n = self.size;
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
            let sees = down * across == 0 || self.regions[cell] == self.regions[other];
            (low == high && (sees || (has("disjoint_groups") && place(cell) == place(other))))
                || (down + across == 1
                    && ((by_dots && unmarked(&["difference", "ratio"])) || (by_xv && unmarked(&["xv"]))))
        };
        let is_last = |clue: &&Clue| {
            clue.cells.contains(&cell) && clue.cells.iter().all(|&at| at == cell || grid[at] != 0)
        };
        let is_kept = |clue: &Clue| {
            clue.is_kept(&[&grid[..cell], &[digit], &grid[cell + 1..]].concat(), n, &self.regions)
        };
        !(0..n * n).any(|other| grid[other] != 0 && clashes(other))
            && self.clues.iter().filter(is_last).all(is_kept)
    }
}
