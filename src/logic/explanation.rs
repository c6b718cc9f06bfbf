//! A step as a player gets it: its sentences, and what a page needs to draw it.

use super::cells::CellSet;
use super::position::Position;
use super::step::{Effect, Step};
use super::structure::{Unit, UnitKind};
use super::technique::{Rating, Technique};
use super::why::Why;
use crate::model::{Digits, Extent, order};
use crate::words::Joint::{And, Clauses};
use crate::words::{Phrase, Wording, say};

/// In characters. A longer description gives way to a briefer one, and leaves the details to `pattern` and `links`.
const LONGEST: usize = 400;
/// So few eliminations take no more words to name than to count.
const MOST_SPELT_OUT: usize = 2;

/// A step, for a grid of any size.
pub struct Explanation {
    pub extent: Extent,
    pub technique: Technique,
    pub rating: Rating,
    /// What is to be said first, if anything.
    pub preamble: Option<Phrase>,
    /// More than one where steps of a constraint have merged.
    sentences: Vec<Sentence>,
    label: Option<String>,
    pub nudge: Phrase,
    pub area: Vec<usize>,
    pub placement: Option<(usize, u8)>,
    pub eliminations: Vec<(usize, u8)>,
    pub cells: Vec<usize>,
    pub digits: Digits,
    pub why: Why,
}

/// Its two parts, each in full and briefly.
struct Sentence {
    /// What its reason starts from.
    claim: Phrase,
    reason: [Phrase; 2],
    conclusion: [Phrase; 2],
}

impl<C: CellSet> Step<C> {
    /// `position` is the one that it was found in, or one with more candidates in which it holds too.
    pub fn explain(&self, position: &Position<C>) -> Explanation {
        let (why, extent) = ((self.reason)(position), position.rules.extent());
        let (nudge, area) = self.nudge(&why, position);
        let (placement, eliminations) = match self.effect {
            Effect::Place(cell, digit) => (Some((cell, digit)), Vec::new()),
            Effect::Remove(marks) => (None, marks.iter().collect()),
        };
        let label = why.source.and_then(|source| position.rules.constraint(source)?.label.clone());
        let (technique, rating, cells, digits) =
            (self.technique, self.rating, self.cells.iter().collect(), Digits::NONE);
        let (preamble, sentences) = (None, Vec::new());
        Explanation {
            extent,
            technique,
            rating,
            preamble,
            sentences,
            label,
            nudge,
            area,
            placement,
            eliminations,
            cells,
            digits,
            why,
        }
        .finished()
    }

    /// With the cells that it points at.
    fn nudge(&self, why: &Why, position: &Position<C>) -> (Phrase, Vec<usize>) {
        let extent = position.rules.extent();
        let first = why.links.first().map_or(self.cells.first(), |link| link.0.cell);
        let row = extent.cell(first).row;
        let (near, cells) = position.houses_of(first).first().map_or_else(
            || {
                let cells = position.structure.all.iter().filter(|&cell| extent.cell(cell).row == row);
                (Unit { kind: UnitKind::Row, index: row as u16, grid: None }, cells.collect())
            },
            |house| (house.name, house.cells),
        );
        let sought = say::of("sought_", self.technique.id());
        let (nudge, area) = match (&why.noun, &why.units[..]) {
            (Some(noun), []) => (say::look_at(noun.clone(), near.into()), cells),
            _ if self.technique == Technique::Trial => (say::look_nowhere(near.into()), cells),
            (_, [] | [_, _, _, _, _, ..]) => (say::look_around(sought, near.into()), cells),
            (_, units) => {
                let named = position.houses().filter(|house| units.contains(&house.name));
                (say::look_in(sought, Unit::all(units)), named.fold(C::NONE, |all, house| all | house.cells))
            }
        };
        (nudge, area.iter().collect())
    }
}

impl Explanation {
    /// The part that needn't be compiled for each width of grid.
    fn finished(mut self) -> Self {
        let conclusion = match self.placement {
            Some((cell, digit)) => [(); 2].map(|()| say::placed(self.extent.cell(cell).into(), digit.into())),
            None if self.eliminations.len() <= MOST_SPELT_OUT => [(); 2].map(|()| self.denial()),
            None => [self.denial(), say::marked_candidates_go(self.eliminations.len().into())],
        };
        let brief = self.why.brief.take();
        let brief = brief.unwrap_or_else(|| say::marked_pattern(say::of("sought_", self.technique.id())));
        let claim = self.why.sequel.as_ref().map_or(&self.why.words, |sequel| &sequel.0).clone();
        self.sentences.push(Sentence { claim, reason: [self.why.words.clone(), brief], conclusion });
        // A rule's pattern is all the candidates of its cells, which would be all digits.
        let of_pattern = self.why.pattern.iter().filter(|_| !self.technique.needs_clues()).map(|mark| mark.1);
        self.digits =
            self.placement.iter().chain(&self.eliminations).map(|mark| mark.1).chain(of_pattern).collect();
        self.tidy();
        self
    }

