"""What the GM adds to the dice: notes, answers and twists. None of it moves a meter."""
