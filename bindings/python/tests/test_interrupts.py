"""A long call lets other threads run, and Ctrl-C stops it."""

import subprocess
import sys
import unittest

# Another thread sends the signal once the call has used some time, which it can only do if the GIL is released.
SCRIPT = """
import os, signal, threading, time
import numpy as np
import sudokud

def interrupt(start):
    while time.process_time() < start + 0.3:
        time.sleep(0.01)
    os.kill(os.getpid(), signal.SIGINT)

HARD = "800000000003600000070090200050007000000045700000100030001000068008500010090000400"
puzzles = np.broadcast_to(np.array(list(HARD), np.uint8), (10_000_000, 81))
# A shell has its background jobs ignore the signal.
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Thread(target=interrupt, args=[time.process_time()]).start()
try:
    sudokud.{call}
except KeyboardInterrupt:
    print("stopped", sudokud.solve(HARD)["unique"])
"""
# It only keeps a failing test from hanging.
LONGEST_WAIT = 120


class Interrupts(unittest.TestCase):
    def test_ctrl_c_stops_a_long_call(self) -> None:
        calls = [
            "generate(min_rating=19, time_limit_ms=3_600_000)",
            "solve_many(puzzles, threads=1)",
            "rate_many(puzzles[:1_000_000], threads=2)",
        ]
        for call in calls:
            with self.subTest(call=call):
                command = [sys.executable, "-c", SCRIPT.format(call=call)]
                self.assertEqual(subprocess.check_output(command, text=True, timeout=LONGEST_WAIT), "stopped True\n")
