"""Runs a student's function and works out what, if anything, went wrong."""
