//! The rules in words, under the grid and in the text alternative.

use super::canvas::Point;
use super::{Picture, lines};
use crate::budget::OutOfTime;
use crate::fields::Named;
use crate::output::escaped;
use crate::rules::look::{Look, Stroke};
use crate::rules::{Cage, Constraint};
use crate::words::Joint::And;
use crate::words::{Phrase, Wording, say};

const TEXT_SIZE: f32 = 25.0;
/// The room for the sample of a line, in sizes of the text.
const SAMPLE: f32 = 3.4;
pub const WIDEST_SAMPLE: u8 = 36;

/// One that is about a kind of rule, and so may hold for other puzzles too.
#[derive(Clone, PartialEq, Eq)]
pub struct Sentence {
    /// The line that it shows a sample of, and the id of that line's rule.
    pub sample: Option<(Stroke, &'static str)>,
    pub text: String,
}

pub struct Legend<'a> {
    wording: Wording<'a>,
    size: usize,
    pub sentences: Vec<Sentence>,
    /// The sentences about single constraints, each with the letters that stand for it in the grid.
    lettered: Vec<(Vec<String>, String)>,
    letters: usize,
}

/// Lines of text that fit a `width`, by a generous guess at how wide letters of that `size` are.
pub fn wrapped(text: &str, width: f32, size: f32) -> Vec<String> {
    let most = (width / (size * 0.53)).max(8.0) as usize;
    let room = |text: &str| text.chars().map(|letter| if letter > '\u{2e7f}' { 2 } else { 1 }).sum::<usize>();
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        let letters: Vec<char> = word.chars().collect();
        for part in
            letters.chunks(if room(word) > letters.len() { most / 2 } else { most }).map(String::from_iter)
        {
            match lines.last_mut().filter(|line| room(line) + 1 + room(&part) <= most) {
                Some(line) => *line += &format!(" {part}"),
                None => lines.push(part),
            }
        }
    }
    lines
}

/// Whether a line of a legend is about cells that are marked with letters, as `a, c: …` is.
pub fn is_lettered(line: &str) -> bool {
    let is_letter = |letter: &str| {
        (1..=3).contains(&letter.len()) && letter.bytes().all(|byte| byte.is_ascii_lowercase())
    };
    line.split_once(": ").is_some_and(|(letters, _)| letters.split(", ").all(is_letter))
}

impl<'a> Legend<'a> {
    /// With the rules that aren't about named cells.
    pub fn new(picture: &Picture<'a>) -> Self {
        let (size, rules) = (picture.topology.max_digit(), picture.rules);
        let (topology, wording) = (picture.topology, picture.wording);
        let digits = match wording.symbols {
            [] => say::range(Phrase::Digit(1), Phrase::Digit(size as u8)),
            symbols => Phrase::Text(symbols.iter().collect()),
        };
        let units = match topology.regions().next() {
            None => say::lines_alone(),
            Some(_) if rules.regions.is_some() => say::lines_and_regions(),
            Some(_) => say::lines_and_boxes(),
        };
        let classic =
            match (topology.grids(), topology.partitions().flatten().all(|group| topology.is_unit(group))) {
                ([_], true) => say::legend_units(units, digits),
                ([_], false) => say::legend_short_units(units, digits),
                (grids, _) => say::legend_layout(And.of(grids.iter().map(|grid| grid.corner)), units, digits),
            };
        let sentences = [classic].into_iter().chain(rules.legends().map(|name| say::of("legend_", name)));
        let sentences = sentences.chain(picture.remarks.iter().cloned());
        let sentences =
            sentences.map(|sentence| Sentence { sample: None, text: wording.text(&sentence) }).collect();
        Self { wording, size, sentences, lettered: Vec::new(), letters: 0 }
    }

