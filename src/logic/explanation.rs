//! A step as a player gets it: its sentences, and what a page needs to draw it.

use super::cells::CellSet;
use super::descriptor::Grade;
use super::nudge::Nudge;
use super::position::Position;
use super::rating::Rating;
use super::scene::Scene;
use super::step::{Effect, FoundStep};
use super::technique::Technique;
use super::why::{Sequel, Why};
use crate::model::{Digits, Extent, order};
use crate::words::Joint::{And, Clauses};
use crate::words::{Language, Phrase, Wording, say};

/// In characters. A longer description gives way to a briefer one, and leaves the details to `pattern` and `links`.
const LONGEST: usize = 400;
/// So few eliminations take no more words to name than to count.
const MOST_SPELT_OUT: usize = 2;
/// With more eliminations than this, a long description counts them before it gives up any of its reason.
const MANY_ELIMINATIONS: usize = 8;
/// Steps merge only while their English has room to spare, so that other languages needn't cut their reasons short.
const LONGEST_MERGED: usize = 300;

/// A step, for a grid of any size.
pub struct Explanation {
    pub extent: Extent,
    pub technique: Technique,
    pub rating: Rating,
    /// What is to be said first, if anything.
    pub preamble: Option<Phrase>,
    /// There are several where steps of one constraint have merged.
    sentences: Vec<StepSentence>,
    /// What the setter has written about the step's constraint.
    label: Option<String>,
    /// Where to look, without what is to be found there.
    pub nudge: Phrase,
    /// The cells that the nudge points at.
    pub area: Vec<usize>,
    pub placement: Option<(usize, u8)>,
    pub eliminations: Vec<(usize, u8)>,
    pub cells: Vec<usize>,
    pub digits: Digits,
    pub why: Why,
}

/// A reason and its conclusion.
struct StepSentence {
    /// What the reason starts from.
    claim: Phrase,
    reason: Forms,
    conclusion: Forms,
}

/// A part of a sentence, at two lengths.
struct Forms {
    full: Phrase,
    brief: Phrase,
}

#[derive(Clone, Copy)]
enum SentenceLength {
    Full,
    Brief,
}

impl Forms {
    fn only(phrase: Phrase) -> Self {
        Self { full: phrase.clone(), brief: phrase }
    }

    fn at(&self, length: SentenceLength) -> Phrase {
        match length {
            SentenceLength::Full => self.full.clone(),
            SentenceLength::Brief => self.brief.clone(),
        }
    }
}

/// Says that some digits are ruled out in some cells.
struct Denial {
    cells: Vec<usize>,
    digits: Digits,
}

impl<C: CellSet> FoundStep<C> {
    /// `position` is the one that it was found in, or one with more candidates in which it holds too.
    pub fn explain(&self, position: &Position<C>) -> Explanation {
        let (placement, eliminations) = match self.effect {
            Effect::Place(cell, digit) => (Some((cell, digit)), Vec::new()),
            Effect::Remove(marks) => (None, marks.to_vec()),
        };
        let grade = self.technique.rated(self.rating);
        Explanation::new(
            position,
            grade,
            placement,
            eliminations,
            self.cells.to_vec(),
            (self.reason)(position),
        )
    }
}

impl Explanation {
    fn new(
        at: &dyn Scene,
        grade: Grade,
        placement: Option<(usize, u8)>,
        eliminations: Vec<(usize, u8)>,
        cells: Vec<usize>,
        why: Why,
    ) -> Self {
        let technique = Technique::described_by(grade.technique);
        let changed = Vec::from_iter(placement.iter().chain(&eliminations).map(|&(cell, _)| cell));
        let Nudge { words: nudge, area } = Nudge::new(at, technique, &why, &cells, &changed);
        let label = why.source.and_then(|source| at.rules().constraint(source)?.label.clone());
        let mut digits: Digits = placement.iter().chain(&eliminations).map(|&(_, digit)| digit).collect();
        // A rule's pattern is all the candidates of its cells, which would be all digits.
        if !technique.needs_clues() {
            digits |= why.pattern.iter().map(|&(_, digit, _)| digit).collect();
        }
        let mut explanation = Self {
            extent: at.rules().extent(),
            technique,
            rating: grade.rating,
            preamble: None,
            sentences: Vec::new(),
            label,
            nudge,
            area,
            placement,
            eliminations,
            cells,
            digits,
            why,
        };
        explanation.add_sentence();
        explanation.tidy();
        explanation
    }

