"""The fields that the operations take, and the answers that they give. `write_types.py` makes this file."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Protocol, TypedDict

if TYPE_CHECKING:
    from typing_extensions import NotRequired


class Array(Protocol):
    """A numpy array, or a tensor."""

    def tolist(self) -> Any: ...


GridInput = str | Sequence[Any] | Array


class SolveOptions(TypedDict, total=False):
    size: int | None
    symbols: str | None
    rules: Mapping[str, object] | None
    check_unique: bool | None
    time_limit_ms: int | None


class ValidateOptions(TypedDict, total=False):
    size: int | None
    symbols: str | None
    rules: Mapping[str, object] | None
    givens: GridInput | None
    solution: GridInput | None
    max_solutions: int | None
    solutions: int | None
    counts: bool | None
    suggest: list[str] | str | None
    diagnose: bool | None
    redundant: bool | None
    candidates: bool | None
    geometry: bool | None
    search: bool | None
    title: str | None
    author: str | None
    time_limit_ms: int | None


class Candidate(TypedDict):
    row: int
    col: int
    digit: int


class Cell(TypedDict):
    row: int
    col: int


class HintOptions(TypedDict, total=False):
    size: int | None
    symbols: str | None
    rules: Mapping[str, object] | None
    givens: GridInput | None
    eliminated: list[Candidate] | None
    max_steps: int | None
    cell: Cell | str | None
    draft: bool | None
    stages: bool | None
    lang: str | None
    time_limit_ms: int | None


class RateOptions(TypedDict, total=False):
    size: int | None
    symbols: str | None
    rules: Mapping[str, object] | None
    explain: bool | None
    draft: bool | None
    stages: bool | None
    lang: str | None
    time_limit_ms: int | None


class GradeOptions(TypedDict, total=False):
    size: int | None
    symbols: str | None
    rules: Mapping[str, object] | None
    answer: GridInput | None
    time_limit_ms: int | None


class GenerateOptions(TypedDict, total=False):
    difficulty: str | None
    min_rating: float | None
    max_rating: float | None
    technique: str | None
    practice: bool | None
    size: int | None
    symmetry: str | None
    seed: str | int | None
    min_clues: int | None
    max_clues: int | None
    variant: str | None
    rules: Mapping[str, object] | None
    with_solution: bool | None
    time_limit_ms: int | None


class RenderOptions(TypedDict, total=False):
    size: int | None
    symbols: str | None
    rules: Mapping[str, object] | None
    givens: GridInput | None
    title: str | None
    author: str | None
    show_solution: bool | None
    show_candidates: bool | None
    black_only: bool | None
    lang: str | None
    format: str | None
    time_limit_ms: int | None


class ConvertOptions(TypedDict, total=False):
    size: int | None
    symbols: str | None
    to: str | None
    rules: Mapping[str, object] | None
    title: str | None
    author: str | None
    with_solution: bool | None
    lang: str | None
    time_limit_ms: int | None


class Solved(TypedDict):
    solution: list[list[int]]
    unique: bool | None
    filled: int
    notes: NotRequired[list[Note]]


class Note(TypedDict):
    code: str
    detail: str


class Validation(TypedDict):
    status: str
    valid: bool
    complete: bool
    filled: int
    solution_count: int
    count_is_exact: bool
    solution_matches: NotRequired[bool]
    grid: list[list[int]]
    box: NotRequired[BoxShape]
    rules: NotRequired[RulesAsRead]
    geometry: NotRequired[Geometry]
    title: NotRequired[str]
    author: NotRequired[str]
    conflicts: list[Conflict]
    mistakes: NotRequired[list[Mistake]]
    repairs: NotRequired[list[Candidate]]
    rule_repairs: NotRequired[list[RuleRepair]]
    clash: NotRequired[ClueSet]
    redundant: NotRequired[ClueSet]
    candidates: NotRequired[list[list[list[int]]]]
    ambiguous_cells: NotRequired[list[Cell]]
    solutions: NotRequired[list[list[list[int]]]]
    counts: NotRequired[list[list[list[int]]]]
    suggestions: NotRequired[list[Suggestion]]
    suggestions_are_best: NotRequired[bool]
    notes: NotRequired[list[Note]]


class BoxShape(TypedDict):
    rows: int
    cols: int


class RulesAsRead(TypedDict):
    box: NotRequired[BoxShape]
    regions: NotRequired[list[list[int]]]
    latin: NotRequired[bool]
    max_digit: NotRequired[int]
    layout: NotRequired[str | list[Cell]]
    diagonals: NotRequired[bool]
    windows: NotRequired[bool]
    anti_knight: NotRequired[bool]
    anti_king: NotRequired[bool]
    cages: NotRequired[list[dict[str, Any]]]
    disjoint_groups: NotRequired[bool]
    non_consecutive: NotRequired[bool]
    non_ratio: NotRequired[bool]
    non_xv: NotRequired[bool]
    global_entropy: NotRequired[bool]
    constraints: NotRequired[list[dict[str, Any]]]


class Geometry(TypedDict):
    max_digit: int
    gaps: list[Cell]
    groups: list[CellGroup]
    corner_clues: bool
    calcudoku: bool


class CellGroup(TypedDict):
    rule: str
    cells: list[Cell]


class Conflict(TypedDict):
    rule: str
    digit: NotRequired[int]
    cells: list[Cell]
    constraint: NotRequired[str]


class Mistake(TypedDict):
    row: int
    col: int
    digit: int
    kind: str


class RuleRepair(TypedDict):
    constraint: str
    value: int


class ClueSet(TypedDict):
    cells: list[Cell]
    constraints: list[str]


class Suggestion(TypedDict):
    given: NotRequired[Candidate]
    constraint: NotRequired[SuggestedConstraint]
    solution_count: int
    count_is_exact: bool
    rating: NotRequired[float]


class SuggestedConstraint(TypedDict):
    rule: str
    cells: list[Cell]
    value: NotRequired[int]
    digits: NotRequired[list[int]]
    bulb: NotRequired[int]
    weights: NotRequired[list[int]]
    tuples: NotRequired[list[list[int]]]
    pattern: NotRequired[str]
    of: NotRequired[list[list[Constraint]]]
    label: NotRequired[str]


class Constraint(TypedDict):
    rule: str
    cells: NotRequired[list[Cell | str]]
    value: NotRequired[int]
    digits: NotRequired[list[int]]
    bulb: NotRequired[int]
    weights: NotRequired[list[int]]
    tuples: NotRequired[list[list[int]]]
    pattern: NotRequired[str]
    of: NotRequired[list[list[Constraint]]]
    label: NotRequired[str]


class Hint(TypedDict):
    steps: list[Step]
    mistakes: list[Mistake]
    candidates: NotRequired[list[list[list[int]]]]
    notes: NotRequired[list[Note]]


class Step(TypedDict):
    technique: str
    name: str
    rating: float
    description: str
    placements: list[Candidate]
    eliminations: list[Candidate]
    cells: list[Cell]
    links: NotRequired[list[Link]]
    nudge: str
    area: list[Cell]
    digits: list[int]
    units: list[Unit]
    pattern: list[PatternMark]
    constraint: NotRequired[str]
    stages: NotRequired[list[Stage]]
    cleared: NotRequired[list[Candidate]]


Link = TypedDict("Link", {"from": "Candidate", "to": "Candidate", "strong": "bool"})


class Unit(TypedDict):
    kind: str
    index: int
    grid: NotRequired[int]


class PatternMark(TypedDict):
    row: int
    col: int
    digit: int
    role: str


class Stage(TypedDict):
    heading: str
    text: str
    digits: list[int]
    marks: list[PatternMark]


class Rated(TypedDict):
    rating: float
    difficulty: str
    hardest: str
    effort: int
    exact: bool
    techniques: dict[str, Any]
    steps: NotRequired[list[Step]]
    candidates: NotRequired[list[list[list[int]]]]
    stalled: NotRequired[Stalled]
    notes: NotRequired[list[Note]]


class Stalled(TypedDict):
    grid: list[list[int]]
    candidates: list[list[list[int]]]


class Graded(TypedDict):
    correct: bool
    score: float
    wrong: list[Cell]
    answer: list[list[int]] | None
    detail: NotRequired[str]
    notes: NotRequired[list[Note]]


class Generated(TypedDict):
    grid: list[list[int]]
    solution: NotRequired[list[list[int]]]
    filled: int
    difficulty: str
    rating: float
    effort: int
    seed: str
    rules: NotRequired[RulesAsRead]
    practice: NotRequired[Practice]
    notes: NotRequired[list[Note]]


class Practice(TypedDict):
    grid: list[list[int]]
    eliminated: list[Candidate]


class Offers(TypedDict):
    offers: list[Offer]
    techniques: list[NamedTechnique]
    languages: list[str]


class Offer(TypedDict):
    variant: NotRequired[str]
    size: int
    difficulties: list[str]
    side: int
    rules: NotRequired[RulesAsRead]
    draws: bool


class NamedTechnique(TypedDict):
    technique: str
    name: str


class Converted(TypedDict):
    link: str
    notes: NotRequired[list[Note]]


class Problem(TypedDict):
    type: str
    title: str
    status: int
    code: str
    detail: str
    request_id: str
    errors: NotRequired[list[FieldError]]
    conflicts: NotRequired[list[Conflict]]
    notes: NotRequired[list[Note]]


class FieldError(TypedDict):
    pointer: str
    detail: str
