//! Reads a step's English as a player would, and checks by brute force that its own facts account for its conclusions.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::sheet::indices;

/// A rule with more fillings than this is too slow to try.
const MOST_FILLINGS: usize = 60_000;

pub struct Board<'a> {
    pub size: usize,
    pub digits: &'a [u8],
    pub marks: Vec<BTreeSet<u8>>,
    pub differ: &'a dyn Fn(usize, usize) -> bool,
}

/// What a clause such as "r1c1 and r1c2 can't be 1 to 3" says of one cell.
struct Claim {
    cell: usize,
    possible: BTreeSet<u8>,
    /// Whether it says that the cell "is" a digit.
    is_filled: bool,
}

impl Board<'_> {
    fn all_digits(&self) -> BTreeSet<u8> {
        (1..=self.size as u8).collect()
    }

    fn cell_named(&self, word: &str) -> Option<usize> {
        let (row, col) = word.strip_prefix('r')?.split_once('c')?;
        Some((row.parse::<usize>().ok()? - 1) * self.size + col.parse::<usize>().ok()? - 1)
    }

    /// The claims of some clauses, each of which has cells, then a verb, then digits.
    fn claims(&self, clauses: &str) -> Vec<Claim> {
        let words = Vec::from_iter(clauses.split([' ', ',', ';', '.']).filter(|word| !word.is_empty()));
        let is_digit = |word: &str| word.parse::<u8>().is_ok();
        let mut claims = Vec::new();
        let mut rest = &words[..];
        while let Some(verb) = rest.iter().position(|word| is_digit(word)) {
            let length = rest[verb..].iter().position(|word| self.cell_named(word).is_some());
            let (clause, later) = rest.split_at(length.map_or(rest.len(), |length| verb + length));
            let numbers: Vec<u8> = clause.iter().filter_map(|word| word.parse().ok()).collect();
            let has = |word| clause.contains(&word);
            let listed = if has("to") {
                (numbers[0]..=numbers[1]).collect()
            } else {
                BTreeSet::from_iter(numbers.clone())
            };
            let mut possible = self.all_digits();
            possible.retain(|digit| {
                if has("least") {
                    *digit >= numbers[0]
                } else if has("most") {
                    *digit <= numbers[0]
                } else {
                    listed.contains(digit) != has("can't")
                }
            });
            for cell in clause.iter().filter_map(|word| self.cell_named(word)) {
                claims.push(Claim { cell, possible: possible.clone(), is_filled: has("is") || has("are") });
            }
            rest = later;
        }
        claims
    }

    /// Checks the `description` of a step, which has a `rule` if it rests on that cage or constraint alone.
    pub fn check(mut self, description: &str, rule: Option<&Value>) {
        let mut parts = description.split(", so ");
        let mut reason = parts.next().unwrap();
        let mut facts = Vec::new();
        for part in parts {
            let (conclusion, next_reason) = part.split_once(". ").unwrap_or((part, ""));
            // A sentence that only adds a needed digit goes on from the facts of the one before.
            if !reason.starts_with("That takes") {
                let stated =
                    reason.split_once(". Here ").map_or("", |(_, rest)| rest.split(". ").next().unwrap());
                facts = self.claims(stated.split(", so").next().unwrap());
            }
            for fact in &facts {
                let digit = self.digits[fact.cell];
                assert_eq!(fact.is_filled, digit != 0, "{description}");
                let is_true = if fact.is_filled {
                    fact.possible.contains(&digit)
                } else {
                    self.marks[fact.cell].is_subset(&fact.possible)
                };
                assert!(is_true, "{description}");
            }
            if conclusion.contains("struck") {
                return;
            }
            let conclusions = self.claims(conclusion);
            if let Some(rule) = rule {
                self.check_places(rule, reason, description);
                self.check_sets(reason, &conclusions, description);
                self.check_last_of_arrow(rule, reason, &facts, description);
                self.check_follows(rule, &facts, &conclusions, description);
            }
            for Claim { cell, possible, .. } in conclusions {
                self.marks[cell].retain(|digit| possible.contains(digit));
            }
            reason = next_reason;
        }
    }

    /// A sentence about a needed digit says of each empty cell of its `rule` whether it can hold the digit.
    fn check_places(&self, rule: &Value, reason: &str, description: &str) {
        let Some((_, places)) = reason.split_once("That takes") else { return };
        let is_brief = !places.contains('(') && self.size > 9;
        let named = Vec::from_iter(places.split([' ', ',', '(']).filter_map(|word| self.cell_named(word)));
        let is_whole_rule = rule["rule"].is_null() || rule["rule"] == "arrow";
        if is_whole_rule && !is_brief {
            for cell in indices(&rule["cells"], self.size) {
                assert!(self.digits[cell] != 0 || named.contains(&cell), "{description}");
            }
        }
    }

    /// The last empty cell of an arrow is worked out from all its other cells.
    fn check_last_of_arrow(&self, rule: &Value, reason: &str, facts: &[Claim], description: &str) {
        let cells = indices(&rule["cells"], self.size);
        let empty_count = cells.iter().filter(|&&cell| self.digits[cell] == 0).count();
        if rule["rule"] == "arrow" && empty_count == 1 && reason.starts_with("By the arrow") {
            assert_eq!(facts.iter().filter(|fact| fact.is_filled).count(), cells.len() - 1, "{description}");
        }
    }

    /// A list of combinations has none of the digits that are ruled out on its account.
    fn check_sets(&self, reason: &str, conclusions: &[Claim], description: &str) {
        if reason.contains("That takes") {
            return;
        }
        let sets = reason
            .split([' ', ','])
            .filter(|word| word.len() > 1 && word.contains('+') && !word.ends_with('+'));
        for digit in sets.flat_map(|set| set.split('+')).map(|digit| digit.parse().unwrap()) {
            assert!(conclusions.iter().all(|claim| claim.possible.contains(&digit)), "{description}");
        }
    }

    /// Every way to keep the `rule` and the `facts` bears out the `conclusions`.
    fn check_follows(&self, rule: &Value, facts: &[Claim], conclusions: &[Claim], description: &str) {
        let cells = indices(&rule["cells"], self.size);
        let is_cage = rule["rule"].is_null();
        let options =
            Vec::from_iter(cells.iter().map(|&cell| match facts.iter().find(|fact| fact.cell == cell) {
                Some(fact) => fact.possible.clone(),
                // A cage's sentence takes its digits off its total.
                None if is_cage && self.digits[cell] != 0 => BTreeSet::from([self.digits[cell]]),
                None => self.all_digits(),
            }));
        if options.iter().fold(1_usize, |count, digits| count.saturating_mul(digits.len())) > MOST_FILLINGS {
            return;
        }
        let mut fillings = vec![Vec::new()];
        for (&cell, digits) in cells.iter().zip(&options) {
            let differs = Vec::from_iter(cells.iter().map(|&other| is_cage || (self.differ)(cell, other)));
            let mut longer = Vec::new();
            for start in &fillings {
                let is_free = |digit: &&u8| {
                    start.iter().zip(&differs).all(|(other, &differs)| other != *digit || !differs)
                };
                longer.extend(digits.iter().filter(is_free).map(|&digit| [&start[..], &[digit]].concat()));
            }
            fillings = longer;
        }
        for filling in fillings.iter().filter(|filling| keeps(rule, filling, self.size) == Some(true)) {
            for Claim { cell, possible, .. } in conclusions {
                let is_borne_out = match cells.iter().position(|own| own == cell) {
                    Some(place) if possible.contains(&filling[place]) => true,
                    Some(_) if !description.contains("That takes") => false,
                    // The rule needs each digit that a cell which sees its places loses.
                    _ => self.all_digits().difference(possible).all(|lost| filling.contains(lost)),
                };
                assert!(is_borne_out, "{filling:?} {description}");
            }
        }
    }
}

