"""The site in Chromium, served by a plain server under a sub-path."""

import ast
import math

import pytest
from browsing import watched_page
from playwright.sync_api import expect
from serving import serving

from course_utils import check, labs, set_language
from course_utils.drawing import Button, Choice, Entry, Player, Tick
from course_utils.exercises import find
from course_utils.lessons import GLOSSARY, all_lessons
from course_utils.publishing.site.packages import npm_package

NAMES = [lesson.name for lesson in [*all_lessons(), GLOSSARY]]
# Between them, the two languages cover both widths and both themes.
LOOKS = {"en": ("", 390, "light"), "zh": ("zh/", 1280, "dark")}
SERIOUS_FINDINGS = """async () => (await axe.run({resultTypes: ["violations"]})).violations
    .filter(found => ["serious", "critical"].includes(found.impact))
    .map(found => [found.id, found.nodes.slice(0, 3).map(node => node.html.slice(0, 150))])"""
PICTURE = "lab => [...lab.querySelectorAll('canvas')].map(canvas => canvas.toDataURL()).join()"
expect.set_options(timeout=30_000)


def assert_shows(lab, box):
    """The page says what the notebook's widget says."""
    expect(lab.locator(".course-figures b")).to_have_text(list(box.picture.figures.values()))
    expect(lab.locator(".course-says")).to_have_text(box.picture.says)
    cells = [text for row in box.picture.table for text in row]
    expect(lab.locator(".course-table :is(th, td)")).to_have_text(cells)


def move_both(control, lab, box):
    """Change one control on the page, and the same one in the notebook's widget."""
    field, widget = lab.locator(f"[name='{control.name}']"), box.controls[control.name]
    if isinstance(control, Button):
        field.dispatch_event("click")
        widget.click()
    elif isinstance(control, Tick):
        field.dispatch_event("click")
        widget.value = not widget.value
    elif isinstance(control, Entry):
        field.fill("<b>小米</b>")
        widget.value = "<b>小米</b>"
    elif isinstance(control, Choice):
        value = [option for option in control.options if option != widget.value][-1]
        if field.count():
            field.select_option(value)
        else:
            lab.locator(f"[name^='{control.name}-'][value='{value}']").dispatch_event("click")
        widget.value = value
    else:
        log = not isinstance(control, Player) and control.log
        now = math.log10(widget.value) if log else widget.value
        field.press("PageUp" if now < widget.max - widget.step else "PageDown")
        place = float(field.input_value())
        assert place != now
        widget.value = 10**place if log else place


def play(lab):
    positional, named = ast.literal_eval(lab.get_attribute("data-arguments"))
    box = getattr(labs, lab.get_attribute("data-lab"))(*positional, **named)
    assert_shows(lab, box)
    first = lab.evaluate(PICTURE)
    for control in box.session.lab.controls:
        move_both(control, lab, box)
        assert_shows(lab, box)
    lab.page.wait_for_function(
        f"([lab, first]) => ({PICTURE})(lab) !== first", arg=[lab.element_handle(), first]
    )
    lab.locator(".course-reset").dispatch_event("click")
    box.reset()
    assert_shows(lab, box)


def answer(question, text):
    if question.locator("[type=radio]").count():
        question.locator("[type=radio]").evaluate_all(
            "(inputs, text) => inputs.find(input => input.value === text).click()", text
        )
    else:
        question.locator("input").fill(text)
    question.locator("[value=check]").dispatch_event("click")


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("language", LOOKS)
def test_a_page_is_live_accessible_and_agrees_with_the_notebook(visit, language, name):
    folder, width, scheme = LOOKS[language]
    set_language(language)
    page = visit(f"{folder}{name}.html", width, scheme)
    assert page.locator(".lab .notice").all_inner_texts() == []
    for lab in page.locator(".lab").all():
        play(lab)
    for question in page.locator(".question").all():
        asked = find(question.get_attribute("data-question"))
        answer(question, asked.key_text)
        expect(question.get_by_role("status")).to_contain_text(asked.explanation)
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(path=npm_package("axe-core@4.14.1") / "axe.min.js")
    assert page.evaluate(SERIOUS_FINDINGS) == []


def test_every_lab_but_your_data_is_live_on_some_page(site):
    html = "".join(path.read_text(encoding="utf-8") for path in site.glob("*.html"))
    assert [name for name in labs.NAMES if f'data-lab="{name}"' not in html] == ["your_data"]


def test_a_wrong_answer_a_hint_and_the_tally(visit):
    page = visit("02_cost.html")
    question, asked = page.locator("[data-question=cost_by_hand]"), find("cost_by_hand")
    feedback = question.get_by_role("status")
    for typed in [asked.wrong_answers[0][0], "<img src=x>", ""]:
        answer(question, typed)
        expect(feedback).to_contain_text(check(asked.name, typed).summary)
    question.get_by_role("button", name="Hint").click()
    expect(feedback).to_contain_text(asked.hints[0])
    question.locator("input").fill(asked.key_text)
    question.locator("input").press("Enter")
    expect(page.locator(".tally")).to_contain_text(f"✓ Right · {asked.prompt[:40]}")


