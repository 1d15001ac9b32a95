"""The written site, read without a browser."""

import re
from functools import cache
from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit
from zipfile import ZipFile

import pytest

from course_utils.lessons import GLOSSARY, all_lessons
from course_utils.publishing.notebooks import stored_notebook

LESSONS = [*all_lessons(), GLOSSARY]
PAGES = [f"{folder}{lesson.name}.html" for folder in ("", "zh/") for lesson in LESSONS]
HOMES = ["index.html", "contents.html", "zh/index.html", "zh/contents.html"]


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags = []
        self.html = path.read_text(encoding="utf-8")
        self.feed(self.html)

    def handle_starttag(self, tag, attributes):
        self.tags.append({"tag": tag, **dict(attributes)})

    def values(self, *names):
        return [tag[name] for tag in self.tags for name in names if name in tag]


read = cache(Page)


@pytest.mark.parametrize("name", PAGES + HOMES)
def test_every_link_leads_somewhere_in_the_site(site, name):
    page = read(site / name)
    away = [tag["href"] for tag in page.tags if tag["tag"] == "a" and "://" in tag["href"]]
    for address in set(page.values("href", "src", "srcset")) - set(away):
        parts = urlsplit(address)
        if parts.scheme == "data":
            continue
        target = ((site / name).parent / unquote(parts.path)) if parts.path else site / name
        assert not parts.netloc and target.resolve().is_relative_to(site.resolve()), address
        assert target.is_file(), address
        if parts.fragment:
            assert unquote(parts.fragment) in read(target).values("id"), address


@pytest.mark.parametrize("name", PAGES)
def test_a_page_with_all_its_pictures_and_fonts_is_small(site, name):
    pictures = {(site / name).parent / tag["src"] for tag in read(site / name).tags if "alt" in tag}
    assets = [path for path in (site / "assets").rglob("*") if path.is_file()]
    assert sum(path.stat().st_size for path in [site / name, *pictures, *assets]) < 1_500_000


@pytest.mark.parametrize("name", PAGES)
def test_no_markdown_or_latex_is_left_showing(site, name):
    html = read(site / name).html
    assert "katex-error" not in html and "#cc0000" not in html
    html = re.sub(r'<ol class="hints">.*?</ol>', "", html, flags=re.S)  # Plain text, with Python.
    text = re.sub(r"<(pre|code|annotation|script)\b.*?</\1>|<[^>]*>", "", html, flags=re.S)
    assert not re.findall(r".{0,20}(?:\*\*|\\[a-z(\[]|\]\(|\$[^$\d\s]).{0,20}", text)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_both_languages_have_every_cell_and_picture_of_the_notebook(site, lesson):
    cells = stored_notebook(lesson, "en").cells[1:-1]
    stored = [
        o for cell in cells for o in cell.get("outputs", []) if "image/png" in o.get("data", {})
    ]
    for folder in (site, site / "zh"):
        page = read(folder / f"{lesson.name}.html")
        ids = [name for name in page.values("id") if name.startswith("cell-")]
        assert ids == [f"cell-{cell.id}" for cell in cells]
        assert len(page.values("alt")) == len(stored) and all(page.values("alt"))
        assert len(page.values("data-question")) == sum(
            len(re.findall(r'^ask\("', cell.source, re.M)) for cell in cells
        )


def test_maths_is_typeset_before_any_script_runs(site):
    assert "<mfrac>" in read(site / "02_cost.html").html


def test_the_site_carries_licences_and_no_table_but_the_corollas(site):
    notices = (site / "licences.txt").read_text(encoding="utf-8-sig")
    for owner in ["Mozilla Public License", "Khan Academy", "NumPy Developers", "ContourPy"]:
        assert owner in notices
    with ZipFile(next(site.glob("python/*/course.zip"))) as course:
        assert [name for name in course.namelist() if name.endswith(".csv")] == ["data/cars.csv"]
