"""Voila, set up to serve the slides. Only the labs run in its kernels."""

import logging
import threading
import webbrowser
from functools import partial
from pathlib import Path
from typing import Any

import nbformat
from jupyter_server.base.handlers import JupyterHandler
from nbformat import NotebookNode, v4
from tornado.ioloop import IOLoop
from tornado.web import authenticated
from traitlets.config import Config
from voila.app import Voila

from ...language import _, get_language
from ...lessons import Lesson, all_lessons, find_lesson
from ...paths import FONT
from ...server import send_without_delay
from ..notebooks import METADATA
from .pages import BROWSER, address, deck_page, list_page
from .slides import slides_of

SET_UP = """\
import os
from course_utils import labs, set_language
from course_utils.drawing.widget import LabBox
set_language({language!r})
LabBox.with_still = False
os.chdir({folder!r})
"""
SETTINGS = {
    "Voila": {
        "ip": "127.0.0.1",
        "auto_token": True,
        "log_level": "ERROR",
        "tornado_settings": {"allow_remote_access": False},
    },
    "VoilaConfiguration": {
        "allow_template_override": "NO",
        "allow_theme_override": "NO",
        "extension_allowlist": [
            "anywidget",
            "@jupyter-widgets/jupyterlab-manager",
            "@voila-dashboards/widgets-manager8",
        ],
        "show_tracebacks": True,
    },
    # A page that is closed while it loads leaves its kernel behind.
    "MappingKernelManager": {"cull_idle_timeout": 900},
}


def serve(folder: Path, first: Lesson | None, options: list[str]) -> None:
    """Voila serves files, so `folder` gets an empty notebook for each lesson."""
    for lesson in all_lessons():
        empty = v4.new_notebook(metadata=METADATA | {"lesson": lesson.name})
        nbformat.write(empty, folder / f"{lesson.name}.ipynb")
    server = SlideServer(config=Config(SETTINGS), root_dir=str(folder))
    server.first_page = address(first) if first else "/"
    server.initialize([option for option in options if option != "--allow-root"])
    server.voila_configuration.prelaunch_hook = fill_notebook
    server.start()


def fill_notebook(request: Any, notebook: NotebookNode, cwd: str) -> None:
    """When a lesson is opened, give its notebook the page of slides and a cell for each lab."""
    # Reading this sets the cookie without which a closing page may not stop its kernel.
    request.xsrf_token  # noqa: B018
    lesson = find_lesson(notebook.metadata.lesson)
    slides = slides_of(lesson)
    notebook.metadata.page = deck_page(lesson, slides)
    labs = [slide.lab for slide in slides if slide.lab]
    set_up = SET_UP.format(language=get_language(), folder=str(Path.cwd()))
    notebook.cells = [v4.new_code_cell(code) for code in [set_up, *labs]]


class LessonList(JupyterHandler):
    @authenticated
    def get(self) -> None:
        self.finish(list_page())


class SlideServer(Voila):
    first_page = "/"

    @property
    def web_app(self) -> Any:
        """jupyter_server's name for it."""
        return self.app

    @property
    def first_address(self) -> str:
        page = self.connection_url.rstrip("/") + self.first_page
        return f"{page}?token={self.identity_provider.token}"

    def setup_template_dirs(self) -> None:
        super().setup_template_dirs()
        self.template_paths.insert(0, str(BROWSER))
        self.static_paths += [str(BROWSER), str(FONT.parent)]

    def init_handlers(self) -> list[Any]:
        return [("/", LessonList), ("/voila/tree.*", LessonList), *super().init_handlers()]

    def listen(self) -> None:
        send_without_delay(self)  # type: ignore[arg-type]
        # The libraries' warnings would only worry a teacher.
        logging.getLogger("tornado").setLevel(logging.ERROR)
        kernels = self.kernel_manager
        kernels.start_kernel = partial(kernels.start_kernel, extra_arguments=["--log-level=ERROR"])
        IOLoop.current().add_callback(self.announce)  # by then, the port is known
        super().listen()

    def announce(self) -> None:
        print(_("If no browser opens, copy this address into one. To stop, press Ctrl+C."))
        print(self.first_address, flush=True)

    def launch_browser(self) -> None:
        # Voila's own way leaves the token out.
        threading.Thread(target=webbrowser.open, args=[self.first_address], daemon=True).start()
