//! Puts the heading, the grid and the legend together as one SVG document.

use super::canvas::Canvas;
use super::legend::{Legend, Sentence};
use super::marker::Marker;
use super::paths::{CELL, Point};
use super::picture::Picture;
use super::wrap::{LINE_HEIGHT, wrapped};
use super::{clues, digits, grid};
use crate::budget::OutOfTime;
use crate::output::escaped;
use crate::words::{Language, Phrase, say};

const TITLE_SIZE: f32 = 44.0;
const BYLINE_SIZE: f32 = 30.0;
/// A heading is wrapped as if its letters were this much wider, since a title is bold.
const HEADING_WIDENING: f32 = 1.15;
/// The blank border around everything, beyond the clues in the margin.
pub const EDGE: f32 = 12.0;
/// Text shrinks with a small grid, but no further than this.
const SMALLEST_TEXT_SCALE: f32 = 0.7;
/// The size at which a picture is shown unless a page says otherwise.
const PIXELS_PER_UNIT: f32 = 0.55;

/// Where a picture stands, which decides the words that it shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting<'a> {
    /// It has its heading and its legend.
    Alone,
    /// It is on a page that shows its heading, and has `stated` some of its legend.
    OnPage { stated: &'a [Sentence] },
    /// It has no heading, and the rules are only in its text alternative.
    AmongSolutions,
}

/// A picture's lines and the words for them, before it is known where it stands.
pub struct Drawing<'a> {
    picture: &'a Picture<'a>,
    canvas: Canvas,
    legend: Legend<'a>,
}

/// One line of the title or the byline.
struct HeadingLine {
    text: String,
    size: f32,
    weight: &'static str,
}

/// The rectangle that a document shows. The grid's top left corner is at 0, 0.
struct ViewBox {
    left: f32,
    top: f32,
    width: f32,
    height: f32,
}

impl Picture<'_> {
    /// Draws the grid and its clues, and collects the sentences that explain them.
    pub fn drawn(&self) -> Result<Drawing<'_>, OutOfTime> {
        let mut canvas = Canvas::new(self.board.extent());
        let mut legend = Legend::new(self);
        grid::draw_units(self, &mut canvas);
        clues::draw(self, &mut Marker::new(self, &mut canvas), &mut legend)?;
        Ok(Drawing { picture: self, canvas, legend })
    }
}

impl Drawing<'_> {
    /// The sentences of its legend that another puzzle might share.
    pub fn sentences(&self) -> &[Sentence] {
        &self.legend.sentences
    }

    /// The whole document: the heading above the grid and the legend below it, as far as the `setting` wants them.
    pub fn svg(self, setting: Setting) -> Result<String, OutOfTime> {
        let Self { picture, canvas, mut legend } = self;
        if let Setting::OnPage { stated } = setting {
            legend.sentences.retain(|sentence| !stated.contains(sentence));
        }

        let extent = picture.board.extent();
        let grid_width = extent.cols as f32 * CELL;
        let grid_height = extent.rows as f32 * CELL;
        let margins = canvas.margins();
        let width = margins.left + grid_width + margins.right + 2.0 * EDGE;
        let left = -margins.left - EDGE;
        // Text grows with a large grid, which is printed smaller.
        let scale = (extent.cols as f32 / 9.0).max(SMALLEST_TEXT_SCALE);

        let heading = if setting == Setting::Alone { heading(picture, width, scale) } else { Vec::new() };
        let heading_height: f32 = heading.iter().map(|line| line.size * LINE_HEIGHT).sum();
        let top = -margins.top - EDGE - heading_height;

        let legend_corner = Point { x: left + EDGE, y: grid_height + margins.bottom + EDGE };
        let (legend_svg, bottom) = if setting == Setting::AmongSolutions {
            (String::new(), legend_corner.y)
        } else {
            legend.draw(legend_corner, width - 2.0 * EDGE, scale)
        };

        let view = ViewBox { left, top, width, height: bottom - top };
        let mut svg = opening(picture, view, &picture.in_words()?.join(" "));
        svg += &draw_heading(&heading, grid_width / 2.0, top);
        svg += &canvas.finish();
        svg += &digits::draw(picture);
        svg += &legend_svg;
        svg += "</svg>\n";
        Ok(svg)
    }
}

/// The title and the byline, wrapped to a `width`.
fn heading(picture: &Picture, width: f32, scale: f32) -> Vec<HeadingLine> {
    let mut lines = Vec::new();
    let mut add = |text: &str, size: f32, weight: &'static str| {
        for text in wrapped(text, width, size * HEADING_WIDENING) {
            lines.push(HeadingLine { text, size, weight });
        }
    };
    if let Some(title) = &picture.caption.title {
        add(title, TITLE_SIZE * scale, "bold");
    }
    if let Some(author) = picture.caption.author.as_deref() {
        add(&picture.wording.text(&say::by(author.into())), BYLINE_SIZE * scale, "normal");
    }
    lines
}

/// The lines of a heading, centred on `x`, from the `top` down.
fn draw_heading(lines: &[HeadingLine], x: f32, top: f32) -> String {
    let mut svg = String::new();
    let mut y = top;
    for HeadingLine { text, size, weight } in lines {
        let baseline = y + size;
        let text = escaped(text);
        svg += &format!(
            "<text x=\"{x}\" y=\"{baseline:.0}\" font-size=\"{size:.0}\" font-weight=\"{weight}\">{text}</text>\n"
        );
        y += size * LINE_HEIGHT;
    }
    svg
}

/// The start of a document: its root tag, its name, its text alternative and its white background.
fn opening(picture: &Picture, view: ViewBox, in_words: &str) -> String {
    let ViewBox { left, top, width, height } = view;
    let name = match &picture.caption.title {
        Some(title) => title.clone(),
        None => picture.wording.text(&say::untitled(Phrase::Text(picture.board.extent().to_string()))),
    };
    let tag = picture.wording.language.tag;
    let lang = if tag == Language::english().tag { String::new() } else { format!(" lang=\"{tag}\"") };
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"{left} {top} {width} {height}\" width=\"{:.0}\" height=\"{:.0}\" \
         role=\"img\"{lang} font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\">\n<title>{}</title>\n<desc>{}</desc>\n\
         <rect x=\"{left}\" y=\"{top}\" width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n",
        width * PIXELS_PER_UNIT,
        height * PIXELS_PER_UNIT,
        escaped(&name),
        escaped(in_words),
    )
}
