//! CSV and its like: a puzzle a line, among other columns.

use super::line::{self, classic};
use super::read_whole;
use crate::budget::Budget;
use crate::error::{Error, quote};
use crate::format::carried::Columns;
use crate::format::csv::{DELIMITERS, split, split_bytes};
use crate::format::names::{PUZZLE_NAMES, is_solution_name, puzzle_among};
use crate::format::notation::Notation;
use crate::format::one::read_one;
use crate::format::puzzle::Puzzle;
use crate::format::record::{Record, is_about_puzzle};
use crate::format::value::Value;

/// Beside a column of solutions, the first that isn't a mere label is that of the puzzles.
const LABEL_NAMES: [&str; 14] = [
    "",
    "#",
    "id",
    "no",
    "number",
    "index",
    "key",
    "hash",
    "name",
    "source",
    "date",
    "rating",
    "difficulty",
    "clues",
];

pub struct Table {
    delimiter: u8,
    /// The column of puzzles.
    puzzle: usize,
    /// How many columns the header has, if there is one.
    columns: Option<usize>,
    /// How many the header has, or else the first row.
    width: usize,
    /// The places and names of the columns that bear on the puzzle.
    about_puzzle: Vec<(usize, String)>,
}

/// Whether a line is just the name of the only column. A title would have a capital.
pub fn is_lone_header(line: &str) -> bool {
    PUZZLE_NAMES.contains(&line.trim().trim_matches('"'))
}

impl Table {
    /// The table whose header this is, if it names the column of puzzles or of solutions.
    pub fn headed_by(line: &str) -> Option<Self> {
        let delimiter = DELIMITERS.into_iter().find(|sign| line.as_bytes().contains(sign))?;
        let names = split(line, delimiter)?;
        let names = || names.iter().map(|name| name.trim_matches([' ', '"', '\'']));
        let is_among =
            |known: &[&str], name: &str| known.iter().any(|known| name.eq_ignore_ascii_case(known));
        let beside_solution = || {
            let unknown = names().position(|name| !is_solution_name(name) && !is_among(&LABEL_NAMES, name));
            unknown.filter(|_| names().any(is_solution_name))
        };
        let about_puzzle = names().enumerate().filter(|(_, name)| is_about_puzzle(name));
        Some(Self {
            delimiter,
            puzzle: puzzle_among(names()).or_else(beside_solution)?,
            columns: Some(names().count()),
            width: names().count(),
            about_puzzle: about_puzzle.map(|(place, name)| (place, name.into())).collect(),
        })
    }

    /// The table in which `line` has one 81-cell field with blanks.
    pub fn seen_in(line: &str) -> Option<Self> {
        let delimiter = DELIMITERS.into_iter().chain([b' ']).find(|sign| line.as_bytes().contains(sign))?;
        let is_puzzle = |field: &String| classic(field.as_bytes()).is_some_and(|cells| cells.contains(&0));
        let fields = split(line, delimiter)?;
        let puzzle = fields.iter().position(is_puzzle)?;
        Some(Self { delimiter, puzzle, columns: None, width: fields.len(), about_puzzle: Vec::new() })
    }

    pub fn delimiter(&self) -> u8 {
        self.delimiter
    }

    /// `header` is the line as it was written. Without one, the columns are numbered.
    pub fn columns(&self, header: Option<&[u8]>) -> Columns {
        let header = header
            .filter(|_| self.columns.is_some())
            .map(|line| line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line));
        let named = header
            .and_then(|line| split_bytes(line, self.delimiter))
            .map(|names| names.into_iter().map(Vec::from).collect());
        let number = |place: usize| {
            if place == self.puzzle { "puzzle".into() } else { format!("column_{}", place + 1).into_bytes() }
        };
        Columns::new(
            named.unwrap_or_else(|| (0..self.width).map(number).collect()),
            self.delimiter,
            self.puzzle,
        )
    }

    pub fn has_rules(&self) -> bool {
        self.about_puzzle.iter().any(|(_, name)| name == "rules")
    }

    /// Whether a line has as many fields as the header.
    pub fn has_columns_of(&self, line: &str) -> bool {
        self.columns.is_some() && self.columns == split(line, self.delimiter).map(|fields| fields.len())
    }

    /// The puzzle's field of a line, where that is all there is to know and no quote hides a delimiter.
    #[inline]
    pub fn plain_field<'a>(&self, line: &'a [u8]) -> Option<&'a [u8]> {
        let unquoted = |field: &'a [u8]| match field {
            [b'"', inside @ .., b'"'] => Some(inside),
            _ => Some(field).filter(|field| !field.starts_with(b"\"")),
        };
        let (mut start, mut found) = (0, None);
        // Up to the last column, as a quote that opens there makes the next line part of this record.
        for (place, end) in memchr::memchr_iter(self.delimiter, line).chain([line.len()]).enumerate() {
            let field = unquoted(&line[start..end]).filter(|field| !field.ends_with(b"\""))?;
            (place < self.width || field.len() < 81).then_some(())?;
            found = found.or((place == self.puzzle).then_some(field));
            start = end + 1;
        }
        found.filter(|_| self.about_puzzle.is_empty() && !line.starts_with(b"#"))
    }

    pub fn read(&self, line: &str, notation: &Notation, budget: &Budget) -> Option<Result<Puzzle, Error>> {
        let fields = split(line, self.delimiter).unwrap_or_default();
        let value = |place: usize| {
            fields.get(place).filter(|field| !field.trim().is_empty()).map(|field| Value::Word(field.into()))
        };
        let about: Vec<_> = self
            .about_puzzle
            .iter()
            .filter_map(|(place, name)| Some((name.as_str(), value(*place)?)))
            .collect();
        let record = Record::of(about.iter().map(|(name, value)| (*name, value)), notation);
        let notation = record.as_ref().map_or(notation, |record| &record.notation);
        let is_in_columns = self.columns.is_some() || fields.len() != 1;
        let field = fields.get(self.puzzle).map(String::as_str).or(is_in_columns.then_some(""));
        let in_column = field.and_then(|field| match field.trim().contains('\n') {
            true => Some(read_one(field.as_bytes(), notation, budget)),
            false => read_whole(field, notation).or_else(|| line::small(field, notation)),
        });
        let has_another = || {
            fields
                .iter()
                .skip(self.width)
                .any(|field| classic(field.as_bytes()).is_some_and(|cells| cells.contains(&0)))
        };
        let puzzle = match (in_column, field) {
            (Some(Ok(_)), _) if has_another() => {
                Err(Error::grid("several puzzles on one line; give each its own line"))
            }
            // Where columns have shifted, this may be the solution's.
            (Some(Ok(puzzle)), _)
                if is_full(&puzzle)
                    && fields.len() > 1
                    && self.columns.is_some_and(|count| count != fields.len()) =>
            {
                Err(Error::grid(format!(
                    "the line has {} columns, and its header {}",
                    fields.len(),
                    self.columns?
                )))
            }
            (Some(puzzle), _) => puzzle.map_err(|error| line::slip_in(line).unwrap_or(error)),
            // Where the column of puzzles is damaged, the solution beside it must not be read in its place.
            (None, Some(field)) => {
                read_without_header(line, notation)?.and_then(|puzzle| match is_full(&puzzle) {
                    true => Err(Error::grid(format!("the puzzle column has {}", quote(field)))),
                    false => Ok(puzzle),
                })
            }
            (None, None) => read_without_header(line, notation)?,
        };
        let puzzle = puzzle.and_then(|puzzle| check_rounding(line, Some(&puzzle)).map(|()| puzzle));
        Some(record.and_then(|record| Ok(record.apply(puzzle?))))
    }
}

