//! The ways in which a group of drawings can be read as some motif.

use super::groups::{Group, Mark, Sort};
use super::lines::{
    Path, cells_of, cut_at, figures, from_roots, joined, joined_except_at, reversed, without_beginnings,
};
use crate::model::{Cell, Extent, RuleName, order};
use crate::rules::drawn::Motif;

/// A circle that is this many tenths of a cell wide, or more, can be a bulb or the end of a line.
const SMALLEST_BULB: u8 = 4;
/// Fewer cells than this often differ by chance.
const SMALLEST_AREA: usize = 4;
/// A figure of more strokes than this is an ornament. Finding its lines would take long.
const MOST_STROKES: usize = 200;

/// What one constraint would be made of.
#[derive(Clone)]
pub struct Clue {
    pub cells: Vec<Cell>,
    /// What is written on its drawing.
    pub text: String,
    /// How many of its cells are a pill.
    pub bulb: Option<usize>,
}

impl Clue {
    fn plain(cells: Vec<Cell>) -> Self {
        Self { cells, text: String::new(), bulb: None }
    }

    fn of(mark: &Mark) -> Self {
        Self { cells: mark.cells.clone(), text: mark.text.clone(), bulb: None }
    }
}

/// Drawings that hang together, with each way to take them, the likeliest first. The solution settles which is meant.
pub struct Part {
    pub ways: Vec<Vec<Clue>>,
}

impl Part {
    /// A part that can be taken in only one way.
    fn only(clues: Vec<Clue>) -> Self {
        Self { ways: vec![clues] }
    }

    fn of_paths(ways: impl IntoIterator<Item = Vec<Path>>) -> Self {
        Self { ways: ways.into_iter().map(|paths| paths.into_iter().map(Clue::plain).collect()).collect() }
    }
}

/// All groups of a puzzle, as one group may need the shapes of others.
pub struct Page<'a> {
    pub groups: &'a [Group],
    pub extent: Extent,
    /// The cells whose shapes have turned out to be bulbs or ends of lines.
    pub claimed: Vec<Cell>,
}

