"""`solve_many` and `rate_many` agree with the operations for one puzzle."""

import math
import unittest
from pathlib import Path

import numpy as np
from numpy.testing import assert_array_equal
from numpy.typing import NDArray

import sudokud

TYPICAL = Path(__file__).resolve().parents[3] / "tests/data/typical.txt"


def mixed_puzzles() -> NDArray[np.uint8]:
    """Proper puzzles, and others that have lost a digit or gained a random one."""
    lines = TYPICAL.read_text().replace(".", "0").split()[:120]
    puzzles = np.array([[int(cell) for cell in line] for line in lines], np.uint8)
    random = np.random.default_rng(40)
    for puzzle in puzzles[:30]:
        puzzle[random.choice(np.flatnonzero(puzzle), 3)] = 0
    for puzzle in puzzles[30:90]:
        puzzle[random.integers(81)] = random.integers(1, 10)
    return puzzles


class Arrays(unittest.TestCase):
    def test_solve_many_agrees_with_solve(self) -> None:
        puzzles = mixed_puzzles()
        statuses = [sudokud.validate(puzzle)["status"] for puzzle in puzzles]
        self.assertEqual(set(statuses), {"unique", "multiple", "unsolvable", "conflict"})
        solutions = np.zeros((len(puzzles), 9, 9), np.uint8)
        for index, status in enumerate(statuses):
            if status in ["unique", "multiple"]:
                solutions[index] = sudokud.solve(puzzles[index])["solution"]

        # These are enough for three pieces.
        order = np.random.default_rng(1).integers(len(puzzles), size=17_000)
        many = puzzles[order]
        forms = [many, many.reshape(-1, 9, 9), many.astype(np.int64), np.asfortranarray(many.reshape(-1, 9, 9))]
        for form, threads in zip(forms, [1, 2, 5, None], strict=True):
            found, found_statuses = sudokud.solve_many(form, threads=threads)
            self.assertEqual(found.dtype, np.uint8)
            assert_array_equal(found, solutions[order].reshape(form.shape))
            assert_array_equal(found_statuses, np.array(statuses)[order])

    def test_rate_many_agrees_with_rate(self) -> None:
        puzzles = mixed_puzzles()
        _, statuses = sudokud.solve_many(puzzles)
        expected = [
            sudokud.rate(puzzle)["rating"] if status == "unique" else math.nan
            for puzzle, status in zip(puzzles, statuses, strict=True)
        ]
        ratings, found_statuses = sudokud.rate_many(np.tile(puzzles, (3, 1)), threads=2)
        assert_array_equal(ratings, expected * 3)
        assert_array_equal(found_statuses, np.tile(statuses, 3))

    def test_an_empty_array_gets_empty_answers(self) -> None:
        empty = np.zeros((0, 9, 9), np.uint8)
        self.assertEqual([each.shape for each in sudokud.solve_many(empty)], [(0, 9, 9), (0,)])
        self.assertEqual([each.shape for each in sudokud.rate_many(empty)], [(0,), (0,)])

    def test_a_bad_array_is_a_problem_that_names_the_place(self) -> None:
        puzzles = np.tile(mixed_puzzles()[-1], (9000, 1)).astype(np.int64)
        for number in [10, -1, 256]:
            puzzles[8500, 11] = number
            with self.assertRaisesRegex(sudokud.Problem, f"index 8500, r2c3 is {number};"):
                sudokud.solve_many(puzzles)
        bad_arrays = {"shape": np.zeros((9, 9), np.uint8), "float64": np.zeros((2, 81)), "array": [[1] * 81, [1]]}
        for words, array in bad_arrays.items():
            with self.assertRaisesRegex(sudokud.Problem, words) as caught:
                sudokud.rate_many(array)
            self.assertEqual(caught.exception.code, "invalid_grid")
        for option in ["threads", "time_limit_ms"]:
            with self.assertRaisesRegex(sudokud.Problem, option):
                sudokud.solve_many(puzzles[:1], **{option: 0})
