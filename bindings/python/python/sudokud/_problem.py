"""The package's one error."""

from __future__ import annotations

from . import types


class Problem(Exception):
    """What the service would answer as an error. Branch on `code`, and show `detail`.

    Attributes:
        code: The name for programs, such as "invalid_grid".
        detail: The place and the cause, for a person to read.
        type: "urn:sudokud:problem:" and the code.
        title: The code in words.
        status: The HTTP status that the service would give, such as 422.
        errors: The values at fault, each with a JSON pointer into the fields.
        conflicts: With "conflicting_givens", the first hundred rules that the givens break.
        notes: What was assumed or left aside in reading the puzzle.
    """

    def __init__(self, problem: types.Problem) -> None:
        # The whole problem is the exception's argument, so that it can be pickled and cross between processes.
        super().__init__(problem)
        self.code = problem["code"]
        self.detail = problem["detail"]
        self.type = problem["type"]
        self.title = problem["title"]
        self.status = problem["status"]
        self.errors = problem.get("errors", [])
        self.conflicts = problem.get("conflicts", [])
        self.notes = problem.get("notes", [])

    def __str__(self) -> str:
        return self.detail
