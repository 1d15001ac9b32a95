"""A quick look at a long column of names, to spare visiting each of its cells."""

import re
import unicodedata

import numpy as np
import pandas as pd

from .cells import GAPS, is_word, read_number

LONG = 10_000
UNUSUAL_SPACE = re.compile(r"[\x85\xa0\u1680\u2000-\u200b\u2028\u2029\u202f\u205f\u3000\ufeff]")
SPACE = ord(" ")


def is_tidy_text(cells: pd.Series, missing: set[str]) -> bool:
    """True if the cells are words, with no gap and nothing that `tidy` would change."""
    if cells.dtype != object or len(cells) < LONG:
        return False
    values = cells.to_numpy()
    spread = values[:: len(values) // 200]
    if any(map(read_number, spread)) or not any(map(is_word, spread)):
        return False
    try:
        text = "\n".join(["", *values.tolist(), ""])
    except TypeError:  # an empty cell
        return False
    if not text.isascii() and (
        UNUSUAL_SPACE.search(text) or not unicodedata.is_normalized("NFC", text)
    ):
        return False
    codes = np.frombuffer(text.encode(), np.uint8)
    breaks = np.flatnonzero(codes < SPACE)  # also finds tabs and line ends inside cells
    if len(breaks) != len(values) + 1:
        return False
    if (codes[breaks[:-1] + 1] == SPACE).any() or (codes[breaks[1:] - 1] == SPACE).any():
        return False
    gaps = GAPS | missing
    short = np.diff(breaks) - 1 <= max(len(gap.encode()) for gap in gaps)
    return gaps.isdisjoint(values[short])
