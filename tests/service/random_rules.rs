//! Random constraints of every kind, for any board.

use fastrand::Rng;

use crate::checker::{Clue, KINDS, LOOPS, OUTSIDE, Ruleset};

impl Ruleset {
    pub fn allows(&self, kind: &str) -> bool {
        match kind {
            "pattern" => self.size <= 9,
            "region_sum" => !self.regions.is_empty(),
            _ => true,
        }
    }

    /// Adds clues of these `kinds`, nearly all of which `full` keeps.
    pub fn with_clues(mut self, full: &[u8], kinds: &[&'static str], random: &mut Rng) -> Self {
        for &kind in kinds {
            let tries = if !self.allows(kind) {
                0
            } else if random.u8(..25) == 0 {
                1
            } else {
                3000
            };
            let clues = (0..tries).map(|_| self.random_clue(kind, random));
            // Short ones are the likeliest to be kept, so the longest of a few is taken.
            let kept =
                clues.filter(|clue| tries == 1 || clue.is_kept(full, self.size, &self.regions)).take(3);
            let clue = kept.max_by_key(|clue| clue.cells.len());
            self.clues.extend(clue);
        }
        self
    }

    /// Cells may repeat, and needn't touch.
    fn random_cells(&self, length: usize, random: &mut Rng) -> Vec<usize> {
        let (count, width) = (self.is_gap.len(), self.width);
        let (mut cells, mut at) = (Vec::new(), random.usize(..count));
        while cells.len() < length {
            cells.extend((!self.is_gap[at]).then_some(at));
            let step = [1, width - 1, width, width + 1, random.usize(..count)][random.usize(..5)];
            at = if random.bool() { at + step } else { at + count - step } % count;
        }
        cells
    }

    fn random_choice(&self, random: &mut Rng) -> Clue {
        let one = |random: &mut Rng| {
            let kinds: Vec<_> = KINDS.iter().filter(|kind| self.allows(kind)).collect();
            let kind = if random.u8(..12) == 0 { "any" } else { kinds[random.usize(..kinds.len())] };
            self.random_clue(kind, random)
        };
        let of: Vec<Vec<Clue>> = (0..random.usize(1..=3))
            .map(|_| (0..random.usize(1..=2)).map(|_| one(random)).collect())
            .collect();
        let clue = Clue {
            rule: "any",
            cells: of.iter().flatten().flat_map(|clue| clue.cells.clone()).collect(),
            of,
            ..Clue::default()
        };
        let has_none_within = |clue: &Clue| clue.of.iter().flatten().all(|inner| inner.of.is_empty());
        if clue.of.iter().flatten().all(has_none_within) { clue } else { self.random_choice(random) }
    }

    /// One of any shape that is well-formed.
    pub fn random_clue(&self, rule: &'static str, random: &mut Rng) -> Clue {
        let size = self.size;
        let length = match rule {
            "any" => return self.random_choice(random),
            "greater" | "difference" | "ratio" | "xv" => 2,
            "arrow" | "table" | "lockout" if random.bool() => random.usize(2..=4),
            "arrow" | "sum" => random.usize(3..=12),
            "double_arrow" | "lockout" | "index" => random.usize(3..=6),
            "same_set" => [2, 4, 6, 6][random.usize(..4)],
            _ => random.usize(1..=6),
        };
        let mut cells = self.random_cells(length, random);
        if LOOPS.contains(&rule) && random.bool() {
            cells.push(cells[0]);
        }
        if OUTSIDE.contains(&rule) || (["index", "lunchbox"].contains(&rule) && random.bool()) {
            cells = self.lines[random.usize(..self.lines.len())].clone();
            if random.bool() {
                cells.reverse();
            }
            cells.splice(..0, (rule == "index").then_some(cells[random.usize(..cells.len())]));
        }
        let digits =
            |count: usize, random: &mut Rng| Vec::from_iter((0..count).map(|_| random.usize(1..=size)));
        let value = match rule {
            "difference" | "ratio" | "whisper" | "modular" | "lockout" => {
                random.bool().then(|| random.usize(1..=size))
            }
            "xv" => Some([5, 10][random.usize(..2)]),
            "sum" | "little_killer" => Some(random.usize(length..=length * size)),
            "sandwich" | "lunchbox" => Some(random.usize(..size * cells.len().div_ceil(2))),
            "x_sum" => Some(random.usize(1..=size * (size + 1) / 2)),
            "skyscraper" | "hidden_skyscraper" | "index" => Some(random.usize(1..=size)),
            "count" => Some(random.usize(..=length)),
            "product" => Some(digits(length, random).iter().product()),
            "sum_line" => random.bool().then(|| random.usize(1..=2 * size)),
            "same_set" => Some(random.usize(1..=3)).filter(|runs| length.is_multiple_of(*runs)),
            _ => None,
        };
        let mut clue = Clue { rule, cells, value, ..Clue::default() };
        match rule {
            "digits" | "quad" | "count" => clue.digits = digits(random.usize(1..=4), random),
            "arrow" => clue.bulb = (length > 4 && size <= 9).then_some(2),
            "table" => clue.tuples = (0..random.usize(1..60)).map(|_| digits(length, random)).collect(),
            "pattern" => {
                let piece = |random: &mut Rng| {
                    (digits(random.usize(1..=size), random), ["", "?", "*"][random.usize(..3)])
                };
                clue.pattern = (0..random.usize(1..=2))
                    .map(|_| (0..random.usize(1..=5)).map(|_| piece(random)).collect())
                    .collect();
            }
            "sum" if random.bool() => {
                clue.cells.truncate(random.usize(1..=5));
                let weights: Vec<i64> =
                    clue.cells.iter().map(|_| [-10, -2, -1, -1, 0, 1, 1, 3, 10][random.usize(..9)]).collect();
                let total = weights.iter().map(|weight| weight * random.i64(1..=size as i64)).sum();
                clue.weights = Some((weights, total));
            }
            _ => {}
        }
        clue
    }
}
