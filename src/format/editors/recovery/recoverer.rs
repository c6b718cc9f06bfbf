//! Tries the definitions of all rules on a puzzle's groups of drawings, and on its sentences.

use super::groups::{Group, Sort};
use super::judge::Judge;
use super::lines::reversed;
use super::motifs::{Clue, Page, Part};
use super::sentences::{Fit, Sentence};
use crate::budget::{Budget, OutOfTime};
use crate::fields::Named;
use crate::model::{Cell, Grid};
use crate::note::Note;
use crate::rules::drawn::{Drawn, Motif, ValueFrom};
use crate::rules::{Constraint, ConstraintKind as Kind, Rules};

/// No more of the numbers in one sentence are tried as a rule's value.
const MOST_VALUES: usize = 6;
/// A circle that is less than this many tenths of a cell wide may only mark the middle of a line.
const WIDER_THAN_SPOT: u8 = 5;

pub struct Recoverer<'a> {
    /// The stated rules, and those recovered so far.
    rules: Rules,
    page: Page<'a>,
    sentences: &'a [Sentence],
    judge: Judge<'a>,
    max_digit: usize,
    /// For each group, whether some rule accounts for it.
    is_read: Vec<bool>,
    /// What the note says of each rule that was recovered.
    findings: Vec<String>,
}

/// A rule that a whole group can stand for.
struct Reading {
    kind: Kind,
    motif: Motif,
    constraints: Vec<Constraint>,
    /// What the sentence about it says of the group's colour.
    fit: Fit,
}

impl<'a> Recoverer<'a> {
    pub fn new(
        rules: Rules,
        groups: &'a [Group],
        sentences: &'a [Sentence],
        solution: &'a Grid,
        budget: &'a Budget,
    ) -> Self {
        Self {
            page: Page { groups, extent: solution.extent(), claimed: Vec::new() },
            judge: Judge::new(solution, &rules, budget),
            max_digit: rules.max_digit.unwrap_or(solution.extent().longer_side()),
            is_read: vec![false; groups.len()],
            findings: Vec::new(),
            sentences,
            rules,
        }
    }

    pub fn read_groups(&mut self) -> Result<(), OutOfTime> {
        for (index, group) in self.page.groups.iter().enumerate() {
            if group.style.sort == Sort::LongDiagonal {
                self.is_read[index] = self.read_long_diagonals(group)?;
                continue;
            }
            let mut readings = self.readings_of(group)?;
            // The circle at one end of a line between two circles is no bulb.
            if readings.iter().any(|reading| reading.motif == Motif::LineBetweenShapes) {
                readings.retain(|reading| reading.motif != Motif::LineFromBulb);
            }
            // A short line may keep other rules by chance, whose sentences are about other lines.
            let best_fit = readings.iter().map(|reading| reading.fit).min();
            readings.retain(|reading| Some(reading.fit) == best_fit);
            self.is_read[index] = !readings.is_empty();
            for reading in readings {
                self.adopt(reading, group)?;
            }
        }
        Ok(())
    }

    /// Sets each flag that the words describe and the solution keeps. This comes after the groups, as a negative rule
    /// spares the sides that have a dot.
    pub fn read_flags(&mut self) -> Result<(), OutOfTime> {
        for about in Rules::ABOUT {
            let describes_it =
                |sentence: &Sentence| sentence.has_any(about.cues) && !sentence.denies_a_rule();
            if (about.is_set)(&self.rules) || !self.sentences.iter().any(describes_it) {
                continue;
            }
            let mut with_flag = self.rules.clone();
            if let Some(flag) = with_flag.flag(|other| other.key == about.key) {
                *flag = true;
            }
            if self.judge.accepts(&with_flag)? && self.demands_more(&with_flag)? {
                self.rules = with_flag;
                self.findings.push(format!("`{}`", about.key));
            }
        }
        Ok(())
    }

