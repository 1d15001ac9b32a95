import re

import pytest

from course_utils.lessons import all_lessons
from course_utils.paths import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("data/*.md")])


def text_of(name):
    return (ROOT / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)[^)]*\)", text_of(page))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize(("page", "language"), [("README.md", "en"), ("README.zh.md", "zh")])
def test_the_readme_lists_every_lesson_by_its_title(page, language):
    for lesson in all_lessons():
        assert f"[{lesson.title(language)}]" in text_of(page)


def test_the_readmes_example_prints_what_it_says(capsys):
    code = re.search(r"```python\n(.*?)```", text_of("README.md"), re.S)[1]
    exec(code, {})
    assert capsys.readouterr().out == code.rpartition("# ")[2]
