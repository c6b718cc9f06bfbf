"""Times `solve_many` on one thread beside `sudokud solve` on the same puzzles as a file. Every answer is checked.

Usage: python bindings/python/bench.py PATH_OF_SUDOKUD [FILE]. The file has a puzzle a line, each with one solution.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

import sudokud

PUZZLE_COUNT = 1_000_000
RUNS = 7
TYPICAL = Path(__file__).resolve().parents[2] / "tests/data/typical.txt"


def main() -> None:
    program = sys.argv[1]
    source = Path(sys.argv[2]) if len(sys.argv) > 2 else TYPICAL
    text = "".join(source.read_text().replace(".", "0").split())
    characters = np.resize(np.frombuffer(text.encode(), np.uint8), (PUZZLE_COUNT, 81))
    puzzles = characters - ord("0")

    array_times, command_times = [], []
    with tempfile.TemporaryDirectory() as folder:
        input_file = Path(folder, "puzzles.txt")
        output_file = Path(folder, "solutions.txt")
        input_file.write_bytes(np.insert(characters, 81, ord("\n"), axis=1).tobytes())
        # The two take turns, so that a change in the machine's speed touches both alike.
        for _ in range(RUNS):
            start = time.perf_counter()
            solutions, statuses = sudokud.solve_many(puzzles, threads=1)
            array_times.append(time.perf_counter() - start)

            with output_file.open("wb") as output:
                start = time.perf_counter()
                subprocess.run([program, "solve", "--threads", "1", input_file], stdout=output, check=True)
                command_times.append(time.perf_counter() - start)

            lines = np.fromfile(output_file, np.uint8).reshape(PUZZLE_COUNT, -1)
            if (statuses != "unique").any() or (lines[:, :81] - ord("0") != solutions).any():
                sys.exit("the answers differ, or some puzzle lacks its one solution")

    for name, times in [("solve_many", array_times), ("sudokud solve", command_times)]:
        print(f"{name:<14} {statistics.median(times) * 1e6 / PUZZLE_COUNT:6.3f} µs a puzzle")
    ratios = [array / command for array, command in zip(array_times, command_times, strict=True)]
    print(f"solve_many takes {statistics.median(ratios):.2f} times as long")


if __name__ == "__main__":
    main()
