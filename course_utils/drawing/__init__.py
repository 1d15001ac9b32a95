"""What a picture is made of, and how it reaches the browser or matplotlib.

The names here need NumPy only. `figures` and `widget` bring in matplotlib and ipywidgets.
"""

from .controls import Button, Choice, Control, Entry, Player, Slider, Tick
from .lab import Lab, Session
from .live import Lookup, Move, OnLine, Slide, Spin, Turn
from .marks import Arrow, Curve, Errors, Handle, Line, Mark, Points, Surface, Text, bars, segments
from .numbers import euros, number, rounded_range
from .picture import Axis, Panel, Picture, View

__all__ = [
    "Arrow",
    "Axis",
    "Button",
    "Choice",
    "Control",
    "Curve",
    "Entry",
    "Errors",
    "Handle",
    "Lab",
    "Line",
    "Lookup",
    "Mark",
    "Move",
    "OnLine",
    "Panel",
    "Picture",
    "Player",
    "Points",
    "Session",
    "Slide",
    "Slider",
    "Spin",
    "Surface",
    "Text",
    "Tick",
    "Turn",
    "View",
    "bars",
    "euros",
    "number",
    "rounded_range",
    "segments",
]
