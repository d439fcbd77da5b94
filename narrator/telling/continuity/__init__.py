"""Whether a model's telling agrees with the dice."""
