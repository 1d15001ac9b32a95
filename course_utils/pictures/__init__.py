"""The lessons' still pictures: one file a lesson, one function a picture."""
