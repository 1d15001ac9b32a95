"""What one cell holds: a gap, a number (perhaps with a unit), or words."""

import re
import unicodedata
from math import isfinite
from typing import NamedTuple

# These are gaps in any column.
GAPS = frozenset(
    ["", "?", "？", "-", "--", "---", "–", "—", "——", "***", "N/A", "n/a", "NA", "NaN", "nan"]
    + ["NULL", "null", "#N/A", "#NV", "#DIV/0!", "#VALUE!", "#WERT!", "#REF!", "#NUM!", "#NAME?"]
)
# These are gaps only among numbers: in a column of words, "none" may be an answer.
GAP_AMONG_NUMBERS = re.compile(
    r"[-–—－?？*./\\_…]*|#[\w/.¡¿]+[!?]?|n[./]? ?[ad]\.?|k\. ?a\.|nan|<na>|null|none|missing"
    r"|unknown|无|暂无|未知|缺|缺失|缺考|空|[$€£¥￥] *-|- *€",
    re.IGNORECASE,
)
CURRENCY = r"(?:US|HK|NT|[RAC])?\$|[€£¥￥₹₩₽元]|EUR|USD|GBP|CNY|RMB|INR|CHF|Rs\.?|kr\.?|zł|Kč"
KNOWN_UNIT = re.compile(
    rf"(?:{CURRENCY})? ?(?:[kcmµ]?[mgl][²³23]?|t|lbs?|oz|ft|in|mi|miles?|kms|cc|b?hp|ps|k?wh?|mph"
    r"|km/h|m/s|m?s|secs?|mins?|h|hrs?|hours?|days?|weeks?|months?|years?|[kmgt]b|k|bn|million"
    r"|lakhs?|crores?|euros?|dollars?|°[cf]?|[℃℉%‰㎡]|[万亿千]元?|万?公里|[千厘毫分]?米|平方?米"
    r"|[千毫]?克|公?斤|吨|毫?升|岁|年|个月|天|小时|分钟?|秒|美元|欧元)?",
    re.IGNORECASE,
)
NUMBER = re.compile(
    rf"(?P<sign>[-+]?) ?(?P<before>{CURRENCY})? ?(?P<late_sign>-?)"
    r"(?P<digits>[0-9]+(?:[.,' ][0-9]+)*\.?|[.,][0-9]+)(?P<power>[eE][-+]?[0-9]+)?(?:,-)? ?"
    rf"(?P<after>{CURRENCY}|(?:[^\W\d_]|[°%‰℃℉㎡])"
    r"(?:[^\W\d_]|[/.·€$]| (?=\D)|(?<=/)100|(?<=m)[23])*)?"
)
# Thousands come in threes, or in India as 12,34,567.
WRITTEN_WITH = {
    ".": re.compile(r"(?:\d*|[1-9]\d{0,2}(?:[,' ]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d*)?"),
    ",": re.compile(r"(?:\d*|[1-9]\d{0,2}(?:[.' ]\d{3})+)(?:,\d+)?"),
}
PLAIN_SIGNS = str.maketrans(
    "０１２３４５６７８９．，％＋－−–’（）\u00a0\u202f\u2009\u3000", "0123456789.,%+---'()    "
)
PLAIN_DIGITS = {".": str.maketrans("", "", ",' "), ",": str.maketrans(",", ".", ".' ")}
LONGEST_NUMBER = 400


class Number(NamedTuple):
    """A cell read with a decimal point and with a decimal comma. None where that is impossible."""

    with_point: float | None
    with_comma: float | None
    unit: str = ""

    @property
    def proves(self) -> str:
        """The decimal mark that this cell must be using, or "" if it could be either."""
        return "." if self.with_comma is None else "," if self.with_point is None else ""

    @property
    def ambiguous(self) -> bool:
        return not self.proves and self.with_point != self.with_comma

    def value(self, decimal: str) -> float | None:
        return self.with_comma if (self.proves or decimal) == "," else self.with_point


def tidy(cell: str) -> str:
    """Without stray spaces or invisible marks, and with one spelling for each accented letter."""
    return unicodedata.normalize("NFC", cell.strip().strip("\ufeff\u200b\0"))


def all_text(cells: list[str]) -> str:
    """The cells, one to a line, leaving out those that are not text."""
    try:
        return "\n".join(cells)
    except TypeError:
        return "\n".join([cell for cell in cells if isinstance(cell, str)])


def read_number(cell: str | float) -> Number | None:
    if not isinstance(cell, str):
        return Number(cell, cell)  # a workbook's own numbers need no reading
    text = cell.translate(PLAIN_SIGNS).removeprefix("'")
    if text.startswith("(") and text.endswith(")"):
        text = "-" + text[1:-1].strip()  # as accountants write it
    elif text.endswith("-") and text[-2:-1].isdigit():
        text = "-" + text[:-1]
    parts = NUMBER.fullmatch(text) if len(text) <= LONGEST_NUMBER else None
    if parts is None:
        return None
    sign, before, late_sign, digits, power, after = parts.groups("")
    readings = [
        float(f"{late_sign or sign}{digits.translate(PLAIN_DIGITS[mark])}{power}")
        if pattern.fullmatch(digits)
        else None
        for mark, pattern in WRITTEN_WITH.items()
    ]
    if not any(reading is not None and isfinite(reading) for reading in readings):
        return None
    point, comma = readings
    if power and point is not None and comma is not None:  # 1,234E+05 has no thousands
        point, comma = (None, comma) if "," in digits else (point, None if "." in digits else comma)
    return Number(point, comma, f"{before} {after}".strip())


def is_number(cell: str) -> bool:
    """True for "12" and "12 kg", but not for a heading such as "2024 sales"."""
    number = read_number(cell)
    return number is not None and bool(KNOWN_UNIT.fullmatch(number.unit))


def is_word(cell: str) -> bool:
    return not is_number(cell) and not GAP_AMONG_NUMBERS.fullmatch(cell)


def number_columns(rows: list[list[str]]) -> set[int]:
    """The positions at which these rows hold numbers at least as often as words."""
    found = set()
    for position in range(max(map(len, rows), default=0)):
        cells = [row[position] for row in rows if position < len(row)]
        if sum(map(is_number, cells)) >= max(1, sum(map(is_word, cells))):
            found.add(position)
    return found


def filled(row: list[str]) -> list[str]:
    return [cell for cell in row if cell]


def quoted(cells: list[str]) -> str:
    """The start of a row or a cell, for a message."""
    text = ", ".join(filled(cells))
    return '"' + (text if len(text) <= 60 else text[:59] + "…") + '"'