impl Page<'_> {
    /// The parts of a `group` if it is taken for a `motif`. `None` if it doesn't look like that.
    pub fn parts(&self, group: &Group, motif: Motif) -> Option<Vec<Part>> {
        let each_mark = || Part::only(group.marks.iter().map(Clue::of).collect());
        let is_coloured = group.style.colour.is_some_and(|colour| !colour.is_neutral());
        let part = match (motif, group.style.sort) {
            (Motif::Line | Motif::Branches | Motif::LineFromBulb | Motif::LineBetweenShapes, Sort::Line)
            | (Motif::Arrow, Sort::Arrow) => return self.parts_of_lines(group, motif),
            (Motif::WhiteDot, Sort::Dot) if !group.style.is_filled || is_coloured => each_mark(),
            (Motif::BlackDot, Sort::Dot) if group.style.is_filled => each_mark(),
            (Motif::Numeral, Sort::Letter) => {
                Part::only(group.marks.iter().map(numeral).collect::<Option<_>>()?)
            }
            (Motif::Sign, Sort::Sign)
            | (Motif::Corner, Sort::Corner)
            | (Motif::Outside, Sort::Outside)
            | (Motif::Diagonal, Sort::Diagonal)
            | (Motif::Cage, Sort::Cage) => each_mark(),
            (Motif::Room, Sort::Outside) => Part::only(group.marks.iter().map(room).collect()),
            (Motif::Circles, Sort::Circle) | (Motif::Squares, Sort::Square | Sort::Shading) => {
                let unclaimed: Vec<Cell> =
                    group.cells().into_iter().filter(|cell| !self.claimed.contains(cell)).collect();
                Part::of_paths((!unclaimed.is_empty()).then(|| vec![unclaimed]))
            }
            (Motif::EveryCircle, Sort::Circle) => Part::of_paths([
                vec![self.cells_with(&[Sort::Circle])],
                vec![in_reading_order(group.cells())],
            ]),
            (Motif::Area, Sort::Shading | Sort::Square) => {
                let ways = [vec![group.cells()], areas(group.cells())];
                Part::of_paths(
                    ways.into_iter().filter(|areas| areas.iter().all(|area| area.len() >= SMALLEST_AREA)),
                )
            }
            (Motif::Clones, Sort::Shading) => Part::of_paths(clones(&areas(group.cells()))),
            (Motif::Extremes { are_maxima }, Sort::Shading) => {
                Part::of_paths([self.extremes(&group.cells(), are_maxima)])
            }
            (Motif::Pointer(line), Sort::Shading) => {
                Part::only(group.cells().into_iter().map(|cell| self.pointer(cell, line)).collect())
            }
            _ => return None,
        };
        Some(vec![part])
    }

    /// A part for each figure of lines or arrows.
    fn parts_of_lines(&self, group: &Group, motif: Motif) -> Option<Vec<Part>> {
        let with_circle = self.cells_with(&[Sort::Circle]);
        let with_shape = self.cells_with(&[Sort::Circle, Sort::Square]);
        let mut parts = Vec::new();
        for figure in figures(&group.paths(), self.extent) {
            if figure.len() > MOST_STROKES {
                return None;
            }
            parts.push(match motif {
                Motif::Arrow => self.arrows(&figure, group, &with_circle),
                Motif::LineFromBulb => {
                    Part::of_paths(thermometers(&figure, &|cell| with_circle.contains(&cell)))
                }
                Motif::LineBetweenShapes => {
                    Part::of_paths(between_shapes(&figure, &|cell| with_shape.contains(&cell)))
                }
                Motif::Branches => Part::of_paths([vec![tour(&figure)], joined(&figure), figure]),
                _ => Part::of_paths([joined(&figure), figure]),
            });
        }
        Some(parts)
    }

    /// The cells, in reading order, that have a shape of one of these `sorts` which is large enough for a bulb.
    fn cells_with(&self, sorts: &[Sort]) -> Vec<Cell> {
        let is_wanted =
            |group: &&Group| sorts.contains(&group.style.sort) && group.style.size >= SMALLEST_BULB;
        in_reading_order(self.groups.iter().filter(is_wanted).flat_map(Group::cells).collect())
    }

    /// The arrows of a `figure`, each from its circle or its pill. Lines of their `group`'s colour may be their stems.
    fn arrows(&self, figure: &[Path], group: &Group, with_circle: &[Cell]) -> Part {
        let pills: Vec<Path> = self
            .groups
            .iter()
            .filter(|pills| pills.style.sort == Sort::Pill)
            .flat_map(Group::paths)
            .collect();
        let pill_at = |cell: Cell| pills.iter().find(|pill| pill.contains(&cell));
        let is_bulb = |cell: Cell| with_circle.contains(&cell) || pill_at(cell).is_some();
        let is_stem =
            |stems: &&Group| stems.style.sort == Sort::Line && stems.style.colour == group.style.colour;
        let stems = self.groups.iter().filter(is_stem).flat_map(Group::paths);
        let stems =
            stems.filter(|stem| figure.iter().any(|arrow| stem.contains(&arrow[0]))).take(MOST_STROKES);
        let with_stems = || {
            let strokes: Vec<Path> = stems.chain(figure.iter().cloned()).collect();
            let mut lines = from_roots(&strokes, &is_bulb)?;
            lines.retain(|line| figure.iter().any(|arrow| line.ends_with(arrow)));
            Some(lines)
        };
        let arrow = |line: Path| match pill_at(line[0]) {
            Some(pill) => {
                let shaft = line.iter().skip_while(|cell| pill.contains(cell));
                Clue { bulb: Some(pill.len()), ..Clue::plain(pill.iter().chain(shaft).copied().collect()) }
            }
            None => Clue::plain(line),
        };
        let lines = from_roots(figure, &is_bulb).or_else(with_stems);
        Part { ways: lines.into_iter().map(|lines| lines.into_iter().map(arrow).collect()).collect() }
    }

    /// Pairs each `marked` cell with every neighbour that isn't marked. The greater comes first.
    fn extremes(&self, marked: &[Cell], are_maxima: bool) -> Vec<Path> {
        let others: Vec<Cell> = (0..self.extent.area())
            .map(|index| self.extent.cell(index))
            .filter(|cell| !marked.contains(cell))
            .collect();
        let mut pairs = Vec::new();
        for &cell in marked {
            for &other in others.iter().filter(|other| other.touches_side_of(cell)) {
                pairs.push(if are_maxima { vec![cell, other] } else { vec![other, cell] });
            }
        }
        pairs
    }

    /// A `cell` that points into its row or its column, at the digit of its own place there.
    fn pointer(&self, cell: Cell, line: RuleName) -> Clue {
        let (place, members): (usize, Vec<Cell>) = if line == RuleName::ROW {
            (cell.col, (0..self.extent.cols).map(|col| Cell { col, ..cell }).collect())
        } else {
            (cell.row, (0..self.extent.rows).map(|row| Cell { row, ..cell }).collect())
        };
        Clue { text: (place + 1).to_string(), ..Clue::plain([vec![cell], members].concat()) }
    }
}

