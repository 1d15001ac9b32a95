"""The parts of the `your_data` lab. Unlike other labs, it needs pandas and ipywidgets."""
