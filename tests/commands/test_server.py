import copy
from types import SimpleNamespace
from unittest.mock import Mock

import nbformat
from browsing import open_notebook, run_all, run_command, watched_page
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from course_utils.server import send_without_delay
from course_utils.stills import WIDGET, keep_stills

SHOW_WIDGETS = """
import ipywidgets, time
time.sleep(0.5)
slider = ipywidgets.IntSlider()
data = slider._repr_mimebundle_() | {"text/plain": "a still"}
display(data, metadata={"course": True}, raw=True)
display(ipywidgets.Checkbox())
"""
KERNEL = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}


def output(data, **metadata):
    return {"output_type": "display_data", "data": data, "metadata": metadata}


def test_only_the_widgets_of_the_course_are_taken_out():
    lab = output({WIDGET: {"model_id": "a"}, "image/png": "picture"}, course=True)
    bare = output({WIDGET: {"model_id": "b"}}, course=True)
    others = [output({WIDGET: {"model_id": "c"}}), {"output_type": "stream", "text": "7"}]
    cell = {"outputs": [bare, copy.deepcopy(bare), lab, *copy.deepcopy(others)]}
    keep_stills({"cells": [new_markdown_cell("text"), cell]})
    assert cell["outputs"] == [output({"image/png": "picture"}, course=True), *others]


def test_kernel_websockets_send_without_delay():
    class Connection:
        websocket_handler = Mock()

        def connect(self):
            return "connected"

    settings = {"kernel_websocket_connection_class": Connection}
    send_without_delay(SimpleNamespace(web_app=SimpleNamespace(settings=settings)))
    assert settings["kernel_websocket_connection_class"]().connect() == "connected"
    Connection.websocket_handler.set_nodelay.assert_called_once_with(True)


def test_a_saved_notebook_reopens_with_its_still(browser, jupyter):
    path = jupyter.folder / "saved 笔记本.ipynb"
    nbformat.write(new_notebook(cells=[new_code_cell(SHOW_WIDGETS)], metadata=KERNEL), path)
    with watched_page(browser) as (page, watcher):
        open_notebook(page, jupyter, path.name)
        run_all(page)
        page.locator(".widget-slider").wait_for()
        run_command(page, "docmanager:save")
        watcher.assert_clean()
    jupyter.stop_kernels()
    ours, theirs = nbformat.read(path, 4).cells[0].outputs
    assert ours.data == {"text/plain": "a still"}
    assert WIDGET in theirs.data
    with watched_page(browser) as (page, watcher):
        open_notebook(page, jupyter, path.name)
        assert page.locator(".jp-OutputArea-output").first.inner_text().strip() == "a still"
    jupyter.stop_kernels()


def test_jupyterlab_has_the_classroom_settings(jupyter):
    def default(plugin, name):
        schema = jupyter.request(f"lab/api/settings/@jupyterlab/{plugin}")["schema"]
        assert "type" in schema["properties"][name], "JupyterLab no longer knows this setting"
        return schema["properties"][name]["default"]

    assert default("apputils-extension:kernels-settings", "commsOverSubshells") == "perCommTarget"
    assert default("apputils-extension:notification", "fetchNews") == "false"
    assert default("extensionmanager-extension:plugin", "enabled") is False