/// A mark's X or V as the number that it stands for.
fn numeral(mark: &Mark) -> Option<Clue> {
    let text = match mark.text.as_str() {
        "X" | "x" => "10",
        "V" | "v" => "5",
        _ => return None,
    };
    Some(Clue { text: text.into(), ..Clue::of(mark) })
}

fn room(mark: &Mark) -> Clue {
    Clue { cells: [&mark.cells[..1], &mark.cells].concat(), ..Clue::of(mark) }
}

fn in_reading_order(mut cells: Vec<Cell>) -> Vec<Cell> {
    order::sort_by_key(&mut cells, |cell| (cell.row, cell.col));
    cells.dedup();
    cells
}

/// All cells of a `figure`. If it is one line they are in its order, so that it is drawn as it was.
fn tour(figure: &[Path]) -> Path {
    match &joined(figure)[..] {
        [line] => line.clone(),
        lines => cells_of(lines),
    }
}

/// The ways to take a `figure` as lines from bulbs to tips.
fn thermometers(figure: &[Path], is_bulb: &dyn Fn(Cell) -> bool) -> Vec<Vec<Path>> {
    // A circle along the way may be a second bulb, or another clue.
    let ways = [from_roots(figure, is_bulb), from_roots(&cut_at(figure, is_bulb), is_bulb)];
    let mut ways: Vec<Vec<Path>> =
        ways.into_iter().flatten().map(|lines| without_beginnings(&lines)).collect();
    // With a circle at each end, only the solution tells which is the bulb.
    if let [line] = figure
        && is_bulb(line[line.len() - 1])
    {
        ways.push(vec![reversed(line)]);
    }
    ways
}

/// The ways to take a `figure` as lines that each lead from one shape to another.
fn between_shapes(figure: &[Path], has_shape: &dyn Fn(Cell) -> bool) -> Vec<Vec<Path>> {
    let mut ways =
        vec![joined_except_at(&cut_at(figure, has_shape), has_shape), joined(figure), figure.to_vec()];
    ways.retain(|lines| lines.iter().all(|line| has_shape(line[0]) && has_shape(line[line.len() - 1])));
    ways
}

/// Splits `cells` into the areas that hang together by their sides, each in reading order.
fn areas(mut cells: Vec<Cell>) -> Vec<Vec<Cell>> {
    let mut areas = Vec::new();
    while let Some(start) = cells.pop() {
        let mut area = vec![start];
        let mut next = 0;
        while let Some(&cell) = area.get(next) {
            area.extend(cells.extract_if(.., |other| other.touches_side_of(cell)));
            next += 1;
        }
        areas.push(in_reading_order(area));
    }
    areas.reverse();
    areas
}

/// For each place in some `areas`, the cells that are there. `None` unless they are several, and equally large.
fn clones(areas: &[Vec<Cell>]) -> Option<Vec<Path>> {
    let [first, _, ..] = areas else { return None };
    let are_alike = areas.iter().all(|area| area.len() == first.len());
    are_alike.then(|| (0..first.len()).map(|place| areas.iter().map(|area| area[place]).collect()).collect())
}
