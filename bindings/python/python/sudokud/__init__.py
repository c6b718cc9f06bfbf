"""A fast Sudoku engine: solve, validate, explain, rate, generate, and grade answers.

Each operation takes the fields of the service's route of that name, and returns its answer as a dict. A grid may be
rows of digits with 0 for a blank, a numpy array, or text in any usual form. An error is raised as a `Problem`.

>>> solve("1.3....22..3.3..")["solution"]
[[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]]

Calls release the GIL, and Ctrl-C stops a long one.
"""

from . import _engine, types
from ._arrays import rate_many, solve_many
from ._operations import canonical, convert, generate, grade, hint, offers, rate, render, shuffle, solve, validate
from ._problem import Problem

__version__: str = _engine.VERSION

__all__ = [
    "Problem",
    "canonical",
    "convert",
    "generate",
    "grade",
    "hint",
    "offers",
    "rate",
    "rate_many",
    "render",
    "shuffle",
    "solve",
    "solve_many",
    "types",
    "validate",
]
