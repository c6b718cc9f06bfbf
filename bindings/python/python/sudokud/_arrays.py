"""Many classic puzzles at once, as numpy arrays.

An array is cut into pieces that fit a core's cache, and threads hand them to the engine, which releases the GIL.
numpy is imported only when it is needed, as the rest of the package works without it.
"""

from __future__ import annotations

import operator
import os
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, Any

from . import _engine
from ._problem import Problem

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

_SIDE = 9
_CELLS = _SIDE * _SIDE
# So many puzzles keep the lanes of the batch engine full.
_PIECE_TO_SOLVE = 8192
# Rating takes a thousand times as long as solving, so its pieces must be small for all threads to get some.
_PIECE_TO_RATE = 256
_USUAL_TIME_LIMIT_MS = 60_000


def solve_many(
    puzzles: ArrayLike, *, threads: int | None = None, time_limit_ms: int = _USUAL_TIME_LIMIT_MS
) -> tuple[NDArray[np.uint8], NDArray[np.str_]]:
    """Solves classic 9×9 puzzles, and checks that each solution is the only one.

    Args:
        puzzles: Whole numbers of the shape n×9×9 or n×81, with 0 for a blank.
        threads: The default is the CPUs that the process may use.
        time_limit_ms: The time for each 8,192 puzzles. Those that it doesn't reach are "unknown".

    Returns:
        The solutions, in the shape of `puzzles`, and the statuses. A status is "unique", "multiple", "unsolvable",
        "conflict" or "unknown". A puzzle without a solution gets zeros, and one with several gets the one that
        `solve` gives.
    """
    import numpy as np

    array = _checked(puzzles)
    solutions = np.empty(array.shape, np.uint8)
    statuses = _work_through(array, _engine.Batch.solve, solutions, _PIECE_TO_SOLVE, threads, time_limit_ms)
    return solutions, statuses


def rate_many(
    puzzles: ArrayLike, *, threads: int | None = None, time_limit_ms: int = _USUAL_TIME_LIMIT_MS
) -> tuple[NDArray[np.float64], NDArray[np.str_]]:
    """Rates classic 9×9 puzzles, as `rate` does.

    Args:
        puzzles: Whole numbers of the shape n×9×9 or n×81, with 0 for a blank.
        threads: The default is the CPUs that the process may use.
        time_limit_ms: The time for each puzzle. One that needs more is "unknown".

    Returns:
        The ratings, and the statuses as `solve_many` gives them. A rating is NaN unless its status is "unique".
    """
    import numpy as np

    array = _checked(puzzles)
    ratings = np.empty(len(array), np.float64)
    statuses = _work_through(array, _engine.Batch.rate, ratings, _PIECE_TO_RATE, threads, time_limit_ms)
    return ratings, statuses


def _work_through(
    array: NDArray[Any],
    answer: Callable[[_engine.Batch, bytes], tuple[bytes, bytes]],
    values: NDArray[Any],
    piece_length: int,
    threads: int | None,
    time_limit_ms: int,
) -> NDArray[np.str_]:
    """Has the engine `answer` each piece of an array. Fills in the `values`, and returns the statuses."""
    import numpy as np

    thread_count = _cpu_count() if threads is None else _positive("threads", threads)
    batch = _engine.Batch(_positive("time_limit_ms", time_limit_ms))
    names = np.array(_engine.STATUSES)
    statuses = np.empty(len(array), names.dtype)

    def work_on_piece(start: int) -> None:
        piece = slice(start, start + piece_length)
        _check_digits(array[piece], start)
        found, codes = answer(batch, array[piece].astype(np.uint8, copy=False).tobytes())
        values[piece] = np.frombuffer(found, values.dtype).reshape(values[piece].shape)
        # Without the check of the indices, `take` writes straight into its output.
        names.take(np.frombuffer(codes, np.uint8), out=statuses[piece], mode="clip")

    # The calling thread only waits, and so is free to take Ctrl-C.
    pool = ThreadPoolExecutor(thread_count, thread_name_prefix="sudokud")
    try:
        list(pool.map(work_on_piece, range(0, len(array), piece_length)))
    finally:
        batch.cancel()
        pool.shutdown(cancel_futures=True)
    return statuses


def _checked(puzzles: ArrayLike) -> NDArray[Any]:
    """Returns the puzzles as an array, if that has a right shape and whole numbers."""
    import numpy as np

    try:
        array = np.asarray(puzzles)
    except ValueError as error:
        raise _invalid_grid(f"the puzzles make no array: {error}") from None
    if array.shape[1:] not in [(_SIDE, _SIDE), (_CELLS,)]:
        raise _invalid_grid(f"the array has the shape {array.shape}; it must be n×9×9 or n×81")
    if not np.issubdtype(array.dtype, np.integer):
        raise _invalid_grid(f"the array holds {array.dtype}; it must hold whole numbers, such as uint8")
    return array


def _check_digits(piece: NDArray[Any], start: int) -> None:
    """Refuses a piece that has a number which is no digit. Its first puzzle has the index `start`."""
    has_negative = piece.dtype.kind == "i" and piece.min() < 0
    if not has_negative and piece.max() <= _SIDE:
        return
    cells = piece.reshape(-1)
    place = int(((cells < 0) | (cells > _SIDE)).argmax())
    index, cell = divmod(place, _CELLS)
    row, col = divmod(cell, _SIDE)
    raise _invalid_grid(
        f"in the puzzle at index {start + index}, r{row + 1}c{col + 1} is {cells[place]}; "
        "a cell is a digit from 1 to 9, or 0 for a blank"
    )


def _positive(name: str, value: int) -> int:
    """Returns an option's value, if that is a whole number of 1 or more."""
    if not hasattr(value, "__index__") or value < 1:
        raise _problem(400, "invalid_request", f"`{name}` must be a whole number of 1 or more, not {value!r}")
    return min(operator.index(value), sys.maxsize)


def _cpu_count() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _invalid_grid(detail: str) -> Problem:
    return _problem(422, "invalid_grid", detail)


def _problem(status: int, code: str, detail: str) -> Problem:
    """Makes a problem as the engine would."""
    title = code.replace("_", " ").capitalize()
    kind = f"urn:sudokud:problem:{code}"
    return Problem({"type": kind, "title": title, "status": status, "code": code, "detail": detail, "request_id": ""})