    fn add_once(&mut self, sample: Option<(Stroke, &'static str)>, sentence: &Phrase) {
        self.add_text(sample, self.wording.text(sentence));
    }

    pub fn add_text(&mut self, sample: Option<(Stroke, &'static str)>, text: String) {
        if self.sentences.iter().all(|known| known.text != text) {
            self.sentences.push(Sentence { sample, text });
        }
    }

    pub fn add(&mut self, sentence: &Phrase) {
        self.add_once(None, sentence);
    }

    /// Explains a `look` in which a constraint was drawn.
    pub fn explain(&mut self, constraint: &Constraint, look: Look, name: &'static str) {
        let sample = look.sample().map(|stroke| (stroke, constraint.rule.id()));
        self.add_once(sample, &constraint.message(["legend_", name], self.size));
    }

    pub fn next_letter(&mut self) -> String {
        let digits = std::iter::successors(Some(self.letters), |rest| (rest / 26).checked_sub(1));
        let letter: String = digits
            .map(|rest| char::from(b'a' + (rest % 26) as u8))
            .collect::<Vec<_>>()
            .into_iter()
            .rev()
            .collect();
        self.letters += 1;
        letter
    }

    /// Adds the sentence of something that is drawn as letters, and returns its letter.
    fn add_lettered(&mut self, sentence: String, is_label: bool) -> String {
        let letter = self.next_letter();
        // Only labels are ever alike.
        match is_label.then(|| self.lettered.iter_mut().find(|known| known.1 == sentence)).flatten() {
            Some((letters, _)) => letters.push(letter.clone()),
            None => self.lettered.push((vec![letter.clone()], sentence)),
        }
        letter
    }

    pub fn lettered_cage(&mut self, cage: &Cage) -> String {
        self.add_lettered(self.wording.text(&of_cage(cage)), false)
    }

    pub fn lettered(&mut self, constraint: &Constraint) -> String {
        let label = constraint.label.clone();
        self.add_lettered(label.unwrap_or_else(|| self.statement(constraint)), constraint.label.is_some())
    }

    fn statement(&self, constraint: &Constraint) -> String {
        self.wording.text(&constraint.statement(self.size).into_sentence())
    }

    fn entries(&self) -> impl Iterator<Item = Sentence> {
        let lettered =
            self.lettered.iter().map(|(letters, sentence)| format!("{}: {sentence}", letters.join(", ")));
        self.sentences.iter().cloned().chain(lettered.map(|text| Sentence { sample: None, text }))
    }

    /// A sentence a line, with the name of a colour in place of each sample.
    pub fn as_text(&self) -> String {
        let line = |Sentence { sample, text: sentence }| match sample {
            Some((_, id)) => format!("{}: {sentence}", self.wording.text(&say::of("line_", id))),
            None => sentence,
        };
        Vec::from_iter(self.entries().map(line)).join("\n")
    }

    /// The shapes, from a `corner` down, and where they end.
    pub fn draw(&self, is_wanted: bool, corner: Point, width: f32, scale: f32) -> (String, f32) {
        let ([left, mut y], size) = (corner, TEXT_SIZE * scale);
        if !is_wanted || self.entries().next().is_none() {
            return (String::new(), y);
        }
        let mut shapes = format!("<g class=\"legend\" font-size=\"{size:.0}\" text-anchor=\"start\">\n");
        for Sentence { sample, text: sentence } in self.entries() {
            let indent = if sample.is_some() { SAMPLE * size } else { 0.0 };
            if let Some(style) = sample
                .map(|(stroke, _)| lines::style(Stroke { width: stroke.width.min(WIDEST_SAMPLE), ..stroke }))
            {
                let (x, y) = (left + size * 0.6, y + size * 1.15);
                shapes += &format!(
                    "<path d=\"M0 0H70\" transform=\"translate({x:.0} {y:.0}) scale({:.2})\" {style} opacity=\"0.55\"/>\n",
                    scale * 0.75
                );
            }
            y += size * 0.2;
            shapes += "<text>";
            for line in wrapped(&sentence, width - indent, size) {
                y += size * 1.3;
                shapes +=
                    &format!("<tspan x=\"{:.0}\" y=\"{y:.0}\">{} </tspan>", left + indent, escaped(&line));
            }
            shapes += "</text>\n";
        }
        (shapes + "</g>\n", (y + size * 0.7).round())
    }

    /// All that a reader who can't see the picture needs.
    pub fn in_words(&self, picture: &Picture) -> Result<String, OutOfTime> {
        let mut sentences = Vec::from_iter(self.sentences.iter().map(|sentence| sentence.text.clone()));
        if picture.rules.regions.is_some() {
            for region in picture.topology.regions() {
                let cells = And.of(region.cells.iter().map(|&cell| picture.board.cell(cell)));
                sentences.push(self.wording.text(&say::region_in_words(cells)));
            }
        }
        sentences.extend(picture.rules.cages.iter().map(|cage| self.wording.text(&of_cage(cage))));
        for constraint in &picture.rules.constraints {
            picture.budget.check()?;
            sentences.extend(constraint.label.clone());
            sentences.push(self.statement(constraint));
        }
        Ok(sentences.join(" "))
    }
}

fn of_cage(cage: &Cage) -> Phrase {
    let cells = And.of(cage.cells.iter().copied());
    match cage.sum {
        Some(sum) => say::cage_in_words(cells, sum.into()),
        None => Phrase::Message(["statement_", "group"], vec![("cells", cells)]),
    }
    .into_sentence()
}
