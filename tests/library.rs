//! The Rust API, as a program without the `server` and `cli` features uses it.

#[path = "service/oracle.rs"]
mod oracle;

use std::time::Duration;

use sudokud::{Budget, Candidate, ErrorKind, Grid, Puzzle, Rules, Status, ops};

const LIMIT: Duration = Duration::from_secs(600);
const PUZZLE: &str = "4......1....3.2....6........8.1.6.4..9..83.2.7169....3......46....4....7..76.1.38";

fn budget() -> Budget {
    Budget::new(LIMIT)
}

#[test]
fn solve_many_equals_backtracking_among_other_sizes() {
    let mut random = fastrand::Rng::with_seed(40);
    let mut grids: Vec<Grid> =
        (0..300).map(|_| Grid::from_cells(&oracle::random_grid(&mut random)).unwrap()).collect();
    let expected: Vec<_> =
        grids.iter().map(|grid| oracle::solutions(grid.cells(), 2, &oracle::classic_fits)).collect();
    // Enough for two pieces.
    grids = grids.into_iter().cycle().take(9000).collect();
    grids.insert(100, "1.3....22..3.3..".parse().unwrap());
    grids.insert(8200, "123456456123231564564231312645......".parse().unwrap());

    let mut answers = sudokud::solve_many(&grids, LIMIT);
    let six = answers.remove(8200);
    assert_eq!((six.status, &six.solution.unwrap().to_string()[30..]), (Status::Unique, "645312"));
    assert_eq!(answers.remove(100).solution.unwrap().to_string(), "1234341221434321");
    assert_eq!(answers.len(), 9000);
    for (answer, solutions) in answers.iter().zip(expected.iter().cycle()) {
        assert_eq!(answer.solution.as_ref().map(Grid::cells), solutions.first().map(Vec::as_slice));
        assert_eq!(answer.status == Status::Unique, solutions.len() == 1);
    }
    assert!(
        sudokud::solve_many(&grids[..100], Duration::ZERO)
            .iter()
            .all(|answer| answer.status == Status::Unknown)
    );
}

#[test]
fn a_generated_puzzle_goes_through_every_operation() {
    let made = ops::generate(&Default::default(), &budget()).unwrap();
    let puzzle = Puzzle::from(made.grid);
    assert_eq!(ops::solve(&puzzle, &Default::default(), &budget()).unwrap().solution, made.solution);
    assert_eq!(ops::validate(&puzzle, &Default::default(), &budget()).unwrap().status, Status::Unique);
    assert_eq!(Some(ops::rate(&puzzle, &Default::default(), &budget()).unwrap().rating), made.rating);
    let hint = ops::hint(&puzzle, &Default::default(), &budget()).unwrap();
    let Candidate { row, col, digit } = hint.steps.last().unwrap().placements[0];
    assert_eq!(made.solution.cells()[row * 9 + col], digit);
}

#[test]
fn options_that_no_parser_has_checked_get_errors() {
    let puzzle: Puzzle = PUZZLE.parse().unwrap();
    let fault = |error: sudokud::Error| (error.kind(), error.pointer().unwrap_or_default().to_string());

    let mut options = ops::ValidateOptions::default();
    options.max_solutions = 0;
    let error = ops::validate(&puzzle, &options, &budget()).unwrap_err();
    assert_eq!(fault(error), (ErrorKind::InvalidRequest, "/max_solutions".into()));

    let mut options = ops::HintOptions::default();
    options.eliminated.push(Candidate { row: usize::MAX, col: 0, digit: 0 });
    let error = ops::hint(&puzzle, &options, &budget()).unwrap_err();
    assert_eq!(fault(error), (ErrorKind::InvalidRequest, "/eliminated/0".into()));

    let mut options = ops::SolveOptions::default();
    options.rules = r#"{"box": {"rows": 0, "cols": 9}}"#.parse::<Rules>().unwrap();
    let error = ops::solve(&puzzle, &options, &budget()).unwrap_err();
    assert_eq!(fault(error), (ErrorKind::InvalidRules, "/rules/box".into()));

    let mut options = ops::GenerateOptions::default();
    options.min_rating = Some(f64::NAN);
    assert_eq!(ops::generate(&options, &budget()).unwrap_err().kind(), ErrorKind::InvalidRequest);
    assert!(Grid::from_cells(&[5; 16]).is_none() && Grid::from_cells(&[0; 80]).is_none());
}

#[test]
fn a_cancelled_budget_ends_an_operation() {
    let budget = budget();
    budget.cancel();
    assert_eq!(ops::generate(&Default::default(), &budget).unwrap_err().kind(), ErrorKind::TimeLimitExceeded);
}

#[test]
fn rules_in_the_text_reach_a_puzzle_and_are_not_lost_in_a_grid() {
    let link = format!("#grid={PUZZLE}&rules=%7B%22anti_king%22%3Atrue%7D");
    let validation = ops::validate(&link.parse().unwrap(), &Default::default(), &budget()).unwrap();
    assert!(validation.rules.unwrap().anti_king);
    assert!(link.parse::<Grid>().unwrap_err().to_string().contains("`Puzzle`"));
}

#[test]
fn a_prime_size_has_no_boxes_to_solve_with() {
    let grid = Grid::from_cells(&[0; 49]).unwrap();
    let answer = sudokud::solve(&grid, LIMIT);
    assert_eq!((answer.status, answer.solution), (Status::Unknown, None));
    let error = ops::solve(&grid.into(), &Default::default(), &budget()).unwrap_err();
    assert!(error.to_string().contains("7×7"), "{error}");
}

#[test]
fn a_board_of_any_shape_is_made_from_rows_or_read_under_its_rules() {
    let (mut options, budget) = (ops::SolveOptions::default(), Budget::new(Duration::from_secs(5)));
    let grid = Grid::from_rows(&[[1, 2, 3, 0], [2, 3, 0, 1]]).unwrap();
    let refusal = |options: &_| ops::solve(&grid.clone().into(), options, &budget).unwrap_err().kind();
    assert_eq!(refusal(&options), ErrorKind::InvalidRules);
    options.rules.latin = true;
    let puzzle = Puzzle::parse_under("123.\n23.1", &options.rules).unwrap();
    assert_eq!(puzzle.grid(), &grid);
    assert_eq!(ops::solve(&puzzle, &options, &budget).unwrap().solution.cells(), [1, 2, 3, 4, 2, 3, 4, 1]);
    let too_high = Grid::from_rows(&[[1, 2, 3, 0], [2, 3, 0, 5]]).unwrap();
    assert_eq!(ops::solve(&too_high.into(), &options, &budget).unwrap_err().kind(), ErrorKind::InvalidGrid);
    assert_eq!(Grid::from_rows(&[&[1, 2][..], &[1]]), None);
}

#[test]
fn a_caller_can_interrupt_an_answer() {
    let endless = r#"{"min_rating": 19, "time_limit_ms": 600000}"#;
    let problem = sudokud::answer_within("generate", endless, &budget().interrupted_by(|| true)).unwrap_err();
    assert!(problem.contains("time_limit_exceeded"), "{problem}");
}

#[test]
fn solve_classics_refuses_a_digit_above_nine() {
    let mut puzzles = [[0; 81]; 3];
    puzzles[2][10] = 10;
    let error = sudokud::solve_classics(&puzzles, &budget()).unwrap_err();
    assert_eq!((error.kind(), error.pointer()), (ErrorKind::InvalidGrid, Some("/2/10")));
}
