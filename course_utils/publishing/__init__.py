"""Lesson sources to notebooks, slides, handouts and web pages."""
