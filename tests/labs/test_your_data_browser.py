"""The your_data lab in real JupyterLab: uploads, pickers, full screen and running again."""

import re

import nbformat
import pytest
from browsing import open_notebook, run_all, watched_page
from playwright.sync_api import expect

from course_utils.labs.own_data.pickers import MOST_UPLOAD

CELLS = [
    "from course_utils import labs",
    "labs.your_data()",
    "from ipywidgets.widgets.widget import _instances\nprint('widgets', len(_instances))",
]
ODD, KIND, LABEL = "$a$ <b>长度</b>", r"\(kind\)", "<img src=x> $y$"
SMALL = f"{ODD},{KIND},{LABEL}\n" + "".join(
    f"{i + 2},{['$p$', '<i>乙</i>'][i % 2]},{2 * i + i % 3}\n" for i in range(40)
)
WAIT = {"timeout": 60_000}
FULL = re.compile("course-full")


@pytest.fixture(scope="module")
def page(browser, jupyter):
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
    cells = [nbformat.v4.new_code_cell(cell) for cell in CELLS]
    nbformat.write(
        nbformat.v4.new_notebook(cells=cells, metadata=kernel), jupyter.folder / "own.ipynb"
    )
    with watched_page(browser, 1024, 768) as (page, watcher):
        open_notebook(page, jupyter, "own.ipynb")
        run_all(page)
        yield page
        watcher.assert_clean()
    jupyter.stop_kernels()


@pytest.fixture
def lab(page):
    lab = page.locator(".course-lab")
    lab.get_by_role("button", name="Use the cars").click()
    shows(lab, "53% smaller")
    return lab


def shows(lab, text):
    expect(lab).to_contain_text(text, use_inner_text=True, **WAIT)


def upload(lab, name, content):
    with lab.page.expect_file_chooser() as chooser:
        lab.get_by_role("button", name="Upload a file").click()
    chooser.value.set_files({"name": name, "mimeType": "text/csv", "buffer": content})


def test_a_small_file_whose_names_look_like_markup(lab):
    upload(lab, "<b>我的.csv", SMALL.encode())
    shows(lab, "<b>我的.csv: 40 rows, 3 columns")
    lab.get_by_role("checkbox", name=KIND).check()
    expect(lab.locator(".course-controls .widget-label")).to_have_text([ODD, KIND], **WAIT)
    expect(lab.locator(".widget-toggle-button")).to_have_text(["$p$", "<i>乙</i>"])
    lab.page.wait_for_timeout(1500)  # maths is typeset late
    assert lab.locator("mjx-container, img").count() == 0
    expect(lab.get_by_label("Label to predict")).to_have_value(LABEL)

    prediction = lab.locator(".course-figures b").first
    before = prediction.inner_text()
    lab.get_by_role("slider").press("ArrowRight")
    expect(prediction).not_to_have_text(before, **WAIT)


def test_a_bad_file_gets_a_message(lab):
    lab.get_by_label("or type its name").fill("earlier.csv")
    upload(lab, "photo.csv", bytes(range(256)) * 9)
    shows(lab, "This file is not a table")
    expect(lab.get_by_label("or type its name")).to_be_empty()


def test_the_largest_upload_arrives_and_a_larger_one_opens_by_name(lab, jupyter):
    rows = b"".join(b"%04d,%04d\n" % (i, i * i % 977) for i in range(1000))
    largest = (b"left,side\n" + rows * (MOST_UPLOAD // len(rows)))[:MOST_UPLOAD]
    upload(lab, "large.csv", largest + rows)
    expect(lab.get_by_role("alert")).to_contain_text("open it by name")
    shows(lab, "The Corollas")

    (jupyter.folder / "large.csv").write_bytes(largest + rows)
    lab.get_by_label("or type its name").press_sequentially("large.csv")
    lab.get_by_label("or type its name").press("Enter")
    expect(lab.locator("progress")).to_be_visible(**WAIT)
    shows(lab, "large.csv: 1,000,999 rows")
    upload(lab, "largest.csv", largest)
    shows(lab, "largest.csv: 999,999 rows")
    shows(lab, "sample of 2,500 rows")


def test_picking_columns_and_declaring_a_missing_value(lab):
    lab.get_by_label("Label to predict").select_option("Kilometer")
    shows(lab, "14% smaller")
    lab.get_by_label("Missing values").press_sequentially("1")
    lab.get_by_label("Missing values").press("Enter")
    shows(lab, "1,428 / 1,436")
    shows(lab, 'a gap in "Kilometer"')


def test_full_screen_holds_the_pickers_and_survives_a_new_choice(lab):
    lab.get_by_role("button", name="Full screen").click()
    expect(lab).to_have_class(FULL)
    lab.get_by_role("checkbox", name="Weight").check()
    expect(lab.get_by_role("slider")).to_have_count(2, **WAIT)
    expect(lab.get_by_role("slider").last).to_be_in_viewport()
    assert lab.locator(".course-panel").first.bounding_box()["height"] > 250
    lab.locator(".course-fullScreen").click()
    expect(lab).not_to_have_class(FULL)


def test_running_again_leaves_no_widgets_behind(page, lab):
    count = page.locator(".jp-OutputArea-output").last
    before = count.inner_text()
    lab.get_by_role("checkbox", name="Fuel").check()
    shows(lab, "Diesel")
    run_all(page)
    assert before.startswith("widgets") and count.inner_text() == before