fn is_full(puzzle: &Puzzle) -> bool {
    !puzzle.grid.cells().contains(&0)
}

/// The puzzle is the long field that has blanks. A full grid is one only if nothing beside it looks like its
/// puzzle.
pub fn read_without_header(line: &str, notation: &Notation) -> Option<Result<Puzzle, Error>> {
    let found = read_whole(line, notation);
    if let Err(rounded) = check_rounding(line, found.as_ref().and_then(|found| found.as_ref().ok())) {
        return Some(Err(rounded));
    }
    let solution = match found? {
        Ok(puzzle) if is_full(&puzzle) => puzzle,
        other => return Some(other.map_err(|error| line::slip_in(line).unwrap_or(error))),
    };
    let delimiter = DELIMITERS.into_iter().find(|sign| line.as_bytes().contains(sign));
    let fields = delimiter
        .and_then(|delimiter| split(line, delimiter))
        .filter(|fields| fields.len() < solution.grid.cells().len());
    let Some(fields) = fields else { return Some(Ok(solution)) };
    let is_puzzle = |found: &Result<Puzzle, Error>| !found.as_ref().is_ok_and(is_full);
    // Hashes and other ids have letters.
    let long = fields
        .iter()
        .filter(|field| !field.contains(char::is_alphabetic) || field.len() >= solution.grid.cells().len());
    let puzzle = long.filter_map(|field| read_whole(field, notation)).find(is_puzzle);
    let is_lost = |field: &&String| {
        let field = field.trim().to_lowercase();
        let blanks = field.matches(['0', '.']).count();
        let is_cut_off = field.len() > 16
            && blanks * 2 > field.len()
            && field.chars().all(|c| c.is_ascii_digit() || c == '.');
        is_cut_off || ["", "n/a", "nan", "inf", "#num!", "#value!", "#n/a"].contains(&&*field)
    };
    let before = fields.windows(2).find(|pair| line::holds_puzzle(&pair[1])).map(|pair| &pair[0]);
    let lost = before.filter(is_lost).map(|field| {
        Err(Error::grid(format!("the column before the solution has {}, not its puzzle", quote(field))))
    });
    puzzle.or(lost).or(Some(Ok(solution)))
}

/// A spreadsheet takes a puzzle of digits for a number, and keeps only its first fifteen.
fn check_rounding(line: &str, found: Option<&Puzzle>) -> Result<(), Error> {
    let words =
        || line.split(|character: char| !character.is_ascii_alphanumeric() && !".+".contains(character));
    let cells = found.map_or(81, |puzzle| puzzle.grid.cells().len());
    let has_exponent = |word: &&str| {
        let parts = word.split_once("E+").or(word.split_once("e+"));
        parts.is_some_and(|(digits, power)| {
            digits.parse::<f64>().is_ok() && power.parse().is_ok_and(|power: usize| power > cells / 2)
        })
    };
    let is_padded = |word: &&str| {
        word.len() > 64 && (1..=17).contains(&word.trim_end_matches('0').len()) && word.parse::<f64>().is_ok()
    };
    let rounded = match found {
        Some(puzzle) if !is_full(puzzle) => {
            let has_solution =
                words().any(|word| classic(word.as_bytes()).is_some_and(|cells| !cells.contains(&0)));
            words().find(is_padded).filter(|_| has_solution)
        }
        _ => words().find(has_exponent),
    };
    rounded.map_or(Ok(()), |word| {
        Err(Error::grid(format!(
            "{} is a puzzle that a spreadsheet has rounded as a number; import its column as text",
            quote(word)
        )))
    })
}
