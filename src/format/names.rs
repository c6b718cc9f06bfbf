//! What the fields and columns that hold grids are called.

/// In a request for one grid.
pub const GRID_NAMES: [&str; 3] = ["grid", "board", "puzzle"];

/// What the field of the puzzle may be called, the likeliest first.
pub const PUZZLE_NAMES: [&str; 16] = [
    "puzzle",
    "puzzles",
    "quiz",
    "quizzes",
    "question",
    "grid",
    "board",
    "sudoku",
    "givens",
    "initial_board",
    "initialboard",
    "initial_grid",
    "initialgrid",
    "task",
    "problem",
    "unsolved",
];

/// Whether a field of this name holds a puzzle's solution.
pub fn is_solution_name(name: &str) -> bool {
    let names = ["solution", "solutions", "answer", "answers", "solved"];
    let name = name.trim_matches([' ', '"', '\'']);
    names.iter().any(|known| name.eq_ignore_ascii_case(known))
}

/// The place of the puzzle among the names of some fields.
pub fn puzzle_among<'a>(names: impl Iterator<Item = &'a str>) -> Option<usize> {
    let rank = |name: &str| PUZZLE_NAMES.iter().position(|known| name.eq_ignore_ascii_case(known));
    names.enumerate().filter_map(|(place, name)| Some((rank(name)?, place))).min().map(|(_, place)| place)
}

/// Whether a field of this name, beside a player's board, holds its puzzle.
pub fn is_givens_name(name: &str) -> bool {
    let mut names = PUZZLE_NAMES.iter().filter(|known| **known == "givens" || known.starts_with("initial"));
    names.any(|known| name.eq_ignore_ascii_case(known))
}
