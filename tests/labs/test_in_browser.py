"""The labs in real JupyterLab."""

import nbformat
import pytest
from browsing import PANEL, open_notebook, run_all, run_command, wait_until_idle, watched_page
from playwright.sync_api import expect

from course_utils import labs

expect.set_options(timeout=30_000)
PIXELS = "lab => [...lab.querySelectorAll('canvas')].map(canvas => canvas.toDataURL()).join()"
READOUTS = "lab => [...lab.querySelectorAll('.widget-readout')].map(n => n.textContent).join()"
# A point of the page for each different thing that can be grabbed.
GRIPS = """view => view.lab.panels.flatMap(panel => {
    const found = new Map(), place = panel.front.getBoundingClientRect(), { box } = panel.stage;
    for (let offsetX = box.left + 5; offsetX < box.right; offsetX += 5) {
        for (let offsetY = box.top + 5; offsetY < box.bottom; offsetY += 5) {
            const grab = panel.panel.view ? { drag: "view" } : panel.grabbed({ offsetX, offsetY });
            const middle = [place.x + box.left + box.width / 2, place.y + box.top + box.height / 2];
            if (grab) found.set(grab.drag, [place.x + offsetX, place.y + offsetY, ...middle]);
        }
    }
    return [...found.values()];
})"""


@pytest.fixture(scope="module")
def desk(browser, jupyter):
    cells = [
        nbformat.v4.new_code_cell("from course_utils import labs"),
        nbformat.v4.new_code_cell(),
    ]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python", "language": "python"}}
    nbformat.write(
        nbformat.v4.new_notebook(cells=cells, metadata=kernel), jupyter.folder / "labs.ipynb"
    )
    with watched_page(browser, 1280, 1100, has_touch=True) as (page, watcher):
        open_notebook(page, jupyter, "labs.ipynb")
        yield page, watcher
    jupyter.stop_kernels()


@pytest.fixture
def show(desk):
    """Run code in the second cell, and give its first lab once that is drawn."""
    page, watcher = desk

    def run(code):
        page.evaluate(f"code => {PANEL}.model.cells.get(1).sharedModel.setSource(code)", code)
        run_all(page)
        page.wait_for_function("document.querySelector('.course-view')?.lab.panels[0]?.stage")
        page.locator(".course-controls > *").first.wait_for()
        return page.locator(".course-lab").first

    yield run
    watcher.assert_clean()


def changes(lab, reading, action):
    before = lab.evaluate(reading)
    action()
    arguments = [lab.element_handle(), before]
    lab.page.wait_for_function(
        f"([lab, old]) => ({reading})(lab) !== old", arg=arguments, timeout=20_000
    )


def drag(page, x0, y0, x1, y1):
    page.mouse.move(x0, y0)
    page.mouse.down()
    page.mouse.move(x1, y1, steps=4)
    page.mouse.up()


def reset(lab):
    for _ in range(2):  # a slider's last message may still be on its way
        wait_until_idle(lab.page)
        lab.locator(".course-reset").click()
        lab.page.wait_for_timeout(120)


def test_dragging_w_b_and_alpha_changes_the_pixels(show):
    lab = show("labs.descent()")
    for name in ["w", "b", "α"]:
        handle = lab.get_by_role("slider", name=name, exact=True).bounding_box()
        x, y = handle["x"] + 8, handle["y"] + 8
        changes(lab, PIXELS, lambda x=x, y=y: drag(lab.page, x, y, x + 75, y))
    expect(lab.locator(".course-says")).to_contain_text("α is too large")
    expect(lab.page.locator(".jp-RenderedImage")).to_be_hidden()


