"""One file of exercises a lesson, named after the lesson without its number."""
