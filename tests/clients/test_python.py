"""Calls the real binary through the client that .ci/clients makes of the spec."""

import json
import os
import subprocess
import unittest
from datetime import date
from pathlib import Path
from urllib.parse import urlsplit

import openapi_client as sudoku
import yaml

SPEC = yaml.safe_load(Path(os.environ["SPEC"]).read_text(encoding="utf-8"))
PUZZLE = "4......1....3.2....6........8.1.6.4..9..83.2.7169....3......46....4....7..76.1.38"
SOLUTION = "423867915975312684168549372382156749594783126716924853839275461651438297247691538"


def rows(cells, size=9):
    return [cells[start : start + size] for start in range(0, len(cells), size)]


def digits(line, blank=0):
    return [blank if cell == "." else int(cell) for cell in line]


def values(node):
    children = node.values() if isinstance(node, dict) else node if isinstance(node, list) else []
    return [node, *(value for child in children for value in values(child))]


class RecordingClient(sudoku.ApiClient):
    def __init__(self, host):
        super().__init__(sudoku.Configuration(host=host))
        self.paths = set()

    def call_api(self, method, url, *args, **kwargs):
        self.paths.add(urlsplit(url).path)
        return super().call_api(method, url, *args, **kwargs)


class Spec(unittest.TestCase):
    def test_the_default_host_is_the_default_address_of_the_service(self):
        self.assertEqual(sudoku.Configuration().host, "http://localhost:8080")

    def test_a_reader_of_yaml_1_1_finds_no_date(self):
        self.assertEqual([value for value in values(SPEC) if isinstance(value, date)], [])


class Calls(unittest.TestCase):
    def setUp(self):
        command = [os.environ["SUDOKUD"], "--port", "0", "--log-format", "json", "--access-log", "false"]
        server = self.enterContext(subprocess.Popen(command, stdout=subprocess.PIPE))
        self.addCleanup(server.terminate)
        self.client = RecordingClient(json.loads(server.stdout.readline())["url"])
        self.puzzles = sudoku.PuzzlesApi(self.client)

    def test_every_route(self):
        puzzles, operating = self.puzzles, sudoku.OperatingApi(self.client)
        made = puzzles.generate(difficulty="hard", seed="2031-05-01")
        self.assertEqual(made.seed, "2031-05-01")
        self.assertEqual(puzzles.solve(sudoku.SolveRequest(grid=made.grid)).solution, made.solution)
        self.assertEqual(puzzles.validate(sudoku.ValidateRequest(grid=made.solution, givens=made.grid)).mistakes, [])
        self.assertEqual(len(puzzles.hint(sudoku.HintRequest(grid=made.grid)).steps[-1].placements), 1)
        self.assertEqual(puzzles.rate(sudoku.RateRequest(grid=made.grid, explain=True)).difficulty, "hard")

        self.assertTrue(puzzles.grade(sudoku.GradeRequest(grid=PUZZLE, answer=f"It is {SOLUTION}.")).correct)
        records = [sudoku.AnsweredPuzzle(grid=PUZZLE, answer=answer) for answer in [SOLUTION, "No idea."]]
        graded = puzzles.batch_grade(sudoku.BatchGradeRequest(grids=records))
        self.assertEqual([result.score for result in graded.results], [1, 0])

        grids = [PUZZLE, made.grid, "12345"]
        self.assertEqual(puzzles.batch_solve(sudoku.BatchSolveRequest(grids=grids)).results[0].solution, SOLUTION)
        checked = puzzles.batch_validate(sudoku.BatchValidateRequest(grids=grids))
        self.assertEqual([result.status for result in checked.results], ["unique", "unique", "invalid"])
        self.assertEqual(puzzles.batch_rate(sudoku.BatchRateRequest(grids=grids)).results[1].difficulty, "hard")
        forms = puzzles.batch_canonical(sudoku.BatchCanonicalRequest(grids=grids))
        self.assertEqual(len(forms.results[0].canonical), 81)
        self.assertEqual(puzzles.batch_generate(count=2, difficulty="hard", seed=made.seed).results[0].grid, made.grid)
        self.assertIn("<figure>", puzzles.batch_render(sudoku.BatchRenderRequest(grids=grids)))
        self.assertIn(b"<svg", puzzles.render_without_preload_content(sudoku.RenderRequest(grid=made.grid)).data)
        self.assertIn("https:", puzzles.convert(sudoku.ConvertRequest(grid=made.grid, to="sudokupad")).link)
        links = puzzles.batch_convert(sudoku.BatchConvertRequest(grids=grids, to="sudokupad"))
        self.assertIn("https:", links.results[0].link)
        self.assertEqual(puzzles.offers().offers[0].size, 4)

        # A probe may have several paths, each with a method of its own.
        for path in SPEC["paths"].keys() & {"/health", "/healthz", "/ready", "/readyz"}:
            name = SPEC["paths"][path]["get"]["operationId"]
            method = "".join(f"_{letter.lower()}" if letter.isupper() else letter for letter in name)
            self.assertEqual(getattr(operating, method)(), "ok\n")
        self.assertEqual(operating.version(), {"version": SPEC["info"]["version"]})
        # The client decodes JSON and text/* only.
        self.assertIn(b"sudokud_puzzles_total", operating.metrics_without_preload_content().data)
        self.assertIn("/solve", operating.spec_as_json()["paths"])
        self.assertIn("/solve", yaml.safe_load(operating.spec_as_yaml())["paths"])

        self.assertEqual(self.client.paths, set(SPEC["paths"]))

    def test_every_form_of_grid(self):
        flat = [digits(PUZZLE), digits(PUZZLE, blank=None), list(PUZZLE), PUZZLE]
        for grid in [*flat, *map(rows, flat)]:
            with self.subTest(grid=grid):
                self.assertEqual(self.puzzles.solve(sudoku.SolveRequest(grid=grid)).solution, rows(digits(SOLUTION)))

    def test_every_form_of_regions(self):
        grid, labels = rows("........24..5..34........", 5), "AAABBAACBBDCCCBDDCEEDDEEE"
        flat = [labels, list(labels), [ord(label) for label in labels]]
        for regions in [*flat, *(rows(form, 5) for form in flat)]:
            with self.subTest(regions=regions):
                request = sudoku.SolveRequest(grid=grid, rules=sudoku.Rules(regions=regions))
                self.assertTrue(self.puzzles.solve(request).unique)

    def test_both_spellings_of_a_cell_in_a_cage(self):
        cells = [sudoku.CageCellsInner("r1c1"), sudoku.CageCellsInner(sudoku.Cell(row=0, col=1))]
        rules = sudoku.Rules(cages=[sudoku.Cage(sum=7, cells=cells)])
        (conflict,) = self.puzzles.validate(sudoku.ValidateRequest(grid=SOLUTION, rules=rules)).conflicts
        self.assertEqual((conflict.rule, [cell.col for cell in conflict.cells]), ("cage_sum", [0, 1]))

    def test_an_error_holds_its_problem(self):
        with self.assertRaises(sudoku.ApiException) as caught:
            self.puzzles.solve(sudoku.SolveRequest(grid="12345"))
        self.assertEqual((caught.exception.status, caught.exception.data.code), (422, "invalid_grid"))
