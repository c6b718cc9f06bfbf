//! A failed supposition in words: what each rule makes of it, and where it ends.

use super::attempt::{Attempt, DeadEnd, Move, Supposition};
use super::classes::{Class, classes};
use crate::logic::cells::CellSet;
use crate::logic::clue::ClueId;
use crate::logic::position::Position;
use crate::logic::scene::{Scene, without};
use crate::logic::unit::{ListedHouse, Unit};
use crate::logic::why::{Role, Scope, Why};
use crate::model::Digits;
use crate::words::Joint::{And, Plain};
use crate::words::{Phrase, say};

/// No description has room for what more moves than this do.
const MOST_CHAPTERS: usize = 10;
/// A sentence names no more of a story's rules than this.
const MOST_TITLES: usize = 4;

/// What becomes of a supposition, as far as a player needs to be told.
struct Story {
    supposition: Supposition,
    chapters: Vec<Chapter>,
    ending: StoryEnding,
}

/// A move, and those of its changes that the dead end rests on.
struct Chapter {
    ground: MoveGround,
    /// Some cells, each with the digits that the move leaves it.
    changes: Vec<(usize, Digits)>,
}

enum MoveGround {
    /// The constraint of this clue, or this derived sum.
    Clue(ClueId),
    Unit(Unit),
    Count {
        unit: Unit,
        class: Digits,
    },
}

enum StoryEnding {
    /// This clue can't be kept, or only with digits that leave none for one of these `neighbours`.
    Clue { id: ClueId, neighbours: Vec<usize> },
    /// This cell has no digit left.
    Cell(usize),
    /// Two cells that must differ are left with the same digit.
    Twice { cells: [usize; 2], digit: u8 },
    /// Too many cells of a unit have nothing but these `digits`, once the cells are down to these `options`.
    Crowded { house: ListedHouse, digits: Digits, options: Vec<Digits> },
}

/// One digit of a second cell, and the moves by which it fails.
pub struct Case {
    pub supposition: Supposition,
    pub moves: Vec<Move>,
}

/// Why a supposition fails by some `moves`. `cells` are those of the rules among the moves.
pub fn why<C: CellSet>(at: &Position<C>, supposition: Supposition, moves: &[Move], cells: C) -> Why {
    let story = Story::of(at, &at.all_options(), supposition, moves);
    Why { scope: least_scope(at, supposition, moves), ..story.why(at, &cells.to_vec()) }
}

/// Why a supposition fails in each of the `cases` that some `moves` leave a second cell.
pub fn why_by_cases<C: CellSet>(
    at: &Position<C>,
    supposition: Supposition,
    moves: &[Move],
    cases: &[Case],
    cells: C,
) -> Why {
    let mut attempt = Attempt::new(at);
    // The moves have been made before, and came to no dead end.
    let _ = attempt.fails(&at.all_options(), supposition, moves);
    let base = &attempt.board.digits;
    let stories = Vec::from_iter(cases.iter().map(|case| Story::of(at, base, case.supposition, &case.moves)));
    let why = tell_cases(at, supposition, &stories, &cells.to_vec());
    why.counting(at.all_digits(), &at.cells())
}

fn tell_cases(
    at: &dyn Scene,
    Supposition { cell, digits }: Supposition,
    stories: &[Story],
    cells: &[usize],
) -> Why {
    let second = stories[0].supposition.cell;
    let left = stories.iter().fold(Digits::NONE, |all, story| all | story.supposition.digits);
    let premise = say::is(at.name(cell), Phrase::any_of(digits));
    let mut sentences = vec![say::leaves_cases(premise, at.name(second), Phrase::any_of(left))];
    for story in stories {
        sentences.push(say::in_case(Phrase::any_of(story.supposition.digits), story.ending.words(at)));
    }
    Why::new(Phrase::sentences(sentences))
        .marking(Role::On, at, digits, &[cell])
        .marking(Role::Pivot, at, left, &[second])
        .members(at, at.all_digits(), &without(cells, &[cell, second]))
}

fn ground_of<C: CellSet>(at: &Position<C>, action: &Move) -> MoveGround {
    let name_of = |house: usize| at.structure.houses[house].name;
    match *action {
        Move::Rule(ref numbers) => MoveGround::Clue(ClueId::Numbered(numbers.start)),
        Move::Sum(id) => MoveGround::Clue(id),
        Move::Unit(house) => MoveGround::Unit(name_of(house)),
        Move::Count { house, class } => MoveGround::Count { unit: name_of(house), class },
    }
}

