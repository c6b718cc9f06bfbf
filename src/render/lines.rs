//! Thermometers, arrows and the other lines.

use super::canvas::{Canvas, HOLLOW, Layer, Point, barbs, centre, middle, path_through, toward};
use crate::model::Cell;
use crate::rules::look::{Ends, Figure, GREY, Stroke, solid};

const BULB: f32 = 39.0;

pub fn style(Stroke { colour, width, dashes }: Stroke) -> String {
    format!(
        "fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width}\" stroke-dasharray=\"{dashes}\" stroke-linecap=\"round\" stroke-linejoin=\"round\""
    )
}

fn touch(a: Cell, b: Cell) -> bool {
    a.row.abs_diff(b.row).max(a.col.abs_diff(b.col)) == 1
}

fn is_path(cells: &[Cell]) -> bool {
    cells.windows(2).all(|step| touch(step[0], step[1]))
}

/// `None`, with nothing drawn, unless each cell touches the next.
pub fn draw(cells: &[Cell], class: &str, stroke: Stroke, ends: Ends, canvas: &mut Canvas) -> Option<()> {
    (cells.len() > 1 && is_path(cells)).then_some(())?;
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
    Some(())
}

/// A line of no known kind, with a dot at the start and a head at the end to show the order of its cells.
pub fn trail(cells: &[Cell], class: &str, canvas: &mut Canvas) -> Option<()> {
    (cells.len() > 1 && is_path(cells)).then_some(())?;
    let points: Vec<Point> = cells.iter().map(|&cell| centre(cell)).collect();
    let path = path_through(&points) + &barbs(points[points.len() - 2], points[points.len() - 1], 16.0);
    canvas.add(Layer::Lines, format_args!("<g opacity=\"0.55\">"));
    canvas.circle(Layer::Lines, class, points[0], 13.0, &format!("fill=\"{GREY}\""));
    canvas.path(Layer::Lines, class, &path, &style(solid(GREY, 7)));
    canvas.add(Layer::Lines, format_args!("</g>"));
    Some(())
}

pub fn arrow((bulb, shaft): (&[Cell], &[Cell]), stroke: Stroke, canvas: &mut Canvas) -> Option<()> {
    // A number reads to the right, or down.
    let runs = |down: usize, across: usize| {
        bulb.windows(2).all(|step| step[1] == Cell { row: step[0].row + down, col: step[0].col + across })
    };
    let starts = bulb.iter().filter(|&&cell| touch(cell, shaft[0]));
    let start = *starts
        .max_by_key(|cell| cell.touches_side_of(shaft[0]))
        .filter(|_| is_path(shaft) && (runs(0, 1) || runs(1, 0)))?;
    let mut points: Vec<Point> = [start].iter().chain(shaft).map(|&cell| centre(cell)).collect();
    let last = points.len() - 1;
    points[last] = toward(points[last], points[last - 1], -14.0);
    let path = path_through(&points) + &barbs(points[last - 1], points[last], 20.0);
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
