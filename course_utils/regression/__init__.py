"""The mathematics of the course, in NumPy alone. Start reading at `cost.py` and `descent.py`."""
