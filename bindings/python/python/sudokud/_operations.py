"""The operations. Each sends its fields to the engine as the JSON body that its route would get."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypedDict, cast

from . import _engine, types
from ._problem import Problem

if TYPE_CHECKING:
    from typing_extensions import NotRequired, Unpack


class CanonicalOptions(TypedDict, total=False):
    size: int
    symbols: str
    time_limit_ms: int


class ShuffleOptions(CanonicalOptions, total=False):
    count: int
    seed: str | int


class CanonicalForm(TypedDict):
    canonical: str
    notes: NotRequired[list[types.Note]]


class Shuffled(TypedDict):
    grids: list[list[list[int]]]
    notes: NotRequired[list[types.Note]]


def _as_lists(value: Any) -> object:
    """Turns a numpy array or number, or a tensor, into what JSON can hold."""
    if not hasattr(value, "tolist"):
        raise TypeError(f"a field can't hold a {type(value).__name__}; give text, numbers, lists, dicts or arrays")
    return value.tolist()


_ENCODER = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=_as_lists)


def _answer(route: str, grid: object, fields: Mapping[str, object]) -> str:
    """Returns the text of a route's answer, or raises its problem."""
    body = _ENCODER.encode(fields if grid is None else {"grid": grid, **fields})
    # A model's text may have half of a surrogate pair, which UTF-8 can't hold. This makes it a question mark.
    body = body.encode(errors="replace").decode()
    try:
        return _engine.answer(route, body)
    except _engine.Refusal as refusal:
        raise Problem(json.loads(refusal.args[0])) from None


def solve(grid: types.GridInput | None = None, **fields: Unpack[types.SolveOptions]) -> types.Solved:
    """Solves a puzzle, and tells whether its `solution` is `unique`."""
    return cast(types.Solved, json.loads(_answer("solve", grid, fields)))


def validate(grid: types.GridInput | None = None, **fields: Unpack[types.ValidateOptions]) -> types.Validation:
    """Names the rules that a grid breaks, and counts its solutions. A broken rule is an answer, not an error."""
    return cast(types.Validation, json.loads(_answer("validate", grid, fields)))


def hint(grid: types.GridInput | None = None, **fields: Unpack[types.HintOptions]) -> types.Hint:
    """Gives the next `steps` from a player's board. The original puzzle goes in `givens`."""
    return cast(types.Hint, json.loads(_answer("hint", grid, fields)))


def rate(grid: types.GridInput | None = None, **fields: Unpack[types.RateOptions]) -> types.Rated:
    """Rates a puzzle by the steps that solve it. With `explain=True` it lists those `steps`."""
    return cast(types.Rated, json.loads(_answer("rate", grid, fields)))


def grade(grid: types.GridInput | None = None, **fields: Unpack[types.GradeOptions]) -> types.Graded:
    """Grades an `answer`: a grid, or any text, whose last grid of the puzzle's size counts.

    A bad answer gets a low `score`, and only a bad puzzle raises a `Problem`.

    >>> grade("1.3....22..3.3..", answer="I get <answer>1234 3412 2143 4321</answer>.")["correct"]
    True
    """
    answer = fields.get("answer")
    if not isinstance(answer, str):
        # JSON has no number for what a diverged network gives, so such a grid is graded as a text.
        text = _ENCODER.encode(answer)
        if "NaN" in text or "Infinity" in text:
            fields["answer"] = text
    return cast(types.Graded, json.loads(_answer("grade", grid, fields)))


def convert(grid: types.GridInput | None = None, **fields: Unpack[types.ConvertOptions]) -> types.Converted:
    """Writes a puzzle as a `link` for the program that `to` names."""
    return cast(types.Converted, json.loads(_answer("convert", grid, fields)))


def generate(**fields: Unpack[types.GenerateOptions]) -> types.Generated:
    """Makes a puzzle that has one solution. The same fields with the same `seed` give the same puzzle."""
    return cast(types.Generated, json.loads(_answer("generate", None, fields)))


def offers() -> types.Offers:
    """Lists the sizes, variants and levels that `generate` makes, and the languages."""
    return cast(types.Offers, json.loads(_answer("offers", None, {})))


def render(grid: types.GridInput | None = None, **fields: Unpack[types.RenderOptions]) -> str:
    """Draws a puzzle as SVG. With `format="text"` it gives the puzzle in words, complete enough to solve."""
    return _answer("render", grid, fields)


def canonical(grid: types.GridInput | None = None, **fields: Unpack[CanonicalOptions]) -> CanonicalForm:
    """Gives the `canonical` form of a classic 9×9 puzzle, which is the same string for all its disguises."""
    return cast(CanonicalForm, json.loads(_answer("canonical", grid, fields)))


def shuffle(grid: types.GridInput | None = None, **fields: Unpack[ShuffleOptions]) -> Shuffled:
    """Gives `count` disguises of a puzzle as `grids`: it has other digits, and its lines are in another order."""
    return cast(Shuffled, json.loads(_answer("shuffle", grid, fields)))