/// Plays the `moves` up to their dead end. Each change is undone in turn, and only if the supposition would then
/// survive is it made again, and added to its move's chapter. A move that fails leaves the board as it found it.
fn replay<C: CellSet>(
    attempt: &mut Attempt<C>,
    moves: &[Move],
    chapters: &mut [Chapter],
) -> Result<(), DeadEnd> {
    let is_told_whole = moves.len() <= MOST_CHAPTERS;
    for (place, next) in moves.iter().enumerate() {
        let before = attempt.board.digits.clone();
        if let Err(dead_end) = attempt.narrow(next) {
            attempt.board.digits = before;
            return Err(dead_end);
        }
        let changed = if is_told_whole { attempt.board.changed.iter().copied().collect() } else { C::NONE };
        for cell in changed.iter() {
            let narrowed = attempt.board.digits[cell];
            attempt.board.digits[cell] = before[cell];
            let would_survive = attempt.clone().play(&moves[place + 1..]).is_ok();
            if would_survive {
                attempt.board.digits[cell] = narrowed;
                chapters[place].changes.push((cell, narrowed));
            }
        }
        attempt.settle()?;
    }
    attempt.check_units()
}

/// The cells outside a clue without which one of the `moves` wouldn't fail on it. A clue takes the digits that it needs
/// from the cells around it, so it also fails where that leaves one of them nothing.
fn starved_neighbours<C: CellSet>(attempt: &Attempt<C>, moves: &[Move], id: ClueId) -> Vec<usize> {
    let at = attempt.position;
    let fails_on_clue = |attempt: &Attempt<C>, action: &Move| matches!(attempt.clone().narrow(action), Err(DeadEnd::Clue(failed)) if failed == id);
    let Some(last_move) = moves.iter().find(|action| fails_on_clue(attempt, action)) else {
        return Vec::new();
    };
    let own_cells: C = at.clue_rule(id).drawn_cells(at).into_iter().collect();
    let mut relaxed = attempt.clone();
    let mut neighbours = Vec::new();
    for cell in (at.open - own_cells).iter() {
        relaxed.board.digits[cell] = at.all_digits();
        if !fails_on_clue(&relaxed, last_move) {
            relaxed.board.digits[cell] = attempt.board.of(cell);
            neighbours.push(cell);
        }
    }
    neighbours
}

/// The ending in which a `cell` is about to lose its last digit.
fn emptied<C: CellSet>(attempt: &Attempt<C>, cell: usize) -> StoryEnding {
    let digits = attempt.board.of(cell);
    let twin = attempt.position.peers(cell).iter().find(|&peer| attempt.board.of(peer) == digits);
    match twin {
        Some(twin) if !digits.has_several() => {
            StoryEnding::Twice { cells: [cell.min(twin), cell.max(twin)], digit: digits.first() }
        }
        _ => StoryEnding::Cell(cell),
    }
}

/// The candidates that must stay gone for the supposition to fail. The others are found by putting them back: all of
/// a cell's at once if that will do, and else one at a time, unless the proof is too long for so many tries.
fn least_scope<C: CellSet>(at: &Position<C>, supposition: Supposition, moves: &[Move]) -> Scope {
    let all = at.all_digits();
    let mut attempt = Attempt::new(at);
    let mut options = at.all_options();
    let one_at_a_time = if moves.len() <= MOST_CHAPTERS { all } else { Digits::NONE };
    let mut scope = Vec::new();
    for cell in at.structure.all.iter() {
        for put_back in [all].into_iter().chain(one_at_a_time.iter().map(Digits::only)) {
            let before = options[cell];
            options[cell] |= put_back;
            if options[cell] != before && !attempt.fails(&options, supposition, moves) {
                options[cell] = before;
            }
        }
        scope.push((cell, all - options[cell]));
    }
    scope
}

impl Story {
    /// Makes a supposition on a board whose cells have the options in `base`, and follows it by some `moves`.
    fn of<C: CellSet>(at: &Position<C>, base: &[Digits], supposition: Supposition, moves: &[Move]) -> Self {
        let mut attempt = Attempt::new(at);
        let mut chapters = Vec::from_iter(
            moves.iter().map(|each| Chapter { ground: ground_of(at, each), changes: Vec::new() }),
        );
        let outcome =
            attempt.suppose(base, supposition).and_then(|()| replay(&mut attempt, moves, &mut chapters));
        let ending = match outcome {
            Ok(()) => StoryEnding::Cell(supposition.cell),
            Err(DeadEnd::Cell(cell)) => emptied(&attempt, cell),
            Err(DeadEnd::Clue(id)) => {
                StoryEnding::Clue { id, neighbours: starved_neighbours(&attempt, moves, id) }
            }
            Err(DeadEnd::Crowded { house, digits }) => StoryEnding::Crowded {
                house: at.structure.houses[house].listed(),
                digits,
                options: attempt.board.digits,
            },
        };
        Self { supposition, chapters, ending }
    }

