//! The routes under `/batch`.

use serde_json::{Value, json};
use utoipa::ToSchema;

use super::{generate, grade};
use crate::http::batch::plan;
use crate::http::endpoint::{
    EXAMPLE, EXAMPLE_SOLUTION, Endpoint, Handler, JsonAnswer, READING_ERRORS, TextAnswer,
};
use crate::http::negotiate::{CSV, HTML, JSON_LINES, TEXT};
use crate::http::schemas::Schemas;
use crate::logic::{Difficulty, Practice, Rating, Technique};
use crate::model::{Candidate, Cell, Grid};
use crate::note::Note;
use crate::ops::series::Series;
use crate::ops::{
    CanonicalOptions, ClueSet, ConvertOptions, GradeOptions, Mistake, RateOptions, RenderOptions, RuleRepair,
    SolveOptions, Stalled, Step, Suggestion, ValidateOptions,
};
use crate::output::Outcome;
use crate::request::RequestKind;
use crate::rules::Rules;

const AS_CSV: TextAnswer = TextAnswer {
    media_type: CSV,
    description: "The columns of the input, and then those of the result. Where the input has any, ours start with `sudokud_`.",
};
const AS_JSON_LINES: TextAnswer = TextAnswer {
    media_type: JSON_LINES,
    description: "the columns of the CSV, as a JSON object on each line.",
};

pub const SOLVE: Endpoint = Endpoint {
    path: "/batch/solve",
    name: "batchSolve",
    summary: "Solve many puzzles",
    description: "One result for each puzzle, in order; a bad puzzle costs its own result only. The time limit covers \
        the whole request, and puzzles that it doesn't reach are `unknown`. gzip works in both directions.",
    errors: READING_ERRORS,
    handler: Handler::ManyGrids(plan::for_each_puzzle::<SolveOptions>),
    options: RequestKind::each_option::<SolveOptions>,
    example: || json!({"grids": [EXAMPLE, EXAMPLE.replacen("53.", "531", 1), &EXAMPLE[1..]]}),
    json: Some(JsonAnswer {
        schema: Schemas::add::<BatchResults>,
        example: || example_results(json!({"status": "unique", "solution": EXAMPLE_SOLUTION})),
    }),
    texts: &[
        TextAnswer {
            media_type: TEXT,
            description: "A line for each puzzle: its solution or else the puzzle, a space, and its status. The codes of any notes follow a `#`.",
        },
        AS_CSV,
        AS_JSON_LINES,
    ],
};

pub const VALIDATE: Endpoint = Endpoint {
    path: "/batch/validate",
    name: "batchValidate",
    summary: "Check many puzzles",
    description: "As `/batch/solve`, without the solutions.",
    json: Some(JsonAnswer {
        schema: Schemas::add::<BatchResults>,
        example: || example_results(json!({"status": "unique"})),
    }),
    texts: &[
        TextAnswer {
            media_type: TEXT,
            description: "A line for each puzzle: the puzzle, a space, and its status.",
        },
        AS_CSV,
        AS_JSON_LINES,
    ],
    handler: Handler::ManyGrids(plan::for_each_puzzle::<ValidateOptions>),
    options: RequestKind::each_option::<ValidateOptions>,
    ..SOLVE
};

pub const RATE: Endpoint = Endpoint {
    path: "/batch/rate",
    name: "batchRate",
    summary: "Rate many puzzles",
    description: "As `/batch/solve`, with the rating of each puzzle that has one solution.",
    errors: READING_ERRORS,
    handler: Handler::ManyGrids(plan::for_each_puzzle::<RateOptions>),
    options: RequestKind::each_option::<RateOptions>,
    example: || json!({"grids": [EXAMPLE]}),
    json: Some(JsonAnswer {
        schema: Schemas::add::<BatchRatings>,
        example: || json!({"results": [{"status": "unique", "rating": 1.2, "difficulty": "easy", "hardest": "hidden_single", "exact": true, "effort": 51}]}),
    }),
    texts: &[
        TextAnswer {
            media_type: TEXT,
            description: "A line for each puzzle: the puzzle, its rating, its difficulty and its hardest technique. \
                With `explain`, a line for each step, and a blank line between puzzles.",
        },
        AS_CSV,
        AS_JSON_LINES,
    ],
};

pub const GRADE: Endpoint = Endpoint {
    path: "/batch/grade",
    name: "batchGrade",
    summary: "Grade many answers",
    description: "What `/grade` gives for each record, which has a puzzle and an `answer`. The body may also be JSON \
        Lines or CSV.",
    errors: READING_ERRORS,
    handler: Handler::ManyGrids(plan::for_each_puzzle::<GradeOptions>),
    options: RequestKind::each_option::<GradeOptions>,
    example: || json!({"grids": [grade::example_request()]}),
    json: Some(JsonAnswer {
        schema: Schemas::add::<BatchGrades>,
        example: || json!({"results": [grade::example_answer()]}),
    }),
    texts: &[
        TextAnswer {
            media_type: TEXT,
            description: "A line for each answer: its score, and `correct`, `incorrect` or `no_grid`.",
        },
        AS_CSV,
        AS_JSON_LINES,
    ],
};

