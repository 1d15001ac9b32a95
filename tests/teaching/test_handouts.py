"""Plans, worksheets, keys and solved notebooks, read back from the files."""

import io
import re

import nbformat
import pytest
from pypdf import PdfReader

from course_utils.drawing import Axis, Points
from course_utils.language import LANGUAGES, set_language
from course_utils.lessons import all_lessons, find_lesson
from course_utils.publishing import handouts
from course_utils.publishing.handouts import worksheet
from course_utils.publishing.handouts.folder import HandoutFolder
from course_utils.publishing.handouts.grids import grid_svg, square_size
from course_utils.publishing.handouts.plan import plan_pdf, plan_text
from course_utils.publishing.paper import Blank, Grid, Table, Write, tasks_of

every_lesson = pytest.mark.parametrize("lesson", all_lessons(), ids=lambda lesson: lesson.name)
both_languages = pytest.mark.parametrize("language", LANGUAGES)
TWO_CLASSES = {"02", "03", "04", "05", "08"}


def squeezed(text):
    return "".join(text.split())


def read(pdf):
    """The number of pages, which must be A4, and their words."""
    pages = PdfReader(io.BytesIO(pdf)).pages
    assert {(round(p.mediabox.width), round(p.mediabox.height)) for p in pages} == {(595, 842)}
    return len(pages), squeezed("".join(page.extract_text() for page in pages))


@both_languages
@every_lesson
def test_each_class_takes_45_minutes(lesson, language):
    set_language(language)
    tables = re.findall(r"(?:^\| *\d+ *\|.*\n?)+", plan_text(lesson), re.M)
    minutes = [sum(int(row.split("|")[1]) for row in table.splitlines()) for table in tables]
    assert minutes == [45] * (2 if lesson.name[:2] in TWO_CLASSES else 1)


@both_languages
@every_lesson
def test_a_plan_fits_two_pages_with_wrong_answers(lesson, language):
    set_language(language)
    pages, words = read(plan_pdf(lesson))
    assert pages <= 2
    assert "✗" in words
    for title in re.findall(r"^## (.+)", plan_text(lesson), re.M):
        assert squeezed(title) in words


@both_languages
@every_lesson
def test_only_the_key_has_the_answers(lesson, language):
    set_language(language)
    (pages, sheet), (_pages, key) = map(read, worksheet.worksheet_pdfs(lesson))
    assert pages <= 2
    tasks = tasks_of(lesson, language)
    assert tasks
    for task in tasks:
        assert squeezed(task.prompt) in sheet
        if isinstance(task, Write):
            assert squeezed(task.answer) in key
            assert squeezed(task.prompt + task.answer) not in sheet


def test_words_are_never_read_as_markup(monkeypatch):
    odd = '#panic("x") $a^2$ *b* _c_ @d <e> \\ // ]'
    tasks = [Write(odd, "said " + odd), Table("Fill in.", [["x"], [Blank(4321.5)]])]
    monkeypatch.setattr(worksheet, "tasks_of", lambda *details: tasks)
    (_, sheet), (_, key) = map(read, worksheet.worksheet_pdfs(find_lesson("2")))
    assert squeezed(odd) in sheet
    assert squeezed("said " + odd) in key
    assert "4,321.5" in key
    assert "4,321.5" not in sheet


@pytest.mark.parametrize(
    ("value", "text"),
    [(2.0, "2"), (-0.25, "−0.25"), (0.1 + 0.2, "0.3"), (2002, "2002"), (15679, "15,679")],
)
def test_numbers_in_tables(value, text):
    assert worksheet.cell_text(value) == text


def test_grids_are_grey_and_only_the_key_is_drawn_on():
    axes = Axis("x", 0, 5), Axis("y", 0, 16)
    grid = Grid("", *axes, answer=[Points([1, 2], [3, 4], color="error")])
    blank, solved = grid_svg(grid, solved=False), grid_svg(grid, solved=True)
    assert solved.count("<use") == blank.count("<use") + 2
    for colour in set(re.findall(r"(?:fill|stroke): #(\w{6})", solved)):
        assert max(bytes.fromhex(colour)) - min(bytes.fromhex(colour)) < 32
    assert [square_size(axis, 20) for axis in axes] == [0.25, 1]


def test_only_untouched_files_are_replaced(tmp_path):
    first = HandoutFolder(tmp_path)
    for name in ("same", "edited", "deleted"):
        first.write(name, b"old")
    (tmp_path / "edited").write_bytes(b"mine")
    (tmp_path / "foreign").write_bytes(b"mine")
    (tmp_path / "deleted").unlink()
    second = HandoutFolder(tmp_path)
    names = ["same", "edited", "deleted", "foreign"]
    for name in names:
        second.write(name, b"new")
    assert [(tmp_path / name).read_bytes() for name in names] == [b"new", b"mine"] * 2
    assert second.kept == ["edited", "foreign"]


def test_a_file_is_no_folder(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(OSError, match="Choose another folder"):
        handouts.write_handouts(tmp_path / "file", "en")


def test_the_whole_command_twice(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(handouts, "all_lessons", lambda: [find_lesson("2"), find_lesson("10")])
    monkeypatch.delenv("COURSE_DATA", raising=False)
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))
    monkeypatch.chdir(tmp_path)
    handouts.write_handouts(tmp_path, "zh")
    assert "2/2" in capsys.readouterr().out
    assert len(list(tmp_path.glob("zh/*.pdf"))) == 6
    path = tmp_path / "zh/solved/02_cost.ipynb"
    [exercise] = [c for c in nbformat.read(path, 4).cells if 'check("compute_cost"' in c.source]
    assert "return" in exercise.source
    assert "✓" in str(exercise.outputs)
    market = nbformat.read(tmp_path / "zh/solved/10_harder_market.ipynb", 4)
    assert "image/png" in str(market.cells)
    [tally] = [str(cell.outputs) for cell in market.cells if cell.source.startswith("tally(")]
    assert "✓" in tally
    assert "○" not in tally

    path.write_text("mine", encoding="utf-8")
    handouts.write_handouts(tmp_path, "zh")
    assert path.read_text(encoding="utf-8") == "mine"
    assert capsys.readouterr().out.count("保留了") == 1
