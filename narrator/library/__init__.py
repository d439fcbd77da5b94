"""Heroes and movies: the bundled ones, the readers of users' own, and the makers of new ones."""
