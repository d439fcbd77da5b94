"""Making new movies and heroes from one line, by lot or with a model."""
