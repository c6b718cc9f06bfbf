//! Telling that two puzzles are the same in disguise, and making such disguises.

use super::batch::{EachPuzzle, Task, grid_in};
use super::options::options;
use crate::budget::Budget;
use crate::canon::{Disguise, minimal};
use crate::error::Error;
use crate::fields::Limits;
use crate::format::{Carried, Json, Puzzle, Puzzles, Source};
use crate::generate::{Random, random_seed};
use crate::model::Grid;
use crate::output::{Field, Format, Outcome, Writer};
use crate::rules::{CompiledRules, Rules};

options! {
    pub struct CanonicalOptions {
        /// Whether to give only the first of the puzzles that have the same form.
        distinct: bool,
    }
}

options! {
    /// The options of [`shuffle`].
    pub struct ShuffleOptions {
        /// How many to make of each puzzle.
        [limits(Limits::Between(1..=100_000))]
        count: usize = 1,
        /// Any text. Without one, each run gives others.
        seed: Option<String>,
    }
}

/// The smallest form of a classic 9×9 puzzle, over all names of its digits and all rearrangements that keep the
/// boxes. Blanks sort first. Two puzzles are the same in disguise exactly if their forms are equal.
///
/// ```
/// use std::time::Duration;
/// use sudokud::{Budget, ops};
///
/// let budget = Budget::new(Duration::from_secs(5));
/// let puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let disguised = ops::shuffle(&puzzle, &Default::default())?.remove(0).into();
/// assert_eq!(ops::canonical(&disguised, &budget)?, ops::canonical(&puzzle, &budget)?);
/// # Ok::<(), sudokud::Error>(())
/// ```
pub fn canonical(puzzle: &Puzzle, budget: &Budget) -> Result<Grid, Error> {
    form_of(puzzle.grid(), &*own_rules(puzzle, budget)?, budget)
}

/// Puzzles that are the same in disguise, for one that has no rule but its boxes.
pub fn shuffle(puzzle: &Puzzle, options: &ShuffleOptions) -> Result<Vec<Grid>, Error> {
    Ok(options
        .disguises(puzzle.grid(), &*own_rules(puzzle, &Budget::unlimited())?)?
        .map(|disguise| disguise.apply(puzzle.grid()))
        .collect())
}

fn own_rules(puzzle: &Puzzle, budget: &Budget) -> Result<std::sync::Arc<CompiledRules>, Error> {
    puzzle.under(&Rules::default()).0.compile_for(puzzle.grid(), budget)
}

fn form_of(grid: &Grid, rules: &CompiledRules, budget: &Budget) -> Result<Grid, Error> {
    let classic = grid.as_classic().filter(|_| rules.is_classic());
    let classic = classic.ok_or_else(|| Error::unsupported("canonical forms are for classic 9×9 puzzles"))?;
    Ok(Grid::from_classic(&minimal(classic, budget)?))
}

impl EachPuzzle for CanonicalOptions {
    const PIECE: usize = 512;

    fn columns(&self) -> &'static [&'static str] {
        &["canonical", "status", "detail", "notes"]
    }

    fn is_distinct(&self) -> bool {
        self.distinct
    }

    fn answer(&self, Task { puzzle, rules, budget, .. }: Task, out: &mut Writer) {
        let cells = puzzle.grid().cells();
        match form_of(puzzle.grid(), rules, budget) {
            Ok(form) => {
                // It is written the same whatever the symbols.
                let line = form.to_string();
                match out.format {
                    Format::Line | Format::Rows => out.verbatim(None, format!("{line}\n").as_bytes()),
                    _ => out.fields(None, Some(cells), &[], &mut [("canonical", Field::word(&line))]),
                }
                if self.distinct {
                    out.key(
                        form.cells()
                            .chunks(2)
                            .map(|pair| pair.iter().fold(0, |byte, digit| byte << 4 | digit))
                            .collect(),
                    );
                }
            }
            Err(error) => out.refuse(Outcome::from(&error), Some(cells), error),
        }
    }
}

impl ShuffleOptions {
    /// They depend on the seed and the grid alone.
    fn disguises(
        &self,
        grid: &Grid,
        rules: &CompiledRules,
    ) -> Result<impl Iterator<Item = Disguise> + use<>, Error> {
        let shape = rules.box_shape().filter(|_| rules.is_plain());
        let shape = shape
            .ok_or_else(|| Error::unsupported("only puzzles with no rule but their boxes can be shuffled"))?;
        let mut random =
            Random::new(&[self.seed.clone().unwrap_or_else(random_seed).as_bytes(), grid.cells()].concat());
        Ok((0..self.count).map(move |_| Disguise::random(shape, &mut random)))
    }
}

impl EachPuzzle for ShuffleOptions {
    const STALE: &[&str] = &["solution", "steps"];

    fn columns(&self) -> &'static [&'static str] {
        &[]
    }

    fn results_each(&self) -> usize {
        self.count
    }

    fn format(&self, asked: Option<Format>) -> Result<Option<Format>, Error> {
        Ok(asked)
    }

    fn format_like(puzzles: &Puzzles) -> Format {
        match puzzles.sources.columns() {
            Some(_) if puzzles.sources.are_rows() => Format::Csv,
            Some(_) => Format::Jsonl,
            None => Format::Line,
        }
    }

    fn answer(&self, Task { puzzle, rules, budget, .. }: Task, out: &mut Writer) {
        let (grid, source) = (puzzle.grid(), out.subject.source);
        let disguises = match self.disguises(grid, rules) {
            Ok(disguises) => disguises,
            Err(error) => return out.invalid(&error),
        };
        if puzzle.has_second_grid {
            return out.invalid(&Error::grid(
                "its record has a second grid that isn't called `solution`, and so can't be changed to match",
            ));
        }
        let solution = source.and_then(Source::solution).map(|column| {
            grid_in(&column, grid.extent(), &out.notation.like(grid.extent(), &Rules::default()), budget)
        });
        if solution == Some(None) {
            return out
                .invalid(&Error::grid("its solution column isn't a grid, and so can't be changed to match"));
        }
        let (places, fields) =
            source.map_or(([None; 2], Vec::new()), |source| (source.places(), source.fields()));
        let columns: Vec<(usize, &Grid)> = places
            .into_iter()
            .zip([Some(grid), solution.iter().flatten().next()])
            .filter_map(|(place, grid)| place.zip(grid))
            .collect();
        for disguise in disguises {
            // Each is written as it came: as rows or as a line, and with zeros or with dots.
            let written = |&(place, grid): &(usize, &Grid)| match (
                &fields.get(place).map(|field| &field.1),
                disguise.apply(grid),
            ) {
                (Some(Carried::Json(json)), grid) if json.is_list() => {
                    serde_json::to_string(&grid).unwrap_or_default()
                }
                (Some(old), grid) if old.text().contains(&b'0') && !out.notation.has_symbols() => {
                    grid.to_string().replace('.', "0")
                }
                (_, grid) => out.notation.line(grid.cells()),
            };
            let texts: Vec<String> = columns.iter().map(written).collect();
            let changes: Vec<_> = columns
                .iter()
                .zip(&texts)
                .filter(|(column, _)| column.0 < fields.len())
                .map(|(column, text)| {
                    let rows = Json::parse(text.as_bytes()).ok().filter(|json| json.is_list());
                    (column.0, rows.map_or(Carried::Text(text.as_bytes().into()), Carried::Json))
                })
                .collect();
            out.variation(disguise.apply(grid).cells(), &changes);
        }
    }
}
