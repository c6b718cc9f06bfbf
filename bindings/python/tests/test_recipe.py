"""The Python in `docs/python.md` runs as it is written."""

import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import numpy as np

import sudokud

PAGE = Path(__file__).resolve().parents[3] / "docs/python.md"


class Recipe(unittest.TestCase):
    def test_the_page_runs_and_its_sets_are_sound(self) -> None:
        page = PAGE.read_text(encoding="utf-8")
        script = "\n".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL))
        (shown_output,) = re.findall(r"```text\n(.*?)```", page, re.DOTALL)
        with tempfile.TemporaryDirectory() as folder:
            output = subprocess.check_output([sys.executable, "-c", script], cwd=folder, text=True)
            self.assertTrue(output.endswith(shown_output), output)
            forms = []
            for name in ["train", "test"]:
                with np.load(Path(folder, f"{name}.npz")) as saved:
                    puzzles, solutions, ratings = saved["puzzles"], saved["solutions"], saved["ratings"]
                self.assertTrue(len(puzzles) == len(solutions) == len(ratings) > 0)
                self.assertTrue(sudokud.grade(puzzles[-1], answer=solutions[-1])["correct"])
                self.assertEqual(sudokud.rate(puzzles[-1])["rating"], ratings[-1])
                forms += [sudokud.canonical(puzzle)["canonical"] for puzzle in puzzles]
            self.assertEqual(len(set(forms)), len(forms))
