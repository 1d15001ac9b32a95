"""How large a table may be."""

from ..language import _

MAX_BYTES = 200_000_000
MAX_COLUMNS = 1000


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise ValueError(
            _(
                "This file holds more than {limit} MB of data, which is the limit. "
                "Save a part of it as a new file."
            ).format(limit=MAX_BYTES // 1_000_000)
        )


def check_width(columns: int) -> None:
    if columns > MAX_COLUMNS:
        raise ValueError(
            _(
                "This table has {count:,} columns, and the limit is {limit:,}. "
                "Save the columns that you need as a new file."
            ).format(count=columns, limit=MAX_COLUMNS)
        )
