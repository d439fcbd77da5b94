"""Just enough English: pronouns, inflection, sentences, and a player's line retold as film."""
