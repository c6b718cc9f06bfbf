"""Each operation answers as the server does. `SUDOKUD` names the binary."""

import doctest
import json
import os
import pickle
import subprocess
import sys
import unittest
import urllib.error
import urllib.request
from collections.abc import Iterator
from typing import Any

import numpy as np

import sudokud

PUZZLE = "4......1....3.2....6........8.1.6.4..9..83.2.7169....3......46....4....7..76.1.38"
SOLUTION = "423867915975312684168549372382156749594783126716924853839275461651438297247691538"
PUZZLE_ROUTES = ["solve", "validate", "hint", "rate", "grade", "render", "convert"]

Request = tuple[str, dict[str, Any]]


def good_requests() -> Iterator[Request]:
    kinds: list[dict[str, Any]] = [{"size": 4}, {"size": 9}, {"size": 12}, {"size": 5, "variant": "calcudoku"}]
    kinds += [{"size": 6, "variant": variant} for variant in ["killer", "jigsaw", "thermo", "kropki", "arrow"]]
    for kind in kinds:
        recipe = {**kind, "difficulty": "easy", "seed": "same"}
        yield "generate", recipe
        made = sudokud.generate(**recipe)
        puzzle = {"grid": made["grid"], "rules": made.get("rules")}
        yield "solve", dict(made)
        yield "validate", {**puzzle, "candidates": True, "geometry": True}
        yield "hint", {**puzzle, "lang": "ko"}
        yield "rate", {**puzzle, "explain": True}
        yield "render", {**puzzle, "title": "Ünïcode & <b>"}
        yield "render", {**puzzle, "format": "text", "lang": "de"}
        yield "convert", {**puzzle, "to": "sudokupad"}
        for answer in [made["solution"], f"So it is {made['grid']}.", "No idea."]:
            yield "grade", {**puzzle, "answer": answer}


def bad_requests() -> Iterator[Request]:
    bodies: list[dict[str, Any]] = [
        {},
        {"grid": "123"},
        {"grid": 5},
        {"grid": PUZZLE, "what": 1},
        {"grid": "44" + PUZZLE[2:]},
        {"grid": PUZZLE, "size": 2**70},
        {"grid": PUZZLE, "rules": {"cages": [{"sum": 1000, "cells": ["r1c2"]}]}},
    ]
    for route in PUZZLE_ROUTES:
        for body in bodies:
            yield route, body
    yield "grade", {"grid": "44" + PUZZLE[2:], "answer": SOLUTION}
    yield "rate", {"grid": "." * 81}
    yield "generate", {"size": 7}
    yield "generate", {"variant": "none"}


class BesideTheServer(unittest.TestCase):
    def setUp(self) -> None:
        command = [os.environ["SUDOKUD"], "--port", "0", "--log-format", "json", "--access-log", "false"]
        server = subprocess.Popen(command, stdout=subprocess.PIPE)
        self.addCleanup(server.communicate)
        self.addCleanup(server.terminate)
        assert server.stdout
        self.url = json.loads(server.stdout.readline())["url"]

    def ask(self, route: str, body: object = None) -> Any:
        """Returns the server's answer or problem. Without a body, the request is a GET."""
        data = None if body is None else json.dumps(body).encode()
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            response = opener.open(f"{self.url}/{route}", data)
        except urllib.error.HTTPError as error:
            response = error
        with response:
            text = response.read().decode()
            return json.loads(text) if "json" in response.headers["content-type"] else text

    def test_answers_are_the_same(self) -> None:
        for route, body in good_requests():
            with self.subTest(route=route, body=body):
                self.assertEqual(getattr(sudokud, route)(**body), self.ask(route, body))
        self.assertEqual(sudokud.offers(), self.ask("offers"))
        self.assertEqual(sudokud.__version__, self.ask("version")["version"])
        self.assertEqual([sudokud.canonical(PUZZLE)], self.ask("batch/canonical", {"grids": [PUZZLE]})["results"])

    def test_problems_are_the_same(self) -> None:
        codes = set()
        for route, body in bad_requests():
            with self.subTest(route=route, body=body):
                expected = self.ask(route, body)
                if "code" not in expected or isinstance(expected, str):
                    self.assertEqual(getattr(sudokud, route)(**body), expected)
                    continue
                with self.assertRaises(sudokud.Problem) as caught:
                    getattr(sudokud, route)(**body)
                del expected["request_id"]
                self.assertEqual(vars(caught.exception), {"errors": [], "conflicts": [], "notes": [], **expected})
                codes.add(expected["code"])
        self.assertGreaterEqual(len(codes), 5)


class Alone(unittest.TestCase):
    def test_shuffle_gives_what_the_command_does(self) -> None:
        command = [os.environ["SUDOKUD"], "shuffle", "--count", "3", "--seed", "7"]
        lines = subprocess.run(command, input=PUZZLE, capture_output=True, text=True, check=True).stdout.split()
        grids = sudokud.shuffle(PUZZLE, count=3, seed=7)["grids"]
        self.assertEqual(grids, [sudokud.validate(line)["grid"] for line in lines])

    def test_a_grid_may_be_an_array(self) -> None:
        grid = np.array(sudokud.validate(PUZZLE)["grid"], np.uint8)
        solution = np.array(sudokud.solve(grid)["solution"])
        self.assertEqual("".join(map(str, solution.flat)), SOLUTION)
        self.assertTrue(sudokud.grade(grid.reshape(81), answer=solution)["correct"])
        self.assertEqual(sudokud.grade(grid, answer=solution * float("nan"))["score"], 0)
        with self.assertRaisesRegex(TypeError, "can't hold a set"):
            sudokud.solve({1, 2})

    def test_half_a_surrogate_pair_is_no_error(self) -> None:
        self.assertTrue(sudokud.grade(PUZZLE, answer=f"\ud83d {SOLUTION}")["correct"])

    def test_a_problem_can_cross_between_processes(self) -> None:
        with self.assertRaises(sudokud.Problem) as caught:
            sudokud.solve("123")
        copy = pickle.loads(pickle.dumps(caught.exception))
        self.assertEqual((vars(copy), str(copy)), (vars(caught.exception), caught.exception.detail))

    def test_numpy_is_needed_only_for_arrays(self) -> None:
        script = f"import sys; sys.modules['numpy'] = None; import sudokud; print(sudokud.solve('{PUZZLE}')['unique'])"
        self.assertEqual(subprocess.check_output([sys.executable, "-c", script], text=True), "True\n")

    def test_the_examples_in_docstrings_are_true(self) -> None:
        for module in [sudokud, sys.modules[sudokud.grade.__module__]]:
            results = doctest.testmod(module)
            self.assertEqual((results.failed, results.attempted), (0, 1))