    /// `cells` are those of the rules that it goes through.
    fn why(&self, at: &dyn Scene, cells: &[usize]) -> Why {
        let Supposition { cell, digits } = self.supposition;
        let classes = classes(at.rules());
        let premise = say_left(at, &classes, cell, at.options(cell) & digits);
        let mut clauses = Vec::new();
        for Chapter { ground, changes } in &self.chapters {
            if !changes.is_empty() {
                let changes = changes.iter().map(|&(cell, digits)| say_left(at, &classes, cell, digits));
                clauses.push(say::because(And.of(changes), ground.words(at)));
            }
        }
        let titles = self.titles_of_rules(at);
        let title = (1..=MOST_TITLES).contains(&titles.len()).then(|| And.of(titles));
        let brief_opening =
            say::through_rules(premise.clone(), title.clone().unwrap_or_else(say::rules_in_shade));
        let opening = if self.chapters.len() > MOST_CHAPTERS {
            brief_opening.clone()
        } else if clauses.is_empty() {
            say::suppose(premise)
        } else {
            say::supposing(premise, Plain("; ").of(clauses))
        };
        let ending = self.ending.words(at);
        let why = Why::new(Phrase::sentences(vec![opening, ending.clone()]))
            .briefly(Phrase::sentences(vec![brief_opening, ending]))
            .marking(Role::On, at, digits, &[cell])
            .members(at, at.all_digits(), &without(cells, &[cell]));
        let why = Why { title, clue_cells: cells.into(), ..why };
        match &self.ending {
            StoryEnding::Crowded { house, .. } => why.units(&[house.name]),
            StoryEnding::Clue { neighbours, .. } => Why { clue_cells: [cells, neighbours].concat(), ..why },
            StoryEnding::Cell(_) | StoryEnding::Twice { .. } => why,
        }
    }

    /// Names the rules that it goes through, each once.
    fn titles_of_rules(&self, at: &dyn Scene) -> Vec<Phrase> {
        let mut titles = Vec::new();
        for chapter in &self.chapters {
            let MoveGround::Clue(id) = chapter.ground else { continue };
            let title = at.clue_rule(id).title(at);
            if !titles.contains(&title) {
                titles.push(title);
            }
        }
        titles
    }
}

/// The shortest way to say that a cell has only some digits `left`: by naming those or the lost ones, as a class if
/// they are one.
fn say_left(at: &dyn Scene, classes: &[Class], cell: usize, left: Digits) -> Phrase {
    let options = at.options(cell);
    let lost = options - left;
    let class_name = |digits: Digits| {
        if !digits.has_several() {
            return None;
        }
        classes.iter().find(|class| options & class.digits == digits)?.name.clone()
    };
    if let Some(class) = class_name(left) {
        say::is(at.name(cell), class)
    } else if left.has_several()
        && let Some(class) = class_name(lost)
    {
        say::is_not(at.name(cell), class.denied())
    } else if lost.len() + 1 < left.len() {
        say::is_not(at.name(cell), Phrase::range_of(lost).denied())
    } else {
        say::is(at.name(cell), Phrase::range_of(left))
    }
}

impl MoveGround {
    fn words(&self, at: &dyn Scene) -> Phrase {
        match *self {
            Self::Clue(id) => say::ground_rule(at.clue_rule(id).title(at)),
            Self::Unit(unit) => say::ground_unit(unit.into()),
            Self::Count { unit, class } => say::ground_class_count(unit.into(), Phrase::all_of(class)),
        }
    }
}

impl StoryEnding {
    fn words(&self, at: &dyn Scene) -> Phrase {
        match self {
            Self::Clue { id, neighbours } if neighbours.is_empty() => {
                say::dead_end_rule(at.clue_rule(*id).title(at))
            }
            Self::Clue { id, neighbours } => {
                say::dead_end_neighbour(at.clue_rule(*id).title(at), at.any_cell(neighbours))
            }
            Self::Twice { cells, digit } => say::dead_end_twice(at.all_cells(cells), (*digit).into()),
            Self::Cell(cell) => say::dead_end_cell(at.name(*cell)),
            Self::Crowded { house, digits, options } => say_crowded(at, house, *digits, options),
        }
    }
}

/// Says in the simplest way why a unit can't be filled, where too many of its cells have only some `digits` among
/// their `options`: a digit has no place, a few cells have too few digits, or the other digits have too few cells.
fn say_crowded(at: &dyn Scene, house: &ListedHouse, digits: Digits, options: &[Digits]) -> Phrase {
    let unit = house.name.into();
    let digits_in = |cells: &[usize]| cells.iter().fold(Digits::NONE, |all, &cell| all | options[cell]);
    let open = at.open_among(&house.cells);
    let mut missing = at.all_digits();
    for cell in at.filled_among(&house.cells) {
        missing -= at.options(cell);
    }
    let placeless = missing - digits_in(&open);
    if !placeless.is_empty() {
        return say::dead_end_digit(unit, placeless.first().into());
    }
    let crowd = Vec::from_iter(open.iter().copied().filter(|&cell| (options[cell] - digits).is_empty()));
    if crowd.len() <= open.len().div_ceil(2) {
        return say::dead_end_crowded(unit, at.all_cells(&crowd), Phrase::all_of(digits_in(&crowd)));
    }
    let homeless = missing - digits_in(&crowd);
    let homes = Vec::from_iter(open.iter().copied().filter(|&cell| options[cell].meets(homeless)));
    say::dead_end_homeless(unit, Phrase::all_of(homeless), at.all_cells(&homes))
}
