"""Fit and test a model on a table of your own. Its parts are in `own_data/`."""

from collections.abc import Sequence
from typing import Any


def your_data(
    source: Any = None, label: str | None = None, features: Sequence[str] | str | None = None
) -> Any:
    """Upload or name a file, pick columns, and predict. It runs in notebooks only.

    source: a file's name or a data frame; the cars if not given.
    label, features: the columns to start with.
    """
    from .own_data.box import YourDataBox

    return YourDataBox(source, label, [features] if isinstance(features, str) else features)
