"""What a narrator is told of the dice, and what it hands back."""
