"""The car tables, and reading a file of your own."""
