"""The web edition: plain files in which the labs and questions run under Pyodide."""

from pathlib import Path

from ...language import _, speaking
from .assets import browser_files, licences
from .folder import write_files
from .maths import maths_files, typeset
from .packages import require_node
from .pages import all_pages
from .runtime import python_files


def write_site(folder: Path, language: str) -> None:
    """Write both languages. `language` is that of the messages and of index.html."""
    with speaking(language):
        require_node()
        print(_("Writing the web edition. The first time, this downloads about 14 MB."))
        python = python_files()
        pages, attachments = all_pages(language, {name: len(python[name]) for name in python})
        files = {name: page.encode() for name, page in typeset(pages).items()}
        files |= attachments | python | browser_files() | maths_files() | licences()
        write_files(folder, files)
        message = _("Done. To look at it, run this and open {address}\n{command}")
        command = f'python -m http.server 8000 --bind 127.0.0.1 --directory "{folder}"'
        print(message.format(address="http://127.0.0.1:8000/", command=command))
