"""What goes on a slide."""

import pytest
from nbformat import v4

from course_utils.lessons import Lesson, all_lessons
from course_utils.publishing.present.pages import deck_page
from course_utils.publishing.present.slides import Slide, lab_call, slides_of

SOURCE = """# 99 A title
<!-- zh -->
# 99 标题

<!-- #region tags=["slide"] -->
## Words alone
<!-- #endregion -->

A paragraph.

```python
labs.line()
```

<!-- #region tags=["slide"] -->
## A picture
<!-- #endregion -->

```python
print(1)
```

<!-- #region tags=["reveal"] -->
Later.
<!-- #endregion -->
"""


@pytest.fixture
def lesson(tmp_path):
    path = tmp_path / "99_sample.md"
    path.write_text(SOURCE, encoding="utf-8")
    return Lesson(path)


@pytest.mark.parametrize(
    ("code", "call"),
    [
        ("labs.fit(dozen=True)", "labs.fit(dozen=True)"),
        ("x = 1\nlabs.fit()  # drag it", "labs.fit()"),
        ("labs.descent(gradient=mine)", ""),
        ("labs.fit()\nprint(1)", ""),
        ("pictures.fit()", ""),
    ],
)
def test_only_a_lab_that_stands_alone_is_run(code, call):
    assert lab_call(code) == call


def test_only_the_very_next_cell_fills_a_slide(lesson):
    assert slides_of(lesson) == [
        Slide("## Words alone"),
        Slide("## A picture", reveals=["Later."], code="print(1)", outputs=None),
    ]


def test_a_missing_output_says_how_to_build_it(lesson):
    assert "start.py build 99_sample" in deck_page(lesson, slides_of(lesson))


def test_printed_words_stay_words(lesson):
    printed = v4.new_output("stream", text="<b>{{ 1 + 1 }}</b>")
    page = deck_page(lesson, [Slide("## A", code="x", outputs=[printed])])
    assert "&lt;b&gt;{{ 1 + 1 }}&lt;/b&gt;" in page


@pytest.mark.parametrize("real", all_lessons(), ids=lambda lesson: lesson.name)
def test_every_lab_on_a_slide_is_live(real):
    slides = slides_of(real)
    assert len(slides) >= 5
    assert [slide.code for slide in slides if "labs." in slide.code and not slide.lab] == []