pub const CANONICAL: Endpoint = Endpoint {
    path: "/batch/canonical",
    name: "batchCanonical",
    summary: "Find the same puzzle in disguise",
    description: "For each classic 9×9 puzzle, the smallest string that it can be written as, over all names of its \
        digits and all rearrangements that keep the boxes. Blanks are dots, and sort first.",
    errors: READING_ERRORS,
    handler: Handler::ManyGrids(plan::for_each_puzzle::<CanonicalOptions>),
    options: RequestKind::each_option::<CanonicalOptions>,
    example: || json!({"grids": [format!("5{}7", ".".repeat(79))]}),
    json: Some(JsonAnswer {
        schema: Schemas::add::<BatchForms>,
        example: || json!({"results": [{"canonical": format!("{}1{}2...", ".".repeat(53), ".".repeat(23))}]}),
    }),
    texts: &[
        TextAnswer { media_type: TEXT, description: "A line for each puzzle: its form." },
        AS_CSV,
        AS_JSON_LINES,
    ],
};

pub const GENERATE: Endpoint = Endpoint {
    path: "/batch/generate",
    name: "batchGenerate",
    summary: "Make many puzzles",
    description: "What `/generate` gives for each seed of a series, for a `count` of up to 10,000. The time limit \
        covers the whole request, and puzzles that it doesn't reach are `unknown`.",
    errors: generate::ENDPOINT.errors,
    handler: Handler::ManyByQuery(plan::for_series),
    options: RequestKind::each_option::<Series>,
    example: generate::ENDPOINT.example,
    json: Some(JsonAnswer {
        schema: Schemas::add::<BatchPuzzles>,
        example: || json!({"results": [generate::example_answer()]}),
    }),
    texts: &[
        TextAnswer {
            media_type: TEXT,
            description: "A line for each puzzle. Not for variants, whose rules it would lose.",
        },
        TextAnswer { media_type: CSV, description: "A row for each puzzle." },
        AS_JSON_LINES,
    ],
};

pub const RENDER: Endpoint = Endpoint {
    path: "/batch/render",
    name: "batchRender",
    summary: "Make pages of puzzles to print",
    description: "One self-contained file of pages, with four puzzles to a page by default. A record's `title`, `author` \
        and `difficulty` label its puzzle, and rules that all puzzles of a page share are stated once on it. A book that \
        can't be finished in time is an error.",
    errors: READING_ERRORS,
    handler: Handler::ManyGrids(plan::for_book),
    options: RequestKind::each_option::<RenderOptions>,
    example: || json!({"grids": [EXAMPLE, EXAMPLE], "per_page": 2}),
    json: None,
    texts: &[
        TextAnswer { media_type: HTML, description: "The page." },
        TextAnswer {
            media_type: TEXT,
            description: "Each puzzle in words, with a blank line between puzzles.",
        },
    ],
};

pub const CONVERT: Endpoint = Endpoint {
    path: "/batch/convert",
    name: "batchConvert",
    summary: "Write many puzzles as links",
    description: "What `/convert` gives for each puzzle. A record's `title` and `author` go into its link.",
    errors: READING_ERRORS,
    handler: Handler::ManyGrids(plan::for_each_puzzle::<ConvertOptions>),
    options: RequestKind::each_option::<ConvertOptions>,
    example: || json!({"grids": [EXAMPLE], "to": "playground"}),
    json: Some(JsonAnswer {
        schema: Schemas::add::<BatchLinks>,
        example: || json!({"results": [{"link": format!("/#grid={EXAMPLE}&size=9")}]}),
    }),
    texts: &[
        TextAnswer { media_type: TEXT, description: "A line for each puzzle: its link." },
        AS_CSV,
        AS_JSON_LINES,
    ],
};

/// The answer to the three grids of the example, given the result for the `first`.
fn example_results(first: Value) -> Value {
    json!({"results": [first, {"status": "unsolvable"}, {"status": "invalid", "detail": "80 cells; a 9×9 grid has 81"}]})
}

