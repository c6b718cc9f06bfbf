//! Pictures of puzzles, as SVG. They need no font file or script, and no colour carries a meaning alone.

mod canvas;
mod clues;
mod digits;
pub mod fpuzzles;
mod grid;
mod legend;
mod lines;
mod margin;
mod marks;
pub mod page;
mod shapes;

use self::canvas::{CELL, Canvas};
pub use self::digits::has_corner_clues;
use self::legend::Legend;
pub use self::legend::Sentence;
use self::marks::Marker;
use crate::budget::{Budget, OutOfTime};
use crate::format::Caption;
use crate::model::{Digits, Grid};
use crate::output::escaped;
use crate::rules::{CompiledRules, Rules};
use crate::words::{Language, Phrase, Wording, say};

const TITLE_SIZE: f32 = 44.0;
const BYLINE_SIZE: f32 = 30.0;
/// Beyond the clues in the margin.
const EDGE: f32 = 12.0;

pub struct Picture<'a> {
    pub caption: &'a Caption,
    pub givens: &'a Grid,
    /// The givens, and the entries or the solution.
    pub board: &'a Grid,
    pub candidates: Option<&'a [Digits]>,
    /// Well-formed.
    pub rules: &'a Rules,
    pub topology: &'a CompiledRules,
    pub wording: Wording<'a>,
    /// More sentences for the legend.
    pub remarks: &'a [Phrase],
    /// Thousands of constraints take long to draw and to word.
    pub budget: &'a Budget,
}

/// Where a picture stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting<'a> {
    /// With its heading and its legend.
    Alone,
    /// On a page that has its heading, and has `stated` some of its legend.
    OnPage { stated: &'a [Sentence] },
    /// The rules are only in its text alternative.
    AmongSolutions,
}

/// A picture's lines and the words for them, before it is known where it stands.
pub struct Drawing<'a> {
    picture: &'a Picture<'a>,
    canvas: Canvas,
    legend: Legend<'a>,
}

impl Picture<'_> {
    pub fn drawn(&self) -> Result<Drawing<'_>, OutOfTime> {
        let (mut canvas, mut legend) = (Canvas::new(self.board.extent()), Legend::new(self));
        grid::draw_units(self, &mut canvas);
        clues::draw(self, &mut Marker::new(self, &mut canvas), &mut legend)?;
        Ok(Drawing { picture: self, canvas, legend })
    }
}

impl Drawing<'_> {
    /// Those of its legend that another puzzle might share.
    pub fn sentences(&self) -> &[Sentence] {
        &self.legend.sentences
    }

    pub fn svg(self, setting: Setting) -> Result<String, OutOfTime> {
        let Self { picture, canvas, mut legend } = self;
        let (Picture { caption, wording, .. }, extent) = (picture, picture.board.extent());
        let [across, down] = [extent.cols, extent.rows].map(|side| side as f32 * CELL);
        if let Setting::OnPage { stated } = setting {
            legend.sentences.retain(|sentence| !stated.contains(sentence));
        }
        let [top, right, bottom, left] = canvas.margins();
        let (width, left) = (left + across + right + 2.0 * EDGE, -left - EDGE);
        // Text grows with a large grid, which is printed smaller.
        let scale = (extent.cols as f32 / 9.0).max(0.7);
        let byline = caption.author.as_deref().map(|author| wording.text(&say::by(author.into())));
        let heading = [(&caption.title, TITLE_SIZE, "bold"), (&byline, BYLINE_SIZE, "normal")];
        let heading = Vec::from_iter(heading.into_iter().filter(|_| setting == Setting::Alone).flat_map(
            |(text, size, weight)| {
                let lines = legend::wrapped(text.as_deref().unwrap_or_default(), width, size * scale * 1.15);
                lines.into_iter().map(move |line| (line, size * scale, weight))
            },
        ));
        let top = -top - EDGE - heading.iter().map(|line| line.1 * 1.3).sum::<f32>();
        let (words, bottom) = legend.draw(
            setting != Setting::AmongSolutions,
            [left + EDGE, down + bottom + EDGE],
            width - 2.0 * EDGE,
            scale,
        );
        let height = bottom - top;
        let name = caption
            .title
            .clone()
            .unwrap_or_else(|| wording.text(&say::untitled(Phrase::Text(extent.to_string()))));
        let tag = Some(wording.language.tag).filter(|&tag| tag != Language::english().tag);
        let lang = tag.map_or(String::new(), |tag| format!(" lang=\"{tag}\""));
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"{left} {top} {width} {height}\" width=\"{:.0}\" height=\"{:.0}\" \
             role=\"img\"{lang} font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\">\n<title>{}</title>\n<desc>{} {}</desc>\n\
             <rect x=\"{left}\" y=\"{top}\" width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n",
            width * 0.55,
            height * 0.55,
            escaped(&name),
            escaped(&digits::in_words(picture)),
            escaped(&legend.in_words(picture)?),
        );
        let mut y = top;
        for (words, size, weight) in heading {
            svg += &format!(
                "<text x=\"{}\" y=\"{:.0}\" font-size=\"{size:.0}\" font-weight=\"{weight}\">{}</text>\n",
                across / 2.0,
                y + size,
                escaped(&words)
            );
            y += size * 1.3;
        }
        Ok(svg + &canvas.finish() + &digits::draw(picture) + &words + "</svg>\n")
    }
}
