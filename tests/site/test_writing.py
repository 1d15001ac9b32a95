"""The parts of `course site` that need no browser and no download."""

import json

import pytest

from course_utils.commands import main
from course_utils.publishing.prose import to_html
from course_utils.publishing.site import packages, pages
from course_utils.publishing.site.calls import Call, last_call
from course_utils.publishing.site.folder import RECORD, digest, write_files


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != RECORD)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_writing_again_renews_its_own_files_and_leaves_the_rest(tmp_path):
    write_files(tmp_path, {"a.html": b"1", "zh/old.html": b"2", "edited.html": b"3"})
    (tmp_path / "zh/notes.txt").write_bytes(b"mine")
    (tmp_path / "edited.html").write_bytes(b"mine now")
    write_files(tmp_path, {"a.html": b"new"})
    assert contents(tmp_path) == {
        "a.html": b"new",
        "zh/notes.txt": b"mine",
        "edited.html": b"mine now",
    }


@pytest.mark.parametrize("theirs", ["index.html", "zh", "a.html"])
def test_a_file_in_the_way_stops_everything(tmp_path, theirs):
    write_files(tmp_path, {"a.html": b"1", "b.html": b"1"})
    (tmp_path / theirs).write_bytes(b"mine")
    before = contents(tmp_path)
    with pytest.raises(FileExistsError, match=theirs):
        write_files(tmp_path, dict.fromkeys(["b.html", "a.html", "index.html", "zh/a.html"], b"2"))
    assert contents(tmp_path) == before


def test_the_record_cannot_reach_outside_the_folder(tmp_path):
    (tmp_path / "essay.txt").write_bytes(b"mine")
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / RECORD).write_text(json.dumps({"../essay.txt": digest(b"mine")}), "utf-8")
    write_files(tmp_path / "site", {"a.html": b"1"})
    assert (tmp_path / "essay.txt").exists()


@pytest.mark.parametrize(("language", "words"), [("en", "needs Node.js"), ("zh", "需要 Node.js")])
def test_it_says_when_node_is_missing(tmp_path, monkeypatch, capsys, language, words):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(["site", str(tmp_path / "site"), "--language", language]) == 1
    assert words in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


def test_the_cache_keeps_only_what_was_finished(tmp_path, monkeypatch):
    monkeypatch.setattr(packages, "user_cache_path", lambda *name, **options: tmp_path)

    def cut_short(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        packages.cached("thing", cut_short)
    packages.cached("thing", lambda folder: (folder / "whole").touch())
    assert [path.name for path in packages.cached("thing", cut_short).iterdir()] == ["whole"]


def test_the_chosen_language_gets_the_front_page(monkeypatch):
    monkeypatch.setattr(pages, "all_lessons", list)
    written, _attachments = pages.all_pages("zh", {})
    assert '<html lang="zh-Hans">' in written["index.html"]
    assert 'href="zh/glossary.html"' in written["index.html"]
    assert 'class="twin" href="contents.html"' in written["index.html"]


@pytest.mark.parametrize(
    ("source", "call"),
    [
        ("# Try it.\nlabs.fit(dozen=True)", Call("labs.fit", ([], {"dozen": True}), True)),
        ("n = 1\nlabs.fit([1, 2], [3, -4])", Call("labs.fit", ([[1, 2], [3, -4]], {}), False)),
        ("labs.descent(gradient=my_gradient)", Call("labs.descent", None, True)),
        ("box = labs.fit()", Call()),
        ("%timeit 1", Call()),
        ("", Call()),
    ],
)
def test_only_literal_calls_can_be_repeated_in_a_page(source, call):
    assert last_call(source) == call


def test_maths_is_kept_from_markdown_and_found_inside_html():
    assert to_html("$a_1 *b* < c_2$") == '<p><span class="math">\\(a_1 *b* &lt; c_2\\)</span></p>\n'
    assert '<summary><span class="math">\\(w\\)</span>' in to_html("<summary>$w$</summary>")
