"""A notebook in JupyterLab for a benchmark to work in, if need be behind a slow network."""

import asyncio
import sys
import threading
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlsplit

import nbformat

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent / "tests"))

from browsing import (  # noqa: E402
    PANEL,
    open_notebook,
    run_command,
    running_chromium,
    running_jupyter,
)

__all__ = ["Desk", "delayed", "running_chromium", "running_jupyter"]


class Desk:
    """One page with a one-cell notebook, and a kernel of its own."""

    def __init__(self, browser, jupyter, name):
        kernel = {"kernelspec": {"name": "python3", "display_name": "Python", "language": "python"}}
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell()], metadata=kernel)
        nbformat.write(notebook, jupyter.folder / f"{name}.ipynb")
        self.page = browser.new_page(viewport={"width": 1200, "height": 800})
        open_notebook(self.page, jupyter, f"{name}.ipynb")
        run_command(self.page, "application:toggle-left-area")
        self.run(f"import sys; sys.path.append({str(HERE)!r})")
        self.run("import numpy as np, peers; from course_utils import labs")

    def type(self, code):
        run_command(self.page, "notebook:clear-all-cell-outputs")
        self.page.evaluate(f"code => {PANEL}.model.cells.get(0).sharedModel.setSource(code)", code)

    def run(self, code=None):
        """Run the cell, and give the time at which it was set going."""
        if code is not None:
            self.type(code)
        return self.page.evaluate(
            """async () => {
                const start = Date.now() / 1000;
                await window.jupyterapp.commands.execute("notebook:run-cell");
                return start;
            }"""
        )

    def slider(self, label):
        named = self.page.locator(f'.widget-slider:has(label:text-is("{label}"))')
        return named.locator(".noUi-target")


def delayed(jupyter, round_trip):
    """The same server, through a loopback relay that holds all traffic back."""

    async def pipe(reader, writer):
        waiting = asyncio.Queue()

        async def deliver():
            while (item := await waiting.get())[1]:
                await asyncio.sleep(item[0] - time.monotonic())
                writer.write(item[1])
            writer.close()

        delivery = asyncio.create_task(deliver())
        with suppress(ConnectionError):
            while data := await reader.read(2**20):
                waiting.put_nowait((time.monotonic() + round_trip / 2, data))
        waiting.put_nowait((0, b""))
        await delivery

    async def relay(reader, writer):
        far_reader, far_writer = await asyncio.open_connection(
            "127.0.0.1", urlsplit(jupyter.url).port
        )
        await asyncio.gather(pipe(reader, far_writer), pipe(far_reader, writer))

    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    starting = asyncio.start_server(relay, "127.0.0.1", 0)
    server = asyncio.run_coroutine_threadsafe(starting, loop).result()
    return replace(jupyter, url=f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/")
