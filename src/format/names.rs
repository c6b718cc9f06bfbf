//! What the fields and columns that hold grids are called, and how names are compared.

/// What the grid's field may be called in a request for one grid.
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
    is_among(&names, name.trim_matches([' ', '"', '\'']))
}

/// Whether a field of this name holds an answer to grade.
pub fn is_answer_name(name: &str) -> bool {
    is_among(&["answer", "answers"], name.trim_matches([' ', '"', '\'']))
}

/// The place of the puzzle among the names of some fields: the first with the likeliest of [`PUZZLE_NAMES`].
pub fn puzzle_among<'a>(names: impl Iterator<Item = &'a str>) -> Option<usize> {
    let mut best_place = None;
    let mut best_rank = usize::MAX;
    for (place, name) in names.enumerate() {
        if let Some(rank) = PUZZLE_NAMES.iter().position(|known| name.eq_ignore_ascii_case(known))
            && rank < best_rank
        {
            best_place = Some(place);
            best_rank = rank;
        }
    }
    best_place
}

/// Whether a field of this name, beside a player's board, holds its puzzle.
pub fn is_givens_name(name: &str) -> bool {
    is_among(&["givens", "initial_board", "initialboard", "initial_grid", "initialgrid"], name)
}

/// Whether `name` is one of `names`, in upper or lower case.
pub fn is_among(names: &[&str], name: &str) -> bool {
    names.iter().any(|known| name.eq_ignore_ascii_case(known))
}

/// Whether `name` is `known` in upper or lower case, with at most one slip: a letter that was added, dropped or
/// changed, or two neighbours that were swapped.
pub fn is_like(name: &str, known: &str) -> bool {
    let mut name = name.as_bytes().trim_ascii();
    let mut known = known.as_bytes();
    if name.len().abs_diff(known.len()) > 1 {
        return false;
    }
    // Take off the start and the end that they share, which leaves the slip.
    while let ([a, name_rest @ ..], [b, known_rest @ ..]) = (name, known)
        && a.eq_ignore_ascii_case(b)
    {
        name = name_rest;
        known = known_rest;
    }
    while let ([name_rest @ .., a], [known_rest @ .., b]) = (name, known)
        && a.eq_ignore_ascii_case(b)
    {
        name = name_rest;
        known = known_rest;
    }
    match name {
        &[first, second] => [second, first].eq_ignore_ascii_case(known),
        _ => name.len() <= 1 && known.len() <= 1,
    }
}