    fn add_sentence(&mut self) {
        let conclusion = match self.placement {
            Some((cell, digit)) => Forms::only(say::placed(self.extent.cell(cell).into(), digit.into())),
            None if self.eliminations.len() <= MOST_SPELT_OUT => Forms::only(self.named_eliminations()),
            None => Forms { full: self.named_eliminations(), brief: self.counted_eliminations() },
        };
        let brief = self.why.brief.take().unwrap_or_else(|| self.marked_pattern());
        let claim = match &self.why.sequel {
            Some(sequel) => sequel.claim.clone(),
            None => self.why.words.clone(),
        };
        self.sentences.push(StepSentence {
            claim,
            reason: Forms { full: self.why.words.clone(), brief },
            conclusion,
        });
    }

    /// Sorts its lists, and drops what they repeat.
    fn tidy(&mut self) {
        order::sort(&mut self.why.pattern);
        self.why.pattern.dedup();
        order::sort(&mut self.eliminations);
        for cells in [&mut self.cells, &mut self.area] {
            order::sort(cells);
            cells.dedup();
        }
    }

    /// The briefest reason, which only points at the marks.
    fn marked_pattern(&self) -> Phrase {
        say::marked_pattern(say::of("sought_", self.technique.id()))
    }

    fn counted_eliminations(&self) -> Phrase {
        say::marked_candidates_go(self.eliminations.len().into())
    }

    /// Names every elimination. A step of a rule does so cell by cell, and any other digit by digit.
    fn named_eliminations(&self) -> Phrase {
        let is_by_cell = self.technique.needs_clues();
        let denials = if is_by_cell {
            denials_by_cell(&self.eliminations)
        } else {
            denials_by_digit(&self.eliminations)
        };
        let clauses = denials.into_iter().map(|Denial { cells, digits }| {
            let digits = if is_by_cell { Phrase::range_of(digits) } else { Phrase::any_of(digits) };
            say::ruled_out(And.of(cells.into_iter().map(|cell| self.extent.cell(cell))), digits.denied())
        });
        clauses.reduce(|earlier, next| Clauses.of([earlier, next])).unwrap_or_else(|| "".into())
    }

    /// Whether this step and the `next` both rule candidates out by the same constraint, and are short enough.
    pub(super) fn can_merge(&self, next: &Self) -> bool {
        let are_removals = self.placement.is_none() && next.placement.is_none();
        let have_one_source = self.why.source.is_some() && self.why.source == next.why.source;
        let are_short = || self.length_in_english() + next.length_in_english() <= LONGEST_MERGED;
        are_removals && have_one_source && next.preamble.is_none() && are_short()
    }

    fn length_in_english(&self) -> usize {
        let wording = Wording { language: Language::english(), symbols: &[] };
        self.text(SentenceLength::Full, SentenceLength::Full, wording).chars().count()
    }

    /// Makes the `next` step a part of this one.
    pub(super) fn merge(&mut self, mut next: Self) {
        if next.rating > self.rating {
            self.technique = next.technique;
            self.rating = next.rating;
        }
        if let Some(Sequel { claim, addition }) = next.why.sequel
            && self.sentences.last().is_some_and(|last| last.claim == claim)
        {
            next.sentences[0].reason = Forms::only(addition);
        }
        self.sentences.extend(next.sentences);
        self.eliminations.extend(next.eliminations);
        self.cells.extend(next.cells);
        let widens_area = next.area.iter().any(|cell| !self.area.contains(cell));
        if widens_area {
            self.nudge = next.nudge;
            self.area.extend(next.area);
        }
        self.digits |= next.digits;
        self.why.pattern.extend(next.why.pattern);
        self.why.pattern.retain(|&(cell, digit, _)| !self.eliminations.contains(&(cell, digit)));
        next.why.units.retain(|unit| !self.why.units.contains(unit));
        self.why.units.extend(next.why.units);
        self.tidy();
    }

