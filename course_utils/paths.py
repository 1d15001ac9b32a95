"""Where the course keeps its files, in a checkout and in an installed wheel."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
IN_CHECKOUT = not (PACKAGE / "bundled").is_dir()
ROOT = PACKAGE.parent if IN_CHECKOUT else PACKAGE / "bundled"
DATA = ROOT / "data"
NOTEBOOKS = ROOT / "notebooks"
SOURCES = NOTEBOOKS / "source"
FONT = PACKAGE / "drawing" / "fonts" / "CourseSansSC.otf"