    fn tidy(&mut self) {
        order::sort(&mut self.why.pattern);
        self.why.pattern.dedup();
        order::sort(&mut self.eliminations);
        for cells in [&mut self.cells, &mut self.area] {
            order::sort(cells);
            cells.dedup();
        }
    }

    /// Digits that leave the same cells share a clause. Under a rule, it is cells that lose the same digits.
    fn denial(&self) -> Phrase {
        let by_cell = self.technique.needs_clues();
        let mut clauses: Vec<(Vec<usize>, Digits)> = Vec::new();
        let mut marks = self.eliminations.clone();
        order::sort_by_key(&mut marks, |&(cell, digit)| if by_cell { cell } else { digit.into() });
        for alike in marks.chunk_by(|a, b| if by_cell { a.0 == b.0 } else { a.1 == b.1 }) {
            let digits: Digits = alike.iter().map(|mark| mark.1).collect();
            let cells =
                Vec::from_iter(alike.iter().map(|mark| mark.0).take(if by_cell { 1 } else { usize::MAX }));
            match clauses.iter_mut().find(|known| if by_cell { known.1 == digits } else { known.0 == cells })
            {
                Some(known) if by_cell => known.0.extend(cells),
                Some(known) => known.1 |= digits,
                None => clauses.push((cells, digits)),
            }
        }
        let clauses = clauses.into_iter().map(|(cells, digits)| {
            let digits = if by_cell { Phrase::range_of(digits) } else { Phrase::any_of(digits) };
            say::ruled_out(And.of(cells.into_iter().map(|cell| self.extent.cell(cell))), digits.denied())
        });
        clauses.reduce(|earlier, next| Clauses.of([earlier, next])).unwrap_or_else(|| "".into())
    }

    /// Takes in the `next` step, if both rule candidates out by the same constraint. Otherwise gives it back.
    pub(super) fn merge(&mut self, mut next: Self) -> Option<Self> {
        let are_removals = self.placement.is_none() && next.placement.is_none() && next.preamble.is_none();
        if !are_removals || self.why.source.is_none() || self.why.source != next.why.source {
            return Some(next);
        }
        if next.rating > self.rating {
            (self.technique, self.rating) = (next.technique, next.rating);
        }
        if let Some((claim, addition)) = next.why.sequel
            && self.sentences.last().is_some_and(|last| last.claim == claim)
        {
            next.sentences[0].reason = [addition.clone(), addition];
        }
        self.sentences.extend(next.sentences);
        self.eliminations.extend(next.eliminations);
        self.cells.extend(next.cells);
        self.digits |= next.digits;
        self.why.pattern.extend(next.why.pattern);
        self.why.pattern.retain(|&(cell, digit, _)| !self.eliminations.contains(&(cell, digit)));
        self.why
            .units
            .extend(Vec::from_iter(next.why.units.into_iter().filter(|unit| !self.why.units.contains(unit))));
        self.tidy();
        None
    }

    pub fn description(&self, wording: Wording) -> String {
        let told = |sentences: &mut dyn Iterator<Item = (&Phrase, Phrase)>| {
            let sentences =
                sentences.map(|(reason, conclusion)| say::step(reason.clone(), conclusion).into_sentence());
            Vec::from_iter(self.preamble.clone().into_iter().chain(sentences).map(|each| wording.text(&each)))
                .join(" ")
        };
        let each = |[reason, conclusion]: [usize; 2]| {
            told(
                &mut self
                    .sentences
                    .iter()
                    .map(|each| (&each.reason[reason], each.conclusion[conclusion].clone())),
            )
        };
        let forms =
            [[0, 0], [0, 1], [1, 0]].into_iter().filter(|form| form[1] == 0 || self.eliminations.len() > 8);
        let mut text = forms.map(each).find(|text| text.chars().count() <= LONGEST).unwrap_or_else(|| {
            let first = &self.sentences[0];
            let all = say::marked_candidates_go(self.eliminations.len().into());
            let conclusion =
                if self.eliminations.len() > MOST_SPELT_OUT { all } else { first.conclusion[0].clone() };
            let pattern = say::marked_pattern(say::of("sought_", self.technique.id()));
            let text = told(&mut [(&first.reason[1], conclusion.clone())].into_iter());
            if text.chars().count() <= LONGEST {
                text
            } else {
                told(&mut [(&pattern, conclusion)].into_iter())
            }
        });
        text.extend(
            self.label.as_deref().map(|label| format!(" {}", wording.text(&say::rule_says(label.into())))),
        );
        text
    }
}
