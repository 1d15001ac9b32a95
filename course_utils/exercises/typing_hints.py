"""Says so when a cell fails because its code was typed with full-width punctuation."""

import re
import unicodedata
from typing import Any

from ..language import _
from .verdict import Note

LOOKALIKES = dict(zip("“”‘’【】。、《》−–—×÷", "\"\"''[].,<>---*/", strict=True))
TEXT_OR_COMMENT = re.compile(r"""'[^']*'|"[^"]*"|#.*""")


def plain_twin(character: str) -> str:
    """The character that Python expects in place of this one, or ""."""
    if character in LOOKALIKES:
        return LOOKALIKES[character]
    is_full_width = unicodedata.east_asian_width(character) == "F"
    twin = unicodedata.normalize("NFKC", character)
    return twin if is_full_width and twin.isascii() and not twin.isalpha() else ""


def typing_hint(error: BaseException | None) -> Note | None:
    if not isinstance(error, SyntaxError):
        return None
    line = TEXT_OR_COMMENT.sub("", error.text or "")
    if named := re.search(r"invalid .*character.*U\+([0-9A-F]+)", error.msg):
        suspects = chr(int(named[1], 16)) + line
    elif "unterminated string" in error.msg:  # Opened with " and closed with ”.
        suspects = "".join(re.findall("[“”‘’＂＇]", error.text or ""))
    else:
        return None
    swaps = {character: plain_twin(character) for character in suspects if plain_twin(character)}
    if not swaps:
        return None
    advice = _(
        "Line {number} has full-width or look-alike characters, which Python cannot read. "
        "Switch your keyboard to English and type these again:"
    )
    rows = [
        _("full-width space → ordinary space") if twin == " " else f"{character}  →  {twin}"
        for character, twin in swaps.items()
    ]
    return Note(_("Check your punctuation"), advice.format(number=error.lineno), "\n".join(rows))


def show_typing_hint(result: Any) -> None:
    from IPython.display import display

    if note := typing_hint(getattr(result, "error_before_exec", None)):
        display(note)


def install() -> None:
    """Give the hint after any cell that needs it. Calling this again changes nothing."""
    from IPython import get_ipython

    if shell := get_ipython():
        shell.events.register("post_run_cell", show_typing_hint)
