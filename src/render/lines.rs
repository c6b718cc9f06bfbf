//! Thermometers, arrows and the other lines.

use super::canvas::{Canvas, HOLLOW, Layer, Point, barbs, centre, middle, path_through, toward};
use super::shapes::arrow_line;
use crate::model::Cell;
use crate::rules::Constraint;
use crate::rules::look::{Ends, Figure, GREY, Stroke, solid};

const BULB: f32 = 39.0;

pub fn style(Stroke { colour, width, dashes }: Stroke) -> String {
    format!(
        "fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width}\" stroke-dasharray=\"{dashes}\" stroke-linecap=\"round\" stroke-linejoin=\"round\""
    )
}

pub fn draw(cells: &[Cell], class: &str, stroke: Stroke, ends: Ends, canvas: &mut Canvas) {
    let mut points: Vec<Point> = cells.iter().map(|&cell| centre(cell)).collect();
    let (last, style) = (points.len() - 1, style(stroke));
    let (start, end) = (points[0], points[last]);
    // As one shape, so that its parts don't darken where they overlap.
    canvas.add(Layer::Lines, format_args!("<g opacity=\"0.55\">"));
    match ends {
        Ends::Bare => {}
        Ends::Bulb => canvas.circle(Layer::Lines, class, start, BULB, &format!("fill=\"{}\"", stroke.colour)),
        Ends::HollowBulb => {
            canvas.circle(Layer::Lines, class, start, BULB - 6.0, &style);
            points[0] = toward(start, points[1], BULB - 6.0);
        }
        Ends::Both(_) | Ends::Headed => {
            let figure = if let Ends::Both(figure) = ends { figure } else { Figure::Circle };
            for (end, at, next) in [(0, start, points[1]), (last, end, points[last - 1])] {
                canvas.figure(Layer::Lines, class, figure, at, BULB, &style);
                // A diamond is wider toward its corners.
                let is_straight = at[0] == next[0] || at[1] == next[1];
                let reach = if figure != Figure::Diamond {
                    BULB
                } else if is_straight {
                    45.0
                } else {
                    32.0
                };
                points[end] = toward(at, next, reach);
                if ends == Ends::Headed {
                    canvas.path(Layer::Lines, class, &barbs(at, toward(at, next, BULB + 24.0), 16.0), &style);
                }
            }
        }
    }
    canvas.path(Layer::Lines, class, &path_through(&points), &style);
    canvas.add(Layer::Lines, format_args!("</g>"));
}

/// A line of no known kind, with a dot at the start and a head at the end to show the order of its cells.
pub fn trail(cells: &[Cell], class: &str, canvas: &mut Canvas) {
    let points: Vec<Point> = cells.iter().map(|&cell| centre(cell)).collect();
    let path = path_through(&points) + &barbs(points[points.len() - 2], points[points.len() - 1], 16.0);
    canvas.add(Layer::Lines, format_args!("<g opacity=\"0.55\">"));
    canvas.circle(Layer::Lines, class, points[0], 13.0, &format!("fill=\"{GREY}\""));
    canvas.path(Layer::Lines, class, &path, &style(solid(GREY, 7)));
    canvas.add(Layer::Lines, format_args!("</g>"));
}

pub fn arrow(arrow: &Constraint, stroke: Stroke, canvas: &mut Canvas) -> Option<()> {
    let bulb = &arrow.cells[..arrow.bulb.unwrap_or(1)];
    let mut points: Vec<Point> = arrow_line(arrow)?.into_iter().map(centre).collect();
    let last = points.len() - 1;
    // The head ends before the middle of its cell, where the digit goes.
    let is_straight = [0, 1].iter().any(|&axis| points[last][axis] == points[last - 1][axis]);
    points[last] = toward(points[last], points[last - 1], if is_straight { 28.0 } else { 38.0 });
    let path = path_through(&points) + &barbs(points[last - 1], points[last], 16.0);
    canvas.path(Layer::Lines, "arrow", &path, &format!("{} opacity=\"0.55\"", style(stroke)));
    let (first, end) = (centre(bulb[0]), centre(bulb[bulb.len() - 1]));
    let half = [0, 1].map(|axis| (end[axis] - first[axis]) / 2.0 + BULB);
    canvas.rectangle(
        Layer::Lines,
        "arrow paper",
        middle(bulb),
        half,
        &format!("rx=\"{BULB}\" {HOLLOW} stroke-opacity=\"0.7\""),
    );
    Some(())
}