    /// The step in words, followed by what the setter has written about its constraint.
    pub fn description(&self, wording: Wording) -> String {
        let mut text = self.fullest_text_that_fits(wording);
        if let Some(label) = self.label.as_deref() {
            text.push(' ');
            text.push_str(&wording.text(&say::rule_says(label.into())));
        }
        text
    }

    fn fullest_text_that_fits(&self, wording: Wording) -> String {
        let fits = |text: &str| text.chars().count() <= LONGEST;
        let mut lengths = vec![(SentenceLength::Full, SentenceLength::Full)];
        if self.eliminations.len() > MANY_ELIMINATIONS {
            lengths.push((SentenceLength::Full, SentenceLength::Brief));
        }
        lengths.push((SentenceLength::Brief, SentenceLength::Full));
        for (reason, conclusion) in lengths {
            let text = self.text(reason, conclusion, wording);
            if fits(&text) {
                return text;
            }
        }

        // One sentence has to stand for them all.
        let first = &self.sentences[0];
        let conclusion = if self.eliminations.len() > MOST_SPELT_OUT {
            self.counted_eliminations()
        } else {
            first.conclusion.full.clone()
        };
        let text =
            self.after_preamble(vec![say::step(first.reason.brief.clone(), conclusion.clone())], wording);
        if fits(&text) {
            return text;
        }
        self.after_preamble(vec![say::step(self.marked_pattern(), conclusion)], wording)
    }

    /// All its sentences, with their reasons and their conclusions at these lengths.
    fn text(&self, reason: SentenceLength, conclusion: SentenceLength, wording: Wording) -> String {
        let steps = self
            .sentences
            .iter()
            .map(|each| say::step(each.reason.at(reason), each.conclusion.at(conclusion)));
        self.after_preamble(steps.collect(), wording)
    }

    /// The text of the preamble, if there is one, and then of a sentence for each of the `steps`.
    fn after_preamble(&self, steps: Vec<Phrase>, wording: Wording) -> String {
        let mut texts = Vec::new();
        if let Some(preamble) = &self.preamble {
            texts.push(wording.text(preamble));
        }
        for step in steps {
            texts.push(wording.text(&step.into_sentence()));
        }
        texts.join(" ")
    }
}

/// Groups `eliminations` so that cells which lose the same digits share a denial.
fn denials_by_cell(eliminations: &[(usize, u8)]) -> Vec<Denial> {
    let mut eliminations = eliminations.to_vec();
    order::sort(&mut eliminations);
    let mut denials: Vec<Denial> = Vec::new();
    for of_one_cell in eliminations.chunk_by(|(a, _), (b, _)| a == b) {
        let (cell, _) = of_one_cell[0];
        let digits: Digits = of_one_cell.iter().map(|&(_, digit)| digit).collect();
        match denials.iter_mut().find(|denial| denial.digits == digits) {
            Some(denial) => denial.cells.push(cell),
            None => denials.push(Denial { cells: vec![cell], digits }),
        }
    }
    denials
}

/// Groups `eliminations`, which are in the order of their digits, so that digits which leave the same cells share a
/// denial.
fn denials_by_digit(eliminations: &[(usize, u8)]) -> Vec<Denial> {
    let mut denials: Vec<Denial> = Vec::new();
    for of_one_digit in eliminations.chunk_by(|(_, a), (_, b)| a == b) {
        let (_, digit) = of_one_digit[0];
        let cells = Vec::from_iter(of_one_digit.iter().map(|&(cell, _)| cell));
        match denials.iter_mut().find(|denial| denial.cells == cells) {
            Some(denial) => denial.digits |= Digits::only(digit),
            None => denials.push(Denial { cells, digits: Digits::only(digit) }),
        }
    }
    denials
}