    /// The groups that no rule accounts for, whether as its own drawings or as a part of another group's.
    pub fn unread_groups(&self) -> Vec<&'a Group> {
        let is_on_a_line = |cells: &[Cell]| {
            let has_all = |constraint: &Constraint| cells.iter().all(|cell| constraint.cells.contains(cell));
            self.rules.constraints.iter().any(has_all)
        };
        let belongs_to_others = |group: &Group| match group.style.sort {
            // These are the stems of arrows, outlines, and the spots in the middle of zippers.
            Sort::Line => {
                self.has_read_twin_of(group) && group.marks.iter().all(|mark| is_on_a_line(&mark.cells))
            }
            Sort::Circle if group.style.size < WIDER_THAN_SPOT => {
                group.marks.iter().all(|mark| is_on_a_line(&mark.cells))
            }
            Sort::Circle | Sort::Square | Sort::Pill => {
                group.cells().iter().all(|cell| self.page.claimed.contains(cell))
            }
            _ => false,
        };
        let groups = self.page.groups.iter().zip(&self.is_read);
        groups
            .filter(|&(group, &is_read)| !is_read && !belongs_to_others(group))
            .map(|(group, _)| group)
            .collect()
    }

    /// The note that lists what was recovered, if anything was.
    pub fn note(&self) -> Option<Note> {
        let list = self.findings.join("; ");
        let detail =
            format!("these rules were recovered from the link's drawings, words and solution: {list}");
        (!list.is_empty()).then(|| Note::new("rules_inferred", detail))
    }

    pub fn into_rules(self) -> Rules {
        self.rules
    }

    /// Whether some group that has been read has the colour of this `group`.
    fn has_read_twin_of(&self, group: &Group) -> bool {
        let mut groups = self.page.groups.iter().zip(&self.is_read);
        groups.any(|(other, &is_read)| is_read && other.style.colour == group.style.colour)
    }

    /// Takes lines from corner to corner for units, if the solution agrees. That is no chance, so it needs no words.
    fn read_long_diagonals(&mut self, group: &Group) -> Result<bool, OutOfTime> {
        let mut with_them = self.rules.clone();
        match &group.marks[..] {
            [only] => with_them.constraints.push(Constraint::new(Kind::Group, only.cells.clone())),
            _ => with_them.diagonals = true,
        }
        if !self.judge.accepts(&with_them)? {
            return Ok(false);
        }
        if self.demands_more(&with_them)? {
            self.findings.push(if with_them.diagonals {
                "`diagonals`".into()
            } else {
                "1 diagonal as `group`".into()
            });
            self.rules = with_them;
        }
        Ok(true)
    }

    /// For each kind of constraint, the first way in which the `group` can stand for it.
    fn readings_of(&self, group: &Group) -> Result<Vec<Reading>, OutOfTime> {
        let mut readings = Vec::new();
        for &kind in Kind::ALL {
            for drawn in kind.definition().drawn {
                if let Some(reading) = self.reading_as(kind, drawn, group)? {
                    readings.push(reading);
                    break;
                }
            }
        }
        Ok(readings)
    }

    /// Reads a `group` as constraints of one `kind` that are `drawn` so, if some sentence and the solution bear that out.
    fn reading_as(&self, kind: Kind, drawn: &Drawn, group: &Group) -> Result<Option<Reading>, OutOfTime> {
        let about_it: Vec<&Sentence> =
            self.sentences.iter().filter(|sentence| sentence.has_any(drawn.cues)).collect();
        let parts = if about_it.is_empty() { None } else { self.page.parts(group, drawn.motif) };
        let Some(parts) = parts else { return Ok(None) };
        // Only lines, dots and shading are told apart by their colours.
        let has_telling_colour = matches!(group.style.sort, Sort::Line | Sort::Shading | Sort::Dot);
        let colour = group.style.colour.filter(|_| has_telling_colour);
        // A bulb or a pair of ends tells a line apart, even if the sentence about it goes on to other lines.
        let has_telling_ends = matches!(drawn.motif, Motif::LineFromBulb | Motif::LineBetweenShapes);
        for fit in [Fit::HasItsUsualName, Fit::HasAnotherOfItsNames, Fit::NamesNoColour, Fit::NamesOnlyOthers]
        {
            if fit == Fit::NamesOnlyOthers && !has_telling_ends {
                break;
            }
            let fitting = about_it.iter().filter(|sentence| sentence.fit(colour) == fit);
            for value in self.values_to_try(drawn.value, &fitting.copied().collect::<Vec<_>>()) {
                if let Some(constraints) = self.constraints_of(&parts, kind, value)? {
                    return Ok(Some(Reading { kind, motif: drawn.motif, constraints, fit }));
                }
            }
        }
        Ok(None)
    }

    /// The values that some `sentences` allow a rule, where `None` is the default. Without a sentence there is none.
    fn values_to_try(&self, source: ValueFrom, sentences: &[&Sentence]) -> Vec<Option<usize>> {
        let mut values = Vec::new();
        for sentence in sentences {
            let of_sentence: Vec<Option<usize>> = match source {
                ValueFrom::Drawing => vec![None],
                ValueFrom::Always(value_for) => vec![Some(value_for(self.max_digit))],
                ValueFrom::Sentence => {
                    sentence.numbers().into_iter().take(MOST_VALUES).map(Some).chain([None]).collect()
                }
            };
            for value in of_sentence {
                if !values.contains(&value) {
                    values.push(value);
                }
            }
        }
        values
    }

    /// The constraints of all `parts`, each taken in the first way that the solution keeps. `None` if some has no such way.
    fn constraints_of(
        &self,
        parts: &[Part],
        kind: Kind,
        value: Option<usize>,
    ) -> Result<Option<Vec<Constraint>>, OutOfTime> {
        let mut all = Vec::new();
        'parts: for part in parts {
            for clues in &part.ways {
                let constraints: Option<Vec<Constraint>> =
                    clues.iter().map(|clue| self.constraint(clue, kind, value)).collect();
                if let Some(constraints) = constraints
                    && !constraints.is_empty()
                    && self.judge.accepts_each(&constraints)?
                {
                    all.extend(constraints);
                    continue 'parts;
                }
            }
            return Ok(None);
        }
        Ok(Some(all))
    }

    /// The constraint of a `clue`, with the number that is written on it or else this `value`. `None` if its text is no
    /// part of that `kind` of constraint.
    fn constraint(&self, clue: &Clue, kind: Kind, value: Option<usize>) -> Option<Constraint> {
        let mut constraint =
            Constraint { value, bulb: clue.bulb, ..Constraint::new(kind, clue.cells.clone()) };
        if kind.takes("digits") {
            let signs = clue.text.chars().filter(|sign| !sign.is_whitespace() && *sign != ',');
            constraint.digits =
                signs.map(|sign| sign.to_digit(10).map(|digit| digit as u8)).collect::<Option<_>>()?;
        } else if !clue.text.is_empty() {
            constraint.value = Some(clue.text.parse().ok()?);
        }
        constraint.value = constraint.unusual_value(self.max_digit);
        Some(constraint)
    }

    /// Adds the constraints of a `reading` of a `group`, apart from those that say nothing new.
    fn adopt(&mut self, reading: Reading, group: &Group) -> Result<(), OutOfTime> {
        let mut with_them = self.rules.clone();
        for constraint in reading.constraints {
            let last = constraint.cells.len() - 1;
            match reading.motif {
                Motif::LineFromBulb | Motif::Arrow => {
                    self.page.claimed.extend(&constraint.cells[..constraint.bulb_length()])
                }
                Motif::LineBetweenShapes => {
                    self.page.claimed.extend([constraint.cells[0], constraint.cells[last]])
                }
                _ => {}
            }
            let backward = Constraint { cells: reversed(&constraint.cells), ..constraint.clone() };
            if !with_them.constraints.contains(&constraint) && !with_them.constraints.contains(&backward) {
                with_them.constraints.push(constraint);
            }
        }
        if self.demands_more(&with_them)? {
            self.findings.push(format!("{} as `{}`", group.describe(), reading.kind.definition().name.id));
            self.rules = with_them;
        }
        Ok(())
    }

    /// Whether some `rules` demand more than those so far. A shaded box, for one, doesn't.
    fn demands_more(&self, rules: &Rules) -> Result<bool, OutOfTime> {
        Ok(self.judge.demands_of(rules)? > self.judge.demands_of(&self.rules)?)
    }
}