def test_a_burst_of_moves_ends_on_the_newest_and_keeps_a_press_in_its_place(visit):
    lab = visit("02_cost.html").locator(".lab", has_text="Enter this line")
    asked = lab.evaluate(
        """lab => {
            const move = value => {
                const slider = Object.assign(lab.querySelector("[name=w]"), {value});
                slider.dispatchEvent(new Event("input"));
            };
            [0.5, 0.6, 0.7, 1].forEach(move);
            lab.querySelector("[name=enter]").click();
            [2, 3, 4].forEach(move);
            return lab.dataset.arguments;
        }"""
    )
    box = labs.fit(**ast.literal_eval(asked)[1])
    box.controls["w"].value = 0.5  # It was sent at once. The moves up to the press became one.
    box.controls["w"].value = 1
    box.controls["enter"].click()
    box.controls["w"].value = 4
    assert_shows(lab, box)


def test_dragging_in_the_picture_moves_the_sliders(visit):
    lab = visit("02_cost.html").locator("[data-lab=fit]").first
    before = [lab.locator(f"[name={name}]").input_value() for name in "wb"]
    lab.locator(".course-front").last.click(position={"x": 300, "y": 250})
    for name, value in zip("wb", before, strict=True):
        expect(lab.locator(f"[name={name}]")).not_to_have_value(value)


def test_play_runs_to_the_last_step(visit):
    lab = visit("03_gradients.html").locator("[data-lab=descent]").first
    box = labs.descent(**ast.literal_eval(lab.get_attribute("data-arguments"))[1])
    step = box.controls["step"]
    step.value = step.max
    lab.locator("[name=step]").fill(str(step.max - 5))
    lab.get_by_role("button", name="Play").click()
    expect(lab.locator("[name=step]")).to_have_value(str(step.max))
    assert_shows(lab, box)


def test_turning_pages_keeps_python_and_the_place(visit, server):
    page = visit("02_cost.html", 390)
    server.requested.clear()
    heading = page.locator(".cell:has(h2)").nth(5).get_attribute("id")
    page.evaluate("id => document.getElementById(id).scrollIntoView()", heading)
    for step, address in [
        (page.locator(".twin").click, "zh/02_cost.html"),
        (page.go_back, "02_cost.html"),
    ]:
        step()
        expect(page.locator("html")).to_have_attribute(
            "lang", "zh-Hans" if "zh" in address else "en-GB"
        )
        expect(page.locator(".lab-note")).to_have_count(0)
        assert page.url.partition("#")[0] == server.url + address
        assert abs(page.locator(f"#{heading} h2").bounding_box()["y"] - 56) < 60
    page.locator("[rel=next]").click()
    expect(page).to_have_url(server.url + NAMES[NAMES.index("02_cost") + 1] + ".html")
    page.locator(".menu summary").click()
    page.locator(".menu [href='02_cost.html']").click()
    expect(page.locator("[data-lab=fit] canvas").first).to_be_visible()
    assert not [path for path in server.requested if "/python/" in path]


def test_code_folds_away_and_stays_so(visit):
    page = visit("02_cost.html")
    page.get_by_role("button", name="Hide code").click()
    visit("zh/02_cost.html")
    expect(page.locator(".source:visible, .printed:visible")).to_have_count(0)
    page.get_by_role("button", name="展开代码").click()
    expect(page.locator(".listing .printed").first).to_be_visible()


@pytest.mark.parametrize("lost", ["pyodide.asm.wasm", "course.zip", "worker.js"])
def test_without_python_the_stills_stay_and_a_line_says_why(browser, site, lost):
    with serving(site, [lost]) as server, watched_page(browser) as (page, _watcher):
        page.goto(server.url + "02_cost.html")
        lab, question = page.locator(".lab").first, page.locator(".question").first
        expect(lab).to_contain_text("Python could not load")
        expect(lab).to_contain_text(lost)
        expect(lab.locator("img")).to_be_visible()
        question.get_by_role("button", name="Check").click()
        expect(question).to_contain_text("Python could not load")


def test_it_reads_without_scripts_and_as_a_file(browser, site, server):
    with watched_page(browser, java_script_enabled=False) as (page, _watcher):
        page.goto(server.url + "02_cost.html")
        page.locator(".twin").click()
        assert "关闭了 JavaScript" in page.locator("main").inner_text()
        expect(page.locator(".lab img").first).to_be_visible()
    with watched_page(browser) as (page, _watcher):
        page.goto((site / "02_cost.html").as_uri())
        expect(page.get_by_text("Open the site from a web server")).to_be_visible()