/// Declares two types for each entry: the answer to a batch, and its result for one puzzle, which has the given
/// fields and four common ones. They only give the spec its schemas, since a batch is streamed and never
/// serialised from a type.
macro_rules! streamed {
    ($($body:ident of $result:ident { $($(#[$doc:meta])* $field:ident: $type:ty,)* })*) => {$(
        /// The answer to a batch.
        #[derive(ToSchema)]
        #[expect(dead_code, reason = "it only describes")]
        struct $body {
            /// One for each puzzle, in order.
            results: Vec<$result>,
        }

        /// The result for one puzzle of a batch.
        #[derive(ToSchema)]
        #[expect(dead_code, reason = "it only describes")]
        struct $result {
            $($(#[$doc])* $field: Option<$type>,)*
            /// What became of the puzzle. Where nothing is solved, only one without a result has it.
            status: Option<Outcome>,
            /// Where an `invalid` puzzle stands in a body of text, counted from 1.
            #[schema(minimum = 1)]
            line: Option<usize>,
            /// Why there is no result.
            detail: Option<String>,
            /// What was assumed or left aside in reading it.
            notes: Option<Vec<Note>>,
        }
    )*};
}

streamed! {
    BatchRatings of BatchRating {
        /// That of the hardest step needed.
        rating: Rating,
        /// The band that the rating lies in.
        difficulty: Difficulty,
        /// The technique of that step.
        hardest: Technique,
        /// False if a `trial` step was needed.
        exact: bool,
        /// How much work the steps are together.
        effort: usize,
        /// With `explain`.
        steps: Vec<Step>,
        /// With `draft`, for a puzzle with several solutions: where the steps end.
        stalled: Stalled,
    }
    BatchGrades of BatchGrade {
        /// The answer is full, and keeps the givens and every rule.
        correct: bool,
        /// From 0 to 1, as `/grade` gives it.
        score: f64,
        /// The cells whose digits are in no solution.
        wrong: Vec<Cell>,
        /// The grid as it was read, or `null` if the answer has none of the puzzle's size.
        #[schema(value_type = Option<Vec<Vec<u32>>>)]
        answer: Grid,
    }
    BatchForms of BatchForm {
        /// 81 characters, the same for all disguises of the puzzle.
        canonical: String,
    }
    BatchLinks of BatchLink {
        /// It holds the whole puzzle.
        link: String,
    }
    BatchPuzzles of BatchPuzzle {
        /// The puzzle, with 0 for a blank.
        grid: Grid,
        /// Its one solution.
        solution: Grid,
        /// How many clues it has.
        filled: usize,
        /// The one that was asked for, or else that of the rating.
        difficulty: Difficulty,
        /// That of the hardest step needed.
        rating: Rating,
        /// The one that gives this puzzle on `/generate`.
        seed: String,
        /// All its rules, if it has any.
        rules: Rules,
        /// With `practice`.
        practice: Practice,
    }
}

/// The answer to a batch.
#[derive(ToSchema)]
#[expect(dead_code, reason = "it only describes")]
struct BatchResults {
    /// One for each puzzle, in order.
    results: Vec<BatchResult>,
}

/// The result for one puzzle of a batch.
#[derive(ToSchema)]
#[expect(dead_code, reason = "it only describes")]
struct BatchResult {
    /// What became of the puzzle.
    status: Outcome,
    /// The one-line form of what `/solve` gives. `/batch/validate` leaves it out.
    solution: Option<String>,
    /// Where the input has a solution column: whether that is a solution of the puzzle.
    solution_matches: Option<bool>,
    /// Where an `invalid` puzzle stands in a body of text, counted from 1.
    line: Option<usize>,
    /// Why an `invalid` puzzle couldn't be read or is unsupported, or that an `unknown` one lacked memory.
    detail: Option<String>,
    /// What was assumed or left aside in reading it.
    notes: Option<Vec<Note>>,
    /// Where a record has `givens` beside its grid: what the player did that is in no solution of theirs.
    mistakes: Option<Vec<Mistake>>,
    /// With `redundant`, as `/validate` gives it.
    redundant: Option<ClueSet>,
    /// With `diagnose`, as `/validate` gives it.
    clash: Option<ClueSet>,
    /// The same.
    repairs: Option<Vec<Candidate>>,
    /// The same.
    rule_repairs: Option<Vec<RuleRepair>>,
    /// The same.
    ambiguous_cells: Option<Vec<Cell>>,
    /// With `max_solutions`, `solutions`, `counts` or `suggest`, as `/validate` gives it.
    solution_count: Option<u64>,
    /// The same.
    count_is_exact: Option<bool>,
    /// With `solutions`, as `/validate` gives it.
    solutions: Option<Vec<Grid>>,
    /// With `counts`, as `/validate` gives it.
    counts: Option<Vec<Vec<Vec<u64>>>>,
    /// With `suggest`, as `/validate` gives it.
    suggestions: Option<Vec<Suggestion>>,
    /// The same.
    suggestions_are_best: Option<bool>,
}
