"""Limits well above real use. Anything beyond them is refused at once."""

ACTION_CHARACTERS = 10_000
NAME_CHARACTERS = 200
DICE = 100
DANGER = 1_000
SCENES = 500
HEROES = 12
FILE_BYTES = 1_000_000
TOML_DOTS = 250  # in one line, as the parser is quadratic in the parts of a dotted key
