//! Thermometers, arrows and the other lines.

use super::canvas::{Canvas, HOLLOW, Layer};
use super::paths::{Point, barbs, centre, centres, middle, path_through};
use crate::model::Cell;
use crate::rules::look::{Ends, Figure, GREY, Stroke, solid};

const BULB_RADIUS: f32 = 39.0;
/// A hollow bulb is smaller, as its wide stroke adds to it.
const HOLLOW_BULB_RADIUS: f32 = BULB_RADIUS - 6.0;
/// How far a diamond at the end of a line reaches toward its corners, and toward the middle of its sides.
const DIAMOND_TO_CORNER: f32 = 45.0;
const DIAMOND_TO_SIDE: f32 = 32.0;
const HEAD_LENGTH: f32 = 16.0;
const TRAIL_DOT_RADIUS: f32 = 13.0;

/// The SVG attributes of a line.
pub fn style(Stroke { colour, width, dashes }: Stroke) -> String {
    format!(
        "fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width}\" stroke-dasharray=\"{dashes}\" stroke-linecap=\"round\" stroke-linejoin=\"round\""
    )
}

/// Draws a line through the centres of two cells or more, with the figures at its `ends`.
pub fn draw(cells: &[Cell], class: &str, stroke: Stroke, ends: Ends, canvas: &mut Canvas) {
    let style = style(stroke);
    let mut points = centres(cells);
    let last = points.len() - 1;
    let start = End { at: points[0], next: points[1] };
    let end = End { at: points[last], next: points[last - 1] };
    // The line fades as one group, so that its parts don't darken where they overlap.
    canvas.add(Layer::Lines, format_args!("<g opacity=\"0.55\">"));
    match ends {
        Ends::Bare => {}
        Ends::Bulb => {
            let fill = format!("fill=\"{}\"", stroke.colour);
            canvas.circle(Layer::Lines, class, start.at, BULB_RADIUS, &fill);
        }
        Ends::HollowBulb => {
            canvas.circle(Layer::Lines, class, start.at, HOLLOW_BULB_RADIUS, &style);
            points[0] = start.at.toward(start.next, HOLLOW_BULB_RADIUS);
        }
        Ends::Both(figure) => {
            points[0] = start.draw_figure(figure, class, &style, canvas);
            points[last] = end.draw_figure(figure, class, &style, canvas);
        }
        Ends::Headed => {
            points[0] = start.draw_figure(Figure::Circle, class, &style, canvas);
            start.draw_head(class, &style, canvas);
            points[last] = end.draw_figure(Figure::Circle, class, &style, canvas);
            end.draw_head(class, &style, canvas);
        }
    }
    canvas.path(Layer::Lines, class, &path_through(&points), &style);
    canvas.add(Layer::Lines, format_args!("</g>"));
}

/// One end of a line: the centre of its outermost cell, and the centre of the next cell along it.
#[derive(Clone, Copy)]
struct End {
    at: Point,
    next: Point,
}

impl End {
    /// Draws a hollow figure round this end, and returns the point on its rim where the line stops.
    fn draw_figure(self, figure: Figure, class: &str, style: &str, canvas: &mut Canvas) -> Point {
        canvas.figure(Layer::Lines, class, figure, self.at, BULB_RADIUS, style);
        let reach = match figure {
            Figure::Diamond if self.at.is_in_line_with(self.next) => DIAMOND_TO_CORNER,
            Figure::Diamond => DIAMOND_TO_SIDE,
            Figure::Circle | Figure::Square => BULB_RADIUS,
        };
        self.at.toward(self.next, reach)
    }

    /// Draws an arrowhead just outside this end's circle, which points along the line.
    fn draw_head(self, class: &str, style: &str, canvas: &mut Canvas) {
        let tip = self.at.toward(self.next, BULB_RADIUS + 24.0);
        canvas.path(Layer::Lines, class, &barbs(self.at, tip, HEAD_LENGTH), style);
    }
}

/// Draws a line of no known kind, with a dot at the start and a head at the end to show the order of its cells.
pub fn trail(cells: &[Cell], class: &str, canvas: &mut Canvas) {
    let points = centres(cells);
    canvas.add(Layer::Lines, format_args!("<g opacity=\"0.55\">"));
    canvas.circle(Layer::Lines, class, points[0], TRAIL_DOT_RADIUS, &format!("fill=\"{GREY}\""));
    canvas.path(Layer::Lines, class, &path_with_head(&points), &style(solid(GREY, 7)));
    canvas.add(Layer::Lines, format_args!("</g>"));
}

/// Draws an arrow along a `line` of cells, and over its start a circle or a pill round the cells of its `bulb`.
pub fn arrow(bulb: &[Cell], line: &[Cell], stroke: Stroke, canvas: &mut Canvas) {
    let mut points = centres(line);
    let last = points.len() - 1;
    // The head ends before the middle of its cell, where the digit goes.
    let clearance = if points[last].is_in_line_with(points[last - 1]) { 28.0 } else { 38.0 };
    points[last] = points[last].toward(points[last - 1], clearance);
    canvas.path(
        Layer::Lines,
        "arrow",
        &path_with_head(&points),
        &format!("{} opacity=\"0.55\"", style(stroke)),
    );

    let bulb_start = centre(bulb[0]);
    let bulb_end = centre(bulb[bulb.len() - 1]);
    let width = bulb_end.x - bulb_start.x + 2.0 * BULB_RADIUS;
    let height = bulb_end.y - bulb_start.y + 2.0 * BULB_RADIUS;
    let bulb_style = format!("rx=\"{BULB_RADIUS}\" {HOLLOW} stroke-opacity=\"0.7\"");
    canvas.rectangle(Layer::Lines, "arrow paper", middle(bulb), width, height, &bulb_style);
}

/// A path through two points or more, with an arrowhead at the last.
fn path_with_head(points: &[Point]) -> String {
    let last = points.len() - 1;
    path_through(points) + &barbs(points[last - 1], points[last], HEAD_LENGTH)
}
