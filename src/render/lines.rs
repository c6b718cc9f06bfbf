//! Thermometers, arrows and the other lines. Each kind differs from the others in more than its colour.

use super::canvas::{Canvas, HOLLOW, Layer, Point, barbs, centre, middle, path_through, toward};
use crate::model::Cell;
use crate::rules::{Constraint, ConstraintKind as Kind};

const GREY: &str = "#9a9a9a";
const BULB: f32 = 39.0;

/// How a kind of line is stroked, if it is one.
pub fn style(kind: Kind) -> Option<String> {
    let (colour, width, dashes) = match kind {
        Kind::Thermo => (GREY, 26, "none"),
        Kind::SlowThermo => (GREY, 14, "none"),
        Kind::Arrow | Kind::Between => ("currentColor", 4, "none"),
        Kind::Palindrome => (GREY, 18, "none"),
        Kind::Whisper => ("#16a34a", 9, "none"),
        Kind::Renban => ("#d8a0f0", 34, "none"),
        Kind::RegionSum => ("#0ea5e9", 13, "26 24"),
        Kind::Zipper => ("#7c3aed", 15, "0 22"),
        Kind::Entropic => ("#ea8a0c", 10, "30 17 0 17"),
        Kind::Modular => ("#0d9488", 6, "8 14"),
        _ => return None,
    };
    Some(format!(
        "fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width}\" stroke-dasharray=\"{dashes}\" stroke-linecap=\"round\" stroke-linejoin=\"round\""
    ))
}

fn touch(a: Cell, b: Cell) -> bool {
    a.row.abs_diff(b.row).max(a.col.abs_diff(b.col)) == 1
}

fn is_path(cells: &[Cell]) -> bool {
    cells.windows(2).all(|step| touch(step[0], step[1]))
}

/// `None`, with nothing drawn, unless each cell touches the next.
pub fn draw(line: &Constraint, class: &str, canvas: &mut Canvas) -> Option<()> {
    let (kind, cells, style) = (line.rule, &line.cells[..], style(line.rule)?);
    if kind == Kind::Arrow {
        return arrow(cells.split_at(line.bulb.unwrap_or(1)), &style, canvas);
    }
    (cells.len() > 1 && is_path(cells)).then_some(())?;
    let mut points: Vec<Point> = cells.iter().map(|&cell| centre(cell)).collect();
    let (last, ends) = (points.len() - 1, [points[0], points[points.len() - 1]]);
    // As one shape, so that its parts don't darken where they overlap.
    canvas.add(Layer::Lines, format_args!("<g opacity=\"0.55\">"));
    match kind {
        Kind::Thermo => canvas.circle(Layer::Lines, class, ends[0], BULB, &format!("fill=\"{GREY}\"")),
        Kind::SlowThermo => {
            canvas.circle(Layer::Lines, class, ends[0], BULB - 6.0, &style);
            points[0] = toward(ends[0], points[1], BULB - 6.0);
        }
        Kind::Between => {
            ends.into_iter().for_each(|end| canvas.circle(Layer::Lines, class, end, BULB, &style));
            (points[0], points[last]) =
                (toward(ends[0], points[1], BULB), toward(ends[1], points[last - 1], BULB));
        }
        _ => {}
    }
    canvas.path(Layer::Lines, class, &path_through(&points), &style);
    canvas.add(Layer::Lines, format_args!("</g>"));
    Some(())
}

fn arrow((bulb, shaft): (&[Cell], &[Cell]), style: &str, canvas: &mut Canvas) -> Option<()> {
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
    canvas.path(Layer::Lines, "arrow", &path, &format!("{style} opacity=\"0.55\""));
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
