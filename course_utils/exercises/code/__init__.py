"""Code exercises, one a file, each with the mistakes that students make in it."""