@pytest.mark.parametrize("name", [name for name in labs.NAMES if name != "your_data"])
def test_every_control_and_handle_works(show, name):
    lab = show(f"labs.{name}()")
    page, view = lab.page, lab.locator(".course-view")
    everything = f"lab => ({PIXELS})(lab) + lab.querySelector('.course-readout').textContent"
    for x, y, middle_x, middle_y in view.evaluate(GRIPS):
        far = (middle_x + 23, middle_y - 37) if abs(middle_x - x) > 40 else (x - 90, y - 70)
        changes(lab, READOUTS, lambda x=x, y=y, far=far: drag(page, x, y, *far))
        reset(lab)
    for slider in lab.get_by_role("slider").all():
        for end, inwards in [("Home", "PageUp"), ("End", "PageDown")]:
            slider.press(end)
            changes(lab, everything, lambda s=slider, key=inwards: [s.press(key) for _ in range(3)])
        reset(lab)
    for control in lab.locator(".course-controls :is(button, input[type=checkbox])").all():
        control.click()
        wait_until_idle(page)
    for menu in lab.locator("select").all():
        menu.select_option(index=1)
    expect(lab.locator(".course-late")).to_have_count(0)
    expect(lab).not_to_contain_text("has a fault")

    lab.locator(".course-fullScreen").click()
    page.wait_for_function("document.querySelector('.course-full')")
    assert lab.evaluate("lab => lab.scrollHeight <= innerHeight && lab.scrollWidth <= innerWidth")
    lab.locator(".course-fullScreen").click()
    expect(page.locator(".course-full")).to_have_count(0)


def test_play_pause_step_and_reset(show):
    lab = show("labs.descent()")
    step = lab.locator(".widget-readout").last
    lab.get_by_role("button", name="One step").click()
    expect(step).to_have_text("21")
    changes(lab, READOUTS, lab.get_by_role("button", name="Play").click)
    lab.get_by_role("button", name="Pause").click()
    paused = step.text_content()
    lab.page.wait_for_timeout(400)
    assert step.text_content() == paused
    reset(lab)
    expect(step).to_have_text("20")


def test_pointing_names_a_car_and_a_finger_moves_the_point(show):
    lab = show("labs.fit(dozen=True)")
    x, y = lab.locator(".course-view").evaluate("view => view.lab.panels[0].stage.place(6, 18.245)")
    lab.locator(".course-front").first.hover(position={"x": x, "y": y})
    expect(lab.locator(".course-note").first).to_contain_text("built 2004")
    changes(lab, READOUTS, lab.locator(".course-front").last.tap)


def test_a_lab_looks_out_of_date_only_while_it_is(show):
    lab = show("labs.fit()")
    there_and_back = "view => [1, 0.4].forEach(w => view.lab.set({ w }))"
    lab.locator(".course-view").evaluate(there_and_back)
    lab.locator(".course-view").evaluate("view => view.lab.moved()")
    lab.page.wait_for_timeout(700)
    expect(lab.locator(".course-late")).to_have_count(0)

    lab = show("lab = labs.fit(); lab.controls['w'].unobserve_all(); lab")
    lab.get_by_role("slider", name="w").press("End")
    expect(lab.locator(".course-late")).to_have_count(1)


def test_running_again_leaks_no_widgets(show):
    code = (
        "import ipywidgets as w; display(labs.fit(), labs.fit()); len(w.widgets.widget._instances)"
    )
    counts = [
        show(code).page.locator(".jp-OutputArea-executeResult pre").inner_text() for _ in range(3)
    ]
    assert len(set(counts)) == 1


def test_a_saved_notebook_reopens_with_pictures(show, browser, jupyter):
    run_command(show("labs.descent()").page, "docmanager:save")
    (jupyter.folder / "again.ipynb").write_bytes((jupyter.folder / "labs.ipynb").read_bytes())
    with watched_page(browser) as (page, watcher):
        open_notebook(page, jupyter, "again.ipynb")
        expect(page.locator(".jp-RenderedImage img")).to_be_visible()
        expect(page.locator(".jupyter-widgets")).to_have_count(0)
        watcher.assert_clean()
