"""The real `present` command in Chromium."""

import socket
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest
from browsing import watched_page
from projector import CUT_OFF, READY, presenting, walk

from course_utils.language import LANGUAGES, speaking
from course_utils.lessons import all_lessons, find_lesson
from course_utils.publishing.present.slides import slides_of

SCREENS = [(1024, 768), (1920, 1080)]
READABLE = 0.75  # of the full size of type
FIT = "document.querySelector('.current').style.getPropertyValue('--fit')"


@pytest.fixture(scope="module")
def projectors():
    with (
        presenting("2", "--language=en") as english,
        presenting("--language=zh") as chinese,
    ):
        yield {"en": english, "zh": chinese}


@pytest.fixture(scope="module")
def lesson_two(browser, projectors):
    with watched_page(browser, *SCREENS[0]) as (page, watcher):
        page.goto(projectors["en"].address)
        page.wait_for_function(READY)
        yield page
        watcher.assert_clean()


def go_to(page, wanted):
    """Show the first slide of lesson 2 that is wanted, and give its number."""
    slides = slides_of(find_lesson("2"))
    number = next(n for n, slide in enumerate(slides, start=2) if wanted(slide))
    page.evaluate(f"location.hash = '{number}'")
    page.locator(f".slide:nth-child({number}).current").wait_for()
    return number


def place(page):
    return int(page.inner_text("#place").split()[0])


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("lesson", all_lessons(), ids=lambda lesson: lesson.name)
def test_every_slide_fits_and_works(browser, projectors, lesson, language):
    with speaking(language):
        slides = slides_of(lesson)
    with watched_page(browser, *SCREENS[0]) as (page, watcher):
        projectors[language].open(page, lesson.name)
        assert page.inner_text("h1") == lesson.title(language)
        assert page.locator(".fault, mjx-merror").all_text_contents() == []
        assert page.locator(".course-view").count() == sum(bool(s.lab) for s in slides)
        problems = []
        for width, height in SCREENS:
            page.set_viewport_size({"width": width, "height": height})
            for number in walk(page):
                if cut := page.evaluate(CUT_OFF):
                    problems.append(f"slide {number} at {width}: {cut} cut off")
                if float(page.evaluate(FIT)) < READABLE:
                    problems.append(f"slide {number} at {width} holds too much")
            assert place(page) == len(slides) + 1
        page.goto("about:blank")  # leaving the page stops its kernel
        assert not problems
        watcher.assert_clean()


def test_the_walk_would_notice_overflow(lesson_two):
    go_to(lesson_two, lambda slide: slide.question)
    prompt = lesson_two.locator(".current .prompt")
    words = prompt.inner_text()
    prompt.evaluate("node => node.textContent = 'word '.repeat(2000)")
    assert lesson_two.evaluate(CUT_OFF)
    prompt.evaluate("(node, words) => node.textContent = words", words)


def test_keys_turn_slides_and_leave_a_used_slider_alone(lesson_two):
    page = lesson_two
    for key, step in {"ArrowRight": 1, "PageDown": 1, "ArrowLeft": -1, "PageUp": -1}.items():
        number = go_to(page, lambda slide: "parabola" in slide.lab)
        slide = page.locator(f".slide:nth-child({number})")
        slide.locator(".noUi-handle").focus()
        before = slide.locator(".widget-readout").text_content()
        figures = slide.locator(".course-figures").text_content()
        page.keyboard.press("Shift+ArrowRight")
        page.wait_for_function(
            "old => document.querySelector('.current .course-figures').textContent !== old",
            arg=figures,
        )
        moved = slide.locator(".widget-readout").text_content()
        assert moved != before
        page.keyboard.press(key)
        assert place(page) == number + step
        assert slide.locator(".widget-readout").text_content() == moved


def test_students_lines_are_entered_and_ranked(lesson_two):
    page = lesson_two
    number = go_to(page, lambda slide: "contest" in slide.lab)
    name = page.locator(".current input[type=text]")
    for student in ["Fay C", "Al", "Bo", "Cy", "Di"]:
        name.fill("")
        name.press_sequentially(student)
        name.press("ArrowLeft")
        page.click(".current .course-controls button")
        page.locator(".current .course-table", has_text=student).wait_for()
    assert place(page) == number
    page.wait_for_function(f"({CUT_OFF})().length === 0")
    name.press("PageDown")
    assert place(page) == number + 1


def test_code_shows_only_when_asked_for(lesson_two):
    go_to(lesson_two, lambda slide: slide.lab)
    code = lesson_two.locator(".current .code")
    assert not code.is_visible()
    lesson_two.keyboard.press("c")
    assert "labs." in code.inner_text()
    lesson_two.click("#code")
    assert not code.is_visible()


def test_an_answer_comes_on_the_next_press_and_a_reload_keeps_the_place(lesson_two):
    page = lesson_two
    number = go_to(page, lambda slide: slide.question)
    assert page.is_visible(".current .prompt")
    assert not page.is_visible(".current .answer")
    page.click("#next")
    page.reload()
    page.wait_for_function(READY)
    assert place(page) == number
    assert page.is_visible(".current .answer")
    assert "token" not in page.url


def test_with_no_lesson_there_is_a_list(browser, projectors):
    with watched_page(browser) as (page, watcher):
        page.goto(projectors["zh"].address)
        assert page.locator("li a").count() == len(all_lessons())
        page.click(f"text={find_lesson('1').title('zh')}")
        assert page.inner_text(".title h1") == find_lesson("1").title("zh")
        watcher.assert_clean()


@pytest.mark.parametrize("path", ["/", "/voila/render/02_cost.ipynb"])
def test_pages_need_the_token(projectors, path):
    address = projectors["en"].address_of(path).partition("?")[0]
    assert urlsplit(address).hostname == "127.0.0.1"
    try:
        reply = build_opener(ProxyHandler({})).open(address)
    except HTTPError as refusal:
        reply = refusal
    assert urlsplit(reply.url).path == "/login"


def test_reloading_and_stopping_leave_no_kernel_behind(browser):
    with watched_page(browser) as (page, _watcher), presenting("1") as projector:
        server = psutil.Process(projector.process.pid)
        projector.open(page, "01_functions")
        before = server.children(recursive=True)
        page.reload()
        page.wait_for_function(READY)
        assert psutil.wait_procs(before, timeout=30)[0]
        kernels = server.children(recursive=True)
        assert kernels
        projector.process.terminate()
        projector.process.wait()
        assert psutil.wait_procs(kernels, timeout=30)[1] == []
        with socket.socket() as probe:
            assert probe.connect_ex(("127.0.0.1", urlsplit(projector.address).port)) != 0
