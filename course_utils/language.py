"""English or Chinese: `_("text")` gives the text in the language that is set."""

from collections.abc import Iterator
from contextlib import contextmanager

from .paths import PACKAGE

LANGUAGES = ("en", "zh")
catalogues: dict[str, dict[str, str]] = {"en": {}}
_current = "en"


def set_language(language: str) -> None:
    """Show labs, pictures, questions and errors in English ("en") or Chinese ("zh")."""
    global _current
    code = str(language).strip().lower().replace("_", "-").split("-")[0]
    if code not in LANGUAGES:
        raise ValueError(
            _('There is no language {language}. Choose "en" or "zh".').format(
                language=repr(language)
            )
        )
    if code not in catalogues:
        catalogues[code] = read_catalogue(code)
    _current = code


def get_language() -> str:
    return _current


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Use a language inside a `with` block, then go back to the one before."""
    before = _current
    set_language(language)
    try:
        yield
    finally:
        set_language(before)


def read_catalogue(language: str) -> dict[str, str]:
    """Every translation in the language's gettext files."""
    from babel.messages.pofile import read_po

    words: dict[str, str] = {}
    for path in sorted((PACKAGE / "locale" / language).glob("*.po")):
        with path.open("rb") as file:
            words |= {str(m.id): str(m.string) for m in read_po(file) if m.id and m.string}
    return words


def _(text: str) -> str:
    return catalogues[_current].get(text, text)


def N_(text: str) -> str:
    """Mark a constant for translation. Pass it to `_` when it is shown."""
    return text