/// Whether some `digits` keep a cage or a constraint. `None` for a kind that isn't generated.
fn keeps(rule: &Value, digits: &[u8], size: usize) -> Option<bool> {
    let digits = Vec::from_iter(digits.iter().map(|&digit| u64::from(digit)));
    let value = rule["sum"].as_u64().or(rule["value"].as_u64());
    let least = *digits.iter().min()?;
    let most = *digits.iter().max()?;
    let has_other_fields = !rule["weights"].is_null() || !rule["bulb"].is_null();
    Some(match rule["rule"].as_str() {
        _ if has_other_fields => return None,
        None | Some("sum" | "xv" | "little_killer") => digits.iter().sum::<u64>() == value?,
        Some("product") => digits.iter().product::<u64>() == value?,
        Some("arrow") => digits[1..].iter().sum::<u64>() == digits[0],
        Some("thermo") => digits.is_sorted_by(|a, b| a < b),
        Some("greater") => digits[0] > digits[1],
        Some("difference") => most - least == value.unwrap_or(1),
        Some("ratio") => least * value.unwrap_or(2) == most,
        Some("renban") => {
            most - least + 1 == digits.len() as u64 && BTreeSet::from_iter(&digits).len() == digits.len()
        }
        Some("whisper") => digits
            .windows(2)
            .all(|pair| pair[0].abs_diff(pair[1]) >= value.unwrap_or(size.div_ceil(2) as u64)),
        _ => return None,
    })
}
