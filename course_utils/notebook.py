"""What a lesson's first cell sets up, and how its own plots are shown."""

import matplotlib
from IPython.display import display

from .drawing.figures import Still, style
from .exercises import typing_hints
from .language import set_language


def start_lesson(language: str = "en") -> None:
    """Set the language, and give plots the course's colours and a font with Chinese in it."""
    set_language(language)
    matplotlib.rcParams.update(style())
    typing_hints.install()


def show(caption: str) -> None:
    """Like `plt.show()`, with a sentence under the plot that says what it shows."""
    import matplotlib.pyplot as plt

    figure = plt.gcf()
    plt.close(figure)
    figure.set_layout_engine("constrained")
    display(Still(figure, caption))
