"""One meaning to a colour, all through the course. Shape or dash is always a second cue."""

COLORS = {
    "data": "#1672b8",  # the cars
    "model": "#d56500",  # the line being tried, and its point on the map
    "error": "#c8327d",  # misses, squares and cost
    "best": "#00855f",  # the best line, a target, the true answer
    "path": "#5636a8",  # the steps of a descent
    "test": "#8a6d00",  # cars kept back for testing
    "map": "#4f7396",  # contours and the bowl
    "ink": "#1f2933",
    "faint": "#66727f",
    "grid": "#e4e8ec",
    "paper": "#ffffff",
}

DARK_COLORS = {
    "data": "#5fb4f0",
    "model": "#ffa53d",
    "error": "#ff7db8",
    "best": "#35d0a0",
    "path": "#c3adff",
    "test": "#f0dc5a",
    "map": "#7fa3c7",
    "ink": "#e9edf1",
    "faint": "#a3aeba",
    "grid": "#30363d",
    "paper": "#15181c",
}
