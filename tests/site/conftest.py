import shutil

import pytest
from browsing import watched_page
from serving import serving

from course_utils.publishing.site import write_site


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    if not shutil.which("npm"):
        pytest.skip("the web edition needs Node.js and npm")
    folder = tmp_path_factory.mktemp("web") / "my site"
    write_site(folder, "en")
    return folder


@pytest.fixture(scope="session")
def server(site):
    with serving(site) as running:
        yield running


@pytest.fixture(scope="module")
def tab(browser, server):
    """One tab for many tests, so that Python starts once, as it does for a reader."""
    with watched_page(browser) as (page, watcher):
        page.goto(server.url)
        page.wait_for_selector("[data-python=ready]")
        yield page, watcher


@pytest.fixture
def visit(tab, server):
    """Follow a link to a page, and wait for its labs. Fails on any error or outside request."""
    page, watcher = tab

    def follow(path, width=1280, scheme="light"):
        page.set_viewport_size({"width": width, "height": 844})
        page.emulate_media(color_scheme=scheme)
        page.evaluate(
            """href => {
                document.querySelector("main").className = "left";
                const link = Object.assign(document.createElement("a"), {href});
                document.body.appendChild(link).click();
            }""",
            server.url + path,
        )
        page.wait_for_function("!document.querySelector('.left, .lab-note')")
        return page

    watcher.errors.clear()
    yield follow
    watcher.assert_clean()
