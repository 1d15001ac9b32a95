"""A Jupyter server extension: quicker sliders, and saved notebooks that reopen with pictures.

The files in jupyter-config/ switch it on wherever the course is installed.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .stills import keep_stills

if TYPE_CHECKING:
    from jupyter_server.serverapp import ServerApp


def send_without_delay(server: ServerApp) -> None:
    """Stop TCP from holding back a lab's small messages to send them in batches."""
    settings = server.web_app.settings
    connection: Any = settings["kernel_websocket_connection_class"]

    class PromptConnection(connection):
        def connect(self) -> Any:
            self.websocket_handler.set_nodelay(True)
            return super().connect()

    settings["kernel_websocket_connection_class"] = PromptConnection


def before_saving(model: dict[str, Any], **details: Any) -> None:
    if model.get("type") == "notebook" and model.get("content"):
        keep_stills(model["content"])


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    send_without_delay(server)


async def _start_jupyter_server_extension(server: ServerApp) -> None:
    # Not while loading: jupytext replaces the contents manager then, and the hook would be lost.
    server.contents_manager.register_pre_save_hook(before_saving)
