"""Real JupyterLab in real Chromium, for the tests and the benchmarks."""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote, urlsplit
from urllib.request import ProxyHandler, Request, build_opener

import psutil
from playwright.sync_api import sync_playwright

PATIENCE = 120  # seconds
LOOPBACK = {"127.0.0.1", "localhost", "::1"}
CHROMIUM_NAMES = ["chromium", "chromium-browser", "google-chrome"]
CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
LAB = [sys.executable, "-m", "jupyterlab", "--allow-root", "--ip=127.0.0.1"]
PANEL = "window.jupyterapp.shell.currentWidget"


class NoChromium(RuntimeError):
    pass


@dataclass
class Jupyter:
    """A running server: `folder` is what it serves, and `url` ends with a slash."""

    folder: Path
    url: str
    token: str

    def request(self, path, method="GET", body=None):
        """Call the server's REST API."""
        data = None if body is None else json.dumps(body).encode()
        headers = {"Authorization": f"token {self.token}"}
        request = Request(self.url + quote(path), data, headers, method=method)
        with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as reply:
            return json.loads(reply.read() or "null")

    def stop_kernels(self):
        for session in self.request("api/sessions"):
            self.request(f"api/sessions/{session['id']}", "DELETE")


@contextmanager
def running_jupyter(folder, *options, command=LAB, env=None):
    """Serve `folder` on loopback with a token, apart from the user's own Jupyter settings."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        home = Path(scratch)
        settings = home / "settings/@jupyterlab/notebook-extension/tracker.jupyterlab-settings"
        settings.parent.mkdir(parents=True)
        settings.write_text('{"windowingMode": "none"}', encoding="utf-8")
        places = {
            "JUPYTER_CONFIG_DIR": str(home / "config"),
            "JUPYTER_DATA_DIR": str(home / "data"),
            "JUPYTER_RUNTIME_DIR": str(home / "runtime"),
            "JUPYTERLAB_SETTINGS_DIR": str(home / "settings"),
            "JUPYTERLAB_WORKSPACES_DIR": str(home / "workspaces"),
            "IPYTHONDIR": str(home / "ipython"),
        }
        flags = ["--no-browser", f"--port={_free_port()}", "--expose-app-in-browser", *options]
        with (home / "log").open("wb") as log:
            process = subprocess.Popen(
                [*command, str(folder), *flags],
                env=os.environ | places | (env or {}),
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        try:
            yield _wait_for_server(process, home, Path(folder))
        finally:
            _stop(process)


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def _wait_for_server(process, home, folder):
    deadline = time.monotonic() + PATIENCE
    while process.poll() is None and time.monotonic() < deadline:
        try:
            info = json.loads(next(home.glob("runtime/jpserver-*.json")).read_bytes())
            jupyter = Jupyter(folder, info["url"], info["token"])
            jupyter.request("api/status")
        except (StopIteration, ValueError, OSError):
            time.sleep(0.05)
        else:
            return jupyter
    log = (home / "log").read_text(encoding="utf-8", errors="replace")
    raise RuntimeError(f"JupyterLab did not start:\n{log}")


def _stop(process):
    """End a server that we started, with its kernels."""
    if process.poll() is None:
        family = psutil.Process(process.pid).children(recursive=True)
        process.kill()
        for member in family:
            with suppress(psutil.NoSuchProcess):
                member.kill()
    process.wait()


@contextmanager
def running_chromium():
    """Headless Chromium: the one on PATH, or else Playwright's own."""
    with sync_playwright() as playwright:
        found = map(shutil.which, [*CHROMIUM_NAMES, playwright.chromium.executable_path])
        program = next(filter(None, found), None)
        if program is None:
            raise NoChromium("no Chromium: put it on PATH or run `playwright install chromium`")
        with playwright.chromium.launch(executable_path=program, args=CHROMIUM_FLAGS) as browser:
            yield browser


@dataclass
class Watcher:
    """What went wrong in a page: console errors, and requests that leave this machine."""

    errors: list = field(default_factory=list)
    outside: list = field(default_factory=list)

    def note_message(self, message):
        if message.type == "error":
            self.errors.append(f"{message.text} ({message.location['url']})")

    def note_request(self, request):
        address = urlsplit(request.url)
        if address.scheme in {"http", "https", "ws", "wss"} and address.hostname not in LOOPBACK:
            self.outside.append(request.url)

    def assert_clean(self):
        assert not self.errors, f"console errors: {self.errors}"
        assert not self.outside, f"requests that left the machine: {self.outside}"


def watch(page):
    """Start recording a page's troubles. Call it before the page loads anything."""
    watcher = Watcher()
    page.on("console", watcher.note_message)
    page.on("pageerror", lambda error: watcher.errors.append(str(error)))
    page.on("websocket", watcher.note_request)
    page.context.on("request", watcher.note_request)
    return watcher


@contextmanager
def watched_page(browser, width=1280, height=900, **options):
    """A new page in a browser context of its own, and its watcher."""
    with browser.new_context(viewport={"width": width, "height": height}, **options) as context:
        page = context.new_page()
        page.set_default_timeout(PATIENCE * 1000)
        yield page, watch(page)


def open_notebook(page, jupyter, name):
    """Open a notebook of the served folder in a new workspace, and wait for its kernel."""
    workspace = f"lab/workspaces/{secrets.token_hex(4)}"
    page.goto(f"{jupyter.url}{workspace}/tree/{quote(str(name))}?token={jupyter.token}")
    wait_for_notebook(page)


def wait_for_notebook(page):
    page.wait_for_function(f"window.jupyterapp && {PANEL}?.context?.isReady")
    page.locator("#jupyterlab-splash").wait_for(state="detached")
    wait_until_idle(page)


def wait_until_idle(page):
    page.wait_for_function(
        f"""() => {{
            const kernel = {PANEL}.sessionContext.session?.kernel;
            return kernel?.connectionStatus === "connected" && kernel.status === "idle";
        }}"""
    )


def run_command(page, command):
    """Run one of JupyterLab's commands, such as "docmanager:save", to its end."""
    page.evaluate("async name => { await window.jupyterapp.commands.execute(name) }", command)


def run_all(page):
    """Run every cell and wait for the last. Fail if a cell raised an error."""
    run_command(page, "notebook:run-all-cells")
    errors = page.evaluate(
        f"""{PANEL}.model.toJSON().cells.flatMap(cell => cell.outputs ?? [])
            .filter(output => output.output_type === "error")
            .map(output => output.ename + ": " + output.evalue)"""
    )
    assert not errors, f"cells raised: {errors}"
